//! The whole kit: a dungeon, a party and a shrine of one seed, with handouts and prompts made from their story.

use super::oracle::{PromptNames, prompts};
use super::{party, shrine};
use crate::base::vocabulary::Game;
use crate::chance::Stream;
use crate::content::{Content, Dealer, Phrasebook};
use crate::dice::Roller;
use crate::document::{
    Dungeon, Entry, Handout, Inn, Kind, Oneshot, Party, Prompt, Question, Rumour, Threat, unstamped,
};
use crate::reference::Book;
use crate::rules::wiles::{Impact, RESIDUE_THRESHOLDS};
use crate::{Recipe, Result};

/// How many prompts of each question share a page with the shrine.
const PROMPTS: [usize; 6] = [6, 3, 3, 3, 3, 2];

/// The parts of a dungeon's story that only a one-shot prints.
pub(crate) struct Tale {
    pub notice: Handout,
    pub writing: Handout,
    /// Each with its truth, the story's own first.
    pub rumours: Vec<(String, bool)>,
    pub objectives: Vec<String>,
    /// The story's own, which take the place of rolled ones.
    pub complications: Vec<String>,
    /// How the threat's coming shows.
    pub clock: String,
    pub talker: String,
    pub threat: String,
    /// The names of the rooms that a prompt can send someone to.
    pub places: Vec<String>,
}

fn prompt_names(dungeon: &Dungeon, party: &Party, tale: &Tale) -> PromptNames {
    let hirelings = party.characters().flat_map(|character| &character.hirelings);
    let hirelings = hirelings.filter_map(|hireling| hireling.name.split(' ').next()).map(str::to_owned);
    let place = |name: &str| format!("the {}", name.strip_prefix("The ").unwrap_or(name));

    PromptNames {
        people: [tale.talker.clone()].into_iter().chain(hirelings).collect(),
        factions: dungeon.factions.iter().map(|faction| faction.name.clone()).collect(),
        places: tale.places.iter().map(|name| place(name)).collect(),
        threat: tale.threat.clone(),
    }
}

/// One for each character. Two or more characters hear at least one truth and one lie.
fn rumours(tale: &Tale, party: &Party, stream: &mut Stream) -> Vec<Rumour> {
    let mut heard: Vec<&(String, bool)> = tale.rumours.iter().collect();
    for truth in [false, true] {
        if let Some(index) = heard.iter().position(|rumour| rumour.1 == truth) {
            heard[..=index].rotate_right(1);
        }
    }
    let heard = stream.shuffled(heard.into_iter().cycle().take(party.members.len()));
    let told = party.members.iter().zip(heard);
    told.map(|(member, (text, truth))| Rumour {
        heard_by: member.name().to_owned(),
        text: text.clone(),
        is_true: Some(*truth),
    })
    .collect()
}

fn inn(phrases: &Phrasebook, names: &PromptNames, stream: &mut Stream) -> Result<Inn> {
    let mut dealer = Dealer::default();
    let mut deal = |table: &str| dealer.deal(&names.bound_in(phrases, stream), table, stream);
    Ok(Inn {
        name: deal("inn-name")?,
        look: deal("inn-look")?,
        keeper: deal("inn-keeper")?,
        fare: deal("inn-fare")?,
        gossip: (0..3).map(|_| deal("inn-gossip")).collect::<Result<_>>()?,
        leads: (0..3).map(|_| deal("inn-lead")).collect::<Result<_>>()?,
    })
}

/// What only a night of Will, Wiles, Wits has: an inn, a timer and the stages of residue.
fn add_wiles_parts(
    kit: &mut Oneshot,
    phrases: &Phrasebook,
    names: &PromptNames,
    portents: String,
    stream: &mut Stream,
) -> Result<()> {
    let impact = Impact::of(stream.die(6));
    let phrases = &names.bound_in(phrases, stream);
    kit.inn = Some(inn(phrases, names, stream)?);
    let end = phrases.draw("timer-end", stream)?;
    kit.threat = Some(Threat {
        name: names.threat.clone(),
        impact: impact.word().into(),
        segments: impact.segments(),
        portents,
        end,
    });
    for amount in RESIDUE_THRESHOLDS {
        kit.residue.push(Entry {
            name: amount.to_string(),
            text: phrases.draw(&format!("residue-{amount}"), stream)?,
            house: true,
        });
    }
    Ok(())
}

pub(crate) fn oneshot(content: &Content, recipe: &Recipe, dungeon: Dungeon, tale: Tale) -> Result<Oneshot> {
    let (phrases, seed) = (&Phrasebook::new(content, recipe.game), &recipe.seed);
    let party = party(content, &recipe.for_part(Kind::Party))?;
    let mut names = prompt_names(&dungeon, &party, &tale);
    if names.factions.len() < 2 {
        names.factions.extend(["the locals", "the newcomers"].map(str::to_owned));
        names.factions.truncate(2);
    }
    let mut oracle = prompts(phrases, &names, PROMPTS, &mut seed.stream("kit/oracle"))?;
    if !tale.complications.is_empty() {
        oracle.prompts.retain(|prompt| prompt.question != Question::Complication);
        let own = tale.complications.iter().zip(1..).map(|(text, die)| Prompt {
            question: Question::Complication,
            dice: vec![die],
            words: "From the story".into(),
            text: text.clone(),
        });
        oracle.prompts.splice(..0, own);
    }
    let brief = if recipe.game == Game::Cairn { Book::CairnBrief } else { Book::WilesBrief };
    let mut rules = brief.chapters(content, false)?;
    if recipe.witchcraft {
        rules.extend(Book::WitchPlayer.chapters(content, true)?);
    }
    let mut kit = unstamped!(Oneshot {
        kind: Kind::Oneshot,
        game: recipe.game,
        name: dungeon.name.clone(),
        rumours: rumours(&tale, &party, &mut seed.stream("kit/rumours")),
        notice: tale.notice,
        writing: tale.writing,
        objectives: tale.objectives,
        dungeon,
        party,
        shrine: shrine(content, &Recipe { game: recipe.game, ..Recipe::new(Kind::Shrine, seed.clone()) })?,
        oracle,
        rules,
        inn: None,
        threat: None,
        residue: Vec::new(),
    });
    if recipe.game == Game::Wiles {
        add_wiles_parts(&mut kit, phrases, &names, tale.clock, &mut seed.stream("kit/wiles"))?;
    }
    Ok(kit)
}
