//! What was read from a file, as a pack's records.

use serde_json::json;

use super::wording::as_phrase;
use super::{Listing, Reading, Snag, snag};
use crate::Diagnostic;
use crate::content::read::{Definition, MOST_FAULTS};
use crate::content::{Record, Row, Table, variables_of};
use crate::input::Source;

/// More warnings than anyone reads.
const MOST_WARNINGS: usize = 20;

/// As a TOML file would have it, so that the form of a file leaves a pack's fingerprint alone.
fn as_written(table: &Table) -> serde_json::Value {
    let row =
        |row: &Row| json!({ "text": row.text, "weight": row.weight, "on": row.on.map(|on| on.to_string()) });
    json!({ "roll": table.roll, "rows": table.rows.iter().map(row).collect::<Vec<_>>() })
}

impl Listing {
    /// Braces that name no table which `is_known` stay as text, and are among the `doubts`.
    pub(in crate::content) fn definition(
        &self,
        is_known: &dyn Fn(&str) -> bool,
        doubts: &mut Vec<Snag>,
    ) -> (Definition, Option<Snag>) {
        let is_known = |name: &str| is_known(name) || variables_of(&self.id).contains(&name);
        let table = self.table(|words| {
            as_phrase(&words.text, &is_known, &mut |typed| {
                if doubts.len() < MOST_WARNINGS {
                    doubts.push(snag(
                        words.at,
                        format!("{typed} names no table, so it stays as it is"),
                        "check its spelling, or double the braces",
                    ));
                }
            })
        });
        let definition = Definition {
            kind: "table",
            id: self.id.clone(),
            mode: None,
            written: table.as_ref().map(as_written).unwrap_or_default(),
            record: None,
            places: self.lines.iter().map(|line| line.words.at).collect(),
        };
        match table {
            Ok(table) => (Definition { record: Some(Record::Table(Box::new(table))), ..definition }, None),
            Err(snag) => (definition, Some(snag)),
        }
    }
}

impl Reading {
    pub(in crate::content) fn definitions(
        &self,
        source: &Source,
        is_known: &dyn Fn(&str) -> bool,
        faults: &mut Vec<Diagnostic>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Vec<Definition> {
        let mut doubts = Vec::new();
        let (mut definitions, snags): (Vec<Definition>, Vec<Option<Snag>>) =
            self.listings.iter().map(|listing| listing.definition(is_known, &mut doubts)).unzip();
        warnings.extend(doubts.into_iter().map(|(at, doubt)| source.point(doubt, at)));
        let snags = self.snags.iter().cloned().chain(snags.into_iter().flatten());
        faults.extend(
            snags.take(MOST_FAULTS.saturating_sub(faults.len())).map(|(at, fault)| source.point(fault, at)),
        );
        if self.listings.is_empty() && self.beasts.is_empty() && self.snags.is_empty() {
            warnings.push(Diagnostic::new(format!("{} has no table or monster in it", source.name)));
        }
        definitions.extend(self.beasts.iter().map(|beast| Definition {
            kind: "monster",
            id: beast.id.clone(),
            mode: None,
            record: Some(Record::Monster(Box::new(beast.monster.clone()))),
            written: json!(beast.monster),
            places: vec![beast.at],
        }));
        definitions
    }
}
