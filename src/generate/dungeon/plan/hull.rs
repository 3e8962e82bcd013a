//! Ships: each deck is a row of bays, and a bay is one room from side to side, or two cabins.

use super::Needs;
use super::sizes::{Blank, least_sides};
use crate::base::grid::{Cell, Direction, Rect};
use crate::base::vocabulary::Plan;
use crate::chance::Stream;
use crate::content::story::{Chamber, Outline, Size};
use crate::document::{BOW_SQUARES, STERN_SQUARES, Shape, Space};
use crate::floor_plan::FloorPlan;

const BEAM: i32 = 8;

struct Bay {
    /// Each room, and the squares that it takes across the beam.
    rooms: Vec<(usize, i32)>,
    length: i32,
    shape: Shape,
}

/// The least length that gives a room of this width its size and a floor for its things.
fn length_for(room: &Chamber, width: i32, stream: &mut Stream) -> i32 {
    let mut length = match room.size {
        Size::Small if width == BEAM => 3,
        Size::Small => stream.between(3, 4),
        Size::Medium if width == BEAM => stream.between(4, 5),
        Size::Medium => 5,
        Size::Large => stream.between(8, 9),
        Size::Long => stream.between(9, 10),
    };
    let (long, short) = least_sides(room);
    length = length.max(if long <= width { short } else { long });
    while !(Blank { shape: Shape::Plain, length, breadth: width }).has_floor_for(room) {
        length += 1;
    }
    length
}

fn end_shape(room: &Chamber) -> Shape {
    match room.shape {
        Some(Outline::Bow) => Shape::Bow,
        Some(Outline::Stern) => Shape::Stern,
        _ => Shape::Plain,
    }
}

fn can_be_a_cabin(room: &Chamber) -> bool {
    room.size != Size::Large
        && end_shape(room) == Shape::Plain
        && least_sides(room).1 <= BEAM / 2
        && !room.outdoors
}

/// Whether a room could take over another's place unchanged.
pub(super) fn suits(room: &Chamber, space: &Space) -> bool {
    let Rect { width, height, .. } = space.area;
    let has_the_size = match room.size {
        Size::Small => width * height <= 20,
        Size::Medium => (20..=48).contains(&(width * height)),
        Size::Large => width >= 7 && height == BEAM,
        Size::Long => width >= 8,
    };
    has_the_size && end_shape(room) == space.shape
}

/// One deck's bays, from stern to bow.
fn bays(needs: &Needs, level: usize, stream: &mut Stream) -> Vec<Bay> {
    let rooms = stream.shuffled((0..needs.rooms.len()).filter(|&room| needs.levels[room] == level));
    let (mut cabins, mut wide): (Vec<usize>, Vec<usize>) =
        rooms.into_iter().partition(|&room| can_be_a_cabin(needs.rooms[room]));
    // Cabins pair off with others of their size. One that is left over takes the whole beam, unless it is small.
    cabins.sort_by_key(|&room| needs.rooms[room].size);
    if cabins.len() % 2 == 1
        && let Some(last) = cabins.pop_if(|room| needs.rooms[*room].size != Size::Small)
    {
        wide.push(last);
    }
    if let Some(place) = cabins.iter().position(|&room| needs.rooms[room].size == Size::Long)
        && place % 2 == 1
    {
        wide.extend(cabins.drain(place - 1..=place));
    }
    let mut bays = Vec::new();
    for pair in cabins.chunks(2) {
        let is_uneven = pair.len() == 2 && needs.rooms[pair[0]].size < needs.rooms[pair[1]].size;
        let widths = if is_uneven { [3, 5] } else { [4, 4] };
        let rooms: Vec<(usize, i32)> = stream.shuffled(pair.iter().copied().zip(widths));
        let length = rooms
            .iter()
            .map(|&(room, width)| length_for(needs.rooms[room], width, stream))
            .max()
            .unwrap_or(0);
        bays.push(Bay { rooms, length, shape: Shape::Plain });
    }
    for room in wide {
        let own = needs.rooms[room];
        let (shape, length) = (end_shape(own), length_for(own, BEAM, stream));
        let length = match shape {
            Shape::Bow => length.max(BOW_SQUARES + 2),
            Shape::Stern => length.max(STERN_SQUARES + 2),
            _ => length,
        };
        bays.push(Bay { rooms: vec![(room, BEAM)], length, shape });
    }
    let mut bays = stream.shuffled(bays);
    bays.sort_by_key(|bay| (bay.shape != Shape::Stern, bay.shape == Shape::Bow));
    // A deck has one of each end, so a second room that asks for it lies next to the first.
    let last = bays.len() - 1;
    for (place, bay) in bays.iter_mut().enumerate() {
        if (bay.shape == Shape::Stern && place > 0) || (bay.shape == Shape::Bow && place < last) {
            bay.shape = Shape::Plain;
        }
    }
    bays
}

