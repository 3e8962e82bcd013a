//! Building a witch's spell from what a player asks for.

use super::Cast;
use crate::base::keyword::slug;
use crate::base::vocabulary::{Practical, SpellShape};
use crate::rules::witchcraft::{FelEnergy, Spell};
use crate::{Diagnostic, Result};

/// What is added to a Fel Energy. Each field is the flag of the same name.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Modifications {
    pub extra_damage: u32,
    pub powerful: u32,
    pub extra_targets: u32,
    pub shape: Option<SpellShape>,
    pub element: Option<String>,
    pub sight: bool,
    pub tricks: Vec<String>,
    pub harmless: bool,
    pub weaken: u32,
}

impl Modifications {
    /// Any `dice` beyond its cost strengthen it.
    fn fel_energy(&self, dice: Option<u32>) -> Result<Spell> {
        if self.powerful > 2 {
            return Err(
                Diagnostic::wrong_call("no spell succeeds on less than a 2").hint("--powerful is at most 2")
            );
        }
        let Self { extra_damage, powerful, extra_targets, shape, sight, harmless, weaken, .. } = *self;
        let (elemental, tricks) = (self.element.is_some(), self.tricks.len() as u32);
        let mut fel = FelEnergy {
            extra_damage,
            powerful,
            extra_targets,
            shape,
            elemental,
            sight,
            tricks,
            harmless,
            weaken,
        };
        let Some(dice) = dice else { return Ok(Spell::Fel(fel)) };
        let Some(spare) = dice.checked_sub(Spell::Fel(fel).cost()) else {
            return Err(Diagnostic::wrong_call(format!(
                "this spell costs {}, and --dice is {dice}",
                Spell::Fel(fel).sum()
            )));
        };
        if harmless {
            fel.weaken += spare;
        } else {
            fel.extra_damage += spare;
        }
        Ok(Spell::Fel(fel))
    }
}

impl Cast {
    /// A spell by its name: `fel-energy`, `free-form` or a practical one. Only a Fel Energy can be modified, and the
    /// others take `dice`, or else the whole `pool`.
    pub fn named(
        name: &str,
        dice: Option<u32>,
        pool: Option<u32>,
        modifications: Modifications,
    ) -> Result<Self> {
        let invested = dice.or(pool).unwrap_or(1);
        let name = slug(name);
        let spell = match (&*name, name.parse::<Practical>()) {
            ("fel" | "fel-energy", _) => modifications.fel_energy(dice)?,
            ("free-form", _) => Spell::FreeForm(invested),
            (_, Ok(practical)) => Spell::Practical(practical, invested),
            (_, Err(_)) => {
                let practical = Practical::ALL.iter().map(|spell| spell.word());
                return Err(Diagnostic::unknown(
                    "spell",
                    &name,
                    ["fel-energy", "free-form"].into_iter().chain(practical),
                ));
            }
        };
        if !matches!(spell, Spell::Fel(_)) && modifications != Modifications::default() {
            let fault = Diagnostic::wrong_call("only a Fel Energy can be modified");
            return Err(fault.hint(format!("give {name} more --dice instead")));
        }
        Ok(Self { pool, element: modifications.element, tricks: modifications.tricks, ..Self::new(spell) })
    }
}
