//! Saved documents: reading them back, edited or not.

use std::path::Path;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::check::Findings;
use super::{Item, PATH_MARK};
use crate::source::{Source, explain_serde, extension, offset_in_toml};
use crate::{Diagnostic, Result};

/// The format that this release writes, and the newest that it reads.
pub const FORMAT: u32 = 1;

const LARGEST_MB: u64 = 200;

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

struct Saved {
    source: Source,
    is_json: bool,
}

impl Saved {
    /// Gives each fault the place of the value at its path.
    fn place(&self, found: Vec<(String, Diagnostic)>) -> Vec<Diagnostic> {
        let root =
            (!self.is_json && !found.is_empty()).then(|| DeTable::parse(&self.source.text).ok()).flatten();
        let root = root.map(|table| Spanned::new(table.span(), DeValue::Table(table.into_inner())));
        let offset = |path: &str| {
            root.as_ref().map_or_else(|| self.source.offset_in_json(path), |root| offset_in_toml(root, path))
        };
        found
            .into_iter()
            .take(MOST_FINDINGS)
            .map(|(path, fault)| self.source.point(fault, offset(&path)))
            .collect()
    }

    fn fault_at(&self, path: &str, fault: Diagnostic) -> Diagnostic {
        self.place(vec![(path.to_owned(), fault)]).remove(0)
    }

    /// Serde's complaint, which may have the paths of items within items in front of it.
    fn misfit(&self, outer: &serde_path_to_error::Path, message: &str) -> Diagnostic {
        let (inner, message) = message.rsplit_once(PATH_MARK).unwrap_or(("", message));
        let path = format!("{outer}.{inner}");
        let steps: Vec<&str> =
            path.split(['.', '[', ']', PATH_MARK]).filter(|step| !step.is_empty()).collect();
        self.fault_at(&steps.join("."), explain_serde(message).0)
    }

    fn parse<T: for<'de> Deserialize<'de>>(&self) -> Result<T> {
        let Source { text, .. } = &self.source;
        if !self.is_json {
            let input = toml::Deserializer::parse(text).map_err(|error| {
                self.source.syntax_fault(error.message(), error.span().map_or(0, |span| span.start))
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

impl Document {
    pub fn new(items: Vec<Item>) -> Self {
        Self { format: FORMAT, items }
    }

    /// Reads a JSON or TOML document and brings Armor and slots into line with its gear.
    /// The warnings name the rules that it breaks. One that contradicts itself is an error.
    pub fn read(path: impl AsRef<Path>) -> Result<(Self, Vec<Diagnostic>)> {
        if ["pdf", "png", "svg"].contains(&&*extension(path.as_ref())) {
            let fault = Diagnostic::new(format!("{} is printed already", path.as_ref().display()));
            return Err(fault.hint("run the command in its footer with -o FILE.toml, and edit that"));
        }
        let source = Source::read(path.as_ref(), LARGEST_MB)?;
        let is_json = extension(path.as_ref()) == "json" || source.text.trim_start().starts_with('{');
        let saved = Saved { source, is_json };
        let parsed = saved.parse::<Self>();
        let format = match &parsed {
            Ok(document) => Some(document.format.into()),
            Err(_) => saved.parse::<Version>()?.format.map(tidied),
        };
        match format.as_ref().map(Value::as_u64) {
            None => {
                let fault = Diagnostic::new(format!(
                    "{} is not a Barrow document: it has no `format`",
                    saved.source.name
                ));
                return Err(fault.hint("save one with --format toml or --format json"));
            }
            Some(Some(other)) if other != u64::from(FORMAT) => {
                let fault = Diagnostic::new(format!(
                    "this document is in format {other}, and this release reads format {FORMAT}"
                ));
                return Err(saved.fault_at("format", fault.hint("a later format needs a later Barrow")));
            }
            _ => {}
        }
        let (mut document, mut findings) = (parsed?, Findings::default());
        if document.items.is_empty() {
            return Err(saved.fault_at("items", Diagnostic::new("this document has no items")));
        }
        for (index, item) in document.items.iter_mut().enumerate() {
            findings.item(&format!("items.{index}"), item);
        }
        Diagnostic::gather(saved.place(findings.faults))?;
        Ok((document, saved.place(findings.warnings)))
    }

    /// The JSON Schema of a saved document.
    pub fn schema() -> Value {
        schemars::schema_for!(Self).to_value()
    }
}
