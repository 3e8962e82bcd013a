//! Dice notation, rolling, and exact odds.

use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;

use crate::base::keyword::written_as_text;
use crate::{Diagnostic, Result};

const MOST_DICE: u32 = 1000;
const MOST_SIDES: u32 = 1000;
const LARGEST_BONUS: u32 = 1_000_000;

/// A source of die rolls. The rules take one, so that a test can script them.
pub trait Roller {
    /// One die, from 1 to `sides`.
    fn die(&mut self, sides: u32) -> u32;

    /// The sum of `count` dice.
    fn sum(&mut self, count: u32, sides: u32) -> u32 {
        (0..count).map(|_| self.die(sides)).sum()
    }
}

/// Rolls decided beforehand: dice from the table, or a test's script.
#[derive(Debug, Clone)]
pub struct Scripted(VecDeque<u32>);

impl Scripted {
    pub fn new(faces: impl IntoIterator<Item = u32>) -> Self {
        Self(faces.into_iter().collect())
    }

    /// Whether every roll has been used.
    pub fn is_spent(&self) -> bool {
        self.0.is_empty()
    }
}

impl Roller for Scripted {
    /// # Panics
    /// When the script has run out, or its next face is not on the die.
    fn die(&mut self, sides: u32) -> u32 {
        let face = self.0.pop_front().filter(|face| (1..=sides).contains(face));
        face.unwrap_or_else(|| panic!("the script has no roll for a d{sides}"))
    }
}

/// Dice such as `3d6` or `2d20+10`. Bare dice joined by plus, `d8+d8`, keep the highest, as in Cairn.
/// `d66` and `d666` take a digit from each d6, and `1d66` is one die.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dice {
    /// Each group's count and sides. A negative count is subtracted.
    groups: Vec<(i32, u32)>,
    bonus: i64,
    keeps_highest: bool,
    reads_digits: bool,
}

written_as_text!(Dice, { "type": "string", "examples": ["d6", "2d20+10", "d8+d8"] });

/// A cursor over dice notation.
struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl Reader<'_> {
    fn fault(&self, message: impl Into<String>) -> Diagnostic {
        let hint = "dice look like 3d6, 2d20+10 or d8+d8";
        Diagnostic::wrong_call(message).hint(hint).at("", self.text, self.text.len() - self.rest.len())
    }

    fn take(&mut self, letters: &[char]) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(letters).map(|rest| self.rest = rest).is_some()
    }

    fn number(&mut self, range: std::ops::RangeInclusive<u32>, what: &str) -> Result<Option<u32>> {
        self.rest = self.rest.trim_start();
        let rest = self.rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let digits = &self.rest[..self.rest.len() - rest.len()];
        if digits.is_empty() {
            return Ok(None);
        }
        let number = digits.parse().ok().filter(|number| range.contains(number));
        let number = number
            .ok_or_else(|| self.fault(format!("{what} runs from {} to {}", range.start(), range.end())))?;
        self.rest = rest;
        Ok(Some(number))
    }
}

impl FromStr for Dice {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        let mut reader = Reader { text, rest: text };
        let mut dice = Self { groups: Vec::new(), bonus: 0, keeps_highest: true, reads_digits: false };
        let (mut sign, mut thrown) = (1, 0);
        loop {
            let start = Reader { text, rest: reader.rest.trim_start() };
            let count = reader.number(0..=LARGEST_BONUS, "a number")?;
            if reader.take(&['d', 'D']) {
                let sides = if reader.take(&['%']) {
                    Some(100)
                } else {
                    reader.number(1..=MOST_SIDES, "a die's number of sides")?
                };
                let sides = sides.ok_or_else(|| reader.fault("expected the number of sides"))?;
                thrown += count.unwrap_or(1);
                if count == Some(0) || thrown > MOST_DICE {
                    return Err(start.fault(format!("the number of dice runs from 1 to {MOST_DICE}")));
                }
                dice.keeps_highest &= count.is_none() && sign == 1;
                dice.groups.push((sign * count.unwrap_or(1) as i32, sides));
            } else {
                dice.bonus += i64::from(sign)
                    * i64::from(count.ok_or_else(|| reader.fault("expected a die or a number"))?);
                if dice.bonus.abs() > LARGEST_BONUS.into() {
                    return Err(start.fault(format!("a bonus is at most {LARGEST_BONUS}")));
                }
            }
            sign = if reader.take(&['+']) {
                1
            } else if reader.take(&['-', '–', '−']) {
                -1
            } else if reader.rest.is_empty() {
                dice.reads_digits = dice.keeps_highest && dice.is_a_lone_d66();
                dice.keeps_highest &= dice.groups.len() > 1;
                return Ok(dice);
            } else {
                return Err(reader.fault("expected +, - or the end of the dice"));
            };
        }
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let bare = self.keeps_highest || self.groups.len() == 1 && self.reads_digits == self.is_a_lone_d66();
        for (index, &(count, sides)) in self.groups.iter().enumerate() {
            match (index, count < 0) {
                (0, false) => {}
                (0, true) => out.write_str("0-")?,
                (_, minus) => out.write_str(if minus { "-" } else { "+" })?,
            }
            if count.abs() > 1 || !bare {
                write!(out, "{}", count.abs())?;
            }
            write!(out, "d{sides}")?;
        }
        match (self.groups.is_empty(), self.bonus) {
            (true, bonus @ 0..) => write!(out, "{bonus}"),
            (true, bonus) => write!(out, "0{bonus}"),
            (false, 0) => Ok(()),
            (false, bonus) => write!(out, "{bonus:+}"),
        }
    }
}

