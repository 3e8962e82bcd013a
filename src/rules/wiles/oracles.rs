//! The two oracles that are more than a table.

use crate::dice::Roller;

/// The d6 check, and on 5 or more the d6 for the complication that is added.
pub fn complication(dice: &mut impl Roller) -> (u32, Option<u32>) {
    let check = dice.die(6);
    (check, (check >= 5).then(|| dice.die(6)))
}

/// How much an event matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Impact {
    Minor,
    Average,
    Huge,
}

impl Impact {
    pub fn of(d6: u32) -> Self {
        match d6 {
            ..=1 => Self::Minor,
            2..=5 => Self::Average,
            _ => Self::Huge,
        }
    }

    pub fn word(self) -> &'static str {
        ["minor", "average", "huge"][self as usize]
    }

    /// The segments of a threat's timer.
    pub fn segments(self) -> u32 {
        [4, 6, 8][self as usize]
    }
}
