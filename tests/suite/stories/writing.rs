//! Writing a story in a pack, and what `pack check` proves of it.

use barrow::document::{Dungeon, Item, Kind};
use barrow::{Content, Folder, Recipe};
use proptest::prelude::*;

use crate::shop::{Shop, repository, seeded, words};

fn example() -> String {
    std::fs::read_to_string(repository("docs/examples/toll-house/story.toml")).unwrap().replace('\r', "")
}

fn with(from: &str, to: &str) -> String {
    assert!(example().contains(from), "{from}");
    example().replacen(from, to, 1)
}

fn load(story: &str) -> barrow::Result<Content> {
    let mut pack = Folder::new("mine");
    pack.add("pack.toml", "name = \"mine\"");
    pack.add("story.toml", story);
    Content::with_folders(&[pack])
}

fn made(content: &Content, seed: &str, rooms: u32) -> barrow::Result<Dungeon> {
    let recipe: Recipe = format!("dungeon --story the-toll --seed {seed} --rooms {rooms}").parse().unwrap();
    recipe.make(content).map(|item| if let Item::Dungeon(dungeon) = item { *dungeon } else { panic!() })
}

#[test]
fn the_example_is_checked_and_printed_as_a_whole_kit() {
    let (shop, pack) = (Shop::new(), repository("docs/examples/toll-house"));
    assert!(shop.succeeds(&["pack", "check", &pack]).err.contains("has no problems"));
    for game in ["cairn", "wiles"] {
        let pdf = shop.pdf(
            &[&words("oneshot --story the-toll --rooms 6 --game")[..], &[game, "--pack", &pack]].concat(),
        );
        assert!(pdf.has("Everything that crosses pays") && pdf.has("A carter is hammering on the bar"));
    }
}

#[test]
fn what_could_dangle_is_reported_at_its_line() {
    for (from, to, cause) in [
        (
            "Nothing here is locked",
            "See {@loft}. Nothing here is locked",
            "the room `loft` may be absent here",
        ),
        (
            "Nothing here is locked",
            "[[debt|See {@loft}.]] Nothing here is locked",
            "the room `loft` may be absent here",
        ),
        (
            "Nothing here is locked",
            "[[!loft|See {@loft}.]] Nothing here is locked",
            "the room `loft` may be absent here",
        ),
        ("Nothing here is locked", "See {@lofft}. Nothing here is locked", "did you mean `loft`"),
        ("Nothing here is locked", "Ask {pedlar}. Nothing here is locked", "`pedlar` may be absent here"),
        ("Nothing here is locked", "{$mood} Nothing here is locked", "has no text for `mood`"),
        ("Nothing here is locked", "{$hiding} Nothing here is locked", "the room `loft` may be absent here"),
        ("Nothing here is locked", "{Foes} wait. Nothing here is locked", "{foes} has no `foes` here"),
        ("Nothing here is locked", "[[loft|Nothing here is locked", "a [[ has no partner"),
        ("Nothing here is locked", "[[attic|Up.]] Nothing here is locked", "unknown room or twist `attic`"),
        ("Nothing here is locked", "See [3]. Nothing here is locked", "write just {@its-id}"),
        ("Nothing here is locked", "It smells of {smell}. Nothing here is locked", "unknown person `smell`"),
        ("goal = \"cellar\"", "goal = \"loft\"", "the room `loft` may be absent here"),
        ("threat = \"troll\"", "threat = \"trol\"", "did you mean `troll`"),
        ("\"chest by pool\"", "\"chest by dais\"", "there is no dais to place this by"),
        ("\"chest by pool\"", "\"chset\"", "did you mean `chest`"),
        ("count = [2, 3, 4]", "count = [2, 3]", "three for mild, fair and deadly"),
    ] {
        let story = with(from, to);
        let fault = load(&story).unwrap_err();
        let line = story.lines().position(|line| line.contains(to)).unwrap() + 1;
        assert!(
            fault.to_string().contains(cause) && fault.place.as_ref().unwrap().line == line,
            "{to}: {fault}"
        );
    }
}

#[test]
fn needs_that_cannot_be_met_and_text_that_cannot_fit_are_found_by_the_proof() {
    let long = format!("{}Nothing here is locked", "The road goes on and on. ".repeat(400));
    for (story, cause) in [
        (
            with("id = \"loft\"", "id = \"loft\"\nbeside = [\"cellar\"]"),
            "no plan meets the needs of these rooms of the-toll",
        ),
        (with("Nothing here is locked", &long), "shorten its longest rooms"),
    ] {
        let fault = load(&story).unwrap().prove_stories(2).unwrap_err().to_string();
        assert!(fault.contains(cause) && fault.contains("story.toml:"), "{fault}");
    }
}

#[test]
fn no_wording_decides_anything() {
    let facts = |dungeon: Dungeon| {
        let rooms: Vec<_> =
            dungeon.rooms.iter().map(|room| (room.entry.clone(), room.foes.clone(), room.treasure)).collect();
        let links: Vec<_> = dungeon.links.iter().map(|link| (link.from, link.to, link.kind)).collect();
        let floors: Vec<_> =
            dungeon.chart().floors.into_iter().map(|floor| (floor.spaces, floor.ways)).collect();
        (dungeon.twist, rooms, links, floors)
    };
    let reworded = example()
        .replace("name = \"", "name = \"Zounds ")
        .replace("glance = \"", "glance = \"It is all very much longer now. ")
        .replace(". ", " indeed. ");
    let [plain, reworded] = [example(), reworded].map(|story| load(&story).unwrap());
    for (seed, rooms) in (0..12).zip([4, 5, 6, 14].into_iter().cycle()) {
        assert_eq!(
            facts(made(&plain, &seed.to_string(), rooms).unwrap()),
            facts(made(&reworded, &seed.to_string(), rooms).unwrap())
        );
    }
}

#[test]
fn a_pack_s_story_wins_over_ours_of_the_same_id_and_leaves_edition_1_alone() {
    let content = load(&example().replace("the-toll", "what-big-teeth")).unwrap();
    let make = |recipe: &str| recipe.parse::<Recipe>().unwrap().make(&content).unwrap();
    assert_eq!(make("dungeon --seed a --rooms 6 --story what-big-teeth").name(), "The Toll");
    assert_eq!(make("dungeon --seed a@1").chart(), crate::shop::make(Kind::Dungeon, "a@1", |_| {}).chart());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_story_is_an_error_or_a_dungeon_and_never_a_panic(
        at in any::<prop::sample::Index>(),
        cut in 0..30_usize,
        put in prop::sample::select(vec!["", "{", "}", "[[", "]]", "|", "**", "é", "0", "99999", "\"", "{@loft}", "\n", "[]"]),
    ) {
        let mut story = example();
        let start = at.index(story.len());
        story.replace_range(start..story.len().min(start + cut), put);
        match load(&story) {
            Ok(content) => prop_assert!(made(&content, "a", 5).map_or(true, |dungeon| dungeon.rooms.len() == 5)),
            Err(fault) => prop_assert!(fault.place.is_some(), "{fault}"),
        }
    }
}
