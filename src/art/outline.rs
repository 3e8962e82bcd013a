//! The outlines of single rooms and passages.

use std::f64::consts::{PI, TAU};

use super::pen::{Point, across, between, circle, distance, halved, heading, noise, plus, relaxed};
use crate::base::grid::{Cell, walk};
use crate::base::vocabulary::Plan;
use crate::document::{LinkKind, Shape, Space, Way};

pub(super) fn middle(cell: Cell) -> Point {
    [f64::from(cell.0) + 0.5, f64::from(cell.1) + 0.5]
}

/// Places a point given as its distance from the room's middle toward `facing`, and its distance aside.
fn placed(space: &Space, [ahead, aside]: Point) -> Point {
    let (area, (x, y)) = (space.area, space.facing.offset());
    let centre = [f64::from(2 * area.x + area.width) / 2.0, f64::from(2 * area.y + area.height) / 2.0];
    plus(plus(centre, [x.into(), y.into()], ahead), across([x.into(), y.into()]), aside)
}

/// An ellipse with lobes and a rough edge. It keeps every square that the room holds, and stays near its area.
fn cavern(space: &Space, [long, wide]: Point) -> Vec<Point> {
    let here = middle(space.area.centre());
    let corners = (3.6 * (long + wide)) as u32 + 8;
    let corner = |index: u32| {
        let angle = TAU * f64::from(index) / f64::from(corners);
        let wave = |lobes: u64| (angle * lobes as f64 + TAU * noise(here, lobes)).sin();
        let rough = noise(here, 10 + u64::from(index)) - 0.5;
        let swell = (0.35 + 0.3 * wave(3) + 0.3 * wave(5) + 0.15 * wave(2)).max(0.0) + 0.3 * rough;
        let within = |half: f64, share: f64| {
            ((half + swell) * share).clamp(-half - 0.2 - 0.2 * rough, half + 0.2 + 0.2 * rough)
        };
        [within(long, angle.cos()), within(wide, angle.sin())]
    };
    (0..corners).map(corner).collect()
}

/// A tower's round wall, as a circle's middle and radius.
pub(super) fn round_wall(space: &Space) -> Option<(Point, f64)> {
    space.hub().map(|(Cell(x, y), radius)| ([x.into(), y.into()], radius.into()))
}

fn part_of_a_tower(space: &Space) -> Vec<Point> {
    let (hub, radius) = round_wall(space).unwrap_or_default();
    let spans = [[space.area.x, space.area.right()], [space.area.y, space.area.bottom()]]
        .map(|span| span.map(f64::from));
    let is_inside = |point: &Point| {
        (0..2).all(|axis| (spans[axis][0] - 0.01..=spans[axis][1] + 0.01).contains(&point[axis]))
    };
    let mut ring = circle(hub, [radius; 2], 64);
    // The arc starts where the part that is left out ends.
    let left_out = ring.iter().position(|point| !is_inside(point));
    ring.rotate_left(left_out.unwrap_or(0));
    ring.retain(is_inside);
    ring.extend(left_out.map(|_| hub));
    ring
}

pub(super) fn room(space: &Space) -> Vec<Point> {
    let (length, breadth) = space.extent();
    let (long, wide) = (f64::from(length) / 2.0, f64::from(breadth) / 2.0);
    let curve = |point: &dyn Fn(f64) -> Point| -> Vec<Point> {
        [[-long, wide]].into_iter().chain((0..=10).map(|step| point(f64::from(step) / 10.0))).collect()
    };
    // One side from back to front. The other mirrors it.
    let side = match space.shape {
        Shape::Round => {
            return circle([0.0; 2], [long, wide], 48)
                .into_iter()
                .map(|point| placed(space, point))
                .collect();
        }
        Shape::Cavern => {
            return cavern(space, [long, wide]).into_iter().map(|point| placed(space, point)).collect();
        }
        Shape::Drum | Shape::Half | Shape::Quarter => return part_of_a_tower(space),
        Shape::Plain | Shape::Pillared => vec![[-long, wide], [long, wide]],
        Shape::Octagon => {
            let cut = (long.min(wide) * 0.6).min(2.0);
            vec![[-long, wide - cut], [cut - long, wide], [long - cut, wide], [long, wide - cut]]
        }
        Shape::Cross => vec![[-long, 1.5], [-1.5, 1.5], [-1.5, wide], [1.5, wide], [1.5, 1.5], [long, 1.5]],
        Shape::Apse => {
            let mut side = curve(&|share| {
                [long - 2.0 + 2.0 * (share * PI / 2.0).sin(), wide.min(2.0) * (share * PI / 2.0).cos()]
            });
            side.insert(1, [long - 2.0, wide]);
            side
        }
        Shape::Bow => {
            curve(&|share| [long - (2.0 * long).min(6.0) * (1.0 - share), wide * (1.0 - share * share)])
        }
        Shape::Stern => {
            curve(&|share| [long - (2.0 * long).min(4.0) * (1.0 - share), wide - 0.9 * share * share])
        }
        Shape::Deck => {
            let shares = || (0..=10).map(|step| f64::from(step) / 10.0);
            let stern = shares()
                .rev()
                .map(|share| [long.min(4.0) * (1.0 - share) - long, wide - 0.9 * share * share]);
            stern
                .chain(
                    shares()
                        .map(|share| [long - long.min(6.0) * (1.0 - share), wide * (1.0 - share * share)]),
                )
                .collect()
        }
    };
    let mirrored = side.iter().rev().map(|[ahead, aside]| [*ahead, -aside]);
    side.iter().copied().chain(mirrored).map(|point| placed(space, point)).collect()
}

