//! Documents as JSON or TOML, written an item at a time so that a batch of any size can stream.

use serde::Serialize;

use crate::document::{FORMAT, Item};
use crate::{Diagnostic, Result};

/// A format that `barrow print` reads back. A document is its head, each item in turn, and its tail.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Data {
    Json,
    /// The same JSON, with each item on one line.
    CompactJson,
    Toml,
}

/// Room for a character and a hireling.
const USUAL_BYTES: usize = 4096;

#[derive(Serialize)]
struct Alone<'a> {
    items: [&'a Item; 1],
}

impl Data {
    pub fn head(self) -> String {
        match self {
            Self::Json | Self::CompactJson => format!("{{\"format\": {FORMAT}, \"items\": [\n"),
            Self::Toml => {
                format!("# Edit this, then print it with `barrow print FILE`.\nformat = {FORMAT}\n")
            }
        }
    }

    /// The item at `index`, counting from 0, with whatever sets it off from the one before.
    pub fn item(self, item: &Item, index: usize) -> Result<String> {
        let mut text = Vec::with_capacity(USUAL_BYTES);
        text.extend(match (self, index) {
            (Self::Toml, _) => "\n".bytes(),
            (_, 0) => "".bytes(),
            _ => ",\n".bytes(),
        });
        let written = match self {
            Self::Json => serde_json::to_writer_pretty(&mut text, item).map_err(|error| error.to_string()),
            Self::CompactJson => serde_json::to_writer(&mut text, item).map_err(|error| error.to_string()),
            Self::Toml => toml::to_string(&Alone { items: [item] })
                .map(|own| text.extend(own.bytes()))
                .map_err(|error| error.to_string()),
        };
        written
            .and_then(|()| String::from_utf8(text).map_err(|error| error.to_string()))
            .map_err(Diagnostic::new)
    }

    pub fn tail(self) -> &'static str {
        if self == Self::Toml { "" } else { "\n]}\n" }
    }

    /// A whole document.
    pub fn document(self, items: &[Item]) -> Result<String> {
        let body = items.iter().enumerate().map(|(index, item)| self.item(item, index));
        Ok(self.head() + &body.collect::<Result<String>>()? + self.tail())
    }
}
