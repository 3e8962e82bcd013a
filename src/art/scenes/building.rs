//! The parts that buildings are made of.

use super::block::Block;
use super::block::Ink::{Black, White};
use super::shapes::{
    above, arc, bays, bow, disc, fit, ribbon, slab, smooth, spans, sweep, symmetric, tapered,
};
use crate::art::pen::{Point, between, distance, plus};
use crate::base::vocabulary::Tone;

/// The outline of an opening with some foot, width and height: `slab`, `arch` or `lancet`.
pub(super) type Opening = fn(Point, f64, f64) -> Vec<Point>;

/// A wall with patches of its stonework picked out.
pub(super) fn masonry(block: &mut Block, ring: &[Point]) {
    block.shape(ring);
    courses(block, ring);
}

/// The joints between stones, here and there in `ring`.
pub(super) fn courses(block: &mut Block, ring: &[Point]) {
    const COURSE: f64 = 0.2;
    let mut joints = Vec::new();
    for [from, to] in spans(ring, 0.0, COURSE) {
        let mut x = from[0] + block.within(0.0, 0.4);
        while x + 0.45 < to[0] {
            let (end, y) = ((x + block.within(0.3, 0.9)).min(to[0]), from[1]);
            joints.push(vec![[x, y], [end, y]]);
            joints.push(vec![[x + 0.2, y], [x + 0.2, y + COURSE * 0.6]]);
            x = end + block.within(0.1, 0.6);
        }
    }
    block.lines(Black, 2.4, joints);
}

/// A dark roof with rows of tiles.
pub(super) fn tiles(block: &mut Block, ring: &[Point]) {
    block.solid(ring);
    let mut edges = Vec::new();
    for [from, to] in spans(ring, 0.0, 0.17) {
        let (width, middle) = (distance(from, to) * block.within(0.6, 0.9), from[1]);
        let row = bays(from[0] + 0.04 + width / 2.0, width, (width / 0.19) as u32);
        edges.extend(row.map(|x| [[x - 0.075, middle - 0.05], [x, middle], [x + 0.075, middle - 0.05]]));
    }
    block.lines(White, 2.4, edges);
}

/// A window with cross bars. Now and then there is a light in it.
pub(super) fn window(block: &mut Block, opening: Opening, sill: Point, width: f64, height: f64) {
    let (pane, is_lit) = (opening(sill, width, height), block.chance.percent(22));
    block.fill(White, [opening(above(sill, -0.08), width + 0.16, height + 0.16)]);
    if is_lit {
        block.shape(&pane)
    } else {
        block.solid(&pane)
    }
    let transom = [-0.5, 0.5].map(|side| plus(sill, [side * width, -0.55 * height], 1.0));
    block.lines(if is_lit { Black } else { White }, 2.8, [[sill, above(sill, height)], transom]);
    block.lines(Black, 4.0, [[-0.68, 0.68].map(|side| plus(sill, [side * width, 0.07], 1.0))]);
}

/// A dark doorway in a stone surround.
pub(super) fn doorway(block: &mut Block, opening: Opening, sill: Point, width: f64, height: f64) {
    let (outer, inner) = (opening(sill, width + 0.3, height + 0.17), opening(sill, width, height));
    block.shape(&outer);
    let heart = above(sill, height * 0.5);
    block.lines(Black, 2.5, outer.iter().map(|&edge| [edge, heart]));
    block.solid(&inner);
}

/// A pair of eyes in the dark, if the story is a frightening one.
pub(super) fn lurker(block: &mut Block, at: Point) {
    if block.tone == Tone::Dread {
        let eye = [[0.06, 0.03], [0.26, -0.07], [0.22, 0.04], [0.14, 0.06]];
        block.fill(White, [-1.0, 1.0].map(|side| fit(&eye, at, [side * 1.15, 1.5])));
    }
}

/// A flight that narrows to `width` as it rises. Gives the middle of the top step.
pub(super) fn steps(block: &mut Block, foot: Point, width: f64, count: u32) -> Point {
    const RISE: f64 = 0.16;
    for step in 0..count {
        let tread =
            slab(above(foot, RISE * f64::from(step)), width + 0.3 * f64::from(count - step - 1), RISE);
        block.shape(&tread);
        block.gouges(Black, 9.0, [[between(tread[1], tread[2], 0.45), tread[2]].map(|at| above(at, -0.04))]);
    }
    above(foot, RISE * f64::from(count))
}

/// The fluted shaft and base of a column.
pub(super) fn shaft(block: &mut Block, foot: Point, width: f64, height: f64) {
    block.shape(&tapered(foot, width, width * 0.84, height));
    for (side, weight) in [(-0.15, 1.8), (0.1, 2.6), (0.32, 5.0)] {
        block.lines(Black, weight, [fit(&[[side, 0.0], [side * 0.84, -1.0]], foot, [width, height])]);
    }
    block.shape(&slab(foot, width * 1.35, 0.12));
}

pub(super) fn column(block: &mut Block, foot: Point, width: f64, height: f64) {
    shaft(block, foot, width, height);
    block.shape(&tapered(above(foot, height - 0.2), width * 0.9, width * 1.45, 0.2));
}

