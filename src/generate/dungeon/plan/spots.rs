//! Where one thing stands in its room, at its true size and as the text has it.

use crate::base::english::curled;
use crate::base::grid::{Cell, Direction, Rect};
use crate::content::story::{Anchor, Drawing, Footprint, Spot};
use crate::document::{Feature, Shape, Space};

/// In hundredths, at even steps round a circle.
const SINES: [i32; 24] = [
    0, 26, 50, 71, 87, 97, 100, 97, 87, 71, 50, 26, 0, -26, -50, -71, -87, -97, -100, -97, -87, -71, -50, -26,
];

/// A place, and the way that a thing there would face.
type Place = (Rect, Direction);

/// A room's floor while its things are placed.
#[derive(Clone)]
pub(super) struct Floor<'a> {
    pub space: &'a Space,
    pub doors: Vec<Cell>,
    /// The squares under a stream, rails or the like.
    pub runs: Vec<Cell>,
    pub free: Vec<Cell>,
    /// The squares beyond a chasm or channel.
    pub far_side: Vec<Cell>,
    pub features: Vec<Feature>,
    /// Nothing stands there unless the text says so.
    pub shuns_the_far_side: bool,
    /// A curved wall is close behind its last square only at the room's widest, where little else will fit.
    pub hugs_curved_walls: bool,
    /// How far from the middle a great thing stands, to leave room for another.
    pub nudge: i32,
}

/// Twice the distance between the middles of two areas, so that it is whole.
pub(super) fn offset(one: Rect, other: Rect) -> i32 {
    (2 * (one.x - other.x) + one.width - other.width).abs()
        + (2 * (one.y - other.y) + one.height - other.height).abs()
}

impl Drawing {
    pub(super) fn feature(&self, at: Cell) -> Feature {
        Feature { hidden: self.hidden, label: curled(&self.label), ..Feature::new(self.thing, at) }
    }

    /// Whether its long side lies along a wall. Anything else points along its length.
    fn backs_onto_a_wall(&self) -> bool {
        matches!(self.spot, Spot::Wall | Spot::Corner)
            || (self.footprint() == Footprint::Wall && !matches!(self.spot, Spot::Toward(_) | Spot::Middle))
    }
}

