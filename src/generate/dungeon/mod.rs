//! Dungeons from edition 2 on: a story and its rooms are drawn, a plan is made to suit them, and then all is written.
//!
//! Every choice is made before any text is, so no wording decides anything.

mod crossing;
mod deal;
mod district;
mod front;
mod plan;
mod proof;
mod reroll;
mod rooms;
mod site;
mod tale;
mod teller;
mod ways;
mod wishes;

pub(crate) use self::deal::{Dealt, deal, repeat_warning};
pub(super) use self::deal::{asked_for, running_order};
pub(super) use self::district::{Commission, District};
pub(crate) use self::proof::longest_tellings;
pub(super) use self::teller::{Scene, Teller};
pub(crate) use self::wishes::unmet_by;
pub(super) use self::wishes::{Wish, written};
use super::Tale;
use crate::content::Content;
use crate::content::story::Story;
use crate::document::Dungeon;
use crate::{Recipe, Result};

/// A dungeon that begins with this story, and the parts of it that only a one-shot prints.
pub(crate) fn dungeon(content: &Content, recipe: &Recipe, story: &str) -> Result<(Dungeon, Tale)> {
    let commission = Commission::new(content, recipe, content.get(story)?)?;
    let mut districts = commission.districts(story)?;
    reroll::apply(&commission, &mut districts)?;
    commission.write(&districts)
}

impl<'a> Commission<'a> {
    /// A whole dungeon of one story, which may be a village's own.
    pub(super) fn alone(&self, id: &'a str, story: &'a Story) -> Result<District<'a>> {
        let mut district = self.lone_district(id, story)?;
        reroll::apply(self, std::slice::from_mut(&mut district))?;
        Ok(district)
    }

    pub(super) fn write(&self, districts: &[District]) -> Result<(Dungeon, Tale)> {
        site::write(self, districts)
    }
}
