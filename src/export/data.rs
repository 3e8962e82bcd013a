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
        let mut text = Vec::new();
        self.write_item(&mut text, item, index)?;
        String::from_utf8(text).map_err(|error| Diagnostic::new(error.to_string()))
    }

    /// The same, added to `text`.
    pub(crate) fn write_item(self, text: &mut Vec<u8>, item: &Item, index: usize) -> Result<()> {
        text.extend(match (self, index) {
            (Self::Toml, _) => "\n".bytes(),
            (_, 0) => "".bytes(),
            _ => ",\n".bytes(),
        });
        let written = match self {
            Self::Json => serde_json::to_writer_pretty(text, item).map_err(|error| error.to_string()),
            Self::CompactJson => serde_json::to_writer(text, item).map_err(|error| error.to_string()),
            Self::Toml => toml::to_string(&Alone { items: [item] })
                .map(|own| text.extend(own.bytes()))
                .map_err(|error| error.to_string()),
        };
        written.map_err(Diagnostic::new)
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
