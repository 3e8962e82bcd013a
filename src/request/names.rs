//! File names made from results. They are safe on Windows, and tell players nothing.

use std::fmt;

use super::Output;
use crate::document::{Item, Kind};
use crate::print::Layout;
use crate::{Id, Seed};

const LONGEST_BYTES: usize = 60;

/// Letters, digits and hyphens. It never stands first in a name, so it cannot be `con` or `nul`.
fn tame(text: &str) -> String {
    let id = Id::from(text);
    id[..id.floor_char_boundary(LONGEST_BYTES)].to_owned()
}

pub fn joined(parts: &[&str]) -> String {
    parts
        .iter()
        .map(|part| part.trim_matches('-'))
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("-")
}

/// `dungeon-the-fortieth-day`.
pub fn of_one(item: &Item) -> String {
    let name = if item.kind() == Kind::Oracle { item.seed().map_or("", Seed::text) } else { item.name() };
    joined(&[item.kind().word(), &tame(name)])
}

/// `dungeon-x12-ashen-heron-mile`. What is for players has no seed, and goes by its first name.
pub fn of_many(first: &Item, count: usize) -> String {
    joined(&[first.kind().word(), &format!("x{count}"), &tame(first.seed().map_or(first.name(), Seed::text))])
}

/// `007`, padded so that names up to `most` sort in order.
pub fn padded(number: usize, most: usize) -> String {
    format!("{number:0width$}", width = most.to_string().len())
}

/// The name that Barrow gives a file: `dungeon-the-ticking-tomb-booklet.pdf`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FileName {
    stem: String,
    part: Option<String>,
    extension: &'static str,
}

impl FileName {
    pub(super) fn new(output: &Output, stem: &str, part: Option<&str>) -> Self {
        let layout = if output.layout == Layout::Sheet { "" } else { output.layout.word() };
        let stem = joined(&[stem, layout, if output.map { "map" } else { "" }]);
        Self { stem, part: part.map(str::to_owned), extension: output.format.extension() }
    }

    /// The number that tells it from the other files of the same result, if there are any.
    pub fn part(&self) -> Option<&str> {
        self.part.as_deref()
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.{}", joined(&[&self.stem, self.part().unwrap_or("")]), self.extension)
    }
}
