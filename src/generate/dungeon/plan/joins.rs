//! The ways between rooms that have their places: doors, stairs, loops and ways in.

use super::{Needs, Order, hull, tower};
use crate::base::grid::Cell;
use crate::base::vocabulary::Plan;
use crate::chance::Stream;
use crate::floor_plan::{FloorPlan, Passage};

/// How far apart, in squares, dug rooms can be and still be joined.
const REACH: i32 = 8;

/// Gives a room its way in from outside, if it asks for one and has none.
pub(super) fn open_to_outside(
    needs: &Needs,
    floor: &mut FloorPlan,
    room: usize,
    stream: &mut Stream,
) -> Option<()> {
    if needs.opens_outside(room) && floor.openings.iter().all(|opening| opening.0 != room) {
        let path = match needs.plan {
            Plan::Hull => hull::gangway(floor, room, stream),
            Plan::Tower => tower::outer_door(floor, room, stream),
            _ => floor.way_outside(room, stream),
        };
        floor.openings.push((room, path?));
    }
    Some(())
}

/// A square that is floor in both rooms, out of the way of their doors.
fn stairwell(floor: &FloorPlan, ends: [usize; 2]) -> Option<Cell> {
    let shared = floor.spaces[ends[0]].area.overlap(floor.spaces[ends[1]].area)?;
    let is_clear = |cell: Cell, room: usize| {
        let space = &floor.spaces[room];
        space.holds(cell)
            && cell != space.area.centre()
            && floor.doorways(room).all(|(door, _)| door.distance(cell) > 1)
    };
    let walls =
        |cell: Cell, room: usize| cell.neighbours().filter(|next| !floor.spaces[room].holds(*next)).count();
    let clear = shared.cells().filter(|cell| ends.iter().all(|room| is_clear(*cell, *room)));
    clear.max_by_key(|cell| ends.iter().map(|room| walls(*cell, *room)).sum::<usize>())
}

/// Makes a corridor, a door or stairs between two rooms, if one can be made.
pub(super) fn join(needs: &Needs, floor: &mut FloorPlan, from: usize, to: usize) -> Option<()> {
    let path = match floor.levels[from].abs_diff(floor.levels[to]) {
        0 if needs.plan.is_built() => floor.doorway(from, to)?,
        0 => floor.corridor(from, to)?,
        1 if [from, to].iter().all(|&room| !needs.is_outside_the_house(room) && !needs.is_barred(room)) => {
            vec![stairwell(floor, [from, to])?]
        }
        _ => return None,
    };
    floor.passages.push(Passage { ends: [from, to], path });
    Some(())
}

/// Joins the rooms that must open into each other.
pub(super) fn join_neighbours(needs: &Needs, floor: &mut FloorPlan) -> Option<()> {
    for &[one, other] in &needs.together {
        if floor.passage(one, other).is_none() {
            join(needs, floor, one, other)?;
        }
    }
    Some(())
}

fn could_join(needs: &Needs, floor: &FloorPlan, one: usize, other: usize) -> bool {
    let reach = if needs.plan.is_built() { 1 } else { REACH };
    let has_room = |room: usize| {
        if needs.is_an_end(room) {
            floor.neighbours(room).next().is_none()
        } else {
            floor.exits(room) < 4 + usize::from(needs.plan.is_built() && needs.is_hub(room))
        }
    };
    needs.may_join(one, other)
        && floor.levels[one].abs_diff(floor.levels[other]) <= 1
        && floor.spaces[one].area.grown(reach).overlap(floor.spaces[other].area).is_some()
        && has_room(one)
        && has_room(other)
        && floor.passage(one, other).is_none()
}

/// How odd a builder would find a further way through this room.
fn oddness(needs: &Needs, floor: &FloorPlan, room: usize) -> i32 {
    let reasons = [
        (needs.is_private(room), 14),
        (needs.rooms[room].doors == Some(true) && room != needs.entrance, 6),
        (needs.rooms[room].outbuilding, 10),
        (room == needs.goal, 4),
        (!needs.is_hub(room), 4),
        (!needs.has_bridge(room), 6),
    ];
    2 * floor.exits(room) as i32
        + reasons.iter().filter(|reason| reason.0).map(|reason| reason.1).sum::<i32>()
}

/// How odd a way between these two would be, wherever else they lead.
fn awkwardness(needs: &Needs, floor: &FloorPlan, pair: [usize; 2]) -> i32 {
    let reasons = [
        (floor.levels[pair[0]] != floor.levels[pair[1]], 12),
        (needs.is_outside_the_house(pair[0]) != needs.is_outside_the_house(pair[1]), 10),
        (pair.contains(&needs.entrance) && pair.contains(&needs.goal), 30),
    ];
    reasons.iter().filter(|reason| reason.0).map(|reason| reason.1).sum()
}

fn join_the_best(needs: &Needs, floor: &mut FloorPlan, mut pairs: Vec<(i32, [usize; 2])>) -> Option<()> {
    pairs.sort_unstable();
    pairs.into_iter().find_map(|(_, [from, to])| join(needs, floor, from, to))
}

/// In a house or a ship, opens doors and stairs until every room can be reached.
pub(super) fn join_the_rest(
    needs: &Needs,
    floor: &mut FloorPlan,
    order: Order,
    stream: &mut Stream,
) -> Option<()> {
    loop {
        let steps = floor.steps_from(needs.entrance);
        let (reached, mut cut_off): (Vec<usize>, Vec<usize>) =
            floor.rooms().partition(|&room| steps[room] != usize::MAX);
        if cut_off.is_empty() {
            return Some(());
        }
        if order == Order::AsGiven {
            cut_off.truncate(1);
        }
        let mut pairs = Vec::new();
        for &host in &reached {
            for &guest in cut_off.iter().filter(|&&guest| could_join(needs, floor, host, guest)) {
                pairs.push((
                    oddness(needs, floor, host)
                        + awkwardness(needs, floor, [host, guest])
                        + stream.between(0, 6),
                    [host, guest],
                ));
            }
        }
        join_the_best(needs, floor, pairs)?;
    }
}

/// Joins two rooms that are near on the map and far by door, without making a short cut to the goal if it can.
pub(super) fn add_loop(needs: &Needs, floor: &mut FloorPlan, stream: &mut Stream) -> Option<()> {
    let (from_entrance, from_goal) = (floor.steps_from(needs.entrance), floor.steps_from(needs.goal));
    let mut pairs = Vec::new();
    for one in floor.rooms() {
        let steps = floor.steps_from(one);
        for other in (one + 1..floor.spaces.len()).filter(|&other| could_join(needs, floor, one, other)) {
            let by_the_loop =
                1 + (from_entrance[one] + from_goal[other]).min(from_entrance[other] + from_goal[one]);
            let saved = from_entrance[needs.goal].saturating_sub(by_the_loop) as i32;
            let cost = oddness(needs, floor, one)
                + oddness(needs, floor, other)
                + awkwardness(needs, floor, [one, other]);
            pairs.push((
                cost + 8 * saved - 6 * steps[other].min(4) as i32 + stream.between(0, 6),
                [one, other],
            ));
        }
    }
    join_the_best(needs, floor, pairs)
}
