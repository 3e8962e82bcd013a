//! Tables and monsters as people publish them: in text, Markdown and spreadsheets. docs/tables.md has the rules.
//!
//! Each reader finds [`Listing`]s, whose rows are still as they were written. Their dice are worked out last.

mod definitions;
mod grid;
mod listing;
mod markdown;
mod monsters;
mod numbers;
mod spreadsheet;
mod text;
mod wording;

use std::collections::BTreeMap;
use std::path::Path;

pub(super) use self::listing::Listing;
use self::monsters::Beast;
pub(crate) use self::monsters::{has_hit_protection, stat_line};
use crate::Diagnostic;
use crate::base::keyword::Id;
use crate::input::{Source, extension};

/// The endings of the files that can be read.
pub(crate) const ENDINGS: &[&str] = &["txt", "text", "md", "markdown", "csv", "tsv", "tab"];

/// A piece of a file, and the byte at which it starts.
#[derive(Debug, Clone, Default)]
pub(crate) struct Scrap {
    pub at: usize,
    pub text: String,
}

impl Scrap {
    fn new(at: usize, text: &str) -> Self {
        Self { at: at + text.len() - text.trim_start().len(), text: text.trim().to_owned() }
    }
}

/// A fault, and the byte at which it lies.
pub(crate) type Snag = (usize, Diagnostic);

fn snag(at: usize, message: impl Into<String>, hint: impl Into<String>) -> Snag {
    (at, Diagnostic::new(message).hint(hint))
}

/// All that one file holds.
#[derive(Debug, Default)]
pub(crate) struct Reading {
    pub listings: Vec<Listing>,
    beasts: Vec<Beast>,
    /// What is no part of any table or monster.
    pub passed_over: Vec<Scrap>,
    /// Faults that belong to no one table.
    pub snags: Vec<Snag>,
}

/// A file's name as an id.
pub(super) fn stem_of(source: &Source) -> Id {
    Id::from(Path::new(&source.name).file_stem().unwrap_or_default().to_string_lossy())
}

impl Reading {
    pub fn of(source: &Source) -> Self {
        let path = Path::new(&source.name);
        let stem = stem_of(source);
        let mut reading = Self::default();
        match &*extension(path) {
            "md" | "markdown" => markdown::read(&source.text, &mut reading),
            "csv" | "tsv" | "tab" => spreadsheet::read(&source.text, &stem, &mut reading),
            _ => text::read(&text::lines(&source.text), &stem, &mut reading),
        }
        reading.give_ids(&stem);
        reading
    }

    pub fn has_monsters(&self) -> bool {
        !self.beasts.is_empty()
    }

    /// A file's only table takes the file's name. Otherwise each takes the shortest name that tells it from the rest.
    fn give_ids(&mut self, stem: &Id) {
        if let [only] = &mut self.listings[..] {
            only.id = stem.clone();
            return;
        }
        let mut bearers: BTreeMap<Id, usize> = BTreeMap::new();
        self.listings.iter().for_each(|listing| *bearers.entry(listing.short_name(stem)).or_default() += 1);
        let mut taken: BTreeMap<Id, usize> = BTreeMap::new();
        for listing in &mut self.listings {
            let short = listing.short_name(stem);
            let name = if bearers[&short] > 1 { listing.full_name(stem) } else { short };
            let times = taken.entry(name.clone()).or_default();
            *times += 1;
            listing.id = if *times > 1 { format!("{name}-{times}").into() } else { name };
        }
    }
}
