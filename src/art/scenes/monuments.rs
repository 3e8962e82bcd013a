//! Great works in stone: a temple, a tower and a ruin.

use super::block::Block;
use super::block::Ink::{Black, White};
use super::building::{
    Opening, battlements, column, cornice, dome, doorway, finial, flag, lurker, masonry, pediment, shaft,
    spire, steps, tiles, window,
};
use super::land::{Skyline, far_off, ground, meadow, road, tufts, verge};
use super::perch::{on_plinth, on_rock};
use super::rocks::{crag, rubble};
use super::shapes::{above, arch, bays, bow, disc, fit, lancet, slab, smooth, star, symmetric, tapered};
use super::sky::sky;
use super::trees::{cypress, foliage, pine, tree};
use crate::art::pen::{Point, between, plus};

pub(super) fn temple(block: &mut Block) {
    sky(block, 1.9);
    meadow(block, 6.9);
    let (foot, size) = (block.near([6.1, 7.8], [0.25, 0.1]), block.within(0.98, 1.1));
    for side in [-3.3, 3.3] {
        let height = block.within(2.8, 3.8);
        cypress(block, [foot[0] + side, 7.1], height);
    }
    pavement(block, foot);
    let draw = *block.chance.pick(&[gabled_temple, domed_temple, tiered_temple]);
    block.place(foot, size, 0.0, draw);
    for side in [-1.5, 2.3] {
        block.place([foot[0] + side, 9.2], 1.0, 0.0, brazier);
    }
    on_plinth(block);
}

/// Chequered flagstones that spread from the temple's steps.
fn pavement(block: &mut Block, foot: Point) {
    let corner = |file: i32, rank: i32| {
        let near = f64::from(rank) * (0.2 + 0.03 * f64::from(rank));
        plus(foot, [f64::from(file) * (0.42 + 0.22 * near) + 0.15 * near, near], 1.0)
    };
    block.shape(&[corner(-2, 0), corner(2, 0), corner(2, 7), corner(-2, 7)]);
    let flags = (-2..2).flat_map(|file| (0..7).map(move |rank| (file, rank)));
    let dark = flags.filter(|(file, rank)| (file + rank) % 2 == 0);
    block.fill(
        Black,
        dark.map(|(x, y)| [corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)]),
    );
}

/// A stair, and a row of columns before a dark hall. Gives the middle of the top.
fn colonnade(block: &mut Block, width: f64, height: f64) -> Point {
    let (flight, count) = (block.count(4, 6), 2 * block.count(2, 3));
    let floor = steps(block, [0.0; 2], width + 0.2, flight);
    block.solid(&slab(floor, width - 0.5, height));
    block.fill(White, [arch(floor, 0.3, height * 0.5), star(above(floor, height * 0.68), 0.2, 4, 0.35)]);
    for x in bays(0.0, width - 0.4, count) {
        column(block, [x + 0.16 * x.signum(), floor[1]], 0.3 + 0.5 / f64::from(count), height);
    }
    block.shape(&slab(above(floor, height), width, 0.2));
    cornice(block, above(floor, height + 0.2), width + 0.2)
}

/// The god's sign: an eye in a sunburst.
fn sacred_sign(block: &mut Block, at: Point, radius: f64) {
    block.fill(White, [star(at, radius, 12, 0.62)]);
    let lids = [bow([-0.5, 0.0], [0.5, 0.0], 0.28), bow([0.5, 0.0], [-0.5, 0.0], 0.28)].concat();
    block.lines(Black, 3.0, [fit(&lids, at, [radius; 2])]);
    block.fill(Black, [disc(at, radius * 0.2)]);
}

fn gabled_temple(block: &mut Block) {
    let (width, height) = (block.within(4.6, 5.2), block.within(2.4, 2.9));
    let top = colonnade(block, width, height);
    for offset in [[-width / 2.0, 0.0], [0.0, -1.38], [width / 2.0, 0.0]] {
        block.solid(&lancet(plus(top, offset, 1.0), 0.3, 0.5));
    }
    pediment(block, top, width + 0.6, 1.45);
    sacred_sign(block, above(top, 0.58), 0.47);
    for side in [-1.0, 1.0] {
        let rays =
            [0.22, 0.42, 0.62].map(|up| [[side * 0.55, top[1] - up], [side * (2.2 - up * 1.7), top[1] - up]]);
        block.gouges(White, 7.0, rays);
    }
}

fn domed_temple(block: &mut Block) {
    let height = block.within(1.9, 2.3);
    let top = colonnade(block, 4.8, height);
    for x in [-2.05, 2.05] {
        dome(block, [x, top[1]], 0.8, 0.6);
    }
    block.shape(&slab(top, 3.0, 0.75));
    block.fill(Black, bays(0.0, 2.9, 8).map(|x| arch([x, top[1] - 0.15], 0.2, 0.48)));
    let drum = cornice(block, above(top, 0.75), 3.2);
    dome(block, drum, 2.9, 1.5);
    block.solid(&disc(above(drum, 2.05), 0.36));
    sacred_sign(block, above(drum, 2.05), 0.35);
}

