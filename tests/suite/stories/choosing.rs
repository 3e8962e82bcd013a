//! Which story a seed gets, in which edition, and what the built-in ones hold.

use std::collections::BTreeSet;

use barrow::document::{Item, Kind};

use super::{SITES, STORIES, list, of_story};
use crate::shop::{Shop, batch, make, repository, strings, words};

#[test]
fn a_batch_goes_round_the_themes_and_has_every_story_once() {
    let items = batch(Kind::Dungeon, STORIES.len(), |_| {});
    let dealt: Vec<_> =
        items.iter().map(|item| if let Item::Dungeon(dungeon) = item { dungeon } else { panic!() }).collect();
    assert_eq!(BTreeSet::from_iter(dealt[..10].iter().map(|dungeon| &dungeon.theme)).len(), 10);
    assert_eq!(BTreeSet::from_iter(dealt.iter().map(|dungeon| &dungeon.story)).len(), STORIES.len());
    assert!(dealt.iter().any(|dungeon| dungeon.goal == 8) && dealt.iter().any(|dungeon| dungeon.goal < 7));
}

#[test]
fn every_part_of_a_kit_keeps_its_seed_s_edition_and_a_lookup_keeps_the_first() {
    let pins = |item: Item| {
        let data = serde_json::to_value(item).unwrap();
        BTreeSet::from_iter(
            strings(&data).into_iter().filter_map(|text| Some(text.rsplit_once('@')?.1.to_owned())),
        )
    };
    assert_eq!(pins(make(Kind::Oneshot, "moth@1", |_| {})), ["1".to_owned()].into());
    assert_eq!(pins(make(Kind::Oneshot, "moth", |_| {})), ["2".to_owned()].into());
    assert_eq!(
        pins(make(Kind::Relic, "moth", |recipe| recipe.subject = Some("3".into()))),
        ["1".to_owned()].into()
    );
}

#[test]
fn a_request_that_no_story_meets_says_why() {
    let shop = Shop::new();
    for (command, expected) in [
        ("dungeon --story the-tiking-tomb", "did you mean `the-ticking-tomb`"),
        ("dungeon --story the-ticking-tomb --theme ship", "has the theme crypt, not ship"),
        ("dungeon --story the-round-robin --rooms 30", "holds 4 to 24 rooms"),
        ("dungeon --story the-round-robin --seed a@1", "edition 1 has no --story"),
        ("dungeon --reroll twist --seed a@1", "cannot reroll `twist`"),
    ] {
        let message = shop.fails(&words(command), 2);
        assert!(message.contains(expected), "{command}: {message}");
    }
}

#[test]
fn a_pack_s_four_scene_threads_are_dealt_beside_the_stories() {
    let (shop, packs) = (
        Shop::new(),
        ["saved/pack", "packs/extends"].map(|pack| repository(&format!("tests/edition-1/{pack}"))),
    );
    let goals = |theme: &str| {
        let made = shop.json(&[
            "dungeon", "--seed", "a", "--count", "11", "--theme", theme, "--pack", &packs[0], "--pack",
            &packs[1],
        ]);
        let goal = |item: &serde_json::Value| {
            item["rooms"][item["goal"].as_u64().unwrap() as usize - 1]["entry"]
                .as_str()
                .unwrap()
                .split('/')
                .next()
                .unwrap()
                .to_owned()
        };
        BTreeSet::from_iter(list(&made["items"]).iter().map(goal))
    };
    assert_eq!(Vec::from_iter(goals("lighthouse")), ["lighthouse-admirer"]);
    assert!(goals("crypt").len() == 11 && goals("crypt").contains("crypt-light"));
}

#[test]
fn a_large_site_gives_each_story_a_district_with_its_own_events_and_clock() {
    let site = of_story("the-brass-bull", "large", 38, &[]);
    let [second] = &site.districts[..] else { panic!("not two districts") };
    assert!(site.events != second.events && site.timeline != second.timeline && site.entrances.contains(&20));
    assert_eq!(
        site.links
            .iter()
            .filter(|link| link.from <= 19 && link.to > 19)
            .map(|link| link.to)
            .collect::<Vec<_>>(),
        [20]
    );
    assert_eq!((site.overview.unwrap().neighbours.len(), site.asides.len()), (2, 1));
}

#[test]
fn every_built_in_story_and_site_has_all_its_parts() {
    for (id, story) in STORIES.iter() {
        let count = |value: &serde_json::Value| list(value).len();
        let quiet = list(&story["rooms"]).iter().filter(|room| room["gives"] == "quiet").count();
        assert!(
            count(&story["rooms"]) >= 12
                && quiet >= 2
                && count(&story["hooks"]) == 3
                && count(&story["twists"]) >= 2,
            "{id}"
        );
        assert!(
            (1..=5).contains(&count(&story["people"])) && (2..=4).contains(&count(&story["endings"])),
            "{id}"
        );
        assert!(
            count(&story["extras"]["traces"]) >= 10 && count(&story["extras"]["complications"]) == 6,
            "{id}"
        );
        assert!(list(&story["timeline"]).iter().all(|step| step["turn"].as_u64().unwrap() <= 20), "{id}");
    }
    for (id, site) in SITES.iter() {
        assert!(
            list(&site["plain"]).len() >= 30
                && STORIES.values().filter(|story| story["theme"] == **id).count() >= 2,
            "{id}"
        );
    }
}
