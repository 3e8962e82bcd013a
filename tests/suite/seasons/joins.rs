//! How a season's stories are chosen, and joined to its village.

use std::collections::BTreeSet;

use barrow::document::Campaign;
use barrow::{Danger, Game};
use serde_json::Value;

use super::{season, stories};
use crate::faults::Faults;
use crate::shop::{Shop, repository, strings, words};
use crate::stories::{STORIES, VILLAGES, list, references, written};

pub fn broken(season: &Campaign) -> Vec<String> {
    let (mut faults, ids, last) = (Faults::default(), stories(season), season.nights.len() - 1);
    faults.unless(BTreeSet::from_iter(&ids).len() == ids.len(), "a story comes twice");
    faults.unless(*season.village.id == *ids[last], "the last night is not the village's");
    faults.unless(season.nights.is_sorted_by_key(|night| night.dungeon.danger), "danger falls");
    faults
        .unless(season.nights[0].dungeon.danger < season.nights[last].dungeon.danger, "danger does not rise");
    let news: BTreeSet<&String> = season.nights.iter().map(|night| &night.week.news.text).collect();
    faults.unless(news.len() == ids.len() && !news.contains(&String::new()), "a week has no news of its own");
    for (index, night) in season.nights.iter().enumerate() {
        let (week, dungeon) = (&night.week, &night.dungeon);
        let people = list(&VILLAGES[&*season.village.id]["people"]);
        let place = season.village.people.iter().position(|who| who.name == night.patron).unwrap();
        let called = people[place]["called"].as_str().unwrap().replace('\'', "’").to_lowercase();
        faults.unless(dungeon.hook.to_lowercase().contains(&called), "the hook does not name its patron");
        faults.unless(week.request.signed == night.patron, "the patron has not signed");
        let endings = dungeon.endings.iter().map(|ending| &ending.name);
        faults.unless(endings.eq(week.outcomes.iter().map(|outcome| &outcome.name)), "the endings differ");
        faults.unless(
            week.outcomes.iter().all(|outcome| !outcome.text.is_empty()),
            "an ending changes nothing",
        );
        let lead = week.lead.as_ref().unwrap();
        faults.unless(
            dungeon.room(lead.room).unwrap().details.iter().any(|point| point.name == "Lead"),
            "no lead",
        );
        let is_onward = ids.get(index + 1).map_or(!ids.contains(&&*lead.story), |next| **next == *lead.story);
        faults.unless(is_onward, "a lead points to the wrong site");
    }
    let data = serde_json::to_value(season).unwrap();
    let own = [&data["village"]].into_iter().chain(list(&data["nights"]).iter().map(|night| &night["week"]));
    let is_prose = |text: &&str| text.contains(' ');
    for text in own.flat_map(strings).filter(is_prose) {
        faults.0.extend(crate::prose::slips(&references(text).1, season.game));
    }
    faults.0
}

#[test]
fn there_are_eight_or_more_whole_villages_and_every_story_can_join_them() {
    assert!(VILLAGES.len() >= 8);
    for (id, village) in VILLAGES.iter() {
        assert!((8..=12).contains(&list(&village["people"]).len()), "{id}");
        assert!(
            list(&village["last_night"]["rooms"]).len() >= 12
                && list(&village["last_night"]["twists"]).len() >= 2,
            "{id}"
        );
    }
    assert_eq!(STORIES.iter().find(|(_, story)| !story["season"].is_object()).map(|story| story.0), None);
    for name in ["/season/site", "/season/landmark/name"] {
        let all = STORIES.keys().chain(VILLAGES.keys()).map(|id| written(id).pointer(name)?.as_str());
        assert_eq!(BTreeSet::from_iter(all).len(), STORIES.len() + VILLAGES.len(), "{name}");
    }
}

#[test]
fn a_season_is_six_nights_from_mild_to_deadly_and_some_patron_comes_back() {
    use Danger::{Deadly, Fair, Mild};
    for number in 1..=20 {
        let season = season(&format!("--seed usual-{number} --rooms 4"));
        let dangers: Vec<Danger> = season.nights.iter().map(|night| night.dungeon.danger).collect();
        assert_eq!(dangers, [Mild, Mild, Fair, Fair, Deadly, Deadly]);
        let patrons = BTreeSet::from_iter(season.nights.iter().map(|night| &night.patron));
        assert!((3..6).contains(&patrons.len()), "{number}: {patrons:?}");
        assert!(season.village.hirelings.len() == 3 && season.village.inn.rumours.len() == 6);
    }
    assert_eq!(season("--seed a --danger mild").nights[5].dungeon.danger, Fair);
    assert_eq!(season("--seed a --danger deadly").nights[0].dungeon.danger, Fair);
}

