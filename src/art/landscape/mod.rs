//! A village, or the country round it, as a picture map. Words are left to the page.

mod cover;
mod sights;

use std::fmt::Write as _;

use serde::Serialize;

use super::ground::merged;
use super::map::Label;
use super::outline::middle;
use super::pen::{Point, UNIT, between, distance, legs, noise, path, plus, relaxed, svg, trace, trimmed};
use crate::base::grid::Cell;
use crate::base::vocabulary::Sight;
use crate::document::{Cover, Landscape, Mark};

/// In squares: the side of a picture and of a minor one, and the breadth of a letter of a name.
const SIZES: [f64; 2] = [4.6, 2.9];
const A_LETTER: f64 = 0.5;
const COMPASS: &str = "<circle r='170'/><circle r='140' stroke-width='4'/><path d='M0-200 30-30 150 0 30 30 0 150-30 30-150 0-30-30Z'/><path d='M0 0V-200L30-30ZM0 0H150L30 30ZM0 0V150L-30 30ZM0 0H-150L-30-30Z' fill='#000'/>";
const COMPASS_AT: Point = [2.8, 3.2];

/// A picture, with places in squares from its top left corner.
#[derive(Debug, Serialize)]
pub(crate) struct Vista {
    pub svg: String,
    pub width: i32,
    pub height: i32,
    pub names: Vec<Label>,
    /// Nights' numbers and places' letters, and then the landmarks' letters.
    pub keys: Vec<Label>,
    pub minor_keys: Vec<Label>,
}

impl Mark {
    fn size(&self) -> f64 {
        SIZES[usize::from(self.minor)]
    }

    fn foot(&self) -> Point {
        plus(middle(self.at), [0.0, 0.3], 1.0)
    }

    /// Whether its name stands on the map. A mark that has a letter is named in the key.
    fn is_named(&self) -> bool {
        self.key.is_empty() && !self.name.is_empty()
    }

    /// Whether a thing of this half breadth would touch its picture or its name.
    fn is_near(&self, [x, y]: Point, reach: f64) -> bool {
        let (aside, below) = ((x - self.foot()[0]).abs() - reach, y - self.foot()[1]);
        let half_a_name = A_LETTER * self.name.chars().count().min(20) as f64 / 2.0;
        (aside < 0.55 * self.size() && (-0.9 * self.size()..0.9).contains(&below))
            || (self.is_named() && aside < half_a_name && (0.0..2.4).contains(&below))
    }

    fn drawn(&self) -> String {
        let (size, picture) = (self.size(), sights::picture(self.picture));
        let [left, top] = plus(self.foot(), [-0.5, -0.92], size).map(|along| along * UNIT);
        format!(
            "<g transform='translate({left:.0} {top:.0}) scale({size})' stroke-linecap='round'>\
             <g stroke='#fff' stroke-width='12'>{picture}</g><g stroke-width='{:.1}'>{picture}</g></g>",
            if self.minor { 3.6 } else { 2.8 }
        )
    }

    fn label(&self, offset: Point, text: String) -> Label {
        let [x, y] = plus(self.foot(), offset, 1.0);
        Label { x, y, text }
    }

    fn key_label(&self) -> Option<Label> {
        let text = self.night.map_or(self.key.clone(), |night| night.to_string());
        (!text.is_empty()).then(|| self.label([-0.52 * self.size(), -0.72 * self.size()], text))
    }
}

/// The line with each point drawn toward its neighbours, and its corners cut. Its ends stay put.
fn eased(line: &[Point], rounds: usize) -> Vec<Point> {
    trimmed(&relaxed(line.to_vec(), 0.5, rounds))
}

/// A way's middle line. One that ends at the map's edge runs on beyond it.
fn course(map: &Landscape, cells: &[Cell], rounds: usize) -> Vec<Point> {
    let area = map.area();
    let outward = |along: i32, length: i32| f64::from(i32::from(along == length - 1) - i32::from(along == 0));
    let beyond =
        |cell: &Cell| plus(middle(*cell), [outward(cell.0, area.width), outward(cell.1, area.height)], 2.0);
    let inner = cells.iter().copied().map(middle);
    eased(
        &cells
            .first()
            .map(beyond)
            .into_iter()
            .chain(inner)
            .chain(cells.last().map(beyond))
            .collect::<Vec<_>>(),
        rounds,
    )
}

/// Rings round all open water.
fn shores(map: &Landscape) -> Vec<Vec<Point>> {
    let wet = map.area().grown(4).cells().filter(|cell| map.cover(*cell) == Cover::Water);
    let square = |Cell(x, y): Cell| {
        [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]].map(|corner| corner.map(f64::from)).into()
    };
    let ragged = |ring: Vec<Point>| {
        let points = legs(&ring).flat_map(|[from, to]| {
            let steps = distance(from, to).round().max(1.0);
            (0..steps as u32).map(move |step| between(from, to, (f64::from(step) + 0.5) / steps))
        });
        eased(
            &points.map(|at| plus(at, [noise(at, 1) - 0.5, noise(at, 2) - 0.5], 0.7)).collect::<Vec<_>>(),
            1,
        )
    };
    merged(&wet.map(square).collect::<Vec<_>>()).into_iter().map(ragged).collect()
}

