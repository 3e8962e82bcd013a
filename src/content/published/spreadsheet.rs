//! CSV and TSV, as spreadsheets save them.

use super::grid::{self, Header, is_numbered};
use super::{Reading, Scrap, Snag, snag};

/// Each row's cells. A wholly empty line is a row of none.
fn rows(text: &str, start: usize, separator: u8) -> Vec<Vec<Scrap>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(&text.as_bytes()[start..]);
    let mut rows = Vec::new();
    for record in reader.records().flatten() {
        let mut at = start + record.position().map_or(0, |position| position.byte() as usize);
        let blank_lines = text[at..].bytes().take_while(|byte| *byte == b'\n').count();
        if blank_lines > 0 {
            rows.push(Vec::new());
            at += blank_lines;
        }
        let mut cell = |field: &str| {
            let scrap = Scrap { at, text: field.split_whitespace().collect::<Vec<_>>().join(" ") };
            at += field.len() + 1;
            scrap
        };
        rows.push(record.iter().map(&mut cell).collect());
    }
    rows
}

fn filled(row: &[Scrap]) -> impl Iterator<Item = &Scrap> {
    row.iter().filter(|cell| !cell.text.is_empty())
}

/// The separator that parts the most lines, and where the rows begin. Excel may name it on a line of its own.
fn separator(text: &str) -> (u8, usize) {
    if let [b's', b'e', b'p', b'=', named, b'\n', ..] = text.as_bytes() {
        return (*named, 6);
    }
    let sample = &text[..text.floor_char_boundary(1 << 16)];
    let parted = |separator: &u8| rows(sample, 0, *separator).iter().filter(|row| row.len() > 1).count();
    // Of equals the last wins, and text is likeliest to have commas of its own.
    ([b',', b';', b'\t'].into_iter().max_by_key(parted).unwrap_or(b','), 0)
}

/// A quote that is never closed swallows every row after it.
fn unclosed_quote(text: &str, start: usize, separator: u8) -> Option<Snag> {
    let last = rows(&format!("{text}\nend"), start, separator).pop()?;
    let is_swallowed = last.len() > 1 || last[0].text != "end";
    is_swallowed.then(|| {
        snag(
            last[last.len() - 1].at.min(text.len()),
            "this quote is never closed",
            "close it, or take it out",
        )
    })
}

/// A row with more cells than the first has a separator in its text.
fn overflow(table: &[Vec<Scrap>]) -> Option<Snag> {
    let extra =
        table.iter().flat_map(|row| row.iter().skip(table[0].len())).find(|cell| !cell.text.is_empty())?;
    Some(snag(
        extra.at,
        "this row has more cells than the first",
        "put text that has commas in double quotes, or give the column a heading",
    ))
}

/// The runs of rows that are each a table. An empty row ends one only if a header comes next.
fn blocks(rows: Vec<Vec<Scrap>>) -> Vec<Vec<Vec<Scrap>>> {
    let (mut blocks, mut follows_a_gap): (Vec<Vec<Vec<Scrap>>>, bool) = (vec![Vec::new()], false);
    for row in rows {
        let Some(block) = blocks.last_mut().filter(|_| filled(&row).next().is_some()) else {
            follows_a_gap = true;
            continue;
        };
        if std::mem::take(&mut follows_a_gap)
            && !is_numbered(&row)
            && block.last().is_some_and(|last| is_numbered(last))
        {
            blocks.push(vec![row]);
        } else {
            block.push(row);
        }
    }
    blocks
}

pub(super) fn read(text: &str, stem: &str, reading: &mut Reading) {
    let (separator, start) = separator(text);
    let rows = rows(text, start, separator);
    if let Some(snag) = unclosed_quote(text, start, separator) {
        return reading.snags.push(snag);
    }
    for (index, block) in blocks(rows).iter().enumerate() {
        let is_wide = |row: &Vec<Scrap>| filled(row).count() > 1;
        let is_in_columns = 2 * block.iter().filter(|row| is_wide(row)).count() >= block.len()
            || block.iter().any(|row| is_wide(row) && is_numbered(row));
        let mut titles = if is_in_columns { block.iter().take_while(|row| !is_wide(row)).count() } else { 0 };
        // A column of numbers often has no heading, which leaves the header one cell.
        if titles > 0
            && block.get(titles).is_some_and(|row| is_numbered(row))
            && block[titles - 1][0].text.is_empty()
        {
            titles -= 1;
        }
        let (above, table) = block.split_at(titles);
        let mut above = above.iter().flat_map(|row| filled(row));
        if index > 0 && !is_in_columns {
            reading.passed_over.extend(block.iter().flat_map(|row| filled(row)).cloned());
        } else if let Some(snag) = overflow(table) {
            reading.snags.push(snag);
        } else {
            let title = above.next().map_or("", |cell| &cell.text);
            reading.passed_over.extend(above.cloned());
            grid::read(table, Header::Unmarked, title, stem, reading);
        }
    }
}
