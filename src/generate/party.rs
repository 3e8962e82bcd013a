//! Parties: ordinary characters, chosen to be told apart, and the ties between them.

use super::character::{calling, hireling_of, name};
use super::{character, three_words, wanderer};
use crate::base::vocabulary::Game;
use crate::content::{Content, Dealer, Phrasebook};
use crate::document::{Kind, Made, Member, Party, Tie, unstamped};
use crate::recipe::Reroll;
use crate::{Recipe, Result};

/// Enough tries to find a free initial, and few enough to give up quickly on a pack with three names.
const TRIES: usize = 400;

/// What no two people in a party should share.
type Marks = Vec<String>;

fn initial(name: &str) -> String {
    name.trim().chars().take(1).flat_map(char::to_uppercase).collect()
}

/// The marks of a member and, for the first two, of the hireling who usually comes with them.
fn marks(phrases: &Phrasebook, member: &Recipe, index: usize) -> Result<Marks> {
    let mut marks = vec![initial(&name(phrases, member)?)];
    if member.game == Game::Wiles {
        let wanderer = wanderer(phrases.content, member)?;
        marks.extend([wanderer.backstory, wanderer.omen, wanderer.objective, wanderer.burden]);
        marks.extend(wanderer.items);
        return Ok(marks);
    }
    marks.push(character(phrases.content, &Recipe { hirelings: Some(0), ..member.clone() })?.bond);
    if index < 2 {
        let hireling = hireling_of(phrases.content, &member.seed, 1)?;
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
        let marks = marks(phrases, &member, index)?;
        let is_taken = |(at, mark): (usize, &String)| {
            marks[..at].contains(mark) || seated.iter().any(|seat| seat.marks.contains(mark))
        };
        tries += 1;
        // In a large party something must be shared, and the initial is the last to be.
        let wanted = if tries < TRIES / 2 { marks.len() } else { 1 };
        if !marks.iter().enumerate().take(wanted).any(is_taken) || tries == TRIES {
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
    let mut members: Vec<Recipe> = seats(phrases, recipe)?.into_iter().map(|seat| seat.member).collect();
    if recipe.game == Game::Cairn {
        let hirelings = recipe.hireling_count();
        for ((member, background), index) in
            members.iter_mut().zip(callings(phrases.content, recipe)).zip(0..)
        {
            member.background = Some(background);
            member.hirelings = Some((hirelings + recipe.size - 1 - index) / recipe.size);
            (member.scars, member.no_swap) = (recipe.scars, recipe.no_swap);
        }
    }
    Ok(members)
}

pub(crate) fn party(content: &Content, recipe: &Recipe) -> Result<Party> {
    let phrases = Phrasebook::new(content, recipe.game);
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
        let text = dealer.deal(
            &phrases.clone().with("first", called(first)).with("second", called(second)),
            "tie",
            stream,
        )?;
        Ok(Tie { between: [first as u32 + 1, second as u32 + 1], text })
    });
    let ties = ties.collect::<Result<_>>()?;
    let party = unstamped!(Party { kind: Kind::Party, game: recipe.game, name, members, ties });
    Ok(party.stamped(&recipe.seed, recipe.arguments(content)))
}
