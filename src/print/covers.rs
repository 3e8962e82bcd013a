//! What a collection is called, and the pages round it.

use serde::Serialize;

use super::pictures::{self, Spots};
use super::templates::TemplateCall;
use super::{Book, Intro};
use crate::Result;
use crate::base::english::{capitalised, counted, listed, spelled};
use crate::base::vocabulary::Game;
use crate::document::{Dungeon, Item, Kind};

/// How many of an anthology's pitches its back cover has.
const PITCHES: usize = 3;

fn plural(kind: Kind) -> &'static str {
    match kind {
        Kind::Character => "Characters",
        Kind::Hireling => "Hirelings",
        Kind::Party => "Parties",
        Kind::Dungeon => "Dungeons",
        Kind::Oneshot | Kind::PlayerKit => "Game Nights",
        Kind::Campaign | Kind::PlayerCampaign => "Seasons",
        Kind::Shrine => "Shrines",
        Kind::Oracle => "Oracles",
        Kind::Spellbook => "Spellbooks",
        Kind::Relic => "Relics",
        Kind::Monster => "Monsters",
        Kind::Rules => "Rulebooks",
        Kind::PlayerMap => "Maps",
    }
}

/// The name of one item, or of a collection: `Twelve Dungeons`.
pub(super) fn title(items: &[Item]) -> String {
    match items {
        [only] => only.name().to_owned(),
        [first, ..] if items.iter().all(|item| item.kind() == first.kind()) => {
            format!("{} {}", capitalised(&spelled(items.len() as u32)), plural(first.kind()))
        }
        _ => "A Barrow Miscellany".to_owned(),
    }
}

fn game_name(game: Game) -> &'static str {
    if game == Game::Wiles { "Will, Wiles, Wits" } else { "Cairn" }
}

fn tagline(items: &[Item], game: Game) -> String {
    let what = match (items[0].kind(), items.len()) {
        (Kind::Oneshot | Kind::PlayerKit, 1) => "A game night for",
        (Kind::Campaign | Kind::PlayerCampaign, 1) => "A campaign for",
        (Kind::Dungeon, 1) => "An adventure for",
        (Kind::Dungeon, _) => "Adventures for",
        _ => "For",
    };
    format!("{what} {}", game_name(game))
}

/// What a book of dungeons holds, for its back cover.
fn blurb(items: &[Item], dungeons: &[&Dungeon], game: Game) -> String {
    let mut tones: Vec<String> =
        dungeons.iter().filter_map(|dungeon| Some(dungeon.tone?.to_string())).collect();
    tones.sort_unstable();
    tones.dedup();
    let tones = tones.iter().map(|tone| if tone == "grim" { "grim work".to_owned() } else { tone.clone() });
    let moods = listed(&tones.collect::<Vec<_>>());
    let what = match dungeons.len() as u32 {
        0 => return String::new(),
        1 => "An adventure".to_owned(),
        count => format!("{} adventures", capitalised(&spelled(count))),
    };
    let rooms = counted(dungeons.iter().map(|dungeon| dungeon.rooms.len() as u32).sum(), "room");
    let ready = if items.iter().all(Item::is_a_season) {
        " The village, its country and the characters are all here."
    } else if items.iter().all(|item| item.party().is_some()) {
        " Characters, handouts and the rules are all here."
    } else {
        ""
    };
    format!(
        "{what}{}{moods} for {}, in {rooms}, mapped and ready to run.{ready}",
        if moods.is_empty() { "" } else { " of " },
        game_name(game)
    )
}

/// A dungeon's line in an anthology's contents.
#[derive(Serialize)]
struct Listed<'a> {
    name: &'a str,
    pitch: &'a str,
    /// `Dread hunt · cave · 8 rooms`.
    card: String,
}

impl<'a> Listed<'a> {
    fn of(dungeon: &'a Dungeon) -> Self {
        let story = dungeon.tone.zip(dungeon.plot).map(|(tone, plot)| format!("{tone} {plot}"));
        let parts =
            story.into_iter().chain([dungeon.theme.to_string(), counted(dungeon.rooms.len() as u32, "room")]);
        Self {
            name: &dungeon.name,
            pitch: &dungeon.pitch,
            card: capitalised(&parts.collect::<Vec<_>>().join(" · ")),
        }
    }
}

#[derive(Serialize)]
struct Cover<'a> {
    name: String,
    author: &'a str,
    tagline: String,
    game: Game,
    kind: Kind,
    count: usize,
    has_key: bool,
    /// When every item is or has a dungeon.
    entries: Vec<Listed<'a>>,
    pitches: Vec<&'a str>,
    blurb: String,
    intro: Option<&'a Intro>,
    #[serde(flatten)]
    spots: Spots,
    #[serde(skip_serializing_if = "Option::is_none")]
    art: Option<String>,
}

/// A book's front and back.
pub(super) fn covers(items: &[Item], book: &Book) -> Result<[TemplateCall; 2]> {
    let game = if items.iter().all(|item| item.game() == Game::Wiles) { Game::Wiles } else { Game::Cairn };
    let dungeons: Vec<&Dungeon> = items.iter().map(Item::dungeon).collect::<Option<_>>().unwrap_or_default();
    let entries = dungeons.iter().map(|dungeon| Listed::of(dungeon)).collect();
    let dungeons = if items.iter().all(Item::is_a_season) {
        items.iter().flat_map(Item::dungeons).collect()
    } else {
        dungeons
    };
    let villages = items
        .iter()
        .filter_map(|item| if let Item::Campaign(own) = item { Some(&own.village.pitch) } else { None });
    let pitches = villages
        .chain(dungeons.iter().map(|dungeon| &dungeon.pitch))
        .map(String::as_str)
        .filter(|pitch| !pitch.is_empty());
    let mut cover = Cover {
        name: book.title.clone().unwrap_or_else(|| title(items)),
        author: book.author.as_deref().unwrap_or_default(),
        tagline: tagline(items, game),
        game,
        kind: items[0].kind(),
        count: items.len(),
        has_key: items.iter().any(|item| !item.dungeons().is_empty()),
        entries,
        pitches: pitches.take(PITCHES).collect(),
        blurb: blurb(items, &dungeons, game),
        intro: None,
        spots: Spots::of(&items[0], 0),
        art: None,
    };
    let back = TemplateCall::new("back.typ", &cover)?;
    cover.spots = Spots::of(&items[items.len() / 2], 1);
    (cover.art, cover.intro) = (Some(pictures::cover(items)), book.intro.as_ref());
    Ok([TemplateCall::new("front.typ", &cover)?, back])
}
