//! Serde's complaints, which come only as text, read once into causes and plain words.

use crate::Diagnostic;
use crate::base::diagnostic::nearest;

/// How our own deserializers begin a complaint about the length of a list.
pub(crate) const WRONG_LENGTH: &str = "this list has";

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// With the key that was probably meant.
    UnknownKey(Option<String>),
    /// A key or an entry is missing, so there is no value to point at.
    Incomplete,
    BadValue,
}

pub(crate) struct Complaint {
    pub cause: Cause,
    pub fault: Diagnostic,
}

impl Complaint {
    pub fn read(message: &str) -> Self {
        let mut quoted = message.split('`').skip(1).step_by(2);
        match quoted.next() {
            Some(key) if message.starts_with("unknown field") => {
                Self::unknown_key(key, &quoted.collect::<Vec<_>>())
            }
            Some(key) if message.starts_with("missing field") => Self::missing_key(key),
            _ if message.starts_with(WRONG_LENGTH) => {
                Self { cause: Cause::Incomplete, fault: bad_value(message) }
            }
            _ => Self { cause: Cause::BadValue, fault: bad_value(message) },
        }
    }

    fn unknown_key(key: &str, known: &[&str]) -> Self {
        let fault = Diagnostic::unknown_or("key", key, known, "check its spelling, or remove it");
        Self { cause: Cause::UnknownKey(nearest(key, known).map(str::to_owned)), fault }
    }

    pub fn missing_key(key: &str) -> Self {
        let hint = match key {
            "kind" => "add it, as in its neighbours: kind = \"spellbook\", or the like",
            _ => "add it",
        };
        Self {
            cause: Cause::Incomplete,
            fault: Diagnostic::new(format!("the key `{key}` is missing")).hint(hint),
        }
    }
}

fn bad_value(message: &str) -> Diagnostic {
    if let Some((found, _)) = message.split_once(", expected struct") {
        let hint = "copy the shape of its neighbours; `barrow schema` lists the keys";
        return Diagnostic::new(format!("{found}, where a group of keys belongs")).hint(hint);
    }
    // One of our own diagnostics, which serde has flattened.
    if let Some((cause, hint)) = message.split_once("; ") {
        return Diagnostic::new(cause).hint(hint);
    }
    let mut plain = message.replace("a sequence", "a list");
    for name in ["u32", "u64", "usize"] {
        plain = plain.replace(name, "a whole number, 0 or more");
    }
    Diagnostic::new(plain).hint("numbers go bare, text goes in quotes, and lists go in square brackets")
}
