//! Monsters, relics and spellbooks.

use serde::Serialize;

use super::Pictured;
use crate::art;
use crate::document::{Dungeon, Monster, Relic, Spellbook};
use crate::print::likeness::card_figure;

const MONSTER_EMBLEMS: [&str; 2] = ["skull", "bones"];
const RELIC_EMBLEMS: [&str; 6] = ["chest", "sack", "star", "moon", "sun", "hand"];

/// Its words are always there, though a document leaves out empty ones.
#[derive(Serialize)]
pub(in crate::print) struct MonsterView<'a> {
    #[serde(flatten)]
    monster: &'a Monster,
    stat_line: String,
    look: &'a str,
    want: &'a str,
    /// With its points, spells and notes run on after it.
    trick: String,
    sign: &'a str,
    critical: &'a str,
    picture: String,
}

impl<'a> MonsterView<'a> {
    pub fn of(monster: &'a Monster) -> Self {
        let Monster { look, want, trick, sign, critical, .. } = monster;
        let rulings = monster.rulings().into_iter().map(|point| format!("{}: {}", point.name, point.text));
        let trick = [trick.clone()]
            .into_iter()
            .chain(rulings)
            .chain(monster.notes.iter().cloned())
            .collect::<Vec<_>>()
            .join(" ");
        let picture = art::vignette(card_figure(monster.figure.as_deref(), &monster.name, &MONSTER_EMBLEMS));
        Self { monster, stat_line: monster.stat_line(), look, want, trick, sign, critical, picture }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub(in crate::print) enum Find<'a> {
    Relic {
        #[serde(flatten)]
        relic: &'a Relic,
        particulars: String,
        picture: String,
    },
    Spellbook(Pictured<'a, Spellbook>),
}

impl<'a> Find<'a> {
    pub fn relic(relic: &'a Relic) -> Self {
        Self::Relic {
            relic,
            particulars: relic.particulars(),
            picture: art::vignette(card_figure(relic.figure.as_deref(), &relic.name, &RELIC_EMBLEMS)),
        }
    }

    pub fn spellbook(book: &'a Spellbook) -> Self {
        Self::Spellbook(Pictured { item: book, picture: art::vignette("book") })
    }

    pub fn all_in(dungeon: &'a Dungeon) -> impl Iterator<Item = Self> {
        dungeon.relics.iter().map(Self::relic).chain(dungeon.spellbooks.iter().map(Self::spellbook))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Relic { relic, .. } => &relic.name,
            Self::Spellbook(book) => &book.item.name,
        }
    }
}
