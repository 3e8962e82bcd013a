//! Every input to generation, and the command that says the same.

mod command;
mod flags;
mod footer;
mod own_party;
mod reroll;
mod season;
mod settle;

pub(crate) use self::command::command_line;
pub use self::flags::{Flag, Takes};
pub(crate) use self::reroll::Reroll;
use crate::base::vocabulary::{Danger, Game, Tone};
use crate::chance::Seed;
use crate::content::Content;
use crate::document::{Character, Kind, Wanderer};

pub(crate) const USUAL_ROOMS: u32 = 8;
pub(crate) const USUAL_PARTY: u32 = 4;
const USUAL_NIGHTS: u32 = 6;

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
    pub story: Option<String>,
    pub tone: Option<Tone>,
    /// Tags that the story must have.
    pub with: Vec<String>,
    /// Tags that nothing may have, and the ids of stories to pass over.
    pub without: Vec<String>,
    pub gentle: bool,
    pub village: Option<String>,
    pub nights: u32,
    /// Just this night of a campaign, as a whole kit.
    pub night: Option<u32>,
    pub danger: Danger,
    pub forecast: bool,
    /// Who a dungeon's forecast is for, or a one-shot is built round. With nobody, it is the party of the same seed.
    pub party: Vec<Character>,
    /// The same for a one-shot of Will, Wiles, Wits.
    pub wanderers: Vec<Wanderer>,
    /// The files that they came from, for the footer.
    pub party_files: Vec<String>,
    pub players: bool,
    pub rerolls: Vec<String>,
    /// The packs that must be loaded, each as `name:fingerprint`. With none given, any will do.
    pub needs: Vec<String>,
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
            story: None,
            tone: None,
            with: Vec::new(),
            without: Vec::new(),
            gentle: false,
            village: None,
            nights: USUAL_NIGHTS,
            night: None,
            danger: Danger::Fair,
            forecast: false,
            party: Vec::new(),
            wanderers: Vec::new(),
            party_files: Vec::new(),
            players: false,
            rerolls: Vec::new(),
            needs: Vec::new(),
        }
    }

    /// The recipe for a batch's item, counting from 1.
    #[must_use]
    pub fn item(&self, number: usize) -> Self {
        Self { seed: self.seed.item(number), ..self.clone() }
    }

    /// Whether the result depends on the seed. A lookup and the rules do not.
    pub fn is_rolled(&self) -> bool {
        match self.kind {
            Kind::Spellbook | Kind::Relic | Kind::Monster => self.subject.is_none(),
            Kind::Rules => false,
            Kind::Character
            | Kind::Hireling
            | Kind::Party
            | Kind::Dungeon
            | Kind::Oneshot
            | Kind::Shrine
            | Kind::Oracle
            | Kind::PlayerMap
            | Kind::PlayerKit
            | Kind::Campaign
            | Kind::PlayerCampaign => true,
        }
    }

    /// Edition 1 stocks a dungeon for four, whoever comes.
    pub(crate) fn ignores_size(&self) -> bool {
        self.kind == Kind::Dungeon && self.seed.edition() == 1
    }

    fn usual_hirelings(&self) -> u32 {
        if self.game == Game::Wiles || !self.kind.takes(Flag::Hirelings) {
            0
        } else if self.kind.takes(Flag::Size) {
            2
        } else {
            1
        }
    }

    pub(crate) fn hireling_count(&self) -> u32 {
        self.hirelings.unwrap_or(self.usual_hirelings())
    }

    /// The arguments after `barrow`, with only the options that affect the result.
    pub(crate) fn arguments(&self, content: &Content) -> Vec<String> {
        let mut words = vec![self.kind.to_string()];
        for &flag in Flag::ALL.iter().filter(|flag| self.kind.takes(**flag)) {
            for value in self.values(flag, content) {
                if flag != Flag::Subject {
                    words.push(format!("--{flag}"));
                }
                if !value.is_empty() {
                    words.push(value);
                }
            }
        }
        words.extend(self.party_arguments());
        words
    }
}
