//! A batch of characters, dealt like a party.

use std::collections::{BTreeMap, BTreeSet};

use barrow::Game;
use barrow::document::{Character, Item, Kind};
use barrow::print::{Layout, Paper};
use serde_json::Value;

use crate::shop::{Shop, batch, make, print, repository, words};

fn characters(kind: Kind, seed: &str, count: usize) -> Vec<Character> {
    let seeds =
        (1..=count).map(|number| if number == 1 { seed.to_owned() } else { format!("{seed}/{number}") });
    let character = |item| if let Item::Character(who) = item { *who } else { panic!("not a character") };
    seeds.map(|seed| character(make(kind, &seed, |_| {}))).collect()
}

fn all_differ<T: Ord>(values: impl IntoIterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    values.into_iter().all(|value| seen.insert(value))
}

#[test]
fn twelve_are_three_of_each_background_and_share_nothing() {
    for seed in (0..40).map(|number| format!("table{number}")) {
        let twelve = characters(Kind::Character, &seed, 12);
        let mut backgrounds = BTreeMap::new();
        twelve.iter().for_each(|who| *backgrounds.entry(&who.background).or_insert(0) += 1);
        assert_eq!(Vec::from_iter(backgrounds.into_values()), [3; 4], "{seed}");

        let hirelings = || twelve.iter().flat_map(|who| &who.hirelings);
        let everyone = || twelve.iter().chain(hirelings());
        assert!(all_differ(everyone().flat_map(|who| who.name.split(' '))), "{seed}");
        assert!(all_differ(twelve.iter().map(|who| &who.bond)), "{seed}");
        assert!(all_differ(twelve.iter().map(|who| &who.traits.speech)), "{seed}");
        assert!(all_differ(hirelings().map(|who| &who.service.as_ref().unwrap().motive)), "{seed}");
    }
}

#[test]
fn nobody_in_a_long_batch_is_another_s_double() {
    let all = characters(Kind::Character, "long", 120);
    let everyone = all.iter().chain(all.iter().flat_map(|who| &who.hirelings));
    assert!(all_differ(everyone.map(|who| [
        &who.traits.physique,
        &who.traits.hair,
        &who.traits.face,
        &who.traits.speech,
        &who.traits.vice
    ])));
}

#[test]
fn twelve_wanderers_have_twelve_backstories() {
    let twelve = batch(Kind::Character, 12, |recipe| recipe.game = Game::Wiles);
    assert!(all_differ(twelve.iter().map(|item| if let Item::Wanderer(who) = item {
        &who.backstory
    } else {
        panic!()
    })));
}

#[test]
fn one_of_a_batch_is_the_same_alone() {
    let shop = Shop::new();
    let twelve = shop.json(&words("character --seed table --count 12"));
    for who in [&twelve["items"][8], &twelve["items"][8]["hirelings"][0]] {
        let recipe = crate::shop::strings(&who["recipe"]);
        let alone = &shop.json(&recipe)["items"][0];
        assert!(
            ["name", "portrait", "bond", "items", "service"].iter().all(|key| alone[key] == who[key]),
            "{recipe:?}"
        );
    }
}

#[test]
fn a_bond_suits_its_bearer_s_age_and_the_traits_are_many() {
    let tables: Value =
        toml::from_str(&std::fs::read_to_string(repository("content/people/traits.toml")).unwrap()).unwrap();
    let tables = tables["table"].as_object().unwrap();
    let rows = |name: &str| tables[name]["rows"].as_array().unwrap();
    assert!(tables.keys().filter(|name| name.starts_with("trait-")).all(|name| rows(name).len() >= 90));

    let mut checked = 0;
    for who in characters(Kind::Character, "ages", 600) {
        let row = rows("bond").iter().find(|row| row["text"].as_str() == Some(&who.bond.replace('’', "'")));
        let Some(tag) = row.and_then(|row| row["tags"][0].as_str()) else { continue };
        let ages = BTreeMap::from([("young", 0..20), ("grown", 20..99), ("old", 36..99)]);
        assert!(ages[tag].contains(&who.age), "{} at {}", who.bond, who.age);
        checked += 1;
    }
    assert!(checked > 30);
}

#[test]
fn the_two_up_sheet_says_how_to_play() {
    for paper in [Paper::A4, Paper::Letter] {
        let pdf = print(&batch(Kind::Character, 12, |_| {}), Layout::TwoUp, paper);
        assert_eq!(pdf.pages.len(), 6);
        assert!(pdf.pages.iter().all(|page| page.text().to_lowercase().matches("howtoplay").count() == 2));
    }
}

#[test]
fn no_trait_of_one_word_comes_again_in_another_part_of_a_portrait() {
    let file = std::fs::read_to_string(crate::shop::repository("content/people/traits.toml")).unwrap();
    let tables: serde_json::Value = toml::from_str(&file).unwrap();
    let traits = tables["table"].as_object().unwrap().iter().filter(|(id, _)| id.starts_with("trait-"));
    let rows: Vec<(&String, &str)> = traits
        .flat_map(|(id, table)| crate::shop::strings(&table["rows"]).into_iter().map(move |row| (id, row)))
        .collect();
    for (table, word) in rows.iter().filter(|(_, row)| !row.contains([' ', '-'])) {
        let echo = rows.iter().find(|(other, row)| {
            other != table && row.contains(' ') && row.split(' ').any(|own| own == *word)
        });
        assert_eq!(echo, None, "{word}");
    }
}
