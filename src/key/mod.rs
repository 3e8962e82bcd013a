//! A dungeon's key as every format reads it: typed runs of text, and the lines that follow from the data.

mod runs;
mod story;

pub(crate) use self::runs::{Bullet, Exit, Run};
use crate::base::vocabulary::Danger;
use crate::document::{Dungeon, Forecast, Prospects, Room};
use crate::edition1;

/// How many points a forecast can be from its danger level before the page says so.
const NEAR_ITS_LABEL: u32 = 15;

/// One room's entry.
#[derive(serde::Serialize)]
pub(crate) struct RoomKey<'a> {
    /// The glance.
    pub runs: Vec<Run>,
    pub bullets: Vec<Bullet<'a>>,
    pub exits: Vec<Exit>,
}

impl Dungeon {
    pub(crate) fn key_to<'a>(&self, room: &'a Room) -> RoomKey<'a> {
        let runs = |text: &str, is_bold: bool| {
            if self.has_story() {
                story::runs(self, text, is_bold)
            } else {
                edition1::key::runs(text, &room.refers_to, is_bold)
            }
        };
        RoomKey {
            runs: room.spans().into_iter().flat_map(|(text, is_bold)| runs(text, is_bold)).collect(),
            bullets: room
                .details
                .iter()
                .map(|detail| Bullet { name: &detail.name, runs: runs(&detail.text, false) })
                .collect(),
            exits: if self.has_story() { story::exits(self, room) } else { edition1::key::exits(self, room) },
        }
    }

    /// A sentence for when this party's forecast is far from what the danger level promises.
    pub(crate) fn forecast_caution(&self) -> String {
        let Some(forecast) = self.forecast.as_ref().filter(|_| self.has_story()) else {
            return String::new();
        };
        let (chance, promised) = ((100.0 * forecast.careful.any_death).round() as u32, self.danger.percent());
        let (verdict, remedy) = match self.danger {
            _ if chance.abs_diff(promised) <= NEAR_ITS_LABEL => return String::new(),
            Danger::Mild => ("deadlier", " Give them more hirelings."),
            Danger::Fair if chance > promised => ("deadlier", " Try --danger mild."),
            Danger::Deadly if chance > promised => ("deadlier", " Try --danger fair."),
            Danger::Fair => ("milder", " For more risk, try --danger deadly."),
            Danger::Deadly => ("milder", ""),
        };
        format!(
            "For this party it is {verdict} than “{}”, which means about {promised}%.{remedy}",
            self.danger
        )
    }

    /// Any of a story's text, with its references picked out.
    pub(crate) fn runs(&self, text: &str) -> Vec<Run> {
        story::runs(self, text, false)
    }
}

impl Room {
    /// Whether the relic or spellbook of this name lies here.
    pub(crate) fn holds(&self, find: &str) -> bool {
        if self.story.is_some() {
            self.finds.iter().any(|own| own == find)
        } else {
            edition1::key::lies_in(self, find)
        }
    }

    /// The glance, cut where the bold words start and end.
    pub(crate) fn spans(&self) -> Vec<(&str, bool)> {
        let (mut spans, mut rest) = (Vec::new(), self.glance.as_str());
        for bold in self.bold.iter().filter(|bold| !bold.is_empty()) {
            let is_whole = |&(at, _): &(usize, &str)| {
                !rest[..at].ends_with(char::is_alphabetic)
                    && !rest[at + bold.len()..].starts_with(char::is_alphabetic)
            };
            if let Some((at, text)) = rest.match_indices(bold.as_str()).find(is_whole) {
                spans.extend([(&rest[..at], false), (text, true)]);
                rest = &rest[at + text.len()..];
            }
        }
        spans.push((rest, false));
        spans
    }
}

impl Forecast {
    /// Each measure's name, with its figure for a careful party and for a reckless one.
    pub(crate) fn rows(&self) -> Vec<[String; 3]> {
        let row = |name: &str, figure: &dyn Fn(&Prospects) -> String| {
            [name.to_owned(), figure(&self.careful), figure(&self.reckless)]
        };
        vec![
            row("Someone dies", &|party| format!("{:.0}%", party.any_death * 100.0)),
            row("All die", &|party| format!("{:.0}%", party.all_die * 100.0)),
            row("Turns, torches", &|party| format!("{}, {}", party.turns, party.torches)),
            row("Deadliest room", &|party| {
                party.deadliest_room.map_or("none".into(), |room| room.to_string())
            }),
        ]
    }
}
