//! Answers at the table: rolls, castings and fights. Nothing here starts Typst or loads a font.

mod cast;
mod fight;
mod narrator;
mod roll;

use serde_json::Value;

pub use self::cast::{Cast, SpellbookCast, WilesCast};
pub use self::fight::Fight;
pub use self::roll::Roll;

/// The same answer for a person and for a script.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Answer {
    pub text: String,
    pub data: Value,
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
