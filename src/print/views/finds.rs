//! Monsters, relics and spellbooks.

use serde::Serialize;

use super::Pictured;
use crate::art;
use crate::document::{Dungeon, Monster, Relic, Spellbook};
use crate::print::pictures::relic_figure;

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
        // One from the bestiary has a figure if its name, or the last word of that, is a figure's.
        let figure = monster.figure.as_deref().or(monster.id.rsplit('-').next()).unwrap_or_default();
        let picture = art::vignette(figure);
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
        Self::Relic { relic, particulars: relic.particulars(), picture: art::vignette(relic_figure(relic)) }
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
