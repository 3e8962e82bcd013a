//! A village or its country from above: all that such a map is drawn from.

use super::data;
use crate::base::grid::{Cell, Rect};
use crate::base::vocabulary::Sight;

/// What covers one square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cover {
    Bare,
    Water,
    Fields,
    Trees,
    Hills,
    Mountains,
    Moor,
    Marsh,
    Waste,
}

/// How each is written in a row of `land`.
const LETTERS: [(Cover, u8); 9] = [
    (Cover::Bare, b'.'),
    (Cover::Water, b'~'),
    (Cover::Fields, b'f'),
    (Cover::Trees, b't'),
    (Cover::Hills, b'h'),
    (Cover::Mountains, b'M'),
    (Cover::Moor, b'o'),
    (Cover::Marsh, b's'),
    (Cover::Waste, b'w'),
];

data! {
    /// A small picture on a map.
    struct Mark {
        picture: Sight,
        /// The square that it stands on.
        at: Cell,
        ?
        name: String,
        /// Its letter in the map's key.
        key: String,
        /// The night that is played there.
        night: Option<u32>,
        /// It is drawn smaller.
        minor: bool,
    }

    struct Road {
        path: Vec<Cell>,
    }

    /// A map of open country.
    struct Landscape {
        /// Rows of squares, from the north: `.` bare, `~` water, `f` fields, `t` trees, `h` hills, `M` mountains,
        /// `o` moor, `s` marsh and `w` waste.
        land: Vec<String>,
        roads: Vec<Road>,
        marks: Vec<Mark>,
        ?
        river: Vec<Cell>,
    }
}

impl Cover {
    pub fn all() -> impl Iterator<Item = Self> {
        LETTERS.into_iter().map(|(cover, _)| cover)
    }

    pub fn letter(self) -> char {
        LETTERS[self as usize].1.into()
    }
}

impl Mark {
    pub(crate) fn new(picture: Sight, at: Cell) -> Self {
        Self { picture, at, name: String::new(), key: String::new(), night: None, minor: false }
    }
}

impl Landscape {
    pub(crate) fn area(&self) -> Rect {
        let width = self.land.first().map_or(0, String::len);
        Rect { x: 0, y: 0, width: width as i32, height: self.land.len() as i32 }
    }

    /// Beyond the map's edge, the land goes on as it was.
    pub(crate) fn cover(&self, Cell(x, y): Cell) -> Cover {
        let nearest = |along: i32, length: usize| (along.max(0) as usize).min(length.saturating_sub(1));
        let row = self.land.get(nearest(y, self.land.len())).map_or(&[][..], |row| row.as_bytes());
        let letter = row.get(nearest(x, row.len()));
        LETTERS.iter().find(|known| Some(&known.1) == letter).map_or(Cover::Bare, |known| known.0)
    }

    /// Each letter on it, and the name that it stands for.
    pub(crate) fn key(&self) -> Vec<[&str; 2]> {
        self.marks.iter().filter(|mark| !mark.key.is_empty()).map(|mark| [&*mark.key, &mark.name]).collect()
    }

    /// With nothing to say in what order its sites are met.
    #[must_use]
    pub fn for_players(&self) -> Self {
        let mut shown = self.clone();

        shown.roads.sort_by_key(|road| road.path.last().copied());

        shown.marks.iter_mut().for_each(|mark| mark.night = None);
        shown.marks.sort_by(|a, b| (&a.key, a.at).cmp(&(&b.key, b.at)));
        shown
    }
}
