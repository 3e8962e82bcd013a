//! Great animals and giants, seen from above at their true size.

use std::f64::consts::TAU;

use super::pen::{Point, circle};
use super::terrain::{BLACK, EDGE, FINE, Frame};

// Each is one flank from nose to tail, in shares of half the length and half the breadth.
#[rustfmt::skip]
const SPRAWLING: [Point; 19] = [
    [1.0, 0.0], [0.95, 0.2], [0.78, 0.32], [0.72, 0.52], [0.66, 0.3], [0.56, 0.28], [0.46, 0.46], [0.58, 0.92], [0.4, 0.95], [0.26, 0.56],
    [0.0, 0.6], [-0.26, 0.54], [-0.24, 0.95], [-0.44, 0.92], [-0.5, 0.42], [-0.62, 0.18], [-0.8, 0.08], [-0.92, 0.05], [-1.0, 0.0],
];
#[rustfmt::skip]
const STANDING: [Point; 19] = [
    [1.0, 0.0], [0.98, 0.2], [0.84, 0.3], [0.74, 0.38], [0.76, 0.85], [0.64, 0.72], [0.6, 0.38], [0.48, 0.42], [0.36, 0.74], [0.2, 0.82],
    [0.0, 0.76], [-0.2, 0.86], [-0.45, 0.86], [-0.64, 0.72], [-0.74, 0.42], [-0.78, 0.08], [-0.9, 0.05], [-0.95, 0.14], [-1.0, 0.0],
];
#[rustfmt::skip]
const WINGED: [Point; 18] = [
    [1.0, 0.0], [0.8, 0.06], [0.72, 0.14], [0.5, 0.12], [0.4, 0.2], [0.56, 0.55], [0.36, 1.0], [0.16, 0.9], [0.2, 0.78], [0.0, 0.7],
    [0.06, 0.56], [-0.14, 0.46], [-0.06, 0.32], [-0.26, 0.18], [-0.5, 0.1], [-0.95, 0.3], [-0.88, 0.1], [-1.0, 0.0],
];
#[rustfmt::skip]
const LYING: [Point; 15] = [
    [0.62, 0.0], [0.62, 0.2], [0.56, 0.72], [0.2, 0.95], [-0.12, 0.92], [-0.12, 0.72], [0.34, 0.56], [0.0, 0.46], [-0.2, 0.54], [-0.86, 0.46],
    [-0.9, 0.68], [-1.0, 0.66], [-0.98, 0.16], [-0.24, 0.08], [-0.2, 0.0],
];
#[rustfmt::skip]
const FINNED: [Point; 15] = [
    [1.0, 0.0], [0.96, 0.3], [0.8, 0.55], [0.5, 0.66], [0.36, 0.66], [0.16, 1.0], [0.18, 0.62], [-0.1, 0.52], [-0.45, 0.28], [-0.72, 0.12],
    [-0.84, 0.5], [-1.0, 0.72], [-0.95, 0.3], [-0.9, 0.08], [-0.88, 0.0],
];

impl Frame {
    /// Both flanks, within `size`.
    fn animal(&mut self, flank: &[Point], [long, wide]: Point) {
        let side = |sign: f64| flank.iter().map(move |[ahead, aside]| [ahead * long, sign * aside * wide]);
        self.draw([side(1.0).chain(side(-1.0).rev()).collect::<Vec<_>>()], true, "stroke-width='9'");
    }

    fn eyes(&mut self, [ahead, aside]: Point) {
        self.draw([1.0, -1.0].map(|side| circle([ahead, side * aside], [0.04; 2], 6)), true, BLACK);
    }

    /// Half its length, and half its breadth, which is at most `share` of that.
    fn build(&self, share: f64) -> Point {
        [self.long - 0.05, (self.wide - 0.05).min(share * self.long)]
    }

    /// A long one sprawls like a newt, and a short one stands like an ox.
    pub(super) fn beast(&mut self) {
        let size @ [long, wide] = self.build(0.55);
        self.animal(if self.long > 2.2 * self.wide.max(0.8) { &SPRAWLING } else { &STANDING }, size);
        let spine = [[0.5 * long, 0.0], [-0.6 * long, 0.0]];
        self.draw([spine], false, "stroke-width='7' stroke-dasharray='14 12'");
        self.eyes([0.84 * long, 0.13 * wide]);
    }

    pub(super) fn bird(&mut self) {
        let size @ [long, wide] = self.build(1.0);
        self.animal(&WINGED, size);
        let quills =
            [1.0, -1.0].map(|side| [[0.25 * long, side * 0.2 * wide], [0.36 * long, side * 0.8 * wide]]);
        self.draw(quills, false, FINE);
    }

    pub(super) fn body(&mut self) {
        let size @ [long, wide] = self.build(0.42);
        self.animal(&LYING, size);
        self.draw([circle([0.8 * long, 0.0], [0.2 * long, 0.4 * wide], 14)], true, "stroke-width='9'");
    }

    pub(super) fn whale(&mut self) {
        let size @ [long, wide] = self.build(0.45);
        self.animal(&FINNED, size);
        self.eyes([0.72 * long, 0.42 * wide]);
    }

    /// Whatever has many legs.
    pub(super) fn crawler(&mut self) {
        let [long, wide] = self.build(1.0);
        let leg = |side: f64, reach: f64| {
            [
                [0.2 * long, 0.0],
                [(0.15 + 0.45 * reach) * long, side * 0.62 * wide],
                [reach * long, side * 0.9 * wide],
            ]
        };
        let legs =
            [0.95, 0.35, -0.35, -0.9].into_iter().flat_map(|reach| [leg(1.0, reach), leg(-1.0, reach)]);
        self.draw(legs, false, "fill='none' stroke-width='7' stroke-linecap='round'");
        self.draw([circle([-0.3 * long, 0.0], [0.42 * long, 0.32 * wide], 16)], true, BLACK);
        self.draw([circle([0.28 * long, 0.0], [0.24 * long, 0.2 * wide], 12)], true, EDGE);
    }

    pub(super) fn coils(&mut self) {
        let [long, wide] = self.build(1.0);
        let (girth, bends) = (0.3 * wide.min(long / 2.0), (long / wide / 1.4).clamp(1.5, 4.0));
        let flank = |side: f64| {
            (0..=48).map(|step| f64::from(step) / 48.0).map(move |share| {
                let sway = (wide - 1.3 * girth) * (TAU * bends * share).sin();
                [(long - girth) * (1.0 - 2.0 * share), sway + side * 1.3 * girth * (1.0 - share.powi(3))]
            })
        };
        self.draw([flank(1.0).chain(flank(-1.0).rev()).collect::<Vec<_>>()], true, EDGE);
        self.draw([circle([long - 1.4 * girth, 0.0], [1.4 * girth; 2], 12)], true, BLACK);
    }
}
