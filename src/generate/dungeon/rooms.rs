//! The entries of a district's rooms.

use super::district::{Commission, Drawn};
use super::teller::{Scene, Teller, Told};
use crate::base::english::{capitalised, curled, listed_people};
use crate::base::vocabulary::{Game, RoomKind};
use crate::content::story::{Chamber, Gift, Prose};
use crate::document::{Entry, Room};

fn kind(room: &Chamber) -> RoomKind {
    match room.gives {
        _ if room.trap.is_some() => RoomKind::Trap,
        _ if room.foes.is_some() => RoomKind::Creatures,
        Some(Gift::Meeting) => RoomKind::Creatures,
        Some(Gift::Tool | Gift::Way | Gift::Danger) => RoomKind::Meddle,
        Some(Gift::Clue) => RoomKind::Lore,
        Some(Gift::Loot) => RoomKind::Vault,
        Some(Gift::Quiet) | None => RoomKind::Breather,
    }
}

/// Whether it is worth the walk with nothing added.
fn is_a_reward(room: &Chamber) -> bool {
    room.essential
        || room.treasure
        || matches!(room.gives, Some(Gift::Tool | Gift::Clue | Gift::Meeting | Gift::Loot))
}

impl Room {
    fn add_bullet(&mut self, told: Told) {
        if let Some(point) = told.as_a_point() {
            self.details.push(point);
            self.refers_to.extend(told.rooms);
        }
    }

    fn add_named_bullet(&mut self, name: &str, text: &str, rooms: Vec<u32>) {
        if !text.is_empty() {
            self.details.push(Entry::new(name, capitalised(text)));
            self.refers_to.extend(rooms);
        }
    }
}

fn entry(teller: &Teller, place: usize) -> Room {
    let district = teller.district;
    let Drawn { room, is_plain, retraced, .. } = district.rooms[place];
    let (floor, scene) = (
        &district.planned.floor,
        Scene { foes: room.foes.as_ref(), trap: room.trap.as_ref(), ..Scene::default() },
    );
    let Told { text: glance, bold, rooms: refers_to, .. } = teller.tell(&room.glance, scene);
    let relics = district.story.relics.iter().filter(|relic| relic.room == room.id);
    let mut entry = Room {
        name: teller.say(&room.name),
        kind: kind(room),
        glance,
        bold,
        sign: teller.say(&room.sign),
        entry: format!("{}/{}", if is_plain { &district.story.theme } else { district.id }, room.id),
        history: room.gives == Some(Gift::Clue),
        treasure: room.treasure,
        refers_to,
        foes: room.foes.as_ref().map(|group| teller.foes(group)),
        trap: room
            .trap
            .as_ref()
            .filter(|_| teller.recipe.game == Game::Cairn)
            .map(|hazard| teller.trap(hazard)),
        features: district.planned.features[place].clone(),
        story: (!is_plain).then(|| district.id.into()),
        essential: room.essential,
        retraced,
        height: room.level,
        outdoors: room.is_outdoors(floor.plan),
        finds: relics.map(|relic| curled(&relic.name)).collect(),
        // A window would be a way round its lock.
        windowless: floor.plan.climbs() && !room.window.unwrap_or(room.barred.is_none()),
        aground: district.story.aground,
        ..Room::bare(
            teller.number_at(place),
            teller.first_level + floor.levels[place] as u32,
            &floor.spaces[place],
        )
    };
    let present = teller.people().filter(|person| person.room == room.id && !person.unseen);
    let names: Vec<String> = present.map(|person| curled(&person.name)).collect();
    if !names.is_empty() {
        entry.add_named_bullet("Here at first", &format!("{}.", listed_people(&names)), Vec::new());
    }
    for bullet in &room.bullets {
        entry.add_bullet(teller.tell(bullet, scene));
    }
    entry
}

/// `finds` are the site's that no earlier district has had.
pub(super) fn entries<'a>(
    commission: &Commission,
    teller: &Teller<'a>,
    finds: &mut Vec<&'a Prose>,
) -> Vec<Room> {
    let district = teller.district;
    let traces = commission.stream(district.id, "traces").shuffled(&district.story.extras.traces);
    let treasures = commission.stream(district.id, "treasures").shuffled(&district.story.extras.treasures);
    let (mut entries, mut given) = (Vec::new(), Vec::<&Prose>::new());
    // Each dead end has its own place in the deck, so that swapping one room moves no other's treasure.
    let mut dead_ends = 0;
    for (place, drawn) in district.rooms.iter().enumerate() {
        let mut entry = entry(teller, place);
        let mut add = |name: &str, prose: &Prose| {
            let Told { text, rooms, .. } = teller.tell(prose, Scene::default());
            entry.add_named_bullet(name, &text, rooms);
        };
        if let Some(trace) = drawn.trace {
            add("Also", traces[trace % traces.len()]);
        }
        if district.planned.floor.is_dead_end(place) {
            if !is_a_reward(drawn.room) {
                let own = treasures.get(dead_ends).copied().filter(|_| !drawn.is_plain);
                let is_fresh = |treasure: &&Prose| !given.iter().any(|other| std::ptr::eq(*other, *treasure));
                let fresh = own
                    .filter(is_fresh)
                    .or_else(|| finds.pop())
                    .or_else(|| treasures.iter().copied().rfind(is_fresh));
                // A treasure comes twice only when the story and the site have no other left.
                let treasure = fresh.unwrap_or(treasures[dead_ends % treasures.len()]);
                add("Search", treasure);
                given.push(treasure);
                entry.treasure = true;
            }
            dead_ends += usize::from(!drawn.is_plain);
        }
        entry.refers_to.sort_unstable();
        entry.refers_to.dedup();
        entries.push(entry);
    }
    entries
}
