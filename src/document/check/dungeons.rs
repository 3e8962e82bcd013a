//! Whether an edited dungeon agrees with itself.

use super::{Findings, MOST_COUNTED};
use crate::document::{District, Dungeon, Foes, LinkKind, Made, Room};

impl Findings {
    pub(super) fn room(&mut self, path: String, dungeon: &Dungeon, number: u32) {
        if dungeon.room(number).is_none() {
            self.fault(
                path,
                format!("there is no room {number}"),
                "name a room that the dungeon has, or remove this",
            );
        }
    }

    fn monster(&mut self, at: &str, dungeon: &Dungeon, id: &str) {
        if dungeon.monster(id).is_none() {
            let ids: Vec<&str> = dungeon.monsters.iter().map(|monster| &*monster.id).collect();
            let hint = format!("add it there, or use one of {}", ids.join(", "));
            self.fault(
                format!("{at}.monster"),
                format!("`{id}` is not among this dungeon's `monsters`"),
                hint,
            );
        }
    }

    fn foes(&mut self, at: &str, dungeon: &Dungeon, foes: &Foes) {
        self.monster(at, dungeon, &foes.monster);
        self.at_most(format!("{at}.count"), "foes", foes.count as usize, MOST_COUNTED as usize);
    }

    pub(super) fn dungeon(&mut self, at: &str, dungeon: &Dungeon) {
        let before = self.faults.len();
        if dungeon.forecast.is_some() && dungeon.is_edited() {
            self.bends(
                format!("{at}.forecast"),
                "this forecast was made before the dungeon was edited".into(),
            );
        }
        self.at_most(format!("{at}.rooms"), "rooms", dungeon.rooms.len(), 60);
        self.at_most(format!("{at}.links"), "links", dungeon.links.len(), 240);

        for (index, &room) in dungeon.entrances.iter().enumerate() {
            self.room(format!("{at}.entrances.{index}"), dungeon, room);
        }
        self.rooms(at, dungeon);
        self.ways(at, dungeon);
        self.courses(at, &dungeon.courses);
        for (index, district) in dungeon.all_districts().iter().enumerate() {
            self.district(
                &index.checked_sub(1).map_or(at.to_owned(), |further| format!("{at}.districts.{further}")),
                dungeon,
                district,
            );
        }
        for (index, pair) in dungeon.all_districts().windows(2).enumerate() {
            if pair[1].level <= pair[0].level || pair[1].level as usize > dungeon.levels.len() {
                let hint = "each district begins on a later one of the dungeon's `levels`";
                self.fault(
                    format!("{at}.districts.{index}.level"),
                    "this district has no level of its own",
                    hint,
                );
            }
        }
        if self.faults.len() == before {
            self.ways_through(at, dungeon);
        }
    }

    fn district(&mut self, at: &str, dungeon: &Dungeon, district: &District) {
        self.room(format!("{at}.goal"), dungeon, district.goal);
        for (index, person) in district.people.iter().enumerate() {
            self.room(format!("{at}.people.{index}.room"), dungeon, person.room);
            self.monster(&format!("{at}.people.{index}"), dungeon, &person.monster);
        }
        for (index, encounter) in district.encounters.iter().enumerate() {
            self.foes(&format!("{at}.encounters.{index}.foes"), dungeon, &encounter.foes);
        }
    }

    fn rooms(&mut self, at: &str, dungeon: &Dungeon) {
        let mut drawable: Vec<&Room> = Vec::new();
        for (index, room) in dungeon.rooms.iter().enumerate().take(61) {
            let at = format!("{at}.rooms.{index}");
            let is_on_it =
                |earlier: &&Room| earlier.level == room.level && earlier.area.overlap(room.area).is_some();
            if self.space(&at, &room.space())
                && let Some(earlier) = drawable.iter().copied().find(is_on_it)
            {
                let message = format!("room {} lies on top of room {}", room.number, earlier.number);
                self.fault(format!("{at}.area"), message, "move it to a clear part of its level");
            } else if self.faults.is_empty() {
                drawable.push(room);
            }
            if dungeon.rooms[..index].iter().any(|earlier| earlier.number == room.number) {
                self.fault(
                    format!("{at}.number"),
                    format!("two rooms are numbered {}", room.number),
                    "renumber one",
                );
            }
            if room.level == 0 || room.level as usize > dungeon.levels.len() {
                self.fault(
                    format!("{at}.level"),
                    format!("there is no level {}", room.level),
                    "add its name to `levels`",
                );
            }
            room.foes.iter().for_each(|foes| self.foes(&format!("{at}.foes"), dungeon, foes));
            room.refers_to.iter().for_each(|&other| self.room(format!("{at}.refers_to"), dungeon, other));
        }
    }

    fn ways(&mut self, at: &str, dungeon: &Dungeon) {
        for (index, link) in dungeon.links.iter().enumerate() {
            let at = format!("{at}.links.{index}");
            self.room(format!("{at}.from"), dungeon, link.from);
            self.room(format!("{at}.to"), dungeon, link.to);
            link.key_in.iter().for_each(|&room| self.room(format!("{at}.key_in"), dungeon, room));
            self.path(&at, &link.path, if link.kind == LinkKind::Stairs { 1 } else { 2 });
        }
        for (index, way) in dungeon.ways_in.iter().enumerate() {
            self.room(format!("{at}.ways_in.{index}.room"), dungeon, way.room);
            self.path(&format!("{at}.ways_in.{index}"), &way.path, 2);
        }
    }

    fn ways_through(&mut self, at: &str, dungeon: &Dungeon) {
        for (index, link) in dungeon.links.iter().enumerate() {
            for (key, number, end) in
                [("from", link.from, link.path.first()), ("to", link.to, link.path.last())]
            {
                if !dungeon.room(number).zip(end).is_some_and(|(room, end)| room.area.contains(*end)) {
                    let message = format!("this link names room {number}, and its path does not go there");
                    self.fault(
                        format!("{at}.links.{index}.{key}"),
                        message,
                        "make the room and the path agree",
                    );
                }
            }
        }
        let reached = dungeon.reachable(&dungeon.entrances, true);
        for (index, room) in
            dungeon.rooms.iter().enumerate().filter(|(_, room)| !reached.contains(&room.number))
        {
            self.bends(
                format!("{at}.rooms.{index}.number"),
                format!("room {} cannot be reached with the doors and keys given", room.number),
            );
        }
    }
}
