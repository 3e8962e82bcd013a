//! A great house behind its gates.

use super::block::Block;
use super::block::Ink::{Black, White};
use super::building::{
    Opening, chimney, column, cornice, dome, finial, masonry, pediment, railings, spire, steps, tiles, window,
};
use super::land::{meadow, road};
use super::perch::on_plinth;
use super::shapes::{above, arch, bays, disc, lancet, slab, spans, tapered};
use super::sky::sky;
use super::trees::cypress;
use crate::art::pen::{Point, plus};

pub(super) fn estate(block: &mut Block) {
    sky(block, 1.9);
    meadow(block, 6.8);
    let (foot, size) = (block.near([6.1, 7.2], [0.15, 0.1]), block.within(0.88, 1.02));

    road(block, foot, 1.3, 6.3);
    block.place(foot, size, 0.0, mansion);
    for side in [-1.6, 1.6, 2.9] {
        cypress(block, plus(foot, [side, 0.5], 1.0), 1.3);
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
    block.lines(Black, 3.0, spans(&pier, 0.0, 0.26));
    block.shade(&pier, 0.45);
    block.solid(&slab([0.0, -1.4], 0.75, 0.12));
    block.shape(&disc([0.0, -1.76], 0.23));
    block.shade(&disc([0.0, -1.76], 0.23), 0.5);
}

/// The height of one storey of a mansion.
const STOREY: f64 = 0.95;

#[derive(Clone, Copy)]
enum Roof {
    Spire,
    Mansard,
    Gable,
    Dome,
}

fn mansion(block: &mut Block) {
    let (storeys, opening) = (block.count(2, 3), *block.chance.pick(&[slab as Opening, arch, lancet]));
    let eaves = [0.0, -STOREY * f64::from(storeys) - 0.15];
    for x in [-1.3, 1.3] {
        chimney(block, [x, eaves[1] - 0.9], 0.7);
    }
    tiles(block, &tapered(eaves, 6.0, 4.8, 1.1));
    front(block, opening, [0.0; 2], 6, storeys);
    let [left, right] = [(); 2].map(|()| *block.chance.pick(&[Roof::Spire, Roof::Mansard, Roof::Gable]));
    let is_regular = block.chance.percent(55);
    for (x, roof) in [(-2.55, left), (2.55, if is_regular { left } else { right })] {
        let extra = u32::from(!is_regular && x > 0.0);
        let top = front(block, opening, [x, 0.05], 2, storeys + extra);
        pavilion_roof(block, top, roof);
    }
    let top = front(block, opening, [0.0, 0.05], 2, storeys + 1);
    let roof = *block.chance.pick(&[Roof::Spire, Roof::Mansard, Roof::Gable, Roof::Dome]);
    pavilion_roof(block, top, roof);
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

fn pavilion_roof(block: &mut Block, eaves: Point, roof: Roof) {
    block.haloed(12.0, |block| match roof {
        Roof::Dome => dome(block, eaves, 1.4, 0.95),
        Roof::Spire => spire(block, eaves, 1.8, 1.6),
        Roof::Mansard => {
            tiles(block, &tapered(eaves, 1.65, 0.85, 1.05));
            window(block, arch, above(eaves, 0.2), 0.26, 0.42);
            bays(eaves[0], 1.2, 3).for_each(|x| finial(block, [x, eaves[1] - 1.0]));
        }
        Roof::Gable => {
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
