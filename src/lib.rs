//! Barrow turns a seed into a game night for Cairn, ready to print.
//!
//! A [`Recipe`] and some [`Content`] make an [`Item`](document::Item): plain data, with every die rolled and
//! every sentence written. [`print`](mod@print) sets items as pages, and [`export`] writes them in other formats.
//!
//! ```
//! use barrow::document::Kind;
//! use barrow::print::{Options, Printer};
//! use barrow::{Content, Recipe};
//!
//! let mut recipe = Recipe::new(Kind::Character, "ashen-heron-mile".parse()?);
//! recipe.background = Some("thief".into());
//! let thief = recipe.make(&Content::built_in())?;
//! assert_eq!(thief.characters()[0].slots(), 7);
//!
//! let pdf = Printer::new(Options::default())?.pages(&[thief])?.pdf()?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), barrow::Diagnostic>(())
//! ```

pub mod answer;
mod art;
mod batch;
mod command;
pub mod content;
mod diagnostic;
pub mod dice;
pub mod document;
pub mod export;
mod forecast;
mod generate;
mod grid;
mod keyword;
mod make;
pub mod print;
mod recipe;
pub mod rules;
mod seed;
mod source;
mod terms;

pub use batch::in_order;
pub use content::Content;
pub use diagnostic::{Diagnostic, Place, Result};
pub use grid::{Cell, Direction, Rect};
pub use keyword::Id;
pub use recipe::Recipe;
pub use seed::{Seed, Stream};
pub use terms::{Attribute, Danger, Game, Plan, Practical, RoomKind, SpellShape, Temper};
