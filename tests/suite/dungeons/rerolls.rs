use barrow::document::{Dungeon, Room};

use super::dungeon;

fn rerolled(seed: &str, rooms: u32, parts: &[&str]) -> Dungeon {
    dungeon(seed, |recipe| {
        (recipe.rooms, recipe.rerolls) = (rooms, parts.iter().map(|part| part.to_string()).collect())
    })
}

#[test]
fn rerolling_a_room_changes_that_room_alone_and_keeps_its_part() {
    for (index, rooms) in [8, 8, 8, 12, 20].into_iter().cycle().take(30).enumerate() {
        let seed = format!("again-{index}");
        let before = rerolled(&seed, rooms, &[]);
        for number in 1..=8 {
            let after = rerolled(&seed, rooms, &[&format!("room-{number}")]);
            let others = |dungeon: &Dungeon| {
                dungeon.rooms.iter().filter(|room| room.number != number).cloned().collect::<Vec<Room>>()
            };
            let plan = |dungeon: &Dungeon| {
                dungeon
                    .links
                    .iter()
                    .map(|link| (link.path.clone(), link.kind, link.key_in))
                    .collect::<Vec<_>>()
            };
            let (old, new) = (before.room(number).unwrap(), after.room(number).unwrap());
            assert!(
                old.name != new.name
                    && (old.kind, old.area, &old.refers_to) == (new.kind, new.area, &new.refers_to),
                "{seed} {number}"
            );
            assert_eq!(
                (others(&before), plan(&before), &before.hook),
                (others(&after), plan(&after), &after.hook)
            );
            assert_eq!(super::invariants::broken(&after, rooms as usize), [""; 0], "{:?}", after.recipe);
        }
    }
}

#[test]
fn name_hook_and_events_are_rerolled_alone() {
    for seed in (0..16).map(|seed| format!("again-{seed}")) {
        let before = rerolled(&seed, 8, &[]);
        for part in ["name", "hook", "events"] {
            let after = rerolled(&seed, 8, &[part]);
            let changed =
                [before.name != after.name, before.hook != after.hook, before.events != after.events];
            assert_eq!(changed, ["name", "hook", "events"].map(|each| each == part), "{seed} {part}");
            assert!(before.rooms == after.rooms && after.recipe.ends_with(&["--reroll".into(), part.into()]));
        }
    }
}

#[test]
fn a_part_given_twice_is_rolled_twice() {
    let names = [0, 1, 2].map(|times| rerolled("twice", 8, &vec!["room-4"; times]).rooms[3].name.clone());
    assert!(names[0] != names[1] && names[1] != names[2] && names[0] != names[2], "{names:?}");
}
