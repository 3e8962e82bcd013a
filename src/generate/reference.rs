//! Rules references, with their tables drawn from the content that the generators use.

use super::character::{backgrounds, gear};
use crate::content::english::{capitalised, counted, curled};
use crate::content::records::{self, God, Goods, Scar, Spellbook};
use crate::content::{Content, Table};
use crate::document::{Chapter, Entry, Kind, Made, Rules, RulesTable, unstamped};
use crate::keyword::Id;
use crate::rules::witchcraft;
use crate::terms::Game;
use crate::{Diagnostic, Recipe, Result};

fn table(name: &str, columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> RulesTable {
    let rows = rows.into_iter().map(|row| row.iter().map(|cell| curled(cell)).collect()).collect();
    RulesTable {
        name: name.to_owned(),
        columns: columns.iter().map(|column| (*column).to_owned()).collect(),
        rows,
    }
}

pub(crate) fn scar_numbered(content: &Content, number: u32) -> Result<&Scar> {
    let found = content.all::<Scar>().find(|(_, scar)| scar.number == number);
    found.map(|(_, scar)| scar).ok_or_else(|| Diagnostic::new(format!("no scar has the number {number}")))
}

/// The exact odds at 4+ for each number of dice up to `most`.
pub(crate) fn casting_odds(most: u32) -> RulesTable {
    let row = |dice: u32| {
        let odds = witchcraft::odds(dice, 4);
        let chances =
            [odds.success, odds.powder, odds.doubles, odds.triples, odds.quadruples, odds.quintuples];
        let percent = |chance: f64| {
            format!("{:.*}%", if chance < 0.001 { 2 } else { usize::from(chance < 0.1) }, chance * 100.0)
        };
        [dice.to_string()].into_iter().chain(chances.map(percent)).collect()
    };
    table(
        "Odds at 4+; each set means that or worse",
        &["MD", "Success", "Powder", "2 alike", "3 alike", "4 alike", "5 alike"],
        (1..=most).map(row),
    )
}

fn marketplace(content: &Content, with_witchcraft: bool) -> Vec<RulesTable> {
    let mut wares: Vec<&Goods> =
        content.all::<Goods>().map(|(_, goods)| goods).filter(|goods| goods.price.is_some()).collect();
    wares.retain(|goods| with_witchcraft || &*goods.category != "witchcraft");
    wares.sort_by_key(|goods| (&goods.category, &goods.name));
    let stall = |wares: &[&Goods]| {
        let row = |goods: &&Goods| {
            let note = if goods.note.is_empty() { String::new() } else { format!(". {}", goods.note) };
            vec![gear(goods).label() + &note, goods.slots.to_string(), goods.price.unwrap_or(0).to_string()]
        };
        table(
            format!("Marketplace {}", wares[0].category).trim().replacen(' ', ": ", 1).as_str(),
            &["Item", "Slots", "gp"],
            wares.iter().map(row),
        )
    };
    let roles = content
        .all::<records::Role>()
        .map(|(_, role)| vec![format!("{}. {}", role.name, role.skill), role.wage.to_string()]);
    wares
        .chunk_by(|a, b| a.category == b.category)
        .map(stall)
        .chain([table("Marketplace: hirelings", &["Role", "gp a day"], roles)])
        .collect()
}

fn tables(content: &Content, id: &Id, is_brief: bool, with_witchcraft: bool) -> Result<Vec<RulesTable>> {
    Ok(vec![match &**id {
        "marketplace" => return Ok(marketplace(content, with_witchcraft)),
        "casting-odds" => casting_odds(6),
        "scar" => {
            let row = |number: u32| {
                let scar = scar_numbered(content, number)?;
                Ok(vec![
                    number.to_string(),
                    format!("{}. {}", scar.name, if is_brief { &scar.brief } else { &scar.text }),
                ])
            };
            table("Scars, by HP lost", &["HP", "Scar"], (1..=12).map(row).collect::<Result<Vec<_>>>()?)
        }
        "backgrounds" => {
            let row = |(_, background): (&str, &records::Background)| {
                let labels = |ids: &[Id]| {
                    ids.iter().map(|id| Ok(gear(content.get(id)?).label())).collect::<Result<Vec<_>>>()
                };
                let mut kit = labels(&background.gear)?;
                kit.extend((background.spellbooks > 0).then(|| counted(background.spellbooks, "spellbook")));
                let some = labels(&background.some_of)?;
                kit.extend((!some.is_empty()).then(|| format!("and one or two of {}", some.join(", "))));
                Ok(vec![background.name.clone(), format!("3d6 gp, {}", kit.join(", "))])
            };
            table(
                "Backgrounds",
                &["Background", "Starts with"],
                backgrounds(content, with_witchcraft).into_iter().map(row).collect::<Result<Vec<_>>>()?,
            )
        }
        "spellbooks" => {
            let mut books: Vec<&Spellbook> = content.all().map(|(_, book)| book).collect();
            books.sort_by_key(|book| book.number);
            table(
                "Spellbooks",
                &["d100", "Spell"],
                books
                    .iter()
                    .map(|book| vec![book.number.to_string(), format!("{}. {}", book.name, book.effect)]),
            )
        }
        "god" => {
            let mut gods: Vec<(u32, &God)> =
                content.all::<God>().filter_map(|(_, god)| Some((god.number?, god))).collect();
            gods.sort_by_key(|(number, _)| *number);
            table(
                "Shrine to",
                &["d6", "God"],
                gods.iter()
                    .map(|(number, god)| vec![number.to_string(), format!("{}: {}", god.name, god.domain)]),
            )
        }
        _ => {
            let own = content.get::<Table>(id)?;
            let rows = own.rows.iter().enumerate().map(|(index, row)| {
                let note = row.note.as_ref().map_or(String::new(), |note| format!(". {note}"));
                vec![own.totals(index).to_string(), capitalised(&row.text) + &note]
            });
            let dice = own.roll.as_ref().map_or(format!("d{}", own.rows.len()), ToString::to_string);
            table(
                &capitalised(&id.replace('-', " ").replace("attitude", "reaction")),
                &[&dice, "Result"],
                rows,
            )
        }
    }])
}

/// The chapters of one book, such as `cairn` or `wiles-brief`.
pub(crate) fn book(content: &Content, name: &str, with_witchcraft: bool) -> Result<Vec<Chapter>> {
    let mut chapters: Vec<&records::Chapter> =
        content.with_prefix(name).filter(|chapter: &&records::Chapter| *chapter.book == *name).collect();
    chapters.sort_by_key(|chapter| chapter.order);
    let chapter = |chapter: &records::Chapter| {
        let entries = chapter.entries.iter().map(|rule| Entry {
            name: curled(&rule.term),
            text: curled(&rule.text),
            house: rule.house,
        });
        let tables =
            chapter.tables.iter().map(|id| tables(content, id, name.ends_with("-brief"), with_witchcraft));
        Ok(Chapter {
            title: curled(&chapter.title),
            entries: entries.collect(),
            tables: tables.collect::<Result<Vec<_>>>()?.concat(),
        })
    };
    chapters.into_iter().map(chapter).collect()
}

pub(crate) fn rules(content: &Content, recipe: &Recipe) -> Result<Rules> {
    let (name, books, briefs): (&str, &[&str], &[&str]) = match (recipe.game, recipe.witchcraft) {
        (Game::Wiles, _) => ("Will, Wiles, Wits", &["wiles"], &["wiles-brief"]),
        (_, true) => ("Cairn with Witchcraft", &["cairn", "witchcraft"], &["cairn-brief", "witch-player"]),
        (_, false) => ("The Rules of Cairn", &["cairn"], &["cairn-brief"]),
    };
    let bound = |names: &[&str]| {
        Ok(names
            .iter()
            .map(|name| book(content, name, recipe.witchcraft))
            .collect::<Result<Vec<_>>>()?
            .concat())
    };
    let rules = unstamped!(Rules {
        kind: Kind::Rules,
        game: recipe.game,
        name: name.into(),
        chapters: bound(books)?,
        brief: bound(briefs)?
    });
    // Nothing in it is rolled, so any seed would do; a fixed one keeps the bytes the same.
    Ok(rules.stamped(&"rules".parse()?, recipe.arguments(content)))
}
