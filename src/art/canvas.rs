//! Paints one level as SVG elements, and notes the symbols that it used.

use std::fmt::Write as _;

use super::ground::{Gap, Ground};
use super::outline::{self, middle};
use super::pen::{Point, UNIT, across, between, circle, distance, heading, path, plus, svg, trace};
use super::symbols::{door_symbol, symbol};
use super::{courses, hatch, terrain, woods};
use crate::base::grid::{Cell, Direction, Rect, enclosed};
use crate::base::vocabulary::{Height, Plan};
use crate::document::{Feature, Floor, LinkKind, Space};

/// A symbol for the legend. Two kinds of thing that share a name each have their own.
pub(super) struct Used {
    pub name: String,
    kind: String,
    pub picture: String,
}

#[derive(Default)]
pub(super) struct Canvas {
    pub body: String,
    pub used: Vec<Used>,
    clips: usize,
}

pub(super) fn boxed(name: &str) -> String {
    svg([0, 0, 100, 100], symbol(name))
}

fn legend_name(feature: &Feature) -> String {
    let name = if feature.label.is_empty() { &*feature.kind } else { &feature.label };
    if feature.hidden { format!("hidden {name}") } else { name.to_owned() }
}

impl Canvas {
    fn note_as(&mut self, name: &str, kind: &str, picture: impl FnOnce() -> String) {
        if self.used.iter().all(|used| used.name != name || used.kind != kind) {
            self.used.push(Used { name: name.to_owned(), kind: kind.to_owned(), picture: picture() });
        }
    }

    fn note(&mut self, name: &str, picture: impl FnOnce() -> String) {
        self.note_as(name, name, picture);
    }

    /// Draws a symbol of `size` squares, with its own left-to-right along `along`.
    fn stamp(&mut self, name: &str, centre: Point, along: Point, size: f64) {
        self.note(name, || boxed(name));
        self.stamp_unnoted(name, centre, along, size);
    }

    fn stamp_unnoted(&mut self, name: &str, centre: Point, along: Point, size: f64) {
        let [a, b] = along.map(|part| part * size);
        let (x, y) = (centre[0] * UNIT - 50.0 * (a - b), centre[1] * UNIT - 50.0 * (a + b));
        let _ = write!(
            self.body,
            "<g transform='matrix({a:.2} {b:.2} {:.2} {a:.2} {x:.0} {y:.0})'>{}</g>",
            -b,
            symbol(name)
        );
    }

    fn upright(&mut self, name: &str, centre: Point, size: f64) {
        self.stamp(name, centre, [1.0, 0.0], size);
    }

    fn hang(&mut self, name: &str, gap: &Gap) {
        let [left, right] = gap.jambs;
        self.stamp(name, gap.centre(), heading(left, right), distance(left, right).max(1.0));
    }

    fn stroke(&mut self, data: &str, style: &str) {
        self.body += &path(data, style);
    }

    /// Adds `elements`, cut off at the edge of some rings.
    fn within<Ring: AsRef<[Point]>>(&mut self, rings: impl IntoIterator<Item = Ring>, elements: &str) {
        let (clip, edge) = (self.clips, trace(rings, true));
        self.clips += 1;
        let _ = write!(
            self.body,
            "<clipPath id='c{clip}'><path d='{edge}'/></clipPath><g clip-path='url(#c{clip})'>{elements}</g>"
        );
    }

    pub fn paint(&mut self, plan: Plan, floor: &Floor, ground: &Ground, frame: Rect) {
        self.surround(ground, plan, floor);
        self.lay_floor(ground, frame);
        floor.spaces.iter().for_each(|space| self.cover(space, plan));
        if plan == Plan::House && !floor.district.is_empty() {
            self.open_light_wells(floor);
        }
        for course in &floor.courses {
            self.within(&ground.floor, &courses::drawn(course.kind, &course.path));
            self.note(course.called(), || {
                svg([50, -50, 200, 200], &courses::drawn(course.kind, &[Cell(0, 0), Cell(2, 0)]))
            });
        }
        if plan == Plan::Forest {
            self.plant(ground, floor, frame);
        }
        self.furnish(ground, floor, plan);
        self.raise_walls(ground, plan);
        if let Some((hub, radius)) =
            floor.spaces.iter().find(|space| space.outdoors).and_then(outline::round_wall)
        {
            let merlons = trace([circle(hub, [radius + 0.2; 2], 64)], true);
            self.stroke(&merlons, "fill='none' stroke-width='44' stroke-dasharray='58 46.7'");
        }
        for entrance in ground.entrances.iter().filter(|entrance| entrance.kind == LinkKind::Door) {
            self.hang("door", entrance);
        }
    }

