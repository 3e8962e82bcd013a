//! Reading a pack: a manifest, and files of content.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use serde::Deserialize;

use super::Content;
use super::fingerprint::fingerprint;
use super::published::{ENDINGS, Reading, Scrap, stem_of};
use super::read::{self, File, Mode};
use crate::base::keyword::Id;
use crate::input::{Complaint, Folder, Source, extension, is_paperwork};
use crate::{Diagnostic, Result};

pub(super) const LARGEST_FILE_MB: u64 = 10;
/// The newest format. A manifest that names none is in format 1.
pub(super) const FORMAT: u32 = 2;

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
    complete: bool,
}

/// A pack as it was read, which can be laid over any edition.
#[derive(Debug)]
pub(super) struct Pack {
    pub stamp: PackStamp,
    /// It stands in for all the content before it.
    pub is_complete: bool,
    pub manifest: Source,
    pub format: u32,
    pub files: Vec<File>,
    /// For each file by name, what is no part of any table or monster.
    pub passed_over: BTreeMap<String, Vec<Scrap>>,
    pub warnings: Vec<Diagnostic>,
}

impl Manifest {
    fn read(source: &Source) -> Result<Self> {
        let start = |error: &toml::de::Error| error.span().map_or(0, |span| span.start);
        let keys: toml::Table = toml::from_str(&source.text)
            .map_err(|error| source.syntax_fault(error.message(), start(&error)))?;
        let line = source.text.find("\nformat").map_or(0, |line| line + 1);
        match keys.get("format").and_then(toml::Value::as_integer) {
            Some(0) => {
                Err(source.point(Diagnostic::new("there is no format 0").hint("write format = 2"), line))
            }
            Some(format) if format > FORMAT.into() => {
                let message =
                    format!("this pack is in format {format}, and this release reads formats up to {FORMAT}");
                Err(source.point(Diagnostic::new(message).hint("install a later Barrow"), line))
            }
            _ => toml::from_str(&source.text)
                .map_err(|error| source.point(Complaint::read(error.message()).fault, start(&error))),
        }
    }
}

fn is_manifest(name: &Path) -> bool {
    name.as_os_str().eq_ignore_ascii_case("pack.toml")
}

/// Whether it holds published monsters, as a folder of Cairn's does. Such a folder needs no manifest.
fn is_a_bestiary(folder: &Folder) -> bool {
    let has_monsters = |name: &Path| {
        folder.text(name, LARGEST_FILE_MB).is_ok_and(|source| Reading::of(&source).has_monsters())
    };
    folder.names().all(|name| extension(name) != "toml")
        && folder.names().any(|name| extension(name) == "md" && has_monsters(name))
}

fn manifest_source(folder: &Folder) -> Result<Source> {
    if let Some(name) = folder.names().find(|name| is_manifest(name)) {
        return folder.text(name, LARGEST_FILE_MB);
    }
    let hint = if folder.names().any(|name| name == "pack.toml.txt") {
        "rename pack.toml.txt"
    } else if is_a_bestiary(folder) {
        return Ok(Source {
            name: folder.shown(Path::new("pack.toml")),
            text: "name = \"bestiary\"\nformat = 2\n".into(),
        });
    } else {
        "`barrow pack new DIR` writes a pack to start from"
    };
    Err(Diagnostic::new(format!("{} has no pack.toml", folder.root().display())).hint(hint))
}

const MOVE_ON: &str =
    "write format = 2 in pack.toml to read it as it was published; the pack's seeds will change";

/// A warning if a list of format 1 has numbers, titles or the like, which are all read as rows.
fn misread(list: &File) -> Option<Diagnostic> {
    let rows = &list.definitions[0].places;
    let is_the_same = |line: &Scrap, at: &usize| {
        list.source.text[*at..]
            .lines()
            .next()
            .unwrap_or_default()
            .split_whitespace()
            .eq(line.text.split_whitespace())
    };
    let is_as_read = match &Reading::of(&list.source).listings[..] {
        [only] => {
            only.lines.len() == rows.len()
                && only.lines.iter().zip(rows).all(|(line, at)| is_the_same(&line.words, at))
        }
        several => several.is_empty(),
    };
    let warning = Diagnostic::new(
        "this looks like a published table, and format 1 takes each whole line as an equal row",
    );
    (!is_as_read).then(|| list.source.point(warning.hint(MOVE_ON), rows.first().copied().unwrap_or(0)))
}

impl Pack {
    /// Reads a file of content. One in a published form is given back, since its rows may name any table of the pack.
    fn take_in(
        &mut self,
        folder: &Folder,
        name: &Path,
        faults: &mut Vec<Diagnostic>,
    ) -> Result<Option<Source>> {
        let (text, unread) = (
            || folder.text(name, LARGEST_FILE_MB),
            Diagnostic::new(format!("{} is not read", folder.shown(name))),
        );
        match &*extension(name) {
            "toml" => self.files.push(read::toml(text()?, self.format, faults)),
            "txt" if extension(&name.with_extension("")) == "toml" => {
                let fault = Diagnostic::new(format!("{} would be read as a plain list", folder.shown(name)));
                return Err(fault.hint("take .txt off its name"));
            }
            _ if is_paperwork(name) => {}
            "txt" if self.format == 1 => {
                let source = text()?;
                let list = read::list(stem_of(&source), source);
                self.warnings.extend(misread(&list));
                self.files.push(list);
            }
            ending if ENDINGS.contains(&ending) && self.format == 1 => {
                self.warnings.push(unread.hint(MOVE_ON))
            }
            ending if ENDINGS.contains(&ending) => return text().map(Some),
            _ => self.warnings.push(unread.hint("a pack holds .toml, .txt, .md, .csv and .tsv files")),
        }
        Ok(None)
    }

