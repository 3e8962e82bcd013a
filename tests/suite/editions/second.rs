//! Edition 2 promises the same adventure, and leaves its wording open to correction.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde_json::{Value, json};

use super::{Edition, short_digest};
use crate::shop::{Shop, repository, strings, words};

/// Ids, numbers, the plan, and the names of people and of what they carry.
macro_rules! facts {
    () => {
        "kind seed game character.name hireling.name background role age str dex wil hp armor gold items items.name slots uses \
        damage ranged blast bonus carries accoutrement ready spellbooks scars number hirelings crest field charge service \
        wage spells spells.name dice needs will wiles wits character.sign members ties ties.between story twist theme tone \
        plot plan danger goal entrances dungeon.threat districts.threat districts rooms entry essential level area x y width \
        height shape facing outdoors windowless hidden treasure foes monster count temper trap save attribute features at \
        size large links from to path key_in flooded run links.door ways_in ways_in.door room courses encounters on people \
        people.name timeline turn monsters id attacks magic_dice talks relics relic.name value dungeon party writing \
        found_in rumours heard_by is_true oneshot.threat threat.segments shrine emblem oracle prompts question roll village places \
        places.key home country map land roads river marks marks.key picture minor nights night patron week route lies \
        watches lead chart floors spaces ways stairs entrance up"
    };
}

const SECOND: Edition = Edition { number: 2, promised: facts!() };

/// Some choices show only in words. The frozen pack's words never change, so with it those choices are held too.
const SECOND_WITH_CHOICES: Edition = Edition {
    number: 2,
    promised: concat!(
        facts!(),
        " traits physique skin hair face speech clothing virtue vice bond dungeon.name hook"
    ),
};

/// The keys of content whose text is a fact.
const DECISIVE: &str = "id theme tone plot tags goal threat creature room gives size shape beside far_from over temper save \
    harms damage level envoy no_plain with key_in roll on for clime climes lies through kind picture stands pronoun trade \
    sells home god gear some_of key plan draw practical tricks element";
/// Lists from which nothing is drawn, and which a correction may therefore split or join.
const NOT_DRAWN_FROM: [&str; 4] = ["bullets", "points", "words", "pictures"];

/// A record without its wording: its numbers, its ids and how many choices it offers.
fn skeleton(key: &str, value: &Value) -> Option<Value> {
    Some(match value {
        _ if NOT_DRAWN_FROM.contains(&key) => return None,
        Value::String(text) if words(DECISIVE).contains(&key) => text.split(" as ").next().into(),
        Value::String(_) => return None,
        Value::Array(list) if key == "twists" => list.iter().map(|twist| twist["id"].clone()).collect(),
        Value::Array(list) => {
            list.iter().map(|inner| skeleton(key, inner).filter(|kept| *kept != json!({}))).collect()
        }
        Value::Object(keys) => {
            let kept: BTreeMap<_, _> =
                keys.iter().filter_map(|(key, inner)| Some((key, skeleton(key, inner)?))).collect();
            json!(kept)
        }
        other => other.clone(),
    })
}

/// Its skeleton, and the sums and dice in its text, such as `{60 gp}`.
fn record_digest(record: &Value) -> String {
    let placeholders = strings(record).into_iter().flat_map(|text| text.split('{').skip(1));
    let figures: BTreeSet<&str> = placeholders
        .filter_map(|rest| rest.split('}').next())
        .filter(|inside| inside.contains(|letter: char| letter.is_ascii_digit()))
        .collect();
    short_digest(&json!([skeleton("", record), figures]).to_string())
}

fn read_records(folder: &Path, records: &mut BTreeMap<String, Value>) {
    for path in std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            read_records(&path, records);
        } else if path.extension().is_some_and(|ending| ending == "toml") && !path.ends_with("pack.toml") {
            let file: BTreeMap<String, BTreeMap<String, Value>> =
                toml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
            for (kind, own) in file {
                records.extend(own.into_iter().map(|(id, record)| (format!("{kind}.{id}"), record)));
            }
        }
    }
}

/// Whether all that was saved is there. A later release may add fields.
fn holds_all_of(opened: &Value, saved: &Value) -> bool {
    match (opened, saved) {
        (Value::Object(_), Value::Object(keys)) => {
            keys.iter().all(|(key, inner)| holds_all_of(&opened[key], inner))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds_all_of(now, then))
        }
        _ => opened == saved,
    }
}

#[test]
fn recipes_have_the_facts_that_they_had() {
    assert_eq!(SECOND.digests_hold("digests.txt"), 3000);
}

#[test]
fn a_pack_keeps_its_fingerprint_its_facts_and_its_choices() {
    assert_eq!(SECOND_WITH_CHOICES.digests_hold("with-packs.txt"), 300);
}

