//! What templates are given, over and above the document. docs/templates.md lists it, and no field may be taken away.

pub(super) mod cards;
pub(super) mod dungeons;
pub(super) mod finds;
pub(super) mod kits;
pub(super) mod maps;
pub(super) mod people;
pub(super) mod prompts;
pub(super) mod seasons;
pub(super) mod stories;

use serde::Serialize;

use crate::document::{Item, Made};
use crate::recipe::command_line;

/// What a footer says.
#[derive(Default, Clone, Serialize)]
pub(super) struct Origin {
    recipe: String,
    edited: bool,
}

impl Origin {
    pub fn of(made: &impl Made) -> Self {
        Self { recipe: command_line(made.origin().recipe), edited: made.is_edited() }
    }

    pub fn of_item(item: &Item) -> Self {
        Self { recipe: item.command(), edited: item.is_edited() }
    }

    pub fn without_recipe(self) -> Self {
        Self { recipe: String::new(), ..self }
    }
}

/// Something with a crest or an emblem.
#[derive(Serialize)]
pub(super) struct Pictured<'a, T> {
    #[serde(flatten)]
    item: &'a T,
    picture: String,
}
