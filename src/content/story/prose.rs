//! A story's text, parsed once into typed passages.

use std::fmt;
use std::str::FromStr;

use crate::base::keyword::{Id, written_as_text};
use crate::base::vocabulary::Game;
use crate::content::term::Term;
use crate::{Diagnostic, Result};

/// How deep `[[…]]` can nest.
const DEEPEST: usize = 8;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Condition {
    Game(Game),
    Witchcraft,
    /// A room or a twist.
    Drawn(Id),
}

#[derive(Debug, Clone)]
pub(crate) enum Passage {
    Words(String),
    Term(Term),
    /// Bold begins, or ends.
    Bold,
    Room(Id),
    Person {
        id: Id,
        capital: bool,
    },
    Foes {
        capital: bool,
    },
    Trap,
    Slot(Id),
    Only {
        condition: Condition,
        wanted: bool,
        passages: Vec<Passage>,
    },
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Prose {
    written: String,
    pub passages: Vec<Passage>,
}

written_as_text!(Prose, { "type": "string" });

impl fmt::Display for Prose {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.written)
    }
}

impl FromStr for Prose {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        let mut rest = text;
        Ok(Self { passages: passages(&mut rest, 0)?, written: text.to_owned() })
    }
}

impl Prose {
    /// Whether this stand-in is sure to be in it.
    pub fn names(&self, stand_in: &str) -> bool {
        self.passages.iter().any(|passage| matches!(passage, Passage::Person { id, .. } if **id == *stand_in))
    }
}

fn placeholder(inside: &str) -> Result<Passage> {
    let inside = inside.trim();
    let words = inside.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    let capital = inside.starts_with(char::is_uppercase);
    if let Some(term) = Term::read_in_story(&words) {
        return Ok(Passage::Term(term));
    }
    match &*words {
        "" => Err(Diagnostic::new("a placeholder is empty").hint("name a person, or a room as in {@kiln}")),
        "foes" => Ok(Passage::Foes { capital }),
        "trap" => Ok(Passage::Trap),
        _ if words.starts_with('@') => Ok(Passage::Room(inside.into())),
        _ if words.starts_with('$') => Ok(Passage::Slot(inside.into())),
        _ => Ok(Passage::Person { id: inside.into(), capital }),
    }
}

fn conditional(rest: &mut &str, depth: usize) -> Result<Passage> {
    let Some((name, after)) = rest.split_once('|').filter(|(name, _)| !name.contains([']', '[', '{'])) else {
        return Err(Diagnostic::new("a [[ has no condition").hint("write [[room-or-twist|its text]]"));
    };
    if depth == DEEPEST {
        return Err(Diagnostic::new(format!("[[…]] nests more than {DEEPEST} deep")).hint("flatten it"));
    }
    let id = Id::from(name);
    let condition = match id.parse() {
        Ok(game) => Condition::Game(game),
        Err(_) if &*id == "witchcraft" => Condition::Witchcraft,
        Err(_) => Condition::Drawn(id),
    };
    *rest = after;
    Ok(Passage::Only {
        condition,
        wanted: !name.trim_start().starts_with('!'),
        passages: passages(rest, depth + 1)?,
    })
}

/// Reads to the end of `rest` or, at a `depth` above 0, past the `]]` that closes it.
fn passages(rest: &mut &str, depth: usize) -> Result<Vec<Passage>> {
    let mut passages = Vec::new();
    let unpaired = |mark: &str| {
        Diagnostic::new(format!("a {mark} has no partner")).hint("add its other half, or remove it")
    };
    while let Some(first) = rest.chars().next() {
        if let Some(after) = rest.strip_prefix("]]") {
            *rest = after;
            return if depth > 0 { Ok(passages) } else { Err(unpaired("]]")) };
        } else if let Some(after) = rest.strip_prefix("[[") {
            *rest = after;
            passages.push(conditional(rest, depth)?);
        } else if let Some(after) = rest.strip_prefix("**") {
            *rest = after;
            passages.push(Passage::Bold);
        } else if first == '{' {
            let closed = rest[1..].split_once('}').filter(|(inside, _)| !inside.contains('{'));
            let (inside, after) = closed.ok_or_else(|| unpaired("{"))?;
            passages.push(placeholder(inside)?);
            *rest = after;
        } else if first == '}' {
            return Err(unpaired("}"));
        } else if first == '[' && rest[1..].starts_with(|next: char| next.is_ascii_digit() || next == '{') {
            return Err(
                Diagnostic::new("a room's number is in brackets of its own").hint("write just {@its-id}")
            );
        } else {
            let start = first.len_utf8();
            let length =
                rest[start..].find(['[', ']', '{', '}', '*']).map_or(rest.len(), |next| start + next);
            passages.push(Passage::Words(rest[..length].to_owned()));
            *rest = &rest[length..];
        }
    }
    if depth > 0 { Err(unpaired("[[")) } else { Ok(passages) }
}
