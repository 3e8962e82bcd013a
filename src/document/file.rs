//! Saved documents: reading them back, edited or not.

use std::path::Path;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::check::Findings;
use super::item::PATH_MARK;
use super::{Character, Item, kettlewright};
use crate::input::{Complaint, Source, extension, offset_in_toml};
use crate::{Diagnostic, Result};

/// The format that this release writes, and the newest that it reads.
pub const FORMAT: u32 = 1;

const LARGEST_MB: u64 = 200;
/// Parsing TOML takes 25 times its size in memory, so a long document is read a few items at a time.
const TOML_AT_ONCE: usize = 1 << 20;
const LARGEST_TOML_ITEM_MB: usize = 8;
/// The most characters and hirelings in a party that is read from a document.
pub(crate) const LARGEST_PARTY: usize = 100;

/// More faults or warnings than anyone reads.
const MOST_FINDINGS: usize = 20;

/// Results as `--format json` and `--format toml` save them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Document {
    #[serde(deserialize_with = "whole_number")]
    pub format: u32,
    pub items: Vec<Item>,
}

/// Just enough of a document to know whether the rest can be read.
#[derive(Deserialize)]
struct Version {
    format: Option<Value>,
}

/// The items that follow the first stretch of a long document.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MoreItems {
    items: Vec<Item>,
}

/// Reads `12.0` as 12, since some JSON tools write every number that way.
pub(super) fn tidied(mut value: Value) -> Value {
    match &mut value {
        Value::Object(keys) => keys.values_mut().for_each(|inner| *inner = tidied(inner.take())),
        Value::Array(list) => list.iter_mut().for_each(|inner| *inner = tidied(inner.take())),
        Value::Number(number) if number.is_f64() => {
            return number
                .as_f64()
                .filter(|float| float.fract() == 0.0 && float.abs() < 1e15)
                .map_or(value, |whole| (whole as i64).into());
        }
        _ => {}
    }
    value
}

fn whole_number<'de, D: serde::Deserializer<'de>>(input: D) -> std::result::Result<u32, D::Error> {
    u32::deserialize(tidied(Value::deserialize(input)?)).map_err(serde::de::Error::custom)
}

/// A stretch of a saved document that can be parsed alone.
pub(super) struct Saved<'a> {
    source: &'a Source,
    is_json: bool,
    start: usize,
    text: &'a str,
}

impl<'a> Saved<'a> {
    fn stretch(source: &'a Source, start: usize) -> Result<Self> {
        let is_json =
            extension(Path::new(&source.name)) == "json" || source.text.trim_start().starts_with('{');
        let rest = &source.text[start..];
        let least = rest.floor_char_boundary(TOML_AT_ONCE);
        let end = rest[least..]
            .find("\n[[items]]")
            .filter(|_| !is_json)
            .map_or(rest.len(), |next| least + next + 1);
        if !is_json && end > TOML_AT_ONCE + (LARGEST_TOML_ITEM_MB << 20) {
            let fault = Diagnostic::new(format!("an item in TOML is at most {LARGEST_TOML_ITEM_MB} MB"));
            return Err(source.point(fault.hint("start each with [[items]], or use JSON"), start + least));
        }
        Ok(Self { source, is_json, start, text: &rest[..end] })
    }

    /// Gives each fault the place of the value at its path.
    fn place(&self, found: Vec<(String, Diagnostic)>) -> Vec<Diagnostic> {
        let root = (!self.is_json && !found.is_empty()).then(|| DeTable::parse(self.text).ok()).flatten();
        let root = root.map(|table| Spanned::new(table.span(), DeValue::Table(table.into_inner())));
        let offset = |path: &str| {
            root.as_ref().map_or_else(
                || self.source.offset_in_json(path),
                |root| self.start + offset_in_toml(root, path),
            )
        };
        found
            .into_iter()
            .take(MOST_FINDINGS)
            .map(|(path, fault)| self.source.point(fault, offset(&path)))
            .collect()
    }

    /// Its items and the warnings that they earn.
    fn items(&self) -> Result<(Vec<Item>, Vec<Diagnostic>)> {
        let mut items = match self.start {
            0 if self.is_json && kettlewright::is_an_export(self.text) => {
                return Ok((vec![Item::Character(kettlewright::character(self)?.into())], Vec::new()));
            }
            0 => self.document()?.items,
            _ => self.parse::<MoreItems>()?.items,
        };
        if items.is_empty() {
            return Err(self.fault_at("items", Diagnostic::new("this document has no items")));
        }
        let mut findings = Findings::default();
        for (index, item) in items.iter_mut().enumerate() {
            findings.item(&format!("items.{index}"), item);
        }
        Diagnostic::gather(self.place(findings.faults), MOST_FINDINGS)?;
        Ok((items, self.place(findings.warnings)))
    }

    pub(super) fn fault_at(&self, path: &str, fault: Diagnostic) -> Diagnostic {
        self.place(vec![(path.to_owned(), fault)]).remove(0)
    }

