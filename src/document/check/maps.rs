//! Whether an edited floor plan can be drawn.

use super::Findings;
use crate::base::grid::{Cell, Rect};
use crate::content::sites::FEATURES;
use crate::document::{Chart, Feature, Space};

/// How far from the origin a map may reach, in squares.
const MAP_REACH: i32 = 200;

fn on_the_map(cell: Cell) -> bool {
    [cell.0, cell.1].iter().all(|along| (-MAP_REACH..=MAP_REACH).contains(along))
}

impl Findings {
    /// Whether the area can be drawn.
    pub(super) fn space(&mut self, at: &str, space: &Space) -> bool {
        let Rect { x, y, width, height } = space.area;
        if !on_the_map(Cell(x, y)) || ![width, height].iter().all(|side| (3..=40).contains(side)) {
            let hint = format!("a room is 3 to 40 squares a side, within {MAP_REACH} of the origin");
            self.fault(format!("{at}.area"), "this area cannot be drawn", hint);
            return false;
        }
        for (index, Feature { kind, at: cell, .. }) in space.features.iter().enumerate() {
            self.among(format!("{at}.features.{index}.kind"), "feature", kind, FEATURES);
            if !space.area.contains(*cell) {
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
        let sound = (fewest..=20).contains(&path.len())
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

    pub(super) fn chart(&mut self, at: &str, chart: &Chart) {
        for (level, floor) in chart.floors.iter().enumerate() {
            let at = format!("{at}.floors.{level}");
            self.at_most(format!("{at}.spaces"), "rooms", floor.spaces.len(), 60);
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
