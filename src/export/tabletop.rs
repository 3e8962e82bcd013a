//! Universal VTT files: a level's picture with its walls and doors.

use base64::Engine;
use serde_json::{Value, json};

use crate::art::{Ground, Map, Point, Secrets, bounds, circle};
use crate::base::vocabulary::Plan;
use crate::document::{Audience, Chart, Floor, Item, LinkKind};
use crate::print::Printer;
use crate::{Diagnostic, Result};

/// Importers may drop a wall shorter than 0.3 squares, which would let sight through.
const SHORTEST_WALL: f64 = 0.32;
const PILLAR_RADIUS: f64 = 0.23;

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
        Self {
            walls: walls.iter().map(|wall| without_slivers(wall)).collect(),
            doors: ground
                .doors
                .iter()
                .filter(|door| door.kind != LinkKind::Open)
                .map(|door| door.jambs)
                .collect(),
            entrances: ground.entrances.iter().map(|entrance| entrance.jambs).collect(),
        }
    }
}

/// The same line, less the corners that lie too near the one before or the end.
fn without_slivers(wall: &[Point]) -> Vec<Point> {
    let length = |a: &Point, b: &Point| (a[0] - b[0]).hypot(a[1] - b[1]);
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

fn level(printer: &Printer, chart: &Chart, floor: &Floor, pixels: u32) -> Result<String> {
    let district: Vec<Floor> =
        chart.floors.iter().filter(|other| other.district == floor.district).cloned().collect();
    let (frame, ground) = (bounds(&district), Ground::survey(chart.plan, floor, Secrets::Walled));
    let map = Map::draw(chart.plan, std::slice::from_ref(floor), frame, Secrets::Walled);
    let picture = printer.picture(&map.svg, frame.width, frame.height)?.png(0, pixels)?;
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
            "bounds": [point(from), point(to)],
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
    let Walls { walls, doors, .. } = Walls::on(&ground, chart.plan);
    let file = json!({
        "format": 0.3,
        "resolution": { "map_origin": { "x": 0, "y": 0 }, "map_size": { "x": frame.width, "y": frame.height }, "pixels_per_grid": pixels },
        "line_of_sight": walls.iter().map(line).collect::<Value>(),
        "objects_line_of_sight": pillars.map(pillar).collect::<Value>(),
        "portals": doors.iter().map(portal).collect::<Value>(),
        "lights": [],
        "environment": { "baked_lighting": true, "ambient_light": "ffffffff" },
        "image": base64::engine::general_purpose::STANDARD.encode(picture),
    });
    Ok(format!("{file}\n"))
}

/// A file for each level, at `pixels` to a square. Players see the picture, so it has no numbers or traps,
/// and a secret door is wall.
pub fn uvtt(printer: &Printer, item: &Item, pixels: u32) -> Result<Vec<String>> {
    let chart = item.dungeon().map(|dungeon| dungeon.chart_for(Audience::Tabletop)).or_else(|| item.chart());
    let chart = chart.ok_or_else(|| {
        Diagnostic::wrong_call(format!("this {} has no map", item.kind()))
            .hint("uvtt takes a dungeon or a oneshot")
    })?;
    chart.floors.iter().map(|floor| level(printer, &chart, floor, pixels)).collect()
}
