//! Saves, reactions and the Die of Fate.

use crate::dice::Roller;

/// A d20 rolled against a score.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Save {
    pub roll: u32,
    pub score: u32,
    pub passed: bool,
}

/// Passes at or under `score`. A 1 always passes and a 20 always fails.
pub fn save(score: u32, dice: &mut impl Roller) -> Save {
    let roll = dice.die(20);
    Save { roll, score, passed: roll == 1 || (roll != 20 && roll <= score) }
}

/// Of two opponents only the one most at risk saves. The other wins if that save fails.
pub fn opposed_save(most_at_risk: u32, dice: &mut impl Roller) -> Save {
    save(most_at_risk, dice)
}

/// Of those who act together, the one with the lowest score saves for all.
pub fn joint_save(scores: impl IntoIterator<Item = u32>, dice: &mut impl Roller) -> Save {
    save(scores.into_iter().min().unwrap_or(0), dice)
}

/// How a stranger meets the party.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reaction {
    Hostile,
    Wary,
    Curious,
    Kind,
    Helpful,
}

pub fn reaction(dice: &mut impl Roller) -> Reaction {
    match dice.sum(2, 6) {
        ..=2 => Reaction::Hostile,
        3..=5 => Reaction::Wary,
        6..=8 => Reaction::Curious,
        9..=11 => Reaction::Kind,
        _ => Reaction::Helpful,
    }
}

/// Whether fate favours the player characters.
pub fn die_of_fate(dice: &mut impl Roller) -> bool {
    dice.die(6) >= 4
}
