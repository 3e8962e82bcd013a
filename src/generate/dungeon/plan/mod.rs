//! A floor plan made to suit one district's rooms. Plans are tried until a few meet every need, and the best is kept.

mod dug;
mod furnish;
mod house;
mod hull;
mod joins;
mod needs;
mod refit;
mod runs;
mod sizes;
mod spots;
mod tower;

pub(super) use self::needs::Needs;
pub(super) use self::refit::refit;
use crate::base::grid::enclosed;
use crate::base::vocabulary::Plan;
use crate::chance::{Seed, Stream};
use crate::document::{Course, Feature};
use crate::floor_plan::FloorPlan;

/// Sound plans to choose the best of, and the most that are tried to find them.
const CANDIDATES: usize = 4;
const ATTEMPTS: usize = 1500;
/// A first plan has nothing to fall back on, so it is sought for longer.
const ATTEMPTS_AT_A_FIRST: usize = 6000;

/// A plan that meets every need. Its rooms are in the order of the needs'.
#[derive(Clone)]
pub(super) struct Planned {
    pub floor: FloorPlan,
    pub features: Vec<Vec<Feature>>,
    /// Their levels count from 0.
    pub courses: Vec<Course>,
}

/// The order in which rooms join a plan.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    Any,
    /// Each opens off one before it, so that the rooms keep their numbers.
    AsGiven,
}

pub(super) fn plan(needs: &Needs, order: Order, seed: &Seed, stream: &mut Stream) -> Option<Planned> {
    let mut sound = Vec::new();
    for tried in 0..if order == Order::Any { ATTEMPTS_AT_A_FIRST } else { ATTEMPTS } {
        sound.extend(attempt(needs, order, stream).and_then(|floor| finish(needs, floor, seed)));
        // Where sound plans are rare, a choice of them is not worth the wait.
        if sound.len() == CANDIDATES || (!sound.is_empty() && tried > ATTEMPTS / 20) {
            break;
        }
    }
    sound.into_iter().max_by_key(|planned| merit(needs, planned))
}

fn attempt(needs: &Needs, order: Order, stream: &mut Stream) -> Option<FloorPlan> {
    let mut floor = match needs.plan {
        Plan::House => house::raise(needs, stream)?,
        Plan::Hull => hull::lay(needs, stream)?,
        Plan::Tower => tower::raise(needs, order, stream)?,
        Plan::Halls | Plan::Tunnels | Plan::Caves | Plan::Forest => dug::dig(needs, order, stream)?,
    };
    for room in floor.rooms() {
        joins::open_to_outside(needs, &mut floor, room, stream)?;
    }
    joins::join_neighbours(needs, &mut floor)?;
    if needs.plan.is_built() {
        joins::join_the_rest(needs, &mut floor, order, stream)?;
    }
    while floor.passages.len() + 1 < needs.rooms.len() + needs.loops {
        joins::add_loop(needs, &mut floor, stream)?;
    }
    (order == Order::Any || floor.rooms().skip(1).all(|room| floor.neighbours(room).any(|next| next < room)))
        .then_some(floor)
}

/// Checks a plan against the needs, and furnishes it.
fn finish(needs: &Needs, floor: FloorPlan, seed: &Seed) -> Option<Planned> {
    if !needs.are_met_by(&floor) {
        return None;
    }
    let courses = runs::courses(needs, &floor)?;
    let furnished = floor.rooms().map(|room| {
        let stream = &mut seed.stream(&format!("dungeon/furniture/{}", needs.rooms[room].id));
        furnish::furnish(needs, &floor, &courses, room, stream)
    });
    Some(Planned { features: furnished.collect::<Option<_>>()?, floor, courses })
}

/// How many rooms on the entrance's floor can be reached only by way of another floor.
fn cut_off(needs: &Needs, floor: &FloorPlan) -> usize {
    let is_level = |room: &usize| floor.levels[*room] == floor.levels[needs.entrance];
    let mut reached = vec![needs.entrance];
    for index in 0.. {
        let Some(&room) = reached.get(index) else { break };
        let onward: Vec<usize> =
            floor.neighbours(room).filter(|next| is_level(next) && !reached.contains(next)).collect();
        reached.extend(onward);
    }
    floor.rooms().filter(is_level).count() - reached.len()
}

/// How many floors of a house are built round a gap.
fn hollow_floors(floor: &FloorPlan) -> usize {
    let areas = |level: usize| floor.on_level(level).map(|room| floor.spaces[room].area).collect::<Vec<_>>();
    (0..=floor.levels.iter().copied().max().unwrap_or(0))
        .filter(|level| !enclosed(&areas(*level)).is_empty())
        .count()
}

/// Higher for a goal well inside, a few dead ends, a bridge that leads somewhere, and a map that suits its page.
fn merit(needs: &Needs, Planned { floor, features, .. }: &Planned) -> i32 {
    let has_one_bank = |room: usize| {
        let gap = features[room].iter().find(|feature| feature.runs_from_wall_to_wall());
        let sides: Vec<_> =
            floor.doorways(room).map(|(door, _)| gap.and_then(|gap| gap.side_with(door))).collect();
        sides.iter().all(|side| *side == sides[0])
    };
    let depth = floor.steps_from(needs.entrance)[needs.goal].min(2 + needs.rooms.len() / 5);
    let dead_ends = floor.rooms().filter(|&room| floor.is_dead_end(room)).count();
    let idle_bridges = floor.rooms().filter(|&room| needs.has_bridge(room) && has_one_bank(room)).count();
    let small_thoroughfares =
        floor.rooms().filter(|&room| needs.is_private(room) && floor.exits(room) > 1).count();
    let faults = 3 * dead_ends.abs_diff(needs.rooms.len() / 4) + 10 * idle_bridges + 3 * small_thoroughfares;
    let bounds = floor.bounds();
    let page = match needs.plan {
        Plan::Tower => {
            bounds.width + 6 * tower::oversized(needs, floor) as i32 + 8 * tower::overhang(needs, floor)
        }
        Plan::House => {
            bounds.width / 2 + bounds.height + (8 * cut_off(needs, floor) + 12 * hollow_floors(floor)) as i32
        }
        Plan::Hull => bounds.width / 2 + bounds.height,
        Plan::Halls | Plan::Tunnels | Plan::Caves | Plan::Forest => dug::page_needed(bounds),
    };
    6 * depth as i32 - faults as i32 - page
}

impl Planned {
    /// Each room in the order that a party might meet them: dead ends at once, then what the story leads to, and then any way on.
    pub fn walking_order(&self, needs: &Needs, stream: &mut Stream) -> Vec<usize> {
        let (mut order, mut waiting) = (Vec::new(), vec![needs.entrance]);
        while let Some(room) = waiting.pop() {
            if order.contains(&room) {
                continue;
            }
            order.push(room);
            let mut onward = stream.shuffled(self.floor.neighbours(room));
            let is_a_side_room = |next: usize| self.floor.is_dead_end(next) && next != needs.goal;
            onward.sort_by_key(|&next| {
                (
                    is_a_side_room(next),
                    next != needs.goal,
                    self.floor.levels[next] == self.floor.levels[room],
                    needs.must_join(room, next),
                )
            });
            waiting.extend(onward);
        }
        order
    }

    pub fn renumbered(self, order: &[usize]) -> Self {
        let features = order.iter().map(|&room| self.features[room].clone()).collect();
        Self { floor: self.floor.renumbered(order), features, courses: self.courses }
    }
}
