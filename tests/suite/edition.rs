//! Holds edition 1 still. Nothing rewrites the files in tests/edition-1: see docs/seeds.md.

use std::fmt::Write;

use serde_json::Value;
use sha2::{Digest, Sha256};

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

/// A value on one line, with only its promised fields, in the order of that list.
fn facts(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(list) => format!("[{}]", list.iter().map(facts).collect::<Vec<_>>().join("; ")),
        Value::Object(_) => format!(
            "({})",
            fields(value)
                .map(|(key, inner)| format!("{key}: {}", facts(inner)))
                .collect::<Vec<_>>()
                .join(", ")
        ),
        other => other.to_string(),
    }
}

fn fields(value: &Value) -> impl Iterator<Item = (&'static str, &Value)> {
    PROMISED.split(' ').filter_map(|key| Some((key, value.get(key)?)))
}

fn digest(value: &Value) -> String {
    Sha256::digest(facts(value))[..3].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A line for each field, or for each entry of a list of records. Items within items are known by their digests.
fn written_out(item: &Value) -> String {
    let mut text = String::new();
    for (key, value) in fields(item) {
        for entry in value
            .as_array()
            .filter(|list| list.iter().any(Value::is_object))
            .map_or(std::slice::from_ref(value), |list| list)
        {
            let is_told_elsewhere = ["members", "dungeon", "party", "shrine", "rules"].contains(&key);
            let told = if is_told_elsewhere {
                format!("{} {}", facts(entry.get("name").unwrap_or(&entry["title"])), digest(entry))
            } else {
                facts(entry)
            };
            writeln!(text, "{key}: {told}").unwrap();
        }
    }
    text
}

fn frozen(name: &str) -> String {
    std::fs::read_to_string(repository(&format!("tests/edition-1/{name}"))).unwrap().replace('\r', "")
}

#[test]
fn the_catalog_reads_as_it_did() {
    let shop = Shop::new();
    for kind in words("character hireling party dungeon oneshot shrine oracle spellbook relic monster rules")
    {
        let catalog = frozen(&format!("catalog/{kind}.txt"));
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
    let (shop, digests, mut count) = (Shop::new(), frozen("digests.txt"), 0);
    for (recipe, expected) in digests.lines().map(|line| line.split_once(": ").unwrap()) {
        let made: Vec<String> =
            shop.json(&words(recipe))["items"].as_array().unwrap().iter().map(digest).collect();
        assert_eq!(made, words(expected), "barrow {recipe}");
        count += made.len();
    }
    assert_eq!(count, 3000);
}

#[test]
fn the_content_is_what_it_was() {
    assert_eq!(CONTENT.digest(), frozen("content.txt").trim());
}

#[test]
fn documents_saved_by_this_release_open_whole() {
    let shop = Shop::new();
    for name in words("oneshot.toml wiles.json players.json edited.toml finds.json") {
        let (path, text) =
            (repository(&format!("tests/edition-1/saved/{name}")), frozen(&format!("saved/{name}")));
        let saved: Value = if name.ends_with("toml") {
            toml::from_str(&text).unwrap()
        } else {
            serde_json::from_str(&text).unwrap()
        };
        assert_eq!(facts(&shop.json(&["print", &path])["items"]), facts(&saved["items"]), "{name}");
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
    let made: Value = serde_json::from_str(&frozen("saved/from-the-pack.json")).unwrap();
    let (pack, recipe) = (saved("pack"), crate::shop::strings(&made["items"][0]["recipe"]));
    assert_eq!(
        facts(&shop.json(&[&recipe[..], &["--pack", &pack]].concat())["items"]),
        facts(&made["items"])
    );
    assert!(
        shop.pdf(&["character", "--name", "Ann", "--templates", &saved("one-block")])
            .has("Ann may reroll one die a night.")
    );
    for layout in ["sheet", "booklet", "cards"] {
        assert!(
            shop.pdf(&[
                "oneshot",
                "--seed",
                "kept@1",
                "--name",
                "Annika",
                "--layout",
                layout,
                "--templates",
                &saved("templates")
            ])
            .has("Cairn")
        );
    }
}
