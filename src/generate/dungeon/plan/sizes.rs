//! A room's shape and size, from what it asks for and what must stand in it.

use crate::base::grid::{Direction, Rect};
use crate::base::vocabulary::Plan;
use crate::chance::Stream;
use crate::content::story::{Anchor, Chamber, Drawing, Footprint, Outline, Size, Spot};
use crate::document::{Shape, Space};

/// A room that has no place yet. Its sides are in squares.
#[derive(Clone, Copy)]
pub(super) struct Blank {
    pub shape: Shape,
    pub length: i32,
    pub breadth: i32,
}

fn shape(plan: Plan, room: &Chamber, stream: &mut Stream) -> Shape {
    let is_fitted_out = room.doors == Some(true) || room.barred.is_some();
    match (room.shape, plan) {
        (Some(Outline::Cavern), _) | (None, Plan::Caves) => Shape::Cavern,
        (None, Plan::Forest) if room.is_outdoors(plan) => Shape::Cavern,
        (Some(Outline::Round), _) => Shape::Round,
        (Some(Outline::Octagon), _) => Shape::Octagon,
        (Some(Outline::Pillared), _) => Shape::Pillared,
        (Some(Outline::Apse), _) => Shape::Apse,
        (Some(Outline::Cross), _) => Shape::Cross,
        (None, Plan::Tunnels) if !is_fitted_out && room.size != Size::Small && stream.percent(30) => {
            Shape::Cavern
        }
        (None, Plan::Tunnels | Plan::Halls) if room.size == Size::Medium && stream.percent(15) => {
            Shape::Octagon
        }
        (Some(Outline::Plain | Outline::Bow | Outline::Stern) | None, _) => Shape::Plain,
    }
}

/// A curved wall has its doors at the middle, so such a room's sides are odd.
fn sides(shape: Shape, size: Size) -> &'static [(i32, i32)] {
    match (shape, size) {
        (Shape::Plain | Shape::Pillared, Size::Small) => &[(3, 3), (4, 3), (4, 3), (4, 4)],
        (Shape::Plain | Shape::Pillared, Size::Medium) => &[(5, 4), (5, 5), (6, 4), (6, 5), (7, 5), (6, 6)],
        (Shape::Pillared, Size::Large) => &[(9, 7), (11, 7)],
        (Shape::Plain, Size::Large) => &[(8, 7), (9, 7), (8, 8), (9, 8), (10, 7)],
        (Shape::Plain | Shape::Pillared, Size::Long) => &[(9, 3), (10, 3), (11, 3), (10, 4)],
        (Shape::Octagon, Size::Medium) => &[(5, 5), (7, 5)],
        (Shape::Apse, Size::Small) => &[(5, 3)],
        (Shape::Apse | Shape::Cavern, Size::Medium) => &[(7, 5), (7, 5), (7, 7)],
        (Shape::Apse | Shape::Cavern, Size::Large) => &[(9, 9), (11, 7), (11, 9)],
        (Shape::Cross, Size::Small | Size::Medium) | (_, Size::Medium) => &[(7, 7)],
        (_, Size::Small) => &[(5, 5)],
        (_, Size::Large) => &[(9, 9)],
        (_, Size::Long) => &[(11, 5), (13, 5)],
    }
}

impl Blank {
    pub fn new(plan: Plan, room: &Chamber, stream: &mut Stream) -> Self {
        let shape = shape(plan, room, stream);
        let (length, breadth) = *stream.pick(sides(shape, room.size));
        let mut blank = Self { shape, length, breadth };
        let step = if blank.is_square_cornered() { 1 } else { 2 };
        let (least_length, least_breadth) = least_sides(room);
        while blank.length < least_length {
            blank.length += step;
        }
        while blank.breadth < least_breadth {
            blank.breadth += step;
        }
        while !blank.has_floor_for(room) {
            if room.size == Size::Long || blank.length <= blank.breadth {
                blank.length += step;
            } else {
                blank.breadth += step;
            }
        }
        // Whether two large things fit shows only when they are placed, so some tries leave more room.
        let is_fussy = |drawing: &&Drawing| drawing.breadth > 1 || drawing.spot != Spot::Anywhere;
        if room.size != Size::Small && room.draw.iter().filter(is_fussy).count() > 1 {
            blank.length += if stream.percent(40) { 2 } else { 0 };
            blank.breadth += if room.size != Size::Long && stream.percent(20) { 2 } else { 0 };
        }
        if shape == Shape::Round {
            blank.breadth = blank.length.max(blank.breadth);
            blank.length = blank.breadth;
        }
        blank
    }

    fn is_square_cornered(self) -> bool {
        matches!(self.shape, Shape::Plain | Shape::Pillared)
    }

    /// Whether its things leave enough to walk on.
    pub fn has_floor_for(self, room: &Chamber) -> bool {
        let standing = room
            .draw
            .iter()
            .filter(|drawing| matches!(drawing.footprint(), Footprint::Centre | Footprint::Wall));
        let standing = standing.filter(|drawing| !matches!(drawing.spot, Spot::On(Anchor::Thing(_))));
        let covered: i32 =
            standing.map(|drawing| drawing.count as i32 * drawing.length * drawing.breadth).sum();
        let floor = if self.is_square_cornered() {
            self.length * self.breadth
        } else {
            (self.length - 1) * (self.breadth - 1) * 3 / 4
        };
        5 * covered <= 3 * (floor - 5)
    }

    /// With its length along `facing`, and its north-west corner at the origin.
    pub fn facing(self, facing: Direction) -> Space {
        let (width, height) =
            if facing.runs_east_west() { (self.length, self.breadth) } else { (self.breadth, self.length) };
        Space::new(Rect { x: 0, y: 0, width, height }, self.shape, facing)
    }
}

/// The least length and breadth that its largest things need, with a way round each.
pub(super) fn least_sides(room: &Chamber) -> (i32, i32) {
    let each = room.draw.iter().map(|drawing| match (drawing.footprint(), drawing.span()) {
        (Footprint::Centre, (length, breadth)) => (length + 2, breadth + 2),
        (Footprint::Wall, (length, breadth)) => (length + 1, breadth + 1),
        (Footprint::WallToWall, (width, _)) => (width + 4, 3),
        (Footprint::WholeFloor | Footprint::Bridge, _) => (3, 3),
    });
    each.fold((3, 3), |least, sides| (least.0.max(sides.0), least.1.max(sides.1)))
}

/// `space` moved to lie `gap` squares beyond one side of `host`, with its middle `aside` from the host's.
pub(super) fn beyond(host: Rect, side: Direction, gap: i32, aside: i32, space: &Space) -> Space {
    let Rect { width, height, .. } = space.area;
    let middle = host.centre();
    let (x, y) = match side {
        Direction::North => (middle.0 + aside - width / 2, host.y - gap - height),
        Direction::South => (middle.0 + aside - width / 2, host.bottom() + gap),
        Direction::East => (host.right() + gap, middle.1 + aside - height / 2),
        Direction::West => (host.x - gap - width, middle.1 + aside - height / 2),
    };
    Space { area: Rect { x, y, width, height }, ..space.clone() }
}
