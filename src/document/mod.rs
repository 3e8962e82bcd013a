//! Results as plain data: every die rolled and every sentence written. docs/documents.md describes the fields.

mod chart;
mod check;
mod dungeon;
mod file;
mod finds;
mod key;
mod kit;
mod people;
mod prompts;

use schemars::JsonSchema;
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

pub use self::chart::*;
pub use self::dungeon::*;
pub use self::file::{Document, FORMAT};
pub use self::finds::*;
pub use self::kit::*;
pub use self::people::*;
pub use self::prompts::*;
use crate::keyword::keywords;
use crate::terms::Game;

keywords! {
    /// What an item is. The last two are what `--players` leaves of a dungeon and of a one-shot.
    Kind, "kind" {
        Character = "character", Hireling = "hireling", Party = "party", Dungeon = "dungeon", Oneshot = "oneshot",
        Shrine = "shrine", Oracle = "oracle", Spellbook = "spellbook", Relic = "relic", Monster = "monster",
        Rules = "rules", PlayerMap = "player-map", PlayerKit = "player-kit",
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

/// Any one result.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Item {
    /// A Cairn character or hireling.
    Character(Box<Character>),
    /// A character for Will, Wiles, Wits.
    Wanderer(Box<Wanderer>),
    Party(Box<Party>),
    Dungeon(Box<Dungeon>),
    Oneshot(Box<Oneshot>),
    Shrine(Box<Shrine>),
    Oracle(Box<Oracle>),
    Spellbook(Box<Spellbook>),
    Relic(Box<Relic>),
    Monster(Box<Monster>),
    Rules(Box<Rules>),
    PlayerMap(Box<PlayerMap>),
    PlayerKit(Box<PlayerKit>),
}

macro_rules! whichever {
    ($item:expr, $inner:ident => $then:expr) => {
        whichever!($item, $inner => $then; Character Wanderer Party Dungeon Oneshot Shrine Oracle Spellbook Relic Monster Rules PlayerMap PlayerKit)
    };
    ($item:expr, $inner:ident => $then:expr; $($variant:ident)+) => {
        match $item { $(Item::$variant($inner) => $then),+ }
    };
}

impl Item {
    pub fn kind(&self) -> Kind {
        whichever!(self, inner => inner.origin().kind)
    }

    /// Its name or title.
    pub fn name(&self) -> &str {
        whichever!(self, inner => &inner.name)
    }

    /// Its seed. What players are given has none.
    pub fn seed(&self) -> Option<&crate::Seed> {
        whichever!(self, inner => inner.origin().seed)
    }

    /// The arguments after `barrow` that remake it.
    pub fn recipe(&self) -> &[String] {
        whichever!(self, inner => inner.origin().recipe)
    }

    /// Its recipe as a line to paste into bash or PowerShell.
    pub fn command(&self) -> String {
        crate::command::command_line(self.recipe())
    }

    /// The game that it is written for. An oracle or a map, which suits both, gives Cairn.
    pub fn game(&self) -> Game {
        match self {
            Self::Wanderer(wanderer) => wanderer.game,
            Self::Party(party) => party.game,
            Self::Dungeon(dungeon) => dungeon.game,
            Self::Oneshot(kit) => kit.game,
            Self::PlayerKit(kit) => kit.game,
            Self::Shrine(shrine) => shrine.game,
            Self::Relic(relic) => relic.game,
            Self::Rules(rules) => rules.game,
            Self::Monster(monster) if monster.hp.is_none() => Game::Wiles,
            _ => Game::Cairn,
        }
    }

    /// Whether it has been changed since its recipe made it.
    pub fn is_edited(&self) -> bool {
        whichever!(self, inner => inner.is_edited())
    }

    /// The player characters in it, for Cairn.
    pub fn characters(&self) -> Vec<&Character> {
        match (self, self.party()) {
            (Self::Character(character), _) => vec![character],
            (_, Some(party)) => party.characters().collect(),
            _ => Vec::new(),
        }
    }

    pub(crate) fn party(&self) -> Option<&Party> {
        match self {
            Self::Party(party) => Some(party),
            Self::Oneshot(kit) => Some(&kit.party),
            Self::PlayerKit(kit) => Some(&kit.party),
            _ => None,
        }
    }

    /// Its floor plan, if it has one.
    pub fn chart(&self) -> Option<Chart> {
        match self {
            Self::Dungeon(dungeon) => Some(dungeon.chart()),
            Self::Oneshot(kit) => Some(kit.dungeon.chart()),
            Self::PlayerMap(map) => Some(map.chart.clone()),
            Self::PlayerKit(kit) => Some(kit.map.chart.clone()),
            _ => None,
        }
    }
}

/// Separates the path of a value from the complaint about it, in a message that passes through serde.
const PATH_MARK: char = '\u{1}';

/// Reads a value whose type was chosen by looking at it. The path of a fault rides along in the message.
fn chosen<T: DeserializeOwned, E: serde::de::Error>(value: &Value) -> Result<T, E> {
    serde_path_to_error::deserialize(value)
        .map_err(|error| E::custom(format!("{}{PATH_MARK}{}", error.path(), error.inner())))
}

#[derive(Deserialize)]
struct Heading {
    kind: Kind,
    #[serde(default)]
    game: Game,
}

impl<'de> Deserialize<'de> for Item {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let value = &file::tidied(Value::deserialize(input)?);
        let Heading { kind, game } = chosen(value)?;
        match kind {
            Kind::Character if game == Game::Wiles => chosen(value).map(Self::Wanderer),
            Kind::Character | Kind::Hireling => chosen(value).map(Self::Character),
            Kind::Party => chosen(value).map(Self::Party),
            Kind::Dungeon => chosen(value).map(Self::Dungeon),
            Kind::Oneshot => chosen(value).map(Self::Oneshot),
            Kind::Shrine => chosen(value).map(Self::Shrine),
            Kind::Oracle => chosen(value).map(Self::Oracle),
            Kind::Spellbook => chosen(value).map(Self::Spellbook),
            Kind::Relic => chosen(value).map(Self::Relic),
            Kind::Monster => chosen(value).map(Self::Monster),
            Kind::Rules => chosen(value).map(Self::Rules),
            Kind::PlayerMap => chosen(value).map(Self::PlayerMap),
            Kind::PlayerKit => chosen(value).map(Self::PlayerKit),
        }
    }
}

impl<'de> Deserialize<'de> for Member {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        match Item::deserialize(input)? {
            Item::Character(character) => Ok(Self::Cairn(character)),
            Item::Wanderer(wanderer) => Ok(Self::Wiles(wanderer)),
            other => Err(D::Error::custom(format!(
                "a {} cannot join a party; a member is a character",
                other.kind()
            ))),
        }
    }
}
