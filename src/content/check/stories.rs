//! Stories: their lists, the ids that they name, and where each text stands.

use super::Checker;
use super::references::Scope;
use crate::base::keyword::Id;
use crate::base::vocabulary::Danger;
use crate::content::story::{
    ByDanger, Chamber, Creature, ESSENTIAL_ROOMS, Group, Hindrance, Request, Site, Story,
};
use crate::content::tags::Tag;
use crate::{Diagnostic, art};

/// The most of any list that is tried in every combination, or printed whole.
const MOST_ROOMS: usize = 20;
const MOST_TWISTS: usize = 12;
const MOST_ENCOUNTERS: usize = 3;
const MOST_FOES: u32 = 100;
const MOST_MAGIC_DICE: u32 = 10;
const LARGEST_SCORE: u32 = 1000;

impl Checker<'_> {
    pub(super) fn counted(&mut self, path: String, count: usize, fewest: usize, most: usize) {
        if count < fewest {
            self.fault(path, format!("this list has {count} entries"), format!("give it at least {fewest}"));
        } else if count > most {
            self.fault(path, format!("this list has {count} entries"), format!("give it at most {most}"));
        }
    }

    pub(super) fn distinct<'i>(&mut self, ids: impl Iterator<Item = (String, &'i Id)>) {
        let mut seen = Vec::new();
        for (path, id) in ids {
            if seen.contains(&id) {
                self.fault(format!("{path}.id"), format!("the id `{id}` is used twice"), "rename one");
            }
            seen.push(id);
        }
    }

    pub(super) fn named(&mut self, path: &str, what: &str, id: &Id, known: &[&str]) {
        if !known.contains(&&**id) {
            self.once(path, Err(Diagnostic::unknown_or(what, id, known, "check its spelling")));
        }
    }

    pub(super) fn story(&mut self, at: &str, story: &Story) {
        self.refers(format!("{at}.theme"), "site", &story.theme, &[]);
        self.story_lists(at, story);
        self.story_tags(at, story);
        self.story_figures(at, story);
        if let Some(shrine) = &story.kit.shrine {
            self.refers(format!("{at}.kit.shrine.god"), "god", &shrine.god, &[]);
        }
        let site = self.content.get::<Site>(&story.theme).ok();
        self.story_needs(at, story, site);
        if let Some(site) = site {
            let plain: Vec<&str> = site.plain.iter().map(|room| &*room.id).collect();
            for (index, id) in story.extras.no_plain.iter().enumerate() {
                self.named(&format!("{at}.extras.no_plain.{index}"), "plain room", id, &plain);
            }
        }
        for twist in &story.twists {
            let scope = Scope { story: Some((story, twist)), ..Scope::default() };
            self.front(at, story, &scope);
            self.people(at, story, &scope);
            self.creatures(at, story, &scope);
            self.events(&format!("{at}.events"), story, &scope);
            self.extras(&format!("{at}.extras"), story, &scope);
            self.kit(&format!("{at}.kit"), &story.kit, &scope);
            if let Some(joins) = &story.season {
                self.joins(at, story, joins, &scope);
            }
            for (index, room) in story.rooms.iter().enumerate() {
                if let Some(scope) = scope.with(Some(&room.id)) {
                    self.chamber(&format!("{at}.rooms.{index}"), room, &scope);
                }
            }
        }
    }

    fn story_tags(&mut self, at: &str, story: &Story) {
        self.all_refer(&format!("{at}.tags"), "tag", &story.tags, &[]);
        let is_grown_up = |id: &&Id| self.content.get::<Tag>(id).is_ok_and(|tag| tag.grown_up);
        if let Some(id) = story.tags.iter().find(is_grown_up).filter(|_| story.gentle) {
            self.fault(
                format!("{at}.gentle"),
                format!("a gentle story has no {id}"),
                "remove one or the other",
            );
        }
    }

    fn story_figures(&mut self, at: &str, story: &Story) {
        let known: Vec<&str> = art::figure_names().collect();
        let pictures =
            story.pictures.iter().enumerate().map(|(index, id)| (format!("pictures.{index}"), Some(id)));
        let creatures = story
            .creatures
            .iter()
            .enumerate()
            .map(|(index, one)| (format!("creatures.{index}.figure"), one.figure.as_ref()));
        let relics = story
            .relics
            .iter()
            .enumerate()
            .map(|(index, one)| (format!("relics.{index}.figure"), one.figure.as_ref()));
        for (key, id) in pictures.chain(creatures).chain(relics) {
            if let Some(id) = id.filter(|id| !known.contains(&&***id)) {
                let fault = Diagnostic::unknown_or("figure", id, &known, "docs/stories.md lists them");
                self.found.push((format!("{at}.{key}"), fault));
            }
        }
    }

    fn story_lists(&mut self, at: &str, story: &Story) {
        let (events, extras) = (&story.events, &story.extras);
        let never_empty = [
            ("titles", story.titles.len()),
            ("people", story.people.len()),
            ("timeline", story.timeline.len()),
            ("endings", story.endings.len()),
            ("creatures", story.creatures.len()),
            ("events.sign", events.sign.len()),
            ("events.environment", events.environment.len()),
            ("events.loss", events.loss.len()),
            ("events.exhaustion", events.exhaustion.len()),
            ("events.quiet", events.quiet.len()),
            ("extras.traces", extras.traces.len()),
            ("extras.treasures", extras.treasures.len()),
            ("extras.complications", extras.complications.len()),
            ("extras.objectives", extras.objectives.len()),
            ("extras.rumours", extras.rumours.len()),
        ];
        for (key, count) in never_empty {
            self.counted(format!("{at}.{key}"), count, 1, usize::MAX);
        }
        self.counted(format!("{at}.rooms"), story.rooms.len(), ESSENTIAL_ROOMS, MOST_ROOMS);
        self.counted(format!("{at}.twists"), story.twists.len(), 1, MOST_TWISTS);
        self.counted(format!("{at}.events.encounters"), events.encounters.len(), 1, MOST_ENCOUNTERS);
        // A condition can name either a room or a twist, so the two share their ids.
        let rooms =
            story.rooms.iter().enumerate().map(|(index, room)| (format!("{at}.rooms.{index}"), &room.id));
        self.distinct(rooms.chain(
            story.twists.iter().enumerate().map(|(index, twist)| (format!("{at}.twists.{index}"), &twist.id)),
        ));
        self.distinct(
            story
                .people
                .iter()
                .enumerate()
                .map(|(index, person)| (format!("{at}.people.{index}"), &person.id)),
        );
        self.distinct(
            story
                .creatures
                .iter()
                .enumerate()
                .map(|(index, one)| (format!("{at}.creatures.{index}"), &one.id)),
        );
    }

    fn front<'s>(&mut self, at: &str, story: &'s Story, scope: &Scope<'s>) {
        self.once(&format!("{at}.goal"), scope.room(&story.goal));
        self.creature(&format!("{at}.threat"), &story.threat, scope);
        // These are read where there is no key, so they can name no room or person.
        self.all_prose(&format!("{at}.titles"), &story.titles, &Scope::default());
        self.prose(&format!("{at}.pitch"), &story.pitch, &Scope::default());
        for (key, prose) in
            [("opening", &story.opening), ("arrival", &story.arrival), ("prize", &story.prize)]
        {
            self.prose(&format!("{at}.{key}"), prose, scope);
        }
        if let Some(rule) = &story.rule {
            self.prose(&format!("{at}.rule.name"), &rule.name, scope);
            self.prose(&format!("{at}.rule.text"), &rule.text, scope);
            self.all_prose(&format!("{at}.rule.points"), &rule.points, scope);
        }
        for (index, hook) in story.hooks.iter().enumerate() {
            self.request(&format!("{at}.hooks.{index}"), hook, scope);
        }
        for (index, step) in story.timeline.iter().enumerate() {
            self.prose(&format!("{at}.timeline.{index}.text"), &step.text, scope);
        }
        for (index, ending) in story.endings.iter().enumerate() {
            self.prose(&format!("{at}.endings.{index}.name"), &ending.name, scope);
            self.prose(&format!("{at}.endings.{index}.text"), &ending.text, scope);
        }
    }

    pub(super) fn request<'s>(&mut self, at: &str, hook: &'s Request, scope: &Scope<'s>) {
        for (key, prose) in
            [("text", &hook.text), ("title", &hook.title), ("notice", &hook.notice), ("signed", &hook.signed)]
        {
            self.prose(&format!("{at}.{key}"), prose, scope);
        }
    }

    /// The scope of a person or a creature, who may come only with a room or a twist.
    fn scope_of<'s>(
        &mut self,
        at: &str,
        story: &Story,
        with: Option<&'s Id>,
        scope: &Scope<'s>,
    ) -> Option<Scope<'s>> {
        if let Some(id) = with {
            let known: Vec<&str> = story
                .rooms
                .iter()
                .map(|room| &*room.id)
                .chain(story.twists.iter().map(|twist| &*twist.id))
                .collect();
            self.named(&format!("{at}.with"), "room or twist", id, &known);
        }
        scope.with(with)
    }

    fn people<'s>(&mut self, at: &str, story: &'s Story, scope: &Scope<'s>) {
        for (index, person) in story.people.iter().enumerate() {
            let at = format!("{at}.people.{index}");
            let Some(scope) = self.scope_of(&at, story, person.with.as_ref(), scope) else { continue };
            self.once(&format!("{at}.room"), scope.room(&person.room));
            self.creature(&format!("{at}.creature"), &person.creature, &scope);
            self.prose(&format!("{at}.text"), &person.text, &scope);
            self.all_prose(&format!("{at}.points"), &person.points, &scope);
            self.all_prose(&format!("{at}.says"), &person.says, &scope);
        }
    }

    fn within(&mut self, path: &str, number: &ByDanger, fewest: u32, most: u32) {
        if Danger::ALL.iter().any(|danger| !(fewest..=most).contains(&number.at(*danger))) {
            self.once(
                path,
                Err(Diagnostic::new(format!("this runs from {fewest} to {most}")).hint("change the number")),
            );
        }
    }

    fn creatures<'s>(&mut self, at: &str, story: &'s Story, scope: &Scope<'s>) {
        for (index, creature) in story.creatures.iter().enumerate() {
            let at = format!("{at}.creatures.{index}");
            let Some(scope) = self.scope_of(&at, story, creature.with.as_ref(), scope) else { continue };
            self.within(&format!("{at}.hp"), &creature.hp, 0, LARGEST_SCORE);
            for (key, score) in [
                ("armor", creature.armor),
                ("str", creature.str),
                ("dex", creature.dex),
                ("wil", creature.wil),
            ] {
                self.within(&format!("{at}.{key}"), &ByDanger::Always(score), 0, LARGEST_SCORE);
            }
            for (key, prose) in [
                ("want", &creature.want),
                ("look", &creature.look),
                ("trick", &creature.trick),
                ("critical", &creature.critical),
            ] {
                self.prose(&format!("{at}.{key}"), prose, &scope);
            }
            self.all_prose(&format!("{at}.points"), &creature.points, &scope);
            self.spells(&at, creature, &scope);
            for (index, attack) in creature.attacks.iter().enumerate() {
                self.weapon(format!("{at}.attacks.{index}.damage"), Some(&attack.damage));
            }
        }
        let rooms: Vec<&str> = story.rooms.iter().map(|room| &*room.id).collect();
        for (index, relic) in story.relics.iter().enumerate() {
            let at = format!("{at}.relics.{index}");
            self.named(&format!("{at}.room"), "room", &relic.room, &rooms);
            let Some(scope) = scope.with(Some(&relic.room)) else { continue };
            for (key, prose) in
                [("look", &relic.look), ("effect", &relic.effect), ("recharge", &relic.recharge)]
            {
                self.prose(&format!("{at}.{key}"), prose, &scope);
            }
        }
    }

    fn spells(&mut self, at: &str, creature: &Creature, scope: &Scope) {
        self.within(&format!("{at}.magic_dice"), &ByDanger::Always(creature.magic_dice), 0, MOST_MAGIC_DICE);
        if creature.magic_dice > 0 {
            self.counted(format!("{at}.spells"), creature.spells.len(), 1, usize::MAX);
        }
        for (index, spell) in creature.spells.iter().enumerate() {
            let at = format!("{at}.spells.{index}");
            if !(1..=creature.magic_dice).contains(&spell.dice) {
                let fault = Diagnostic::new(format!(
                    "this spell takes {} of {} Magic Dice",
                    spell.dice, creature.magic_dice
                ));
                self.once(
                    &format!("{at}.dice"),
                    Err(fault.hint("give it from 1 to its caster's `magic_dice`")),
                );
            }
            self.within(&format!("{at}.needs"), &ByDanger::Always(spell.needs), 2, 6);
            self.prose(&format!("{at}.effect"), &spell.effect, scope);
        }
    }

    fn creature(&mut self, path: &str, id: &Id, scope: &Scope) {
        let creatures = scope.story.map_or(&[][..], |(story, _)| &story.creatures);
        match creatures.iter().find(|creature| creature.id == *id) {
            Some(creature) => {
                self.once(path, scope.is_sure(&format!("the creature `{id}`"), creature.with.as_ref()))
            }
            None => self.named(
                path,
                "creature",
                id,
                &creatures.iter().map(|creature| &*creature.id).collect::<Vec<_>>(),
            ),
        }
    }

    fn group(&mut self, at: &str, group: Option<&Group>, scope: &Scope) {
        if let Some(group) = group {
            self.creature(&format!("{at}.foes.creature"), &group.creature, scope);
            self.within(&format!("{at}.foes.count"), &group.count, 1, MOST_FOES);
            let alone = Danger::ALL.iter().filter(|danger| group.count.at(**danger) == 1).count();
            if (1..Danger::ALL.len()).contains(&alone) {
                let fault = Diagnostic::new("the words round {foes} cannot suit both one and several");
                self.once(&format!("{at}.foes.count"), Err(fault.hint("make this always 1, or always more")));
            }
        }
    }

    fn events<'s>(&mut self, at: &str, Story { events, .. }: &'s Story, scope: &Scope<'s>) {
        for (index, meeting) in events.encounters.iter().enumerate() {
            let at = format!("{at}.encounters.{index}");
            self.group(&at, meeting.foes.as_ref(), scope);
            self.prose(
                &format!("{at}.text"),
                &meeting.text,
                &Scope { has_foes: meeting.foes.is_some(), ..scope.clone() },
            );
        }
        let lists = [
            ("sign", &events.sign),
            ("environment", &events.environment),
            ("loss", &events.loss),
            ("exhaustion", &events.exhaustion),
            ("quiet", &events.quiet),
        ];
        for (key, texts) in lists {
            self.all_prose(&format!("{at}.{key}"), texts, scope);
        }
    }

    fn extras<'s>(&mut self, at: &str, story: &'s Story, scope: &Scope<'s>) {
        let extras = &story.extras;
        let lists = [
            ("traces", &extras.traces),
            ("treasures", &extras.treasures),
            ("complications", &extras.complications),
            ("objectives", &extras.objectives),
        ];
        for (key, texts) in lists {
            self.all_prose(&format!("{at}.{key}"), texts, scope);
        }
        for (index, obstacle) in extras.obstacles.iter().enumerate() {
            let at = format!("{at}.obstacles.{index}");
            self.prose(&format!("{at}.text"), &obstacle.text, scope);
            if obstacle.kind == Hindrance::Locked || obstacle.key_in.is_some() {
                self.once(
                    &at,
                    Err(Diagnostic::new("only a barred room has a lock and key")
                        .hint("make this stuck, blocked or secret")),
                );
            }
        }
        for (index, rumour) in extras.rumours.iter().enumerate() {
            self.prose(&format!("{at}.rumours.{index}.text"), &rumour.text, scope);
        }
        self.once(&format!("{at}.handout.room"), scope.room(&extras.handout.room));
        for (key, prose) in [
            ("handout.title", &extras.handout.title),
            ("handout.text", &extras.handout.text),
            ("neighbours", &extras.neighbours),
        ] {
            self.prose(&format!("{at}.{key}"), prose, scope);
        }
        self.once(&format!("{at}.envoy"), scope.person(&extras.envoy));
    }

    pub(super) fn chamber<'s>(&mut self, at: &str, room: &'s Chamber, scope: &Scope<'s>) {
        self.group(at, room.foes.as_ref(), scope);
        self.weapon(format!("{at}.trap.damage"), room.trap.as_ref().map(|trap| &trap.damage));
        let own = Scope { has_foes: room.foes.is_some(), has_trap: room.trap.is_some(), ..scope.clone() };
        self.prose(&format!("{at}.glance"), &room.glance, &Scope { is_glance: true, ..own.clone() });
        self.all_prose(&format!("{at}.bullets"), &room.bullets, &own);
        let texts = [
            ("name", Some(&room.name)),
            ("sign", Some(&room.sign)),
            ("entrance", room.entrance.as_ref()),
            ("back_way", room.back_way.as_ref()),
            ("barred.text", room.barred.as_ref().map(|barred| &barred.text)),
        ];
        for (key, prose) in texts {
            if let Some(prose) = prose {
                self.prose(&format!("{at}.{key}"), prose, scope);
            }
        }
    }
}
