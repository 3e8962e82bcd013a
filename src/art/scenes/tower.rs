//! A lone tower on a hill.

use super::block::Block;
use super::building::{battlements, cornice, doorway, flag, masonry, spire, window};
use super::land::{Skyline, far_off, ground, road, tufts, verge};
use super::perch::in_the_wild;
use super::rocks::crag;
use super::shapes::{above, arch, bays, lancet, tapered};
use super::sky::sky;
use super::trees::pine;
use crate::art::pen::{Point, plus};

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
    in_the_wild(block);
}

/// A round wall that narrows a little as it rises. Gives the middle of its top.
fn round_wall(block: &mut Block, foot: Point, width: f64, height: f64) -> Point {
    let wall = tapered(foot, width * 1.18, width, height);
    masonry(block, &wall);
    block.shade(&wall, 0.42);
    above(foot, height)
}

/// How a tower is topped.
#[derive(Clone, Copy)]
enum Crown {
    Spire,
    Lookout,
    Battlements,
}

fn keep(block: &mut Block) {
    let (crown, room) =
        *block.chance.pick(&[(Crown::Spire, 4.0), (Crown::Lookout, 3.1), (Crown::Battlements, 4.7)]);
    let (width, height) = (block.within(1.3, 2.1), room + block.within(-0.2, 0.1));
    if block.chance.percent(65) {
        let side = *block.chance.pick(&[-1.0, 1.0]);
        turret(block, [side * (width / 2.0 + 0.28), -height * 0.52]);
    }
    let top = round_wall(block, [0.0; 2], width, height);
    match crown {
        Crown::Spire => {
            let eaves = cornice(block, top, width + 0.3);
            spire(block, eaves, width + 0.8, 1.75);
        }
        Crown::Lookout => {
            let upper = round_wall(block, top, width * 0.6, 1.6);
            window(block, lancet, above(top, 0.8), 0.28, 0.55);
            spire(block, upper, width * 0.6 + 0.5, 1.2);
            battlements(block, top, width + 0.5);
        }
        Crown::Battlements => {
            flag(block, top, 1.55);
            battlements(block, top, width + 0.55);
        }
    }
    for (y, x) in bays(-0.25 - height / 2.0, height - 1.3, height as u32 - 1).zip([0.0, -0.3, 0.1]) {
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
