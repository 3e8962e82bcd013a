//! A story's dungeon on paper, and in the other formats.

use barrow::Game;
use barrow::document::{Dungeon, Item, Kind};
use barrow::print::{Layout, Paper};
use serde_json::json;

use super::{STORIES, of_story};
use crate::dungeons::text_of;
use crate::pdf::Pdf;
use crate::shop::{Shop, batch, print, words};

fn printed(dungeon: &Dungeon, layout: Layout) -> Pdf {
    print(&[Item::Dungeon(dungeon.clone().into())], layout, Paper::Letter)
}

/// All that is read before the rooms.
fn front(dungeon: &Dungeon) -> Vec<&String> {
    let mut texts = vec![&dungeon.history, &dungeon.hook, &dungeon.arrival];
    texts.extend(dungeon.rule.iter().chain(&dungeon.endings).map(|entry| &entry.text));
    texts.extend(
        dungeon
            .people
            .iter()
            .map(|person| &person.text)
            .chain(dungeon.timeline.iter().map(|step| &step.text)),
    );
    texts.extend(
        dungeon.events[1..]
            .iter()
            .map(|event| &event.text)
            .chain(dungeon.encounters.iter().map(|row| &row.text)),
    );
    texts.extend(
        dungeon.monsters.iter().flat_map(|monster| [&monster.look, &monster.trick, &monster.critical]),
    );
    texts
}

#[test]
fn eight_rooms_take_two_pages_at_9_pt_or_more_with_nothing_cut() {
    for (&paper, &game) in Paper::ALL.iter().rev().zip(Game::ALL) {
        let items = batch(Kind::Dungeon, STORIES.len(), |recipe| {
            (recipe.game, recipe.forecast) = (game, game == Game::Cairn)
        });
        let pdf = print(&items, Layout::Sheet, paper);
        assert_eq!(pdf.pages.len(), 2 * items.len());
        for (pages, item) in pdf.pages.chunks(2).zip(&items) {
            let Item::Dungeon(dungeon) = item else { panic!() };
            assert_eq!(front(dungeon).into_iter().find(|text| !pages[0].has(text)), None);
            assert_eq!(dungeon.rooms.iter().map(text_of).find(|text| !pages[1].has(text)), None);
            assert!(pages[1].has("1 square is 5 ft"));
            let told = front(dungeon)
                .into_iter()
                .cloned()
                .chain(dungeon.rooms.iter().map(text_of))
                .collect::<String>();
            let is_small_prose =
                |run: &&crate::pdf::Run| run.size < 8.95 && run.text.len() > 25 && told.contains(&run.text);
            assert!(
                pages.iter().flat_map(|page| &page.runs).find(is_small_prose).is_none(),
                "{}",
                dungeon.story
            );
        }
    }
}

#[test]
fn every_room_of_any_size_is_whole_and_in_view_of_its_map() {
    for (story, rooms, layout) in [
        ("the-harbour-lamp", 12, Layout::Sheet),
        ("under-dust-sheets", 44, Layout::Sheet),
        ("the-round-robin", 8, Layout::Digest),
        ("the-brass-bull", 30, Layout::Digest),
    ] {
        let dungeon = of_story(story, "view", rooms, &[]);
        let pdf = printed(&dungeon, layout);
        for room in &dungeon.rooms {
            let page = pdf.page_with(&text_of(room)).unwrap_or_else(|| panic!("{story}: {}", room.name));
            // A digest's left-hand pages have even numbers, which are odd indices.
            let with_the_map = if layout == Layout::Digest { page - (page + 1) % 2 } else { page };
            assert!(pdf.pages[with_the_map].has("1 square is 5 ft"), "{story}: {}", room.name);
        }
        assert!(
            dungeon
                .districts
                .iter()
                .all(|district| pdf.has(&district.hook) && pdf.has(&district.timeline[0].text))
        );
        assert!(dungeon.overview.iter().all(|overview| pdf.has(&overview.history)));
    }
}

#[test]
fn a_zine_has_the_story_and_key_on_its_front_and_the_map_on_its_back() {
    let dungeon = of_story("the-captains-table", "fold", 6, &[]);
    let [front, back] = &printed(&dungeon, Layout::Zine).pages[..] else { panic!("not one sheet") };
    assert!(
        front.has(&dungeon.hook)
            && dungeon.rooms.iter().all(|room| front.has(&room.name))
            && !front.has("1 square is 5 ft")
    );
    assert!(
        back.has("1 square is 5 ft")
            && back.has(&dungeon.timeline[0].text)
            && (front.width, front.height) == (back.width, back.height)
    );
}

#[test]
fn text_and_markdown_have_all_that_the_pages_have() {
    let (shop, dungeon) = (Shop::new(), of_story("death-in-the-salt-box", "told", 8, &[]));
    for format in ["text", "markdown"] {
        let text = crate::pdf::squeezed(
            &shop
                .ok(&words(&format!("dungeon --story death-in-the-salt-box --seed told --format {format}")))
                .replace('\\', ""),
        );
        assert_eq!(
            front(&dungeon).into_iter().find(|told| !text.contains(&crate::pdf::squeezed(told))),
            None,
            "{format}"
        );
    }
}

