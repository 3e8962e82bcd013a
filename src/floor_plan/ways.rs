//! Where a corridor, a door or a way in can go.

use super::FloorPlan;
use crate::base::grid::{Cell, Direction, Rect, walk};
use crate::base::vocabulary::Plan;
use crate::chance::Stream;
use crate::document::{Shape, Space};

/// A square at which a way can leave a room, the way it faces, and how far it is from the middle of that wall.
pub(crate) type Port = (Cell, Direction, i32);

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
    pub(crate) fn ports(&self, room: usize) -> Vec<Port> {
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
    pub(crate) fn corridors(&self, level: usize) -> impl Iterator<Item = Rect> {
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
    pub(crate) fn corridor(&self, from: usize, to: usize) -> Option<Vec<Cell>> {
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

    /// A door near the middle of the wall that two rooms share.
    pub(crate) fn doorway(&self, from: usize, to: usize) -> Option<Vec<Cell>> {
        let (near, far) = (&self.spaces[from], &self.spaces[to]);
        let beside = far.area.grown(1).overlap(near.area)?;
        let is_free = |room: usize, cell: Cell| {
            self.spaces[room].holds(cell) && self.doorways(room).all(|(taken, _)| taken != cell)
        };
        let through = |cell: Cell| {
            Some(vec![
                cell,
                Direction::ALL.iter().map(|side| cell.step(*side, 1)).find(|next| is_free(to, *next))?,
            ])
        };
        let doors: Vec<Vec<Cell>> =
            beside.cells().filter(|cell| is_free(from, *cell)).filter_map(through).collect();
        doors.get(doors.len() / 2).filter(|_| doors.len() >= 2).cloned()
    }

    /// A path from a room to the open air, with nothing in front of it.
    pub(crate) fn way_outside(&self, room: usize, stream: &mut Stream) -> Option<Vec<Cell>> {
        let (level, is_built) = (self.levels[room], self.plan.is_built());
        let mut ports = stream.shuffled(self.ports(room));
        ports.sort_by_key(|port| port.2);
        let (inside, out, _) = ports.into_iter().find(|&(inside, out, _)| {
            let view = inside.step(out, 1).square().joined(inside.step(out, 80).square());
            let others =
                self.on_level(level).filter(|&other| other != room).map(|other| self.spaces[other].area);
            let mut obstacles = others.chain(self.corridors(level).filter(|_| !is_built));
            obstacles.all(|obstacle| obstacle.grown(i32::from(!is_built)).overlap(view).is_none())
        })?;
        Some(vec![inside, inside.step(out, if is_built { 1 } else { 2 })])
    }

    /// The ground in front of each way in, which must stay open.
    pub fn approaches(&self) -> impl Iterator<Item = Rect> {
        self.openings.iter().map(|(_, path)| {
            let out = path[0].toward(path[1]);
            path[0].step(out, 2).square().joined(path[0].step(out, 80).square())
        })
    }
}
