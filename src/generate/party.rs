//! Parties: ordinary characters, chosen to be told apart, and the ties between them.

use super::character::{calling, hireling_of, name};
use super::deck::suits_age;
use super::{character, three_words, wanderer};
use crate::base::vocabulary::Game;
use crate::content::records::{Role, Spellbook};
use crate::content::{Content, Dealer, Phrasebook, Row};
use crate::document::{Character, Kind, Made, Member, Party, Tie, Traits, unstamped};
use crate::recipe::Reroll;
use crate::{Diagnostic, Recipe, Result};

/// Enough tries to find a free initial, and few enough to give up quickly on a pack with three names.
const TRIES: usize = 400;

/// What no two people in a party should share.
type Marks = Vec<String>;

fn initial(name: &str) -> String {
    name.trim().chars().take(1).flat_map(char::to_uppercase).collect()
}

/// The marks of a character and their hirelings, initials first.
fn marks_of(who: &Character) -> Marks {
    let Traits { physique, skin, hair, face, speech, clothing, virtue, vice, .. } = &who.traits;
    let family = who.name.rsplit(' ').next().unwrap_or_default();
    let mut marks = vec![initial(&who.name), family.to_owned()];
    marks.extend([physique, skin, hair, face, speech, clothing, virtue, vice, &who.bond].map(String::clone));
    marks.extend(who.role.iter().map(ToString::to_string));
    marks.retain(|mark| !mark.is_empty());
    marks.extend(who.hirelings.iter().flat_map(marks_of));
    marks
}

/// Whether they or their hirelings bring something that the party is to be `--without`.
pub(super) fn is_ruled_out(content: &Content, party: &Recipe, who: &Character) -> bool {
    let has_a_book = |(_, book): (&str, &Spellbook)| {
        who.spellbooks.iter().any(|own| own.number == book.number) && content.rules_out(party, &book.tags)
    };
    let role = who.role.as_ref().and_then(|id| content.get::<Role>(id).ok());
    (party.gentle || !party.without.is_empty())
        && (content.all::<Spellbook>().any(has_a_book)
            || role.is_some_and(|role| content.rules_out(party, &role.tags))
            || who.hirelings.iter().any(|hireling| is_ruled_out(content, party, hireling)))
}

/// The marks of the member at `index`, or none if they cannot come.
fn marks(phrases: &Phrasebook, party: &Recipe, member: &Recipe, index: usize) -> Result<Option<Marks>> {
    let content = phrases.content;
    if party.seed.edition() == 1 {
        return marks_in_edition_1(phrases, member, index).map(Some);
    }
    if member.game == Game::Wiles {
        let who = wanderer(content, member)?;
        let (scores, traits) =
            (format!("{}{}{}", who.will, who.wiles, who.wits), wanderer::traits(content, member)?);
        let mut marks = vec![initial(&who.name), scores, who.backstory, who.omen, who.objective, who.burden];
        marks.extend(who.items.into_iter().chain([traits.hair, traits.face, traits.speech, traits.clothing]));
        return Ok(Some(marks));
    }
    let who = character(content, &outfitted(content, party, member, index))?;
    Ok((!is_ruled_out(content, party, &who)).then(|| marks_of(&who)))
}

/// The marks of a member and, for the first two, of the hireling who usually comes with them.
fn marks_in_edition_1(phrases: &Phrasebook, member: &Recipe, index: usize) -> Result<Marks> {
    let mut marks = vec![initial(&name(phrases, member)?)];
    if member.game == Game::Wiles {
        let wanderer = wanderer(phrases.content, member)?;
        marks.extend([wanderer.backstory, wanderer.omen, wanderer.objective, wanderer.burden]);
        marks.extend(wanderer.items);
        return Ok(marks);
    }
    marks.push(character(phrases.content, &Recipe { hirelings: Some(0), ..member.clone() })?.bond);
    if index < 2 {
        let hireling = hireling_of(phrases.content, member, 1)?;
        marks
            .extend([initial(&name(phrases, &hireling)?), calling(phrases.content, &hireling)?.0.to_owned()]);
    }
    Ok(marks)
}

/// Each member's background: all of them before any repeats, and with witchcraft a witch among the first.
fn callings(content: &Content, recipe: &Recipe) -> Vec<String> {
    let stream = &mut recipe.seed.stream("party/backgrounds");
    let choices = content.backgrounds(recipe.witchcraft);
    let mut round = stream.shuffled(&choices);
    let asked_for = usize::from(recipe.background.is_some());
    round.retain(|(id, _)| recipe.background.as_deref() != Some(id));
    let seats = recipe.size as usize - asked_for;
    if let Some(witch) =
        round.iter().position(|(_, background)| background.witchcraft).filter(|at| *at >= seats && seats > 0)
    {
        round.swap(witch, seats - 1);
    }
    let later = (0..recipe.size).flat_map(|_| stream.shuffled(&choices));
    let rolled = round.into_iter().chain(later).map(|(id, _)| (*id).to_owned());
    recipe.background.clone().into_iter().chain(rolled).take(recipe.size as usize).collect()
}

