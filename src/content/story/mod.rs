//! The typed records that stories and sites are written in. docs/stories.md describes each key.

mod drawing;
mod prose;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) use self::drawing::{Anchor, Drawing, Footprint, Spot, things};
pub(crate) use self::prose::{Condition, Passage, Prose};
use super::records::{Attack, one, records};
use super::season::Joins;
use super::{Content, Entry};
use crate::base::english::curled;
use crate::base::keyword::{Id, keywords};
use crate::base::vocabulary::{Attribute, Danger, Height, Plan, Plot, RunKind, Temper, Tone, Trade};
use crate::dice::Dice;

/// The rooms that every dungeon of a story has.
pub(crate) const ESSENTIAL_ROOMS: usize = 4;

keywords! {
    Size, "size" { Small = "small", Medium = "medium", Large = "large", Long = "long" }
}

keywords! {
    /// What a room adds to the night.
    Gift, "gift" {
        Tool = "tool", Danger = "danger", Clue = "clue", Way = "way", Meeting = "meeting", Loot = "loot", Quiet = "quiet",
    }
}

keywords! {
    /// The outline that a room asks for.
    Outline, "shape" {
        Plain = "plain", Cavern = "cavern", Round = "round", Octagon = "octagon", Pillared = "pillared", Apse = "apse",
        Cross = "cross", Bow = "bow", Stern = "stern",
    }
}

keywords! {
    /// What holds up a way.
    Hindrance, "kind of obstacle" { Locked = "locked", Stuck = "stuck", Blocked = "blocked", Secret = "secret" }
}

impl Hindrance {
    pub(crate) fn is_of_a_door(self) -> bool {
        matches!(self, Self::Locked | Self::Stuck)
    }
}

/// One number, or one each for mild, fair and deadly.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "this is not a number; give one, or three for mild, fair and deadly: [2, 3, 5]"
)]
pub(crate) enum ByDanger {
    Always(u32),
    Each([u32; 3]),
}

impl ByDanger {
    pub fn at(&self, danger: Danger) -> u32 {
        match self {
            Self::Always(number) => *number,
            Self::Each(numbers) => numbers[danger as usize],
        }
    }
}

/// Another truth that a story can have: its id, and its text for each slot.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Twist {
    pub id: Id,
    #[serde(flatten)]
    pub slots: BTreeMap<Id, Prose>,
}

