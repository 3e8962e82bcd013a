//! Creatures and things, as woodcuts. Each stands in a box of 100 by 100, with its foot at 96.

mod creatures;
mod things;

use self::creatures::CREATURES;
use self::things::THINGS;
use super::pen::drawing;

pub(crate) fn figure_names() -> impl Iterator<Item = &'static str> {
    CREATURES.iter().chain(THINGS).map(|(name, _)| *name)
}

/// It is empty if there is no such figure.
pub(crate) fn figure(name: &str) -> &'static str {
    drawing(CREATURES, name).or_else(|| drawing(THINGS, name)).unwrap_or_default()
}
