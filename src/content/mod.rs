//! The tables and records that results are drawn from: the built-in ones, and users' packs.

mod check;
mod editions;
mod fingerprint;
mod kinds;
mod look_up;
mod merge;
mod nesting;
mod pack;
pub(crate) mod phrase;
pub(crate) mod published;
mod read;
pub(crate) mod records;
mod report;
pub(crate) mod season;
mod shelf;
pub(crate) mod sites;
pub(crate) mod story;
mod table;
mod table_file;
pub(crate) mod tags;
pub(crate) mod term;

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use schemars::{SchemaGenerator, json_schema};

pub(crate) use self::check::variables_of;
pub(crate) use self::kinds::RecordKind;
use self::kinds::{KINDS, Record};
use self::pack::Pack;
pub use self::pack::{EXAMPLE_PACK, PackStamp};
pub(crate) use self::phrase::{Dealer, Phrasebook};
use self::shelf::{Entry, Shelf};
pub(crate) use self::table::{Row, Table};
pub use self::table_file::TableFile;
use crate::base::keyword::slug;
use crate::{Diagnostic, Result};

/// Everything that can be drawn.
#[derive(Debug)]
pub struct Content {
    shelves: FxHashMap<&'static str, Shelf>,
    edition: u32,
    stamps: Vec<PackStamp>,
    packs: Vec<Arc<Pack>>,
    /// The same for each older edition, put together when a seed first asks for it.
    older: Vec<OnceLock<Content>>,
}

impl Content {
    /// The packs that are loaded, in order.
    pub fn packs(&self) -> &[PackStamp] {
        &self.stamps
    }

    /// The kinds of record, as they are written in a header: `table`, `monster`.
    pub fn kinds() -> &'static [&'static str] {
        KINDS
    }

    /// The ids of one kind of record, in order.
    pub fn ids(&self, kind: &str) -> impl Iterator<Item = &str> {
        self.shelf(kind).iter().map(|entry| &*entry.id)
    }

    /// A digest of every record that edition 1 draws on, which comments and file layout do not affect.
    pub fn digest(&self) -> String {
        let records = self.in_edition(1).shelves.iter().flat_map(|(kind, shelf)| {
            shelf
                .entries()
                .iter()
                .map(move |entry| (format!("{kind}.{}", entry.id), *kind, entry.written(kind)))
        });
        fingerprint::fingerprint(records)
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
        self.shelves.get(kind).map_or(&[], Shelf::entries)
    }

    fn entry(&self, kind: &str, id: &str) -> Option<&Entry> {
        self.shelves.get(kind)?.entry(id)
    }

    pub(crate) fn has(&self, kind: &str, id: &str) -> bool {
        self.entry(kind, id).is_some()
    }

    pub(crate) fn is_built_in(&self, kind: &str, id: &str) -> bool {
        self.entry(kind, id).is_some_and(|entry| entry.built_in.is_some())
    }

    /// The records of a kind that packs brought.
    pub(crate) fn only_in_packs<T: RecordKind>(&self) -> impl Iterator<Item = (&str, &T)> {
        self.shelf(T::NAME)
            .iter()
            .filter(|entry| entry.built_in.is_none())
            .filter_map(|entry| Some((&*entry.id, entry.get()?)))
    }

    /// The records of a kind that `pack check` takes: those from packs, or with none loaded, Barrow's own.
    pub(crate) fn to_be_checked<T: RecordKind>(&self) -> impl Iterator<Item = (&str, &T)> {
        let entries = self.shelf(T::NAME).iter();
        entries
            .filter(|entry| self.stamps.is_empty() || entry.built_in.is_none())
            .filter_map(|entry| Some((&*entry.id, entry.get()?)))
    }

    /// The record with this name, typed in any case, and its id.
    pub(crate) fn find<T: RecordKind>(&self, name: &str) -> Result<(&str, &T)> {
        let entry = self.entry(T::NAME, name).or_else(|| self.entry(T::NAME, &slug(name)));
        let found = entry.and_then(|entry| Some((&*entry.id, entry.get()?)));
        found.ok_or_else(|| Diagnostic::unknown(T::NAME, name, self.ids(T::NAME)))
    }

    pub(crate) fn get<T: RecordKind>(&self, name: &str) -> Result<&T> {
        Ok(self.find(name)?.1)
    }

    /// Every record of a kind, in order of id.
    pub(crate) fn all<T: RecordKind>(&self) -> impl Iterator<Item = (&str, &T)> {
        self.shelf(T::NAME).iter().filter_map(|entry| Some((&*entry.id, entry.get()?)))
    }

    /// Like [`Self::all`], but passes over other themes' folders without parsing them.
    pub(crate) fn near_theme<T: RecordKind>(&self, theme: &str) -> impl Iterator<Item = (&str, &T)> {
        let near = move |entry: &&Entry| entry.theme_folder().is_none_or(|folder| folder == theme);
        self.shelf(T::NAME).iter().filter(near).filter_map(|entry| Some((&*entry.id, entry.get()?)))
    }

    /// The built-in records whose ids start with `prefix`, parsing no other, and every record from a pack.
    pub(crate) fn with_prefix<T: RecordKind>(&self, prefix: &str) -> impl Iterator<Item = &T> {
        let entries = self
            .shelf(T::NAME)
            .iter()
            .filter(move |entry| entry.built_in.is_none() || entry.id.starts_with(prefix));
        entries.filter_map(Entry::get)
    }

    /// Any one record of a kind, parsing no other.
    pub(crate) fn any<T: RecordKind>(&self, stream: &mut crate::chance::Stream) -> Result<(&str, &T)> {
        let shelf = self.shelf(T::NAME);
        self.find(shelf.get(stream.below(shelf.len())).map_or("", |entry| &entry.id))
    }
}
