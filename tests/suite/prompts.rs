use std::collections::BTreeSet;

use barrow::document::{Item, Kind, Question};
use barrow::{Game, Recipe};

use crate::shop::{CONTENT, Shop, batch, make, words};

#[test]
fn the_spellbooks_run_from_1_to_100_and_are_found_by_name_or_number() {
    let books = Recipe::new(Kind::Spellbook, "all".parse().unwrap()).each(&CONTENT);
    let numbers = books.iter().map(|recipe| {
        if let Item::Spellbook(book) = recipe.make(&CONTENT).unwrap() { book.number } else { 0 }
    });
    assert!(numbers.eq(1..=100));
    let shop = Shop::new();
    assert_eq!(shop.json(&words("spellbook 73")), shop.json(&words("spellbook Shield")));
    assert!(shop.ok(&words("spellbook 50 --format text")).contains("12 hours"));
}

#[test]
fn the_bestiary_and_the_marketplace_are_full() {
    assert!(CONTENT.ids("monster").count() >= 120 && CONTENT.ids("relic").count() >= 60);
    let Item::Rules(rules) = make(Kind::Rules, "any", |_| {}) else { panic!() };
    let stalls = rules
        .chapters
        .iter()
        .flat_map(|chapter| &chapter.tables)
        .filter(|table| table.columns == ["Item", "Slots", "gp"]);
    assert!(stalls.map(|stall| stall.rows.len()).sum::<usize>() >= 100);
}

#[test]
fn six_shrines_are_to_the_six_gods() {
    let gods = batch(Kind::Shrine, 6, |_| {})
        .into_iter()
        .map(|item| if let Item::Shrine(shrine) = item { shrine.deity } else { panic!() });
    assert_eq!(
        gods.collect::<BTreeSet<_>>(),
        ["Delilah", "Rakshu", "Gorg", "Urak", "Krea", "Ilidan"].map(str::to_owned).into()
    );
}

#[test]
fn a_complication_is_added_on_5_or_more_and_every_spell_has_its_own_effect() {
    let (mut added, mut effects) = (0, BTreeSet::new());
    for item in batch(Kind::Oracle, 500, |_| {}) {
        let Item::Oracle(oracle) = item else { panic!() };
        for prompt in oracle.prompts {
            if prompt.question == Question::Complication {
                assert_eq!(prompt.dice.len(), if prompt.dice[0] >= 5 { 2 } else { 1 });
                added += prompt.dice.len() - 1;
            } else if prompt.question == Question::Spell {
                effects.insert(prompt.text);
            }
        }
    }
    assert!((1400..1600).contains(&added), "{added} of 4,500");
    assert!(effects.len() >= 216, "{}", effects.len());
}

#[test]
fn a_four_scene_kit_s_prompts_and_rumours_come_from_its_own_story() {
    for item in batch(Kind::Oneshot, 8, |recipe| {
        recipe.game = Game::Wiles;
        crate::shop::in_edition_1(recipe);
    }) {
        let Item::Oneshot(kit) = item else { panic!() };
        let names_a_faction = |text: &str| {
            kit.dungeon
                .factions
                .iter()
                .any(|faction| text.to_lowercase().contains(&faction.name.to_lowercase()))
        };
        assert!(kit.oracle.prompts.iter().any(|prompt| names_a_faction(&prompt.text)));
        assert_eq!(kit.rumours.iter().filter_map(|rumour| rumour.is_true).collect::<BTreeSet<_>>().len(), 2);
        assert!(
            kit.inn.is_some() && kit.residue.len() == 3 && [4, 6, 8].contains(&kit.threat.unwrap().segments)
        );
    }
}

fn content(file: &str) -> toml::Table {
    toml::from_str(
        &std::fs::read_to_string(crate::shop::repository(&format!("content/{file}.toml"))).unwrap(),
    )
    .unwrap()
}

#[test]
fn the_tables_are_long_enough_to_stay_fresh() {
    let rows = |table: &str| {
        barrow::answer::Roll::read(&CONTENT, Game::Cairn, table).unwrap().odds().data["odds"]
            .as_object()
            .unwrap()
            .len()
    };
    assert!(rows("given-name") >= 300 && rows("family-name") >= 300);
    assert_eq!(
        CONTENT.ids("table").filter(|table| table.starts_with("trait-") && rows(table) >= 20).count(),
        8
    );
    assert!(content("../editions/1/dungeons/traps")["trap"].as_table().unwrap().len() >= 60);
    assert!(content("../editions/1/dungeons/meddles")["room"].as_table().unwrap().len() >= 60);
    for god in CONTENT.ids("god") {
        let record = &content(&format!("shrines/{god}"))["god"][god];
        assert!(
            record
                .as_table()
                .unwrap()
                .values()
                .filter_map(|list| list.as_array())
                .all(|list| list.len() >= 12),
            "{god}"
        );
    }
}

#[test]
fn witches_and_their_things_join_four_scene_dungeons_only_with_witchcraft() {
    for witchcraft in [true, false] {
        let (mut witches, mut treasure) = (0, String::new());
        for item in batch(Kind::Dungeon, 32, |recipe| {
            crate::shop::in_edition_1(recipe);
            recipe.witchcraft = witchcraft
        }) {
            let Item::Dungeon(dungeon) = item else { panic!() };
            witches += usize::from(dungeon.monsters.iter().any(|monster| monster.magic_dice > 0));
            treasure.extend(dungeon.rooms.iter().map(crate::dungeons::text_of));
        }
        assert_eq!(witches, if witchcraft { 32 } else { 0 });
        assert_eq!(["spell powder", " MD"].map(|thing| treasure.contains(thing)), [witchcraft; 2]);
    }
}
