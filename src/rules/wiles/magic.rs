//! The spell generator, the Sign roll and residue.

use super::{Test, test};
use crate::dice::Roller;

/// The amounts of residue at which a place changes for good.
pub const RESIDUE_THRESHOLDS: [u32; 3] = [6, 12, 18];

/// A spell, as a d6 on each of three tables.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spell {
    pub verb: u32,
    pub target: u32,
    pub strength: u32,
}

impl Spell {
    pub fn roll(dice: &mut impl Roller) -> Self {
        Self { verb: dice.die(6), target: dice.die(6), strength: dice.die(6) }
    }
}

/// The magic that has soaked into one place. Nothing lowers it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Residue(u32);

impl Residue {
    pub fn of(amount: u32) -> Self {
        Self(amount)
    }

    pub fn amount(self) -> u32 {
        self.0
    }
}

/// One try at a spell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    pub test: Test,
    /// The threshold that the place's residue has just reached.
    pub changes_place: Option<u32>,
}

/// Tests `sign`, or with none the spell's own strength. Passed or failed, it leaves its strength in residue.
pub fn cast(
    spell: Spell,
    sign: Option<u32>,
    burdens: u32,
    place: &mut Residue,
    dice: &mut impl Roller,
) -> Attempt {
    let before = place.0;
    place.0 = before.saturating_add(spell.strength);
    let changes_place =
        RESIDUE_THRESHOLDS.into_iter().find(|threshold| (before..place.0).contains(&(threshold - 1)));
    Attempt { test: test(sign.unwrap_or(spell.strength), burdens, dice), changes_place }
}
