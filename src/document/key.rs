//! The lines of a dungeon's key that follow from its data, worded once for every format.

use serde::Serialize;

use super::{Dungeon, Forecast, Link, LinkKind, Prospects, Room};
use crate::content::english::{capitalised, word_count};
use crate::grid::Cell;

/// One way out of a room, read as `lead`, `to`, `rest`: "North door to", 3, ": smell of onions."
#[derive(Debug, Serialize)]
pub(crate) struct Exit {
    pub lead: String,
    pub to: Option<u32>,
    pub rest: String,
}

impl Exit {
    pub fn text(&self) -> String {
        format!("{}{}{}", self.lead, self.to.map_or(String::new(), |room| format!(" {room}")), self.rest)
    }
}

/// A run of a glance.
#[derive(Debug, Serialize)]
pub(crate) struct Span<'a> {
    pub text: &'a str,
    pub bold: bool,
}

fn heading(from: Option<&Cell>, next: Option<&Cell>) -> String {
    from.zip(next).map_or(String::new(), |(from, next)| capitalised(from.toward(*next).word()))
}

impl Room {
    /// The glance, cut where the bold words start and end.
    pub(crate) fn spans(&self) -> Vec<Span<'_>> {
        let (mut spans, mut rest) = (Vec::new(), self.glance.as_str());
        for bold in self.bold.iter().filter(|bold| !bold.is_empty()) {
            let whole = |&(at, _): &(usize, &str)| {
                !rest[..at].ends_with(char::is_alphabetic)
                    && !rest[at + bold.len()..].starts_with(char::is_alphabetic)
            };
            if let Some((at, text)) = rest.match_indices(bold.as_str()).find(whole) {
                spans.extend([Span { text: &rest[..at], bold: false }, Span { text, bold: true }]);
                rest = &rest[at + text.len()..];
            }
        }
        spans.push(Span { text: rest, bold: false });
        spans
    }

    /// The words of its name, glance and bullets.
    pub(crate) fn own_words(&self) -> usize {
        let details = self.details.iter().map(|detail| word_count(&detail.name) + word_count(&detail.text));
        word_count(&self.name) + word_count(&self.glance) + details.sum::<usize>()
    }
}

impl Dungeon {
    fn exit(&self, link: &Link, room: &Room, to: u32) -> Exit {
        let (near_side, path) = (link.from == room.number, &link.path);
        let side = if near_side {
            heading(path.first(), path.get(1))
        } else {
            heading(path.last(), path.iter().nth_back(1))
        };
        let door = &self.door;
        let lead = match link.kind {
            LinkKind::Open if link.flooded => format!("{side}, wading, to"),
            LinkKind::Open => format!("{side} to"),
            LinkKind::Door => format!("{side} {door} to"),
            LinkKind::Stuck | LinkKind::Locked => format!("{side} {door}, {}, to", link.kind),
            LinkKind::Blocked => format!("{side}, blocked, to"),
            LinkKind::Secret => format!("{side}, secret, to"),
            LinkKind::Stairs => {
                let deeper = self.room(to).is_some_and(|beyond| beyond.level > room.level);
                format!("Stairs {} to", if deeper == self.plan.climbs() { "up" } else { "down" })
            }
        };
        // How a way opens is told once, on the side that is met first.
        let note = match link.key_in {
            Some(key_in) if near_side && !link.note.is_empty() => format!(" ({} in {key_in})", link.note),
            Some(key_in) => format!(" (key in {key_in})"),
            None if near_side && !link.note.is_empty() => format!(" ({})", link.note),
            None => String::new(),
        };
        let sign = if near_side { &link.sign } else { &link.back_sign };
        Exit { lead, to: Some(to), rest: format!("{note}{}{sign}.", if sign.is_empty() { "" } else { ": " }) }
    }

    /// Every way out of a room, those to the outside first.
    pub(crate) fn exits(&self, room: &Room) -> Vec<Exit> {
        let outside = self.ways_in.iter().filter(|way| way.room == room.number).map(|way| Exit {
            lead: format!("{} entrance", heading(way.path.first(), way.path.get(1))),
            to: None,
            rest: format!(": {}.", way.text),
        });
        outside
            .chain(
                self.links.iter().filter_map(|link| Some(self.exit(link, room, link.beyond(room.number)?))),
            )
            .collect()
    }

    /// The words of a room's whole entry in the key.
    pub fn words_in(&self, room: &Room) -> usize {
        let exit_words = |exit: &Exit| word_count(&exit.text());
        room.own_words() + self.exits(room).iter().map(exit_words).sum::<usize>()
    }

    /// `The eel-catchers want salt. The sisters want their bell back.` Each story has two factions, and the
    /// main one, numbered 0, has any that were edited in after those.
    pub(crate) fn wants(&self, story: usize) -> String {
        let story_of = |index: usize| if index / 2 <= self.asides.len() { index / 2 } else { 0 };
        let factions = self.factions.iter().enumerate().filter(|(index, _)| story_of(*index) == story);
        factions
            .map(|(_, faction)| format!("{} want {}.", capitalised(&faction.name), faction.want))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Each further story, with what its factions want.
    pub(crate) fn subplots(&self) -> Vec<String> {
        self.asides.iter().zip(1..).map(|(aside, story)| format!("{aside} {}", self.wants(story))).collect()
    }

    /// An event's text, with the encounter table after the first.
    pub(crate) fn event_text(&self, index: usize) -> String {
        let rows = self.encounters.iter().filter(|_| index == 0).map(|row| match row.on {
            [low, high] if low == high => format!(" {low}: {}.", row.text),
            [low, high] => format!(" {low}–{high}: {}.", row.text),
        });
        self.events[index].text.clone() + &rows.collect::<String>()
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
