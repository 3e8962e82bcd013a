//! Dealing rows to the items of a batch, so that none comes twice before all have come once.
//!
//! An item finds its own row from its seed alone, and so is the same when it is made by itself.

use crate::base::keyword::Id;
use crate::chance::Stream;
use crate::content::{Phrasebook, Row, Table};
use crate::document::Kind;
use crate::{Recipe, Result};

/// The tags that keep a row for some ages, and those ages.
const AGES: [(&str, std::ops::Range<u32>); 3] =
    [("young", 0..20), ("grown", 20..u32::MAX), ("old", 36..u32::MAX)];

pub(super) fn suits_age(row: &Row, age: u32) -> bool {
    row.tags.iter().all(|own| AGES.iter().all(|(tag, ages)| ages.contains(&age) || **own != **tag))
}

fn age_tag(row: &Row) -> Option<&Id> {
    row.tags.iter().find(|own| AGES.iter().any(|(tag, _)| ***own == **tag))
}

fn greatest_common_divisor(one: u64, other: u64) -> u64 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

/// One item's place at the table.
#[derive(Clone, Copy)]
pub(super) struct Hand<'r> {
    batch: &'r str,
    place: u64,
    /// Hirelings take from the bottom of the deck, and so share nothing with their masters.
    is_from_the_bottom: bool,
}

impl<'r> Hand<'r> {
    /// Edition 1 deals nothing, and rolls for each item apart.
    pub fn of(recipe: &'r Recipe) -> Option<Self> {
        let (batch, place) = recipe.seed.text_of_batch();
        let hand = Self { batch, place: place as u64, is_from_the_bottom: recipe.kind == Kind::Hireling };
        (recipe.seed.edition() > 1).then_some(hand)
    }

    /// The hand for the card at `index`, where each item takes `each` from one deck.
    pub fn card(&self, index: u64, each: u64) -> Self {
        Self { place: self.place * each + index, ..*self }
    }

    /// The hand for a deck that is turned up once in every `count` items.
    pub fn once_in(&self, count: usize) -> Self {
        Self { place: self.place / count.max(1) as u64, ..*self }
    }

    /// A number under `size`. Each time round, the deck is stepped through by a new stride, which needs no shuffle.
    pub fn index(&self, deck: &str, size: u64) -> u64 {
        let size = size.max(1);
        let stream = &mut Stream::of_a_deck(self.batch, deck, self.place / size);
        let (start, mut stride) = (stream.below_u64(size), 1 + stream.below_u64(size));
        while greatest_common_divisor(size, stride) != 1 {
            stride += 1;
        }
        // Each large deck is cut a little, or a hireling late in a batch would have every trait of one character.
        let cut = stream.below_u64(1 + size.saturating_sub(48) / 4);
        let depth =
            if self.is_from_the_bottom { size - 1 - (self.place + cut) % size } else { self.place % size };
        ((u128::from(start) + u128::from(stride) * u128::from(depth)) % u128::from(size)) as u64
    }

    pub fn pick<'a, T>(&self, deck: &str, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.index(deck, choices.len() as u64) as usize)
    }

    /// A row with a weight is so many cards. The rows for each age are a deck of their own.
    fn row<'a>(&self, name: &str, table: &'a Table, age: Option<u32>, stream: &mut Stream) -> &'a Row {
        let Some(age) = age.filter(|_| table.is_tagged()) else {
            return table.by_weight(self.index(name, table.weight()));
        };
        let rolled = table.draw_where(|row| suits_age(row, age), stream).unwrap_or(&table.rows[0]);
        let deck = age_tag(rolled);
        table.by_weight_where(|row| age_tag(row) == deck, |weight| self.index(name, weight)).unwrap_or(rolled)
    }
}

/// Draws for one person: from their hand if they have one, and with rows that suit their age.
#[derive(Clone, Copy, Default)]
pub(crate) struct Lot<'h> {
    pub(super) hand: Option<Hand<'h>>,
    pub(super) age: Option<u32>,
}

impl Lot<'_> {
    pub(super) fn draw(self, phrases: &Phrasebook, name: &str, stream: &mut Stream) -> Result<String> {
        let table = phrases.content.get::<Table>(name)?;
        let row = match (self.hand, self.age) {
            // A table that is read by dice keeps its odds.
            (Some(hand), age) if table.roll.is_none() => hand.row(name, table, age, stream),
            (_, Some(age)) => table.draw_where(|row| suits_age(row, age), stream).unwrap_or(&table.rows[0]),
            (_, None) => table.roll(stream).1,
        };
        phrases.say_row(row, stream)
    }

    /// One of a record's own lists of phrases.
    pub(super) fn one_of(
        self,
        phrases: &Phrasebook,
        deck: &str,
        list: &[String],
        stream: &mut Stream,
    ) -> Result<String> {
        match self.hand.and_then(|hand| hand.pick(deck, list)) {
            Some(phrase) => phrases.say(phrase, stream),
            None => phrases.one_of(list, stream),
        }
    }

    /// The same, for a part that is being rolled again.
    pub(super) fn unless_rerolled(self, is_rerolled: bool) -> Self {
        Self { hand: self.hand.filter(|_| !is_rerolled), ..self }
    }
}
