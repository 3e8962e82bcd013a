//! Rolls, fights and spells, at the table.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value, json};

use super::all_as_data;
use super::belongings::File;
use crate::content::TableFile;
use crate::document::{Document, Kind};
use crate::{Content, Diagnostic, Game, Recipe, Result, Seed, SpellShape, answer};

const MOST_ROLLS: usize = 1000;

#[derive(Deserialize)]
pub(super) struct Roll {
    /// Dice, a save or a table's name.
    what: String,
    file: Option<File>,
    game: Game,
    count: usize,
    unique: bool,
    odds: bool,
}

impl Roll {
    pub fn answer(self, mut content: Content) -> Result<Value> {
        if !(1..=MOST_ROLLS).contains(&self.count) {
            return Err(Diagnostic::wrong_call(format!("the app rolls 1 to {MOST_ROLLS} times")));
        }
        let seed = Seed::fresh(&content)?;
        let (what, warnings) = match &self.file {
            Some(file) => TableFile::from_bytes(&file.name, &file.bytes)?
                .load(&mut content, Some(self.what.trim()).filter(|name| !name.is_empty()))?,
            None => (self.what, Vec::new()),
        };
        let roll = answer::Roll::read(&content, self.game, &what)?;
        let answers = match (self.odds, self.unique) {
            (true, _) => vec![roll.odds()],
            (_, true) => roll.without_repeats(&seed, self.count)?,
            _ => (1..=self.count).map(|number| roll.roll(&seed.item(number))).collect::<Result<_>>()?,
        };
        Ok(
            json!({ "text": answers.into_iter().map(|answer| answer.text).collect::<String>(), "warnings": all_as_data(&warnings) }),
        )
    }
}

#[derive(Deserialize)]
pub(super) struct Fight {
    foes: String,
    /// Its characters fight. If it has none, a fresh party does.
    document: File,
    /// The names of the command's switches that are on.
    ticked: BTreeSet<String>,
    odds: bool,
}

impl Fight {
    pub fn answer(self, content: &Content) -> Result<Value> {
        let (seed, document) =
            (Seed::fresh(content)?, Document::from_bytes(&self.document.name, &self.document.bytes)?.0);
        let party = match document.party(&self.document.name) {
            Ok(party) => party,
            Err(_) => Recipe::new(Kind::Party, seed.clone())
                .make(content)?
                .characters()
                .into_iter()
                .cloned()
                .collect(),
        };
        let is_on = |name: &str| self.ticked.contains(name);
        let fight = answer::Fight {
            party,
            foes: vec![self.foes],
            detachment: is_on("detachment"),
            leader: is_on("leader"),
            may_retreat: is_on("retreat"),
            distant: is_on("distant"),
            ambush: is_on("ambush"),
        };
        let told = if self.odds { fight.odds(content, &seed) } else { fight.tell(content, &seed) };
        Ok(json!({ "text": told?.text, "warnings": [] }))
    }
}

/// A witch's spell. Its fields are the flags of `cast`.
#[derive(Deserialize)]
pub(super) struct Cast {
    spell: String,
    dice: Option<u32>,
    extra_damage: u8,
    extra_targets: u8,
    powerful: u8,
    weaken: u8,
    shape: Option<SpellShape>,
    element: Option<String>,
    trick: Option<String>,
    ticked: BTreeSet<String>,
    odds: bool,
}

impl Cast {
    pub fn answer(self, content: &Content) -> Result<Value> {
        let is_on = |name: &str| self.ticked.contains(name);
        let modifications = answer::Modifications {
            extra_damage: self.extra_damage.into(),
            extra_targets: self.extra_targets.into(),
            powerful: self.powerful.into(),
            weaken: self.weaken.into(),
            shape: self.shape,
            element: self.element,
            tricks: Vec::from_iter(self.trick),
            sight: is_on("sight"),
            harmless: is_on("harmless"),
        };
        let mut cast = answer::Cast::named(&self.spell, self.dice, None, modifications)?;
        (cast.in_combat, cast.from_scroll) = (is_on("in-combat"), is_on("scroll"));
        let told = if self.odds { cast.odds(None) } else { cast.roll(content, &Seed::fresh(content)?) };
        Ok(json!({ "text": told?.text, "warnings": [] }))
    }
}

#[derive(Deserialize)]
pub(super) struct Recite {
    spellbook: String,
    /// If the reader is in danger or Deprived.
    wil: Option<u8>,
}

impl Recite {
    pub fn answer(self, content: &Content) -> Result<Value> {
        let cast = answer::SpellbookCast { book: self.spellbook, wil_at_risk: self.wil.map(u32::from) };
        Ok(json!({ "text": cast.roll(content, &Seed::fresh(content)?)?.text, "warnings": [] }))
    }
}

/// A spell in Will, Wiles, Wits.
#[derive(Deserialize)]
pub(super) struct Conjure {
    sign: Option<u8>,
    by_strength: bool,
    burdens: u8,
    residue: u8,
}

impl Conjure {
    pub fn answer(self, content: &Content) -> Result<Value> {
        let cast = answer::WilesCast {
            sign: self.sign.map(u32::from),
            by_strength: self.by_strength,
            burdens: self.burdens.into(),
            residue: self.residue.into(),
        };
        Ok(json!({ "text": cast.roll(content, &Seed::fresh(content)?)?.text, "warnings": [] }))
    }
}
