//! Arranges levels as one picture. Words are left to the page, which sets them at a size that can be read.

use std::fmt::Write as _;

use serde::Serialize;

use super::canvas::{Canvas, Used, boxed};
use super::ground::{Ground, Secrets};
use super::outline::middle;
use super::pen::{UNIT, plus, svg};
use super::symbols::legend_order;
use crate::base::grid::{Cell, Rect, walk};
use crate::base::vocabulary::Plan;
use crate::document::{Floor, Space};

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
    let areas =
        floors.iter().flat_map(|floor| floor.spaces.iter().chain(&floor.ghost)).map(|space| space.area);
    let ways = floors.iter().flat_map(|floor| &floor.ways);
    let corners = ways.flat_map(|way| way.path.iter().map(|corner| corner.square()));
    areas.chain(corners).reduce(Rect::joined).unwrap_or(Cell(0, 0).square()).grown(2)
}

/// One level's place in a picture: the squares that it shows, and where their corner is.
struct Panel<'a> {
    floor: &'a Floor,
    frame: Rect,
    corner: Cell,
}

/// The bare square nearest a room's middle.
fn number_square(floor: &Floor, space: &Space) -> Cell {
    let is_spare = |cell: &Cell| {
        space.holds(*cell) && space.is_bare(*cell) && floor.stairs.iter().all(|stair| stair.at != *cell)
    };
    let in_a_way = |cell: &Cell| {
        floor.ways.iter().any(|way| way.path.contains(cell))
            || floor.courses.iter().any(|course| walk(&course.path).contains(cell))
    };
    let spare = || space.area.cells().filter(is_spare);
    // On a small map a number is wider than its square, and would hide what stands next to it.
    let has_elbow_room = |cell: &Cell| {
        let around = Rect { x: cell.0 - 1, y: cell.1 - 1, width: 3, height: 3 };
        around.cells().all(|near| space.holds(near) && space.is_bare(near))
    };
    space
        .nearest_the_middle(spare().filter(|cell| !in_a_way(cell) && has_elbow_room(cell)))
        .or_else(|| space.nearest_the_middle(spare().filter(|cell| !in_a_way(cell))))
        .or_else(|| space.nearest_the_middle(spare()))
        .unwrap_or(space.area.centre())
}

/// A tower's floors from the bottom up, in the order of reading.
fn in_rows(floors: &[Floor], frame: Rect, rows: usize) -> Vec<Panel<'_>> {
    let columns = floors.len().div_ceil(rows) as i32;

    let panel = |(floor, index): (_, i32)| Panel {
        floor,
        frame,
        corner: Cell(index % columns * (frame.width - 1), index / columns * (frame.height - 1)),
    };
    floors.iter().zip(0..).map(panel).collect()
}

impl Map {
    /// Draws levels one under another, each in the same `frame`, so that their stairs line up.
    pub fn draw(plan: Plan, floors: &[Floor], frame: Rect, secrets: Secrets) -> Self {
        // Neighbours share the outer square of their borders.
        let panels = floors.iter().zip(0..).map(|(floor, index)| Panel {
            floor,
            frame,
            corner: Cell(0, (frame.height - 1) * index),
        });
        Self::of_panels(plan, &panels.collect::<Vec<_>>(), secrets)
    }

    /// Draws a tower's floors in so many rows.
    pub fn of_tower(floors: &[Floor], rows: usize, secrets: Secrets) -> Self {
        Self::of_panels(Plan::Tower, &in_rows(floors, bounds(floors), rows), secrets)
    }

    /// Draws one district. A house's floors stand side by side, each as wide as it needs.
    pub fn of_district(plan: Plan, floors: &[Floor], secrets: Secrets) -> Self {
        let whole = bounds(floors);
        if plan == Plan::Tower {
            let rows = if floors.len() <= 4 { 1 } else { floors.len().div_ceil(5).max(2) };
            return Self::of_tower(floors, rows, secrets);
        }
        if plan != Plan::House {
            return Self::draw(plan, floors, whole, secrets);
        }
        // The whole ground floor is shown under each of the others only if that costs the map no size.
        let shows_all = whole.width * floors.len() as i32 <= 2 * whole.height;
        let own = |floor: &Floor| Floor {
            ghost: if shows_all { floor.ghost.clone() } else { Vec::new() },
            ..floor.clone()
        };
        let floors: Vec<Floor> = floors.iter().map(own).collect();
        let mut panels = Vec::new();
        let mut left = 0;
        for floor in &floors {
            let Rect { x, width, .. } = bounds(std::slice::from_ref(floor));
            panels.push(Panel { floor, frame: Rect { x, width, ..whole }, corner: Cell(left, 0) });
            left += width - 1;
        }
        Self::of_panels(plan, &panels, secrets)
    }

    fn of_panels(plan: Plan, panels: &[Panel], secrets: Secrets) -> Self {
        let mut map = Self { north: boxed("north"), ..Self::default() };
        let mut canvas = Canvas::default();
        for &Panel { floor, frame, corner } in panels {
            let shift = [f64::from(corner.0 - frame.x), f64::from(corner.1 - frame.y)];
            let _ = write!(canvas.body, "<g transform='translate({} {})'>", shift[0] * UNIT, shift[1] * UNIT);
            canvas.paint(plan, floor, &Ground::survey(plan, floor, secrets), frame);
            canvas.body += "</g>";
            for space in &floor.spaces {
                let [x, y] = plus(middle(number_square(floor, space)), shift, 1.0);
                map.numbers.extend(space.number.map(|number| Label { x, y, text: number.to_string() }));
            }
            if panels.len() > 1 {
                let indent = if plan.climbs() { 2.0 } else { 0.0 };
                map.captions.push(Label {
                    x: f64::from(corner.0) + indent,
                    y: f64::from(corner.1) + 0.5,
                    text: floor.name.clone(),
                });
            }
            map.width = map.width.max(corner.0 + frame.width);
            map.height = corner.1 + frame.height;
        }
        canvas.used.sort_by(|a, b| legend_order(&a.name).cmp(&legend_order(&b.name)));
        let is_a_story_s_ship =
            plan == Plan::Hull && panels.iter().any(|panel| !panel.floor.district.is_empty());
        let aboard = |name: String| match &*name {
            "stairs up" if is_a_story_s_ship => "ladder up".to_owned(),
            "stairs down" if is_a_story_s_ship => "ladder down".to_owned(),
            _ => name,
        };
        for Used { name, picture: svg, .. } in canvas.used {
            // A story may call one symbol by several names.
            match map.legend.iter_mut().find(|known| known.svg == svg) {
                Some(known) if known.name == name => {}
                Some(known) => known.name += &format!(" / {name}"),
                None => map.legend.push(Symbol { name: aboard(name), svg }),
            }
        }
        map.svg = svg([0, 0, map.width.max(1) * UNIT as i32, map.height.max(1) * UNIT as i32], &canvas.body);
        map
    }
}
