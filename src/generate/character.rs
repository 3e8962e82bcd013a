//! Cairn characters and hirelings.

use super::deck::{Hand, Lot};
use super::{finds, rerolled, stream_for, three_words, witch};
use crate::base::english::{curled, listed};
use crate::base::keyword::Id;
use crate::base::vocabulary::{Attribute, Game};
use crate::chance::Stream;
use crate::content::records::{Background, Goods, Role, Spellbook};
use crate::content::sites::{CHARGES, FIELDS};
use crate::content::{Content, Phrasebook};
use crate::document::{self, Character, Crest, Gear, Kind, Made, Scar, Service, Traits, unstamped};
use crate::recipe::Reroll;
use crate::rules::cairn::{self, Body};
use crate::{Diagnostic, Recipe, Result};

pub(crate) fn full_name(phrases: &Phrasebook, lot: Lot, stream: &mut Stream) -> Result<String> {
    Ok(format!("{} {}", lot.draw(phrases, "given-name", stream)?, lot.draw(phrases, "family-name", stream)?))
}

pub(super) fn name(phrases: &Phrasebook, recipe: &Recipe) -> Result<String> {
    let lot = Lot { hand: Hand::of(recipe), age: None };
    let draw = |stream: &mut Stream, is_again| full_name(phrases, lot.unless_rerolled(is_again), stream);
    recipe.name.clone().map_or_else(|| rerolled(recipe, Reroll::Name, draw), Ok)
}

pub(crate) fn traits(phrases: &Phrasebook, lot: Lot, stream: &mut Stream) -> Result<Traits> {
    let mut draw = |table: &str| lot.draw(phrases, table, stream);
    Ok(Traits {
        physique: draw("trait-physique")?,
        skin: draw("trait-skin")?,
        hair: draw("trait-hair")?,
        face: draw("trait-face")?,
        speech: draw("trait-speech")?,
        clothing: draw("trait-clothing")?,
        virtue: draw("trait-virtue")?,
        vice: draw("trait-vice")?,
    })
}

/// The same phrasebook, with each trait as a variable.
pub(crate) fn knowing<'a>(phrases: &Phrasebook<'a>, traits: &'a Traits) -> Phrasebook<'a> {
    let Traits { physique, skin, hair, face, speech, clothing, virtue, vice } = traits;
    phrases.clone().borrowing([
        ("physique", physique),
        ("skin", skin),
        ("hair", hair),
        ("face", face),
        ("speech", speech),
        ("clothing", clothing),
        ("virtue", virtue),
        ("vice", vice),
    ])
}

pub(super) fn portrait(phrases: &Phrasebook, recipe: &Recipe, lot: Lot) -> Result<(Traits, String)> {
    rerolled(recipe, Reroll::Traits, |stream, is_again| {
        let lot = lot.unless_rerolled(is_again);
        let traits = traits(phrases, lot, stream)?;
        let portrait = lot.draw(&knowing(phrases, &traits), "portrait", stream)?;
        Ok((traits, portrait))
    })
}

pub(super) fn crest(stream: &mut Stream) -> Crest {
    Crest { field: stream.pick(FIELDS).into(), charge: stream.pick(CHARGES).into() }
}

/// What someone does for a living.
#[derive(Clone, Copy)]
pub(super) enum Calling<'a> {
    Background(&'a Background),
    Role(&'a Role),
}

pub(super) fn calling<'a>(content: &'a Content, recipe: &Recipe) -> Result<(&'a str, Calling<'a>)> {
    let role = |(id, role): (&'a str, &'a Role)| (id, Calling::Role(role));
    let background = |(id, background): (&'a str, &'a Background)| (id, Calling::Background(background));
    let place_among = |count: usize| match Hand::of(recipe) {
        Some(hand) => hand.index("calling", count as u64) as usize,
        None => recipe.seed.stream("calling").below(count),
    };
    match (&recipe.background, &recipe.role) {
        (Some(name), _) => content.find(name).map(background),
        (_, Some(name)) if recipe.kind == Kind::Hireling => content.find(name).map(role),
        _ if recipe.kind == Kind::Hireling => {
            let id = content.ids("role").nth(place_among(content.ids("role").count()));
            content.find(id.unwrap_or_default()).map(role)
        }
        _ => {
            let choices = content.backgrounds(recipe.witchcraft);
            let drawn = choices.get(place_among(choices.len())).copied();
            drawn.map(background).ok_or_else(|| Diagnostic::new("no background is loaded"))
        }
    }
}

