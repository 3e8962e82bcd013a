//! Universal VTT files: a level's picture with its walls and doors.

use base64::Engine;
use serde_json::{Value, json};

use crate::art::{Ground, Map, Point, Secrets, bounds, circle};
use crate::base::vocabulary::Plan;
use crate::document::{Audience, Chart, Floor, Item, LinkKind};
use crate::print::Printer;
use crate::{Diagnostic, Rect, Result};

/// Importers may drop a wall shorter than 0.3 squares, which would let sight through.
const SHORTEST_WALL: f64 = 0.32;
const PILLAR_RADIUS: f64 = 0.23;
/// How far a door runs into the wall at each end, so that rounding leaves no chink.
const DOOR_LAP: f64 = 0.02;
/// The largest picture, in squares.
const MOST_SQUARES: i32 = 150 * 150;

/// A level as it is drawn, in squares, with y running south.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Walls {
    /// Lines, with gaps at doors and entrances. A closed one repeats its first point.
    pub walls: Vec<Vec<[f64; 2]>>,
    /// The jambs of each gap that something shuts.
    pub doors: Vec<[[f64; 2]; 2]>,
    /// The jambs of each way in from outside.
    pub entrances: Vec<[[f64; 2]; 2]>,
}

impl Walls {
    /// One level of a chart, counting from 0, with its secret doors as doors.
    pub fn of(chart: &Chart, level: usize) -> Option<Self> {
        Some(Self::on(&Ground::survey(chart.plan, chart.floors.get(level)?, Secrets::Marked), chart.plan))
    }

    fn on(ground: &Ground, plan: Plan) -> Self {
        let walls = if plan.is_built() { &ground.partitions } else { &ground.outer_walls };
        let walls: Vec<Vec<Point>> = walls.iter().map(|wall| without_slivers(wall)).collect();
        let doors = ground.doors.iter().filter(|door| door.kind != LinkKind::Open);
        Self {
            doors: doors.map(|door| door.jambs.map(|jamb| on_a_wall(jamb, &walls))).collect(),
            walls,
            entrances: ground.entrances.iter().map(|entrance| entrance.jambs).collect(),
        }
    }
}

