//! What real PDFs say.

use barrow::Game;
use barrow::document::{Item, Kind};
use barrow::print::{Layout, Paper};

use crate::pdf::squeezed;
use crate::shop::{Shop, batch, make, print, words};

const CREDIT: &str = "Unofficial. Adapted from Cairn by Yochai Gal, cairnrpg.com. CC BY-SA 4.0.";

#[test]
fn the_readme_s_kit_is_one_pdf_with_every_part() {
    let shop = Shop::new();
    shop.ok(&words("oneshot --seed ashen-heron-mile"));
    let [name] = &shop.list("output")[..] else { panic!("not one file") };
    let (pdf, item) = (
        crate::pdf::Pdf::read(&shop.read(&format!("output/{name}"))),
        make(Kind::Oneshot, "ashen-heron-mile", |_| {}),
    );
    let Item::Oneshot(kit) = &item else { panic!() };
    let parts = [
        &*kit.dungeon.hook,
        "a simulation",
        &kit.shrine.place,
        "The Rules in Brief",
        &kit.notice.text,
        &item.characters()[0].bond,
    ];
    assert_eq!(parts.map(|text| pdf.page_with(text)), [0, 1, 3, 4, 6, 7].map(Some));
    assert!(pdf.pages.len() == 11 && pdf.pages.iter().all(|page| page.has(CREDIT)));
    assert!(pdf.pages[..5].iter().all(|page| page.has("barrow oneshot --seed ashen-heron-mile@2")));
    assert!(pdf.pages[5..].iter().all(|page| !page.has("ashen-heron-mile")));
}

#[test]
fn a_sheet_is_one_landscape_page_with_every_item_and_number() {
    for &paper in Paper::ALL {
        let items = batch(Kind::Character, 20, |recipe| {
            (recipe.witchcraft, recipe.scars) = (true, u32::from(paper == Paper::A4))
        });
        let pdf = print(&items, Layout::Sheet, paper);
        assert_eq!(pdf.pages.len(), items.len());
        for (page, who) in pdf.pages.iter().zip(items.iter().map(|item| item.characters()[0])) {
            let hireling = &who.hirelings[0];
            let scores = format!(
                "STR{}now DEX{}now WIL{}now HP{}now Armor{}at most 3 Gold{}",
                who.str, who.dex, who.wil, who.hp, who.armor, who.gold
            );
            let mut expected = vec![
                &who.name,
                &who.portrait,
                &who.bond,
                &scores,
                &hireling.name,
                &hireling.service.as_ref().unwrap().line,
            ];
            expected.extend(who.items.iter().chain(&hireling.items).map(|item| &item.name));
            expected.extend(who.spellbooks.iter().flat_map(|book| [&book.effect, &book.quirk]));
            expected.extend(
                who.spells.iter().map(|spell| &spell.effect).chain(who.scars.iter().map(|scar| &scar.story)),
            );
            assert_eq!(expected.into_iter().find(|text| !page.has(text)), None, "{:?}", who.recipe);
            assert!(page.width > page.height && page.has(&format!("aged {}", who.age)) && page.has("Saves."));
        }
    }
}

#[test]
fn any_name_prints_as_typed() {
    let long = ["W".repeat(200), "Abcdefghi ".repeat(20).trim().to_owned()];
    for name in [
        "Łukasz Żółć",
        "Ζωή Παππά",
        "Жанна",
        "#panic() $5 *x*",
        "{{ x }} {% y %}",
        "1. = // <a> @b \\ \"q\" ' ~ -- ...",
        &long[0],
        &long[1],
    ] {
        let item = make(Kind::Character, "name", |recipe| recipe.name = Some(name.into()));
        for layout in [Layout::Sheet, Layout::Cards] {
            let page = &print(std::slice::from_ref(&item), layout, Paper::A4).pages[0];
            assert!(
                page.text().to_uppercase().contains(&squeezed(name).to_uppercase()),
                "{name}: {}",
                page.text()
            );
        }
    }
}

#[test]
fn a_character_that_no_font_has_is_named() {
    let ran = Shop::new().succeeds(&["character", "--name", "Ann 龍", "--quiet"]);
    assert!(
        ran.err.starts_with("warning: no font can draw 龍 (U+9F8D)") && ran.err.lines().count() == 1,
        "{}",
        ran.err
    );
}

