//! Dice, saves, tests and tables.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::{Answer, bar_chart, faces, verdict};
use crate::base::english::curled;
use crate::base::keyword::slug;
use crate::base::vocabulary::{Attribute, Game};
use crate::chance::Stream;
use crate::content::{Content, Phrasebook, Row, Table, variables_of};
use crate::dice::{Dice, Scripted, Throw};
use crate::generate::{self, PromptNames};
use crate::rules::{cairn, wiles};
use crate::{Diagnostic, Result, Seed};

/// How often dice are thrown for a total that has not come yet, before it is taken to be out of reach.
const TRIES: usize = 10_000;

enum Asked<'a> {
    Dice(Dice),
    /// The scores of all who save together.
    Save(Vec<u32>),
    /// A quality, and the Burdens that bear on it.
    Test(u32, u32),
    Table(String, std::borrow::Cow<'a, Table>),
}

/// Something to roll, read from what a person typed: `3d6`, `save 12`, `test 3`, or a table's name.
pub struct Roll<'a> {
    phrases: Phrasebook<'a>,
    asked: Asked<'a>,
}

fn numbers(typed: &str, example: &str) -> Result<Vec<u32>> {
    let is_named =
        |word: &str| word.parse::<Attribute>().is_ok() || ["will", "wiles", "wits", "sign"].contains(&word);
    let words = typed.split([' ', ',', ':', '=']).skip(1).filter(|word| !word.is_empty() && !is_named(word));
    let numbers = words
        .map(|word| word.parse().ok())
        .collect::<Option<Vec<u32>>>()
        .filter(|numbers| !numbers.is_empty());
    numbers.ok_or_else(|| {
        Diagnostic::wrong_call("this roll needs a score to roll against")
            .hint(format!("try `barrow roll {example}`"))
    })
}

/// The Scars table, read with a d12 in place of the HP lost.
fn scars(content: &Content) -> Result<Table> {
    let row = |number: u32| {
        let scar = content.scar(number)?;
        Ok(Row { text: scar.name.clone(), note: Some(scar.text.clone()), ..Row::default() })
    };
    Ok(Table::of(Some("d12".parse()?), (1..=12).map(row).collect::<Result<_>>()?))
}

/// Rolls again for a row that has not come, and picks among the last few.
fn unseen_row<'t>(
    table: &'t Table,
    unseen: &mut BTreeSet<&'t str>,
    stream: &mut Stream,
) -> (Option<i64>, &'t Row) {
    let is_unseen = |row: &Row| unseen.contains(&*row.text);
    let found = (0..100).map(|_| table.roll(stream)).find(|(_, row)| is_unseen(row)).unwrap_or_else(|| {
        let left: Vec<usize> = (0..table.rows.len()).filter(|index| is_unseen(&table.rows[*index])).collect();
        let index = *stream.pick(&left);
        (table.roll.as_ref().map(|_| table.totals(index).0), &table.rows[index])
    });
    unseen.remove(&*found.1.text);
    found
}

fn thrown(dice: &Dice, throw: &Throw) -> Answer {
    let shown =
        if throw.faces.is_empty() { String::new() } else { format!(" ({dice}: {})", faces(&throw.faces)) };
    Answer {
        text: format!("{}{shown}\n", throw.total),
        data: json!({ "dice": dice, "faces": throw.faces, "total": throw.total }),
    }
}

fn too_few(results: usize, count: usize) -> Diagnostic {
    Diagnostic::wrong_call(format!(
        "this gives just {results} different results, so {count} cannot all differ"
    ))
    .hint("lower --count, or drop --unique")
}

impl<'a> Roll<'a> {
    pub fn read(content: &'a Content, game: Game, typed: &str) -> Result<Self> {
        let (lower, id) = (typed.trim().to_lowercase(), slug(typed));
        let id = if game == Game::Wiles && id == "reaction" { "attitude" } else { &id };
        let looks_like_dice =
            lower.trim_start_matches('d').trim_start().starts_with(|letter: char| !letter.is_alphabetic())
                || lower == "d";
        let asked = match (content.find::<Table>(id), lower.split([' ', ':', '=']).next()) {
            (Ok((id, table)), _) => Asked::Table(id.to_owned(), std::borrow::Cow::Borrowed(table)),
            (_, Some("save")) => Asked::Save(numbers(&lower, "save 12")?),
            (_, Some("test")) => numbers(&lower, "test 3")
                .map(|numbers| Asked::Test(numbers[0], numbers.get(1).copied().unwrap_or(0)))?,
            _ if id == "scar" && game == Game::Wiles => {
                return Err(Diagnostic::wrong_call("scars belong to Cairn").hint("drop --game wiles"));
            }
            _ if id == "scar" => Asked::Table(id.to_owned(), std::borrow::Cow::Owned(scars(content)?)),
            // A bare number is a die's sides.
            _ if !id.is_empty() && lower.bytes().all(|byte| byte.is_ascii_digit()) => {
                Asked::Dice(format!("1d{lower}").parse()?)
            }
            _ if looks_like_dice => Asked::Dice(typed.parse()?),
            _ => {
                return Err(Diagnostic::unknown(
                    "table",
                    typed,
                    content.ids("table").chain(["scar", "save", "test"]),
                ));
            }
        };
        Ok(Self { phrases: Phrasebook::new(content, game), asked })
    }

