//! Characters, hirelings and parties.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Spellbook, data, items};
use crate::base::english::counted;
use crate::base::keyword::Id;
use crate::base::vocabulary::Game;
use crate::dice::Dice;
use crate::rules::cairn;

fn one() -> u32 {
    1
}

data! {
    /// Something carried.
    #[derive(Default)]
    struct Gear {
        name: String,
        /// 0 is petty and 2 is bulky.
        #[serde(default = "one")]
        slots: u32,
        ?
        damage: Option<Dice>,
        ranged: bool,
        blast: bool,
        armor: u32,
        /// Its Armor is written "+1".
        bonus: bool,
        /// Its Armor counts only then, and so is no part of its bearer's.
        armor_when: String,
        /// The animal or cart that carries it, so that it fills none of its owner's slots.
        stowed_in: String,
        uses: Option<u32>,
        /// A cart's or an animal's own slots.
        carries: Option<u32>,
        /// It adds a die to a witch's pool.
        accoutrement: bool,
        /// Worn or held, rather than packed.
        ready: bool,
        note: String,
    }

    /// The eight traits that the portrait is written from.
    #[derive(Default)]
    #[serde(default)]
    struct Traits {
        physique: String,
        skin: String,
        hair: String,
        face: String,
        speech: String,
        clothing: String,
        virtue: String,
        vice: String,
    }

    /// A coat of arms.
    #[derive(Default)]
    #[serde(default)]
    struct Crest {
        field: Id,
        charge: Id,
    }

    /// A veteran's healed scar.
    struct Scar {
        number: u32,
        name: String,
        story: String,
        ?
        /// What it changed.
        effect: String,
    }

    /// The terms on which a hireling serves.
    struct Service {
        /// Gold pieces a day.
        wage: u32,
        motive: String,
        /// What they will not do.
        line: String,
        ?
        skill: String,
    }

    /// A spell that a witch has a name for.
    struct Signature {
        name: String,
        /// Its cost in MD.
        dice: u32,
        /// The lowest face that is a success.
        needs: u32,
        effect: String,
        ?
        look: String,
    }

    /// What joins two members of a party.
    struct Tie {
        /// Their places among the members, from 1.
        between: [u32; 2],
        text: String,
    }
}

items! {
    /// A Cairn character or hireling.
    struct Character {
        name: String,
        /// The background or role as it is printed.
        #[serde(default)]
        title: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        background: Option<Id>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        role: Option<Id>,
        /// 0 if it is not known.
        age: u32,
        str: u32,
        dex: u32,
        wil: u32,
        hp: u32,
        /// Worked out again from the items whenever the document is read.
        #[serde(default)]
        armor: u32,
        gold: u32,
        #[serde(default)]
        portrait: String,
        #[serde(default)]
        items: Vec<Gear>,
        #[serde(default)]
        spellbooks: Vec<Spellbook>,
        #[serde(default)]
        scars: Vec<Scar>,
        #[serde(default)]
        hirelings: Vec<Character>,
        ?
        bond: String,
        traits: Traits,
        crest: Crest,
        service: Option<Service>,
        /// A witch's signature spells.
        spells: Vec<Signature>,
        /// What a score that has been worn down goes back to.
        str_max: Option<u32>,
        dex_max: Option<u32>,
        wil_max: Option<u32>,
        hp_max: Option<u32>,
        /// Whatever else their player has written down.
        notes: Vec<super::Entry>,
    }

    /// A character for Will, Wiles, Wits.
    struct Wanderer {
        game: Game,
        name: String,
        will: u32,
        wiles: u32,
        wits: u32,
        sign: u32,
        /// The omen or strange mark that is their Sign.
        omen: String,
        backstory: String,
        items: Vec<String>,
        burden: String,
        objective: String,
        #[serde(default)]
        wounds: u32,
        #[serde(default)]
        stories: Vec<String>,
        ?
        portrait: String,
        crest: Crest,
    }

    /// Characters who set out together.
    struct Party {
        #[serde(default)]
        game: Game,
        name: String,
        members: Vec<Member>,
        #[serde(default)]
        ties: Vec<Tie>,
    }
}

/// One of a party, in either game.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Member {
    Cairn(Box<Character>),
    Wiles(Box<Wanderer>),
}

impl Member {
    pub fn name(&self) -> &str {
        match self {
            Self::Cairn(character) => &character.name,
            Self::Wiles(wanderer) => &wanderer.name,
        }
    }
}

impl Party {
    /// Its members, for Cairn.
    pub fn characters(&self) -> impl Iterator<Item = &Character> {
        self.members.iter().filter_map(|member| match member {
            Member::Cairn(character) => Some(&**character),
            Member::Wiles(_) => None,
        })
    }

    /// Its members, for Will, Wiles, Wits.
    pub fn wanderers(&self) -> impl Iterator<Item = &Wanderer> {
        self.members.iter().filter_map(|member| match member {
            Member::Cairn(_) => None,
            Member::Wiles(wanderer) => Some(&**wanderer),
        })
    }

    /// The ties of the member at this index.
    pub(crate) fn ties_of(&self, index: usize) -> Vec<&str> {
        self.ties
            .iter()
            .filter(|tie| tie.between.contains(&(index as u32 + 1)))
            .map(|tie| &*tie.text)
            .collect()
    }
}

