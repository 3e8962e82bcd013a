//! Parses one content file into records, carrying on past faults so that all of them are reported.

use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use super::{Content, KINDS, Record, Row, Table};
use crate::Diagnostic;
use crate::keyword::{Id, keywords};
use crate::source::{Source, explain_serde, offset_in_toml};

keywords! {
    /// What a pack's record does to an earlier one of the same name.
    Mode, "mode" { Extend = "extend", Replace = "replace" }
}

/// A record as one file gives it.
#[derive(Debug)]
pub(super) struct Definition {
    pub kind: &'static str,
    pub id: Id,
    pub mode: Option<Mode>,
    /// Missing when it could not be read. Its name still counts, so that one fault is not reported many times.
    pub record: Option<Record>,
}

impl Definition {
    pub fn name(&self) -> String {
        format!("{}.{}", self.kind, self.id)
    }
}

/// A file and what it defines.
#[derive(Debug)]
pub(super) struct File {
    pub source: Source,
    pub is_list: bool,
    pub definitions: Vec<Definition>,
}

impl File {
    /// Reports each fault at the value that its dotted path names: `table.smell.rows.3`.
    pub fn place(&self, found: Vec<(String, Diagnostic)>, faults: &mut Vec<Diagnostic>) {
        if found.is_empty() {
            return;
        }
        let table = (!self.is_list).then(|| DeTable::parse_recoverable(&self.source.text).0);
        let root = table.map(|table| Spanned::new(table.span(), DeValue::Table(table.into_inner())));
        for (path, fault) in found.into_iter().take(MOST_FAULTS.saturating_sub(faults.len())) {
            let row = || list_rows(&self.source.text).nth(path.split('.').nth(3)?.parse().ok()?);
            let start = root
                .as_ref()
                .map_or_else(|| row().map_or(0, |row| row.0), |root| offset_in_toml(root, &path));
            // A fault in a phrase quotes the placeholder, which is a nearer place than the string's start.
            let line = self.source.text[start..].lines().next().unwrap_or_default();
            let within = fault.message.split('`').nth(1).and_then(|name| line.find(name)).unwrap_or(0);
            faults.push(self.source.point(fault, start + within));
        }
    }
}

/// More faults than anyone reads. Finding each one's line takes time, so the rest go unreported.
pub(super) const MOST_FAULTS: usize = 500;

/// A built-in record, from the text that runs from its header to the next.
pub(super) fn built_in(kind: &str, id: &str, text: &str) -> Option<Record> {
    let DeValue::Table(mut records) = DeTable::parse(text).ok()?.into_inner().remove(kind)?.into_inner()
    else {
        return None;
    };
    Record::read(kind, records.remove(id)?.into_deserializer()).ok()
}

/// The lines of a plain list that are rows, each with the byte at which it starts.
pub(super) fn list_rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((*end - line.trim_start().len(), line.trim()))
    });
    lines.filter(|(_, row)| row.split_whitespace().next().is_some_and(|first| first != "#"))
}

/// A plain text file: a table with a row on each line.
pub(super) fn list(id: Id, source: Source) -> File {
    let rows = list_rows(&source.text).map(|(_, text)| Row { text: text.nfc().collect(), ..Row::default() });
    let record = Some(Record::Table(Box::new(Table::of(None, rows.collect()))));
    File { source, is_list: true, definitions: vec![Definition { kind: "table", id, mode: None, record }] }
}

pub(super) fn toml(source: Source, faults: &mut Vec<Diagnostic>) -> File {
    let (root, errors) = DeTable::parse_recoverable(&source.text);
    let mut lines_at_fault = Vec::new();
    for error in errors.iter().take(MOST_FAULTS) {
        let fault = source.syntax_fault(error.message(), error.span().map_or(0, |span| span.start));
        let line = fault.place.as_ref().map(|place| place.line);
        if !lines_at_fault.contains(&line) {
            lines_at_fault.push(line);
            faults.push(fault);
        }
    }
    let mut definitions = Vec::new();
    let mut report = |fault: Diagnostic, offset: usize| {
        // After a syntax error, the shape of what was recovered means little.
        if errors.is_empty() && faults.len() < MOST_FAULTS {
            faults.push(source.point(fault, offset));
        }
    };
    for (name, records) in root.into_inner() {
        let Some(kind) = KINDS.iter().copied().find(|kind| kind.eq_ignore_ascii_case(name.get_ref())) else {
            report(
                Diagnostic::unknown("kind of record", name.get_ref(), KINDS.iter().copied()),
                name.span().start,
            );
            continue;
        };
        let headless = || {
            Diagnostic::new(format!("this {kind} has no name"))
                .hint(format!("start it with [{kind}.its-name]"))
        };
        let DeValue::Table(records) = records.into_inner() else {
            report(headless(), name.span().start);
            continue;
        };
        for (id, mut value) in records {
            let DeValue::Table(keys) = value.get_mut() else {
                report(headless(), id.span().start);
                break;
            };
            let mode = keys.remove("mode").and_then(|mode| {
                let start = mode.span().start;
                Mode::deserialize(mode.into_deserializer())
                    .map_err(|error| report(explain_serde(error.message()).0, start))
                    .ok()
            });
            trim(&mut value);
            let record = record(kind, value, &mut report).filter(|_| errors.is_empty());
            definitions.push(Definition { kind, id: id.get_ref().into(), mode, record });
        }
    }
    File { source, is_list: false, definitions }
}

