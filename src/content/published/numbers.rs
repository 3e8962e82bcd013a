//! The numbers beside rows, and the dice that headers name.

use std::fmt;

use crate::dice::Dice;

const DASHES: [char; 7] = ['-', '–', '—', '−', '‐', '‑', '‒'];

/// The totals that give a row, as they were written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Span {
    /// There is none in `3 or less`.
    pub low: Option<Figure>,
    /// There is none in `12+`.
    pub high: Option<Figure>,
}

/// A number and its digits, since `00` is not always 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Figure {
    pub value: i64,
    pub digits: u32,
}

impl Figure {
    /// As the top face of a die: 0 is 10, and 00 is 100.
    pub fn at_the_top(self) -> i64 {
        if self.value == 0 { 10_i64.pow(self.digits) } else { self.value }
    }
}

fn figure(text: &str) -> Option<(Figure, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    let value = digits.parse().ok().filter(|_| digits.len() <= 6)?;
    Some((Figure { value, digits: digits.len() as u32 }, rest))
}

/// The span that `text` starts with, and what follows it.
fn leading_span(text: &str) -> Option<(Span, &str)> {
    if let Some(rest) = text.strip_prefix("<=").or(text.strip_prefix('≤')) {
        return figure(rest.trim_start()).map(|(high, rest)| (Span { low: None, high: Some(high) }, rest));
    }
    let (first, rest) = figure(text)?;
    let spaced = rest.trim_start_matches([' ', '\u{a0}']);
    let after = |words: &[&str]| words.iter().find_map(|word| spaced.strip_prefix(word));
    let joined = after(&["--", "..", "…", "to "]).or(spaced.strip_prefix(DASHES));
    // In `1 - 2d6 wolves` the dash parts the number from its text.
    let second = joined
        .and_then(|rest| figure(rest.trim_start()))
        .filter(|(_, rest)| !rest.starts_with(char::is_alphabetic));
    Some(match second {
        Some((second, rest)) => (Span { low: Some(first), high: Some(second) }, rest),
        None if let Some(rest) = after(&["or less", "or lower", "or under"]) => {
            (Span { low: None, high: Some(first) }, rest)
        }
        None if let Some(rest) = after(&["or more", "or higher", "or over"]).or(rest.strip_prefix('+')) => {
            (Span { low: Some(first), high: None }, rest)
        }
        None => (Span { low: Some(first), high: Some(first) }, rest),
    })
}

impl fmt::Display for Span {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [low, high] =
            [self.low, self.high].map(|end| end.map(|end| format!("{:01$}", end.value, end.digits as usize)));
        match (low, high) {
            (Some(low), Some(high)) => write!(out, "{low}-{high}"),
            (Some(low), None) => write!(out, "{low}+"),
            (None, high) => write!(out, "≤{}", high.unwrap_or_default()),
        }
    }
}

impl Span {
    /// A cell that holds nothing else. Spreadsheets guard a range with `'` or `="…"`, and may write 3 as 3.0.
    pub fn of_cell(cell: &str) -> Option<Self> {
        let (span, rest) = leading_span(cell.trim_matches(['\'', '=', '"', ' ', '(', '[']))?;
        matches!(rest, "" | "." | ")" | "]" | ":" | "%" | ".0" | ",0" | ".00" | ",00").then_some(span)
    }

    fn is_a_range(self) -> bool {
        self.low != self.high
    }

    /// Whether this is the next row after `earlier`, on plain dice or on a d66.
    pub fn follows(self, earlier: Self) -> bool {
        let (Some(end), Some(start)) = (earlier.high, self.low) else { return false };
        let carried = if end.value % 100 == 66 { end.value + 45 } else { end.value + 5 };
        [start.value, start.at_the_top()].contains(&(end.value + 1))
            || (end.value > 10 && end.value % 10 == 6 && start.value == carried)
    }

    /// Whether it could be a table's first row, after one that has reached `earlier`.
    pub fn restarts(self, earlier: Self) -> bool {
        let reached = earlier.low.or(earlier.high).map_or(0, Figure::at_the_top);
        self.low.is_none_or(|low| [1, 2, 3, 11, 111].contains(&low.value) && low.value < reached)
    }
}

/// Whether most of these follow one from another, as the numbers of rows do and counts of things do not.
pub(super) fn is_a_run(spans: &[Span]) -> bool {
    let steps = spans.windows(2).filter(|pair| pair[1].follows(pair[0])).count();
    steps > 0 && 2 * steps + 1 >= spans.len()
}

/// A line that starts with a number.
#[derive(Debug, Clone, Copy)]
pub(super) struct Numbered<'a> {
    pub span: Span,
    pub text: &'a str,
    /// More than a space parts the number from the text, so that it cannot be a count.
    pub is_marked: bool,
}

impl<'a> Numbered<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        let (span, rest) = leading_span(line.trim_start_matches(['(', '[']))?;
        let spaced = rest.trim_start();
        let unmarked =
            spaced.strip_prefix(['.', ')', ']', ':', '|', '=', '%']).or(spaced.strip_prefix(DASHES));
        match unmarked {
            // `1.5 pints` and `10-foot pole` are no numbered rows.
            Some(text)
                if rest.starts_with(['.', ':']) && text.starts_with(|next: char| next.is_ascii_digit()) =>
            {
                None
            }
            Some(text) if rest.starts_with('-') && text.starts_with(char::is_lowercase) => None,
            Some(text) => {
                Some(Self { span, text: text.trim_start_matches(['.', ':']).trim_start(), is_marked: true })
            }
            None if rest.is_empty() || spaced.len() < rest.len() => {
                let is_marked = rest.starts_with('\t')
                    || rest.starts_with("  ")
                    || span.is_a_range() && spaced.starts_with(char::is_uppercase);
                Some(Self { span, text: spaced, is_marked })
            }
            None => None,
        }
    }
}

/// Dice in a word such as `d6`, `(2d6)` or `d%:`. A bare number is none.
pub(super) fn dice_in_word(word: &str) -> Option<Dice> {
    let bare = word.trim_matches(|letter: char| !letter.is_alphanumeric() && letter != '%');
    bare.contains(['d', 'D']).then(|| bare.parse().ok()).flatten()
}

/// The dice that a heading names, and the rest of its words.
pub(super) fn split_dice(heading: &str) -> (Option<Dice>, String) {
    let mut words: Vec<&str> = heading.split_whitespace().collect();
    let Some((place, dice)) =
        words.iter().enumerate().find_map(|(place, word)| Some((place, dice_in_word(word)?)))
    else {
        return (None, heading.trim_end_matches(':').trim().to_owned());
    };
    let is_filler =
        |word: &&&str| ["roll", "a", "on"].contains(&&*word.trim_start_matches('(').to_lowercase());
    let start = place - words[..place].iter().rev().take_while(is_filler).count();
    words.drain(start..=place);
    let is_a_joint =
        |letter: char| letter.is_whitespace() || ":,|".contains(letter) || DASHES.contains(&letter);
    (Some(dice), words.join(" ").trim_matches(is_a_joint).to_owned())
}

/// Whether a column's heading says that it holds the numbers of rows.
pub(super) fn names_a_roll(heading: &str) -> bool {
    let words =
        ["roll", "rolls", "die", "dice", "die roll", "dice roll", "range", "#", "no", "no.", "nr", "d"];
    let (dice, rest) = split_dice(heading);
    words.contains(&&*rest.to_lowercase())
        || (dice.is_some() && ["", "result"].contains(&&*rest.to_lowercase()))
}
