//! A floor plan with no words on it: all that a map is drawn from.

use super::{Dungeon, LinkKind, Room, data};
use crate::base::grid::{Cell, Direction, Rect};
use crate::base::keyword::{Id, keywords};
use crate::base::vocabulary::{Plan, RoomKind};

keywords! {
    /// The outline of a room within its area.
    Shape, "shape" {
        Plain = "plain", Pillared = "pillared", Apse = "apse", Round = "round", Octagon = "octagon", Cross = "cross",
        Cavern = "cavern", Bow = "bow", Stern = "stern",
    }
}

data! {
    /// A piece of furniture.
    struct Feature {
        kind: Id,
        /// Its north-west square.
        at: Cell,
        ?
        /// It covers two squares by two.
        large: bool,
    }

    /// A room's floor.
    struct Space {
        area: Rect,
        shape: Shape,
        facing: Direction,
        ?
        number: Option<u32>,
        features: Vec<Feature>,
    }

    /// A passage or a doorway.
    struct Way {
        kind: LinkKind,
        path: Vec<Cell>,
        ?
        /// It leads outside.
        entrance: bool,
        flooded: bool,
    }

    /// A flight between two levels.
    struct Stair {
        at: Cell,
        up: bool,
    }

    /// One level's plan.
    struct Floor {
        name: String,
        spaces: Vec<Space>,
        ways: Vec<Way>,
        ?
        stairs: Vec<Stair>,
    }

    /// Every level's plan.
    struct Chart {
        plan: Plan,
        floors: Vec<Floor>,
    }
}

impl Space {
    pub(crate) fn new(area: Rect, shape: Shape, facing: Direction) -> Self {
        Self { area, shape, facing, number: None, features: Vec::new() }
    }

    /// Its length along `facing`, and its breadth.
    pub(crate) fn extent(&self) -> (i32, i32) {
        let Rect { width, height, .. } = self.area;
        if self.facing.runs_east_west() { (width, height) } else { (height, width) }
    }

    /// Whether a square lies on the floor, clear of the walls.
    pub(crate) fn holds(&self, cell: Cell) -> bool {
        let Rect { x, y, width, height } = self.area;
        // Doubled, so that the middle of an even side is a whole number.
        let (across, down) = ((2 * (cell.0 - x) + 1 - width).abs(), (2 * (cell.1 - y) + 1 - height).abs());
        let aside = if self.facing.runs_east_west() { down } else { across };
        let (from_end, breadth) = (cell.distance(self.area.edge(cell, self.facing)), self.extent().1);
        let (spare_x, spare_y) = (i64::from(width - 1), i64::from(height - 1));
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
                Shape::Bow => from_end >= 5 || aside <= (2 * from_end - 2).min(breadth - 3),
                Shape::Stern => from_end >= 4 || aside <= breadth - 3,
            }
    }
}

impl Room {
    pub(crate) fn space(&self) -> Space {
        Space {
            number: Some(self.number),
            features: self.features.clone(),
            ..Space::new(self.area, self.shape, self.facing)
        }
    }
}

/// Who a chart is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Warden,
    /// A virtual tabletop hides rooms by itself, but shows all that is drawn in them.
    Tabletop,
    Players,
}

impl Dungeon {
    /// The game master's plan.
    pub fn chart(&self) -> Chart {
        self.chart_for(Audience::Warden)
    }

    pub(crate) fn chart_for(&self, audience: Audience) -> Chart {
        let players = audience == Audience::Players;
        let shown = |number: u32| self.room(number).filter(|room| !(players && room.hidden));
        let mut floors: Vec<Floor> = self
            .levels
            .iter()
            .map(|name| Floor { name: name.clone(), spaces: vec![], ways: vec![], stairs: vec![] })
            .collect();
        for (floor, level) in floors.iter_mut().zip(1..) {
            let here = |number: u32| shown(number).filter(|room| room.level == level);
            for room in self.rooms.iter().filter(|room| here(room.number).is_some()) {
                let mut space = room.space();
                if audience != Audience::Warden {
                    let gives_away = |kind: &str| {
                        kind == "trap" || (room.kind == RoomKind::Trap && matches!(kind, "pit" | "grate"))
                    };
                    space.number = None;
                    space.features.retain(|feature| !gives_away(&feature.kind));
                }
                floor.spaces.push(space);
            }
            for link in self.links.iter().filter(|link| !(players && link.kind == LinkKind::Secret)) {
                let (Some(from), Some(to), Some(&at)) = (shown(link.from), shown(link.to), link.path.first())
                else {
                    continue;
                };
                if link.kind == LinkKind::Stairs && (from.level == level || to.level == level) {
                    floor
                        .stairs
                        .push(Stair { at, up: (from.level.max(to.level) > level) == self.plan.climbs() });
                } else if from.level == level {
                    let looks_plain = audience != Audience::Warden
                        && matches!(link.kind, LinkKind::Stuck | LinkKind::Locked);
                    let kind = if looks_plain { LinkKind::Door } else { link.kind };
                    floor.ways.push(Way {
                        kind,
                        path: link.path.clone(),
                        entrance: false,
                        flooded: link.flooded,
                    });
                }
            }
            let ways_in = self.ways_in.iter().filter(|way| here(way.room).is_some());
            floor.ways.extend(ways_in.map(|way| Way {
                kind: LinkKind::Open,
                path: way.path.clone(),
                entrance: true,
                flooded: false,
            }));
            if players {
                // The key's order would tell which room is the goal.
                floor.spaces.sort_by_key(|space| (space.area.y, space.area.x));
                floor.ways.sort_by(|a, b| a.path.cmp(&b.path));
            }
        }
        Chart { plan: self.plan, floors }
    }
}
