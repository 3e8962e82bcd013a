//! A stocked site.

use super::{Entry, Feature, Monster, Relic, Shape, Spellbook, data, items};
use crate::base::grid::{Cell, Direction, Rect};
use crate::base::keyword::{Id, keywords};
use crate::base::vocabulary::{Attribute, Danger, Game, Plan, RoomKind, Temper};
use crate::dice::Dice;

keywords! {
    /// What lies between two rooms.
    LinkKind, "kind of link" {
        Open = "open", Door = "door", Stuck = "stuck", Locked = "locked", Blocked = "blocked", Secret = "secret",
        Stairs = "stairs",
    }
}

data! {
    /// Who is in a room.
    struct Foes {
        /// The id of one of the dungeon's monsters.
        monster: Id,
        count: u32,
        temper: Temper,
    }

    /// A trap's numbers. Its words are among the room's details.
    struct Trap {
        save: Attribute,
        attribute: Attribute,
        damage: Dice,
        /// Whether Armor helps.
        armor: bool,
    }

    /// A numbered place on the map.
    struct Room {
        number: u32,
        name: String,
        kind: RoomKind,
        /// What is seen at once.
        glance: String,
        /// The words of the glance that are printed bold.
        #[serde(default)]
        bold: Vec<String>,
        /// A bullet for each thing to poke.
        #[serde(default)]
        details: Vec<Entry>,
        level: u32,
        area: Rect,
        shape: Shape,
        /// Where its apse, bow or stern points.
        facing: Direction,
        ?
        /// What can be heard or smelled of it from outside.
        sign: String,
        /// The record of content that it was written from.
        entry: String,
        /// It can be reached only by a secret door.
        hidden: bool,
        /// The site's history shows here.
        history: bool,
        /// Something worth carrying away is here.
        treasure: bool,
        /// The rooms that its text points to.
        refers_to: Vec<u32>,
        foes: Option<Foes>,
        trap: Option<Trap>,
        features: Vec<Feature>,
    }

    /// A way between two rooms.
    struct Link {
        from: u32,
        to: u32,
        kind: LinkKind,
        /// Its corners, from the last square of one room to the first of the other. Stairs have one square.
        path: Vec<Cell>,
        ?
        /// The room that holds its key.
        key_in: Option<u32>,
        /// The key's name, how a stuck or blocked way yields, or a secret door's clue.
        note: String,
        /// What is sensed through it from `from`, and from `to`.
        sign: String,
        back_sign: String,
        flooded: bool,
    }

    /// A way in from outside.
    struct WayIn {
        room: u32,
        text: String,
        /// From the room's last square to the open air.
        path: Vec<Cell>,
    }

    /// A group and what it wants.
    struct Faction {
        name: String,
        want: String,
    }

    /// A row of the site's own encounter table, which is rolled with a d6.
    struct Encounter {
        on: [u32; 2],
        text: String,
        foes: Foes,
    }

    /// A row of the events table.
    struct Event {
        roll: u32,
        name: String,
        text: String,
    }

    /// How simulated delves by one kind of party went.
    struct Prospects {
        /// The share of delves, from 0 to 1, in which a player character died.
        any_death: f64,
        all_die: f64,
        reach_goal: f64,
        /// Turns in the median delve.
        turns: u32,
        /// Torches, of three lightings each, that are enough for nine delves in ten.
        torches: u32,
        ?
        /// The room whose trap or occupants killed most often.
        deadliest_room: Option<u32>,
    }

    /// The result of a simulation. It is no promise, and may improve between releases.
    struct Forecast {
        delves: u32,
        /// The player characters' names.
        party: Vec<String>,
        careful: Prospects,
        reckless: Prospects,
    }
}

items! {
    /// A site with a story, a map and a key.
    struct Dungeon {
        #[serde(default)]
        game: Game,
        name: String,
        theme: Id,
        plan: Plan,
        danger: Danger,
        /// What a door is called here.
        door: String,
        history: String,
        hook: String,
        factions: Vec<Faction>,
        /// Who will talk.
        talker: String,
        /// The id of the monster that is too much to fight.
        threat: Id,
        prize: String,
        entrances: Vec<u32>,
        goal: u32,
        /// Each level's name.
        levels: Vec<String>,
        rooms: Vec<Room>,
        links: Vec<Link>,
        ways_in: Vec<WayIn>,
        events: Vec<Event>,
        encounters: Vec<Encounter>,
        monsters: Vec<Monster>,
        #[serde(default)]
        relics: Vec<Relic>,
        #[serde(default)]
        spellbooks: Vec<Spellbook>,
        ?
        /// Further stories that run through it, and how they cross the first.
        asides: Vec<String>,
        forecast: Option<Forecast>,
    }
}

impl Link {
    /// The room at the far end from `room`, if this link touches it.
    pub fn beyond(&self, room: u32) -> Option<u32> {
        (self.from == room).then_some(self.to).or((self.to == room).then_some(self.from))
    }
}

impl Dungeon {
    pub fn room(&self, number: u32) -> Option<&Room> {
        let in_place = self.rooms.get((number as usize).wrapping_sub(1)).filter(|room| room.number == number);
        in_place.or_else(|| self.rooms.iter().find(|room| room.number == number))
    }

    pub(crate) fn monster(&self, id: &str) -> Option<&Monster> {
        self.monsters.iter().find(|monster| *monster.id == *id)
    }

    /// The rooms that can be walked to from `starts`, picking up keys on the way.
    pub(crate) fn reachable(&self, starts: &[u32], by_secret_doors: bool) -> Vec<u32> {
        let mut reached = starts.to_vec();
        loop {
            let before = reached.len();
            for link in self.links.iter().filter(|link| by_secret_doors || link.kind != LinkKind::Secret) {
                let (from, to) = (reached.contains(&link.from), reached.contains(&link.to));
                if from != to && link.key_in.is_none_or(|room| reached.contains(&room)) {
                    reached.push(if from { link.to } else { link.from });
                }
            }
            if reached.len() == before {
                return reached;
            }
        }
    }
}
