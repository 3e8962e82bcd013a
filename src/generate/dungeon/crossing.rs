//! The way from one district into the next one's first room.

use super::teller::Teller;
use crate::base::grid::{Cell, walk};
use crate::base::vocabulary::{Height, Plan};
use crate::document::{Dungeon, Link, LinkKind, Room};

/// A square of a room that has nothing on it, by a wall if there is one.
fn spare_square(dungeon: &Dungeon, room: &Room) -> Cell {
    let space = room.space();
    let ends =
        dungeon.links.iter().filter(|link| link.beyond(room.number).is_some()).flat_map(|link| &link.path);
    let mut taken: Vec<Cell> = ends
        .chain(dungeon.ways_in.iter().filter(|way| way.room == room.number).flat_map(|way| &way.path))
        .copied()
        .collect();
    taken.extend(
        dungeon
            .courses
            .iter()
            .filter(|course| course.level == room.level)
            .flat_map(|course| walk(&course.path)),
    );
    let awkwardness =
        |cell: &Cell| (taken.contains(cell), !space.is_bare(*cell), -cell.distance(room.area.centre()));
    room.area.cells().filter(|cell| space.holds(*cell)).min_by_key(awkwardness).unwrap_or(room.area.centre())
}

/// Moves everything on the levels from `first_level` on.
fn shift(dungeon: &mut Dungeon, first_level: u32, first_room: u32, (right, down): (i32, i32)) {
    let moved = |cell: &mut Cell| *cell = Cell(cell.0 + right, cell.1 + down);
    for room in dungeon.rooms.iter_mut().filter(|room| room.number >= first_room) {
        room.area.x += right;
        room.area.y += down;
        room.features.iter_mut().for_each(|feature| moved(&mut feature.at));
    }
    dungeon
        .links
        .iter_mut()
        .filter(|link| link.from >= first_room)
        .flat_map(|link| &mut link.path)
        .for_each(moved);
    dungeon
        .ways_in
        .iter_mut()
        .filter(|way| way.room >= first_room)
        .flat_map(|way| &mut way.path)
        .for_each(moved);
    dungeon
        .courses
        .iter_mut()
        .filter(|course| course.level >= first_level)
        .flat_map(|course| &mut course.path)
        .for_each(moved);
}

/// Joins them as stairs do, at one square, from a room that is far in and has no part in the story's heart.
pub(super) fn cross(dungeon: &mut Dungeon, near: &Teller, far: &Teller, words: String) {
    let floor = &near.district.planned.floor;
    let steps = floor.steps_from(0);
    let suitability = |&place: &usize| {
        let drawn = near.district.rooms[place];
        let can_lead_out = match dungeon.plan {
            Plan::Hull => floor.levels[place] == 0,
            Plan::House => {
                drawn.room.level.is_none()
                    && floor.spaces[place]
                        .area
                        .grown(1)
                        .cells()
                        .any(|cell| floor.is_outside(floor.levels[place], cell))
            }
            Plan::Tower => drawn.room.level != Some(Height::Low),
            Plan::Halls | Plan::Tunnels | Plan::Caves | Plan::Forest => true,
        };
        (drawn.room.barred.is_none(), can_lead_out, !drawn.room.essential, drawn.is_plain, steps[place])
    };
    let from = near.number_at(floor.rooms().max_by_key(suitability).unwrap_or(0));
    let [here, there] = [from, far.first_room].map(|number| &dungeon.rooms[number as usize - 1]);
    let (start, end) = (spare_square(dungeon, here), spare_square(dungeon, there));
    let link = Link {
        note: words,
        sign: there.sign.clone(),
        ..Link::bare(from, far.first_room, LinkKind::Stairs, vec![start])
    };
    shift(dungeon, far.first_level, far.first_room, (start.0 - end.0, start.1 - end.1));
    dungeon.links.push(link);
}
