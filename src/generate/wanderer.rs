//! Characters for Will, Wiles, Wits.

use super::character::{crest, name, portrait};
use super::deck::{Hand, Lot};
use super::rerolled;
use crate::base::vocabulary::Game;
use crate::chance::Stream;
use crate::content::{Content, Dealer, Phrasebook};
use crate::document::{Kind, Made, Traits, Wanderer, unstamped};
use crate::recipe::Reroll;
use crate::rules::wiles::Qualities;
use crate::{Recipe, Result};

const ITEMS: u64 = 3;
/// They are given no age, and look like someone of this one.
const APPARENT_AGE: u32 = 30;

fn lot(hand: Option<Hand<'_>>) -> Lot<'_> {
    Lot { hand, age: hand.map(|_| APPARENT_AGE) }
}

/// What their portrait is written from.
pub(super) fn traits(content: &Content, recipe: &Recipe) -> Result<Traits> {
    Ok(portrait(&Phrasebook::new(content, Game::Wiles), recipe, lot(Hand::of(recipe)))?.0)
}

pub(crate) fn wanderer(content: &Content, recipe: &Recipe) -> Result<Wanderer> {
    let (phrases, life) = (&Phrasebook::new(content, Game::Wiles), &mut recipe.seed.stream("life"));
    let Qualities { will, wiles, wits, sign } =
        rerolled(recipe, Reroll::Stats, |dice, _| Ok(Qualities::roll(dice)))?;
    let (hand, mut dealer) = (Hand::of(recipe), Dealer::default());
    let lot = lot(hand);
    let mut item = |index: u64, stream: &mut Stream| match &hand {
        Some(hand) => Lot { hand: Some(hand.card(index, ITEMS)), ..lot }.draw(phrases, "wiles-item", stream),
        None => dealer.deal(phrases, "wiles-item", stream),
    };
    let wanderer = unstamped!(Wanderer {
        kind: Kind::Character,
        game: Game::Wiles,
        name: name(phrases, recipe)?,
        will,
        wiles,
        wits,
        sign,
        omen: lot.draw(phrases, "wiles-sign", life)?,
        backstory: lot.draw(phrases, "wiles-backstory", life)?,
        items: (0..ITEMS).map(|index| item(index, life)).collect::<Result<_>>()?,
        burden: lot.draw(phrases, "wiles-burden", life)?,
        objective: lot.draw(phrases, "wiles-objective", life)?,
        wounds: 0,
        stories: Vec::new(),
        portrait: portrait(phrases, recipe, lot)?.1,
        crest: crest(life),
    });
    Ok(wanderer.stamped(&recipe.seed, recipe.arguments(content)))
}
