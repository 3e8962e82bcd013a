//! Where people live: a thatched farm and a great house.

use super::block::Block;
use super::block::Ink::{Black, White};
use super::building::{
    Opening, beam, chimney, column, cornice, dome, doorway, finial, masonry, pediment, railings, smoke,
    spire, steps, tiles, window,
};
use super::land::{Skyline, far_off, ground, meadow, road};
use super::perch::{on_plinth, on_stump};
use super::shapes::{
    above, arch, bays, bow, disc, fit, lancet, scallops, shares, slab, smooth, symmetric, tapered, toward,
};
use super::sky::sky;
use super::trees::{cypress, foliage, tree};
use crate::art::pen::{Point, between, plus};

pub(super) fn farm(block: &mut Block) {
    sky(block, 2.2);
    far_off(block, 5.3);
    let field = Skyline::hill([1.5, 5.7], 0.4, 0.5);
    ground(block, field, 0);
    let furrows = bays(5.0, 10.0, 34).map(|x| [field.at(x), [x * 1.9 - 5.5, 8.6]]);
    block.gouges(Black, 10.0, furrows);
    let mill = field.at(block.within(0.9, 1.6));
    if block.chance.percent(60) {
        block.place(above(mill, -0.1), 0.75, 0.0, windmill);
    }
    let yard = Skyline::rolling(block, 7.15, 0.1);
    ground(block, yard, 5);
    let height = block.within(4.2, 5.2);
    tree(block, [9.3, 7.2], height);
    let (foot, size) = (block.near([6.2, 7.6], [0.3, 0.1]), block.within(1.0, 1.15));
    road(block, foot, 0.7, 5.4);
    block.place(foot, size, 0.0, farmhouse);
    let stack = block.near([8.7, 8.8], [0.3, 0.1]);
    block.place(stack, 1.0, 0.0, haystack);
    fence(block, [6.7, 9.75], [10.2, 9.45]);
    on_stump(block);
    wheat(block, [4.3, 10.0]);
}

fn farmhouse(block: &mut Block) {
    let (width, height) = (block.within(3.7, 4.4), *block.chance.pick(&[1.35, 1.5, 2.2]));
    let (ridge, flue) = (height + block.within(1.6, 2.0), block.within(-0.9, 0.9));
    smoke(block, [flue, -ridge - 0.6]);
    chimney(block, [flue, 0.3 - ridge], 0.85);
    timbered(block, [0.0; 2], width, height);
    thatch(block, [0.0, 0.1 - height], width + 0.6, ridge - height);
    doorway(block, arch, [0.0; 2], 0.55, 1.0);
    let wing = *block.chance.pick(&[-1.0, 1.0]) * width * 0.33;
    window(block, slab, [-wing, -0.5], 0.55, 0.5);
    block.shape(&arch([-wing * 0.6, -height - 0.35], 0.85, 0.7));
    window(block, arch, [-wing * 0.6, -height - 0.45], 0.42, 0.42);
    if block.chance.percent(65) {
        gable_end(block, [wing, 0.12], height + 0.2);
    } else {
        window(block, slab, [wing, -0.5], 0.55, 0.5);
    }
}

/// White plaster in a frame of black oak.
fn timbered(block: &mut Block, foot: Point, width: f64, height: f64) {
    block.shape(&slab(foot, width, height));
    let mut frame = vec![vec![[-0.5, -0.25], [0.5, -0.25]], vec![[-0.5, -0.02], [0.5, -0.02]]];
    frame.extend(shares((width / 0.55) as u32).map(|along| vec![[along - 0.5, 0.0], [along - 0.5, -1.0]]));
    if height > 1.8 {
        let braces = shares((width / 0.55) as u32).zip([-0.6, -0.92].into_iter().cycle());
        frame.extend([vec![[-0.5, -0.6], [0.5, -0.6]], braces.map(|(along, y)| [along - 0.5, y]).collect()]);
    }
    block.lines(Black, 8.0, frame.iter().map(|timber| fit(timber, foot, [width, height])));
}

