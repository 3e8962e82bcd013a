//! A one-shot that its story wrote.

use std::collections::BTreeSet;

use barrow::document::{Item, Kind, Member, Oneshot, Question};
use barrow::print::{Layout, Paper};
use barrow::{Game, Recipe};

use super::{STORIES, list};
use crate::shop::{batch, make, print};

fn kits(count: usize, change: impl Fn(&mut Recipe)) -> Vec<Oneshot> {
    let kit = |item| if let Item::Oneshot(kit) = item { *kit } else { panic!("not a kit") };
    batch(Kind::Oneshot, count, change).into_iter().map(kit).collect()
}

#[test]
fn its_prompts_shrine_and_stakes_are_the_story_s_own() {
    for kit in kits(STORIES.len(), |_| {}) {
        let (id, story) = (&kit.dungeon.story, &STORIES[&*kit.dungeon.story]);
        let asked = |question| kit.oracle.prompts.iter().filter(move |prompt| prompt.question == question);
        assert_eq!((asked(Question::Complication).count(), asked(Question::Npc).count()), (6, 3), "{id}");
        assert!(
            asked(Question::Reaction).all(|prompt| kit
                .dungeon
                .people
                .iter()
                .any(|person| person.name == prompt.words)),
            "{id}"
        );

        let shrine = &story["kit"]["shrine"];
        assert_eq!(kit.shrine.deity.to_lowercase(), shrine["god"].as_str().unwrap());
        let room = kit.shrine.room.map(|number| kit.dungeon.room(number).unwrap().entry.clone());
        assert_eq!(room, shrine["room"].as_str().map(|room| format!("{id}/{room}")));

        let names: Vec<&str> = kit.party.members.iter().map(Member::name).collect();
        assert_eq!(Vec::from_iter(kit.stakes.iter().map(|stake| &*stake.name)), names);
        assert_eq!(Vec::from_iter(kit.rumours.iter().map(|rumour| &*rumour.heard_by)), names);
        assert_eq!(BTreeSet::from_iter(kit.stakes.iter().map(|stake| &stake.text)).len(), names.len());
    }
}

#[test]
fn a_large_party_has_a_different_stake_each() {
    for kit in kits(5, |recipe| recipe.size = 8) {
        assert_eq!(BTreeSet::from_iter(kit.stakes.iter().map(|stake| &stake.text)).len(), 8);
    }
}

#[test]
fn a_wiles_night_takes_its_inn_and_timer_from_the_story_and_its_scores_differ() {
    for kit in kits(20, |recipe| recipe.game = Game::Wiles) {
        let (story, inn) = (&STORIES[&*kit.dungeon.story], kit.inn.unwrap());
        assert_eq!(inn.name.replace('’', "'"), story["kit"]["inn"]["name"].as_str().unwrap());
        assert_eq!(inn.leads.len(), list(&story["kit"]["inn"]["leads"]).len());
        assert_eq!(kit.threat.unwrap().segments as usize, kit.dungeon.timeline.len());
        let scores = |member: &Member| {
            if let Member::Wiles(who) = member { [who.will, who.wiles, who.wits] } else { panic!() }
        };
        assert_eq!(BTreeSet::from_iter(kit.party.members.iter().map(scores)).len(), kit.party.members.len());
    }
}

#[test]
fn a_rerolled_shrine_or_oracle_changes_nothing_else() {
    let kit = |part: &str| {
        let item = make(Kind::Oneshot, "moth", |recipe| {
            recipe.rerolls = part.split_whitespace().map(str::to_owned).collect()
        });
        serde_json::to_value(item).unwrap()
    };
    let first = kit("");
    for (part, other) in [("shrine", "oracle"), ("oracle", "shrine")] {
        let again = kit(part);
        assert!(again[part] != first[part] && again[other] == first[other], "{part}");
        assert_eq!(again["dungeon"]["rooms"], first["dungeon"]["rooms"]);
    }
}

#[test]
fn the_players_get_their_stakes_and_rumours_by_name() {
    let kit = make(Kind::Oneshot, "moth", |_| {});
    let Item::Oneshot(whole) = &kit else { panic!() };
    for layout in [Layout::Sheet, Layout::Digest] {
        let pdf = print(&[kit.for_players()], layout, Paper::A4);
        for (stake, rumour) in whole.stakes.iter().zip(&whole.rumours) {
            assert!(
                pdf.has(&format!("{}. {} You have heard: {}", stake.name, stake.text, rumour.text)),
                "{layout}"
            );
        }
    }
}
