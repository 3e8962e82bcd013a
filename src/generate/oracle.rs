//! Oracle prompts: the dice, the tables' words, and a sentence to use.

use super::{Lot, full_name};
use crate::base::english::{capitalised, with_article};
use crate::base::vocabulary::Game;
use crate::chance::Stream;
use crate::content::{Content, Dealer, Phrasebook, Table};
use crate::dice::Roller;
use crate::document::{Kind, Made, Oracle, Prompt, Question, unstamped};
use crate::rules::wiles::{self, Impact, Spell};
use crate::{Recipe, Result};

/// The parts of table names, by d6. A pack may reword the results, so these are not read from them.
const GOALS: [&str; 6] = ["defend", "deliver", "find", "investigate", "lost", "pursue"];
const SUBJECTS: [&str; 6] = ["place", "relic", "person", "evil", "creature", "noble"];
const VERBS: [&str; 6] = ["protect", "change", "heal", "destroy", "curse", "discover"];
const TARGETS: [&str; 6] = ["object", "creature", "place", "mind", "body", "nature"];

/// How many prompts of each [`Question`] fill a page.
const PAGE: [usize; 6] = [9, 4, 5, 6, 5, 5];

/// Who and what prompts may name.
pub(crate) struct PromptNames {
    pub people: Vec<String>,
    pub factions: Vec<String>,
    pub places: Vec<String>,
    pub threat: String,
}

impl PromptNames {
    /// A set of strangers, for prompts that belong to no one-shot.
    pub fn rolled(phrases: &Phrasebook, stream: &mut Stream) -> Result<Self> {
        let mut dealer = Dealer::default();
        let mut deal = |table: &str, count: usize| {
            (0..count).map(|_| dealer.deal(phrases, table, stream)).collect::<Result<Vec<_>>>()
        };
        Ok(Self {
            people: deal("given-name", 3)?,
            factions: deal("oracle-faction", 2)?,
            places: deal("oracle-place", 4)?,
            threat: deal("oracle-threat", 1)?.concat(),
        })
    }

    /// `phrases` with one of each bound.
    pub fn bound_in<'a>(&self, phrases: &Phrasebook<'a>, stream: &mut Stream) -> Phrasebook<'a> {
        let faction = stream.below(self.factions.len());
        let phrases = phrases
            .clone()
            .with("faction", &self.factions[faction])
            .with("rival", &self.factions[(faction + 1) % self.factions.len()]);
        phrases
            .with("person", stream.pick(&self.people))
            .with("place", stream.pick(&self.places))
            .with("threat", &self.threat)
    }
}

fn result(phrases: &Phrasebook, table: &str, die: u32, stream: &mut Stream) -> Result<String> {
    phrases.say_row(phrases.content.get::<Table>(table)?.at(die.into()), stream)
}

pub(crate) fn spell_prompt(phrases: &Phrasebook, spell: Spell, stream: &mut Stream) -> Result<Prompt> {
    let Spell { verb, target, strength } = spell;
    let mut word = |table: &str, die: u32| result(phrases, table, die, stream);
    let words = format!(
        "{} {}, {}",
        word("spell-verb", verb)?,
        word("spell-target", target)?,
        word("spell-strength", strength)?
    );
    let text =
        word(&format!("spell-{}-{}", VERBS[verb as usize - 1], TARGETS[target as usize - 1]), strength)?;
    Ok(Prompt { question: Question::Spell, dice: vec![verb, target, strength], words, text })
}

fn prompt<'a>(
    phrases: &Phrasebook<'a>,
    question: Question,
    dealer: &mut Dealer<'a>,
    stream: &mut Stream,
) -> Result<Prompt> {
    let goal = |stream: &mut Stream| -> Result<(Vec<u32>, String, String)> {
        let (goal, subject) = (stream.die(6), stream.die(6));
        let words = format!(
            "{} + {}",
            result(phrases, "goal", goal, stream)?,
            result(phrases, "subject", subject, stream)?
        );
        Ok((
            vec![goal, subject],
            words,
            format!("goal-{}-{}", GOALS[goal as usize - 1], SUBJECTS[subject as usize - 1]),
        ))
    };
    let (dice, words, table) = match question {
        Question::Spell => return spell_prompt(phrases, Spell::roll(stream), stream),
        Question::Goal => goal(stream)?,
        Question::Complication => match wiles::complication(stream) {
            (check, None) => (vec![check], "Nothing added".to_owned(), "complication-none".to_owned()),
            (check, Some(die)) => (
                vec![check, die],
                result(phrases, "complication", die, stream)?,
                format!("complication-{die}"),
            ),
        },
        Question::Impact => {
            let die = stream.die(6);
            (vec![die], result(phrases, "impact", die, stream)?, format!("impact-{}", Impact::of(die).word()))
        }
        Question::Reaction => {
            let die = stream.die(6);
            (vec![die], result(phrases, "attitude", die, stream)?, format!("attitude-{die}"))
        }
        Question::Npc => {
            let (die, (mut dice, words, table)) = (stream.die(6), goal(stream)?);
            dice.insert(0, die);
            let (name, trade) = (
                full_name(phrases, Lot::default(), stream)?,
                with_article(&dealer.deal(phrases, "npc-trade", stream)?, None),
            );
            let (manner, errand) =
                (dealer.deal(phrases, "npc-manner", stream)?, dealer.deal(phrases, &table, stream)?);
            let words = format!("{}; {words}", result(phrases, "attitude", die, stream)?);
            return Ok(Prompt {
                question,
                dice,
                words,
                text: format!("{name}, {trade} who {manner}. Their trouble: {errand}"),
            });
        }
    };
    Ok(Prompt { question, dice, words, text: capitalised(&dealer.deal(phrases, &table, stream)?) })
}

/// So many prompts of each [`Question`], with no sentence twice.
pub(super) fn prompts(
    phrases: &Phrasebook,
    names: &PromptNames,
    counts: [usize; 6],
    stream: &mut Stream,
) -> Result<Oracle> {
    let mut dealer = Dealer::default();
    let questions =
        Question::ALL.iter().zip(counts).flat_map(|(question, count)| std::iter::repeat_n(*question, count));
    let prompts =
        questions.map(|question| prompt(&names.bound_in(phrases, stream), question, &mut dealer, stream));
    Ok(unstamped!(Oracle {
        kind: Kind::Oracle,
        name: "Oracles".into(),
        prompts: prompts.collect::<Result<_>>()?
    }))
}

pub(crate) fn oracle(content: &Content, recipe: &Recipe) -> Result<Oracle> {
    let (phrases, stream) = (&Phrasebook::new(content, Game::Wiles), &mut recipe.seed.stream("oracle"));
    let asked = recipe.subject.as_deref().map(str::parse::<Question>).transpose()?;
    let counts =
        asked.map_or(PAGE, |asked| std::array::from_fn(|index| usize::from(index == asked as usize)));
    let names = PromptNames::rolled(phrases, stream)?;
    Ok(prompts(phrases, &names, counts, stream)?.stamped(&recipe.seed, recipe.arguments(content)))
}
