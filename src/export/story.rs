//! A dungeon that a story owns, as an outline.

use super::outline::{Block, Outline};
use crate::base::english::listed_people;
use crate::document::{District, Dungeon};

impl Outline {
    fn situation(&mut self, level: usize, district: &District) {
        district.history.lines().for_each(|paragraph| self.say("", paragraph));
        self.say("Hook", &district.hook);
        self.say("On arrival", &district.arrival);
        if let Some(rule) = &district.rule {
            self.say(&rule.name, &rule.text);
            district.rulings.iter().for_each(|point| self.bullet(&point.name, &point.text));
        }
        self.heading(level, "People");
        for person in &district.people {
            self.blocks
                .push(Block::Paragraph(vec![(person.name.clone(), true), (person.after_the_name(), false)]));
            person.points.iter().for_each(|point| self.bullet(&point.name, &point.text));
        }
        self.heading(level, "If nobody interferes");
        for step in &district.timeline {
            if self.is_for_play {
                self.blocks.push(Block::Step(step.turn, step.text.clone()));
            } else {
                self.bullet(&format!("Turn {}", step.turn), &step.text);
            }
        }
        self.heading(level, "Endings");
        district.endings.iter().for_each(|ending| self.bullet(&ending.name, &ending.text));
    }

    fn district(&mut self, level: usize, dungeon: &Dungeon, index: usize, district: &District) {
        self.say("", &format!("{} ({} {})", district.pitch, district.tone, district.plot));
        self.situation(level, district);
        self.heading(level, "Rooms");
        for room in dungeon.rooms.iter().filter(|room| dungeon.district_of(room.level) == index) {
            self.room(level + 1, dungeon, room);
        }
        self.events(level, &district.events, &district.encounters);
        self.heading(level, "Creatures");
        for monster in dungeon.monsters.iter().filter(|monster| district.monsters.contains(&monster.id)) {
            self.monster(level + 1, monster);
            self.bullet("Use these numbers for", &listed_people(&district.people_who_are(monster)));
        }
    }

    pub(super) fn story(&mut self, dungeon: &Dungeon) {
        let districts = dungeon.all_districts();
        self.say("Content notes", &dungeon.content_notes());
        if let Some(overview) = &dungeon.overview {
            self.say("", &overview.history);
            districts
                .iter()
                .zip(&overview.neighbours)
                .for_each(|(district, wants)| self.bullet(&district.name, wants));
            dungeon.asides.iter().for_each(|dealing| self.bullet("Between them", dealing));
        }
        for (index, district) in districts.iter().enumerate() {
            if districts.len() > 1 {
                self.heading(2, &district.name);
            }
            self.district(if districts.len() > 1 { 3 } else { 2 }, dungeon, index, district);
        }
        if !dungeon.relics.is_empty() || !dungeon.spellbooks.is_empty() {
            self.heading(2, "Finds");
        }
    }
}
