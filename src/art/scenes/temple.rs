//! A temple at the end of a paved way.

use super::block::Block;
use super::block::Ink::{Black, White};
use super::building::{column, cornice, dome, finial, pediment, steps, tiles};
use super::land::meadow;
use super::perch::on_plinth;
use super::shapes::{above, arch, bays, bow, disc, fit, lancet, slab, smooth, star, symmetric};
use super::sky::sky;
use super::trees::{cypress, tree};
use crate::art::pen::{Point, plus};

pub(super) fn temple(block: &mut Block) {
    sky(block, 1.9);
    meadow(block, 6.9);
    let (foot, size) = (block.near([6.1, 7.8], [0.25, 0.1]), block.within(0.9, 1.12));
    let (height, plant) = (block.within(3.0, 4.4), *block.chance.pick(&[cypress, tree]));
    plant(block, [9.2, 7.1], height);
    pavement(block, foot);
    let draw = *block.chance.pick(&[gabled_temple, domed_temple, tiered_temple]);
    block.place(foot, size, 0.0, draw);
    for side in [-1.7, 2.2] {
        block.place([foot[0] + side, 9.2], 1.0, 0.0, brazier);
    }
    on_plinth(block);
}

/// Chequered flagstones that spread from the temple's steps.
fn pavement(block: &mut Block, foot: Point) {
    let corner = |file: i32, rank: i32| {
        let near = f64::from(rank) * (0.2 + 0.03 * f64::from(rank));
        plus(foot, [f64::from(file) * (0.42 + 0.22 * near) + 0.1 * near, near], 1.0)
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
    block.fill(White, [arch(floor, 0.4, height * 0.5), star(above(floor, height * 0.7), 0.24, 4, 0.35)]);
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
