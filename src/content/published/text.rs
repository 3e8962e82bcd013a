//! Plain text: numbered rows, bullets or bare lines, perhaps under titles, perhaps wrapped by a PDF.

use super::grid::{self, Header};
use super::listing::{Line, Listing};
use super::numbers::{Numbered, Span, is_a_run, split_dice};
use super::{Reading, Scrap, Snag, snag};
use crate::base::keyword::slug;

const BULLETS: [char; 12] = ['-', '*', '+', '•', '◦', '▪', '‣', '·', '●', '■', '–', '\u{f0b7}'];
/// How far ahead to look for a table's next number. No row is wrapped over more lines.
const LONGEST_ROW: usize = 30;

/// Every line, blank ones too.
pub(super) fn lines(text: &str) -> Vec<Scrap> {
    let line =
        |end: &mut usize, line: &str| Some(Scrap::new(std::mem::replace(end, *end + line.len()), line));
    text.split_inclusive('\n').scan(0, line).collect()
}

fn is_a_rule(line: &str) -> bool {
    line.chars().count() >= 3 && line.chars().all(|letter| "=-_~*─━═|+: \t".contains(letter))
}

fn after_bullet(line: &str) -> Option<&str> {
    let rest = line.strip_prefix(BULLETS)?;
    (rest.starts_with(char::is_whitespace) || !line.starts_with(['-', '*', '+', '–']))
        .then(|| rest.trim_start())
}

/// A number may stand after a bullet, or after the bar of a table that was drawn in text.
fn numbered(line: &Scrap) -> Option<Numbered<'_>> {
    let bare = after_bullet(&line.text).unwrap_or(&line.text);
    Numbered::of(bare.trim_matches('|').trim()).filter(|_| !is_a_rule(&line.text))
}

/// Whether the numbers at the starts of these lines belong to rows, and are not counts of things.
pub(super) fn has_numbered_rows(lines: &[Scrap]) -> bool {
    let rows: Vec<Numbered> = lines.iter().filter_map(numbered).collect();
    let filled = lines.iter().filter(|line| !line.text.is_empty()).count();
    let marked = rows.iter().filter(|row| row.is_marked).count();
    let spans: Vec<Span> = rows.iter().map(|row| row.span).collect();
    let bullets = lines.iter().filter(|line| after_bullet(&line.text).is_some()).count();
    let starts_low = spans
        .first()
        .is_some_and(|span| span.low.is_none_or(|low| [0, 1, 2, 3, 4, 11, 111].contains(&low.value)));
    let is_in_order = (is_a_run(&spans) && starts_low)
        || (marked >= 2 && 2 * marked > rows.len())
        || (marked == 1 && filled <= 3 && starts_low);
    is_in_order && rows.len() >= bullets && 8 * rows.len() >= filled
}

/// Adds a line that a page's edge broke off.
fn join(row: &mut Scrap, more: &str) {
    let is_in_a_word =
        row.text.strip_suffix(['-', '\u{ad}']).is_some_and(|start| start.ends_with(char::is_alphabetic));
    row.text.push_str(if row.text.is_empty() || is_in_a_word { "" } else { " " });
    row.text.push_str(more);
}

fn cells(text: &str) -> Vec<&str> {
    let parts = text.split(['\t', '|']).flat_map(|part| part.split("  "));
    parts.map(str::trim).filter(|cell| !cell.is_empty()).collect()
}

/// A table being gathered: the lines above it, and its rows.
#[derive(Default)]
struct Draft {
    above: Vec<Scrap>,
    rows: Vec<Line>,
    snag: Option<Snag>,
}

impl Draft {
    /// `1 key 4 gem`: a long table that was set in two columns, or more.
    fn unfold(&mut self) {
        let mut column = 0..self.rows.len();
        while column.len() > 2
            && let Some(end) = self.rows[column.end - 1].span.and_then(|span| span.high)
        {
            let further = |(row, number): (&Line, i64)| {
                let text = row.words.text.replace('\t', " ");
                let at = [" ", ". "].iter().find_map(|mark| text.find(&format!(" {number}{mark}")))?;
                Numbered::of(&row.words.text[at + 1..])
                    .map(|found| (at, Line::of(Some(found.span), Scrap::new(row.words.at, found.text))))
            };
            let found: Vec<(usize, Line)> =
                self.rows[column.clone()].iter().zip(end.value + 1..).map_while(further).collect();
            if found.len() + 1 < column.len() {
                return;
            }
            let start = self.rows.len();
            for (index, (at, line)) in column.zip(found) {
                self.rows[index].words.text = self.rows[index].words.text[..at].trim_end().to_owned();
                self.rows.push(line);
            }
            column = start..self.rows.len();
        }
    }

