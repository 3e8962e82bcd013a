//! Points, repeatable wobble, and SVG path data.

use std::f64::consts::TAU;
use std::fmt::Write as _;

use crate::chance::Stream;

/// A place in squares, x east and y south.
pub(crate) type Point = [f64; 2];

/// SVG units to a square. Paths are written in whole units, which keeps them short.
pub(super) const UNIT: f64 = 100.0;

pub(super) fn plus(from: Point, step: Point, times: f64) -> Point {
    [from[0] + step[0] * times, from[1] + step[1] * times]
}

pub(super) fn between(from: Point, to: Point, share: f64) -> Point {
    plus(from, plus(to, from, -1.0), share)
}

pub(super) fn distance(from: Point, to: Point) -> f64 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

/// The unit step from one point toward another.
pub(super) fn heading(from: Point, to: Point) -> Point {
    plus([0.0; 2], plus(to, from, -1.0), 1.0 / distance(from, to).max(1e-9))
}

/// A quarter turn.
pub(super) fn across(step: Point) -> Point {
    [step[1], -step[0]]
}

pub(super) fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

pub(crate) fn circle(centre: Point, radii: Point, corners: u32) -> Vec<Point> {
    let angles = (0..corners).map(|corner| (TAU * f64::from(corner) / f64::from(corners)).sin_cos());
    angles.map(|(sin, cos)| [centre[0] + radii[0] * cos, centre[1] + radii[1] * sin]).collect()
}

/// Each side of a ring, the last among them.
pub(super) fn legs(ring: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(from, to)| [*from, *to])
}

/// The same line, with a point halfway along each stretch.
pub(super) fn halved(line: &[Point]) -> Vec<Point> {
    (0..2 * line.len() - 1).map(|half| between(line[half / 2], line[half.div_ceil(2)], 0.5)).collect()
}

fn with_its_ends(line: &[Point], inner: impl Iterator<Item = Point>) -> Vec<Point> {
    line.first().copied().into_iter().chain(inner).chain(line.last().copied()).collect()
}

/// The line with each point drawn `share` of the way toward its neighbours, so many times over. Its ends stay put.
pub(super) fn relaxed(line: Vec<Point>, share: f64, rounds: usize) -> Vec<Point> {
    let drawn_in = |three: &[Point]| between(three[1], between(three[0], three[2], 0.5), share);
    (0..rounds).fold(line, |line, _| with_its_ends(&line, line.windows(3).map(drawn_in)))
}

/// The line with its corners cut off.
pub(super) fn trimmed(line: &[Point]) -> Vec<Point> {
    let cuts = line.windows(2).flat_map(|pair| [0.25, 0.75].map(|share| between(pair[0], pair[1], share)));
    with_its_ends(line, cuts)
}

pub(super) fn within(chance: &mut Stream, low: f64, high: f64) -> f64 {
    low + (high - low) * chance.below(1000) as f64 / 1000.0
}

/// From 0 to 1. It depends on the place alone, so that the players' map is drawn just like the game master's.
pub(super) fn noise(at: Point, salt: u64) -> f64 {
    let stir = |hash: u64, next: u64| {
        let mixed = (hash ^ next).wrapping_add(0x9e37_79b9_7f4a_7c15).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed ^ (mixed >> 29)
    };
    let [x, y] = at.map(|along| (along * UNIT).round() as i64 as u64);
    ([x, y, salt, 1].into_iter().fold(0, stir) >> 11) as f64 / (1_u64 << 53) as f64
}

/// Path data for some lines, or with `closed` for some rings.
pub(super) fn trace<Line: AsRef<[Point]>>(lines: impl IntoIterator<Item = Line>, closed: bool) -> String {
    let mut data = String::new();
    for line in lines {
        let mut last: Option<[i32; 2]> = None;
        for point in line.as_ref() {
            let [x, y] = point.map(|along| (along * UNIT).round() as i32);
            let _ = match last.replace([x, y]) {
                None => write!(data, "M{x} {y}"),
                Some([from_x, from_y]) => write!(data, "l{} {}", x - from_x, y - from_y),
            };
        }
        data.push_str(if closed { "z" } else { "" });
    }
    data
}

/// A path element, or nothing when there is nothing to draw.
pub(super) fn path(data: &str, style: &str) -> String {
    if data.is_empty() { String::new() } else { format!("<path d='{data}' {style}/>") }
}

/// A whole picture in black line on white. It has no double quote or backslash, so it can stand in a string.
pub(super) fn svg([x, y, width, height]: [i32; 4], body: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{x} {y} {width} {height}' fill='#fff' stroke='#000' \
         stroke-width='6' stroke-linejoin='round'>{body}</svg>"
    )
}

/// The drawing with this name in one of our sets.
pub(super) fn drawing(set: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    set.iter().find(|(known, _)| *known == name).map(|(_, drawing)| *drawing)
}