fn thatch(block: &mut Block, eaves: Point, width: f64, height: f64) {
    let half = smooth(&[[0.0, -0.97], [0.3, -1.02], [0.37, -0.95], [0.52, -0.05], [0.48, 0.0], [0.0, 0.0]]);
    block.solid(&slab(above(eaves, -0.14), width - 0.6, 0.2));
    block.shape(&fit(&symmetric(&half), eaves, [width, height]));
    let mut straws = Vec::new();
    for (top, bottom) in [(0.8, 0.5), (0.58, 0.25), (0.33, 0.0)] {
        for side in bays(0.0, 0.98, 34) {
            let at = |up: f64| plus(eaves, [side * width * (1.0 - 0.28 * up), -up * height], 1.0);
            straws.push([
                at(top - block.within(0.0, 0.2) * (0.55 - side)),
                at(bottom + block.within(0.0, 0.05)),
            ]);
        }
    }
    block.gouges(Black, 5.0, straws);
    let hem: Vec<_> = shares(9).map(|along| [0.385 - 0.77 * along, -0.82]).collect();
    let cap = [
        scallops(&fit(&hem, eaves, [width, height]), 0.3),
        fit(&[[-0.32, -1.0], [0.32, -1.0]], eaves, [width, height]),
    ];
    block.solid(&cap.concat());
}

/// A wing that comes forward under its own steep roof.
fn gable_end(block: &mut Block, foot: Point, height: f64) {
    let eaves = above(foot, height);
    timbered(block, foot, 1.7, height);
    block.shape(&tapered(eaves, 1.7, 0.0, 1.3));
    let verge = fit(&[[-1.0, 0.15], [0.0, -1.35], [1.0, 0.15]], eaves, [1.0; 2]);
    block.lines(White, 34.0, [&verge]);
    block.lines(Black, 24.0, [&verge]);
    window(block, slab, above(eaves, 0.2), 0.34, 0.4);
    window(block, slab, above(foot, 0.55), 0.7, 0.55);
}

pub(super) fn windmill(block: &mut Block) {
    let (body, hub, turn) = (tapered([0.0; 2], 1.1, 0.65, 1.7), [0.0, -1.75], block.within(20.0, 70.0));
    block.solid(&body);
    block.solid(&arch([0.0, -1.7], 0.8, 0.45));
    block.fill(White, [arch([0.0; 2], 0.25, 0.45)]);
    for way in bays(turn + 135.0, 360.0, 4).map(|way| way + turn) {
        let spar = [0.35, 1.45].map(|reach| toward(hub, way, reach));
        let sail = [spar[0], spar[1], toward(spar[1], way + 90.0, 0.36), toward(spar[0], way + 90.0, 0.28)];
        block.shape(&sail);
        block.hatch(Black, &sail, way + 90.0, 0.14);
        block.lines(Black, 8.0, [[hub, spar[1]]]);
    }
}

fn haystack(block: &mut Block) {
    let heap = symmetric(&smooth(&[[0.0, -1.6], [0.45, -1.35], [0.9, -0.5], [0.8, 0.0]]));
    block.solid(&slab([0.0; 2], 0.04, 1.95));
    block.shape(&heap);
    for (top, bottom) in [(-1.5, -0.9), (-1.0, -0.4), (-0.55, 0.0)] {
        let girth = |y: f64| (1.0 - (y / 1.55).powi(2)).sqrt() * 0.76;
        let straws =
            bays(0.15, 1.7, 11).map(|side| [[side * girth(top), top], [side * girth(bottom), bottom]]);
        block.gouges(Black, 4.5, straws);
    }
}

fn fence(block: &mut Block, from: Point, to: Point) {
    block.haloed(15.0, |block| {
        for up in [0.3, 0.68] {
            beam(block, above(from, up), above(to, up), 0.15);
        }
        for along in shares(3) {
            let foot = between(from, to, 0.05 + along * 0.85);
            let head = block.near(above(foot, 1.0), [0.08; 2]);
            block.solid(&super::shapes::ribbon(&[above(foot, -0.2), head], |_| 0.17));
        }
    });
}

fn wheat(block: &mut Block, root: Point) {
    for way in bays(-88.0, 44.0, 4) {
        let neck = toward(root, way, block.within(0.7, 1.1));
        block.lines(White, 22.0, [[neck, toward(neck, way, 0.45)]]);
        block.lines(Black, 3.0, [bow(root, neck, 0.04)]);
        let joints = shares(3).map(|up| toward(neck, way, up * 0.33));
        block.gouges(
            Black,
            7.0,
            joints.flat_map(|at| [-32.0, 32.0].map(|side| [at, toward(at, way + side, 0.2)])),
        );
    }
}

