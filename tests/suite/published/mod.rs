//! Tables and monsters as people publish them.

mod monsters;
mod packs;
mod tables;