    /// The hatching outside the walls, and what the level lies within or over.
    fn surround(&mut self, ground: &Ground, plan: Plan, floor: &Floor) {
        let is_a_story_s_building = plan.climbs() && !floor.district.is_empty();
        let is_a_cellar = floor.spaces.iter().all(|space| space.height == Some(Height::Low));
        if plan == Plan::Hull && !ground.ghost.is_empty() {
            let closed: Vec<Vec<Point>> =
                ground.ghost.iter().map(|ring| [ring, &ring[..1]].concat()).collect();
            let water = if floor.aground { Vec::new() } else { hatch::strokes(&closed, plan) };
            self.stroke(&trace(water, false), "fill='none' stroke-width='4'");
            self.stroke(&trace(&ground.ghost, true), "stroke-width='24'");
            self.within(
                &ground.ghost,
                &path(&trace(hatch::shading(&ground.ghost), false), "stroke='#888' stroke-width='3'"),
            );
        } else {
            self.stroke(
                &trace(&ground.ghost, true),
                "fill='none' stroke='#888' stroke-width='6' stroke-dasharray='24 18'",
            );
            // Hatching reads as rock, so a building has it only round its cellar.
            let strokes = match plan {
                Plan::Forest => Vec::new(),
                _ if is_a_story_s_building && !is_a_cellar => Vec::new(),
                _ if is_a_story_s_building => hatch::strokes(&ground.outer_walls, Plan::Halls),
                _ => hatch::strokes(&ground.outer_walls, plan),
            };
            self.stroke(&trace(strokes, false), "fill='none' stroke-width='4'");
        }
        for Gap { jambs: [left, right], .. } in &ground.entrances {
            let outward = across(heading(*left, *right));
            self.stroke(
                &trace([[*left, *right, plus(*right, outward, 1.4), plus(*left, outward, 1.4)]], true),
                "stroke='none'",
            );
        }
    }

    fn lay_floor(&mut self, ground: &Ground, frame: Rect) {
        self.stroke(&trace(&ground.floor, true), "stroke='none'");
        let columns = (frame.x..frame.right()).map(|x| [[x, frame.y], [x, frame.bottom()]]);
        let rows = (frame.y..frame.bottom()).map(|y| [[frame.x, y], [frame.right(), y]]);
        let grid = trace(columns.chain(rows).map(|line| line.map(|end| end.map(f64::from))), false);
        self.within(&ground.floor, &path(&grid, "fill='none' stroke='#aaa' stroke-width='3'"));
    }

    fn plant(&mut self, ground: &Ground, floor: &Floor, frame: Rect) {
        let beyond = |Gap { jambs: [left, right], .. }: &Gap| {
            [0.3, 1.0, 1.7]
                .map(|reach| plus(between(*left, *right, 0.5), across(heading(*left, *right)), reach))
        };
        let mouths: Vec<Point> = ground.entrances.iter().flat_map(beyond).collect();
        self.body += &woods::trees(&ground.floor, &ground.outer_walls, &mouths, frame);
        self.note("thick wood", || svg([-100, -100, 200, 200], &woods::crown([0.0; 2], 0.95)));
        let dots = "fill='none' stroke-width='13' stroke-linecap='round' stroke-dasharray='1 34'";
        self.stroke(&trace(&ground.trails, false), dots);
        let trail = if floor.trail.is_empty() { "trail" } else { &floor.trail };
        self.note(trail, || svg([0, 0, 100, 100], &path("M12 50H95", dots)));
    }

    /// What lies on a room's floor as far as its walls.
    fn cover(&mut self, space: &Space, plan: Plan) {
        if space.outdoors && plan != Plan::Tower {
            self.within([outline::room(space)], &terrain::open_air(space.area, plan == Plan::Hull));
            if !matches!(plan, Plan::Hull | Plan::Forest) {
                self.note_open_air();
            }
        }
        for feature in space.features.iter().filter(|feature| terrain::reaches_the_walls(feature)) {
            self.within([outline::room(space)], &terrain::drawn(feature).unwrap_or_default());
            self.note_terrain(feature);
        }
    }