#[test]
fn every_default_four_scene_dungeon_fits_one_page_on_both_papers() {
    let count = std::env::var("BARROW_SWEEP").map_or(16, |count| count.parse().unwrap());
    for &paper in Paper::ALL {
        let items = batch(Kind::Dungeon, count, |recipe| {
            crate::shop::in_edition_1(recipe);
            (recipe.forecast, recipe.witchcraft) = (true, paper == Paper::A4)
        });
        assert_eq!(print(&items, Layout::Sheet, paper).pages.len(), count);
    }
}

#[test]
fn no_room_is_split_and_each_faces_its_map() {
    for (rooms, layout, pages) in [
        (12, Layout::Sheet, 2),
        (16, Layout::Sheet, 2),
        (40, Layout::Sheet, 6),
        (8, Layout::Digest, 6),
        (18, Layout::Digest, 8),
    ] {
        let item = make(Kind::Dungeon, &format!("split-{rooms}@1"), |recipe| recipe.rooms = rooms);
        let (pdf, Item::Dungeon(dungeon)) =
            (print(std::slice::from_ref(&item), layout, Paper::Letter), &item)
        else {
            panic!()
        };
        assert_eq!(pdf.pages.len(), pages, "{rooms} {layout}");
        for room in &dungeon.rooms {
            let page = pdf
                .page_with(&crate::dungeons::text_of(room))
                .unwrap_or_else(|| panic!("{rooms} {layout}: {}", room.name));
            // A digest's left-hand pages have even numbers, which are odd indices.
            let left = page - (page + usize::from(layout == Layout::Digest)) % 2;
            assert!(pdf.pages[left].has("1 square is 5 ft"), "{rooms} {layout}: {}", room.name);
        }
    }
}

#[test]
fn nothing_is_under_7_pt_or_near_the_edge_in_any_layout() {
    for (&game, &paper) in Game::ALL.iter().zip(Paper::ALL) {
        let of = |kind: Kind| make(kind, "edge", |recipe| (recipe.game, recipe.rooms) = (game, 6));
        let layouts = [
            (Kind::Oneshot, Layout::Sheet),
            (Kind::Oneshot, Layout::Booklet),
            (Kind::Oneshot, Layout::Cards),
            (Kind::Party, Layout::TwoUp),
        ];
        let zines = [Kind::Dungeon, Kind::Character, Kind::Shrine, Kind::Oracle, Kind::Rules]
            .map(|kind| (kind, Layout::Zine));
        for (kind, layout) in layouts.into_iter().chain(zines) {
            let pdf = print(&[of(kind)], layout, paper);
            assert!(pdf.has(CREDIT), "{kind} {layout}");
            for (page, run) in pdf.pages.iter().flat_map(|page| page.runs.iter().map(move |run| (page, run)))
            {
                let from_edge = run.x.min(run.y).min(page.width - run.x).min(page.height - run.y);
                assert!(run.size > 6.95 && from_edge >= 17.0, "{kind} {layout}: {run:?}");
            }
        }
    }
}

#[test]
fn players_get_no_secret_in_any_format() {
    let shop = Shop::new();
    let seed = (0..100)
        .map(|seed| format!("hush-{seed}@1"))
        .find(|seed| crate::shop::dungeon(seed, |_| {}).rooms.iter().any(|room| room.hidden))
        .unwrap();
    let Item::Oneshot(kit) = make(Kind::Oneshot, &seed, |_| {}) else { panic!() };
    let mut secrets = vec![&*seed, &kit.dungeon.history, &kit.writing.title, "is_true"];
    secrets.extend(kit.dungeon.rooms.iter().map(|room| &*room.glance));
    for command in ["oneshot", "dungeon"].map(|command| format!("{command} --players --seed {seed}")) {
        let (pdf, data) = (shop.pdf(&words(&command)), shop.json(&words(&command)));
        let source = shop.ok(&words(&format!("{command} --format typst -o -")));
        assert_eq!(
            secrets.iter().find(|secret| pdf.has(secret)
                || data.to_string().contains(**secret)
                || source.contains(**secret)),
            None
        );
        let map = &pdf.pages[pdf.page_with("1 square is").unwrap()];
        assert!(!map.has("secret") && !map.has("trap") && source.contains("numbers: (),"));
        let item = &data["items"][0];
        assert_eq!(
            item.get("map").unwrap_or(item)["chart"]["floors"][0]["spaces"].as_array().unwrap().len(),
            7
        );
    }
}
