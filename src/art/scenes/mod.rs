//! Cover art: a scene for each theme, cut like a woodblock, different for every seed and tone.
//!
//! Every scene is drawn from back to front, lit from the left, with its landmark to the right of the story's
//! figure. Half of all covers are then mirrored.

mod block;
mod building;
mod forest;
mod graves;
mod homes;
mod land;
mod monuments;
mod open_country;
mod perch;
mod rocks;
mod sea;
mod shapes;
mod sky;
mod trees;
mod underground;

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
        Scene::Cave => underground::cave,
        Scene::Crypt => graves::crypt,
        Scene::Farmhouse => homes::farm,
        Scene::Forest => forest::forest,
        Scene::Mansion => homes::estate,
        Scene::Mine => underground::mine,
        Scene::Ruin => monuments::ruin,
        Scene::Ship => sea::voyage,
        Scene::Temple => monuments::temple,
        Scene::Tower => monuments::tower,
        Scene::Country => open_country::country,
    };
    let mut block = Block::new(chance, tone, figure);
    draw(&mut block);
    block.print()
}
