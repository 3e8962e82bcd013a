//! The rolls that make a character.

use super::Scores;
use crate::base::vocabulary::Attribute;
use crate::dice::Roller;

/// 3d6 each, in order.
pub fn roll_attributes(dice: &mut impl Roller) -> Scores {
    Scores::new(dice.sum(3, 6), dice.sum(3, 6), dice.sum(3, 6))
}

/// The one swap that a player would make: the highest score moves to `key`.
pub fn swap(mut scores: Scores, key: Attribute) -> Scores {
    let best =
        Attribute::ALL.iter().fold(key, |best, &next| if scores[next] > scores[best] { next } else { best });
    (scores[key], scores[best]) = (scores[best], scores[key]);
    scores
}

pub fn roll_hit_protection(dice: &mut impl Roller) -> u32 {
    dice.die(6)
}

pub fn roll_age(dice: &mut impl Roller) -> u32 {
    dice.sum(2, 20) + 10
}

pub fn roll_gold(dice: &mut impl Roller) -> u32 {
    dice.sum(3, 6)
}
