//! Small things that every other module may use. They use no other module.

pub(crate) mod diagnostic;
pub(crate) mod english;
pub(crate) mod grid;
pub(crate) mod keyword;
pub(crate) mod threads;
pub(crate) mod vocabulary;
