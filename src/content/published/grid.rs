//! Rows of cells, from a spreadsheet, a Markdown table or text in columns.

use std::ops::Range;

use super::listing::{Line, Listing};
use super::numbers::{Span, is_a_run, names_a_roll, split_dice};
use super::{Reading, Scrap, Snag, snag};

/// More columns than a page could hold.
const MOST_COLUMNS: usize = 200;

/// Whether the first row names the columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Header {
    Present,
    Absent,
    /// The format does not say.
    Unmarked,
}

/// One column: its heading, and a cell for each row.
struct Column {
    heading: Scrap,
    cells: Vec<Scrap>,
}

impl Column {
    fn filled(&self) -> impl Iterator<Item = &Scrap> {
        self.cells.iter().filter(|cell| !cell.text.is_empty())
    }

    fn spans(&self) -> Vec<Span> {
        self.filled().filter_map(|cell| Span::of_cell(&cell.text)).collect()
    }

    fn is_all_numbers(&self) -> bool {
        self.spans().len() == self.filled().count()
    }

    fn is_headed(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.heading.text.eq_ignore_ascii_case(word))
    }

    /// Whether its cells count off the rows, though a few may be spoiled.
    fn counts_rows(&self) -> bool {
        let spans = self.spans();
        let has_ranges = spans.iter().any(|span| span.low != span.high);
        2 * spans.len() >= self.filled().count() && (is_a_run(&spans) || has_ranges)
    }
}

/// Whether a row starts with a number.
pub(super) fn is_numbered(row: &[Scrap]) -> bool {
    row.iter().find(|cell| !cell.text.is_empty()).is_some_and(|cell| Span::of_cell(&cell.text).is_some())
}

/// Whether the first of one column's cells is its heading.
fn is_a_heading(first: &Scrap, rest: &[Vec<Scrap>], stem: &str) -> Result<bool, Snag> {
    let usual = ["name", "names", "result", "results", "item", "items", "text", "entry", "description"];
    let starts_high = |cell: &Scrap| cell.text.starts_with(char::is_uppercase);
    let is_alone_in_that = starts_high(first) && !rest.iter().flatten().any(starts_high);
    let name = crate::base::keyword::slug(&first.text);
    if name == stem
        || usual.contains(&&*name)
        || is_alone_in_that
        || split_dice(&first.text).0.is_some() && starts_high(first)
    {
        return Ok(true);
    } else if !starts_high(first) || rest.is_empty() || first.text.ends_with(['.', '!', '?']) {
        return Ok(false);
    }
    Err(snag(
        first.at,
        "this could be the column's heading or its first row",
        "put Result above a first row, or number the rows in a column of their own",
    ))
}

fn columns(rows: &[Vec<Scrap>], header: Header, stem: &str) -> Result<Vec<Column>, Snag> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let used: Vec<usize> = (0..width.min(MOST_COLUMNS + 1))
        .filter(|&index| rows.iter().any(|row| row.get(index).is_some_and(|cell| !cell.text.is_empty())))
        .collect();
    let Some((first, rest)) = rows.split_first().filter(|_| !used.is_empty()) else { return Ok(Vec::new()) };
    let cell = |row: &Vec<Scrap>, index: usize| {
        row.get(index)
            .cloned()
            .unwrap_or(Scrap { at: row.first().map_or(0, |cell| cell.at), text: String::new() })
    };
    if let Some(past) =
        rows.iter().flat_map(|row| row.iter().skip(MOST_COLUMNS)).find(|cell| !cell.text.is_empty())
    {
        return Err(snag(past.at, format!("a table has at most {MOST_COLUMNS} columns"), "split it"));
    }
    let numbers_every_row = |index: usize| {
        let spans: Option<Vec<Span>> = rows.iter().map(|row| Span::of_cell(&cell(row, index).text)).collect();
        spans.is_some_and(|spans| spans.len() > 1 && is_a_run(&spans))
    };
    let has_header = match (header, &used[..]) {
        _ if Span::of_cell(&cell(first, used[0]).text).is_some()
            && rest.first().is_none_or(|row| is_numbered(row)) =>
        {
            false
        }
        (Header::Unmarked, [_, .., last]) if numbers_every_row(*last) => false,
        (Header::Unmarked, [only]) => is_a_heading(&cell(first, *only), rest, stem)?,
        _ => header != Header::Absent,
    };
    let column = |&index: &usize| Column {
        heading: if has_header { cell(first, index) } else { Scrap::default() },
        cells: rows[usize::from(has_header)..].iter().map(|row| cell(row, index)).collect(),
    };
    Ok(used.iter().map(column).filter(|column| column.filled().next().is_some()).collect())
}

