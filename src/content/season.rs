//! The records that a season is made from: a village, and the places that a story leaves for one to join it.
//! docs/villages.md describes each key.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::records::records;
use super::story::{Prose, Request, Story};
use crate::base::keyword::{Id, keywords};
use crate::base::vocabulary::{Land, Sight, Trade};

pub(crate) const FEWEST_NIGHTS: u32 = 2;
pub(crate) const MOST_NIGHTS: u32 = 12;

/// The ids of the places that every village has.
pub(crate) const INN: &str = "inn";
pub(crate) const MARKET: &str = "market";
pub(crate) const SHRINE: &str = "shrine";

/// What a story's text for a season can name besides its own people.
pub(crate) const CAST: [&str; 6] = ["patron", "he", "him", "his", "village", "inn"];
/// The two forms that a clue to another site comes in.
pub(crate) const CLUES: [&str; 2] = ["paper", "word"];

keywords! {
    Pronoun, "pronoun" { He = "he", She = "she" }
}

keywords! {
    /// Where in its village a place stands.
    Quarter, "part of a village" { Green = "green", Street = "street", Edge = "edge", Water = "water" }
}

keywords! {
    Clime, "clime" { Hot = "hot", Mild = "mild", Cold = "cold" }
}

records! {
    /// Where a story keeps a clue to another site.
    struct Lead {
        room: Id,
        text: Prose,
    }

    struct Landmark {
        name: String,
        picture: Sight,
        text: Prose,
    }

    /// All that joins a story to a season.
    struct Joins {
        /// What the country's map calls it.
        site: String,
        lies: Land,
        /// Where its weather and its crops belong. With none, that is anywhere.
        #[serde(default)] climes: Vec<Clime>,
        /// Its trouble cannot wait, so it is a single watch away.
        #[serde(default)] near: bool,
        /// How that map draws it, if not by its theme.
        picture: Option<Sight>,
        rumour: Prose,
        paper: Prose,
        word: Prose,
        lead: Lead,
        landmark: Landmark,
        meeting: Prose,
        patrons: Vec<Request>,
        ignored: Prose,
    }

    struct Premises {
        id: Id,
        name: String,
        picture: Sight,
        stands: Quarter,
        text: Prose,
    }

    struct Resident {
        name: String,
        called: String,
        pronoun: Pronoun,
        home: Id,
        text: Prose,
        says: Prose,
        trade: Option<Trade>,
        /// How they bring their first job, and a later one.
        #[serde(default)] asks: Vec<Prose>,
        /// What each of those earns. The first is help on the last night.
        #[serde(default)] favours: Vec<Prose>,
    }

    /// One week of a village's trouble.
    struct Stage {
        /// The fewest nights in a season that has it.
        from: u32,
        name: Prose,
        text: Prose,
    }

    struct Trouble {
        name: Prose,
        truth: Prose,
        /// What a party finds that goes after it early.
        sooner: Prose,
        weeks: Vec<Stage>,
    }

    struct Board {
        keeper: Prose,
        fare: Prose,
    }

    struct Stalls {
        sells: Vec<Id>,
        /// What is sold here and nowhere else.
        specials: Vec<Prose>,
    }

    /// The village's own part in the week between nights.
    struct Between {
        healing: Prose,
        selling: Prose,
        hiring: Prose,
        newcomer: Prose,
    }

    /// A home for a season, with a trouble and a last night of its own.
    struct Village {
        name: String,
        pitch: Prose,
        lies: Land,
        /// With none, any story can lie near it.
        clime: Option<Clime>,
        arrival: Prose,
        god: Id,
        trouble: Trouble,
        places: Vec<Premises>,
        people: Vec<Resident>,
        inn: Board,
        market: Stalls,
        between: Between,
        last_night: Story,
    }
}

impl Pronoun {
    /// As `he`, `him` and `his`.
    pub(crate) fn forms(self) -> [&'static str; 3] {
        match self {
            Self::He => ["he", "him", "his"],
            Self::She => ["she", "her", "her"],
        }
    }
}

impl Village {
    pub fn place(&self, id: &str) -> Option<&Premises> {
        self.places.iter().find(|place| *place.id == *id)
    }

    pub fn can_lie_near(&self, site: &Joins) -> bool {
        site.climes.is_empty() || self.clime.is_none_or(|own| site.climes.contains(&own))
    }

    fn has_a_waterside(&self) -> bool {
        self.places.iter().any(|place| place.stands == Quarter::Water)
    }

    /// Whether it stands by open water.
    pub fn has_a_shore(&self) -> bool {
        matches!(self.lies, Land::Coast | Land::Lake) || (self.lies == Land::Marsh && self.has_a_waterside())
    }

    pub fn has_a_river(&self) -> bool {
        self.lies == Land::River || (self.has_a_waterside() && !self.has_a_shore())
    }

    /// Each of a story's hooks that someone here could bring, with that person.
    pub fn patrons<'a>(&'a self, joins: &'a Joins) -> impl Iterator<Item = (&'a Resident, &'a Request)> {
        let bringer =
            |hook: &Request| self.people.iter().find(|who| who.trade.is_some() && who.trade == hook.trade);
        joins.patrons.iter().filter_map(move |hook| Some((bringer(hook)?, hook)))
    }
}
