//! The one error type: what went wrong, where, and what to do about it.

use std::fmt;
use std::path::Path;

/// A result whose error is a [`Diagnostic`].
pub type Result<T> = std::result::Result<T, Diagnostic>;

/// An error or a warning.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// The cause, in lower case.
    pub message: String,
    /// Where in a file or an argument it lies.
    pub place: Option<Box<Place>>,
    /// The remedy.
    pub hint: Option<String>,
    /// Whether the request was at fault, rather than a file or the machine.
    pub wrong_call: bool,
    /// Further problems that were found in the same pass.
    pub others: Vec<Diagnostic>,
    /// There may be more than those, since looking stopped.
    pub is_cut_short: bool,
    /// The word at fault, which is a nearer place than the start of the text that holds it.
    pub(crate) word: Option<Box<str>>,
    pub(crate) io_kind: Option<std::io::ErrorKind>,
}

/// A position in a text. Lines and columns count from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// Empty when the text was an argument.
    pub file: String,
    pub line: usize,
    pub column: usize,
    /// The line, shortened around the column when it is long.
    excerpt: String,
    caret: usize,
}

impl Diagnostic {
    /// A failure of a file or the machine.
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            place: None,
            hint: None,
            wrong_call: false,
            others: Vec::new(),
            is_cut_short: false,
            word: None,
            io_kind: None,
        }
    }

    /// A request that cannot be met as it was put.
    pub fn wrong_call(message: impl Into<String>) -> Self {
        Self { wrong_call: true, ..Self::new(message) }
    }

    /// A failure to `verb` the file at `path`.
    pub fn io(verb: &str, path: &Path, error: &std::io::Error) -> Self {
        Self {
            io_kind: Some(error.kind()),
            ..Self::new(format!("cannot {verb} {}: {error}", path.display()))
        }
    }

    /// What the system said, if this came from [`Self::io`].
    pub fn io_kind(&self) -> Option<std::io::ErrorKind> {
        self.io_kind
    }

    /// A name that is not among `choices`, with the nearest, and all of them when they are few.
    pub fn unknown<'a>(what: &str, name: &str, choices: impl IntoIterator<Item = &'a str>) -> Self {
        let choices: Vec<&str> = choices.into_iter().collect();
        Self::unknown_or(what, name, &choices, "`barrow list` shows what is loaded")
    }

    /// The same, with the hint to give when no choice is near and they are too many to list.
    pub(crate) fn unknown_or(what: &str, name: &str, choices: &[&str], last_resort: &str) -> Self {
        let guess = nearest(name, choices).map(|near| format!("did you mean `{near}`?"));
        let listed = (1..=24).contains(&choices.len()).then(|| choices.join(", "));
        let hint = match (guess, listed) {
            (Some(guess), Some(listed)) => format!("{guess} The choices are {listed}"),
            (Some(guess), None) => guess,
            (None, Some(listed)) => format!("the choices are {listed}"),
            (None, None) => last_resort.to_owned(),
        };
        Self::wrong_call(format!("unknown {what} `{}`", name.escape_debug())).hint(hint).about(name)
    }

    #[must_use]
    pub(crate) fn about(self, word: &str) -> Self {
        Self { word: Some(word.into()), ..self }
    }

    #[must_use]
    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// Points at the byte `offset` of `text`, which was read from `file`.
    #[must_use]
    pub fn at(self, file: &str, text: &str, offset: usize) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let head = before.rsplit('\n').next().unwrap_or_default();
        let column = head.chars().count();
        let caret = column.min(70);
        let tail = after.chars().take_while(|letter| !matches!(letter, '\n' | '\r')).take(110 - caret);
        let excerpt = head.chars().skip(column - caret).chain(tail);
        let place = Place {
            file: file.to_owned(),
            line: before.matches('\n').count() + 1,
            column: column + 1,
            excerpt: excerpt.map(|letter| if letter.is_control() { ' ' } else { letter }).collect(),
            caret,
        };
        Self { place: Some(Box::new(place)), wrong_call: self.wrong_call && file.is_empty(), ..self }
    }

    /// The first `most` of `problems` as one error, or success when there are none.
    pub(crate) fn gather(mut problems: Vec<Self>, most: usize) -> Result<()> {
        if problems.is_empty() {
            return Ok(());
        }
        let is_cut_short = problems.len() >= most;
        problems.truncate(most);
        let first = problems.remove(0);
        Err(Self { others: problems, is_cut_short, wrong_call: false, ..first })
    }
}

pub(crate) fn nearest<'a>(name: &str, choices: &[&'a str]) -> Option<&'a str> {
    let name: String = name.to_lowercase().chars().take(60).collect();
    let likeness = |choice: &str| {
        let choice = choice.to_lowercase();
        let holds_it = name.len() > 2 && choice.split('-').any(|word| word == name);
        strsim::normalized_damerau_levenshtein(&name, &choice).max(if holds_it { 0.7 } else { 0.0 })
    };
    let scored = choices.iter().rev().map(|choice| (likeness(choice), *choice));
    scored.filter(|(score, _)| *score >= 0.5).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, choice)| choice)
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Some(place) = &self.place else {
            write!(out, "{}", self.message)?;
            return self.hint.iter().try_for_each(|hint| write!(out, "; {hint}"));
        };
        if !place.file.is_empty() {
            write!(out, "{}:{}:{}: ", place.file, place.line, place.column)?;
        }
        write!(out, "{}\n  | {}\n  | {}^", self.message, place.excerpt, " ".repeat(place.caret))?;
        self.hint.iter().try_for_each(|hint| write!(out, "\n  hint: {hint}"))
    }
}

impl std::error::Error for Diagnostic {}
