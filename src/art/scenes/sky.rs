//! Sky and weather, which tell the story's tone.

use super::block::Ink::{Black, White};
use super::block::{Block, Ink, SIDE};
use super::shapes::{
    arc, bays, bow, disc, fit, ribbon, scallops, shares, slab, star, sweep, symmetric, toward,
};
use crate::art::pen::{Point, between, distance, plus};
use crate::base::vocabulary::Tone;

/// Land or sea hides whatever is lower than this.
const HORIZON: f64 = 6.6;

/// The whole sky, with its moon, lightning, comet or sun near `x`, where the scene leaves room for it.
pub(super) fn sky(block: &mut Block, x: f64) {
    let light = block.near([x, 2.0], [0.3, 0.3]);
    match block.tone {
        Tone::Dread => black_night(block, light),
        Tone::Grim => storm(block, light[0]),
        Tone::Wonder => starry_night(block, light),
        Tone::Tragedy if block.chance.percent(50) => rain(block),
        Tone::Tragedy => low_sun(block, [light[0] + 0.2, 4.55]),
        Tone::Comedy => bright_day(block, light),
    }
}

/// Black down to `dark`, then wavering lines that thin away to nothing at `clear`.
fn gloom(block: &mut Block, dark: f64, clear: f64) {
    let mut bands = Vec::new();
    for depth in shares(((clear - dark) / 0.15) as u32) {
        let (y, weight) = (dark + (clear - dark) * depth, 0.012 + 0.135 * (1.0 - depth).powf(2.4));
        let spine: Vec<_> =
            shares(5).map(|share| block.near([share * 11.0 - 0.5, y], [0.4, 0.018])).collect();
        let phase = block.within(0.0, 6.0);
        bands.push(ribbon(&spine, |share| weight * (1.0 + 0.3 * (phase + share * 11.0).sin())));
    }
    block.fill(Black, bands);
    block.fill(Black, [slab([SIDE / 2.0, dark], SIDE, SIDE)]);
}

/// Broken rings of white round a light.
fn glow(block: &mut Block, centre: Point, radius: f64, rings: u32) {
    let mut strokes = Vec::new();
    for ring in (1..=rings).map(f64::from) {
        let start = block.within(0.0, 360.0);
        for middle in bays(start, 360.0, 7) {
            let half = block.within(22.0, 30.0) - 2.2 * ring;
            let spine = arc(centre, [radius + 0.14 * ring; 2], [middle - half, middle + half], 5);
            strokes.push(sweep(&spine, 0.1 - 0.014 * ring));
        }
    }
    block.fill(White, strokes);
}

fn black_night(block: &mut Block, moon: Point) {
    gloom(block, 1.9, HORIZON);
    let radius = block.within(0.9, 1.25);
    block.fill(Black, [disc(moon, radius + 0.2)]);
    glow(block, moon, radius, 5);
    block.fill(White, [disc(moon, radius)]);
    if block.chance.percent(45) {
        block.fill(Black, [disc(plus(moon, [0.3, -0.15], radius), radius * 0.76)]);
    } else {
        for (offset, size) in [([0.42, -0.35], 0.27), ([0.55, 0.25], 0.17), ([-0.1, -0.6], 0.13)] {
            block.hatch(Black, &disc(plus(moon, offset, radius), size * radius), -30.0, 0.06);
        }
        bat(block, plus(moon, [-0.2, 0.25], radius), 0.55);
    }
    for offset in [[-0.7, 2.0], [0.7, 2.4]] {
        let at = block.near(plus(moon, offset, 1.0), [0.3, 0.25]);
        bat(block, at, 0.42);
    }
    for (x, y) in [(moon[0] + 2.6, 1.0), (moon[0] + 6.0, 1.7)] {
        let at = block.near([x, y], [0.5, 0.3]);
        wisp(block, White, at);
    }
}

fn bat(block: &mut Block, at: Point, size: f64) {
    let head = [[0.0, -0.12], [0.09, -0.3], [0.12, -0.05], [0.5, -0.45]];
    let wing = scallops(&[[1.1, -0.05], [0.7, 0.08], [0.35, 0.16], [0.0, 0.38]], -0.25);
    let (outline, lean) = (symmetric(&[&head[..], &wing].concat()), block.within(-25.0, 25.0));
    block.place(at, size, lean, |block| block.solid(&outline));
}

