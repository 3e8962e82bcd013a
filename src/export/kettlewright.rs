//! Characters for Kettlewright, Cairn's online character keeper. docs/documents.md notes what it requires.

use serde_json::{Value, json};

use super::prose::CREDIT;
use crate::document::{COINS, CONTINUED, Character, Gear, Item, POOL_DIE, RANGED};
use crate::recipe::command_line;
use crate::rules::cairn::{SLOTS, coin_slots};
use crate::{Diagnostic, Result};

const LONGEST_NAME: usize = 64;
const LONGEST_FIELD: usize = 2000;

/// One character's or hireling's file.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Keepsheet {
    pub name: String,
    pub json: String,
    /// Text that had to be changed to fit.
    pub warnings: Vec<Diagnostic>,
}

/// It knows no bulk past two slots, so an item of more gets further entries.
fn entries(who: &Character, item: &Gear, location: usize) -> Vec<Value> {
    let always_protects = item.armor > 0 && item.armor_when.is_empty();
    let tags = [
        (item.slots == 0).then(|| "petty".to_owned()),
        (item.slots >= 2).then(|| "bulky".to_owned()),
        item.damage.as_ref().map(ToString::to_string),
        item.blast.then(|| "blast".to_owned()),
        always_protects.then(|| format!("{} Armor", item.armor)),
        (always_protects && item.bonus).then(|| "bonus defense".to_owned()),
        item.uses.map(|_| "uses".to_owned()),
    ];
    let book = who.spellbooks.iter().find(|book| item.spell() == Some(&book.name));
    // It has no tags for these.
    let remarks = [
        item.ranged.then(|| RANGED.to_owned()),
        item.accoutrement.then(|| POOL_DIE.to_owned()),
        item.protection().filter(|_| !always_protects).map(|words| format!("{words}.")),
        Some(book.map_or_else(|| item.note.clone(), |book| format!("{} {}", book.effect, book.quirk))),
    ];
    let description = remarks.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let mut entry = json!({ "name": item.name, "tags": tags.into_iter().flatten().collect::<Vec<_>>(), "location": location, "description": description.trim() });
    if let Some(uses) = item.uses {
        entry["uses"] = uses.into();
    }
    let further = (2..item.slots.min(SLOTS))
        .map(|_| json!({ "name": format!("{}{CONTINUED}", item.name), "tags": [], "location": location }));
    [entry].into_iter().chain(further).collect()
}

/// Its containers and its items. An animal or a cart is a container, and an item too if it takes up slots.
fn inventory(who: &Character) -> (Vec<Value>, Vec<Value>) {
    let carriers: Vec<&Gear> = who.items.iter().filter(|item| item.carries.is_some()).collect();
    let main = json!({ "id": 0, "name": "Main", "slots": SLOTS });
    let others = carriers
        .iter()
        .zip(1..)
        .map(|(item, id): (_, u32)| json!({ "id": id, "name": item.name, "slots": item.carries }));
    let location = |item: &Gear| {
        carriers.iter().position(|carrier| carrier.name == item.stowed_in).map_or(0, |index| index + 1)
    };
    let carried = who.items.iter().filter(|item| item.carries.is_none() || item.slots > 0);
    let coins =
        (0..coin_slots(who.gold).min(SLOTS)).map(|_| json!({ "name": COINS, "tags": [], "location": 0 }));
    let mut items: Vec<Value> =
        carried.flat_map(|item| entries(who, item, location(item))).chain(coins).collect();
    items.iter_mut().zip(1..).for_each(|(item, id): (_, u32)| item["id"] = id.to_string().into());
    ([main].into_iter().chain(others).collect(), items)
}

