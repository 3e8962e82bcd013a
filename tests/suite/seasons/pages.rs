//! A season in print, and in the other formats.

use barrow::document::Item;
use barrow::print::{Layout, Paper};

use super::{made, season};
use crate::shop::{Shop, print, repository, words};

#[test]
fn a_book_has_the_village_the_country_and_three_pages_a_night() {
    let season = season("--seed a");
    for paper in [Paper::A4, Paper::Letter] {
        let pdf = print(&[Item::Campaign(season.clone().into())], Layout::Sheet, paper);
        assert_eq!(pdf.pages.len(), 5 + 6 * 3 + 2 + 4);
        assert!(season.village.places.iter().all(|place| pdf.pages[1].has(&place.text)));
        assert!(season.village.people.iter().all(|who| pdf.pages[2].has(&who.says)));
        assert!(
            ["Healing", "Selling", "Hiring", "A new face", "For hire"]
                .iter()
                .all(|topic| pdf.pages[3].has(topic))
        );
        for (night, page) in season.nights.iter().zip(pdf.pages[5..].iter().step_by(3)) {
            let week = &night.week;
            assert!(pdf.pages[4].has(&week.route.site) && pdf.pages[4].has(&week.route.landmark.name));
            let outcomes = week.outcomes.iter().map(|outcome| &outcome.text);
            assert!(
                outcomes
                    .chain([&week.news.text, &week.route.meeting, &week.ignored])
                    .all(|text| page.has(text))
            );
        }
        assert!(pdf.pages[23..25].iter().all(|page| !page.has("--seed")));
    }
}

#[test]
fn the_country_of_a_long_season_keeps_to_one_page() {
    let pdf = print(&[made("--seed tansy --nights 12 --rooms 4")], Layout::Sheet, Paper::Letter);
    assert!(pdf.pages[4].has("Hauling") && pdf.pages[5].has("The First Week"));
}

#[test]
fn in_a_digest_each_week_faces_what_follows_it() {
    let item = made("--seed b --nights 3 --game wiles");
    let pdf = print(&[item], Layout::Digest, Paper::A4);
    for ordinal in ["First", "Second", "Third"] {
        let page = pdf.page_with(&format!("The {ordinal} Week")).unwrap();
        assert!(page % 2 == 1 && pdf.pages[page + 1].has("The job is ignored"), "{ordinal}");
    }
}

#[test]
fn every_format_holds_a_season() {
    let (shop, season) = (Shop::new(), season("--seed a --nights 2"));
    let command = |more: &'static str| {
        words("campaign --seed a --nights 2").into_iter().chain(words(more)).collect::<Vec<_>>()
    };
    for format in ["--format text", "--format markdown", "--format html -o -"] {
        let text = shop.ok(&command(format));
        let names = season
            .nights
            .iter()
            .flat_map(|night| [&night.week.route.landmark.name, &night.dungeon.rooms[7].name]);
        assert!(names.chain([&season.village.people[0].name]).all(|name| text.contains(name)), "{format}");
    }
    assert_eq!(shop.pdf(&command("--map")).pages.len(), 2);
    assert!(shop.pdf(&command("--layout cards")).has(&season.nights[1].dungeon.monsters[0].name));
    assert!(shop.pdf(&command("--night 2")).has(&season.nights[1].week.ignored));
    let players = shop.pdf(&command("--players"));
    assert!(players.pages.len() == 6 && !players.has("--seed") && !players.has(&season.village.trouble.name));
    assert!(shop.pdf(&command("--press --title Ours")).pages.len().is_multiple_of(4));
}

#[test]
fn templates_written_for_edition_1_print_a_season() {
    let templates = repository("tests/edition-1/saved/templates");
    let pdf =
        Shop::new().pdf(&[&words("campaign --seed a --nights 2 --templates")[..], &[&templates]].concat());
    assert!(
        pdf.has("The Week Between")
            && pdf.has(&season("--seed a --nights 2").nights[1].dungeon.rooms[0].name)
    );
}
