//! What a request asks of its story, and which part of it to drop when no story will do.

use std::fmt;

use crate::base::english::{counted, listed};
use crate::base::keyword::slug;
use crate::base::vocabulary::Tone;
use crate::content::story::Story;
use crate::content::{Content, RecordKind};
use crate::document::Dungeon;
use crate::{Diagnostic, Recipe};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::generate) enum Wish<'a> {
    Theme(&'a str),
    Tone(Tone),
    With(&'a str),
    /// A tag, or a story's id.
    Without(&'a str),
    Gentle,
}

impl fmt::Display for Wish<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Theme(theme) => write!(out, "--theme {theme}"),
            Self::Tone(tone) => write!(out, "--tone {tone}"),
            Self::With(tag) => write!(out, "--with {tag}"),
            Self::Without(name) => write!(out, "--without {name}"),
            Self::Gentle => out.write_str("--gentle"),
        }
    }
}

impl<'a> Wish<'a> {
    pub fn all_of(recipe: &'a Recipe) -> Vec<Self> {
        let mut wishes = Vec::from_iter(recipe.theme.as_deref().map(Self::Theme));
        wishes.extend(recipe.tone.map(Self::Tone));
        wishes.extend(recipe.with.iter().map(|tag| Self::With(tag)));
        wishes.extend(recipe.without.iter().map(|name| Self::Without(name)));
        wishes.extend(recipe.gentle.then_some(Self::Gentle));
        wishes
    }

    /// Whether it holds for every district of a large site, and not just for the first.
    pub fn is_a_limit(self) -> bool {
        matches!(self, Self::Without(_) | Self::Gentle)
    }

    /// Whether only a story's card can answer it. A story in four scenes has none.
    pub fn needs_a_card(self, content: &Content) -> bool {
        match self {
            Self::Theme(_) => false,
            Self::Without(name) => !content.has(Story::NAME, name),
            Self::Tone(_) | Self::With(_) | Self::Gentle => true,
        }
    }

    pub fn is_met_by(self, id: &str, story: &Story) -> bool {
        match self {
            Self::Theme(theme) => *story.theme == *theme,
            Self::Tone(tone) => story.tone == tone,
            Self::With(tag) => story.has_tag(tag),
            Self::Without(name) => id != name && !story.has_tag(name),
            Self::Gentle => story.gentle,
        }
    }
}

pub(in crate::generate) fn written(wishes: &[Wish]) -> String {
    listed(&wishes.iter().map(ToString::to_string).collect::<Vec<_>>())
}

/// What a recipe would like of its stories, and this dungeon's is not.
pub(crate) fn unmet_by(recipe: &Recipe, dungeon: &Dungeon) -> String {
    let is_unmet = |wish: &Wish| match wish {
        Wish::Theme(theme) => *dungeon.theme != *slug(theme),
        Wish::Tone(tone) => dungeon.tone != Some(*tone),
        Wish::With(tags) => tags.split(',').any(|tag| !dungeon.tags.contains(&tag.into())),
        Wish::Without(_) | Wish::Gentle => false,
    };
    written(&Wish::all_of(recipe).into_iter().filter(is_unmet).collect::<Vec<_>>())
}

/// `count_for` says how many stories meet some wishes.
pub(super) fn unmet<'a>(wishes: &[Wish<'a>], count_for: impl Fn(&[Wish<'a>]) -> usize) -> Diagnostic {
    let fault = Diagnostic::wrong_call(format!("no story meets {}", written(wishes)));
    let remedy = |dropped: &Wish| {
        let rest: Vec<Wish> = wishes.iter().copied().filter(|wish| wish != dropped).collect();
        let count = count_for(&rest) as u32;
        (count > 0).then(|| format!("{dropped} for {}", counted(count, "stor[y|ies]")))
    };
    let remedies: Vec<String> = wishes.iter().filter_map(remedy).collect();
    if !remedies.is_empty() {
        return fault.hint(format!("drop {}", remedies.join(", or ")));
    }
    // What a table avoids is kept before what it would like.
    let (mut kept, mut dropped) = (Vec::new(), Vec::new());
    for &wish in wishes.iter().rev() {
        if count_for(&[&kept[..], &[wish]].concat()) > 0 { kept.push(wish) } else { dropped.insert(0, wish) }
    }
    fault.hint(format!("drop {}", written(&dropped)))
}
