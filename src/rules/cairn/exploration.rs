//! The exploration cycle: turns, events, rest, light, doors and traps.

use super::{Body, Save, joint_save};
use crate::base::vocabulary::Attribute;
use crate::dice::Roller;

/// What a party did with one turn. Walking into a new room is none of these.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Turn {
    /// It is not the party's first turn in this place, as when it searches or rests.
    pub lingers: bool,
    pub hurries: bool,
    /// It enters a new level or zone.
    pub new_area: bool,
    pub loud: bool,
}

/// A row of the Dungeon Events table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Encounter,
    Sign,
    Environment,
    Loss,
    Exhaustion,
    Quiet,
}

impl Event {
    pub fn roll(dice: &mut impl Roller) -> Self {
        let table =
            [Self::Encounter, Self::Sign, Self::Environment, Self::Loss, Self::Exhaustion, Self::Quiet];
        table[dice.die(6) as usize - 1]
    }
}

impl Turn {
    /// How many feet the turn covers.
    pub fn feet(self) -> u32 {
        if self.hurries { 120 } else { 40 }
    }

    /// Rolls for an event if any of the four triggers applies.
    pub fn event(self, dice: &mut impl Roller) -> Option<Event> {
        (self.lingers || self.hurries || self.new_area || self.loud).then(|| Event::roll(dice))
    }
}

/// The three answers to Exhaustion.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exhaustion {
    Rest,
    Fatigue,
    Ration,
}

/// Meets Exhaustion, and returns the further event that resting brings. Without rations to go round, it is Fatigue.
pub fn exhaustion<'a>(
    choice: Exhaustion,
    party: impl Iterator<Item = &'a mut Body>,
    rations: &mut u32,
    dice: &mut impl Roller,
) -> Option<Event> {
    for body in party {
        match choice {
            Exhaustion::Rest => body.short_rest(),
            Exhaustion::Ration if *rations > 0 => *rations -= 1,
            _ => _ = body.load.add_fatigue(),
        }
    }
    (choice == Exhaustion::Rest).then(|| Event::roll(dice))
}

/// A turn's rest needs light, and no danger present or coming.
pub fn can_rest(lit: bool, in_danger: bool) -> bool {
    lit && !in_danger
}

/// A party's torches and lamp oil.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Light {
    /// Uses not yet lit: three to a torch and six to an oil can.
    pub lightings: u32,
    pub turns_left: u32,
    /// Lightings that have been needed, whether or not there was one to spend.
    pub needed: u32,
    lit: bool,
}

impl Light {
    pub const TURNS_A_LIGHTING: u32 = 6;
    pub const LIGHTINGS_A_TORCH: u32 = 3;

    pub fn new(lightings: u32) -> Self {
        Self { lightings, turns_left: 0, needed: 0, lit: false }
    }

    /// Burns for a turn, relighting if need be, and says whether there was light.
    pub fn burn(&mut self) -> bool {
        if self.turns_left == 0 {
            self.lit = self.lightings > 0;
            self.lightings = self.lightings.saturating_sub(1);
            (self.turns_left, self.needed) = (Self::TURNS_A_LIGHTING, self.needed + 1);
        }
        self.turns_left -= 1;
        self.lit
    }

    pub fn blow_out(&mut self) {
        self.turns_left = 0;
    }
}

/// Forces a stuck or locked door by raw STR: a joint save by those who push.
pub fn force_door<'a>(pushers: impl IntoIterator<Item = &'a Body>, dice: &mut impl Roller) -> Save {
    joint_save(pushers.into_iter().map(|body| body.scores[Attribute::Str]), dice)
}

/// What a trap does to whoever leads the marching order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Trap {
    pub save: Attribute,
    pub harms: Attribute,
    pub armor_helps: bool,
}

impl Trap {
    /// A search finds a trap. The unwary spring it 2 times in 6.
    pub fn is_sprung(searched: bool, dice: &mut impl Roller) -> bool {
        !searched && dice.die(6) <= 2
    }

    /// The victim saves or loses `damage` from an attribute, never from HP. Returns the points lost.
    pub fn spring(self, victim: &mut Body, damage: u32, dice: &mut impl Roller) -> u32 {
        if victim.save(self.save, dice).passed {
            return 0;
        }
        let lost = if self.armor_helps { victim.after_armor(damage) } else { damage };
        victim.lose(self.harms, lost);
        lost
    }
}
