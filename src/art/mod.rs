//! Turns floor plans, crests and seeds into shapes. Nothing here is promised to stay the same between releases.

mod animals;
mod canvas;
mod courses;
mod emblems;
mod features;
mod figures;
mod ground;
mod hatch;
mod heraldry;
mod landscape;
mod map;
mod outline;
mod pen;
mod scenes;
mod spots;
mod symbols;
mod terrain;
mod woods;

pub(crate) use self::figures::{figure, figure_names};
pub(crate) use self::ground::{Ground, Secrets};
pub(crate) use self::heraldry::{crest, emblem};
pub(crate) use self::landscape::Vista;
pub(crate) use self::map::{Map, bounds};
pub(crate) use self::pen::{Point, circle};
pub(crate) use self::scenes::{Scene, cover};
pub(crate) use self::spots::{still_life, vignette};
