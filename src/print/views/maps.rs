//! Floor plans as pictures.

use std::ops::Range;

use serde::Serialize;

use crate::art::{Map, Secrets, bounds};
use crate::document::Chart;

/// The most rooms on several levels that share one picture.
const MOST_ROOMS_IN_A_PICTURE: usize = 18;

/// The levels that each picture shows.
pub(in crate::print) fn pictures(chart: &Chart) -> Vec<Range<usize>> {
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
        let name = if levels.len() == chart.floors.len() { "" } else { &chart.floors[levels.start].name };
        Self {
            name: name.to_owned(),
            map: Map::draw(chart.plan, &chart.floors[levels], bounds(&chart.floors), Secrets::Marked),
        }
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
