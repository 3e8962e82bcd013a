//! One level as floor, walls and gaps. Maps and tabletop exports are both drawn from it, so they agree.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;

use super::outline::{self, Passage, middle};
use super::pen::{Point, across, between, distance, dot, heading, plus};
use crate::base::grid::{Cell, Direction};
use crate::base::vocabulary::{Height, Plan};
use crate::document::{Floor, LinkKind, Shape, Space, Way};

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
    /// The middle line of each of a forest's trails.
    pub trails: Vec<Vec<Point>>,
    /// The walls of its huts.
    pub huts: Vec<Vec<Point>>,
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
            [(along, distance(self.jambs[0], self.jambs[1]) / 2.0 - 0.002), (across(along), 0.04)]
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
pub(super) fn merged(pieces: &[Vec<Point>]) -> Vec<Vec<Point>> {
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
    for space in floor.spaces.iter().filter(|space| {
        space.shape == Shape::Plain
            && !space.outdoors
            && !space.windowless
            && space.height != Some(Height::Low)
    }) {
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

/// The window in each quarter of a tower's wall.
fn slits(floor: &Floor) -> Vec<Gap> {
    let is_lit = |space: &&Space| !space.outdoors && space.height != Some(Height::Low);
    let Some((hub, radius)) = floor.spaces.iter().find(is_lit).and_then(outline::round_wall) else {
        return Vec::new();
    };
    let slit = |corner: Point| {
        let outward = heading([0.0; 2], corner);
        let jambs = [0.45, -0.45].map(|side| plus(plus(hub, outward, radius), across(outward), side));
        Gap { jambs, kind: LinkKind::Open }
    };
    let is_walled_up = |corner: &Point| {
        let [x, y] = plus(hub, *corner, 0.5).map(|along| along.floor() as i32);
        floor.spaces.iter().any(|space| space.windowless && space.area.contains(Cell(x, y)))
    };
    let corners = [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]];
    corners.into_iter().filter(|corner| !is_walled_up(corner)).map(slit).collect()
}

/// A tower's outer door, with both its jambs on the curve.
fn in_the_round_wall(floor: &Floor, way: &Way) -> Gap {
    let gap = Gap::between(way.path[0], way.path[1], 0.8, way.kind);
    let Some((hub, radius)) = floor.spaces.iter().find_map(outline::round_wall) else { return gap };
    Gap { jambs: gap.jambs.map(|jamb| plus(hub, heading(hub, jamb), radius - 0.01)), ..gap }
}

/// The door at each end of a trail that meets a hut.
fn huts_doors(floor: &Floor, way: &Way) -> Vec<Gap> {
    let last = way.path.len() - 1;
    let is_a_hut = |cell: Cell| floor.spaces.iter().any(|space| !space.outdoors && space.area.contains(cell));
    let ends = [[way.path[last], way.path[last - 1]], [way.path[0], way.path[1]]];
    let mut kinds =
        [if way.kind == LinkKind::Open { LinkKind::Door } else { way.kind }, LinkKind::Door].into_iter();
    let door = |[inside, next]: [Cell; 2]| Some(Gap::between(inside, next, 0.9, kinds.next()?));
    ends.into_iter().filter(|end| is_a_hut(end[0])).filter_map(door).collect()
}

impl Ground {
    pub fn survey(plan: Plan, floor: &Floor, secrets: Secrets) -> Self {
        let mut ground =
            Self { pillars: floor.spaces.iter().flat_map(outline::pillars).collect(), ..Self::default() };
        let rooms: Vec<Vec<Point>> = floor.spaces.iter().map(outline::room).map(wound).collect();
        let mut pieces = rooms.clone();
        for way in floor.ways.iter().filter(|way| way.path.len() > 1) {
            let is_walled = way.kind == LinkKind::Secret && secrets == Secrets::Walled;
            let gap = match plan {
                Plan::Tower if way.entrance => in_the_round_wall(floor, way),
                Plan::House | Plan::Hull | Plan::Tower => {
                    Gap::between(way.path[0], way.path[1], 0.9, way.kind)
                }
                Plan::Halls | Plan::Tunnels | Plan::Caves | Plan::Forest => {
                    ground.dig(way, plan, is_walled, &mut pieces)
                }
            };
            let huts_doors =
                if plan == Plan::Forest && !is_walled { huts_doors(floor, way) } else { Vec::new() };
            let is_a_trail = huts_doors.is_empty();
            ground.doors.extend(huts_doors);
            if way.entrance {
                ground.entrances.push(gap);
            } else if !is_walled && is_a_trail {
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
        match plan {
            Plan::House => ground.windows = windows(floor),
            Plan::Tower => ground.windows = slits(floor),
            Plan::Forest => {
                let huts: Vec<Vec<Point>> =
                    floor.spaces.iter().filter(|space| !space.outdoors).map(outline::room).collect();
                ground.huts = walls(&huts, ground.doors.iter());
            }
            _ => {}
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
        if plan == Plan::Forest && !is_walled {
            self.trails.push(
                passage.ribs[1..passage.ribs.len() - 1]
                    .iter()
                    .map(|rib| between(rib[0], rib[1], 0.5))
                    .collect(),
            );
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
