//! What can be wrong with an edited document: rules that it bends, and ways in which it contradicts itself.

use super::{
    Character, Chart, Crest, Dungeon, Feature, Foes, Gear, Item, LinkKind, Made, Member, Party, Space,
    Wanderer,
};
use crate::Diagnostic;
use crate::content::sites::{CHARGES, EMBLEMS, FEATURES, FIELDS};
use crate::grid::{Cell, Rect};
use crate::keyword::slug;
use crate::rules::cairn::{MOST_ARMOR, SLOTS};
use crate::rules::wiles::WOUND_BOXES;
use crate::seed::LONGEST_TEXT;

/// How far from the origin a map may reach, in squares.
const MAP_REACH: i32 = 200;

/// The most of anything that is drawn or fought one by one.
const MOST_COUNTED: u32 = 100;

/// Each finding goes with the dotted path of the value that caused it.
#[derive(Default)]
pub(super) struct Findings {
    pub faults: Vec<(String, Diagnostic)>,
    pub warnings: Vec<(String, Diagnostic)>,
}

fn on_the_map(cell: Cell) -> bool {
    [cell.0, cell.1].iter().all(|along| (-MAP_REACH..=MAP_REACH).contains(along))
}

impl Findings {
    fn fault(&mut self, path: String, message: impl Into<String>, hint: impl Into<String>) {
        self.faults.push((path, Diagnostic::new(message).hint(hint)));
    }

    fn bends(&mut self, path: String, message: String) {
        self.warnings.push((path, Diagnostic::new(message)));
    }

    fn among(&mut self, path: String, what: &str, name: &str, choices: &[&str]) {
        if !name.is_empty() && !choices.contains(&name) {
            self.faults.push((path, Diagnostic::unknown(what, name, choices.iter().copied())));
        }
    }

    fn at_most(&mut self, path: String, what: &str, number: usize, most: usize) {
        if number > most {
            self.fault(path, format!("{number} {what} is past the limit of {most}"), "use fewer");
        }
    }

    pub fn item(&mut self, at: &str, item: &mut Item) {
        self.at_most(
            format!("{at}.name"),
            "characters in a name",
            item.name().chars().count(),
            2 * LONGEST_TEXT,
        );
        match item {
            Item::Character(character) => self.character(at, character),
            Item::Wanderer(wanderer) => self.wanderer(at, wanderer),
            Item::Party(party) => self.party(at, party),
            Item::Dungeon(dungeon) => self.dungeon(at, dungeon),
            Item::Oneshot(kit) => {
                self.party(&format!("{at}.party"), &mut kit.party);
                self.dungeon(&format!("{at}.dungeon"), &kit.dungeon);
                for (index, rumour) in kit.rumours.iter().enumerate() {
                    if kit.party.members.iter().all(|member| member.name() != rumour.heard_by) {
                        self.bends(
                            format!("{at}.rumours.{index}.heard_by"),
                            format!("{} is not in the party", rumour.heard_by),
                        );
                    }
                }
                self.among(
                    format!("{at}.shrine.emblem"),
                    "emblem",
                    &kit.shrine.emblem,
                    &[EMBLEMS, CHARGES].concat(),
                );
                kit.writing
                    .found_in
                    .iter()
                    .for_each(|&room| self.room(format!("{at}.writing.found_in"), &kit.dungeon, room));
                let segments = kit.threat.as_ref().map_or(0, |threat| threat.segments);
                self.at_most(
                    format!("{at}.threat.segments"),
                    "segments",
                    segments as usize,
                    MOST_COUNTED as usize,
                );
            }
            Item::Shrine(shrine) => {
                self.among(format!("{at}.emblem"), "emblem", &shrine.emblem, &[EMBLEMS, CHARGES].concat())
            }
            Item::PlayerMap(map) => self.chart(&format!("{at}.chart"), &map.chart),
            Item::PlayerKit(kit) => {
                self.party(&format!("{at}.party"), &mut kit.party);
                self.chart(&format!("{at}.map.chart"), &kit.map.chart);
            }
            _ => {}
        }
    }

