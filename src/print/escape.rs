//! Text as Typst reads it back unchanged, in markup and inside strings alike.

use std::io::{self, Write};

/// Words that stay on one line with the figure before them, and with the figure after them.
const UNITS: &[&str] = &[
    "gp", "coin", "HP", "Armor", "STR", "DEX", "WIL", "MD", "HD", "ft", "use", "slot", "turn", "Fatigue",
    "damage", "round", "hour",
];
const SCORES: &[&str] =
    &["STR", "DEX", "WIL", "HP", "Will", "Wiles", "Wits", "Sign", "room", "Room", "Level"];

fn binds(before: &str, after: &str) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let is_break = |letter: char| !letter.is_alphanumeric();
    let unit = || {
        after
            .split(is_break)
            .next()
            .is_some_and(|word| UNITS.contains(&word.strip_suffix('s').unwrap_or(word)))
    };
    let score = || before.rsplit(is_break).next().is_some_and(|word| SCORES.contains(&word));
    (before.ends_with(is_digit) && unit()) || (after.starts_with(is_digit) && score())
}

/// Backslash escapes fail inside strings and string escapes run as code in markup, but `\u{hex}` works in both.
pub(super) fn escape(text: &str, out: &mut dyn Write) -> io::Result<()> {
    let mut written = 0;
    for (at, letter) in text.char_indices().filter(|(_, letter)| !letter.is_alphanumeric()) {
        let (before, after) = (&text[..at], &text[at + letter.len_utf8()..]);
        let letter = match letter {
            ' ' if binds(before, after) => '\u{a0}',
            // Markup would drop a space at either end, and fold two into one.
            ' ' if !before.is_empty() && !after.is_empty() && !before.ends_with(' ') => continue,
            '.' if before.ends_with(char::is_alphabetic) && (after.is_empty() || after.starts_with(' ')) => {
                continue;
            }
            ',' => continue,
            _ if letter.is_ascii() || letter.is_control() || letter.is_whitespace() => letter,
            _ => continue,
        };
        write!(out, "{}\\u{{{:x}}}", &text[written..at], u32::from(letter))?;
        written = text.len() - after.len();
    }
    out.write_all(&text.as_bytes()[written..])
}