#[test]
fn a_batch_of_seasons_repeats_no_village_and_no_story() {
    let batch: Vec<Campaign> =
        ["a", "a/2", "a/3", "a/4"].map(|seed| season(&format!("--seed {seed} --rooms 4"))).into();
    assert_eq!(BTreeSet::from_iter(batch.iter().flat_map(stories)).len(), 24);
}

#[test]
fn a_village_gets_stories_of_its_own_clime() {
    for (village, clime) in [("las-salinas", "hot"), ("kuusiranta", "cold"), ("lipnik", "mild")] {
        let season = season(&format!("--seed a --nights 12 --rooms 4 --village {village}"));
        for story in stories(&season).into_iter().map(written) {
            let climes = &story["season"]["climes"];
            assert!(climes.is_null() || list(climes).contains(&clime.into()), "{village}: {climes}");
        }
    }
}

#[test]
fn the_flags_that_choose_stories_hold_for_every_night() {
    let each = |flags: &str| {
        stories(&season(&format!("--seed a --rooms 4 {flags}"))).into_iter().map(written).collect::<Vec<_>>()
    };
    for tone in ["dread", "grim", "wonder", "tragedy", "comedy"] {
        assert!(each(&format!("--tone {tone}")).iter().all(|story| story["tone"] == tone));
    }
    assert!(each("--gentle --nights 12").iter().all(|story| story["gentle"] == true));
    assert!(each("--theme ship").iter().all(|story| story["theme"] == "ship"));
    assert!(each("--with undead").iter().all(|story| list(&story["tags"]).contains(&"undead".into())));
    assert_eq!(each("--story the-ticking-tomb")[0], written("the-ticking-tomb"));
    assert_eq!(each("--village scarrow")[5], written("scarrow"));
}

#[test]
fn what_a_season_is_without_is_nowhere_in_it() {
    let tags: Value =
        toml::from_str(&std::fs::read_to_string(repository("content/tags.toml")).unwrap()).unwrap();
    for (name, tag) in tags["tag"].as_object().unwrap().iter().filter(|(_, tag)| tag["words"].is_array()) {
        for seed in ["a", "a/2", "a/3"] {
            let text =
                barrow::export::text(&super::made(&format!("--seed {seed} --rooms 4 --without {name}")));
            let printed = text.rsplit_once("barrow campaign").unwrap().0.to_lowercase();
            let found = printed
                .split(|letter: char| !letter.is_alphabetic())
                .find(|word| strings(&tag["words"]).contains(word));
            assert_eq!(found, None, "--seed {seed} --without {name}");
        }
    }
}

#[test]
fn a_season_of_will_wiles_wits_has_helpers_and_its_own_rules() {
    let season = season("--seed a --game wiles");
    assert!(
        season.game == Game::Wiles
            && season.village.hirelings.is_empty()
            && season.village.helpers.len() == 3
    );
    assert!(
        season
            .rules
            .iter()
            .flat_map(|chapter| &chapter.entries)
            .all(|rule| rule.house && !rule.text.contains("STR"))
    );
}

#[test]
fn what_cannot_be_met_says_why() {
    let shop = Shop::new();
    for (flags, expected) in [
        ("--nights 13", "--nights runs from 2 to 12"),
        ("--night 7", "a season of 6 has no night 7"),
        ("--rooms 20", "--rooms runs from 4 to 12"),
        ("--seed a@1", "edition 1 has no campaign"),
        ("--theme ship --nights 12", "ask for --nights 11"),
        ("--village scarow", "did you mean `scarrow`"),
        ("--village scarrow --gentle", "the village scarrow does not meet --gentle"),
        ("--reroll twist", "such as night-1-twist"),
        ("--reroll night-2-room-9", "room-1 to room-8"),
        ("--layout zine", "the zine layout cannot hold a campaign"),
    ] {
        let message = shop.fails(&words(&format!("campaign {flags}")), 2);
        assert!(message.contains(expected), "{flags}: {message}");
    }
    let warned = shop.succeeds(&words("campaign --seed a --village scarrow --tone comedy --format json")).err;
    assert!(warned.contains("the last night is Scarrow's own, and does not meet --tone comedy"), "{warned}");
}
