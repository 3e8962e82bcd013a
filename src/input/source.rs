//! The text of one of a user's files.

use std::fs;
use std::io::Read;
use std::path::Path;

use crate::{Diagnostic, Result};

/// A file's text, and its name as the user knows it.
#[derive(Debug, Clone)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
}

pub(super) fn within_limit(name: &str, bytes: &[u8], megabytes: u64) -> Result<()> {
    if bytes.len() as u64 > megabytes << 20 {
        return Err(Diagnostic::new(format!("{name} is over the limit of {megabytes} MB")).hint("split it"));
    }
    Ok(())
}

pub(super) fn read_bytes(path: &Path, megabytes: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = fs::File::open(path).and_then(|file| file.take((megabytes << 20) + 1).read_to_end(&mut bytes));
    read.map_err(|error| Diagnostic::io("read", path, &error))?;
    within_limit(&path.display().to_string(), &bytes, megabytes).map(|()| bytes)
}

impl Source {
    pub fn read(path: &Path, megabytes: u64) -> Result<Self> {
        Self::decode(path.display().to_string(), &read_bytes(path, megabytes)?, megabytes)
    }

    /// Reads UTF-8, or UTF-16 that starts with a byte-order mark.
    pub fn decode(name: String, bytes: &[u8], megabytes: u64) -> Result<Self> {
        within_limit(&name, bytes, megabytes)?;
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let source = Self { name, text: text.replace("\r\n", "\n").replace('\r', "\n") };
        match source.text.find(|letter| letter == '\0' || (malformed && letter == '\u{fffd}')) {
            Some(offset) => {
                let fault = Diagnostic::new("these bytes are not UTF-8 text").hint("save the file as UTF-8");
                Err(source.point(fault, offset))
            }
            None => Ok(source),
        }
    }

    pub fn point(&self, fault: Diagnostic, offset: usize) -> Diagnostic {
        fault.at(&self.name, &self.text, offset)
    }

    /// A parser's complaint at `offset`, naming a word processor's quotes when they are the cause.
    pub fn syntax_fault(&self, message: &str, offset: usize) -> Diagnostic {
        let offset = self.text.floor_char_boundary(offset);
        let start = self.text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
        let line = self.text[start..].lines().next().unwrap_or_default();
        let mut quoted = false;
        let curly = line.char_indices().find(|&(index, letter)| {
            quoted ^= letter == '"';
            let closes = letter == '”' && !line[index..].contains('"');
            matches!(letter, '“' | '”' | '‘' | '’' | '„') && (!quoted || closes)
        });
        match curly {
            Some((index, _)) => {
                let fault = Diagnostic::new("curly quotes cannot open or close a string");
                self.point(
                    fault.hint("retype them as straight quotes (\"), in a plain text editor"),
                    start + index,
                )
            }
            None => {
                let hint = if line.contains('\u{a0}') {
                    "this line has a non-breaking space; retype its spaces"
                } else {
                    "check the quotes, commas and brackets here and on the line before"
                };
                self.point(Diagnostic::new(message).hint(hint), offset)
            }
        }
    }
}
