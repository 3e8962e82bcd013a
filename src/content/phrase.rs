//! Phrases: text with `{placeholders}`, and their expansion into English.

use std::borrow::Cow;

use memchr::memchr2;

use super::term::Term;
use super::{Content, Row, Table};
use crate::base::english::{capitalised, push_curled, with_article};
use crate::base::keyword::{Id, slug};
use crate::base::vocabulary::Game;
use crate::chance::Stream;
use crate::dice::Dice;
use crate::{Diagnostic, Result};

pub(crate) const DEEPEST: usize = 32;
pub(crate) const LONGEST: usize = 64 * 1024;

/// A stretch of a phrase.
#[derive(Debug)]
pub(crate) enum Token<'a> {
    Text(&'a str),
    Term(Term),
    Number(Dice),
    /// `{@scene}`: a room's number.
    Scene(Id),
    Draw(Draw<'a>),
}

/// A variable or a row of a table.
#[derive(Debug)]
pub(crate) struct Draw<'a> {
    pub name: Cow<'a, str>,
    pub tags: Vec<Id>,
    article: bool,
    count: Option<Dice>,
    capital: bool,
}

fn looks_like_dice(word: &str) -> bool {
    word.contains(|letter: char| letter.is_ascii_digit())
        && word.chars().all(|letter| letter.is_ascii_digit() || "dD+-".contains(letter))
}

fn placeholder(inside: &str) -> Result<Token<'_>> {
    // Most are one bare name, and a batch reads millions of them.
    let is_a_name = inside.len() > 1 && inside.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-');
    if is_a_name && !["fatigue", "bulky", "petty"].iter().any(|term| term.eq_ignore_ascii_case(inside)) {
        let capital = inside.starts_with(char::is_uppercase);
        let is_a_word = inside.bytes().all(|byte| byte.is_ascii_lowercase());
        return Ok(Token::Draw(Draw {
            name: if is_a_word { inside.into() } else { slug(inside) },
            tags: Vec::new(),
            article: false,
            count: None,
            capital,
        }));
    }
    let (tags, words): (Vec<&str>, Vec<&str>) =
        inside.split_whitespace().partition(|word| word.starts_with('#'));
    let lower = words.join(" ").to_lowercase();
    if let Some(term) = Term::read(&lower) {
        return Ok(Token::Term(term));
    }
    let (article, count, name) = match words[..] {
        [] => return Err(Diagnostic::new("this placeholder is empty").hint("name a table, as in {smell}")),
        [word] if word.starts_with('@') => return Ok(Token::Scene(word.into())),
        [word] => match word.parse() {
            Ok(dice) => return Ok(Token::Number(dice)),
            Err(fault) if looks_like_dice(word) => return Err(Diagnostic { place: None, ..fault }),
            Err(_) => (false, None, &words[..]),
        },
        ["a" | "A" | "an" | "An", ..] => (true, None, &words[1..]),
        [first, ..] if first.trim_start_matches(['d', 'D']).starts_with(|c: char| c.is_ascii_digit()) => {
            (false, Some(first.parse().map_err(|fault| Diagnostic { place: None, ..fault })?), &words[1..])
        }
        _ => (false, None, &words[..]),
    };
    let capital = count.is_none() && words[0].starts_with(char::is_uppercase);
    let tags = tags.into_iter().map(Id::from).collect();
    Ok(Token::Draw(Draw { name: slug(&name.join(" ")).into_owned().into(), tags, article, count, capital }))
}

fn first_brace(text: &str) -> Option<usize> {
    memchr2(b'{', b'}', text.as_bytes())
}

