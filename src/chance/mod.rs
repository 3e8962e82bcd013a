//! Seeds, the streams of chance that they open, and dice. No dependency decides a result.

pub mod dice;
mod seed;
mod stream;

pub use self::seed::Seed;
pub(crate) use self::seed::{EDITION, LONGEST_TEXT};
pub use self::stream::Stream;
