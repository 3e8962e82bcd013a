//! Reading a recipe back from a page's footer, or from a document's arguments.

use std::str::FromStr;

use percent_encoding::percent_decode_str;

use super::{Flag, Recipe, Takes};
use crate::document::Kind;
use crate::{Diagnostic, Result};

/// The words of a line, by the quoting that a footer uses.
fn words(line: &str) -> Result<Vec<String>> {
    // A long recipe is printed over several lines, as a shell would continue them.
    let line = &["'\\\n'", "\"\\\n\"", "\\\n"]
        .iter()
        .fold(line.replace("\r\n", "\n"), |line, joint| line.replace(joint, ""));
    let mut words = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        let (word, after) = if matches!(first, '\'' | '"') {
            let unclosed =
                || Diagnostic::wrong_call("this quote is never closed").at("", line, line.len() - rest.len());
            rest[1..].split_once(first).ok_or_else(unclosed)?
        } else {
            rest.split_once(char::is_whitespace).unwrap_or((rest, ""))
        };
        // A page may break a line or bind two words, and a recipe has only plain spaces.
        words.extend((first != '\\' || word.len() > 1).then(|| word.replace(char::is_whitespace, " ")));
        rest = after.trim_start();
    }
    Ok(words)
}

impl FromStr for Recipe {
    type Err = Diagnostic;

    /// Reads a command as a footer prints it. Any words before `barrow` are passed over.
    fn from_str(line: &str) -> Result<Self> {
        let words = words(line)?;
        let before_flags = words.iter().take_while(|word| word.parse::<Kind>().is_err());
        let start = before_flags.take_while(|word| !word.starts_with('-')).position(|word| word == "barrow");
        Self::from_arguments(&words[start.map_or(0, |program| program + 1)..])
    }
}

impl Recipe {
    /// Reads the arguments after `barrow`, as a document's `recipe` holds them.
    pub fn from_arguments(arguments: &[impl AsRef<str>]) -> Result<Self> {
        let is_escaped = arguments.last().is_some_and(|word| word.as_ref() == "--escaped");
        let decoded = |word: &str| {
            if is_escaped {
                percent_decode_str(word).decode_utf8_lossy().into_owned()
            } else {
                word.to_owned()
            }
        };
        let mut words =
            arguments[..arguments.len() - usize::from(is_escaped)].iter().map(|word| decoded(word.as_ref()));
        let empty =
            || Diagnostic::wrong_call("the recipe is empty").hint("paste the command from a page's footer");
        let mut recipe = Self::new(words.next().ok_or_else(empty)?.parse()?, "barrow".parse()?);
        let mut has_seed = false;
        while let Some(word) = words.next() {
            let Some(name) = word.strip_prefix("--") else {
                let subject =
                    recipe.subject.take().map_or(word.clone(), |earlier| format!("{earlier} {word}"));
                recipe.set(Flag::Subject, &subject)?;
                continue;
            };
            let (flag, joined) =
                name.split_once('=').map_or((name, None), |(name, value)| (name, Some(value.to_owned())));
            if flag == "party" {
                recipe.party_files.extend(joined.or_else(|| words.next()));
                continue;
            }
            let flag: Flag = flag.parse()?;
            let value = match flag.takes(recipe.kind) {
                Takes::Nothing => String::new(),
                _ => joined
                    .or_else(|| words.next())
                    .ok_or_else(|| Diagnostic::wrong_call(format!("--{flag} needs a value")))?,
            };
            recipe.set(flag, &value)?;
            has_seed |= flag == Flag::Seed;
        }
        if recipe.is_rolled() && !has_seed {
            return Err(Diagnostic::wrong_call("this recipe has no --seed").hint("paste the whole command"));
        }
        Ok(recipe)
    }
}
