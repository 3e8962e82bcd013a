//! The parts of a dungeon that tell its story. In their text, `[4]` is a reference to room 4.

use std::borrow::Borrow;

use super::{Dungeon, Encounter, Entry, Event, Monster, data};
use crate::base::english::reading_on;
use crate::base::keyword::Id;
use crate::base::vocabulary::{Plot, Tone};

data! {
    /// Someone with a part to play.
    struct Person {
        name: String,
        /// Where they are when the party arrives.
        room: u32,
        /// The id of the monster whose numbers they use.
        monster: Id,
        /// It reads on from their name.
        text: String,
        ?
        points: Vec<Entry>,
    }

    /// What happens if nobody interferes.
    struct Step {
        /// Counted from the party's arrival.
        turn: u32,
        text: String,
    }

    /// What holds a site of several districts together.
    struct Overview {
        history: String,
        /// The name of the first district, whose story is in the dungeon's own fields.
        first_district: String,
        /// What each district's people want from their neighbours.
        neighbours: Vec<String>,
    }

    /// A further story in a large site. Its fields mean what the dungeon's own do.
    struct District {
        name: String,
        story: Id,
        twist: Id,
        tone: Tone,
        plot: Plot,
        pitch: String,
        history: String,
        hook: String,
        arrival: String,
        people: Vec<Person>,
        timeline: Vec<Step>,
        endings: Vec<Entry>,
        events: Vec<Event>,
        encounters: Vec<Encounter>,
        threat: Id,
        prize: String,
        goal: u32,
        /// Its first level. It has those from there to the next district's.
        level: u32,
        /// The ids of its monsters.
        monsters: Vec<Id>,
        ?
        rule: Option<Entry>,
        rulings: Vec<Entry>,
    }
}

pub(super) fn content_notes(notes: &[impl Borrow<str>], is_gentle: bool) -> String {
    let notes = if notes.is_empty() { "none".to_owned() } else { notes.join(", ") };
    format!("{notes}.{}", if is_gentle { " It suits children." } else { "" })
}

impl Dungeon {
    /// Whether a story owns its rooms. Otherwise it was assembled round four scenes.
    pub(crate) fn has_story(&self) -> bool {
        !self.story.is_empty()
    }

    /// What a table should know before it sits down.
    pub(crate) fn content_notes(&self) -> String {
        content_notes(&self.notes, self.gentle)
    }

    /// Every district in order, the first among them.
    pub(crate) fn all_districts(&self) -> Vec<District> {
        let is_elsewhere = |id: &Id| self.districts.iter().any(|district| district.monsters.contains(id));
        let first = District {
            name: self.district_name(0).to_owned(),
            story: self.story.clone(),
            twist: self.twist.clone(),
            tone: self.tone.unwrap_or_default(),
            plot: self.plot.unwrap_or_default(),
            pitch: self.pitch.clone(),
            history: self.history.clone(),
            hook: self.hook.clone(),
            arrival: self.arrival.clone(),
            rule: self.rule.clone(),
            rulings: self.rulings.clone(),
            people: self.people.clone(),
            timeline: self.timeline.clone(),
            endings: self.endings.clone(),
            events: self.events.clone(),
            encounters: self.encounters.clone(),
            threat: self.threat.clone(),
            prize: self.prize.clone(),
            goal: self.goal,
            level: 1,
            monsters: self
                .monsters
                .iter()
                .map(|monster| monster.id.clone())
                .filter(|id| !is_elsewhere(id))
                .collect(),
        };
        [first].into_iter().chain(self.districts.iter().cloned()).collect()
    }

    pub(crate) fn district_name(&self, index: usize) -> &str {
        match index.checked_sub(1) {
            Some(further) => &self.districts[further].name,
            None => self.overview.as_ref().map_or(&self.name, |overview| &overview.first_district),
        }
    }

    /// The district that a level is in, counting the first as 0.
    pub(crate) fn district_of(&self, level: u32) -> usize {
        self.districts.iter().take_while(|district| district.level <= level).count()
    }

    /// The encounter table and the threat of a level's district.
    pub(crate) fn perils(&self, level: u32) -> (&[Encounter], &Id) {
        match self.district_of(level).checked_sub(1) {
            Some(further) => (&self.districts[further].encounters, &self.districts[further].threat),
            None => (&self.encounters, &self.threat),
        }
    }
}

impl District {
    /// The names of the people who use a monster's numbers, unless it is named for them.
    pub(crate) fn people_who_are(&self, monster: &Monster) -> Vec<String> {
        let people = self.people.iter().filter(|person| {
            person.monster == monster.id && !person.name.eq_ignore_ascii_case(&monster.name)
        });
        people.map(|person| person.name.clone()).collect()
    }
}

impl Monster {
    /// Whether one of these people is all that there is of it, as `Lord Cynan` is of `Lord`.
    pub(crate) fn is_just(&self, people: &[String]) -> bool {
        let is_its_name = |word: &str| word.trim_end_matches(',').eq_ignore_ascii_case(&self.name);
        matches!(people, [only] if only.split(' ').any(is_its_name))
    }
}

impl Person {
    /// Their room and their text, as both follow their name.
    pub(crate) fn after_the_name(&self) -> String {
        format!(" [{}]{}", self.room, reading_on(&self.text))
    }
}