/// The squares at the stern and at the bow in which the hull curves and this deck has no room.
fn bare_ends(bays: &[Bay]) -> (i32, i32) {
    let has = |shape: Shape| bays.iter().any(|bay| bay.shape == shape);
    (if has(Shape::Stern) { 0 } else { STERN_SQUARES }, if has(Shape::Bow) { 0 } else { BOW_SQUARES })
}

fn length_needed(bays: &[Bay]) -> i32 {
    let (stern, bow) = bare_ends(bays);
    stern + bow + bays.iter().map(|bay| bay.length).sum::<i32>()
}

/// Fits a deck to the hull, and gives the square at which its first bay starts.
fn fit(needs: &Needs, bays: &mut [Bay], hull: i32, stream: &mut Stream) -> i32 {
    let (stern, bow) = bare_ends(bays);
    let slack = hull - length_needed(bays);
    let may_grow = |bay: &Bay| bay.rooms.iter().all(|&(room, _)| needs.rooms[room].size != Size::Small);
    let is_open = |bay: &Bay| needs.rooms[bay.rooms[0].0].outdoors && may_grow(bay);
    let last = bays.len() - 1;
    let greatest = (0..=last)
        .max_by_key(|&place| (is_open(&bays[place]), may_grow(&bays[place]), bays[place].length))
        .unwrap_or(0);
    if !is_open(&bays[greatest]) && stern + bow > 0 {
        return match (stern, bow) {
            (0, _) => 0,
            (_, 0) => stern + slack,
            _ => stern + stream.between(0, slack),
        };
    }
    // An open deck runs on to whichever ends of the ship no other room has.
    let bay = &mut bays[greatest];
    let (aft, fore) = (if greatest == 0 { stern } else { 0 }, if greatest == last { bow } else { 0 });
    bay.length += slack + aft + fore;
    bay.shape = match (aft > 0 || bay.shape == Shape::Stern, fore > 0 || bay.shape == Shape::Bow) {
        (true, true) => Shape::Deck,
        (true, false) => Shape::Stern,
        (false, true) => Shape::Bow,
        (false, false) => Shape::Plain,
    };
    stern - aft
}

pub(super) fn lay(needs: &Needs, stream: &mut Stream) -> Option<FloorPlan> {
    let mut decks: Vec<Vec<Bay>> =
        (0..=*needs.levels.iter().max()?).map(|level| bays(needs, level, stream)).collect();
    let hull = decks.iter().map(|bays| length_needed(bays)).max()?;
    let forward = *stream.pick(&[Direction::East, Direction::West]);
    let (mut floor, mut laid) = (FloorPlan::empty(Plan::Hull), Vec::new());
    for (level, bays) in decks.iter_mut().enumerate() {
        let mut start = fit(needs, bays, hull, stream);
        for Bay { rooms, length, shape } in bays {
            let x = if forward == Direction::East { start } else { -start - *length };
            let facing = if *shape == Shape::Stern { forward.turned(2) } else { forward };
            let mut y = 0;
            for &(room, height) in rooms.iter() {
                floor.add(level, Space::new(Rect { x, y, width: *length, height }, *shape, facing));
                laid.push(room);
                y += height;
            }
            start += *length;
        }
    }
    Some(floor.unshuffled(&laid))
}

/// A way over the side, where the side is straight.
pub(super) fn gangway(floor: &FloorPlan, room: usize, stream: &mut Stream) -> Option<Vec<Cell>> {
    let space = &floor.spaces[room];
    let sides = [(Direction::North, 0), (Direction::South, BEAM - 1)]
        .into_iter()
        .filter(|(_, y)| (space.area.y..space.area.bottom()).contains(y));
    let (side, y) = stream.shuffled(sides).pop()?;
    let is_straight = |x: &i32| {
        (-1..=1).all(|aside| !space.area.contains(Cell(x + aside, y)) || space.holds(Cell(x + aside, y)))
    };
    let x = (space.area.x..space.area.right())
        .filter(is_straight)
        .min_by_key(|x| x.abs_diff(space.area.centre().0))?;
    Some(vec![Cell(x, y), Cell(x, y).step(side, 1)])
}
