//! Shape before meaning: rooms, passages, stairs and entrances, with nothing in them yet.

mod built;
mod dug;
mod house;
mod hull;
mod joins;
mod walk;

use crate::base::vocabulary::Plan;
use crate::chance::Stream;
use crate::floor_plan::{FloorPlan, Passage, loops_wanted};
use crate::{Diagnostic, Result};

/// The most ways out of one room.
const MOST_EXITS: usize = 4;

/// The most rooms that one map and its facing page of key can hold.
const MOST_ON_ONE_LEVEL: usize = 18;

/// Sound plans to choose the best of.
const CANDIDATES: usize = 4;

/// How many rooms each level has.
fn storeys(plan: Plan, rooms: usize) -> Vec<usize> {
    let count = match plan {
        Plan::Hull => 1 + usize::from(rooms >= 6) + usize::from(rooms >= 14),
        _ if rooms <= MOST_ON_ONE_LEVEL => 1,
        _ => rooms.div_ceil(15),
    };
    (0..count).map(|level| (rooms + count - 1 - level) / count).collect()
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
        let mut layout = Self::empty(plan);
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