/// A beam with a row of teeth along it. Gives the middle of its top.
pub(super) fn cornice(block: &mut Block, foot: Point, width: f64) -> Point {
    block.shape(&slab(foot, width, 0.26));
    let teeth =
        bays(foot[0], width - 0.1, (width / 0.2) as u32).map(|x| slab([x, foot[1] - 0.1], 0.09, 0.16));
    block.fill(Black, teeth);
    above(foot, 0.26)
}

/// A low gable with a dark field.
pub(super) fn pediment(block: &mut Block, foot: Point, width: f64, height: f64) {
    block.shape(&tapered(foot, width, 0.0, height));
    block.fill(Black, [tapered(above(foot, 0.1), width * (1.0 - 0.27 / height), 0.0, height - 0.27)]);
}

pub(super) fn dome(block: &mut Block, foot: Point, width: f64, height: f64) {
    let shell = |share: f64| arc(foot, [share * width / 2.0, height], [180.0, 360.0], 18);
    block.shape(&shell(1.0));
    block.shade(&shell(1.0), 0.5);
    block.lines(Black, 3.0, [shell(0.7), shell(0.28)]);
    finial(block, above(foot, height));
}

/// A pointed roof that flares at the eaves.
pub(super) fn spire(block: &mut Block, foot: Point, width: f64, height: f64) {
    tiles(block, &fit(&symmetric(&bow([0.0, -1.0], [0.5, 0.0], -0.06)), foot, [width, height]));
    finial(block, above(foot, height - 0.1));
}

pub(super) fn finial(block: &mut Block, foot: Point) {
    block.solid(&tapered(foot, 0.07, 0.0, 0.5));
    block.solid(&disc(above(foot, 0.18), 0.06));
}

/// A notched parapet on corbels. Gives the middle of the walk behind it.
pub(super) fn battlements(block: &mut Block, foot: Point, width: f64) -> Point {
    let count = (width / 0.48).max(2.0) as u32;
    let merlon = width / f64::from(2 * count + 1);
    let mut wall = vec![plus(foot, [0.5, 0.0], width), plus(foot, [-0.5, 0.0], width)];
    for (x, height) in bays(foot[0], width, 2 * count + 1).zip([0.62, 0.36].into_iter().cycle()) {
        wall.extend([-0.5, 0.5].map(|side| [x + side * merlon, foot[1] - height]));
    }
    block.solid(&tapered(above(foot, -0.28), width - 0.45, width, 0.28));
    block.lines(
        White,
        6.0,
        bays(foot[0], width - 0.4, count + 2).map(|x| [[x, foot[1]], [x, foot[1] + 0.2]]),
    );
    block.shape(&wall);
    block.shade(&wall, 0.35);
    above(foot, 0.36)
}

pub(super) fn chimney(block: &mut Block, foot: Point, height: f64) {
    let stack = slab(foot, 0.32, height);
    block.shape(&stack);
    block.shade(&stack, 0.55);
    block.solid(&slab(above(foot, height), 0.44, 0.09));
}

/// A plume that drifts off to the right.
pub(super) fn smoke(block: &mut Block, from: Point) {
    let drift = [[0.0, 0.0], [-0.15, -0.5], [0.6, -0.7], [0.4, -1.3], [1.3, -1.4], [1.7, -1.9]];
    let spine = smooth(&fit(&drift, from, [block.within(0.7, 1.2), 1.0]));
    block.shape(&ribbon(&spine, |up| 0.1 * (1.0 - up) + 1.1 * up * (1.0 - up)));
    block.fill(Black, [sweep(&spine[5..18], 0.04)]);
}

/// A pennant on a pole.
pub(super) fn flag(block: &mut Block, foot: Point, height: f64) {
    block.solid(&slab(foot, 0.03, height));
    let wave = smooth(&[[0.0, 0.0], [0.3, -0.12], [0.6, 0.16], [1.05, 0.0]]);
    block.solid(&ribbon(&fit(&wave, above(foot, height - 0.15), [1.0; 2]), |along| 0.26 * (1.0 - along)));
}

/// Spiked iron railings along level ground.
pub(super) fn railings(block: &mut Block, middle: Point, width: f64, height: f64) {
    let bars = bays(middle[0], width, (width / 0.19) as u32).map(|x| [x, middle[1]]);
    let rails =
        [0.15, 0.75].map(|up| [-0.5, 0.5].map(|side| plus(middle, [side * width, -up * height], 1.0)));
    let irons: Vec<_> = bars.clone().map(|foot| [foot, above(foot, height)]).chain(rails).collect();
    block.lines(White, 10.0, &irons);
    block.lines(Black, 4.0, &irons);
    block.gouges(Black, 10.0, bars.map(|foot| [above(foot, height - 0.08), above(foot, height + 0.16)]));
}

/// A squared timber.
pub(super) fn beam(block: &mut Block, from: Point, to: Point, width: f64) {
    let ring = ribbon(&[from, to], |_| width);
    block.shape(&ring);
    let grain = [(0.3, 0.05, 0.55), (0.68, 0.35, 0.95)].map(|(side, start, end)| {
        let (foot, head) = (between(ring[0], ring[3], side), between(ring[1], ring[2], side));
        [between(foot, head, start), between(foot, head, end)]
    });
    block.gouges(Black, width * 16.0, grain);
}
