//! Finding the byte at which a value is written, from its path.

use std::fmt;

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use toml::Spanned;
use toml::de::DeValue;

use super::Source;
use crate::base::keyword::slug;

impl Source {
    /// The byte at which the JSON value at `path` ends, or the nearest thing that holds it.
    pub fn offset_in_json(&self, path: &str) -> usize {
        let steps: Vec<&str> = path.split('.').collect();
        let stopped = Seek(&steps).deserialize(&mut serde_json::Deserializer::from_str(&self.text));
        stopped.err().map_or(0, |error| self.offset_of(&error))
    }

    pub fn offset_of(&self, error: &serde_json::Error) -> usize {
        let lines = self.text.split_inclusive('\n').take(error.line().saturating_sub(1));
        lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1)
    }
}

/// The byte at which the TOML value at `path` starts, or the nearest thing that holds it.
/// A path is keys and indices joined by dots: `links.3.to`.
pub(crate) fn offset_in_toml(root: &Spanned<DeValue>, path: &str) -> usize {
    let mut value = root;
    for step in path.split('.') {
        let inner = match value.get_ref() {
            DeValue::Array(array) => step.parse().ok().and_then(|index: usize| array.get(index)),
            DeValue::Table(table) => table.get(step).or_else(|| {
                table.iter().find(|(key, _)| slug(key.get_ref()) == step).map(|(_, inner)| inner)
            }),
            _ => None,
        };
        let Some(inner) = inner else { break };
        value = inner;
    }
    value.span().start
}

/// Walks to a path and fails there, since only an error carries serde_json's position.
struct Seek<'a>(&'a [&'a str]);

impl<'de> DeserializeSeed<'de> for Seek<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, input: D) -> std::result::Result<(), D::Error> {
        input.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Seek<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("the rest of the path")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> std::result::Result<(), A::Error> {
        if let [step, rest @ ..] = self.0 {
            while let Some(key) = map.next_key::<String>()? {
                if key == *step {
                    return map.next_value_seed(Seek(rest));
                }
                map.next_value::<IgnoredAny>()?;
            }
        }
        Err(de::Error::custom("here"))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> std::result::Result<(), A::Error> {
        if let [step, rest @ ..] = self.0 {
            for _ in 0..step.parse().unwrap_or(0_usize) {
                list.next_element::<IgnoredAny>()?;
            }
            list.next_element_seed(Seek(rest))?;
        }
        Err(de::Error::custom("here"))
    }
}
