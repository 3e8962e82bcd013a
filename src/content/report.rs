//! What was read from each file of a pack, and what was not.

use std::collections::BTreeMap;

use super::published::Scrap;
use super::read::{Definition, File};
use super::{Content, Record, Table};
use crate::Diagnostic;
use crate::base::english::counted;

/// Of what one file has that was passed over.
const MOST_NAMED: usize = 10;
const LONGEST_QUOTE: usize = 50;

fn table_line(id: &str, table: &Table) -> String {
    let odds = match &table.roll {
        Some(dice) => dice.to_string(),
        None if table.rows.iter().any(|row| row.weight.is_some()) => "by weight".to_owned(),
        None => format!("all equal (d{})", table.rows.len()),
    };
    format!("table {id}: {}, {odds}", counted(table.rows.len() as u32, "row"))
}

fn passed_over_line(file: &File, scrap: &Scrap) -> String {
    let line = 1 + file.source.text[..file.source.text.floor_char_boundary(scrap.at)].matches('\n').count();
    let start: String =
        scrap.text.chars().take(LONGEST_QUOTE).filter(|letter| !letter.is_control()).collect();
    format!(
        "passed over line {line}: {start}{}",
        if scrap.text.chars().count() > LONGEST_QUOTE { "…" } else { "" }
    )
}

fn lines_of(file: &File, passed_over: &[Scrap]) -> Vec<String> {
    let (mut lines, mut others) = (Vec::new(), BTreeMap::<&str, Vec<&str>>::new());
    for Definition { kind, id, record, .. } in &file.definitions {
        match record {
            Some(Record::Table(table)) => lines.push(table_line(id, &table.clone().with_dice_that_fit())),
            _ => others.entry(kind).or_default().push(id),
        }
    }
    lines.extend(others.iter().map(|(kind, ids)| format!("{kind} {}", ids.join(", "))));
    lines.extend(passed_over.iter().take(MOST_NAMED).map(|scrap| passed_over_line(file, scrap)));
    lines.extend(
        (passed_over.len() > MOST_NAMED)
            .then(|| format!("passed over {} more", passed_over.len() - MOST_NAMED)),
    );
    lines
}

impl Content {
    /// Each file of each pack, with a line for everything that was read from it or passed over.
    pub fn pack_report(&self) -> Vec<(&str, Vec<String>)> {
        let files = self
            .packs
            .iter()
            .flat_map(|pack| pack.files.iter().map(|file| (file, pack.passed_over.get(&file.source.name))));
        files
            .map(|(file, passed_over)| {
                (&*file.source.name, lines_of(file, passed_over.map_or(&[], Vec::as_slice)))
            })
            .collect()
    }

    /// Files in the packs that are not read, or are not read as their authors would expect.
    pub fn pack_warnings(&self) -> Vec<Diagnostic> {
        self.packs.iter().flat_map(|pack| pack.warnings.clone()).collect()
    }
}
