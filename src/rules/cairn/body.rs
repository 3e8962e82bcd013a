//! Harm and healing: HP, attribute loss, critical damage, Deprivation and panic.

use std::ops::{Index, IndexMut};

use super::{Load, MOST_ARMOR, Save, save};
use crate::base::vocabulary::Attribute;
use crate::dice::Roller;

/// STR, DEX and WIL, indexed by [`Attribute`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scores([u32; 3]);

impl Scores {
    pub fn new(str: u32, dex: u32, wil: u32) -> Self {
        Self([str, dex, wil])
    }
}

impl Index<Attribute> for Scores {
    type Output = u32;

    fn index(&self, attribute: Attribute) -> &u32 {
        &self.0[attribute as usize]
    }
}

impl IndexMut<Attribute> for Scores {
    fn index_mut(&mut self, attribute: Attribute) -> &mut u32 {
        &mut self.0[attribute as usize]
    }
}

/// Whether someone is still in the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Condition {
    Standing,
    /// Down, and dead within the hour unless aided.
    Dying,
    /// At 0 DEX.
    Paralyzed,
    /// At 0 WIL.
    Delirious,
    Dead,
}

/// What one blow did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blow {
    /// It cost this much HP, which may be none, and left some.
    Glancing(u32),
    /// It cost this much HP, which was exactly all. For a player character that is the row of a scar.
    ToZero(u32),
    /// It cost this much STR, and the save against critical damage passed.
    Wounding(u32, Save),
    /// It cost this much STR, and the save failed.
    Critical(u32, Save),
    /// It took STR to 0.
    Fatal,
}

/// The numbers of anyone who can be hurt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Body {
    pub scores: Scores,
    pub max_scores: Scores,
    pub hp: u32,
    pub max_hp: u32,
    pub armor: u32,
    pub load: Load,
    pub condition: Condition,
    pub deprived: bool,
    pub panicked: bool,
    /// Scar 12 is waiting on the next save against critical damage.
    pub doomed: bool,
}

impl Body {
    pub fn new(scores: Scores, hp: u32, armor: u32) -> Self {
        Self {
            scores,
            max_scores: scores,
            hp,
            max_hp: hp,
            armor,
            load: Load::carrying(0),
            condition: Condition::Standing,
            deprived: false,
            panicked: false,
            doomed: false,
        }
    }

    pub fn is_standing(&self) -> bool {
        self.condition == Condition::Standing
    }

    /// HP as a blow finds it: 0 during panic or with a full inventory.
    pub fn hit_protection(&self) -> u32 {
        if self.panicked || self.load.is_full() { 0 } else { self.hp }
    }

    pub fn save(&self, attribute: Attribute, dice: &mut impl Roller) -> Save {
        save(self.scores[attribute], dice)
    }

    pub(super) fn after_armor(&self, damage: u32) -> u32 {
        damage.saturating_sub(self.armor.min(MOST_ARMOR))
    }

    /// Takes rolled damage: Armor first, then HP, then STR with a save against critical damage.
    pub fn take_damage(&mut self, rolled: u32, dice: &mut impl Roller) -> Blow {
        let (damage, protection) = (self.after_armor(rolled), self.hit_protection());
        self.hp -= damage.min(protection);
        if damage == 0 || damage < protection {
            return Blow::Glancing(damage);
        }
        if damage == protection {
            return Blow::ToZero(damage);
        }
        let excess = damage - protection;
        self.lose(Attribute::Str, excess);
        if self.condition == Condition::Dead {
            return Blow::Fatal;
        }
        let (save, doomed) = (self.save(Attribute::Str, dice), std::mem::take(&mut self.doomed));
        if !save.passed {
            self.condition = if doomed { Condition::Dead } else { Condition::Dying };
            return Blow::Critical(excess, save);
        }
        if doomed {
            self.max_hp = self.max_hp.max(dice.sum(3, 6));
        }
        Blow::Wounding(excess, save)
    }

    /// Attribute loss, as from a trap. At 0, STR kills, DEX paralyzes and WIL makes delirious.
    pub fn lose(&mut self, attribute: Attribute, points: u32) {
        self.scores[attribute] = self.scores[attribute].saturating_sub(points);
        if self.scores[attribute] == 0 && (attribute == Attribute::Str || self.is_standing()) {
            self.condition = self.condition_by_scores();
        }
    }

    fn condition_by_scores(&self) -> Condition {
        let at_zero = Attribute::ALL.iter().position(|attribute| self.scores[*attribute] == 0);
        at_zero.map_or(Condition::Standing, |index| {
            [Condition::Dead, Condition::Paralyzed, Condition::Delirious][index]
        })
    }

    /// Stops the bleeding and restores 1 STR.
    pub fn bandage(&mut self) {
        if self.condition == Condition::Dying {
            self.scores[Attribute::Str] =
                (self.scores[Attribute::Str] + 1).min(self.max_scores[Attribute::Str]);
            self.condition = self.condition_by_scores();
        }
    }

    pub fn hour_without_aid(&mut self) {
        if self.condition == Condition::Dying {
            self.condition = Condition::Dead;
        }
    }

    fn can_recover(&self) -> bool {
        !self.deprived && !matches!(self.condition, Condition::Dying | Condition::Dead)
    }

    /// Restores HP.
    pub fn short_rest(&mut self) {
        if self.can_recover() {
            self.hp = self.max_hp;
        }
    }

    /// A night in a safe place, which also clears Fatigue.
    pub fn nights_rest(&mut self) {
        self.short_rest();
        if self.can_recover() {
            self.load.fatigue = 0;
        }
    }

    /// A week with a healer, which also restores attributes.
    pub fn weeks_rest(&mut self) {
        self.nights_rest();
        if self.can_recover() {
            (self.scores, self.condition) = (self.max_scores, Condition::Standing);
        }
    }

    /// A day without food, rest or warmth. Each after the first adds a Fatigue.
    pub fn day_deprived(&mut self) {
        if std::mem::replace(&mut self.deprived, true) {
            self.load.add_fatigue();
        }
    }

    /// The WIL save against panic, which is also the save to recover from it.
    pub fn save_against_panic(&mut self, dice: &mut impl Roller) -> Save {
        let save = self.save(Attribute::Wil, dice);
        self.panicked = !save.passed;
        save
    }
}
