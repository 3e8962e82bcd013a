//! What lies in each way between a district's rooms: a door, an obstacle, or nothing.

use super::district::Commission;
use super::teller::Teller;
use crate::base::english::{counted, curled};
use crate::base::vocabulary::{Plan, RunKind};
use crate::content::story::{Chamber, Hindrance, Obstacle};
use crate::document::{Link, LinkKind, Room, WayIn};
use crate::floor_plan::Passage;

/// A district has an obstacle for about so many rooms, if it has ways that can be gone round.
const ROOMS_AN_OBSTACLE: usize = 9;

fn percent_of_doors(plan: Plan) -> usize {
    match plan {
        Plan::Caves | Plan::Forest => 0,
        Plan::Tunnels => 20,
        Plan::Halls => 55,
        Plan::House | Plan::Hull | Plan::Tower => 90,
    }
}

fn hinder(link: &mut Link, teller: &Teller, obstacle: &Obstacle) {
    link.kind = match obstacle.kind {
        Hindrance::Locked => LinkKind::Locked,
        Hindrance::Stuck => LinkKind::Stuck,
        Hindrance::Blocked => LinkKind::Blocked,
        Hindrance::Secret => LinkKind::Secret,
    };
    link.note = teller.say(&obstacle.text);
    link.key_in = obstacle.key_in.as_ref().and_then(|room| teller.number(room));
}

fn has_door(plan: Plan, ends: [&Chamber; 2], has_a_run: bool, by_chance: bool) -> bool {
    let outdoors = ends.iter().filter(|room| room.outdoors).count();
    if ends.iter().any(|room| room.doors == Some(true)) {
        true
    } else if ends.iter().any(|room| room.doors == Some(false)) || has_a_run || outdoors == 2 {
        false
    } else {
        by_chance || (plan.is_built() && outdoors == 1)
    }
}

/// Whether every room still opens off an earlier one, with no use of the passages in `shut`.
fn has_a_way_round(teller: &Teller, shut: &[usize]) -> bool {
    let floor = &teller.district.planned.floor;
    let open = || floor.passages.iter().enumerate().filter(|(place, _)| !shut.contains(place));
    floor.rooms().skip(1).all(|room| open().any(|(_, passage)| passage.ends[1] == room))
}

pub(super) fn links(commission: &Commission, teller: &Teller, rooms: &mut [Room]) -> Vec<Link> {
    let (district, plan) = (teller.district, commission.site.plan);
    let needs = commission.needs(district.story, &district.rooms, district.loops);
    let passages = &district.planned.floor.passages;
    let link = |passage: &Passage| {
        let [from, to] = passage.ends;
        let (ends, run) = ([needs.rooms[from], needs.rooms[to]], needs.run_between(from, to));
        let by_chance =
            commission.stream(district.id, &format!("door/{from}/{to}")).percent(percent_of_doors(plan));
        let kind = match (passage.is_stairs(), has_door(plan, ends, run.is_some(), by_chance)) {
            (true, _) => LinkKind::Stairs,
            (false, true) => LinkKind::Door,
            (false, false) => LinkKind::Open,
        };
        let bare = Link::bare(teller.number_at(from), teller.number_at(to), kind, passage.path.clone());
        let mut link = Link {
            run,
            flooded: run == Some(RunKind::Stream),
            trail: curled(&district.story.trail),
            door: passage.is_stairs() && ends.iter().any(|room| room.doors == Some(true)),
            ..bare
        };
        if let Some(obstacle) = &ends[1].barred {
            hinder(&mut link, teller, obstacle);
        }
        link
    };
    let mut links: Vec<Link> = passages.iter().map(link).collect();

    let stream = &mut commission.stream(district.id, "obstacles");
    let count = (district.rooms.len() + stream.below(ROOMS_AN_OBSTACLE)) / ROOMS_AN_OBSTACLE;
    let obstacles = stream.shuffled(&district.story.extras.obstacles);
    let mut shut = Vec::new();
    for place in stream.shuffled(0..passages.len()) {
        let [from, to] = passages[place].ends;
        let Some(obstacle) = obstacles.get(shut.len()).filter(|_| shut.len() < count) else { break };
        let is_open_ground = [from, to].iter().all(|&room| needs.rooms[room].outdoors)
            || [from, to].iter().any(|&room| needs.rooms[room].doors == Some(false));
        // A thicket or a fallen tree would not stand in a hut's door.
        let is_a_hut_s = plan == Plan::Forest && links[place].kind == LinkKind::Door;
        // A bridge leads somewhere that can be seen.
        let strands_a_bridge =
            obstacle.kind == Hindrance::Secret && (needs.has_bridge(from) || needs.has_bridge(to));
        if !passages[place].is_stairs()
            && !is_a_hut_s
            && !strands_a_bridge
            && !needs.must_join(from, to)
            && !is_open_ground
            && has_a_way_round(teller, &[&shut[..], &[place]].concat())
        {
            hinder(&mut links[place], teller, obstacle);
            shut.push(place);
        }
    }

    for (link, Passage { ends: [from, to], .. }) in links.iter_mut().zip(passages) {
        rooms[*to].hidden = link.kind == LinkKind::Secret && needs.is_barred(*to);
        if link.kind != LinkKind::Secret {
            link.sign.clone_from(&rooms[*to].sign);
        }
        // A party that comes round by a loop or a back way meets this from the other side, and may have no other warning.
        if link.kind != LinkKind::Secret
            && !district.planned.floor.is_dead_end(*to)
            && (rooms[*from].foes.is_some() || needs.rooms[*from].trap.is_some())
        {
            link.back_sign.clone_from(&rooms[*from].sign);
        }
    }
    links
}

/// The entrance first.
pub(super) fn ways_in(teller: &Teller) -> Vec<WayIn> {
    let (rooms, floor) = (&teller.district.rooms, &teller.district.planned.floor);
    let ground = rooms.iter().position(|drawn| drawn.room.entrance.is_some()).map(|door| floor.levels[door]);
    let way_in = |(place, path): &(usize, Vec<_>)| {
        let room = rooms[*place].room;
        let written = room.entrance.as_ref().or(room.back_way.as_ref());
        let mut text = written.map(|prose| teller.say(prose)).unwrap_or_default();
        let floors_up = ground.map_or(0, |ground| floor.levels[*place].saturating_sub(ground)) as u32;
        if floor.plan == Plan::Tower && floors_up > 0 {
            text += &format!(", {} up", counted(floors_up, "floor"));
        }
        // A back way may as well be a window or a chute, so it has a door only if the room asks.
        let is_usual = floor.plan.climbs() && !room.outdoors && room.doors.unwrap_or(room.entrance.is_some());
        let door = room.outer_door.unwrap_or(is_usual);
        WayIn { room: teller.number_at(*place), text, path: path.clone(), door }
    };
    let mut ways: Vec<WayIn> = teller.district.planned.floor.openings.iter().map(way_in).collect();
    ways.sort_by_key(|way| way.room);
    ways
}
