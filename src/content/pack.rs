//! Packs: folders of content that are checked, fingerprinted and merged over the built-in records.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::sync::OnceLock;

use serde::Deserialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::check::Checker;
use super::read::{self, Definition, File, Mode};
use super::{Content, Entry, FILES, Record, Table};
use crate::keyword::Id;
use crate::source::{Source, explain_serde, extension, files_under};
use crate::{Diagnostic, Result};

const LARGEST_FILE_MB: u64 = 10;
const FORMAT: u32 = 1;

/// The name and text of each file of a small pack to start from.
pub const EXAMPLE_PACK: &[(&str, &str)] = &[
    ("pack.toml", include_str!("starter/pack.toml")),
    ("tables.toml", include_str!("starter/tables.toml")),
    ("people.toml", include_str!("starter/people.toml")),
    ("weather.txt", include_str!("starter/weather.txt")),
];

/// A pack's name and the fingerprint of its content, written `name:fingerprint`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackStamp {
    pub name: String,
    pub fingerprint: String,
}

impl fmt::Display for PackStamp {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}", self.name, self.fingerprint)
    }
}

/// `pack.toml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Manifest {
    name: Id,
    format: Option<u32>,
    #[serde(rename = "description")]
    _description: String,
    #[serde(rename = "author")]
    _author: String,
    #[serde(rename = "license")]
    _license: String,
    /// Tables whose files have nowhere to say `mode`.
    extend: Vec<Id>,
    replace: Vec<Id>,
    /// The pack stands in for all the built-in content.
    complete: bool,
}

/// Notes for people, which are no tables.
fn is_paperwork(path: &Path) -> bool {
    path.file_stem().is_some_and(|stem| {
        ["readme", "license", "licence"].iter().any(|name| stem.eq_ignore_ascii_case(name))
    })
}

fn manifest(source: &Source) -> Result<Manifest> {
    let keys: toml::Table = toml::from_str(&source.text)
        .map_err(|error| source.syntax_fault(error.message(), error.span().map_or(0, |span| span.start)))?;
    if let Some(format) =
        keys.get("format").and_then(toml::Value::as_integer).filter(|format| *format > FORMAT.into())
    {
        let fault = Diagnostic::new(format!(
            "this pack is in format {format}, and this release reads format {FORMAT}"
        ));
        return Err(source.point(
            fault.hint("install a later Barrow"),
            source.text.find("\nformat").map_or(0, |line| line + 1),
        ));
    }
    toml::from_str(&source.text).map_err(|error| {
        source.point(explain_serde(error.message()).0, error.span().map_or(0, |span| span.start))
    })
}

/// Sorts keys and drops empty values, so that a key added in a later release leaves old fingerprints alone.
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

