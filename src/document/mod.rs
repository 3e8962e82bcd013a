//! Results as plain data: every die rolled and every sentence written. docs/documents.md describes the fields.

mod chart;
mod charting;
mod check;
mod dungeon;
mod file;
mod finds;
mod item;
mod kettlewright;
mod kit;
mod landscape;
mod people;
mod prompts;
mod season;
mod story;

use serde::Serialize;
use sha2::{Digest, Sha256};

pub use self::chart::*;
pub(crate) use self::charting::Audience;
pub use self::dungeon::*;
pub use self::file::{Document, FORMAT};
pub use self::finds::*;
pub use self::item::Item;
pub(crate) use self::kettlewright::{COINS, CONTINUED, POOL_DIE, RANGED};
pub use self::kit::*;
pub(crate) use self::landscape::Cover;
pub use self::landscape::{Landscape, Mark, Road};
pub use self::people::*;
pub use self::prompts::*;
pub use self::season::*;
pub use self::story::*;
use crate::base::keyword::keywords;

keywords! {
    /// What an item is. Those named for players are what `--players` leaves of a dungeon, a one-shot and a campaign.
    Kind, "kind" {
        Character = "character", Hireling = "hireling", Party = "party", Dungeon = "dungeon", Oneshot = "oneshot",
        Shrine = "shrine", Oracle = "oracle", Spellbook = "spellbook", Relic = "relic", Monster = "monster",
        Rules = "rules", PlayerMap = "player-map", PlayerKit = "player-kit", Campaign = "campaign",
        PlayerCampaign = "player-campaign",
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares plain data. A `?` marks a field that is left out when it is empty.
macro_rules! data {
    ($($(#[$meta:meta])* struct $name:ident {
        $($(#[$each:meta])* $field:ident: $type:ty,)*
        $(? $($(#[$spare_meta:meta])* $spare:ident: $spare_type:ty,)*)?
    })*) => {$(
        #[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        $(#[$meta])*
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$each])* pub $field: $type,)*
            $($($(#[$spare_meta])* #[serde(default, skip_serializing_if = "crate::document::is_default")] pub $spare: $spare_type,)*)?
        }
    )*};
}

/// Declares data that can stand alone, and so says what it is and where it came from.
macro_rules! items {
    ($($(#[$meta:meta])* struct $name:ident { $($fields:tt)* })*) => {$(
        $crate::document::data! {
            $(#[$meta])*
            struct $name {
                kind: $crate::document::Kind,
                #[serde(default, skip_serializing_if = "Option::is_none")]
                seed: Option<$crate::Seed>,
                /// The arguments after `barrow` that remake it.
                #[serde(default, skip_serializing_if = "Vec::is_empty")]
                recipe: Vec<String>,
                /// Of everything else as it was made, so that an edit shows.
                #[serde(default, skip_serializing_if = "String::is_empty")]
                checksum: String,
                $($fields)*
            }
        }

        impl $crate::document::Made for $name {
            fn origin(&self) -> $crate::document::Origin<'_> {
                $crate::document::Origin { kind: self.kind, seed: self.seed.as_ref(), recipe: &self.recipe, checksum: &self.checksum }
            }

            fn stamp(&mut self) -> (&mut Option<$crate::Seed>, &mut Vec<String>, &mut String) {
                (&mut self.seed, &mut self.recipe, &mut self.checksum)
            }
        }
    )*};
}

/// Builds an item that has no origin yet.
macro_rules! unstamped {
    ($name:ident { $($fields:tt)* }) => {
        $name { seed: None, recipe: Vec::new(), checksum: String::new(), $($fields)* }
    };
}

pub(crate) use {data, items, unstamped};

/// Where an item came from.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Origin<'a> {
    pub kind: Kind,
    pub seed: Option<&'a crate::Seed>,
    pub recipe: &'a [String],
    pub checksum: &'a str,
}

/// An item that a recipe makes.
pub(crate) trait Made: Serialize + Clone {
    fn origin(&self) -> Origin<'_>;

    fn stamp(&mut self) -> (&mut Option<crate::Seed>, &mut Vec<String>, &mut String);

    /// Records the recipe, and the checksum of the item as it now stands.
    fn stamped(mut self, seed: &crate::Seed, recipe: Vec<String>) -> Self {
        let stamp = self.stamp();
        (*stamp.0, *stamp.1) = (Some(seed.clone()), recipe);
        self.seal();
        self
    }

    /// Leaves nothing that would make it again.
    fn unstamp(&mut self) {
        let (seed, recipe, checksum) = self.stamp();
        (*seed, *recipe, *checksum) = Default::default();
    }

    fn seal(&mut self) {
        self.stamp().2.clear();
        let mut json = Vec::with_capacity(4096);
        let _ = serde_json::to_writer(&mut json, self);
        let hash = Sha256::digest(json);
        *self.stamp().2 = format!("{:08x}", u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]]));
    }

    /// Whether it differs from what its recipe made.
    fn is_edited(&self) -> bool {
        let mut resealed = self.clone();
        resealed.seal();
        !self.origin().recipe.is_empty() && resealed.origin().checksum != self.origin().checksum
    }
}
