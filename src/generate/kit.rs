//! The parts of a one-shot that its story wrote for it: prompts, shrine, stakes, inn and timer.

use super::{dedicated, rerolled};
use crate::base::english::listed;
use crate::chance::Stream;
use crate::content::{Content, Dealer, Phrasebook};
use crate::document::{
    Dungeon, Entry, Inn, Kind, Oracle, Party, Prompt, Question, Shrine, Threat, unstamped,
};
use crate::recipe::Reroll;
use crate::rules::wiles::Impact;
use crate::{Recipe, Result};

/// Where a story puts its shrine.
pub(crate) struct Halt {
    pub god: String,
    pub text: String,
    pub room: Option<u32>,
}

/// What a story gives its one-shot, with its twist and rooms told.
pub(crate) struct Extras {
    pub complications: Vec<String>,
    /// Each person's name, and a line of theirs.
    pub voices: Vec<(String, String)>,
    pub strangers: Vec<String>,
    pub stakes: Vec<String>,
    pub shrine: Option<Halt>,
    /// With no gossip yet.
    pub inn: Option<Inn>,
}

impl Extras {
    pub(super) fn oracle(&self, recipe: &Recipe) -> Result<Oracle> {
        let prompt = |question, words: &str, text: String| Prompt {
            question,
            dice: Vec::new(),
            words: words.to_owned(),
            text,
        };
        let prompts = rerolled(recipe, Reroll::Oracle, |stream, _| {
            let complications = stream.shuffled(&self.complications).into_iter().zip(1..);
            let mut prompts: Vec<Prompt> = complications
                .map(|(text, die)| Prompt {
                    dice: vec![die],
                    ..prompt(Question::Complication, "", text.clone())
                })
                .collect();
            prompts.extend(
                self.voices.iter().map(|(name, line)| prompt(Question::Reaction, name, format!("“{line}”"))),
            );
            prompts.extend(
                stream
                    .shuffled(&self.strangers)
                    .into_iter()
                    .map(|text| prompt(Question::Npc, "", text.clone())),
            );
            Ok(prompts)
        })?;
        Ok(unstamped!(Oracle { kind: Kind::Oracle, name: "When You Need Something".into(), prompts }))
    }

    /// The story says where it stands and what is there, so only the god's terms are rolled.
    pub(super) fn shrine(&self, content: &Content, recipe: &Recipe) -> Result<Option<Shrine>> {
        let Some(halt) = &self.shrine else { return Ok(None) };
        let (phrases, god) = (Phrasebook::new(content, recipe.game), content.get(&halt.god)?);
        let placed = |shrine: Shrine| shrine.placed(halt.text.clone(), halt.room);
        rerolled(recipe, Reroll::Shrine, |stream, _| dedicated(&phrases, god, stream).map(placed)).map(Some)
    }

    /// One for each character: the story's own while they last, and then ones that would suit any night.
    pub(super) fn stakes(
        &self,
        phrases: &Phrasebook,
        party: &Party,
        stream: &mut Stream,
    ) -> Result<Vec<Entry>> {
        let (mut own, mut dealer) = (stream.shuffled(&self.stakes), Dealer::default());
        let mut stakes = Vec::new();
        for member in &party.members {
            let text = own.pop().cloned().map_or_else(|| dealer.deal(phrases, "stake", stream), Ok)?;
            stakes.push(Entry::new(member.name(), text));
        }
        Ok(stakes)
    }
}

/// The story's timeline as a timer, so that a night has just one clock.
pub(super) fn timer(dungeon: &Dungeon, name: &str) -> Threat {
    let segments = dungeon.timeline.len() as u32;
    let impacts = (1..=6).map(Impact::of);
    let turns: Vec<String> = dungeon.timeline.iter().map(|step| step.turn.to_string()).collect();
    Threat {
        name: name.to_owned(),
        impact: impacts
            .min_by_key(|impact| impact.segments().abs_diff(segments))
            .map_or("", Impact::word)
            .into(),
        segments,
        portents: format!(
            "Each segment is the next step of the story’s timeline. Fill one at turn {}, or sooner when a failed test costs time.",
            listed(&turns)
        ),
        end: dungeon.timeline.last().map(|step| step.text.clone()).unwrap_or_default(),
    }
}
