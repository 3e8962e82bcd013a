//! Cairn characters and hirelings.

use super::reference::scar_numbered;
use super::{finds, rerolled, three_words, witch};
use crate::content::english::{curled, listed};
use crate::content::records::{Background, Goods, Role, Spellbook};
use crate::content::sites::{CHARGES, FIELDS};
use crate::content::{Content, Voice};
use crate::document::{Character, Crest, Gear, Kind, Made, Scar, Service, Traits, unstamped};
use crate::keyword::Id;
use crate::rules::cairn::{self, Body};
use crate::seed::{Seed, Stream};
use crate::terms::{Attribute, Game};
use crate::{Diagnostic, Recipe, Result};

pub(crate) fn full_name(voice: &Voice, stream: &mut Stream) -> Result<String> {
    Ok(format!("{} {}", voice.draw("given-name", stream)?, voice.draw("family-name", stream)?))
}

pub(super) fn name(voice: &Voice, recipe: &Recipe) -> Result<String> {
    recipe.name.clone().map_or_else(|| rerolled(recipe, "name", |stream| full_name(voice, stream)), Ok)
}

/// The eight traits, and a voice that has them as variables.
pub(crate) fn traits<'a>(voice: &Voice<'a>, stream: &mut Stream) -> Result<(Traits, Voice<'a>)> {
    let mut knowing = voice.clone();
    let mut draw = |table: &str| -> Result<String> {
        let text = voice.draw(table, stream)?;
        knowing.bind(table.trim_start_matches("trait-"), &text);
        Ok(text)
    };
    let traits = Traits {
        physique: draw("trait-physique")?,
        skin: draw("trait-skin")?,
        hair: draw("trait-hair")?,
        face: draw("trait-face")?,
        speech: draw("trait-speech")?,
        clothing: draw("trait-clothing")?,
        virtue: draw("trait-virtue")?,
        vice: draw("trait-vice")?,
    };
    Ok((traits, knowing))
}

pub(super) fn portrait(voice: &Voice, recipe: &Recipe) -> Result<(Traits, String)> {
    rerolled(recipe, "traits", |stream| {
        let (traits, voice) = traits(voice, stream)?;
        Ok((traits, voice.draw("portrait", stream)?))
    })
}

pub(super) fn crest(stream: &mut Stream) -> Crest {
    Crest { field: stream.pick(FIELDS).into(), charge: stream.pick(CHARGES).into() }
}

pub(super) fn gear(goods: &Goods) -> Gear {
    let Goods { slots, ranged, blast, armor, bonus, uses, carries, accoutrement, ready, .. } = *goods;
    let (name, damage, note) = (curled(&goods.name), goods.damage.clone(), curled(&goods.note));
    Gear { name, slots, damage, ranged, blast, armor, bonus, uses, carries, accoutrement, ready, note }
}

/// The backgrounds that can be rolled. Witches are among them only with witchcraft.
pub(super) fn backgrounds(content: &Content, witchcraft: bool) -> Vec<(&str, &Background)> {
    content.all::<Background>().filter(|(_, background)| witchcraft || !background.witchcraft).collect()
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
    let stream = &mut recipe.seed.stream("calling");
    match (&recipe.background, &recipe.role) {
        (Some(name), _) => content.find(name).map(background),
        (_, Some(name)) if recipe.kind == Kind::Hireling => content.find(name).map(role),
        _ if recipe.kind == Kind::Hireling => content.any(stream).map(role),
        _ => {
            let choices = backgrounds(content, recipe.witchcraft);
            let drawn = choices.get(stream.below(choices.len())).copied();
            drawn.map(background).ok_or_else(|| Diagnostic::new("no background is loaded"))
        }
    }
}

/// The recipe of someone's hireling, counting from 1.
pub(super) fn hireling_of(content: &Content, master: &Seed, number: u32) -> Result<Recipe> {
    Ok(Recipe::new(Kind::Hireling, three_words(content, &mut master.stream(&format!("hireling/{number}")))?))
}

fn service(voice: &Voice, calling: Calling, stream: &mut Stream) -> Result<Service> {
    let (wage, skill, motive, line) = match calling {
        Calling::Role(role) => (
            role.wage,
            voice.say(&role.skill, stream)?,
            voice.one_of(&role.motives, stream)?,
            voice.one_of(&role.lines, stream)?,
        ),
        Calling::Background(background) => (
            background.wage,
            String::new(),
            voice.draw("hireling-motive", stream)?,
            voice.draw("hireling-line", stream)?,
        ),
    };
    Ok(Service { wage, motive, line: format!("Will not {line}."), skill })
}

