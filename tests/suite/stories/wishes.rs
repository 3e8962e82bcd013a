//! Choosing by tone, tag and gentleness.

use std::collections::BTreeSet;

use barrow::document::{Item, Kind};
use barrow::{Game, Recipe};
use serde_json::Value;

use super::{STORIES, list};
use crate::shop::{Shop, batch, repository, strings, words};

fn stories_of(count: usize, change: impl Fn(&mut Recipe)) -> Vec<&'static Value> {
    let story =
        |item: Item| if let Item::Dungeon(dungeon) = item { &STORIES[&*dungeon.story] } else { panic!() };
    batch(Kind::Dungeon, count, change).into_iter().map(story).collect()
}

fn has_tag(story: &Value, tag: &str) -> bool {
    list(&story["tags"]).contains(&tag.into())
}

#[test]
fn every_condition_holds_of_every_story_dealt() {
    let shop = Shop::new();
    let dealt = |flags: &str| {
        let made = shop.json(&words(&format!("dungeon --seed a --count 12 {flags}")));
        list(&made["items"]).iter().map(|item| &STORIES[item["story"].as_str().unwrap()]).collect::<Vec<_>>()
    };
    assert!(dealt("--tone dread").iter().all(|story| story["tone"] == "dread"));
    assert!(dealt("--gentle").iter().all(|story| story["gentle"] == true));
    let is_as_asked =
        |story: &&Value| has_tag(story, "undead") && has_tag(story, "witch") && !has_tag(story, "spiders");
    assert!(dealt("--with undead --with witch --without spiders").iter().all(is_as_asked));
    assert!(!dealt("--theme crypt --without the-ticking-tomb").contains(&&STORIES["the-ticking-tomb"]));
}

#[test]
fn what_a_kit_is_without_is_nowhere_in_it() {
    let tags: Value =
        toml::from_str(&std::fs::read_to_string(repository("content/tags.toml")).unwrap()).unwrap();
    let has_words = |(_, tag): &(&String, &Value)| tag["words"].is_array();
    for (index, (name, tag)) in tags["tag"].as_object().unwrap().iter().filter(has_words).enumerate() {
        let kits = batch(Kind::Oneshot, 24, |recipe| {
            (recipe.without, recipe.size) = (vec![name.clone()], 6);
            (recipe.rooms, recipe.game) = [(8, Game::Cairn), (24, Game::Cairn), (12, Game::Wiles)][index % 3];
        });
        for kit in kits {
            let mut data = serde_json::to_value(kit).unwrap();
            let recipe = std::mem::take(&mut data["recipe"]);
            data["dungeon"]["recipe"] = Value::Null;
            data["party"]["recipe"] = Value::Null;
            let used = strings(&data)
                .into_iter()
                .flat_map(|text| text.split(|letter: char| !letter.is_alphabetic()));
            let avoided = strings(&tag["words"]);
            let found: Vec<&str> = used.filter(|word| avoided.contains(&&*word.to_lowercase())).collect();
            assert_eq!(found, [""; 0], "{}", strings(&recipe).join(" "));
        }
    }
}

#[test]
fn witchcraft_favours_the_witches() {
    let firsts = (0..60)
        .map(|number| crate::shop::dungeon(&format!("coven{number}"), |recipe| recipe.witchcraft = true));
    let witches =
        firsts.filter(|dungeon| dungeon.monsters.iter().any(|monster| monster.magic_dice > 0)).count();
    assert!((30..55).contains(&witches), "{witches}");
}

#[test]
fn a_batch_has_all_that_qualify_before_it_repeats_and_says_when_it_must() {
    let gentle = STORIES.values().filter(|story| story["gentle"] == true).count();
    let dealt = stories_of(gentle, |recipe| recipe.gentle = true);
    assert_eq!(BTreeSet::from_iter(dealt.iter().map(|story| story["pitch"].as_str())).len(), gentle);

    let shop = Shop::new();
    let warning = |count: usize| {
        shop.succeeds(&words(&format!("dungeon --seed a --theme ship --count {count} --format json"))).err
    };
    assert!(!warning(10).contains("again"));
    assert_eq!(
        warning(13).matches("has 10 stories to choose from, so they come round again from a/11").count(),
        1
    );
}

#[test]
fn a_request_that_nothing_meets_says_what_to_drop() {
    let shop = Shop::new();
    for (command, expected) in [
        ("dungeon --gentle --with gore", "drop --with gore for"),
        ("dungeon --with spidres", "did you mean `spiders`"),
        ("dungeon --story the-ticking-tomb --tone comedy", "does not meet --tone comedy"),
        ("dungeon --seed a@1 --gentle", "edition 1 has no --gentle"),
    ] {
        let message = shop.fails(&words(command), 2);
        assert!(message.contains(expected), "{command}: {message}");
    }
}

#[test]
fn stories_are_listed_with_their_cards() {
    let listed = Shop::new().json(&["list", "stories"]);
    assert_eq!(list(&listed["items"]).len(), STORIES.len());
    for item in list(&listed["items"]) {
        let story = &STORIES[item["id"].as_str().unwrap()];
        assert!(
            ["theme", "tone", "plot", "tags"].iter().all(|key| item[key] == story[key])
                && item["pitch"].is_string()
        );
    }
}

#[test]
fn the_first_page_has_the_content_notes() {
    for kind in ["dungeon", "oneshot"] {
        let pdf = Shop::new().pdf(&[kind, "--seed", "a", "--story", "the-fortieth-day"]);
        assert!(
            ["Content notes", "disease", "captivity"].iter().all(|words| pdf.pages[0].has(words)),
            "{kind}"
        );
    }
}
