//! Random tables: weighted lists, and tables read by dice.

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::Diagnostic;
use crate::base::english::inflect;
use crate::base::keyword::Id;
use crate::chance::Stream;
use crate::dice::Dice;

/// A list to draw from, or with `roll` a table read by dice.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Table {
    pub roll: Option<Dice>,
    #[serde(deserialize_with = "rows")]
    #[schemars(schema_with = "rows_schema")]
    pub rows: Vec<Row>,
    /// The running sum of the weights.
    #[serde(skip)]
    reach: OnceLock<Vec<u64>>,
    #[serde(skip)]
    is_tagged: OnceLock<bool>,
}

/// A row that needs more than its text.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Row {
    pub text: String,
    pub weight: Option<u32>,
    #[serde(default)]
    pub tags: Vec<Id>,
    /// The totals that give this row: `3` or `"3-5"`.
    #[schemars(extend("type" = ["string", "integer"]), with = "Option<String>")]
    pub on: Option<Totals>,
    pub article: Option<String>,
    /// What the result means, printed beside it.
    pub note: Option<String>,
    /// As it stood in a published table, where brackets declare no plural.
    #[serde(skip)]
    pub published: Option<String>,
    #[serde(skip)]
    pub is_plain: OnceLock<bool>,
}

/// A run of totals, both ends included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Totals(pub i64, pub i64);

impl fmt::Display for Totals {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.0 == self.1 { write!(out, "{}", self.0) } else { write!(out, "{}–{}", self.0, self.1) }
    }
}

impl<'de> Deserialize<'de> for Totals {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let text = match toml::Value::deserialize(input)? {
            toml::Value::String(text) => text.trim().to_owned(),
            other => other.to_string(),
        };
        // Percentile dice show 100 as 00.
        let total =
            |text: &str| if text.trim() == "00" { Some(100) } else { text.trim().parse::<i32>().ok() };
        let dash = text.char_indices().skip(1).find(|(_, letter)| matches!(letter, '-' | '–' | '—' | '−'));
        let (low, high) =
            dash.map_or((&*text, &*text), |(at, dash)| (&text[..at], &text[at + dash.len_utf8()..]));
        match (total(low), total(high)) {
            (Some(low), Some(high)) if low <= high => Ok(Self(low.into(), high.into())),
            _ => Err(de::Error::custom(format!(
                "`{text}` is not a range; write one total, or low to high: \"3-5\""
            ))),
        }
    }
}

/// Reads a plain string or a full row. `untagged` would do it too, but loses the place of an error.
struct AnyRow;

impl<'de> Visitor<'de> for AnyRow {
    type Value = Row;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("text in quotes, or { text = \"…\" }")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Row, E> {
        Ok(Row { text: text.to_owned(), ..Row::default() })
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Row, A::Error> {
        Row::deserialize(MapAccessDeserializer::new(map))
    }
}

fn rows<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Row>, D::Error> {
    #[derive(Deserialize)]
    struct Written(#[serde(deserialize_with = "row")] Row);

    fn row<'de, D: Deserializer<'de>>(input: D) -> Result<Row, D::Error> {
        input.deserialize_any(AnyRow)
    }

    Ok(Vec::<Written>::deserialize(input)?.into_iter().map(|written| written.0).collect())
}

fn rows_schema(generator: &mut SchemaGenerator) -> Schema {
    json_schema!({ "type": "array", "items": { "anyOf": [{ "type": "string" }, generator.subschema_for::<Row>()] } })
}

impl Row {
    pub fn weight(&self) -> u64 {
        self.weight.unwrap_or(1).into()
    }

    /// Whether it is said just as it is written, as most are.
    pub fn is_plain(&self) -> bool {
        *self.is_plain.get_or_init(|| !self.text.contains(['{', '}', '[', '\'', '"']))
    }

    /// Its phrase, for one thing or for several.
    pub fn phrase(&self, plural: bool) -> Cow<'_, str> {
        let is_as_written = if self.text.contains('[') { self.published.is_some() } else { !plural };
        if is_as_written { Cow::from(&self.text) } else { inflect(&self.text, plural).into() }
    }

    pub fn has_tags(&self, tags: &[Id]) -> bool {
        tags.iter().all(|tag| self.tags.contains(tag))
    }
}

fn running_weights<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<u64> {
    let add = |sum: &mut u64, row: &Row| {
        *sum += row.weight();
        Some(*sum)
    };
    rows.scan(0, add).collect()
}

impl Table {
    pub fn of(roll: Option<Dice>, rows: Vec<Row>) -> Self {
        Self { roll, rows, ..Self::default() }
    }

    /// Whether any row has a tag.
    pub fn is_tagged(&self) -> bool {
        *self.is_tagged.get_or_init(|| self.rows.iter().any(|row| !row.tags.is_empty()))
    }

    /// The totals that give a row. Rows with no `on` take one total each, in order.
    pub fn totals(&self, index: usize) -> Totals {
        self.rows[index].on.unwrap_or_else(|| {
            let total = match &self.roll {
                Some(dice) if dice.reads_digits() => {
                    dice.totals().chain(dice.highest() + 1..).nth(index).unwrap_or(0)
                }
                dice => dice.as_ref().map_or(1, Dice::lowest) + index as i64,
            };
            Totals(total, total)
        })
    }

