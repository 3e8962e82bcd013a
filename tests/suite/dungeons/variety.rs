use std::collections::BTreeSet;

use barrow::document::{Item, Kind};

use super::dungeon;
use super::invariants::text_of;
use crate::shop::{CONTENT, batch, in_edition_1};

/// The five-word runs in a dungeon's room text.
fn runs(theme: &str, seed: usize) -> BTreeSet<String> {
    let dungeon = dungeon(&format!("same-{theme}-{seed}"), |recipe| recipe.theme = Some(theme.into()));
    let of_room = |text: String| {
        let words: Vec<&str> = text
            .split(|letter: char| !letter.is_alphanumeric() && letter != '’')
            .filter(|word| !word.is_empty())
            .collect();
        words.windows(5).map(|run| run.join(" ")).collect::<Vec<_>>()
    };
    dungeon.rooms.iter().flat_map(|room| of_room(text_of(room).to_lowercase())).collect()
}

/// The mean share of one dungeon's runs that appear in another.
fn shared<'a>(pairs: impl Iterator<Item = (&'a BTreeSet<String>, &'a BTreeSet<String>)>) -> f64 {
    let shares: Vec<f64> =
        pairs.map(|(one, other)| one.intersection(other).count() as f64 / one.len() as f64).collect();
    shares.iter().sum::<f64>() / shares.len() as f64
}

#[test]
fn two_dungeons_share_little_of_their_text() {
    let themes: Vec<(&str, Vec<BTreeSet<String>>)> =
        CONTENT.ids("theme").map(|theme| (theme, (0..40).map(|seed| runs(theme, seed)).collect())).collect();
    for (theme, own) in &themes {
        let within = shared(
            own.iter()
                .enumerate()
                .flat_map(|(index, one)| own[..index].iter().map(move |other| (one, other))),
        );
        let across = shared(
            themes.iter().filter(|other| other.0 != *theme).flat_map(|other| own.iter().zip(&other.1)),
        );
        println!("{theme}: {:.1}% within, {:.1}% across", within * 100.0, across * 100.0);
        assert!(within <= 0.15 && across <= 0.05, "{theme}: {within} and {across}");
    }
}

#[test]
fn a_dozen_dungeons_cover_the_themes_and_tell_twelve_stories() {
    let dozen: Vec<_> = batch(Kind::Dungeon, 12, in_edition_1)
        .into_iter()
        .filter_map(|item| if let Item::Dungeon(site) = item { Some(site) } else { None })
        .collect();
    assert_eq!(BTreeSet::from_iter(dozen.iter().map(|site| &site.theme)).len(), 8);
    assert_eq!(
        BTreeSet::from_iter(dozen.iter().map(|site| site.room(site.goal).unwrap().entry.split('/').next()))
            .len(),
        12
    );
}