/// A member's recipe with the background and hirelings that their seat has.
fn outfitted(content: &Content, party: &Recipe, member: &Recipe, index: usize) -> Recipe {
    if party.game == Game::Wiles {
        return member.clone();
    }
    Recipe {
        background: callings(content, party).into_iter().nth(index),
        hirelings: Some((party.hireling_count() + party.size - 1 - index as u32) / party.size),
        scars: party.scars,
        no_swap: party.no_swap,
        ..member.clone()
    }
}

/// A member who has been chosen.
struct Seat {
    member: Recipe,
    marks: Marks,
}

/// Someone for the seat at `index` who shares no mark with those seated.
fn recruit(phrases: &Phrasebook, party: &Recipe, index: usize, path: &str, seated: &[Seat]) -> Result<Seat> {
    let stream = &mut party.seed.stream(path);
    let mut tries = 0;
    loop {
        let member = Recipe {
            game: party.game,
            ..Recipe::new(Kind::Character, three_words(phrases.content, stream)?)
        };
        tries += 1;
        let Some(marks) = marks(phrases, party, &member, index)? else {
            if tries < 2 * TRIES {
                continue;
            }
            let fault = Diagnostic::wrong_call("no spellbook or hireling is left that this party could have");
            return Err(fault.hint("drop a --without, or --gentle"));
        };
        let is_taken = |(at, mark): (usize, &String)| {
            marks[..at].contains(mark) || seated.iter().any(|seat| seat.marks.contains(mark))
        };
        // In a large party something must be shared, and the initial is the last to be.
        let wanted = if tries < TRIES / 2 { marks.len() } else { 1 };
        if !marks.iter().enumerate().take(wanted).any(is_taken) || tries >= TRIES {
            return Ok(Seat { member, marks });
        }
    }
}

fn seats(phrases: &Phrasebook, party: &Recipe) -> Result<Vec<Seat>> {
    let mut seated = Vec::new();
    for index in 0..party.size as usize {
        seated.push(recruit(phrases, party, index, &format!("member/{}", index + 1), &seated)?);
    }
    let mut times = vec![0; seated.len()];
    for part in party.rerolled() {
        let Reroll::Member(number) = part else { continue };
        let index = number as usize - 1;
        times[index] += 1;
        seated[index] =
            recruit(phrases, party, index, &format!("member/{number}/{}", times[index]), &seated)?;
    }
    if let Some(name) = &party.name {
        seated[0].member.name = Some(name.clone());
        seated[0].marks[0] = initial(name);
        if let Some(index) = (1..seated.len()).find(|&index| seated[index].marks[0] == seated[0].marks[0]) {
            seated[index] =
                recruit(phrases, party, index, &format!("member/{}/renamed", index + 1), &seated)?;
        }
    }
    Ok(seated)
}

fn members(phrases: &Phrasebook, recipe: &Recipe) -> Result<Vec<Recipe>> {
    let seats = seats(phrases, recipe)?.into_iter().enumerate();
    Ok(seats.map(|(index, seat)| outfitted(phrases.content, recipe, &seat.member, index)).collect())
}

/// Players' own characters get a name to go under. What ties them is for their players to say.
fn own_party(phrases: &Phrasebook, recipe: &Recipe) -> Result<Party> {
    let name = phrases.draw("party-name", &mut recipe.seed.stream("party/ties"))?;
    Ok(unstamped!(Party {
        kind: Kind::Party,
        game: recipe.game,
        name,
        members: recipe.own_members(),
        ties: Vec::new()
    }))
}

pub(crate) fn party(content: &Content, recipe: &Recipe) -> Result<Party> {
    let phrases = Phrasebook::new(content, recipe.game);
    if recipe.own_party_size() > 0 {
        return own_party(&phrases, recipe);
    }
    let recipes = members(&phrases, recipe)?;
    let member = |member: &Recipe| match recipe.game {
        Game::Cairn => character(content, member).map(|character| Member::Cairn(character.into())),
        Game::Wiles => wanderer(content, member).map(|wanderer| Member::Wiles(wanderer.into())),
    };
    let members = recipes.iter().map(member).collect::<Result<Vec<_>>>()?;
    let called = |index: usize| match members[index].name() {
        typed if recipes[index].name.is_some() => typed,
        rolled => rolled.split(' ').next().unwrap_or(rolled),
    };

    let (stream, mut dealer) = (&mut recipe.seed.stream("party/ties"), Dealer::default());
    let name = phrases.draw("party-name", stream)?;
    // The last is tied to the first, unless that pair has been tied already.
    let ties = (0..members.len() - usize::from(members.len() < 3)).map(|first| {
        let second = (first + 1) % members.len();
        let suits = |row: &Row| {
            let is_too_young =
                |index: &usize| matches!(&members[*index], Member::Cairn(who) if !suits_age(row, who.age));
            recipe.seed.edition() == 1 || ![first, second].iter().any(is_too_young)
        };
        let pair = phrases.clone().with("first", called(first)).with("second", called(second));
        let text = dealer.deal_where(&pair, "tie", suits, stream)?;
        Ok(Tie { between: [first as u32 + 1, second as u32 + 1], text })
    });
    let ties = ties.collect::<Result<_>>()?;
    let party = unstamped!(Party { kind: Kind::Party, game: recipe.game, name, members, ties });
    Ok(party.stamped(&recipe.seed, recipe.arguments(content)))
}
