//! A maker's own book, its pictures, and the file for a print shop.

use std::collections::BTreeSet;

use lopdf::Object;

use crate::pdf::Pdf;
use crate::shop::{Shop, words};

const INTRO: &str = "# Before you start\n\nBring **two** pencils, #eraser and $5.\n\n- A [map](https://example.org/a_b)\n- `#panic()`\n";

#[test]
fn a_title_an_author_and_an_introduction_are_printed_as_typed() {
    let shop = Shop::new();
    shop.write("intro.md", INTRO);
    shop.ok(&words("dungeon --seed a --count 2 -o two.toml"));
    for start in [words("dungeon --seed a --count 2"), words("print two.toml")] {
        for layout in ["sheet", "digest"] {
            let own = [
                "--title",
                "Low *Doors* #1",
                "--author",
                "A. \"N\" Other",
                "--intro",
                "intro.md",
                "--layout",
                layout,
            ];
            let pdf = shop.pdf(&[&start[..], &own].concat());
            assert!(pdf.pages[0].has("Low *Doors* #1") && pdf.pages[0].has("A. \"N\" Other"), "{layout}");
            assert!(
                pdf.has("Before you start Bring two pencils, #eraser and $5.")
                    && pdf.has("(https://example.org/a_b)")
            );
            assert!(pdf.has("#panic()") && !pdf.has("--title"));
        }
    }
}

#[test]
fn what_a_book_cannot_hold_is_refused_with_its_place() {
    let shop = Shop::new();
    shop.write("intro.md", "Hello.\n\n![a map](map.png)\n");
    assert!(
        shop.fails(&words("dungeon --layout digest --intro intro.md"), 1)
            .contains("intro.md:3:1: an introduction cannot hold a picture")
    );
    assert!(shop.fails(&words("dungeon --layout cards --title A"), 2).contains("no cover"));
    assert!(shop.fails(&words("dungeon --layout zine --press"), 2).contains("a print shop takes a digest"));
}

#[test]
fn an_anthology_lists_each_pitch_tone_and_size_and_has_a_blurb() {
    let (shop, command) = (Shop::new(), words("dungeon --seed a --count 4 --rooms 7"));
    let pdf = shop.pdf(&[&command[..], &["--layout", "digest"]].concat());
    for dungeon in shop.json(&command)["items"].as_array().unwrap() {
        let [pitch, tone, plot, theme] =
            ["pitch", "tone", "plot", "theme"].map(|key| dungeon[key].as_str().unwrap());
        assert!(
            pdf.pages[2].has(pitch) && pdf.pages[2].has(&format!("{tone} {plot} · {theme} · 7 rooms")),
            "{pitch}"
        );
    }
    assert!(
        pdf.pages.last().unwrap().has("Four adventures of") && pdf.pages.last().unwrap().has("in 28 rooms")
    );
}

fn page_box(pdf: &Pdf, page: lopdf::ObjectId, name: &str) -> Vec<f32> {
    let corners =
        pdf.document.get_dictionary(page).unwrap().get(name.as_bytes()).unwrap().as_array().unwrap();
    corners.iter().map(|corner| corner.as_float().unwrap()).collect()
}

#[test]
fn a_file_for_the_press_has_bleed_wide_margins_and_one_ink() {
    const MARGIN: f32 = 9.0 + 13.0 * 72.0 / 25.4 - 0.01;
    for command in ["oneshot --seed a --press --paper letter", "dungeon --seed a --count 3 --press"] {
        let pdf = Shop::new().pdf(&words(command));
        assert_eq!(pdf.pages.len() % 4, 0);
        for (id, page) in pdf.document.page_iter().zip(&pdf.pages) {
            assert_eq!(page_box(&pdf, id, "BleedBox"), page_box(&pdf, id, "MediaBox"));
            let trim = page_box(&pdf, id, "TrimBox");
            assert!(
                [trim[0], trim[1], page.width - trim[2], page.height - trim[3]]
                    .iter()
                    .all(|bleed| (bleed - 9.0).abs() < 0.01)
            );
            let is_inside = |along: f32, side: f32| (MARGIN..=side - MARGIN).contains(&along);
            assert!(
                page.runs.iter().all(|run| is_inside(run.x, page.width) && is_inside(run.y, page.height)),
                "{command}"
            );
            let steps = pdf.document.get_and_decode_page_content(id).unwrap().operations;
            assert!(
                steps
                    .iter()
                    .all(|step| !["rg", "RG", "k", "K", "cs", "CS", "scn", "SCN"].contains(&&*step.operator))
            );
        }
        let is_a_profile = |object: &Object| {
            object.as_stream().is_ok_and(|stream| stream.dict.has(b"N") && stream.dict.has(b"Range"))
        };
        assert!(!pdf.document.objects.values().any(is_a_profile));
    }
}

#[test]
fn covers_differ_by_theme_and_by_seed() {
    let shop = Shop::new();
    let cover = |seed: &str, theme: &str| {
        let source = shop.ok(&words(&format!(
            "dungeon --seed {seed} --theme {theme} --layout digest --format typst -o -"
        )));
        source
            .lines()
            .find(|line| line.starts_with("#cover("))
            .unwrap()
            .split_once("<svg")
            .unwrap()
            .1
            .to_owned()
    };
    let covers =
        ["mine", "temple", "mansion"].into_iter().flat_map(|theme| ["a", "b"].map(|seed| cover(seed, theme)));
    assert_eq!(BTreeSet::from_iter(covers).len(), 6);
}

#[test]
fn a_card_s_picture_follows_its_name() {
    let shop = Shop::new();
    let picture = |monster: &str| {
        let page = shop.ok(&words(&format!("monster {monster} --layout cards --format svg -o -")));
        page.split("data:image/svg").nth(1).unwrap().split('"').next().unwrap().to_owned()
    };
    assert_eq!(picture("rimed-deckhand"), picture("weed-hung-sailor"));
    assert_ne!(picture("rimed-deckhand"), picture("turf-spearman"));
}

#[test]
fn cards_keep_one_size_of_type() {
    let pdf = Shop::new().pdf(&words("spellbook --all --layout cards"));
    let sizes = |page: &crate::pdf::Page| {
        let in_sentences = page.runs.iter().filter(|run| run.text.split(' ').count() > 5 && run.size > 7.5);
        in_sentences.map(|run| (run.size * 10.0).round() as u32).collect::<Vec<_>>()
    };
    assert_eq!(BTreeSet::from_iter(pdf.pages.iter().flat_map(sizes)).len(), 1);
}
