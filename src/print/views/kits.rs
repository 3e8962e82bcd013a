//! The pages that only a one-shot has.

use serde::Serialize;

use super::cards::Face;
use super::finds::{Find, MonsterView};
use super::people::CharacterView;
use crate::document::{Entry, Handout, Oneshot, PlayerKit, Rumour, Wanderer};

#[derive(Serialize)]
pub(in crate::print) struct OpeningPage<'a> {
    kit: &'a Oneshot,
    wants: String,
    subplots: Vec<String>,
    monsters: Vec<MonsterView<'a>>,
    characters: Vec<CharacterView<'a>>,
    wanderers: Vec<&'a Wanderer>,
    content_notes: String,
}

impl<'a> OpeningPage<'a> {
    pub fn of(kit: &'a Oneshot) -> Self {
        Self {
            kit,
            wants: kit.dungeon.wants(0),
            subplots: kit.dungeon.subplots(),
            monsters: kit.dungeon.monsters.iter().map(MonsterView::of).collect(),
            characters: kit.party.characters().map(CharacterView::of).collect(),
            wanderers: kit.party.wanderers().collect(),
            content_notes: kit.dungeon.content_notes(),
        }
    }
}

#[derive(Serialize)]
pub(in crate::print) struct HandoutsPage<'a> {
    papers: Vec<&'a Handout>,
    rumours: &'a [Rumour],
    stakes: &'a [Entry],
    cards: Vec<Face<'a>>,
}

impl<'a> HandoutsPage<'a> {
    pub fn of(kit: &'a Oneshot) -> Self {
        let hirelings = kit.party.characters().flat_map(|character| &character.hirelings);
        let cards = Find::all_in(&kit.dungeon)
            .map(Face::Find)
            .chain(hirelings.map(CharacterView::of).map(Face::Character));
        Self {
            papers: vec![&kit.notice, &kit.writing],
            rumours: &kit.rumours,
            stakes: &kit.stakes,
            cards: cards.collect(),
        }
    }

    pub fn for_players(kit: &'a PlayerKit) -> Self {
        Self { papers: vec![&kit.notice], rumours: &kit.rumours, stakes: &kit.stakes, cards: Vec::new() }
    }
}