records! {
    /// A fact that holds in every room.
    struct OwnRule {
        name: Prose,
        text: Prose,
        #[serde(default)] points: Vec<Prose>,
    }

    /// A request for help, as the Warden reads it and as a handout.
    struct Request {
        text: Prose,
        title: Prose,
        notice: Prose,
        #[serde(default)] signed: Prose,
        /// In a season, the kind of villager who brings it.
        trade: Option<Trade>,
    }

    struct Person {
        id: Id,
        name: String,
        called: String,
        creature: Id,
        room: Id,
        text: Prose,
        #[serde(default)] points: Vec<Prose>,
        /// Lines in their own voice.
        #[serde(default)] says: Vec<Prose>,
        /// They are only heard or felt, so their room does not list them.
        #[serde(default)] unseen: bool,
        /// The twist or further room that they come with.
        with: Option<Id>,
    }

    struct Group {
        creature: Id,
        count: ByDanger,
        temper: Temper,
    }

    struct Hazard {
        save: Attribute,
        harms: Attribute,
        /// On fair. Mild is a die smaller, and deadly a die larger.
        damage: Dice,
        armor: bool,
    }

    struct Obstacle {
        kind: Hindrance,
        text: Prose,
        key_in: Option<Id>,
    }

    /// A story's room, or a site's plain one.
    struct Chamber {
        id: Id,
        name: Prose,
        #[serde(default)] essential: bool,
        gives: Option<Gift>,
        glance: Prose,
        bullets: Vec<Prose>,
        sign: Prose,
        #[serde(default)] draw: Vec<Drawing>,
        foes: Option<Group>,
        trap: Option<Hazard>,
        #[serde(default)] treasure: bool,
        size: Size,
        entrance: Option<Prose>,
        back_way: Option<Prose>,
        level: Option<Height>,
        #[serde(default)] beside: Vec<Id>,
        #[serde(default)] far_from: Vec<Id>,
        over: Option<Id>,
        window: Option<bool>,
        #[serde(default)] outdoors: bool,
        #[serde(default)] outbuilding: bool,
        #[serde(default)] dead_end: bool,
        doors: Option<bool>,
        outer_door: Option<bool>,
        shape: Option<Outline>,
        barred: Option<Obstacle>,
    }

    /// Something that is drawn from room to room.
    struct Through {
        kind: RunKind,
        through: Vec<Id>,
        /// What the key and the legend call it, if not by its kind.
        #[serde(default)] name: String,
    }

    struct TimedStep {
        turn: u32,
        text: Prose,
    }

    struct Ending {
        name: Prose,
        text: Prose,
        /// What it changes in a season's village.
        #[serde(default)] after: Prose,
    }

    struct Meeting {
        text: Prose,
        foes: Option<Group>,
    }

    struct Events {
        encounters: Vec<Meeting>,
        sign: Vec<Prose>,
        environment: Vec<Prose>,
        loss: Vec<Prose>,
        exhaustion: Vec<Prose>,
        quiet: Vec<Prose>,
    }

    /// A witch's own spell. It costs `dice`, and works if one of them shows `needs` or more.
    struct Hex {
        name: String,
        dice: u32,
        needs: u32,
        effect: Prose,
    }

    struct Creature {
        id: Id,
        name: String,
        /// What goes before one of them, if not "a", "an" or "the". It is empty for a proper name.
        article: Option<String>,
        hp: ByDanger,
        #[serde(default)] armor: u32,
        str: u32,
        dex: u32,
        wil: u32,
        attacks: Vec<Attack>,
        want: Prose,
        #[serde(default)] look: Prose,
        #[serde(default)] trick: Prose,
        #[serde(default)] points: Vec<Prose>,
        #[serde(default)] magic_dice: u32,
        #[serde(default)] spells: Vec<Hex>,
        #[serde(default)] critical: Prose,
        figure: Option<Id>,
        with: Option<Id>,
    }

    struct Heirloom {
        room: Id,
        name: String,
        look: Prose,
        effect: Prose,
        uses: u32,
        recharge: Prose,
        value: u32,
        figure: Option<Id>,
        #[serde(default = "one")] slots: u32,
    }

    struct Hearsay {
        text: Prose,
        #[serde(rename = "true")] is_true: bool,
    }

    struct Paper {
        room: Id,
        title: Prose,
        text: Prose,
    }

    struct Extras {
        traces: Vec<Prose>,
        treasures: Vec<Prose>,
        #[serde(default)] obstacles: Vec<Obstacle>,
        complications: Vec<Prose>,
        objectives: Vec<Prose>,
        rumours: Vec<Hearsay>,
        handout: Paper,
        envoy: Id,
        neighbours: Prose,
        #[serde(default)] no_plain: Vec<Id>,
    }

    /// Where a god's shrine stands, in an essential room or on the way there.
    struct Halt {
        god: Id,
        text: Prose,
        room: Option<Id>,
    }

    struct Hostelry {
        name: Prose,
        look: Prose,
        keeper: Prose,
        fare: Prose,
        leads: Vec<Prose>,
    }

    /// What only a one-shot prints. Rolled parts stand in for any that are left out.
    #[derive(Default)]
    struct Kit {
        #[serde(default)] stakes: Vec<Prose>,
        #[serde(default)] strangers: Vec<Prose>,
        shrine: Option<Halt>,
        inn: Option<Hostelry>,
    }

    /// An adventure that owns its rooms.
    struct Story {
        theme: Id,
        titles: Vec<Prose>,
        pitch: Prose,
        tone: Tone,
        plot: Plot,
        #[serde(default)] tags: Vec<Id>,
        /// It is fit for ten-year-olds.
        #[serde(default)] gentle: bool,
        /// The figures in its cover and its spot pictures.
        #[serde(default)] pictures: Vec<Id>,
        opening: Prose,
        arrival: Prose,
        goal: Id,
        prize: Prose,
        threat: Id,
        rule: Option<OwnRule>,
        #[serde(default)] hooks: Vec<Request>,
        people: Vec<Person>,
        rooms: Vec<Chamber>,
        #[serde(default)] runs: Vec<Through>,
        /// What a forest's ways are called, if not trails.
        #[serde(default)] trail: String,
        /// Its ship is not in water.
        #[serde(default)] aground: bool,
        twists: Vec<Twist>,
        timeline: Vec<TimedStep>,
        endings: Vec<Ending>,
        events: Events,
        creatures: Vec<Creature>,
        #[serde(default)] relics: Vec<Heirloom>,
        extras: Extras,
        #[serde(default)] kit: Kit,
        /// With none, it is in no season.
        season: Option<Joins>,
    }

    /// A kind of place, and what its stories share.
    struct Site {
        plan: Plan,
        most_rooms: Option<u32>,
        door: Option<String>,
        #[serde(default)] names: Vec<Prose>,
        #[serde(default)] history: Prose,
        #[serde(default)] crossing: Prose,
        #[serde(default)] dealings: Vec<Prose>,
        #[serde(default)] finds: Vec<Prose>,
        #[serde(default)] plain: Vec<Chamber>,
    }
}