/// Two rows of pillars, which leave the middle of each wall clear. A room whose key counts its pillars has just those.
pub(super) fn pillars(space: &Space) -> Vec<Point> {
    if space.shape != Shape::Pillared || space.features.iter().any(|feature| &*feature.kind == "pillar") {
        return Vec::new();
    }
    let is_clear = |pillar: &Point| {
        space
            .features
            .iter()
            .all(|feature| !feature.large || distance(plus(middle(feature.at), [0.5; 2], 1.0), *pillar) > 1.1)
    };
    let is_under_nothing = |[x, y]: &Point| {
        let mut sized = space
            .features
            .iter()
            .filter(|feature| feature.size.is_some() && !feature.covers_the_floor())
            .map(|feature| feature.area());
        !sized.any(|area| {
            (area.x.into()..=area.right().into()).contains(x)
                && (area.y.into()..=area.bottom().into()).contains(y)
        })
    };
    // The rows stand further out where something great fills the middle.
    let aside = if space.features.iter().any(|feature| feature.size.is_some()) {
        (f64::from(space.extent().1) / 2.0 - 1.0).max(1.5)
    } else {
        1.5
    };
    let along = (0..(space.extent().0 - 1) / 4).map(|pair| 1.5 + 2.0 * f64::from(pair));
    let pillars =
        along.flat_map(|ahead| [[ahead, aside], [ahead, -aside], [-ahead, aside], [-ahead, -aside]]);
    pillars.map(|point| placed(space, point)).filter(is_clear).filter(is_under_nothing).collect()
}

/// The ribs at each end of a passage that a cavern's bulge can reach.
const MOUTH: usize = 3;

/// A passage through rock, as its two sides at every half square.
pub(super) struct Passage {
    pub ribs: Vec<[Point; 2]>,
    /// The rib at which a door would hang.
    pub door: usize,
}

impl Passage {
    pub fn new(way: &Way, plan: Plan) -> Self {
        let (is_natural, has_caverns) = (matches!(plan, Plan::Caves | Plan::Forest), plan != Plan::Halls);
        let cells: Vec<Point> = walk(&way.path).into_iter().map(middle).collect();
        let last = 2 * (cells.len() - 1);
        let line = halved(&cells);
        let bends = &way.path[1..way.path.len() - 1];
        let is_by_a_bend = |rib: usize| bends.iter().any(|bend| distance(middle(*bend), line[rib]) < 0.9);
        // A cavern bulges past its area, and could reach round a door that hung at its mouth.
        let is_in_a_mouth = |rib: usize| has_caverns && rib.min(last - rib) < MOUTH;
        // A secret door's clue is in the room that the way leads from.
        let aim = if way.kind == LinkKind::Secret { MOUTH.min(last / 2) } else { last / 2 };
        let door = (2..last.saturating_sub(1))
            .min_by_key(|&rib| (is_in_a_mouth(rib), is_by_a_bend(rib), rib.abs_diff(aim)))
            .unwrap_or(last / 2);
        let line = relaxed(line, 0.6, if is_natural { 3 } else { 0 });
        let rib = |rib: usize| {
            let (before, here, after) = (line[rib.saturating_sub(1)], line[rib], line[(rib + 1).min(last)]);
            let aside = across(heading(before, after));
            if !is_natural {
                // A mitre keeps the width round a square corner.
                let half = if rib > 0 && rib < last { 0.5 / distance(before, after) } else { 0.5 };
                return [plus(here, aside, half), plus(here, aside, -half)];
            }
            let drift = 0.17 * (rib as f64 * 0.7 + TAU * noise(cells[0], 3)).sin();
            [1.0, -1.0].map(|side: f64| {
                plus(here, aside, drift + side * (0.4 + 0.24 * noise(here, (side + 1.0) as u64)))
            })
        };
        Self { ribs: (0..=last).map(rib).collect(), door }
    }

    /// Lines across it that are widest at the top of the steps.
    pub fn treads(&self, climbs: bool) -> Vec<[Point; 2]> {
        let last = self.ribs.len().saturating_sub(1);
        let mut halves: Vec<f64> = (0..7)
            .map(|tread| 0.6 * f64::from(tread) + 1.2)
            .filter(|half| *half < last as f64 - 1.0)
            .collect();
        if climbs {
            halves.iter_mut().for_each(|half| *half = last as f64 - *half);
        }
        let tread = |(order, half): (usize, f64)| {
            let (before, after) = (self.ribs[half as usize], self.ribs[half as usize + 1]);
            let [left, right] = [0, 1].map(|side| between(before[side], after[side], half.fract()));
            let inset = 0.05 * order as f64;
            [between(left, right, inset), between(right, left, inset)]
        };
        halves.into_iter().enumerate().map(tread).collect()
    }

    /// Its floor, less `inset` ribs at each end, as triangles, which cannot twist at a bend.
    pub fn floor(&self, inset: usize) -> impl Iterator<Item = Vec<Point>> {
        let stretches = self.ribs.windows(2).take(self.ribs.len().saturating_sub(1 + inset)).skip(inset);
        stretches.flat_map(|pair| {
            [vec![pair[0][0], pair[0][1], pair[1][0]], vec![pair[0][1], pair[1][1], pair[1][0]]]
        })
    }
}
