//! Shape before meaning: rooms, passages, stairs and entrances, with nothing in them yet.

mod built;
mod dug;
mod house;
mod hull;
mod joins;
mod walk;

use crate::base::grid::Cell;
use crate::base::vocabulary::Plan;
use crate::chance::Stream;
use crate::document::Space;
use crate::{Diagnostic, Result};

/// The most ways out of one room.
const MOST_EXITS: usize = 4;

/// The most rooms that one map and its facing page of key can hold.
const MOST_ON_ONE_LEVEL: usize = 18;

/// Sound plans to choose the best of.
const CANDIDATES: usize = 4;

/// A way between two rooms. Stairs have a path of one square.
#[derive(Debug, Clone)]
pub(super) struct Passage {
    pub ends: [usize; 2],
    pub path: Vec<Cell>,
}

impl Passage {
    pub fn is_stairs(&self) -> bool {
        self.path.len() == 1
    }
}

/// A whole site's geometry. Once finished, a room's index is its number less one.
#[derive(Debug, Clone)]
pub(super) struct FloorPlan {
    pub plan: Plan,
    pub spaces: Vec<Space>,
    /// Each room's level, from 0.
    pub levels: Vec<usize>,
    pub passages: Vec<Passage>,
    /// Each entrance's room and path, the main one first.
    pub openings: Vec<(usize, Vec<Cell>)>,
    pub goal: usize,
}

/// How many rooms each level has.
fn storeys(plan: Plan, rooms: usize) -> Vec<usize> {
    let count = match plan {
        Plan::Hull => 1 + usize::from(rooms >= 6) + usize::from(rooms >= 14),
        _ if rooms <= MOST_ON_ONE_LEVEL => 1,
        _ => rooms.div_ceil(15),
    };
    (0..count).map(|level| (rooms + count - 1 - level) / count).collect()
}

fn loops_wanted(rooms: usize) -> usize {
    match rooms {
        ..6 => 0,
        6..10 => 1,
        _ => 2 + (rooms - 10) / 6,
    }
}

impl FloorPlan {
    /// The best of a few sound plans.
    pub fn carve(plan: Plan, rooms: usize, stream: &mut Stream) -> Result<Self> {
        let candidates = (0..5000).filter_map(|_| Self::attempt(plan, rooms, stream)).take(CANDIDATES);
        let best = candidates.max_by_key(Self::merit).map(Self::in_walking_order);
        best.ok_or_else(|| {
            Diagnostic::new(format!("{rooms} rooms do not fit a plan of {plan}")).hint("ask for fewer")
        })
    }

    fn attempt(plan: Plan, rooms: usize, stream: &mut Stream) -> Option<Self> {
        let mut layout =
            Self { plan, spaces: vec![], levels: vec![], passages: vec![], openings: vec![], goal: 0 };
        let storeys = storeys(plan, rooms);
        match plan {
            Plan::House => house::raise(&mut layout, &storeys, stream)?,
            Plan::Hull => hull::lay(&mut layout, &storeys, stream),
            _ => storeys
                .iter()
                .enumerate()
                .try_for_each(|(level, &count)| dug::dig(&mut layout, level, count, stream))?,
        }
        if plan.is_built() {
            built::connect(&mut layout, stream)?;
        }
        for level in (1..storeys.len()).flat_map(|level| [level, level]) {
            layout.add_stairs(level, stream)?;
        }
        while layout.passages.len() + 1 < rooms + loops_wanted(rooms) {
            let below = 1 + stream.below(storeys.len() - 1);
            layout.add_loop(stream).or_else(|| layout.add_stairs(below, stream))?;
        }
        layout.goal = layout.innermost();
        if rooms >= 8 {
            layout.add_back_way(stream)?;
        }
        Some(layout)
    }

    fn add(&mut self, level: usize, space: Space) -> usize {
        self.spaces.push(space);
        self.levels.push(level);
        self.spaces.len() - 1
    }

    pub fn rooms(&self) -> std::ops::Range<usize> {
        0..self.spaces.len()
    }

    fn on_level(&self, level: usize) -> impl Iterator<Item = usize> + Clone {
        self.rooms().filter(move |&room| self.levels[room] == level)
    }

    pub fn neighbours(&self, room: usize) -> impl Iterator<Item = usize> {
        self.passages.iter().filter_map(move |Passage { ends, .. }| {
            (ends[0] == room).then_some(ends[1]).or((ends[1] == room).then_some(ends[0]))
        })
    }

    /// For each way out of a room, the square inside it and the next corner beyond.
    pub fn doorways(&self, room: usize) -> impl Iterator<Item = (Cell, Option<Cell>)> {
        let passages = self.passages.iter().filter(move |passage| passage.ends.contains(&room)).map(
            move |Passage { ends, path }| {
                if ends[0] == room {
                    (path[0], path.get(1).copied())
                } else {
                    (path[path.len() - 1], path.iter().nth_back(1).copied())
                }
            },
        );
        passages.chain(
            self.openings
                .iter()
                .filter(move |opening| opening.0 == room)
                .map(|(_, path)| (path[0], Some(path[1]))),
        )
    }

    pub fn exits(&self, room: usize) -> usize {
        self.doorways(room).count()
    }

    pub fn is_dead_end(&self, room: usize) -> bool {
        self.exits(room) == 1
    }

    /// How many passages lie between `start` and each room.
    pub fn steps_from(&self, start: usize) -> Vec<usize> {
        let mut steps = vec![usize::MAX; self.spaces.len()];
        steps[start] = 0;
        let mut queue = std::collections::VecDeque::from([start]);
        while let Some(room) = queue.pop_front() {
            for next in self.neighbours(room) {
                if steps[next] == usize::MAX {
                    steps[next] = steps[room] + 1;
                    queue.push_back(next);
                }
            }
        }
        steps
    }

    /// Higher for a goal far from every entrance, a few dead ends, and a map that fills its page.
    fn merit(&self) -> i32 {
        let depth =
            self.openings.iter().map(|(room, _)| self.steps_from(*room)[self.goal]).min().unwrap_or(0).min(4);
        let dead_ends = self.rooms().filter(|&room| room != self.goal && self.is_dead_end(room)).count();
        let bounds = self.spaces.iter().fold(self.spaces[0].area, |bounds, space| bounds.joined(space.area));
        let page = bounds.width.max(bounds.height * 3 / 2);
        4 * depth as i32
            - 4 * dead_ends.abs_diff(self.spaces.len().div_ceil(6)) as i32
            - 8 * i32::from(dead_ends == 0)
            - page
    }
}