impl Floor<'_> {
    pub fn put(&mut self, drawing: &Drawing, area: Rect, facing: Direction) {
        self.features.push(Feature {
            size: Some([area.width, area.height]),
            facing: Some(facing),
            ..drawing.feature(Cell(area.x, area.y))
        });
        if drawing.footprint() != Footprint::WholeFloor {
            self.free.retain(|cell| !area.contains(*cell));
        }
    }

    /// The squares of what a thing stands on or by. A run that was not drawn has none.
    fn squares_of(&self, anchor: Anchor) -> Vec<Cell> {
        match anchor {
            Anchor::Run(_) => self.runs.clone(),
            Anchor::Thing(thing) => self
                .features
                .iter()
                .filter(|feature| *feature.kind == *thing)
                .flat_map(|feature| feature.area().cells())
                .collect(),
        }
    }

    pub fn is_in_reach(&self, cell: Cell) -> bool {
        !self.shuns_the_far_side || !self.far_side.contains(&cell)
    }

    /// The squares that a thing can cover.
    fn ground_for(&self, drawing: &Drawing) -> Vec<Cell> {
        if let Spot::On(anchor @ Anchor::Thing(base)) = drawing.spot {
            let riders = || self.features.iter().rev().take_while(|feature| *feature.kind != *base);
            let is_bare = |cell: &Cell| {
                self.space.holds(*cell)
                    && !self.doors.contains(cell)
                    && riders().all(|rider| !rider.area().contains(*cell))
            };
            return self.squares_of(anchor).into_iter().filter(is_bare).collect();
        }
        let may_cover_a_run =
            drawing.thing == "pool" || matches!(drawing.spot, Spot::On(_) | Spot::Toward(_) | Spot::Entrance);
        let suits = |cell: &Cell| {
            (may_cover_a_run || !self.runs.contains(cell))
                && if drawing.spot == Spot::Across {
                    self.far_side.contains(cell)
                } else {
                    self.is_in_reach(*cell)
                }
        };
        // Water runs right up to the way that it comes in by.
        let reaches_a_door =
            drawing.thing == "pool" && matches!(drawing.spot, Spot::Toward(_) | Spot::Entrance);
        let thresholds = self.doors.iter().filter(|_| reaches_a_door);
        self.free.iter().chain(thresholds).copied().filter(suits).collect()
    }

    fn places(&self, drawing: &Drawing) -> Vec<Place> {
        let ground = self.ground_for(drawing);
        let mut places = Vec::new();
        for &Cell(x, y) in &ground {
            for &facing in Direction::ALL {
                let lies_east_west = facing.runs_east_west() != drawing.backs_onto_a_wall();
                let (length, breadth) = drawing.span();
                let (width, height) = if lies_east_west { (length, breadth) } else { (breadth, length) };
                let area = Rect { x, y, width, height };
                if area.cells().all(|cell| ground.contains(&cell)) {
                    places.push((area, facing));
                }
            }
        }
        places
    }

    /// How many squares of floor lie just beyond one side of an area.
    fn gaps(&self, area: Rect, side: Direction) -> i32 {
        area.cells()
            .map(|cell| cell.step(side, 1))
            .filter(|cell| !area.contains(*cell) && self.space.holds(*cell))
            .count() as i32
    }

    /// Whether a place makes the text true. `anchored` has the squares of what the thing stands on or by.
    fn meets(&self, spot: &Spot, anchored: &[Cell], (area, facing): Place) -> bool {
        let is_against = |side: Direction| {
            3 * self.gaps(area, side) <= if side.runs_east_west() { area.height } else { area.width }
        };
        match spot {
            Spot::On(_) | Spot::By(_) if anchored.is_empty() => true,
            Spot::On(_) => area.cells().any(|cell| anchored.contains(&cell)),
            Spot::By(_) => area.cells().flat_map(Cell::neighbours).any(|cell| anchored.contains(&cell)),
            Spot::Wall => is_against(facing.turned(2)),
            Spot::Corner => {
                is_against(facing.turned(2)) && (is_against(facing.turned(1)) || is_against(facing.turned(3)))
            }
            // These are met as nearly as they can be.
            Spot::Middle | Spot::Back | Spot::Bow | Spot::Stern | Spot::Toward(_) | Spot::Entrance => true,
            Spot::Anywhere | Spot::Row | Spot::Ring | Spot::Across => true,
        }
    }

    fn crowding(&self, area: Rect) -> i32 {
        let standing = self
            .features
            .iter()
            .filter(|feature| !feature.covers_the_floor())
            .filter_map(|feature| feature.area().overlap(area.grown(1)));
        let blocked_doors =
            self.doors.iter().filter(|door| door.neighbours().any(|next| area.contains(next)));
        2 * standing.count() as i32 + 2 * blocked_doors.count() as i32
    }

    /// Lower for a better place. `aim` is where the middle of a thing out on the floor would be.
    fn misfit(&self, drawing: &Drawing, aim: Rect, anchored: &[Cell], (area, facing): Place) -> i32 {
        let room = self.space.area;
        let anchor = anchored.iter().map(|cell| cell.square()).reduce(Rect::joined);
        match (&drawing.spot, anchor) {
            (Spot::On(Anchor::Run(_)), Some(_)) => {
                let is_along = area
                    .cells()
                    .any(|cell| anchored.contains(&cell) && anchored.contains(&cell.step(facing, 1)));
                8 * i32::from(!is_along) + offset(area, aim) + self.crowding(area)
            }
            (Spot::On(_) | Spot::By(_), Some(anchor)) => offset(area, anchor) + self.crowding(area) / 2,
            (Spot::Middle, _) => offset(area, room),
            (Spot::Ring, _) => offset(area, aim),
            (Spot::Back, _) => -self.doors.iter().map(|door| offset(area, door.square())).min().unwrap_or(0),
            (Spot::Bow | Spot::Stern, _) => {
                let is_ahead = (drawing.spot == Spot::Stern) == (self.space.shape == Shape::Stern);
                let end = self.space.facing.turned(if is_ahead { 0 } else { 2 });
                offset(area, room.edge(room.centre(), end).square()) + i32::from(facing != end)
            }
            _ if drawing.backs_onto_a_wall() => {
                let back = facing.turned(2);
                let inset = area.edge(area.centre(), back).distance(room.edge(area.centre(), back));
                6 * self.gaps(area, back)
                    + self.crowding(area)
                    + if self.hugs_curved_walls { 2 * inset } else { 0 }
            }
            _ => {
                let is_crosswise = (area.width > area.height && room.width < room.height)
                    || (area.width < area.height && room.width > room.height);
                offset(area, aim) + 4 * i32::from(is_crosswise) + self.crowding(area)
            }
        }
    }

    /// Where the middle of one of several things would be, when they are spaced along the room.
    fn aim(&self, number: i32, count: i32) -> Rect {
        let room = self.space.area;
        let along = |start: i32, length: i32| start + length * number / (count + 1);
        match (count, room.width >= room.height) {
            (1, true) => Rect { x: room.x + self.nudge, ..room },
            (1, false) => Rect { y: room.y + self.nudge, ..room },
            (_, true) => Rect { x: along(room.x, room.width), width: 1, ..room },
            (_, false) => Rect { y: along(room.y, room.height), height: 1, ..room },
        }
    }

    /// The same for things in a ring.
    fn round_the_middle(&self, number: i32, count: i32) -> Rect {
        let (room, step) = (self.space.area, (number * SINES.len() as i32 / count) as usize);
        let radius = ((room.width.min(room.height) - 3) / 2).max(1 + i32::from(count > 4));
        let reach = |step: usize| (2 * radius * SINES[step % SINES.len()] + 100).div_euclid(200);
        let Cell(x, y) = room.centre();
        Cell(x + reach(step), y - reach(step + SINES.len() / 4)).square()
    }

    /// `door` is the way out that it stands at, if there is one.
    pub fn stand(&mut self, drawing: &Drawing, door: Option<(Cell, Direction)>) -> Option<()> {
        let anchored = drawing.anchor().map(|anchor| self.squares_of(anchor)).unwrap_or_default();
        let count = if drawing.spot == Spot::Row { 1 } else { drawing.count as i32 };
        for number in 1..=count {
            let aim = if drawing.spot == Spot::Ring {
                self.round_the_middle(number, count)
            } else {
                self.aim(number, count)
            };
            let misfit = |&(area, facing): &Place| match door {
                Some((cell, side)) => 100 * i32::from(facing != side) + offset(area, cell.square()),
                None => self.misfit(drawing, aim, &anchored, (area, facing)),
            };
            let (area, facing) = self
                .places(drawing)
                .into_iter()
                .filter(|place| self.meets(&drawing.spot, &anchored, *place))
                .min_by_key(misfit)?;
            if drawing.spot == Spot::Row {
                self.line_up(drawing, area);
            } else {
                self.put(drawing, area, facing);
            }
        }
        Some(())
    }

    fn line_up(&mut self, drawing: &Drawing, row: Rect) {
        let (count, each) = (drawing.count as i32, drawing.breadth);
        for along in (0..count).map(|number| number * each) {
            if row.width == count * each {
                self.put(drawing, Rect { x: row.x + along, width: each, ..row }, Direction::South);
            } else {
                self.put(drawing, Rect { y: row.y + along, height: each, ..row }, Direction::East);
            }
        }
    }
}