/// Makes one column of `From` and `To`.
fn join_ends(columns: &mut Vec<Column>) {
    let are_ends = |pair: &[Column]| {
        pair[0].is_headed(&["from", "min", "low"])
            && pair[1].is_headed(&["to", "max", "high"])
            && pair.iter().all(Column::is_all_numbers)
    };
    if let Some(place) = columns.windows(2).position(are_ends) {
        let highs = columns.remove(place + 1);
        let lows = columns[place].cells.iter_mut().zip(highs.cells).filter(|(_, high)| !high.text.is_empty());
        lows.for_each(|(low, high)| low.text = format!("{}-{}", low.text, high.text));
        columns[place].heading.text = "Roll".into();
    }
}

/// Makes one long table of one that was folded to fit a page: `1 key 4 gem`.
fn unfold(columns: &mut Vec<Column>) {
    let Some(width) = (2..=columns.len() / 2).find(|width| {
        let mut spans: Vec<Span> = columns.iter().step_by(*width).flat_map(Column::spans).collect();
        spans.sort_by_key(|span| span.low.map(|low| low.at_the_top()));
        columns.len().is_multiple_of(*width)
            && columns.iter().step_by(*width).all(Column::is_all_numbers)
            && spans.windows(2).all(|pair| pair[1].follows(pair[0]))
    }) else {
        return;
    };
    for (index, further) in columns.split_off(width).into_iter().enumerate() {
        columns[index % width].cells.extend(further.cells);
    }
}

/// The places of the columns that number the rows.
fn number_columns(columns: &[Column]) -> Vec<usize> {
    let numbers_them = |&index: &usize| {
        let column = &columns[index];
        let is_named = names_a_roll(&column.heading.text) && !column.spans().is_empty();
        let is_bare = index == 0
            || column.heading.text.is_empty()
                && (index + 1 < columns.len() || !columns.iter().take(index).any(Column::counts_rows));
        let is_the_only_row = column.cells.len() == 1 && column.is_all_numbers();
        columns.len() > 1
            && (is_named || is_bare && (column.counts_rows() || is_the_only_row) && weights(column).is_none())
    };
    (0..columns.len()).filter(numbers_them).collect()
}

fn weights(column: &Column) -> Option<Vec<Option<u32>>> {
    let weight =
        |cell: &Scrap| cell.text.trim_end_matches(['%', ' ']).parse().ok().filter(|weight| *weight > 0);
    column
        .is_headed(&["weight", "chance", "odds", "frequency", "%"])
        .then(|| column.cells.iter().map(weight).collect())
}

fn span_in(cell: &Scrap) -> Result<Span, Snag> {
    Span::of_cell(&cell.text).ok_or_else(|| {
        if cell.text.is_empty() {
            return snag(cell.at, "this row has no number", "give it one, or join it to the row above");
        }
        let is_a_date =
            cell.text.contains(|letter: char| letter.is_ascii_digit()) && cell.text.contains(['-', '/', '.']);
        let hint = if is_a_date {
            "a spreadsheet may have turned it into a date; set the column to Text, and type it again"
        } else {
            "write one total, or low to high: 3-5"
        };
        snag(cell.at, format!("`{}` is not a number or a range", cell.text), hint)
    })
}

