//! The tables that a chapter can name.

use crate::Result;
use crate::base::english::{capitalised, counted, curled};
use crate::base::keyword::Id;
use crate::content::records::{Background, God, Goods, Role, Spellbook};
use crate::content::{Content, Table};
use crate::document::RulesTable;
use crate::rules::witchcraft;

fn table(name: &str, columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> RulesTable {
    let rows = rows.into_iter().map(|row| row.iter().map(|cell| curled(cell)).collect()).collect();
    RulesTable {
        name: name.to_owned(),
        columns: columns.iter().map(|column| (*column).to_owned()).collect(),
        rows,
    }
}

fn percent(chance: f64) -> String {
    let decimals = if chance < 0.001 { 2 } else { usize::from(chance < 0.1) };
    format!("{:.decimals$}%", chance * 100.0)
}

/// The exact odds at 4+ for each number of dice up to `most`.
pub(crate) fn casting_odds(most: u32) -> RulesTable {
    let row = |dice: u32| {
        let chances = witchcraft::odds(dice, 4).chances();
        [dice.to_string()].into_iter().chain(chances.map(percent)).collect()
    };
    let columns = ["MD", "Success", "Powder", "2 alike", "3 alike", "4 alike", "5 alike"];
    table("Odds at 4+; each set means that or worse", &columns, (1..=most).map(row))
}

/// Wares of one category.
fn stall(wares: &[&Goods]) -> RulesTable {
    let row = |goods: &&Goods| {
        let note = if goods.note.is_empty() { String::new() } else { format!(". {}", goods.note) };
        vec![goods.gear().label() + &note, goods.slots.to_string(), goods.price.unwrap_or(0).to_string()]
    };
    let category = &wares[0].category;
    let name =
        if category.is_empty() { "Marketplace".to_owned() } else { format!("Marketplace: {category}") };
    table(&name, &["Item", "Slots", "gp"], wares.iter().map(row))
}

pub(super) struct Tables<'a> {
    pub content: &'a Content,
    pub is_brief: bool,
    pub with_witchcraft: bool,
}

impl Tables<'_> {
    pub fn named(&self, id: &str) -> Result<Vec<RulesTable>> {
        Ok(match id {
            "marketplace" => self.marketplace(),
            "casting-odds" => vec![casting_odds(6)],
            "scar" => vec![self.scars()?],
            "backgrounds" => vec![self.backgrounds()?],
            "spellbooks" => vec![self.spellbooks()],
            "god" => vec![self.gods()],
            _ => vec![self.rolled(id)?],
        })
    }

    fn marketplace(&self) -> Vec<RulesTable> {
        let mut wares: Vec<&Goods> = self.content.all().map(|(_, goods)| goods).collect();
        wares.retain(|goods| {
            goods.price.is_some() && (self.with_witchcraft || &*goods.category != "witchcraft")
        });
        wares.sort_by_key(|goods| (&goods.category, &goods.name));
        let roles = self
            .content
            .all::<Role>()
            .map(|(_, role)| vec![format!("{}. {}", role.name, role.skill), role.wage.to_string()]);
        let hirelings = table("Marketplace: hirelings", &["Role", "gp a day"], roles);
        wares.chunk_by(|a, b| a.category == b.category).map(stall).chain([hirelings]).collect()
    }

    fn scars(&self) -> Result<RulesTable> {
        let mut rows = Vec::new();
        for number in 1..=12 {
            let scar = self.content.scar(number)?;
            let text = if self.is_brief { &scar.brief } else { &scar.text };
            rows.push(vec![number.to_string(), format!("{}. {text}", scar.name)]);
        }
        Ok(table("Scars, by HP lost", &["HP", "Scar"], rows))
    }

    fn starting_gear(&self, background: &Background) -> Result<String> {
        let labels = |ids: &[Id]| -> Result<Vec<String>> {
            ids.iter().map(|id| Ok(self.content.get::<Goods>(id)?.gear().label())).collect()
        };
        let mut kit = labels(&background.gear)?;
        if background.spellbooks > 0 {
            kit.push(counted(background.spellbooks, "spellbook"));
        }
        if !background.some_of.is_empty() {
            kit.push(format!("and one or two of {}", labels(&background.some_of)?.join(", ")));
        }
        Ok(format!("3d6 gp, {}", kit.join(", ")))
    }

    fn backgrounds(&self) -> Result<RulesTable> {
        let mut rows = Vec::new();
        for (_, background) in self.content.backgrounds(self.with_witchcraft) {
            rows.push(vec![background.name.clone(), self.starting_gear(background)?]);
        }
        Ok(table("Backgrounds", &["Background", "Starts with"], rows))
    }

    fn spellbooks(&self) -> RulesTable {
        let mut books: Vec<&Spellbook> = self.content.all().map(|(_, book)| book).collect();
        books.sort_by_key(|book| book.number);
        let rows =
            books.iter().map(|book| vec![book.number.to_string(), format!("{}. {}", book.name, book.effect)]);
        table("Spellbooks", &["d100", "Spell"], rows)
    }

    fn gods(&self) -> RulesTable {
        let mut gods: Vec<(u32, &God)> =
            self.content.all::<God>().filter_map(|(_, god)| Some((god.number?, god))).collect();
        gods.sort_by_key(|(number, _)| *number);
        let rows = gods
            .iter()
            .map(|(number, god)| vec![number.to_string(), format!("{}: {}", god.name, god.domain)]);
        table("Shrine to", &["d6", "God"], rows)
    }

    fn rolled(&self, id: &str) -> Result<RulesTable> {
        let own = self.content.get::<Table>(id)?;
        let rows = own.rows.iter().enumerate().map(|(index, row)| {
            let note = row.note.as_ref().map_or(String::new(), |note| format!(". {note}"));
            vec![own.totals(index).to_string(), capitalised(&row.text) + &note]
        });
        let dice = own.roll.as_ref().map_or(format!("d{}", own.rows.len()), ToString::to_string);
        let name = capitalised(&id.replace('-', " ").replace("attitude", "reaction"));
        Ok(table(&name, &[&dice, "Result"], rows))
    }
}