    /// Its header and rows as cells, if every row has the same two or more.
    fn in_columns(&self) -> Option<Vec<Vec<Scrap>>> {
        let width = cells(&self.rows.first()?.words.text).len();
        let header = self.above.last().filter(|line| (width..=width + 1).contains(&cells(&line.text).len()));
        let is_parted = |row: &Line| row.words.text.contains('\t') || header.is_some();
        if width < 2 || !self.rows.iter().all(|row| is_parted(row) && cells(&row.words.text).len() == width) {
            return None;
        }
        let row = |lead: Option<String>, line: &Scrap| {
            let texts = lead.into_iter().chain(cells(&line.text).into_iter().map(str::to_owned));
            texts.map(|text| Scrap { at: line.at, text }).collect::<Vec<_>>()
        };
        let is_numbered = self.rows[0].span.is_some();
        let header =
            header.map(|line| row((is_numbered && cells(&line.text).len() == width).then(String::new), line));
        Some(
            header
                .into_iter()
                .chain(self.rows.iter().map(|line| row(line.span.map(|span| span.to_string()), &line.words)))
                .collect(),
        )
    }

    /// `title` is a heading that stands over all these lines.
    fn finish(mut self, title: &str, stem: &str, reading: &mut Reading) {
        if self.rows.is_empty() {
            return reading.passed_over.extend(self.above);
        }
        self.unfold();
        let grid = self.in_columns().filter(|_| self.snag.is_none());
        let has_header = grid.as_ref().is_some_and(|grid| grid.len() > self.rows.len());
        let header = self.above.pop_if(|line| has_header || split_dice(&line.text).0.is_some());
        let named = self
            .above
            .iter()
            .rposition(|line| !line.text.ends_with(['.', '!', '?']))
            .map(|place| self.above.remove(place));
        let title = named.as_ref().map_or(title, |line| line.text.trim_start_matches(['#', ' ']));
        reading.passed_over.append(&mut self.above);
        if let Some(grid) = grid {
            return grid::read(
                &grid,
                if has_header { Header::Present } else { Header::Unmarked },
                title,
                stem,
                reading,
            );
        }
        let ((dice, column), (titled_dice, title)) = (
            split_dice(header.as_ref().map_or("", |line| line.text.trim_start_matches('#'))),
            split_dice(title),
        );
        self.rows
            .iter_mut()
            .for_each(|row| row.words.text = row.words.text.split_whitespace().collect::<Vec<_>>().join(" "));
        reading.listings.push(Listing {
            title,
            column,
            dice: dice.or(titled_dice),
            lines: self.rows,
            snag: self.snag,
            ..Listing::default()
        });
    }
}

/// What a line is to the numbered table that is being gathered.
enum Part<'a> {
    Row(Numbered<'a>),
    FirstRow(Numbered<'a>),
    Words,
}

fn part<'a>(lines: &'a [Scrap], draft: &Draft, is_marked: bool, is_after_words: bool) -> Part<'a> {
    let Some(row) = numbered(&lines[0]) else { return Part::Words };
    let ahead = || lines[1..].iter().take(LONGEST_ROW).filter_map(numbered);
    let leads_on = ahead().take(2).any(|next| next.span.follows(row.span));
    let Some(last) = draft.rows.last().and_then(|last| last.span) else {
        // A title may start with a number: 20 Things in a Ditch.
        let is_a_title =
            !row.is_marked && !leads_on && ahead().next().is_some_and(|next| next.span.restarts(row.span));
        return if is_a_title { Part::Words } else { Part::Row(row) };
    };
    let is_awaited_later = ahead().take(2).any(|next| next.span.follows(last));
    let is_complete = draft
        .above
        .iter()
        .filter_map(|line| split_dice(&line.text).0)
        .any(|dice| last.high.is_some_and(|high| high.at_the_top() == dice.highest()));
    if row.span.follows(last) && (row.is_marked || !is_marked || !is_awaited_later) {
        Part::Row(row)
    } else if row.span.restarts(last) && (leads_on || row.is_marked) && (is_after_words || is_complete) {
        Part::FirstRow(row)
    } else if !row.is_marked && (is_marked || is_awaited_later || is_complete) {
        Part::Words
    } else {
        Part::Row(row)
    }
}

