//! Where a room's furniture stands.

use super::{Brief, Filling};
use crate::base::grid::{Cell, Rect};
use crate::chance::Stream;
use crate::content::sites::Pieces;
use crate::document::{Feature, Shape, Space};

/// Drawn two squares wide when there is just one, and room for it.
const LARGE: &[&str] = &[
    "boat",
    "cart",
    "fountain",
    "pit",
    "pool",
    "roots",
    "rug",
    "sarcophagus",
    "table",
    "tree",
    "web",
    "well",
    "wheel",
];

/// These stand out on the floor. The rest go against a wall.
const FREESTANDING: &[&str] =
    &["anvil", "bell", "brazier", "cauldron", "fire", "font", "grate", "pillar", "trap"];

/// A room's floor while it is being filled.
struct Floor<'a> {
    space: &'a Space,
    /// Unfilled squares, shuffled.
    free: Vec<Cell>,
    doors: Vec<Cell>,
}

impl Floor<'_> {
    fn is_clear(&self, cell: Cell) -> bool {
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

    /// Places one kind of piece, leaving floor for the `later` ones.
    fn place(&mut self, Pieces { count, kind }: &Pieces, later: usize, features: &mut Vec<Feature>) {
        let block = |cell: Cell| Rect { x: cell.0, y: cell.1, width: 2, height: 2 }.cells();
        let may_be_large =
            *count == 1 && LARGE.contains(kind) && self.free.len() >= later + 4 + self.doors.len();
        let large = self
            .free
            .iter()
            .copied()
            .find(|corner| may_be_large && block(*corner).all(|cell| self.is_clear(cell)));
        let is_orderly = *count > 1 && self.space.shape != Shape::Cavern;
        let mut ranks = is_orderly.then(|| self.in_ranks(*count as i32, kind)).flatten().unwrap_or_default();
        for _ in 0..*count {
            let best = || self.free.iter().copied().min_by_key(|cell| self.misfit(*cell, kind));
            let Some(at) = large.or_else(|| ranks.pop()).or_else(best) else { return };
            self.free.retain(|cell| {
                *cell != at && !(large.is_some() && block(at).any(|covered| covered == *cell))
            });
            features.push(Feature { kind: kind.into(), at, large: large.is_some() });
        }
    }
}

impl Brief<'_> {
    /// Every piece that the entry names, clear of the stairs and the room's number.
    pub(super) fn furnish(&self, room: usize, filling: Filling) -> Vec<Feature> {
        let one = |kind: &'static str| Pieces { count: 1, kind };
        let mut pieces: Vec<Pieces> = match filling {
            Filling::Scene { scene, setting, .. } => {
                [&scene.settings[setting].features[..], &scene.features].concat()
            }
            Filling::Room(_, record) => record.features.clone(),
            Filling::Trap(_, trap) => trap
                .features
                .iter()
                .filter(|pieces| pieces.kind != "trap")
                .cloned()
                .chain([one("trap")])
                .collect(),
            Filling::Shrine(..) => vec![one("statue")],
        };
        pieces.sort_by_key(|pieces| (!LARGE.contains(&pieces.kind), std::cmp::Reverse(pieces.count)));
        let space = &self.layout.spaces[room];
        let stream: &mut Stream = &mut self.recipe.seed.stream(&format!("room/{}/furniture", room + 1));
        let (stairs, doors): (Vec<_>, Vec<_>) =
            self.layout.doorways(room).partition(|(_, next)| next.is_none());
        let is_free = |cell: &Cell| {
            space.holds(*cell) && *cell != space.area.centre() && stairs.iter().all(|stair| stair.0 != *cell)
        };
        let mut floor = Floor {
            space,
            free: stream.shuffled(space.area.cells().filter(is_free)),
            doors: doors.iter().map(|door| door.0).collect(),
        };
        let mut features = Vec::new();
        for (index, these) in pieces.iter().enumerate() {
            floor.place(
                these,
                pieces[index + 1..].iter().map(|later| later.count as usize).sum(),
                &mut features,
            );
        }
        features
    }
}
