//! Hills, fields, roads and grass.

use std::f64::consts::TAU;

use super::block::Ink::{Black, White};
use super::block::{Block, SIDE};
use super::rocks::mountain;
use super::shapes::{arc, bays, bow, disc, ribbon, scallops, shares, smooth, spans, sweep, toward};
use super::trees::far_tree;
use crate::art::pen::{Point, between, plus};
use crate::base::vocabulary::Tone;

/// The rolling top of a stretch of ground.
#[derive(Clone, Copy)]
pub(super) struct Skyline {
    level: f64,
    swell: f64,
    pace: f64,
    phase: f64,
}

impl Skyline {
    pub(super) fn rolling(block: &mut Block, level: f64, swell: f64) -> Self {
        Self { level, swell, pace: block.within(0.5, 0.85), phase: block.within(0.0, TAU) }
    }

    /// One broad hill whose top is at `summit`.
    pub(super) fn hill(summit: Point, swell: f64, pace: f64) -> Self {
        Self { level: summit[1] + swell, swell, pace, phase: -summit[0] * pace }
    }

    pub(super) fn at(self, x: f64) -> Point {
        [x, self.level - self.swell * (x * self.pace + self.phase).cos()]
    }

    /// A length of the skyline, lowered by `drop`.
    pub(super) fn stretch(self, from: f64, to: f64, drop: f64) -> Vec<Point> {
        let steps = shares(2 + ((to - from) * 1.6) as u32);
        steps.map(|share| plus(self.at(from + (to - from) * share), [0.0, drop], 1.0)).collect()
    }

    /// Everything under the skyline.
    fn ring(self) -> Vec<Point> {
        [self.stretch(-0.3, SIDE + 0.3, 0.0), vec![[SIDE + 0.3, 11.0], [-0.3, 11.0]]].concat()
    }

    /// Broken strokes that follow the skyline and grow sparse below it.
    fn contours(self, block: &mut Block, rows: u32) -> Vec<Vec<Point>> {
        let mut strokes = Vec::new();
        for row in (1..=rows).map(f64::from) {
            let mut x = block.within(-0.8, 0.0);
            while x < SIDE {
                let end = x + block.within(0.5, 0.8 + 3.0 / row);
                strokes.push(sweep(&self.stretch(x, end, row * (0.1 + 0.012 * row)), 0.045));
                x = end + block.within(0.0, 0.22 * row);
            }
        }
        strokes
    }
}

/// Pale ground that hides what is behind it, shaded by some `rows` of strokes.
pub(super) fn ground(block: &mut Block, skyline: Skyline, rows: u32) {
    block.haloed(14.0, |block| block.shape(&skyline.ring()));
    let strokes = skyline.contours(block, rows);
    block.fill(Black, strokes);
}

/// What lies on the horizon at about `level`: mountains or wooded hills.
pub(super) fn far_off(block: &mut Block, level: f64) {
    if block.chance.percent(45) {
        for x in [0.6, 9.2, 3.6] {
            let (foot, height) = (block.near([x, level + 1.5], [0.6, 0.0]), block.within(1.7, 2.5));
            mountain(block, foot, height * 2.5, height);
        }
    } else {
        let hills = Skyline::rolling(block, level, 0.3);
        for x in bays(5.0, SIDE, 8) {
            let (x, height) = (x + block.within(-0.6, 0.6), block.within(0.45, 0.8));
            far_tree(block, hills.at(x), height);
        }
        ground(block, hills, 0);
        let rows = (1..=7)
            .map(f64::from)
            .map(|row| ribbon(&hills.stretch(-0.3, 10.3, 0.11 * row), |_| 0.095 - 0.012 * row));
        block.fill(Black, rows);
    }
}

/// Pale ground from `level` down, with the distance behind it and grass on it.
pub(super) fn meadow(block: &mut Block, level: f64) {
    far_off(block, level - 1.1);
    let skyline = Skyline::rolling(block, level, 0.14);
    ground(block, skyline, 7);
    tufts(block, level + 0.8);
}

