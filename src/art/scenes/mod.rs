//! Cover art: a scene for each theme, cut like a woodblock, different for every seed and tone.
//!
//! Every scene is drawn from back to front, lit from the left, with its landmark to the right of the story's
//! figure. Half of all covers are then mirrored.

mod block;
mod building;
mod cave;
mod farm;
mod forest;
mod graves;
mod land;
mod mansion;
mod mine;
mod open_country;
mod perch;
mod rocks;
mod ruin;
mod sea;
mod shapes;
mod sky;
mod temple;
mod tower;
mod trees;

use self::block::Block;
use crate::base::vocabulary::Tone;
use crate::chance::Stream;

/// What a cover shows: a theme, or open country for a book of several.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scene {
    Cave,
    Crypt,
    Farmhouse,
    Forest,
    Mansion,
    Mine,
    Ruin,
    Ship,
    Temple,
    Tower,
    Country,
}

/// A square picture. `figure` is SVG in a box of 100 by 100 with its foot at y = 96, and may be empty.
pub(crate) fn cover(chance: &mut Stream, scene: Scene, tone: Tone, figure: &str) -> String {
    let draw = match scene {
        Scene::Cave => cave::cave,
        Scene::Crypt => graves::crypt,
        Scene::Farmhouse => farm::farm,
        Scene::Forest => forest::forest,
        Scene::Mansion => mansion::estate,
        Scene::Mine => mine::mine,
        Scene::Ruin => ruin::ruin,
        Scene::Ship => sea::voyage,
        Scene::Temple => temple::temple,
        Scene::Tower => tower::tower,
        Scene::Country => open_country::country,
    };
    let mut block = Block::new(chance, tone, figure);
    draw(&mut block);
    block.print()
}
