//! What templates are given about people, over and above the document.

use serde_json::{Value, json};

use super::views::with;
use crate::content::Content;
use crate::document::{Character, Gear, Wanderer};
use crate::rules::cairn::{BACKPACK_SLOTS, SLOTS, coin_slots};
use crate::{Result, art, generate};

/// The most MD that a sheet gives odds for.
const MOST_ODDS: u32 = 8;

fn gear(item: &Gear) -> Value {
    json!({ "name": item.name, "figures": item.figures().join(", "), "uses": item.uses, "note": item.note, "label": item.label() })
}

/// A line for each slot: hands and body, then the backpack. An overfull inventory gets more lines.
fn slots(character: &Character) -> [Vec<Value>; 2] {
    let purse = Gear { name: "Coins".into(), slots: coin_slots(character.gold), ..Gear::default() };
    let mut items: Vec<&Gear> =
        character.items.iter().chain([&purse]).filter(|item| item.slots > 0).collect();
    items.sort_by_key(|item| !item.ready);
    let (on_hand, in_pack) = ((SLOTS - BACKPACK_SLOTS) as usize, BACKPACK_SLOTS as usize);
    let (mut hands, mut pack): (Vec<Value>, Vec<Value>) = Default::default();
    for item in items {
        let slots = item.slots.min(SLOTS) as usize;
        let is_held = (item.ready || pack.len() + slots > in_pack) && hands.len() + slots <= on_hand;
        let further = std::iter::repeat_n(
            json!({ "continues": if slots == 2 { "bulky" } else { "the same" } }),
            slots - 1,
        );
        if is_held { &mut hands } else { &mut pack }.extend([gear(item)].into_iter().chain(further));
    }
    hands.resize(on_hand, json!({}));
    pack.resize(pack.len().max(in_pack), json!({}));
    [hands, pack]
}

pub(super) fn character(character: &Character) -> Value {
    let more = json!({
        "stat_line": character.stat_line(),
        "slots": character.slots(),
        "magic_dice": character.magic_dice(),
        "gear": character.items.iter().map(gear).collect::<Vec<_>>(),
        "hirelings": character.hirelings.iter().map(self::character).collect::<Vec<_>>(),
        "spells": character.spells,
        "picture": art::crest(&character.crest),
    });
    with(json!(character), more)
}

pub(super) fn sheet(who: &Character, ties: &[&str]) -> Value {
    let [hands, pack] = slots(who);
    json!({
    "character": character(who),
        "hands": hands,
        "backpack": pack,
        "petty": who.items.iter().filter(|item| item.slots == 0).map(gear).collect::<Vec<_>>(),
        "ties": ties,
        "odds": who.magic_dice().map(|pool| generate::casting_odds(pool.min(MOST_ODDS))),
    })
}

pub(super) fn wanderer(wanderer: &Wanderer) -> Value {
    with(json!(wanderer), json!({ "picture": art::crest(&wanderer.crest) }))
}

/// The rules on characters' sheets. They are always the built-in ones, so that a saved document prints the same anywhere.
pub(super) fn reminders() -> Result<Value> {
    let content = Content::built_in();
    let [cairn, witch, wiles] =
        ["cairn-player", "witch-player", "wiles-player"].map(|name| generate::book(&content, name, true));
    Ok(json!({ "reminders": { "cairn": cairn?, "witch": witch?, "wiles": wiles? } }))
}
