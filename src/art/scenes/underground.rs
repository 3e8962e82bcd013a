//! Ways into the earth: a wild cave and a worked mine.

use super::block::Ink::{Black, White};
use super::block::{Block, SIDE};
use super::building::{beam, lurker};
use super::land::{Skyline, alongside, far_off, ground, paving, verge, winding};
use super::perch::on_rock;
use super::rocks::{crag, mountain, rubble};
use super::shapes::{above, arc, bays, bow, disc, fit, ribbon, shares, slab, star, sweep, tapered, toward};
use super::sky::sky;
use super::trees::pine;
use crate::art::pen::{Point, between, plus};

pub(super) fn cave(block: &mut Block) {
    if block.chance.percent(65) {
        cave_mouth(block)
    } else {
        cavern(block)
    }
    on_rock(block);
}

/// A cave seen from outside, with a stream running out of it.
fn cave_mouth(block: &mut Block) {
    sky(block, 1.8);
    far_off(block, 5.8);
    let sill = block.near([6.3, 7.7], [0.4, 0.1]);
    for (side, height) in [(1.2, 6.2), (3.2, 5.6), (-0.8, 5.4), (-2.5, 3.7)] {
        let height = height + block.within(-0.5, 0.4);
        pine(block, plus(sill, [side - 0.2, 0.5 - height], 1.0), 1.5);
        crag(block, plus(sill, [side, 0.0], 1.0), 2.9, height);
    }
    let radii = [block.within(1.8, 2.2), block.within(3.0, 3.6)];
    let brow = block.roughen(&arc(sill, [radii[0] + 0.9, radii[1] + 0.85], [180.0, 360.0], 9), 0.1);
    block.haloed(16.0, |block| block.shape(&brow));
    strata(block, sill, radii);
    let mouth = block.roughen(&arc(sill, radii, [180.0, 360.0], 9), 0.09);
    block.solid(&mouth);
    for root in arc(sill, [radii[0] + 0.05, radii[1] + 0.12], [222.0, 318.0], 8) {
        let (width, length) = (block.within(0.3, 0.48), block.within(0.55, 1.5));
        dripstone(block, root, width, length);
    }
    lurker(block, above(sill, 1.1));
    ground(block, Skyline::hill(sill, 0.1, 0.5), 6);
    stream(block, above(sill, 0.1), 1.5);
    for (side, height) in [(-0.85, 1.1), (-0.62, 0.6), (0.62, 0.8), (0.85, 1.4)] {
        dripstone(block, plus(sill, [side * radii[0], 0.1], 1.0), 0.42, -height);
    }
    crag(block, [9.4, 9.0], 1.7, 1.5);
    rubble(block, [8.8, 9.4], 2.0, 3);
}

/// Cracks and shadows that spread from the lip of an opening.
fn strata(block: &mut Block, sill: Point, radii: Point) {
    let (mut strokes, mut cracks) = (Vec::new(), Vec::new());
    for (index, way) in bays(270.0, 180.0, 64).enumerate() {
        let at = |out: f64| arc(sill, radii.map(|radius| radius + out), [way; 2], 1)[0];
        strokes.push([at(-0.35), at(block.within(0.2, 0.45) + (way - 180.0) / 500.0)]);
        if index % 7 == 3 {
            cracks.push(block.roughen(&[at(0.0), at(0.8)], 0.06));
        }
    }
    block.gouges(Black, 8.0, strokes);
    block.lines(Black, 5.0, cracks);
}

/// A spike of stone that hangs from `root`, or that rises from it if its length is negative.
fn dripstone(block: &mut Block, root: Point, width: f64, length: f64) {
    let outline =
        [[-0.5, 0.0], [-0.3, 0.3], [-0.2, 0.58], [0.0, 1.0], [0.15, 0.62], [0.33, 0.32], [0.5, 0.0]];
    let spike = fit(&outline, root, [width, length]);
    block.fill(White, [&spike]);
    block.shade(&spike, 0.42);
    block.lines(Black, 4.5, [&spike]);
}

