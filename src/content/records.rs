//! The typed records for people, finds, gods and rules. docs/packs.md describes each key.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Content;
use crate::base::english::{curled, inflect};
use crate::base::keyword::Id;
use crate::base::vocabulary::{Attribute, Practical, SpellShape};
use crate::dice::Dice;
use crate::document::{self, Gear};
use crate::{Diagnostic, Result};

/// Declares records that refuse unknown keys and have a schema.
macro_rules! records {
    ($($(#[$meta:meta])* struct $name:ident { $($(#[$each:meta])* $field:ident: $type:ty),* $(,)? })*) => {$(
        $(#[$meta])*
        #[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $name { $($(#[$each])* pub $field: $type),* }
    )*};
}

pub(super) use records;

pub(super) fn one() -> u32 {
    1
}

records! {
    /// Gear. With a price, it is sold in the marketplace.
    struct Goods {
        name: String,
        #[serde(default)]
        category: Id,
        price: Option<u32>,
        /// 0 is petty and 2 is bulky.
        #[serde(default = "one")]
        slots: u32,
        damage: Option<Dice>,
        #[serde(default)]
        ranged: bool,
        #[serde(default)]
        blast: bool,
        #[serde(default)]
        armor: u32,
        /// Its Armor is written "+1".
        #[serde(default)]
        bonus: bool,
        /// Its Armor counts only then, as in "against arrows".
        #[serde(default)]
        armor_when: String,
        uses: Option<u32>,
        /// A cart's or an animal's own slots.
        carries: Option<u32>,
        #[serde(default)]
        accoutrement: bool,
        /// Worn or held, rather than packed.
        #[serde(default)]
        ready: bool,
        #[serde(default)]
        note: String,
    }

    /// A way for a character to start.
    struct Background {
        name: String,
        /// Where the swap puts the highest score.
        key: Attribute,
        gear: Vec<Id>,
        /// One or two of these are added to the gear.
        #[serde(default)]
        some_of: Vec<Id>,
        #[serde(default)]
        spellbooks: u32,
        #[serde(default)]
        witchcraft: bool,
        /// Gold pieces a day, when hired.
        #[serde(default = "one")]
        wage: u32,
    }

    /// A hireling's trade.
    struct Role {
        name: String,
        wage: u32,
        gear: Vec<Id>,
        skill: String,
        motives: Vec<String>,
        lines: Vec<String>,
        /// What `--without` keeps it out of a party by.
        #[serde(default)]
        tags: Vec<Id>,
    }

    struct Spellbook {
        #[serde(default)]
        number: u32,
        name: String,
        effect: String,
        #[serde(default)]
        quirk: String,
        /// Armor while the book is held.
        #[serde(default)]
        armor: u32,
        /// What `--without` keeps it out of a party by.
        #[serde(default)]
        tags: Vec<Id>,
    }

    struct Relic {
        name: String,
        /// The themes and plans where it is found. Empty means anywhere.
        #[serde(default, rename = "for")]
        suits: Vec<Id>,
        #[serde(default)]
        look: String,
        effect: String,
        /// With none, it always works.
        #[serde(default)]
        uses: u32,
        #[serde(default)]
        recharge: String,
        #[serde(default)]
        value: u32,
        #[serde(default = "one")]
        slots: u32,
    }

    struct Attack {
        name: String,
        damage: Dice,
        #[serde(default)]
        blast: bool,
        #[serde(default)]
        ranged: bool,
        #[serde(default)]
        ignores_armor: bool,
        /// Whatever else stands in its brackets.
        #[serde(default)]
        note: String,
    }

    #[derive(Default)]
    struct Monster {
        name: String,
        article: Option<String>,
        hp: u32,
        #[serde(default)]
        armor: u32,
        str: u32,
        dex: u32,
        wil: u32,
        #[serde(default)]
        attacks: Vec<Attack>,
        /// A large group that fights as one.
        #[serde(default)]
        detachment: bool,
        #[serde(default)]
        talks: bool,
        /// A witch's pool.
        #[serde(default)]
        magic_dice: u32,
        #[serde(default)]
        look: String,
        #[serde(default)]
        want: String,
        #[serde(default)]
        trick: String,
        #[serde(default)]
        sign: String,
        #[serde(default)]
        wandering: String,
        #[serde(default)]
        critical: String,
        #[serde(default)]
        notes: Vec<String>,
    }

    struct Blessing {
        name: String,
        cairn: String,
        wiles: String,
    }

    struct Displeasure {
        cairn: String,
        wiles: String,
    }

    struct God {
        name: String,
        number: Option<u32>,
        title: String,
        domain: String,
        symbol: String,
        /// The drawing: one of the six gods, or a heraldic charge.
        emblem: Id,
        places: Vec<String>,
        idols: Vec<String>,
        states: Vec<String>,
        keepers: Vec<String>,
        scenes: Vec<String>,
        offerings: Vec<String>,
        taboos: Vec<String>,
        blessings: Vec<Blessing>,
        displeasures: Vec<Displeasure>,
        bold: Vec<String>,
        creative: Vec<String>,
        moral: Vec<String>,
    }

    /// The words for one row of the Scars table.
    struct Scar {
        number: u32,
        name: String,
        text: String,
        brief: String,
        #[serde(default)]
        places: Vec<String>,
        stories: Vec<String>,
    }

    /// A witch's named spell: a practical one, or a Fel Energy.
    struct Signature {
        name: String,
        look: String,
        practical: Option<Practical>,
        #[serde(default = "one")]
        dice: u32,
        #[serde(default)]
        extra_damage: u32,
        #[serde(default)]
        powerful: u32,
        #[serde(default)]
        extra_targets: u32,
        shape: Option<SpellShape>,
        element: Option<String>,
        #[serde(default)]
        sight: bool,
        #[serde(default)]
        tricks: Vec<String>,
        #[serde(default)]
        harmless: bool,
        #[serde(default)]
        weaken: u32,
    }

    struct Rule {
        term: String,
        text: String,
        #[serde(default)]
        house: bool,
    }

    /// A section of a rules reference.
    struct Chapter {
        book: Id,
        order: u32,
        title: String,
        #[serde(default)]
        entries: Vec<Rule>,
        #[serde(default)]
        tables: Vec<Id>,
    }
}

impl Monster {
    /// A published monster keeps what a dungeon needs of ours, since a stat block has none of it.
    pub fn in_place_of(&self, ours: &Self) -> Self {
        let Self { name, article, talks, want, sign, wandering, .. } = ours.clone();
        Self { name, article, talks, want, sign, wandering, ..self.clone() }
    }

    pub fn called(&self, plural: bool) -> String {
        curled(&inflect(&self.name, plural))
    }
}

impl Attack {
    pub fn written_up(&self) -> document::Attack {
        document::Attack {
            name: curled(&self.name),
            damage: self.damage.clone(),
            blast: self.blast,
            ranged: self.ranged,
            ignores_armor: self.ignores_armor,
            note: curled(&self.note),
        }
    }
}

impl Goods {
    /// As someone carries it.
    pub fn gear(&self) -> Gear {
        let Self { slots, ranged, blast, armor, bonus, uses, carries, accoutrement, ready, .. } = *self;
        let (name, damage, note) = (curled(&self.name), self.damage.clone(), curled(&self.note));
        let (armor_when, stowed_in) = (curled(&self.armor_when), String::new());
        Gear {
            name,
            slots,
            damage,
            ranged,
            blast,
            armor,
            bonus,
            uses,
            carries,
            accoutrement,
            ready,
            note,
            armor_when,
            stowed_in,
        }
    }
}

impl Content {
    /// The backgrounds that can be rolled. Witches are among them only with witchcraft.
    pub(crate) fn backgrounds(&self, witchcraft: bool) -> Vec<(&str, &Background)> {
        self.all::<Background>().filter(|(_, background)| witchcraft || !background.witchcraft).collect()
    }

    pub(crate) fn scar(&self, number: u32) -> Result<&Scar> {
        let found = self.all::<Scar>().find(|(_, scar)| scar.number == number);
        found.map(|(_, scar)| scar).ok_or_else(|| Diagnostic::new(format!("no scar has the number {number}")))
    }
}
