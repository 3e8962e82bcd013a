//! Integer geometry. A square is five feet; x runs east and y south.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::base::keyword::keywords;

keywords! {
    /// A point of the compass.
    Direction, "direction" { North = "north", East = "east", South = "south", West = "west" }
}

impl Direction {
    /// The direction after this many quarter turns clockwise.
    pub(crate) fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    pub(crate) fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub(crate) fn runs_east_west(self) -> bool {
        matches!(self, Self::East | Self::West)
    }
}

/// A square of the map, as `[x, y]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Cell(pub i32, pub i32);

impl Cell {
    pub(crate) fn step(self, direction: Direction, squares: i32) -> Self {
        let (x, y) = direction.offset();
        Self(self.0 + x * squares, self.1 + y * squares)
    }

    pub(crate) fn distance(self, other: Self) -> i32 {
        (self.0 - other.0).abs() + (self.1 - other.1).abs()
    }

    /// The direction in which `other` mostly lies.
    pub(crate) fn toward(self, other: Self) -> Direction {
        match (other.0 - self.0, other.1 - self.1) {
            (x, y) if x.abs() >= y.abs() => {
                if x > 0 {
                    Direction::East
                } else {
                    Direction::West
                }
            }
            (_, y) => {
                if y > 0 {
                    Direction::South
                } else {
                    Direction::North
                }
            }
        }
    }

    /// Its side of a band that starts at `corner`, and is crossed by going `across`.
    pub(crate) fn side_of(self, corner: Self, across: Direction) -> Direction {
        match across.runs_east_west() {
            true if self.0 < corner.0 => Direction::West,
            true => Direction::East,
            false if self.1 < corner.1 => Direction::North,
            false => Direction::South,
        }
    }

    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.iter().map(move |direction| self.step(*direction, 1))
    }

    pub(crate) fn square(self) -> Rect {
        Rect { x: self.0, y: self.1, width: 1, height: 1 }
    }
}

/// A block of squares.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub(crate) fn around(centre: Cell, width: i32, height: i32) -> Self {
        Self { x: centre.0 - width / 2, y: centre.1 - height / 2, width, height }
    }

    /// One past the last column.
    pub(crate) fn right(self) -> i32 {
        self.x + self.width
    }

    /// One past the last row.
    pub(crate) fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub(crate) fn squares(self) -> i32 {
        self.width * self.height
    }

    pub(crate) fn centre(self) -> Cell {
        Cell(self.x + self.width / 2, self.y + self.height / 2)
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        (self.x..self.right()).contains(&cell.0) && (self.y..self.bottom()).contains(&cell.1)
    }

    pub(crate) fn grown(self, by: i32) -> Self {
        Self { x: self.x - by, y: self.y - by, width: self.width + 2 * by, height: self.height + 2 * by }
    }

    pub(crate) fn overlap(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (width, height) = (self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y);
        (width > 0 && height > 0).then_some(Self { x, y, width, height })
    }

    /// The smallest block that holds both.
    pub(crate) fn joined(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self {
            x,
            y,
            width: self.right().max(other.right()) - x,
            height: self.bottom().max(other.bottom()) - y,
        }
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| Cell(x, y)))
    }

    /// The last square inside the block when walking from `from` in `direction`.
    pub(crate) fn edge(self, from: Cell, direction: Direction) -> Cell {
        match direction {
            Direction::North => Cell(from.0, self.y),
            Direction::East => Cell(self.right() - 1, from.1),
            Direction::South => Cell(from.0, self.bottom() - 1),
            Direction::West => Cell(self.x, from.1),
        }
    }
}

/// Every square walked through `corners`, which lie in line with one another.
pub(crate) fn walk(corners: &[Cell]) -> Vec<Cell> {
    let mut path: Vec<Cell> = corners.iter().take(1).copied().collect();
    for leg in corners.windows(2) {
        let direction = leg[0].toward(leg[1]);
        path.extend((1..=leg[0].distance(leg[1])).map(|squares| leg[0].step(direction, squares)));
    }
    path
}

/// The squares that lie in none of these areas, and from which no way leads out between them.
pub(crate) fn enclosed(areas: &[Rect]) -> Vec<Cell> {
    let Some(all) = areas.iter().copied().reduce(Rect::joined).map(|all| all.grown(1)) else {
        return Vec::new();
    };
    let mut gaps: BTreeSet<Cell> =
        all.cells().filter(|cell| areas.iter().all(|area| !area.contains(*cell))).collect();
    let mut outside = vec![Cell(all.x, all.y)];
    while let Some(cell) = outside.pop() {
        if gaps.remove(&cell) {
            outside.extend(cell.neighbours());
        }
    }
    gaps.into_iter().collect()
}
