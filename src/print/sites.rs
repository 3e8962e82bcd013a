//! What templates are given about dungeons and one-shots, over and above the document.

use std::ops::Range;

use serde_json::{Value, json};

use super::people;
use super::pieces::with;
use crate::art::{Map, Secrets, bounds};
use crate::document::{Chart, Dungeon, Monster, Oneshot, Relic, Room};

/// The most rooms on several levels that share one picture.
const MOST_ROOMS_IN_A_PICTURE: usize = 18;

pub(super) fn monster(monster: &Monster) -> Value {
    with(json!(monster), json!({ "stat_line": monster.stat_line() }))
}

pub(super) fn relic(relic: &Relic) -> Value {
    with(json!(relic), json!({ "particulars": relic.particulars() }))
}

/// A dungeon's relics and spellbooks.
pub(super) fn finds(dungeon: &Dungeon) -> impl Iterator<Item = Value> {
    dungeon.relics.iter().map(relic).chain(dungeon.spellbooks.iter().map(|book| json!(book)))
}

/// The levels in each picture, its caption, and the picture.
fn pictures(chart: &Chart) -> Vec<(Range<usize>, &str, Map)> {
    let (levels, frame) = (chart.floors.len(), bounds(&chart.floors));
    let is_small =
        chart.floors.iter().map(|floor| floor.spaces.len()).sum::<usize>() <= MOST_ROOMS_IN_A_PICTURE;
    let each = if is_small { levels.max(1) } else { 1 };
    let picture = |first: usize| {
        let (shown, name) =
            (first..first + each, if each == levels { "" } else { &*chart.floors[first].name });
        (shown.clone(), name, Map::draw(chart.plan, &chart.floors[shown], frame, Secrets::Marked))
    };
    (0..levels).step_by(each).map(picture).collect()
}

pub(super) fn maps(chart: &Chart) -> Vec<Value> {
    pictures(chart).into_iter().map(|(_, name, map)| json!({ "name": name, "map": map })).collect()
}

/// `text` in runs, cut round the numbers of the rooms that it refers to: `(4)`, `room 4`, `opens 4–5`.
fn runs(text: &str, rooms: &[u32], is_bold: bool) -> Vec<Value> {
    let (mut runs, mut start) = (Vec::new(), 0);
    let is_digit = |letter: char| letter.is_ascii_digit();
    for (at, _) in text.match_indices(is_digit) {
        let (before, after) = (&text[..at], text[at..].trim_start_matches(is_digit));
        let room = text[at..text.len() - after.len()].parse().ok().filter(|room| rooms.contains(room));
        let is_set_off = before.ends_with([' ', '(', '–']) && after.starts_with([')', '–']);
        if let Some(room) = room.filter(|_| {
            is_set_off || before.ends_with("oom ") || (before.ends_with('(') && after.starts_with(','))
        }) {
            runs.extend([json!({ "text": &text[start..at], "bold": is_bold }), json!({ "room": room })]);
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
    with(
        json!(room),
        json!({ "runs": glance, "bullets": bullets.collect::<Vec<_>>(), "exits": dungeon.exits(room) }),
    )
}

pub(super) fn dungeon(dungeon: &Dungeon) -> Value {
    let chart = dungeon.chart();
    let level = |(index, (levels, name, map)): (usize, (Range<usize>, &str, Map))| {
        let rooms: Vec<&Room> = dungeon
            .rooms
            .iter()
            .filter(|room| levels.contains(&(room.level as usize).wrapping_sub(1)))
            .collect();
        let is_in = |monster: &Monster, room: &Room| {
            room.foes.as_ref().is_some_and(|foes| foes.monster == monster.id)
        };
        // Wanderers can turn up on any level. One that lives nowhere is listed with the first.
        let is_met = |monster: &&Monster| {
            rooms.iter().any(|room| is_in(monster, room))
                || dungeon.encounters.iter().any(|row| row.foes.monster == monster.id)
                || (index == 0 && !dungeon.rooms.iter().any(|room| is_in(monster, room)))
        };
        let lies_here = |find: &Value| {
            let name = find["name"].as_str().unwrap_or_default().trim_start_matches("The ");
            let holder = dungeon
                .rooms
                .iter()
                .find(|room| room.details.iter().any(|detail| detail.text.contains(name)));
            holder.map_or(index == 0, |holder| rooms.contains(&holder))
        };
        json!({
            "name": name,
            "map": map,
            "rooms": rooms.iter().map(|one| room(dungeon, one)).collect::<Vec<_>>(),
            "monsters": dungeon.monsters.iter().filter(is_met).map(monster).collect::<Vec<_>>(),
            "finds": finds(dungeon).filter(lies_here).collect::<Vec<_>>(),
        })
    };
    let events = dungeon
        .events
        .iter()
        .enumerate()
        .map(|(index, event)| with(json!(event), json!({ "text": dungeon.event_text(index) })));
    json!({
        "dungeon": dungeon,
        "wants": dungeon.wants(),
        "events": events.collect::<Vec<_>>(),
        "forecast": dungeon.forecast.as_ref().map(|forecast| forecast.rows()),
        "levels": pictures(&chart).into_iter().enumerate().map(level).collect::<Vec<_>>(),
    })
}

pub(super) fn opening(kit: &Oneshot) -> Value {
    json!({
        "kit": kit,
        "wants": kit.dungeon.wants(),
        "monsters": kit.dungeon.monsters.iter().map(monster).collect::<Vec<_>>(),
        "characters": kit.party.characters().map(people::character).collect::<Vec<_>>(),
        "wanderers": kit.party.wanderers().collect::<Vec<_>>(),
    })
}
