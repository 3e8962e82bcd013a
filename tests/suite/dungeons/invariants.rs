//! What is always true of a dungeon's data, worked out apart from the generator.

use std::collections::BTreeSet;

use barrow::document::{Dungeon, Link, LinkKind, Room};
use barrow::{Game, RoomKind};

use crate::prose;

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

pub fn text_of(room: &Room) -> String {
    room.details
        .iter()
        .fold(room.glance.clone(), |text, detail| format!("{text} • {}: {}", detail.name, detail.text))
}

struct Faults(Vec<String>);

impl Faults {
    fn unless(&mut self, holds: bool, fault: &str) {
        self.0.extend((!holds).then(|| fault.to_owned()));
    }

    fn plan(&mut self, dungeon: &Dungeon, asked: usize) {
        let rooms = dungeon.rooms.len();
        self.unless(
            rooms == asked && dungeon.rooms.iter().zip(1..).all(|(room, number)| room.number == number),
            "wrong rooms",
        );
        let loops = match rooms {
            ..6 => 0,
            6..10 => 1,
            _ => 2 + (rooms - 10) / 6,
        };
        self.unless(dungeon.links.len() + 1 >= rooms + loops, "too few loops");
        self.unless(
            BTreeSet::from_iter(&dungeon.entrances).len() >= if rooms >= 8 { 2 } else { 1 },
            "too few entrances",
        );
        self.unless(dungeon.levels.len() > 1 || rooms <= 20, "one level for too many rooms");
        for room in &dungeon.rooms {
            let next: Vec<u32> = dungeon.links.iter().filter_map(|link| link.beyond(room.number)).collect();
            let exits = next.len() + usize::from(dungeon.entrances.contains(&room.number));
            self.unless((1..=4).contains(&exits), "exits not 1 to 4");
            self.unless(BTreeSet::from_iter(&next).len() == next.len(), "two links between one pair");
            self.unless(
                room.number == 1 || next.iter().any(|other| *other < room.number),
                "not in walking order",
            );
            self.unless(exits > 1 || room.treasure, "a dead end with no reward");
        }
    }

    fn ways(&mut self, dungeon: &Dungeon) {
        self.unless(
            reached(dungeon, 1, |_| true).len() == dungeon.rooms.len(),
            "a room or a key is out of reach",
        );
        let plain = reached(dungeon, 1, |link| link.kind != LinkKind::Secret);
        self.unless(plain.contains(&dungeon.goal), "the goal needs a secret door");
        let story = dungeon.room(dungeon.goal).unwrap().entry.split('/').next();
        let unlocked = reached(dungeon, 1, |link| !matches!(link.kind, LinkKind::Secret | LinkKind::Locked));
        self.unless(
            unlocked.iter().any(|room| dungeon.room(*room).unwrap().entry.split('/').next() == story),
            "the story is locked away",
        );
        self.unless(
            dungeon.rooms.iter().all(|room| room.hidden != plain.contains(&room.number)),
            "hidden is wrong",
        );
        for link in &dungeon.links {
            let [from, to] = [link.from, link.to].map(|number| dungeon.room(number).unwrap());
            let is_hard = matches!(
                link.kind,
                LinkKind::Stuck | LinkKind::Blocked | LinkKind::Secret | LinkKind::Locked
            );
            self.unless(is_hard != link.note.is_empty(), "a way does not say how it yields");
            self.unless((link.kind == LinkKind::Locked) == link.key_in.is_some(), "a lock with no key");
            self.unless(
                link.key_in.is_none_or(|room| text_of(dungeon.room(room).unwrap()).contains(&link.note)),
                "the key is not there",
            );
            self.unless(
                (link.kind == LinkKind::Stairs) == (from.level != to.level),
                "stairs and levels disagree",
            );
            if matches!(link.kind, LinkKind::Door | LinkKind::Stuck | LinkKind::Locked) {
                self.unless(!link.sign.is_empty() && link.sign == to.sign, "a door's sign is not its room's");
                self.unless(
                    link.back_sign.is_empty() || link.back_sign == from.sign,
                    "a door's back sign is wrong",
                );
            }
        }
    }

    fn story(&mut self, dungeon: &Dungeon) {
        let count = |is: &dyn Fn(&Room) -> bool| dungeon.rooms.iter().filter(|room| is(room)).count();
        self.unless(
            [&dungeon.hook, &dungeon.history, &dungeon.talker, &dungeon.prize]
                .iter()
                .all(|text| !text.is_empty()),
            "no story",
        );
        self.unless(dungeon.factions.len() >= 2 && count(&|room| room.history) >= 2, "too little history");
        let talker = dungeon.talker.split(" (").next().unwrap();
        self.unless(count(&|room| text_of(room).contains(talker)) > 0, "the talker is in no room");
        self.unless(
            count(&|room| room.foes.as_ref().is_some_and(|foes| foes.monster == dungeon.threat)) > 0,
            "the threat is in no room",
        );
        self.unless(
            dungeon.events.len() == 6
                && dungeon.encounters.iter().map(|row| row.on[1] + 1 - row.on[0]).sum::<u32>() == 6,
            "events",
        );
        self.unless(
            BTreeSet::from_iter(dungeon.rooms.iter().map(|room| &room.entry)).len() == dungeon.rooms.len(),
            "an entry twice",
        );
        self.unless(
            BTreeSet::from_iter(dungeon.rooms.iter().map(|room| &room.name)).len() == dungeon.rooms.len(),
            "a name twice",
        );
        if dungeon.rooms.len() >= 8 {
            self.unless(
                dungeon.rooms.iter().map(|room| room.refers_to.len()).sum::<usize>() >= 3,
                "too few references",
            );
            for kind in
                [RoomKind::Creatures, RoomKind::Trap, RoomKind::Meddle, RoomKind::Lore, RoomKind::Breather]
            {
                self.unless(count(&|room| room.kind == kind) > 0, &format!("no {kind} room"));
            }
        }
        self.unless(
            dungeon.relics.iter().all(|relic| relic.uses > 0 && !relic.recharge.is_empty()),
            "a relic with no uses",
        );
    }

    fn room(&mut self, dungeon: &Dungeon, room: &Room) {
        let (text, entry) = (text_of(room), &room.entry);
        self.unless(room.glance.split_whitespace().count() <= 35, &format!("{entry}: a long glance"));
        self.unless(dungeon.words_in(room) <= 80, &format!("{entry}: over 80 words"));
        self.unless(!room.bold.is_empty() && !room.details.is_empty(), &format!("{entry}: nothing to poke"));
        self.unless(
            room.refers_to.iter().all(|other| text.contains(&other.to_string())),
            &format!("{entry}: a lost reference"),
        );
        self.unless(!room.hidden || room.foes.is_none(), "creatures are sealed in");
        self.unless(
            room.trap.is_some() == (room.kind == RoomKind::Trap && dungeon.game == Game::Cairn),
            &format!("{entry}: trap"),
        );
        if let Some(foes) = &room.foes {
            self.unless(dungeon.monsters.iter().any(|monster| monster.id == foes.monster), "no stat line");
            self.unless(foes.count as i32 * 3 <= room.area.width * room.area.height, "creatures do not fit");
        }
        self.0.extend(prose::slips(&text, dungeon.game).map(|slip| format!("{entry}: {slip}")));
    }
}

pub fn broken(dungeon: &Dungeon, asked: usize) -> Vec<String> {
    let mut faults = Faults(Vec::new());
    faults.plan(dungeon, asked);
    faults.ways(dungeon);
    faults.story(dungeon);
    dungeon.rooms.iter().for_each(|room| faults.room(dungeon, room));
    faults.0
}
