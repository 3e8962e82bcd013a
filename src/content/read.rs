//! Parses one content file into records, carrying on past faults so that all of them are reported.

use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use super::phrase::with_flat_dice;
use super::{Content, KINDS, Record, Row, Table};
use crate::Diagnostic;
use crate::base::keyword::{Id, keywords};
use crate::input::{Cause, Complaint, Source, offset_in_toml};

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
    /// What the file says, for the pack's fingerprint.
    pub written: serde_json::Value,
    /// Outside TOML, the byte at which each row starts, or the record if it has none.
    pub places: Vec<usize>,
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
    pub is_toml: bool,
    pub definitions: Vec<Definition>,
}

impl File {
    fn start_outside_toml(&self, path: &str) -> Option<usize> {
        let steps: Vec<&str> = path.split('.').collect();
        let definition = self.definitions.iter().find(|found| steps.starts_with(&[found.kind, &found.id]))?;
        definition.places.get(steps.get(3).and_then(|row| row.parse().ok()).unwrap_or(0)).copied()
    }

    /// Reports each fault at the value that its dotted path names: `table.smell.rows.3`.
    pub fn place(&self, found: Vec<(String, Diagnostic)>, faults: &mut Vec<Diagnostic>) {
        if found.is_empty() {
            return;
        }
        let table = self.is_toml.then(|| DeTable::parse_recoverable(&self.source.text).0);
        let root = table.map(|table| Spanned::new(table.span(), DeValue::Table(table.into_inner())));
        for (path, fault) in found.into_iter().take(MOST_FAULTS.saturating_sub(faults.len())) {
            let in_toml = root.as_ref().map(|root| offset_in_toml(root, &path));
            let start = self
                .source
                .text
                .floor_char_boundary(in_toml.or_else(|| self.start_outside_toml(&path)).unwrap_or(0));

            let line = self.source.text[start..].lines().next().unwrap_or_default();
            let within = fault.word.as_deref().and_then(|word| line.find(word)).unwrap_or(0);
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
fn list_rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((*end - line.trim_start().len(), line.trim()))
    });
    lines.filter(|(_, row)| row.split_whitespace().next().is_some_and(|first| first != "#"))
}

/// A text file of format 1: a table with a row on each line.
pub(super) fn list(id: Id, source: Source) -> File {
    let (places, texts): (Vec<usize>, Vec<String>) =
        list_rows(&source.text).map(|(at, text)| (at, text.nfc().collect::<String>())).unzip();
    let written = serde_json::json!({ "rows": texts });
    let rows = texts.iter().map(|text| Row { text: with_flat_dice(text), ..Row::default() });
    let record = Some(Record::Table(Box::new(Table::of(None, rows.collect()))));
    let definitions = vec![Definition { kind: "table", id, mode: None, record, written, places }];
    File { source, is_toml: false, definitions }
}

/// One fault for each line that has any.
fn syntax_faults(source: &Source, errors: &[toml::de::Error]) -> Vec<Diagnostic> {
    let mut faults: Vec<Diagnostic> = Vec::new();
    let line = |fault: &Diagnostic| fault.place.as_ref().map(|place| place.line);
    for error in errors.iter().take(MOST_FAULTS) {
        let fault = source.syntax_fault(error.message(), error.span().map_or(0, |span| span.start));
        if faults.iter().all(|earlier| line(earlier) != line(&fault)) {
            faults.push(fault);
        }
    }
    faults
}

pub(super) fn toml(source: Source, format: u32, faults: &mut Vec<Diagnostic>) -> File {
    let (root, errors) = DeTable::parse_recoverable(&source.text);
    faults.extend(syntax_faults(&source, &errors));
    let mut report = |fault: Diagnostic, offset: usize| {
        // After a syntax error, the shape of what was recovered means little.
        if errors.is_empty() && faults.len() < MOST_FAULTS {
            faults.push(source.point(fault, offset));
        }
    };
    let mut definitions = Vec::new();
    for (name, records) in root.into_inner() {
        match KINDS.iter().find(|kind| kind.eq_ignore_ascii_case(name.get_ref())) {
            Some(kind) => definitions.extend(of_one_kind(
                kind,
                format,
                records.into_inner(),
                name.span().start,
                &mut report,
            )),
            None => report(
                Diagnostic::unknown("kind of record", name.get_ref(), KINDS.iter().copied()),
                name.span().start,
            ),
        }
    }
    if !errors.is_empty() {
        definitions.iter_mut().for_each(|definition| definition.record = None);
    }
    File { source, is_toml: true, definitions }
}

fn of_one_kind(
    kind: &'static str,
    format: u32,
    records: DeValue,
    start: usize,
    report: &mut impl FnMut(Diagnostic, usize),
) -> Vec<Definition> {
    let headless = || {
        Diagnostic::new(format!("this {kind} has no name")).hint(format!("start it with [{kind}.its-name]"))
    };
    let mut definitions = Vec::new();
    let DeValue::Table(records) = records else {
        report(headless(), start);
        return definitions;
    };
    for (id, mut value) in records {
        let DeValue::Table(keys) = value.get_mut() else {
            report(headless(), id.span().start);
            break;
        };
        let mode = keys.remove("mode").and_then(|mode| {
            let start = mode.span().start;
            let read = Mode::deserialize(mode.into_deserializer());
            read.map_err(|error| report(Complaint::read(error.message()).fault, start)).ok()
        });
        reword(&mut value, tidied);
        let written = serde_json::Value::deserialize(value.clone().into_deserializer()).unwrap_or_default();
        if format == 1 {
            reword(&mut value, |text| text.contains("66").then(|| with_flat_dice(text)));
        }
        let record = record(kind, value, report);
        definitions.push(Definition {
            kind,
            id: id.get_ref().into(),
            mode,
            record,
            written,
            places: Vec::new(),
        });
    }
    definitions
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
        let Complaint { cause, fault } = Complaint::read(error.message());
        let is_missing = cause == Cause::Incomplete;
        // A key that is missing only because it was cut has been reported already.
        if !is_missing || (attempt == 0 && absent.is_empty()) {
            report(fault, span.start);
        }
        match cause {
            Cause::UnknownKey(meant) => absent.retain(|key| Some(key) != meant.as_ref()),
            Cause::Incomplete | Cause::BadValue => whole = false,
        }
        if is_missing || !cut(&mut value, &span, kind == "table") {
            break;
        }
    }
    for key in absent {
        report(Complaint::missing_key(&key).fault, value.span().start);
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

/// With no stray spaces at its ends, and its accents written one way.
fn tidied(text: &str) -> Option<String> {
    (text.trim().len() < text.len() || !text.is_ascii()).then(|| text.trim().nfc().collect())
}

/// Replaces each string for which `change` gives another.
fn reword(value: &mut Spanned<DeValue>, change: fn(&str) -> Option<String>) {
    match value.get_mut() {
        DeValue::String(text) => change(text).into_iter().for_each(|changed| *text = changed.into()),
        DeValue::Array(array) => array.iter_mut().for_each(|inner| reword(inner, change)),
        DeValue::Table(table) => table.iter_mut().for_each(|(_, inner)| reword(inner, change)),
        _ => {}
    }
}
