//! What templates are given about finds, shrines, oracles and cards, over and above the document.

use serde_json::{Value, json};

use super::{people, sites};
use crate::art;
use crate::command::command_line;
use crate::document::{Character, Dungeon, Item, Kind, Made, Oracle, Question, Shrine};

/// `data` with the keys of `more` added.
pub(super) fn with(mut data: Value, more: Value) -> Value {
    if let (Value::Object(data), Value::Object(more)) = (&mut data, more) {
        data.extend(more);
    }
    data
}

pub(super) fn origin(recipe: &[String], is_edited: bool) -> Value {
    json!({ "recipe": command_line(recipe), "edited": is_edited })
}

pub(super) fn shrine(shrine: &Shrine) -> Value {
    with(json!(shrine), json!({ "picture": art::emblem(&shrine.emblem) }))
}

pub(super) fn oracle(oracle: &Oracle) -> Value {
    let group = |question: &Question| {
        let prompts: Vec<_> = oracle.prompts.iter().filter(|prompt| prompt.question == *question).collect();
        (!prompts.is_empty()).then(|| json!({ "name": question.heading(), "prompts": prompts }))
    };
    with(json!(oracle), json!({ "groups": Question::ALL.iter().filter_map(group).collect::<Vec<_>>() }))
}

pub(super) fn is_find(item: &Item) -> bool {
    matches!(item, Item::Spellbook(_) | Item::Relic(_) | Item::Monster(_))
}

pub(super) fn find(item: &Item) -> Value {
    let find = match item {
        Item::Relic(relic) => sites::relic(relic),
        Item::Monster(monster) => sites::monster(monster),
        _ => json!(item),
    };
    with(find, json!({ "origin": origin(item.recipe(), item.is_edited()) }))
}

/// What stands on each card, with its `kind`. Those from a dungeon go to players, and so carry no recipe.
pub(super) fn cards(item: &Item) -> Vec<Value> {
    let recipe = if item.chart().is_some() { &[] } else { item.recipe() };
    let common = json!({ "origin": origin(recipe, item.is_edited()) });
    let person = |who: &Character| {
        with(people::character(who), json!({ "origin": origin(&who.recipe, who.is_edited()) }))
    };
    let mut cards = Vec::new();
    for character in item.characters() {
        cards.extend((item.kind() != Kind::Oneshot).then(|| person(character)));
        cards.extend(
            character.hirelings.iter().map(person).chain(character.spellbooks.iter().map(|book| json!(book))),
        );
    }
    let prompts = |oracle: &Oracle| {
        oracle.prompts.iter().map(|prompt| with(json!(prompt), json!({ "kind": "prompt" }))).collect()
    };
    let stock = |dungeon: &Dungeon| {
        dungeon.monsters.iter().map(sites::monster).chain(sites::finds(dungeon)).collect()
    };
    cards.extend(match item {
        Item::Wanderer(wanderer) => vec![people::wanderer(wanderer)],
        Item::Party(party) => party.wanderers().map(people::wanderer).collect(),
        Item::Dungeon(dungeon) => stock(dungeon),
        Item::Oneshot(kit) => [stock(&kit.dungeon), vec![shrine(&kit.shrine)], prompts(&kit.oracle)].concat(),
        Item::Shrine(only) => vec![shrine(only)],
        Item::Oracle(oracle) => prompts(oracle),
        _ => is_find(item).then(|| find(item)).into_iter().collect(),
    });
    cards.into_iter().map(|card| with(common.clone(), card)).collect()
}
