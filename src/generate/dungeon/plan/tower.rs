//! Towers: round floors about one axis. Each is one room, two halves, or a half and two quarters.

use super::Needs;
use super::sizes::least_sides;
use crate::base::grid::{Cell, Direction, Rect};
use crate::base::vocabulary::{Height, Plan};
use crate::chance::Stream;
use crate::content::story::{Chamber, Footprint, Size};
use crate::document::{Shape, Space};
use crate::floor_plan::FloorPlan;

const MOST_ROOMS_ON_A_FLOOR: usize = 3;
const QUARTERS: usize = 4;
/// In squares.
const GREATEST_RADIUS: i32 = 9;
/// The most squares that a small room can span, corners and all.
const LARGEST_SMALL_ROOM: i32 = 64;

/// How far up a room lies: in the cellar, at the door, anywhere between, near the top, or on the roof.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tier {
    Cellar,
    Door,
    Between,
    Top,
    Roof,
}

impl Tier {
    fn of(room: &Chamber) -> Self {
        match room.level {
            _ if room.entrance.is_some() => Self::Door,
            Some(Height::Low) => Self::Cellar,
            Some(Height::High) if room.outdoors => Self::Roof,
            Some(Height::High) => Self::Top,
            None => Self::Between,
        }
    }

    fn can_share_with(self, other: Self) -> bool {
        let is_between = |tier: Self| tier == Self::Between;
        let is_indoors_above_ground = |tier: Self| !matches!(tier, Self::Cellar | Self::Roof);
        self == other
            || (is_between(self) && is_indoors_above_ground(other))
            || (is_between(other) && is_indoors_above_ground(self))
    }
}

/// Whether every room lies as high as it asks to.
pub(super) fn levels_suit(needs: &Needs, levels: &[usize]) -> bool {
    let rooms = || needs.rooms.iter().map(|room| Tier::of(room)).zip(levels);
    rooms().all(|(tier, level)| {
        let mut higher = rooms().filter(|other| other.0 > tier);
        higher.all(|(other, above)| level < above || (level == above && tier.can_share_with(other)))
    })
}

/// The share of a floor that a room takes when it has company.
fn quarters(room: &Chamber) -> usize {
    match room.size {
        Size::Small => 1,
        Size::Large if room.barred.is_none() => QUARTERS,
        Size::Medium | Size::Long | Size::Large => 2,
    }
}

/// The rooms that open into one another, and so share a floor, in an order of climbing.
fn suites(needs: &Needs, order: super::Order, stream: &mut Stream) -> Vec<Vec<usize>> {
    let mut rooms: Vec<usize> = (0..needs.rooms.len()).collect();
    if order == super::Order::Any {
        // The essential rooms are met as they were written.
        let mut essential = rooms.clone().into_iter().filter(|&room| needs.rooms[room].essential);
        rooms = stream.shuffled(rooms);
        for room in rooms.iter_mut().filter(|room| needs.rooms[**room].essential) {
            *room = essential.next().unwrap_or(*room);
        }
    }
    let mut suites: Vec<Vec<usize>> = Vec::new();
    for room in rooms {
        let adjoins = |suite: &mut Vec<usize>| suite.iter().any(|&other| needs.must_join(room, other));
        let joined: Vec<usize> = suites.extract_if(.., adjoins).flatten().chain([room]).collect();
        suites.push(joined);
    }
    suites.sort_by_key(|suite| tier_of(needs, suite));
    suites
}

fn tier_of(needs: &Needs, rooms: &[usize]) -> Tier {
    let mut tiers = rooms.iter().map(|&room| Tier::of(needs.rooms[room]));
    tiers.find(|tier| *tier != Tier::Between).unwrap_or(Tier::Between)
}

/// Whether a suite can go on a floor that has these rooms already.
fn can_join(needs: &Needs, floor: &[usize], suite: &[usize]) -> bool {
    let all = || floor.iter().chain(suite);
    tier_of(needs, floor).can_share_with(tier_of(needs, suite))
        && all().count() <= MOST_ROOMS_ON_A_FLOOR
        && all().map(|&room| quarters(needs.rooms[room])).sum::<usize>() <= QUARTERS
        && !all().all(|&room| needs.is_an_end(room))
}

