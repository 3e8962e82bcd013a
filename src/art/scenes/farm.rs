//! A farmhouse among its fields.

use super::block::Block;
use super::block::Ink::{Black, White};
use super::building::{beam, chimney, doorway, smoke, tiles, window};
use super::land::{Skyline, far_off, ground, road};
use super::perch::in_the_wild;
use super::shapes::{
    above, arch, bays, bow, disc, fit, ribbon, scallops, shares, slab, smooth, spans, star, symmetric,
    tapered, toward,
};
use super::sky::sky;
use super::trees::tree;
use crate::art::pen::{Point, between, plus};

pub(super) fn farm(block: &mut Block) {
    sky(block, 2.2);
    far_off(block, 5.3);
    let field = Skyline::hill([1.5, 5.7], 0.4, 0.5);
    ground(block, field, 0);
    let furrows = bays(5.0, 10.0, 34).map(|x| [field.at(x), [x * 1.9 - 5.5, 8.6]]);
    block.gouges(Black, 10.0, furrows);
    let mill = field.at(block.within(1.2, 1.7));
    let outbuilding = *block.chance.pick(&[windmill, barn]);
    block.place(above(mill, -0.1), 0.75, 0.0, outbuilding);
    let yard = Skyline::rolling(block, 7.15, 0.1);
    ground(block, yard, 5);
    let height = block.within(4.2, 5.2);
    tree(block, [9.3, 7.2], height);
    let (foot, size) = (block.near([6.2, 7.6], [0.3, 0.1]), block.within(0.92, 1.2));
    road(block, foot, 0.7, 5.9);
    block.place(foot, size, 0.0, farmhouse);
    let (corner, chattel) = (block.near([8.5, 8.9], [0.3, 0.1]), *block.chance.pick(&[haystack, scarecrow]));
    block.place(corner, 1.0, 0.0, chattel);
    fence(block, [7.3, 9.9], [10.2, 9.65]);
    in_the_wild(block);
    wheat(block, [4.2, 10.0]);
}

fn farmhouse(block: &mut Block) {
    let (width, height) = (block.within(3.7, 4.4), *block.chance.pick(&[1.35, 1.5, 2.2]));
    let (ridge, flue) = (height + block.within(1.6, 2.0), block.within(-0.9, 0.9));
    smoke(block, [flue, -ridge - 0.6]);
    chimney(block, [flue, 0.3 - ridge], 0.85);
    timbered(block, [0.0; 2], width, height);
    if block.chance.percent(70) {
        thatch(block, [0.0, 0.1 - height], width + 0.6, ridge - height);
    } else {
        tiles(block, &tapered([0.0, 0.1 - height], width + 0.5, width - 0.9, ridge - height));
    }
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
    let (body, hub, turn) = (tapered([0.0; 2], 1.1, 0.65, 1.7), [0.0, -1.75], block.within(-25.0, 25.0));
    block.solid(&body);
    block.solid(&arch([0.0, -1.7], 0.8, 0.45));
    block.fill(White, [arch([0.0; 2], 0.25, 0.45)]);
    for way in bays(turn, 360.0, 4) {
        let spar = [0.35, 1.45].map(|reach| toward(hub, way, reach));
        let sail = [spar[0], spar[1], toward(spar[1], way + 90.0, 0.36), toward(spar[0], way + 90.0, 0.28)];
        block.shape(&sail);
        block.hatch(Black, &sail, way + 90.0, 0.14);
        block.lines(Black, 8.0, [[hub, spar[1]]]);
    }
}

fn barn(block: &mut Block) {
    let front = symmetric(&[[0.0, -1.75], [0.7, -1.4], [1.0, -0.8], [1.0, 0.2]]);
    block.solid(&front);
    block.lines(White, 2.0, spans(&front, 90.0, 0.2));
    block.shape(&slab([0.0; 2], 0.9, 0.8));
    block.lines(Black, 6.0, [-0.45, 0.45].map(|x| [[x, 0.0], [-x, -0.8]]));
}

fn scarecrow(block: &mut Block) {
    block.solid(&slab([0.0; 2], 0.08, 1.5));
    for side in [-1.0, 1.0] {
        block.solid(&star([side * 0.8, -1.35], 0.2, 7, 0.3));
    }
    let coat =
        [[0.0, -1.52], [0.72, -1.46], [0.72, -1.18], [0.26, -1.22], [0.4, -0.55], [0.2, -0.7], [0.1, -0.5]];
    block.solid(&symmetric(&coat));
    block.fill(White, [-1.3, -1.1, -0.9].map(|y| disc([0.0, y], 0.04)));
    block.shape(&disc([0.0, -1.7], 0.21));
    block.fill(Black, [-0.08, 0.08].map(|x| disc([x, -1.71], 0.035)));
    block.solid(&[[-0.45, -1.76], [-0.18, -1.92], [0.05, -2.28], [0.2, -1.95], [0.45, -1.86]]);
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
            block.solid(&ribbon(&[above(foot, -0.2), head], |_| 0.17));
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
