//! Whether an edited floor plan can be drawn.

use super::Findings;
use crate::base::grid::{Cell, Rect};
use crate::content::story::things;
use crate::document::{Chart, Course, Feature, Space};

/// How far from the origin a map may reach, in squares.
const MAP_REACH: i32 = 200;

/// A ship's deck can be the whole of its length.
const LONGEST_SIDE: i32 = 120;

fn on_the_map(cell: Cell) -> bool {
    [cell.0, cell.1].iter().all(|along| (-MAP_REACH..=MAP_REACH).contains(along))
}

impl Findings {
    /// Whether the area can be drawn.
    pub(super) fn space(&mut self, at: &str, space: &Space) -> bool {
        let Rect { x, y, width, height } = space.area;
        if !on_the_map(Cell(x, y)) || ![width, height].iter().all(|side| (3..=LONGEST_SIDE).contains(side)) {
            let hint =
                format!("a room is 3 to {LONGEST_SIDE} squares a side, within {MAP_REACH} of the origin");
            self.fault(format!("{at}.area"), "this area cannot be drawn", hint);
            return false;
        }
        for (index, Feature { kind, at: cell, size, .. }) in space.features.iter().enumerate() {
            self.among(format!("{at}.features.{index}.kind"), "feature", kind, &Vec::from_iter(things()));
            let overflows = |[across, down]: [i32; 2]| {
                !(1..=space.area.right() - cell.0).contains(&across)
                    || !(1..=space.area.bottom() - cell.1).contains(&down)
            };
            if !space.area.contains(*cell) || size.is_some_and(overflows) {
                self.fault(
                    format!("{at}.features.{index}.at"),
                    format!("this {kind} is outside its room"),
                    "move it into the room's area",
                );
            }
        }
        true
    }

    /// Whether the path can be drawn.
    pub(super) fn path(&mut self, at: &str, path: &[Cell], fewest: usize) -> bool {
        let straight = |leg: &[Cell]| (leg[0].0 == leg[1].0) != (leg[0].1 == leg[1].1);
        let sound = (fewest..=100).contains(&path.len())
            && path.iter().all(|cell| on_the_map(*cell))
            && path.windows(2).all(straight);
        if !sound {
            self.fault(
                format!("{at}.path"),
                "this path cannot be drawn",
                "list its corners, each in line with the one before",
            );
        }
        sound
    }

    pub(super) fn courses(&mut self, at: &str, courses: &[Course]) {
        self.at_most(format!("{at}.courses"), "courses", courses.len(), 60);
        for (index, course) in courses.iter().enumerate() {
            self.path(&format!("{at}.courses.{index}"), &course.path, 2);
        }
    }

    pub(super) fn chart(&mut self, at: &str, chart: &Chart) {
        for (level, floor) in chart.floors.iter().enumerate() {
            let at = format!("{at}.floors.{level}");
            self.at_most(format!("{at}.spaces"), "rooms", floor.spaces.len(), 60);
            self.courses(&at, &floor.courses);
            for (index, space) in floor.ghost.iter().enumerate() {
                self.space(&format!("{at}.ghost.{index}"), space);
            }
            floor
                .spaces
                .iter()
                .enumerate()
                .for_each(|(index, space)| _ = self.space(&format!("{at}.spaces.{index}"), space));
            floor
                .ways
                .iter()
                .enumerate()
                .for_each(|(index, way)| _ = self.path(&format!("{at}.ways.{index}"), &way.path, 2));
            floor
                .stairs
                .iter()
                .enumerate()
                .for_each(|(index, stair)| _ = self.path(&format!("{at}.stairs.{index}"), &[stair.at], 1));
        }
    }
}
