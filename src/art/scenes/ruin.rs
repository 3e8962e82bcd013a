//! Broken walls with the sky showing through them.

use super::block::Block;
use super::block::Ink::{Black, White};
use super::building::{column, courses};
use super::land::{meadow, verge};
use super::perch::in_the_wild;
use super::rocks::{crag, rubble};
use super::shapes::{above, arc, arch, bays, fit, lancet, ribbon, shares, slab, star, toward};
use super::sky::sky;
use super::trees::{bare_tree, foliage};
use crate::art::pen::{Point, between, distance, plus};

pub(super) fn ruin(block: &mut Block) {
    sky(block, 2.0);
    meadow(block, 6.9);
    let (foot, size) = (block.near([6.3, 7.6], [0.2, 0.15]), block.within(0.9, 1.05));
    let remains = *block.chance.pick(&[broken_hall, broken_keep, broken_aqueduct]);
    block.place(foot, size, 0.0, remains);
    rubble(block, above(foot, -0.2), 5.4, 5);
    let (stump, height) = (block.near([8.8, 9.6], [0.3, 0.1]), block.within(1.3, 2.0));
    block.place(stump, 1.0, 6.0, |block| broken_column(block, height));
    let (fallen, lean) = (block.near([4.8, 8.9], [0.2, 0.15]), block.within(78.0, 102.0));
    block.place(fallen, 1.0, lean, |block| broken_column(block, 2.1));
    crag(block, plus(fallen, [1.9, 0.6], 1.0), 1.0, 0.55);
    verge(block);
    in_the_wild(block);
}

fn broken_column(block: &mut Block, height: f64) {
    let snap = [[-0.36, 0.0], [-0.16, 0.16], [-0.02, 0.06], [0.12, 0.36], [0.24, 0.26], [0.36, 0.45]];
    let outline = [vec![[-0.39, 0.0]], fit(&snap, [0.0, -height], [1.0; 2]), vec![[0.39, 0.0]]].concat();
    block.solid(&outline);
    for (x, weight) in [(-0.26, 12.0), (-0.09, 10.0), (0.08, 7.0), (0.23, 3.5)] {
        block.lines(White, weight, [[[x, -0.1], [x, 0.36 + x * 0.5 - height]]]);
    }
    block.shape(&slab([0.0, -0.15], 0.95, 0.14));
    block.shape(&slab([0.0; 2], 1.15, 0.17));
}

/// A wall standing on level ground, whose top has crumbled away stone by stone along `skyline`.
fn crumbled(block: &mut Block, skyline: &[Point]) -> Vec<Point> {
    let mut edge = vec![[skyline[0][0], 0.0], skyline[0]];
    for pair in skyline.windows(2) {
        for share in shares(1 + (distance(pair[0], pair[1]) / 0.55) as u32).skip(1) {
            let (last, next) =
                (edge[edge.len() - 1], block.near(between(pair[0], pair[1], share), [0.1, 0.14]));
            // The step always juts outward, so that no stone is left hanging.
            let corner = if next[1] < last[1] { [last[0], next[1]] } else { [next[0], last[1]] };
            edge.extend([block.near(corner, [0.05; 2]), next]);
        }
    }
    edge.push([edge[edge.len() - 1][0], 0.0]);
    edge
}

/// Trails of leaves that hang from `top`.
fn ivy(block: &mut Block, top: Point) {
    for x in bays(top[0], 0.66, 3) {
        let leaves = block.count(3, 8);
        let trail: Vec<_> =
            (0..leaves).map(|leaf| block.near([x, top[1] + 0.17 * f64::from(leaf)], [0.07, 0.03])).collect();
        block.fill(Black, trail.iter().map(|&at| star(at, 0.125, 3, 0.62)));
    }
    foliage(block, top, 0.42);
}

