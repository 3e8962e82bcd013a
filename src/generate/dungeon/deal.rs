//! Which story a seed gets. A batch goes round the themes, and has every story once before it has any again.

use crate::content::sites::{Theme, Thread};
use crate::content::story::{Site, Story};
use crate::content::{Content, RecordKind};
use crate::{Diagnostic, Recipe, Result};

#[derive(Clone, Copy)]
pub(crate) enum Dealt<'a> {
    Story(&'a str),
    /// A story in four scenes, which a pack has brought.
    Thread(&'a str),
}

/// Whether a story can fill so many rooms alone.
fn fills(content: &Content, site: &Site, id: &str, rooms: u32) -> bool {
    // Any built-in story has eight rooms, and reading it just to count them would be slow.
    (rooms <= 8 && content.is_built_in(Story::NAME, id))
        || content
            .get::<Story>(id)
            .is_ok_and(|story| super::district::capacity(site, story) >= rooms as usize)
}

/// Whether a theme's dungeons are of four scenes. A pack's own theme record makes them so.
fn is_four_scene(content: &Content, theme: &str) -> bool {
    content.has(Theme::NAME, theme)
        && !(content.is_built_in(Theme::NAME, theme) && content.has(Site::NAME, theme))
}

fn choices<'a>(content: &'a Content, theme: &str, rooms: u32) -> Vec<Dealt<'a>> {
    let mut choices = Vec::new();
    let is_four_scene = is_four_scene(content, theme);
    if let Ok(site) = content.get::<Site>(theme)
        && site.holds(rooms)
    {
        let stories =
            content.stories_of(theme).filter(|id| !(is_four_scene && content.is_built_in(Story::NAME, id)));
        choices.extend(stories.filter(|id| fills(content, site, id, rooms)).map(Dealt::Story));
    }
    let threads: Vec<&str> = if is_four_scene {
        content
            .near_theme::<Thread>(theme)
            .filter(|(_, thread)| *thread.theme == *theme)
            .map(|(id, _)| id)
            .collect()
    } else {
        content
            .only_in_packs::<Thread>()
            .filter(|(_, thread)| *thread.theme == *theme)
            .map(|(id, _)| id)
            .collect()
    };
    if !threads.is_empty() && content.get::<Theme>(theme).is_ok_and(|record| record.holds(rooms)) {
        choices.extend(threads.into_iter().map(Dealt::Thread));
    }
    choices
}

fn too_many_rooms(content: &Content, theme: &str, rooms: u32) -> Diagnostic {
    let held: Vec<u32> = (4..=60).filter(|rooms| !choices(content, theme, *rooms).is_empty()).collect();
    match held.first().zip(held.last()) {
        Some((fewest, most)) => {
            Diagnostic::wrong_call(format!("the {theme} theme holds {fewest} to {most} rooms, not {rooms}"))
                .hint("change --rooms, or leave --theme out")
        }
        None => Diagnostic::wrong_call(format!("the {theme} theme has no story"))
            .hint("write one, or leave --theme out"),
    }
}

fn asked_for<'a>(content: &'a Content, recipe: &Recipe, id: &str) -> Result<Dealt<'a>> {
    let (id, story) = content.find::<Story>(id)?;
    if let Some(theme) = recipe.theme.as_deref().filter(|theme| **theme != *story.theme) {
        return Err(Diagnostic::wrong_call(format!(
            "the story {id} has the theme {}, not {theme}",
            story.theme
        ))
        .hint("leave --theme out"));
    }
    let site = content.get::<Site>(&story.theme)?;
    let most = super::district::capacity(site, story).min(site.most_rooms() as usize);
    if recipe.rooms as usize > most {
        return Err(Diagnostic::wrong_call(format!(
            "the story {id} holds 4 to {most} rooms, not {}",
            recipe.rooms
        ))
        .hint("change --rooms"));
    }
    Ok(Dealt::Story(id))
}

pub(crate) fn deal<'a>(content: &'a Content, recipe: &Recipe) -> Result<Dealt<'a>> {
    if let Some(id) = &recipe.story {
        return asked_for(content, recipe, id);
    }
    let (batch, mut place) = recipe.seed.place_in_batch();
    let mut themes = batch.stream("dungeon/themes").shuffled(content.themes());
    themes.retain(|theme| recipe.theme.as_deref().is_none_or(|wanted| wanted == *theme));
    let mut decks: Vec<Vec<Dealt>> = Vec::new();
    for theme in themes {
        let deck =
            batch.stream(&format!("dungeon/stories/{theme}")).shuffled(choices(content, theme, recipe.rooms));
        // The first time round needs no later theme to be read.
        match deck.first() {
            Some(first) if place == decks.len() => return Ok(*first),
            Some(_) => decks.push(deck),
            None => {}
        }
    }
    let rounds = decks.iter().map(Vec::len).max().unwrap_or(0);
    let all: Vec<Dealt> =
        (0..rounds).flat_map(|round| decks.iter().filter_map(move |deck| deck.get(round).copied())).collect();
    place %= all.len().max(1);
    all.get(place).copied().ok_or_else(|| match &recipe.theme {
        Some(theme) => too_many_rooms(content, theme, recipe.rooms),
        None => Diagnostic::wrong_call(format!("no theme holds {} rooms", recipe.rooms)),
    })
}
