//! Halls, tunnels and caves: rooms grown off one another through solid rock.

use super::{FloorPlan, Passage};
use crate::base::grid::{Cell, Direction, Rect, walk};
use crate::base::vocabulary::Plan;
use crate::chance::Stream;
use crate::document::{Shape, Space};

/// A room's shape, its length away from its parent, and its breadth. Sides are odd, so that doors can be central.
fn blank(plan: Plan, is_great: bool, stream: &mut Stream) -> (Shape, i32, i32) {
    use Shape::{Apse, Cavern, Cross, Octagon, Pillared, Plain, Round};
    let choices: &[(Shape, i32, i32)] = match (plan, is_great) {
        (Plan::Caves, true) => &[(Cavern, 9, 7), (Cavern, 7, 9), (Cavern, 7, 11)],
        (Plan::Caves, false) => {
            &[(Cavern, 5, 5), (Cavern, 5, 7), (Cavern, 7, 5), (Cavern, 5, 7), (Cavern, 7, 5), (Cavern, 7, 7)]
        }
        (Plan::Tunnels, true) => &[(Pillared, 7, 7), (Cavern, 7, 9), (Pillared, 5, 9)],
        (Plan::Tunnels, false) => &[
            (Plain, 5, 3),
            (Plain, 3, 7),
            (Plain, 7, 3),
            (Cavern, 5, 7),
            (Cavern, 7, 5),
            (Octagon, 5, 5),
            (Round, 5, 5),
        ],
        (_, true) => &[
            (Pillared, 9, 7),
            (Pillared, 7, 7),
            (Pillared, 7, 9),
            (Cross, 7, 7),
            (Octagon, 7, 7),
            (Round, 7, 7),
        ],
        (_, false) => &[
            (Plain, 5, 5),
            (Plain, 5, 3),
            (Plain, 3, 5),
            (Plain, 5, 7),
            (Plain, 7, 5),
            (Plain, 3, 7),
            (Plain, 5, 5),
            (Apse, 7, 5),
            (Apse, 7, 5),
            (Round, 5, 5),
            (Octagon, 5, 5),
            (Cross, 7, 7),
        ],
    };
    *stream.pick(choices)
}

/// A room whose near side has its middle at `door`.
fn beyond(door: Cell, facing: Direction, (shape, length, breadth): (Shape, i32, i32)) -> Space {
    let (width, height) = if facing.runs_east_west() { (length, breadth) } else { (breadth, length) };
    Space::new(Rect::around(door.step(facing, length / 2), width, height), shape, facing)
}

/// Digs one level as a tree of `count` rooms, from an edge of a page-shaped field.
pub(super) fn dig(layout: &mut FloorPlan, level: usize, count: usize, stream: &mut Stream) -> Option<()> {
    let plan = layout.plan;
    let squares = 130 + count as i32 * if plan == Plan::Halls { 72 } else { 88 };
    let width = (squares * 3 / 2).isqrt();
    let field = Rect::around(Cell(0, 0), width, squares / width);
    let inward = *stream.pick(Direction::ALL);
    let aside = if plan == Plan::Halls { 0 } else { stream.between(-4, 4) };
    let door = field.edge(Cell(0, 0), inward.turned(2)).step(inward.turned(1), aside);
    let porch = (0..20).map(|_| blank(plan, false, stream)).find(|blank| blank.0 != Shape::Apse)?;
    let first = layout.add(level, beyond(door, inward, porch));
    if level == 0 {
        layout.openings.push((first, vec![door, door.step(inward, -2)]));
    }

    let grow = |layout: &mut FloorPlan,
                parent: usize,
                toward: Direction,
                blank: (Shape, i32, i32),
                gap: i32,
                aside: i32| {
        let area = layout.spaces[parent].area;
        let space = beyond(
            area.edge(area.centre(), toward).step(toward, gap + 1).step(toward.turned(1), aside),
            toward,
            blank,
        );
        let crowded = layout
            .on_level(level)
            .any(|room| layout.spaces[room].area.grown(2).overlap(space.area).is_some());
        let is_cut = || layout.corridors(level).any(|leg| leg.grown(1).overlap(space.area).is_some());
        if layout.spaces.len() - first == count || field.joined(space.area) != field || crowded || is_cut() {
            return false;
        }
        let room = layout.add(level, space);
        let path = layout.corridor(parent, room);
        if path.is_none() {
            layout.spaces.pop();
            layout.levels.pop();
        }
        path.map(|path| layout.passages.push(Passage { ends: [parent, room], path })).is_some()
    };
    for _ in 0..count * 60 {
        let dug = layout.spaces.len() - first;
        if dug == count {
            return Some(());
        }
        let is_great = dug == 1 && count > 4;
        let (parent, toward) = if dug == 1 {
            (first, inward)
        } else {
            (first + stream.below(dug), *stream.pick(Direction::ALL))
        };
        let (gap, aside) = match plan {
            Plan::Halls => (stream.between(2, 3), 0),
            Plan::Tunnels => (stream.between(3, 6), *stream.pick(&[0, 0, 0, -5, 5])),
            _ => (stream.between(3, 4), stream.between(-4, 4)),
        };
        let blank = blank(plan, is_great || (dug > 8 && stream.percent(10)), stream);
        let most_exits = if parent == first + 1 { 4 } else { 3 };
        if layout.exits(parent) < most_exits && grow(layout, parent, toward, blank, gap, aside) {
            let is_mirrored = plan == Plan::Halls
                && toward.runs_east_west() != inward.runs_east_west()
                && stream.percent(70);
            if is_mirrored && layout.exits(parent) < 4 {
                grow(layout, parent, toward.turned(2), blank, gap, aside);
            }
        }
    }
    None
}