/// Gear that a delve uses up.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Supply {
    Torches,
    Oil,
    Rations,
    Bandages,
    Powder,
}

const SPELLBOOK: &str = "Spellbook: ";

// People type gear into documents by its name alone, so the name is all that says what it is. Only these read it.
impl Gear {
    pub(crate) fn spellbook(name: &str) -> Self {
        Self { name: format!("{SPELLBOOK}{name}"), slots: 1, ..Self::default() }
    }

    /// The spell in it, if this is a spellbook's slot.
    pub(crate) fn spell(&self) -> Option<&str> {
        self.name.strip_prefix(SPELLBOOK)
    }

    fn is(&self, supply: Supply) -> bool {
        let word = match supply {
            Supply::Torches => "torch",
            Supply::Oil => "oil",
            Supply::Rations => "ration",
            Supply::Bandages => "bandage",
            Supply::Powder => "powder",
        };
        self.name.to_lowercase().contains(word)
    }
}

impl Gear {
    /// The Armor that all this gear always gives.
    pub(crate) fn armor_of(gear: &[Self]) -> u32 {
        cairn::armor(
            gear.iter().filter(|item| item.armor_when.is_empty() && item.is_at_hand()).map(|item| item.armor),
        )
    }

    pub(crate) fn is_at_hand(&self) -> bool {
        self.stowed_in.is_empty()
    }

    /// `+1 Armor against arrows`.
    pub(crate) fn protection(&self) -> Option<String> {
        let when = match self.armor_when.split_whitespace().count() {
            0 => String::new(),
            1 => format!(" when {}", self.armor_when),
            _ => format!(" {}", self.armor_when),
        };
        (self.armor > 0).then(|| format!("{}{} Armor{when}", if self.bonus { "+" } else { "" }, self.armor))
    }

    /// What it does in the rules, less its uses and slots: `d8`, `+1 Armor`.
    pub(crate) fn figures(&self) -> Vec<String> {
        let figures = [
            self.damage.as_ref().map(Dice::to_string),
            self.blast.then(|| "blast".into()),
            self.ranged.then(|| "ranged".into()),
            self.protection(),
            self.accoutrement.then(|| "+1 MD".into()),
            self.carries.map(|slots| format!("carries {}", counted(slots, "slot"))),
        ];
        figures.into_iter().flatten().collect()
    }

    /// Its figures, uses and bulk.
    pub(crate) fn particulars(&self) -> Vec<String> {
        let bulk = bulk(self.slots).filter(|_| self.carries.is_none());
        let place = (!self.is_at_hand()).then(|| format!("stowed: {}", self.stowed_in));
        self.figures()
            .into_iter()
            .chain(self.uses.map(|uses| counted(uses, "use")))
            .chain(bulk)
            .chain(place)
            .collect()
    }

    /// `Torches (3 uses)`.
    pub(crate) fn label(&self) -> String {
        let particulars = self.particulars();
        if particulars.is_empty() {
            self.name.clone()
        } else {
            format!("{} ({})", self.name, particulars.join(", "))
        }
    }
}

/// The word for anything that does not take exactly one slot.
pub(crate) fn bulk(slots: u32) -> Option<String> {
    match slots {
        0 => Some("petty".into()),
        1 => None,
        2 => Some("bulky".into()),
        _ => Some(counted(slots, "slot")),
    }
}

/// A number as it is now, and its maximum if that differs.
pub(crate) type Score = (u32, Option<u32>);

/// `9`, or `9 of 11`.
pub(crate) fn score((now, most): Score) -> String {
    most.map_or_else(|| now.to_string(), |most| format!("{now} of {most}"))
}

/// `3 HP, 1 Armor, STR 10, DEX 9, WIL 7`.
pub(crate) fn stat_line(hp: Score, armor: u32, scores: [Score; 3]) -> String {
    let (hp, [str, dex, wil]) = (score(hp), scores.map(score));
    let armor = if armor > 0 { format!(" {armor} Armor,") } else { String::new() };
    format!("{hp} HP,{armor} STR {str}, DEX {dex}, WIL {wil}")
}

impl Character {
    /// The slots that gear and coins fill.
    pub fn slots(&self) -> u32 {
        self.items
            .iter()
            .filter(|item| item.is_at_hand())
            .fold(cairn::coin_slots(self.gold), |sum, item| sum.saturating_add(item.slots))
    }

    pub(crate) fn armor_worn(&self) -> u32 {
        Gear::armor_of(&self.items)
    }

    /// STR, DEX and WIL.
    pub(crate) fn scores(&self) -> [Score; 3] {
        [(self.str, self.str_max), (self.dex, self.dex_max), (self.wil, self.wil_max)]
    }

    /// A witch's pool of magic dice. Anyone else has none.
    pub fn magic_dice(&self) -> Option<u32> {
        let is_witch = !self.spells.is_empty() || self.background.as_deref() == Some("witch");
        is_witch.then(|| 1 + self.items.iter().filter(|item| item.accoutrement).count() as u32)
    }

    /// The uses left in all that they carry of this.
    pub(crate) fn uses_of(&self, supply: Supply) -> u32 {
        let named = self.items.iter().filter(|item| item.is(supply));
        named.fold(0, |sum, item| sum.saturating_add(item.uses.unwrap_or(0)))
    }

    pub(crate) fn stat_line(&self) -> String {
        stat_line((self.hp, self.hp_max), self.armor, self.scores())
    }
}
