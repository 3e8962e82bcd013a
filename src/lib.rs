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
//!
//! A front end needs only [`request`], which takes a recipe to named files with no disk and no thread.
//!
//! ```
//! use barrow::Content;
//! use barrow::request::{Format, Order, Request};
//!
//! let recipe = "barrow monster goblin".parse()?;
//! let mut request = Request::new(Order::Batch(recipe, 1));
//! request.output.format = Format::Markdown;
//! let delivery = request.run(&Content::built_in())?;
//! assert_eq!(delivery.files[0].name, "monster-goblin.md");
//! # Ok::<(), barrow::Diagnostic>(())
//! ```

pub mod answer;
mod art;
mod base;
mod chance;
pub mod content;
pub mod document;
mod edition1;
pub mod export;
mod floor_plan;
mod forecast;
mod generate;
mod input;
mod key;
pub mod print;
mod recipe;
mod reference;
pub mod request;
pub mod rules;
pub mod studio;

pub use base::diagnostic::{Diagnostic, Place, Result};
pub use base::grid::{Cell, Direction, Rect};
pub use base::keyword::Id;
pub use base::threads::in_order;
pub use base::vocabulary::{
    Attribute, Danger, Game, Height, Land, Plan, Plot, Practical, RoomKind, RunKind, Sight, SpellShape,
    Temper, Tone,
};
pub use chance::{Seed, Stream, dice};
pub use content::Content;
pub use input::Folder;
pub use recipe::{Flag, Recipe, Takes};
