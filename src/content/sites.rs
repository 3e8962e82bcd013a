//! The typed records that four-scene dungeons are written in. docs/themes.md describes each key.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::records::records;
use crate::base::keyword::{Id, keywords, slug, written_as_text};
use crate::base::vocabulary::{Attribute, Plan, RoomKind, Temper};
use crate::dice::Dice;
use crate::input::WRONG_LENGTH;
use crate::{Diagnostic, Result};

/// What a map can draw in a room.
pub(crate) const FEATURES: &[&str] = &[
    "altar",
    "anvil",
    "barrel",
    "bed",
    "bell",
    "bench",
    "boat",
    "bones",
    "bookshelf",
    "brazier",
    "cage",
    "cannon",
    "cart",
    "cauldron",
    "chair",
    "chest",
    "coffin",
    "crate",
    "crystal",
    "cupboard",
    "desk",
    "fire",
    "font",
    "fountain",
    "fungus",
    "grate",
    "hammock",
    "hay",
    "hearth",
    "ladder",
    "loom",
    "mirror",
    "nest",
    "pillar",
    "pit",
    "pool",
    "roots",
    "rope",
    "rubble",
    "rug",
    "sack",
    "sarcophagus",
    "stalagmite",
    "statue",
    "table",
    "throne",
    "trap",
    "tree",
    "trough",
    "tub",
    "web",
    "well",
    "wheel",
    "winch",
];

/// The gods' symbols that can be drawn.
pub(crate) const EMBLEMS: &[&str] = &["delilah", "rakshu", "gorg", "urak", "krea", "ilidan"];

/// The figures that a crest can bear.
pub(crate) const CHARGES: &[&str] = &[
    "tower",
    "key",
    "fish",
    "bell",
    "crescent",
    "star",
    "sun",
    "crown",
    "sword",
    "axe",
    "hammer",
    "anchor",
    "ship",
    "oak",
    "rose",
    "lily",
    "heart",
    "hand",
    "chalice",
    "horseshoe",
    "raven",
    "stag",
    "boar",
    "hourglass",
];

/// The ways that a crest's shield can be divided.
pub(crate) const FIELDS: &[&str] =
    &["chevron", "fess", "chief", "bend", "pale", "quarterly", "sable", "bordure", "waves", "embattled"];

/// The most pieces that every room has floor for.
pub(crate) const MOST_PIECES: u32 = 8;

/// Furniture to draw: `altar`, or `3 coffin`.
#[derive(Debug, Clone)]
pub(crate) struct Pieces {
    pub count: u32,
    pub kind: &'static str,
}

written_as_text!(Pieces, { "type": "string", "examples": ["altar", "3 coffin"] });

impl FromStr for Pieces {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        let counted =
            text.trim().split_once(' ').and_then(|(count, kind)| Some((count.parse::<u8>().ok()?, kind)));
        let (count, kind) = counted.unwrap_or((1, text));
        let kind = slug(kind);
        let known = FEATURES.iter().find(|known| **known == kind || kind.strip_suffix('s') == Some(known));
        let unknown = || Diagnostic::unknown("feature", &kind, FEATURES.iter().copied());
        Ok(Self { count: count.into(), kind: known.ok_or_else(unknown)? })
    }
}

impl fmt::Display for Pieces {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.count, self.kind)
    }
}

keywords! {
    /// How far in a scene is placed.
    Depth, "depth" { Near = "near", Middle = "middle", Far = "far", Goal = "goal" }
}

keywords! {
    /// The level that a room belongs on, when there are several.
    Storey, "level" { Top = "top", Bottom = "bottom" }
}

/// Reads a list of exactly `COUNT`. TOML's own reading of an array drops any that are left over.
fn exactly<'de, D: serde::Deserializer<'de>, T: Deserialize<'de>, const COUNT: usize>(
    input: D,
) -> std::result::Result<[T; COUNT], D::Error> {
    let wrong = |list: Vec<T>| format!("{WRONG_LENGTH} {} entries; give it exactly {COUNT}", list.len());
    Vec::deserialize(input)?.try_into().map_err(|list| serde::de::Error::custom(wrong(list)))
}

