//! Shrines, oracle prompts and rules references.

use super::{data, items};
use crate::base::keyword::{Id, keywords};
use crate::base::vocabulary::Game;

keywords! {
    /// What an oracle is asked.
    Question, "oracle" {
        Complication = "complication", Impact = "impact", Goal = "goal", Reaction = "reaction", Spell = "spell", Npc = "npc",
    }
}

data! {
    /// A name and what it means.
    struct Entry {
        name: String,
        text: String,
        ?
        /// It is our ruling, and no part of the original game.
        house: bool,
    }

    /// One answer of an oracle.
    struct Prompt {
        question: Question,
        dice: Vec<u32>,
        /// What the tables say.
        words: String,
        /// A sentence to use.
        text: String,
    }

    /// A table to print.
    struct RulesTable {
        name: String,
        columns: Vec<String>,
        rows: Vec<Vec<String>>,
    }

    /// A section of a reference.
    struct Chapter {
        title: String,
        ?
        entries: Vec<Entry>,
        tables: Vec<RulesTable>,
    }
}

items! {
    /// A wayside shrine, and a scene to play there.
    struct Shrine {
        #[serde(default)]
        game: Game,
        name: String,
        deity: String,
        title: String,
        domain: String,
        symbol: String,
        /// The drawing of the symbol.
        emblem: Id,
        place: String,
        idol: String,
        state: String,
        scene: String,
        offering: String,
        taboo: String,
        blessing: Entry,
        displeasure: String,
        /// The god's answers to three kinds of tale.
        bold: String,
        creative: String,
        moral: String,
        ?
        keeper: String,
        /// The room of a one-shot's dungeon that holds it.
        room: Option<u32>,
    }

    /// Prompts, ready rolled.
    struct Oracle {
        name: String,
        prompts: Vec<Prompt>,
    }

    /// A game's rules as a reference.
    struct Rules {
        #[serde(default)]
        game: Game,
        name: String,
        chapters: Vec<Chapter>,
        ?
        /// The short version, which a zine prints.
        brief: Vec<Chapter>,
        /// Printed after the chapters, whose words are frozen.
        addenda: Vec<Chapter>,
    }
}

impl Entry {
    /// One that is no house rule.
    pub(crate) fn new(name: impl Into<String>, text: String) -> Self {
        Self { name: name.into(), text, house: false }
    }
}

impl Rules {
    pub(crate) fn in_full(&self) -> Vec<Chapter> {
        [&self.chapters[..], &self.addenda].concat()
    }
}

impl Question {
    pub(crate) fn heading(self) -> &'static str {
        ["Complications", "Impacts", "Goals", "Reactions", "Spells", "Strangers"][self as usize]
    }
}
