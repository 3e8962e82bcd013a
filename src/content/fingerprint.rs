//! Fingerprints of records as they were written, with each value in one spelling.
//!
//! Printed recipes hold these, so they follow the file format and no Rust type. Nothing in the tables below may change.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use super::sites::Pieces;
use super::table::Totals;
use crate::base::keyword::slug;
use crate::dice::Dice;

/// Keys whose values are ids or keywords, which can be typed in any case.
const NAMES: &[&str] = &[
    "at",
    "book",
    "category",
    "emblem",
    "for",
    "gear",
    "id",
    "kind",
    "level",
    "mix",
    "monster",
    "plan",
    "practical",
    "shape",
    "some_of",
    "tables",
    "tags",
    "talker",
    "temper",
    "theme",
    "threat",
    "wanderers",
];
const ATTRIBUTES: &[&str] = &["attribute", "key", "save"];
const DICE: &[&str] = &["damage", "roll", "trap_damage"];

/// The kinds with a key that is 1 when it is left out.
const ONE_BY_DEFAULT: &[(&str, &str)] =
    &[("item", "slots"), ("relic", "slots"), ("background", "wage"), ("signature", "dice")];

/// A group of keys can also be written as a bare list of its values, in this order.
const GROUPS: &[(&str, &[&str])] = &[
    ("attacks", &["name", "damage", "blast", "ranged"]),
    ("blessings", &["name", "cairn", "wiles"]),
    ("displeasures", &["cairn", "wiles"]),
    ("entries", &["term", "text", "house"]),
    ("factions", &["monster", "want"]),
    ("foes", &["monster", "temper", "lone"]),
    ("hooks", &["text", "title", "notice", "signed"]),
    ("rumours", &["text", "true"]),
    (
        "scenes",
        &[
            "id", "at", "kind", "history", "writing", "foes", "glance", "bullets", "features", "sign",
            "settings",
        ],
    ),
    ("settings", &["name", "level", "glance", "bullet", "sign", "cache", "features"]),
    ("writing", &["title", "text"]),
];

fn spelled(key: &str, text: &str) -> Value {
    match key {
        _ if NAMES.contains(&key) => slug(text).into(),
        _ if ATTRIBUTES.contains(&key) => slug(text).to_uppercase().into(),
        _ if DICE.contains(&key)
            && let Ok(dice) = text.parse::<Dice>() =>
        {
            dice.in_first_spelling().into()
        }
        "features" if let Ok(pieces) = text.parse::<Pieces>() => {
            format!("{} {}", pieces.count, pieces.kind).into()
        }
        "rows" => json!({ "text": text }),
        _ => text.into(),
    }
}

fn group(keys: impl Iterator<Item = (String, Value)>) -> Value {
    keys.map(|(key, inner)| (key.clone(), normalised(&key, inner, false))).collect::<Map<_, _>>().into()
}

fn normalised(key: &str, value: Value, is_in_a_list: bool) -> Value {
    let bare_list =
        GROUPS.iter().find(|group| group.0 == key && (is_in_a_list || matches!(key, "foes" | "writing")));
    match value {
        _ if key == "on"
            && let Ok(Totals(low, high)) = Totals::deserialize(&value) =>
        {
            json!([low, high])
        }
        Value::String(text) => spelled(key, &text),
        Value::Array(list) if let Some((_, keys)) = bare_list => {
            group(keys.iter().map(|key| (*key).to_owned()).zip(list))
        }
        Value::Array(list) => list.into_iter().map(|inner| normalised(key, inner, true)).collect(),
        Value::Object(roles) if key == "cast" => {
            roles.into_iter().map(|(role, names)| (slug(&role).into_owned(), names)).collect()
        }
        Value::Object(keys) => group(keys.into_iter()),
        other => other,
    }
}

/// Sorts keys and drops empty values, so that giving a key its default changes nothing.
fn essence(value: Value) -> Option<Value> {
    match value {
        Value::Object(keys) => {
            let kept: BTreeMap<String, Value> =
                keys.into_iter().filter_map(|(key, inner)| Some((key, essence(inner)?))).collect();
            Some(Value::Object(kept.into_iter().collect()))
        }
        Value::Array(list) if list.is_empty() => None,
        Value::Array(list) => {
            Some(list.into_iter().map(|inner| essence(inner).unwrap_or_default()).collect())
        }
        Value::Null | Value::Bool(false) => None,
        other => (other != 0 && other != "").then_some(other),
    }
}

/// A digest of records, each given as its label, its kind and what its file says.
pub(super) fn fingerprint<'a>(records: impl Iterator<Item = (String, &'a str, Value)>) -> String {
    let mut hash = Sha256::new();
    let in_order: BTreeMap<String, (&str, Value)> =
        records.map(|(label, kind, written)| (label, (kind, written))).collect();
    for (label, (kind, written)) in in_order {
        let mut record = normalised("", written, false);
        if let (Some((_, key)), Some(keys)) =
            (ONE_BY_DEFAULT.iter().find(|one| one.0 == kind), record.as_object_mut())
        {
            keys.entry(*key).or_insert(1.into());
        }
        hash.update(format!("{label} {}\n", essence(record).unwrap_or_default()));
    }
    hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
