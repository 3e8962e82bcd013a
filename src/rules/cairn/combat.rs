//! Combatants, their damage dice, and when morale is tested.

use super::Body;
use crate::dice::Roller;
use crate::rules::witchcraft::Witch;

/// What someone attacks with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Weapon {
    pub die: u32,
    /// The other of two weapons.
    pub second: Option<u32>,
    pub blast: bool,
    pub ranged: bool,
    pub ignores_armor: bool,
}

impl Weapon {
    pub const UNARMED: Self = Self::new(4);

    pub const fn new(die: u32) -> Self {
        Self { die, second: None, blast: false, ranged: false, ignores_armor: false }
    }

    /// How many a blast catches when nobody is sure: a roll of its die.
    pub fn blast_count(self, dice: &mut impl Roller) -> u32 {
        dice.die(self.die)
    }
}

/// Whether an attack is made from weakness or advantage. Both together cancel.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Edge {
    pub impaired: bool,
    pub enhanced: bool,
}

/// One attacker's damage roll.
pub fn damage(weapon: Weapon, edge: Edge, dice: &mut impl Roller) -> u32 {
    match (edge.impaired, edge.enhanced) {
        (true, false) => dice.die(4),
        (false, true) => dice.die(12),
        _ => dice.die(weapon.die).max(weapon.second.map_or(0, |die| dice.die(die))),
    }
}

/// Whether a side of `size` must save after its losses rose from `before` to `now`: at the first, and at half.
pub fn morale_is_due(size: usize, before: usize, now: usize) -> bool {
    now > before && (before == 0 || (before * 2 < size && now * 2 >= size))
}

/// Which rules apply to someone: only players scar, and only they never check morale.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Player,
    Hireling,
    Foe,
}

/// Someone in a fight.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Combatant {
    pub part: Part,
    pub body: Body,
    pub weapon: Weapon,
    /// What holds for all their attacks in this fight, such as cover.
    pub edge: Edge,
    /// A large group that fights as one.
    pub detachment: bool,
    /// Their side uses their WIL for morale while they stand.
    pub leader: bool,
    pub witch: Option<Witch>,
    pub fled: bool,
    pub scars: u32,
    /// Loses the next turn to a trick.
    pub(crate) hindered: bool,
}

impl Combatant {
    pub fn new(part: Part, body: Body, weapon: Weapon) -> Self {
        let edge = Edge::default();
        Self {
            part,
            body,
            weapon,
            edge,
            detachment: false,
            leader: false,
            witch: None,
            fled: false,
            scars: 0,
            hindered: false,
        }
    }

    pub fn is_fighting(&self) -> bool {
        self.body.is_standing() && !self.fled
    }

    /// Whether the attack falls on every foe within reach, as a detachment's does on individuals.
    pub fn blasts(&self, target: &Self) -> bool {
        self.weapon.blast || (self.detachment && !target.detachment)
    }

    /// The edge of an attack on `target`, who may be especially `distant`.
    pub fn edge_against(&self, target: &Self, distant: bool) -> Edge {
        let outnumbered = target.detachment && !self.detachment && !self.weapon.blast;
        Edge {
            impaired: self.edge.impaired || self.body.panicked || outnumbered || distant,
            enhanced: self.edge.enhanced || (self.detachment && !target.detachment),
        }
    }
}
