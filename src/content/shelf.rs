//! The records of one kind.

use std::borrow::Cow;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::kinds::Record;
use super::{RecordKind, read};

/// A record. A built-in one is parsed on first use, so that a run pays only for what it draws.
#[derive(Debug)]
pub(super) struct Entry {
    pub id: Cow<'static, str>,
    /// The first edition to have this id.
    pub since: u32,
    /// The built-in file that it stands in, and its own text there.
    pub built_in: Option<(&'static str, &'static str)>,
    /// What a pack's file says of it.
    written: Option<Box<Value>>,
    record: OnceLock<Record>,
}

impl Entry {
    pub fn of_our_own(id: &'static str, since: u32, file: &'static str, text: &'static str) -> Self {
        Self { id: id.into(), since, built_in: Some((file, text)), written: None, record: OnceLock::new() }
    }

    pub fn from_a_file(id: &str, record: Record, written: Value) -> Self {
        let record = match record {
            Record::Table(table) => Record::Table(Box::new(table.with_dice_that_fit())),
            other => other,
        };
        let (id, written) = (id.to_owned().into(), Some(written.into()));
        Self { id, since: 1, built_in: None, written, record: record.into() }
    }

    pub fn get<T: RecordKind>(&self) -> Option<&T> {
        T::within(self.record(T::NAME))
    }

    /// The theme whose folder a built-in record stands in.
    pub fn theme_folder(&self) -> Option<&'static str> {
        Some(self.built_in?.0.strip_prefix("themes/")?.split_once('/')?.0)
    }

    pub fn written(&self, kind: &str) -> Value {
        let built_in =
            || toml::from_str::<Value>(self.built_in?.1).ok().map(|mut file| file[kind][&*self.id].take());
        self.written.as_deref().cloned().or_else(built_in).unwrap_or_default()
    }

    pub fn record(&self, kind: &str) -> &Record {
        self.record.get_or_init(|| {
            let (file, text) = self.built_in.unwrap_or_default();
            read::built_in(kind, &self.id, text)
                .unwrap_or_else(|| panic!("{file}: [{kind}.{}] is malformed", self.id))
        })
    }
}

#[derive(Debug, Default)]
pub(super) struct Shelf {
    /// Sorted by id, so that the layout of files never decides a result.
    entries: Vec<Entry>,
    /// Where each id stands among them. A batch looks up millions.
    places: OnceLock<FxHashMap<Cow<'static, str>, usize>>,
}

impl Shelf {
    /// Entries that are in order already, with no id twice.
    pub fn of(entries: Vec<Entry>) -> Self {
        Self { entries, places: OnceLock::new() }
    }

    /// Of two entries with one id, the later is kept.
    pub fn extend(&mut self, more: impl IntoIterator<Item = Entry>) {
        self.entries.extend(more);
        self.entries.reverse();
        self.entries.sort_by(|a, b| a.id.cmp(&b.id));
        self.entries.dedup_by(|a, b| a.id == b.id);
        self.places.take();
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn entry(&self, id: &str) -> Option<&Entry> {
        let places = || self.entries.iter().map(|entry| entry.id.clone()).zip(0..).collect();
        self.entries.get(*self.places.get_or_init(places).get(id)?)
    }
}
