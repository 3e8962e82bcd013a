//! What can be wrong with an edited document: rules that it bends, and ways in which it contradicts itself.

mod dungeons;
mod maps;
mod people;
mod seasons;

use super::{Item, Oneshot, Shrine};
use crate::Diagnostic;
use crate::chance::LONGEST_TEXT;
use crate::content::sites::{CHARGES, EMBLEMS};

/// The most of anything that is drawn or fought one by one.
const MOST_COUNTED: u32 = 100;

/// Each finding goes with the dotted path of the value that caused it.
#[derive(Default)]
pub(super) struct Findings {
    pub faults: Vec<(String, Diagnostic)>,
    pub warnings: Vec<(String, Diagnostic)>,
}

impl Findings {
    fn fault(&mut self, path: String, message: impl Into<String>, hint: impl Into<String>) {
        self.faults.push((path, Diagnostic::new(message).hint(hint)));
    }

    fn bends(&mut self, path: String, message: String) {
        self.warnings.push((path, Diagnostic::new(message)));
    }

    fn among(&mut self, path: String, what: &str, name: &str, choices: &[&str]) {
        if !name.is_empty() && !choices.contains(&name) {
            self.faults.push((path, Diagnostic::unknown(what, name, choices.iter().copied())));
        }
    }

    fn at_most(&mut self, path: String, what: &str, number: usize, most: usize) {
        if number > most {
            self.fault(path, format!("{number} {what} is past the limit of {most}"), "use fewer");
        }
    }

    pub fn item(&mut self, at: &str, item: &mut Item) {
        self.at_most(
            format!("{at}.name"),
            "characters in a name",
            item.name().chars().count(),
            2 * LONGEST_TEXT,
        );
        match item {
            Item::Character(character) => self.character(at, character),
            Item::Wanderer(wanderer) => self.wanderer(at, wanderer),
            Item::Party(party) => self.party(at, party),
            Item::Dungeon(dungeon) => self.dungeon(at, dungeon),
            Item::Oneshot(kit) => self.oneshot(at, kit),
            Item::Shrine(shrine) => self.shrine(at, shrine),
            Item::PlayerMap(map) => self.chart(&format!("{at}.chart"), &map.chart),
            Item::PlayerKit(kit) => {
                self.party(&format!("{at}.party"), &mut kit.party);
                self.chart(&format!("{at}.map.chart"), &kit.map.chart);
            }
            Item::Campaign(season) => self.campaign(at, season),
            Item::PlayerCampaign(season) => {
                self.party(&format!("{at}.party"), &mut season.party);
                self.landscape(&format!("{at}.village"), &season.village);
                self.landscape(&format!("{at}.country"), &season.country);
            }
            Item::Oracle(_) | Item::Spellbook(_) | Item::Relic(_) | Item::Monster(_) | Item::Rules(_) => {}
        }
    }

    fn shrine(&mut self, at: &str, shrine: &Shrine) {
        self.among(format!("{at}.emblem"), "emblem", &shrine.emblem, &[EMBLEMS, CHARGES].concat());
    }

    fn oneshot(&mut self, at: &str, kit: &mut Oneshot) {
        self.party(&format!("{at}.party"), &mut kit.party);
        self.dungeon(&format!("{at}.dungeon"), &kit.dungeon);
        self.shrine(&format!("{at}.shrine"), &kit.shrine);
        for (index, rumour) in kit.rumours.iter().enumerate() {
            if kit.party.members.iter().all(|member| member.name() != rumour.heard_by) {
                self.bends(
                    format!("{at}.rumours.{index}.heard_by"),
                    format!("{} is not in the party", rumour.heard_by),
                );
            }
        }
        if let Some(room) = kit.writing.found_in {
            self.room(format!("{at}.writing.found_in"), &kit.dungeon, room);
        }
        if let Some(threat) = &kit.threat {
            self.at_most(
                format!("{at}.threat.segments"),
                "segments",
                threat.segments as usize,
                MOST_COUNTED as usize,
            );
        }
    }
}