/// The recipe of someone's hireling, counting from 1. From edition 2, a batch's hirelings are a batch of their own.
pub(super) fn hireling_of(content: &Content, master: &Recipe, number: u32) -> Result<Recipe> {
    let (batch, place) = master.seed.place_in_batch();
    let seed = match master.seed.edition() {
        1 => three_words(content, &mut master.seed.stream(&format!("hireling/{number}")))?,
        _ => batch.item(place * master.hireling_count() as usize + number as usize),
    };
    Ok(Recipe::new(Kind::Hireling, seed))
}

fn service(phrases: &Phrasebook, recipe: &Recipe, calling: Calling, stream: &mut Stream) -> Result<Service> {
    // A trade that is dealt comes round once in so many hirelings.
    let trades = if recipe.role.is_none() && recipe.background.is_none() {
        phrases.content.ids("role").count()
    } else {
        1
    };
    let lot = Lot { hand: Hand::of(recipe).map(|hand| hand.once_in(trades)), age: None };
    let (wage, skill, motive, line) = match calling {
        Calling::Role(role) => (
            role.wage,
            phrases.say(&role.skill, stream)?,
            lot.one_of(phrases, "motive", &role.motives, stream)?,
            lot.one_of(phrases, "line", &role.lines, stream)?,
        ),
        Calling::Background(background) => (
            background.wage,
            String::new(),
            lot.draw(phrases, "hireling-motive", stream)?,
            lot.draw(phrases, "hireling-line", stream)?,
        ),
    };
    Ok(Service { wage, motive, line: format!("Will not {line}."), skill })
}

/// Gives `body` a healed scar, and tells how it came and what it changed.
fn scar(phrases: &Phrasebook, body: &mut Body, earlier: &[Scar], stream: &mut Stream) -> Result<Scar> {
    let before = *body;
    let cairn::Scar { row, place } = cairn::Scar::of_veteran(body, stream);
    let words = phrases.content.scar(row)?;
    let place = place.map_or_else(|| stream.below(words.places.len()), |die| die as usize - 1);
    let phrases = phrases.clone().with("place", words.places.get(place).map_or("", String::as_str));
    let stories = stream
        .shuffled(&words.stories)
        .into_iter()
        .map(|story| phrases.say(story, stream))
        .collect::<Result<Vec<_>>>()?;
    let untold = stories.iter().find(|story| earlier.iter().all(|scar| scar.story != **story));
    let scores = Attribute::ALL
        .iter()
        .map(|&attribute| (attribute.word(), before.max_scores[attribute], body.max_scores[attribute]));
    let changes = scores.chain([("HP", before.max_hp, body.max_hp)]).filter(|(_, was, now)| was != now);
    let effect =
        listed(&changes.map(|(what, was, now)| format!("{what} {was} became {now}")).collect::<Vec<_>>());
    Ok(Scar { number: row, name: words.name.clone(), story: untold.unwrap_or(&stories[0]).clone(), effect })
}

impl<'a> Calling<'a> {
    fn background(self) -> Option<&'a Background> {
        match self {
            Self::Background(background) => Some(background),
            Self::Role(_) => None,
        }
    }

    fn title(self) -> &'a str {
        match self {
            Self::Background(background) => &background.name,
            Self::Role(role) => &role.name,
        }
    }

    /// What it starts with, less any spellbooks.
    fn gear(self, content: &Content, life: &mut Stream) -> Result<Vec<Gear>> {
        let (always, some_of): (&[Id], &[Id]) = match self {
            Self::Background(background) => (&background.gear, &background.some_of),
            Self::Role(role) => (&role.gear, &[]),
        };
        let mut extras = life.shuffled(some_of);
        extras.truncate(1 + life.below(2));
        always.iter().chain(extras).map(|id| content.get(id).map(Goods::gear)).collect()
    }
}

