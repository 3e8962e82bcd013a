//! What is always true of a dungeon's data, worked out apart from the generator.

use std::collections::BTreeSet;

use barrow::document::{Dungeon, LinkKind, Room};
use barrow::{Game, RoomKind};

use crate::faults::{Faults, is_hard, reached};
use crate::prose;

pub fn text_of(room: &Room) -> String {
    room.details
        .iter()
        .fold(room.glance.clone(), |text, detail| format!("{text} • {}: {}", detail.name, detail.text))
}

impl Faults {
    fn plan(&mut self, dungeon: &Dungeon) {
        let rooms = dungeon.rooms.len();
        self.unless(
            BTreeSet::from_iter(&dungeon.entrances).len() >= if rooms >= 8 { 2 } else { 1 },
            "too few entrances",
        );
        self.unless(dungeon.levels.len() > 1 || rooms <= 20, "one level for too many rooms");
        for room in &dungeon.rooms {
            let next: Vec<u32> = dungeon.links.iter().filter_map(|link| link.beyond(room.number)).collect();
            let exits = next.len() + usize::from(dungeon.entrances.contains(&room.number));
            self.unless((1..=4).contains(&exits), "exits not 1 to 4");

            self.unless(
                room.number == 1 || next.iter().any(|other| *other < room.number),
                "not in walking order",
            );
            self.unless(exits > 1 || room.treasure, "a dead end with no reward");
        }
    }

    fn ways(&mut self, dungeon: &Dungeon) {
        let story = dungeon.room(dungeon.goal).unwrap().entry.split('/').next();
        let unlocked = reached(dungeon, 1, |link| !matches!(link.kind, LinkKind::Secret | LinkKind::Locked));
        self.unless(
            unlocked.iter().any(|room| dungeon.room(*room).unwrap().entry.split('/').next() == story),
            "the story is locked away",
        );

        for link in &dungeon.links {
            let [from, to] = [link.from, link.to].map(|number| dungeon.room(number).unwrap());
            self.unless(is_hard(link) != link.note.is_empty(), "a way does not say how it yields");
            self.unless(
                link.key_in.is_none_or(|room| text_of(dungeon.room(room).unwrap()).contains(&link.note)),
                "the key is not there",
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
            self.unless(foes.count as i32 * 3 <= room.area.width * room.area.height, "creatures do not fit");
        }
        self.0.extend(prose::slips(&text, dungeon.game).map(|slip| format!("{entry}: {slip}")));
    }
}

pub fn broken(dungeon: &Dungeon, asked: usize) -> Vec<String> {
    let mut faults = Faults::of_any_dungeon(dungeon, asked);
    faults.plan(dungeon);
    faults.ways(dungeon);
    faults.story(dungeon);
    dungeon.rooms.iter().for_each(|room| faults.room(dungeon, room));
    faults.0
}