/// How many of the lines between two tables end the first one's last row. The rest stand over the second.
fn wrapped_lines(between: &[Scrap], has_table_after: bool) -> usize {
    let ends_it = |(index, line): &(usize, &Scrap)| {
        let is_underlined = between.get(index + 1).is_some_and(|next| is_a_rule(&next.text));
        let is_titular = line.text.starts_with(char::is_uppercase) && !line.text.ends_with(['.', '!', '?'])
            || split_dice(&line.text).0.is_some();
        line.text.is_empty()
            || line.text.starts_with('#')
            || is_a_rule(&line.text)
            || has_table_after && (is_underlined || is_titular)
    };
    between.iter().enumerate().find(ends_it).map_or(between.len(), |(index, _)| index)
}

fn worded(lines: &[Scrap]) -> impl Iterator<Item = Scrap> {
    lines.iter().filter(|line| !line.text.is_empty() && !is_a_rule(&line.text)).cloned()
}

fn numbered_tables(lines: &[Scrap]) -> Vec<Draft> {
    let (mut drafts, mut draft, mut is_marked, mut start) = (Vec::new(), Draft::default(), false, 0);
    for index in 0..=lines.len() {
        let between = &lines[start..index];
        let found =
            (index < lines.len()).then(|| part(&lines[index..], &draft, is_marked, !between.is_empty()));
        let (row, is_first) = match found {
            Some(Part::Words) => continue,
            Some(Part::Row(row)) => (Some(row), false),
            Some(Part::FirstRow(row)) => (Some(row), true),
            None => (None, true),
        };
        let (wrapped, rest) = between.split_at(if draft.rows.is_empty() {
            0
        } else {
            wrapped_lines(between, is_first && row.is_some())
        });
        draft
            .rows
            .last_mut()
            .into_iter()
            .for_each(|last| wrapped.iter().for_each(|line| join(&mut last.words, &line.text)));
        if is_first && !draft.rows.is_empty() {
            drafts.push(std::mem::take(&mut draft));
        }
        if draft.rows.is_empty() {
            draft.above.extend(worded(rest));
            is_marked = row.is_some_and(|row| row.is_marked);
        } else if let Some(stray) = worded(rest).find(|line| {
            !line.text.starts_with('#') && draft.above.iter().all(|header| header.text != line.text)
        }) {
            let hint = "join it to its row, or start it with # to pass over it";
            draft.snag.get_or_insert(snag(
                stray.at,
                "this line stands between two rows, and could belong to neither",
                hint,
            ));
        }
        draft.rows.extend(
            row.map(|row| Line::of(Some(row.span), Scrap { at: lines[index].at, text: row.text.to_owned() })),
        );
        start = index + 1;
    }
    drafts.push(draft);
    drafts
}

/// Whether the first of these lines is a title over the rest, which have no numbers or bullets.
fn is_a_title(lines: &[Scrap], opens_a_block: bool, stem: &str) -> Result<bool, Snag> {
    let (line, starts_high) = (&lines[0].text, |line: &Scrap| line.text.starts_with(char::is_uppercase));
    if line.starts_with("##") || lines.get(1).is_some_and(|next| is_a_rule(&next.text)) {
        return Ok(true);
    } else if !opens_a_block {
        return Ok(false);
    }
    let under: Vec<&Scrap> = lines[1..]
        .iter()
        .skip_while(|line| line.text.is_empty())
        .take_while(|line| !line.text.is_empty())
        .collect();
    let (dice, name) = split_dice(line);
    let counts_something =
        |line: &&Scrap| line.text.split(' ').next().is_some_and(|word| split_dice(word).0.is_some());
    let is_a_header = dice.is_some()
        && !name.starts_with(char::is_lowercase)
        && (line.contains('(') || counts_something(&&lines[0]) || line.starts_with("Roll"));
    let fits = dice.is_some_and(|dice| dice.totals().count() == under.len());
    let stands_apart = lines.get(1).is_some_and(|next| next.text.is_empty()) && under.len() > 1;
    if under.is_empty() || is_a_header && !fits && under.iter().any(|line| split_dice(&line.text).0.is_some())
    {
        Ok(false)
    } else if is_a_header
        || line.ends_with(':')
        || slug(line) == stem
        || stands_apart && starts_high(&lines[0]) && !under.iter().any(|line| starts_high(line))
    {
        Ok(true)
    } else if stands_apart && starts_high(&lines[0]) && !line.ends_with(['.', '!', '?']) {
        Err(snag(
            lines[0].at,
            "this could be a title or a row",
            "underline a title with ===, or take out the blank line after a row",
        ))
    } else {
        Ok(false)
    }
}