records! {
    /// A kind of place, and the small change of its doors and events.
    struct Theme {
        #[serde(default)]
        name: String,
        plan: Plan,
        /// The fewest and the most rooms.
        #[serde(deserialize_with = "exactly")]
        rooms: [u32; 2],
        door: String,
        wanderers: Vec<Id>,
        entrances: Vec<String>,
        back_ways: Vec<String>,
        keys: Vec<String>,
        stuck: Vec<String>,
        blocked: Vec<String>,
        secrets: Vec<String>,
        treasures: Vec<String>,
        environments: Vec<String>,
        losses: Vec<String>,
        exhaustions: Vec<String>,
        quiets: Vec<String>,
        #[serde(default)]
        crossings: Vec<String>,
        #[serde(default)]
        rumours: Vec<String>,
    }

    /// Who is in a room. The danger level decides how many, unless there is just one.
    struct Occupants {
        monster: Id,
        temper: Temper,
        #[serde(default)]
        lone: bool,
    }

    /// A finished room that belongs to no story.
    struct Room {
        /// The themes and plans that it suits.
        #[serde(rename = "for")]
        suits: Vec<Id>,
        kind: RoomKind,
        #[serde(default)]
        witchcraft: bool,
        name: String,
        level: Option<Storey>,
        glance: String,
        bullets: Vec<String>,
        sign: String,
        cache: String,
        #[serde(default)]
        features: Vec<Pieces>,
        foes: Option<Occupants>,
    }

    /// A room built round a trap.
    struct Trap {
        #[serde(rename = "for")]
        suits: Vec<Id>,
        name: String,
        glance: String,
        trigger: String,
        effect: String,
        attribute: Attribute,
        save: Attribute,
        armor: bool,
        way_round: String,
        sign: String,
        cache: String,
        #[serde(default)]
        features: Vec<Pieces>,
    }

    struct Faction {
        monster: Id,
        want: String,
    }

    struct Hook {
        text: String,
        title: String,
        notice: String,
        signed: String,
    }

    struct Writing {
        title: String,
        text: String,
    }

    struct Rumour {
        text: String,
        #[serde(rename = "true")]
        is_true: bool,
    }

    /// One of the rooms that a scene can be set in.
    struct Setting {
        name: String,
        level: Option<Storey>,
        glance: String,
        bullet: String,
        sign: String,
        cache: String,
        #[serde(default)]
        features: Vec<Pieces>,
    }

    /// One room's part in a story.
    struct Scene {
        id: Id,
        at: Depth,
        kind: RoomKind,
        #[serde(default)]
        history: bool,
        #[serde(default)]
        writing: bool,
        foes: Option<Occupants>,
        glance: String,
        bullets: Vec<String>,
        #[serde(default)]
        features: Vec<Pieces>,
        sign: Option<String>,
        settings: Vec<Setting>,
    }

    /// A story in four linked scenes.
    struct Thread {
        theme: Id,
        titles: Vec<String>,
        /// Each role, with the names that it may be given.
        cast: BTreeMap<Id, Vec<String>>,
        talker: Id,
        history: String,
        #[serde(deserialize_with = "exactly")]
        factions: [Faction; 2],
        threat: Id,
        prize: String,
        aside: String,
        clock: String,
        objectives: Vec<String>,
        writing: Writing,
        hooks: Vec<Hook>,
        rumours: Vec<Rumour>,
        #[serde(deserialize_with = "exactly")]
        scenes: [Scene; 4],
    }

    /// How one danger level stocks a dungeon.
    struct Stocking {
        /// The summed menace of a hostile group, of any other group, and of a wandering one.
        hostile: u32,
        peaceable: u32,
        wandering: u32,
        largest_group: u32,
        trap_damage: Dice,
        /// The kinds of room that are dealt round the story, in order and then over again.
        mix: Vec<RoomKind>,
        /// Whether the creatures dealt round the story are hostile ones wherever there is a choice.
        #[serde(default)]
        prefers_hostile: bool,
    }
}

impl Theme {
    pub fn holds(&self, rooms: u32) -> bool {
        (self.rooms[0]..=self.rooms[1]).contains(&rooms)
    }

    /// Whether a record's `for` names this theme, whose id is given, or its plan.
    pub fn is_among(&self, id: &str, suits: &[Id]) -> bool {
        suits.iter().any(|place| &**place == id || &**place == self.plan.word())
    }
}
