//! Cairn, in its four-background edition. docs/rules.md lists the rulings that fill its gaps.

mod body;
mod combat;
mod creation;
mod exploration;
mod fight;
mod inventory;
mod magic;
mod saves;
mod scars;

pub use body::{Blow, Body, Condition, Scores};
pub use combat::{Combatant, Edge, Part, Weapon, damage, morale_is_due};
pub use creation::{roll_age, roll_attributes, roll_gold, roll_hit_protection, swap};
pub use exploration::{Event, Exhaustion, Light, Trap, Turn, can_rest, exhaustion, force_door};
pub use fight::{Beat, Fight, Outcome, Side, Who};
pub use inventory::{BACKPACK_SLOTS, Load, MOST_ARMOR, SLOTS, armor, coin_slots};
pub use magic::{Relic, SpellbookCast, cast_spellbook, read_scroll};
pub use saves::{Reaction, Save, die_of_fate, joint_save, opposed_save, reaction, save};
pub use scars::Scar;
