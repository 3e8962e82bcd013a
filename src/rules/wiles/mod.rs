//! Will, Wiles, Wits: a story game of d6 tests, with oracles that serve both games.

mod magic;
mod oracles;
mod qualities;

pub use magic::{Attempt, RESIDUE_THRESHOLDS, Residue, Spell, cast};
pub use oracles::{Impact, complication};
pub use qualities::{Qualities, Test, WOUND_BOXES, Wounds, test};
