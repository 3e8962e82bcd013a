//! The band of hatching round the walls: small irregular cells, each filled with parallel strokes.

use std::collections::BTreeSet;
use std::f64::consts::PI;

use super::pen::{Point, across, between, distance, dot, heading, noise, plus};
use crate::base::vocabulary::Plan;

/// The side of a cell, and the space between strokes, in squares.
const CELL: f64 = 0.7;
const PITCH: f64 = 0.185;

/// The cells that lie just outside the walls.
fn band(walls: &[Vec<Point>], depth: f64) -> BTreeSet<[i32; 2]> {
    let mut cells = BTreeSet::new();
    for leg in walls.iter().flat_map(|wall| wall.windows(2)) {
        let (outward, steps) =
            (across(heading(leg[0], leg[1])), (distance(leg[0], leg[1]) / 0.35).ceil().max(1.0));
        for step in 0..=steps as u32 {
            let on_wall = between(leg[0], leg[1], f64::from(step) / steps);
            for reach in [0.05, depth * (0.45 + 0.55 * noise(on_wall, 1))] {
                cells.insert(plus(on_wall, outward, reach).map(|along| (along / CELL).floor() as i32));
            }
        }
    }
    cells
}

/// Strokes across a cell. They lie on lines common to the whole map, so cells at one angle join up.
fn fill(corners: [Point; 4], angle: f64, pitch: f64, strokes: &mut Vec<[Point; 2]>) {
    let normal = [angle.sin(), angle.cos()];
    let depths = corners.map(|corner| dot(corner, normal) / pitch);
    let (low, high) =
        depths.iter().fold((f64::MAX, f64::MIN), |(low, high), depth| (low.min(*depth), high.max(*depth)));
    for line in (low.ceil() as i32..=high.floor() as i32).map(f64::from) {
        let mut ends = (0..4).filter_map(|side| {
            let (from, to) = (depths[side], depths[(side + 1) % 4]);
            ((from < line) != (to < line))
                .then(|| between(corners[side], corners[(side + 1) % 4], (line - from) / (to - from)))
        });
        strokes.extend(
            ends.next()
                .zip(ends.next())
                .map(<[Point; 2]>::from)
                .filter(|[from, to]| distance(*from, *to) > 0.14),
        );
    }
}

/// Rock is hatched every way, a house's shadow one way, and the water round a hull lies level.
pub(super) fn strokes(walls: &[Vec<Point>], plan: Plan) -> Vec<[Point; 2]> {
    let corner = |x: i32, y: i32| {
        let at = [x, y].map(|along| f64::from(along) * CELL);
        plus(at, [noise(at, 2) - 0.5, noise(at, 3) - 0.5], 0.6 * CELL)
    };
    let mut strokes = Vec::new();
    for [x, y] in band(walls, if plan.climbs() { 0.45 } else { 0.7 }) {
        let corners = [corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)];
        let (angle, pitch) = match plan {
            Plan::House | Plan::Tower => (PI / 4.0, PITCH),
            Plan::Hull => (0.0, 1.3 * PITCH),
            // Neighbours lean apart, so that each cell shows.
            _ => (PI * (f64::from(x + 2 * y) * 0.31 + 0.22 * noise(corners[0], 4)), PITCH),
        };
        fill(corners, angle, pitch, &mut strokes);
    }
    strokes
}

/// Slanting lines over all of some rings, for the parts of a hull that have no rooms.
pub(super) fn shading(rings: &[Vec<Point>]) -> Vec<[Point; 2]> {
    let extreme = |axis: usize, pick: fn(f64, f64) -> f64| {
        rings.iter().flatten().map(|point| point[axis]).reduce(pick).unwrap_or(0.0)
    };
    let ([west, north], [east, south]) =
        ([0, 1].map(|axis| extreme(axis, f64::min)), [0, 1].map(|axis| extreme(axis, f64::max)));
    let mut strokes = Vec::new();
    fill([[west, north], [east, north], [east, south], [west, south]], PI / 4.0, 2.0 * PITCH, &mut strokes);
    strokes
}