    /// `unseen` has the texts of the rows that have not come yet, if none may come twice.
    fn row<'t>(
        &self,
        id: &str,
        table: &'t Table,
        unseen: Option<&mut BTreeSet<&'t str>>,
        stream: &mut Stream,
    ) -> Result<Answer> {
        let traits;
        let mut phrases = self.phrases.clone();
        if !variables_of(id).is_empty() {
            let names = PromptNames::rolled(&phrases, stream)?;
            traits = generate::traits(&phrases, generate::Lot::default(), stream)?;
            phrases = names
                .bound_in(&generate::knowing(&phrases, &traits), stream)
                .with("first", &names.people[0])
                .with("second", &names.people[1]);
        }
        let (total, row) = match unseen {
            Some(unseen) => unseen_row(table, unseen, stream),
            None => table.roll(stream),
        };
        phrases.keeps_quotes = row.published.is_some();
        let (result, note) = (
            phrases.say_row(row, stream)?,
            row.note.as_ref().map(|note| phrases.say(note, stream)).transpose()?,
        );
        let lead = total.map_or(String::new(), |total| format!("{total}: "));
        let text =
            format!("{lead}{result}{}\n", note.as_ref().map_or(String::new(), |note| format!(". {note}")));
        Ok(Answer { text, data: json!({ "table": id, "total": total, "result": result, "note": note }) })
    }

    /// The first `count` of a seed's batch, with no row or total twice.
    pub fn without_repeats(&self, seed: &Seed, count: usize) -> Result<Vec<Answer>> {
        let seeds = (1..=count).map(|number| seed.item(number));
        match &self.asked {
            Asked::Table(id, table) => {
                let mut unseen: BTreeSet<&str> = table.rows.iter().map(|row| &*row.text).collect();
                if unseen.len() < count {
                    return Err(too_few(unseen.len(), count));
                }
                seeds.map(|seed| self.row(id, table, Some(&mut unseen), &mut seed.stream("roll"))).collect()
            }
            Asked::Dice(dice) if dice.totals().count() < count => Err(too_few(dice.totals().count(), count)),
            Asked::Dice(dice) => {
                let mut seen = BTreeSet::new();
                let unseen = |seed: Seed| {
                    let stream = &mut seed.stream("roll");
                    let throw = (0..TRIES).map(|_| dice.throw(stream)).find(|throw| seen.insert(throw.total));
                    throw.map(|throw| thrown(dice, &throw)).ok_or_else(|| too_few(seen.len(), count))
                };
                seeds.map(unseen).collect()
            }
            Asked::Save(_) | Asked::Test(..) => {
                Err(Diagnostic::wrong_call("--unique goes with a table or dice"))
            }
        }
    }

    pub fn roll(&self, seed: &Seed) -> Result<Answer> {
        let stream = &mut seed.stream("roll");
        Ok(match &self.asked {
            Asked::Table(id, table) => self.row(id, table, None, stream)?,
            Asked::Dice(dice) => thrown(dice, &dice.throw(stream)),
            Asked::Save(scores) => {
                let cairn::Save { roll, score, passed } = cairn::joint_save(scores.iter().copied(), stream);
                let text = format!("{roll} against {score}: the save {}\n", verdict(passed));
                Answer { text, data: json!({ "roll": roll, "score": score, "passed": passed }) }
            }
            Asked::Test(quality, burdens) => {
                let wiles::Test { roll, total, target, passed } = wiles::test(*quality, *burdens, stream);
                let text = format!("{total} against {target}: the test {}\n", verdict(passed));
                Answer {
                    text,
                    data: json!({ "roll": roll, "total": total, "score": target, "passed": passed }),
                }
            }
        })
    }

    /// The exact chance of each result.
    pub fn odds(&self) -> Answer {
        let pass_or_fail = |sides: u32, passes: &dyn Fn(&mut Scripted) -> bool| {
            let passing = (1..=sides).filter(|face| passes(&mut Scripted::new([*face]))).count() as u32;
            [("pass", passing), ("fail", sides - passing)]
                .map(|(name, faces)| (name.to_owned(), f64::from(faces) / f64::from(sides)))
                .to_vec()
        };
        let rows: Vec<(String, f64)> = match &self.asked {
            Asked::Dice(dice) => {
                dice.odds().into_iter().map(|(total, chance)| (total.to_string(), chance)).collect()
            }
            Asked::Save(scores) => {
                pass_or_fail(20, &|die| cairn::joint_save(scores.iter().copied(), die).passed)
            }
            Asked::Test(quality, burdens) => {
                pass_or_fail(6, &|die| wiles::test(*quality, *burdens, die).passed)
            }
            Asked::Table(_, table) => table
                .rows
                .iter()
                .map(|row| row.published.clone().unwrap_or_else(|| curled(&row.phrase(false))))
                .zip(table.odds())
                .collect(),
        };
        let mut odds = Map::new();
        for (name, chance) in &rows {
            let earlier = odds.get(name).and_then(Value::as_f64).unwrap_or(0.0);
            odds.insert(name.clone(), (earlier + chance).into());
        }
        let mut data = json!({});
        data["odds"] = odds.into();
        Answer { text: bar_chart(&rows), data }
    }
}
