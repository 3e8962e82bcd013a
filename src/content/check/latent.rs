//! Mistakes that spoil only some results. A pack that has them still loads, as it always has.

use serde_json::Value;

use crate::content::read::{Definition, MOST_FAULTS};
use crate::content::{Content, Record};
use crate::reference::Book;
use crate::{Diagnostic, Result};

/// The path of each text in `value` that opens bold words and never closes them.
fn unclosed_bold(path: &str, value: &Value) -> Vec<String> {
    match value {
        Value::String(text) if text.matches("**").count() % 2 == 1 => vec![path.to_owned()],
        Value::Array(list) => list
            .iter()
            .enumerate()
            .flat_map(|(index, inner)| unclosed_bold(&format!("{path}.{index}"), inner))
            .collect(),
        Value::Object(keys) => {
            keys.iter().flat_map(|(key, inner)| unclosed_bold(&format!("{path}.{key}"), inner)).collect()
        }
        _ => Vec::new(),
    }
}

fn mistakes(definition: &Definition) -> Vec<(String, Diagnostic)> {
    let (at, mut found) = (definition.name(), Vec::new());
    if matches!(definition.record, Some(Record::Thread(_) | Record::Room(_) | Record::Trap(_))) {
        let fault = Diagnostic::new("a ** has no partner").hint("put one on each side of the bold words");
        found.extend(unclosed_bold(&at, &definition.written).into_iter().map(|path| (path, fault.clone())));
    }
    match &definition.record {
        Some(Record::Chapter(chapter)) => {
            found.extend(chapter.book.parse::<Book>().err().map(|fault| (format!("{at}.book"), fault)))
        }
        Some(Record::Thread(thread)) => {
            for (role, _) in thread.cast.iter().filter(|(_, names)| names.is_empty()) {
                found.push((
                    format!("{at}.cast.{role}"),
                    Diagnostic::new(format!("`{role}` is empty")).hint("give it at least one name"),
                ));
            }
        }
        _ => {}
    }
    found
}

impl Content {
    /// All that `pack check` looks for beyond what loading does.
    pub fn check_thoroughly(&self, jobs: usize) -> Result<()> {
        let mut faults = Vec::new();
        for file in self.packs.iter().flat_map(|pack| &pack.files) {
            file.place(file.definitions.iter().flat_map(mistakes).collect(), &mut faults);
        }
        Diagnostic::gather(faults, MOST_FAULTS)?;
        self.prove_stories(jobs)
    }
}
