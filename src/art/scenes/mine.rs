//! A mine, with its winding wheel, rails and cart.

use super::block::Block;
use super::block::Ink::{Black, White};
use super::building::beam;
use super::land::{Skyline, alongside, far_off, ground, paving, verge};
use super::perch::on_rock;
use super::rocks::{crag, mountain, rubble};
use super::shapes::{above, arc, bays, bow, disc, fit, ribbon, shares, slab, star, sweep, tapered, toward};
use super::sky::sky;
use crate::art::pen::{Point, between, plus};

pub(super) fn mine(block: &mut Block) {
    sky(block, 1.8);
    far_off(block, 5.9);
    let is_high = block.chance.percent(45);
    let sill = block.near([if is_high { 6.2 } else { 7.2 }, 7.3], [0.3, 0.1]);
    let height = if is_high { 3.4 } else { block.within(4.6, 6.2) };
    mountain(block, plus(sill, [0.8, 0.0], 1.0), 8.0, height);
    // The shaft is sunk beside the tunnel, or up on the rocks over it.
    let shaft = if is_high { plus(sill, [0.2, -2.3], 1.0) } else { block.near([4.2, 7.0], [0.2, 0.0]) };
    let size = block.within(0.85, 0.97) * if is_high { 1.0 } else { 1.2 };
    block.place(shaft, size, 0.0, headframe);
    for (side, height) in [(0.2, 3.2), (2.0, 2.6), (-1.6, 1.9)] {
        crag(block, plus(sill, [side, 0.0], 1.0), height * 0.95, height);
    }
    ground(block, Skyline::hill(above(sill, 0.35), 0.1, 0.5), 6);
    let size = block.within(0.95, 1.2);
    block.place(sill, size, 0.0, adit);
    let end = block.within(5.0, 6.4);
    track(block, sill, end);
    let (stop, lean) = (between(sill, [end, 10.2], 0.62), block.within(-3.0, 3.0));
    block.place(plus(stop, [0.25, 0.0], 1.0), 1.0, lean, ore_cart);
    rubble(block, [9.1, 7.8], 1.4, 2);
    verge(block);
    block.place([8.5, 9.6], 1.0, 16.0, pick);
    on_rock(block);
}

/// The timber tower and winding wheel over a shaft.
fn headframe(block: &mut Block) {
    let hub = [0.0, -3.7];
    let leg = |side: f64, up: f64| between([side, 0.0], [side * 0.35, -3.1], up);
    let mut irons: Vec<_> = bays(0.0, 360.0, 10).map(|way| vec![hub, toward(hub, way, 0.8)]).collect();
    irons.extend([vec![[0.0, -3.1], [0.0; 2]], vec![toward(hub, -50.0, 0.85), [2.2, 0.2]]]);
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
