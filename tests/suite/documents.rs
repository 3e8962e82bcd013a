//! Saving, editing and printing again.

use barrow::document::{Document, Item, Kind};
use barrow::print::{Options, Printer};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::pdf::{Pdf, squeezed};
use crate::shop::{Shop, make, repository, seeded, words};

/// Saves a result as `edited.json`, changed by `edit`.
fn edited(shop: &Shop, command: &str, edit: impl FnOnce(&mut Value)) {
    let mut document = shop.json(&words(command));
    edit(&mut document["items"][0]);
    shop.write("edited.json", format!("{document:#}"));
}

#[test]
fn an_untouched_document_prints_the_same_bytes_as_its_recipe() {
    let shop = Shop::new();
    let commands = [
        "oneshot --witchcraft",
        "oneshot --game wiles --players",
        "party --scars 1",
        "dungeon --rooms 22",
        "monster --count 3",
        "oracle",
    ];
    for (command, saved) in commands.into_iter().zip(["saved.toml", "saved.json"].into_iter().cycle()) {
        shop.ok(&words(&format!("{command} --seed keep -o {saved}")));
        let again = shop.succeeds(&["print", saved, "-o", "-"]);
        assert!(
            again.err.is_empty()
                && again.bytes == shop.succeeds(&words(&format!("{command} --seed keep -o -"))).bytes,
            "{command}"
        );
    }
}

#[test]
fn a_document_reads_the_same_however_it_was_saved() {
    let shop = Shop::new();
    for format in ["toml", "json"] {
        let clean = shop.ok(&words(&format!("dungeon --seed keep --format {format}")));
        let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        for bytes in
            [windows.clone().into_bytes(), windows.encode_utf16().flat_map(u16::to_le_bytes).collect()]
        {
            shop.write("my dungeon é.txt", bytes);
            assert_eq!(shop.ok(&["print", "my dungeon é.txt", "--format", format]), clean);
        }
    }
}

#[test]
fn whole_numbers_may_be_written_with_a_point() {
    let shop = Shop::new();
    let clean = shop.json(&words("relic --seed keep"));
    let mut pointed = clean.clone();
    pointed["format"] = json!(1.0);
    pointed["items"][0]["uses"] = json!(clean["items"][0]["uses"].as_f64());
    shop.write("relic.json", pointed.to_string());
    assert_eq!(shop.json(&words("print relic.json")), clean);
}

#[test]
fn an_edit_shows_in_the_footer_and_slots_and_armor_follow_the_gear() {
    let shop = Shop::new();
    edited(&shop, "character --seed keep --background thief", |who| {
        who["items"].as_array_mut().unwrap().push(json!({ "name": "Plate", "armor": 3, "slots": 2 }))
    });
    let pdf = shop.pdf(&words("print edited.json"));
    assert!(
        pdf.has("Edited since it was made by barrow character")
            && pdf.has("9 of 10 slots")
            && pdf.has("Armor 3 at most")
    );
}

#[test]
fn a_house_ruled_character_prints_with_a_warning() {
    let shop = Shop::new();
    edited(&shop, "character --seed keep --name Ann", |who| {
        (who["str"], who["gold"]) = (json!(19), json!(1200))
    });
    let ran = shop.succeeds(&words("print edited.json"));
    assert!(
        ran.err.contains("Ann has STR 19, and the rules start it at 3 to 18")
            && ran.err.contains("the rules allow 10"),
        "{}",
        ran.err
    );
}

#[test]
fn an_edit_that_leaves_something_stale_gets_a_warning() {
    let shop = Shop::new();
    edited(&shop, "oneshot --seed keep", |kit| {
        kit["dungeon"]["rooms"][0]["name"] = json!("Porch");
        let who = &mut kit["party"]["members"][0];
        (who["name"], who["background"], who["traits"]["hair"]) =
            (json!("Bob"), json!("witch"), json!("no hair"));
    });
    let said = shop.succeeds(&words("print edited.json --players")).err;
    for warning in [
        "forecast was made before",
        "is not in the party",
        "tie is Bob's",
        "prints `title`",
        "prints `portrait`",
    ] {
        assert!(said.contains(warning), "{said}");
    }
    assert!(shop.list("output")[0].starts_with("player-kit-"));
}

#[test]
fn a_room_of_any_length_flows_on_and_is_never_cut() {
    let shop = Shop::new();
    for (length, layout) in
        [(150, "sheet"), (300, "sheet"), (600, "sheet"), (2000, "sheet"), (300, "digest"), (900, "digest")]
    {
        edited(&shop, "dungeon --seed keep", |dungeon| {
            dungeon["rooms"][0]["glance"] = json!("xyzzy ".repeat(length))
        });
        let ran = shop.succeeds(&["print", "edited.json", "--layout", layout, "-o", "-"]);
        let pages = Pdf::read(&ran.bytes).pages;
        let above_the_footer =
            pages.iter().flat_map(|page| page.runs.iter().filter(|run| run.y < page.height - 30.0));
        assert_eq!(
            above_the_footer.map(|run| run.text.matches("xyzzy").count()).sum::<usize>(),
            length,
            "{layout}"
        );
    }
}

