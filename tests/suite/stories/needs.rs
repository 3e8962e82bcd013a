//! Each room against what its file asked of the plan.

use barrow::document::{Dungeon, Feature, Link, LinkKind, Room};
use barrow::{Cell, Plan, Rect};
use serde_json::Value;

use super::invariants::district;
use super::{SITES, list, written};
use crate::faults::Faults;

pub fn record(dungeon: &Dungeon, room: &Room) -> &'static Value {
    let rooms =
        room.story.as_ref().map_or(&SITES[&*dungeon.theme]["plain"], |story| &written(story)["rooms"]);
    list(rooms).iter().find(|record| record["id"] == room.entry.split_once('/').unwrap().1).unwrap()
}

fn named<'a>(dungeon: &'a Dungeon, story: &str, id: &Value) -> Option<&'a Room> {
    dungeon
        .rooms
        .iter()
        .find(|room| Some(&*room.entry) == id.as_str().map(|id| format!("{story}/{id}")).as_deref())
}

fn are_joined(dungeon: &Dungeon, one: &Room, other: &Room) -> bool {
    dungeon.links.iter().any(|link| link.beyond(one.number) == Some(other.number))
}

fn cells(Rect { x, y, width, height }: Rect) -> Vec<Cell> {
    (x..x + width).flat_map(|x| (y..y + height).map(move |y| Cell(x, y))).collect()
}

fn covered(feature: &Feature) -> Vec<Cell> {
    let [width, height] = feature.size.unwrap_or([1, 1]);
    cells(Rect { x: feature.at.0, y: feature.at.1, width, height })
}

fn apart(one: &[Cell], other: &[Cell]) -> i32 {
    one.iter().flat_map(|a| other.iter().map(move |b| (a.0 - b.0).abs() + (a.1 - b.1).abs())).min().unwrap()
}

fn neighbours(faults: &mut Faults, dungeon: &Dungeon, room: &Room, asked: &Value) {
    let story = room.story.as_deref().unwrap_or("");
    let others =
        |key: &str| list(&asked[key]).iter().filter_map(|id| named(dungeon, story, id)).collect::<Vec<_>>();
    faults.unless(others("beside").iter().all(|other| are_joined(dungeon, room, other)), "not beside");
    faults.unless(others("far_from").iter().all(|other| !are_joined(dungeon, room, other)), "not far from");
    if let Some(below) = named(dungeon, story, &asked["over"]) {
        faults.unless(
            room.level.abs_diff(below.level) == 1 && apart(&cells(room.area), &cells(below.area)) == 0,
            "not over",
        );
    }
    let is_within =
        |number: &u32| district(dungeon, dungeon.room(*number).unwrap()) == district(dungeon, room);
    let ways: Vec<_> =
        dungeon.links.iter().filter(|link| link.beyond(room.number).filter(is_within).is_some()).collect();
    faults.unless(asked["dead_end"] != true || ways.len() == 1, "not a dead end");
    faults.unless(
        asked["barred"].is_null() || (ways.len() == 1 && asked["barred"]["kind"] == ways[0].kind.word()),
        "not barred",
    );
    faults.unless(
        asked["doors"] != true || ways.iter().all(|link| link.kind != LinkKind::Open),
        "a way has no door",
    );
    let opens_out = !asked["entrance"].is_null() || !asked["back_way"].is_null();
    faults.unless(opens_out == dungeon.entrances.contains(&room.number), "the ways in are wrong");
}

fn size(faults: &mut Faults, dungeon: &Dungeon, room: &Room, asked: &Value) {
    let Rect { width, height, .. } = room.area;
    let (squares, is_square_cornered) = (width * height, room.shape.word() == "plain");
    let holds = match asked["size"].as_str().unwrap() {
        "small" => squares <= if is_square_cornered { 30 } else { 64 },
        "medium" => squares >= 20,
        "large" => squares >= 56,
        _ => width.max(height) >= 8,
    };
    faults.unless(holds, &format!("not {}", asked["size"]));
    faults.unless(room.height.map(|height| height.word()) == asked["level"].as_str(), "on the wrong level");
    faults.unless(
        dungeon.plan == Plan::Hull || asked["shape"].as_str().is_none_or(|shape| shape == room.shape.word()),
        "the wrong shape",
    );
}

