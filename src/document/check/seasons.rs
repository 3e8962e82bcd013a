//! Whether an edited season agrees with itself, and whether its maps can be drawn.

use super::Findings;
use crate::content::season::MOST_NIGHTS;
use crate::document::{Campaign, Landscape};

/// In squares.
const LONGEST_SIDE: usize = 100;
const MOST_MARKS: usize = 100;
const LONGEST_PATH: usize = 1000;

impl Findings {
    pub(super) fn campaign(&mut self, at: &str, season: &mut Campaign) {
        self.party(&format!("{at}.party"), &mut season.party);
        self.shrine(&format!("{at}.village.shrine"), &season.village.shrine);
        self.landscape(&format!("{at}.village.map"), &season.village.map);
        self.landscape(&format!("{at}.country"), &season.country);
        for (index, hireling) in season.village.hirelings.iter_mut().enumerate() {
            self.character(&format!("{at}.village.hirelings.{index}"), hireling);
        }
        self.at_most(format!("{at}.nights"), "nights", season.nights.len(), MOST_NIGHTS as usize);
        for (index, night) in season.nights.iter().enumerate().take(MOST_NIGHTS as usize) {
            let at = format!("{at}.nights.{index}");
            self.dungeon(&format!("{at}.dungeon"), &night.dungeon);
            if let Some(lead) = &night.week.lead {
                self.room(format!("{at}.week.lead.room"), &night.dungeon, lead.room);
            }
            if season.village.people.iter().all(|who| who.name != night.patron) {
                self.bends(format!("{at}.patron"), format!("{} does not live in the village", night.patron));
            }
        }
    }

    pub(super) fn landscape(&mut self, at: &str, map: &Landscape) {
        let area = map.area();
        let is_a_row =
            |row: &String| row.len() == area.width as usize && (1..=LONGEST_SIDE).contains(&row.len());
        if !(1..=LONGEST_SIDE).contains(&map.land.len()) || !map.land.iter().all(is_a_row) {
            let hint =
                format!("give it up to {LONGEST_SIDE} rows of one length, of up to {LONGEST_SIDE} letters");
            return self.fault(format!("{at}.land"), "this land cannot be drawn", hint);
        }
        self.at_most(format!("{at}.marks"), "marks", map.marks.len(), MOST_MARKS);
        self.at_most(format!("{at}.roads"), "roads", map.roads.len(), MOST_MARKS);
        let roads =
            map.roads.iter().enumerate().map(|(index, road)| (format!("roads.{index}.path"), &road.path[..]));
        let marks = map
            .marks
            .iter()
            .enumerate()
            .map(|(index, mark)| (format!("marks.{index}.at"), std::slice::from_ref(&mark.at)));
        for (key, cells) in roads.chain(marks).chain([("river".to_owned(), &map.river[..])]) {
            self.at_most(format!("{at}.{key}"), "squares", cells.len(), LONGEST_PATH);
            if !cells.iter().all(|cell| area.contains(*cell)) {
                let hint =
                    format!("x runs from 0 to {}, and y from 0 to {}", area.width - 1, area.height - 1);
                self.fault(format!("{at}.{key}"), "this is off the map", hint);
            }
        }
    }
}
