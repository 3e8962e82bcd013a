//! The built-in stories as a set: how they differ, and how dangerous each is.

use std::collections::{BTreeMap, BTreeSet};

use barrow::Danger;
use serde_json::Value;

use super::{SITES, STORIES, list};
use crate::dungeons::assert_no_faults;
use crate::shop::{CONTENT, dungeon, strings};

fn how_many(is: impl Fn(&Value) -> bool) -> usize {
    STORIES.values().filter(|story| is(story)).count()
}

fn most_alike<T: Ord>(by: impl Fn(&Value) -> T) -> usize {
    let mut counts = BTreeMap::new();
    STORIES.values().for_each(|story| *counts.entry(by(story)).or_insert(0) += 1);
    counts.into_values().max().unwrap()
}

/// What more than one story has, with those stories.
fn shared(parts_of: impl Fn(&'static Value) -> Vec<String>) -> BTreeMap<String, BTreeSet<&'static str>> {
    let mut owners: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for (id, story) in STORIES.iter() {
        parts_of(story).into_iter().for_each(|part| _ = owners.entry(part).or_default().insert(id));
    }
    owners.retain(|_, stories| stories.len() > 1);
    owners
}

#[test]
fn there_are_ten_in_each_of_ten_themes_and_they_differ() {
    assert_eq!(SITES.len(), 10);
    assert!(SITES.keys().all(|theme| how_many(|story| story["theme"] == **theme) == 10));
    assert!(most_alike(|story| story["tone"].to_string()) <= 30);
    assert!(most_alike(|story| ["people", "timeline", "endings"].map(|key| list(&story[key]).len())) <= 25);
    assert!(how_many(|story| ["delve", "heist", "hunt"].iter().any(|plot| story["plot"] == *plot)) >= 34);
    assert!(how_many(|story| story["gentle"] == true) >= 25);
    assert!(how_many(|story| story["kit"]["shrine"]["room"].is_string()) >= 10);
}

#[test]
fn a_story_is_tagged_witch_just_when_it_has_one_with_spells_and_dice() {
    let is_a_witch =
        |creature: &Value| creature["magic_dice"].as_u64() > Some(0) && !list(&creature["spells"]).is_empty();
    let has_a_witch = |story: &Value| list(&story["creatures"]).iter().any(is_a_witch);
    assert!(how_many(has_a_witch) >= 12);
    assert_eq!(how_many(|story| has_a_witch(story) != list(&story["tags"]).contains(&"witch".into())), 0);
}

#[test]
fn tags_are_true_to_the_words() {
    assert_eq!(CONTENT.untagged_words(), []);
}

#[test]
fn every_story_brings_its_own_kit_and_pictures() {
    for (id, story) in STORIES.iter() {
        let kit = &story["kit"];
        assert!(list(&kit["stakes"]).len() == 6 && list(&kit["strangers"]).len() == 3, "{id}");
        assert!(
            kit["shrine"].is_object() && kit["inn"].is_object() && list(&story["pictures"]).len() >= 3,
            "{id}"
        );
        assert!(list(&story["people"]).iter().all(|person| !list(&person["says"]).is_empty()), "{id}");
    }
}

#[test]
fn no_two_share_a_title_a_person_s_name_or_a_sentence_of_their_own() {
    let titles = shared(|story| strings(&story["titles"]).into_iter().map(str::to_owned).collect());
    assert_eq!(titles, BTreeMap::new());
    let name = |person: &Value| {
        person["called"].as_str().filter(|name| !name.starts_with("the ")).map(str::to_owned)
    };
    assert_eq!(shared(|story| list(&story["people"]).iter().filter_map(name).collect()), BTreeMap::new());
    // A ruling is best put the same way each time, so sentences with a game term are let be.
    let is_its_own = |sentence: &&str| sentence.split(' ').count() >= 10 && !sentence.contains('{');
    let sentences = |story| strings(story).into_iter().flat_map(|text| text.split(". ")).filter(is_its_own);
    assert_eq!(
        shared(|story| sentences(story).map(|text| text.trim_end_matches('.').to_owned()).collect()),
        BTreeMap::new()
    );
}

/// How often a careful party of this size loses someone, over these seeds.
fn deaths(story: Option<&str>, danger: Danger, size: u32, seeds: std::ops::Range<usize>) -> f64 {
    let death = |number: usize| {
        let told = dungeon(&format!("danger/{number}"), |recipe| {
            (recipe.story, recipe.danger, recipe.size, recipe.forecast) =
                (story.map(str::to_owned), danger, size, true)
        });
        told.forecast.unwrap().careful.any_death
    };
    seeds.clone().map(death).sum::<f64>() / seeds.len() as f64
}

const AIMS: [(Danger, f64); 3] = [(Danger::Mild, 0.1), (Danger::Fair, 0.3), (Danger::Deadly, 0.6)];

#[test]
fn a_careful_party_loses_someone_in_about_10_30_and_60_delves_of_100() {
    for (danger, aim) in AIMS {
        let mean = deaths(None, danger, 4, 2..102);
        assert!((aim - 0.12..aim + 0.06).contains(&mean), "{danger}: {mean}");
    }
}

#[test]
fn foes_are_scaled_to_the_size_of_the_party() {
    for size in [2, 6] {
        let mean = deaths(None, Danger::Fair, size, 2..62);
        assert!((mean - 0.3).abs() < 0.15, "{size}: {mean}");
    }
}

#[test]
#[ignore = "takes a few minutes; docs/forecast.md says how to run it"]
fn the_danger_of_every_story() {
    let stories: Vec<_> = STORIES.iter().collect();
    assert_no_faults(stories.len(), |index| {
        let (id, story) = stories[index];
        let means = AIMS.map(|(danger, _)| deaths(Some(id), danger, 4, 101..161));
        println!("{id} {means:.2?}{}", if story["gentle"] == true { " gentle" } else { "" });
        let is_off = |((_, aim), mean): &((Danger, f64), f64)| {
            mean - aim > 0.15 || (aim - mean > 0.15 && story["gentle"] != true)
        };
        AIMS.into_iter()
            .zip(means)
            .filter(is_off)
            .map(|((danger, _), mean)| format!("{id} {danger}: {mean:.2}"))
            .collect()
    });
}