/// The water, with lines that follow its shore.
fn water(map: &Landscape) -> String {
    let shores = trace(shores(map), true);
    if shores.is_empty() {
        return shores;
    }
    let line =
        |ink: &str, width: u32| path(&shores, &format!("fill='none' stroke='{ink}' stroke-width='{width}'"));
    let ripples = [150, 84, 36].map(|width| line("#000", width + 8) + &line("#fff", width)).concat();
    format!(
        "{}<clipPath id='water'><path d='{shores}'/></clipPath><g clip-path='url(#water)'>{ripples}</g>{}",
        path(&shores, "stroke='none'"),
        line("#000", 13)
    )
}

/// Lines with two edges, which join where they meet.
fn banked(lines: &str, width: u32) -> String {
    path(lines, &format!("fill='none' stroke-linecap='round' stroke-width='{}'", width + 18))
        + &path(lines, &format!("fill='none' stroke-linecap='round' stroke='#fff' stroke-width='{width}'"))
}

/// Dots along each road, and none where another has some already.
fn dotted(roads: &[Vec<Point>]) -> String {
    let mut dots: Vec<Point> = Vec::new();
    for leg in roads.iter().flat_map(|road| road.windows(2)) {
        for at in (0..4).map(|quarter| between(leg[0], leg[1], f64::from(quarter) / 4.0)) {
            dots.extend(dots.iter().all(|dot| distance(*dot, at) > 0.46).then_some(at));
        }
    }
    let dots = trace(dots.iter().map(|dot| [*dot, plus(*dot, [0.01, 0.0], 1.0)]), false);
    path(&dots, "stroke-linecap='round' stroke='#fff' stroke-width='52'")
        + &path(&dots, "stroke-linecap='round' stroke-width='24'")
}

impl Vista {
    pub fn of(map: &Landscape) -> Self {
        let (area, is_the_country) =
            (map.area(), map.marks.iter().any(|mark| mark.picture == Sight::Village));
        let (river, roads) = (
            course(map, &map.river, 3),
            Vec::from_iter(map.roads.iter().map(|road| course(map, &road.path, 2))),
        );
        let (river_line, breadth) = (trace([&river], false), if is_the_country { 34 } else { 150 });
        let is_free = |at: Point, reach: f64| {
            let is_clear_of =
                |line: &[Point], margin: f64| line.iter().all(|point| distance(*point, at) > reach + margin);
            !map.marks.iter().any(|mark| mark.is_near(at, reach))
                && (!is_the_country || is_clear_of(&[COMPASS_AT], 1.9))
                && is_clear_of(&river, f64::from(breadth) / 150.0 + 0.2)
                && roads.iter().all(|road| is_clear_of(road, 0.45))
        };
        let mut body = banked(&river_line, breadth);
        for (shift, dashes) in [(0.0, "70 50"), (0.42, "110 60 40 70"), (-0.42, "50 60 130 50")] {
            let line: Vec<Point> = river.iter().map(|at| plus(*at, [0.0, shift], 1.0)).collect();
            let style = format!("fill='none' stroke-width='5' stroke-dasharray='{dashes}'");
            body += &path(&trace((shift == 0.0 || !is_the_country).then_some(line), false), &style);
        }
        body += &water(map);
        body += &cover::drawn(map, is_free);
        body += &if is_the_country { dotted(&roads) } else { banked(&trace(&roads, false), 52) };
        let mut standing: Vec<&Mark> = map.marks.iter().collect();
        standing.sort_by_key(|mark| mark.at.1);
        body.extend(standing.into_iter().map(Mark::drawn));
        let [[x, y], [width, height]] =
            [COMPASS_AT, [area.width, area.height].map(f64::from)].map(|pair| pair.map(|along| along * UNIT));
        // A village's water is at the foot of its map, whichever way that lies.
        if is_the_country {
            let _ = write!(body, "<g transform='translate({x:.0} {y:.0})' stroke-width='8'>{COMPASS}</g>");
        }
        for (ink, weight) in [("#000", 76), ("#fff", 64), ("#000", 36)] {
            body += &path(
                &format!("M0 0H{width}V{height}H0Z"),
                &format!("fill='none' stroke='{ink}' stroke-width='{weight}'"),
            );
        }
        let keys = |minor: bool| {
            map.marks.iter().filter(|mark| mark.minor == minor).filter_map(Mark::key_label).collect()
        };
        Self {
            svg: svg([0, 0, width as i32, height as i32], &body),
            width: area.width,
            height: area.height,
            names: map
                .marks
                .iter()
                .filter(|mark| mark.is_named())
                .map(|mark| mark.label([0.0, 0.4], mark.name.clone()))
                .collect(),
            keys: keys(false),
            minor_keys: keys(true),
        }
    }
}
