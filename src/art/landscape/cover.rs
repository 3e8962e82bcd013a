//! What grows on the land or rises from it, drawn from the side as old maps have it.

use std::fmt::Write as _;

use crate::art::pen::{Point, UNIT, noise, plus};
use crate::base::grid::Cell;
use crate::document::{Cover, Landscape};

/// Each has its foot at the origin.
const OAK: &str = "<path d='M0 0V-50' stroke-width='14'/><path d='M-34-42C-72-48-66-96-38-98-40-142 36-146 38-100 70-96 70-46 34-42 18-28-18-28-34-42Z'/><path d='M10-50Q44-54 44-82' fill='none' stroke-width='6'/>";
const PINE: &str = "<path d='M0 0V-40' stroke-width='12'/><path d='M-44-26-22-72H-32L0-150 32-72H22L44-26Z'/><path d='M0-150 32-72H22L44-26H8Z' fill='#000'/>";
const HILL: &str = "<path d='M-150 0C-90-20-60-104 0-104S96-24 150 0'/><path d='M34-78 22-50M60-58 46-26M86-36 74-10' stroke-width='6'/>";
const PEAK: &str = "<path d='M-160 0-84-96-58-88 0-226 52-124 76-132 160 0'/><path d='M0-226 52-124 76-132 160 0H70L34-62 44-88 6-132Z' fill='#000'/><path d='M-58-88-66-40' stroke-width='6'/>";
const TUFT: &str = "<path d='M-28 0-40-26M-8 0-12-40M12 0 18-36M30 0 44-22' stroke-width='6'/>";
const REEDS: &str = "<path d='M-70 0H70M-36 24H44M0 0V-66M-20 0-34-48M20 0 36-52' stroke-width='6'/><path d='M0-56V-78' stroke-width='15'/>";
const DUNE: &str = "<path d='M-110 0Q-30-64 30-30T120-6' fill='none' stroke-width='6'/><path d='M-30-6H-28M10 6H12M48 12H50M-60 18H-58' stroke-width='9'/>";
const WAVE: &str =
    "<path d='M-60 0q20 4 30-18 14 22 30 18 20 4 30-18 14 22 30 18' fill='none' stroke-width='6'/>";
const STRIPS: &str = "<path d='M-120 0-84-110H130L94 0Z' stroke-width='6'/><path d='M-84 0-48-110M-48 0-12-110M-12 0 24-110M24 0 60-110M60 0 96-110' stroke-width='4'/>";
const FURROWS: &str = "<path d='M-120 0-84-110H130L94 0Z' stroke-width='6'/><path d='M-96-28H90M-88-56H100M-78-84H108' stroke-width='7' stroke-dasharray='1 19'/>";

/// The spacing across and down, the share of places that are taken, and what can stand in them.
fn growth(cover: Cover) -> (Point, f64, &'static [&'static str]) {
    match cover {
        Cover::Bare => ([3.0, 2.4], 0.14, &[TUFT, TUFT, OAK]),
        Cover::Water => ([3.4, 2.2], 0.45, &[WAVE]),
        Cover::Fields => ([2.7, 1.6], 0.66, &[STRIPS, FURROWS, STRIPS, FURROWS, STRIPS, FURROWS, OAK]),
        Cover::Trees => ([1.3, 1.05], 0.9, &[OAK, OAK, OAK, PINE]),
        Cover::Hills => ([2.9, 1.6], 0.82, &[HILL]),
        Cover::Mountains => ([2.7, 1.7], 0.9, &[PEAK]),
        Cover::Moor => ([2.2, 1.5], 0.5, &[TUFT]),
        Cover::Marsh => ([2.2, 1.5], 0.72, &[REEDS]),
        Cover::Waste => ([3.0, 1.7], 0.65, &[DUNE]),
    }
}

/// Each thing's foot and its drawing. `is_free` says whether an area, by its middle and its half breadth, is clear.
fn scattered(
    map: &Landscape,
    cover: Cover,
    is_free: &impl Fn(Point, f64) -> bool,
) -> Vec<(Point, &'static str)> {
    let (([across, down], share, drawings), area) = (growth(cover), map.area());
    let cover_at = |[x, y]: Point| map.cover(Cell(x.floor() as i32, y.floor() as i32));
    let mut things = Vec::new();
    for row in 1..=(f64::from(area.height) / down) as u32 {
        for column in 0..=(f64::from(area.width) / across) as u32 {
            let plot = [(f64::from(column) + 0.5 * f64::from(row % 2)) * across, f64::from(row) * down];
            let stray = if cover == Cover::Fields { 0.0 } else { 0.55 * down };
            let foot = plus(plot, [noise(plot, 1) - 0.5, noise(plot, 2) - 0.5], stray);
            let (middle, reach) = (plus(foot, [0.0, -0.5], 1.0), (0.42 * across).min(1.2));
            let round_about = [[-1.0, 0.0], [1.0, 0.0], [0.0, -0.8], [0.0, 0.8]]
                .map(|side| plus(middle, side, reach + 0.5));
            let keeps_to_its_element =
                round_about.iter().all(|at| (cover_at(*at) == Cover::Water) == (cover == Cover::Water));
            if cover_at(foot) == cover
                && noise(plot, 3) < share
                && keeps_to_its_element
                && is_free(middle, reach)
            {
                things.push((foot, drawings[(noise(plot, 4) * drawings.len() as f64) as usize]));
            }
        }
    }
    things
}

/// All of it, from the back to the front.
pub(super) fn drawn(map: &Landscape, is_free: impl Fn(Point, f64) -> bool) -> String {
    let mut things: Vec<_> = Cover::all().flat_map(|cover| scattered(map, cover, &is_free)).collect();
    things.sort_by(|a, b| a.0[1].total_cmp(&b.0[1]));
    let mut body = "<g stroke-width='8' stroke-linecap='round'>".to_owned();
    for (foot, drawing) in things {
        let size = if [STRIPS, FURROWS].contains(&drawing) { 1.0 } else { 0.85 + 0.3 * noise(foot, 5) };
        let [x, y] = foot.map(|along| along * UNIT);
        let _ = write!(body, "<g transform='translate({x:.0} {y:.0}) scale({size:.2})'>{drawing}</g>");
    }
    body + "</g>"
}
