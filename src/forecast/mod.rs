//! Plays fights and delves by the rules, many times over, and reports the odds. docs/forecast.md has the method.

mod combatants;
mod delve;

pub(crate) use self::combatants::{foe, party};
use self::delve::{Delve, Expedition, Manner, Report};
use crate::Seed;
use crate::base::threads;
use crate::document::{Character, Dungeon, Forecast, Prospects};
use crate::rules::cairn::Light;

/// Enough for a chance to be within 3 points of the truth 19 times in 20.
const DELVES: u32 = 1100;

fn prospects(expedition: &Expedition, seed: &Seed) -> Prospects {
    let dice = &mut seed.stream(&format!("forecast/{:?}", expedition.manner));
    let mut reports: Vec<Report> = (0..DELVES).map(|_| Delve::new(expedition, dice).play()).collect();
    let share = |happened: fn(&Report) -> bool| {
        (reports.iter().filter(|report| happened(report)).count() as f64 * 1000.0 / f64::from(DELVES)).round()
            / 1000.0
    };
    let (any_death, all_die, reach_goal) = (
        share(|report| report.deaths > 0),
        share(|report| report.all_died),
        share(|report| report.reached_goal),
    );
    let killings = |number: u32| reports.iter().filter(|report| report.fatal_rooms.contains(&number)).count();
    let rooms = expedition.dungeon.rooms.iter().map(|room| (killings(room.number), room.number));
    let deadliest_room = rooms.filter(|(killings, _)| *killings > 0).max().map(|(_, number)| number);
    // What a party needs is told by the delves that went the distance, if any did.
    if reach_goal > 0.0 {
        reports.retain(|report| report.reached_goal);
    }
    let mut at_tenths = |tenths: usize, figure: fn(&Report) -> u32| {
        reports.sort_by_key(figure);
        figure(&reports[reports.len() * tenths / 10])
    };
    let (turns, torches) = (
        at_tenths(5, |report| report.turns),
        at_tenths(9, |report| report.lightings).div_ceil(Light::LIGHTINGS_A_TORCH),
    );
    Prospects { any_death, all_die, reach_goal, turns, torches, deadliest_room }
}

/// How these characters, with their hirelings, fare in this dungeon.
pub(crate) fn delves(dungeon: &Dungeon, characters: &[&Character], seed: &Seed, jobs: usize) -> Forecast {
    let fare = |manner: Manner| prospects(&Expedition::new(dungeon, characters, manner), seed);
    let (careful, reckless) = threads::both(jobs, || fare(Manner::Careful), || fare(Manner::Reckless));
    Forecast {
        delves: DELVES,
        party: characters.iter().map(|character| character.name.clone()).collect(),
        careful,
        reckless,
    }
}
