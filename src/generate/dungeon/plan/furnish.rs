//! Furnishing a room: what runs from wall to wall, then the large things and what stands by them, then the small.

use super::Needs;
use super::spots::{Floor, offset};
use crate::base::grid::{Cell, Direction, Rect, walk};
use crate::chance::Stream;
use crate::content::story::{Anchor, Drawing, Footprint, Spot};
use crate::document::{Course, Feature, Shape};
use crate::floor_plan::{FloorPlan, Furnishing};

impl Floor<'_> {
    /// A band from wall to wall. With `parts_doors` it lies between some if it can, and otherwise all are on one side.
    /// The door at `beyond` has its side to itself.
    fn cut_across(
        &mut self,
        drawing: &Drawing,
        bridge: Option<&Drawing>,
        parts_doors: bool,
        beyond: Option<Cell>,
    ) -> Option<()> {
        let (room, width) = (self.space.area, drawing.length);
        let columns =
            (room.x + 1..room.right() - width).map(|x| (Rect { x, width, ..room }, Direction::East));
        let rows = (room.y + 1..room.bottom() - width)
            .map(|y| (Rect { y, height: width, ..room }, Direction::South));
        let is_before = |cell: Cell, (band, across): (Rect, Direction)| {
            cell.side_of(Cell(band.x, band.y), across) != across
        };
        let doors_before = |place| self.doors.iter().filter(|door| is_before(**door, place)).count();
        let is_crossed = |place| (1..self.doors.len()).contains(&doors_before(place));
        let sets_it_apart = |place, apart: Cell| {
            self.doors.iter().all(|door| *door == apart || is_before(*door, place) != is_before(apart, place))
        };
        let places = columns.chain(rows).filter(|place| {
            !self.doors.iter().any(|door| place.0.contains(*door))
                && (parts_doors || !is_crossed(*place))
                && beyond.is_none_or(|apart| sets_it_apart(*place, apart))
        });
        let place @ (band, across) = places.min_by_key(|&place| {
            (is_crossed(place) != parts_doors, place.0.squares(), offset(place.0, room))
        })?;
        let doors_are_before = doors_before(place) > 0;
        self.far_side = room
            .cells()
            .filter(|cell| !band.contains(*cell) && is_before(*cell, place) != doors_are_before)
            .collect();
        self.put(drawing, band, across);
        if let Some(bridge) = bridge {
            let middle = room.centre();
            let span = if across == Direction::East {
                Rect { y: middle.1, height: 1, ..band }
            } else {
                Rect { x: middle.0, width: 1, ..band }
            };
            self.put(bridge, span, across);
            // Nothing stands at either end of it.
            self.free.retain(|cell| {
                ![across, across.turned(2)].iter().any(|way| span.contains(cell.step(*way, 1)))
            });
        }
        Some(())
    }

    /// Gives a bridge that leads to no door something else to lead to, if this can stand anywhere.
    fn stand_beyond_the_bridge(&mut self, drawing: &Drawing) -> bool {
        let is_bare = self.far_side.iter().all(|cell| {
            !self.doors.contains(cell)
                && self.features.iter().all(|other| other.covers_the_floor() || !other.area().contains(*cell))
        });
        if !is_bare || drawing.spot != Spot::Anywhere {
            return false;
        }
        let (mut trial, mut beyond) = (self.clone(), drawing.clone());
        beyond.spot = Spot::Across;
        let fits = trial.stand(&beyond, None).is_some();
        if fits {
            *self = trial;
        }
        fits
    }

    /// Adds the furniture that can stand anywhere, and leaves a square for the room's number.
    fn fill_with(mut self, small: Vec<&Drawing>) -> Option<Vec<Feature>> {
        self.free = self
            .free
            .iter()
            .copied()
            .filter(|cell| !self.runs.contains(cell) && self.is_in_reach(*cell))
            .collect();
        let number = self.space.nearest_the_middle(self.free.iter().copied())?;
        self.free.retain(|cell| *cell != number);
        let mut furnishing = Furnishing { space: self.space, free: self.free, doors: self.doors };
        for drawing in small {
            let cells = furnishing.place(drawing.count, drawing.thing);
            if cells.len() < drawing.count as usize {
                return None;
            }
            self.features.extend(cells.into_iter().map(|at| drawing.feature(at)));
        }
        Some(self.features)
    }
}