    fn note_open_air(&mut self) {
        self.note("open air", || svg([10, 40, 60, 60], &terrain::open_air(Cell(0, 0).square(), false)));
    }

    /// A gap that rooms are built round would otherwise pass for a room with no number.
    fn open_light_wells(&mut self, floor: &Floor) {
        let above_ground = floor.spaces.iter().filter(|space| space.height != Some(Height::Low));
        for cell in enclosed(&above_ground.map(|space| space.area).collect::<Vec<_>>()) {
            self.body += &terrain::open_air(cell.square(), false);
            self.note_open_air();
        }
    }

    fn note_terrain(&mut self, feature: &Feature) {
        let [width, height] = match &*feature.kind {
            "chasm" | "channel" | "mast" | "hearth" => [1, 1],
            "boat" | "bridge" | "ram" | "table" | "bench" | "body" | "coils" | "whale" => [2, 1],
            _ => [2, 2],
        };
        let sample = Feature {
            at: Cell(0, 0),
            size: Some([width, height]),
            facing: Some(Direction::East),
            ..feature.clone()
        };
        self.note_as(&legend_name(feature), &feature.kind, || {
            svg(
                [0, 50 * (height - width), 100 * width, 100 * width],
                &terrain::drawn(&sample).unwrap_or_default(),
            )
        });
    }

    fn place(&mut self, feature: &Feature) {
        let area = feature.area();
        let centre = plus([area.x.into(), area.y.into()], [area.width.into(), area.height.into()], 0.5);
        let has_no_symbol = symbol(&feature.kind).is_empty();
        if (area.squares() > 1 && !feature.large || has_no_symbol || feature.hidden)
            && let Some(elements) = terrain::drawn(feature)
        {
            self.body += &elements;
            return self.note_terrain(feature);
        }
        // Only these symbols are seen from above and point somewhere. As drawn, they point north.
        let pointing = match (&*feature.kind, feature.facing) {
            ("cannon" | "cart", Some(facing)) => facing,
            ("bed" | "coffin" | "sarcophagus", Some(facing)) if facing.runs_east_west() => facing,
            _ => Direction::North,
        };
        let (x, y) = pointing.turned(1).offset();
        let size = f64::from(area.width.min(area.height));
        let _ = write!(
            self.body,
            "<g stroke-width='{:.1}'>",
            if feature.size.is_some() { 6.0 / size.sqrt() } else { 6.0 }
        );
        self.note_as(&legend_name(feature), &feature.kind, || boxed(&feature.kind));
        self.stamp_unnoted(
            &feature.kind,
            centre,
            [x.into(), y.into()],
            if feature.large { 1.75 } else { size - 0.1 },
        );
        self.body += "</g>";
    }

    fn furnish(&mut self, ground: &Ground, floor: &Floor, plan: Plan) {
        ground.water.iter().skip(1).step_by(2).for_each(|point| self.upright("water", *point, 1.0));
        ground.pillars.iter().for_each(|point| self.upright("pillar", *point, 0.5));
        let features = floor.spaces.iter().flat_map(|space| &space.features);
        features
            .filter(|feature| !terrain::reaches_the_walls(feature))
            .for_each(|feature| self.place(feature));
        if !ground.steps.is_empty() {
            self.stroke(&trace(&ground.steps, false), "stroke-width='9'");
            self.note(if plan == Plan::Forest { "slope" } else { "steps" }, || boxed("steps"));
        }
        for stair in &floor.stairs {
            let name = match (stair.onward, stair.up) {
                (true, _) => "to another district",
                (false, true) => "stairs up",
                (false, false) => "stairs down",
            };
            self.upright(name, middle(stair.at), 1.0);
        }
    }

    fn raise_walls(&mut self, ground: &Ground, plan: Plan) {
        let (walls, thickness) = match plan {
            Plan::Forest => (&ground.huts, 20),
            Plan::Tower => (&ground.outer_walls, 36),
            Plan::House | Plan::Hull => (&ground.outer_walls, 24),
            Plan::Halls | Plan::Tunnels | Plan::Caves => (&ground.outer_walls, 15),
        };
        self.stroke(&trace(&ground.partitions, false), "fill='none' stroke-width='12'");
        let ends = if plan == Plan::Tower { "butt" } else { "round" };
        self.stroke(
            &trace(walls, false),
            &format!("fill='none' stroke-linecap='{ends}' stroke-width='{thickness}'"),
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
}
