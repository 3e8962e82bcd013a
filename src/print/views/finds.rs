//! Monsters, relics and spellbooks.

use serde::Serialize;

use crate::document::{Dungeon, Monster, Relic, Spellbook};

/// Its words are always there, though a document leaves out empty ones.
#[derive(Serialize)]
pub(in crate::print) struct MonsterView<'a> {
    #[serde(flatten)]
    monster: &'a Monster,
    stat_line: String,
    look: &'a str,
    want: &'a str,
    /// With its points and spells run on after it.
    trick: String,
    sign: &'a str,
    critical: &'a str,
}

impl<'a> MonsterView<'a> {
    pub fn of(monster: &'a Monster) -> Self {
        let Monster { look, want, trick, sign, critical, .. } = monster;
        let rulings = monster.rulings().into_iter().map(|point| format!("{}: {}", point.name, point.text));
        let trick = [trick.clone()].into_iter().chain(rulings).collect::<Vec<_>>().join(" ");
        Self { monster, stat_line: monster.stat_line(), look, want, trick, sign, critical }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub(in crate::print) enum Find<'a> {
    Relic {
        #[serde(flatten)]
        relic: &'a Relic,
        particulars: String,
    },
    Spellbook(&'a Spellbook),
}

impl<'a> Find<'a> {
    pub fn relic(relic: &'a Relic) -> Self {
        Self::Relic { relic, particulars: relic.particulars() }
    }

    pub fn all_in(dungeon: &'a Dungeon) -> impl Iterator<Item = Self> {
        dungeon.relics.iter().map(Self::relic).chain(dungeon.spellbooks.iter().map(Self::Spellbook))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Relic { relic, .. } => &relic.name,
            Self::Spellbook(book) => &book.name,
        }
    }
}
