//! Every input to generation, and the command that says the same.

use crate::content::Content;
use crate::document::{Character, Kind};
use crate::seed::Seed;
use crate::terms::{Danger, Game};

pub(crate) const USUAL_ROOMS: u32 = 8;
pub(crate) const USUAL_PARTY: u32 = 4;

/// What to make. Each field is the flag of the same name, and is ignored by kinds that have no such flag.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    pub kind: Kind,
    pub seed: Seed,
    pub game: Game,
    pub witchcraft: bool,
    /// The spellbook, relic, monster, god or oracle to look up rather than roll.
    pub subject: Option<String>,
    pub name: Option<String>,
    pub background: Option<String>,
    pub role: Option<String>,
    pub hirelings: Option<u32>,
    pub no_swap: bool,
    pub scars: u32,
    pub size: u32,
    pub rooms: u32,
    pub theme: Option<String>,
    pub danger: Danger,
    pub forecast: bool,
    /// Who a dungeon's forecast is for. With nobody, it is the party of the same seed.
    pub party: Vec<Character>,
    pub players: bool,
    pub rerolls: Vec<String>,
}

impl Recipe {
    /// The usual thing of this kind.
    pub fn new(kind: Kind, seed: Seed) -> Self {
        Self {
            kind,
            seed,
            game: Game::Cairn,
            witchcraft: false,
            subject: None,
            name: None,
            background: None,
            role: None,
            hirelings: None,
            no_swap: false,
            scars: 0,
            size: USUAL_PARTY,
            rooms: USUAL_ROOMS,
            theme: None,
            danger: Danger::Fair,
            forecast: false,
            party: Vec::new(),
            players: false,
            rerolls: Vec::new(),
        }
    }

    /// The recipe for a batch's item, counting from 1.
    #[must_use]
    pub fn item(&self, number: usize) -> Self {
        Self { seed: self.seed.item(number), ..self.clone() }
    }

    pub(crate) fn has_people(&self) -> bool {
        matches!(self.kind, Kind::Character | Kind::Hireling | Kind::Party | Kind::Oneshot)
    }

    pub(crate) fn has_dungeon(&self) -> bool {
        matches!(self.kind, Kind::Dungeon | Kind::Oneshot)
    }

    pub(crate) fn usual_hirelings(&self) -> u32 {
        match (self.game, self.kind) {
            (Game::Cairn, Kind::Character) => 1,
            (Game::Cairn, Kind::Party | Kind::Oneshot) => 2,
            _ => 0,
        }
    }

    /// How many times this part is rolled again.
    pub(crate) fn times(&self, part: &str) -> usize {
        self.rerolls.iter().filter(|reroll| *reroll == part).count()
    }

    /// The arguments after `barrow`, with only the options that affect the result.
    pub(crate) fn arguments(&self, content: &Content) -> Vec<String> {
        let mut words = vec![self.kind.to_string()];
        words.extend(self.subject.clone());
        let is_looked_up =
            self.subject.is_some() && matches!(self.kind, Kind::Spellbook | Kind::Relic | Kind::Monster);
        let (people, dungeon, party) =
            (self.has_people(), self.has_dungeon(), matches!(self.kind, Kind::Party | Kind::Oneshot));
        let hirelings = self.hirelings.filter(|count| people && *count != self.usual_hirelings());
        let options = [
            ("--seed", (!is_looked_up && self.kind != Kind::Rules).then(|| self.seed.to_string())),
            (
                "--game",
                (self.game != Game::Cairn && self.kind != Kind::Oracle).then(|| self.game.to_string()),
            ),
            ("--theme", self.theme.clone().filter(|_| dungeon)),
            ("--rooms", (dungeon && self.rooms != USUAL_ROOMS).then(|| self.rooms.to_string())),
            ("--danger", (dungeon && self.danger != Danger::Fair).then(|| self.danger.to_string())),
            ("--size", (party && self.size != USUAL_PARTY).then(|| self.size.to_string())),
            ("--name", self.name.clone().filter(|_| people)),
            ("--background", self.background.clone().filter(|_| people)),
            ("--role", self.role.clone().filter(|_| self.kind == Kind::Hireling)),
            ("--hirelings", hirelings.map(|count| count.to_string())),
            ("--scars", (people && self.scars > 0).then(|| self.scars.to_string())),
        ];
        let mut option = |flag: &str, value: String| words.extend([flag.to_owned(), value]);
        options
            .into_iter()
            .filter_map(|(flag, value)| Some((flag, value?)))
            .for_each(|(flag, value)| option(flag, value));
        self.rerolls.iter().for_each(|part| option("--reroll", part.clone()));
        content.packs().iter().for_each(|pack| option("--needs", pack.to_string()));
        let switches = [
            ("--no-swap", people && self.no_swap),
            (
                "--witchcraft",
                self.witchcraft && (people || dungeon || matches!(self.kind, Kind::Rules | Kind::Monster)),
            ),
            ("--forecast", self.kind == Kind::Dungeon && self.forecast && self.party.is_empty()),
        ];
        words.extend(switches.into_iter().filter(|(_, is_on)| *is_on).map(|(flag, _)| flag.to_owned()));
        words
    }
}
