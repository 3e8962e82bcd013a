//! Spellbooks, relics and monsters: rolled, or looked up.

use super::dealt;
use crate::base::english::{capitalised, curled};
use crate::content::{Content, Phrasebook, RecordKind, records};
use crate::document::{Kind, Made, Monster, Relic, Spellbook, unstamped};

use crate::base::vocabulary::Game;
use crate::chance::Stream;
use crate::{Recipe, Result};

/// The id of everything that a recipe of this kind could give, in order.
pub(crate) fn subjects(content: &Content, recipe: &Recipe) -> Vec<String> {
    let ids: Vec<&str> = match recipe.kind.subject_record() {
        Some(records::Spellbook::NAME) => {
            let mut books: Vec<_> = content.all::<records::Spellbook>().collect();
            books.sort_by_key(|(_, book)| (book.number == 0, book.number));
            books.into_iter().map(|(id, _)| id).collect()
        }
        Some(records::Monster::NAME) => {
            let monsters = content.all::<records::Monster>();
            monsters
                .filter(|(_, monster)| recipe.witchcraft || monster.magic_dice == 0)
                .map(|(id, _)| id)
                .collect()
        }
        Some(record) => content.ids(record).collect(),
        None => Vec::new(),
    };
    ids.into_iter().map(str::to_owned).collect()
}

/// Writes up the subject, or else the one that the seed deals, and stamps it.
fn found<T: Made>(
    content: &Content,
    recipe: &Recipe,
    write: fn(&Phrasebook, &str, &mut Stream) -> Result<T>,
) -> Result<T> {
    let id = recipe
        .subject
        .clone()
        .or_else(|| dealt(&recipe.seed, recipe.kind.word(), subjects(content, recipe)))
        .unwrap_or_default();
    // A lookup's recipe has no seed in it, so its words must not depend on one.
    let seed = if recipe.subject.is_some() { &content.seed(&id)? } else { &recipe.seed };
    let item = write(&Phrasebook::new(content, recipe.game), &id, &mut seed.stream("words"))?;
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

pub(crate) fn book(phrases: &Phrasebook, id: &str, stream: &mut Stream) -> Result<Spellbook> {
    let book = phrases.content.get::<records::Spellbook>(id)?;
    Ok(unstamped!(Spellbook {
        kind: Kind::Spellbook,
        number: book.number,
        name: curled(&book.name),
        effect: phrases.say(&book.effect, stream)?,
        quirk: phrases.say(&book.quirk, stream)?,
        armor: book.armor,
    }))
}

pub(crate) fn artefact(phrases: &Phrasebook, id: &str, stream: &mut Stream) -> Result<Relic> {
    let relic = phrases.content.get::<records::Relic>(id)?;
    Ok(unstamped!(Relic {
        kind: Kind::Relic,
        name: curled(&relic.name),
        look: phrases.say(&relic.look, stream)?,
        effect: phrases.say(&relic.effect, stream)?,
        uses: relic.uses,
        recharge: phrases.say(&relic.recharge, stream)?,
        value: relic.value,
        slots: (phrases.game == Game::Cairn).then_some(relic.slots),
        game: phrases.game,
        figure: None,
    }))
}

pub(crate) fn creature(phrases: &Phrasebook, id: &str, stream: &mut Stream) -> Result<Monster> {
    written_up(phrases, id, phrases.content.get(id)?, stream)
}

pub(crate) fn written_up(
    phrases: &Phrasebook,
    id: &str,
    monster: &records::Monster,
    stream: &mut Stream,
) -> Result<Monster> {
    let is_cairn = phrases.game == Game::Cairn;
    let attacks = monster.attacks.iter().filter(|_| is_cairn).map(records::Attack::written_up);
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
        look: phrases.say(&monster.look, stream)?,
        want: phrases.say(&monster.want, stream)?,
        trick: phrases.say(&monster.trick, stream)?,
        figure: None,
        points: Vec::new(),
        spells: Vec::new(),
        sign: phrases.say(&monster.sign, stream)?,
        critical: phrases.say(&monster.critical, stream)?,
        detachment: monster.detachment,
        notes: monster.notes.iter().map(|note| phrases.say(note, stream)).collect::<Result<_>>()?,
    }))
}
