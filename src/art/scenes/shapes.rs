//! Plain geometry: the outlines and curves that everything else is made of.

use crate::art::pen::{Point, across, between, circle, distance, dot, heading, legs, plus, trimmed};

/// From 0 to 1 in `steps` even steps, with both ends.
pub(super) fn shares(steps: u32) -> impl DoubleEndedIterator<Item = f64> + Clone {
    (0..=steps).map(move |step| f64::from(step) / f64::from(steps))
}

/// The middles of `count` equal bays that together are `width` wide and centred on `middle`.
pub(super) fn bays(middle: f64, width: f64, count: u32) -> impl Iterator<Item = f64> + Clone {
    (0..count).map(move |bay| middle + width * ((f64::from(bay) + 0.5) / f64::from(count) - 0.5))
}

pub(super) fn above([x, y]: Point, height: f64) -> Point {
    [x, y - height]
}

/// The place `reach` away, at an angle clockwise from east.
pub(super) fn toward(from: Point, degrees: f64, reach: f64) -> Point {
    let (sin, cos) = degrees.to_radians().sin_cos();
    plus(from, [cos, sin], reach)
}

/// A pattern drawn about the origin, stretched by `size` and moved to `at`.
pub(super) fn fit(pattern: &[Point], at: Point, size: Point) -> Vec<Point> {
    pattern.iter().map(|[x, y]| [at[0] + x * size[0], at[1] + y * size[1]]).collect()
}

/// A whole outline from its right half.
pub(super) fn symmetric(half: &[Point]) -> Vec<Point> {
    half.iter().copied().chain(half.iter().rev().map(|&[x, y]| [-x, y])).collect()
}

pub(super) fn disc(centre: Point, radius: f64) -> Vec<Point> {
    circle(centre, [radius; 2], 8 + (radius * 36.0) as u32)
}

pub(super) fn arc(centre: Point, radii: Point, [from, to]: [f64; 2], steps: u32) -> Vec<Point> {
    let unit: Vec<_> = shares(steps).map(|share| toward([0.0; 2], from + (to - from) * share, 1.0)).collect();
    fit(&unit, centre, radii)
}

pub(super) fn slab(foot: Point, width: f64, height: f64) -> Vec<Point> {
    tapered(foot, width, width, height)
}

pub(super) fn tapered([x, y]: Point, base: f64, top: f64, height: f64) -> Vec<Point> {
    vec![[x - base / 2.0, y], [x - top / 2.0, y - height], [x + top / 2.0, y - height], [x + base / 2.0, y]]
}

/// An opening with a round head.
pub(super) fn arch([x, y]: Point, width: f64, height: f64) -> Vec<Point> {
    let half = width / 2.0;
    let head = arc([x, y - height + half], [half; 2], [180.0, 360.0], 6 + (width * 6.0) as u32);
    [vec![[x - half, y]], head, vec![[x + half, y]]].concat()
}

/// An opening with a pointed head.
pub(super) fn lancet(foot: Point, width: f64, height: f64) -> Vec<Point> {
    let head =
        arc([-width / 2.0, width * 0.866 - height], [width; 2], [0.0, -60.0], 3 + (width * 3.0) as u32);
    fit(&symmetric(&[vec![[width / 2.0, 0.0]], head].concat()), foot, [1.0; 2])
}

/// A star whose hollows lie `waist` of the way out to its points.
pub(super) fn star(centre: Point, radius: f64, points: u32, waist: f64) -> Vec<Point> {
    let rim = circle(centre, [radius; 2], points * 2).into_iter();
    rim.zip([1.0, waist].into_iter().cycle()).map(|(at, reach)| between(centre, at, reach)).collect()
}

/// A sliver with two sharp ends.
pub(super) fn lens(from: Point, to: Point, width: f64) -> [Point; 4] {
    let (middle, side) = (between(from, to, 0.45), across(heading(from, to)));
    [from, plus(middle, side, width / 2.0), to, plus(middle, side, -width / 2.0)]
}

/// A curve that bellies to the left of its way by `belly` of its length.
pub(super) fn bow(from: Point, to: Point, belly: f64) -> Vec<Point> {
    let (side, length) = (across(plus(to, from, -1.0)), distance(from, to));
    let steps = (4 + (length * (2.0 + 12.0 * belly.abs())) as u32).min(12);
    shares(steps)
        .map(|share| plus(between(from, to, share), side, belly * 4.0 * share * (1.0 - share)))
        .collect()
}

/// A bow between each point and the next: the edge of a cloud or of a tree's crown.
pub(super) fn scallops(line: &[Point], belly: f64) -> Vec<Point> {
    let bows = line.windows(2).flat_map(|pair| bow(pair[0], pair[1], belly).into_iter().skip(1));
    line.iter().copied().take(1).chain(bows).collect()
}

/// The line with its corners rounded off.
pub(super) fn smooth(line: &[Point]) -> Vec<Point> {
    trimmed(&trimmed(line))
}

/// A band along `spine`, whose width depends on the share of the way along it.
pub(super) fn ribbon(spine: &[Point], width: impl Fn(f64) -> f64) -> Vec<Point> {
    let last = spine.len() - 1;
    let edge = |index: usize, side: f64| {
        let way = heading(spine[index.saturating_sub(1)], spine[(index + 1).min(last)]);
        plus(spine[index], across(way), side * width(index as f64 / last as f64))
    };
    (0..=last).map(|index| edge(index, 0.5)).chain((0..=last).rev().map(|index| edge(index, -0.5))).collect()
}

/// A curved stroke with two sharp ends.
pub(super) fn sweep(spine: &[Point], width: f64) -> Vec<Point> {
    ribbon(spine, |share| width * 4.0 * share * (1.0 - share))
}

/// The parts of evenly spaced parallel lines that fall inside `ring`. They stand in for clipping.
pub(super) fn spans(ring: &[Point], degrees: f64, gap: f64) -> Vec<[Point; 2]> {
    let way = toward([0.0; 2], degrees, 1.0);
    let depth = |at: Point| dot(at, across(way));
    let deepest = ring.iter().map(|&at| depth(at)).fold(f64::MIN, f64::max);
    let mut level = ring.iter().map(|&at| depth(at)).fold(f64::MAX, f64::min) + gap * 0.6;
    let mut found: Vec<[Point; 2]> = Vec::new();
    while level < deepest {
        let mut crossings: Vec<Point> = legs(ring)
            .filter(|&[from, to]| (depth(from) < level) != (depth(to) < level))
            .map(|[from, to]| between(from, to, (level - depth(from)) / (depth(to) - depth(from))))
            .collect();
        crossings.sort_by(|&a, &b| dot(a, way).total_cmp(&dot(b, way)));
        found.extend(crossings.as_chunks::<2>().0);
        level += gap;
    }
    // Where a ring doubles back along itself to reach a hole, the seam must not break the line.
    found.dedup_by(|next, last| {
        let is_seam = distance(last[1], next[0]) < 1e-6;
        if is_seam {
            last[1] = next[1];
        }
        is_seam
    });
    found.retain(|&[from, to]| distance(from, to) > 1e-6);
    found
}
