//! Spellbooks, relics and monsters: rolled, or looked up.

use super::dealt;
use crate::content::english::{capitalised, curled};
use crate::content::{Content, Voice, records};
use crate::document::{Attack, Kind, Made, Monster, Relic, Spellbook, unstamped};
use crate::keyword::slug;
use crate::seed::Stream;
use crate::terms::Game;
use crate::{Diagnostic, Recipe, Result};

/// The id of everything that a recipe of this kind could give, in order.
pub(crate) fn subjects(content: &Content, recipe: &Recipe) -> Vec<String> {
    let ids: Vec<&str> = match recipe.kind {
        Kind::Spellbook => {
            let mut books: Vec<_> = content.all::<records::Spellbook>().collect();
            books.sort_by_key(|(_, book)| book.number);
            books.into_iter().map(|(id, _)| id).collect()
        }
        Kind::Monster => {
            let monsters = content.all::<records::Monster>();
            monsters
                .filter(|(_, monster)| recipe.witchcraft || monster.magic_dice == 0)
                .map(|(id, _)| id)
                .collect()
        }
        Kind::Shrine => content.ids("god").collect(),
        kind => content.ids(kind.word()).collect(),
    };
    ids.into_iter().map(str::to_owned).collect()
}

/// The id that a typed name or number means. A relic's or a monster's number is its place in `barrow list`.
pub(crate) fn looked_up(content: &Content, kind: Kind, typed: &str) -> Result<Option<String>> {
    let (word, wanted) = (kind.word(), slug(typed));
    let number =
        if wanted == "00" { Some(100) } else { typed.trim().trim_start_matches('#').parse::<u32>().ok() };
    let by_id = || content.ids(word).find(|id| *id == wanted);
    let is_named = |name: &str| slug(name) == wanted;
    let found = match (kind, number) {
        (Kind::Spellbook, Some(number)) => {
            content.all::<records::Spellbook>().find(|(_, book)| book.number == number).map(|found| found.0)
        }
        (Kind::Relic | Kind::Monster, Some(number)) => {
            content.ids(word).nth((number as usize).wrapping_sub(1))
        }
        (Kind::Spellbook, None) => by_id().or_else(|| {
            content.all::<records::Spellbook>().find(|(_, book)| is_named(&book.name)).map(|found| found.0)
        }),
        (Kind::Relic, None) => by_id().or_else(|| {
            content.all::<records::Relic>().find(|(_, relic)| is_named(&relic.name)).map(|found| found.0)
        }),
        (Kind::Monster, None) => by_id().or_else(|| {
            let named = |(_, monster): &(&str, &records::Monster)| {
                is_named(&monster.called(false)) || is_named(&monster.called(true))
            };
            content.all().find(named).map(|found| found.0)
        }),
        _ => return Ok(None),
    };
    found.map(|id| Some(id.to_owned())).ok_or_else(|| match number {
        Some(number) => Diagnostic::wrong_call(format!("there is no {word} {number}"))
            .hint(format!("they run from 1 to {}", content.ids(word).count())),
        None => Diagnostic::unknown(word, typed, content.ids(word)),
    })
}

/// Writes up the subject, or else the one that the seed deals, and stamps it.
fn found<T: Made>(
    content: &Content,
    recipe: &Recipe,
    write: fn(&Voice, &str, &mut Stream) -> Result<T>,
) -> Result<T> {
    let id = recipe
        .subject
        .clone()
        .or_else(|| dealt(&recipe.seed, recipe.kind.word(), subjects(content, recipe)))
        .unwrap_or_default();
    // A lookup's recipe has no seed in it, so its words must not depend on one.
    let seed = if recipe.subject.is_some() { &id.parse()? } else { &recipe.seed };
    let item = write(&Voice::new(content, recipe.game), &id, &mut seed.stream("words"))?;
    Ok(item.stamped(seed, recipe.arguments(content)))
}

pub(crate) fn spellbook(content: &Content, recipe: &Recipe) -> Result<Spellbook> {
    found(content, recipe, book)
}

pub(crate) fn relic(content: &Content, recipe: &Recipe) -> Result<Relic> {
    found(content, recipe, artefact)
}

pub(crate) fn monster(content: &Content, recipe: &Recipe) -> Result<Monster> {
    found(content, recipe, creature)
}

pub(super) fn book(voice: &Voice, id: &str, stream: &mut Stream) -> Result<Spellbook> {
    let book = voice.content.get::<records::Spellbook>(id)?;
    Ok(unstamped!(Spellbook {
        kind: Kind::Spellbook,
        number: book.number,
        name: curled(&book.name),
        effect: voice.say(&book.effect, stream)?,
        quirk: voice.say(&book.quirk, stream)?,
        armor: book.armor,
    }))
}

pub(super) fn artefact(voice: &Voice, id: &str, stream: &mut Stream) -> Result<Relic> {
    let relic = voice.content.get::<records::Relic>(id)?;
    Ok(unstamped!(Relic {
        kind: Kind::Relic,
        name: curled(&relic.name),
        look: voice.say(&relic.look, stream)?,
        effect: voice.say(&relic.effect, stream)?,
        uses: relic.uses,
        recharge: voice.say(&relic.recharge, stream)?,
        value: relic.value,
        slots: (voice.game == Game::Cairn).then_some(relic.slots),
        game: voice.game,
    }))
}

pub(super) fn creature(voice: &Voice, id: &str, stream: &mut Stream) -> Result<Monster> {
    let monster = voice.content.get::<records::Monster>(id)?;
    let is_cairn = voice.game == Game::Cairn;
    let attacks = monster.attacks.iter().filter(|_| is_cairn).map(|attack| Attack {
        name: curled(&attack.name),
        damage: attack.damage.clone(),
        blast: attack.blast,
        ranged: attack.ranged,
    });
    Ok(unstamped!(Monster {
        kind: Kind::Monster,
        id: id.into(),
        name: capitalised(&monster.called(false)),
        hp: is_cairn.then_some(monster.hp),
        armor: is_cairn.then_some(monster.armor),
        str: is_cairn.then_some(monster.str),
        dex: is_cairn.then_some(monster.dex),
        wil: is_cairn.then_some(monster.wil),
        attacks: attacks.collect(),
        magic_dice: if is_cairn { monster.magic_dice } else { 0 },
        talks: monster.talks,
        look: voice.say(&monster.look, stream)?,
        want: voice.say(&monster.want, stream)?,
        trick: voice.say(&monster.trick, stream)?,
        sign: voice.say(&monster.sign, stream)?,
        critical: voice.say(&monster.critical, stream)?,
    }))
}
