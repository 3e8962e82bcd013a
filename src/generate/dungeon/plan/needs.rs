//! What a district's rooms ask of its plan, with each id turned into a place in the list.

use super::tower;
use crate::base::grid::Direction;
use crate::base::keyword::Id;
use crate::base::vocabulary::{Height, Plan, RunKind};
use crate::content::story::{Chamber, Footprint, Size, Spot, Story};
use crate::floor_plan::FloorPlan;

/// More than this could not be told apart as "the east end" and "the west end".
const MOST_DOORS_IN_A_WALL: usize = 2;

pub(in crate::generate::dungeon) struct Needs<'a> {
    pub plan: Plan,
    pub rooms: Vec<&'a Chamber>,
    pub entrance: usize,
    pub goal: usize,
    pub loops: usize,
    /// Each room's level, from 0. A tower settles its own.
    pub levels: Vec<usize>,
    /// Pairs that open straight into each other, and pairs that never do.
    pub together: Vec<[usize; 2]>,
    pub apart: Vec<[usize; 2]>,
    /// Pairs of which one lies over the other.
    pub stacked: Vec<[usize; 2]>,
    pub runs: Vec<(RunKind, Vec<usize>)>,
}

fn is_among(pairs: &[[usize; 2]], one: usize, other: usize) -> bool {
    pairs.contains(&[one, other]) || pairs.contains(&[other, one])
}

impl<'a> Needs<'a> {
    pub fn new(plan: Plan, story: &Story, rooms: Vec<&'a Chamber>, loops: usize) -> Self {
        let place = |id: &Id| rooms.iter().position(|room| room.id == *id);
        let pairs = |named: fn(&Chamber) -> &[Id]| -> Vec<[usize; 2]> {
            let each =
                rooms.iter().enumerate().flat_map(|(own, room)| named(room).iter().map(move |id| (own, id)));
            each.filter_map(|(own, id)| Some([own, place(id)?])).collect()
        };
        let runs: Vec<(RunKind, Vec<usize>)> =
            story.runs.iter().map(|run| (run.kind, run.through.iter().filter_map(place).collect())).collect();
        let mut together = pairs(|room| &room.beside);
        together.extend(runs.iter().flat_map(|(_, rooms)| rooms.windows(2).map(|pair| [pair[0], pair[1]])));
        let storeys = Self::storeys(plan, &rooms);
        Self {
            plan,
            entrance: rooms.iter().position(|room| room.entrance.is_some()).unwrap_or(0),
            goal: place(&story.goal).unwrap_or(0),
            loops,
            levels: rooms
                .iter()
                .map(|room| storeys.iter().position(|storey| *storey == room.level).unwrap_or(0))
                .collect(),
            together,
            apart: pairs(|room| &room.far_from),
            stacked: if plan.is_built() { pairs(|room| room.over.as_slice()) } else { Vec::new() },
            runs,
            rooms,
        }
    }

    /// The height of each level, in the order that they are numbered. Underground there is one, with steps in it.
    fn storeys(plan: Plan, rooms: &[&Chamber]) -> Vec<Option<Height>> {
        let heights = match plan {
            Plan::House => [Some(Height::Low), None, Some(Height::High)],
            Plan::Hull => [Some(Height::High), None, Some(Height::Low)],
            Plan::Halls | Plan::Tunnels | Plan::Caves | Plan::Forest | Plan::Tower => return vec![None],
        };
        heights.into_iter().filter(|height| rooms.iter().any(|room| room.level == *height)).collect()
    }

    pub fn place_of(&self, id: &Id) -> Option<usize> {
        self.rooms.iter().position(|room| room.id == *id)
    }

    pub fn must_join(&self, one: usize, other: usize) -> bool {
        is_among(&self.together, one, other)
    }

    pub fn may_join(&self, one: usize, other: usize) -> bool {
        one != other && !is_among(&self.apart, one, other)
    }

    pub fn are_stacked(&self, one: usize, other: usize) -> bool {
        is_among(&self.stacked, one, other)
    }

    pub fn is_barred(&self, room: usize) -> bool {
        self.rooms[room].barred.is_some()
    }

