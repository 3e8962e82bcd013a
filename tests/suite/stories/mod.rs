//! Dungeons that stories own.

mod choosing;
mod invariants;
mod kits;
mod maps;
mod needs;
mod pages;
mod rerolls;
mod set;
mod wishes;
mod writing;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use barrow::document::{Dungeon, Item, Kind};
use barrow::{Danger, Game, Recipe};
use serde_json::Value;

pub use self::invariants::references;
use crate::shop::{CONTENT, dungeon, repository};

fn records(kind: &str, file: impl Fn(&str) -> Vec<std::path::PathBuf>) -> BTreeMap<String, Value> {
    let files = CONTENT.ids("site").flat_map(|theme| file(&repository(&format!("content/themes/{theme}"))));
    let read = |path| toml::from_str::<Value>(&std::fs::read_to_string(path).unwrap()).unwrap();
    files.map(read).flat_map(|file| file[kind].as_object().unwrap().clone()).collect()
}

/// Each story and site as its file has it, so that results are checked against what was written.
pub static STORIES: LazyLock<BTreeMap<String, Value>> = LazyLock::new(|| {
    records("story", |theme| {
        std::fs::read_dir(format!("{theme}/stories")).unwrap().map(|entry| entry.unwrap().path()).collect()
    })
});
pub static SITES: LazyLock<BTreeMap<String, Value>> =
    LazyLock::new(|| records("site", |theme| vec![format!("{theme}/site.toml").into()]));

pub static VILLAGES: LazyLock<BTreeMap<String, Value>> = LazyLock::new(|| {
    let read =
        |id: &str| std::fs::read_to_string(repository(&format!("content/villages/{id}.toml"))).unwrap();
    let village = |id: &str| toml::from_str::<Value>(&read(id)).unwrap()["village"][id].take();
    CONTENT.ids("village").map(|id| (id.to_owned(), village(id))).collect()
});

/// A story, or the last night of the village with this id.
pub fn written(id: &str) -> &'static Value {
    STORIES.get(id).unwrap_or_else(|| &VILLAGES[id]["last_night"])
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], |list| list)
}

pub fn of_story(id: &str, seed: &str, rooms: u32, rerolls: &[&str]) -> Dungeon {
    dungeon(seed, |recipe| {
        (recipe.story, recipe.rooms) = (Some(id.into()), rooms);
        recipe.rerolls = rerolls.iter().map(|part| part.to_string()).collect();
    })
}

pub fn broken(dungeon: &Dungeon, asked: usize) -> Vec<String> {
    let faults =
        [invariants::broken(dungeon, asked), needs::broken(dungeon), crate::dungeons::floor::broken(dungeon)]
            .concat();
    faults.into_iter().map(|fault| format!("{fault}: barrow {}", dungeon.recipe.join(" "))).collect()
}

/// Goes through every story, size, danger level and game in turn. Half are of up to twelve rooms, and some are rerolled.
fn sweep(count: usize) {
    let stories: Vec<&String> = STORIES.keys().collect();
    let check = |index: usize| {
        let (story, turn) = (stories[index % stories.len()], index / stories.len());
        let most = SITES[STORIES[story]["theme"].as_str().unwrap()]["most_rooms"].as_u64().unwrap() as usize;
        let rooms =
            if turn % 2 == 0 { 4 + turn / 2 % 9 } else { 13 + (turn / 2 * 5 + index % 5) % (most - 12) };
        let mut recipe = Recipe::new(Kind::Dungeon, format!("sweep-{index}").parse().unwrap());
        (recipe.story, recipe.rooms, recipe.danger) =
            (Some(story.clone()), rooms as u32, Danger::ALL[index / 7 % 3]);
        (recipe.game, recipe.witchcraft) =
            (if index % 11 >= 9 { Game::Wiles } else { Game::Cairn }, index % 11 == 5);
        recipe.rerolls = match index % 13 {
            0 => vec![format!("room-{}", 1 + index / 13 % rooms)],
            1 => vec!["map".into(), "twist".into()],
            _ => Vec::new(),
        };
        match recipe.make(&CONTENT) {
            Ok(Item::Dungeon(dungeon)) => broken(&dungeon, rooms),
            other => vec![format!("sweep-{index}: {}", other.unwrap_err())],
        }
    };
    crate::dungeons::assert_no_faults(count, check);
}

#[test]
fn every_story_and_size_keeps_the_invariants() {
    sweep(STORIES.len() * 18);
}

#[test]
fn a_door_near_a_cavern_s_mouth_reaches_both_walls() {
    for (seed, rooms) in [("sweep-33967", 12), ("sweep-31839", 43)] {
        let dungeon = of_story("what-the-needle-points-at", seed, rooms, &[]);
        assert_eq!(broken(&dungeon, rooms as usize), Vec::<String>::new());
    }
}

#[test]
#[ignore = "takes about a quarter of an hour; docs/stories.md says how to run it"]
fn the_story_sweep() {
    sweep(std::env::var("BARROW_SWEEP").map_or(100_000, |count| count.parse().unwrap()));
}