fn plain_tables(lines: &[Scrap], stem: &str, passed_over: &mut Vec<Scrap>) -> Vec<Draft> {
    let bullets =
        lines.iter().filter(|line| after_bullet(&line.text).is_some() && !is_a_rule(&line.text)).count();
    let has_bullets = bullets > 0 && 3 * bullets >= worded(lines).count();
    let (mut drafts, mut draft, mut opens_a_block) = (Vec::new(), Draft::default(), true);
    for (index, line) in lines.iter().enumerate() {
        if line.text.is_empty() || is_a_rule(&line.text) {
            opens_a_block = true;
            continue;
        } else if line.text == "#" || line.text.starts_with("# ") {
            passed_over.push(line.clone());
            continue;
        }
        let bulleted = after_bullet(&line.text).filter(|_| has_bullets);
        let is_title = match bulleted {
            Some(_) => false,
            None if has_bullets => opens_a_block || draft.rows.is_empty() || line.text.ends_with(':'),
            None => is_a_title(&lines[index..], opens_a_block, stem)
                .map_err(|snag| draft.snag = Some(snag))
                .unwrap_or(false),
        };
        opens_a_block = is_title && !has_bullets;
        if is_title && !draft.rows.is_empty() {
            drafts.push(std::mem::take(&mut draft));
        }
        match draft.rows.last_mut() {
            _ if is_title => draft.above.push(line.clone()),
            Some(last) if has_bullets && bulleted.is_none() => join(&mut last.words, &line.text),
            _ => draft
                .rows
                .push(Line::of(None, Scrap { at: line.at, text: bulleted.unwrap_or(&line.text).to_owned() })),
        }
    }
    drafts.push(draft);
    drafts
}

/// Whether these lines begin a table of their own, under a title that is plainly one.
fn opens_a_section(lines: &[Scrap]) -> bool {
    let is_underlined = lines.get(1).is_some_and(|next| is_a_rule(&next.text));
    !lines[0].text.is_empty()
        && numbered(&lines[0]).is_none()
        && (is_underlined || lines[0].text.starts_with("##") || lines[0].text.ends_with(':'))
}

fn read_section(lines: &[Scrap], title: &str, stem: &str, reading: &mut Reading) {
    let drafts = if has_numbered_rows(lines) {
        numbered_tables(lines)
    } else {
        plain_tables(lines, stem, &mut reading.passed_over)
    };
    drafts.into_iter().for_each(|draft| draft.finish(title, stem, reading));
}

/// Lines that stand under one Markdown heading.
pub(super) fn read_one(lines: &[Scrap], title: &str, reading: &mut Reading) {
    read_section(lines, title, "", reading);
}

/// A whole file, in which a numbered table may follow one that has no numbers.
pub(super) fn read(lines: &[Scrap], stem: &str, reading: &mut Reading) {
    let (mut start, mut rows) = (0, 0);
    for index in 1..lines.len() {
        let is_a_row = !lines[index].text.is_empty() && !is_a_rule(&lines[index].text);
        if rows > 1 && lines[index - 1].text.is_empty() && opens_a_section(&lines[index..]) {
            read_section(&lines[start..index], "", stem, reading);
            (start, rows) = (index, 0);
        } else if is_a_row {
            rows += 1;
        }
    }
    read_section(&lines[start..], "", stem, reading);
}
