//! The parts of an item that can be pointed at, rerolled and rewritten.

use serde::Serialize;
use serde_json::{Value, json};

use super::making::Order;
use crate::Recipe;
use crate::document::{Campaign, Dungeon, Item};
use crate::print::leaves_of;
use crate::recipe::Reroll;

#[derive(Serialize)]
struct Part {
    /// What a page labels it with.
    id: String,
    label: String,
    /// Where its words are in the item, as a JSON pointer.
    pointer: String,
    rerolls: Vec<String>,
}

struct Parts {
    found: Vec<Part>,
    /// All that the item's recipe can reroll.
    offered: Vec<Reroll>,
    /// What starts the ids, labels and rerolls of one of a season's nights.
    night: Option<u32>,
}

impl Parts {
    fn add(
        &mut self,
        id: impl Into<String>,
        label: impl Into<String>,
        pointer: impl Into<String>,
        rerolls: &[Reroll],
    ) {
        let (id, label) = (id.into(), label.into());
        let prefix = self.night.map_or(String::new(), |number| format!("{}-", Reroll::Night(number)));
        let offered = rerolls.iter().filter(|part| self.offered.contains(part));
        let written = |part: &Reroll| {
            if matches!(part, Reroll::Night(_)) { part.to_string() } else { format!("{prefix}{part}") }
        };
        self.found.push(Part {
            id: format!("{prefix}{id}"),
            label: self.night.map_or(label.clone(), |number| format!("Night {number}: {label}")),
            pointer: pointer.into(),
            rerolls: offered.map(written).collect(),
        });
    }

    fn dungeon(&mut self, at: &str, dungeon: &Dungeon) {
        use Reroll::{Events, Hook, Map, Name, Twist};
        self.add(
            "story",
            "The story",
            at,
            if dungeon.has_story() { &[Name, Hook, Twist, Events, Map] } else { &[Name, Hook, Events] },
        );
        for (place, district) in dungeon.all_districts().iter().enumerate() {
            let at =
                place.checked_sub(1).map_or(at.to_owned(), |further| format!("{at}/districts/{further}"));
            if place > 0 {
                self.add(format!("story-{}", district.story), &district.name, &at, &[]);
            }
            for (index, person) in district.people.iter().enumerate() {
                self.add(
                    format!("person-{}-{index}", district.story),
                    &person.name,
                    format!("{at}/people/{index}"),
                    &[Twist],
                );
            }
        }
        for (index, room) in dungeon.rooms.iter().enumerate() {
            let label = format!("Room {}, {}", room.number, room.name);
            self.add(
                format!("room-{}", room.number),
                label,
                format!("{at}/rooms/{index}"),
                &[Reroll::Room(room.number)],
            );
        }
        for (index, monster) in dungeon.monsters.iter().enumerate() {
            self.add(format!("monster-{}", monster.id), &monster.name, format!("{at}/monsters/{index}"), &[]);
        }
    }

    fn season(&mut self, season: &Campaign) {
        self.add("village", &season.village.name, "/village", &[]);
        self.add("shrine", &season.village.shrine.place, "/village/shrine", &[]);
        for (index, place) in season.village.places.iter().enumerate() {
            self.add(format!("place-{index}"), &place.name, format!("/village/places/{index}"), &[]);
        }
        for (index, who) in season.village.people.iter().enumerate() {
            self.add(format!("villager-{index}"), &who.name, format!("/village/people/{index}"), &[]);
        }
        for (index, night) in season.nights.iter().enumerate() {
            let number = index as u32 + 1;
            self.night = Some(number);
            self.add(
                "week",
                night.week.title(),
                format!("/nights/{index}/week"),
                &[Reroll::Night(number), Reroll::Hook],
            );
            self.dungeon(&format!("/nights/{index}/dungeon"), &night.dungeon);
        }
        self.night = None;
    }

    fn item(&mut self, item: &Item) {
        let is_a_kit = matches!(item, Item::Oneshot(_) | Item::PlayerKit(_)) || item.is_a_season();
        if let Item::Campaign(season) = item {
            self.season(season);
        }
        match item.dungeon() {
            Some(dungeon) => self.dungeon(if is_a_kit { "/dungeon" } else { "" }, dungeon),
            None if item.is_a_season() => {}
            None => self.add(
                "whole",
                item.name(),
                "",
                &[Reroll::Name, Reroll::Stats, Reroll::Traits, Reroll::Spellbook],
            ),
        }
        if let Item::Oneshot(kit) = item {
            self.add("whole", "The title, handouts, stakes and rumours", "", &[]);
            if let Some(week) = &kit.week {
                self.add("week", week.title(), "/week", &[Reroll::Night(week.number), Reroll::Hook]);
            }
            self.add("shrine", &kit.shrine.name, "/shrine", &[Reroll::Shrine]);
            self.add("oracle", "The prompts", "/oracle", &[Reroll::Oracle]);
        }
        for (index, member) in item.party().into_iter().flat_map(|party| &party.members).enumerate() {
            let pointer = format!("{}/members/{index}", if is_a_kit { "/party" } else { "" });
            self.add(
                format!("member-{}", index + 1),
                member.name(),
                pointer,
                &[Reroll::Member(index as u32 + 1)],
            );
        }
    }
}

/// All that the app needs to know of an item besides its fields.
pub(super) fn about(item: &Item) -> Value {
    let recipe = Recipe::from_arguments(item.recipe()).ok();
    // A season offers all that any one of its nights would.
    let of_a_night = |recipe: &Recipe| Recipe { night: Some(1), ..recipe.clone() }.rerollable();
    let mut parts = Parts {
        found: Vec::new(),
        offered: recipe.as_ref().map(of_a_night).unwrap_or_default(),
        night: None,
    };
    parts.item(item);
    let dungeons = item.dungeons().into_iter().filter(|dungeon| dungeon.has_story());
    let stories: Vec<_> = dungeons.map(|dungeon| &dungeon.story).collect();
    json!({
        "command": item.command(),
        "order": recipe.as_ref().map(Order::of),
        "isEdited": item.is_edited(),
        "stories": stories,
        "parts": parts.found,
        "leaves": leaves_of(item),
    })
}
