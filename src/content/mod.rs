//! The tables and records that results are drawn from: the built-in ones, and users' packs.

mod check;
pub(crate) mod english;
mod nesting;
mod pack;
pub(crate) mod phrase;
mod read;
pub(crate) mod records;
pub(crate) mod sites;
mod table;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

pub(crate) use self::check::variables_of;
pub use self::pack::{EXAMPLE_PACK, PackStamp};
pub(crate) use self::phrase::{Dealer, Voice};
use self::records::{Background, Chapter, God, Goods, Monster, Relic, Role, Scar, Signature, Spellbook};
use self::sites::{Room, Stocking, Theme, Thread, Trap};
pub(crate) use self::table::{Row, Table};
use crate::keyword::slug;
use crate::{Diagnostic, Result};

/// Each built-in file's name and text.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/content.rs"));

/// Each built-in record's kind, id, file and bytes, sorted.
const RECORDS: &[(&str, &str, usize, usize, usize)] = include!(concat!(env!("OUT_DIR"), "/records.rs"));

/// A type that content files can hold as `[kind.id]`.
pub(crate) trait Kind: DeserializeOwned + JsonSchema + 'static {
    const NAME: &str;

    fn within(record: &Record) -> Option<&Self>;
}

macro_rules! kinds {
    ($($name:literal => $type:ident),+ $(,)?) => {
        #[derive(Debug, Clone, Serialize)]
        #[serde(untagged)]
        pub(crate) enum Record { $($type(Box<$type>)),+ }

        const KINDS: &[&str] = &[$($name),+];

        impl Record {
            fn read<'de, D: Deserializer<'de>>(kind: &str, input: D) -> std::result::Result<Self, D::Error> {
                match kind {
                    $($name => Box::<$type>::deserialize(input).map(Self::$type),)+
                    _ => Err(serde::de::Error::unknown_field(kind, KINDS)),
                }
            }

            fn schemas(generator: &mut SchemaGenerator) -> Vec<(&'static str, Schema)> {
                vec![$(($name, $type::json_schema(generator))),+]
            }
        }

        $(impl Kind for $type {
            const NAME: &str = $name;

            fn within(record: &Record) -> Option<&Self> {
                if let Record::$type(inner) = record { Some(inner) } else { None }
            }
        })+
    };
}

kinds! {
    "table" => Table, "item" => Goods, "background" => Background, "role" => Role, "spellbook" => Spellbook,
    "relic" => Relic, "monster" => Monster, "god" => God, "scar" => Scar, "signature" => Signature,
    "chapter" => Chapter, "theme" => Theme, "thread" => Thread, "room" => Room, "trap" => Trap, "danger" => Stocking,
}

/// A record. A built-in one is parsed on first use, so that a run pays only for what it draws.
#[derive(Debug)]
struct Entry {
    id: Cow<'static, str>,
    /// The built-in file that it stands in, and its own text there.
    built_in: Option<(&'static str, &'static str)>,
    record: OnceLock<Record>,
}

impl Entry {
    fn get<T: Kind>(&self) -> Option<&T> {
        T::within(self.record(T::NAME))
    }

    fn record(&self, kind: &str) -> &Record {
        self.record.get_or_init(|| {
            let (file, text) = self.built_in.unwrap_or_default();
            read::built_in(kind, &self.id, text)
                .unwrap_or_else(|| panic!("{file}: [{kind}.{}] is malformed", self.id))
        })
    }
}

/// Everything that can be drawn.
#[derive(Debug)]
pub struct Content {
    /// Each kind's entries, sorted by id so that the layout of files never decides a result.
    shelves: BTreeMap<&'static str, Vec<Entry>>,
    packs: Vec<PackStamp>,
}

impl Content {
    /// Barrow's own content.
    pub fn built_in() -> Self {
        let shelf = |records: &[(&'static str, &'static str, usize, usize, usize)]| {
            let entries = records.iter().map(|&(_, id, file, start, end)| {
                let (name, text) = FILES[file];
                Entry {
                    id: Cow::Borrowed(id),
                    built_in: Some((name, &text[start..end])),
                    record: OnceLock::new(),
                }
            });
            (records[0].0, entries.collect())
        };
        Self { shelves: RECORDS.chunk_by(|a, b| a.0 == b.0).map(shelf).collect(), packs: Vec::new() }
    }