fn starry_night(block: &mut Block, comet: Point) {
    gloom(block, 2.6, HORIZON - 0.6);
    let mut stars = Vec::new();
    for (x, y) in bays(5.0, SIDE, 11).flat_map(|x| bays(1.6, 3.0, 4).map(move |y| (x, y))) {
        let at = block.near([x, y], [0.4, 0.3]);
        let size = *block.chance.pick(&[0.05, 0.05, 0.07, 0.07, 0.13, 0.22]);
        if distance(at, comet) > 0.9 {
            stars.push(star(at, size, 4, 0.015 / size + 0.22));
        }
    }
    block.fill(White, stars);
    let way = block.within(-30.0, -10.0);
    for spread in bays(0.0, 20.0, 7) {
        let end = toward(comet, way + spread, block.within(4.6, 6.0) - spread.abs() * 0.2);
        block.fill(White, [sweep(&bow(toward(comet, way + spread * 9.0, 0.25), end, 0.07), 0.085)]);
    }
    block.fill(Black, [disc(comet, 0.5)]);
    glow(block, comet, 0.5, 2);
    block.fill(White, [star(comet, 0.62, 8, 0.4), star(comet, 1.05, 4, 0.15)]);
}

/// A long, thin streak of cloud.
fn wisp(block: &mut Block, ink: Ink, middle: Point) {
    let mut streaks = Vec::new();
    for (drop, reach) in [(-0.13, 0.7), (0.0, 1.5), (0.13, 1.1), (0.26, 0.5)] {
        let [x, y] = block.near(plus(middle, [0.0, drop], 1.0), [0.5, 0.0]);
        streaks.push(sweep(&bow([x - reach, y], [x + reach, y], 0.01), 0.035 + 0.04 * reach));
    }
    block.fill(ink, streaks);
}

/// A fair-weather cloud with a flat foot.
fn cloud(block: &mut Block, foot: Point, width: f64) {
    let pattern = [[-0.5, 0.0], [-0.33, -0.1], [-0.17, -0.21], [0.13, -0.2], [0.32, -0.1], [0.5, 0.0]];
    let mut cusps = fit(&pattern, foot, [width; 2]);
    for cusp in &mut cusps[1..5] {
        *cusp = block.near(*cusp, [0.035 * width, 0.02 * width]);
    }
    block.haloed(22.0, |block| block.shape(&scallops(&cusps, 0.36)));
    let curls = cusps[1..5].iter().map(|&at| sweep(&bow(at, plus(at, [0.06, 0.07], width), 0.25), 0.045));
    block.fill(Black, curls);
    let rows = [(0.08, -0.42), (0.16, -0.15)];
    block.gouges(Black, 5.0, rows.map(|(up, from)| [from, 0.42].map(|x| plus(foot, [x * width, -up], 1.0))));
}

/// A bank of dark billows that hangs from the top of the picture down to about `level`.
fn cloud_bank(block: &mut Block, level: f64) {
    let (slope, phase) = (block.within(-0.08, 0.08), block.within(0.0, 6.0));
    let (mut x, mut cusps) = (10.3, Vec::new());
    while x > -1.9 {
        cusps.push([x, level + slope * (x - 5.0) + 0.38 * (x * 1.1 + phase).sin()]);
        x -= block.within(0.7, 1.9);
    }
    let bank = [scallops(&cusps, 0.36), vec![[-1.0, -1.0], [11.0, -1.0]]].concat();
    block.haloed(20.0, |block| block.solid(&bank));
    let mut curls = Vec::new();
    for pair in cusps.windows(2) {
        let (heart, span) = (between(pair[0], pair[1], 0.5), distance(pair[0], pair[1]));
        for ring in (1..=(span * 2.9) as u32).map(f64::from) {
            let radius = span * 0.56 - 0.15 * ring;
            let spine = arc(plus(heart, [0.0, -0.19], span), [radius; 2], [20.0 + 9.0 * ring, 215.0], 10);
            curls.push(sweep(&spine, 0.11 - 0.014 * ring));
        }
    }
    block.fill(White, curls);
}

