//! Where furniture of one square stands.

use crate::base::grid::Cell;
use crate::document::{Shape, Space};

/// These stand out on the floor. The rest go against a wall.
const FREESTANDING: &[&str] =
    &["anvil", "bell", "brazier", "cauldron", "fire", "font", "grate", "pillar", "trap"];

/// A room's floor while it is being filled.
pub(crate) struct Furnishing<'a> {
    pub space: &'a Space,
    /// Unfilled squares, shuffled.
    pub free: Vec<Cell>,
    pub doors: Vec<Cell>,
}

impl Furnishing<'_> {
    pub fn is_clear(&self, cell: Cell) -> bool {
        self.free.contains(&cell) && !self.doors.contains(&cell)
    }

    /// Lower for a square that suits the piece.
    fn misfit(&self, cell: Cell, kind: &str) -> i32 {
        let by_wall = cell.neighbours().any(|next| !self.space.holds(next));
        let is_crowded = cell.neighbours().any(|next| self.space.holds(next) && !self.is_clear(next));
        let centre = self.space.area.centre();
        let is_on_axis = (cell.0 == centre.0 || cell.1 == centre.1) && self.space.shape != Shape::Cavern;
        20 * i32::from(self.doors.contains(&cell))
            + 4 * i32::from(by_wall == FREESTANDING.contains(&kind))
            + 2 * i32::from(is_crowded)
            - i32::from(is_on_axis)
    }

    /// An even row of `count` squares or, for an even count, two rows that mirror each other.
    fn in_ranks(&self, count: i32, kind: &str) -> Option<Vec<Cell>> {
        let area = self.space.area;
        let mut patterns: Vec<Vec<Cell>> = Vec::new();
        for (along, across, turn) in [(area.width, area.height, false), (area.height, area.width, true)] {
            let cell = |step: i32, line: i32| {
                if turn { Cell(area.x + line, area.y + step) } else { Cell(area.x + step, area.y + line) }
            };
            for (stride, line) in
                [4, 2, 1].into_iter().flat_map(|stride| (0..across).map(move |line| (stride, line)))
            {
                let row = |count: i32, line: i32| {
                    (0..count)
                        .map(move |index| cell((along - 1 - (count - 1) * stride) / 2 + index * stride, line))
                };
                patterns.push(row(count, line).collect());
                if count % 2 == 0 && 2 * line + 1 < across {
                    patterns.push(row(count / 2, line).chain(row(count / 2, across - 1 - line)).collect());
                }
            }
        }
        let clear = patterns.into_iter().filter(|cells| cells.iter().all(|cell| self.is_clear(*cell)));
        clear.min_by_key(|cells| cells.iter().map(|cell| self.misfit(*cell, kind)).sum::<i32>())
    }

    /// Takes squares for `count` of one kind, or for as many as there is floor for.
    pub fn place(&mut self, count: u32, kind: &str) -> Vec<Cell> {
        let is_orderly = count > 1 && self.space.shape != Shape::Cavern;
        let mut ranks = is_orderly.then(|| self.in_ranks(count as i32, kind)).flatten().unwrap_or_default();
        let mut taken = Vec::new();
        for _ in 0..count {
            let best = || self.free.iter().copied().min_by_key(|cell| self.misfit(*cell, kind));
            let Some(at) = ranks.pop().or_else(best) else { break };
            self.free.retain(|cell| *cell != at);
            taken.push(at);
        }
        taken
    }
}