    fn crest(&mut self, at: &str, crest: &Crest) {
        self.among(format!("{at}.crest.field"), "field", &crest.field, FIELDS);
        self.among(format!("{at}.crest.charge"), "charge", &crest.charge, CHARGES);
    }

    fn character(&mut self, at: &str, character: &mut Character) {
        shelve_spellbooks(character);
        let (name, worn) = (character.name.clone(), character.armor_worn());
        if std::mem::replace(&mut character.armor, worn) != worn {
            self.bends(format!("{at}.armor"), format!("Armor follows the gear, so {name} has {worn}"));
        }
        if character.items.iter().map(|item| u64::from(item.armor)).sum::<u64>() > MOST_ARMOR.into() {
            self.bends(
                format!("{at}.items"),
                format!("{name} wears more than the {MOST_ARMOR} Armor that can count"),
            );
        }
        match character.slots() {
            ..SLOTS => {}
            SLOTS => {
                self.bends(format!("{at}.items"), format!("{name} fills all {SLOTS} slots, which means 0 HP"))
            }
            slots => self.bends(
                format!("{at}.items"),
                format!("{name} fills {slots} slots, and the rules allow {SLOTS}"),
            ),
        }
        let is_veteran = !character.scars.is_empty();
        let numbers = [
            ("str", character.str, 3, 18),
            ("dex", character.dex, 3, 18),
            ("wil", character.wil, 3, 18),
            ("hp", character.hp, 1, 6),
        ];
        for (key, number, low, high) in numbers {
            if number < low || (number > high && !is_veteran) {
                let message = format!(
                    "{name} has {} {number}, and the rules start it at {low} to {high}",
                    key.to_uppercase()
                );
                self.bends(format!("{at}.{key}"), message);
            }
            self.at_most(format!("{at}.{key}"), "points", number as usize, 9999);
        }
        self.crest(at, &character.crest);
        if character.is_edited() {
            self.unprinted(at, character);
        }
        for (index, hireling) in character.hirelings.iter_mut().enumerate() {
            self.character(&format!("{at}.hirelings.{index}"), hireling);
        }
    }

    /// Edits to fields that the sheet shows only by way of others.
    fn unprinted(&mut self, at: &str, Character { title, background, traits, portrait, .. }: &Character) {
        if background.as_ref().is_some_and(|background| **background != slug(title)) {
            self.bends(
                format!("{at}.background"),
                format!("the sheet prints `title`, which is still {title}"),
            );
        }
        let (traits, portrait) = (serde_json::json!(traits), portrait.to_lowercase());
        let is_untold = |text: &serde_json::Value| {
            text.as_str().is_some_and(|text| !portrait.contains(&text.to_lowercase()))
        };
        if let Some((key, _)) = traits.as_object().into_iter().flatten().find(|(_, text)| is_untold(text)) {
            self.bends(
                format!("{at}.traits.{key}"),
                "the sheet prints `portrait`, which does not have this trait".into(),
            );
        }
    }

    fn wanderer(&mut self, at: &str, wanderer: &Wanderer) {
        let Wanderer { name, will, wiles, wits, sign, wounds, .. } = wanderer;
        let mut qualities = [*will, *wiles, *wits];
        qualities.sort_unstable();
        if qualities != [2, 3, 4] || !(2..=4).contains(sign) {
            self.bends(
                format!("{at}.will"),
                format!("the rules give {name} qualities of 2, 3 and 4, and a Sign of 2 to 4"),
            );
        }
        self.at_most(format!("{at}.wounds"), "Wounds", *wounds as usize, WOUND_BOXES as usize);
        self.crest(at, &wanderer.crest);
    }

