//! Characters for Will, Wiles, Wits.

use super::character::{crest, name, portrait};
use super::rerolled;
use crate::content::{Content, Dealer, Voice};
use crate::document::{Kind, Made, Wanderer, unstamped};
use crate::rules::wiles::Qualities;
use crate::terms::Game;
use crate::{Recipe, Result};

pub(crate) fn wanderer(content: &Content, recipe: &Recipe) -> Result<Wanderer> {
    let (voice, life) = (&Voice::new(content, Game::Wiles), &mut recipe.seed.stream("life"));
    let Qualities { will, wiles, wits, sign } = rerolled(recipe, "stats", |dice| Ok(Qualities::roll(dice)))?;
    let mut dealer = Dealer::default();
    let wanderer = unstamped!(Wanderer {
        kind: Kind::Character,
        game: Game::Wiles,
        name: name(voice, recipe)?,
        will,
        wiles,
        wits,
        sign,
        omen: voice.draw("wiles-sign", life)?,
        backstory: voice.draw("wiles-backstory", life)?,
        items: (0..3).map(|_| dealer.deal(voice, "wiles-item", life)).collect::<Result<_>>()?,
        burden: voice.draw("wiles-burden", life)?,
        objective: voice.draw("wiles-objective", life)?,
        wounds: 0,
        stories: Vec::new(),
        portrait: portrait(voice, recipe)?.1,
        crest: crest(life),
    });
    Ok(wanderer.stamped(&recipe.seed, recipe.arguments(content)))
}
