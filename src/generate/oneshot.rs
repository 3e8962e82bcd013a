//! The whole kit: a dungeon, a party and a shrine of one seed, with handouts and prompts made from their story.

use super::dungeon::Tale;
use super::oracle::{Cast, prompts};
use super::{book, dungeon, party, shrine};
use crate::content::{Content, Dealer, Voice};
use crate::dice::Roller;
use crate::document::{Dungeon, Entry, Inn, Kind, Oneshot, Party, Room, Rumour, Threat, unstamped};
use crate::rules::wiles::{Impact, RESIDUE_THRESHOLDS};
use crate::seed::Stream;
use crate::terms::Game;
use crate::{Recipe, Result};

/// How many prompts of each question share a page with the shrine.
const PROMPTS: [usize; 6] = [6, 3, 3, 3, 3, 2];

fn cast(dungeon: &Dungeon, party: &Party, tale: &Tale) -> Cast {
    let hirelings = party.characters().flat_map(|character| &character.hirelings);
    let hirelings = hirelings.filter_map(|hireling| hireling.name.split(' ').next()).map(str::to_owned);
    let place = |name: &str| format!("the {}", name.strip_prefix("The ").unwrap_or(name));
    // A story's rooms are named as places. Others may be named for the oddity in them.
    let is_a_setting = |room: &Room| room.entry.contains('/');
    Cast {
        people: [tale.talker.clone()].into_iter().chain(hirelings).collect(),
        factions: dungeon.factions.iter().map(|faction| faction.name.clone()).collect(),
        places: dungeon
            .rooms
            .iter()
            .filter(|room| is_a_setting(room))
            .map(|room| place(&room.name))
            .collect(),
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

fn inn(voice: &Voice, cast: &Cast, stream: &mut Stream) -> Result<Inn> {
    let mut dealer = Dealer::default();
    let mut deal = |table: &str| dealer.deal(&cast.casting(voice, stream), table, stream);
    Ok(Inn {
        name: deal("inn-name")?,
        look: deal("inn-look")?,
        keeper: deal("inn-keeper")?,
        fare: deal("inn-fare")?,
        gossip: (0..3).map(|_| deal("inn-gossip")).collect::<Result<_>>()?,
        leads: (0..3).map(|_| deal("inn-lead")).collect::<Result<_>>()?,
    })
}

pub(crate) fn oneshot(content: &Content, recipe: &Recipe) -> Result<Oneshot> {
    let part = |kind: Kind, wants_members: bool| {
        let rerolls = recipe
            .rerolls
            .iter()
            .filter(|part| part.starts_with("member-") == wants_members)
            .cloned()
            .collect();
        Recipe { kind, rerolls, forecast: false, ..recipe.clone() }
    };
    let (dungeon, tale) = dungeon(content, &part(Kind::Dungeon, false))?;
    let party = party(content, &part(Kind::Party, true))?;
    let (voice, seed, cast) =
        (&Voice::new(content, recipe.game), &recipe.seed, cast(&dungeon, &party, &tale));
    let mut rules = book(content, &format!("{}-brief", recipe.game), false)?;
    if recipe.witchcraft {
        rules.extend(book(content, "witch-player", true)?);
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
        oracle: prompts(voice, &cast, PROMPTS, &mut seed.stream("kit/oracle"))?,
        rules,
        inn: None,
        threat: None,
        residue: Vec::new(),
    });
    if recipe.game == Game::Wiles {
        let stream = &mut seed.stream("kit/wiles");
        let (impact, voice) = (Impact::of(stream.die(6)), &cast.casting(voice, stream));
        kit.inn = Some(inn(voice, &cast, stream)?);
        let (name, end) = (tale.threat, voice.draw("timer-end", stream)?);
        kit.threat = Some(Threat {
            name,
            impact: impact.word().into(),
            segments: impact.segments(),
            portents: tale.clock,
            end,
        });
        for amount in RESIDUE_THRESHOLDS {
            kit.residue.push(Entry {
                name: amount.to_string(),
                text: voice.draw(&format!("residue-{amount}"), stream)?,
                house: true,
            });
        }
    }
    Ok(kit)
}