fn tiered_temple(block: &mut Block) {
    let mut eaves = colonnade(block, 4.4, 1.6);
    let tiers = block.count(2, 3);
    for tier in 0..tiers {
        let width = 5.9 - 1.35 * f64::from(tier);
        if tier > 0 {
            block.shape(&slab(eaves, width - 1.7, 0.6));
            block
                .fill(Black, bays(0.0, width - 1.9, 6 - tier).map(|x| arch([x, eaves[1] - 0.08], 0.24, 0.4)));
            eaves = above(eaves, 0.55);
        }
        let slope = smooth(&[[width / 2.0 - 1.5, -0.85], [width / 2.0 - 0.8, -0.25], [width / 2.0, -0.42]]);
        let half = [slope, vec![[width / 2.0 - 0.2, -0.12], [width / 2.0 - 0.7, 0.0]]].concat();
        tiles(block, &fit(&symmetric(&half), eaves, [1.0; 2]));
        eaves = above(eaves, 0.85);
    }
    finial(block, above(eaves, 0.55));
    block.solid(&disc(above(eaves, 0.3), 0.38));
    sacred_sign(block, above(eaves, 0.3), 0.36);
}

fn brazier(block: &mut Block) {
    let tongues =
        [[[-0.3, -0.95], [-0.55, -1.25], [-0.25, -1.6]], [[-0.17, -1.35], [-0.15, -1.7], [0.1, -2.0]]];
    let far_side = [[[0.1, -2.0], [0.05, -1.6], [0.22, -1.4]], [[0.36, -1.6], [0.52, -1.2], [0.3, -0.95]]];
    block.shape(&[tongues, far_side].concat().iter().flat_map(|edge| smooth(edge)).collect::<Vec<_>>());
    block.solid(&lancet([0.0, -0.95], 0.2, 0.36));
    let stand = [[0.5, -1.0], [0.38, -0.75], [0.08, -0.62], [0.08, -0.2], [0.32, 0.0]];
    block.solid(&symmetric(&stand));
    block.gouges(White, 6.0, [[[-0.38, -0.9], [0.2, -0.88]]]);
}

pub(super) fn tower(block: &mut Block) {
    sky(block, 2.4);
    far_off(block, 6.0);
    let foot = block.near([6.5, 6.9], [0.7, 0.25]);
    let hill = Skyline::hill(above(foot, 0.15), 0.55, 0.5);
    let (size, lean) = (block.within(0.95, 1.05), block.within(-2.5, 2.5));
    for side in [-2.1, 2.0, 2.8] {
        let height = block.within(1.4, 2.3);
        pine(block, above(hill.at(foot[0] + side), -0.1), height);
    }
    ground(block, hill, 8);
    tufts(block, 8.4);
    road(block, foot, 0.6, 5.8);
    block.place(foot, size, lean, keep);
    for (offset, width) in [([1.5, 0.6], 1.4), ([-1.5, 0.5], 1.1), ([2.4, 1.2], 1.2)] {
        crag(block, plus(foot, offset, 1.0), width, width * 0.8);
    }
    verge(block);
    on_rock(block);
}

/// A round wall that narrows a little as it rises. Gives the middle of its top.
fn round_wall(block: &mut Block, foot: Point, width: f64, height: f64) -> Point {
    let wall = tapered(foot, width * 1.18, width, height);
    masonry(block, &wall);
    block.shade(&wall, 0.42);
    above(foot, height)
}

fn keep(block: &mut Block) {
    let (width, style) = (block.within(1.45, 1.9), block.chance.below(3));
    let height = [4.0, 3.1, 4.7][style] + block.within(-0.2, 0.1);
    if block.chance.percent(65) {
        let side = *block.chance.pick(&[-1.0, 1.0]);
        turret(block, [side * (width / 2.0 + 0.28), -height * 0.52]);
    }
    let top = round_wall(block, [0.0; 2], width, height);
    match style {
        0 => {
            let eaves = cornice(block, top, width + 0.3);
            spire(block, eaves, width + 0.8, 1.75);
        }
        1 => {
            let upper = round_wall(block, top, width * 0.6, 1.6);
            window(block, lancet, above(top, 0.8), 0.28, 0.55);
            spire(block, upper, width * 0.6 + 0.5, 1.2);
            battlements(block, top, width + 0.5);
        }
        _ => {
            flag(block, top, 1.55);
            battlements(block, top, width + 0.55);
        }
    }
    for (y, x) in bays(-0.55 - height / 2.0 + 0.3, height - 1.3, height as u32 - 1).zip([0.0, -0.3, 0.1]) {
        window(block, lancet, [x, y + 0.2], 0.28, 0.55);
    }
    doorway(block, arch, [0.0; 2], 0.55, 0.9);
}

/// A little tower that clings to the side of a great one.
fn turret(block: &mut Block, foot: Point) {
    block.solid(&tapered(foot, 0.85, 0.0, -0.75));
    let top = round_wall(block, foot, 0.72, 0.95);
    block.solid(&lancet(above(foot, 0.3), 0.15, 0.4));
    spire(block, top, 1.1, 1.0);
}