fn keepsheet(who: &Character, ties: &[&str]) -> Keepsheet {
    let mut warnings = Vec::new();
    // It makes a page's address from the plain letters of the name.
    let has_an_address = who.name.contains(|letter: char| letter.is_ascii_alphanumeric());
    let name = if has_an_address { who.name.clone() } else { format!("{} the adventurer", who.name.trim()) };
    if !has_an_address {
        warnings.push(Diagnostic::new(format!(
            "Kettlewright needs a letter from A to Z in a name, so this one is `{name}`"
        )));
    }
    let mut fit = |field: &str, text: &str, most: usize| -> String {
        let text = text.trim();
        if most == LONGEST_NAME && (text.is_empty() || text == "Custom") {
            warnings.push(Diagnostic::new(format!(
                "Kettlewright cannot take `{text}` as a {field}, so it is written in quotes"
            )));
            return format!("“{text}”");
        } else if text.chars().count() <= most {
            return text.to_owned();
        }
        warnings.push(Diagnostic::new(format!(
            "a {field} is shortened to the {most} characters that Kettlewright takes"
        )));
        text.chars().take(most - 1).chain(['…']).collect()
    };
    let (containers, items) = inventory(who);
    let pool = who.magic_dice().map(|pool| format!("Magic Dice: {pool}"));
    let age = if who.age > 0 { format!("Age {}. ", who.age) } else { String::new() };
    let notes = who.notes.iter().map(|note| format!("{}: {}", note.name, note.text));
    let scars: Vec<String> =
        who.scars.iter().map(|scar| format!("{}: {} {}", scar.name, scar.story, scar.effect)).collect();
    let spells = who
        .spells
        .iter()
        .map(|spell| format!("{} ({} MD, {}+): {}", spell.name, spell.dice, spell.needs, spell.effect));
    let terms = who.service.iter().map(|terms| {
        format!("Hired at {} gp a day. {} {} {}", terms.wage, terms.skill, terms.motive, terms.line)
    });
    let sheet = json!({
        "name": fit("name", &name, LONGEST_NAME),
        "background": fit("background", &who.title, LONGEST_NAME),
        "strength": who.str, "strength_max": who.str_max.unwrap_or(who.str),
        "dexterity": who.dex, "dexterity_max": who.dex_max.unwrap_or(who.dex),
        "willpower": who.wil, "willpower_max": who.wil_max.unwrap_or(who.wil),
        "hp": who.hp, "hp_max": who.hp_max.unwrap_or(who.hp),
        "gold": who.gold,
        "description": fit("description", &pool.into_iter().chain(spells).chain(terms).chain(notes).collect::<Vec<_>>().join("\n"), LONGEST_FIELD),
        "traits": fit("portrait", &(age + &who.portrait), LONGEST_FIELD),
        "notes": fit("recipe", &format!("{}\n{CREDIT}", command_line(&who.recipe)), LONGEST_FIELD),
        "bonds": fit("bond", &[&[&*who.bond], ties].concat().join("\n"), LONGEST_FIELD),
        "omens": "",
        "scars": fit("list of scars", &scars.join("\n"), LONGEST_FIELD),
        "custom_image": false,
        "image_url": "default-portrait.webp",
        "containers": containers,
        "items": items,
    });
    Keepsheet { name: who.name.clone(), json: format!("{sheet:#}\n"), warnings }
}

/// A file for each Cairn character in the item, and then one for each hireling.
pub fn kettlewright(item: &Item) -> Result<Vec<Keepsheet>> {
    let characters = item.characters();
    if characters.is_empty() {
        let fault = Diagnostic::wrong_call("Kettlewright keeps only Cairn characters");
        return Err(fault.hint("it takes a Cairn character, hireling, party or oneshot"));
    }
    let members = item.party().into_iter().flat_map(|party| {
        party.members.iter().enumerate().map(move |(index, member)| (member.name(), party.ties_of(index)))
    });
    let ties: Vec<(&str, Vec<&str>)> = members.collect();
    let own = |who: &&Character| {
        keepsheet(who, ties.iter().find(|(name, _)| *name == who.name).map_or(&[], |(_, ties)| ties))
    };
    let hirelings = characters.iter().flat_map(|who| &who.hirelings).map(|who| keepsheet(who, &[]));
    Ok(characters.iter().map(own).chain(hirelings).collect())
}
