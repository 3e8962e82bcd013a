//! One night alone, rerolls, a party as it now is, and edits.

use barrow::document::{Campaign, Dungeon};
use serde_json::Value;

use super::{kit, season, stories};
use crate::shop::{Shop, strings, words};

/// With nothing that says how it was made.
fn told(dungeon: &Dungeon) -> Dungeon {
    let mut told = dungeon.clone();
    (told.recipe, told.checksum, told.forecast) = Default::default();
    told
}

fn changed_nights(before: &Campaign, after: &Campaign) -> Vec<u32> {
    let pairs = before.nights.iter().zip(&after.nights);
    pairs
        .filter(|(old, new)| told(&old.dungeon) != told(&new.dungeon))
        .map(|(old, _)| old.week.number)
        .collect()
}

#[test]
fn a_night_alone_is_a_whole_kit_of_the_book_s_night() {
    for flags in
        ["--seed a", "--seed b --game wiles --reroll night-2 --reroll night-4-twist --reroll member-1"]
    {
        let season = season(flags);
        for night in &season.nights {
            let kit = kit(&format!("{flags} --night {}", night.week.number));
            assert_eq!((told(&kit.dungeon), kit.week.as_ref()), (told(&night.dungeon), Some(&night.week)));
            assert_eq!((&kit.party.members, &kit.notice.signed), (&season.party.members, &night.patron));
            assert_eq!(
                kit.inn.as_ref().map(|inn| &inn.name),
                flags.contains("wiles").then_some(&season.village.inn.name)
            );
            assert_eq!(super::kit(&kit.recipe[1..].join(" ")), kit);
        }
    }
}

#[test]
fn a_night_s_reroll_changes_only_it_and_the_lead_to_it() {
    for seed in ["a", "b", "c", "d"] {
        let (before, after) =
            (season(&format!("--seed {seed}")), season(&format!("--seed {seed} --reroll night-3")));
        assert!(!stories(&before).contains(&stories(&after)[2]));
        assert_eq!(changed_nights(&before, &after), [2, 3]);
        assert_eq!((&before.village.map, &before.party), (&after.village.map, &after.party));
    }
}

#[test]
fn a_night_s_parts_are_rerolled_as_a_dungeon_s_are() {
    let before = season("--seed a");
    for part in ["twist", "map", "hook", "room-3", "name", "events"] {
        assert_eq!(
            changed_nights(&before, &season(&format!("--seed a --reroll night-2-{part}"))),
            [2],
            "{part}"
        );
    }
    assert_ne!(season("--seed a --reroll night-2-hook").nights[1].patron, before.nights[1].patron);
    assert_eq!(kit("--seed a --night 2 --reroll twist"), kit("--seed a --night 2 --reroll night-2-twist"));
    let last = season("--seed a --reroll night-6");
    assert!(
        stories(&last) == stories(&before) && last.nights[5].dungeon.twist != before.nights[5].dungeon.twist
    );
    assert_ne!(last.village.trouble, before.village.trouble);
}

#[test]
fn a_night_is_made_for_the_party_as_it_now_is() {
    let shop = Shop::new();
    shop.ok(&words("party --seed veterans --size 6 --scars 1 -o now.toml"));
    let made = |flags: &str| shop.json(&words(&format!("campaign --seed a {flags}")))["items"][0].take();
    let (book, kit) = (made(""), made("--night 4 --party now.toml"));
    let saved = &shop.json(&words("print now.toml"))["items"][0];
    assert_eq!(kit["party"]["members"], saved["members"]);
    assert_eq!(kit["dungeon"]["forecast"]["party"].as_array().unwrap().len(), 6);
    assert!(
        ["story", "twist", "links", "hook"]
            .iter()
            .all(|key| kit["dungeon"][key] == book["nights"][3]["dungeon"][key])
    );
    assert_eq!(made("--party now.toml")["party"]["members"], saved["members"]);
}

#[test]
fn a_saved_season_prints_its_edits_and_names_its_faults() {
    let shop = Shop::new();
    shop.ok(&words("campaign --seed a --nights 2 -o saved.toml"));
    let saved = shop.json(&words("print saved.toml"));
    assert_eq!(saved, shop.json(&strings(&saved["items"][0]["recipe"])));
    let edit = |pointer: &str, value: Value| {
        let mut edited = saved.clone();
        *edited["items"][0].pointer_mut(pointer).unwrap() = value;
        shop.write("edited.json", edited.to_string());
    };
    edit("/village/people/0/says", "#panic() *Mine* $x$".into());
    assert!(shop.pdf(&words("print edited.json")).has("#panic() *Mine* $x$"));
    for (pointer, value, expected) in [
        ("/country/marks/1/at/0", Value::from(900), "this is off the map"),
        ("/village/map/land/3", "ff".into(), "this land cannot be drawn"),
        ("/nights/0/week/lead/room", 40.into(), "there is no room 40"),
    ] {
        edit(pointer, value);
        assert!(shop.fails(&words("print edited.json"), 1).contains(expected), "{pointer}");
    }
    for pointer in [
        "/nights",
        "/rules",
        "/country/marks",
        "/country/roads/0/path",
        "/village/people",
        "/village/market/goods/rows/0",
    ] {
        edit(pointer, Value::Array(Vec::new()));
        assert_eq!(shop.run(&words("print edited.json -o edited.pdf")).code, 0, "{pointer}");
    }
}