pub(super) fn ruin(block: &mut Block) {
    sky(block, 2.0);
    meadow(block, 6.9);
    let (foot, size) = (block.near([6.2, 7.6], [0.3, 0.15]), block.within(0.95, 1.08));
    if block.chance.percent(50) {
        tree(block, [0.9, 7.0], 2.8);
    }
    block.place(foot, size, 0.0, broken_hall);
    rubble(block, above(foot, -0.25), 6.0, 7);
    let (stump, height) = (block.near([8.8, 9.5], [0.3, 0.1]), block.within(1.5, 2.4));
    block.place(stump, 1.0, 3.0, |block| broken_column(block, height));
    let fallen = block.near([5.2, 8.9], [0.3, 0.15]);
    block.place(fallen, 1.0, 97.0, |block| broken_column(block, 2.0));
    verge(block);
    on_rock(block);
}

fn broken_column(block: &mut Block, height: f64) {
    shaft(block, [0.0; 2], 0.7, height - 0.3);
    let snap =
        [[-0.3, 0.3], [-0.28, -0.1], [-0.1, 0.08], [0.02, 0.0], [0.12, 0.22], [0.3, 0.16], [0.3, 0.36]];
    block.shape(&fit(&snap, [0.0, -height], [1.0; 2]));
}

/// The edge that is left where courses of stone have fallen away.
fn breach(block: &mut Block, from: Point, to: Point) -> Vec<Point> {
    let courses = ((from[1] - to[1]).abs() / 0.33).max(2.0) as u32;
    let mut edge = vec![from];
    for share in super::shapes::shares(courses).skip(1) {
        let (last, next) = (edge[edge.len() - 1], block.near(between(from, to, share), [0.17, 0.06]));
        edge.extend([[last[0], next[1]], next]);
    }
    edge
}

/// What is left of a hall: a wall with the sky showing through it, an arch that leads nowhere, and ivy.
fn broken_hall(block: &mut Block) {
    let opening = *block.chance.pick(&[lancet as Opening, arch]);
    let peak = block.near([1.3, -5.6], [0.7, 0.5]);
    let corners =
        [[-1.2, -2.9], [peak[0] - 1.4, -4.7], peak, [peak[0] + 0.5, -4.9], [2.9, -3.2], [3.2, -0.9]];
    let mut wall = vec![[-1.2, 0.0]];
    corners.windows(2).for_each(|pair| wall.extend(breach(block, pair[0], pair[1])));
    wall.push([3.3, 0.0]);
    broken_arch(block);
    let mut holes: Vec<_> = [-0.3, 1.0, 2.3].map(|x| opening([x, -0.02], 0.85, 2.1)).into();
    holes.extend([-0.55, 0.35].map(|side| opening([peak[0] + side - 0.1, -2.85], 0.58, 1.45)));
    pierced_wall(block, &wall, &holes);
    let crack = block.roughen(&[corners[4], [2.4, -2.5], [1.7, -2.2]], 0.06);
    block.lines(Black, 5.0, [crack]);
    for (at, radius) in [([3.0, -0.4], 0.6), ([3.0, -1.2], 0.4), ([-1.0, -2.9], 0.42), ([-1.15, -2.35], 0.28)]
    {
        foliage(block, at, radius);
    }
    lurker(block, [3.0, -0.2]);
}

/// A thick wall, through whose `holes` we see what lies beyond.
fn pierced_wall(block: &mut Block, wall: &[Point], holes: &[Vec<Point>]) {
    // Each hole is wound against the wall and joined to its first corner, which makes one ring of them all.
    let mut ring = wall.to_vec();
    for hole in holes {
        let mut rim = hole.clone();
        if rim[0][0] < rim[rim.len() - 1][0] {
            rim.reverse();
        }
        ring.extend([wall[0]].iter().chain(&rim).chain([&rim[0], &wall[0]]));
    }
    let depth = fit(&ring, [0.2, 0.0], [1.0; 2]);
    block.lines(White, 18.0, [fit(wall, [0.2, 0.0], [1.0; 2]), wall.to_vec()]);
    block.fill(Black, [depth]);
    block.fill(White, [&ring]);
    super::building::courses(block, &ring);
    block.lines(Black, 5.5, holes.iter().map(|hole| [&hole[..], &hole[..1]].concat()).chain([wall.to_vec()]));
}

/// A pier, and half of the arch that once sprang from it.
fn broken_arch(block: &mut Block) {
    let (centre, stones) = ([-1.75, -2.0], block.count(3, 5));
    column(block, [-2.75, 0.0], 0.5, 2.0);
    for stone in (0..stones).map(f64::from) {
        let [from, to] = [stone, stone + 1.0].map(|joint| 180.0 + joint * 19.0);
        let corners = [(from, 0.75), (from, 1.25), (to, 1.25), (to, 0.75)];
        block.shape(&corners.map(|(way, reach)| super::shapes::toward(centre, way, reach)));
    }
}