    /// Where a file has several tables, one whose heading is a name already in use goes by the file's name too.
    fn add_published(
        &mut self,
        sources: Vec<Source>,
        manifest: &Manifest,
        earlier: &Content,
        faults: &mut Vec<Diagnostic>,
    ) {
        let mut readings: Vec<(Reading, Source)> =
            sources.into_iter().map(|source| (Reading::of(&source), source)).collect();
        let own_tables = |readings: &[(Reading, Source)], files: &[File]| {
            let written = files
                .iter()
                .flat_map(|file| &file.definitions)
                .filter(|found| found.kind == "table")
                .map(|found| &found.id);
            let mut bearers: BTreeMap<String, usize> = BTreeMap::new();
            for id in readings
                .iter()
                .flat_map(|(reading, _)| &reading.listings)
                .map(|listing| &listing.id)
                .chain(written)
            {
                *bearers.entry(id.to_string()).or_default() += 1;
            }
            bearers
        };
        let bearers = own_tables(&readings, &self.files);
        let is_meant = |id: &Id| manifest.extend.contains(id) || manifest.replace.contains(id);
        for (reading, source) in readings.iter_mut().filter(|(reading, _)| reading.listings.len() > 1) {
            let is_taken = |id: &Id| bearers[&**id] > 1 || earlier.has("table", id) && !is_meant(id);
            for listing in reading.listings.iter_mut().filter(|listing| is_taken(&listing.id)) {
                listing.id = format!("{} {}", stem_of(source), listing.id).into();
            }
        }
        let tables = own_tables(&readings, &self.files);
        let is_known = |name: &str| tables.contains_key(name) || earlier.has("table", name);
        for (reading, source) in readings {
            let definitions = reading.definitions(&source, &is_known, faults, &mut self.warnings);
            self.passed_over.insert(source.name.clone(), reading.passed_over);
            self.files.push(File { source, is_toml: false, definitions });
        }
    }
}

/// Gives a table the mode that the manifest asks for.
fn set_mode(files: &mut [File], id: &Id, mode: Mode, manifest: &Source) -> Result<()> {
    let mut definitions = files.iter_mut().flat_map(|file| &mut file.definitions);
    let Some(table) = definitions.find(|found| found.kind == "table" && found.id == *id) else {
        let fault = Diagnostic::new(format!("this pack has no table `{id}` to {mode} with"));
        let fault = fault.hint(format!("add {id}.txt, or drop the name"));
        return Err(manifest.point(fault, manifest.text.find(&**id).unwrap_or(0)));
    };
    if table.mode.is_some_and(|other| other != mode) {
        let fault = Diagnostic::new(format!("`{id}` is to be both extended and replaced")).hint("choose one");
        return Err(manifest.point(fault, manifest.text.rfind(&**id).unwrap_or(0)));
    }
    table.mode = Some(mode);
    Ok(())
}

fn stamp(name: &Id, files: &[File]) -> PackStamp {
    let records = files.iter().flat_map(|file| &file.definitions).map(|definition| {
        let label = format!("{} {}", definition.name(), definition.mode.map_or("", Mode::word));
        (label, definition.kind, definition.written.clone())
    });
    let name = if name.is_empty() { "pack" } else { name };
    PackStamp { name: name.to_owned(), fingerprint: fingerprint(records)[..8].to_owned() }
}

impl Pack {
    /// Reads on past every fault but a missing manifest, so that all of them are reported.
    pub fn read(folder: &Folder, earlier: &Content, faults: &mut Vec<Diagnostic>) -> Result<Self> {
        let source = manifest_source(folder)?;
        let manifest = Manifest::read(&source).map_err(|fault| faults.push(fault)).unwrap_or_default();
        let mut pack = Self {
            stamp: stamp(&manifest.name, &[]),
            is_complete: manifest.complete,
            manifest: source,
            format: manifest.format.unwrap_or(1),
            files: Vec::new(),
            passed_over: BTreeMap::new(),
            warnings: folder.left_out().collect(),
        };
        let mut published = Vec::new();
        for name in folder.names().filter(|name| !is_manifest(name)) {
            match pack.take_in(folder, name, faults) {
                Ok(source) => published.extend(source),
                Err(fault) => faults.push(fault),
            }
        }
        pack.add_published(published, &manifest, earlier, faults);
        for (mode, ids) in [(Mode::Extend, &manifest.extend), (Mode::Replace, &manifest.replace)] {
            for id in ids {
                faults.extend(set_mode(&mut pack.files, id, mode, &pack.manifest).err());
            }
        }
        Ok(Self { stamp: stamp(&manifest.name, &pack.files), ..pack })
    }
}
