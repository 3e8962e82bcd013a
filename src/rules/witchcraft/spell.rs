//! What a spell costs and needs.

use crate::base::vocabulary::{Practical, SpellShape};

/// A harmful spell. With nothing set it costs 1 MD and deals 1 damage to one foe in melee range.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FelEnergy {
    pub extra_damage: u32,
    /// Steps by which the number needed is lowered.
    pub powerful: u32,
    pub extra_targets: u32,
    pub shape: Option<SpellShape>,
    pub elemental: bool,
    /// It reaches anything within sight.
    pub sight: bool,
    pub tricks: u32,
    /// Its first trick takes the place of damage.
    pub harmless: bool,
    /// Points taken off the attribute that a target saves on.
    pub weaken: u32,
}

impl FelEnergy {
    /// Each thing paid for, and its MD.
    pub fn costs(&self) -> Vec<(&'static str, u32)> {
        let shape =
            self.shape.map_or(("", 0), |shape| (shape.word(), if shape == SpellShape::Line { 2 } else { 1 }));
        let costs = [
            (if self.harmless { "trick" } else { "fel energy" }, 1),
            ("extra damage", self.extra_damage),
            ("powerful", self.powerful),
            ("extra targets", self.extra_targets),
            shape,
            ("elemental", self.elemental.into()),
            ("within sight", 2 * u32::from(self.sight)),
            ("added tricks", self.tricks.saturating_sub(self.harmless.into()).saturating_mul(2)),
            ("lowered save", self.weaken),
        ];
        costs.into_iter().filter(|(_, dice)| *dice > 0).collect()
    }

    /// The most damage that one target takes.
    pub fn damage_each(&self, successes: u32) -> u32 {
        if self.harmless { 0 } else { successes.min(self.extra_damage.saturating_add(1)) }
    }

    /// The damage that there is to share among chosen targets. A shape deals [`Self::damage_each`] to all within it.
    pub fn damage_in_all(&self, successes: u32) -> u32 {
        successes.min(self.damage_each(successes).saturating_mul(self.extra_targets.saturating_add(1)))
    }
}

/// Anything that a witch can cast.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spell {
    Fel(FelEnergy),
    /// One of the five practical spells, and the MD invested.
    Practical(Practical, u32),
    /// Improvised magic, and the MD invested.
    FreeForm(u32),
}

impl Spell {
    /// Each thing paid for, and its MD.
    pub fn costs(&self) -> Vec<(&'static str, u32)> {
        match *self {
            Self::Fel(fel) => fel.costs(),
            Self::Practical(spell, dice) => vec![(spell.word(), dice)],
            Self::FreeForm(dice) => vec![("free-form", dice)],
        }
    }

    /// The MD invested, all of which are thrown.
    pub fn cost(&self) -> u32 {
        self.costs().iter().fold(0, |sum, (_, dice)| sum.saturating_add(*dice))
    }

    /// The cost worked out: `1 (fel energy) + 2 (within sight) = 3 MD`.
    pub fn sum(&self) -> String {
        let terms: Vec<String> = self.costs().iter().map(|(what, dice)| format!("{dice} ({what})")).collect();
        format!("{} = {} MD", terms.join(" + "), self.cost())
    }

    /// The lowest face that is a success.
    pub fn needs(&self) -> u32 {
        match self {
            Self::Fel(fel) => 4 - fel.powerful.min(2),
            Self::FreeForm(_) | Self::Practical(Practical::DetectMagic, _) => 3,
            Self::Practical(Practical::Identify, _) => 4,
            Self::Practical(Practical::CureMalady | Practical::OpenClose, _) => 5,
            Self::Practical(Practical::Suggestion, _) => 6,
        }
    }

    pub(crate) fn burns_powder_in_combat(&self) -> bool {
        matches!(self, Self::Practical(Practical::OpenClose | Practical::Suggestion, _))
    }
}

/// What a person counts as against Suggestion: 1 HD for each 6 HP or part of it.
pub fn hit_dice(hp: u32) -> u32 {
    hp.div_ceil(6).max(1)
}
