//! Parties: ordinary characters, chosen to be told apart, and the ties between them.

use super::character::{backgrounds, calling, hireling_of, name};
use super::{character, three_words, wanderer};
use crate::content::{Content, Dealer, Voice};
use crate::document::{Kind, Made, Member, Party, Tie, unstamped};
use crate::terms::Game;
use crate::{Recipe, Result};

/// Enough tries to find a free initial, and few enough to give up quickly on a pack with three names.
const TRIES: usize = 400;

/// What no two people in a party should share.
type Marks = Vec<String>;

fn initial(name: &str) -> String {
    name.trim().chars().take(1).flat_map(char::to_uppercase).collect()
}

/// The marks of a member and, for the first two, of the hireling who usually comes with them.
fn marks(voice: &Voice, member: &Recipe, index: usize) -> Result<Marks> {
    let mut marks = vec![initial(&name(voice, member)?)];
    if member.game == Game::Wiles {
        let wanderer = wanderer(voice.content, member)?;
        marks.extend([wanderer.backstory, wanderer.omen, wanderer.objective, wanderer.burden]);
        marks.extend(wanderer.items);
        return Ok(marks);
    }
    marks.push(character(voice.content, &Recipe { hirelings: Some(0), ..member.clone() })?.bond);
    if index < 2 {
        let hireling = hireling_of(voice.content, &member.seed, 1)?;
        marks.extend([initial(&name(voice, &hireling)?), calling(voice.content, &hireling)?.0.to_owned()]);
    }
    Ok(marks)
}

/// Each member's background: all of them before any repeats, and with witchcraft a witch among the first.
fn callings(content: &Content, recipe: &Recipe) -> Vec<String> {
    let stream = &mut recipe.seed.stream("party/backgrounds");
    let choices = backgrounds(content, recipe.witchcraft);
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

fn members(voice: &Voice, recipe: &Recipe) -> Result<Vec<Recipe>> {
    let size = recipe.size as usize;
    let mut seated: Vec<(Recipe, Marks)> = Vec::new();
    let recruit = |index: usize, path: String, seated: &[(Recipe, Marks)]| -> Result<(Recipe, Marks)> {
        let stream = &mut recipe.seed.stream(&path);
        let mut tries = 0;
        loop {
            let member = Recipe {
                game: recipe.game,
                ..Recipe::new(Kind::Character, three_words(voice.content, stream)?)
            };
            let own = marks(voice, &member, index)?;
            let is_taken = |(at, mark): (usize, &String)| {
                own[..at].contains(mark) || seated.iter().any(|(_, marks)| marks.contains(mark))
            };
            tries += 1;
            // In a large party something must be shared, and the initial is the last to be.
            let wanted = if tries < TRIES / 2 { own.len() } else { 1 };
            if !own.iter().enumerate().take(wanted).any(is_taken) || tries == TRIES {
                return Ok((member, own));
            }
        }
    };
    for index in 0..size {
        seated.push(recruit(index, format!("member/{}", index + 1), &seated)?);
    }
    for (order, part) in recipe.rerolls.iter().enumerate() {
        if let Some(number) = part.strip_prefix("member-").and_then(|number| number.parse::<usize>().ok()) {
            let times = recipe.rerolls[..=order].iter().filter(|earlier| *earlier == part).count();
            seated[number - 1] = recruit(number - 1, format!("member/{number}/{times}"), &seated)?;
        }
    }
    if let Some(name) = &recipe.name {
        (seated[0].0.name, seated[0].1[0]) = (Some(name.clone()), initial(name));
        if let Some(index) = (1..size).find(|&index| seated[index].1[0] == seated[0].1[0]) {
            seated[index] = recruit(index, format!("member/{}/renamed", index + 1), &seated)?;
        }
    }
    let mut members: Vec<Recipe> = seated.into_iter().map(|(member, _)| member).collect();
    if recipe.game == Game::Cairn {
        let hirelings = recipe.hirelings.unwrap_or(recipe.usual_hirelings());
        for ((member, background), index) in members.iter_mut().zip(callings(voice.content, recipe)).zip(0..)
        {
            member.background = Some(background);
            member.hirelings = Some((hirelings + recipe.size - 1 - index) / recipe.size);
            (member.scars, member.no_swap) = (recipe.scars, recipe.no_swap);
        }
    }
    Ok(members)
}

pub(crate) fn party(content: &Content, recipe: &Recipe) -> Result<Party> {
    let voice = Voice::new(content, recipe.game);
    let recipes = members(&voice, recipe)?;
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
    let name = voice.draw("party-name", stream)?;
    // The last is tied to the first, unless that pair has been tied already.
    let ties = (0..members.len() - usize::from(members.len() < 3)).map(|first| {
        let second = (first + 1) % members.len();
        let text = dealer.deal(
            &voice.clone().with("first", called(first)).with("second", called(second)),
            "tie",
            stream,
        )?;
        Ok(Tie { between: [first as u32 + 1, second as u32 + 1], text })
    });
    let ties = ties.collect::<Result<_>>()?;
    let party = unstamped!(Party { kind: Kind::Party, game: recipe.game, name, members, ties });
    Ok(party.stamped(&recipe.seed, recipe.arguments(content)))
}
