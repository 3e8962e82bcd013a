//! Places of honour for the story's figure.

use super::block::Block;
use super::block::Ink::{Black, White};
use super::shapes::{arc, bays, bow, fit, slab, star, sweep};
use crate::art::pen::{Point, circle};

/// Somewhere near the bottom left, clear of the landmark.
fn spot(block: &mut Block) -> Point {
    block.near([2.0, 8.75], [0.15, 0.15])
}

/// The figure on whatever might be found in open country.
pub(super) fn in_the_wild(block: &mut Block) {
    if block.chance.percent(60) { on_rock(block) } else { on_stump(block) }
}

/// The figure on a shelf of rock.
pub(super) fn on_rock(block: &mut Block) {
    let top = spot(block);
    let face = [[1.5, 0.0], [1.4, 0.5], [1.85, 0.9], [2.1, 1.7], [-2.2, 1.7], [-1.75, 0.6], [-1.5, 0.0]];
    let face = block.roughen(&fit(&face, top, [1.0; 2]), 0.06);
    let shelf =
        [[-1.5, 0.0], [-1.0, -0.27], [0.9, -0.25], [1.55, 0.0], [0.7, 0.27], [-0.6, 0.3], [-1.5, 0.0]];
    let shelf = block.roughen(&fit(&shelf, top, [1.0; 2]), 0.045);
    block.haloed(18.0, |block| {
        block.solid(&face);
        block.shape(&shelf);
    });
    for (x, width) in [(-1.15, 0.55), (-0.35, 0.6), (0.5, 0.4), (1.1, 0.2)] {
        let facet = [[-0.5, 0.36], [0.5, 0.42], [0.3, 0.85], [-0.6, 1.5], [-0.8, 0.8]];
        let corner = block.near([top[0] + x, top[1]], [0.08, 0.04]);
        block.grain(White, &fit(&facet, corner, [width, 1.0]), 100.0, 0.1, 0.8);
    }

    block.figure(top);
}

/// The figure on a block of dressed stone.
pub(super) fn on_plinth(block: &mut Block) {
    let top = spot(block);
    block.place(top, 1.0, 0.0, |block| {
        block.solid(&slab([0.0, 0.95], 2.3, 0.8));
        block.shape(&slab([0.0, 0.2], 2.7, 0.22));
        for course in [slab([0.0, 1.05], 2.7, 0.2), slab([0.0, 1.6], 3.1, 0.55)] {
            block.shape(&course);
            block.shade(&course, 0.4);
        }
        let (count, points) = (block.count(3, 5), *block.chance.pick(&[4, 6, 8]));
        block.fill(White, bays(0.0, 2.0, count).map(|x| star([x, 0.53], 0.2, points, 0.45)));
    });
    block.figure(top);
}

/// The figure on the stump of a great tree.
pub(super) fn on_stump(block: &mut Block) {
    let top = spot(block);
    block.place(top, 1.0, 0.0, |block| {
        let (right, left) = (bow([1.3, 0.0], [2.1, 1.3], -0.2), bow([-2.1, 1.3], [-1.3, 0.0], -0.2));
        block.solid(
            &[right, vec![[1.0, 1.1], [0.5, 1.5], [-0.2, 1.15], [-0.9, 1.5], [-1.2, 1.1]], left].concat(),
        );
        for x in bays(-0.15, 2.2, 9) {
            let furrow = bow([x, 0.36], [x * 1.35, block.within(0.8, 1.15)], -0.08 * x);
            block.fill(White, [sweep(&furrow, 0.07)]);
        }
        block.shape(&circle([0.0; 2], [1.32, 0.3], 28));
        let rings = [0.8, 0.55, 0.3].map(|size| arc([0.0; 2], [1.32 * size, 0.28 * size], [20.0, 350.0], 18));
        block.lines(Black, 2.2, rings);
    });
    block.figure(top);
}
