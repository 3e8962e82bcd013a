//! A forest from above: thickets round each glade and trail, and crowns behind them.

use std::collections::BTreeSet;
use std::f64::consts::TAU;
use std::fmt::Write as _;

use super::pen::{Point, UNIT, across, between, distance, dot, heading, legs, noise, path, plus};
use crate::base::grid::Rect;

/// The space between crowns, and between bushes, in squares.
const CROWN_PITCH: f64 = 1.35;
const BUSH_PITCH: f64 = 0.6;

/// How far a point lies outside the rings. It is negative inside them.
fn clearance(rings: &[Vec<Point>], point: Point) -> f64 {
    let (mut nearest, mut is_inside) = (f64::MAX, false);
    for [from, to] in rings.iter().flat_map(|ring| legs(ring)) {
        let along = plus(to, from, -1.0);
        let share = (dot(plus(point, from, -1.0), along) / dot(along, along).max(1e-9)).clamp(0.0, 1.0);
        let offset = plus(between(from, to, share), point, -1.0);
        nearest = nearest.min(dot(offset, offset));
        if (from[1] > point[1]) != (to[1] > point[1]) {
            is_inside ^= point[0] < from[0] + along[0] * (point[1] - from[1]) / along[1];
        }
    }
    if is_inside { -nearest.sqrt() } else { nearest.sqrt() }
}

/// How far a point lies within a picture's edge.
fn inside(frame: Rect, [x, y]: Point) -> f64 {
    let [west, north, east, south] = [frame.x, frame.y, frame.right(), frame.bottom()].map(f64::from);
    (x - west).min(east - x).min(y - north).min(south - y)
}

/// A scalloped ring, or with `share` under 1 the part of one that lies in shadow.
fn scallops(centre: Point, radius: f64, lobes: u32, share: f64) -> String {
    let start = if share < 1.0 { -0.3 } else { TAU * noise(centre, 5) };
    let corner = |lobe: u32| {
        let angle = start + TAU * share * f64::from(lobe) / f64::from(lobes);
        let reach = radius * (0.8 + 0.14 * noise(centre, 20 + u64::from(lobe % lobes)));
        plus(centre, [angle.cos(), angle.sin()], reach).map(|along| (along * UNIT).round())
    };
    let mut data = format!("M{} {}", corner(0)[0], corner(0)[1]);
    for lobe in 1..=lobes {
        let bulge = (0.6 * distance(corner(lobe - 1), corner(lobe))).ceil();
        let [x, y] = plus(corner(lobe), corner(lobe - 1), -1.0);
        let _ = write!(data, "a{bulge} {bulge} 0 0 1 {x} {y}");
    }
    data
}

pub(super) fn crown(centre: Point, radius: f64) -> String {
    path(&(scallops(centre, radius, 9, 1.0) + "z"), "stroke-width='6'")
        + &path(&scallops(centre, 0.6 * radius, 3, 0.42), "fill='none' stroke-width='4'")
}

/// Points along the edge of the open ground, each with the way that faces into the trees.
fn edge(lines: &[Vec<Point>]) -> Vec<(Point, Point)> {
    let (mut points, mut owed) = (Vec::new(), 0.0);
    for leg in lines.iter().flat_map(|line| line.windows(2)) {
        let (length, onward) = (distance(leg[0], leg[1]), heading(leg[0], leg[1]));
        while owed < length {
            points.push((plus(leg[0], onward, owed), across(onward)));
            owed += BUSH_PITCH;
        }
        owed -= length;
    }
    points
}

/// `open` has rings round the glades and trails, and `lines` their edges. Nothing grows near a point in `mouths`.
pub(super) fn trees(open: &[Vec<Point>], lines: &[Vec<Point>], mouths: &[Point], frame: Rect) -> String {
    let edge = edge(lines);
    let blocks_no_way_in =
        |centre: Point, radius: f64| mouths.iter().all(|mouth| distance(*mouth, centre) > radius + 0.45);
    let plots: BTreeSet<[i32; 2]> = edge
        .iter()
        .flat_map(|(point, outward)| [0.9, 1.5].map(|depth| plus(*point, *outward, depth)))
        .map(|[x, y]| [y, x].map(|along| (along / CROWN_PITCH).round() as i32))
        .collect();
    let mut drawn = String::new();
    for (point, outward) in edge {
        let (centre, radius) = (plus(point, outward, 0.36), 0.42 + 0.1 * noise(point, 6));
        if clearance(open, centre) > 0.2 && blocks_no_way_in(centre, 0.0) {
            drawn += &path(&(scallops(centre, radius, 5, 1.0) + "z"), "stroke-width='9'");
        }
    }
    for [row, column] in plots {
        let plot = [column, row].map(|along| f64::from(along) * CROWN_PITCH);
        let centre = plus(plot, [noise(plot, 7) - 0.5, noise(plot, 8) - 0.5], 0.6);
        let room = clearance(open, centre);
        let radius =
            (0.85 + 0.25 * noise(plot, 9)).min(room - 0.2).min(2.6 - room).min(inside(frame, centre) - 0.1);
        if radius > 0.45 && blocks_no_way_in(centre, radius) {
            drawn += &crown(centre, radius);
        }
    }
    drawn
}