/// The keys that this kind of record must have, and this one lacks.
fn missing_keys(kind: &str, value: &Spanned<DeValue>) -> Vec<String> {
    static SCHEMA: LazyLock<serde_json::Value> = LazyLock::new(Content::schema);
    let required =
        SCHEMA["properties"][kind]["additionalProperties"]["required"].as_array().into_iter().flatten();
    required
        .filter_map(|key| key.as_str())
        .filter(|key| value.get_ref().get(*key).is_none())
        .map(str::to_owned)
        .collect()
}

/// Serde stops at its first complaint, so each offending value is cut out and the rest is read again.
fn record(
    kind: &str,
    mut value: Spanned<DeValue>,
    report: &mut impl FnMut(Diagnostic, usize),
) -> Option<Record> {
    let (mut whole, mut absent) = (true, Vec::new());
    for attempt in 0..40 {
        let error = match Record::read(kind, value.clone().into_deserializer()) {
            // A plain list with a row blanked out can still be checked.
            Ok(Record::Table(table))
                if table.roll.is_none() && table.rows.iter().all(|row| row.on.is_none()) =>
            {
                return Some(Record::Table(table));
            }
            Ok(record) => return whole.then_some(record),
            Err(error) => error,
        };
        if attempt == 0 {
            absent = missing_keys(kind, &value);
        }
        let span = error.span().unwrap_or(value.span());
        let (fault, unknown_key) = explain_serde(error.message());
        let is_missing =
            error.message().starts_with("missing field") || error.message().starts_with("this list has");
        // A key that is missing only because it was cut has been reported already.
        if !is_missing || (attempt == 0 && absent.is_empty()) {
            absent.retain(|key| {
                !fault.hint.as_ref().is_some_and(|hint| hint.starts_with(&format!("did you mean `{key}`")))
            });
            report(fault, span.start);
        }
        whole &= unknown_key.is_some();
        if is_missing || !cut(&mut value, &span, kind == "table") {
            break;
        }
    }
    for key in absent {
        report(explain_serde(&format!("missing field `{key}`")).0, value.span().start);
    }
    None
}

/// Removes the key or value that stands at `span`. A table's row is blanked instead, so that later rows keep their places.
fn cut(value: &mut Spanned<DeValue>, span: &Range<usize>, blanks: bool) -> bool {
    match value.get_mut() {
        DeValue::Table(table) => {
            let found = table.iter().find(|(key, inner)| key.span() == *span || inner.span() == *span);
            match found.map(|(key, _)| key.clone()) {
                Some(key) => table.remove(&key).is_some(),
                None => table.iter_mut().any(|(_, inner)| cut(inner, span, blanks)),
            }
        }
        DeValue::Array(array) if array.iter().any(|inner| inner.span() == *span) => {
            let blank = || blanks.then(|| Spanned::new(span.clone(), DeValue::String("".into())));
            *array = array
                .iter()
                .filter_map(|inner| if inner.span() == *span { blank() } else { Some(inner.clone()) })
                .collect();
            true
        }
        DeValue::Array(array) => array.iter_mut().any(|inner| cut(inner, span, blanks)),
        _ => false,
    }
}

/// Drops stray spaces from the ends of every string, and writes its accents one way.
fn trim(value: &mut Spanned<DeValue>) {
    match value.get_mut() {
        DeValue::String(text) if text.trim().len() < text.len() || !text.is_ascii() => {
            *text = text.trim().nfc().collect::<String>().into()
        }
        DeValue::Array(array) => array.iter_mut().for_each(trim),
        DeValue::Table(table) => table.iter_mut().for_each(|(_, inner)| trim(inner)),
        _ => {}
    }
}