/// Whether a room's chasm or channel parts this way from all the others on its level.
fn is_alone_across(dungeon: &Dungeon, room: &Room, own: &Link) -> bool {
    let gap = room.features.iter().find(|feature| ["chasm", "channel"].contains(&&*feature.kind)).unwrap();
    let side = |link: &Link| {
        let door = if link.from == room.number { link.path[0] } else { *link.path.last().unwrap() };
        if gap.facing.unwrap().word() == "east" { door.0 < gap.at.0 } else { door.1 < gap.at.1 }
    };
    let others = dungeon.links.iter().filter(|link| link.beyond(room.number).is_some() && *link != own);
    others.filter(|link| link.kind != LinkKind::Stairs).all(|link| side(link) != side(own))
}

fn things(faults: &mut Faults, dungeon: &Dungeon, room: &Room, asked: &Value) {
    let mut expected = 0;
    for drawing in list(&asked["draw"]) {
        let mut words: Vec<&str> =
            drawing.as_str().unwrap().split(" as ").next().unwrap().split(' ').collect();
        let count: usize = words[0].parse().inspect(|_| _ = words.remove(0)).unwrap_or(1);
        expected += count;
        let of_kind = |kind: &str| {
            room.features.iter().filter(|feature| *feature.kind == *kind).map(covered).collect::<Vec<_>>()
        };
        let drawn = of_kind(words[0]);
        let after = |word: &str| words.iter().position(|own| *own == word).map(|at| words[at + 1]);
        if let Some(feet) =
            words.get(1).and_then(|size| size.split('x').map(|side| side.parse::<i32>().ok()).max()?)
        {
            let has_the_length = |feature: &Feature| {
                *feature.kind == *words[0] && feature.size.unwrap_or([1, 1]).contains(&((feet + 4) / 5))
            };
            faults.unless(room.features.iter().any(has_the_length), &format!("{drawing} is not to size"));
        }
        for (word, most) in [("on", 0), ("by", 1)] {
            let anchor = after(word).map(of_kind).unwrap_or_default().concat();
            faults.unless(
                anchor.is_empty() || drawn.iter().any(|own| apart(own, &anchor) <= most),
                &format!("{drawing} is not there"),
            );
        }
        let beyond = after("toward").and_then(|id| named(dungeon, room.story.as_deref()?, &id.into()));
        if let Some(link) = beyond.and_then(|beyond| {
            dungeon.links.iter().find(|link| link.beyond(room.number) == Some(beyond.number))
        }) {
            let is_there = if words[0] == "bridge" {
                is_alone_across(dungeon, room, link)
            } else {
                drawn.iter().any(|own| apart(own, &link.path) <= 2)
            };
            faults.unless(is_there, &format!("{drawing} is not at that way"));
        }
        if after("in") == Some("row") {
            let own: Vec<_> = room.features.iter().filter(|feature| *feature.kind == *words[0]).collect();
            let in_line = |feature: &&Feature, along: fn(Cell) -> i32| {
                own.iter().filter(|other| along(other.at) == along(feature.at)).count()
            };
            let longest = own.iter().map(|one| in_line(one, |at| at.0).max(in_line(one, |at| at.1))).max();
            faults.unless(longest >= Some(count), &format!("{drawing} is not in line"));
        }
    }
    faults.unless(room.features.len() == expected, "something is not drawn");
}

pub fn broken(dungeon: &Dungeon) -> Vec<String> {
    let mut all = Vec::new();
    for room in &dungeon.rooms {
        let (mut faults, asked) = (Faults::default(), record(dungeon, room));
        neighbours(&mut faults, dungeon, room, asked);
        size(&mut faults, dungeon, room, asked);
        things(&mut faults, dungeon, room, asked);
        all.extend(faults.0.into_iter().map(|fault| format!("{}: {fault}", room.entry)));
    }
    for story in [&dungeon.story].into_iter().chain(dungeon.districts.iter().map(|district| &district.story))
    {
        for run in list(&written(story)["runs"]) {
            let rooms: Vec<&Room> =
                list(&run["through"]).iter().filter_map(|id| named(dungeon, story, id)).collect();
            let crosses = |room: &&Room| {
                dungeon.courses.iter().any(|course| {
                    run["kind"] == course.kind.word()
                        && course.level == room.level
                        && apart(&course.path, &cells(room.area)) == 0
                })
            };
            if rooms.len() > 1
                && !(rooms.windows(2).all(|pair| are_joined(dungeon, pair[0], pair[1]))
                    && rooms.iter().all(crosses))
            {
                all.push(format!("the {} of {story} does not run through its rooms", run["kind"]));
            }
        }
    }
    all
}
