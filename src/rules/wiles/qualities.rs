//! Qualities, tests, Burdens and Wounds.

use crate::dice::Roller;

pub const WOUND_BOXES: u32 = 3;

/// What a character rolls at or under.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Qualities {
    pub will: u32,
    pub wiles: u32,
    pub wits: u32,
    pub sign: u32,
}

impl Qualities {
    /// 2, 3 and 4 in a random order, and a Sign of 2, 3 or 4.
    pub fn roll(dice: &mut impl Roller) -> Self {
        let orders = [[2, 3, 4], [2, 4, 3], [3, 2, 4], [3, 4, 2], [4, 2, 3], [4, 3, 2]];
        let [will, wiles, wits] = orders[dice.die(6) as usize - 1];
        Self { will, wiles, wits, sign: dice.die(3) + 1 }
    }
}

/// A d6 against a quality. A failure is a complication.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Test {
    pub roll: u32,
    /// The roll with 1 added for each Burden that bears on it.
    pub total: u32,
    pub target: u32,
    pub passed: bool,
}

/// Passes at or under `quality`, and always on a natural 1.
pub fn test(quality: u32, burdens: u32, dice: &mut impl Roller) -> Test {
    let roll = dice.die(6);
    let total = roll.saturating_add(burdens);
    Test { roll, total, target: quality, passed: roll == 1 || total <= quality }
}

/// The boxes that a character has ticked.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Wounds(u32);

impl Wounds {
    pub fn take(&mut self) {
        self.0 = (self.0 + 1).min(WOUND_BOXES);
    }

    pub fn tend(&mut self) {
        self.0 = self.0.saturating_sub(1);
    }

    pub fn is_out_of_the_story(self) -> bool {
        self.0 == WOUND_BOXES
    }
}