pub(super) fn fingerprint<'a>(records: impl Iterator<Item = (String, &'a Record)>) -> String {
    let mut hash = Sha256::new();
    for (name, record) in records.collect::<BTreeMap<_, _>>() {
        let record = serde_json::to_value(record).ok().and_then(essence).unwrap_or_default();
        hash.update(format!("{name} {record}\n"));
    }
    hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Content {
    /// The built-in content with these packs over it, in order. The error holds every problem found.
    pub fn with_packs(folders: &[impl AsRef<Path>]) -> Result<Self> {
        let mut content = Self::built_in();
        let (mut files, mut faults) = (Vec::new(), Vec::new());
        for folder in folders {
            files.extend(content.add_pack(folder.as_ref(), &mut faults)?);
        }
        Checker::run(&content, &files, &mut faults);
        Diagnostic::gather(faults).map(|()| content)
    }

    /// Puts the built-in content through the check that packs get.
    pub fn check_built_in() -> Result<()> {
        let mut faults = Vec::new();
        let sources = FILES.iter().filter(|(name, _)| *name != "pack.toml");
        let sources =
            sources.map(|(name, text)| Source { name: format!("content/{name}"), text: (*text).to_owned() });
        let files: Vec<File> = sources.map(|source| read::toml(source, &mut faults)).collect();
        let mut content = Self { shelves: BTreeMap::new(), packs: Vec::new() };
        content.merge(&files, &mut faults);
        Checker::run(&content, &files, &mut faults);
        Diagnostic::gather(faults)
    }

    fn add_pack(&mut self, folder: &Path, faults: &mut Vec<Diagnostic>) -> Result<Vec<File>> {
        let paths = files_under(folder)?;
        let is_manifest = |path: &Path| {
            path.strip_prefix(folder).is_ok_and(|name| name.as_os_str().eq_ignore_ascii_case("pack.toml"))
        };
        let Some(manifest_path) = paths.iter().find(|path| is_manifest(path)) else {
            let fault = Diagnostic::new(format!("{} has no pack.toml", folder.display()));
            let is_misnamed = folder.join("pack.toml.txt").exists();
            return Err(fault.hint(if is_misnamed {
                "rename pack.toml.txt"
            } else {
                "`barrow pack new DIR` writes a pack to start from"
            }));
        };
        let manifest_source = Source::read(manifest_path, LARGEST_FILE_MB)?;
        let manifest = manifest(&manifest_source).map_err(|fault| faults.push(fault)).unwrap_or_default();
        if manifest.format == Some(0) {
            faults.push(
                manifest_source.point(Diagnostic::new("there is no format 0").hint("write format = 1"), 0),
            );
        }

        let mut files = Vec::new();
        for path in paths.iter().filter(|path| !is_manifest(path)) {
            let ending = extension(path);
            if ending == "txt" && extension(&path.with_extension("")) == "toml" {
                faults.push(
                    Diagnostic::new(format!("{} would be read as a plain list", path.display()))
                        .hint("take .txt off its name"),
                );
            } else if ending == "toml" || (ending == "txt" && !is_paperwork(path)) {
                match Source::read(path, LARGEST_FILE_MB) {
                    Ok(source) if ending == "toml" => files.push(read::toml(source, faults)),
                    Ok(source) => files.push(read::list(
                        path.file_stem().unwrap_or_default().to_string_lossy().into(),
                        source,
                    )),
                    Err(fault) => faults.push(fault),
                }
            }
        }
        for (mode, ids) in [(Mode::Extend, &manifest.extend), (Mode::Replace, &manifest.replace)] {
            for id in ids {
                let mut tables = files
                    .iter_mut()
                    .flat_map(|file| &mut file.definitions)
                    .filter(|found| found.kind == "table");
                match tables.find(|table| table.id == *id) {
                    Some(table) if table.mode.is_some_and(|other| other != mode) => {
                        let fault = Diagnostic::new(format!("`{id}` is to be both extended and replaced"))
                            .hint("choose one");
                        faults.push(
                            manifest_source.point(fault, manifest_source.text.rfind(&**id).unwrap_or(0)),
                        );
                    }
                    Some(table) => table.mode = Some(mode),
                    None => {
                        let fault = Diagnostic::new(format!("this pack has no table `{id}` to {mode} with"));
                        let offset = manifest_source.text.find(&**id).unwrap_or(0);
                        faults.push(
                            manifest_source
                                .point(fault.hint(format!("add {id}.txt, or drop the name")), offset),
                        );
                    }
                }
            }
        }

        if manifest.complete {
            self.shelves.clear();
        }
        self.merge(&files, faults);
        if manifest.complete && self.entry("table", "seed-first").is_none() {
            let fault = Diagnostic::new(
                "a complete pack stands in for all of Barrow's content, and this has too little",
            );
            faults.push(
                manifest_source.point(
                    fault.hint("remove `complete`"),
                    manifest_source.text.rfind("complete").unwrap_or(0),
                ),
            );
        }
        let records = files.iter().flat_map(|file| &file.definitions).filter_map(|definition| {
            Some((
                format!("{} {}", definition.name(), definition.mode.map_or("", Mode::word)),
                definition.record.as_ref()?,
            ))
        });
        let name = if manifest.name.is_empty() { "pack".to_owned() } else { manifest.name.to_string() };
        self.packs.push(PackStamp { name, fingerprint: fingerprint(records)[..8].to_owned() });
        Ok(files)
    }

    /// Adds one pack's records.
    fn merge(&mut self, files: &[File], faults: &mut Vec<Diagnostic>) {
        let mut first_seen: BTreeMap<String, &str> = BTreeMap::new();
        let mut merged = Vec::new();
        for file in files {
            let mut found = Vec::new();
            for definition in &file.definitions {
                let record = match first_seen.insert(definition.name(), &file.source.name) {
                    Some(other) => {
                        Err(Diagnostic::new(format!("`{}` is also defined in {other}", definition.name()))
                            .hint("a pack defines each name once; rename one, or join the two"))
                    }
                    None => self.merged(definition, file.is_list),
                };
                match record {
                    Ok(record) => merged.extend(record.map(|record| (definition, record))),
                    Err(fault) => found.push((definition.name(), fault)),
                }
            }
            file.place(found, faults);
        }
        for (definition, record) in merged {
            let entry = Entry {
                id: Cow::Owned(definition.id.to_string()),
                built_in: None,
                record: OnceLock::from(record),
            };
            self.shelves.entry(definition.kind).or_default().push(entry);
        }
        for shelf in self.shelves.values_mut() {
            // Reversed first, so that of two entries with one id the later survives.
            shelf.reverse();
            shelf.sort_by(|a, b| a.id.cmp(&b.id));
            shelf.dedup_by(|a, b| a.id == b.id);
        }
    }

    /// The record that a definition leaves under its name.
    fn merged(&self, definition: &Definition, is_list: bool) -> Result<Option<Record>> {
        let Definition { kind, id, mode, record } = definition;
        let Some(record) = record else { return Ok(None) };
        match (self.entry(kind, id).map(|entry| entry.record(kind)), mode, record) {
            (None, None, _) | (Some(_), Some(Mode::Replace), _) => Ok(Some(record.clone())),
            (Some(Record::Table(old)), Some(Mode::Extend), Record::Table(new))
                if old.roll.is_some() && new.roll.is_none() =>
            {
                let fault = Diagnostic::new(format!("`{id}` is read by dice, and every total has its row"));
                Err(fault.hint("replace the table, or give it larger dice with `roll`"))
            }
            (Some(Record::Table(old)), Some(Mode::Extend), Record::Table(new)) => {
                let rows = old.rows.iter().chain(&new.rows).cloned().collect();
                Ok(Some(Record::Table(Box::new(Table::of(new.roll.clone().or(old.roll.clone()), rows)))))
            }
            (Some(_), Some(Mode::Extend), _) => Err(Diagnostic::new("only a table can be extended")
                .hint(format!("give the whole {kind}, with mode = \"replace\""))),
            (None, Some(mode), _) => {
                let fault = Diagnostic::unknown(kind, id, self.ids(kind));
                Err(Diagnostic { message: format!("there is no {kind} `{id}` to {mode}"), ..fault })
            }
            (Some(_), None, _) => Err(Diagnostic::new(format!("the {kind} `{id}` is there already")).hint(
                match (is_list, *kind) {
                    (true, _) => format!(
                        "put extend = [\"{id}\"] or replace = [\"{id}\"] in pack.toml, or rename the file"
                    ),
                    (_, "table") => "add mode = \"extend\" or mode = \"replace\", or rename it".to_owned(),
                    _ => "add mode = \"replace\", or rename it".to_owned(),
                },
            )),
        }
    }
}
