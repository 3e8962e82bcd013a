//! The wording of a four-scene dungeon's key. The assembler counts these words, so none may change.

use crate::base::english::{capitalised, word_count};
use crate::base::grid::Cell;
use crate::document::{Dungeon, Link, LinkKind, Room};
use crate::key::{Exit, Run};

fn heading(from: Option<&Cell>, next: Option<&Cell>) -> String {
    from.zip(next).map_or(String::new(), |(from, next)| capitalised(from.toward(*next).word()))
}

fn exit(dungeon: &Dungeon, link: &Link, room: &Room, to: u32) -> (String, Option<u32>, String) {
    let (near_side, path) = (link.from == room.number, &link.path);
    let side = if near_side {
        heading(path.first(), path.get(1))
    } else {
        heading(path.last(), path.iter().nth_back(1))
    };
    let door = &dungeon.door;
    let lead = match link.kind {
        LinkKind::Open if link.flooded => format!("{side}, wading, to"),
        LinkKind::Open => format!("{side} to"),
        LinkKind::Door => format!("{side} {door} to"),
        LinkKind::Stuck | LinkKind::Locked => format!("{side} {door}, {}, to", link.kind),
        LinkKind::Blocked => format!("{side}, blocked, to"),
        LinkKind::Secret => format!("{side}, secret, to"),
        LinkKind::Stairs => {
            let deeper = dungeon.room(to).is_some_and(|beyond| beyond.level > room.level);
            format!("Stairs {} to", if deeper == dungeon.plan.climbs() { "up" } else { "down" })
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
    (lead, Some(to), format!("{note}{}{sign}.", if sign.is_empty() { "" } else { ": " }))
}

/// Every way out of a room, those to the outside first, as the lead, room and rest of an [`Exit`].
fn worded_exits(dungeon: &Dungeon, room: &Room) -> Vec<(String, Option<u32>, String)> {
    let ways_in = dungeon.ways_in.iter().filter(|way| way.room == room.number);
    let outside = ways_in.map(|way| {
        (format!("{} entrance", heading(way.path.first(), way.path.get(1))), None, format!(": {}.", way.text))
    });
    let inside =
        dungeon.links.iter().filter_map(|link| Some(exit(dungeon, link, room, link.beyond(room.number)?)));
    outside.chain(inside).collect()
}

pub(crate) fn exits(dungeon: &Dungeon, room: &Room) -> Vec<Exit> {
    let keys: Vec<u32> = dungeon.links.iter().filter_map(|link| link.key_in).collect();
    let exits = worded_exits(dungeon, room).into_iter();
    exits
        .map(|(lead, to, rest)| Exit { lead, to, runs: runs(&rest, &keys, false), ruling: Vec::new(), rest })
        .collect()
}

/// `text` in runs, cut round the numbers of the rooms that it refers to: `(4)`, `room 4`, `opens 4–5`.
pub(crate) fn runs(text: &str, rooms: &[u32], bold: bool) -> Vec<Run> {
    let (mut runs, mut start) = (Vec::new(), 0);
    let is_digit = |letter: char| letter.is_ascii_digit();
    for (at, _) in text.match_indices(is_digit) {
        let (before, after) = (&text[..at], text[at..].trim_start_matches(is_digit));
        let end = text.len() - after.len();
        let Some(room) = text[at..end].parse().ok().filter(|room| rooms.contains(room)) else { continue };
        let is_set_off = before.ends_with([' ', '(', '–']) && after.starts_with([')', '–']);
        if !(is_set_off || before.ends_with("oom ") || (before.ends_with('(') && after.starts_with(','))) {
            continue;
        }
        match runs[..] {
            [.., Run::Room { room: first }] if &text[start..at] == "–" => {
                runs.pop();
                runs.push(Run::Pair { pair: [first, room] });
            }
            _ => runs.extend([Run::Text { text: text[start..at].to_owned(), bold }, Run::Room { room }]),
        }
        start = end;
    }
    runs.push(Run::Text { text: text[start..].to_owned(), bold });
    runs
}

/// Whether a relic or spellbook of this name lies in a room. Only the room's words say so.
pub(crate) fn lies_in(room: &Room, name: &str) -> bool {
    room.details.iter().any(|detail| detail.text.contains(name.trim_start_matches("The ")))
}

impl Room {
    /// The words of its name, glance and bullets.
    pub(crate) fn own_words(&self) -> usize {
        let details = self.details.iter().map(|detail| word_count(&detail.name) + word_count(&detail.text));
        word_count(&self.name) + word_count(&self.glance) + details.sum::<usize>()
    }
}

impl Dungeon {
    /// The words of a room's whole entry, with its exits as edition 1 words them.
    pub fn words_in(&self, room: &Room) -> usize {
        let exits = worded_exits(self, room).into_iter().map(|(lead, to, rest)| Exit {
            lead,
            to,
            rest,
            ruling: Vec::new(),
            runs: Vec::new(),
        });
        room.own_words() + exits.map(|exit| word_count(&exit.text())).sum::<usize>()
    }

    /// `The eel-catchers want salt. The sisters want their bell back.` Each thread has two factions, and the
    /// main one, numbered 0, has any that were edited in after those.
    pub(crate) fn wants(&self, thread: usize) -> String {
        let thread_of = |index: usize| if index / 2 <= self.asides.len() { index / 2 } else { 0 };
        let factions = self.factions.iter().enumerate().filter(|(index, _)| thread_of(*index) == thread);
        let wants =
            factions.map(|(_, faction)| format!("{} want {}.", capitalised(&faction.name), faction.want));
        wants.collect::<Vec<_>>().join(" ")
    }

    /// Each further thread, with what its factions want.
    pub(crate) fn subplots(&self) -> Vec<String> {
        if self.has_story() {
            return self.asides.clone();
        }
        self.asides.iter().zip(1..).map(|(aside, thread)| format!("{aside} {}", self.wants(thread))).collect()
    }
}
