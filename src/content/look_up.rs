//! Finding a spellbook, relic or monster by what a person typed.

use super::records::{Monster, Relic, Spellbook};
use super::{Content, RecordKind};
use crate::base::keyword::slug;
use crate::{Diagnostic, Result};

impl Content {
    /// The id that a name or number means. A relic's or a monster's number is its place in `barrow list`.
    pub(crate) fn look_up(&self, kind: &str, typed: &str) -> Result<&str> {
        let wanted = slug(typed);
        let number =
            if wanted == "00" { Some(100) } else { typed.trim().trim_start_matches('#').parse().ok() };
        let Some(number) = number else {
            let found = self.ids(kind).find(|id| *id == wanted).or_else(|| self.by_name(kind, &wanted));
            return found.ok_or_else(|| Diagnostic::unknown(kind, typed, self.ids(kind)));
        };
        self.by_number(kind, number).ok_or_else(|| {
            Diagnostic::wrong_call(format!("there is no {kind} {number}"))
                .hint(format!("they run from 1 to {}", self.ids(kind).count()))
        })
    }

    fn by_number(&self, kind: &str, number: u32) -> Option<&str> {
        if kind == Spellbook::NAME {
            return self.first(|book: &Spellbook| book.number == number);
        }
        self.numbered(kind).get((number as usize).wrapping_sub(1)).copied()
    }

    fn by_name(&self, kind: &str, wanted: &str) -> Option<&str> {
        let is_wanted = |name: &str| slug(name) == wanted;
        match kind {
            Spellbook::NAME => self.first(|book: &Spellbook| is_wanted(&book.name)),
            Relic::NAME => self.first(|relic: &Relic| is_wanted(&relic.name)),
            _ => self.first(|monster: &Monster| {
                is_wanted(&monster.called(false)) || is_wanted(&monster.called(true))
            }),
        }
    }

    fn first<T: RecordKind>(&self, is_wanted: impl Fn(&T) -> bool) -> Option<&str> {
        self.all().find(|(_, record)| is_wanted(record)).map(|(id, _)| id)
    }
}
