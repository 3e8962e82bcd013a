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
use self::district::Commission;
pub(crate) use self::proof::longest_tellings;
use super::Tale;
use crate::content::Content;
use crate::document::Dungeon;
use crate::{Recipe, Result};

/// A dungeon that begins with this story, and the parts of it that only a one-shot prints.
pub(crate) fn dungeon(content: &Content, recipe: &Recipe, story: &str) -> Result<(Dungeon, Tale)> {
    let commission = Commission::new(content, recipe, story)?;
    let mut districts = commission.districts(story)?;
    reroll::apply(&commission, &mut districts)?;
    site::write(&commission, &districts)
}
