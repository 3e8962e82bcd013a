//! Trees and bushes.

use super::block::Block;
use super::block::Ink::White;
use super::shapes::{
    above, arc, bow, fit, ribbon, scallops, shares, smooth, sweep, symmetric, tapered, toward,
};
use crate::art::pen::{Point, between, plus};
use crate::base::vocabulary::Tone;

/// A broad tree, in leaf if the story is a hopeful one.
pub(super) fn tree(block: &mut Block, foot: Point, height: f64) {
    match block.tone {
        Tone::Wonder | Tone::Comedy => oak(block, foot, height),
        Tone::Grim if block.chance.percent(50) => pine(block, foot, height),
        _ => bare_tree(block, foot, height),
    }
}

/// A tree so far away that it is only a silhouette.
pub(super) fn far_tree(block: &mut Block, foot: Point, height: f64) {
    let half =
        [[0.0, -1.0], [0.16, -0.62], [0.07, -0.64], [0.25, -0.3], [0.12, -0.33], [0.3, 0.0], [0.0, 0.1]];
    block.haloed(11.0, |block| block.solid(&fit(&symmetric(&half), foot, [height; 2])));
}

pub(super) fn bare_tree(block: &mut Block, foot: Point, height: f64) {
    let lean = block.within(-100.0, -82.0);
    block.haloed(11.0, |block| {
        roots(block, foot, height * 0.1);
        limb(block, foot, lean, [height * 0.36, height * 0.11], 4);
    });
    let bark = bow(above(foot, 0.05), toward(foot, lean - 2.0, height * 0.3), 0.04);
    block.fill(White, [sweep(&bark, height * 0.012)]);
}

fn roots(block: &mut Block, foot: Point, girth: f64) {
    let flare = bow([0.3, -1.6], [1.3, 0.1], -0.2);
    block.solid(&fit(&symmetric(&flare), foot, [girth; 2]));
}

/// A crooked branch of some length and girth, which `forks` that many times more.
pub(super) fn limb(block: &mut Block, from: Point, way: f64, [length, girth]: [f64; 2], forks: u32) {
    let to = toward(from, way, length);
    let elbows = [0.35, 0.7].map(|share| block.near(between(from, to, share), [length * 0.08; 2]));
    let taper = if forks == 0 { 1.0 } else { 0.4 };
    block.solid(&ribbon(&[from, elbows[0], elbows[1], to], |share| girth * (1.0 - taper * share)));
    if forks > 0 {
        for side in [-1.0, 1.0] {
            let (turn, shrink) = (side * block.within(12.0, 46.0), block.within(0.55, 0.85));
            limb(block, between(elbows[1], to, 0.85), way + turn, [length * shrink, girth * 0.52], forks - 1);
        }
    }
}

/// A mass of dark leaves, flecked with light on top.
pub(super) fn foliage(block: &mut Block, centre: Point, radius: f64) {
    let rim = arc(centre, [radius, radius * 0.68], [0.0, 360.0], 7 + (radius * 5.0) as u32);
    let mut rim: Vec<_> = rim[1..].iter().map(|&at| block.near(at, [radius * 0.09; 2])).collect();
    rim.push(rim[0]);
    block.haloed(11.0, |block| block.solid(&scallops(&rim, 0.3)));
    let mut leaves = Vec::new();
    for reach in [0.85, 0.58, 0.3] {
        for share in shares(1 + (radius * reach * 13.0) as u32) {
            let way = 160.0 + 170.0 * share + block.within(-7.0, 7.0);
            let [x, y] = toward([0.0; 2], way, radius * reach);
            let tip = block.near(plus(centre, [x, y * 0.72], 1.0), [0.03; 2]);
            leaves.push([tip, toward(tip, way + 180.0 + block.within(-35.0, 35.0), 0.1 + radius * 0.11)]);
        }
    }
    block.gouges(White, 4.0 + radius * 6.0, leaves);
}

pub(super) fn oak(block: &mut Block, foot: Point, height: f64) {
    block.haloed(11.0, |block| {
        roots(block, foot, height * 0.09);
        limb(block, foot, -90.0, [height * 0.3, height * 0.1], 1);
    });
    for offset in [[0.0, -0.84], [-0.19, -0.7], [0.2, -0.7], [0.0, -0.62], [-0.26, -0.5], [0.26, -0.49]] {
        let centre = block.near(plus(foot, offset, height), [height * 0.03; 2]);
        foliage(block, centre, height * 0.19);
    }
}

pub(super) fn pine(block: &mut Block, foot: Point, height: f64) {
    let (tiers, mut needles) = (3 + (height * 0.8) as u32, Vec::new());
    block.haloed(12.0, |block| {
        block.solid(&tapered(foot, height * 0.06, 0.0, height * 0.3));
        for up in shares(tiers) {
            let hem = above(foot, height * (0.08 + 0.77 * up));
            let reach = height * (0.21 - 0.165 * up) * block.within(0.88, 1.12);
            let half =
                [[0.0, -1.0], [0.4, -0.4], [1.0, 0.0], [0.6, -0.05], [0.55, 0.1], [0.25, 0.0], [0.0, 0.12]];
            let size = [reach, height * (0.24 - 0.08 * up)];
            block.solid(&fit(&symmetric(&half), hem, size));
            for side in [-0.8, -0.5, -0.2, 0.45] {
                let stroke = fit(&[[side * 0.4, -0.42], [side, -0.06]], hem, size);
                needles.push([stroke[0], stroke[1]]);
            }
        }
    });
    block.gouges(White, 2.0 + height * 1.0, needles);
}

/// A tall, narrow tree, like a dark flame.
pub(super) fn cypress(block: &mut Block, foot: Point, height: f64) {
    let outline = smooth(&[[-0.02, 0.0], [-0.17, -0.15], [-0.09, -0.65], [0.02, -1.0]]);
    let other_side = smooth(&[[0.02, -1.0], [0.06, -0.7], [0.18, -0.18], [0.02, 0.0]]);
    let ring = fit(&[outline, other_side].concat(), foot, [height * 0.85, height]);
    let ring = block.roughen(&ring, 0.035);
    block.haloed(13.0, |block| block.solid(&ring));
    let lit =
        fit(&[[0.0, -0.06], [-0.1, -0.22], [-0.06, -0.6], [0.01, -0.85], [0.03, -0.4]], foot, [height; 2]);
    block.grain(White, &lit, 84.0, 0.1, 0.3);
}
