//! A season of nights round one village, and what players may see of it.

use super::{
    Chapter, Character, Dungeon, Entry, Handout, Kind, Landscape, Made, Member, Party, RulesTable, Shrine,
    data, items, unstamped,
};
use crate::base::english::{capitalised, counted, mid_sentence, ordinal, reading_on};
use crate::base::keyword::Id;
use crate::base::vocabulary::{Game, Land};

data! {
    /// A building, or some other spot in a village.
    struct Place {
        /// Its letter on the village's map.
        key: String,
        name: String,
        text: String,
    }

    /// Someone who lives there.
    struct Villager {
        name: String,
        /// The letter of the place where they are found.
        home: String,
        /// It reads on from their name.
        text: String,
        says: String,
    }

    /// What is said at the inn of one of the season's sites.
    struct Talk {
        text: String,
        is_true: bool,
        night: u32,
    }

    /// Where the party drinks and listens.
    struct Tavern {
        name: String,
        keeper: String,
        fare: String,
        rumours: Vec<Talk>,
    }

    struct Market {
        name: String,
        goods: RulesTable,
        /// What is sold here and nowhere else.
        specials: Vec<Entry>,
    }

    /// The home of a season.
    struct Village {
        id: Id,
        name: String,
        pitch: String,
        arrival: String,
        /// Its own trouble, with the whole truth of it.
        trouble: Entry,
        /// What a party finds that goes after that early.
        sooner: String,
        places: Vec<Place>,
        people: Vec<Villager>,
        inn: Tavern,
        market: Market,
        shrine: Shrine,
        /// Its own ways of healing, selling, hiring and finding a new character.
        between: Vec<Entry>,
        map: Landscape,
        ?
        hirelings: Vec<Character>,
        /// The same for Will, Wiles, Wits, where they have no numbers.
        helpers: Vec<Entry>,
    }

    /// The way from the village to one site.
    struct Route {
        site: String,
        lies: Land,
        watches: u32,
        landmark: Entry,
        /// What is met on the way.
        meeting: String,
    }

    /// Where a night's site holds a clue to another.
    struct Lead {
        room: u32,
        /// The name of that other site, and the id of its story.
        site: String,
        story: Id,
        ?
        /// Its night. The last night's lead is to something after the season.
        night: Option<u32>,
    }

    /// All that happens round one night.
    struct Week {
        number: u32,
        village: String,
        /// How the village's trouble shows this week.
        news: Entry,
        /// How the patron brings the job, and their own words.
        asking: String,
        request: Handout,
        rumours: Vec<Talk>,
        route: Route,
        /// Each ending, and what it changes in the village.
        outcomes: Vec<Entry>,
        /// What becomes of the job if it is left.
        ignored: String,
        ?
        lead: Option<Lead>,
        /// What the patron does for a party that has done the job.
        favour: String,
        /// In the last week, each patron's help.
        friends: Vec<Entry>,
    }

    /// One of a season's adventures.
    struct Night {
        /// The name of one of the village's people.
        patron: String,
        week: Week,
        dungeon: Dungeon,
    }
}

items! {
    /// A village, the country round it, its nights and a party.
    struct Campaign {
        #[serde(default)]
        game: Game,
        name: String,
        village: Village,
        country: Landscape,
        /// Travel, and the week between nights.
        rules: Vec<Chapter>,
        nights: Vec<Night>,
        party: Party,
    }

    /// What players may see at the start of a season.
    struct PlayerCampaign {
        #[serde(default)]
        game: Game,
        name: String,
        arrival: String,
        village: Landscape,
        country: Landscape,
        party: Party,
    }
}

impl Villager {
    /// Their home and their text, as both follow their name.
    pub(crate) fn after_the_name(&self) -> String {
        format!(" ({}){}", self.home, reading_on(&self.text))
    }
}

impl Route {
    /// `2 watches to the Salt Pans`.
    pub(crate) fn journey(&self) -> String {
        format!("{} to {}", counted(self.watches, "watch[|es]"), mid_sentence(&self.site))
    }
}

impl Lead {
    pub(crate) fn sentence(&self) -> String {
        let onward = match self.night {
            Some(night) => format!("the site of night {night}"),
            None => format!("for after the season: barrow oneshot --story {}", self.story),
        };
        format!("It is in room {}, and points to {}, {onward}.", self.room, mid_sentence(&self.site))
    }
}

impl Week {
    /// `The Third Week`.
    pub(crate) fn title(&self) -> String {
        format!("The {} Week", capitalised(&ordinal(self.number)))
    }
}

impl Campaign {
    /// The two maps and the characters, with nothing that would give away a night.
    pub fn for_players(&self) -> PlayerCampaign {
        let mut party = self.party.clone();
        party.unstamp();
        party.members.iter_mut().for_each(Member::unstamp);
        unstamped!(PlayerCampaign {
            kind: Kind::PlayerCampaign,
            game: self.game,
            name: self.village.name.clone(),
            arrival: self.village.arrival.clone(),
            village: self.village.map.for_players(),
            country: self.country.for_players(),
            party,
        })
    }

    /// Each rule of the week between nights, and the village's own part in it.
    pub(crate) fn week_between(&self) -> Vec<(&Entry, &str)> {
        let own = |rule: &Entry| {
            self.village.between.iter().find(|own| own.name == rule.name).map_or("", |own| &own.text)
        };
        self.rules.iter().skip(1).flat_map(|chapter| &chapter.entries).map(|rule| (rule, own(rule))).collect()
    }

    /// What a table should know before it sits down to the whole season.
    pub(crate) fn content_notes(&self) -> String {
        let mut notes: Vec<&str> =
            self.nights.iter().flat_map(|night| &night.dungeon.notes).map(String::as_str).collect();
        notes.sort_unstable();
        notes.dedup();
        super::story::content_notes(&notes, self.nights.iter().all(|night| night.dungeon.gentle))
    }
}
