//! One level as floor, walls and gaps. Maps and tabletop exports are both drawn from it, so they agree.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;

use super::outline::{self, Passage, middle};
use super::pen::{Point, across, between, distance, dot, heading, plus};
use crate::base::grid::{Cell, Direction};
use crate::base::vocabulary::{Height, Plan};
use crate::document::{Floor, LinkKind, Shape, Way};

/// How secret doors are shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Secrets {
    Marked,
    Walled,
}

/// An opening from jamb to jamb, and what fills it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Gap {
    pub jambs: [Point; 2],
    pub kind: LinkKind,
}

#[derive(Debug, Default)]
pub(crate) struct Ground {
    /// Rings round all that can be walked on.
    pub floor: Vec<Vec<Point>>,
    /// Lines with the floor on one side and rock or open air on the other.
    pub outer_walls: Vec<Vec<Point>>,
    /// Lines between rooms that touch.
    pub partitions: Vec<Vec<Point>>,
    pub doors: Vec<Gap>,
    pub entrances: Vec<Gap>,
    pub windows: Vec<Gap>,
    pub pillars: Vec<Point>,
    /// Points along flooded passages.
    pub water: Vec<Point>,
    /// The treads of steps, which narrow as they go down.
    pub steps: Vec<[Point; 2]>,
    /// Rings round the hull or the ground floor that this level belongs to.
    pub ghost: Vec<Vec<Point>>,
}

impl Gap {
    /// The gap in the wall between two squares.
    fn between(from: Cell, to: Cell, width: f64, kind: LinkKind) -> Self {
        let onward = heading(middle(from), middle(to));
        let centre = plus(middle(from), onward, 0.5);
        Self { jambs: [0.5, -0.5].map(|side| plus(centre, across(onward), side * width)), kind }
    }

    pub fn centre(&self) -> Point {
        between(self.jambs[0], self.jambs[1], 0.5)
    }

    /// The share of the way from `from` to `to` at which a wall enters this gap, and at which it leaves.
    fn crossing(&self, from: Point, to: Point) -> Option<[f64; 2]> {
        let along = heading(self.jambs[0], self.jambs[1]);
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for (axis, reach) in
            [(along, distance(self.jambs[0], self.jambs[1]) / 2.0 - 0.002), (across(along), 0.02)]
        {
            let (start, step) = (dot(plus(from, self.centre(), -1.0), axis), dot(plus(to, from, -1.0), axis));
            if step.abs() > 1e-9 {
                let (one, other) = ((-reach - start) / step, (reach - start) / step);
                (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
            } else if start.abs() > reach {
                return None;
            }
        }
        (enters < leaves).then_some([enters, leaves])
    }

    /// `walls` without what lies in this gap.
    fn cut(&self, walls: Vec<Vec<Point>>) -> Vec<Vec<Point>> {
        let mut pieces = Vec::new();
        for wall in walls {
            let mut piece = vec![wall[0]];
            for leg in wall.windows(2) {
                if let Some([enters, leaves]) = self.crossing(leg[0], leg[1]) {
                    piece.push(between(leg[0], leg[1], enters));
                    pieces.push(std::mem::replace(&mut piece, vec![between(leg[0], leg[1], leaves)]));
                }
                piece.push(leg[1]);
            }
            pieces.push(piece);
        }
        pieces.retain(|piece| piece.iter().any(|point| distance(*point, piece[0]) > 0.1));
        pieces
    }
}

/// The ring wound the one way, so that overlaps add up rather than cancel.
fn wound(mut ring: Vec<Point>) -> Vec<Point> {
    let turns =
        ring.iter().zip(ring.iter().cycle().skip(1)).map(|(from, to)| from[0] * to[1] - to[0] * from[1]);
    if turns.sum::<f64>() < 0.0 {
        ring.reverse();
    }
    ring
}

/// The outline of some pieces taken together.
fn merged(pieces: &[Vec<Point>]) -> Vec<Vec<Point>> {
    let rings = pieces.simplify_shape(FillRule::NonZero).into_iter().flatten();
    // Where rough edges meet they can leave a speck of rock.
    rings.filter(|ring| ring.iter().any(|corner| distance(*corner, ring[0]) > 0.7)).collect()
}

fn walls<'a>(rings: &[Vec<Point>], gaps: impl Iterator<Item = &'a Gap> + Clone) -> Vec<Vec<Point>> {
    let pieces = |ring: &Vec<Point>| {
        let mut pieces = gaps.clone().fold(vec![[ring, &ring[..1]].concat()], |walls, gap| gap.cut(walls));
        // The corner at which the ring happened to start is no break in the wall.
        if pieces.len() > 1 && pieces[pieces.len() - 1].last() == pieces[0].first() {
            pieces[0] = [&pieces.pop().unwrap_or_default(), &pieces[0][1..]].concat();
        }
        pieces
    };
    rings.iter().flat_map(pieces).collect()
}