/// Dark water that widens toward us from `source`.
fn stream(block: &mut Block, source: Point, width: f64) {
    let swing = block.within(-0.9, 0.9);
    let (way, widths) = (winding(source, [6.3, 10.2], swing), [width, 3.6]);
    block.solid(&paving(&way, widths));
    block.grain(White, &paving(&way, widths), 0.0, 0.13, 0.7);
}

/// A cave seen from within, looking out past its teeth.
fn cavern(block: &mut Block) {
    sky(block, 4.6);
    far_off(block, 5.9);
    let sill = block.near([5.3, 7.3], [0.4, 0.1]);
    for (radii, is_dark) in [([3.0, 5.3], true), ([3.7, 5.9], false), ([4.6, 6.7], true)] {
        let lip = block.roughen(&arc(sill, radii, [170.0, 370.0], 12), 0.12);
        let outside = [[12.0, 8.5], [12.0, -1.0], [-2.0, -1.0], [-2.0, 8.5]];
        let rock = [&lip[..], &outside].concat();
        block.haloed(14.0, |block| if is_dark { block.solid(&rock) } else { block.shape(&rock) });
        if !is_dark {
            strata(block, sill, radii.map(|radius| radius + 0.35));
        }
        for root in arc(sill, radii.map(|radius| radius + 0.2), [215.0, 325.0], 8) {
            let (root, length) = (block.near(root, [0.2, 0.0]), block.within(0.7, 2.0));
            dripstone(block, root, 0.3 + length * 0.2, length);
        }
    }
    ground(block, Skyline::hill(sill, 0.2, 0.5), 7);
    stream(block, sill, 1.2);
    for (foot, height) in [([0.6, 8.0], 2.4), ([7.9, 7.9], 1.2), ([8.6, 8.7], 1.9), ([9.3, SIDE], 3.4)] {
        dripstone(block, foot, 0.4 + height * 0.22, -height);
    }
}

pub(super) fn mine(block: &mut Block) {
    sky(block, 1.8);
    far_off(block, 5.9);
    let (sill, height) = (block.near([7.2, 7.3], [0.3, 0.1]), block.within(4.6, 5.9));
    mountain(block, plus(sill, [0.6, 0.0], 1.0), 8.5, height);
    let (shaft, size) = (block.near([3.9, 6.9], [0.3, 0.0]), block.within(0.9, 1.12));
    block.place(shaft, size, 0.0, headframe);
    for (side, height) in [(0.2, 3.5), (2.0, 2.6), (-1.6, 1.9)] {
        crag(block, plus(sill, [side, 0.0], 1.0), height * 0.95, height);
    }
    ground(block, Skyline::hill(above(sill, 0.35), 0.1, 0.5), 6);
    block.place(sill, 1.0, 0.0, adit);
    let end = block.within(5.0, 6.4);
    track(block, sill, end);
    let (stop, lean) = (between(sill, [end, 10.2], 0.62), block.within(-3.0, 3.0));
    block.place(plus(stop, [0.25, 0.0], 1.0), 1.0, lean, ore_cart);
    rubble(block, [9.1, 7.9], 1.4, 3);
    verge(block);
    block.place([8.9, 9.6], 1.0, 16.0, pick);
    on_rock(block);
}

