//! The pool, the throw, powder, mishaps and scrolls.

use super::Spell;
use crate::base::vocabulary::Attribute;
use crate::dice::Roller;
use crate::rules::cairn::{Body, Condition};
use crate::{Diagnostic, Result};

/// The uses in one pouch of spell powder.
pub const POWDER_USES: u32 = 3;

/// The largest set of equal faces in a throw. Each brings the lesser ones with it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mishap {
    None,
    Doubles,
    Triples,
    Quadruples,
    Quintuples,
}

impl Mishap {
    /// What it does at a Cairn table: 1 Fatigue, then 1 STR, then death. [`Witch::cast`] sees to triples.
    pub fn afflict(self, witch: &mut Body) {
        if self >= Self::Doubles {
            witch.load.add_fatigue();
        }
        if self >= Self::Quadruples {
            witch.lose(Attribute::Str, 1);
        }
        if self == Self::Quintuples {
            witch.condition = Condition::Dead;
        }
    }
}

/// One throw of magic dice.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Casting {
    /// The dice invested, then those that sixes added.
    pub faces: Vec<u32>,
    pub successes: u32,
    pub powder_spent: u32,
    pub mishap: Mishap,
}

fn throw(spell: &Spell, explodes: bool, dice: &mut impl Roller) -> Casting {
    let (mut faces, mut counts, mut left) = (Vec::new(), [0_usize; 7], spell.cost());
    while left > 0 {
        let face = dice.die(6);
        faces.push(face);
        counts[face as usize] += 1;
        left -= u32::from(!(explodes && face == 6));
    }
    let mishaps = [
        Mishap::None,
        Mishap::None,
        Mishap::Doubles,
        Mishap::Triples,
        Mishap::Quadruples,
        Mishap::Quintuples,
    ];
    Casting {
        successes: faces.iter().filter(|face| **face >= spell.needs()).count() as u32,
        powder_spent: (counts[1] > 0).into(),
        mishap: mishaps[counts.into_iter().max().unwrap_or(0).min(5)],
        faces,
    }
}

/// A caster's resources.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Witch {
    pub accoutrements: u32,
    pub powder: u32,
    /// MD that went into scrolls, until a long rest.
    pub exhausted: u32,
    /// Triples have stopped her casting, until a short rest.
    pub silenced: bool,
    /// She throws the extra die that a 6 offers.
    pub explodes: bool,
}

/// A spell fixed on paper with the MD that were scribed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scroll {
    pub spell: Spell,
}

impl Scroll {
    pub fn of(spell: Spell) -> Self {
        Self { spell }
    }

    pub fn days_to_scribe(&self) -> u32 {
        self.spell.cost()
    }

    /// Throws the MD scribed, with no mishap and no powder.
    pub fn read(self, dice: &mut impl Roller) -> Casting {
        Casting { powder_spent: 0, mishap: Mishap::None, ..throw(&self.spell, true, dice) }
    }
}

impl Witch {
    pub fn new(accoutrements: u32, powder: u32) -> Self {
        Self { accoutrements, powder, exhausted: 0, silenced: false, explodes: true }
    }

    /// The MD that she can invest now.
    pub fn pool(&self) -> u32 {
        self.accoutrements.saturating_add(1).saturating_sub(self.exhausted)
    }

    /// Refuses a spell that she cannot cast, with the reason.
    pub fn can_cast(&self, spell: &Spell) -> Result<()> {
        if spell.cost() == 0 {
            return Err(Diagnostic::wrong_call("a spell needs at least 1 MD"));
        }
        if self.silenced {
            return Err(
                Diagnostic::wrong_call("after triples she cannot cast").hint("a short rest ends that")
            );
        }
        if self.powder == 0 {
            return Err(Diagnostic::wrong_call("there is no spell without powder"));
        }
        if spell.cost() > self.pool() {
            let message = format!("this spell costs {}, and the pool is {} MD", spell.sum(), self.pool());
            return Err(
                Diagnostic::wrong_call(message).hint("drop a modification, or wear another accoutrement")
            );
        }
        Ok(())
    }

    /// Throws the spell's MD, which then return to the pool.
    pub fn cast(&mut self, spell: &Spell, in_combat: bool, dice: &mut impl Roller) -> Result<Casting> {
        self.can_cast(spell)?;
        let mut casting = throw(spell, self.explodes, dice);
        casting.powder_spent += u32::from(in_combat && spell.burns_powder_in_combat());
        casting.powder_spent = casting.powder_spent.min(self.powder);
        self.powder -= casting.powder_spent;
        self.silenced = casting.mishap >= Mishap::Triples;
        Ok(casting)
    }

    /// Makes a scroll, for a use of powder and its MD until a long rest.
    pub fn scribe(&mut self, spell: Spell) -> Result<Scroll> {
        self.can_cast(&spell)?;
        self.powder -= 1;
        self.exhausted += spell.cost();
        Ok(Scroll { spell })
    }

    pub fn short_rest(&mut self) {
        self.silenced = false;
    }

    pub fn long_rest(&mut self) {
        (self.silenced, self.exhausted) = (false, 0);
    }
}
