//! Finds what is wrong with content that parsed: bad phrases, dangling names, gaps, and lists too short to draw from.

mod gear;
mod kits;
mod latent;
mod needs;
mod phrases;
mod references;
mod seasons;
mod sites;
mod stories;
mod tables;

use std::collections::BTreeSet;

pub(crate) use self::phrases::{LARGEST_NUMBER, variables_of};
use super::nesting::Nesting;
use super::read::{Definition, File, MOST_FAULTS};
use super::records::{Chapter, God, Monster, Scar, Spellbook};
use super::sites::{CHARGES, EMBLEMS};
use super::{Content, Record};
use crate::Diagnostic;
use crate::base::keyword::Id;
use crate::base::vocabulary::Plan;

/// A full inventory, which means 0 HP.
const SLOTS: u32 = 10;

pub(super) struct Checker<'a> {
    content: &'a Content,
    nesting: Nesting<'a>,
    /// Records that were named but could not be read. References to them are not faults as well.
    unread: BTreeSet<String>,
    /// Each fault in the file at hand, with the dotted path of its value.
    found: Vec<(String, Diagnostic)>,
    /// Faults in earlier files.
    reported: usize,
}

impl<'a> Checker<'a> {
    pub fn run(content: &'a Content, files: &[&'a File], faults: &mut Vec<Diagnostic>) {
        let definitions = || files.iter().flat_map(|file| &file.definitions);
        let tables = definitions()
            .filter(|found| found.kind == "table" && content.entry("table", &found.id).is_some());
        let nesting = Nesting::of(content, tables.map(|table| &*table.id).collect());
        let mut cycles = nesting.cycles();
        let unread = definitions().filter(|found| found.record.is_none()).map(Definition::name).collect();
        let mut checker = Self { content, nesting, unread, found: Vec::new(), reported: 0 };
        for file in files {
            checker.reported = faults.len();
            for definition in &file.definitions {
                let through_it =
                    |cycle: &mut Vec<&str>| definition.kind == "table" && cycle.contains(&&*definition.id);
                for cycle in cycles.extract_if(.., through_it) {
                    let ring = format!("{} → {}", cycle[..cycle.len().min(8)].join(" → "), cycle[0]);
                    checker.fault(
                        definition.name(),
                        format!("tables draw on each other in a cycle: {ring}"),
                        "break the ring",
                    );
                }
                // A published monster was made sound as it was read.
                if file.is_toml || definition.kind == "table" {
                    checker.definition(definition);
                }
            }
            file.place(std::mem::take(&mut checker.found), faults);
        }
    }

    fn fault(&mut self, path: String, message: impl Into<String>, hint: impl Into<String>) {
        self.found.push((path, Diagnostic::new(message).hint(hint)));
    }

    fn knows(&self, kind: &str, id: &str) -> bool {
        self.content.entry(kind, id).is_some() || self.unread.contains(&format!("{kind}.{id}"))
    }

    fn refers(&mut self, path: String, kind: &str, id: &str, others: &[&str]) {
        // Finding the nearest name is slow, so it stops with the reporting.
        if !self.knows(kind, id) && !others.contains(&id) && self.reported + self.found.len() < MOST_FAULTS {
            self.found.push((
                path,
                Diagnostic::unknown(kind, id, self.content.ids(kind).chain(others.iter().copied())),
            ));
        }
    }

    fn all_refer(&mut self, path: &str, kind: &str, ids: &[Id], others: &[&str]) {
        ids.iter()
            .enumerate()
            .for_each(|(index, id)| self.refers(format!("{path}.{index}"), kind, id, others));
    }

    fn definition(&mut self, definition: &Definition) {
        let Some(record) = &definition.record else { return };
        let (at, id) = (definition.name(), &*definition.id);
        match record {
            Record::Table(table) => self.table(&at, id, table),
            Record::Goods(goods) => self.goods(&at, id, goods),
            Record::Background(background) => self.background(&at, background),
            Record::Role(role) => {
                self.all_refer(&format!("{at}.tags"), "tag", &role.tags, &[]);
                self.gear(&at, &role.gear, self.slots(&role.gear).fold(0, u32::saturating_add))
            }
            Record::Spellbook(book) => self.spellbook(&at, id, book),
            Record::Relic(relic) => self.suits(&at, &relic.suits),
            Record::Monster(monster) => self.monster(&at, monster),
            Record::God(god) => self.god(&at, god),
            Record::Scar(_) => self.scars(&at),
            Record::Chapter(chapter) => self.chapter(&at, chapter),
            Record::Theme(theme) => self.theme(&at, id, theme),
            Record::Thread(thread) => self.thread(&at, thread),
            Record::Room(room) => {
                self.suits(&at, &room.suits);
                let texts: Vec<&String> = room.bullets.iter().chain([&room.glance, &room.sign]).collect();
                self.occupants(&at, room.kind, room.foes.as_ref(), &texts);
                self.pieces(&at, room.features.iter());
            }
            Record::Trap(trap) => {
                self.suits(&at, &trap.suits);
                self.pieces(&at, trap.features.iter());
            }
            Record::Signature(_) | Record::Stocking(_) => {}
            // Their text is prose, and has no phrases.
            Record::Tag(_) => return,
            Record::Story(story) => {
                // Only a village's last night can do with its patrons' hooks alone.
                self.counted(format!("{at}.hooks"), story.hooks.len(), 1, usize::MAX);
                return self.story(&at, story);
            }
            Record::Site(site) => return self.site(&at, site),
            Record::Village(village) => return self.village(&at, village),
        }
        let variables = phrases::variables_in(id, record);
        let variables: Vec<&str> = variables.iter().map(String::as_str).collect();
        self.values(&mut at.clone(), &serde_json::to_value(record).unwrap_or_default(), &variables);
    }

    fn suits(&mut self, at: &str, places: &[Id]) {
        let plans: Vec<&str> = Plan::ALL.iter().map(|plan| plan.word()).collect();
        let others: Vec<&str> = plans.into_iter().chain(self.content.ids("site")).collect();
        self.all_refer(&format!("{at}.for"), "theme", places, &others);
    }

    fn spellbook(&mut self, at: &str, id: &str, book: &Spellbook) {
        self.all_refer(&format!("{at}.tags"), "tag", &book.tags, &[]);
        let twin =
            self.content.all::<Spellbook>().find(|(other, twin)| *other != id && twin.number == book.number);
        if let Some((other, _)) = twin.filter(|_| book.number > 0) {
            let message = format!("{other} is also number {}", book.number);
            self.fault(format!("{at}.number"), message, "Barrow's own books are 1 to 100");
        }
    }

    fn monster(&mut self, at: &str, monster: &Monster) {
        for (index, attack) in monster.attacks.iter().enumerate() {
            self.weapon(format!("{at}.attacks.{index}.damage"), Some(&attack.damage));
        }
    }

    fn god(&mut self, at: &str, god: &God) {
        if !EMBLEMS.contains(&&*god.emblem) && !CHARGES.contains(&&*god.emblem) {
            let fault = Diagnostic::unknown("emblem", &god.emblem, CHARGES.iter().copied());
            self.found.push((format!("{at}.emblem"), fault));
        }
    }

    fn scars(&mut self, at: &str) {
        let is_lacking = |number: &u32| self.content.all::<Scar>().all(|(_, scar)| scar.number != *number);
        if let Some(number) = (1..=12).find(is_lacking) {
            let hint = "keep the number of the scar that this replaces";
            self.fault(format!("{at}.number"), format!("no scar has the number {number}"), hint);
        }
    }

    fn chapter(&mut self, at: &str, chapter: &Chapter) {
        let special = ["scar", "marketplace", "backgrounds", "spellbooks", "casting-odds", "god"];
        self.all_refer(&format!("{at}.tables"), "table", &chapter.tables, &special);
    }
}