/// A square at which a way can leave a room, the way it faces, and how far it is from the middle of that wall.
pub(super) type Port = (Cell, Direction, i32);

/// The corners of a corridor between two ports: straight, with one bend, or with a jog.
fn corners((start, out, _): Port, (end, back, _): Port) -> Option<Vec<Cell>> {
    let ahead = |from: Cell, toward: Direction, to: Cell| {
        (to.0 - from.0) * toward.offset().0 + (to.1 - from.1) * toward.offset().1
    };
    let (onward, backward) = (ahead(start, out, end), ahead(end, back, start));
    if back == out.turned(2) && onward >= 3 && start.step(out, onward) == end {
        Some(vec![start, end])
    } else if back == out.turned(2) && onward >= 4 {
        Some(vec![start, start.step(out, onward / 2), end.step(back, onward - onward / 2), end])
    } else {
        (back.runs_east_west() != out.runs_east_west() && onward >= 2 && backward >= 2)
            .then(|| vec![start, start.step(out, onward), end])
    }
}

impl FloorPlan {
    /// The free ports of a room. Never at a corner, and one way to a wall, so that "the west door" means one door.
    pub(super) fn ports(&self, room: usize) -> Vec<Port> {
        let Space { area, shape, facing, .. } = self.spaces[room];
        let taken: Vec<(Cell, Option<Cell>)> = self.doorways(room).collect();
        let is_free = |side: &&Direction| {
            !taken.iter().any(|(inside, next)| next.is_some_and(|next| inside.toward(next) == **side))
                && !matches!(shape, Shape::Bow | Shape::Stern)
                && (shape != Shape::Apse || **side != facing)
        };
        let along = |&side: &Direction| {
            let wall = if side.runs_east_west() { area.height } else { area.width };
            let reach = if matches!(shape, Shape::Plain | Shape::Pillared) { (wall - 3) / 2 } else { 0 };
            (-reach..=reach).map(move |aside| {
                (area.edge(area.centre(), side).step(side.turned(1), aside), side, aside.abs())
            })
        };
        let is_usable = |port: &Port| {
            self.spaces[room].holds(port.0) && taken.iter().all(|(inside, _)| *inside != port.0)
        };
        Direction::ALL.iter().filter(is_free).flat_map(along).filter(is_usable).collect()
    }

    /// Each straight stretch of corridor on a level, from wall to wall.
    pub(super) fn corridors(&self, level: usize) -> impl Iterator<Item = Rect> {
        let passages = self.passages.iter().map(|passage| (passage.ends[0], &passage.path, true));
        let paths = passages.chain(self.openings.iter().map(|(room, path)| (*room, path, false)));
        paths.filter(move |(room, ..)| self.levels[*room] == level).flat_map(|(_, path, ends_in_room)| {
            path.windows(2).enumerate().map(move |(index, leg)| {
                let toward = leg[0].toward(leg[1]);
                let last = leg[1].step(toward, -i32::from(ends_in_room && index + 2 == path.len()));
                leg[0].step(toward, i32::from(index == 0)).square().joined(last.square())
            })
        })
    }

    /// The plainest corridor between two rooms that keeps a wall between itself and everything else.
    pub(super) fn corridor(&self, from: usize, to: usize) -> Option<Vec<Cell>> {
        let (level, far_ports) = (self.levels[from], self.ports(to));
        let mut routes: Vec<(i32, Vec<Cell>)> = Vec::new();
        for near in self.ports(from) {
            for (far, path) in far_ports.iter().filter_map(|far| Some((far, corners(near, *far)?))) {
                let (length, bends) = (near.0.distance(far.0), path.len() as i32 - 2);
                if length <= 14 && (bends < 2 || self.plan != Plan::Halls) {
                    routes.push((length + 3 * bends + 2 * (near.2 + far.2), path));
                }
            }
        }
        routes.sort_by_key(|route| route.0);
        let others: Vec<Rect> = self.corridors(level).map(|leg| leg.grown(1)).collect();
        routes.into_iter().map(|route| route.1).take(12).find(|path| {
            let cells = walk(path);
            let last = cells.len() - 2;
            (1..=last).all(|index| {
                let may_touch = |room: usize| (room == from && index == 1) || (room == to && index == last);
                !others.iter().any(|leg| leg.contains(cells[index]))
                    && self.on_level(level).all(|room| {
                        may_touch(room) || !self.spaces[room].area.grown(1).contains(cells[index])
                    })
            })
        })
    }
}
