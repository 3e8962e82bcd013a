use std::collections::BTreeSet;

use barrow::document::Dungeon;

use super::{STORIES, broken, of_story};
use crate::shop::{Shop, words};

fn entries(dungeon: &Dungeon) -> Vec<&str> {
    dungeon.rooms.iter().map(|room| &*room.entry).collect()
}

#[test]
fn a_further_room_is_swapped_and_an_essential_one_gets_a_new_trace() {
    let (mut swapped, mut in_place, mut further) = (0, 0, 0);
    for (story, rooms) in STORIES.keys().flat_map(|story| [(story, 8), (story, 22)]) {
        let before = of_story(story, "again", rooms, &[]);
        for number in (1..=rooms).step_by(if rooms == 8 { 1 } else { 7 }) {
            let after = of_story(story, "again", rooms, &[&format!("room-{number}")]);
            assert_eq!(broken(&after, rooms as usize), [""; 0]);
            let changed: Vec<u32> = (1..=rooms)
                .filter(|room| entries(&before)[*room as usize - 1] != entries(&after)[*room as usize - 1])
                .collect();
            let (old, new) = (before.room(number).unwrap(), after.room(number).unwrap());
            assert_eq!(changed, Vec::from_iter((!new.retraced).then_some(number)), "{:?}", after.recipe);
            assert!(
                old.details != new.details && (new.retraced || !old.essential) && before.twist == after.twist,
                "{:?}",
                after.recipe
            );
            let size = |room: &barrow::document::Room| (room.area.width, room.area.height);
            let others_stay = before
                .rooms
                .iter()
                .zip(&after.rooms)
                .all(|(old, new)| old.number == number || size(old) == size(new));
            further += usize::from(!old.essential);
            swapped += changed.len();
            in_place += usize::from(!old.essential && others_stay);
        }
    }
    assert!(
        swapped == further && 10 * in_place >= 7 * further,
        "{swapped} swapped and {in_place} in place, of {further}"
    );
}

#[test]
fn rerolling_an_essential_room_names_the_twist() {
    let ran = Shop::new().succeeds(&words("dungeon --seed a --reroll room-1 --format text"));
    assert!(ran.err.contains("room 1 is essential") && ran.err.contains("--reroll twist"), "{}", ran.err);
}

#[test]
fn the_twist_changes_the_opening_a_person_two_rooms_and_an_ending_and_no_wall() {
    for story in STORIES.keys() {
        let [before, after] = [&[][..], &["twist"]].map(|parts| of_story(story, "again", 4, parts));
        let changed = before
            .rooms
            .iter()
            .zip(&after.rooms)
            .filter(|(old, new)| (&old.glance, &old.details) != (&new.glance, &new.details))
            .count();
        assert!(
            before.twist != after.twist && before.history != after.history && changed >= 2,
            "{story}: {changed} rooms"
        );
        assert!(
            before.people != after.people
                && before.endings != after.endings
                && before.chart() == after.chart(),
            "{story}"
        );
    }
}

#[test]
fn the_map_changes_and_keeps_the_story_and_its_rooms() {
    for story in STORIES.keys() {
        let [before, after] =
            [&["room-8"][..], &["room-8", "map"]].map(|parts| of_story(story, "again", 10, parts));
        assert_eq!(
            (BTreeSet::from_iter(entries(&before)), &before.twist, &before.name),
            (BTreeSet::from_iter(entries(&after)), &after.twist, &after.name)
        );
        assert_ne!(before.chart(), after.chart());
        assert_eq!(broken(&after, 10), [""; 0]);
    }
}

#[test]
fn name_hook_and_events_are_rerolled_alone() {
    for story in STORIES.keys() {
        let before = of_story(story, "again", 8, &[]);
        for part in ["name", "hook", "events"] {
            let after = of_story(story, "again", 8, &[part]);
            let changed =
                [before.name != after.name, before.hook != after.hook, before.events != after.events];
            assert_eq!(changed, ["name", "hook", "events"].map(|each| each == part), "{story} {part}");
            assert_eq!(before.rooms, after.rooms);
        }
    }
}
