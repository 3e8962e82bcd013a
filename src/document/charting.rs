//! From a dungeon to its chart, with what each audience may see.

use super::{
    BOW_SQUARES, Chart, Dungeon, Feature, Floor, Link, LinkKind, Room, STERN_SQUARES, Shape, Space, Stair,
    Way,
};
use crate::base::grid::{Direction, Rect};
use crate::base::vocabulary::{Plan, RoomKind};

/// Who a chart is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Warden,
    /// A virtual tabletop hides rooms by itself, but shows all that is drawn in them.
    Tabletop,
    Players,
}

impl Chart {
    pub(crate) fn has_districts(&self) -> bool {
        self.floors.iter().any(|floor| !floor.district.is_empty())
    }
}

fn gives_away(room: &Room, feature: &Feature) -> bool {
    // A story says what is hidden. In a trap's room of a four-scene dungeon, any pit or grate may be.
    let is_the_trap =
        room.story.is_none() && room.kind == RoomKind::Trap && matches!(&*feature.kind, "pit" | "grate");
    feature.hidden || &*feature.kind == "trap" || is_the_trap
}

/// The whole hull round a ship's rooms, with a bow and a stern where no room has them.
fn hull(rooms: &[&Room]) -> Option<Space> {
    let forward = rooms
        .iter()
        .map(|room| if room.shape == Shape::Stern { room.facing.turned(2) } else { room.facing })
        .next()?;
    let with_ends = |room: &&Room| {
        let bow = if matches!(room.shape, Shape::Bow | Shape::Deck) { 0 } else { BOW_SQUARES };
        let stern = if matches!(room.shape, Shape::Stern | Shape::Deck) { 0 } else { STERN_SQUARES };
        (room.area, if forward == Direction::West { [bow, stern] } else { [stern, bow] })
    };
    let whole = rooms.iter().map(|room| room.area).reduce(Rect::joined)?;
    let ends: Vec<(Rect, [i32; 2])> = rooms.iter().map(with_ends).collect();
    let west = ends.iter().filter(|(area, _)| area.x == whole.x).map(|(_, more)| more[0]).min()?;
    let east =
        ends.iter().filter(|(area, _)| area.right() == whole.right()).map(|(_, more)| more[1]).min()?;
    Some(Space::new(
        Rect { x: whole.x - west, width: whole.width + west + east, ..whole },
        Shape::Deck,
        forward,
    ))
}

struct Surveyor<'a> {
    dungeon: &'a Dungeon,
    audience: Audience,
}

impl Surveyor<'_> {
    fn shown(&self, number: u32) -> Option<&Room> {
        self.dungeon.room(number).filter(|room| !(self.audience == Audience::Players && room.hidden))
    }

    fn space(&self, room: &Room) -> Space {
        let mut space = room.space();
        if self.audience != Audience::Warden {
            space.number = None;
            space.features.retain(|feature| !gives_away(room, feature));
            space.features.iter_mut().for_each(|feature| feature.label.clear());
        }
        space
    }

    fn ghost(&self, level: u32) -> Vec<Space> {
        let dungeon = self.dungeon;
        let is_of_the_district = |room: &&Room| {
            dungeon.district_of(room.level) == dungeon.district_of(level) && self.shown(room.number).is_some()
        };
        let rooms: Vec<&Room> = dungeon.rooms.iter().filter(is_of_the_district).collect();
        match dungeon.plan {
            Plan::Hull => Vec::from_iter(hull(&rooms)),
            Plan::House => {
                let ground = rooms
                    .iter()
                    .filter(|room| room.height.is_none() && !room.outdoors && room.level != level);
                let mut ghost: Vec<Space> =
                    ground.map(|room| Space::new(room.area, room.shape, room.facing)).collect();
                ghost.sort_by_key(|space| (space.area.y, space.area.x));
                ghost
            }
            Plan::Halls | Plan::Tunnels | Plan::Caves | Plan::Tower | Plan::Forest => Vec::new(),
        }
    }

    fn add_link(&self, floor: &mut Floor, level: u32, link: &Link) {
        let dungeon = self.dungeon;
        let (Some(from), Some(to), Some(&at)) =
            (self.shown(link.from), self.shown(link.to), link.path.first())
        else {
            return;
        };
        if link.kind == LinkKind::Stairs && (from.level == level || to.level == level) {
            let up = (from.level.max(to.level) > level) == dungeon.plan.climbs();
            floor.stairs.push(Stair {
                at,
                up,
                onward: dungeon.district_of(from.level) != dungeon.district_of(to.level),
            });
        } else if from.level == level
            && !(self.audience == Audience::Players && link.kind == LinkKind::Secret)
        {
            let looks_plain =
                self.audience != Audience::Warden && matches!(link.kind, LinkKind::Stuck | LinkKind::Locked);
            floor.trail.clone_from(&link.trail);
            floor.ways.push(Way {
                kind: if looks_plain { LinkKind::Door } else { link.kind },
                path: link.path.clone(),
                entrance: false,
                // A stream is drawn as a course.
                flooded: link.flooded && link.run.is_none(),
                climbs: dungeon.climb(from, to),
            });
        }
    }

    fn floor(&self, name: &str, level: u32) -> Floor {
        let dungeon = self.dungeon;
        let is_here = |number: u32| self.shown(number).is_some_and(|room| room.level == level);
        let mut floor = Floor {
            name: name.to_owned(),
            spaces: dungeon
                .rooms
                .iter()
                .filter(|room| is_here(room.number))
                .map(|room| self.space(room))
                .collect(),
            ways: Vec::new(),
            stairs: Vec::new(),
            district: String::new(),
            courses: dungeon.courses.iter().filter(|course| course.level == level).cloned().collect(),
            ghost: Vec::new(),
            trail: String::new(),
            aground: dungeon.rooms.iter().any(|room| room.level == level && room.aground),
        };
        if dungeon.has_story() {
            floor.district = dungeon.district_name(dungeon.district_of(level)).to_owned();
            floor.ghost = self.ghost(level);
        }
        dungeon.links.iter().for_each(|link| self.add_link(&mut floor, level, link));
        for way in dungeon.ways_in.iter().filter(|way| is_here(way.room)) {
            floor.ways.push(Way {
                kind: if way.door { LinkKind::Door } else { LinkKind::Open },
                path: way.path.clone(),
                entrance: true,
                flooded: false,
                climbs: None,
            });
        }
        if self.audience == Audience::Players {
            floor.courses.iter_mut().for_each(|course| course.name.clear());
            // The key's order would tell which room is the goal.
            floor.spaces.sort_by_key(|space| (space.area.y, space.area.x));
            floor.ways.sort_by(|a, b| a.path.cmp(&b.path));
        }
        floor
    }
}

impl Dungeon {
    /// The game master's plan.
    pub fn chart(&self) -> Chart {
        self.chart_for(Audience::Warden)
    }

    pub(crate) fn chart_for(&self, audience: Audience) -> Chart {
        let surveyor = Surveyor { dungeon: self, audience };
        Chart {
            plan: self.plan,
            floors: self.levels.iter().zip(1..).map(|(name, level)| surveyor.floor(name, level)).collect(),
        }
    }
}
