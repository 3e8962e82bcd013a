//! Which story a seed gets. A batch goes round the themes, and has every story once before it has any again.

use super::district::{capacity, districts_wanted};
use super::wishes::{Wish, unmet};
use crate::base::english::counted;
use crate::content::sites::{Theme, Thread};
use crate::content::story::{Site, Story};
use crate::content::{Content, RecordKind};
use crate::{Diagnostic, Recipe, Result, Seed};

/// With witchcraft, how often the next story is a witch's while any of those is left.
const PERCENT_OF_WITCHES: usize = 67;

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
        || content.get::<Story>(id).is_ok_and(|story| capacity(site, story) >= rooms as usize)
}

/// Whether a theme's dungeons are of four scenes. A pack's own theme record makes them so.
fn is_four_scene(content: &Content, theme: &str) -> bool {
    content.has(Theme::NAME, theme)
        && !(content.is_built_in(Theme::NAME, theme) && content.has(Site::NAME, theme))
}

/// Whether a story meets every wish. It is read only if one of them needs that.
pub(super) fn meets<'a>(content: &Content, id: &str, wishes: impl IntoIterator<Item = &'a Wish<'a>>) -> bool {
    wishes.into_iter().all(|wish| content.get::<Story>(id).is_ok_and(|story| wish.is_met_by(id, story)))
}

fn stories<'a>(content: &'a Content, theme: &str, rooms: u32, wishes: &[Wish]) -> Vec<&'a str> {
    let Some(site) = content.get::<Site>(theme).ok().filter(|site| site.holds(rooms)) else {
        return Vec::new();
    };
    let all: Vec<&str> = content.stories_of(theme).collect();
    let limits = || wishes.iter().filter(|wish| wish.is_a_limit());
    let allowed: Vec<&str> = all.iter().copied().filter(|id| meets(content, id, limits())).collect();
    if allowed.len() < districts_wanted(site, rooms).min(all.len()) {
        return Vec::new();
    }
    let is_replaced = |id: &str| is_four_scene(content, theme) && content.is_built_in(Story::NAME, id);
    let likings = || wishes.iter().filter(|wish| matches!(wish, Wish::Tone(_) | Wish::With(_)));
    let suits =
        |id: &&str| !is_replaced(id) && meets(content, id, likings()) && fills(content, site, id, rooms);
    allowed.into_iter().filter(suits).collect()
}

fn threads<'a>(content: &'a Content, theme: &str, rooms: u32) -> Vec<&'a str> {
    let is_its_own = |(id, thread): (&'a str, &Thread)| (*thread.theme == *theme).then_some(id);
    let mut threads: Vec<&str> = if is_four_scene(content, theme) {
        content.near_theme::<Thread>(theme).filter_map(is_its_own).collect()
    } else {
        content.only_in_packs::<Thread>().filter_map(is_its_own).collect()
    };
    threads.retain(|_| content.get::<Theme>(theme).is_ok_and(|record| record.holds(rooms)));
    threads
}

fn choices<'a>(content: &'a Content, theme: &str, rooms: u32, wishes: &[Wish]) -> Vec<Dealt<'a>> {
    if wishes.iter().any(|wish| matches!(wish, Wish::Theme(wanted) if *wanted != theme)) {
        return Vec::new();
    }
    let mut choices: Vec<Dealt> =
        stories(content, theme, rooms, wishes).into_iter().map(Dealt::Story).collect();
    if !wishes.iter().any(|wish| wish.needs_a_card(content)) {
        choices.extend(threads(content, theme, rooms).into_iter().map(Dealt::Thread));
    }
    choices
}

fn count_for(content: &Content, rooms: u32, wishes: &[Wish]) -> usize {
    content.themes().iter().map(|theme| choices(content, theme, rooms, wishes).len()).sum()
}

fn too_many_rooms(content: &Content, theme: &str, rooms: u32) -> Diagnostic {
    let held: Vec<u32> = (4..=60).filter(|rooms| !choices(content, theme, *rooms, &[]).is_empty()).collect();
    match held.first().zip(held.last()) {
        Some((fewest, most)) => {
            Diagnostic::wrong_call(format!("the {theme} theme holds {fewest} to {most} rooms, not {rooms}"))
                .hint("change --rooms, or leave --theme out")
        }
        None => Diagnostic::wrong_call(format!("the {theme} theme has no story"))
            .hint("write one, or leave --theme out"),
    }
}

fn refusal(content: &Content, recipe: &Recipe, wishes: &[Wish]) -> Diagnostic {
    let rooms = recipe.rooms;
    match &recipe.theme {
        Some(theme) if choices(content, theme, rooms, &[]).is_empty() => {
            too_many_rooms(content, theme, rooms)
        }
        _ if count_for(content, rooms, &[]) == 0 => {
            Diagnostic::wrong_call(format!("no theme holds {rooms} rooms"))
        }
        _ => unmet(wishes, |wishes| count_for(content, rooms, wishes)),
    }
}

