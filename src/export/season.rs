//! A season, as an outline.

use super::outline::{Block, Outline};
use crate::base::english::truth_mark;
use crate::document::{Campaign, Landscape, Night, Talk, Village, Week};

fn heard(rumour: &Talk) -> String {
    format!("“{}” {}", rumour.text, truth_mark(rumour.is_true))
}

impl Outline {
    fn village(&mut self, village: &Village) {
        self.heading(2, &village.name);
        self.say("", &village.arrival);
        village
            .places
            .iter()
            .for_each(|place| self.bullet(&format!("{}, {}", place.key, place.name), &place.text));
        self.heading(2, "Who lives here");
        for who in &village.people {
            let text = format!("{} “{}”", who.after_the_name(), who.says);
            self.blocks.push(Block::Paragraph(vec![(who.name.clone(), true), (text, false)]));
        }
        self.heading(2, &village.inn.name);
        self.say("", &format!("{} {}", village.inn.keeper, village.inn.fare));
        village
            .inn
            .rumours
            .iter()
            .for_each(|rumour| self.bullet(&format!("Of night {}", rumour.night), &heard(rumour)));
        self.heading(2, &village.market.name);
        self.blocks.push(Block::Table(village.market.goods.clone()));
        village.market.specials.iter().for_each(|special| self.bullet(&special.name, &special.text));
        self.heading(2, "For hire");
        village.hirelings.iter().for_each(|hireling| self.character(3, hireling));
        village.helpers.iter().for_each(|helper| self.say(&helper.name, &helper.text));
        self.shrine(2, &village.shrine);
    }

    /// All but its nights.
    pub(super) fn season(&mut self, season: &Campaign) {
        let village = &season.village;
        self.heading(1, &season.name);
        self.say("", &village.pitch);
        self.say("Content notes", &season.content_notes());
        self.heading(2, &village.trouble.name);
        village.trouble.text.lines().for_each(|paragraph| self.say("", paragraph));
        self.say("If the party pries early", &village.sooner);
        self.heading(2, "The nights");
        for Night { patron, week, dungeon } in &season.nights {
            let line =
                format!("{} For {patron}; {}; {}.", dungeon.pitch, week.route.journey(), dungeon.danger);
            self.bullet(&format!("{}, {}", week.number, dungeon.name), &line);
        }
        self.village(village);
        self.rules(2, "On the road and at home", &season.rules);
        village
            .between
            .iter()
            .for_each(|own| self.bullet(&format!("{} in {}", own.name, village.name), &own.text));
        self.party(2, &season.party);
    }

    pub(super) fn night(&mut self, Night { week, dungeon, .. }: &Night) {
        self.heading(1, &format!("Night {}: {}", week.number, dungeon.name));
        self.before(week);
        self.heading(2, "The story");
        self.dungeon(dungeon);
        self.afterwards(week);
    }

    pub(super) fn before(&mut self, week: &Week) {
        self.heading(2, &week.title());
        self.say(&format!("In {}: {}", week.village, week.news.name), &week.news.text);
        week.rumours.iter().for_each(|rumour| self.bullet("At the inn", &heard(rumour)));
        self.say(
            &format!("The job, from {}", week.request.signed),
            &format!("{} “{}”", week.asking, week.request.text),
        );
        self.say("The road", &format!("{}.", week.route.journey()));
        self.bullet(&week.route.landmark.name, &week.route.landmark.text);
        self.bullet("On the way", &week.route.meeting);
        for friend in &week.friends {
            self.tick(&format!("{}, if their first job was done", friend.name), &friend.text);
        }
    }

    pub(super) fn afterwards(&mut self, week: &Week) {
        self.heading(2, "Afterwards");
        week.outcomes.iter().for_each(|outcome| self.tick(&outcome.name, &outcome.text));
        self.tick("The job is ignored", &week.ignored);
        self.tick(&format!("The job was done, as {} sees it", week.request.signed), &week.favour);
        week.lead.iter().for_each(|lead| self.tick("The lead was found", &lead.sentence()));
    }

    /// What a map shows, by name.
    pub(super) fn places(&mut self, title: &str, map: &Landscape) {
        self.heading(2, title);
        map.marks.iter().for_each(|mark| self.bullet(&mark.key, &mark.name));
    }
}
