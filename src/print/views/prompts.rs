//! Shrines, oracles and the rules.

use serde::Serialize;

use super::Pictured;
use crate::art;
use crate::document::{Chapter, Entry, Oracle, Prompt, Question, Shrine};

pub(in crate::print) fn shrine(shrine: &Shrine) -> Pictured<'_, Shrine> {
    Pictured { item: shrine, picture: art::emblem(&shrine.emblem) }
}

#[derive(Serialize)]
struct Group<'a> {
    name: &'static str,
    prompts: Vec<&'a Prompt>,
}

#[derive(Serialize)]
struct OracleView<'a> {
    #[serde(flatten)]
    oracle: &'a Oracle,
    groups: Vec<Group<'a>>,
}

impl<'a> OracleView<'a> {
    fn of(oracle: &'a Oracle) -> Self {
        let group = |question: &Question| Group {
            name: question.heading(),
            prompts: oracle.prompts.iter().filter(|prompt| prompt.question == *question).collect(),
        };
        Self {
            oracle,
            groups: Question::ALL.iter().map(group).filter(|group| !group.prompts.is_empty()).collect(),
        }
    }
}

#[derive(Serialize)]
pub(in crate::print) struct PromptsPage<'a> {
    shrine: Option<Pictured<'a, Shrine>>,
    oracle: Option<OracleView<'a>>,
    /// The reactions again, with each speaker's together.
    voices: Vec<Entry>,
}

impl<'a> PromptsPage<'a> {
    pub fn of(god: Option<&'a Shrine>, oracle: Option<&'a Oracle>) -> Self {
        let prompts = oracle.map_or(&[][..], |oracle| &oracle.prompts);
        let voice = |lines: &[Prompt]| {
            Entry::new(&lines[0].words, lines.iter().map(|line| &*line.text).collect::<Vec<_>>().join(" "))
        };
        let speakers = prompts.chunk_by(|a, b| (a.question, &a.words) == (b.question, &b.words));
        let voices = speakers.filter(|lines| lines[0].question == Question::Reaction).map(voice).collect();
        Self { shrine: god.map(shrine), oracle: oracle.map(OracleView::of), voices }
    }
}

#[derive(Serialize)]
pub(in crate::print) struct RulesPage<'a> {
    pub name: &'a str,
    pub chapters: Vec<Chapter>,
    pub brief: bool,
}
