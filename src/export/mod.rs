//! Every format that is not a page: data, text, and files for other programs.

mod data;
pub(crate) mod html;
mod kettlewright;
mod outline;
mod prose;
mod season;
mod story;
mod tabletop;

pub use self::data::Data;
pub use self::html::html;
pub use self::kettlewright::{Keepsheet, kettlewright};
pub use self::prose::{markdown, text};
pub(crate) use self::tabletop::tabletop_chart;
pub use self::tabletop::{Walls, tabletop_pictures, uvtt};
