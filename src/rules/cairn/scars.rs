//! The twelve scars.

use super::{Body, Condition};
use crate::base::vocabulary::Attribute;
use crate::dice::Roller;

/// A scar that has been suffered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scar {
    /// The row of the table, from 1 to 12.
    pub row: u32,
    /// The d6 that picked a place (rows 1 and 4) or an attribute (row 6).
    pub place: Option<u32>,
}

fn raise(body: &mut Body, attribute: Attribute, to: u32) {
    body.max_scores[attribute] = body.max_scores[attribute].max(to);
}

impl Scar {
    /// Applies what happens at once when a blow of `hp_lost` leaves exactly 0 HP.
    pub fn suffer(body: &mut Body, hp_lost: u32, dice: &mut impl Roller) -> Self {
        let row = hp_lost.clamp(1, 12);
        let place = matches!(row, 1 | 4 | 6).then(|| dice.die(6));
        match (row, place) {
            (1 | 2, _) => body.max_hp = body.max_hp.max(dice.die(6)),
            (3, _) => body.deprived = true,
            (6, Some(die)) => {
                let (attribute, rolled) = (Attribute::ALL[(die as usize - 1) / 2], dice.sum(3, 6));
                body.scores[attribute] = body.scores[attribute].max(rolled);
                raise(body, attribute, rolled);
            }
            (8 | 10, _) if body.save(Attribute::Wil, dice).passed => {
                body.max_scores[Attribute::Wil] += dice.die(if row == 8 { 4 } else { 6 });
            }
            (9, _) => raise(body, Attribute::Wil, dice.sum(3, 6)),
            (11, _) => (body.deprived, body.condition) = (true, Condition::Dying),
            (12, _) => body.doomed = true,
            _ => {}
        }
        Self { row, place }
    }

    /// Makes the roll that waits on recovery, and lifts what the scar imposed.
    pub fn heal(self, body: &mut Body, dice: &mut impl Roller) {
        match self.row {
            _ if body.condition == Condition::Dead => {}
            3 => (body.deprived, body.max_hp) = (false, body.max_hp + dice.die(6)),
            4 | 5 => body.max_hp = body.max_hp.max(dice.sum(2, 6)),
            7 => raise(body, Attribute::Dex, dice.sum(3, 6)),
            11 => (body.deprived, body.condition, body.max_hp) = (false, Condition::Standing, dice.sum(2, 6)),
            12 if body.doomed => (body.doomed, body.max_hp) = (false, body.max_hp.max(dice.sum(3, 6))),
            _ => {}
        }
    }

    /// A veteran's scar: from a blow of 1 to max HP, and long healed.
    pub fn of_veteran(body: &mut Body, dice: &mut impl Roller) -> Self {
        let hp_lost = dice.die(body.max_hp.max(1));
        let scar = Self::suffer(body, hp_lost, dice);
        scar.heal(body, dice);
        body.weeks_rest();
        scar
    }
}
