//! A path into deep woods.

use super::block::Block;
use super::block::Ink::{Black, White};
use super::building::lurker;
use super::land::{Skyline, ground, road, tufts, verge};
use super::perch::on_stump;
use super::shapes::{above, arc, bays, bow, disc, ribbon, shares, sweep, tapered, toward};
use super::sky::sky;
use super::trees::{far_tree, foliage, limb, pine};
use crate::art::pen::{Point, between, circle, plus};

pub(super) fn forest(block: &mut Block) {
    let gap = block.within(4.2, 5.0);
    sky(block, gap);
    for x in bays(gap + 1.5, 7.0, 11) {
        let height = block.within(0.9, 1.6);
        far_tree(block, [x, 6.5], height);
    }
    let floor = Skyline::rolling(block, 6.5, 0.12);
    ground(block, floor, 7);
    tufts(block, 7.6);
    road(block, floor.at(gap), 0.2, 5.7);
    if block.chance.percent(40) {
        pinewood(block, gap)
    } else {
        oakwood(block, gap)
    }
    verge(block);
    fern(block, [7.7, 9.8]);
    on_stump(block);
    for (foot, size) in [([4.3, 9.7], 1.0), ([4.8, 9.8], 0.65), ([9.1, 9.6], 1.1)] {
        let lean = block.within(-12.0, 12.0);
        block.place(foot, size, lean, toadstool);
    }
}

fn pinewood(block: &mut Block, gap: f64) {
    let ranks = [
        (-1.1, 6.7, 3.2),
        (1.1, 6.8, 3.5),
        (-2.8, 6.5, 5.6),
        (3.0, 6.7, 6.4),
        (-1.8, 6.7, 4.2),
        (2.0, 7.4, 4.8),
        (-4.2, 6.9, 7.0),
    ];
    for (side, y, height) in ranks.into_iter().chain([(4.3, 8.5, 7.4)]) {
        let (foot, stretch) = (block.near([gap + side, y], [0.25, 0.1]), block.within(0.9, 1.1));
        pine(block, foot, height * stretch);
    }
}

fn oakwood(block: &mut Block, gap: f64) {
    for (side, y, girth) in [(-2.9, 6.6, 0.22), (2.7, 6.7, 0.26), (-1.8, 6.7, 0.36), (1.8, 7.1, 0.48)] {
        let foot = block.near([gap + side, y], [0.2, 0.1]);
        trunk(block, foot, girth);
    }
    trunk(block, [0.6, 7.4], 0.9);
    let giant = block.near([8.6, 8.7], [0.3, 0.1]);
    trunk(block, giant, 1.45);
    let hollow = above(giant, 2.6);
    block.shape(&circle(hollow, [0.42, 0.64], 20));
    block.solid(&circle(hollow, [0.32, 0.52], 20));
    lurker(block, hollow);
    // The leaves hang lowest at the sides, and leave the sky a window over the path.
    for (y, window) in [(1.6, 2.9), (0.3, 1.2)] {
        for x in bays(5.0, 10.4, 6).filter(|x| (x - gap).abs() > window) {
            let centre = block.near([x, y], [0.2, 0.35]);
            foliage(block, centre, 1.2);
        }
    }
}

/// A tree so tall that its crown is out of the picture.
fn trunk(block: &mut Block, foot: Point, girth: f64) {
    let (sway, phase) = (block.within(0.08, 0.2), block.within(0.0, 6.0));
    let width = |up: f64| girth * (0.95 - 0.3 * up + 1.1 * (-up * 16.0).exp());
    let at = |side: f64, up: f64| {
        [foot[0] + sway * ((phase + up * 7.0).sin() - phase.sin()) + side * width(up), foot[1] * (1.0 - up)]
    };
    let edge = |side: f64| shares(14).map(move |up| at(side, up * up));
    let toes = [0.3, 0.1, -0.1, -0.3].into_iter().zip([-0.1, 0.25, -0.08, 0.18]);
    let toes = toes.map(|(side, drop)| plus(at(side, 0.0), [0.0, drop], girth));
    block.haloed(15.0, |block| {
        block.solid(&edge(-0.5).chain(edge(0.5).rev()).chain(toes).collect::<Vec<_>>());
        // Slender trees branch only outward, which keeps the sky over the path clear.
        for way in [-130.0, -50.0].into_iter().filter(|&way| girth > 0.8 || (way < -90.0) == (foot[0] < 5.0))
        {
            let fork = at(0.0, block.within(0.45, 0.62));
            limb(block, fork, way, [0.8 + girth * 0.35, girth * 0.4], 1 + u32::from(girth > 0.8));
        }
    });
    let mut furrows = Vec::new();
    for side in bays(-0.1, 0.68, 1 + (girth * 4.5) as u32) {
        let mut low = block.within(0.01, 0.05);
        while low < 0.8 {
            let length = block.within(0.1, 0.24);
            let spine: Vec<_> = shares(4).map(|share| at(side, low + length * share)).collect();
            furrows.push(sweep(&spine, 0.055 - side * 0.1));
            low += length + block.within(0.0, 0.04);
        }
    }
    block.fill(White, furrows);
}

fn fern(block: &mut Block, root: Point) {
    for way in [-140.0, -100.0, -60.0] {
        let stem = bow(root, toward(root, way, block.within(1.2, 1.6)), (way + 95.0) / 300.0);
        block.fill(White, [ribbon(&stem, |up| 0.62 - 0.5 * up)]);
        let joints = stem.windows(2).flat_map(|pair| [pair[0], between(pair[0], pair[1], 0.5)]);
        let leaflets = joints
            .zip(shares(20))
            .skip(3)
            .flat_map(|(at, up)| [-62.0, 62.0].map(|side| [at, toward(at, way + side, 0.36 - 0.3 * up)]));
        block.gouges(Black, 6.0, leaflets);
        block.lines(Black, 3.0, [stem]);
    }
}

fn toadstool(block: &mut Block) {
    block.shape(&tapered([0.0; 2], 0.22, 0.13, 0.5));
    block.solid(&arc([0.0, -0.42], [0.38, 0.34], [180.0, 360.0], 10));
    block.fill(White, [[-0.2, -0.52], [0.0, -0.65], [0.18, -0.53]].map(|spot| disc(spot, 0.055)));
}
