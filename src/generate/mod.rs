//! Makes documents from seeds. Nothing here touches a file, a clock, a float or a hash map's order.

mod character;
mod dungeon;
mod finds;
mod oneshot;
mod oracle;
mod party;
mod reference;
mod shrine;
mod wanderer;
mod witch;

pub(crate) use self::character::{character, full_name, traits};
pub(crate) use self::dungeon::dungeon;
pub(crate) use self::finds::{looked_up, monster, relic, spellbook, subjects};
pub(crate) use self::oneshot::oneshot;
pub(crate) use self::oracle::{Cast, oracle, spell_prompt};
pub(crate) use self::party::party;
pub(crate) use self::reference::{book, casting_odds, rules, scar_numbered};
pub(crate) use self::shrine::shrine;
pub(crate) use self::wanderer::wanderer;
pub(crate) use self::witch::spell_effect;
use crate::content::{Content, Voice};
use crate::seed::{Seed, Stream};
use crate::terms::Game;
use crate::{Recipe, Result};

/// A seed that can be said across a table.
pub(crate) fn three_words(content: &Content, stream: &mut Stream) -> Result<Seed> {
    let voice = Voice::new(content, Game::Cairn);
    let [first, second, third] =
        ["seed-first", "seed-second", "seed-third"].map(|table| voice.draw(table, stream));
    format!("{}-{}-{}", first?, second?, third?).parse()
}

/// Draws one part from its own stream, and again for each reroll, until it has changed.
fn rerolled<T: PartialEq>(
    recipe: &Recipe,
    part: &str,
    mut draw: impl FnMut(&mut Stream) -> Result<T>,
) -> Result<T> {
    let mut stream = recipe.seed.stream(part);
    let mut value = draw(&mut stream)?;
    for _ in 0..recipe.times(part) {
        // A table of one row can never give anything else.
        for _ in 0..50 {
            let next = draw(&mut stream)?;
            if next != value {
                value = next;
                break;
            }
        }
    }
    Ok(value)
}

/// Deals one of `choices` to an item of a batch, so that none comes twice before all have come once.
fn dealt<T>(seed: &Seed, path: &str, choices: impl IntoIterator<Item = T>) -> Option<T> {
    let (batch, place) = seed.place_in_batch();
    let deck = batch.stream(path).shuffled(choices);
    let index = place.checked_rem(deck.len())?;
    deck.into_iter().nth(index)
}