fn length(a: &Point, b: &Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn part_way(from: Point, to: Point, share: f64) -> Point {
    [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
}

/// The nearest point of any wall, since one that has lost a corner may no longer touch the jamb.
fn on_a_wall(jamb: Point, walls: &[Vec<Point>]) -> Point {
    let nearest = |ends: &[Point]| {
        let along: f64 =
            [0, 1].iter().map(|&axis| (jamb[axis] - ends[0][axis]) * (ends[1][axis] - ends[0][axis])).sum();
        part_way(
            ends[0],
            ends[1],
            (along / length(&ends[0], &ends[1]).powi(2).max(f64::EPSILON)).clamp(0.0, 1.0),
        )
    };
    let points = walls
        .iter()
        .flat_map(|wall| wall.windows(2))
        .map(nearest)
        .filter(|point| length(point, &jamb) < 2.0 * SHORTEST_WALL);
    points.min_by(|a, b| length(a, &jamb).total_cmp(&length(b, &jamb))).unwrap_or(jamb)
}

/// The same line, less the corners that lie too near the one before or the end.
fn without_slivers(wall: &[Point]) -> Vec<Point> {
    let (mut kept, last) = (vec![wall[0]], wall[wall.len() - 1]);
    for (corner, next) in wall.iter().zip(&wall[1..]) {
        if length(corner, &last) < SHORTEST_WALL {
            continue;
        }
        match &mut kept[..] {
            [.., latest] if length(latest, corner) >= SHORTEST_WALL => kept.push(*corner),
            // Of two near corners, the longer wall keeps its own, or it would slant away from a door.
            [.., before, latest]
                if (SHORTEST_WALL..length(corner, next)).contains(&length(before, corner)) =>
            {
                *latest = *corner;
            }
            _ => {}
        }
    }
    kept.push(last);
    kept
}

/// The levels of a district share one frame, so that their stairs line up.
fn frame_of(chart: &Chart, floor: &Floor) -> Rect {
    bounds(&chart.floors.iter().filter(|other| other.district == floor.district).cloned().collect::<Vec<_>>())
}

fn picture(printer: &Printer, chart: &Chart, floor: &Floor, pixels: u32) -> Result<Vec<u8>> {
    let frame = frame_of(chart, floor);
    let map = Map::draw(chart.plan, std::slice::from_ref(floor), frame, Secrets::Walled);
    printer.picture(&map.svg, frame.width, frame.height)?.png(0, pixels)
}

fn level(printer: &Printer, chart: &Chart, floor: &Floor, pixels: u32) -> Result<String> {
    let (frame, ground) = (frame_of(chart, floor), Ground::survey(chart.plan, floor, Secrets::Walled));
    let picture = picture(printer, chart, floor, pixels)?;
    let point = |[x, y]: Point| {
        let rounded = |along: f64, origin: i32| ((along - f64::from(origin)) * 1000.0).round() / 1000.0;
        json!({ "x": rounded(x, frame.x), "y": rounded(y, frame.y) })
    };
    let line = |corners: &Vec<Point>| corners.iter().copied().map(point).collect::<Value>();
    let pillar = |centre: Point| {
        let ring = circle(centre, [PILLAR_RADIUS; 2], 4);
        line(&[&ring, &ring[..1]].concat())
    };
    let portal = |&[from, to]: &[Point; 2]| {
        json!({
            "position": point([f64::midpoint(from[0], to[0]), f64::midpoint(from[1], to[1])]),
            "bounds": [point(part_way(from, to, -DOOR_LAP)), point(part_way(to, from, -DOOR_LAP))],
            "rotation": (to[1] - from[1]).atan2(to[0] - from[0]),
            "closed": true,
            "freestanding": false,
        })
    };
    let counted =
        floor.spaces.iter().flat_map(|space| &space.features).filter(|feature| &*feature.kind == "pillar");
    let pillars = ground
        .pillars
        .iter()
        .copied()
        .chain(counted.map(|pillar| [pillar.at.0, pillar.at.1].map(|along| f64::from(along) + 0.5)));
    let (Walls { walls, doors, .. }, pillars) =
        (Walls::on(&ground, chart.plan), pillars.map(pillar).collect::<Vec<_>>());
    let file = json!({
        "format": 0.3,
        "resolution": { "map_origin": { "x": 0, "y": 0 }, "map_size": { "x": frame.width, "y": frame.height }, "pixels_per_grid": pixels },
        // Foundry's importer reads no objects unless it is asked to, so pillars are walls too.
        "line_of_sight": walls.iter().map(line).chain(pillars.clone()).collect::<Value>(),
        "objects_line_of_sight": pillars,
        "portals": doors.iter().map(portal).collect::<Value>(),
        "lights": [],
        "environment": { "baked_lighting": true, "ambient_light": "ffffffff" },
        "image": base64::engine::general_purpose::STANDARD.encode(picture),
    });
    Ok(format!("{file}\n"))
}

pub(crate) fn tabletop_chart(item: &Item) -> Result<Chart> {
    let chart = item.dungeon().map(|dungeon| dungeon.chart_for(Audience::Tabletop)).or_else(|| item.chart());
    let chart = chart.ok_or_else(|| {
        Diagnostic::wrong_call(format!("this {} has no map", item.kind()))
            .hint("a tabletop takes a dungeon or a oneshot")
    })?;
    let mut frames = chart.floors.iter().map(|floor| frame_of(&chart, floor));
    match frames.find(|frame| frame.width * frame.height > MOST_SQUARES) {
        Some(Rect { width, height, .. }) => {
            let message = format!(
                "{} is {width} by {height} squares, and a tabletop's picture holds {MOST_SQUARES}",
                item.name()
            );
            Err(Diagnostic::new(message).hint("move its furthest room nearer the rest"))
        }
        None => Ok(chart),
    }
}

/// The PNG that each of [`uvtt`]'s files holds, for a tabletop that wants it as a file of its own.
pub fn tabletop_pictures(printer: &Printer, item: &Item, pixels: u32) -> Result<Vec<Vec<u8>>> {
    let chart = tabletop_chart(item)?;
    chart.floors.iter().map(|floor| picture(printer, &chart, floor, pixels)).collect()
}

/// A file for each level, at `pixels` to a square. Players see the picture, so it has no numbers or traps,
/// and a secret door is wall.
pub fn uvtt(printer: &Printer, item: &Item, pixels: u32) -> Result<Vec<String>> {
    let chart = tabletop_chart(item)?;
    chart.floors.iter().map(|floor| level(printer, &chart, floor, pixels)).collect()
}
