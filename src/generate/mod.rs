//! Makes documents from seeds. Nothing here touches a file, a clock, a float or a hash map's order.

mod character;
mod deck;
mod dungeon;
pub(crate) mod finds;
mod kit;
mod oneshot;
mod oracle;
mod party;
mod rules;
mod season;
mod shrine;
mod wanderer;
mod witch;

pub(crate) use self::character::{character, full_name, knowing, traits};
pub(crate) use self::deck::Lot;
pub(crate) use self::dungeon::{Dealt, deal, dungeon, longest_tellings, repeat_warning, unmet_by};
pub(crate) use self::finds::{monster, relic, spellbook, subjects};
pub(crate) use self::oneshot::{Tale, oneshot};
pub(crate) use self::oracle::{PromptNames, oracle, spell_prompt};
pub(crate) use self::party::party;
pub(crate) use self::rules::rules;
pub(crate) use self::season::{campaign, stories as season_stories};
pub(crate) use self::shrine::{dedicated, shrine};
pub(crate) use self::wanderer::wanderer;
pub(crate) use self::witch::spell_effect;
use crate::base::vocabulary::Game;
use crate::chance::{Seed, Stream};
use crate::content::{Content, Phrasebook};
use crate::document::Kind;
use crate::recipe::Reroll;
use crate::{Recipe, Result};

/// A seed that can be said across a table.
pub(crate) fn three_words(content: &Content, stream: &mut Stream) -> Result<Seed> {
    let phrases = Phrasebook::new(content, Game::Cairn);
    let [first, second, third] =
        ["seed-first", "seed-second", "seed-third"].map(|table| phrases.draw(table, stream));
    content.seed(&format!("{}-{}-{}", first?, second?, third?))
}

/// The stream for one part. From edition 2 a hireling can share its master's seed, and so has streams of its own.
fn stream_for(recipe: &Recipe, part: &str) -> Stream {
    if recipe.kind == Kind::Hireling && recipe.seed.edition() > 1 {
        recipe.seed.stream(&["hired/", part].concat())
    } else {
        recipe.seed.stream(part)
    }
}

/// Draws one part from its own stream, and again for each reroll, until it has changed. `draw` is told which it is doing.
fn rerolled<T: PartialEq>(
    recipe: &Recipe,
    part: Reroll,
    mut draw: impl FnMut(&mut Stream, bool) -> Result<T>,
) -> Result<T> {
    let mut stream = stream_for(recipe, &part.to_string());
    let mut value = draw(&mut stream, false)?;
    for _ in 0..recipe.times(part) {
        // A table of one row can never give anything else.
        for _ in 0..50 {
            let next = draw(&mut stream, true)?;
            if next != value {
                value = next;
                break;
            }
        }
    }
    Ok(value)
}

/// Deals one of `choices` to an item of a batch, so that none comes twice before all have come once.
pub(crate) fn dealt<T>(seed: &Seed, path: &str, choices: impl IntoIterator<Item = T>) -> Option<T> {
    let (batch, place) = seed.place_in_batch();
    let deck = batch.stream(path).shuffled(choices);
    let index = place.checked_rem(deck.len())?;
    deck.into_iter().nth(index)
}
