//! Reading a pack: a manifest, and files of content.

use std::fmt;
use std::path::Path;

use serde::Deserialize;

use super::fingerprint::fingerprint;
use super::read::{self, File, Mode};
use crate::base::keyword::Id;
use crate::input::{Complaint, Folder, Source, extension};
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
    complete: bool,
}

/// A pack as it was read, which can be laid over any edition.
#[derive(Debug)]
pub(super) struct Pack {
    pub stamp: PackStamp,
    /// It stands in for all the content before it.
    pub is_complete: bool,
    pub manifest: Source,
    pub files: Vec<File>,
}

impl Manifest {
    fn read(source: &Source) -> Result<Self> {
        let start = |error: &toml::de::Error| error.span().map_or(0, |span| span.start);
        let keys: toml::Table = toml::from_str(&source.text)
            .map_err(|error| source.syntax_fault(error.message(), start(&error)))?;
        let line = source.text.find("\nformat").map_or(0, |line| line + 1);
        match keys.get("format").and_then(toml::Value::as_integer) {
            Some(0) => {
                Err(source.point(Diagnostic::new("there is no format 0").hint("write format = 1"), line))
            }
            Some(format) if format > FORMAT.into() => {
                let message =
                    format!("this pack is in format {format}, and this release reads format {FORMAT}");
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

/// Notes for people, which are no tables.
fn is_paperwork(name: &Path) -> bool {
    let stem = name.file_stem().unwrap_or_default();
    ["readme", "license", "licence"].iter().any(|paper| stem.eq_ignore_ascii_case(paper))
}

fn manifest_source(folder: &Folder) -> Result<Source> {
    if let Some(name) = folder.names().find(|name| is_manifest(name)) {
        return folder.text(name, LARGEST_FILE_MB);
    }
    let hint = if folder.names().any(|name| name == "pack.toml.txt") {
        "rename pack.toml.txt"
    } else {
        "`barrow pack new DIR` writes a pack to start from"
    };
    Err(Diagnostic::new(format!("{} has no pack.toml", folder.root().display())).hint(hint))
}

/// What a file defines, or nothing if it is no content.
fn content_file(folder: &Folder, name: &Path, faults: &mut Vec<Diagnostic>) -> Result<Option<File>> {
    match &*extension(name) {
        "toml" => Ok(Some(read::toml(folder.text(name, LARGEST_FILE_MB)?, faults))),
        "txt" if extension(&name.with_extension("")) == "toml" => {
            let fault = Diagnostic::new(format!("{} would be read as a plain list", folder.shown(name)));
            Err(fault.hint("take .txt off its name"))
        }
        "txt" if !is_paperwork(name) => {
            let id = name.file_stem().unwrap_or_default().to_string_lossy();
            Ok(Some(read::list(id.into(), folder.text(name, LARGEST_FILE_MB)?)))
        }
        _ => Ok(None),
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
    pub fn read(folder: &Folder, faults: &mut Vec<Diagnostic>) -> Result<Self> {
        let source = manifest_source(folder)?;
        let manifest = Manifest::read(&source).map_err(|fault| faults.push(fault)).unwrap_or_default();
        let mut files = Vec::new();
        for name in folder.names().filter(|name| !is_manifest(name)) {
            match content_file(folder, name, faults) {
                Ok(file) => files.extend(file),
                Err(fault) => faults.push(fault),
            }
        }
        for (mode, ids) in [(Mode::Extend, &manifest.extend), (Mode::Replace, &manifest.replace)] {
            for id in ids {
                faults.extend(set_mode(&mut files, id, mode, &source).err());
            }
        }
        Ok(Self {
            stamp: stamp(&manifest.name, &files),
            is_complete: manifest.complete,
            manifest: source,
            files,
        })
    }
}
