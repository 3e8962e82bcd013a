//! The whole kit: a dungeon, a party and a shrine of one seed, with handouts and prompts made from their story.

use super::kit::{Extras, timer};
use super::oracle::{PromptNames, prompts};
use super::{party, shrine, three_words};
use crate::base::english::truth_mark;
use crate::base::vocabulary::Game;
use crate::chance::Stream;
use crate::content::{Content, Dealer, Phrasebook};
use crate::dice::Roller;
use crate::document::{
    Dungeon, Entry, Handout, Inn, Kind, Oneshot, Party, Rumour, Shrine, Threat, unstamped,
};
use crate::recipe::Reroll;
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
    /// A story in four scenes has none.
    pub extras: Option<Extras>,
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

/// The story's rumours that no character has heard, and then others, each marked for the Warden.
fn gossip(tale: &Tale, heard: &[Rumour]) -> Vec<String> {
    let mut rumours: Vec<&(String, bool)> = tale.rumours.iter().collect();
    rumours.sort_by_key(|(text, _)| heard.iter().any(|rumour| rumour.text == *text));
    let marked = |(text, is_true): &(String, bool)| format!("“{text}” {}", truth_mark(*is_true));
    rumours.into_iter().take(3).map(marked).collect()
}

/// What only a night of Will, Wiles, Wits has: an inn, a timer and the stages of residue.
fn add_wiles_parts(
    kit: &mut Oneshot,
    phrases: &Phrasebook,
    names: &PromptNames,
    tale: &Tale,
    stream: &mut Stream,
) -> Result<()> {
    let impact = Impact::of(stream.die(6));
    let phrases = &names.bound_in(phrases, stream);
    let (rolled, end) = (inn(phrases, names, stream)?, phrases.draw("timer-end", stream)?);
    (kit.inn, kit.threat) = match &tale.extras {
        Some(extras) => (
            Some(Inn { gossip: gossip(tale, &kit.rumours), ..extras.inn.clone().unwrap_or(rolled) }),
            Some(timer(&kit.dungeon, &names.threat)),
        ),
        None => {
            let (name, portents) = (names.threat.clone(), tale.clock.clone());
            (
                Some(rolled),
                Some(Threat {
                    name,
                    impact: impact.word().into(),
                    segments: impact.segments(),
                    portents,
                    end,
                }),
            )
        }
    };
    for amount in RESIDUE_THRESHOLDS {
        kit.residue.push(Entry {
            name: amount.to_string(),
            text: phrases.draw(&format!("residue-{amount}"), stream)?,
            house: true,
        });
    }
    Ok(())
}

/// How many times a part has been rerolled, as an ending for its stream's name.
fn version(recipe: &Recipe, part: Reroll) -> String {
    "/again".repeat(recipe.times(part))
}

/// A shrine for a story that has placed none.
fn wayside_shrine(content: &Content, recipe: &Recipe) -> Result<Shrine> {
    let seed = match recipe.times(Reroll::Shrine) {
        0 => recipe.seed.clone(),
        _ => three_words(
            content,
            &mut recipe.seed.stream(&format!("kit/shrine{}", version(recipe, Reroll::Shrine))),
        )?,
    };
    shrine(content, &Recipe { game: recipe.game, ..Recipe::new(Kind::Shrine, seed) })
}

pub(crate) fn oneshot(content: &Content, recipe: &Recipe, dungeon: Dungeon, tale: Tale) -> Result<Oneshot> {
    let (phrases, seed) = (&Phrasebook::new(content, recipe.game), &recipe.seed);
    let party = party(content, &recipe.for_part(Kind::Party))?;
    let mut names = prompt_names(&dungeon, &party, &tale);
    if names.factions.len() < 2 {
        names.factions.extend(["the locals", "the newcomers"].map(str::to_owned));
        names.factions.truncate(2);
    }
    let (oracle, own_shrine, stakes) = match &tale.extras {
        Some(extras) => (
            extras.oracle(recipe)?,
            extras.shrine(content, recipe)?,
            extras.stakes(phrases, &party, &mut seed.stream("kit/stakes"))?,
        ),
        None => {
            let stream = &mut seed.stream(&format!("kit/oracle{}", version(recipe, Reroll::Oracle)));
            (prompts(phrases, &names, PROMPTS, stream)?, None, Vec::new())
        }
    };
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
        notice: tale.notice.clone(),
        writing: tale.writing.clone(),
        objectives: tale.objectives.clone(),
        dungeon,
        party,
        shrine: own_shrine.map_or_else(|| wayside_shrine(content, recipe), Ok)?,
        stakes,
        oracle,
        rules,
        inn: None,
        threat: None,
        residue: Vec::new(),
        week: None,
    });
    if recipe.game == Game::Wiles {
        add_wiles_parts(&mut kit, phrases, &names, &tale, &mut seed.stream("kit/wiles"))?;
    }
    Ok(kit)
}
