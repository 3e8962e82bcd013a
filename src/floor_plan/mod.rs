//! A site's geometry while it is being planned. Every edition draws on this, so the digests hold its results still.

mod furnishing;
mod ways;

pub(crate) use self::furnishing::Furnishing;
use crate::base::grid::{Cell, Rect};
use crate::base::vocabulary::Plan;
use crate::document::Space;

/// A way between two rooms. Stairs have a path of one square.
#[derive(Debug, Clone)]
pub(crate) struct Passage {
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
pub(crate) struct FloorPlan {
    pub plan: Plan,
    pub spaces: Vec<Space>,
    /// Each room's level, from 0.
    pub levels: Vec<usize>,
    pub passages: Vec<Passage>,
    /// Each entrance's room and path, the main one first.
    pub openings: Vec<(usize, Vec<Cell>)>,
    pub goal: usize,
}

pub(crate) fn loops_wanted(rooms: usize) -> usize {
    match rooms {
        ..6 => 0,
        6..10 => 1,
        _ => 2 + (rooms - 10) / 6,
    }
}

impl FloorPlan {
    pub fn empty(plan: Plan) -> Self {
        Self {
            plan,
            spaces: Vec::new(),
            levels: Vec::new(),
            passages: Vec::new(),
            openings: Vec::new(),
            goal: 0,
        }
    }

    pub fn remove_last(&mut self) {
        self.spaces.pop();
        self.levels.pop();
    }

    pub fn add(&mut self, level: usize, space: Space) -> usize {
        self.spaces.push(space);
        self.levels.push(level);
        self.spaces.len() - 1
    }

    pub fn rooms(&self) -> std::ops::Range<usize> {
        0..self.spaces.len()
    }

    pub fn on_level(&self, level: usize) -> impl Iterator<Item = usize> + Clone {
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

    pub fn passage(&self, one: usize, other: usize) -> Option<&Passage> {
        self.passages.iter().find(|passage| passage.ends == [one, other] || passage.ends == [other, one])
    }

    /// The corners of the way from one room to its neighbour.
    pub fn way_from(&self, from: usize, to: usize) -> Option<Vec<Cell>> {
        let passage = self.passage(from, to)?;
        let mut path = passage.path.clone();
        if passage.ends[0] != from {
            path.reverse();
        }
        Some(path)
    }

    pub fn is_outside(&self, level: usize, cell: Cell) -> bool {
        self.on_level(level).all(|room| !self.spaces[room].area.contains(cell))
    }

    pub fn bounds(&self) -> Rect {
        self.spaces.iter().map(|space| space.area).reduce(Rect::joined).unwrap_or(Cell(0, 0).square())
    }

    /// With each room moved to the place that `places` gives for it.
    pub fn unshuffled(self, places: &[usize]) -> Self {
        let mut order: Vec<usize> = self.rooms().collect();
        order.sort_by_key(|&room| places[room]);
        self.renumbered(&order)
    }

    /// With its rooms in this order, and each passage leading from the earlier of its two.
    pub fn renumbered(self, order: &[usize]) -> Self {
        let mut renamed = vec![0; order.len()];
        order.iter().enumerate().for_each(|(new, &old)| renamed[old] = new);
        let mut passages = self.passages;
        for passage in &mut passages {
            passage.ends = passage.ends.map(|room| renamed[room]);
            if passage.ends[0] > passage.ends[1] {
                passage.ends.reverse();
                passage.path.reverse();
            }
        }
        passages.sort_by_key(|passage| passage.ends);
        Self {
            plan: self.plan,
            spaces: order.iter().map(|&room| self.spaces[room].clone()).collect(),
            levels: order.iter().map(|&room| self.levels[room]).collect(),
            passages,
            openings: self.openings.into_iter().map(|(room, path)| (renamed[room], path)).collect(),
            goal: renamed[self.goal],
        }
    }
}