/// Scores and HP as they stand after the swap and any scars.
fn body(phrases: &Phrasebook, recipe: &Recipe, calling: Calling) -> Result<(Body, Vec<Scar>)> {
    let roll = |dice: &mut Stream, _| Ok((cairn::roll_attributes(dice), cairn::roll_hit_protection(dice)));
    let (mut scores, hp) = rerolled(recipe, Reroll::Stats, roll)?;
    if let Some(background) = calling.background()
        && !recipe.no_swap
    {
        scores = cairn::swap(scores, background.key);
    }
    let mut body = Body::new(scores, hp, 0);
    let mut scars = Vec::new();
    if recipe.kind != Kind::Hireling {
        for number in 1..=recipe.scars {
            scars.push(scar(phrases, &mut body, &scars, &mut recipe.seed.stream(&format!("scar/{number}")))?);
        }
    }
    Ok((body, scars))
}

fn spellbooks(
    phrases: &Phrasebook,
    recipe: &Recipe,
    calling: Calling,
    life: &mut Stream,
) -> Result<Vec<document::Spellbook>> {
    let count = calling.background().map_or(0, |background| background.spellbooks as usize);
    if count == 0 && recipe.times(Reroll::Spellbook) > 0 {
        let fault = Diagnostic::wrong_call(format!(
            "this {} has no spellbook to reroll",
            calling.title().to_lowercase()
        ));
        return Err(fault.hint("a character with --background magic-user has one"));
    }
    if count == 0 {
        return Ok(Vec::new());
    }
    let shelf = rerolled(recipe, Reroll::Spellbook, |stream, _| match count {
        1 => Ok(vec![phrases.content.any::<Spellbook>(stream)?.0]),
        _ => Ok(stream.shuffled(phrases.content.ids("spellbook")).into_iter().take(count).collect()),
    })?;
    shelf.into_iter().map(|id| finds::book(phrases, id, life)).collect()
}

fn hirelings(content: &Content, master: &Recipe) -> Result<Vec<Character>> {
    if master.kind == Kind::Hireling {
        return Ok(Vec::new());
    }
    (1..=master.hireling_count())
        .map(|number| character(content, &hireling_of(content, master, number)?))
        .collect()
}

pub(crate) fn character(content: &Content, recipe: &Recipe) -> Result<Character> {
    let phrases = &Phrasebook::new(content, Game::Cairn);
    let is_hireling = recipe.kind == Kind::Hireling;
    let (id, calling) = calling(content, recipe)?;
    let (body, scars) = body(phrases, recipe, calling)?;

    // These share one stream, so their order is part of every seed's meaning.
    let life = &mut stream_for(recipe, "life");
    let age = cairn::roll_age(life);
    let gold = cairn::roll_gold(life);
    let crest = crest(life);
    let hand = Hand::of(recipe);
    let lot = Lot { hand, age: hand.is_some().then_some(age) };
    let (traits, portrait) = portrait(phrases, recipe, lot)?;
    // A hireling has no bond, but edition 1 draws one all the same.
    let bond = match (is_hireling, &hand) {
        (false, _) => lot.draw(phrases, "bond", life)?,
        (true, None) => lot.draw(phrases, "bond", life).map(|_| String::new())?,
        (true, Some(_)) => String::new(),
    };
    let mut items = calling.gear(content, life)?;
    let spellbooks = spellbooks(phrases, recipe, calling, life)?;
    let service = is_hireling.then(|| service(phrases, recipe, calling, life)).transpose()?;

    items.extend(spellbooks.iter().map(|book| Gear::spellbook(&book.name)));
    let mut spells = Vec::new();
    if calling.background().is_some_and(|background| background.witchcraft) {
        let accoutrements = items.iter().filter(|item| item.accoutrement).count() as u32;
        spells = witch::signatures(phrases, 1 + accoutrements, &mut stream_for(recipe, "spells"))?;
    }
    let character = unstamped!(Character {
        kind: recipe.kind,
        name: name(phrases, recipe)?,
        title: curled(calling.title()),
        background: calling.background().map(|_| Id::from(id)),
        role: calling.background().is_none().then(|| id.into()),
        age,
        str: body.scores[Attribute::Str],
        dex: body.scores[Attribute::Dex],
        wil: body.scores[Attribute::Wil],
        hp: body.max_hp,
        armor: Gear::armor_of(&items),
        gold,
        portrait,
        items,
        spellbooks,
        scars,
        hirelings: hirelings(content, recipe)?,
        bond,
        traits,
        crest,
        service,
        spells,
        str_max: None,
        dex_max: None,
        wil_max: None,
        hp_max: None,
        notes: Vec::new(),
    });
    Ok(character.stamped(&recipe.seed, recipe.arguments(content)))
}