/// Each floor's rooms, from the bottom.
fn floors(needs: &Needs, mut waiting: Vec<Vec<usize>>, stream: &mut Stream) -> Option<Vec<Vec<usize>>> {
    let mut floors: Vec<Vec<usize>> = Vec::new();
    while !waiting.is_empty() {
        let lower_room =
            |room: &usize| needs.stacked.iter().find(|pair| pair[0] == *room).map(|pair| pair[1]);
        let below = floors.last().map_or(&[][..], Vec::as_slice);
        let is_carried =
            |suite: &[usize]| suite.iter().filter_map(lower_room).all(|lower| below.contains(&lower));
        let is_due =
            |suite: &[usize]| suite.iter().filter_map(lower_room).any(|lower| below.contains(&lower));
        let first = match tier_of(needs, &waiting[0]) {
            Tier::Cellar | Tier::Door => 0,
            _ => waiting
                .iter()
                .position(|suite| is_due(suite))
                .or(waiting.iter().position(|suite| is_carried(suite)))?,
        };
        let mut floor = waiting.remove(first);
        loop {
            // The top floors keep their rooms until the rest have run out.
            let is_in_turn = |suite: &[usize]| {
                tier_of(needs, suite) <= Tier::Between.max(tier_of(needs, &floor))
                    || waiting.iter().all(|other| tier_of(needs, other) > Tier::Between)
            };
            let fitting = (0..waiting.len()).filter(|&place| {
                let suite = &waiting[place];
                is_carried(suite) && is_in_turn(suite) && can_join(needs, &floor, suite)
            });
            // A dead end cannot carry the stairs, so it goes beside a room that can.
            let urgency = |place: &usize| {
                (!is_due(&waiting[*place]), !waiting[*place].iter().all(|&room| needs.is_an_end(room)))
            };
            match fitting.min_by_key(urgency).filter(|_| !stream.percent(10)) {
                Some(place) => floor.extend(waiting.remove(place)),
                None => break,
            }
        }
        floors.push(floor);
    }
    floors.iter().all(|floor| floor.len() <= MOST_ROOMS_ON_A_FLOOR).then_some(floors)
}

/// A part of the round floor whose middle is the corner at the origin.
fn part(shape: Shape, facing: Direction, radius: i32) -> Space {
    let beyond_the_middle = |side: Direction| {
        let (x, y) = side.offset();
        Rect { x: radius * (x - 1), y: radius * (y - 1), width: 2 * radius, height: 2 * radius }
    };
    let whole = Rect::around(Cell(0, 0), 2 * radius, 2 * radius);
    let sides = match shape {
        Shape::Half => vec![facing],
        Shape::Quarter => vec![facing, facing.turned(1)],
        _ => Vec::new(),
    };
    let area =
        sides.into_iter().fold(whole, |area, side| area.overlap(beyond_the_middle(side)).unwrap_or(area));
    Space::new(area, shape, facing)
}

fn squares(space: &Space) -> i32 {
    space.area.cells().filter(|cell| space.holds(*cell)).count() as i32
}

/// The fewest and the most squares of floor that suit a room's size.
fn squares_wanted(size: Size) -> [i32; 2] {
    match size {
        Size::Small => [15, 26],
        Size::Medium | Size::Long => [24, 50],
        Size::Large => [48, i32::MAX],
    }
}

/// Whether a room has its size here, and floor for its things.
fn suits(room: &Chamber, space: &Space) -> bool {
    let standing =
        room.draw.iter().filter(|drawing| matches!(drawing.footprint(), Footprint::Centre | Footprint::Wall));
    let covered: i32 = standing.map(|drawing| drawing.count as i32 * drawing.length * drawing.breadth).sum();
    let (Rect { width, height, .. }, (long, short)) = (space.area, least_sides(room));
    squares(space) >= squares_wanted(room.size)[0].max(2 * covered + 6)
        && width.max(height) >= long
        && width.min(height) >= short
}

/// Whether a room could take over another's place unchanged.
pub(super) fn takes_over(room: &Chamber, space: &Space) -> bool {
    suits(room, space) && squares(space) <= squares_wanted(room.size)[1]
}

