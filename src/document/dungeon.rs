//! A stocked site.

use super::{
    Course, District, Entry, Feature, Kind, Monster, Overview, Person, Relic, Shape, Space, Spellbook, Step,
    data, items, unstamped,
};
use crate::base::grid::{Cell, Direction, Rect};
use crate::base::keyword::{Id, keywords};
use crate::base::vocabulary::{Attribute, Danger, Game, Height, Plan, Plot, RoomKind, RunKind, Temper, Tone};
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
        /// The id of the story that owns it. A plain room has none.
        story: Option<Id>,
        /// Every dungeon of its story has it.
        essential: bool,
        /// It was rerolled and had to stay, so it has a new trace.
        retraced: bool,
        /// Underground, steps lead to a room that is high or low.
        height: Option<Height>,
        outdoors: bool,
        /// A house's or a tower's other rooms have windows in their outside walls.
        windowless: bool,
        /// The names of the story's relics that lie here.
        finds: Vec<String>,
        /// It is in a ship that is not in water.
        aground: bool,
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
        /// What runs along it.
        run: Option<RunKind>,
        /// What a forest's way is called, if not a trail.
        trail: String,
        /// Its stairs end at a door.
        door: bool,
    }

    /// A way in from outside.
    struct WayIn {
        room: u32,
        text: String,
        /// From the room's last square to the open air.
        path: Vec<Cell>,
        ?
        door: bool,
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
        /// Their count is 0 where there is nobody to fight.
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
        /// How further stories cross the first.
        asides: Vec<String>,
        forecast: Option<Forecast>,
        /// The ids of its story and of the twist that was drawn. A dungeon of four scenes has none of what follows.
        story: Id,
        twist: Id,
        tone: Option<Tone>,
        plot: Option<Plot>,
        /// Its subjects, and what some tables avoid.
        tags: Vec<Id>,
        /// The tags that some tables avoid, in words.
        notes: Vec<String>,
        /// It is fit for ten-year-olds.
        gentle: bool,
        /// The figures in its cover and its spot pictures.
        pictures: Vec<Id>,
        pitch: String,
        /// What is seen on arrival, and the light, smell and build throughout.
        arrival: String,
        /// One fact that holds in every room.
        rule: Option<Entry>,
        /// That rule's separate points.
        rulings: Vec<Entry>,
        people: Vec<Person>,
        timeline: Vec<Step>,
        endings: Vec<Entry>,
        courses: Vec<Course>,
        overview: Option<Overview>,
        /// Those after the first.
        districts: Vec<District>,
    }
}

impl Room {
    /// With its place on the map, and no words yet.
    pub(crate) fn bare(number: u32, level: u32, space: &Space) -> Self {
        Self {
            number,
            name: String::new(),
            kind: RoomKind::Breather,
            glance: String::new(),
            bold: Vec::new(),
            details: Vec::new(),
            level,
            area: space.area,
            shape: space.shape,
            facing: space.facing,
            sign: String::new(),
            entry: String::new(),
            hidden: false,
            history: false,
            treasure: false,
            refers_to: Vec::new(),
            foes: None,
            trap: None,
            features: Vec::new(),
            story: None,
            essential: false,
            retraced: false,
            height: None,
            outdoors: false,
            windowless: false,
            finds: Vec::new(),
            aground: false,
        }
    }
}

impl Encounter {
    /// `1–3`.
    pub(crate) fn rolls(&self) -> String {
        match self.on {
            [low, high] if low == high => low.to_string(),
            [low, high] => format!("{low}–{high}"),
        }
    }

    /// Its text with a full stop, which a document leaves off.
    pub(crate) fn sentence(&self) -> String {
        let has_its_own = self.text.trim_end_matches(['”', '’']).ends_with(['.', '!', '?']);
        format!("{}{}", self.text, if has_its_own { "" } else { "." })
    }
}

impl Link {
    pub(crate) fn bare(from: u32, to: u32, kind: LinkKind, path: Vec<Cell>) -> Self {
        Self {
            from,
            to,
            kind,
            path,
            key_in: None,
            note: String::new(),
            sign: String::new(),
            back_sign: String::new(),
            flooded: false,
            run: None,
            trail: String::new(),
            door: false,
        }
    }

    /// The room at the far end from `room`, if this link touches it.
    pub fn beyond(&self, room: u32) -> Option<u32> {
        (self.from == room).then_some(self.to).or((self.to == room).then_some(self.from))
    }
}

impl Dungeon {
    /// With no story and no rooms yet.
    pub(crate) fn bare(game: Game, theme: &str, plan: Plan, danger: Danger, door: &str) -> Self {
        unstamped!(Self {
            kind: Kind::Dungeon,
            game,
            name: String::new(),
            theme: theme.into(),
            plan,
            danger,
            door: door.to_owned(),
            history: String::new(),
            hook: String::new(),
            factions: Vec::new(),
            talker: String::new(),
            threat: Id::default(),
            prize: String::new(),
            entrances: Vec::new(),
            goal: 0,
            levels: Vec::new(),
            rooms: Vec::new(),
            links: Vec::new(),
            ways_in: Vec::new(),
            events: Vec::new(),
            encounters: Vec::new(),
            monsters: Vec::new(),
            relics: Vec::new(),
            spellbooks: Vec::new(),
            asides: Vec::new(),
            forecast: None,
            story: Id::default(),
            twist: Id::default(),
            tone: None,
            plot: None,
            tags: Vec::new(),
            pitch: String::new(),
            arrival: String::new(),
            rule: None,
            rulings: Vec::new(),
            notes: Vec::new(),
            gentle: false,
            pictures: Vec::new(),
            people: Vec::new(),
            timeline: Vec::new(),
            endings: Vec::new(),
            courses: Vec::new(),
            overview: None,
            districts: Vec::new()
        })
    }

    /// Whether steps go up from one room to the next on its level, if there are steps between them.
    pub(crate) fn climb(&self, from: &Room, to: &Room) -> Option<bool> {
        let rank = |room: &Room| room.height.map_or(1, |height| if height == Height::High { 2 } else { 0 });
        (from.level == to.level && !self.plan.is_built() && from.height != to.height)
            .then(|| rank(to) > rank(from))
    }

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