/// The timber tower and winding wheel over a shaft.
fn headframe(block: &mut Block) {
    let hub = [0.0, -3.7];
    let leg = |side: f64, up: f64| between([side, 0.0], [side * 0.35, -3.1], up);
    let mut irons: Vec<_> = bays(0.0, 360.0, 10).map(|way| vec![hub, toward(hub, way, 0.8)]).collect();
    irons.extend([vec![[0.0, -3.1], [0.0; 2]], vec![toward(hub, -50.0, 0.85), [3.0, -0.8]]]);
    block.shape(&disc(hub, 0.88));
    block.lines(White, 13.0, &irons);
    block.lines(Black, 4.5, &irons);
    block.lines(Black, 11.0, [arc(hub, [0.74; 2], [0.0, 360.0], 30)]);
    let mut timbers = vec![[leg(-1.0, 1.0), hub], [leg(1.0, 1.0), hub], [[-0.7, -2.75], [0.7, -2.75]]];
    for (side, low) in [-1.0, 1.0].into_iter().flat_map(|side| [0.05, 0.47].map(|low| (side, low))) {
        timbers.push([leg(side, low), leg(-side, low + 0.42)]);
    }
    timbers.extend([
        [leg(-1.0, 0.47), leg(1.0, 0.47)],
        [leg(-1.0, 0.0), leg(-1.0, 1.0)],
        [leg(1.0, 0.0), leg(1.0, 1.0)],
    ]);
    timbers.iter().for_each(|timber| block.solid(&ribbon(timber, |_| 0.12)));
    block.solid(&disc(hub, 0.14));
}

/// A propped tunnel mouth with a lamp.
fn adit(block: &mut Block) {
    block.solid(&tapered([0.0; 2], 2.2, 1.9, 2.2));
    for (depth, weight) in [(0.62, 6.0), (0.38, 3.5)] {
        block.lines(White, weight, [tapered([0.0, -0.1], 2.0 * depth, 1.75 * depth, 2.3 * depth)]);
    }
    for side in [-1.0, 1.0] {
        beam(block, [side * 0.95, -1.55], [side * 0.45, -2.15], 0.18);
        beam(block, [side * 1.12, 0.05], [side * 0.95, -2.2], 0.32);
    }
    beam(block, [-1.45, -2.25], [1.45, -2.3], 0.38);
    block.fill(Black, [-0.97, 0.97].map(|x| disc([x, -2.27], 0.05)));
    block.lines(White, 2.5, [[[0.0, -2.05], [0.0, -1.8]]]);
    block.fill(White, [star([0.0, -1.72], 0.24, 8, 0.45)]);
}

/// Rails and sleepers from `sill` to the bottom of the picture at `x`.
fn track(block: &mut Block, sill: Point, x: f64) {
    let (way, gauge) = (bow(above(sill, 0.05), [x, 10.2], 0.08), [0.7, 1.9]);
    block.fill(White, [paving(&way, [1.2, 3.0])]);
    let ends = alongside(&way, gauge, -1.45).into_iter().zip(alongside(&way, gauge, 1.45));
    let sleepers =
        ends.zip(shares(12)).map(|((left, right), near)| ribbon(&[left, right], |_| 0.06 + 0.07 * near));
    block.fill(Black, sleepers);
    let rails = [-1.0, 1.0].map(|side| alongside(&way, gauge, side));
    block.lines(Black, 14.0, &rails);
    block.lines(White, 5.0, &rails);
}

fn ore_cart(block: &mut Block) {
    for foot in [[0.0, -1.2], [-0.45, -1.0], [0.42, -1.0]] {
        crag(block, foot, 0.7, 0.45);
    }
    block.solid(&tapered([0.0, -0.25], 1.35, 1.7, 0.8));
    block.gouges(White, 4.0, [-0.82, -0.66, -0.5].map(|y| [[-0.65, y], [0.55, y]]));
    block.shape(&slab([0.0, -0.95], 1.85, 0.14));
    for hub in [[-0.43, -0.2], [0.43, -0.2]] {
        block.shape(&disc(hub, 0.27));
        block.fill(Black, [star(hub, 0.26, 6, 0.25)]);
    }
}

fn pick(block: &mut Block) {
    block.shape(&slab([0.0; 2], 0.12, 1.4));
    block.solid(&sweep(&fit(&bow([-0.65, 0.0], [0.65, 0.0], 0.17), [0.0, -1.1], [1.0; 2]), 0.17));
}
