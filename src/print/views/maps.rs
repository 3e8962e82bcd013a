//! Floor plans as pictures.

use std::ops::Range;

use serde::Serialize;

use crate::art::{Map, Secrets, bounds};
use crate::base::vocabulary::Plan;
use crate::document::{Chart, Floor};

/// The most rooms on several levels that share one picture.
const MOST_ROOMS_IN_A_PICTURE: usize = 18;

/// The levels that each picture shows.
pub(in crate::print) fn pictures(chart: &Chart) -> Vec<Range<usize>> {
    if chart.has_districts() {
        let mut first = 0;
        let range = |levels: &[Floor]| {
            first += levels.len();
            first - levels.len()..first
        };
        return chart.floors.chunk_by(|a, b| a.district == b.district).map(range).collect();
    }
    let rooms: usize = chart.floors.iter().map(|floor| floor.spaces.len()).sum();
    let each = if rooms <= MOST_ROOMS_IN_A_PICTURE { chart.floors.len().max(1) } else { 1 };
    (0..chart.floors.len()).step_by(each).map(|first| first..first + each).collect()
}

#[derive(Serialize)]
pub(in crate::print) struct Picture {
    /// Its level's, if there are other pictures.
    name: String,
    map: Map,
}

impl Picture {
    pub fn of(chart: &Chart, levels: Range<usize>) -> Self {
        let floors = &chart.floors[levels];
        let (name, map) = match floors.first() {
            Some(first) if chart.has_districts() => {
                (&*first.district, Map::of_district(chart.plan, floors, Secrets::Marked))
            }
            first => (
                first.map_or("", |first| &first.name),
                Map::draw(chart.plan, floors, bounds(&chart.floors), Secrets::Marked),
            ),
        };
        Self { name: if floors.len() == chart.floors.len() { "" } else { name }.to_owned(), map }
    }

    /// For a space that is about as tall as it is wide.
    pub fn squarish(chart: &Chart) -> Self {
        let count = chart.floors.len();
        if chart.plan != Plan::Tower || count < 3 {
            return Self::of(chart, 0..count);
        }
        Self { name: String::new(), map: Map::of_tower(&chart.floors, 2, Secrets::Marked) }
    }

    pub fn all(chart: &Chart) -> Vec<Self> {
        pictures(chart).into_iter().map(|levels| Self::of(chart, levels)).collect()
    }
}

#[derive(Serialize)]
pub(in crate::print) struct MapPage<'a> {
    pub name: &'a str,
    pub levels: Vec<Picture>,
    pub trimmed: bool,
    pub in_kit: bool,
}

/// A picture that fills its page, an inch to each square.
#[derive(Serialize)]
pub(in crate::print) struct Tabletop<'a> {
    pub svg: &'a str,
    pub columns: i32,
    pub rows: i32,
}
