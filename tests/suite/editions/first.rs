//! Holds edition 1 still. Nothing rewrites the files in tests/edition-1: see docs/seeds.md.

use std::fmt::Write;

use serde_json::Value;

use super::Edition;
use crate::shop::{CONTENT, Shop, repository, words};

/// The fields whose values are promised. Forecasts, checksums and any field that is added later are not.
const PROMISED: &str = "\
    kind seed game name title background role age str dex wil hp armor gold portrait items spellbooks scars hirelings bond \
    traits physique skin hair face speech clothing virtue vice crest field charge service wage motive line skill spells dice \
    needs effect look slots damage ranged blast bonus uses carries accoutrement ready note number story quirk will wiles wits \
    sign omen backstory burden objective wounds stories members ties between text theme plan danger door history hook factions \
    want talker threat prize entrances goal levels rooms glance bold details level area x y width height shape facing hidden \
    treasure refers_to foes monster count temper trap save attribute features at large links from to path key_in back_sign \
    flooded ways_in room events roll encounters on monsters id attacks magic_dice talks trick critical relics recharge value \
    asides notice writing signed found_in rumours heard_by is_true objectives dungeon party shrine oracle rules inn keeper fare \
    gossip leads impact segments portents end residue deity domain symbol emblem place idol state scene offering taboo blessing \
    displeasure creative moral prompts question words chapters brief entries house tables columns rows chart map floors spaces \
    ways stairs entrance up";

const FIRST: Edition = Edition { number: 1, promised: PROMISED };

/// A line for each field, or for each entry of a list of records. Items within items are known by their digests.
fn written_out(item: &Value) -> String {
    let mut text = String::new();
    for (key, value) in FIRST.fields("", item) {
        for entry in value
            .as_array()
            .filter(|list| list.iter().any(Value::is_object))
            .map_or(std::slice::from_ref(value), |list| list)
        {
            let is_told_elsewhere = ["members", "dungeon", "party", "shrine", "rules"].contains(&key);
            let told = if is_told_elsewhere {
                format!(
                    "{} {}",
                    FIRST.facts(entry.get("name").unwrap_or(&entry["title"])),
                    FIRST.digest(entry)
                )
            } else {
                FIRST.facts(entry)
            };
            writeln!(text, "{key}: {told}").unwrap();
        }
    }
    text
}

#[test]
fn the_catalog_reads_as_it_did() {
    let shop = Shop::new();
    for kind in words("character hireling party dungeon oneshot shrine oracle spellbook relic monster rules")
    {
        let catalog = FIRST.frozen(&format!("catalog/{kind}.txt"));
        let entries: Vec<(&str, &str)> =
            catalog.split("$ barrow ").skip(1).map(|entry| entry.split_once('\n').unwrap()).collect();
        assert_eq!(entries.len(), if kind == "rules" { 3 } else { 25 });
        for (recipe, expected) in entries {
            let made = written_out(&shop.json(&words(recipe))["items"][0]) + "\n";
            assert_eq!(
                made.lines().zip(expected.lines()).find(|(now, then)| now != then),
                None,
                "barrow {recipe}"
            );
        }
    }
}

#[test]
fn three_thousand_more_recipes_have_the_digests_that_they_had() {
    assert_eq!(FIRST.digests_hold("digests.txt"), 3000);
}

#[test]
fn packs_keep_their_fingerprints_and_their_results() {
    assert_eq!(FIRST.digests_hold("with-packs.txt"), 600);
}

#[test]
fn footers_with_no_pin_mean_what_they_meant() {
    assert!(FIRST.digests_hold("unpinned.txt") > 500);
}

#[test]
fn the_content_is_what_it_was() {
    assert_eq!(CONTENT.digest(), FIRST.frozen("content.txt").trim());
}

#[test]
fn documents_saved_by_this_release_open_whole() {
    let shop = Shop::new();
    for name in words("oneshot.toml wiles.json players.json edited.toml finds.json") {
        let (path, text) =
            (repository(&format!("tests/edition-1/saved/{name}")), FIRST.frozen(&format!("saved/{name}")));
        let saved: Value = if name.ends_with("toml") {
            toml::from_str(&text).unwrap()
        } else {
            serde_json::from_str(&text).unwrap()
        };
        assert_eq!(
            FIRST.facts(&shop.json(&["print", &path])["items"]),
            FIRST.facts(&saved["items"]),
            "{name}"
        );
        let pdf = shop.pdf(&["print", &path]);
        assert!(
            pdf.has(saved["items"][0]["name"].as_str().unwrap())
                && pdf.has("Edited since") == (name == "edited.toml"),
            "{name}"
        );
    }
}

#[test]
fn a_pack_and_templates_saved_by_this_release_still_work() {
    let (shop, saved) = (Shop::new(), |name: &str| repository(&format!("tests/edition-1/saved/{name}")));
    let made: Value = serde_json::from_str(&FIRST.frozen("saved/from-the-pack.json")).unwrap();
    let (pack, recipe) = (saved("pack"), crate::shop::strings(&made["items"][0]["recipe"]));
    assert_eq!(
        FIRST.facts(&shop.json(&[&recipe[..], &["--pack", &pack]].concat())["items"]),
        FIRST.facts(&made["items"])
    );
    assert!(
        shop.pdf(&["character", "--name", "Ann", "--templates", &saved("one-block")])
            .has("Ann may reroll one die a night.")
    );
}

#[test]
fn every_saved_template_is_used_and_prints_the_whole_kit() {
    let (shop, folder) = (Shop::new(), repository("tests/edition-1/saved/templates"));
    // The built-in templates may say the same as the saved ones, so each copy of a page gets a word of its own.
    let marked = [
        ("opening.typ", "Rumours", "Hearsay"),
        ("dungeon.typ", "Denizens", "Dwellers"),
        ("character.typ", "Inventory", "Baggage"),
        ("parts/cards.typ", "[Oracle]", "[Augury]"),
    ];
    for (name, _) in barrow::print::TEMPLATES {
        let Ok(text) = std::fs::read_to_string(format!("{folder}/{name}")) else { continue };
        let mark = marked.iter().find(|mark| mark.0 == *name);
        shop.write(
            &format!("old/{name}"),
            mark.map_or(text.clone(), |(_, word, own)| text.replace(word, own)),
        );
    }
    for seed in ["kept@1", "kept"] {
        let kit = &shop.json(&["oneshot", "--seed", seed])["items"][0];
        let names = |list: &Value| {
            list.as_array()
                .unwrap()
                .iter()
                .map(|one| one["name"].as_str().unwrap().to_owned())
                .collect::<Vec<_>>()
        };
        let on_pages = [
            names(&kit["dungeon"]["rooms"]),
            names(&kit["party"]["members"]),
            words("Hearsay Dwellers Baggage").into_iter().map(String::from).collect(),
        ]
        .concat();
        let on_cards = [names(&kit["dungeon"]["monsters"]), vec!["Augury".into()]].concat();
        for (layout, expected) in [("sheet", &on_pages), ("booklet", &on_pages), ("cards", &on_cards)] {
            let pdf = shop.pdf(&["oneshot", "--seed", seed, "--layout", layout, "--templates", "old"]);
            assert_eq!(expected.iter().find(|text| !pdf.has(text)), None, "{seed} as {layout}");
        }
    }
}
