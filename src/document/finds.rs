//! Spellbooks, relics and monsters.

use super::{Entry, Signature, bulk, data, items, stat_line};
use crate::base::english::counted;
use crate::base::keyword::Id;
use crate::base::vocabulary::Game;
use crate::dice::Dice;

data! {
    /// One way that a monster fights.
    struct Attack {
        name: String,
        damage: Dice,
        ?
        blast: bool,
        ranged: bool,
        ignores_armor: bool,
        /// Whatever else stands in its brackets.
        note: String,
    }
}

items! {
    /// A book that holds one spell.
    struct Spellbook {
        #[serde(default)]
        number: u32,
        name: String,
        effect: String,
        #[serde(default)]
        quirk: String,
        ?
        /// Armor while the book is held.
        armor: u32,
    }

    /// An object with a few uses of magic.
    struct Relic {
        name: String,
        look: String,
        effect: String,
        uses: u32,
        recharge: String,
        value: u32,
        ?
        slots: Option<u32>,
        game: Game,
        /// The picture on its card.
        figure: Option<Id>,
    }

    /// A creature. In Will, Wiles, Wits it has no numbers.
    struct Monster {
        id: Id,
        name: String,
        ?
        hp: Option<u32>,
        armor: Option<u32>,
        str: Option<u32>,
        dex: Option<u32>,
        wil: Option<u32>,
        attacks: Vec<Attack>,
        /// A large group that fights as one.
        detachment: bool,
        /// A witch's pool.
        magic_dice: u32,
        talks: bool,
        look: String,
        want: String,
        /// What can be done about it besides trading blows.
        trick: String,
        /// Further rulings on it.
        points: Vec<Entry>,
        spells: Vec<Signature>,
        sign: String,
        /// What it does on critical damage.
        critical: String,
        /// What its publisher says of it.
        notes: Vec<String>,
        /// The picture on its card.
        figure: Option<Id>,
    }
}

impl Relic {
    /// `3 uses, petty, 220 gp`.
    pub(crate) fn particulars(&self) -> String {
        let value = format!("{} {}", self.value, if self.game == Game::Cairn { "gp" } else { "coins" });
        let parts = [
            (self.uses > 0).then(|| counted(self.uses, "use")),
            self.slots.and_then(bulk),
            (self.value > 0).then_some(value),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

impl Monster {
    /// Its points, and then its spells with their cost where it has dice to pay it.
    pub(crate) fn rulings(&self) -> Vec<Entry> {
        let spell = |spell: &Signature| {
            let name = match self.magic_dice {
                0 => spell.name.clone(),
                _ => format!("{} ({} MD, {}+)", spell.name, spell.dice, spell.needs),
            };
            Entry::new(name, spell.effect.clone())
        };
        self.points.iter().cloned().chain(self.spells.iter().map(spell)).collect()
    }

    /// How its spells are cast, if it has any.
    pub(crate) fn casting(&self) -> &'static str {
        match (self.spells.iter().map(|spell| spell.dice).max(), self.magic_dice) {
            (None, _) => "",
            (_, 0) => "A spell takes a moment, in plain view.",
            (Some(..3), _) => {
                "A spell takes an action, in plain view. Roll its MD as d6s: it works if any shows its number or more. The dice are not used up."
            }
            _ => {
                "A spell takes an action, in plain view. Roll its MD as d6s: it works if any shows its number or more. The dice are not used up. A triple stops all casting until a rest."
            }
        }
    }

    /// `3 HP, STR 8, DEX 13, WIL 8, cleaver (d6)`, or nothing for a monster without numbers.
    pub fn stat_line(&self) -> String {
        let (Some(hp), Some(str), Some(dex), Some(wil)) = (self.hp, self.str, self.dex, self.wil) else {
            return String::new();
        };
        let attacks = self.attacks.iter().map(|attack| {
            let marked = [
                (attack.blast, "blast"),
                (attack.ranged, "ranged"),
                (attack.ignores_armor, "ignores Armor"),
                (!attack.note.is_empty(), &*attack.note),
            ];
            let qualities: String =
                marked.iter().filter(|(has_it, _)| *has_it).map(|(_, words)| format!(", {words}")).collect();
            format!("{} ({}{qualities})", attack.name, attack.damage)
        });
        let pool = (self.magic_dice > 0).then(|| format!("{} MD", self.magic_dice));
        let line = stat_line((hp, None), self.armor.unwrap_or(0), [str, dex, wil].map(|score| (score, None)));
        [line]
            .into_iter()
            .chain(attacks)
            .chain(pool)
            .chain(self.detachment.then(|| "detachment".into()))
            .collect::<Vec<_>>()
            .join(", ")
    }
}