pub(super) fn estate(block: &mut Block) {
    sky(block, 1.9);
    meadow(block, 6.8);
    let (foot, size) = (block.near([6.0, 7.2], [0.25, 0.1]), block.within(0.92, 1.02));
    let height = block.within(2.4, 3.2);
    cypress(block, [foot[0] - 3.9, 7.0], height);
    road(block, foot, 1.3, 6.3);
    block.place(foot, size, 0.0, mansion);
    for side in [-3.1, -2.3, -1.5, 1.5, 2.3, 3.1] {
        foliage(block, plus(foot, [side, 0.05], 1.0), 0.36);
    }
    for (side, edge) in [(-1.0, 0.0), (1.0, 10.0)] {
        let post = 6.3 + side * 1.55;
        railings(block, [(post + edge) / 2.0, 9.8], (post - edge).abs(), 1.05);
        block.place([post, 9.95], 1.0, 0.0, gatepost);
    }
    on_plinth(block);
}

fn gatepost(block: &mut Block) {
    let pier = slab([0.0; 2], 0.55, 1.4);
    block.shape(&pier);
    block.lines(Black, 3.0, super::shapes::spans(&pier, 0.0, 0.26));
    block.shade(&pier, 0.45);
    block.solid(&slab([0.0, -1.4], 0.75, 0.12));
    block.shape(&disc([0.0, -1.76], 0.23));
    block.shade(&disc([0.0, -1.76], 0.23), 0.5);
}

/// The height of one storey of a mansion.
const STOREY: f64 = 0.95;

fn mansion(block: &mut Block) {
    let (storeys, opening) = (block.count(2, 3), *block.chance.pick(&[slab as Opening, arch, lancet]));
    let eaves = [0.0, -STOREY * f64::from(storeys) - 0.15];
    for x in [-1.65, -1.15, 1.15, 1.65] {
        chimney(block, [x, eaves[1] - 0.9], 0.7);
    }
    tiles(block, &tapered(eaves, 6.0, 4.8, 1.1));
    front(block, opening, [0.0; 2], 6, storeys);
    let (left, right) = (block.chance.below(3), block.chance.below(3));
    let is_regular = block.chance.percent(55);
    for (x, roof) in [(-2.55, left), (2.55, if is_regular { left } else { right })] {
        let extra = u32::from(!is_regular && x > 0.0);
        let top = front(block, opening, [x, 0.05], 2, storeys + extra);
        pavilion_roof(block, top, roof);
    }
    let top = front(block, opening, [0.0, 0.05], 2, storeys + 1);
    if block.chance.percent(35) {
        dome(block, top, 1.4, 0.95);
    } else {
        pavilion_roof(block, top, (left + 1) % 3);
    }
    porch(block);
}

/// A wall with rows of windows. Gives the middle of its top.
fn front(block: &mut Block, opening: Opening, foot: Point, windows: u32, storeys: u32) -> Point {
    let (width, height) = (0.2 + 0.62 * f64::from(windows), STOREY * f64::from(storeys));
    let wall = slab(foot, width, height);
    block.solid(&slab(plus(foot, [0.07, 0.0], 1.0), width + 0.1, height));
    block.shape(&wall);
    if windows > 2 {
        block.hatch(Black, &wall, 0.0, 0.08);
    }
    for floor in (0..storeys).map(|storey| foot[1] - STOREY * f64::from(storey)) {
        for x in bays(foot[0], width - 0.2, windows) {
            window(block, opening, [x, floor - 0.25], 0.29, 0.54);
        }
    }
    cornice(block, above(foot, height), width + 0.2)
}

/// One of three kinds of roof for a mansion's wing: a spire, a mansard or a gable.
fn pavilion_roof(block: &mut Block, eaves: Point, kind: usize) {
    block.haloed(12.0, |block| match kind {
        0 => spire(block, eaves, 1.8, 1.6),
        1 => {
            tiles(block, &tapered(eaves, 1.65, 0.85, 1.05));
            window(block, arch, above(eaves, 0.2), 0.26, 0.42);
            bays(eaves[0], 1.2, 3).for_each(|x| finial(block, [x, eaves[1] - 1.0]));
        }
        _ => {
            block.solid(&tapered(eaves, 1.85, 0.0, 1.35));
            masonry(block, &tapered(eaves, 1.35, 0.0, 1.0));
            block.solid(&disc(above(eaves, 0.35), 0.16));
            finial(block, above(eaves, 1.28));
        }
    });
}

fn porch(block: &mut Block) {
    let floor = steps(block, [0.0, 0.3], 1.5, 2);
    block.solid(&slab(floor, 1.25, 1.05));
    block.lines(White, 3.0, [arch(floor, 0.5, 0.85), vec![floor, above(floor, 0.85)]]);
    [-0.55, 0.55].into_iter().for_each(|x| column(block, [x, floor[1]], 0.2, 1.05));
    pediment(block, above(floor, 1.05), 1.75, 0.55);
}