/// Tufts of grass scattered from `level` down.
pub(super) fn tufts(block: &mut Block, level: f64) {
    let mut blades = Vec::new();
    for x in bays(5.0, SIDE, 16) {
        let root = [x, block.within(level, 9.7)];
        for way in bays(-85.0, 100.0, 4) {
            let length = block.within(0.6, 1.0) * (root[1] - 5.0) * 0.08;
            blades.push([plus(root, [0.002, 0.0], way + 85.0), toward(root, way, length)]);
        }
    }
    block.gouges(Black, 4.0, blades);
}

/// The middle of a way that winds from `far` to `near`, swinging wider as it comes.
pub(super) fn winding(far: Point, near: Point, swing: f64) -> Vec<Point> {
    let bends = [(0.0, 0.0), (0.1, 0.0), (0.25, 0.7), (0.55, -0.9), (1.0, 0.0)];
    smooth(&bends.map(|(share, side)| plus(between(far, near, share), [swing, 0.0], side)))
}

/// The line that keeps to one `side` (from -1 to 1) of a way whose far and near `widths` are given.
pub(super) fn alongside(way: &[Point], widths: [f64; 2], side: f64) -> Vec<Point> {
    let (top, bottom) = (way[0][1], way[way.len() - 1][1]);
    let width = |y: f64| widths[0] + (widths[1] - widths[0]) * (y - top) / (bottom - top);
    way.iter().map(|&[x, y]| [x + side * width(y) / 2.0, y]).collect()
}

/// The whole surface of such a way.
pub(super) fn paving(way: &[Point], widths: [f64; 2]) -> Vec<Point> {
    alongside(way, widths, -1.0).into_iter().chain(alongside(way, widths, 1.0).into_iter().rev()).collect()
}

/// A trodden road from `far`, where it is `width` wide, to the bottom of the picture at `x`.
pub(super) fn road(block: &mut Block, far: Point, width: f64, x: f64) {
    let swing = block.within(0.2, 0.36) * (SIDE - far[1]) * block.chance.pick(&[-1.0, 1.0]);
    let (way, widths) = (winding(far, [x, 10.2], swing), [width, 2.8]);
    block.fill(White, [paving(&way, widths)]);
    let verges = [-1.0, 1.0].map(|side| ribbon(&alongside(&way, widths, side), |near| 0.03 + 0.08 * near));
    block.fill(Black, verges);
    let mut shadows = Vec::new();
    for [left, right] in spans(&paving(&way, widths), 0.0, 0.11) {
        shadows.push([left, between(left, right, block.within(0.08, 0.3))]);
        let rut = block.within(0.4, 0.85);
        shadows.push([rut, rut + block.within(0.03, 0.12)].map(|share| between(left, right, share)));
    }
    block.gouges(Black, 4.5, shadows);
}

/// A dark bank of grass in the near corner under the landmark, which pushes the rest back.
pub(super) fn verge(block: &mut Block) {
    let bank = Skyline::hill([10.2, block.within(9.1, 9.4)], 0.9, 0.55);
    block.haloed(14.0, |block| block.solid(&bank.ring()));
    let strokes = bank.contours(block, 3);
    block.fill(White, strokes);
    let mut blades = Vec::new();
    for x in bays(8.9, 2.2, 16) {
        let root = plus(bank.at(x), [0.0, 0.08], 1.0);
        let tip = toward(root, block.within(-125.0, -70.0), block.within(0.25, 0.65));
        blades.push(ribbon(&bow(root, tip, block.within(-0.15, 0.15)), |up| 0.07 * (1.0 - up)));
    }
    block.fill(Black, blades);
    if block.tone == Tone::Comedy {
        bays(8.9, 1.6, 3).for_each(|x| flower(block, bank.at(x)));
    }
}

fn flower(block: &mut Block, root: Point) {
    let head = block.near(plus(root, [0.0, -0.25], 1.0), [0.15, 0.15]);
    block.lines(Black, 4.0, [bow(root, head, 0.1)]);
    let petals = scallops(&arc(head, [0.1; 2], [0.0, 360.0], 6), 0.9);
    block.haloed(12.0, |block| block.shape(&petals));
    block.fill(Black, [disc(head, 0.055)]);
}
