//! Weights, dice ranges, and tables too small to deal from.

use super::Checker;
use crate::content::table::{Table, Totals};

/// Tables that are dealt from without repeats, and the fewest rows for that.
const DEALT: &[(&str, usize)] = &[
    ("tie", 3),
    ("wiles-item", 3),
    ("inn-gossip", 3),
    ("inn-lead", 3),
    ("oracle-faction", 2),
    ("witch-treasure", 2),
];

impl Checker<'_> {
    pub(super) fn table(&mut self, at: &str, id: &str, own: &Table) {
        let whole = self.content.get::<Table>(id).unwrap_or(own);
        let fewest = DEALT.iter().find(|(dealt, _)| *dealt == id).map_or(1, |dealt| dealt.1);
        if own.rows.is_empty() {
            return self.fault(at.to_owned(), format!("the table {id} has no rows"), "give it at least one");
        } else if whole.rows.len() < fewest {
            self.fault(
                at.to_owned(),
                format!("{id} is too small: {fewest} rows are drawn from it with no repeats"),
                "add rows, or extend it",
            );
        }
        for (index, row) in own.rows.iter().enumerate() {
            let at = format!("{at}.rows.{index}");
            if row.weight == Some(0) {
                self.fault(
                    format!("{at}.weight"),
                    "a row of weight 0 is never drawn",
                    "give it 1 or more, or remove it",
                );
            } else if row.weight.is_some() && whole.roll.is_some() {
                self.fault(
                    format!("{at}.weight"),
                    "a table with `roll` has no weights",
                    "give the row a wider `on`",
                );
            }
            if row.on.is_some() && whole.roll.is_none() {
                self.fault(
                    format!("{at}.on"),
                    "`on` needs dice to be read against",
                    "add roll = \"d6\", or the like, to the table",
                );
            }
        }
        let Some(dice) = &whole.roll else { return };
        let inherited = whole.rows.len().saturating_sub(own.rows.len());
        let mut ranges: Vec<(Totals, usize)> =
            (0..whole.rows.len()).map(|index| (whole.totals(index), index)).collect();
        ranges.sort_by_key(|(totals, _)| totals.0);
        let mut next = dice.lowest();
        for (totals @ Totals(low, high), index) in ranges {
            let at = format!("{at}.rows.{}.on", index.saturating_sub(inherited));
            if low < dice.lowest() || high > dice.highest() {
                self.fault(
                    at,
                    format!("{dice} cannot roll all of {totals}"),
                    format!("it runs from {} to {}", dice.lowest(), dice.highest()),
                );
            } else if low > next {
                self.fault(
                    at,
                    format!("there is a gap: no row covers {}", Totals(next, low - 1)),
                    "widen a range, or add a row",
                );
            } else if low < next {
                self.fault(
                    at,
                    format!("rows overlap on {}", Totals(low, high.min(next - 1))),
                    "give each total to one row",
                );
            }
            next = next.max(high + 1);
        }
        if next <= dice.highest() {
            let message = format!("there is a gap: no row covers {}", Totals(next, dice.highest()));
            self.fault(format!("{at}.rows.{}", own.rows.len() - 1), message, "widen a range, or add a row");
        }
    }
}