    /// Serde's complaint, which may have the paths of items within items in front of it.
    fn misfit(&self, outer: &serde_path_to_error::Path, message: &str) -> Diagnostic {
        let (inner, message) = message.rsplit_once(PATH_MARK).unwrap_or(("", message));
        let path = format!("{outer}.{inner}");
        let steps: Vec<&str> =
            path.split(['.', '[', ']', PATH_MARK]).filter(|step| !step.is_empty()).collect();
        self.fault_at(&steps.join("."), Complaint::read(message).fault)
    }

    /// A wrong format is reported before whatever else it makes unreadable.
    fn document(&self) -> Result<Document> {
        let parsed = self.parse::<Document>();
        let format = match &parsed {
            Ok(document) => Some(document.format.into()),
            Err(_) => self.parse::<Version>()?.format.map(tidied),
        };
        let Some(format) = format else {
            let fault =
                Diagnostic::new(format!("{} is not a Barrow document: it has no `format`", self.source.name));
            return Err(fault.hint("save one with --format toml or --format json"));
        };
        if let Some(other) = format.as_u64()
            && other != u64::from(FORMAT)
        {
            let fault = Diagnostic::new(format!(
                "this document is in format {other}, and this release reads format {FORMAT}"
            ));
            return Err(self.fault_at("format", fault.hint("a later format needs a later Barrow")));
        }
        parsed
    }

    pub(super) fn parse<T: for<'de> Deserialize<'de>>(&self) -> Result<T> {
        let text = self.text;
        if !self.is_json {
            let input = toml::Deserializer::parse(text).map_err(|error| {
                self.source
                    .syntax_fault(error.message(), self.start + error.span().map_or(0, |span| span.start))
            })?;
            return serde_path_to_error::deserialize(input)
                .map_err(|error| self.misfit(error.path(), error.inner().message()));
        }
        let words = |error: &serde_json::Error| {
            let message = error.to_string();
            message.rsplit_once(" at line ").map_or(&*message, |(words, _)| words).to_owned()
        };
        let syntax =
            |error: &serde_json::Error| self.source.syntax_fault(&words(error), self.source.offset_of(error));
        let mut input = serde_json::Deserializer::from_str(text);
        match serde_path_to_error::deserialize(&mut input) {
            Ok(value) => input.end().map(|()| value).map_err(|error| syntax(&error)),
            Err(error) if error.inner().is_data() => Err(self.misfit(error.path(), &words(error.inner()))),
            Err(error) => Err(syntax(error.inner())),
        }
    }
}

fn refuse_printed(path: &Path) -> Result<()> {
    if ["pdf", "png", "svg"].contains(&&*extension(path)) {
        let fault = Diagnostic::new(format!("{} is printed already", path.display()));
        return Err(fault.hint("run the command in its footer with -o FILE.toml, and edit that"));
    }
    Ok(())
}

impl Document {
    pub fn new(items: Vec<Item>) -> Self {
        Self { format: FORMAT, items }
    }

    /// Reads a JSON or TOML document, or a character from Kettlewright, and brings Armor and slots into line with its gear.
    /// The warnings name the rules that it breaks. One that contradicts itself is an error.
    pub fn read(path: impl AsRef<Path>) -> Result<(Self, Vec<Diagnostic>)> {
        refuse_printed(path.as_ref())?;
        Self::from_source(Source::read(path.as_ref(), LARGEST_MB)?)
    }

    /// The same, for a file that is in memory.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<(Self, Vec<Diagnostic>)> {
        refuse_printed(Path::new(name))?;
        Self::from_source(Source::decode(name.to_owned(), bytes, LARGEST_MB)?)
    }

    /// Its Cairn characters, as a party to forecast for or to fight with. `name` is the file's, for a message.
    pub fn party(&self, name: &str) -> Result<Vec<Character>> {
        let party: Vec<Character> = self.items.iter().flat_map(Item::characters).cloned().collect();
        let size: usize = party.iter().map(|who| 1 + who.hirelings.len()).sum();
        if !(1..=LARGEST_PARTY).contains(&size) {
            let message = format!(
                "{name} holds {size} Cairn characters and hirelings, and a party has 1 to {LARGEST_PARTY}"
            );
            return Err(Diagnostic::new(message).hint("save one with `barrow party -o party.toml`"));
        }
        Ok(party)
    }

    fn from_source(source: Source) -> Result<(Self, Vec<Diagnostic>)> {
        let (mut document, mut warnings, mut start) = (Self::new(Vec::new()), Vec::new(), 0);
        while document.items.is_empty() || start < source.text.len() {
            let saved = Saved::stretch(&source, start)?;
            let (items, more) = saved.items()?;
            document.items.extend(items);
            warnings.extend(more);
            start += saved.text.len();
        }
        warnings.truncate(MOST_FINDINGS);
        Ok((document, warnings))
    }

    /// The JSON Schema of a saved document.
    pub fn schema() -> Value {
        schemars::schema_for!(Self).to_value()
    }
}