#[test]
fn a_contradiction_is_an_error_with_its_place() {
    let shop = Shop::new();
    edited(&shop, "dungeon --seed keep", |dungeon| dungeon["links"][1]["to"] = json!(99));
    let line = String::from_utf8(shop.read("edited.json"))
        .unwrap()
        .lines()
        .position(|line| line.contains("\"to\": 99"))
        .unwrap()
        + 1;
    let message = shop.fails(&words("print edited.json"), 1);
    assert!(
        message.starts_with(&format!("error: edited.json:{line}:"))
            && message.contains("there is no room 99"),
        "{message}"
    );
    shop.write("newer.json", r#"{"format": 2, "things": []}"#);
    assert!(shop.fails(&words("print newer.json"), 1).contains("format 2"));
}

#[test]
fn several_files_bind_into_one_booklet() {
    let shop = Shop::new();
    shop.ok(&words("character --name Annika -o a.toml"));
    shop.ok(&words("shrine krea -o b.json"));
    let pdf = shop.pdf(&words("print a.toml b.json --layout booklet"));
    assert!(pdf.has("A Barrow Miscellany") && pdf.has("Annika") && pdf.has("Shrine to Krea"));
}

#[test]
fn the_published_schemas_are_those_of_the_types() {
    for name in ["document", "pack"] {
        let published =
            std::fs::read_to_string(repository(&format!("docs/schemas/{name}.schema.json"))).unwrap();
        assert!(
            published.replace('\r', "") == Shop::new().ok(&["schema", name]),
            "write it again with `barrow schema {name}`"
        );
    }
}

/// Puts `text` in every field that takes any text.
fn scribble(value: &mut Value, text: &str) {
    const WORDS_OF_A_SET: &[&str] = &[
        "kind",
        "seed",
        "recipe",
        "game",
        "plan",
        "danger",
        "shape",
        "facing",
        "temper",
        "question",
        "damage",
        "save",
        "attribute",
        "emblem",
        "crest",
        "id",
        "monster",
        "threat",
        "tone",
        "plot",
        "height",
        "creature",
    ];
    match value {
        Value::String(old) => *old = text.to_owned(),
        Value::Array(list) => list.iter_mut().for_each(|inner| scribble(inner, text)),
        Value::Object(keys) => keys
            .iter_mut()
            .filter(|(key, _)| !WORDS_OF_A_SET.contains(&key.as_str()))
            .for_each(|(_, inner)| scribble(inner, text)),
        _ => {}
    }
}

fn printed(item: &Item, text: &str) -> Pdf {
    let mut data = json!(Document::new(vec![item.clone()]));
    scribble(&mut data, text);
    let document: Document = serde_json::from_value(data).unwrap();
    Pdf::read(&Printer::new(Options::default()).unwrap().pages(&document.items).unwrap().pdf().unwrap())
}

#[test]
fn any_text_in_any_field_prints_as_text() {
    let mut items = vec![make(Kind::Oneshot, "any", |recipe| {
        (recipe.rooms, recipe.size, recipe.witchcraft, recipe.scars) = (5, 2, true, 1)
    })];
    items.extend([Kind::Oneshot, Kind::Dungeon, Kind::Monster].map(|kind| {
        make(kind, "any", |recipe| (recipe.game, recipe.rooms, recipe.size) = (barrow::Game::Wiles, 4, 1))
    }));
    let pieces = prop::sample::select(vec![
        "#panic()", "]", "[", "\"", "\\", "$", "*", "_", "`", "//", "/*", "<a>", "@b", "= ", "- ", "1. ",
        "{{", "{%", "(", ";", ".x", "~", "'", "--", " ",
    ]);
    proptest!(seeded(6), |(parts in prop::collection::vec(pieces, 4..9))| {
        let text = parts.concat() + "Q";
        for item in &items {
            // Wherever a plain word is printed this text is too, but for the few times that a column breaks inside it.
            let times = |text: &str| printed(item, text).pages.iter().map(|page| page.text().to_uppercase().matches(&squeezed(text).to_uppercase()).count()).sum::<usize>();
            let (plain, awkward) = (times(&("z".repeat(text.len() - 1) + "Q")), times(&text));
            prop_assert!(plain > 5 && 20 * awkward >= 19 * plain, "{plain} and {awkward}");
        }
    });
}

#[test]
fn awkward_or_empty_text_never_stops_a_page() {
    let item = make(Kind::Oneshot, "any", |recipe| (recipe.rooms, recipe.size) = (5, 1));
    for text in ["", " ", "\n\n", "\u{0}\u{7f}\u{202e}\u{2028}", &"word ".repeat(60)] {
        assert!(printed(&item, text).has("Adapted from Cairn"), "{text:?}");
    }
}