#[test]
fn exits_say_which_side_of_a_chasm_they_are_on_and_how_high_in_a_tower() {
    let text = |flags: &str| {
        Shop::new().ok(&words(&format!("dungeon --seed ways --rooms 12 --count 6 --format text {flags}")))
    };
    let muster = text("--story the-queens-muster");
    let told: Vec<&str> = muster.lines().filter(|line| line.contains(" of the chasm,")).collect();
    assert!(!told.is_empty());
    for exits in told {
        assert!(exits.starts_with("- Exits: "), "{exits}");
        let has = |side: &str| exits.contains(&format!(", {side} of the chasm"));
        assert!((has("east") || has("west")) != (has("north") || has("south")), "{exits}");
        for exit in exits.split(['.', ':']).map(|exit| exit.trim().to_lowercase()) {
            let wall = exit.split([' ', ',']).next().unwrap();
            assert!(!exit.contains(&format!(", {wall} of the chasm")), "{exits}");
        }
    }
    assert!(text("--story the-spells-are-out").contains(" floors up."));
}

#[test]
fn two_flights_to_one_level_are_told_apart() {
    let text = Shop::new().ok(&words("dungeon --seed a --theme ship --rooms 12 --count 10 --format text"));
    for exits in text.lines().filter(|line| line.starts_with("- Exits")) {
        for flight in ["Ladder up", "Ladder down", "Western ladder up", "Western ladder down"] {
            assert!(exits.matches(flight).count() <= 1, "{exits}");
        }
        assert_eq!(
            exits.matches("Western ladder").count(),
            exits.matches("Eastern ladder").count(),
            "{exits}"
        );
    }
    assert!(text.contains("Western ladder down to"));
}

#[test]
fn two_doors_in_one_wall_are_told_apart() {
    let text =
        Shop::new().ok(&words("dungeon --seed doors --theme mansion --rooms 12 --count 10 --format text"));
    for exits in text.lines().filter(|line| line.starts_with("- Exits")) {
        for side in ["North", "East", "South", "West"] {
            let ways: Vec<&str> = exits
                .match_indices(side)
                .filter(|(at, _)| !exits[at + side.len()..].starts_with("ern "))
                .map(|(at, _)| exits[at..].split([',', ':']).next().unwrap())
                .collect();
            assert!(ways.len() < 2 || ways.iter().all(|way| way.contains(" end)")), "{exits}");
        }
    }
    assert!(text.contains("door (west end) to") && text.contains("door (south end) to"));
}

#[test]
fn players_get_no_secret_in_any_format() {
    let shop = Shop::new();
    let command = "oneshot --seed hush --story the-god-who-must-be-stolen --rooms 12";
    let dungeon = of_story("the-god-who-must-be-stolen", "hush", 12, &[]);
    assert!(dungeon.rooms.iter().flat_map(|room| &room.features).any(|feature| feature.hidden));
    let labels =
        dungeon.rooms.iter().flat_map(|room| &room.features).map(|feature| format!("\"{}\"", feature.label));
    let mut secrets: Vec<String> =
        labels.filter(|label| label.len() > 2).map(|label| format!("\"label\":{label}")).collect();
    secrets.extend(front(&dungeon).into_iter().filter(|text| !text.is_empty()).cloned());
    secrets.extend(["hush", "hidden", "\"twist\"", "\"secret\""].map(String::from));
    let data = shop.json(&words(&format!("{command} --players")))["items"][0]["map"].to_string();
    let pdf = shop.pdf(&words(&format!("{command} --players")));
    let map = &pdf.pages[pdf.page_with("1 square is").unwrap()];
    assert_eq!(secrets.iter().find(|secret| data.contains(*secret) || map.has(secret)), None);
    assert!(!pdf.has(&dungeon.history) && !pdf.has("hush@2"));
}

#[test]
fn an_edited_story_prints_and_one_that_contradicts_itself_is_refused_at_its_place() {
    let shop = Shop::new();
    let saved = shop.json(&words("dungeon --seed edit --rooms 20"));
    let edited = |pointer: &str, value| {
        let mut document = saved.clone();
        *document.pointer_mut(&format!("/items/0/{pointer}")).unwrap() = value;
        shop.write("edited.json", format!("{document:#}"));
    };
    edited("timeline/0/text", json!("The roof of [2] falls on [99] and #panic()."));
    assert!(
        shop.pdf(&words("print edited.json --layout digest"))
            .has("The roof of [2] falls on [99] and #panic().")
    );
    for (pointer, value, cause) in [
        ("people/0/room", json!(77), "there is no room 77"),
        ("districts/0/people/0/monster", json!("ghost-of-nobody"), "not among this dungeon's `monsters`"),
        ("districts/0/level", json!(40), "no level of its own"),
        ("districts/0/tone", json!("jolly"), "unknown tone"),
    ] {
        edited(pointer, value);
        let message = shop.fails(&words("print edited.json"), 1);
        assert!(message.contains(cause) && message.contains("edited.json:"), "{pointer}: {message}");
    }
}
