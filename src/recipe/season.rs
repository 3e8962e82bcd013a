//! What a season's recipe means for each of its nights.

use super::reroll::of_a_night;
use super::{Recipe, Reroll};
use crate::base::vocabulary::Danger;
use crate::document::Kind;
use crate::{Diagnostic, Result};

impl Recipe {
    /// It rises through the season, between the levels next to the one asked for.
    fn danger_on(&self, night: u32) -> Danger {
        let levels: &[Danger] = match self.danger {
            Danger::Mild => &[Danger::Mild, Danger::Fair],
            Danger::Fair => Danger::ALL,
            Danger::Deadly => &[Danger::Fair, Danger::Deadly],
        };
        let (steps, rises) = (self.nights.max(2) - 1, levels.len() as u32 - 1);
        levels[((night.saturating_sub(1).min(steps) * rises + steps / 2) / steps) as usize]
    }

    /// The recipe of one night's dungeon or kit, with the rerolls that are its own and the party's.
    pub(crate) fn for_night(&self, number: u32, kind: Kind) -> Self {
        let own = |typed: &String| match (of_a_night(typed), Reroll::read(typed)) {
            (Some((night, own)), _) => (night == number).then_some(own),
            (_, Some(Reroll::Member(_))) => Some(typed.clone()),
            // The last night is the village's own, so it is told another way instead.
            (_, Some(Reroll::Night(night))) if night == number && night == self.nights => {
                Some("twist".into())
            }
            _ => None,
        };
        let rerolls = self.rerolls.iter().filter_map(own).collect();
        Self { kind, rerolls, danger: self.danger_on(number), night: None, ..self.clone() }
    }

    pub(super) fn suits_its_season(&self) -> Result<()> {
        if !self.kind.is_a_season() {
            return Ok(());
        }
        if self.seed.edition() == 1 {
            return Err(Diagnostic::wrong_call("edition 1 has no campaign").hint("take @1 off the seed"));
        }
        match self.night.filter(|night| !(1..=self.nights).contains(night)) {
            Some(night) => {
                Err(Diagnostic::wrong_call(format!("a season of {} has no night {night}", self.nights))
                    .hint(format!("--night runs from 1 to {}", self.nights)))
            }
            None => Ok(()),
        }
    }
}
