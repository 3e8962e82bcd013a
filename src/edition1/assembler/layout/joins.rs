//! What turns a tree of rooms into a site worth exploring: stairs, loops and a second way in.

use super::{FloorPlan, MOST_EXITS, Passage};
use crate::base::grid::Cell;
use crate::base::vocabulary::Plan;
use crate::chance::Stream;

/// Squares between two flights of stairs, for them to be two ways and not one.
const WELL_APART: i32 = 5;

impl FloorPlan {
    fn has_spare_exit(&self, room: usize) -> bool {
        self.exits(room) < MOST_EXITS
    }

    /// Joins `level` to the one before it, at a square that is floor on both.
    pub(super) fn add_stairs(&mut self, level: usize, stream: &mut Stream) -> Option<()> {
        let has_stairs = |room: usize| self.doorways(room).any(|(_, next)| next.is_none());
        let is_clear = |room: usize, cell: Cell| {
            let space = &self.spaces[room];
            space.holds(cell)
                && cell.distance(space.area.centre()) > 1
                && self.doorways(room).all(|(door, _)| door.distance(cell) > 1)
        };
        let stairs: Vec<Cell> =
            self.passages.iter().filter(|passage| passage.is_stairs()).map(|flight| flight.path[0]).collect();
        let apart = |cell: Cell| stairs.iter().map(|other| other.distance(cell)).fold(WELL_APART, i32::min);
        let mut flights = Vec::new();
        for upper in self.on_level(level - 1).filter(|&room| self.has_spare_exit(room)) {
            for lower in self.on_level(level) {
                let Some(shared) = self.spaces[upper].area.overlap(self.spaces[lower].area) else { continue };
                let cells = shared.cells().filter(|&cell| is_clear(upper, cell) && is_clear(lower, cell));
                let by_a_wall =
                    cells.max_by_key(|cell| (apart(*cell), cell.distance(self.spaces[upper].area.centre())));
                if let Some(cell) = by_a_wall.filter(|_| {
                    self.has_spare_exit(lower) && !self.neighbours(upper).any(|room| room == lower)
                }) {
                    flights.push(Passage { ends: [upper, lower], path: vec![cell] });
                }
            }
        }
        let crowding = |flight: &Passage| {
            flight
                .ends
                .iter()
                .map(|&room| 3 * usize::from(has_stairs(room)) + usize::from(self.exits(room) > 2))
                .sum::<usize>()
        };
        let flight = stream
            .shuffled(flights)
            .into_iter()
            .min_by_key(|flight| (apart(flight.path[0]) < WELL_APART, crowding(flight)))?;
        self.passages.push(flight);
        Some(())
    }

    /// Joins two rooms that are near on the map and, where it can, three or more steps apart by door.
    pub(super) fn add_loop(&mut self, stream: &mut Stream) -> Option<()> {
        let open: Vec<usize> = self.rooms().filter(|&room| self.has_spare_exit(room)).collect();
        let reach = if self.plan.is_built() { 1 } else { 8 };
        let is_near = |from: usize, to: usize| {
            self.levels[from] == self.levels[to]
                && self.spaces[from].area.grown(reach).overlap(self.spaces[to].area).is_some()
        };
        let mut pairs = Vec::new();
        for &from in &open {
            let steps = self.steps_from(from);
            let far_enough = open.iter().filter(|&&to| to > from && steps[to] >= 2 && is_near(from, to));
            pairs.extend(far_enough.map(|&to| (steps[to] < 3, from, to)));
        }
        let mut pairs = stream.shuffled(pairs);
        pairs.sort_by_key(|pair| pair.0);
        let passage = pairs.into_iter().find_map(|(_, from, to)| {
            let path = if self.plan.is_built() { self.doorway(from, to) } else { self.corridor(from, to) };
            Some(Passage { ends: [from, to], path: path? })
        })?;
        self.passages.push(passage);
        Some(())
    }

    /// A second entrance, away from both the first and the goal.
    pub(super) fn add_back_way(&mut self, stream: &mut Stream) -> Option<()> {
        let (from_front, from_goal) = (self.steps_from(self.openings[0].0), self.steps_from(self.goal));
        let is_outer = |room: usize| self.levels[room] == 0 || self.plan == Plan::Hull;
        let rooms = self.rooms().filter(|&room| {
            is_outer(room) && self.has_spare_exit(room) && from_front[room] * from_goal[room] > 0
        });
        let mut rooms = stream.shuffled(rooms);
        rooms.sort_by_key(|&room| std::cmp::Reverse(from_front[room].min(2) + 2 * from_goal[room].min(3)));
        let openings =
            rooms.into_iter().filter_map(|room| Some((room, self.way_outside(room, stream)?))).take(3);
        let facing = |path: &[Cell]| path[0].toward(path[1]);
        let front = &self.openings[0].1;
        let opening = openings.min_by_key(|(_, path)| {
            facing(path) == facing(front) && path[0].distance(front[0]) < 2 * WELL_APART
        })?;
        self.openings.push(opening);
        Some(())
    }
}
