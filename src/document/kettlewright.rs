//! Reading a character that Kettlewright, Cairn's online character keeper, has exported.

use serde::de::{self, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::file::Saved;
use super::{Character, Crest, Entry, Gear, Kind, Traits, unstamped};
use crate::chance::LONGEST_TEXT;
use crate::dice::Dice;
use crate::{Diagnostic, Result};

// What Barrow writes for all that Kettlewright has no field for.
pub(crate) const CONTINUED: &str = ", continued";
pub(crate) const COINS: &str = "Coins (counted in Gold)";
pub(crate) const RANGED: &str = "Ranged.";
pub(crate) const POOL_DIE: &str = "+1 MD.";

const LARGEST_NUMBER: u32 = 1_000_000;
const MOST_ITEMS: usize = 500;

/// A whole number, which its forms may have left in quotes or empty.
#[derive(Default, Clone, Copy, PartialEq)]
struct Number(Option<u32>);

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        let written = match super::file::tidied(Value::deserialize(input)?) {
            Value::Null => String::new(),
            Value::String(text) => text.trim().to_owned(),
            other => other.to_string(),
        };
        match written.parse() {
            Ok(number @ ..=LARGEST_NUMBER) => Ok(Self(Some(number))),
            _ if written.is_empty() => Ok(Self(None)),
            _ => Err(de::Error::custom(format!(
                "{written} cannot be counted; write a whole number from 0 to {LARGEST_NUMBER}"
            ))),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Thing {
    name: String,
    tags: Option<Vec<String>>,
    location: Number,
    description: Option<String>,
    uses: Number,
    charges: Number,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Container {
    id: Number,
    name: String,
    slots: Number,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Export {
    name: Option<String>,
    custom_name: Option<String>,
    background: Option<String>,
    custom_background: Option<String>,
    strength: Number,
    strength_max: Number,
    dexterity: Number,
    dexterity_max: Number,
    willpower: Number,
    willpower_max: Number,
    hp: Number,
    hp_max: Number,
    gold: Number,
    deprived: Option<bool>,
    panicked: Option<bool>,
    items: Option<Vec<Thing>>,
    containers: Option<Vec<Container>>,
    description: Option<String>,
    traits: Option<String>,
    bonds: Option<String>,
    omens: Option<String>,
    scars: Option<String>,
    notes: Option<String>,
}

pub(super) fn is_an_export(json: &str) -> bool {
    #[derive(Deserialize)]
    struct Keys {
        format: Option<IgnoredAny>,
        strength: Option<IgnoredAny>,
        strength_max: Option<IgnoredAny>,
        containers: Option<IgnoredAny>,
    }
    let is_theirs = |keys: Keys| {
        keys.format.is_none() && keys.strength.or(keys.strength_max).or(keys.containers).is_some()
    };
    json.len() < 1 << 22 && serde_json::from_str(json).is_ok_and(is_theirs)
}

fn on_one_line(text: Option<&str>) -> String {
    let words = text.unwrap_or_default().split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").nfc().collect()
}

/// What was picked from its list, or else typed in its place.
fn chosen(picked: Option<&str>, typed: Option<&str>) -> String {
    let (picked, typed) = (on_one_line(picked), on_one_line(typed));
    if (picked.is_empty() || picked == "Custom") && !typed.is_empty() { typed } else { picked }
}

impl Thing {
    fn gear(&self, containers: &[Container]) -> Gear {
        let mut gear = Gear { name: on_one_line(Some(&self.name)), slots: 1, ..Gear::default() };
        let mut remarks = Vec::new();
        for tag in self.tags.iter().flatten() {
            match &*tag.trim().to_lowercase() {
                "petty" => gear.slots = 0,
                "bulky" => gear.slots = 2,
                "blast" => gear.blast = true,
                "ranged" => gear.ranged = true,
                "bonus defense" => gear.bonus = true,
                "uses" => gear.uses = self.uses.0,
                "charges" => gear.uses = self.charges.0,
                other if let Some(Ok(armor @ ..=3)) = other.strip_suffix(" armor").map(str::parse) => {
                    gear.armor += armor
                }
                other
                    if let Some(dice) =
                        other.parse::<Dice>().ok().filter(|dice| dice.weapon_dice().is_some()) =>
                {
                    gear.damage = Some(dice)
                }
                _ => remarks.push(tag.as_str()),
            }
        }
        let description = on_one_line(self.description.as_deref());
        let is_a_launcher = gear.damage.is_some()
            && ["bow", "sling"].iter().any(|word| gear.name.to_lowercase().contains(word));
        gear.ranged |= is_a_launcher || description.contains(RANGED);
        gear.accoutrement = description.contains(POOL_DIE);
        gear.note = on_one_line(Some(&format!(
            "{} {}",
            remarks.join(", "),
            description.replace(RANGED, "").replace(POOL_DIE, "")
        )));
        gear.ready = gear.damage.is_some() || gear.armor > 0;
        let holder =
            containers.iter().find(|container| container.id == self.location && container.is_apart());
        Gear { stowed_in: holder.map(|holder| on_one_line(Some(&holder.name))).unwrap_or_default(), ..gear }
    }
}

impl Container {
    /// The main one is the character's own ten slots.
    fn is_apart(&self) -> bool {
        self.id.0.unwrap_or(0) > 0
    }
}

fn inventory(things: &[Thing], containers: &[Container]) -> Vec<Gear> {
    let mut items: Vec<Gear> = Vec::new();
    for thing in things.iter().filter(|thing| thing.name != COINS) {
        match items.last_mut().filter(|last| thing.name.strip_suffix(CONTINUED) == Some(&last.name)) {
            Some(last) => last.slots += 1,
            None => items.push(thing.gear(containers)),
        }
    }
    for container in containers.iter().filter(|container| container.is_apart()) {
        let (name, carries) = (on_one_line(Some(&container.name)), container.slots.0.or(Some(0)));
        match items.iter_mut().find(|item| item.name == name) {
            Some(item) => item.carries = carries,
            None => items.push(Gear { name, carries, ..Gear::default() }),
        }
    }
    items
}

/// The age that Barrow wrote before a portrait, or 0, and the portrait.
fn age_and_portrait(traits: &str) -> (u32, &str) {
    let aged = traits.strip_prefix("Age ").and_then(|rest| rest.split_once('.'));
    aged.and_then(|(age, portrait)| Some((age.parse().ok()?, portrait.trim()))).unwrap_or((0, traits))
}

impl Export {
    fn notes(&self) -> Vec<Entry> {
        let conditions = [(self.deprived, "Deprived."), (self.panicked, "Panicked.")];
        let conditions = conditions
            .iter()
            .filter(|(has_it, _)| *has_it == Some(true))
            .map(|(_, word)| *word)
            .collect::<Vec<_>>()
            .join(" ");
        let notes = [
            ("Now", &Some(conditions)),
            ("Background", &self.description),
            ("Omens", &self.omens),
            ("Scars", &self.scars),
            ("Notes", &self.notes),
        ];
        let notes = notes.into_iter().map(|(name, text)| Entry::new(name, on_one_line(text.as_deref())));
        notes.filter(|note| !note.text.is_empty()).collect()
    }
}

pub(super) fn character(saved: &Saved) -> Result<Character> {
    let export: Export = saved.parse()?;
    let refusal = |key: &str, message: String| {
        saved.fault_at(key, Diagnostic::new(message).hint("mend it in Kettlewright, and export it again"))
    };
    let score = |key: &str, now: Number, most: Number| match (now.0.or(most.0), most.0) {
        (Some(now), most) => Ok((now, most.filter(|most| *most != now))),
        (None, _) => Err(refusal(key, format!("this character has no `{key}`"))),
    };
    let (str, str_max) = score("strength", export.strength, export.strength_max)?;
    let (dex, dex_max) = score("dexterity", export.dexterity, export.dexterity_max)?;
    let (wil, wil_max) = score("willpower", export.willpower, export.willpower_max)?;
    let (hp, hp_max) = score("hp", export.hp, export.hp_max)?;
    let name = chosen(export.name.as_deref(), export.custom_name.as_deref());
    if !(1..=LONGEST_TEXT).contains(&name.chars().count()) {
        return Err(refusal("name", format!("a name has from 1 to {LONGEST_TEXT} characters")));
    }
    let (things, containers) =
        (export.items.as_deref().unwrap_or_default(), export.containers.as_deref().unwrap_or_default());
    if things.len() + containers.len() > MOST_ITEMS {
        return Err(refusal("items", format!("a character has at most {MOST_ITEMS} items")));
    }
    let (title, items) = (
        chosen(export.background.as_deref(), export.custom_background.as_deref()),
        inventory(things, containers),
    );
    let traits = on_one_line(export.traits.as_deref());
    let (age, portrait) = age_and_portrait(&traits);
    Ok(unstamped!(Character {
        kind: Kind::Character,
        name,
        background: Some((&title).into()),
        title,
        role: None,
        age,
        str,
        dex,
        wil,
        hp,
        str_max,
        dex_max,
        wil_max,
        hp_max,
        armor: Gear::armor_of(&items),
        gold: export.gold.0.unwrap_or(0),
        portrait: portrait.to_owned(),
        items,
        spellbooks: Vec::new(),
        scars: Vec::new(),
        hirelings: Vec::new(),
        bond: on_one_line(export.bonds.as_deref()),
        traits: Traits::default(),
        crest: Crest::default(),
        service: None,
        spells: Vec::new(),
        notes: export.notes(),
    }))
}