/// One gable of a great hall, with the sky in its windows.
fn broken_hall(block: &mut Block) {
    let peak = block.within(-6.2, -5.4);
    let skyline = [
        [-1.0, -2.6],
        [-0.4, -3.0],
        [-0.2, -4.7],
        [0.9, peak],
        [1.5, -4.9],
        [2.0, -4.6],
        [2.2, -2.9],
        [3.0, -2.5],
    ];
    let wall = crumbled(block, &skyline);
    broken_arch(block);
    let mut holes: Vec<_> = [-0.25, 0.95, 2.15].map(|x| lancet([x, -0.02], 0.8, 2.0)).into();
    holes.push(lancet([0.9, -2.55], 1.25, 2.25));
    pierced_wall(block, &wall, &holes);
    let tracery = [lancet([0.62, -2.55], 0.56, 1.45), arc([0.9, -4.2], [0.27; 2], [60.0, 300.0], 8)];
    block.lines(Black, 13.0, &tracery);
    block.lines(White, 5.0, &tracery);
    ivy(block, [2.55, -2.7]);
}

/// A keep split from top to bottom, and what is left of its gate.
fn broken_keep(block: &mut Block) {
    let (high, gash) = (block.within(-6.0, -5.0), block.within(-3.0, -2.4));
    let skyline = [
        [-2.6, -0.7],
        [-2.0, -1.3],
        [-1.7, -2.7],
        [-0.6, -2.9],
        [-0.2, gash],
        [0.1, high],
        [1.2, high + 0.3],
        [1.5, -3.7],
        [2.0, gash],
        [2.5, -4.3],
        [2.9, -3.9],
        [3.0, -1.5],
    ];
    let wall = crumbled(block, &skyline);
    let holes = [
        arch([-0.9, -0.02], 1.3, 2.1),
        arch([0.65, high + 1.7], 0.45, 0.95),
        arch([0.75, -2.0], 0.5, 1.0),
        arch([2.2, -0.8], 0.5, 1.0),
    ];
    pierced_wall(block, &wall, &holes);
    let crack = block.roughen(&[[1.9, gash + 0.1], [1.4, -1.4], [1.55, -0.3]], 0.08);
    block.fill(Black, [ribbon(&crack, |down| 0.16 * (1.0 - down))]);
    bare_tree(block, [-1.1, -2.85], 1.7);
    ivy(block, [0.75, high + 0.2]);
}

/// Arches upon arches, that once ran on much further.
fn broken_aqueduct(block: &mut Block) {
    let top = block.within(-5.6, -5.0);
    let skyline = [
        [-1.2, -2.3],
        [-0.9, -3.2],
        [0.2, -3.3],
        [0.4, top + 0.3],
        [1.6, top],
        [2.9, top + 0.3],
        [3.2, -3.0],
        [4.2, -2.9],
    ];
    let wall = crumbled(block, &skyline);
    broken_arch(block);
    let lower = [-0.15, 1.55, 3.25].map(|x| arch([x, -0.02], 1.2, 2.5));
    let upper = [1.1, 2.25].map(|x| arch([x, -3.1], 0.75, -3.75 - top));
    pierced_wall(block, &wall, &[&lower[..], &upper].concat());
    ivy(block, [-0.6, -3.25]);
    ivy(block, [2.8, top + 0.3]);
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
    courses(block, &ring);
    block.shade(&ring, 0.2);
    block.lines(Black, 5.5, holes.iter().map(|hole| [&hole[..], &hole[..1]].concat()).chain([wall.to_vec()]));
}

/// A pier, and half of the arch that once sprang from it.
fn broken_arch(block: &mut Block) {
    let (centre, stones) = ([-1.3, -2.0], block.count(3, 4));
    column(block, [-2.3, 0.0], 0.5, 2.0);
    for stone in (0..stones).map(f64::from) {
        let [from, to] = [stone, stone + 1.0].map(|joint| 180.0 + joint * 19.0);
        let corners = [(from, 0.75), (from, 1.25), (to, 1.25), (to, 0.75)];
        block.shape(&corners.map(|(way, reach)| toward(centre, way, reach)));
    }
}
