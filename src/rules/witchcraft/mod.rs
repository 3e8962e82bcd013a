//! Witchcraft: spells built on the spot and cast from a pool of exploding magic dice (MD).

mod casting;
mod odds;
mod spell;

pub use casting::{Casting, Mishap, POWDER_USES, Scroll, Witch};
pub use odds::{MOST_DICE, Odds, odds};
pub use spell::{FelEnergy, Spell, hit_dice};