impl Story {
    pub fn room(&self, id: &str) -> Option<&Chamber> {
        self.rooms.iter().find(|room| *room.id == *id)
    }

    pub fn creature(&self, id: &str) -> Option<&Creature> {
        self.creatures.iter().find(|creature| *creature.id == *id)
    }

    pub fn person(&self, id: &str) -> Option<&Person> {
        self.people.iter().find(|person| *person.id == *id)
    }

    /// Its own hooks, and then those that a season's patrons bring.
    pub fn all_hooks(&self) -> impl Iterator<Item = &Request> {
        self.hooks.iter().chain(self.season.iter().flat_map(|joins| &joins.patrons))
    }

    /// It is empty for a run that goes by its kind.
    pub fn run_name(&self, kind: RunKind) -> String {
        self.runs.iter().find(|run| run.kind == kind).map_or(String::new(), |run| curled(&run.name))
    }

    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| **own == *tag)
    }

    /// Its creatures in rooms and in encounters.
    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        let in_rooms = self.rooms.iter().filter_map(|room| room.foes.as_ref());
        in_rooms.chain(self.events.encounters.iter().filter_map(|meeting| meeting.foes.as_ref()))
    }

    pub fn comes_in_numbers(&self, creature: &Id) -> bool {
        self.groups().any(|group| group.creature == *creature && group.count.at(Danger::Deadly) > 1)
    }
}

impl Chamber {
    /// In a forest, whatever has no doors is a glade.
    pub fn is_outdoors(&self, plan: Plan) -> bool {
        self.outdoors || (plan == Plan::Forest && self.doors != Some(true))
    }
}

impl Site {
    pub fn most_rooms(&self) -> u32 {
        self.most_rooms.unwrap_or(if self.plan.is_built() { 24 } else { 60 })
    }

    pub fn holds(&self, rooms: u32) -> bool {
        rooms <= self.most_rooms()
    }

    /// Whether it has what it takes to hold several stories together.
    pub fn has_districts(&self) -> bool {
        !self.names.is_empty() && !self.crossing.passages.is_empty()
    }
}

impl Content {
    /// Every site, and every theme of four-scene dungeons, in order.
    pub(crate) fn themes(&self) -> Vec<&str> {
        let mut themes: Vec<&str> = self.ids("site").chain(self.ids("theme")).collect();
        themes.sort_unstable();
        themes.dedup();
        themes
    }

    /// The ids of a theme's stories. A built-in one is known by its folder, and is not read.
    pub(crate) fn stories_of(&self, theme: &str) -> impl Iterator<Item = &str> {
        let is_its_own = move |entry: &&Entry| match entry.theme_folder() {
            Some(folder) => folder == theme,
            None => entry.get::<Story>().is_some_and(|story| *story.theme == *theme),
        };
        self.shelf("story").iter().filter(is_its_own).map(|entry| &*entry.id)
    }
}
