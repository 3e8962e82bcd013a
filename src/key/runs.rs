//! Text with its references to rooms picked out.

use serde::Serialize;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Run {
    Text {
        text: String,
        bold: bool,
    },
    Room {
        room: u32,
    },
    /// The two rooms that a door joins.
    Pair {
        pair: [u32; 2],
    },
}

#[derive(Serialize)]
pub(crate) struct Bullet<'a> {
    pub name: &'a str,
    pub runs: Vec<Run>,
}

/// One way out of a room, read as `lead`, `to`, `rest`: "North door to", 3, ": smell of onions."
#[derive(Debug, Serialize)]
pub(crate) struct Exit {
    pub lead: String,
    pub to: Option<u32>,
    pub rest: String,
    /// The same as `rest`, in two parts. The second says how a shut way yields.
    pub runs: Vec<Run>,
    pub ruling: Vec<Run>,
}

impl Exit {
    pub fn text(&self) -> String {
        format!("{}{}{}", self.lead, self.to.map_or(String::new(), |room| format!(" {room}")), self.rest)
    }
}
