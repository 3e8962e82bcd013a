//! Answers at the table: rolls, castings and fights. Nothing here starts Typst or loads a font.

mod cast;
mod fight;
mod foes;
mod list;
mod narrator;
mod roll;
mod spell;

use serde_json::Value;

pub use self::cast::{Cast, SpellbookCast, WilesCast};
pub use self::fight::Fight;
pub use self::list::list;
pub use self::roll::Roll;
pub use self::spell::Modifications;

use crate::request::Format;
use crate::{Diagnostic, Result};

/// The same answer for a person and for a script.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Answer {
    pub text: String,
    pub data: Value,
}

impl Answer {
    /// Its share of a file that holds `count` answers. As JSON, one is an object and several are its `items`.
    pub fn written(&self, format: Format, index: usize, count: usize) -> Result<String> {
        let is_last = index + 1 == count;
        match format {
            Format::Text if !is_last && self.text.lines().count() > 1 => Ok(format!("{}\n", self.text)),
            Format::Text => Ok(self.text.clone()),
            Format::Json if count == 1 => Ok(format!("{:#}\n", self.data)),
            Format::Json => {
                let head = if index == 0 { "{\"items\": [\n" } else { "" };
                let tail = if is_last { "\n]}\n" } else { ",\n" };
                Ok(format!("{head}{:#}{tail}", self.data))
            }
            _ => {
                Err(Diagnostic::wrong_call("an answer is not a document")
                    .hint("its formats are text and json"))
            }
        }
    }
}

fn percent(chance: f64) -> String {
    match chance * 100.0 {
        tiny if tiny > 0.0 && tiny < 0.005 => "<0.01%".to_owned(),
        share => format!("{share:.2}%"),
    }
}

/// A line for each name, with its chance and a bar in proportion to the greatest.
fn bar_chart(rows: &[(String, f64)]) -> String {
    let width = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0).min(60);
    let greatest = rows.iter().map(|row| row.1).fold(f64::MIN_POSITIVE, f64::max);
    let line = |(name, chance): &(String, f64)| {
        format!(
            "{name:>width$} {:>7} {}",
            percent(*chance),
            "█".repeat((40.0 * chance / greatest).round() as usize)
        )
        .trim_end()
        .to_owned()
            + "\n"
    };
    rows.iter().map(line).collect()
}

fn faces(faces: &[impl ToString]) -> String {
    faces.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

fn verdict(passed: bool) -> &'static str {
    if passed { "passes" } else { "fails" }
}
