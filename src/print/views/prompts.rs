//! Shrines, oracles and the rules.

use serde::Serialize;

use super::Pictured;
use crate::art;
use crate::document::{Chapter, Oracle, Prompt, Question, Shrine};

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
}

impl<'a> PromptsPage<'a> {
    pub fn of(god: Option<&'a Shrine>, oracle: Option<&'a Oracle>) -> Self {
        Self { shrine: god.map(shrine), oracle: oracle.map(OracleView::of) }
    }
}

#[derive(Clone, Copy, Serialize)]
pub(in crate::print) struct RulesPage<'a> {
    pub name: &'a str,
    pub chapters: &'a [Chapter],
    pub brief: bool,
}
