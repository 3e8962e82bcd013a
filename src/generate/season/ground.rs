//! Land while a map is laid out on it: what covers each square, and the easiest way across.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::base::grid::{Cell, Rect};
use crate::base::vocabulary::Land;
use crate::chance::Stream;
use crate::document::{Cover, Landscape, Mark, Road};

/// The cost of a step along the grid, and across a corner.
const STEPS: [(i32, i32, u32); 8] =
    [(1, 0, 10), (-1, 0, 10), (0, 1, 10), (0, -1, 10), (1, 1, 14), (1, -1, 14), (-1, 1, 14), (-1, -1, 14)];
/// The side of the patches by which the going is rougher or smoother, so that roads wind.
const PATCH: i32 = 3;

pub(super) struct Ground {
    pub area: Rect,
    cover: Vec<Cover>,
    roughness: Vec<u32>,
}

pub(super) fn squared_distance(one: Cell, other: Cell) -> i32 {
    (one.0 - other.0).pow(2) + (one.1 - other.1).pow(2)
}

pub(super) fn distance(one: Cell, other: Cell) -> i32 {
    squared_distance(one, other).isqrt()
}

/// A line that wanders by a square at a time, from `start` to about `end`.
pub(super) fn wandering(start: i32, end: i32, length: i32, stream: &mut Stream) -> Vec<i32> {
    let (mut aside, mut drift) = (0, 0);
    let next = |along: i32| {
        if along % 3 == 0 {
            drift = (stream.between(-1, 1) - aside / 2).clamp(-1, 1);
        }
        aside += drift * i32::from(stream.percent(70));
        start + (end - start) * along / length + aside
    };
    (0..length).map(next).collect()
}

impl Land {
    /// What covers the ground round a place that lies so.
    pub(super) fn cover(self) -> Cover {
        match self {
            Self::Fields | Self::River | Self::Town => Cover::Fields,
            Self::Forest | Self::Lake => Cover::Trees,
            Self::Hills => Cover::Hills,
            Self::Mountains => Cover::Mountains,
            Self::Moor | Self::Coast | Self::Sea => Cover::Moor,
            Self::Marsh => Cover::Marsh,
            Self::Waste => Cover::Waste,
        }
    }
}

impl Ground {
    pub fn bare(width: i32, height: i32, stream: &mut Stream) -> Self {
        let area = Rect { x: 0, y: 0, width, height };
        let patches: Vec<u32> = area.cells().map(|_| stream.below(9) as u32).collect();
        let roughness =
            area.cells().map(|Cell(x, y)| patches[(y / PATCH * width + x / PATCH) as usize]).collect();
        Self { area, cover: vec![Cover::Bare; patches.len()], roughness }
    }

    fn place_of(&self, Cell(x, y): Cell) -> usize {
        (y.clamp(0, self.area.height - 1) * self.area.width + x.clamp(0, self.area.width - 1)) as usize
    }

    pub fn at(&self, cell: Cell) -> Cover {
        self.cover[self.place_of(cell)]
    }

    pub fn is_wet(&self, cell: Cell) -> bool {
        self.at(cell) == Cover::Water
    }

    /// From 0 to 8.
    pub fn roughness(&self, cell: Cell) -> u32 {
        self.roughness[self.place_of(cell)]
    }

    pub fn paint(&mut self, cover: impl Fn(&Self, Cell) -> Option<Cover>) {
        self.cover = self.area.cells().map(|cell| cover(self, cell).unwrap_or(self.at(cell))).collect();
    }

    /// Gives all dry land the cover of the nearest of these places, with ragged borders.
    pub fn spread(&mut self, seeds: &[(Cell, Cover)]) {
        self.paint(|ground, cell| {
            let reach = |(index, (seed, _)): &(usize, &(Cell, Cover))| {
                let ragged = ground.roughness(Cell(cell.0 + *index as i32 % PATCH, cell.1)) as i32;
                squared_distance(*seed, cell) * (12 + ragged)
            };
            seeds
                .iter()
                .enumerate()
                .min_by_key(reach)
                .map(|(_, seed)| seed.1)
                .filter(|_| !ground.is_wet(cell))
        });
    }

    /// The squares of the cheapest way, where `toll` is what it costs to cross each.
    pub fn way(&self, from: Cell, to: Cell, toll: impl Fn(Cell) -> u32) -> Vec<Cell> {
        let tolls: Vec<u32> = self.area.cells().map(toll).collect();
        let mut came_from = vec![None; tolls.len()];
        let mut waiting = BinaryHeap::from([Reverse((0, from, from))]);
        while let Some(Reverse((cost, cell, last))) = waiting.pop() {
            if came_from[self.place_of(cell)].is_some() {
                continue;
            }
            came_from[self.place_of(cell)] = Some(last);
            if cell == to {
                break;
            }
            for (x, y, length) in STEPS {
                let next = Cell(cell.0 + x, cell.1 + y);
                if self.area.contains(next) && came_from[self.place_of(next)].is_none() {
                    waiting.push(Reverse((cost + length * tolls[self.place_of(next)], next, cell)));
                }
            }
        }
        let back = |cell: &Cell| came_from[self.place_of(*cell)].filter(|_| *cell != from);
        let mut path: Vec<Cell> = std::iter::successors(Some(to), back).collect();
        path.reverse();
        path
    }

    /// With `is_mirrored`, east and west change places.
    pub fn finished(
        &self,
        roads: Vec<Road>,
        marks: Vec<Mark>,
        river: Vec<Cell>,
        is_mirrored: bool,
    ) -> Landscape {
        let turned = |cell: Cell| if is_mirrored { Cell(self.area.width - 1 - cell.0, cell.1) } else { cell };
        let all_turned = |path: Vec<Cell>| path.into_iter().map(turned).collect();
        let row = |y: i32| (0..self.area.width).map(|x| self.at(turned(Cell(x, y))).letter()).collect();
        Landscape {
            land: (0..self.area.height).map(row).collect(),
            roads: roads.into_iter().map(|road| Road { path: all_turned(road.path) }).collect(),
            marks: marks.into_iter().map(|mark| Mark { at: turned(mark.at), ..mark }).collect(),
            river: all_turned(river),
        }
    }
}
