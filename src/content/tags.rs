//! Tags: what a story or a row is about, and what some tables avoid.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::records::records;
use super::season::Village;
use super::story::{Site, Story};
use super::{Content, RecordKind};
use crate::base::keyword::Id;
use crate::{Diagnostic, Recipe};

records! {
    struct Tag {
        about: String,
        /// How it is printed among a dungeon's content notes.
        note: Option<String>,
        /// `--gentle` leaves out whatever has it.
        #[serde(default)] grown_up: bool,
        /// Words that call for it. They decide nothing, and only `pack check` reads them.
        #[serde(default)] words: Vec<String>,
    }
}

/// Every text in a record that could be printed.
fn texts<'a>(value: &'a Value, found: &mut Vec<&'a str>) {
    match value {
        Value::String(text) => found.push(text),
        Value::Array(list) => list.iter().for_each(|inner| texts(inner, found)),
        Value::Object(keys) => {
            for (key, inner) in keys {
                match (key.as_str(), inner) {
                    ("id" | "no_plain" | "tags", _) => {}
                    // The legend has a thing's label in place of its kind.
                    ("draw", Value::Array(things)) => {
                        let things = things.iter().filter_map(Value::as_str);
                        found.extend(
                            things.map(|thing| thing.split_once(" as ").map_or(thing, |(_, label)| label)),
                        );
                    }
                    _ => texts(inner, found),
                }
            }
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}

impl Tag {
    /// The first of its words that is in these texts.
    fn word_in<'a>(&self, texts: &[&'a str]) -> Option<&'a str> {
        let mut words = texts.iter().flat_map(|text| text.split(|letter: char| !letter.is_alphabetic()));
        words.find(|word| self.words.iter().any(|own| own.eq_ignore_ascii_case(word)))
    }
}

impl Content {
    /// The content notes that these tags call for.
    pub(crate) fn notes_for(&self, tags: &[Id]) -> Vec<String> {
        tags.iter().filter_map(|id| self.get::<Tag>(id).ok()?.note.clone()).collect()
    }

    /// Whether a request rules out something that has these tags.
    pub(crate) fn rules_out(&self, recipe: &Recipe, tags: &[Id]) -> bool {
        let is_grown_up = |id: &Id| self.get::<Tag>(id).is_ok_and(|tag| tag.grown_up);
        tags.iter()
            .any(|id| recipe.without.iter().any(|name| **name == **id) || (recipe.gentle && is_grown_up(id)))
    }

    fn lacking_tags<T: RecordKind + Serialize>(&self, id: &str, record: &T, tags: &[Id]) -> Vec<Diagnostic> {
        let (value, mut found) = (serde_json::to_value(record).unwrap_or_default(), Vec::new());
        texts(&value, &mut found);
        let lacked = self.all::<Tag>().filter(|(name, _)| tags.iter().all(|own| **own != **name));
        let warning = |(name, tag): (&str, &Tag)| {
            let word = tag.word_in(&found)?;
            let warning = Diagnostic::new(format!(
                "this {} says `{word}`, and `--without {name}` would still print it",
                T::NAME
            ));
            let hint = match T::NAME {
                Story::NAME | Village::NAME => format!("add \"{name}\" to its tags, or use another word"),
                _ => "use another word".to_owned(),
            };
            Some(self.point_at(T::NAME, id, warning.hint(hint)))
        };
        lacked.filter_map(warning).collect()
    }

    /// A warning for each story, site or village that uses a word and lacks its tag. With packs loaded, it takes only theirs.
    pub fn untagged_words(&self) -> Vec<Diagnostic> {
        let stories =
            self.to_be_checked::<Story>().map(|(id, story)| self.lacking_tags(id, story, &story.tags));
        let sites = self.to_be_checked::<Site>().map(|(id, site)| self.lacking_tags(id, site, &[]));
        let villages = self.to_be_checked::<Village>();
        let villages = villages.map(|(id, village)| self.lacking_tags(id, village, &village.last_night.tags));
        stories.chain(sites).chain(villages).flatten().collect()
    }
}
