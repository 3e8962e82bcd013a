//! Laying packs over the built-in records.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};

use super::check::Checker;
use super::editions::FILES;
use super::pack::{FORMAT, Pack};
use super::read::{self, Definition, File, MOST_FAULTS, Mode};
use super::{Content, Entry, Record, Table};
use crate::chance::EDITION;
use crate::input::{Folder, Source};
use crate::{Diagnostic, Result};

fn extended(old: &Entry, definition: &Definition, new: &Record) -> Result<(Record, Value)> {
    let Definition { kind, id, written, .. } = definition;
    let (Record::Table(before), Record::Table(more)) = (old.record(kind), new) else {
        let hint = format!("give the whole {kind}, with mode = \"replace\"");
        return Err(Diagnostic::new("only a table can be extended").hint(hint));
    };
    if before.roll.is_some() && more.roll.is_none() {
        let fault = Diagnostic::new(format!("`{id}` is read by dice, and every total has its row"));
        return Err(fault.hint("replace the table, or give it larger dice with `roll`"));
    }
    let table = Table::of(more.roll.clone(), [&before.rows[..], &more.rows].concat());
    let earlier = old.written(kind);
    let rows: Vec<&Value> =
        [&earlier, written].into_iter().filter_map(|table| table["rows"].as_array()).flatten().collect();
    Ok((Record::Table(Box::new(table)), json!({ "roll": written["roll"], "rows": rows })))
}

fn is_there_already(Definition { kind, id, .. }: &Definition, is_toml: bool) -> Diagnostic {
    let hint = match (is_toml, *kind) {
        (false, _) => {
            format!("put extend = [\"{id}\"] or replace = [\"{id}\"] in pack.toml, or rename the file")
        }
        (_, "table") => "add mode = \"extend\" or mode = \"replace\", or rename it".to_owned(),
        _ => "add mode = \"replace\", or rename it".to_owned(),
    };
    Diagnostic::new(format!("the {kind} `{id}` is there already")).hint(hint)
}

impl Content {
    /// The built-in content with the packs in these folders over it, in order. The error holds every problem found.
    pub fn with_packs(folders: &[impl AsRef<Path>]) -> Result<Self> {
        Self::with_folders(&folders.iter().map(Folder::open).collect::<Result<Vec<_>>>()?)
    }

    /// The same, for packs that may be in memory.
    pub fn with_folders(folders: &[Folder]) -> Result<Self> {
        let mut content = Self::built_in();
        let mut faults = Vec::new();
        for folder in folders {
            let pack = Pack::read(folder, &content, &mut faults)?;
            content.add(Arc::new(pack), &mut faults);
        }
        let files: Vec<&File> = content.packs.iter().flat_map(|pack| &pack.files).collect();
        Checker::run(&content, &files, &mut faults);
        Diagnostic::gather(faults, MOST_FAULTS).map(|()| content)
    }

    /// Puts the built-in content through the check that packs get.
    pub fn check_built_in() -> Result<()> {
        let mut faults = Vec::new();
        let mut files = Vec::new();
        let mut content = Self::empty(EDITION);
        // Today's files come first, so a record that an older edition overlays is passed over there.
        for folder in FILES.chunk_by(|a, b| a.0 == b.0) {
            let start = files.len();
            for (folder, name, text) in folder {
                let mut file = read::toml(
                    Source { name: format!("{folder}/{name}"), text: (*text).to_owned() },
                    FORMAT,
                    &mut faults,
                );
                file.definitions
                    .retain(|definition| content.entry(definition.kind, &definition.id).is_none());
                files.push(file);
            }
            content.merge(&files[start..], FORMAT, &mut faults);
        }
        Checker::run(&content, &files.iter().collect::<Vec<_>>(), &mut faults);
        Diagnostic::gather(faults, MOST_FAULTS)
    }

