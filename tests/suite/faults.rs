//! What is true of every dungeon's plan in either edition, worked out apart from the generators.

use std::collections::BTreeSet;

use barrow::document::{Dungeon, Link, LinkKind};

#[derive(Default)]
pub struct Faults(pub Vec<String>);

/// The rooms that can be walked to from `start`, picking up keys.
pub fn reached(dungeon: &Dungeon, start: u32, may_use: impl Fn(&Link) -> bool) -> BTreeSet<u32> {
    let mut rooms = BTreeSet::from([start]);
    loop {
        let open = dungeon
            .links
            .iter()
            .filter(|link| may_use(link) && link.key_in.is_none_or(|room| rooms.contains(&room)));
        let more: Vec<u32> = open
            .filter(|link| rooms.contains(&link.from) != rooms.contains(&link.to))
            .flat_map(|link| [link.from, link.to])
            .collect();
        if more.is_empty() {
            return rooms;
        }
        rooms.extend(more);
    }
}

pub fn is_hard(link: &Link) -> bool {
    matches!(link.kind, LinkKind::Stuck | LinkKind::Blocked | LinkKind::Secret | LinkKind::Locked)
}

impl Faults {
    pub fn unless(&mut self, holds: bool, fault: &str) {
        self.0.extend((!holds).then(|| fault.to_owned()));
    }

    pub fn of_any_dungeon(dungeon: &Dungeon, asked: usize) -> Self {
        let mut faults = Self::default();
        faults.rooms(dungeon, asked);
        faults.links(dungeon);
        let faces: u32 = dungeon.encounters.iter().map(|row| row.on[1] + 1 - row.on[0]).sum();
        faults.unless(dungeon.events.len() == 6 && faces == 6, "events");
        faults
    }

    fn rooms(&mut self, dungeon: &Dungeon, asked: usize) {
        let numbers: Vec<u32> = dungeon.rooms.iter().map(|room| room.number).collect();
        self.unless(numbers == Vec::from_iter(1..=asked as u32), "wrong rooms");
        let entries = BTreeSet::from_iter(dungeon.rooms.iter().map(|room| &room.entry));
        self.unless(entries.len() == asked, "an entry twice");
        self.unless(reached(dungeon, 1, |_| true).len() == asked, "a room or a key is out of reach");
        let plain = reached(dungeon, 1, |link| link.kind != LinkKind::Secret);
        self.unless(plain.contains(&dungeon.goal), "the goal needs a secret door");
        for room in &dungeon.rooms {
            self.unless(room.hidden != plain.contains(&room.number), "hidden is wrong");
            self.unless(
                room.glance.split_whitespace().count() <= 35,
                &format!("{}: a long glance", room.entry),
            );
            let has_numbers = |id: &barrow::Id| dungeon.monsters.iter().any(|monster| monster.id == *id);
            self.unless(room.foes.iter().all(|foes| has_numbers(&foes.monster)), "no stat line");
        }
    }

    fn links(&mut self, dungeon: &Dungeon) {
        let rooms = dungeon.rooms.len();
        let loops = match rooms {
            ..6 => 0,
            6..10 => 1,
            _ => 2 + (rooms - 10) / 6,
        };
        self.unless(dungeon.links.len() + 1 >= rooms + loops, "too few loops");
        let pairs = BTreeSet::from_iter(
            dungeon.links.iter().map(|link| [link.from.min(link.to), link.from.max(link.to)]),
        );
        self.unless(pairs.len() == dungeon.links.len(), "two links between one pair");
        for link in &dungeon.links {
            let [from, to] = [link.from, link.to].map(|number| dungeon.room(number).unwrap().level);
            self.unless((link.kind == LinkKind::Locked) == link.key_in.is_some(), "a lock with no key");
            self.unless((link.kind == LinkKind::Stairs) == (from != to), "stairs and levels disagree");
        }
    }
}
