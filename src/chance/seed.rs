//! Seeds as people type them, and their editions.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::Stream;
use crate::base::keyword::written_as_text;
use crate::{Diagnostic, Result};

/// The most characters in a seed or a name.
pub(crate) const LONGEST_TEXT: usize = 200;

/// The newest edition of the tables and generators.
pub(crate) const EDITION: u32 = 2;

/// Any text, tidied so that case, Unicode form and the choice of separator make no difference.
/// It is shown pinned to its edition: `ashen-heron-mile@2`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seed {
    text: String,
    edition: u32,
}

written_as_text!(Seed, { "type": "string" });

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn hyphenated(text: &str) -> String {
    let separates = |c: char| c.is_whitespace() || matches!(c, '_' | '-' | '\u{2010}'..='\u{2015}');
    text.split(separates).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

fn edition(pin: &str) -> Result<u32> {
    pin.parse().ok().filter(|edition| (1..=EDITION).contains(edition)).ok_or_else(|| {
        Diagnostic::wrong_call(format!("this release has no edition {pin}"))
            .hint(format!("its newest is edition {EDITION}; a later edition needs a later Barrow"))
    })
}

impl FromStr for Seed {
    type Err = Diagnostic;

    fn from_str(typed: &str) -> Result<Self> {
        // Going by way of upper case folds ẞ with ß and ss, and both Greek sigmas.
        let folded = typed.nfkd().flat_map(char::to_lowercase).flat_map(char::to_uppercase);
        let lower = if typed.is_ascii() {
            typed.to_ascii_lowercase()
        } else {
            folded.flat_map(char::to_lowercase).nfc().collect()
        };
        let tidy = hyphenated(&lower);
        let (text, edition) = match tidy.rsplit_once('@').filter(|(_, pin)| is_number(pin)) {
            Some((text, pin)) => (hyphenated(text), edition(pin)?),
            None => (tidy, EDITION),
        };
        let mut stem = text.as_str();
        while let Some((rest, _)) = stem.rsplit_once('/').filter(|(_, place)| is_number(place)) {
            stem = rest;
        }
        if text.is_empty() {
            return Err(
                Diagnostic::wrong_call("the seed is empty").hint("give a word or two, or leave --seed out")
            );
        }
        if stem.chars().count() > LONGEST_TEXT {
            return Err(Diagnostic::wrong_call(format!("a seed has at most {LONGEST_TEXT} characters")));
        }
        Ok(Self { text, edition })
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}@{}", self.text, self.edition)
    }
}

impl Seed {
    /// The seed without its pin.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The edition of the tables and generators that it is pinned to.
    pub fn edition(&self) -> u32 {
        self.edition
    }

    pub(crate) fn pinned_to(self, edition: u32) -> Self {
        Self { edition, ..self }
    }

    /// The seed of a batch's item, counting from 1: `S`, `S/2`, `S/3`.
    #[must_use]
    pub fn item(&self, number: usize) -> Self {
        let text = if number <= 1 { self.text.clone() } else { format!("{}/{number}", self.text) };
        Self { text, ..*self }
    }

    /// The batch's own seed, and how many items come before this one.
    pub(crate) fn place_in_batch(&self) -> (Self, usize) {
        let (text, place) = self.text_of_batch();
        (Self { text: text.to_owned(), ..*self }, place)
    }

    /// The same, with just the text of that seed.
    pub(crate) fn text_of_batch(&self) -> (&str, usize) {
        let ending =
            self.text.rsplit_once('/').and_then(|(stem, place)| Some((stem, place.parse::<u32>().ok()?)));
        match ending {
            Some((stem, place @ 2..)) => (stem, place as usize - 1),
            _ => (&self.text, 0),
        }
    }

    /// The stream for one part of a result, such as `room/4/treasure`.
    pub fn stream(&self, path: &str) -> Stream {
        Stream::named(&self.text, path)
    }
}
