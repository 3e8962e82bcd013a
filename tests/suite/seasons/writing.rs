//! Writing a village, or a story's `season`, in a pack.

use barrow::document::Item;
use barrow::{Content, Folder, Recipe};

use crate::shop::repository;

fn load(text: &str) -> barrow::Result<Content> {
    let mut pack = Folder::new("mine");
    pack.add("pack.toml", "name = \"mine\"\nformat = 2");
    pack.add("mine.toml", text);
    Content::with_folders(&[pack])
}

fn read(path: &str) -> String {
    std::fs::read_to_string(repository(path)).unwrap().replace('\r', "")
}

fn village() -> String {
    read("content/villages/scarrow.toml").replace("village.scarrow", "village.mine")
}

#[test]
fn a_pack_s_village_and_story_make_a_season() {
    let content = load(&(village() + &read("docs/examples/toll-house/story.toml"))).unwrap();
    let recipe: Recipe = "campaign --seed a --village mine --story the-toll --rooms 6".parse().unwrap();
    let Item::Campaign(season) = recipe.make(&content).unwrap() else { panic!() };
    assert_eq!(super::stories(&season)[0], "the-toll");
    assert_eq!(super::stories(&season)[5], "mine");
}

#[test]
fn a_village_s_mistakes_are_reported_with_their_place() {
    for (from, to, cause) in [
        ("id = \"inn\"", "id = \"tavern\"", "this village has no inn"),
        ("home = \"", "home = \"nowhere-", "unknown place `nowhere-"),
        ("from = 7", "from = 8", "these weeks do not suit every length of season"),
        ("trade = \"smith\"", "trade = \"reeve\"", "trades, each once"),
        ("sells = [", "sells = [\"sord\", ", "did you mean `sword`"),
        ("sooner = \"", "sooner = \"See {@here}. ", "this is printed away from the key"),
        ("picture = \"inn\"", "picture = \"pub\"", "unknown picture `pub`"),
    ] {
        assert!(village().contains(from), "{from}");
        let fault = load(&village().replacen(from, to, 1)).unwrap_err();
        let all: String = [&fault].into_iter().chain(&fault.others).map(ToString::to_string).collect();
        assert!(all.contains(cause) && fault.place.is_some(), "{to}: {all}");
    }
}

#[test]
fn a_lead_needs_a_place_for_its_clue_and_a_clue_needs_no_twist() {
    let story = read("docs/examples/toll-house/story.toml");
    for (from, to, cause) in [
        ("\nafter = ", "\n# after = ", "says what each ending changes in the village"),
        ("{word}", "nothing", "this lead has no place for its clue"),
        ("rumour = \"", "rumour = \"{$truth} ", "cannot be used here"),
        ("trade = \"trader\"", "trade = \"reeve\"", "3 or more patrons, of different trades"),
    ] {
        assert!(load(&story.replacen(from, to, 1)).unwrap_err().to_string().contains(cause), "{to}");
    }
}
