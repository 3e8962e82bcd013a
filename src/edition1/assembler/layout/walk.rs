//! The goal, and the order in which a party meets the rooms.

use super::FloorPlan;

impl FloorPlan {
    /// The room for the goal: on the last level, far in, large, and not a thoroughfare.
    pub(super) fn innermost(&self) -> usize {
        let steps = self.steps_from(self.openings[0].0);
        let worth = |&room: &usize| {
            (
                self.levels[room],
                40 * steps[room] as i32 + self.spaces[room].area.squares() - 25 * self.exits(room) as i32,
            )
        };
        self.rooms().filter(|&room| steps[room] > 0).max_by_key(worth).unwrap_or(0)
    }

    /// Renumbers level by level, each room next to an earlier one, side branches before the way to the goal.
    pub(super) fn in_walking_order(self) -> Self {
        let from_goal = self.steps_from(self.goal);
        let (mut order, mut waiting) = (Vec::new(), vec![self.openings[0].0]);
        while let Some(index) = (0..waiting.len())
            .rev()
            .min_by_key(|&index| (self.levels[waiting[index]], waiting[index] == self.goal))
        {
            let room = waiting.remove(index);
            if !order.contains(&room) {
                order.push(room);
                let mut onward: Vec<usize> =
                    self.neighbours(room).filter(|next| !order.contains(next)).collect();
                onward.sort_by_key(|&next| (self.is_dead_end(next), from_goal[next]));
                waiting.extend(onward);
            }
        }
        self.renumbered(&order)
    }
}
