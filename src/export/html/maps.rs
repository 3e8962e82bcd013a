//! The Warden's map, whose rooms are links, and what the players' window is painted from.

use std::fmt::Write as _;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::{Value, json};

use super::escaped;
use crate::art::{Map, Secrets, Vista, bounds};
use crate::base::grid::{Cell, Rect, walk};
use crate::document::{Audience, Chart, Dungeon, Floor, Item, Landscape, LinkKind};

/// What cannot stand in an address inside double quotes.
const UNSAFE: &AsciiSet = &CONTROLS.add(b'#').add(b'%').add(b'"').add(b'<').add(b'>').add(b'&');

fn address(svg: &str) -> String {
    format!("data:image/svg+xml,{}", utf8_percent_encode(svg, UNSAFE))
}

fn level(chart: &Chart, floor: &Floor, prefix: &str) -> String {
    let frame = bounds(std::slice::from_ref(floor));
    let map = Map::draw(chart.plan, std::slice::from_ref(floor), frame, Secrets::Marked);
    let (Rect { width, height, .. }, name) = (frame, escaped(&floor.name));
    let mut html = format!(
        "<figure><svg viewBox=\"0 0 {width} {height}\" style=\"max-width: {}rem\" role=\"group\" aria-label=\"A map: {name}\"><image href=\"{}\" width=\"{width}\" height=\"{height}\"/>",
        width * 3 / 2,
        address(&map.svg)
    );
    for (space, label) in floor.spaces.iter().filter(|space| space.number.is_some()).zip(&map.numbers) {
        let (Rect { x, y, width, height }, number) = (space.area, &label.text);
        let _ = write!(
            html,
            "<a href=\"#{prefix}room-{number}\" data-room=\"{number}\" aria-label=\"Room {number}\"><rect x=\"{}\" y=\"{}\" width=\"{width}\" height=\"{height}\"/>\
             <circle cx=\"{2}\" cy=\"{3}\" r=\"0.9\"/><text x=\"{2}\" y=\"{3}\">{number}</text></a>",
            x - frame.x,
            y - frame.y,
            label.x,
            label.y
        );
    }
    let legend: String = map
        .legend
        .iter()
        .map(|symbol| {
            format!(" <span><img alt=\"\" src=\"{}\"> {}</span>", address(&symbol.svg), escaped(&symbol.name))
        })
        .collect();
    format!(
        "{html}</svg><figcaption><b>{}</b> North is up. A square is 5 ft.{legend}</figcaption></figure>",
        if chart.floors.len() > 1 { &name } else { "" }
    )
}

/// Each level with nothing secret drawn on it, and the patches of it that are uncovered once all their rooms are.
fn for_players(dungeon: &Dungeon) -> Value {
    let chart = dungeon.chart_for(Audience::Tabletop);
    let level = |(floor, level): (&Floor, u32)| {
        let frame = bounds(std::slice::from_ref(floor));
        let patch = |rooms: &[u32], area: Rect| json!({ "rooms": rooms, "area": [area.x - frame.x, area.y - frame.y, area.width, area.height] });
        let along = |rooms: &[u32], cells: &[Cell]| {
            cells.iter().map(|cell| patch(rooms, cell.square())).collect::<Vec<_>>()
        };
        let is_here = |number: u32| dungeon.room(number).is_some_and(|room| room.level == level);
        let mut patches: Vec<Value> = dungeon
            .rooms
            .iter()
            .filter(|room| room.level == level)
            .map(|room| patch(&[room.number], room.area))
            .collect();
        for link in dungeon.links.iter().filter(|link| is_here(link.from) && link.kind != LinkKind::Stairs) {
            let cells = walk(&link.path);
            patches.extend(along(&[link.from, link.to], &cells));
            // The first square of a passage can be seen from its room.
            if link.kind != LinkKind::Secret && cells.len() > 3 {
                patches.extend(
                    [along(&[link.from], &cells[..2]), along(&[link.to], &cells[cells.len() - 2..])].concat(),
                );
            }
        }
        patches.extend(
            dungeon
                .ways_in
                .iter()
                .filter(|way| is_here(way.room))
                .flat_map(|way| along(&[way.room], &walk(&way.path))),
        );
        let map = Map::draw(chart.plan, std::slice::from_ref(floor), frame, Secrets::Walled);
        json!({ "picture": address(&map.svg), "size": [frame.width, frame.height], "border": if chart.plan.is_built() { 0.2 } else { 0.4 }, "patches": patches })
    };
    chart.floors.iter().zip(1..).map(level).collect()
}

fn landscape(name: &str, map: &Landscape) -> String {
    let Vista { svg, width, height, names, keys, minor_keys } = Vista::of(map);
    let mut html = format!(
        "<figure><svg viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"A map of the {name}\"><image href=\"{}\" width=\"{width}\" height=\"{height}\"/>",
        address(&svg)
    );
    for name in names {
        let _ = write!(
            html,
            "<text class=\"name\" x=\"{}\" y=\"{}\">{}</text>",
            name.x,
            name.y + 0.7,
            escaped(&name.text)
        );
    }
    for key in keys.iter().chain(&minor_keys) {
        let _ = write!(
            html,
            "<circle cx=\"{0}\" cy=\"{1}\" r=\"0.9\"/><text x=\"{0}\" y=\"{1}\">{2}</text>",
            key.x,
            key.y,
            escaped(&key.text)
        );
    }
    let key: String = map
        .key()
        .iter()
        .map(|[key, name]| format!(" <span><b>{}</b> {}</span>", escaped(key), escaped(name)))
        .collect();
    format!("{html}</svg><figcaption>{key}</figcaption></figure>")
}

fn framed(figures: &str, prefix: &str) -> String {
    format!(
        "<div class=\"map\" id=\"{prefix}map\" tabindex=\"0\" role=\"group\" aria-label=\"The map\">{figures}</div>"
    )
}

fn levels(chart: &Chart, prefix: &str) -> String {
    chart.floors.iter().map(|floor| level(chart, floor, prefix)).collect()
}

pub(super) fn of_a_night(dungeon: &Dungeon, prefix: &str) -> String {
    let hidden =
        format!("<script type=\"application/json\" class=\"levels\">{}</script>", for_players(dungeon));
    framed(&(levels(&dungeon.chart(), prefix) + &hidden), prefix)
}

/// Nothing, if it has no map.
pub(super) fn of(item: &Item, prefix: &str) -> String {
    if let Some(dungeon) = item.dungeon() {
        of_a_night(dungeon, prefix)
    } else if let Some([village, country]) = item.landscapes() {
        framed(&(landscape("village", village) + &landscape("country", country)), prefix)
    } else {
        item.chart().map_or(String::new(), |chart| framed(&levels(&chart, prefix), prefix))
    }
}
