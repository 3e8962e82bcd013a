//! One table as it was written, and the dice that its numbers ask for.

use super::numbers::{Figure, Span};
use super::{Scrap, Snag, snag};
use crate::base::english::counted;
use crate::base::keyword::Id;
use crate::content::table::{Row, Table, Totals};
use crate::dice::Dice;

/// The dice that a table's lowest and highest totals can stand for, when there are several of them.
const COMMON_SIDES: [i64; 6] = [4, 6, 8, 10, 12, 20];

#[derive(Debug, Clone, Default)]
pub(crate) struct Line {
    pub(super) span: Option<Span>,
    pub(super) weight: Option<u32>,
    pub words: Scrap,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Listing {
    pub id: Id,
    /// The title over it, and the heading of its column. Either may be empty.
    pub title: String,
    pub column: String,
    /// What its header says to roll.
    pub dice: Option<Dice>,
    pub lines: Vec<Line>,
    /// It is a column of a wider table.
    pub is_one_of_several: bool,
    /// It stands beside the listing before, and one roll can be read across both.
    pub is_beside: bool,
    /// Why it cannot be read.
    pub snag: Option<Snag>,
}

impl Line {
    pub(super) fn of(span: Option<Span>, words: Scrap) -> Self {
        Self { span, weight: None, words }
    }
}

impl Listing {
    pub(super) fn short_name(&self, stem: &Id) -> Id {
        let names =
            if self.is_one_of_several { [&self.column, &self.title] } else { [&self.title, &self.column] };
        names.into_iter().map(Id::from).find(|name| !name.is_empty()).unwrap_or_else(|| stem.clone())
    }

    pub(super) fn full_name(&self, stem: &Id) -> Id {
        let title = if self.title.is_empty() { stem } else { &*self.title };
        format!("{title} {}", self.column).into()
    }

    /// One table of these columns, whose rows are read across. There is none if their rows differ.
    pub fn across(columns: &[Self]) -> Option<Self> {
        let (first, rest) = columns.split_first()?;
        let mut whole = first.clone();
        for (index, line) in whole.lines.iter_mut().enumerate() {
            let cell = |column: &Self| {
                let words = &column.lines.get(index)?.words.text;
                Some(if column.column.is_empty() {
                    words.clone()
                } else {
                    format!("{}: {words}", column.column)
                })
            };
            line.words.text = columns.iter().map(cell).collect::<Option<Vec<_>>>()?.join(" | ");
        }
        (!rest.is_empty() && rest.iter().all(|column| column.lines.len() == first.lines.len()))
            .then_some(whole)
    }

    pub fn start(&self) -> usize {
        self.lines.first().map_or(0, |line| line.words.at)
    }

    /// As a table, with each row's text made a phrase by `row`.
    pub fn table(&self, mut row: impl FnMut(&Scrap) -> Row) -> Result<Table, Snag> {
        if let Some(snag) = &self.snag {
            return Err(snag.clone());
        }
        if let Some(line) = self.lines.iter().find(|line| line.words.text.is_empty()) {
            return Err(snag(
                line.words.at,
                "this row has a number and no text",
                "write something in it, such as Nothing",
            ));
        }
        let rows = self.lines.iter().map(|line| Row { weight: line.weight, ..row(&line.words) });
        let Some(spans) = self.lines.iter().map(|line| line.span).collect::<Option<Vec<Span>>>() else {
            let dice = self.dice_for_plain_rows()?;
            let totals = dice.iter().flat_map(Dice::totals).map(|total| Some(Totals(total, total)));
            let rows = rows.zip(totals.chain(std::iter::repeat(None))).map(|(row, on)| Row { on, ..row });
            return Ok(Table::of(dice.clone(), rows.collect()));
        };
        let (dice, totals) = self.dice_for(&spans)?;
        let table =
            Table::of(Some(dice), rows.zip(totals).map(|(row, on)| Row { on: Some(on), ..row }).collect());
        match table.range_faults().into_iter().next() {
            Some((index, fault)) => Err((self.lines[index].words.at, fault)),
            None => Ok(table),
        }
    }

    fn dice_for_plain_rows(&self) -> Result<Option<Dice>, Snag> {
        match &self.dice {
            Some(dice) if dice.totals().count() != self.lines.len() => {
                let (totals, rows) = (dice.totals().count(), counted(self.lines.len() as u32, "row"));
                Err(snag(
                    self.start(),
                    format!("{dice} has {totals} results, and this table has {rows}"),
                    "number the rows, or take the die out of the header",
                ))
            }
            dice => Ok(dice.clone()),
        }
    }

    fn dice_for(&self, spans: &[Span]) -> Result<(Dice, Vec<Totals>), Snag> {
        // A table that starts at 0 counts from there. In any other, 0 and 00 are the top of the die.
        let starts_at_zero = spans[0].low.is_some_and(|low| low.value == 0)
            && spans.get(1).is_none_or(|next| next.follows(spans[0]));
        let value = |figure: Figure| if starts_at_zero { figure.value } else { figure.at_the_top() };
        let written = || spans.iter().flat_map(|span| [span.low, span.high]).flatten().map(value);
        let (low, high) = (written().min().unwrap_or(1), written().max().unwrap_or(1));
        let open = spans.iter().position(|span| span.low.is_none() || span.high.is_none());
        let dice = match (&self.dice, open) {
            (Some(dice), _) if starts_at_zero && dice.lowest() == 1 && dice.highest() == high + 1 => {
                implied_dice(low, high, false)
            }
            // Rows that run from 1 to 66 were meant for one die.
            (Some(dice), _) if low == 1 && dice.highest() == high && dice.reads_digits() => {
                implied_dice(low, high, false)
            }
            (Some(dice), _) => Some(dice.clone()),
            (None, Some(index)) => {
                return Err(snag(
                    self.lines[index].words.at,
                    "this row has an open end, so its die cannot be told",
                    "name the die above the table, as in d20",
                ));
            }
            (None, None) => implied_dice(
                low,
                high,
                written().all(|total| total.to_string().bytes().all(|digit| (b'1'..=b'6').contains(&digit))),
            ),
        };
        let unknown = || {
            snag(
                self.start(),
                format!("no usual die runs from {low} to {high}"),
                "add the missing rows, or name the die above the table, as in d8+2",
            )
        };
        let dice = dice.ok_or_else(unknown)?;
        let mut totals = Vec::new();
        for (span, line) in spans.iter().zip(&self.lines) {
            let (low, high) =
                (span.low.map_or(dice.lowest(), value), span.high.map_or(dice.highest(), value));
            if low > high {
                return Err(snag(
                    line.words.at,
                    format!("{} cannot be rolled on {dice}", Totals(low, high)),
                    "a range runs from low to high, and a dash before a count needs other words: `3. 2 rats`",
                ));
            }
            totals.push(Totals(low, high));
        }
        Ok((dice, totals))
    }
}

/// The dice that publishers mean by these ends, if no header says.
fn implied_dice(low: i64, high: i64, is_in_digits: bool) -> Option<Dice> {
    let notation = match (low, high) {
        (11, 66) | (111, 666) if is_in_digits => format!("d{high}"),
        (0, _) => format!("1d{}-1", high + 1),
        (1, _) => format!("1d{high}"),
        (2..=4, _) if high % low == 0 && COMMON_SIDES.contains(&(high / low)) => {
            format!("{low}d{}", high / low)
        }
        _ => return None,
    };
    notation.parse().ok()
}
