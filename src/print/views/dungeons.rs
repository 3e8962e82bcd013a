//! A dungeon's map and key.

use std::ops::Range;

use serde::Serialize;

use super::finds::{Find, MonsterView};
use super::maps::Picture;
use crate::document::{Dungeon, Forecast, Monster, Room};
use crate::key::RoomKey;

#[derive(Serialize)]
struct RoomView<'a> {
    #[serde(flatten)]
    room: &'a Room,
    #[serde(flatten)]
    key: RoomKey<'a>,
}

/// The rooms on one picture, and what is met and found in them.
#[derive(Serialize)]
pub(in crate::print) struct Level<'a> {
    #[serde(flatten)]
    picture: Picture,
    first: bool,
    rooms: Vec<RoomView<'a>>,
    monsters: Vec<MonsterView<'a>>,
    finds: Vec<Find<'a>>,
}

impl<'a> Level<'a> {
    /// Every level at once, for the back of a zine's sheet.
    pub fn for_a_zine(dungeon: &'a Dungeon) -> Self {
        Self::with(Picture::squarish(&dungeon.chart()), dungeon, &(0..dungeon.levels.len()))
    }

    fn of(dungeon: &'a Dungeon, levels: &Range<usize>) -> Self {
        Self::with(Picture::of(&dungeon.chart(), levels.clone()), dungeon, levels)
    }

    fn with(picture: Picture, dungeon: &'a Dungeon, levels: &Range<usize>) -> Self {
        let first = levels.start == 0;
        let rooms: Vec<&Room> = dungeon
            .rooms
            .iter()
            .filter(|room| levels.contains(&(room.level as usize).wrapping_sub(1)))
            .collect();
        // What belongs to no room is listed with the first level.
        let is_here = |is_in: &dyn Fn(&Room) -> bool| {
            rooms.iter().any(|room| is_in(room)) || (first && !dungeon.rooms.iter().any(is_in))
        };
        let is_met = |monster: &&Monster| {
            let wanders = dungeon.encounters.iter().any(|row| row.foes.monster == monster.id);
            wanders || is_here(&|room| room.foes.as_ref().is_some_and(|foes| foes.monster == monster.id))
        };
        Self {
            picture,
            first,
            monsters: dungeon.monsters.iter().filter(is_met).map(MonsterView::of).collect(),
            finds: Find::all_in(dungeon).filter(|find| is_here(&|room| room.holds(find.name()))).collect(),
            rooms: rooms.into_iter().map(|room| RoomView { room, key: dungeon.key_to(room) }).collect(),
        }
    }
}

#[derive(Serialize)]
pub(in crate::print) struct KeyPage<'a> {
    dungeon: &'a Dungeon,
    wants: String,
    subplots: Vec<String>,
    forecast: Option<Vec<[String; 3]>>,
    level: Level<'a>,
    in_kit: bool,
    /// It tells this dungeon's links from those of others in the same book.
    site: usize,
}

impl<'a> KeyPage<'a> {
    pub fn of(dungeon: &'a Dungeon, levels: &Range<usize>, in_kit: bool, site: usize) -> Self {
        Self {
            dungeon,
            wants: dungeon.wants(0),
            subplots: dungeon.subplots(),
            forecast: dungeon.forecast.as_ref().map(Forecast::rows),
            level: Level::of(dungeon, levels),
            in_kit,
            site,
        }
    }
}