#[test]
fn every_record_has_the_numbers_and_choices_that_it_had() {
    let mut records = BTreeMap::new();
    for folder in ["content", "editions/2"] {
        read_records(Path::new(&repository(folder)), &mut records);
    }
    let frozen = SECOND.frozen("records.txt");
    let has_changed =
        |(name, digest): &(&str, &str)| records.get(*name).is_none_or(|now| record_digest(now) != *digest);
    let changed: Vec<_> =
        frozen.lines().map(|line| line.split_once(' ').unwrap()).filter(has_changed).collect();
    assert_eq!(changed, []);
    assert!(frozen.lines().count() > 700);
}

#[test]
fn rewording_a_room_changes_no_digest_and_recounting_its_foes_does() {
    let id = "what-the-needle-points-at";
    let original = crate::stories::written(id);
    let frozen = SECOND.frozen("digests.txt");
    let (recipe, expected) = frozen.lines().find(|line| line.contains(id)).unwrap().split_once(": ").unwrap();
    let digests_with = |change: &dyn Fn(&mut Value)| {
        let (shop, mut story) = (Shop::new(), original.clone());
        story["rooms"].as_array_mut().unwrap().iter_mut().for_each(change);
        let record = record_digest(&story);
        story["mode"] = "replace".into();
        shop.write("own/pack.toml", "name = 'own'\nformat = 2");
        shop.write("own/story.toml", toml::to_string(&json!({ "story": { id: story } })).unwrap());
        let made = shop.json(&[&words(recipe)[..], &["--pack", "own"]].concat());
        let items = made["items"].as_array().unwrap();
        (record, items.iter().map(|item| SECOND.digest(item)).collect::<Vec<_>>().join(" "), made.to_string())
    };

    let (record, digests, text) = digests_with(&|room| {
        room["name"] = format!("Zounds {}", room["name"].as_str().unwrap()).into();
        room["glance"] =
            format!("It is all a good deal longer now. {}", room["glance"].as_str().unwrap()).into();
        room["sign"] = "a quite different noise".into();
        room["bullets"].as_array_mut().unwrap().push("Afterthought: Nothing comes of it.".into());
    });
    assert!(text.contains("Zounds") && text.contains("Nothing comes of it."));
    assert_eq!((record, &*digests), (record_digest(original), expected));

    let (record, digests, _) = digests_with(&|room| {
        if room["foes"]["count"].is_array() {
            room["foes"]["count"] = 9.into();
        }
    });
    assert!(record != record_digest(original) && digests != expected);
}

#[test]
fn documents_saved_by_this_release_open_whole() {
    let shop = Shop::new();
    for name in
        words("oneshot.toml wiles.json districts.json season.json players.json edited.toml party.json")
    {
        let (path, saved) = (SECOND.path(&format!("saved/{name}")), SECOND.saved(name));
        assert!(holds_all_of(&shop.json(&["print", &path])["items"], &saved["items"]), "{name}");
        let (pdf, item) = (shop.pdf(&["print", &path]), &saved["items"][0]);
        let title = item["members"][0]["name"].as_str().or(item["name"].as_str()).unwrap();
        assert!(pdf.has(title) && pdf.has("Edited since") == (name == "edited.toml"), "{name}");
    }
}

#[test]
fn templates_saved_by_this_release_print_every_kind_of_page() {
    let (shop, folder) = (Shop::new(), SECOND.path("saved/templates"));
    for (name, layouts) in
        [("oneshot.toml", "sheet booklet cards"), ("season.json", "digest"), ("edited.toml", "zine")]
    {
        let (path, saved) = (SECOND.path(&format!("saved/{name}")), SECOND.saved(name));
        let item = &saved["items"][0];
        let dungeon =
            [&item["dungeon"], &item["nights"][0]["dungeon"], item].into_iter().find(|own| own.is_object());
        for layout in words(layouts) {
            let pdf = shop.pdf(&["print", &path, "--layout", layout, "--templates", &folder]);
            let listed = &dungeon.unwrap()[if layout == "cards" { "monsters" } else { "rooms" }];
            let mut names = listed.as_array().unwrap().iter().map(|one| one["name"].as_str().unwrap());
            assert_eq!(names.find(|name| !pdf.has(name)), None, "{name} as {layout}");
            // The saved copy has a credit of its own, which shows that it was used.
            assert!(pdf.has("Kept as it was"), "{name} as {layout}");
        }
    }
    let pdf =
        shop.pdf(&["dungeon", "--story", "the-ticking-tomb", "--templates", &SECOND.path("saved/one-block")]);
    assert!(pdf.has("The Warden rolls in the open") && pdf.has("What is going on"));
}