    /// Rows that run from 1 to 66 were written for one die, whatever it is called.
    pub fn with_dice_that_fit(self) -> Self {
        let Some(dice) = self.roll.as_ref().filter(|dice| dice.reads_digits()) else { return self };
        let flat = Self::of(Some(dice.flat()), self.rows.clone());
        if flat.range_faults().is_empty() { flat } else { self }
    }

    /// Gaps, overlaps and totals that its dice cannot roll, each with the index of its row.
    pub fn range_faults(&self) -> Vec<(usize, Diagnostic)> {
        let Some(dice) = &self.roll else { return Vec::new() };
        let (possible, mut faults): (Vec<i64>, _) = (dice.totals().collect(), Vec::new());
        let gap = |totals: &[i64]| {
            let message =
                format!("there is a gap: no row covers {}", Totals(totals[0], totals[totals.len() - 1]));
            Diagnostic::new(message).hint("widen a range, or add a row")
        };
        let mut ranges: Vec<(Totals, usize)> =
            (0..self.rows.len()).map(|index| (self.totals(index), index)).collect();
        ranges.sort_by_key(|(totals, _)| totals.0);
        let mut next = 0;
        for (totals @ Totals(low, high), index) in ranges {
            let fault = match (possible.binary_search(&low), possible.binary_search(&high)) {
                (Ok(first), Ok(_)) if first > next => Some(gap(&possible[next..first])),
                (Ok(first), Ok(_)) if first < next => {
                    let message = format!("rows overlap on {}", Totals(low, high.min(possible[next - 1])));
                    Some(Diagnostic::new(message).hint("give each total to one row"))
                }
                (Ok(_), Ok(_)) => None,
                _ => {
                    let digits = if dice.reads_digits() { ", and each digit from 1 to 6" } else { "" };
                    let hint = format!("it runs from {} to {}{digits}", dice.lowest(), dice.highest());
                    Some(Diagnostic::new(format!("{dice} cannot roll all of {totals}")).hint(hint))
                }
            };
            faults.extend(fault.map(|fault| (index, fault)));
            next = next.max(possible.partition_point(|total| *total <= high));
        }
        faults.extend(
            (next < possible.len()).then(|| (self.rows.len().saturating_sub(1), gap(&possible[next..]))),
        );
        faults
    }

    /// The row that a total gives, or the last row for a total that none covers.
    pub fn at(&self, total: i64) -> &Row {
        let covers = |&index: &usize| (self.totals(index).0..=self.totals(index).1).contains(&total);
        &self.rows[(0..self.rows.len()).find(covers).unwrap_or(self.rows.len() - 1)]
    }

    /// A row, and the total rolled for it if this is a dice table.
    pub fn roll(&self, stream: &mut Stream) -> (Option<i64>, &Row) {
        match self.roll.as_ref().map(|dice| dice.throw(stream).total) {
            Some(total) => (Some(total), self.at(total)),
            None => (None, self.by_weight(stream.below_u64(self.weight()))),
        }
    }

    fn reach(&self) -> &[u64] {
        self.reach.get_or_init(|| running_weights(self.rows.iter()))
    }

    /// All its rows' weights together.
    pub fn weight(&self) -> u64 {
        self.reach().last().copied().unwrap_or(0)
    }

    /// The row at a point under [`Self::weight`].
    pub fn by_weight(&self, point: u64) -> &Row {
        // Most tables weigh every row alike, and need no search.
        let (reach, even) = (self.reach(), point as usize);
        let is_even =
            even > 0 && reach.get(even - 1..).and_then(<[u64]>::first_chunk) == Some(&[point, point + 1]);
        &self.rows[if is_even { even } else { reach.partition_point(|&sum| sum <= point) }]
    }

    /// A row, by weight, from those that `admits` lets in.
    pub fn draw_where(&self, admits: impl Fn(&Row) -> bool, stream: &mut Stream) -> Option<&Row> {
        // Rolling again keeps a dice table's odds. Rows too rare to come up that way are drawn evenly.
        let tries = if self.roll.is_some() { 200 } else { 0 };
        if let Some(row) = (0..tries).map(|_| self.roll(stream).1).find(|row| admits(row)) {
            return Some(row);
        }
        self.by_weight_where(admits, |weight| stream.below_u64(weight))
    }

    /// Of the rows that `admits` lets in, the one at a point that is chosen under their whole weight.
    pub fn by_weight_where(
        &self,
        admits: impl Fn(&Row) -> bool,
        point: impl FnOnce(u64) -> u64,
    ) -> Option<&Row> {
        let rows = || self.rows.iter().filter(|row| admits(row));
        let mut left = point(rows().map(Row::weight).sum());
        rows().find(|row| left.checked_sub(row.weight()).map(|rest| left = rest).is_none())
    }

    /// Each row's chance, in order.
    pub fn odds(&self) -> Vec<f64> {
        let Some(dice) = &self.roll else {
            let whole: u64 = self.rows.iter().map(Row::weight).sum();
            return self.rows.iter().map(|row| row.weight() as f64 / whole as f64).collect();
        };
        let odds = dice.odds();
        let within = |Totals(low, high)| {
            odds[odds.partition_point(|odd| odd.0 < low)..].iter().take_while(move |odd| odd.0 <= high)
        };
        (0..self.rows.len()).map(|index| within(self.totals(index)).map(|(_, chance)| chance).sum()).collect()
    }
}