/// Every third square of a house's straight outer walls.
fn windows(floor: &Floor) -> Vec<Gap> {
    let is_outside = |cell: Cell| floor.spaces.iter().all(|space| !space.area.contains(cell));
    let is_by_a_door =
        |cell: Cell| floor.ways.iter().any(|way| way.entrance && way.path[0].distance(cell) < 2);
    let mut windows = Vec::new();
    for space in floor
        .spaces
        .iter()
        .filter(|space| space.shape == Shape::Plain && !space.outdoors && space.height != Some(Height::Low))
    {
        let (area, centre) = (space.area, space.area.centre());
        for &side in Direction::ALL {
            let reach = (if side.runs_east_west() { area.height } else { area.width } - 3) / 2;
            let cells = (-reach..=reach)
                .filter(|aside| aside % 3 == 0)
                .map(|aside| area.edge(centre, side).step(side.turned(1), aside));
            let cells = cells.filter(|cell| is_outside(cell.step(side, 1)) && !is_by_a_door(*cell));
            windows.extend(cells.map(|cell| Gap::between(cell, cell.step(side, 1), 0.9, LinkKind::Open)));
        }
    }
    windows
}

impl Ground {
    pub fn survey(plan: Plan, floor: &Floor, secrets: Secrets) -> Self {
        let mut ground =
            Self { pillars: floor.spaces.iter().flat_map(outline::pillars).collect(), ..Self::default() };
        let rooms: Vec<Vec<Point>> = floor.spaces.iter().map(outline::room).map(wound).collect();
        let mut pieces = rooms.clone();
        for way in floor.ways.iter().filter(|way| way.path.len() > 1) {
            let is_walled = way.kind == LinkKind::Secret && secrets == Secrets::Walled;
            let gap = if plan.is_built() {
                Gap::between(way.path[0], way.path[1], 0.9, way.kind)
            } else {
                ground.dig(way, plan, is_walled, &mut pieces)
            };
            if way.entrance {
                ground.entrances.push(gap);
            } else if !is_walled {
                ground.doors.push(gap);
            }
        }
        ground.floor = merged(&pieces);
        ground.ghost = merged(&floor.ghost.iter().map(outline::room).map(wound).collect::<Vec<_>>());
        ground.outer_walls = walls(&ground.floor, ground.entrances.iter());
        if plan == Plan::House && floor.spaces.iter().any(|space| space.outdoors) {
            // A yard has only a fence, so the outer walls are the house's own.
            let indoors: Vec<Vec<Point>> =
                floor.spaces.iter().filter(|space| !space.outdoors).map(outline::room).map(wound).collect();
            ground.outer_walls = walls(&merged(&indoors), ground.doors.iter().chain(&ground.entrances));
        }
        if plan.is_built() {
            ground.partitions = walls(&rooms, ground.doors.iter().chain(&ground.entrances));
        }
        if plan == Plan::House {
            ground.windows = windows(floor);
        }
        ground
    }

    /// Adds a passage's floor to `pieces`, and gives its mouth or its doorway. A walled one stops short of both rooms.
    fn dig(&mut self, way: &Way, plan: Plan, is_walled: bool, pieces: &mut Vec<Vec<Point>>) -> Gap {
        let passage = Passage::new(way, plan);
        pieces.extend(passage.floor(if is_walled { 2 } else { 0 }).map(wound));
        if let Some(climbs) = way.climbs.filter(|_| !is_walled) {
            self.steps.extend(passage.treads(climbs));
        }
        if way.flooded {
            self.water.extend(passage.ribs.iter().map(|rib| between(rib[0], rib[1], 0.5)));
        }
        Gap {
            jambs: passage.ribs[if way.entrance { passage.ribs.len() - 1 } else { passage.door }],
            kind: way.kind,
        }
    }
}
