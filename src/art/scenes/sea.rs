//! A ship under sail.

use super::block::Block;
use super::block::Ink::{Black, White};
use super::building::flag;
use super::perch::on_rock;
use super::shapes::{above, arc, bays, bow, disc, fit, ribbon, shares, slab, smooth, star, sweep, tapered};
use super::sky::sky;
use crate::art::pen::{Point, between, plus};
use crate::base::vocabulary::Tone;

pub(super) fn voyage(block: &mut Block) {
    sky(block, 1.8);
    let swell = if matches!(block.tone, Tone::Grim | Tone::Dread) { 1.3 } else { 1.0 };
    let calm = slab([5.0, 9.3], 10.4, 3.5);
    block.shape(&calm);
    block.grain(Black, &calm, 0.0, 0.13, 1.3);
    let (keel, size) = (block.near([6.3, 7.7], [0.2, 0.1]), block.within(0.9, 1.05));
    let lean = block.within(-3.0, 7.0) * swell;
    block.place(keel, size, lean, ship);
    waves(block, 8.2, 1.7, 0.55 * swell);
    waves(block, 9.1, 2.2, 0.75 * swell);
    on_rock(block);
    waves(block, 10.1, 2.5, 0.7 * swell);
}

/// A rank of waves, whose troughs lie at `level`.
fn waves(block: &mut Block, level: f64, length: f64, height: f64) {
    let mut x = 10.0 - block.within(0.0, length * 0.5);
    while x > -length {
        // The sea falls away toward the rock, so that the figure stands clear of it.
        let fall = (3.8 - x).clamp(0.0, 2.0) * (10.1 - level) * 0.3;
        let size = [length * block.within(0.9, 1.15), height * block.within(0.85, 1.2)];
        wave(block, [x, level + fall], size);
        x -= size[0] * 0.8;
    }
}

/// One wave, whose long back rises from the right and curls over above `trough`.
fn wave(block: &mut Block, trough: Point, [length, height]: [f64; 2]) {
    let (eye, radius) = (above(trough, height * 0.55), height * 0.5);
    let streak = |depth: f64| {
        let curl = arc(eye, [radius * (1.0 - depth); 2], [-50.0, -250.0], 9);
        let start = plus(trough, [length * (1.0 - 0.35 * depth), height * (0.15 + 0.5 * depth)], 1.0);
        [&bow(start, curl[0], 0.1)[..], &curl[1..]].concat()
    };
    let depths = fit(&[[0.0, 0.1], [-0.3, 0.4], [-0.3, 2.0], [1.0, 2.0]], trough, [length, height]);
    block.fill(Black, [[streak(0.0), depths].concat()]);
    block.lines(Black, 13.0, [streak(0.0)]);
    let streaks = [(0.04, 0.15), (0.42, 0.09), (0.76, 0.06)];
    block.fill(White, streaks.map(|(depth, width)| sweep(&streak(depth), width * height)));
    let swirls =
        [0.1, 0.32].map(|down| fit(&bow([0.0, down], [0.6, down + 0.4], 0.1), trough, [length, height]));
    block.fill(White, swirls.map(|swirl| sweep(&swirl, 0.06 * height)));
}

/// She sails to the left, toward the figure.
fn ship(block: &mut Block) {
    let masts: &[(f64, f64)] = match block.chance.below(3) {
        0 => &[(1.3, 4.5), (-0.7, 5.8)],
        1 => &[(1.9, 4.1), (0.3, 5.9), (-1.4, 4.8)],
        _ => &[(1.9, 4.6), (0.3, 5.6), (-1.4, 5.0)],
    };
    let (fore, height) = masts[masts.len() - 1];
    let sprit = [-3.6, -2.4];
    block.solid(&ribbon(&[[-2.2, -1.1], sprit], |out| 0.13 - 0.08 * out));
    let head = [fore, 0.5 - height];
    block.shape(&[bow(sprit, head, -0.03), bow(head, [-2.4, -1.75], -0.12)].concat());
    for &(x, height) in masts {
        mast(block, x, height);
    }
    hull(block);
}

fn mast(block: &mut Block, x: f64, height: f64) {
    block.solid(&tapered([x, 0.0], 0.14, 0.05, height));
    flag(block, [x, -height], 0.45);
    let shrouds = bays(x + 0.55, 0.7, 4).map(|foot| [[foot, -0.9], [x, -height * 0.7]]);
    block.lines(White, 7.0, shrouds.clone());
    block.lines(Black, 2.5, shrouds);
    let (drop, width) = ((height - 2.1) * 0.55, height * 0.39);
    sail(block, [x, 0.35 - height], width * 0.7, drop * 0.72);
    let yard = [x, -1.7 - drop];
    sail(block, yard, width, drop);
    if height > 5.5 {
        let points = block.count(4, 8);
        block.fill(Black, [star(plus(yard, [-0.3, drop * 0.42], 1.0), 0.52, points, 0.42)]);
    }
}

/// A square sail full of wind, hung from the middle of its `yard`.
fn sail(block: &mut Block, yard: Point, width: f64, drop: f64) {
    let corners = fit(&[[-0.45, 0.0], [0.45, 0.0], [0.48, 1.0], [-0.55, 1.0]], yard, [width, drop]);
    let mut foot = bow(corners[2], corners[3], -0.12);
    if matches!(block.tone, Tone::Dread | Tone::Tragedy) {
        // An ill-fated ship's canvas is in rags.
        foot.iter_mut().skip(1).step_by(2).for_each(|at| at[1] -= block.within(0.1, 0.3) * drop);
    }
    let canvas = [bow(corners[1], corners[2], -0.13), foot, bow(corners[3], corners[0], 0.17)].concat();
    block.haloed(14.0, |block| block.shape(&canvas));
    block.shade(&canvas, 0.27);
    let seams = [0.18, 0.4, 0.62].map(|along| {
        let hem = above(between(corners[3], corners[2], along), drop * 0.3);
        sweep(&bow(between(corners[0], corners[1], along), hem, -0.13), 0.028)
    });
    block.fill(Black, seams);
    block.solid(&slab(yard, width * 1.08, 0.06));
}

fn hull(block: &mut Block) {
    let sheer = |drop: f64| bow([-2.6 + drop * 0.45, drop - 1.45], [2.85 - drop * 0.25, drop - 1.5], -0.085);
    let castle = [[1.5, -1.0], [1.55, -1.8], [3.05, -2.1], [2.85, -1.3]];
    block.shape(&castle);
    block.lines(Black, 10.0, [[[1.5, -1.8], [3.1, -2.12]]]);
    block.fill(Black, shares(3).map(|aft| slab(between([1.8, -1.42], [2.68, -1.62], aft), 0.16, 0.26)));
    let belly = smooth(&[[2.85, -1.5], [2.6, 0.0], [2.0, 0.5], [-1.5, 0.5], [-2.3, -0.2], [-2.6, -1.45]]);
    block.solid(&[sheer(0.0), belly].concat());
    block.lines(White, 7.0, [sheer(0.13)]);
    block.fill(White, [0.55, 0.72, 0.89, 1.06].map(|drop| sweep(&sheer(drop), 0.05)));
    block.fill(White, sheer(0.34)[1..12].iter().map(|&port| disc(port, 0.075)));
}
