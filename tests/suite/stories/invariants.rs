//! What is always true of a story's dungeon, worked out apart from the generator.

use std::collections::BTreeSet;

use barrow::document::{Dungeon, LinkKind, Room};

use crate::dungeons::text_of;
use crate::faults::{Faults, is_hard};
use crate::prose;
use crate::shop::strings;

pub fn district(dungeon: &Dungeon, room: &Room) -> usize {
    dungeon.districts.iter().filter(|district| district.level <= room.level).count()
}

/// The rooms that a text refers to, and the text without their brackets.
pub fn references(text: &str) -> (Vec<u32>, String) {
    let numbers: Vec<u32> =
        text.split('[').skip(1).filter_map(|rest| rest.split_once(']')?.0.parse().ok()).collect();
    let plain =
        numbers.iter().fold(text.to_owned(), |text, number| text.replace(&format!("[{number}]"), "room"));
    (numbers, plain)
}

fn plan(faults: &mut Faults, dungeon: &Dungeon) {
    faults.unless(
        (1..=3).contains(&dungeon.entrances.len()) && dungeon.entrances[0] == 1,
        "not one to three entrances",
    );
    for room in &dungeon.rooms {
        let ways = || dungeon.links.iter().filter(|link| link.beyond(room.number).is_some());
        let next: Vec<u32> = ways().filter_map(|link| link.beyond(room.number)).collect();

        let comes_in_order =
            ways().any(|link| link.to == room.number && (link.kind != LinkKind::Secret || room.hidden));
        faults.unless(room.number == 1 || comes_in_order, "not in walking order");
        let gives = super::needs::record(dungeon, room)["gives"].as_str().unwrap_or("");
        let rewards = room.treasure || room.essential || ["tool", "clue", "meeting", "loot"].contains(&gives);
        faults.unless(
            next.len() > 1 || dungeon.entrances.contains(&room.number) || rewards,
            "a dead end with no reward",
        );
        let others = dungeon.rooms.iter().filter(|other| other.number != room.number);

        let mut neighbours = others.filter(|other| district(dungeon, other) == district(dungeon, room));
        faults.unless(
            neighbours.all(|other| other.name != room.name),
            &format!("two rooms are called {}", room.name),
        );
    }
}

fn ways(faults: &mut Faults, dungeon: &Dungeon) {
    faults.unless(
        dungeon.rooms.iter().all(|room| !(room.essential && room.hidden)),
        "an essential room is secret",
    );
    for link in &dungeon.links {
        let [from, to] = [link.from, link.to].map(|number| dungeon.room(number).unwrap());

        let crosses = district(dungeon, from) != district(dungeon, to);
        faults.unless((is_hard(link) || crosses) != link.note.is_empty(), "a way does not say how it yields");

        faults.unless(link.kind == LinkKind::Secret || link.sign == to.sign, "a sign is not its room's");
        faults.unless(link.back_sign.is_empty() || link.back_sign == from.sign, "a back sign is wrong");
    }
}

fn story(faults: &mut Faults, dungeon: &Dungeon) {
    let stories: Vec<&str> = [&dungeon.story]
        .into_iter()
        .chain(dungeon.districts.iter().map(|district| &district.story))
        .map(|id| &**id)
        .collect();
    faults.unless(
        BTreeSet::from_iter(&stories).len()
            == if dungeon.rooms.len() < 20 { 1 } else { stories.len().max(2) },
        "wrong stories",
    );
    faults.unless(
        dungeon.rooms.iter().filter(|room| room.essential).count() == 4 * stories.len(),
        "an essential room is missing",
    );
    for room in &dungeon.rooms {
        let here = district(dungeon, room);
        match &room.story {
            Some(story) => faults.unless(**story == *stories[here], "a room is in another story's district"),
            None => faults.unless(
                dungeon.rooms.len() > 12 && room.details.iter().any(|detail| detail.name == "Also"),
                "a plain room has no trace",
            ),
        }
        let (mut named, _) = references(&text_of(room));
        named.sort();
        named.dedup();
        faults.unless(
            named == room.refers_to
                && named.iter().all(|other| district(dungeon, dungeon.room(*other).unwrap()) == here),
            "a stray reference",
        );

        faults.unless(
            !room.bold.is_empty() && room.bold.len() <= room.details.len(),
            &format!("{}: a bold thing has no bullet", room.entry),
        );

        faults.unless(
            room.foes.iter().all(|foes| foes.count as i32 * 2 <= room.area.width * room.area.height),
            &format!("{}: creatures do not fit", room.entry),
        );
    }
    let traces = dungeon
        .rooms
        .iter()
        .flat_map(|room| &room.details)
        .filter(|detail| ["Also", "Search"].contains(&&*detail.name))
        .map(|detail| &detail.text);
    faults.unless(BTreeSet::from_iter(traces.clone()).len() == traces.count(), "a trace or a treasure twice");
    for person in dungeon.people.iter().chain(dungeon.districts.iter().flat_map(|district| &district.people))
    {
        let room = dungeon.room(person.room).unwrap();
        let people = super::list(&super::written(room.story.as_deref().unwrap())["people"]);
        let is_unseen = |own: &&serde_json::Value| own["unseen"] == true;
        faults.unless(
            text_of(room).contains(&person.name)
                || people.iter().filter(is_unseen).any(|own| own["name"] == person.name.replace('’', "'")),
            "a person is not in their room",
        );
        faults.unless(
            dungeon.monsters.iter().any(|monster| monster.id == person.monster),
            "a person has no numbers",
        );
    }

    faults.unless(
        !dungeon.people.is_empty() && dungeon.timeline.len() >= 2 && dungeon.endings.len() >= 2,
        "too little story",
    );
}

pub fn broken(dungeon: &Dungeon, asked: usize) -> Vec<String> {
    let mut faults = Faults::of_any_dungeon(dungeon, asked);
    plan(&mut faults, dungeon);
    ways(&mut faults, dungeon);
    story(&mut faults, dungeon);
    for text in strings(&serde_json::to_value(dungeon).unwrap()) {
        let (rooms, plain) = references(text);
        faults.unless(rooms.iter().all(|room| dungeon.room(*room).is_some()), "a reference to no room");
        faults.0.extend(prose::slips(&plain, dungeon.game).map(|slip| format!("{slip} in {text}")));
    }
    faults.0
}
