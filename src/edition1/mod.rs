//! Edition 1's dungeons: four scenes of a thread, among rooms from a common pool.
//!
//! Its wording steers its choices, so a changed word can move a lock. Leave everything in this folder as it is.

mod assembler;
pub(crate) mod key;

pub(crate) use self::assembler::dungeon;
