//! Halls, tunnels, caves and forests: each room is dug off an earlier one, and the story's own lead one to the next.

use super::sizes::{Blank, beyond};
use super::{Needs, Order};
use crate::base::grid::{Direction, Rect};
use crate::base::vocabulary::Plan;
use crate::chance::Stream;
use crate::content::story::Gift;
use crate::document::{Shape, Space};
use crate::floor_plan::{FloorPlan, Passage};

/// The best places for a room at which a corridor is tried.
const PLACES_TRIED: usize = 12;

/// The width of the page's map, in squares, that would hold this.
pub(super) fn page_needed(bounds: Rect) -> i32 {
    bounds.width.max(bounds.height * 7 / 4)
}

/// Whether a room could be dug here, with rock between it and all but the room at `except`.
pub(super) fn is_clear(floor: &FloorPlan, area: Rect, except: Option<usize>) -> bool {
    let mut others =
        floor.rooms().filter(|room| Some(*room) != except).map(|room| floor.spaces[room].area.grown(2));
    let mut ways = floor.corridors(0).chain(floor.approaches()).map(|way| way.grown(1));
    others.all(|other| other.overlap(area).is_none()) && ways.all(|way| way.overlap(area).is_none())
}

/// The essential rooms as they were written, from the entrance, with some others on the way.
fn main_way(needs: &Needs, stream: &mut Stream) -> Vec<usize> {
    let rooms = 0..needs.rooms.len();
    let mut way = vec![needs.entrance];
    way.extend(rooms.clone().filter(|&room| needs.rooms[room].essential && room != needs.entrance));
    let can_lead_on = |&room: &usize| {
        let own = needs.rooms[room];
        !own.essential
            && !needs.is_barred(room)
            && !needs.is_private(room)
            && !needs.opens_outside(room)
            && own.level.is_none()
            && own.gives.is_some_and(|gift| gift != Gift::Quiet)
    };
    let mut others = stream.shuffled(rooms.filter(can_lead_on));
    others.sort_by_key(|&room| !needs.has_bridge(room));
    for room in others.into_iter().take((needs.rooms.len() / 5).min(2)) {
        way.insert(1 + stream.below(way.len() - 1), room);
    }
    way
}

struct Dig<'a> {
    needs: &'a Needs<'a>,
    floor: FloorPlan,
    /// Which of the needs' rooms each of the floor's is.
    dug: Vec<usize>,
}

impl Dig<'_> {
    /// The rooms that this one could be dug from, each with a cost that is lower for a better one.
    fn hosts(&self, room: usize, before: Option<usize>) -> Vec<(usize, i32)> {
        let needs = self.needs;
        if let Some(partner) = self.dug.iter().position(|&other| needs.must_join(room, other)) {
            return vec![(partner, 0)];
        }
        let open = self
            .dug
            .iter()
            .enumerate()
            .filter(|&(_, &other)| needs.may_join(room, other) && !needs.is_an_end(other));
        let cost = |(host, &other): (usize, &usize)| {
            let mut cost = 3 * self.floor.exits(host) as i32;
            cost += if needs.is_private(other) { 14 } else { 0 };
            cost += if other == needs.goal { 8 } else { 0 };
            cost -= if needs.has_bridge(other) && self.floor.is_dead_end(host) { 14 } else { 0 };
            cost -= if Some(other) == before { 40 } else { 0 };
            (host, cost)
        };
        open.map(cost).collect()
    }

    fn place(
        &self,
        blank: Blank,
        host: usize,
        side: Direction,
        is_adjoining: bool,
        stream: &mut Stream,
    ) -> Space {
        let (gap, aside) = match self.needs.plan {
            // Trees need room to stand between two glades.
            Plan::Forest => (stream.between(4, 5), stream.between(-4, 4)),
            _ if is_adjoining && self.needs.plan != Plan::Caves => (2, 0),
            Plan::Tunnels => (stream.between(2, 4), *stream.pick(&[0, 0, 0, -6, 6])),
            Plan::Caves => (stream.between(3, 4), stream.between(-4, 4)),
            _ => (stream.between(2, 3), *stream.pick(&[0, 0, 0, -2, 2])),
        };
        // An apse has no door at its far end.
        let facing = if blank.shape == Shape::Apse { side } else { side.turned(stream.below(2)) };
        beyond(self.floor.spaces[host].area, side, gap, aside, &blank.facing(facing))
    }

    fn add(&mut self, room: usize, before: Option<usize>, stream: &mut Stream) -> Option<()> {
        let blank = Blank::new(self.needs.plan, self.needs.rooms[room], stream);
        let bounds = self.floor.bounds();
        let mut places = Vec::new();
        for (host, cost) in self.hosts(room, before) {
            let is_adjoining = self.needs.must_join(room, self.dug[host]);
            for &side in [Direction::ALL; 2].concat().iter() {
                let space = self.place(blank, host, side, is_adjoining, stream);
                let grown = bounds.joined(space.area);
                places.push((
                    cost + page_needed(grown) + grown.squares() / 60 + stream.between(0, 6),
                    host,
                    space,
                ));
            }
        }
        places.sort_by_key(|place| place.0);
        let clear: Vec<_> = places
            .into_iter()
            .filter(|place| is_clear(&self.floor, place.2.area, None))
            .take(PLACES_TRIED)
            .collect();
        for (_, host, space) in clear {
            let new = self.floor.add(0, space);
            if let Some(path) = self.floor.corridor(host, new) {
                self.floor.passages.push(Passage { ends: [host, new], path });
                self.dug.push(room);
                return Some(());
            }
            self.floor.remove_last();
        }
        None
    }
}

pub(super) fn dig(needs: &Needs, order: Order, stream: &mut Stream) -> Option<FloorPlan> {
    let way = if order == Order::Any { main_way(needs, stream) } else { Vec::new() };
    let mut waiting: Vec<usize> = (0..needs.rooms.len()).filter(|room| *room != needs.entrance).collect();
    if order == Order::Any {
        waiting = stream.shuffled(waiting);
        // The story's rooms lie close together, so that its clock suits any size. Small rooms fill gaps, and a back way needs the edge.
        waiting.sort_by_key(|&room| {
            (
                way.iter().position(|on| *on == room).unwrap_or(way.len()),
                needs.opens_outside(room),
                needs.rooms[room].gives.is_none(),
                needs.is_private(room),
            )
        });
    }
    let mut dig = Dig { needs, floor: FloorPlan::empty(needs.plan), dug: vec![needs.entrance] };
    let porch =
        Blank::new(needs.plan, needs.rooms[needs.entrance], stream).facing(*stream.pick(Direction::ALL));
    dig.floor.add(0, porch);
    let opening = dig.floor.way_outside(0, stream)?;
    dig.floor.openings.push((0, opening));
    while !waiting.is_empty() {
        let is_called_for =
            |room: &usize| order == Order::Any && dig.dug.iter().any(|&other| needs.must_join(*room, other));
        let has_a_host = |room: &usize| !dig.hosts(*room, None).is_empty();
        let room = waiting
            .remove(waiting.iter().position(is_called_for).or_else(|| waiting.iter().position(has_a_host))?);
        let earlier = way.iter().position(|on| *on == room).map_or(&[][..], |place| &way[..place]);
        let before =
            earlier.iter().rev().copied().find(|&other| dig.dug.contains(&other) && !needs.is_an_end(other));
        dig.add(room, before, stream)?;
    }
    Some(dig.floor.unshuffled(&dig.dug))
}
