//! Mountains, crags and boulders.

use super::block::Block;
use super::block::Ink::{Black, White};
use super::shapes::{bays, fit};
use crate::art::pen::{Point, between, plus};

pub(super) fn mountain(block: &mut Block, foot: Point, width: f64, height: f64) {
    let [left, right] = [-0.5, 0.5].map(|side| plus(foot, [side, 0.0], width));
    let peak = block.near([foot[0], foot[1] - height], [width * 0.08, 0.0]);
    let (lit, shaded) = (block.roughen(&[left, peak], 0.08), block.roughen(&[peak, right], 0.08));
    let ridge = block.roughen(&[between(left, right, 0.55), peak], height * 0.055);
    block.haloed(15.0, |block| block.shape(&[&lit[..], &shaded].concat()));
    let shadow = [shaded, ridge].concat();
    block.fill(Black, [&shadow]);
    block.grain(White, &shadow, 52.0, 0.15, 0.9);
    let gullies = lit.iter().skip(2).map(|&at| [plus(at, [0.1, 0.1], 1.0), plus(at, [-0.02, 0.3], height)]);
    block.gouges(Black, 4.0, gullies);
}

/// A steep, blunt rock with a lit face and a shaded one.
pub(super) fn crag(block: &mut Block, foot: Point, width: f64, height: f64) {
    let pattern = [[-0.5, 0.0], [-0.45, -0.55], [-0.28, -0.92], [0.08, -1.0], [0.36, -0.84], [0.5, 0.0]];
    let mut corners = fit(&pattern, foot, [width, height]);
    for corner in &mut corners[1..5] {
        *corner = block.near(*corner, [0.06 * width, 0.07 * height]);
    }
    let reach = (width.min(height) * 0.04).clamp(0.03, 0.07);
    let (lit, shaded) = (block.roughen(&corners[..4], reach), block.roughen(&corners[3..], reach));
    let knee = block.near(plus(foot, [0.08 * width, -0.6 * height], 1.0), [0.08 * width, 0.1 * height]);
    let ridge = block.roughen(&[plus(foot, [0.16, 0.0], width), knee, corners[3]], reach * 1.3);
    block.haloed(13.0, |block| block.shape(&[&lit[..], &shaded].concat()));
    let shadow = [shaded, ridge].concat();
    block.fill(Black, [&shadow]);
    block.grain(White, &shadow, 78.0, 0.15, height * 0.4);
    let damp = [corners[0], between(corners[0], corners[1], 0.45), knee, plus(foot, [0.16, 0.0], width)];
    block.grain(Black, &damp, 100.0, 0.11, height * 0.35);
    let crack = block.roughen(&[corners[1], between(corners[1], knee, 0.7)], 0.04);
    block.lines(Black, 3.0, [crack]);
}

/// Small stones strewn along some `width` of ground.
pub(super) fn rubble(block: &mut Block, middle: Point, width: f64, count: u32) {
    for x in bays(middle[0], width, count) {
        let (foot, size) = (block.near([x, middle[1]], [0.2, 0.18]), block.within(0.3, 0.7));
        crag(block, foot, size, size * 0.6);
    }
}
