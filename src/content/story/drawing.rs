//! What a story's room asks the map to show.

use std::fmt;
use std::str::FromStr;

use crate::base::keyword::{Id, written_as_text};
use crate::base::vocabulary::RunKind;
use crate::content::sites::FEATURES;
use crate::{Diagnostic, Result};

const FEET_A_SQUARE: i32 = 5;
const LONGEST_FEET: i32 = 50;
const MOST_OF_ONE: u32 = 12;

/// How a thing takes up its room.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Footprint {
    WholeFloor,
    WallToWall,
    /// Across what runs from wall to wall.
    Bridge,
    /// To its size, out on the floor.
    Centre,
    /// To its size, against a wall.
    Wall,
}

/// The name of something that can be drawn.
pub(crate) type Thing = &'static str;

/// What a story can draw besides furniture.
const TERRAIN: [Thing; 19] = [
    "water", "mud", "ice", "chasm", "channel", "bridge", "dais", "collapse", "heap", "machine", "block",
    "beast", "bird", "body", "crawler", "coils", "whale", "mast", "ram",
];

/// Given one measure, these are about a third as broad as they are long.
const NARROW: [Thing; 11] =
    ["beast", "bench", "boat", "body", "bookshelf", "hearth", "ram", "coils", "table", "trough", "whale"];

pub(crate) fn things() -> impl Iterator<Item = Thing> {
    TERRAIN.into_iter().chain(FEATURES.iter().copied())
}

/// Where in its room a thing must stand, for the text to be true.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Spot {
    Anywhere,
    /// On or touching another thing, or what runs through the room.
    On(Anchor),
    By(Anchor),
    Wall,
    Corner,
    Middle,
    /// As far as it can be from every door.
    Back,
    /// At that end of a ship's room.
    Bow,
    Stern,
    /// Side by side, in a straight line.
    Row,
    /// Evenly round the middle.
    Ring,
    /// Beyond the chasm or channel, on a side that has no door.
    Across,
    /// At the way to this room, or to the outside. A bridge leads to it, and to no other.
    Toward(Id),
    Entrance,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Anchor {
    Thing(Thing),
    Run(RunKind),
}

fn thing(name: &str) -> Result<Thing> {
    let found = things().find(|thing| *thing == name || name.strip_suffix('s') == Some(thing));
    found.ok_or_else(|| {
        Diagnostic::unknown_or("thing", name, &Vec::from_iter(things()), "docs/stories.md lists them")
    })
}

fn anchor(name: &str) -> Result<Anchor> {
    thing(name).map(Anchor::Thing).or_else(|fault| name.parse().map(Anchor::Run).map_err(|_| fault))
}

/// `[count] thing [size] [spot] [hidden] [as NAME]`.
#[derive(Debug, Clone)]
pub(crate) struct Drawing {
    written: String,
    pub count: u32,
    pub thing: Thing,
    /// In squares. The length is never less than the breadth.
    pub length: i32,
    pub breadth: i32,
    pub spot: Spot,
    /// What the Warden's legend calls it, if not by the thing's name.
    pub label: String,
    pub hidden: bool,
}

written_as_text!(Drawing, { "type": "string", "examples": ["3 coffin", "table 20x5 ft", "pit 10 ft hidden"] });

impl fmt::Display for Drawing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.written)
    }
}

/// `15` or `20x5`, as a length and a breadth in squares.
fn squares(feet: &str, thing: Thing) -> Option<(i32, i32)> {
    let side = |feet: &str| {
        let feet = feet.parse::<i32>().ok().filter(|feet| (1..=LONGEST_FEET).contains(feet))?;
        Some((feet + FEET_A_SQUARE - 1) / FEET_A_SQUARE)
    };
    let (one, other) = match feet.split_once(['x', '×']) {
        Some((one, other)) => (side(one)?, side(other)?),
        None if NARROW.contains(&thing) => (side(feet)?, (side(feet)? + 2) / 3),
        None => (side(feet)?, side(feet)?),
    };
    Some((one.max(other), one.min(other)))
}

