//! `barrow campaign`.

mod changing;
mod joins;
mod maps;
mod pages;
mod writing;

use barrow::Recipe;
use barrow::document::{Campaign, Item, Oneshot};

use crate::shop::CONTENT;

fn made(flags: &str) -> Item {
    let recipe: Recipe = format!("campaign {flags}").parse().unwrap();
    recipe.make(&CONTENT).unwrap_or_else(|fault| panic!("{flags}: {fault}"))
}

fn season(flags: &str) -> Campaign {
    if let Item::Campaign(season) = made(flags) { *season } else { panic!("not a season") }
}

fn kit(flags: &str) -> Oneshot {
    if let Item::Oneshot(kit) = made(flags) { *kit } else { panic!("not a kit") }
}

fn stories(season: &Campaign) -> Vec<&str> {
    season.nights.iter().map(|night| &*night.dungeon.story).collect()
}

/// The flags of the season at `index` of a sweep through every length, size and game.
fn swept(index: usize) -> String {
    let game = if index % 5 == 4 { "wiles" } else { "cairn" };
    format!("--seed sweep-{index} --nights {} --rooms {} --game {game}", 2 + index % 11, 4 + index % 9)
}

fn sweep(count: usize) {
    crate::dungeons::assert_no_faults(count, |index| {
        let season = season(&swept(index));
        let in_dungeons =
            season.nights.iter().flat_map(|night| crate::stories::broken(&night.dungeon, 4 + index % 9));
        let own = joins::broken(&season).into_iter().chain(maps::broken(&season));
        own.map(|fault| format!("{fault}: barrow campaign {}", swept(index))).chain(in_dungeons).collect()
    });
}

#[test]
fn every_length_and_size_keeps_the_invariants() {
    sweep(110);
}

#[test]
#[ignore = "takes a few minutes; docs/seasons.md says how to run it"]
fn the_season_sweep() {
    sweep(std::env::var("BARROW_SWEEP").map_or(3000, |count| count.parse().unwrap()));
}
