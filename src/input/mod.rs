//! Users' files, on disk or in memory, and the places of their faults. Nothing else in the library reads a file.

mod complaint;
mod folder;
mod place;
mod source;

pub(crate) use self::complaint::{Cause, Complaint, WRONG_LENGTH};
pub use self::folder::Folder;
pub(crate) use self::folder::{extension, is_paperwork};
pub(crate) use self::place::offset_in_toml;
pub(crate) use self::source::Source;