impl FromStr for Drawing {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        let unreadable = || {
            Diagnostic::new(format!("cannot draw `{text}`")).hint(format!(
                "write it like \"3 coffin\" or \"table 20x5 ft toward hall hidden\", with up to {MOST_OF_ONE} and {LONGEST_FEET} ft"
            ))
        };
        let lower = text.to_lowercase();
        let label = text.split_once(" as ").map_or("", |(_, label)| label.trim()).to_owned();
        let mut words = lower.split_whitespace().take_while(|word| *word != "as").peekable();
        let count = words.next_if(|word| word.parse::<u32>().is_ok()).map_or(Ok(1), str::parse).unwrap_or(0);
        let name = words.next().filter(|_| (1..=MOST_OF_ONE).contains(&count)).ok_or_else(unreadable)?;
        let thing = thing(name)?;
        let mut drawing = Self {
            written: text.to_owned(),
            count,
            thing,
            length: 1,
            breadth: 1,
            spot: Spot::Anywhere,
            label,
            hidden: false,
        };
        while let Some(word) = words.next() {
            match word {
                "hidden" => drawing.hidden = true,
                "toward" | "towards" => {
                    drawing.spot = Spot::Toward(words.next().ok_or_else(unreadable)?.into())
                }
                "in" if words.next_if_eq(&"row").is_some() => drawing.spot = Spot::Row,
                "in" if words.next_if_eq(&"ring").is_some() => drawing.spot = Spot::Ring,
                "on" | "in" => drawing.spot = Spot::On(anchor(words.next().ok_or_else(unreadable)?)?),
                "by" => drawing.spot = Spot::By(anchor(words.next().ok_or_else(unreadable)?)?),
                "across" => drawing.spot = Spot::Across,
                "at" => {
                    drawing.spot = match words.next() {
                        Some("wall") => Spot::Wall,
                        Some("corner") => Spot::Corner,
                        Some("middle") => Spot::Middle,
                        Some("back") => Spot::Back,
                        Some("bow") => Spot::Bow,
                        Some("stern") => Spot::Stern,
                        Some("entrance") => Spot::Entrance,
                        _ => return Err(unreadable()),
                    }
                }
                "ft" | "feet" => {}
                size => {
                    (drawing.length, drawing.breadth) =
                        squares(size.trim_end_matches("ft"), thing).ok_or_else(unreadable)?
                }
            }
        }
        Ok(drawing)
    }
}

impl Drawing {
    pub fn footprint(&self) -> Footprint {
        match self.thing {
            "water" | "mud" | "ice" => Footprint::WholeFloor,
            "chasm" | "channel" => Footprint::WallToWall,
            "bridge" => Footprint::Bridge,
            "bed" | "bench" | "boat" | "bookshelf" | "cupboard" | "collapse" | "crate" | "desk" | "grate"
            | "heap" | "hearth" | "mirror" | "nest" | "roots" | "trough" => Footprint::Wall,
            _ => Footprint::Centre,
        }
    }

    /// Whether it is furniture of one square, which can stand anywhere.
    pub fn is_small(&self) -> bool {
        matches!(self.footprint(), Footprint::Centre | Footprint::Wall)
            && self.length == 1
            && self.spot == Spot::Anywhere
            && self.thing != "mast"
    }

    /// The length and breadth of what is placed at one go: one thing, or a whole row.
    pub fn span(&self) -> (i32, i32) {
        let abreast = if self.spot == Spot::Row { self.count as i32 * self.breadth } else { self.breadth };
        (self.length.max(abreast), self.length.min(abreast))
    }

    /// The thing or run that it stands on or by.
    pub fn anchor(&self) -> Option<Anchor> {
        match self.spot {
            Spot::On(anchor) | Spot::By(anchor) => Some(anchor),
            _ => None,
        }
    }
}
