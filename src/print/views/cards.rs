//! What stands on cards, and on pages of finds.

use serde::Serialize;

use super::finds::{Find, MonsterView};
use super::people::{self, CharacterView};
use super::{Origin, Pictured, prompts};
use crate::art;
use crate::document::{Character, Dungeon, Item, Oracle, Prompt, Shrine, Wanderer};

/// Each has a `kind`.
#[derive(Serialize)]
#[serde(untagged)]
pub(in crate::print) enum Face<'a> {
    Character(CharacterView<'a>),
    Wanderer(Pictured<'a, Wanderer>),
    Monster(MonsterView<'a>),
    Find(Find<'a>),
    Shrine(Pictured<'a, Shrine>),
    Prompt {
        kind: &'static str,
        #[serde(flatten)]
        prompt: &'a Prompt,
        picture: String,
    },
}

#[derive(Serialize)]
pub(in crate::print) struct Card<'a> {
    origin: Origin,
    #[serde(flatten)]
    face: Face<'a>,
}

/// The figure on a prompt's card, for each question.
const QUESTION_FIGURES: [&str; 6] = ["hourglass", "sword", "key", "mask", "book", "lantern"];

fn prompt_faces(oracle: &Oracle) -> impl Iterator<Item = Face<'_>> {
    oracle.prompts.iter().map(|prompt| Face::Prompt {
        kind: "prompt",
        prompt,
        picture: art::vignette(QUESTION_FIGURES[prompt.question as usize]),
    })
}

fn stock(dungeon: &Dungeon) -> impl Iterator<Item = Face<'_>> {
    let monsters = dungeon.monsters.iter().map(MonsterView::of).map(Face::Monster);
    monsters.chain(Find::all_in(dungeon).map(Face::Find))
}

/// The cards of an item, apart from those of its Cairn characters.
fn faces(item: &Item) -> Vec<Face<'_>> {
    match item {
        Item::Wanderer(wanderer) => vec![Face::Wanderer(people::wanderer(wanderer))],
        Item::Party(party) => party.wanderers().map(people::wanderer).map(Face::Wanderer).collect(),
        Item::Dungeon(dungeon) => stock(dungeon).collect(),
        Item::Oneshot(kit) => stock(&kit.dungeon)
            .chain([Face::Shrine(prompts::shrine(&kit.shrine))])
            .chain(prompt_faces(&kit.oracle))
            .collect(),
        Item::Shrine(shrine) => vec![Face::Shrine(prompts::shrine(shrine))],
        Item::Oracle(oracle) => prompt_faces(oracle).collect(),
        Item::Spellbook(book) => vec![Face::Find(Find::spellbook(book))],
        Item::Relic(relic) => vec![Face::Find(Find::relic(relic))],
        Item::Monster(monster) => vec![Face::Monster(MonsterView::of(monster))],
        Item::Campaign(season) => {
            let hirelings = season.village.hirelings.iter().map(CharacterView::of).map(Face::Character);
            hirelings.chain(item.dungeons().into_iter().flat_map(stock)).collect()
        }
        Item::Character(_)
        | Item::Rules(_)
        | Item::PlayerMap(_)
        | Item::PlayerKit(_)
        | Item::PlayerCampaign(_) => Vec::new(),
    }
}

fn person(who: &Character) -> Card<'_> {
    Card { origin: Origin::of(who), face: Face::Character(CharacterView::of(who)) }
}

fn cards(item: &Item) -> Vec<Card<'_>> {
    let has_secrets = !item.dungeons().is_empty();
    // Cards go to players, and a dungeon's recipe would give away its key.
    let origin = if has_secrets { Origin::of_item(item).without_recipe() } else { Origin::of_item(item) };
    let card = |face| Card { origin: origin.clone(), face };
    let mut cards = Vec::new();
    for character in item.characters() {
        // A one-shot's characters have sheets.
        if !has_secrets {
            cards.push(person(character));
        }
        cards.extend(character.hirelings.iter().map(person));
        cards.extend(character.spellbooks.iter().map(|book| card(Face::Find(Find::spellbook(book)))));
    }
    cards.extend(faces(item).into_iter().map(card));
    cards
}

#[derive(Serialize)]
pub(in crate::print) struct Deck<'a> {
    cards: Vec<Card<'a>>,
}

impl<'a> Deck<'a> {
    pub fn of(item: &'a Item) -> Self {
        Self { cards: cards(item) }
    }
}

#[derive(Serialize)]
pub(in crate::print) struct FindsPage<'a> {
    name: String,
    finds: Vec<Card<'a>>,
}

impl<'a> FindsPage<'a> {
    pub fn of(name: String, items: &'a [Item]) -> Self {
        Self { name, finds: items.iter().flat_map(cards).collect() }
    }
}
