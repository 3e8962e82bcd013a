//! Putting another room in one's place, with the same neighbours and no other wall moved.

use super::house::House;
use super::sizes::Blank;
use super::{Needs, Planned, dug, finish, hull, joins, tower};
use crate::base::grid::{Cell, Direction, Rect};
use crate::base::vocabulary::Plan;
use crate::chance::{Seed, Stream};
use crate::document::Space;
use crate::floor_plan::FloorPlan;

const SIZES_TRIED: usize = 8;
const PLACES_TRIED: usize = 120;
/// How far the new room's middle can be from the old one's, in squares each way.
const SHIFT: i32 = 4;

/// Where the room could lie, best first.
fn places(needs: &Needs, floor: &FloorPlan, room: usize, stream: &mut Stream) -> Vec<Space> {
    let old = &floor.spaces[room];
    match needs.plan {
        Plan::Hull => return Vec::from_iter(hull::suits(needs.rooms[room], old).then(|| old.clone())),
        Plan::Tower => return Vec::from_iter(tower::takes_over(needs.rooms[room], old).then(|| old.clone())),
        _ => {}
    }
    let built =
        floor.rooms().filter(|other| *other != room).map(|other| (other, floor.spaces[other].area)).collect();
    let house = House { needs, built, approaches: floor.approaches().collect() };
    let mut places = Vec::new();
    for turn in 0..SIZES_TRIED {
        let space = Blank::new(needs.plan, needs.rooms[room], stream).facing(Direction::North.turned(turn));
        for middle in old.area.centre().square().grown(SHIFT).cells() {
            let area = Rect::around(middle, space.area.width, space.area.height);
            let cost = match needs.plan {
                Plan::House => house.cost(room, area),
                _ => {
                    dug::is_clear(floor, area, Some(room)).then(|| Cell::distance(middle, old.area.centre()))
                }
            };
            places.extend(cost.map(|cost| (cost, Space { area, ..space.clone() })));
        }
    }
    places.sort_by_key(|place| place.0);
    places.into_iter().map(|place| place.1).take(PLACES_TRIED).collect()
}

/// `needs` has the new room where the old one was.
pub(in crate::generate::dungeon) fn refit(
    needs: &Needs,
    old: &FloorPlan,
    room: usize,
    seed: &Seed,
    stream: &mut Stream,
) -> Option<Planned> {
    let neighbours: Vec<usize> = old.neighbours(room).collect();
    if !needs.allows_levels(&old.levels) || neighbours.iter().any(|&other| !needs.may_join(room, other)) {
        return None;
    }
    let mut cleared = old.clone();
    cleared.passages.retain(|passage| !passage.ends.contains(&room));
    cleared.openings.retain(|opening| opening.0 != room);
    places(needs, &cleared, room, stream).into_iter().find_map(|space| {
        let mut floor = cleared.clone();
        floor.spaces[room] = space;
        for &other in &neighbours {
            joins::join(needs, &mut floor, room.min(other), room.max(other))?;
        }
        joins::open_to_outside(needs, &mut floor, room, stream)?;
        floor.passages.sort_by_key(|passage| passage.ends);
        finish(needs, floor, seed)
    })
}
