//! A floor plan with no words on it: all that a map is drawn from.

use super::{LinkKind, Room, data};
use crate::base::grid::{Cell, Direction, Rect};
use crate::base::keyword::{Id, keywords};
use crate::base::vocabulary::{Height, Plan, RunKind};

keywords! {
    /// The outline of a room within its area.
    Shape, "shape" {
        Plain = "plain", Pillared = "pillared", Apse = "apse", Round = "round", Octagon = "octagon", Cross = "cross",
        Cavern = "cavern", Bow = "bow", Stern = "stern",
        /// From stern to bow.
        Deck = "deck",
        /// A tower's whole floor, the half of it toward `facing`, and the quarter clockwise from there.
        Drum = "drum", Half = "half", Quarter = "quarter",
    }
}

/// The squares over which a hull curves at each end.
pub(crate) const BOW_SQUARES: i32 = 6;
pub(crate) const STERN_SQUARES: i32 = 4;

data! {
    /// A piece of furniture, or of the ground.
    struct Feature {
        kind: Id,
        /// Its north-west square.
        at: Cell,
        ?
        /// It covers two squares by two.
        large: bool,
        /// Its width and height in squares, when it is drawn to its size.
        size: Option<[i32; 2]>,
        facing: Option<Direction>,
        /// Players' maps leave it out.
        hidden: bool,
        /// What the Warden's legend calls it, if not by its kind.
        label: String,
    }

    /// Something that runs from room to room.
    struct Course {
        kind: RunKind,
        level: u32,
        path: Vec<Cell>,
        ?
        /// What it is called, if not by its kind.
        name: String,
    }

    /// A room's floor.
    struct Space {
        area: Rect,
        shape: Shape,
        facing: Direction,
        ?
        number: Option<u32>,
        features: Vec<Feature>,
        height: Option<Height>,
        outdoors: bool,
        windowless: bool,
    }

    /// A passage or a doorway.
    struct Way {
        kind: LinkKind,
        path: Vec<Cell>,
        ?
        /// It leads outside.
        entrance: bool,
        flooded: bool,
        /// Whether its steps go up along its path, if it has any.
        climbs: Option<bool>,
    }

    /// A flight between two levels.
    struct Stair {
        at: Cell,
        up: bool,
        ?
        /// It leads to another district.
        onward: bool,
    }

    /// One level's plan.
    struct Floor {
        name: String,
        spaces: Vec<Space>,
        ways: Vec<Way>,
        ?
        stairs: Vec<Stair>,
        /// The name of its district. Levels that share one are drawn together.
        district: String,
        courses: Vec<Course>,
        /// The hull that it lies in, or the ground floor that it lies over or under.
        ghost: Vec<Space>,
        /// What a forest's ways are called, if not trails.
        trail: String,
        /// Its hull is not in water.
        aground: bool,
    }

    /// Every level's plan.
    struct Chart {
        plan: Plan,
        floors: Vec<Floor>,
    }
}

impl Course {
    pub(crate) fn called(&self) -> &str {
        if self.name.is_empty() { self.kind.word() } else { &self.name }
    }
}

impl Feature {
    pub(crate) fn new(kind: &str, at: Cell) -> Self {
        Self {
            kind: kind.into(),
            at,
            large: false,
            size: None,
            facing: None,
            hidden: false,
            label: String::new(),
        }
    }

    pub(crate) fn area(&self) -> Rect {
        let [width, height] = self.size.unwrap_or([if self.large { 2 } else { 1 }; 2]);
        Rect { x: self.at.0, y: self.at.1, width, height }
    }

    /// Which side of a chasm or channel has this square.
    pub(crate) fn side_with(&self, cell: Cell) -> Option<Direction> {
        Some(cell.side_of(self.at, self.facing?))
    }

    pub(crate) fn runs_from_wall_to_wall(&self) -> bool {
        ["chasm", "channel"].contains(&&*self.kind)
    }

    /// Whether other things stand in it.
    pub(crate) fn covers_the_floor(&self) -> bool {
        ["water", "mud", "ice"].contains(&&*self.kind)
    }
}

