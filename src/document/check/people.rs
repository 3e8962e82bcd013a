//! Edited characters and parties.

use super::Findings;
use crate::base::keyword::slug;
use crate::content::sites::{CHARGES, FIELDS};
use crate::document::{Character, Crest, Gear, Made, Member, Party, Wanderer};
use crate::rules::cairn::{MOST_ARMOR, SLOTS};
use crate::rules::wiles::WOUND_BOXES;

impl Findings {
    fn crest(&mut self, at: &str, crest: &Crest) {
        self.among(format!("{at}.crest.field"), "field", &crest.field, FIELDS);
        self.among(format!("{at}.crest.charge"), "charge", &crest.charge, CHARGES);
    }

    pub(super) fn character(&mut self, at: &str, character: &mut Character) {
        shelve_spellbooks(character);
        self.load(at, character);
        self.scores(at, character);
        self.crest(at, &character.crest);
        if character.is_edited() {
            self.unprinted(at, character);
        }
        for (index, hireling) in character.hirelings.iter_mut().enumerate() {
            self.character(&format!("{at}.hirelings.{index}"), hireling);
        }
    }

    /// Brings Armor into line with the gear, and counts the slots.
    fn load(&mut self, at: &str, character: &mut Character) {
        let (name, worn) = (character.name.clone(), character.armor_worn());
        if std::mem::replace(&mut character.armor, worn) != worn {
            self.bends(format!("{at}.armor"), format!("Armor follows the gear, so {name} has {worn}"));
        }
        if character
            .items
            .iter()
            .filter(|item| item.armor_when.is_empty() && item.is_at_hand())
            .map(|item| u64::from(item.armor))
            .sum::<u64>()
            > MOST_ARMOR.into()
        {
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
    }

    fn scores(&mut self, at: &str, character: &Character) {
        let name = &character.name;
        // Someone whom no recipe made has been played, and may have any numbers.
        let (is_veteran, is_rolled) = (!character.scars.is_empty(), !character.recipe.is_empty());
        let numbers = [
            ("str", character.str, 3, 18),
            ("dex", character.dex, 3, 18),
            ("wil", character.wil, 3, 18),
            ("hp", character.hp, 1, 6),
        ];
        for (key, number, low, high) in numbers {
            if is_rolled && (number < low || (number > high && !is_veteran)) {
                let message = format!(
                    "{name} has {} {number}, and the rules start it at {low} to {high}",
                    key.to_uppercase()
                );
                self.bends(format!("{at}.{key}"), message);
            }
            self.at_most(format!("{at}.{key}"), "points", number as usize, 9999);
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

    pub(super) fn wanderer(&mut self, at: &str, wanderer: &Wanderer) {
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

    pub(super) fn party(&mut self, at: &str, party: &mut Party) {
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
}

/// Gives each spellbook its slot, taking over that of a book which was edited away.
fn shelve_spellbooks(character: &mut Character) {
    let has_book = |spell: &str| character.spellbooks.iter().any(|book| book.name == spell);
    for book in &character.spellbooks {
        if character.items.iter().any(|item| item.spell() == Some(&book.name)) {
            continue;
        }
        let slot = Gear::spellbook(&book.name);
        match character.items.iter_mut().find(|item| item.spell().is_some_and(|spell| !has_book(spell))) {
            Some(stale) => stale.name = slot.name,
            None => character.items.push(slot),
        }
    }
}
