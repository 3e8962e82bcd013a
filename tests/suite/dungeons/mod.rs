//! The four-scene dungeons of edition 1.

mod danger;
pub mod floor;
mod invariants;
mod rerolls;
mod variety;

use barrow::document::LinkKind;
use barrow::{Danger, Game};

pub use self::invariants::text_of;
use crate::shop::CONTENT;

fn dungeon(seed: &str, change: impl FnOnce(&mut barrow::Recipe)) -> barrow::document::Dungeon {
    crate::shop::dungeon(&format!("{seed}@1"), change)
}

/// Goes through every theme, size, danger level and game in turn, and fails with all that is broken.
fn sweep(count: usize) {
    let themes: Vec<&str> = CONTENT.ids("theme").collect();
    let only = std::env::var("BARROW_THEME").ok();
    let check = |index: usize| {
        let (theme, turn) = (themes[index % themes.len()], index / themes.len());
        if only.as_ref().is_some_and(|only| only != theme) {
            return Vec::new();
        }
        let most = match theme {
            "ship" => 24,
            "farmhouse" => 16,
            "mansion" => 48,
            _ => 60,
        };
        let dungeon = dungeon(&format!("sweep-{index}"), |recipe| {
            (recipe.theme, recipe.rooms) = (Some(theme.into()), 4 + turn as u32 % (most - 3));
            recipe.danger = Danger::ALL[index / 7 % 3];
            (recipe.game, recipe.witchcraft) =
                (if index % 11 == 10 { Game::Wiles } else { Game::Cairn }, index % 11 == 5);
        });
        let broken =
            [invariants::broken(&dungeon, 4 + turn % (most as usize - 3)), floor::broken(&dungeon)].concat();
        broken
            .into_iter()
            .map(|fault| format!("{fault}: barrow {}", dungeon.recipe.join(" ")))
            .collect::<Vec<_>>()
    };
    assert_no_faults(count, check);
}

/// Checks `count` dungeons on every core.
pub fn assert_no_faults(count: usize, check: impl Fn(usize) -> Vec<String> + Sync) {
    let (mut faults, jobs) = (Vec::new(), std::thread::available_parallelism().unwrap().get());
    barrow::in_order(count, jobs, check, |found| {
        faults.extend(found);
        Ok::<(), ()>(())
    })
    .unwrap();
    assert!(
        faults.is_empty(),
        "{} faults in {count} dungeons:\n{}",
        faults.len(),
        faults[..faults.len().min(300)].join("\n")
    );
}

#[test]
fn every_theme_and_size_keeps_the_invariants() {
    sweep(8 * 57);
}

#[test]
#[ignore = "takes up to half an hour; docs/themes.md says how to run it"]
fn the_full_sweep() {
    sweep(std::env::var("BARROW_SWEEP").map_or(100_000, |count| count.parse().unwrap()));
}

#[test]
fn a_door_by_a_cavern_s_mouth_shuts_its_passage() {
    for (seed, rooms) in [("sweep-45432", 40), ("sweep-46936", 57), ("sweep-82672", 21)] {
        let mut cave = dungeon(seed, |recipe| (recipe.theme, recipe.rooms) = (Some("cave".into()), rooms));
        // Whichever ways happen to have doors, any of them might.
        cave.links
            .iter_mut()
            .filter(|link| link.kind == LinkKind::Open)
            .for_each(|link| link.kind = LinkKind::Door);
        assert_eq!(floor::broken(&cave), [""; 0], "{seed}");
    }
}
