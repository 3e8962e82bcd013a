//! Characters for Kettlewright, Cairn's online character keeper. docs/documents.md notes what it requires.

use serde_json::{Value, json};

use super::prose::CREDIT;
use crate::document::{Character, Gear, Item};
use crate::recipe::command_line;
use crate::rules::cairn::SLOTS;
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
fn entries(who: &Character, item: &Gear) -> Vec<Value> {
    let tags = [
        (item.slots == 0).then(|| "petty".to_owned()),
        (item.slots >= 2).then(|| "bulky".to_owned()),
        item.damage.as_ref().map(ToString::to_string),
        item.blast.then(|| "blast".to_owned()),
        (item.armor > 0).then(|| format!("{} Armor", item.armor)),
        (item.armor > 0 && item.bonus).then(|| "bonus defense".to_owned()),
        item.uses.map(|_| "uses".to_owned()),
    ];
    let book = who.spellbooks.iter().find(|book| item.spell() == Some(&book.name));
    let description =
        book.map_or_else(|| item.note.clone(), |book| format!("{} {}", book.effect, book.quirk));
    let mut entry = json!({ "name": item.name, "tags": tags.into_iter().flatten().collect::<Vec<_>>(), "location": 0, "description": description });
    if let Some(uses) = item.uses {
        entry["uses"] = uses.into();
    }
    let further = (2..item.slots.min(SLOTS))
        .map(|_| json!({ "name": format!("{}, continued", item.name), "tags": [], "location": 0 }));
    [entry].into_iter().chain(further).collect()
}

fn keepsheet(who: &Character) -> Keepsheet {
    let mut warnings = Vec::new();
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
    let mut items: Vec<Value> = who.items.iter().flat_map(|item| entries(who, item)).collect();
    items.iter_mut().zip(1..).for_each(|(item, id): (_, u32)| item["id"] = id.to_string().into());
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
        "name": fit("name", &who.name, LONGEST_NAME),
        "background": fit("background", &who.title, LONGEST_NAME),
        "strength": who.str, "strength_max": who.str,
        "dexterity": who.dex, "dexterity_max": who.dex,
        "willpower": who.wil, "willpower_max": who.wil,
        "hp": who.hp, "hp_max": who.hp,
        "gold": who.gold,
        "description": fit("description", &spells.chain(terms).collect::<Vec<_>>().join("\n"), LONGEST_FIELD),
        "traits": fit("portrait", &format!("Age {}. {}", who.age, who.portrait), LONGEST_FIELD),
        "notes": fit("recipe", &format!("{}\n{CREDIT}", command_line(&who.recipe)), LONGEST_FIELD),
        "bonds": fit("bond", &who.bond, LONGEST_FIELD),
        "omens": "",
        "scars": fit("list of scars", &scars.join("\n"), LONGEST_FIELD),
        "custom_image": false,
        "image_url": "default-portrait.webp",
        "containers": [{ "id": 0, "name": "Main", "slots": SLOTS }],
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
    Ok(characters
        .iter()
        .copied()
        .chain(characters.iter().flat_map(|who| &who.hirelings))
        .map(keepsheet)
        .collect())
}
