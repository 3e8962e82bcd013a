//! Spellbooks, scrolls and relics.

use super::{Body, Save};
use crate::base::vocabulary::Attribute;
use crate::dice::Roller;

/// What reading from a spellbook cost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct SpellbookCast {
    /// The WIL save against ill effects, made when Deprived or in danger.
    pub save: Option<Save>,
    /// With time and safety the spell may be enhanced for nothing.
    pub may_enhance: bool,
    pub dropped_item: bool,
}

/// Casts from a book, which adds a Fatigue. A failed save brings the mildest ill effect: one more.
pub fn cast_spellbook(caster: &mut Body, in_danger: bool, dice: &mut impl Roller) -> SpellbookCast {
    let save = (in_danger || caster.deprived).then(|| caster.save(Attribute::Wil, dice));
    let mut dropped_item = caster.load.add_fatigue();
    if save.is_some_and(|save| !save.passed) {
        dropped_item |= caster.load.add_fatigue();
    }
    SpellbookCast { save, may_enhance: save.is_none(), dropped_item }
}

/// Gives up a scroll's spell, at no Fatigue, and leaves no scroll.
pub fn read_scroll<Spell>(scroll: &mut Option<Spell>) -> Option<Spell> {
    scroll.take()
}

/// A relic's uses. Using one causes no Fatigue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Relic {
    pub uses: u32,
    pub max_uses: u32,
}

impl Relic {
    pub fn new(uses: u32) -> Self {
        Self { uses, max_uses: uses }
    }

    /// Spends a use, if one is left.
    pub fn invoke(&mut self) -> bool {
        self.uses.checked_sub(1).map(|left| self.uses = left).is_some()
    }

    pub fn recharge(&mut self) {
        self.uses = self.max_uses;
    }
}
