//! Reading users' files, and finding the place of a value in them.

use std::fmt;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use toml::Spanned;
use toml::de::DeValue;

use crate::keyword::slug;
use crate::{Diagnostic, Result};

/// A file's text, and its name as the user knows it.
#[derive(Debug, Clone)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    /// Reads UTF-8, or UTF-16 that starts with a byte-order mark.
    pub fn read(path: &Path, megabytes: u64) -> Result<Self> {
        let name = path.display().to_string();
        let limit = megabytes * 1024 * 1024;
        let mut bytes = Vec::new();
        let read = fs::File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
        if read.map_err(|error| Diagnostic::io("read", path, &error))? as u64 > limit {
            return Err(
                Diagnostic::new(format!("{name} is over the limit of {megabytes} MB")).hint("split it")
            );
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        let source = Self { name, text: text.replace("\r\n", "\n").replace('\r', "\n") };
        match source.text.find(|letter| letter == '\0' || (malformed && letter == '\u{fffd}')) {
            Some(offset) => {
                let fault = Diagnostic::new("these bytes are not UTF-8 text").hint("save the file as UTF-8");
                Err(source.point(fault, offset))
            }
            None => Ok(source),
        }
    }

    pub fn point(&self, fault: Diagnostic, offset: usize) -> Diagnostic {
        fault.at(&self.name, &self.text, offset)
    }

    /// A parser's complaint at `offset`, naming a word processor's quotes when they are the cause.
    pub fn syntax_fault(&self, message: &str, offset: usize) -> Diagnostic {
        let offset = self.text.floor_char_boundary(offset);
        let start = self.text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
        let line = self.text[start..].lines().next().unwrap_or_default();
        let mut quoted = false;
        let curly = line.char_indices().find(|&(index, letter)| {
            quoted ^= letter == '"';
            let closes = letter == '”' && !line[index..].contains('"');
            matches!(letter, '“' | '”' | '‘' | '’' | '„') && (!quoted || closes)
        });
        match curly {
            Some((index, _)) => {
                let fault = Diagnostic::new("curly quotes cannot open or close a string");
                self.point(
                    fault.hint("retype them as straight quotes (\"), in a plain text editor"),
                    start + index,
                )
            }
            None => {
                let hint = if line.contains('\u{a0}') {
                    "this line has a non-breaking space; retype its spaces"
                } else {
                    "check the quotes, commas and brackets here and on the line before"
                };
                self.point(Diagnostic::new(message).hint(hint), offset)
            }
        }
    }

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

/// Turns serde's complaint about a value into a message and a hint, and names the key if it was unknown.
pub(crate) fn explain_serde(message: &str) -> (Diagnostic, Option<&str>) {
    let mut quoted = message.split('`').skip(1).step_by(2);
    match (quoted.next(), message.split_once("; ")) {
        (Some(key), _) if message.starts_with("unknown field") => {
            let fault = Diagnostic::unknown("key", key, quoted.clone());
            let fault = if quoted.next().is_none()
                || fault.hint.as_ref().is_some_and(|hint| hint.contains("barrow list"))
            {
                fault.hint("check its spelling, or remove it")
            } else {
                fault
            };
            (fault, Some(key))
        }
        (Some(key), _) if message.starts_with("missing field") => (
            Diagnostic::new(format!("the key `{key}` is missing")).hint(if key == "kind" {
                "add it, as in its neighbours: kind = \"spellbook\", or the like"
            } else {
                "add it"
            }),
            None,
        ),
        _ if let Some((found, _)) = message.split_once(", expected struct") => {
            let hint = "copy the shape of its neighbours; `barrow schema` lists the keys";
            (Diagnostic::new(format!("{found}, where a group of keys belongs")).hint(hint), None)
        }
        (_, Some((cause, hint))) => (Diagnostic::new(cause).hint(hint), None),
        _ => {
            let plain = ["u32", "u64", "usize"]
                .iter()
                .fold(message.to_owned(), |text, name| text.replace(name, "a whole number, 0 or more"));
            let hint = "numbers go bare, text goes in quotes, and lists go in square brackets";
            (Diagnostic::new(plain.replace("a sequence", "a list")).hint(hint), None)
        }
    }
}

/// Every file in or under `folder`, in order, less editors' hidden and backup files. Links are not followed out of it.
pub(crate) fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let unreadable = |error: std::io::Error| Diagnostic::io("read the folder", folder, &error);
    let inside = folder.canonicalize().map_err(unreadable)?;
    let mut found = Vec::new();
    let mut folders = vec![folder.to_owned()];
    while let Some(next) = folders.pop() {
        for entry in fs::read_dir(next).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with(['.', '~', '#']) || name.ends_with('~') || name == "__MACOSX" {
                continue;
            }
            if entry.file_type().map_err(unreadable)?.is_dir() {
                folders.push(entry.path());
            } else if entry
                .path()
                .canonicalize()
                .is_ok_and(|real| real.starts_with(&inside) && real.is_file())
            {
                found.push(entry.path());
            }
        }
    }
    found.sort();
    Ok(found)
}

/// A file's extension in lower case.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
