//! Open land, with a road that leads to many places.

use super::block::Block;
use super::block::Ink::{Black, White};
use super::building::flag;
use super::farm::windmill;
use super::land::{Skyline, ground, road, tufts, verge};
use super::perch::in_the_wild;
use super::rocks::mountain;
use super::shapes::{above, arch, bays, fit, slab, tapered};
use super::sky::sky;
use super::trees::{far_tree, foliage, tree};

pub(super) fn country(block: &mut Block) {
    sky(block, 2.4);
    for (x, tallest) in [(8.8, 3.3), (4.4, 2.1), (2.6, 1.3)] {
        let (foot, height) = (block.near([x, 6.0], [0.5, 0.0]), tallest * block.within(0.8, 1.1));
        mountain(block, foot, height * 2.1, height);
    }
    let summit = block.near([6.6, 4.8], [0.7, 0.2]);
    block.place(above(summit, -0.15), 0.75, 0.0, castle);
    ground(block, Skyline::hill(summit, 0.45, 0.65), 6);
    let downs = Skyline::hill(block.near([1.8, 5.6], [0.6, 0.1]), 0.45, 0.55);
    if block.chance.percent(60) {
        block.place(above(downs.at(1.1), -0.1), 0.55, 0.0, windmill);
    }
    for x in bays(8.8, 2.4, 6) {
        let height = block.within(0.7, 1.1);
        far_tree(block, downs.at(x), height);
    }
    ground(block, downs, 0);
    block.gouges(Black, 8.0, bays(5.0, 10.0, 40).map(|x| [downs.at(x), [x * 1.5 - 1.5, 8.0]]));
    let near = Skyline::rolling(block, 7.2, 0.2);
    ground(block, near, 5);
    tufts(block, 8.0);
    road(block, above(summit, -0.15), 0.15, 5.8);
    let street = block.near([4.4, 6.3], [0.2, 0.1]);
    block.place(street, 0.62, 0.0, village);
    if block.chance.percent(50) {
        tree(block, [9.4, 8.2], 2.8);
    }
    foliage(block, [9.3, 8.8], 0.6);
    verge(block);
    block.place([8.1, 9.7], 1.0, -4.0, signpost);
    in_the_wild(block);
}

fn castle(block: &mut Block) {
    block.solid(&slab([0.0; 2], 2.4, 0.9));
    block.fill(Black, bays(0.0, 2.4, 9).map(|x| slab([x, -0.85], 0.15, 0.22)));
    for (x, tallest) in [(-1.2, 1.5), (-0.25, 2.4), (0.45, 1.8), (1.2, 1.5)] {
        let height = tallest * block.within(0.85, 1.1);
        block.solid(&slab([x, 0.0], 0.48, height));
        block.solid(&tapered([x, -height], 0.72, 0.0, 0.7));
        block.fill(White, [arch([x, 0.45 - height], 0.13, 0.3)]);
        if tallest > 2.0 {
            flag(block, [x, -height - 0.6], 0.6);
        }
    }
    block.fill(White, [arch([0.0; 2], 0.45, 0.68)]);
}

fn village(block: &mut Block) {
    block.shape(&slab([0.1, -0.2], 0.55, 1.5));
    block.solid(&tapered([0.1, -1.7], 0.7, 0.0, 1.1));
    block.solid(&arch([0.1, -1.2], 0.16, 0.34));
    for near in [[-1.1, -0.15], [1.0, -0.1], [-0.3, 0.3]] {
        let foot = block.near(near, [0.15, 0.08]);
        block.shape(&slab(foot, 1.05, 0.55));
        block.solid(&tapered(above(foot, 0.55), 1.25, 0.8, 0.5));
        block.fill(Black, bays(foot[0], 0.9, 3).map(|x| slab([x, foot[1] - 0.15], 0.14, 0.24)));
    }
}

fn signpost(block: &mut Block) {
    block.solid(&slab([0.0; 2], 0.15, 2.3));
    let board = [[-0.25, -0.16], [0.75, -0.2], [1.0, -0.04], [0.77, 0.14], [-0.25, 0.16]];
    for (y, side) in [(-1.95, -1.0), (-1.5, 1.0)] {
        block.shape(&fit(&board, [0.0, y], [side, 1.0]));
        block.gouges(Black, 5.0, [[[0.0, y], [side * 0.72, y - 0.03]]]);
    }
}
