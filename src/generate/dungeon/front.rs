//! All that is read before a district's rooms: its situation, people, timeline, endings, events and creatures.

use super::district::Commission;
use super::teller::{Scene, Teller};
use crate::Result;
use crate::base::english::{capitalised, curled, inflect};
use crate::base::keyword::Id;
use crate::base::vocabulary::{Game, Temper};
use crate::content::story::{Creature, Hex};
use crate::content::term::Term;
use crate::content::{Phrasebook, Table};
use crate::document::{
    District, Encounter, Entry, Event, Faction, Foes, Kind, Monster, Person, Relic, Signature, Step,
    unstamped,
};

fn people(teller: &Teller) -> Vec<Person> {
    let written = teller.people().map(|person| Person {
        name: curled(&person.name),
        room: teller.number(&person.room).unwrap_or(teller.first_room),
        monster: teller.monster_id(&person.creature),
        text: teller.say(&person.text),
        points: teller.points(&person.points),
    });
    written.collect()
}

fn encounters(teller: &Teller) -> Vec<Encounter> {
    let story = teller.district.story;
    let each = 6 / story.events.encounters.len() as u32;
    let mut encounters = Vec::new();
    for (meeting, row) in story.events.encounters.iter().zip(0..) {
        let text = teller.tell(&meeting.text, Scene { foes: meeting.foes.as_ref(), ..Scene::default() }).text;
        let nobody = Foes { monster: teller.monster_id(&story.threat), count: 0, temper: Temper::Talks };
        encounters.push(Encounter {
            on: [row * each + 1, (row + 1) * each],
            text: text.strip_suffix('.').unwrap_or(&text).to_owned(),
            foes: meeting.foes.as_ref().map_or(nobody, |group| teller.foes(group)),
        });
    }
    encounters
}

fn events(commission: &Commission, teller: &Teller) -> Result<Vec<Event>> {
    let [sign, environment, loss, mut exhaustion, quiet] =
        teller.district.events.map(|prose| teller.say(prose));
    exhaustion += " Rest a turn, eat a ration or take ";
    Term::Fatigue.push_to(&mut exhaustion, teller.recipe.game);
    exhaustion += ".";
    let texts = ["Roll d6.".to_owned(), sign, environment, loss, exhaustion, quiet];
    let (phrases, names) =
        (Phrasebook::new(commission.content, teller.recipe.game), commission.content.get::<Table>("event")?);
    let stream = &mut commission.stream(teller.district.id, "event-names");
    texts
        .into_iter()
        .zip(1..)
        .map(|(text, roll)| Ok(Event { roll, name: phrases.say_row(names.at(roll.into()), stream)?, text }))
        .collect()
}

fn creatures<'a>(teller: &'a Teller) -> impl Iterator<Item = &'a Creature> {
    teller
        .district
        .story
        .creatures
        .iter()
        .filter(|creature| creature.with.as_ref().is_none_or(|id| teller.has(id)))
}

pub(super) fn monsters(teller: &Teller) -> Vec<Monster> {
    let is_cairn = teller.recipe.game == Game::Cairn;
    let story = teller.district.story;
    let spell = |spell: &Hex| Signature {
        name: curled(&spell.name),
        dice: spell.dice,
        needs: spell.needs,
        effect: teller.say(&spell.effect),
        look: String::new(),
    };
    let monster = |creature: &Creature| {
        let is_one = |id: &Id| *id == creature.id;
        let talks = story.people.iter().any(|person| is_one(&person.creature))
            || story.groups().any(|group| is_one(&group.creature) && group.temper == Temper::Talks);
        unstamped!(Monster {
            kind: Kind::Monster,
            id: teller.monster_id(&creature.id),
            name: capitalised(&curled(&inflect(&creature.name, false))),
            hp: is_cairn.then_some(teller.hit_protection(creature)),
            armor: is_cairn.then_some(creature.armor),
            str: is_cairn.then_some(creature.str),
            dex: is_cairn.then_some(creature.dex),
            wil: is_cairn.then_some(creature.wil),
            attacks: creature.attacks.iter().filter(|_| is_cairn).map(|attack| attack.written_up()).collect(),
            magic_dice: if is_cairn { creature.magic_dice } else { 0 },
            talks,
            detachment: false,
            notes: Vec::new(),
            look: teller.say(&creature.look),
            want: teller.say(&creature.want),
            trick: teller.say(&creature.trick),
            points: teller.points(&creature.points),
            spells: creature.spells.iter().map(spell).collect(),
            figure: creature.figure.clone(),
            sign: String::new(),
            critical: teller.say(&creature.critical),
        })
    };
    creatures(teller).map(monster).collect()
}

/// The creatures that come in numbers, and what they want.
pub(super) fn factions(teller: &Teller) -> Vec<Faction> {
    let groups = creatures(teller).filter(|creature| teller.district.story.comes_in_numbers(&creature.id));
    groups
        .map(|creature| Faction {
            name: format!("the {}", curled(&inflect(&creature.name, true))),
            want: teller.say(&creature.want),
        })
        .collect()
}

pub(super) fn relics(teller: &Teller) -> Vec<Relic> {
    let game = teller.recipe.game;
    let found = teller.district.story.relics.iter().filter(|relic| teller.has(&relic.room));
    let written = found.map(|relic| {
        unstamped!(Relic {
            kind: Kind::Relic,
            name: curled(&relic.name),
            look: teller.say(&relic.look),
            effect: teller.say(&relic.effect),
            uses: relic.uses,
            recharge: teller.say(&relic.recharge),
            value: relic.value,
            figure: relic.figure.clone(),
            slots: (game == Game::Cairn).then_some(relic.slots),
            game,
        })
    });
    written.collect()
}

pub(super) fn front(commission: &Commission, teller: &Teller) -> Result<District> {
    let (district, story) = (teller.district, teller.district.story);
    let entry = |name, text| Entry::new(teller.say(name), teller.say(text));
    let steps = story.timeline.iter().map(|step| Step { turn: step.turn, text: teller.say(&step.text) });
    let endings = story.endings.iter().map(|ending| entry(&ending.name, &ending.text));
    Ok(District {
        name: teller.say(district.title),
        story: district.id.into(),
        twist: district.twist.id.clone(),
        tone: story.tone,
        plot: story.plot,
        pitch: teller.say(&story.pitch),
        history: teller.say(&story.opening),
        hook: teller.say(&district.hook.text),
        arrival: teller.say(&story.arrival),
        rule: story.rule.as_ref().map(|rule| entry(&rule.name, &rule.text)),
        rulings: story.rule.as_ref().map(|rule| teller.points(&rule.points)).unwrap_or_default(),
        people: people(teller),
        timeline: steps.filter(|step| !step.text.is_empty()).collect(),
        endings: endings.filter(|ending| !ending.text.is_empty()).collect(),
        events: events(commission, teller)?,
        encounters: encounters(teller),
        threat: teller.monster_id(&story.threat),
        prize: teller.say(&story.prize),
        goal: teller.number(&story.goal).unwrap_or(teller.first_room),
        level: teller.first_level,
        monsters: creatures(teller).map(|creature| teller.monster_id(&creature.id)).collect(),
    })
}
