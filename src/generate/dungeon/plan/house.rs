//! Houses: rooms built against one another, with the upper floor and the cellar inside the ground floor's walls.

use super::Needs;
use super::sizes::{Blank, beyond};
use crate::base::grid::{Direction, Rect};
use crate::base::vocabulary::Plan;
use crate::chance::Stream;
use crate::document::Space;
use crate::floor_plan::FloorPlan;

/// The sizes that are tried for each room, so that one of them can line up with its neighbours.
const SIZES_TRIED: usize = 4;
/// The least wall that two rooms share if there is to be a door in it.
const DOOR_WALL: i32 = 2;

/// The length of wall between two rooms.
fn shared_wall(one: Rect, other: Rect) -> i32 {
    let along = |grown: Rect| grown.overlap(other).map_or(0, Rect::squares);
    along(Rect { x: one.x - 1, width: one.width + 2, ..one })
        + along(Rect { y: one.y - 1, height: one.height + 2, ..one })
}

/// The rooms that are built so far, each with its place in the needs.
pub(super) struct House<'a> {
    pub needs: &'a Needs<'a>,
    pub built: Vec<(usize, Rect)>,
    /// What must stay open in front of the outer doors.
    pub approaches: Vec<Rect>,
}

impl House<'_> {
    fn on_level(&self, level: usize) -> impl Iterator<Item = (usize, Rect)> {
        self.built.iter().copied().filter(move |(room, _)| self.needs.levels[*room] == level)
    }

    fn is_indoors(&self, room: usize) -> bool {
        !self.needs.is_outside_the_house(room)
    }

    /// The ground floor's rooms, which carry the other levels.
    fn footprint(&self) -> impl Iterator<Item = Rect> {
        self.on_level(self.needs.levels[self.needs.entrance])
            .filter(|(room, _)| self.is_indoors(*room))
            .map(|(_, area)| area)
    }

    /// Lower for a place that keeps the house compact and its walls straight. One that breaks a need has none.
    pub fn cost(&self, room: usize, area: Rect) -> Option<i32> {
        let (needs, level) = (self.needs, self.needs.levels[room]);
        let is_ground = level == needs.levels[needs.entrance];
        if is_ground && self.approaches.iter().any(|approach| approach.overlap(area).is_some()) {
            return None;
        }
        let (mut cost, mut bounds, mut covered, mut ways_in) =
            (2 * (area.width + area.height), area, area.squares(), 0);
        for (other, taken) in self.on_level(level) {
            let wall = shared_wall(area, taken);
            if taken.overlap(area).is_some() || (needs.must_join(room, other) && wall < DOOR_WALL) {
                return None;
            }
            let is_sliver = wall == 0
                && shared_wall(area.grown(1), taken.grown(1))
                    + area.grown(2).overlap(taken).map_or(0, Rect::squares)
                    > 4;
            cost += if is_sliver { 8 } else { 0 };
            cost -= if self.is_indoors(other) || !self.is_indoors(room) { 3 * wall } else { wall };
            if wall >= DOOR_WALL && needs.may_join(room, other) && !needs.is_an_end(other) {
                let is_a_poor_way = needs.is_private(other) || needs.rooms[other].outbuilding;
                ways_in += if is_a_poor_way { 1 } else { 2 };
                cost -= if needs.rooms[room].outbuilding && needs.rooms[other].outdoors { 20 } else { 0 };
            }
            if self.is_indoors(other) || !self.is_indoors(room) {
                bounds = bounds.joined(taken);
                covered += taken.squares();
            }
        }
        cost += (bounds.squares() - covered) / 3 + 2 * bounds.width.abs_diff(bounds.height) as i32
            - 4 * ways_in.min(2);
        if is_ground {
            return (ways_in > 0).then_some(cost);
        }
        for &(other, below) in self.built.iter().filter(|(other, _)| needs.are_stacked(room, *other)) {
            let (upper, lower) =
                if needs.stacked.contains(&[room, other]) { (area, below) } else { (below, area) };
            if !upper.contains(lower.centre()) {
                return None;
            }
        }
        let carried: i32 = self.footprint().filter_map(|below| below.overlap(area)).map(Rect::squares).sum();
        Some(cost + 6 * (area.squares() - carried))
    }

    /// Against each wall of its level, flush with either corner, and over each corner of the ground floor's rooms.
    fn places(&self, room: usize, space: &Space) -> Vec<Rect> {
        let Rect { width, height, .. } = space.area;
        let mut places = Vec::new();
        for (_, host) in self.on_level(self.needs.levels[room]) {
            for &side in Direction::ALL {
                let area = beyond(host, side, 0, 0, space).area;
                places.extend(if side.runs_east_west() {
                    [host.y, host.bottom() - height].map(|y| Rect { y, ..area })
                } else {
                    [host.x, host.right() - width].map(|x| Rect { x, ..area })
                });
            }
        }
        if self.needs.levels[room] != self.needs.levels[self.needs.entrance] {
            for below in self.footprint() {
                for y in [below.y, below.bottom() - height] {
                    places.extend([below.x, below.right() - width].map(|x| Rect { x, y, width, height }));
                }
            }
        }
        places
    }

    fn best_place(&self, room: usize, stream: &mut Stream) -> Option<Space> {
        let mut best: Option<(i32, Space)> = None;
        for turn in 0..SIZES_TRIED {
            let space = Blank::new(Plan::House, self.needs.rooms[room], stream)
                .facing(Direction::North.turned(turn % 2));
            if self.built.is_empty() {
                return Some(space);
            }
            for area in self.places(room, &space) {
                let Some(cost) = self.cost(room, area).map(|cost| cost + stream.between(0, 4)) else {
                    continue;
                };
                if best.as_ref().is_none_or(|best| cost < best.0) {
                    best = Some((cost, Space { area, ..space.clone() }));
                }
            }
        }
        best.map(|best| best.1)
    }
}

pub(super) fn raise(needs: &Needs, stream: &mut Stream) -> Option<FloorPlan> {
    let ground = needs.levels[needs.entrance];
    let mut waiting = stream.shuffled(0..needs.rooms.len());
    // What needs an outside wall comes late, when fewer rooms are left to cover it.
    waiting.sort_by_key(|&room| {
        let own = needs.rooms[room];
        let is_stacked = needs.stacked.iter().any(|pair| pair.contains(&room));
        (
            room != needs.entrance,
            needs.levels[room] != ground,
            needs.is_outside_the_house(room),
            own.outbuilding,
            !is_stacked,
            needs.is_private(room) || needs.is_an_end(room),
            own.window == Some(true),
        )
    });
    let mut house = House { needs, built: Vec::new(), approaches: Vec::new() };
    let mut floor = FloorPlan::empty(Plan::House);
    while !waiting.is_empty() {
        // A room may have to wait for one that it can open into.
        let (place, space) = waiting
            .iter()
            .enumerate()
            .take(4)
            .find_map(|(place, &room)| Some((place, house.best_place(room, stream)?)))?;
        let room = waiting.remove(place);
        house.built.push((room, space.area));
        let new = floor.add(needs.levels[room], space);
        if needs.opens_outside(room) {
            let opening = floor.way_outside(new, stream)?;
            floor.openings.push((new, opening));
            house.approaches = floor.approaches().map(|approach| approach.grown(1)).collect();
        }
    }
    Some(floor.unshuffled(&house.built.iter().map(|built| built.0).collect::<Vec<_>>()))
}
