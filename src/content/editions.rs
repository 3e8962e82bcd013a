//! Which built-in records each edition has. `build.rs` writes the index.

use std::sync::OnceLock;

use super::{Content, Entry, Shelf};
use crate::chance::EDITION;
use crate::{Result, Seed};

/// Each built-in file's folder, its name within that, and its text. As a `const`, it would be in the binary twice.
pub(super) static FILES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/content.rs"));

/// A record's kind and id, the first edition to have it, and its file and bytes.
type Indexed = (&'static str, &'static str, u32, (usize, usize, usize));

/// Each edition's records, sorted.
static RECORDS: &[&[Indexed]] = include!(concat!(env!("OUT_DIR"), "/records.rs"));

fn entry(&(_, id, since, (file, start, end)): &Indexed) -> Entry {
    let (_, name, text) = FILES[file];
    Entry::of_our_own(id, since, name, &text[start..end])
}

impl Content {
    /// Barrow's own content.
    pub fn built_in() -> Self {
        Self::built_in_for(EDITION)
    }

    fn built_in_for(edition: u32) -> Self {
        let kinds = RECORDS[edition as usize - 1].chunk_by(|a, b| a.0 == b.0);
        let shelves = kinds.map(|records| (records[0].0, Shelf::of(records.iter().map(entry).collect())));
        Self { shelves: shelves.collect(), ..Self::empty(edition) }
    }

    pub(super) fn empty(edition: u32) -> Self {
        let older = (1..edition).map(|_| OnceLock::new()).collect();
        Self { edition, shelves: Default::default(), stamps: Vec::new(), packs: Vec::new(), older }
    }

    /// The same packs over the built-in content as it stood in `edition`.
    pub(crate) fn in_edition(&self, edition: u32) -> &Self {
        let Some(older) = self.older.get(edition as usize - 1) else { return self };
        older.get_or_init(|| {
            let mut content = Self::built_in_for(edition);
            for pack in &self.packs {
                // Loading found no fault, so any here is a change to a record that this edition never had.
                content.add(pack.clone(), &mut Vec::new());
            }
            content
        })
    }

    /// A seed that is derived while drawing on this content, and so keeps its edition.
    pub(crate) fn seed(&self, text: &str) -> Result<Seed> {
        Ok(text.parse::<Seed>()?.pinned_to(self.edition))
    }

    /// The ids of one kind in the order that numbers them. A later edition's come last, so no number moves.
    pub(crate) fn numbered(&self, kind: &str) -> Vec<&str> {
        let mut entries: Vec<&Entry> = self.shelf(kind).iter().collect();
        entries.sort_by_key(|entry| entry.since);
        entries.into_iter().map(|entry| &*entry.id).collect()
    }
}
