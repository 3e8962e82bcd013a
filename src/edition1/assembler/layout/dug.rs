//! Halls, tunnels and caves: rooms grown off one another through solid rock.

use super::{FloorPlan, Passage};
use crate::base::grid::{Cell, Direction, Rect};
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
            layout.remove_last();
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
