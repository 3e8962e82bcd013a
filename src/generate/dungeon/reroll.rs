//! Rerolling a room or the map. Each is applied in the order given, so that adding one leaves the earlier as they were.

use super::district::{Commission, District, Drawn};
use super::plan::{self, Order, Planned};
use crate::Result;
use crate::base::keyword::Id;
use crate::chance::Stream;
use crate::recipe::Reroll;

/// Up to this many rooms, all are the story's own.
const OWN_ROOMS: usize = 12;

pub(super) fn apply<'a>(commission: &Commission<'a>, districts: &mut [District<'a>]) -> Result<()> {
    let mut discarded = Vec::new();
    for (step, part) in
        commission.recipe.rerolled().filter(|part| matches!(part, Reroll::Map | Reroll::Room(_))).enumerate()
    {
        let mut first = 1;
        let in_use: Vec<&Id> = districts
            .iter()
            .flat_map(|district| &district.rooms)
            .filter(|drawn| drawn.is_plain)
            .map(|drawn| &drawn.room.id)
            .collect();
        for district in districts.iter_mut() {
            match part {
                Reroll::Map => {
                    let rooms = std::mem::take(&mut district.rooms);
                    (district.rooms, district.planned) =
                        commission.mapped(district.id, district.story, rooms, district.loops, step + 1)?;
                }
                Reroll::Room(number)
                    if (first..first + district.rooms.len()).contains(&(number as usize)) =>
                {
                    let stream = &mut commission.stream(district.id, &format!("reroll/{step}"));
                    let place = number as usize - first;
                    let mut choices = understudies(commission, district, place, stream);
                    choices.retain(|drawn| !drawn.is_plain || !in_use.contains(&&drawn.room.id));
                    reroll_room(commission, district, place, choices, &mut discarded, stream);
                }
                _ => {}
            }
            first += district.rooms.len();
        }
    }
    Ok(())
}

fn next_trace(district: &District) -> usize {
    district.rooms.iter().filter_map(|drawn| drawn.trace).max().map_or(0, |last| last + 1)
}

/// The rooms that could take this one's place.
fn understudies<'a>(
    commission: &Commission<'a>,
    district: &District<'a>,
    place: usize,
    stream: &mut Stream,
) -> Vec<Drawn<'a>> {
    if district.rooms[place].room.essential {
        return Vec::new();
    }
    let others = district.rooms.iter().enumerate().filter(|(other, _)| *other != place);
    let back_ways = others.filter(|(_, drawn)| drawn.room.back_way.is_some()).count();
    let mut spare = commission.spare_rooms(district.story, &district.rooms, stream);
    spare.retain(|drawn| drawn.room.back_way.is_none() || back_ways < district.back_ways);
    spare.retain(|drawn| !drawn.is_plain || commission.recipe.rooms as usize > OWN_ROOMS);
    for drawn in spare.iter_mut().filter(|drawn| drawn.is_plain) {
        drawn.trace = Some(next_trace(district));
    }
    spare
}

fn reroll_room<'a>(
    commission: &Commission<'a>,
    district: &mut District<'a>,
    place: usize,
    choices: Vec<Drawn<'a>>,
    discarded: &mut Vec<&'a Id>,
    stream: &mut Stream,
) {
    let seed = &commission.recipe.seed;
    let needs_with = |drawn: Drawn<'a>| {
        let mut rooms = district.rooms.clone();
        rooms[place] = drawn;
        commission.needs(district.story, &rooms, district.loops)
    };
    let refitted = |drawn: Drawn<'a>, stream: &mut Stream| {
        plan::refit(&needs_with(drawn), &district.planned.floor, place, seed, stream)
    };
    // No number changes, but each passage must lead from the lower to the higher.
    let as_given: Vec<usize> = (0..district.rooms.len()).collect();
    let replanned = |drawn: Drawn<'a>, stream: &mut Stream| {
        Some(plan::plan(&needs_with(drawn), Order::AsGiven, seed, stream)?.renumbered(&as_given))
    };

    let (seen, fresh): (Vec<Drawn>, Vec<Drawn>) =
        choices.into_iter().partition(|drawn| discarded.contains(&&drawn.room.id));
    let mut found: Option<(Drawn, Planned)> = None;
    for choices in [fresh, seen] {
        // The rest of the map stays as it is if any room can manage that.
        found = found.or_else(|| choices.iter().find_map(|&drawn| Some((drawn, refitted(drawn, stream)?))));
        found = found
            .or_else(|| choices.iter().take(6).find_map(|&drawn| Some((drawn, replanned(drawn, stream)?))));
    }
    // A room that must stay gets a new trace, and is built and furnished again.
    let (drawn, planned) = found.unwrap_or_else(|| {
        let drawn = Drawn { trace: Some(next_trace(district)), retraced: true, ..district.rooms[place] };
        (drawn, refitted(drawn, stream).unwrap_or_else(|| district.planned.clone()))
    });
    discarded.push(&std::mem::replace(&mut district.rooms[place], drawn).room.id);
    district.planned = planned;
}