    fn party(&mut self, at: &str, party: &mut Party) {
        if party.members.is_empty() {
            self.fault(format!("{at}.members"), "this party has no members", "add a character");
        }
        for (index, member) in party.members.iter_mut().enumerate() {
            match member {
                Member::Cairn(character) => self.character(&format!("{at}.members.{index}"), character),
                Member::Wiles(wanderer) => self.wanderer(&format!("{at}.members.{index}"), wanderer),
            }
        }
        for (index, tie) in party.ties.iter().enumerate() {
            let mut tied =
                tie.between.iter().filter_map(|member| party.members.get((*member as usize).wrapping_sub(1)));
            if let Some(unnamed) =
                tied.find(|member| !tie.text.contains(member.name().split(' ').next().unwrap_or_default()))
            {
                self.bends(
                    format!("{at}.ties.{index}.text"),
                    format!("this tie is {}'s, and does not name them", unnamed.name()),
                );
            }
            if let Some(missing) =
                tie.between.iter().find(|&&member| member == 0 || member as usize > party.members.len())
            {
                self.fault(
                    format!("{at}.ties.{index}.between"),
                    format!("there is no member {missing}"),
                    "change the tie, or remove it",
                );
            }
        }
    }

    fn room(&mut self, path: String, dungeon: &Dungeon, number: u32) {
        if dungeon.room(number).is_none() {
            self.fault(
                path,
                format!("there is no room {number}"),
                "name a room that the dungeon has, or remove this",
            );
        }
    }

    fn foes(&mut self, at: &str, dungeon: &Dungeon, foes: &Foes) {
        let ids: Vec<&str> = dungeon.monsters.iter().map(|monster| &*monster.id).collect();
        if !ids.contains(&&*foes.monster) {
            let hint = format!("add it there, or use one of {}", ids.join(", "));
            self.fault(
                format!("{at}.monster"),
                format!("`{}` is not among this dungeon's `monsters`", foes.monster),
                hint,
            );
        }
        self.at_most(format!("{at}.count"), "foes", foes.count as usize, MOST_COUNTED as usize);
    }

    /// Whether the area can be drawn.
    fn space(&mut self, at: &str, space: &Space) -> bool {
        let Rect { x, y, width, height } = space.area;
        if !on_the_map(Cell(x, y)) || ![width, height].iter().all(|side| (3..=40).contains(side)) {
            let hint = format!("a room is 3 to 40 squares a side, within {MAP_REACH} of the origin");
            self.fault(format!("{at}.area"), "this area cannot be drawn", hint);
            return false;
        }
        for (index, Feature { kind, at: cell, .. }) in space.features.iter().enumerate() {
            self.among(format!("{at}.features.{index}.kind"), "feature", kind, FEATURES);
            if !space.area.contains(*cell) {
                self.fault(
                    format!("{at}.features.{index}.at"),
                    format!("this {kind} is outside its room"),
                    "move it into the room's area",
                );
            }
        }
        true
    }

    /// Whether the path can be drawn.
    fn path(&mut self, at: &str, path: &[Cell], fewest: usize) -> bool {
        let straight = |leg: &[Cell]| (leg[0].0 == leg[1].0) != (leg[0].1 == leg[1].1);
        let sound = (fewest..=20).contains(&path.len())
            && path.iter().all(|cell| on_the_map(*cell))
            && path.windows(2).all(straight);
        if !sound {
            self.fault(
                format!("{at}.path"),
                "this path cannot be drawn",
                "list its corners, each in line with the one before",
            );
        }
        sound
    }

    fn chart(&mut self, at: &str, chart: &Chart) {
        for (level, floor) in chart.floors.iter().enumerate() {
            let at = format!("{at}.floors.{level}");
            self.at_most(format!("{at}.spaces"), "rooms", floor.spaces.len(), 60);
            floor
                .spaces
                .iter()
                .enumerate()
                .for_each(|(index, space)| _ = self.space(&format!("{at}.spaces.{index}"), space));
            floor
                .ways
                .iter()
                .enumerate()
                .for_each(|(index, way)| _ = self.path(&format!("{at}.ways.{index}"), &way.path, 2));
            floor
                .stairs
                .iter()
                .enumerate()
                .for_each(|(index, stair)| _ = self.path(&format!("{at}.stairs.{index}"), &[stair.at], 1));
        }
    }