    /// Whether it opens into just one other room.
    pub fn is_an_end(&self, room: usize) -> bool {
        self.is_barred(room) || self.rooms[room].dead_end
    }

    /// Whether its builders would not have led a way through it.
    pub fn is_private(&self, room: usize) -> bool {
        room != self.entrance && self.rooms[room].size == Size::Small
    }

    /// Whether it is a house's yard, or stands in one. No stairs lead from it.
    pub fn is_outside_the_house(&self, room: usize) -> bool {
        self.plan == Plan::House && (self.rooms[room].outdoors || self.rooms[room].outbuilding)
    }

    pub fn is_hub(&self, room: usize) -> bool {
        room == self.entrance || matches!(self.rooms[room].size, Size::Large | Size::Long)
    }

    /// Whether it has a bridge that should lie between its doors.
    pub fn has_bridge(&self, room: usize) -> bool {
        let draw = &self.rooms[room].draw;
        draw.iter().any(|drawing| drawing.footprint() == Footprint::Bridge)
            && draw.iter().all(|drawing| drawing.spot != Spot::Across)
    }

    pub fn opens_outside(&self, room: usize) -> bool {
        self.rooms[room].entrance.is_some() || self.rooms[room].back_way.is_some()
    }

    /// The run that goes from one of these rooms to the other.
    pub fn run_between(&self, one: usize, other: usize) -> Option<RunKind> {
        let joins_them =
            |rooms: &[usize]| rooms.windows(2).any(|pair| pair == [one, other] || pair == [other, one]);
        self.runs.iter().find(|run| joins_them(&run.1)).map(|run| run.0)
    }

    pub fn allows_levels(&self, levels: &[usize]) -> bool {
        if self.plan == Plan::Tower { tower::levels_suit(self, levels) } else { levels == self.levels }
    }

    pub fn are_met_by(&self, floor: &FloorPlan) -> bool {
        let are_level_neighbours = |&[one, other]: &[usize; 2]| {
            floor.passage(one, other).is_some_and(|passage| !passage.is_stairs())
        };
        let is_stacked = |&[one, other]: &[usize; 2]| {
            let [upper, lower] = [one, other].map(|room| floor.spaces[room].area);
            floor.levels[one].abs_diff(floor.levels[other]) == 1 && upper.contains(lower.centre())
        };
        self.allows_levels(&floor.levels)
            && self.together.iter().all(are_level_neighbours)
            && self.apart.iter().all(|&[one, other]| floor.passage(one, other).is_none())
            && self.stacked.iter().all(is_stacked)
            && floor.rooms().all(|room| self.room_is_served(floor, room))
    }

    fn room_is_served(&self, floor: &FloorPlan, room: usize) -> bool {
        let doors_toward = |side: Direction| {
            floor
                .doorways(room)
                .filter(|(inside, next)| next.is_some_and(|next| inside.toward(next) == side))
                .count()
        };
        let is_sealed = floor.is_dead_end(room) && floor.doorways(room).all(|(_, next)| next.is_some());
        let wants_a_window = self.plan == Plan::House && self.rooms[room].window == Some(true);
        let mut openings = floor.openings.iter().filter(|opening| opening.0 == room);
        (!self.is_barred(room) || is_sealed)
            && (!self.is_an_end(room) || floor.neighbours(room).count() == 1)
            && (!wants_a_window || has_window(floor, room))
            && openings.all(|(_, path)| {
                (1..=4).all(|step| {
                    floor.is_outside(floor.levels[room], path[0].step(path[0].toward(path[1]), step))
                })
            })
            && Direction::ALL.iter().all(|side| doors_toward(*side) <= MOST_DOORS_IN_A_WALL)
    }
}

/// A map draws a window in the middle of each outside wall that has no outer door there.
fn has_window(floor: &FloorPlan, room: usize) -> bool {
    let area = floor.spaces[room].area;
    Direction::ALL.iter().any(|&side| {
        let sill = area.edge(area.centre(), side);
        floor.is_outside(floor.levels[room], sill.step(side, 1))
            && floor.openings.iter().all(|(_, path)| path[0].distance(sill) >= 2)
    })
}