    /// Checks that just these packs are loaded, each given as a recipe's `--needs` gives it. No needs are always met.
    pub fn satisfies(&self, needs: &[String]) -> Result<()> {
        let loaded: Vec<String> = self.stamps.iter().map(ToString::to_string).collect();
        let needed: Vec<String> = needs.iter().map(|stamp| stamp.trim().to_lowercase()).collect();
        if let Some(missing) = needed.iter().find(|stamp| !loaded.contains(stamp)) {
            let name = missing.split(':').next().unwrap_or_default();
            let (cause, hint) = match self.stamps.iter().find(|pack| pack.name == name) {
                Some(pack) => (
                    format!("and yours is different: {pack}"),
                    "get the same version, or drop --needs for a different result",
                ),
                None => ("which is missing".to_owned(), "give its folder with --pack DIR"),
            };
            return Err(Diagnostic::new(format!("this recipe needs the pack {missing}, {cause}")).hint(hint));
        }
        if !needed.is_empty() && needed != loaded {
            let message = format!("this recipe needs just these packs, in this order: {}", needed.join(", "));
            return Err(Diagnostic::new(message).hint(format!("you gave {}", loaded.join(", "))));
        }
        Ok(())
    }

    /// Points a fault at the start of a record.
    pub(crate) fn point_at(&self, kind: &str, id: &str, fault: Diagnostic) -> Diagnostic {
        let name = format!("{kind}.{id}");
        let mut files = self.packs.iter().flat_map(|pack| &pack.files);
        let mut placed = Vec::new();
        if let Some(file) =
            files.rfind(|file| file.definitions.iter().any(|definition| definition.name() == name))
        {
            file.place(vec![(name.clone(), fault.clone())], &mut placed);
        }
        placed.pop().unwrap_or(Diagnostic { message: format!("{name}: {}", fault.message), ..fault })
    }

    pub(super) fn add(&mut self, pack: Arc<Pack>, faults: &mut Vec<Diagnostic>) {
        if pack.is_complete {
            self.shelves.clear();
        }
        self.merge(&pack.files, pack.format, faults);
        if pack.is_complete && self.entry("table", "seed-first").is_none() {
            let fault = Diagnostic::new(
                "a complete pack stands in for all of Barrow's content, and this has too little",
            );
            let offset = pack.manifest.text.rfind("complete").unwrap_or(0);
            faults.push(pack.manifest.point(fault.hint("remove `complete`"), offset));
        }
        self.stamps.push(pack.stamp.clone());
        self.packs.push(pack);
    }

    /// Adds one pack's records.
    fn merge(&mut self, files: &[File], format: u32, faults: &mut Vec<Diagnostic>) {
        let mut first_seen: BTreeMap<String, &str> = BTreeMap::new();
        let mut entries = Vec::new();
        for file in files {
            let mut found = Vec::new();
            for definition in &file.definitions {
                let name = definition.name();
                if let Some(other) = first_seen.insert(name.clone(), &file.source.name) {
                    let fault = Diagnostic::new(format!("`{name}` is also defined in {other}"));
                    found.push((
                        name,
                        fault.hint("a pack defines each name once; rename one, or join the two"),
                    ));
                } else if let Some(record) = &definition.record {
                    match self.merged(definition, record, file.is_toml, format) {
                        Ok(entry) => entries.push((definition.kind, entry)),
                        Err(fault) => found.push((name, fault)),
                    }
                }
            }
            file.place(found, faults);
        }
        self.shelve(entries);
    }

    pub(super) fn shelve(&mut self, mut entries: Vec<(&'static str, Entry)>) {
        while let Some(&(kind, _)) = entries.first() {
            let own = entries.extract_if(.., |(other, _)| *other == kind);
            self.shelves.entry(kind).or_default().extend(own.map(|(_, entry)| entry));
        }
    }

    /// The entry that a definition leaves under its name.
    fn merged(&self, definition: &Definition, record: &Record, is_toml: bool, format: u32) -> Result<Entry> {
        let Definition { kind, id, mode, written, .. } = definition;
        let (record, written) = match (self.entry(kind, id), mode) {
            (None, Some(mode)) => {
                let fault = Diagnostic::unknown(kind, id, self.ids(kind));
                return Err(Diagnostic { message: format!("there is no {kind} `{id}` to {mode}"), ..fault });
            }
            (Some(old), Some(Mode::Extend)) => extended(old, definition, record)?,
            (Some(old), None)
                if !is_toml
                    && let (Record::Monster(theirs), Record::Monster(ours)) = (record, old.record(kind)) =>
            {
                (Record::Monster(Box::new(theirs.in_place_of(ours))), written.clone())
            }
            // A pack keeps an id that it had before Barrow did. Each format came with the edition of its number.
            (Some(old), None) if old.since <= format => return Err(is_there_already(definition, is_toml)),
            (_, None | Some(Mode::Replace)) => (record.clone(), written.clone()),
        };
        Ok(Entry::from_a_file(id, record, written))
    }
}
