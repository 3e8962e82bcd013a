//! The districts put together as one document.

use super::district::{Commission, District};
use super::tale::tale;

use super::teller::{Scene, Teller};
use super::{crossing, front, rooms, ways};
use crate::Result;
use crate::base::english::{capitalised, curled, ordinal};
use crate::base::vocabulary::{Height, Plan};
use crate::content::story::Chamber;
use crate::document::{self, Course, Dungeon, Made, Overview};
use crate::generate::Tale;
use crate::recipe::Reroll;

/// The floors above this go by number.
const HIGHEST_IN_WORDS: isize = 12;

/// A tower's floor, by how far it is above the ground.
fn floor_name(storey: isize, room: &Chamber) -> String {
    match storey {
        _ if room.outdoors => "Roof".to_owned(),
        ..-2 => format!("Cellar {}", -storey),
        -2 => "Lower cellar".to_owned(),
        -1 => "Cellar".to_owned(),
        0 => "Ground floor".to_owned(),
        1..=HIGHEST_IN_WORDS => format!("{} floor", capitalised(&ordinal(storey as u32))),
        _ => format!("Floor {storey}"),
    }
}

/// The names of the levels of the district at `index`.
fn level_names(district: &District, index: usize) -> Vec<String> {
    let floor = &district.planned.floor;
    let name = |(level, place): (usize, usize)| {
        let room = district.rooms[place].room;
        let name = match (floor.plan, room.level) {
            (Plan::House, Some(Height::Low)) => "Cellar",
            (Plan::House, None) => "Ground floor",
            (Plan::House, Some(Height::High)) => "Upper floor",
            (Plan::Hull, Some(Height::High)) => "Upper deck",
            (Plan::Hull, None) => "Lower deck",
            (Plan::Hull, Some(Height::Low)) => "Hold",
            (Plan::Tower, _) => return floor_name(level as isize - floor.levels[0] as isize, room),
            (Plan::Forest, _) => return format!("Wood {}", index + 1),
            (Plan::Halls | Plan::Tunnels | Plan::Caves, _) => return format!("Level {}", index + 1),
        };
        name.to_owned()
    };
    (0..).map_while(|level| Some((level, floor.on_level(level).next()?))).map(name).collect()
}

/// The dungeon with its first district's story, and no rooms yet.
fn begin(commission: &Commission, teller: &Teller) -> Result<Dungeon> {
    let document::District {
        name,
        story,
        twist,
        tone,
        plot,
        pitch,
        history,
        hook,
        arrival,
        rule,
        rulings,
        people,
        timeline,
        endings,
        events,
        encounters,
        threat,
        prize,
        goal,
        ..
    } = front::front(commission, teller)?;
    let envoy = teller.district.story.person(&teller.district.story.extras.envoy);
    let talker =
        envoy.map(|envoy| format!("{} ({})", curled(&envoy.name), teller.number(&envoy.room).unwrap_or(1)));
    let door = commission.site.door.as_deref().unwrap_or("door");
    Ok(Dungeon {
        name,
        story,
        twist,
        pitch,
        history,
        hook,
        arrival,
        rule,
        people,
        timeline,
        endings,
        events,
        encounters,
        threat,
        prize,
        goal,
        rulings,
        pictures: teller.district.story.pictures.clone(),
        tone: Some(tone),
        plot: Some(plot),
        talker: talker.unwrap_or_default(),
        ..Dungeon::bare(
            commission.recipe.game,
            commission.theme,
            commission.site.plan,
            commission.recipe.danger,
            door,
        )
    })
}

/// Gives a site of several districts its own name and history, and says how each deals with the next.
fn join_up(commission: &Commission, tellers: &[Teller], dungeon: &mut Dungeon) {
    let (site, lead) = (commission.site, &tellers[0]);
    let name = lead.say(commission.turn_up(commission.theme, Reroll::Name, "", &site.names));
    dungeon.overview = Some(Overview {
        history: lead.say(&site.history),
        first_district: std::mem::replace(&mut dungeon.name, name),
        neighbours: tellers
            .iter()
            .map(|teller| teller.say(&teller.district.story.extras.neighbours))
            .collect(),
    });
    let dealings = commission.stream(commission.theme, "dealings").shuffled(&site.dealings);
    for (pair, dealing) in tellers.windows(2).zip(dealings) {
        let stand_ins = [("first", pair[0].envoy()), ("second", pair[1].envoy())];
        dungeon.asides.push(lead.tell(dealing, Scene { stand_ins: &stand_ins, ..Scene::default() }).text);
    }
    for pair in tellers.windows(2) {
        crossing::cross(dungeon, &pair[0], &pair[1], lead.say(&site.crossing));
    }
}

pub(super) fn write(commission: &Commission, districts: &[District]) -> Result<(Dungeon, Tale)> {
    let tellers = Teller::for_each(commission, districts);
    let mut dungeon = begin(commission, &tellers[0])?;
    let mut finds = commission.stream(commission.theme, "finds").shuffled(&commission.site.finds);
    for (index, teller) in tellers.iter().enumerate() {
        let district = teller.district;
        if index > 0 {
            dungeon.districts.push(front::front(commission, teller)?);
        }
        dungeon.levels.extend(level_names(district, index));
        let mut entries = rooms::entries(commission, teller, &mut finds);
        dungeon.links.extend(ways::links(commission, teller, &mut entries));
        dungeon.rooms.extend(entries);
        dungeon.ways_in.extend(ways::ways_in(teller));
        dungeon.courses.extend(district.planned.courses.iter().map(|course| Course {
            level: teller.first_level + course.level,
            name: district.story.run_name(course.kind),
            ..course.clone()
        }));
        dungeon.monsters.extend(front::monsters(teller));
        dungeon.factions.extend(front::factions(teller));
        dungeon.relics.extend(front::relics(teller));
        dungeon.tags.extend(district.story.tags.iter().cloned());
    }
    dungeon.tags.sort();
    dungeon.tags.dedup();
    dungeon.notes = commission.content.notes_for(&dungeon.tags);
    dungeon.gentle = districts.iter().all(|district| district.story.gentle);
    dungeon.entrances = dungeon.ways_in.iter().map(|way| way.room).collect();
    if tellers.len() > 1 {
        join_up(commission, &tellers, &mut dungeon);
    }
    let tale = tale(commission, &tellers[0], &dungeon);
    Ok((dungeon.stamped(&commission.recipe.seed, commission.recipe.arguments(commission.content)), tale))
}
