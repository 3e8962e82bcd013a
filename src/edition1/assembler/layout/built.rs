//! Doors between rooms that share walls.

use super::{FloorPlan, MOST_EXITS, Passage};

use crate::chance::Stream;

/// Opens the front door, and joins each level's rooms in a tree.
pub(super) fn connect(layout: &mut FloorPlan, stream: &mut Stream) -> Option<()> {
    let (front, path) =
        layout.on_level(0).find_map(|room| Some((room, layout.way_outside(room, stream)?)))?;
    layout.openings.push((front, path));
    for level in 0..=*layout.levels.last()? {
        let mut apart = stream.shuffled(layout.on_level(level));
        let mut joined = vec![apart.remove(apart.iter().position(|room| *room == front).unwrap_or(0))];
        while !apart.is_empty() {
            let mut hosts =
                stream.shuffled(joined.iter().copied().filter(|&room| layout.exits(room) < MOST_EXITS));
            hosts.sort_by_key(|&room| layout.exits(room) == MOST_EXITS - 1 && room != front);
            let door = |host: usize| {
                apart
                    .iter()
                    .enumerate()
                    .find_map(|(index, &room)| Some((host, index, layout.doorway(host, room)?)))
            };
            let (host, index, path) = hosts.into_iter().find_map(door)?;
            let room = apart.remove(index);
            joined.push(room);
            layout.passages.push(Passage { ends: [host, room], path });
        }
    }
    Some(())
}