/// The tokens of `phrase`, each with the byte at which it starts. `{{` and `}}` are plain braces.
pub(crate) fn parse(phrase: &str) -> impl Iterator<Item = (usize, Result<Token<'_>>)> {
    let mut rest = phrase;
    std::iter::from_fn(move || {
        let start = phrase.len() - rest.len();
        let stray = |what: &str| Diagnostic::new(what).hint("write {{ or }} for a plain brace");
        let (token, length) = match first_brace(rest) {
            _ if rest.is_empty() => return None,
            None => (Ok(Token::Text(rest)), rest.len()),
            Some(brace @ 1..) => (Ok(Token::Text(&rest[..brace])), brace),
            _ if rest.starts_with("{{") || rest.starts_with("}}") => (Ok(Token::Text(&rest[..1])), 2),
            _ if rest.starts_with('}') => (Err(stray("this } closes nothing")), 1),
            _ => match first_brace(&rest[1..]).filter(|&end| rest[1 + end..].starts_with('}')) {
                Some(end) => (placeholder(&rest[1..=end]), end + 2),
                None => (Err(stray("this { is never closed")), 1),
            },
        };
        rest = &rest[length..];
        Some((start, token))
    })
}

/// The same phrase with each `{d66}` as one die, which is how format 1 reads it.
pub(super) fn with_flat_dice(phrase: &str) -> String {
    let mut flat = phrase.to_owned();
    let in_digits = parse(phrase).filter_map(|(start, token)| match token {
        Ok(Token::Number(dice) | Token::Draw(Draw { count: Some(dice), .. })) if dice.reads_digits() => {
            Some(start)
        }
        _ => None,
    });
    for start in in_digits.collect::<Vec<_>>().into_iter().rev() {
        let lower = phrase[start..].to_ascii_lowercase();
        flat.insert(start + lower.find("d66").unwrap_or(1), '1');
    }
    flat
}

/// Whether a phrase draws on the variable or table of this name.
pub(crate) fn draws_on(phrase: &str, name: &str) -> bool {
    parse(phrase).any(|(_, token)| matches!(token, Ok(Token::Draw(draw)) if *draw.name == *name))
}

/// Expands phrases for one game, with some variables bound.
#[derive(Clone)]
pub(crate) struct Phrasebook<'a> {
    pub content: &'a Content,
    pub game: Game,
    /// Straight quotes stay straight.
    pub keeps_quotes: bool,
    variables: Vec<(Cow<'static, str>, Cow<'a, str>)>,
}

/// What one phrase has left before it passes the limits.
struct Allowance {
    depth: usize,
    bytes: usize,
}

impl<'a> Phrasebook<'a> {
    pub fn new(content: &'a Content, game: Game) -> Self {
        Self { content, game, keeps_quotes: false, variables: Vec::new() }
    }

    /// Binds `{name}`. The value stays plain text, whatever is in it.
    pub fn bind(&mut self, name: impl Into<Cow<'static, str>>, value: impl Into<String>) {
        self.variables.push((name.into(), Cow::Owned(value.into())));
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.bind(name, value);
        self
    }

    /// The same for several, with no copy made of any.
    #[must_use]
    pub fn borrowing(mut self, variables: impl IntoIterator<Item = (&'static str, &'a String)>) -> Self {
        self.variables.extend(variables.into_iter().map(|(name, value)| (name.into(), value.into())));
        self
    }

    fn variable(&self, name: &str) -> Option<&str> {
        self.variables.iter().rev().find(|(bound, _)| bound == name).map(|(_, value)| &**value)
    }

    pub fn say(&self, phrase: &str, stream: &mut Stream) -> Result<String> {
        self.expand(phrase, false, stream, &mut Allowance { depth: DEEPEST, bytes: LONGEST })
    }

    /// One of `phrases`, expanded.
    pub fn one_of(&self, phrases: &[String], stream: &mut Stream) -> Result<String> {
        let phrase = stream.pick(phrases);
        self.say(phrase, stream)
    }

    pub fn say_row(&self, row: &Row, stream: &mut Stream) -> Result<String> {
        if row.is_plain() {
            return Ok(row.text.clone());
        }
        self.say(&row.phrase(false), stream)
    }

    /// A row of the named table, expanded.
    pub fn draw(&self, table: &str, stream: &mut Stream) -> Result<String> {
        self.say_row(self.content.get::<Table>(table)?.roll(stream).1, stream)
    }

