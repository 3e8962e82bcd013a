//! Where the dead lie: a graveyard with a mausoleum, or a barrow.

use super::block::Block;
use super::block::Ink::{Black, White};
use super::building::{column, cornice, dome, doorway, lurker, masonry, railings, spire, steps};
use super::land::{Skyline, far_off, ground, meadow, road, tufts, verge};
use super::perch::{on_plinth, on_rock};
use super::rocks::crag;
use super::shapes::{above, arc, arch, bays, disc, fit, lancet, slab, symmetric, tapered};
use super::sky::sky;
use super::trees::{bare_tree, cypress, tree};
use crate::art::pen::{Point, plus};

pub(super) fn crypt(block: &mut Block) {
    sky(block, 2.3);
    if block.chance.percent(80) { graveyard(block) } else { barrow(block) }
}

fn graveyard(block: &mut Block) {
    meadow(block, 6.6);
    railings(block, [6.7, 6.8], 6.6, 0.75);
    let (foot, size) = (block.near([6.1, 7.5], [0.5, 0.1]), block.within(0.95, 1.25));
    let height = block.within(4.6, 5.8);
    let plant = *block.chance.pick(&[bare_tree, tree, cypress]);
    plant(block, [9.0, 7.2], height);
    road(block, foot, 1.0, 5.4);
    for x in [0.6, 3.7, 9.4] {
        grave(block, [x, 7.15], 0.62);
    }
    block.place(foot, size, 0.0, mausoleum);
    for (at, size) in [([8.4, 8.1], 0.85), ([4.1, 8.5], 0.95), ([7.5, 9.2], 1.2), ([9.0, 9.5], 1.5)] {
        grave(block, at, size);
    }
    verge(block);
    on_plinth(block);
}

/// A leaning headstone or cross.
fn grave(block: &mut Block, near: Point, size: f64) {
    let (foot, lean) = (block.near(near, [0.15, 0.1]), block.within(-11.0, 11.0));
    block.place(foot, size, lean, |block| {
        if block.chance.percent(45) {
            return cross(block, [0.0; 2], 1.35);
        }
        let outline = *block.chance.pick(&[arch, lancet]);
        block.solid(&outline([0.11, 0.0], 0.7, 1.05));
        block.shape(&outline([0.0; 2], 0.7, 1.05));
        block.lines(Black, 4.5, [[[0.0, -0.85], [0.0, -0.5]], [[-0.12, -0.73], [0.12, -0.73]]]);
        block.gouges(Black, 4.5, [-0.38, -0.26, -0.14].map(|y| [[-0.23, y], [0.23, y]]));
    });
}

fn cross(block: &mut Block, foot: Point, height: f64) {
    let half = [[0.08, -1.0], [0.07, -0.77], [0.29, -0.78], [0.29, -0.62], [0.07, -0.63], [0.1, 0.0]];
    if block.chance.percent(50) {
        block.lines(
            Black,
            height * 6.0,
            [arc(above(foot, height * 0.7), [height * 0.2; 2], [0.0, 360.0], 16)],
        );
    }
    block.solid(&fit(&symmetric(&half), plus(foot, [0.06, 0.0], height), [height; 2]));
    block.shape(&fit(&symmetric(&half), foot, [height; 2]));
}

fn skull(block: &mut Block, at: Point, size: f64) {
    let crown = arc([0.0; 2], [1.0, 0.95], [-90.0, 35.0], 6);
    block.shape(&fit(&symmetric(&[crown, vec![[0.52, 0.72], [0.48, 1.2]]].concat()), at, [size; 2]));
    let hollows = [disc([-0.4, 0.1], 0.28), disc([0.4, 0.1], 0.28), tapered([0.0, 0.68], 0.28, 0.0, 0.32)];
    block.fill(Black, hollows.map(|hollow| fit(&hollow, at, [size; 2])));
    block.lines(Black, 2.2, [-0.18, 0.18].map(|x| fit(&[[x, 0.9], [x, 1.2]], at, [size; 2])));
}

fn mausoleum(block: &mut Block) {
    let (width, height) = (block.within(2.5, 3.0), block.within(2.0, 2.4));
    let floor = steps(block, [0.0; 2], width + 0.3, 2);
    let wall = slab(floor, width, height);
    masonry(block, &wall);
    block.shade(&wall, 0.25);
    let top = above(floor, height);
    if block.chance.percent(60) {
        cross(block, above(top, 1.5), 0.95);
        block.solid(&tapered(top, width + 0.3, 0.0, 1.7));
        block.lines(White, 4.0, [tapered(above(top, 0.1), width - 0.2, 0.0, 1.38)]);
        for x in [-width / 2.0, width / 2.0] {
            masonry(block, &slab([x, floor[1]], 0.4, height + 0.2));
            spire(block, [x, top[1] - 0.2], 0.55, 0.8);
        }
        skull(block, above(top, 0.62), 0.33);
        doorway(block, lancet, floor, 1.1, height - 0.35);
    } else {
        dome(block, above(top, 0.95), width * 0.72, 0.95);
        block.solid(&slab(top, width * 0.8, 0.95));
        [-0.42, 0.42].into_iter().for_each(|side| column(block, [side * width, floor[1]], 0.32, height));
        cornice(block, top, width + 0.35);
        skull(block, above(top, 0.62), 0.3);
        doorway(block, arch, floor, 1.1, height - 0.4);
    }
    // Half of the iron gate still stands.
    block.lines(White, 3.0, bays(-0.27, 0.54, 4).map(|x| [[x, floor[1]], [x, floor[1] - 1.05]]));
    block.lines(White, 3.0, [0.2, 0.85].map(|up| [[-0.52, floor[1] - up], [-0.02, floor[1] - up]]));
    lurker(block, plus(floor, [0.08, -1.25], 1.0));
}

fn barrow(block: &mut Block) {
    far_off(block, 5.8);
    let (summit, height) = (block.near([6.2, 4.3], [0.4, 0.3]), block.within(2.2, 2.9));
    let mound = Skyline::hill(summit, 1.5, 0.62);
    tree(block, above(mound.at(summit[0] + 0.7), -0.1), height);
    for side in [-1.9, -0.9, 1.9, 2.7] {
        crag(block, above(mound.at(summit[0] + side), -0.25), 0.5, 1.15);
    }
    ground(block, mound, 12);
    tufts(block, 7.8);
    let sill = [summit[0], 7.9];
    road(block, sill, 1.3, 6.0);
    block.place(sill, 1.0, 0.0, |block| {
        block.solid(&slab([0.0; 2], 1.9, 2.0));
        [-1.0, 1.0].into_iter().for_each(|x| crag(block, [x, 0.05], 0.8, 2.2));
        crag(block, [0.0, -1.8], 3.3, 0.85);
        skull(block, [-0.1, -2.28], 0.28);
        lurker(block, [0.0, -1.0]);
    });
    for (offset, height) in [([-2.2, 0.3], 1.2), ([2.2, 0.5], 1.4), ([2.9, 1.6], 2.1)] {
        grave(block, plus(sill, offset, 1.0), height * 0.7);
    }
    verge(block);
    on_rock(block);
}
