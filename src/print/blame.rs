//! Finds the template line behind a place in rendered Typst, by rendering again with a mark on every line.

use std::borrow::Cow;
use std::fmt::Write as _;

use serde_json::Value;

use super::Options;
use super::templates::{OwnTemplates, Templates};

/// Noncharacters, which no text has.
const OPEN: char = '\u{fdd0}';
const CLOSE: char = '\u{fdd1}';

/// Marks go before a line's first letter and never in or against a tag, so that they change nothing else.
fn marked(name: &str, text: &str) -> String {
    let (mut out, mut start, mut in_tag) = (String::new(), 0, false);
    for line in text.split_inclusive('\n') {
        let (indent, words) = line.split_at(line.len() - line.trim_start().len());
        out += indent;
        if !in_tag && !words.is_empty() && !["{%", "{!", "{{-"].iter().any(|tag| words.starts_with(tag)) {
            let _ = write!(out, "{OPEN}{}:{name}{CLOSE}", start + indent.len());
        }
        out += words;
        let last = |marks: [&str; 3]| marks.iter().filter_map(|mark| line.rfind(mark)).max();
        let (opened, closed) = (last(["{%", "{{", "{!"]), last(["%}", "}}", "!}"]));
        in_tag = if opened == closed { in_tag } else { opened > closed };
        start += line.len();
    }
    out
}

/// The name of the template, and the byte of it, that wrote the byte at `offset` when `name` was rendered.
pub(super) fn blame(
    own: &OwnTemplates,
    options: &Options,
    name: &str,
    given: &Value,
    offset: usize,
) -> Option<(String, usize)> {
    let sources = own.with_built_in().map(|(name, text)| (name.clone(), Cow::from(marked(&name, &text))));
    let rendered = Templates::new(own, sources, options).ok()?.render(own, name, given).ok()?;
    let mut stretches = rendered.split(OPEN);
    let mut left = offset.saturating_sub(stretches.next()?.len());
    let stretches: Vec<(&str, &str)> = stretches.filter_map(|stretch| stretch.split_once(CLOSE)).collect();
    let holds_it = |(_, text): &&(&str, &str)| left.checked_sub(text.len()).map(|rest| left = rest).is_none();
    let (mark, text) = stretches.iter().find(holds_it).or(stretches.last())?;
    let (start, template) = mark.split_once(':')?;
    let (start, source) =
        (start.parse::<usize>().ok()?, own.with_built_in().find(|(known, _)| known == template)?.1);
    // Substitutions shift the columns, so the place is found again by the few characters that stand there.
    let (before, after) = text.split_at(text.floor_char_boundary(left));
    let line = &source[start..];
    let sought = |length: usize| line.lines().next()?.find(after.get(..length)?);
    let column =
        if line.starts_with(before) { before.len() } else { (3..=12).rev().find_map(sought).unwrap_or(0) };
    Some((template.to_owned(), start + column))
}

/// Where a user's template calls the built-in function that holds this place. Typst keeps no trace of a call
/// whose fault shows only when the page is laid out.
pub(super) fn caller(own: &OwnTemplates, name: &str, offset: usize) -> Option<(String, usize)> {
    let (_, source) =
        own.with_built_in().find(|(known, _)| known == name && !own.templates.contains_key(name))?;
    let (function, _) = source[..offset].rsplit_once("\n#let ")?.1.split_once('(')?;
    own.templates.iter().find_map(|(name, own)| Some((name.clone(), own.text.find(&format!("#{function}"))?)))
}
