//! Shrines, by the wayside or in a dungeon.

use super::dealt;
use crate::base::english::curled;
use crate::base::vocabulary::Game;
use crate::chance::Stream;
use crate::content::records::God;
use crate::content::{Content, Phrasebook};
use crate::document::{Entry, Kind, Made, Shrine, unstamped};
use crate::{Recipe, Result};

/// A shrine to `god`. Its idol still has the ** marks round the thing to poke.
pub(crate) fn dedicated(phrases: &Phrasebook, god: &God, stream: &mut Stream) -> Result<Shrine> {
    let (blessing, displeasure) = (stream.pick(&god.blessings), stream.pick(&god.displeasures));
    let (boon, bane) = match phrases.game {
        Game::Cairn => (&blessing.cairn, &displeasure.cairn),
        Game::Wiles => (&blessing.wiles, &displeasure.wiles),
    };
    Ok(unstamped!(Shrine {
        kind: Kind::Shrine,
        game: phrases.game,
        name: curled(&format!("Shrine to {}", god.name)),
        deity: curled(&god.name),
        title: curled(&god.title),
        domain: curled(&god.domain),
        symbol: curled(&god.symbol),
        emblem: god.emblem.clone(),
        place: phrases.one_of(&god.places, stream)?,
        idol: phrases.one_of(&god.idols, stream)?,
        state: phrases.one_of(&god.states, stream)?,
        scene: phrases.one_of(&god.scenes, stream)?,
        offering: phrases.one_of(&god.offerings, stream)?,
        taboo: phrases.one_of(&god.taboos, stream)?,
        blessing: Entry::new(curled(&blessing.name), phrases.say(boon, stream)?),
        displeasure: phrases.say(bane, stream)?,
        bold: phrases.one_of(&god.bold, stream)?,
        creative: phrases.one_of(&god.creative, stream)?,
        moral: phrases.one_of(&god.moral, stream)?,
        room: None,
        keeper: if stream.percent(60) { phrases.one_of(&god.keepers, stream)? } else { String::new() },
    }))
}

impl Shrine {
    /// With just the god's terms, for a story or a village that says what is there.
    pub(super) fn placed(self, place: String, room: Option<u32>) -> Self {
        let [idol, state, scene, keeper] = Default::default();
        Self { place, room, idol, state, scene, keeper, ..self }
    }
}

pub(crate) fn shrine(content: &Content, recipe: &Recipe) -> Result<Shrine> {
    let god = recipe
        .subject
        .as_deref()
        .or_else(|| dealt(&recipe.seed, "god", content.ids("god")))
        .unwrap_or_default();
    let mut shrine = dedicated(
        &Phrasebook::new(content, recipe.game),
        content.get(god)?,
        &mut recipe.seed.stream("shrine"),
    )?;
    shrine.idol = shrine.idol.replace("**", "");
    Ok(shrine.stamped(&recipe.seed, recipe.arguments(content)))
}
