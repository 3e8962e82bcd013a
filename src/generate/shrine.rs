//! Shrines, by the wayside or in a dungeon.

use super::dealt;
use crate::content::english::curled;
use crate::content::records::God;
use crate::content::{Content, Voice};
use crate::document::{Entry, Kind, Made, Shrine, unstamped};
use crate::seed::Stream;
use crate::terms::Game;
use crate::{Recipe, Result};

/// A shrine to `god`. Its idol still has the ** marks round the thing to poke.
pub(super) fn dedicated(voice: &Voice, god: &God, stream: &mut Stream) -> Result<Shrine> {
    let (blessing, displeasure) = (stream.pick(&god.blessings), stream.pick(&god.displeasures));
    let (boon, bane) = match voice.game {
        Game::Cairn => (&blessing.cairn, &displeasure.cairn),
        Game::Wiles => (&blessing.wiles, &displeasure.wiles),
    };
    Ok(unstamped!(Shrine {
        kind: Kind::Shrine,
        game: voice.game,
        name: curled(&format!("Shrine to {}", god.name)),
        deity: curled(&god.name),
        title: curled(&god.title),
        domain: curled(&god.domain),
        symbol: curled(&god.symbol),
        emblem: god.emblem.clone(),
        place: voice.one_of(&god.places, stream)?,
        idol: voice.one_of(&god.idols, stream)?,
        state: voice.one_of(&god.states, stream)?,
        scene: voice.one_of(&god.scenes, stream)?,
        offering: voice.one_of(&god.offerings, stream)?,
        taboo: voice.one_of(&god.taboos, stream)?,
        blessing: Entry { name: curled(&blessing.name), text: voice.say(boon, stream)?, house: false },
        displeasure: voice.say(bane, stream)?,
        bold: voice.one_of(&god.bold, stream)?,
        creative: voice.one_of(&god.creative, stream)?,
        moral: voice.one_of(&god.moral, stream)?,
        keeper: if stream.percent(60) { voice.one_of(&god.keepers, stream)? } else { String::new() },
    }))
}

pub(crate) fn shrine(content: &Content, recipe: &Recipe) -> Result<Shrine> {
    let god = recipe
        .subject
        .as_deref()
        .or_else(|| dealt(&recipe.seed, "god", content.ids("god")))
        .unwrap_or_default();
    let mut shrine =
        dedicated(&Voice::new(content, recipe.game), content.get(god)?, &mut recipe.seed.stream("shrine"))?;
    shrine.idol = shrine.idol.replace("**", "");
    Ok(shrine.stamped(&recipe.seed, recipe.arguments(content)))
}
