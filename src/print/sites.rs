//! What templates are given about dungeons and one-shots, over and above the document.

use std::ops::Range;

use serde_json::{Value, json};

use super::people;
use super::views::with;
use crate::art::{Map, Secrets, bounds};
use crate::document::{Chart, Dungeon, Monster, Oneshot, Relic, Room};

/// The most rooms on several levels that share one picture.
const MOST_ROOMS_IN_A_PICTURE: usize = 18;

pub(super) fn monster(monster: &Monster) -> Value {
    let blank = json!({ "look": "", "want": "", "trick": "", "sign": "", "critical": "", "stat_line": monster.stat_line() });
    with(blank, json!(monster))
}

pub(super) fn relic(relic: &Relic) -> Value {
    with(json!(relic), json!({ "particulars": relic.particulars() }))
}

/// A dungeon's relics and spellbooks.
pub(super) fn finds(dungeon: &Dungeon) -> impl Iterator<Item = Value> {
    dungeon.relics.iter().map(relic).chain(dungeon.spellbooks.iter().map(|book| json!(book)))
}

/// The levels that each picture shows.
pub(super) fn pictures(chart: &Chart) -> Vec<Range<usize>> {
    let is_small =
        chart.floors.iter().map(|floor| floor.spaces.len()).sum::<usize>() <= MOST_ROOMS_IN_A_PICTURE;
    let each = if is_small { chart.floors.len().max(1) } else { 1 };
    (0..chart.floors.len()).step_by(each).map(|first| first..first + each).collect()
}

/// A picture, with its level's name if there are others.
fn picture(chart: &Chart, levels: Range<usize>) -> Value {
    let name = if levels.len() == chart.floors.len() { "" } else { &chart.floors[levels.start].name };
    json!({ "name": name, "map": Map::draw(chart.plan, &chart.floors[levels], bounds(&chart.floors), Secrets::Marked) })
}

pub(super) fn maps(chart: &Chart) -> Vec<Value> {
    pictures(chart).into_iter().map(|levels| picture(chart, levels)).collect()
}

/// `text` in runs, cut round the numbers of the rooms that it refers to: `(4)`, `room 4`, `opens 4–5`.
fn runs(text: &str, rooms: &[u32], is_bold: bool) -> Vec<Value> {
    let (mut runs, mut start): (Vec<Value>, usize) = (Vec::new(), 0);
    let is_digit = |letter: char| letter.is_ascii_digit();
    for (at, _) in text.match_indices(is_digit) {
        let (before, after) = (&text[..at], text[at..].trim_start_matches(is_digit));
        let room = text[at..text.len() - after.len()].parse().ok().filter(|room| rooms.contains(room));
        let is_set_off = before.ends_with([' ', '(', '–']) && after.starts_with([')', '–']);
        if let Some(room) = room.filter(|_| {
            is_set_off || before.ends_with("oom ") || (before.ends_with('(') && after.starts_with(','))
        }) {
            match runs.last_mut().filter(|last| &text[start..at] == "–" && last["room"].is_number()) {
                Some(last) => *last = json!({ "pair": [last["room"], room] }),
                None => runs
                    .extend([json!({ "text": &text[start..at], "bold": is_bold }), json!({ "room": room })]),
            }
            start = text.len() - after.len();
        }
    }
    runs.push(json!({ "text": &text[start..], "bold": is_bold }));
    runs
}

fn room(dungeon: &Dungeon, room: &Room) -> Value {
    let glance: Vec<Value> =
        room.spans().iter().flat_map(|span| runs(span.text, &room.refers_to, span.bold)).collect();
    let bullets = room
        .details
        .iter()
        .map(|detail| json!({ "name": detail.name, "runs": runs(&detail.text, &room.refers_to, false) }));
    let keys: Vec<u32> = dungeon.links.iter().filter_map(|link| link.key_in).collect();
    let exits = dungeon
        .exits(room)
        .into_iter()
        .map(|exit| with(json!(exit), json!({ "runs": runs(&exit.rest, &keys, false) })));
    with(
        json!(room),
        json!({ "runs": glance, "bullets": bullets.collect::<Vec<_>>(), "exits": exits.collect::<Vec<_>>() }),
    )
}

fn level(dungeon: &Dungeon, levels: &Range<usize>) -> Value {
    let is_first = levels.start == 0;
    let rooms: Vec<&Room> =
        dungeon.rooms.iter().filter(|room| levels.contains(&(room.level as usize).wrapping_sub(1))).collect();
    // What belongs to no room is listed with the first level.
    let is_here = |is_in: &dyn Fn(&Room) -> bool| {
        rooms.iter().any(|room| is_in(room)) || (is_first && !dungeon.rooms.iter().any(is_in))
    };
    let is_met = |monster: &&Monster| {
        dungeon.encounters.iter().any(|row| row.foes.monster == monster.id)
            || is_here(&|room| room.foes.as_ref().is_some_and(|foes| foes.monster == monster.id))
    };
    let lies_here = |find: &Value| {
        let name = find["name"].as_str().unwrap_or_default().trim_start_matches("The ");
        is_here(&|room| room.details.iter().any(|detail| detail.text.contains(name)))
    };
    let key = json!({
        "first": is_first,
        "rooms": rooms.iter().map(|one| room(dungeon, one)).collect::<Vec<_>>(),
        "monsters": dungeon.monsters.iter().filter(is_met).map(monster).collect::<Vec<_>>(),
        "finds": finds(dungeon).filter(lies_here).collect::<Vec<_>>(),
    });
    with(picture(&dungeon.chart(), levels.clone()), key)
}

pub(super) fn dungeon(dungeon: &Dungeon, levels: &Range<usize>) -> Value {
    let given = json!({
        "dungeon": dungeon,
        "wants": dungeon.wants(0), "subplots": dungeon.subplots(),
        "forecast": dungeon.forecast.as_ref().map(|forecast| forecast.rows()),
    });
    with(given, json!({ "level": level(dungeon, levels) }))
}

pub(super) fn opening(kit: &Oneshot) -> Value {
    json!({
        "kit": kit,
        "wants": kit.dungeon.wants(0), "subplots": kit.dungeon.subplots(),
        "monsters": kit.dungeon.monsters.iter().map(monster).collect::<Vec<_>>(),
        "characters": kit.party.characters().map(people::character).collect::<Vec<_>>(),
        "wanderers": kit.party.wanderers().collect::<Vec<_>>(),
    })
}