/// The faces that a throw showed, and what they come to.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Throw {
    pub faces: Vec<i64>,
    pub total: i64,
}

impl Dice {
    pub(crate) fn one(sides: u32) -> Self {
        Self { groups: vec![(1, sides)], bonus: 0, keeps_highest: false, reads_digits: false }
    }

    fn is_a_lone_d66(&self) -> bool {
        matches!(self.groups[..], [(1, 66 | 666)])
    }

    pub(crate) fn reads_digits(&self) -> bool {
        self.reads_digits
    }

    /// The same, with a d66 as one die of 66 sides.
    pub(crate) fn flat(&self) -> Self {
        Self { reads_digits: false, ..self.clone() }
    }

    /// As it was written before a d66 was read in digits.
    pub(crate) fn in_first_spelling(&self) -> String {
        Self { reads_digits: self.is_a_lone_d66(), ..self.clone() }.to_string()
    }

    /// Each die's sign and sides.
    fn each(&self) -> impl Iterator<Item = (i64, u32)> {
        self.groups.iter().flat_map(|&(count, sides)| match self.reads_digits {
            true => std::iter::repeat_n((1, 6), sides.ilog10() as usize + 1),
            false => std::iter::repeat_n((count.signum().into(), sides), count.unsigned_abs() as usize),
        })
    }

    fn total(&self, faces: impl Iterator<Item = i64>) -> i64 {
        self.bonus
            + match (self.keeps_highest, self.reads_digits) {
                (true, _) => faces.max().unwrap_or(0),
                (_, true) => faces.fold(0, |number, digit| 10 * number + digit),
                _ => faces.sum(),
            }
    }

    /// Every total that can come up, lowest first.
    pub(crate) fn totals(&self) -> impl Iterator<Item = i64> {
        let is_of_d6s = |number: i64| number.to_string().bytes().all(|digit| (b'1'..=b'6').contains(&digit));
        (self.lowest()..=self.highest())
            .filter(move |total| !self.reads_digits || is_of_d6s(total - self.bonus))
    }

    pub fn throw(&self, dice: &mut impl Roller) -> Throw {
        let faces: Vec<i64> = self.each().map(|(sign, sides)| sign * i64::from(dice.die(sides))).collect();
        Throw { total: self.total(faces.iter().copied()), faces }
    }

    pub fn lowest(&self) -> i64 {
        self.total(self.each().map(|(sign, sides)| sign.min(sign * i64::from(sides))))
    }

    pub fn highest(&self) -> i64 {
        self.total(self.each().map(|(sign, sides)| sign.max(sign * i64::from(sides))))
    }

    /// The sides of the one or two dice of a weapon; nothing for other notation.
    pub(crate) fn weapon_dice(&self) -> Option<(u32, Option<u32>)> {
        match (self.groups.as_slice(), self.bonus) {
            (&[(1, only)], 0) => Some((only, None)),
            (&[(1, first), (1, second)], 0) if self.keeps_highest => Some((first, Some(second))),
            _ => None,
        }
    }

    /// Each total, lowest first, with its exact chance.
    pub fn odds(&self) -> Vec<(i64, f64)> {
        let chances = if self.keeps_highest {
            let at_most = |top: i64| -> f64 {
                self.each().map(|(_, sides)| (top as f64 / f64::from(sides)).min(1.0)).product()
            };
            (1..=self.highest() - self.bonus).map(|top| at_most(top) - at_most(top - 1)).collect()
        } else if self.reads_digits {
            let results = self.totals().count();
            vec![1.0 / results as f64; results]
        } else {
            self.each().fold(vec![1.0], |chances, (_, sides)| add_die(&chances, sides as usize))
        };
        self.totals().zip(chances).collect()
    }
}

/// A sum of dice is symmetric. Only its rising half is worked out, where a sliding window loses no precision.
fn add_die(chances: &[f64], sides: usize) -> Vec<f64> {
    let length = chances.len() + sides - 1;
    let share = 1.0 / sides as f64;
    let mut next = vec![0.0; length];
    let mut window = 0.0;
    for total in 0..length.div_ceil(2) {
        window +=
            chances.get(total).unwrap_or(&0.0) - total.checked_sub(sides).map_or(0.0, |gone| chances[gone]);
        // Chances too small for a normal float are very slow to compute with.
        let chance = if window < 1e-300 { 0.0 } else { window * share };
        (next[total], next[length - 1 - total]) = (chance, chance);
    }
    next
}
