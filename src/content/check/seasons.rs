//! Villages, and the parts of a story that join it to one.

use super::Checker;
use super::references::Scope;
use crate::Diagnostic;
use crate::base::vocabulary::{Land, Trade};
use crate::content::season::{
    CAST, CLUES, FEWEST_NIGHTS, INN, Joins, MARKET, MOST_NIGHTS, Resident, SHRINE, Stage, Village,
};
use crate::content::story::Story;

/// With so many in each, a village and a story always have a trade in common.
const FEWEST_HOOKS: usize = 3;
const FEWEST_TRADES: usize = 6;
/// As many as its map has plots for.
const MOST_PLACES: usize = 14;
const MOST_PEOPLE: usize = 20;

fn distinct_trades(trades: impl Iterator<Item = Option<Trade>> + Clone) -> usize {
    Trade::ALL.iter().filter(|trade| trades.clone().any(|own| own == Some(**trade))).count()
}

impl Checker<'_> {
    pub(super) fn joins<'s>(&mut self, at: &str, story: &'s Story, joins: &'s Joins, scope: &Scope<'s>) {
        let cast = Scope { stand_ins: &CAST, ..scope.clone() };
        let at_home = Scope { has_no_key: true, ..cast.clone() };
        for (index, ending) in story.endings.iter().enumerate() {
            let at = format!("{at}.endings.{index}");
            self.prose(&format!("{at}.after"), &ending.after, &at_home);
            if ending.after.passages.is_empty() {
                let fault =
                    Diagnostic::new("a story with a `season` says what each ending changes in the village");
                self.once(&at, Err(fault.hint("give this an `after`")));
            }
        }
        let at = format!("{at}.season");
        // These are read on other nights, before this one's twist is known.
        for (key, prose) in [("rumour", &joins.rumour), ("paper", &joins.paper), ("word", &joins.word)] {
            self.prose(&format!("{at}.{key}"), prose, &Scope::default());
        }
        for (key, prose) in [
            ("landmark.text", &joins.landmark.text),
            ("meeting", &joins.meeting),
            ("ignored", &joins.ignored),
        ] {
            self.prose(&format!("{at}.{key}"), prose, &at_home);
        }
        self.lead(&format!("{at}.lead"), joins, scope);
        for (index, hook) in joins.patrons.iter().enumerate() {
            self.request(&format!("{at}.patrons.{index}"), hook, &cast);
        }
        if distinct_trades(joins.patrons.iter().map(|hook| hook.trade))
            < FEWEST_HOOKS.max(joins.patrons.len())
        {
            let fault =
                Diagnostic::new(format!("a story has {FEWEST_HOOKS} or more patrons, of different trades"));
            self.once(&format!("{at}.patrons"), Err(fault.hint("give each a `trade` of its own")));
        }
    }

    fn lead<'s>(&mut self, at: &str, Joins { lead, .. }: &'s Joins, scope: &Scope<'s>) {
        self.once(&format!("{at}.room"), scope.room(&lead.room));
        self.prose(&format!("{at}.text"), &lead.text, &Scope { stand_ins: &CLUES, ..scope.clone() });
        if !CLUES.iter().any(|clue| lead.text.names(clue)) {
            let fault = Diagnostic::new("this lead has no place for its clue");
            self.once(&format!("{at}.text"), Err(fault.hint("put {paper} or {word} in it")));
        }
    }

    pub(super) fn village(&mut self, at: &str, village: &Village) {
        let story = &village.last_night;
        self.story(&format!("{at}.last_night"), story);
        self.refers(format!("{at}.god"), "god", &village.god, &[]);
        self.all_refer(&format!("{at}.market.sells"), "item", &village.market.sells, &[]);
        self.places(at, village);
        self.residents(at, village);
        self.weeks(&format!("{at}.trouble.weeks"), &village.trouble.weeks);
        if story.season.is_none() {
            self.fault(
                format!("{at}.last_night"),
                "a last night has a `season`",
                "docs/villages.md lists its keys",
            );
        }
        self.prose(&format!("{at}.pitch"), &village.pitch, &Scope::default());
        self.prose(&format!("{at}.arrival"), &village.arrival, &Scope::default());
        for twist in &story.twists {
            let scope = Scope { story: Some((story, twist)), has_no_key: true, ..Scope::default() };
            self.village_prose(at, village, &scope);
        }
    }

    fn places(&mut self, at: &str, village: &Village) {
        if matches!(village.lies, Land::Sea | Land::Town) {
            self.fault(
                format!("{at}.lies"),
                format!("a village cannot lie in a {}", village.lies),
                "try coast or fields",
            );
        }
        self.counted(format!("{at}.places"), village.places.len(), 0, MOST_PLACES);
        let places = village.places.iter().enumerate();
        self.distinct(places.map(|(index, place)| (format!("{at}.places.{index}"), &place.id)));
        for id in [INN, MARKET, SHRINE].into_iter().filter(|id| village.place(id).is_none()) {
            self.fault(
                format!("{at}.places"),
                format!("this village has no {id}"),
                format!("give a place id = \"{id}\""),
            );
        }
    }

    fn residents(&mut self, at: &str, village: &Village) {
        let (at, places) =
            (format!("{at}.people"), Vec::from_iter(village.places.iter().map(|place| &*place.id)));
        self.counted(at.clone(), village.people.len(), FEWEST_TRADES, MOST_PEOPLE);
        for (index, Resident { home, trade, asks, favours, .. }) in village.people.iter().enumerate() {
            self.named(&format!("{at}.{index}.home"), "place", home, &places);
            if trade.is_some() && (asks.len(), favours.len()) != (2, 2) {
                let hint = "give them one of each for a first job, and one for a second";
                self.fault(
                    format!("{at}.{index}.trade"),
                    "someone with a trade has two `asks` and two `favours`",
                    hint,
                );
            }
        }
        let trades = village.people.iter().map(|who| who.trade);
        if distinct_trades(trades.clone()) < FEWEST_TRADES.max(trades.flatten().count()) {
            let hint = "give no two people the same `trade`";
            self.fault(at, format!("a village has {FEWEST_TRADES} or more trades, each once"), hint);
        }
    }

    fn weeks(&mut self, at: &str, weeks: &[Stage]) {
        // The last night's week is in every season, beside one for each night before it.
        let wanted = |nights: u32| if nights == FEWEST_NIGHTS { 2 } else { 1 };
        let count = |nights: u32| weeks.iter().filter(|week| week.from == nights).count();
        let is_sound = weeks.len() == MOST_NIGHTS as usize
            && (FEWEST_NIGHTS..=MOST_NIGHTS).all(|nights| count(nights) == wanted(nights))
            && weeks.last().is_some_and(|last| last.from == FEWEST_NIGHTS);
        if !is_sound {
            let hint =
                format!("give the last and one other from = 2, and the rest each of 3 to {MOST_NIGHTS} once");
            self.fault(at.to_owned(), "these weeks do not suit every length of season", hint);
        }
    }

    fn village_prose<'s>(&mut self, at: &str, village: &'s Village, scope: &Scope<'s>) {
        let Village { trouble, inn, between, .. } = village;
        let texts = [
            ("trouble.name", &trouble.name),
            ("trouble.truth", &trouble.truth),
            ("trouble.sooner", &trouble.sooner),
            ("inn.keeper", &inn.keeper),
            ("inn.fare", &inn.fare),
            ("between.healing", &between.healing),
            ("between.selling", &between.selling),
            ("between.hiring", &between.hiring),
            ("between.newcomer", &between.newcomer),
        ];
        for (key, prose) in texts {
            self.prose(&format!("{at}.{key}"), prose, scope);
        }
        self.all_prose(&format!("{at}.market.specials"), &village.market.specials, scope);
        for (index, week) in trouble.weeks.iter().enumerate() {
            self.prose(&format!("{at}.trouble.weeks.{index}.name"), &week.name, scope);
            self.prose(&format!("{at}.trouble.weeks.{index}.text"), &week.text, scope);
        }
        for (index, place) in village.places.iter().enumerate() {
            self.prose(&format!("{at}.places.{index}.text"), &place.text, scope);
        }
        for (index, who) in village.people.iter().enumerate() {
            let at = format!("{at}.people.{index}");
            self.prose(&format!("{at}.text"), &who.text, scope);
            self.prose(&format!("{at}.says"), &who.says, scope);
            self.all_prose(&format!("{at}.asks"), &who.asks, scope);
            self.all_prose(&format!("{at}.favours"), &who.favours, scope);
        }
    }
}
