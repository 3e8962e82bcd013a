//! Paints levels as SVG. Words are left to the page, which sets them at a size that can be read.

use std::fmt::Write as _;

use serde::Serialize;

use super::ground::{Gap, Ground, Secrets};
use super::hatch;
use super::outline::middle;
use super::pen::{Point, UNIT, across, distance, heading, path, plus, svg, trace};
use super::symbols::{door_symbol, legend_order, symbol};
use crate::base::grid::{Cell, Rect};
use crate::base::vocabulary::Plan;
use crate::document::Floor;

/// A picture, with sizes and places in squares from its top left corner.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Map {
    pub svg: String,
    pub width: i32,
    pub height: i32,
    pub numbers: Vec<Label>,
    /// The levels' names, when it shows more than one.
    pub captions: Vec<Label>,
    pub legend: Vec<Symbol>,
    pub north: String,
}

#[derive(Debug, Serialize)]
pub(crate) struct Label {
    pub x: f64,
    pub y: f64,
    pub text: String,
}

#[derive(Debug, Serialize)]
pub(crate) struct Symbol {
    pub name: String,
    pub svg: String,
}

/// The squares that these levels cover, with a border for the hatching.
pub(crate) fn bounds(floors: &[Floor]) -> Rect {
    let areas = floors.iter().flat_map(|floor| &floor.spaces).map(|space| space.area);
    let ways = floors.iter().flat_map(|floor| &floor.ways);
    let corners = ways.flat_map(|way| way.path.iter().map(|corner| corner.square()));
    areas.chain(corners).reduce(Rect::joined).unwrap_or(Cell(0, 0).square()).grown(2)
}

/// SVG elements, and the symbols among them.
#[derive(Default)]
struct Canvas<'a> {
    body: String,
    used: Vec<&'a str>,
}

impl<'a> Canvas<'a> {
    /// Draws a symbol of `size` squares, with its own left-to-right along `along`.
    fn stamp(&mut self, name: &'a str, centre: Point, along: Point, size: f64) {
        let [a, b] = along.map(|part| part * size);
        let (x, y) = (centre[0] * UNIT - 50.0 * (a - b), centre[1] * UNIT - 50.0 * (a + b));
        let _ = write!(
            self.body,
            "<g transform='matrix({a:.2} {b:.2} {:.2} {a:.2} {x:.0} {y:.0})'>{}</g>",
            -b,
            symbol(name)
        );
        self.used.push(name);
    }

    fn upright(&mut self, name: &'a str, centre: Point, size: f64) {
        self.stamp(name, centre, [1.0, 0.0], size);
    }

    fn hang(&mut self, name: &'a str, gap: &Gap) {
        let [left, right] = gap.jambs;
        self.stamp(name, gap.centre(), heading(left, right), distance(left, right).max(1.0));
    }

    fn stroke(&mut self, data: &str, style: &str) {
        self.body += &path(data, style);
    }

    fn lay_floor(&mut self, ground: &Ground, plan: Plan, frame: Rect, clip: usize) {
        self.stroke(&trace(hatch::strokes(&ground.outer_walls, plan), false), "fill='none' stroke-width='4'");
        for Gap { jambs: [left, right], .. } in &ground.entrances {
            let outward = across(heading(*left, *right));
            self.stroke(
                &trace([[*left, *right, plus(*right, outward, 1.4), plus(*left, outward, 1.4)]], true),
                "stroke='none'",
            );
        }
        let floor = trace(&ground.floor, true);
        self.stroke(&floor, "stroke='none'");
        let columns = (frame.x..frame.right()).map(|x| [[x, frame.y], [x, frame.bottom()]]);
        let rows = (frame.y..frame.bottom()).map(|y| [[frame.x, y], [frame.right(), y]]);
        let grid = trace(columns.chain(rows).map(|line| line.map(|end| end.map(f64::from))), false);
        let _ = write!(self.body, "<clipPath id='f{clip}'><path d='{floor}'/></clipPath>");
        self.stroke(&grid, &format!("clip-path='url(#f{clip})' fill='none' stroke='#aaa' stroke-width='3'"));
    }

    fn raise_walls(&mut self, ground: &Ground, plan: Plan) {
        let thickness = if plan.is_built() { 24 } else { 15 };
        self.stroke(&trace(&ground.partitions, false), "fill='none' stroke-width='12'");
        self.stroke(
            &trace(&ground.outer_walls, false),
            &format!("fill='none' stroke-linecap='round' stroke-width='{thickness}'"),
        );
        ground.windows.iter().for_each(|window| self.hang("window", window));
        for door in &ground.doors {
            door_symbol(door.kind).into_iter().for_each(|name| self.hang(name, door));
        }
        for entrance in &ground.entrances {
            let along = heading(entrance.jambs[0], entrance.jambs[1]);
            self.stamp("entrance", plus(entrance.centre(), across(along), 0.65), along, 0.9);
        }
    }

    fn furnish(&mut self, ground: &Ground, floor: &'a Floor) {
        ground.water.iter().skip(1).step_by(2).for_each(|point| self.upright("water", *point, 1.0));
        ground.pillars.iter().for_each(|point| self.upright("pillar", *point, 0.5));
        for feature in floor.spaces.iter().flat_map(|space| &space.features) {
            let (shift, size) = if feature.large { (0.5, 1.75) } else { (0.0, 0.9) };
            self.upright(&feature.kind, plus(middle(feature.at), [1.0; 2], shift), size);
        }
        for stair in &floor.stairs {
            self.upright(if stair.up { "stairs up" } else { "stairs down" }, middle(stair.at), 1.0);
        }
    }
}

impl Map {
    /// Draws levels one under another, each in the same `frame`, so that their stairs line up.
    pub fn draw(plan: Plan, floors: &[Floor], frame: Rect, secrets: Secrets) -> Self {
        let boxed = |name: &str| svg([0, 0, 100, 100], symbol(name));
        let mut map = Self { width: frame.width, north: boxed("north"), ..Self::default() };
        let mut canvas = Canvas::default();
        for (index, floor) in floors.iter().enumerate() {
            // Neighbours share the outer square of their borders.
            let top = (frame.height - 1) * index as i32;
            let (right, down) = (f64::from(-frame.x), f64::from(top - frame.y));
            let ground = Ground::survey(plan, floor, secrets);
            let _ = write!(canvas.body, "<g transform='translate({} {})'>", right * UNIT, down * UNIT);
            canvas.lay_floor(&ground, plan, frame, index);
            canvas.furnish(&ground, floor);
            canvas.raise_walls(&ground, plan);
            canvas.body += "</g>";
            map.numbers.extend(floor.spaces.iter().filter_map(|space| {
                let [x, y] = plus(middle(space.area.centre()), [right, down], 1.0);
                Some(Label { x, y, text: space.number?.to_string() })
            }));
            map.captions.extend((floors.len() > 1).then(|| Label {
                x: 0.0,
                y: f64::from(top) + 0.5,
                text: floor.name.clone(),
            }));
            map.height = top + frame.height;
        }
        canvas.used.sort_by_key(|name| legend_order(name));
        canvas.used.dedup();
        map.legend =
            canvas.used.iter().map(|name| Symbol { name: (*name).to_owned(), svg: boxed(name) }).collect();
        map.svg = svg([0, 0, map.width * UNIT as i32, map.height.max(1) * UNIT as i32], &canvas.body);
        map
    }
}