pub(in crate::generate) fn asked_for<'a>(content: &'a Content, recipe: &Recipe, id: &str) -> Result<&'a str> {
    let (id, story) = content.find::<Story>(id)?;
    match Wish::all_of(recipe).into_iter().find(|wish| !wish.is_met_by(id, story)) {
        Some(Wish::Theme(theme)) => {
            let message = format!("the story {id} has the theme {}, not {theme}", story.theme);
            return Err(Diagnostic::wrong_call(message).hint("leave --theme out"));
        }
        Some(wish) => {
            let message = format!("the story {id} does not meet {wish}");
            return Err(Diagnostic::wrong_call(message).hint("drop that, or drop --story"));
        }
        None => {}
    }
    let site = content.get::<Site>(&story.theme)?;
    let most = capacity(site, story).min(site.most_rooms() as usize);
    if recipe.rooms as usize > most {
        let message = format!("the story {id} holds 4 to {most} rooms, not {}", recipe.rooms);
        return Err(Diagnostic::wrong_call(message).hint("change --rooms"));
    }
    Ok(id)
}

/// The same stories, with the witches' moved toward the front.
fn favouring_witches<'a>(content: &Content, all: Vec<Dealt<'a>>, batch: &Seed) -> Vec<Dealt<'a>> {
    let has_a_witch =
        |dealt: &Dealt| matches!(dealt, Dealt::Story(id) if meets(content, id, &[Wish::With("witch")]));
    let (witches, others): (Vec<Dealt>, Vec<Dealt>) = all.into_iter().partition(has_a_witch);
    let (mut witches, mut others) = (witches.into_iter(), others.into_iter());
    let stream = &mut batch.stream("dungeon/witches");
    let next = || match stream.percent(PERCENT_OF_WITCHES) {
        true => witches.next().or_else(|| others.next()),
        false => others.next().or_else(|| witches.next()),
    };
    std::iter::from_fn(next).collect()
}

/// The shuffled stories of each of these themes that has any.
fn decks<'a>(
    content: &'a Content,
    recipe: &Recipe,
    wishes: &[Wish],
    themes: Vec<&'a str>,
) -> impl Iterator<Item = Vec<Dealt<'a>>> {
    let batch = recipe.seed.place_in_batch().0;
    let deck = move |theme: &str| {
        batch.stream(&format!("dungeon/stories/{theme}")).shuffled(choices(
            content,
            theme,
            recipe.rooms,
            wishes,
        ))
    };
    themes.into_iter().map(deck).filter(|deck| !deck.is_empty())
}

fn round_the_themes<'a>(content: &Content, recipe: &Recipe, decks: &[Vec<Dealt<'a>>]) -> Vec<Dealt<'a>> {
    let rounds = decks.iter().map(Vec::len).max().unwrap_or(0);
    let all = (0..rounds).flat_map(|round| decks.iter().filter_map(move |deck| deck.get(round).copied()));
    if recipe.witchcraft {
        favouring_witches(content, all.collect(), &recipe.seed.place_in_batch().0)
    } else {
        all.collect()
    }
}

/// Every story that a season could have, in the order that it takes them.
pub(in crate::generate) fn running_order<'a>(content: &'a Content, recipe: &Recipe) -> Vec<&'a str> {
    let (batch, place) = recipe.seed.place_in_batch();
    let themes = batch.stream("dungeon/themes").shuffled(content.themes());
    let decks: Vec<_> = decks(content, recipe, &Wish::all_of(recipe), themes).collect();
    let dealt = round_the_themes(content, recipe, &decks).into_iter();
    let mut ids: Vec<&str> =
        dealt.filter_map(|dealt| if let Dealt::Story(id) = dealt { Some(id) } else { None }).collect();
    // A batch's seasons share no story while any is left.
    let taken = place * recipe.nights as usize % ids.len().max(1);
    ids.rotate_left(taken);
    ids
}

pub(crate) fn deal<'a>(content: &'a Content, recipe: &Recipe) -> Result<Dealt<'a>> {
    if let Some(id) = &recipe.story {
        return asked_for(content, recipe, id).map(Dealt::Story);
    }
    let (batch, place) = recipe.seed.place_in_batch();
    let wishes = Wish::all_of(recipe);
    let mut read: Vec<Vec<Dealt>> = Vec::new();
    for deck in decks(content, recipe, &wishes, batch.stream("dungeon/themes").shuffled(content.themes())) {
        // The first time round needs no later theme to be read.
        if place == read.len() && !recipe.witchcraft {
            return Ok(deck[0]);
        }
        read.push(deck);
    }
    let all = round_the_themes(content, recipe, &read);
    all.get(place % all.len().max(1)).copied().ok_or_else(|| refusal(content, recipe, &wishes))
}

/// A warning if this recipe is so far into its batch that its story has come before.
pub(crate) fn repeat_warning(content: &Content, recipe: &Recipe) -> Option<Diagnostic> {
    let (batch, place) = recipe.seed.place_in_batch();
    if place == 0 || recipe.story.is_some() {
        return None;
    }
    let count = count_for(content, recipe.rooms, &Wish::all_of(recipe));
    let message = format!(
        "this request has {} to choose from, so they come round again from {}",
        counted(count as u32, "stor[y|ies]"),
        batch.item(count + 1).text()
    );
    (1..=place)
        .contains(&count)
        .then(|| Diagnostic::new(message).hint("each is told afresh, with its own map"))
}