fn storm(block: &mut Block, x: f64) {
    gloom(block, 0.6, HORIZON);
    let zigzag = [[0.3, 0.0], [-0.3, 1.3], [0.3, 1.2], [-0.35, 2.5], [0.1, 2.4], [-0.5, 4.0]];
    let spine = fit(&zigzag, [x, 1.5], [block.within(1.0, 1.5), 1.0]);
    let edge = |side: f64| {
        spine.iter().zip(shares(5)).map(move |(&at, down)| plus(at, [0.32, -0.17], side * (1.0 - down)))
    };
    let bolt: Vec<_> = edge(1.0).chain(edge(-1.0).collect::<Vec<_>>().into_iter().rev()).collect();
    block.lines(Black, 14.0, [&bolt]);
    block.fill(White, [&bolt]);
    cloud_bank(block, 1.75);
    cloud_bank(block, 0.55);
}

fn rain(block: &mut Block) {
    let slant = block.within(100.0, 112.0);
    block.grain(Black, &slab([5.0, HORIZON + 0.6], SIDE, 6.8), slant, 0.16, 1.2);
    cloud_bank(block, 0.75);
}

fn low_sun(block: &mut Block, sun: Point) {
    gloom(block, 0.2, HORIZON + 0.8);
    let radius = block.within(1.1, 1.35);
    block.fill(White, [star(sun, radius + 1.5, 26, 0.58)]);
    block.lines(Black, 10.0, [arc(sun, [radius; 2], [0.0, 360.0], 48)]);
    for offset in [[-0.9, 0.35], [1.2, -0.35]] {
        wisp(block, Black, plus(sun, offset, 1.0));
    }
    birds(block, plus(sun, [1.4, -2.3], 1.0));
}

fn bright_day(block: &mut Block, sun: Point) {
    let radius = block.within(0.62, 0.8);
    let beams = bays(0.0, 360.0, 44).zip([4.6, 2.8].into_iter().cycle());
    block.gouges(
        Black,
        3.2,
        beams.map(|(way, reach)| [toward(sun, way, radius * 1.9), toward(sun, way, reach)]),
    );
    let points = block.count(10, 20);
    block.solid(&star(sun, radius * 1.75, points, 0.6));
    block.haloed(14.0, |block| block.shape(&disc(sun, radius)));
    if block.chance.percent(60) {
        sun_face(block, sun, radius);
    } else {
        block.shade(&disc(sun, radius * 0.82), 0.45);
    }
    for (along, y) in [(6.3, 1.6), (3.4, 1.2), (-1.0, 4.3), (6.9, 3.9)] {
        let (foot, width) = (block.near([sun[0] + along, y], [0.4, 0.3]), block.within(1.9, 2.8));
        cloud(block, foot, width);
    }
    birds(block, plus(sun, [1.5, 1.7], 1.0));
}

fn sun_face(block: &mut Block, sun: Point, radius: f64) {
    let strokes = [
        bow([-0.58, -0.15], [-0.16, -0.15], 0.35),
        bow([0.16, -0.15], [0.58, -0.15], 0.35),
        bow([0.0, -0.1], [0.02, 0.22], 0.3),
        bow([-0.48, 0.3], [0.48, 0.3], -0.3),
    ];
    block.fill(Black, strokes.map(|stroke| sweep(&fit(&stroke, sun, [radius; 2]), 0.07)));
}

fn birds(block: &mut Block, middle: Point) {
    for x in bays(middle[0], 2.4, 3) {
        let (at, size) = (block.near([x, middle[1]], [0.15, 0.45]), block.within(0.22, 0.34));
        block.haloed(16.0, |block| {
            for side in [-1.0, 1.0] {
                let wing = bow(at, plus(at, [side, -0.3 + 0.15 * side], size), 0.25 * side);
                block.solid(&ribbon(&wing, |share| 0.05 * (1.0 - share)));
            }
        });
    }
}
