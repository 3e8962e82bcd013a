//! The line that a stream, rails or a chain takes from room to room.

use super::Needs;
use crate::base::grid::Cell;
use crate::base::vocabulary::RunKind;
use crate::content::story::{Anchor, Spot};
use crate::document::Course;
use crate::floor_plan::FloorPlan;

/// From the middle of a room out along `way`, which starts at the square inside its door.
fn leaving(middle: Cell, way: &[Cell]) -> Vec<Cell> {
    let door = way[0];
    let bend =
        if door.toward(way[1]).runs_east_west() { Cell(middle.0, door.1) } else { Cell(door.0, middle.1) };
    [&[middle, bend], way].concat()
}

/// From the middle of one room to the middle of its neighbour.
fn stretch(floor: &FloorPlan, from: usize, to: usize) -> Option<Vec<Cell>> {
    let mut path = leaving(floor.spaces[from].area.centre(), &floor.way_from(from, to)?);
    let back = leaving(floor.spaces[to].area.centre(), &floor.way_from(to, from)?);
    path.extend([back[1], back[0]]);
    Some(path)
}

/// How a run goes on from the middle of its first or last room.
fn beyond_the_end(
    needs: &Needs,
    floor: &FloorPlan,
    kind: RunKind,
    rooms: &[usize],
    end: usize,
) -> Option<Vec<Cell>> {
    let area = floor.spaces[end].area;
    let opening = floor.openings.iter().find(|opening| opening.0 == end);
    if let (Some((_, way)), RunKind::Stream | RunKind::Rails) = (opening, kind) {
        return Some(leaving(area.centre(), way));
    }
    // Water comes from somewhere: a pool, a pit, what dams it, or a gap in a wall that has no door.
    let has_a_source = needs.rooms[end].draw.iter().any(|drawing| {
        matches!(
            (drawing.thing, &drawing.spot),
            ("pool", _) | ("pit", Spot::On(Anchor::Run(_))) | (_, Spot::Toward(_))
        )
    });
    if kind != RunKind::Stream || has_a_source {
        return None;
    }
    let way = rooms.iter().find_map(|&other| floor.way_from(end, other).filter(|way| way.len() > 1))?;
    let walls = [2, 1, 3].map(|quarters| area.edge(area.centre(), way[0].toward(way[1]).turned(quarters)));
    let wall = walls.into_iter().find(|wall| floor.doorways(end).all(|(door, _)| door != *wall))?;
    Some(vec![area.centre(), wall.step(area.centre().toward(wall), 1)])
}

pub(super) fn courses(needs: &Needs, floor: &FloorPlan) -> Option<Vec<Course>> {
    let mut courses = Vec::new();
    for (kind, rooms) in &needs.runs {
        let (Some(&first), Some(&last)) = (rooms.first(), rooms.last()) else { continue };
        let outward = |end: usize| beyond_the_end(needs, floor, *kind, rooms, end).unwrap_or_default();
        let mut path: Vec<Cell> = outward(first).into_iter().rev().collect();
        for pair in rooms.windows(2) {
            path.extend(stretch(floor, pair[0], pair[1])?);
        }
        if last != first {
            path.extend(outward(last));
        }
        path.dedup();
        if path.len() > 1 {
            courses.push(Course {
                kind: *kind,
                level: floor.levels[first] as u32,
                path,
                name: String::new(),
            });
        }
    }
    Some(courses)
}
