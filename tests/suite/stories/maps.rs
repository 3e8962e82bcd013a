//! What a reader takes from the map.

use barrow::document::{Dungeon, Feature, LinkKind, Room};
use barrow::{Cell, Direction};

use super::{STORIES, list, of_story};
use crate::shop::{Shop, words};

fn is_before(gap: &Feature, cell: Cell) -> bool {
    if gap.facing == Some(Direction::East) { cell.0 < gap.at.0 } else { cell.1 < gap.at.1 }
}

/// Whether a room's doors and things are all on one side of its chasm, though some thing could have stood anywhere.
fn has_an_idle_bridge(dungeon: &Dungeon, room: &Room) -> bool {
    let is_terrain =
        |feature: &&Feature| words("chasm channel bridge water mud ice").contains(&&*feature.kind);
    let gap = room.features.iter().find(|feature| ["chasm", "channel"].contains(&&*feature.kind)).unwrap();
    let ways = dungeon
        .links
        .iter()
        .filter(|link| link.beyond(room.number).is_some() && link.kind != LinkKind::Secret);
    let doors =
        ways.map(|link| if link.from == room.number { link.path[0] } else { *link.path.last().unwrap() });
    let outer = dungeon.ways_in.iter().filter(|way| way.room == room.number).map(|way| way.path[0]);
    let things = room.features.iter().filter(|feature| !is_terrain(feature)).map(|feature| feature.at);
    let sides: Vec<bool> = doors.chain(outer).chain(things).map(|cell| is_before(gap, cell)).collect();
    sides.iter().all(|side| *side == sides[0])
}

#[test]
fn a_bridge_leads_to_a_door_or_to_something() {
    let has_a_bridge = |room: &serde_json::Value| {
        list(&room["draw"]).iter().any(|drawing| drawing.as_str().unwrap().starts_with("bridge"))
    };
    let (mut bridges, mut idle) = (0, Vec::new());
    for (id, _) in STORIES.iter().filter(|(_, story)| list(&story["rooms"]).iter().any(has_a_bridge)) {
        for dungeon in (0..6).map(|seed| of_story(id, &format!("span-{seed}"), 8 + seed % 2 * 4, &[])) {
            for room in
                dungeon.rooms.iter().filter(|room| room.features.iter().any(|one| *one.kind == *"bridge"))
            {
                bridges += 1;
                idle.extend(
                    has_an_idle_bridge(&dungeon, room).then(|| (room.entry.clone(), dungeon.seed.clone())),
                );
            }
        }
    }
    assert!(bridges > 50);
    assert_eq!(idle, []);
}

#[test]
fn a_way_in_has_a_door_if_its_story_says_so() {
    let has_a_door = |id: &str| of_story(id, "door", 4, &[]).ways_in[0].door;
    assert_eq!(
        ["the-paper-palace", "the-walking-siege", "by-the-old-candles"].map(has_a_door),
        [true, false, false]
    );
}

#[test]
fn the_legend_explains_a_light_well_and_both_things_of_one_name() {
    let shop = Shop::new();
    let mut saved = shop.json(&words("dungeon --seed well --story thirteen-at-table --rooms 4"));
    let dungeon = &mut saved["items"][0];
    // Four rooms, set like the sails of a mill round one square.
    let areas = [[0, 0, 5, 4], [5, 0, 4, 5], [4, 5, 5, 4], [0, 4, 4, 5]];
    for (room, [x, y, width, height]) in dungeon["rooms"].as_array_mut().unwrap().iter_mut().zip(areas) {
        room["area"] = serde_json::json!({ "x": x, "y": y, "width": width, "height": height });
        (room["level"], room["shape"]) = (1.into(), "plain".into());
        let kind = if x == 0 { "anvil" } else { "bell" };
        room["features"] = serde_json::json!([{ "kind": kind, "at": [x + 1, y + 1], "label": "gong" }]);
        for key in ["height", "outdoors"] {
            room.as_object_mut().unwrap().remove(key);
        }
    }
    let door = |from: u32, path: [[i32; 2]; 2]| serde_json::json!({ "from": from, "to": from + 1, "kind": "door", "path": path });
    dungeon["links"] =
        [door(1, [[4, 2], [5, 2]]), door(2, [[6, 4], [6, 5]]), door(3, [[4, 6], [3, 6]])].to_vec().into();
    dungeon["ways_in"] = serde_json::json!([{ "room": 1, "text": "a porch", "path": [[2, 0], [2, -1]] }]);
    (dungeon["levels"], dungeon["entrances"]) = (vec!["Ground floor"].into(), vec![1].into());
    shop.write("well.json", saved.to_string());
    let source = shop.ok(&words("print well.json --map --format typst -o -"));
    assert_eq!([source.matches("(\"open air\"").count(), source.matches("(\"gong\"").count()], [1, 2]);
}
