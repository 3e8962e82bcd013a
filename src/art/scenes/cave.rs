//! A wild cave, from outside or from within.

use super::block::Ink::{Black, White};
use super::block::{Block, Ink};
use super::building::lurker;
use super::land::{Skyline, far_off, ground, paving, verge, winding};
use super::perch::on_rock;
use super::rocks::{crag, mountain};
use super::shapes::{above, arc, bays, fit, ribbon};
use super::sky::sky;
use super::trees::pine;
use crate::art::pen::{Point, between, heading, plus};

pub(super) fn cave(block: &mut Block) {
    if block.chance.percent(60) {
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
    let sill = block.near([6.4, 7.7], [0.3, 0.1]);
    for (side, height) in [(1.3, 6.2), (-0.7, 5.5), (3.0, 5.2)] {
        let height = height + block.within(-0.4, 0.5);
        pine(block, plus(sill, [side - 0.2, 0.6 - height], 1.0), 1.5);
        crag(block, plus(sill, [side, -2.0], 1.0), 2.9, height - 2.0);
    }
    let (size, skew) = ([block.within(2.0, 2.4), block.within(3.3, 3.8)], block.within(-0.3, 0.3));
    let lip = [
        [-1.0, 0.0],
        [-0.9, -0.45],
        [skew - 0.5, -0.88],
        [skew, -1.0],
        [skew + 0.55, -0.82],
        [0.9, -0.4],
        [1.0, 0.0],
    ];
    let brow = block.roughen(&fit(&lip, sill, [size[0] * 1.55, size[1] * 1.3]), 0.16);
    block.haloed(16.0, |block| block.shape(&brow));
    block.grain(Black, &brow, 14.0, 0.24, 0.8);
    let mouth = block.roughen(&fit(&lip, sill, size), 0.1);
    strata(block, &mouth, sill);
    block.solid(&mouth);
    for pair in mouth.windows(2).filter(|pair| pair[0][1].max(pair[1][1]) < sill[1] - size[1] * 0.55) {
        let length = block.within(0.5, 1.5);
        stalactite(block, pair[0], pair[1], length);
    }
    lurker(block, above(sill, 1.1));
    ground(block, Skyline::hill(sill, 0.1, 0.5), 6);
    stream(block, above(sill, 0.1), 1.5);
    for (side, height) in [(-0.55, 0.7), (0.52, 0.7), (0.72, 1.3)] {
        stalagmite(block, plus(sill, [side * size[0], 0.1], 1.0), height);
    }
    for (side, height) in [(-1.1, 1.5), (1.3, 2.8), (1.35, 1.2)] {
        crag(block, plus(sill, [side * size[0], 1.4 - height * 0.45], 1.0), 0.9 + height * 0.3, height);
    }
    verge(block);
}

/// Cracks and shadows that spread from the `lip` of an opening, away from its `sill`.
fn strata(block: &mut Block, lip: &[Point], sill: Point) {
    let outward = |from: Point, reach: f64| plus(from, heading(sill, from), reach);
    let mut strokes = Vec::new();
    for (index, pair) in lip.windows(2).enumerate() {
        for at in bays(0.5, 1.0, 4).map(|share| between(pair[0], pair[1], share)) {
            strokes.push([outward(at, -0.2), outward(at, block.within(0.2, 0.6))]);
        }
        if index % 3 == 1 {
            let crack = block.roughen(&[pair[0], outward(pair[0], 1.0)], 0.07);
            block.fill(Black, [ribbon(&crack, |out| 0.13 * (1.0 - out))]);
        }
    }
    block.gouges(Black, 6.0, strokes);
}

/// The edge of a knobbly spike whose root runs from `left` to `right`. It rises if its length is negative.
fn dripstone(left: Point, right: Point, length: f64) -> Vec<Point> {
    let profile = [
        (0.0, 0.0),
        (0.2, 0.2),
        (0.26, 0.48),
        (0.4, 0.66),
        (0.5, 1.0),
        (0.64, 0.56),
        (0.78, 0.36),
        (0.82, 0.15),
        (1.0, 0.0),
    ];
    profile.map(|(along, down)| plus(between(left, right, along), [0.0, length], down)).into()
}

fn stalactite(block: &mut Block, left: Point, right: Point, length: f64) {
    let spike = dripstone(above(left, 0.1), above(right, 0.1), length);
    block.fill(White, [&spike]);
    block.gouges(Black, 5.0, [[between(left, right, 0.62), spike[4]]]);
}

fn stalagmite(block: &mut Block, [x, y]: Point, height: f64) {
    let reach = 0.2 + height * 0.12;
    let spike = dripstone([x - reach, y], [x + reach, y], -height);
    block.haloed(13.0, |block| block.shape(&spike));
    block.fill(Black, [[&spike[4..], &[[x, y]]].concat()]);
    block.shade(&spike, 0.7);
}

/// Dark water that widens toward us from `source`.
fn stream(block: &mut Block, source: Point, width: f64) {
    let swing = block.within(-0.9, 0.9);
    let (way, widths) = (winding(source, [6.3, 10.2], swing), [width, 3.6]);
    block.solid(&paving(&way, widths));
    block.grain(White, &paving(&way, widths), 0.0, 0.13, 0.7);
}

/// A cave seen from within: vault behind vault, and the open air far off.
fn cavern(block: &mut Block) {
    let sill = block.near([5.9, 7.2], [0.5, 0.1]);
    // The sky is drawn small, so that its weather shows through the far opening.
    block.place(plus(sill, [-3.0, -4.5], 1.0), 0.62, 0.0, |block| sky(block, 4.6));
    for side in [-1.5, 1.3] {
        mountain(block, plus(sill, [side, 0.2], 1.0), 3.2, 1.4);
    }
    for (radii, ink) in [([2.4, 4.5], Black), ([3.4, 5.5], White), ([5.6, 6.7], Black)] {
        vault(block, sill, radii, ink);
    }
    ground(block, Skyline::hill(sill, 0.15, 0.5), 7);
    stream(block, above(sill, 0.05), 2.0);
    for (near, height) in [([4.0, 7.7], 1.3), ([7.5, 7.6], 1.1), ([8.3, 8.8], 1.8), ([9.3, 9.7], 3.4)] {
        let foot = block.near(near, [0.2, 0.1]);
        stalagmite(block, foot, height);
    }
}

/// A wall of rock pierced by an arch that bristles with stalactites.
fn vault(block: &mut Block, sill: Point, radii: Point, ink: Ink) {
    let rim = arc(sill, radii, [170.0, 370.0], 9 + (radii[0] * 3.6) as u32);
    let rim: Vec<_> = rim.into_iter().map(|at| block.near(at, [0.13, 0.2])).collect();
    let (mut edge, mut drips) = (Vec::new(), Vec::new());
    for pair in rim.windows(2) {
        let breadth = (pair[1][0] - pair[0][0]).max(0.0);
        let spike = dripstone(pair[0], pair[1], breadth * block.within(0.5, 2.6));
        drips.extend([0.35, 0.62].map(|along| {
            [
                above(between(pair[0], pair[1], along), block.within(0.4, 1.1)),
                between(spike[4], between(pair[0], pair[1], along), 0.4),
            ]
        }));
        edge.extend(&spike[1..]);
    }
    edge.extend([[13.0, 8.5], [13.0, -1.0], [-2.0, -1.0], [-2.0, 8.5]]);
    if ink == White {
        block.shape(&edge);
        block.grain(Black, &edge, 90.0, 0.22, 1.3);
        block.gouges(Black, 7.0, drips);
    } else {
        block.haloed(10.0, |block| block.solid(&edge));
        block.gouges(White, 7.0, drips);
    }
}