/// Gives `body` a healed scar, and tells how it came and what it changed.
fn scar(voice: &Voice, body: &mut Body, earlier: &[Scar], stream: &mut Stream) -> Result<Scar> {
    let before = *body;
    let cairn::Scar { row, place } = cairn::Scar::of_veteran(body, stream);
    let words = scar_numbered(voice.content, row)?;
    let place = place.map_or_else(|| stream.below(words.places.len()), |die| die as usize - 1);
    let voice = voice.clone().with("place", words.places.get(place).map_or("", String::as_str));
    let stories = stream
        .shuffled(&words.stories)
        .into_iter()
        .map(|story| voice.say(story, stream))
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

pub(crate) fn character(content: &Content, recipe: &Recipe) -> Result<Character> {
    let (voice, seed) = (&Voice::new(content, Game::Cairn), &recipe.seed);
    let is_hireling = recipe.kind == Kind::Hireling;
    let (id, calling) = calling(content, recipe)?;
    let (title, own_gear, background) = match calling {
        Calling::Background(background) => (&background.name, &background.gear, Some(background)),
        Calling::Role(role) => (&role.name, &role.gear, None),
    };

    let (scores, hp) = rerolled(recipe, "stats", |dice| {
        Ok((cairn::roll_attributes(dice), cairn::roll_hit_protection(dice)))
    })?;
    let key = background.map(|background| background.key).filter(|_| !recipe.no_swap);
    let mut body = Body::new(key.map_or(scores, |key| cairn::swap(scores, key)), hp, 0);
    let mut scars = Vec::new();
    for number in (1..=recipe.scars).filter(|_| !is_hireling) {
        scars.push(scar(voice, &mut body, &scars, &mut seed.stream(&format!("scar/{number}")))?);
    }

    let life = &mut seed.stream("life");
    let (age, gold, crest, bond) =
        (cairn::roll_age(life), cairn::roll_gold(life), crest(life), voice.draw("bond", life)?);
    let mut extras = life.shuffled(background.iter().flat_map(|background| &background.some_of));
    extras.truncate(1 + life.below(2));
    let mut items =
        own_gear.iter().chain(extras).map(|id| content.get(id).map(gear)).collect::<Result<Vec<_>>>()?;

    let books = background.map_or(0, |background| background.spellbooks as usize);
    if books == 0 && recipe.times("spellbook") > 0 {
        let fault =
            Diagnostic::wrong_call(format!("this {} has no spellbook to reroll", title.to_lowercase()));
        return Err(fault.hint("a character with --background magic-user has one"));
    }
    let shelf = rerolled(recipe, "spellbook", |stream| match books {
        0 => Ok(Vec::new()),
        1 => Ok(vec![content.any::<Spellbook>(stream)?.0]),
        _ => Ok(stream.shuffled(content.ids("spellbook")).into_iter().take(books).collect()),
    })?;
    let spellbooks = shelf.into_iter().map(|id| finds::book(voice, id, life)).collect::<Result<Vec<_>>>()?;
    items.extend(spellbooks.iter().map(|book| Gear::spellbook(&book.name)));

    let hirelings = (1..=recipe.hirelings.unwrap_or(recipe.usual_hirelings())).filter(|_| !is_hireling);
    let (traits, portrait) = portrait(voice, recipe)?;
    let mut character = unstamped!(Character {
        kind: recipe.kind,
        name: name(voice, recipe)?,
        title: curled(title),
        background: background.map(|_| Id::from(id)),
        role: background.is_none().then(|| id.into()),
        age,
        str: body.scores[Attribute::Str],
        dex: body.scores[Attribute::Dex],
        wil: body.scores[Attribute::Wil],
        hp: body.max_hp,
        armor: cairn::armor(items.iter().map(|item| item.armor)),
        gold,
        portrait,
        items,
        spellbooks,
        scars,
        hirelings: hirelings
            .map(|number| character(content, &hireling_of(content, seed, number)?))
            .collect::<Result<_>>()?,
        bond: if is_hireling { String::new() } else { bond },
        traits,
        crest,
        service: is_hireling.then(|| service(voice, calling, life)).transpose()?,
        spells: Vec::new(),
    });
    if background.is_some_and(|background| background.witchcraft) {
        let accoutrements = character.items.iter().filter(|item| item.accoutrement).count() as u32;
        character.spells = witch::signatures(voice, 1 + accoutrements, &mut seed.stream("spells"))?;
    }
    Ok(character.stamped(seed, recipe.arguments(content)))
}