    /// The packs that are loaded, in order.
    pub fn packs(&self) -> &[PackStamp] {
        &self.packs
    }

    /// The kinds of record, as they are written in a header: `table`, `monster`.
    pub fn kinds() -> &'static [&'static str] {
        KINDS
    }

    /// The ids of one kind of record, in order.
    pub fn ids(&self, kind: &str) -> impl Iterator<Item = &str> {
        self.shelf(kind).iter().map(|entry| &*entry.id)
    }

    /// A digest of every record as parsed, which comments and file layout do not affect.
    pub fn digest(&self) -> String {
        let shelves = self.shelves.iter();
        pack::fingerprint(shelves.flat_map(|(kind, shelf)| {
            shelf.iter().map(move |entry| (format!("{kind}.{}", entry.id), entry.record(kind)))
        }))
    }

    /// The JSON Schema of a pack's content files.
    pub fn schema() -> serde_json::Value {
        let mut generator = SchemaGenerator::default();
        let mut kinds = serde_json::Map::new();
        for (kind, record) in Record::schemas(&mut generator) {
            let mut record = record.to_value();
            record["properties"]["mode"] = generator.subschema_for::<read::Mode>().to_value();
            kinds.insert(
                kind.to_owned(),
                serde_json::json!({ "type": "object", "additionalProperties": record }),
            );
        }
        let schema = json_schema!({
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": "A content file of a Barrow pack",
            "type": "object",
            "properties": kinds,
            "additionalProperties": false,
            "$defs": generator.take_definitions(true),
        });
        schema.to_value()
    }

    fn shelf(&self, kind: &str) -> &[Entry] {
        self.shelves.get(kind).map_or(&[], Vec::as_slice)
    }

    fn entry(&self, kind: &str, id: &str) -> Option<&Entry> {
        let shelf = self.shelf(kind);
        shelf.binary_search_by(|entry| entry.id.bytes().cmp(id.bytes())).ok().map(|index| &shelf[index])
    }

    /// The record with this name, typed in any case, and its id.
    pub(crate) fn find<T: Kind>(&self, name: &str) -> Result<(&str, &T)> {
        let entry = self.entry(T::NAME, name).or_else(|| self.entry(T::NAME, &slug(name)));
        let found = entry.and_then(|entry| Some((&*entry.id, entry.get()?)));
        found.ok_or_else(|| Diagnostic::unknown(T::NAME, name, self.ids(T::NAME)))
    }

    pub(crate) fn get<T: Kind>(&self, name: &str) -> Result<&T> {
        Ok(self.find(name)?.1)
    }

    /// Every record of a kind, in order of id.
    pub(crate) fn all<T: Kind>(&self) -> impl Iterator<Item = (&str, &T)> {
        self.shelf(T::NAME).iter().filter_map(|entry| Some((&*entry.id, entry.get()?)))
    }

    /// Like [`Self::all`], but passes over other themes' folders without parsing them.
    pub(crate) fn near_theme<T: Kind>(&self, theme: &str) -> impl Iterator<Item = (&str, &T)> {
        let near = move |entry: &&Entry| {
            let folder = entry.built_in.and_then(|(file, _)| file.strip_prefix("themes/")?.split_once('/'));
            folder.is_none_or(|(folder, _)| folder == theme)
        };
        self.shelf(T::NAME).iter().filter(near).filter_map(|entry| Some((&*entry.id, entry.get()?)))
    }

    /// The built-in records whose ids start with `prefix`, parsing no other, and every record from a pack.
    pub(crate) fn with_prefix<T: Kind>(&self, prefix: &str) -> impl Iterator<Item = &T> {
        let entries = self
            .shelf(T::NAME)
            .iter()
            .filter(move |entry| entry.built_in.is_none() || entry.id.starts_with(prefix));
        entries.filter_map(Entry::get)
    }

    /// Any one record of a kind, parsing no other.
    pub(crate) fn any<T: Kind>(&self, stream: &mut crate::seed::Stream) -> Result<(&str, &T)> {
        let shelf = self.shelf(T::NAME);
        self.find(shelf.get(stream.below(shelf.len())).map_or("", |entry| &entry.id))
    }
}