/// The way out that a thing stands at, as the square inside it and its wall.
fn door_for(needs: &Needs, plan: &FloorPlan, room: usize, drawing: &Drawing) -> Option<(Cell, Direction)> {
    let way = match &drawing.spot {
        Spot::Toward(id) => plan.way_from(room, needs.place_of(id)?)?,
        Spot::Entrance => plan.openings.iter().find(|opening| opening.0 == room)?.1.clone(),
        _ => return None,
    };
    Some((way[0], way[0].toward(*way.get(1)?)))
}

fn arrange(needs: &Needs, plan: &FloorPlan, room: usize, mut floor: Floor) -> Option<Vec<Feature>> {
    let all = &needs.rooms[room].draw;
    let mut drawings: Vec<&Drawing> = all.iter().collect();
    drawings.sort_by_key(|drawing| match (drawing.footprint(), drawing.anchor()) {
        (Footprint::WholeFloor, _) => (0, 0),
        (Footprint::WallToWall, _) => (1, 0),
        // In the order written, so that each comes after what it stands by.
        (_, Some(Anchor::Thing(_))) => (4, 0),
        _ => (if drawing.spot == Spot::Anywhere { 3 } else { 2 }, -drawing.span().0 * drawing.span().1),
    });
    let mut small = Vec::new();
    for drawing in drawings {
        let is_an_anchor = all.iter().any(|other| other.anchor() == Some(Anchor::Thing(drawing.thing)));
        match drawing.footprint() {
            Footprint::Centre | Footprint::Wall
                if needs.has_bridge(room) && floor.stand_beyond_the_bridge(drawing) => {}
            Footprint::WholeFloor => floor.put(drawing, floor.space.area, Direction::North),
            Footprint::WallToWall => {
                let bridge = all.iter().find(|other| other.footprint() == Footprint::Bridge);
                let beyond = bridge.and_then(|bridge| door_for(needs, plan, room, bridge));
                floor.cut_across(drawing, bridge, needs.has_bridge(room), beyond.map(|door| door.0))?;
            }
            Footprint::Bridge => {}
            Footprint::Centre | Footprint::Wall if drawing.is_small() && !is_an_anchor => small.push(drawing),
            Footprint::Centre | Footprint::Wall => {
                floor.stand(drawing, door_for(needs, plan, room, drawing))?
            }
        }
    }
    floor.fill_with(small)
}

/// Everything that a room draws, or nothing if something does not fit.
pub(super) fn furnish(
    needs: &Needs,
    plan: &FloorPlan,
    courses: &[Course],
    room: usize,
    stream: &mut Stream,
) -> Option<Vec<Feature>> {
    let space = &plan.spaces[room];
    let doors: Vec<Cell> = plan.doorways(room).map(|(inside, _)| inside).collect();
    let here = courses.iter().filter(|course| course.level as usize == plan.levels[room]);
    let runs = here.flat_map(|course| walk(&course.path)).filter(|cell| space.area.contains(*cell)).collect();
    let free = stream.shuffled(space.area.cells().filter(|cell| space.holds(*cell) && !doors.contains(cell)));
    let floor = Floor {
        space,
        doors,
        runs,
        free,
        far_side: Vec::new(),
        shuns_the_far_side: false,
        hugs_curved_walls: false,
        features: Vec::new(),
        nudge: 0,
    };
    let has =
        |footprint: Footprint| needs.rooms[room].draw.iter().any(|drawing| drawing.footprint() == footprint);
    let manners: &[bool] =
        if has(Footprint::WallToWall) && !has(Footprint::Bridge) { &[true, false] } else { &[false] };
    let is_curved = matches!(space.shape, Shape::Cavern | Shape::Round);
    let efforts = is_curved.then_some((true, 0)).into_iter().chain([(false, 0), (false, 2), (false, -2)]);
    let mut tries = manners.iter().flat_map(|&shuns| efforts.clone().map(move |effort| (shuns, effort)));
    tries.find_map(|(shuns_the_far_side, (hugs_curved_walls, nudge))| {
        arrange(needs, plan, room, Floor { shuns_the_far_side, hugs_curved_walls, nudge, ..floor.clone() })
    })
}
