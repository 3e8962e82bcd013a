//! Characters for Will, Wiles, Wits.

use super::character::{crest, name, portrait};
use super::rerolled;
use crate::base::vocabulary::Game;
use crate::content::{Content, Dealer, Phrasebook};
use crate::document::{Kind, Made, Wanderer, unstamped};
use crate::recipe::Reroll;
use crate::rules::wiles::Qualities;
use crate::{Recipe, Result};

pub(crate) fn wanderer(content: &Content, recipe: &Recipe) -> Result<Wanderer> {
    let (phrases, life) = (&Phrasebook::new(content, Game::Wiles), &mut recipe.seed.stream("life"));
    let Qualities { will, wiles, wits, sign } =
        rerolled(recipe, Reroll::Stats, |dice| Ok(Qualities::roll(dice)))?;
    let mut dealer = Dealer::default();
    let wanderer = unstamped!(Wanderer {
        kind: Kind::Character,
        game: Game::Wiles,
        name: name(phrases, recipe)?,
        will,
        wiles,
        wits,
        sign,
        omen: phrases.draw("wiles-sign", life)?,
        backstory: phrases.draw("wiles-backstory", life)?,
        items: (0..3).map(|_| dealer.deal(phrases, "wiles-item", life)).collect::<Result<_>>()?,
        burden: phrases.draw("wiles-burden", life)?,
        objective: phrases.draw("wiles-objective", life)?,
        wounds: 0,
        stories: Vec::new(),
        portrait: portrait(phrases, recipe)?.1,
        crest: crest(life),
    });
    Ok(wanderer.stamped(&recipe.seed, recipe.arguments(content)))
}
