//! One-shots, and what players may see of them.

use super::{
    Chapter, Chart, Dungeon, Entry, Kind, Made, Member, Oracle, Party, Shrine, Week, data, items, unstamped,
};
use crate::base::vocabulary::Game;

data! {
    /// A paper to put in players' hands.
    struct Handout {
        title: String,
        text: String,
        ?
        signed: String,
        /// The room where it is found.
        found_in: Option<u32>,
    }

    /// What one character has heard.
    struct Rumour {
        heard_by: String,
        text: String,
        ?
        /// Players' copies leave this out.
        is_true: Option<bool>,
    }

    /// Where Stories buy gossip and leads.
    struct Inn {
        name: String,
        look: String,
        keeper: String,
        fare: String,
        gossip: Vec<String>,
        leads: Vec<String>,
    }

    /// A danger that comes nearer as its timer fills.
    struct Threat {
        name: String,
        impact: String,
        segments: u32,
        /// How its coming shows.
        portents: String,
        end: String,
    }
}

items! {
    /// A whole game night.
    struct Oneshot {
        #[serde(default)]
        game: Game,
        name: String,
        notice: Handout,
        writing: Handout,
        rumours: Vec<Rumour>,
        objectives: Vec<String>,
        dungeon: Dungeon,
        party: Party,
        shrine: Shrine,
        oracle: Oracle,
        /// The rules on one page.
        rules: Vec<Chapter>,
        ?
        /// Each character's name, and their reason to care about this night.
        stakes: Vec<Entry>,
        inn: Option<Inn>,
        threat: Option<Threat>,
        /// How the site changes as residue gathers.
        residue: Vec<Entry>,
        /// For a night of a season, all that happens round it.
        week: Option<Week>,
    }

    /// A dungeon's map with nothing secret on it.
    struct PlayerMap {
        name: String,
        chart: Chart,
    }

    /// What players may see at the start of a one-shot.
    struct PlayerKit {
        #[serde(default)]
        game: Game,
        name: String,
        notice: Handout,
        rumours: Vec<Rumour>,
        map: PlayerMap,
        party: Party,
        ?
        stakes: Vec<Entry>,
    }
}

impl Member {
    fn seed(&self) -> Option<&crate::Seed> {
        match self {
            Self::Cairn(character) => character.seed.as_ref(),
            Self::Wiles(wanderer) => wanderer.seed.as_ref(),
        }
    }

    pub(super) fn unstamp(&mut self) {
        match self {
            Self::Cairn(character) => character.unstamp_with_hirelings(),
            Self::Wiles(wanderer) => wanderer.unstamp(),
        }
    }
}

impl super::Character {
    pub(super) fn unstamp_with_hirelings(&mut self) {
        self.unstamp();
        self.hirelings.iter_mut().for_each(Self::unstamp_with_hirelings);
    }
}

impl Dungeon {
    /// The map alone, with no seed, numbers, traps, secret doors or hidden rooms.
    pub fn for_players(&self) -> PlayerMap {
        unstamped!(PlayerMap {
            kind: Kind::PlayerMap,
            name: self.name.clone(),
            chart: self.chart_for(super::Audience::Players)
        })
    }
}

impl Oneshot {
    /// The notice, rumours, map and characters, with nothing that would give away the key.
    pub fn for_players(&self) -> PlayerKit {
        let mut party = self.party.clone();
        party.unstamp();
        // A player's own character may have been made with the seed that the kit has.
        let batch = |seed: Option<&crate::Seed>| seed.map(|seed| seed.text_of_batch().0.to_owned());
        party
            .members
            .iter_mut()
            .filter(|member| batch(member.seed()) == batch(self.dungeon.seed.as_ref()))
            .for_each(Member::unstamp);
        unstamped!(PlayerKit {
            kind: Kind::PlayerKit,
            game: self.game,
            name: self.name.clone(),
            notice: self.notice.clone(),
            rumours: self.rumours.iter().map(|rumour| Rumour { is_true: None, ..rumour.clone() }).collect(),
            stakes: self.stakes.clone(),
            map: self.dungeon.for_players(),
            party,
        })
    }
}