    fn dungeon(&mut self, at: &str, dungeon: &Dungeon) {
        let before = self.faults.len();
        if dungeon.forecast.is_some() && dungeon.is_edited() {
            self.bends(
                format!("{at}.forecast"),
                "this forecast was made before the dungeon was edited".into(),
            );
        }
        self.at_most(format!("{at}.rooms"), "rooms", dungeon.rooms.len(), 60);
        self.at_most(format!("{at}.links"), "links", dungeon.links.len(), 240);
        self.room(format!("{at}.goal"), dungeon, dungeon.goal);
        for (index, &room) in dungeon.entrances.iter().enumerate() {
            self.room(format!("{at}.entrances.{index}"), dungeon, room);
        }
        for (index, room) in dungeon.rooms.iter().enumerate().take(61) {
            let at = format!("{at}.rooms.{index}");
            self.space(&at, &room.space());
            if dungeon.rooms[..index].iter().any(|earlier| earlier.number == room.number) {
                self.fault(
                    format!("{at}.number"),
                    format!("two rooms are numbered {}", room.number),
                    "renumber one",
                );
            }
            if room.level == 0 || room.level as usize > dungeon.levels.len() {
                self.fault(
                    format!("{at}.level"),
                    format!("there is no level {}", room.level),
                    "add its name to `levels`",
                );
            }
            room.foes.iter().for_each(|foes| self.foes(&format!("{at}.foes"), dungeon, foes));
            room.refers_to.iter().for_each(|&other| self.room(format!("{at}.refers_to"), dungeon, other));
        }
        for (index, link) in dungeon.links.iter().enumerate() {
            let at = format!("{at}.links.{index}");
            self.room(format!("{at}.from"), dungeon, link.from);
            self.room(format!("{at}.to"), dungeon, link.to);
            link.key_in.iter().for_each(|&room| self.room(format!("{at}.key_in"), dungeon, room));
            self.path(&at, &link.path, if link.kind == LinkKind::Stairs { 1 } else { 2 });
        }
        for (index, way) in dungeon.ways_in.iter().enumerate() {
            self.room(format!("{at}.ways_in.{index}.room"), dungeon, way.room);
            self.path(&format!("{at}.ways_in.{index}"), &way.path, 2);
        }
        for (index, encounter) in dungeon.encounters.iter().enumerate() {
            self.foes(&format!("{at}.encounters.{index}.foes"), dungeon, &encounter.foes);
        }
        if self.faults.len() == before {
            self.ways_through(at, dungeon);
        }
    }

    fn ways_through(&mut self, at: &str, dungeon: &Dungeon) {
        for (index, link) in dungeon.links.iter().enumerate() {
            for (key, number, end) in
                [("from", link.from, link.path.first()), ("to", link.to, link.path.last())]
            {
                if !dungeon.room(number).zip(end).is_some_and(|(room, end)| room.area.contains(*end)) {
                    let message = format!("this link names room {number}, and its path does not go there");
                    self.fault(
                        format!("{at}.links.{index}.{key}"),
                        message,
                        "make the room and the path agree",
                    );
                }
            }
        }
        let reached = dungeon.reachable(&dungeon.entrances, true);
        for (index, room) in
            dungeon.rooms.iter().enumerate().filter(|(_, room)| !reached.contains(&room.number))
        {
            self.bends(
                format!("{at}.rooms.{index}.number"),
                format!("room {} cannot be reached with the doors and keys given", room.number),
            );
        }
    }
}

/// Gives each spellbook its slot, taking over that of a book which was edited away.
fn shelve_spellbooks(character: &mut Character) {
    let books: Vec<Gear> = character.spellbooks.iter().map(|book| Gear::spellbook(&book.name)).collect();
    for book in &books {
        if !character.items.iter().any(|item| item.name == book.name) {
            let stale = |item: &&mut Gear| {
                item.name.starts_with("Spellbook: ") && books.iter().all(|book| book.name != item.name)
            };
            match character.items.iter_mut().find(stale) {
                Some(item) => item.name.clone_from(&book.name),
                None => character.items.push(book.clone()),
            }
        }
    }
}
