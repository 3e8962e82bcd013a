//! Weapons, and gear that would fill an inventory.

use super::{Checker, SLOTS};
use crate::base::keyword::Id;
use crate::content::records::{Background, Goods};
use crate::dice::Dice;

impl Checker<'_> {
    pub(super) fn weapon(&mut self, path: String, damage: Option<&Dice>) {
        if let Some(dice) = damage.filter(|dice| dice.weapon_dice().is_none()) {
            self.fault(path, format!("{dice} is not a weapon's damage"), "use one die, or two as in d8+d8");
        }
    }

    pub(super) fn slots(&self, gear: &[Id]) -> impl Iterator<Item = u32> {
        gear.iter().filter_map(|id| self.content.entry("item", id)?.get::<Goods>()).map(|goods| goods.slots)
    }

    /// With its spellbooks and its two largest extras.
    pub(super) fn most_slots(&self, background: &Background) -> u32 {
        let mut extras: Vec<u32> = self.slots(&background.some_of).collect();
        extras.sort_unstable();
        self.slots(&background.gear)
            .chain(extras.into_iter().rev().take(2))
            .fold(background.spellbooks, u32::saturating_add)
    }

    pub(super) fn goods(&mut self, at: &str, id: &str, goods: &Goods) {
        self.weapon(format!("{at}.damage"), goods.damage.as_ref());
        // A pack's own backgrounds are checked where they are written.
        let built_in = self.content.shelf("background").iter().filter(|entry| entry.built_in.is_some());
        for background in built_in.filter_map(|entry| entry.get::<Background>()) {
            let carries_it = background.gear.iter().chain(&background.some_of).any(|item| **item == *id);
            if carries_it && self.most_slots(background) >= SLOTS {
                let message = format!("with this, a {} can fill all ten slots", background.name);
                return self.fault(format!("{at}.slots"), message, "give it fewer");
            }
        }
    }

    pub(super) fn background(&mut self, at: &str, background: &Background) {
        self.all_refer(&format!("{at}.some_of"), "item", &background.some_of, &[]);
        self.gear(at, &background.gear, self.most_slots(background));
    }

    pub(super) fn gear(&mut self, at: &str, gear: &[Id], slots: u32) {
        self.all_refer(&format!("{at}.gear"), "item", gear, &[]);
        if slots >= SLOTS {
            self.fault(
                format!("{at}.gear"),
                "this can fill all ten slots, which means starting at 0 HP",
                "drop an item",
            );
        }
    }
}
