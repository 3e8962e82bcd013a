//! How far tables expand into one another: cycles, depth and length, found without expanding anything.

use std::collections::BTreeMap;

use super::phrase::{DEEPEST, LONGEST, Token, parse};
use super::{Content, Table};
use crate::Diagnostic;

/// The most that a phrase can come to.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Reach {
    depth: usize,
    bytes: usize,
}

impl Reach {
    pub fn fault(self) -> Option<Diagnostic> {
        if self.depth > DEEPEST {
            return Some(
                Diagnostic::new(format!("tables nest more than {DEEPEST} deep from here"))
                    .hint("flatten some of them"),
            );
        }
        (self.bytes > LONGEST)
            .then(|| Diagnostic::new("this can expand past 64 KB").hint("draw on fewer or shorter tables"))
    }
}

/// The reach of every table that is clear of cycles.
pub(super) struct Nesting<'a> {
    reach: BTreeMap<&'a str, Reach>,
    draws_on: BTreeMap<&'a str, Vec<&'a str>>,
}

impl<'a> Nesting<'a> {
    /// Works through `tables` and all that they draw on, innermost first.
    pub fn of(content: &'a Content, mut tables: Vec<&'a str>) -> Self {
        let mut nesting = Self { reach: BTreeMap::new(), draws_on: BTreeMap::new() };
        let mut users: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        let rows = |id: &str| content.get::<Table>(id).map_or(&[][..], |table| &table.rows);
        while let Some(id) = tables.pop() {
            if nesting.draws_on.contains_key(id) {
                continue;
            }
            let drawn =
                rows(id).iter().flat_map(|row| parse(&row.text)).filter_map(|(_, token)| match token {
                    Ok(Token::Draw(draw)) if !super::variables_of(id).contains(&&*draw.name) => {
                        Some(&*content.entry("table", &draw.name)?.id)
                    }
                    _ => None,
                });
            let mut drawn: Vec<&str> = drawn.collect();
            drawn.sort_unstable();
            drawn.dedup();
            drawn.iter().for_each(|inner| users.entry(inner).or_default().push(id));
            tables.extend(&drawn);
            nesting.draws_on.insert(id, drawn);
        }
        let mut waiting: BTreeMap<&str, usize> =
            nesting.draws_on.iter().map(|(id, drawn)| (*id, drawn.len())).collect();
        let mut ready: Vec<&str> =
            waiting.iter().filter(|(_, left)| **left == 0).map(|(id, _)| *id).collect();
        while let Some(id) = ready.pop() {
            let widest = |most: Reach, next: Reach| Reach {
                depth: most.depth.max(next.depth),
                bytes: most.bytes.max(next.bytes),
            };
            let most = rows(id).iter().map(|row| nesting.phrase(&row.text)).fold(Reach::default(), widest);
            // A table past a limit is reported once, and not again for each that draws on it.
            let reach = if most.fault().is_some() {
                Reach::default()
            } else {
                Reach { depth: most.depth + 1, ..most }
            };
            nesting.reach.insert(id, reach);
            for user in users.get(id).into_iter().flatten() {
                let left = waiting.entry(user).or_default();
                *left -= 1;
                ready.extend((*left == 0).then_some(user));
            }
        }
        nesting
    }

    pub fn phrase(&self, phrase: &str) -> Reach {
        parse(phrase).fold(Reach::default(), |sum, (_, token)| match token {
            Ok(Token::Text(text)) => Reach { bytes: sum.bytes + text.len(), ..sum },
            Ok(Token::Draw(draw)) => {
                let inner = self.reach.get(&*draw.name).copied().unwrap_or_default();
                Reach { depth: sum.depth.max(inner.depth), bytes: sum.bytes + inner.bytes + 1 }
            }
            _ => Reach { bytes: sum.bytes + 10, ..sum },
        })
    }

    /// Each ring of tables that draw on one another.
    pub fn cycles(&self) -> Vec<Vec<&'a str>> {
        let is_stuck = |id: &&&str| !self.reach.contains_key(**id);
        let (mut cycles, mut visited) = (Vec::new(), std::collections::BTreeSet::new());
        for start in self.draws_on.keys().filter(is_stuck) {
            let (mut trail, mut at) = (Vec::new(), Some(*start));
            while let Some(id) = at.filter(|id| visited.insert(*id)) {
                trail.push(id);
                at = self.draws_on[id].iter().find(is_stuck).copied();
            }
            cycles.extend(trail.iter().position(|id| Some(*id) == at).map(|first| trail.split_off(first)));
        }
        cycles
    }
}