impl Space {
    pub(crate) fn new(area: Rect, shape: Shape, facing: Direction) -> Self {
        Self {
            area,
            shape,
            facing,
            number: None,
            features: Vec::new(),
            height: None,
            outdoors: false,
            windowless: false,
        }
    }

    /// Whether nothing stands on a square.
    pub(crate) fn is_bare(&self, cell: Cell) -> bool {
        self.features.iter().all(|feature| feature.covers_the_floor() || !feature.area().contains(cell))
    }

    pub(crate) fn nearest_the_middle(&self, cells: impl Iterator<Item = Cell>) -> Option<Cell> {
        let middle = self.area.centre();
        cells.min_by_key(|cell| ((cell.0 - middle.0).pow(2) + (cell.1 - middle.1).pow(2), *cell))
    }

    /// Its length along `facing`, and its breadth.
    pub(crate) fn extent(&self) -> (i32, i32) {
        let Rect { width, height, .. } = self.area;
        if self.facing.runs_east_west() { (width, height) } else { (height, width) }
    }

    /// For a part of a tower's floor, the corner of the grid at the tower's middle, and its radius.
    pub(crate) fn hub(&self) -> Option<(Cell, i32)> {
        let Rect { x, y, width, height } = self.area;
        let outward = match self.shape {
            Shape::Drum => &[][..],
            Shape::Half => &[self.facing],
            Shape::Quarter => &[self.facing, self.facing.turned(1)],
            _ => return None,
        };
        let (right, down) = outward
            .iter()
            .map(|side| side.offset())
            .fold((0, 0), |sum, step| (sum.0 + step.0, sum.1 + step.1));
        let hub = Cell(x + width * (1 - right) / 2, y + height * (1 - down) / 2);
        Some((hub, width.min(height) / if outward.is_empty() { 2 } else { 1 }))
    }

    fn is_inside_the_round_wall(&self, cell: Cell) -> bool {
        let far_side = |from_hub: i32| if from_hub < 0 { -from_hub } else { from_hub + 1 };
        self.hub().is_some_and(|(hub, radius)| {
            far_side(cell.0 - hub.0).pow(2) + far_side(cell.1 - hub.1).pow(2) <= radius.pow(2) + 2
        })
    }

    /// Whether a square lies on the floor, clear of the walls.
    pub(crate) fn holds(&self, cell: Cell) -> bool {
        let Rect { x, y, width, height } = self.area;
        // Doubled, so that the middle of an even side is a whole number.
        let (across, down) = ((2 * (cell.0 - x) + 1 - width).abs(), (2 * (cell.1 - y) + 1 - height).abs());
        let aside = if self.facing.runs_east_west() { down } else { across };
        let (from_end, breadth) = (cell.distance(self.area.edge(cell, self.facing)), self.extent().1);
        let (spare_x, spare_y) = (i64::from(width - 1), i64::from(height - 1));
        let is_inside_the_bow = from_end >= 5 || aside <= (2 * from_end - 2).min(breadth - 3);
        let is_inside_a_stern = |from_end: i32| from_end >= 4 || aside <= breadth - 3;
        self.area.contains(cell)
            && match self.shape {
                Shape::Plain | Shape::Pillared => true,
                Shape::Round | Shape::Cavern => {
                    (i64::from(across) * spare_y).pow(2) + (i64::from(down) * spare_x).pow(2)
                        <= (spare_x * spare_y).pow(2)
                }
                Shape::Octagon => (width - 1 - across) + (height - 1 - down) >= 4 || across == 0 || down == 0,
                Shape::Cross => across <= 2 || down <= 2,
                Shape::Apse => from_end >= 2 || aside <= 2 * from_end,
                Shape::Drum | Shape::Half | Shape::Quarter => self.is_inside_the_round_wall(cell),
                Shape::Bow => is_inside_the_bow,
                Shape::Stern => is_inside_a_stern(from_end),
                Shape::Deck => is_inside_the_bow && is_inside_a_stern(self.extent().0 - 1 - from_end),
            }
    }
}

impl Room {
    pub(crate) fn space(&self) -> Space {
        Space {
            number: Some(self.number),
            features: self.features.clone(),
            height: self.height,
            outdoors: self.outdoors,
            windowless: self.windowless,
            ..Space::new(self.area, self.shape, self.facing)
        }
    }
}
