//! Weights, dice ranges, and tables too small to deal from.

use super::Checker;
use crate::content::table::Table;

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
        let inherited = whole.rows.len().saturating_sub(own.rows.len());
        for (index, fault) in whole.range_faults() {
            self.found.push((format!("{at}.rows.{}.on", index.saturating_sub(inherited)), fault));
        }
    }
}