/// One column of text, with the numbers that go with it. It has none if it has holes, as a column of notes does.
fn listing(texts: &Column, numbers: Option<&Column>, is_alone: bool) -> Option<Listing> {
    let is_blank = |index: &usize| {
        texts.cells[*index].text.is_empty()
            && numbers.is_none_or(|numbers| numbers.cells[*index].text.is_empty())
    };
    let mut rows: Vec<usize> = (0..texts.cells.len()).filter(|index| !is_blank(index)).collect();
    let (mut dice, column) = split_dice(&texts.heading.text);
    dice = dice.or(numbers.and_then(|numbers| split_dice(&numbers.heading.text).0));
    let filled = texts.filled().count();
    if !is_alone && filled < rows.len() {
        if rows[..filled].iter().any(|index| texts.cells[*index].text.is_empty()) {
            return None;
        }
        // A short column has a smaller die of its own.
        rows.truncate(filled);
        dice = split_dice(&texts.heading.text).0;
    }
    let mut listing = Listing { column, dice, ..Listing::default() };
    for index in rows {
        match numbers.map(|numbers| span_in(&numbers.cells[index])).transpose() {
            Ok(span) => listing.lines.push(Line::of(span, texts.cells[index].clone())),
            Err(snag) => _ = listing.snag.get_or_insert(snag),
        }
    }
    Some(listing)
}

/// A column of chances beside one of text.
fn weighted(columns: &[Column]) -> Result<Option<Listing>, Snag> {
    let Some((place, weights)) =
        columns.iter().enumerate().find_map(|(place, column)| Some((place, weights(column)?)))
    else {
        return Ok(None);
    };
    if columns.len() != 2 {
        let hint = "give it just one column of text, add a column headed Roll, or rename it";
        return Err(snag(
            columns[place].heading.at,
            "this column could be each row's chance, or a table of its own",
            hint,
        ));
    }
    let texts = &columns[1 - place];
    let mut listing = Listing { column: texts.heading.text.clone(), ..Listing::default() };
    for ((words, weight), cell) in texts.cells.iter().zip(weights).zip(&columns[place].cells) {
        let weight = weight.ok_or_else(|| {
            snag(cell.at, "a row's chance is a whole number above 0", "write one, or remove the row")
        })?;
        listing.lines.push(Line { span: None, weight: Some(weight), words: words.clone() });
    }
    Ok(Some(listing))
}

fn listings(
    rows: &[Vec<Scrap>],
    header: Header,
    stem: &str,
    passed_over: &mut Vec<Scrap>,
) -> Result<Vec<Listing>, Snag> {
    let mut columns = columns(rows, header, stem)?;
    if let [only] = &columns[..]
        && names_a_roll(&only.heading.text)
        && only.is_all_numbers()
    {
        return Err(snag(
            only.heading.at,
            "these rows have numbers and no text",
            "put each row's words in the next column",
        ));
    }
    join_ends(&mut columns);
    unfold(&mut columns);
    let numbers = number_columns(&columns);
    if numbers.is_empty()
        && let Some(listing) = weighted(&columns)?
    {
        return Ok(vec![listing]);
    }
    // Each column of numbers serves the text up to the next, and the first serves any before it too.
    let served = |order: usize| -> Range<usize> {
        (if order == 0 { 0 } else { numbers[order] })
            ..numbers.get(order + 1).copied().unwrap_or(columns.len())
    };
    let mut found = Vec::new();
    for order in 0..numbers.len().max(1) {
        let texts: Vec<&Column> =
            served(order).filter(|index| !numbers.contains(index)).map(|index| &columns[index]).collect();
        let before = found.len();
        for column in &texts {
            match listing(column, numbers.get(order).map(|index| &columns[*index]), texts.len() == 1) {
                Some(listing) => found.push(Listing { is_beside: found.len() > before, ..listing }),
                None => passed_over.push(Scrap {
                    text: format!("the column {}, which has gaps", column.heading.text),
                    ..column.heading
                }),
            }
        }
    }
    Ok(found)
}

/// Adds a table for each column of text.
pub(super) fn read(rows: &[Vec<Scrap>], header: Header, title: &str, stem: &str, reading: &mut Reading) {
    let (dice, title) = split_dice(title);
    match listings(rows, header, stem, &mut reading.passed_over) {
        Ok(found) => {
            let is_one_of_several = found.len() > 1;
            let titled = |listing: Listing| Listing {
                title: title.clone(),
                dice: listing.dice.or(dice.clone().filter(|_| !is_one_of_several)),
                is_one_of_several,
                ..listing
            };
            reading.listings.extend(found.into_iter().map(titled));
        }
        Err(snag) => reading.listings.push(Listing { title, snag: Some(snag), ..Listing::default() }),
    }
}
