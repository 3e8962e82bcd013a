//! The games, as plain functions over plain types. Dice are passed in, so that a caller can script them.

pub mod cairn;
pub mod wiles;
pub mod witchcraft;