    /// With `ends_plural`, a draw that ends the phrase is its noun, and takes the plural.
    fn expand(
        &self,
        phrase: &str,
        ends_plural: bool,
        stream: &mut Stream,
        left: &mut Allowance,
    ) -> Result<String> {
        let mut out = String::with_capacity(2 * phrase.len());
        for (start, token) in parse(phrase) {
            let (token, before) = (token?, out.len());
            match &token {
                Token::Text(text) if self.keeps_quotes => out.push_str(text),
                Token::Text(text) => push_curled(&mut out, text),
                Token::Term(term) => term.push_to(&mut out, self.game),
                Token::Number(dice) => out.push_str(&dice.throw(stream).total.to_string()),
                Token::Scene(scene) => out.push_str(self.variable(&format!("@{scene}")).unwrap_or("?")),
                // A portrait is eight of these, and needs no copy of each.
                Token::Draw(draw @ Draw { count: None, article: false, capital: false, .. })
                    if let Some(value) = self.variable(&draw.name) =>
                {
                    out.push_str(value)
                }
                Token::Draw(draw) => out.push_str(&self.drawn(
                    draw,
                    ends_plural && phrase.rfind('{') == Some(start),
                    stream,
                    left,
                )?),
            }
            // A draw's own text was charged as it was expanded.
            let cost = if matches!(token, Token::Draw(_)) { 1 } else { out.len().saturating_sub(before) };
            left.bytes =
                left.bytes.checked_sub(cost).ok_or_else(|| Diagnostic::new("a phrase expands past 64 KB"))?;
        }
        Ok(out)
    }

    fn drawn(
        &self,
        draw: &Draw,
        is_plural: bool,
        stream: &mut Stream,
        left: &mut Allowance,
    ) -> Result<String> {
        let count = draw.count.as_ref().map(|dice| dice.throw(stream).total);
        let (text, article) = match self.variable(&draw.name) {
            Some(value) => (value.to_owned(), None),
            None => {
                let table = self.content.get::<Table>(&draw.name)?;
                let row = match draw.tags.as_slice() {
                    [] => Some(table.roll(stream).1),
                    tags => table.draw_where(|row| row.has_tags(tags), stream),
                };
                let row =
                    row.ok_or_else(|| Diagnostic::new(format!("no row of `{}` has those tags", draw.name)))?;
                let too_deep =
                    || Diagnostic::new(format!("tables nest more than {DEEPEST} deep at `{}`", draw.name));
                left.depth = left.depth.checked_sub(1).ok_or_else(too_deep)?;
                let is_plural = count.map_or(is_plural, |count| count != 1);
                let passes_it_on = is_plural && row.text.ends_with('}') && !row.text.contains('|');
                let text =
                    self.expand(&row.phrase(is_plural && !passes_it_on), passes_it_on, stream, left)?;
                left.depth += 1;
                (text, row.article.as_deref())
            }
        };
        let text = match count {
            Some(count) => format!("{count} {text}"),
            None if draw.article => with_article(&text, article),
            None => text,
        };
        Ok(if draw.capital { capitalised(&text) } else { text })
    }
}

/// Draws rows without repeating one until its table is used up.
#[derive(Default)]
pub(crate) struct Dealer<'a> {
    dealt: Vec<&'a Row>,
}

impl<'a> Dealer<'a> {
    pub fn deal(&mut self, phrases: &Phrasebook<'a>, table: &str, stream: &mut Stream) -> Result<String> {
        self.deal_where(phrases, table, |_| true, stream)
    }

    /// The same, from the rows that `admits` lets in while any is left.
    pub fn deal_where(
        &mut self,
        phrases: &Phrasebook<'a>,
        table: &str,
        admits: impl Fn(&Row) -> bool,
        stream: &mut Stream,
    ) -> Result<String> {
        let table = phrases.content.get::<Table>(table)?;
        let is_fresh = |row: &Row| !self.dealt.iter().any(|dealt| std::ptr::eq(*dealt, row));
        let fresh = table.draw_where(|row| admits(row) && is_fresh(row), stream);
        let row = fresh.unwrap_or_else(|| table.roll(stream).1);
        self.dealt.push(row);
        phrases.say_row(row, stream)
    }
}