/// How many rooms have more floor than their size calls for.
pub(super) fn oversized(needs: &Needs, floor: &FloorPlan) -> usize {
    floor
        .rooms()
        .filter(|&room| squares(&floor.spaces[room]) > squares_wanted(needs.rooms[room].size)[1])
        .count()
}

/// The squares by which floors jut beyond those that carry them.
pub(super) fn overhang(needs: &Needs, floor: &FloorPlan) -> i32 {
    let radius = |level: usize| Some(floor.spaces[floor.on_level(level).next()?].hub()?.1);
    let radii: Vec<i32> = (floor.levels[needs.entrance]..).map_while(radius).collect();
    radii.windows(2).map(|pair| (pair[1] - pair[0]).max(0)).sum()
}

/// A floor's rooms, the largest first, as parts of it.
fn parts(count: usize, facing: Direction, radius: i32) -> Vec<Space> {
    let shapes: &[(Shape, usize)] = match count {
        1 => &[(Shape::Drum, 0)],
        2 => &[(Shape::Half, 0), (Shape::Half, 2)],
        _ => &[(Shape::Half, 0), (Shape::Quarter, 1), (Shape::Quarter, 2)],
    };
    shapes.iter().map(|&(shape, turns)| part(shape, facing.turned(turns), radius)).collect()
}

fn radius_for(needs: &Needs, rooms: &[usize], stream: &mut Stream) -> Option<i32> {
    let fits = |radius: &i32| {
        let parts = parts(rooms.len(), Direction::North, *radius);
        rooms.iter().zip(&parts).all(|(&room, space)| suits(needs.rooms[room], space))
    };
    // Whether large things fit against a curved wall shows only when they are placed.
    let has_a_large_thing =
        rooms.iter().flat_map(|&room| &needs.rooms[room].draw).any(|drawing| drawing.length > 1);
    Some((3..=GREATEST_RADIUS).find(fits)? + i32::from(has_a_large_thing && stream.percent(25)))
}

pub(super) fn raise(needs: &Needs, order: super::Order, stream: &mut Stream) -> Option<FloorPlan> {
    let mut floors = floors(needs, suites(needs, order, stream), stream)?;
    for rooms in &mut floors {
        *rooms = stream.shuffled(rooms.iter().copied());
        rooms.sort_by_key(|&room| (std::cmp::Reverse(quarters(needs.rooms[room])), needs.is_an_end(room)));
    }
    let radii: Vec<i32> =
        floors.iter().map(|rooms| radius_for(needs, rooms, stream)).collect::<Option<_>>()?;
    let (mut plan, mut laid) = (FloorPlan::empty(Plan::Tower), Vec::new());
    for (level, rooms) in floors.iter().enumerate() {
        // A floor is as wide as any that it carries, unless it has a small room.
        let carried = radii[level..].iter().max().filter(|_| tier_of(needs, rooms) != Tier::Cellar);
        let keeps_small_rooms_small = |radius: &i32| {
            let mut spaces = rooms.iter().zip(parts(rooms.len(), Direction::North, *radius));
            spaces.all(|(&room, space)| {
                needs.rooms[room].size != Size::Small || space.area.squares() <= LARGEST_SMALL_ROOM
            })
        };
        let radius = (radii[level]..=radii[level].max(carried.copied().unwrap_or(0)))
            .rev()
            .find(keeps_small_rooms_small)?;
        for (&room, space) in rooms.iter().zip(parts(rooms.len(), *stream.pick(Direction::ALL), radius)) {
            plan.add(level, space);
            laid.push(room);
        }
    }
    Some(plan.unshuffled(&laid))
}

/// A way out through the round wall, where it faces a point of the compass.
pub(super) fn outer_door(floor: &FloorPlan, room: usize, stream: &mut Stream) -> Option<Vec<Cell>> {
    let space = &floor.spaces[room];
    let ways = space.area.cells().flat_map(|cell| cell.neighbours().map(move |next| vec![cell, next]));
    let mut outward = stream
        .shuffled(ways.filter(|way| space.holds(way[0]) && floor.is_outside(floor.levels[room], way[1])));
    outward.sort_by_key(|way| way[0].distance(space.area.centre()));
    outward.into_iter().next()
}
