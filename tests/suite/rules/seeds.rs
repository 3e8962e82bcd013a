use barrow::Seed;
use barrow::dice::Roller;
use proptest::prelude::*;

use super::dice::{assert_share, repeatable, stream};

fn seed(text: &str) -> Seed {
    text.parse().unwrap()
}

fn refusal(text: &str) -> String {
    let error = text.parse::<Seed>().unwrap_err();
    assert!(error.wrong_call, "{text}");
    error.message
}

fn rolls(seed: &Seed, path: &str) -> Vec<u32> {
    let mut dice = seed.stream(path);
    (0..12).map(|_| dice.die(100)).collect()
}

#[test]
fn case_and_separators_make_no_difference() {
    for typed in ["Ashen Heron", "ASHEN_HERON", "  ashen -- heron\n", "ashen–heron"] {
        assert_eq!(seed(typed).text(), "ashen-heron");
    }
}

#[test]
fn unicode_form_makes_no_difference() {
    for (one, other) in [("café", "CAFE\u{301}"), ("Straße", "STRASSE"), ("οδος", "ΟΔΟΣ"), ("ｆｅｎ", "fen")]
    {
        assert_eq!(seed(one), seed(other));
    }
}

#[test]
fn accents_and_word_breaks_do_make_a_difference() {
    assert_ne!(seed("café"), seed("cafe"));
    assert_ne!(seed("ashen heron"), seed("ashenheron"));
}

#[test]
fn a_seed_is_shown_pinned_to_its_edition() {
    assert_eq!(seed("Ashen Heron").to_string(), "ashen-heron@2");
    assert_eq!(seed("heron@2"), seed("heron"));
    assert_eq!([seed("heron"), seed("heron@1")].map(|seed| seed.edition()), [2, 1]);
}

#[test]
fn an_unknown_edition_is_refused() {
    for pin in ["0", "3", "99999999999999999999"] {
        assert!(refusal(&format!("heron@{pin}")).contains(&format!("edition {pin}")));
    }
}

#[test]
fn only_a_number_is_a_pin() {
    assert_eq!(seed("heron@dusk").text(), "heron@dusk");
}

#[test]
fn a_batch_starts_with_its_own_seed_and_numbers_the_rest() {
    let batch = seed("heron");
    assert_eq!(batch.item(1), batch);
    assert_eq!(batch.item(3).to_string(), "heron/3@2");
    assert_eq!(rolls(&batch.item(3), "room"), rolls(&seed("heron/3"), "room"));
    assert_ne!(rolls(&batch.item(3), "room"), rolls(&batch, "room"));
}

#[test]
fn an_empty_seed_is_refused() {
    for typed in ["", "  ", "-_-", "@1"] {
        assert!(refusal(typed).contains("empty"));
    }
}

#[test]
fn a_seed_has_at_most_200_characters() {
    assert_eq!(seed(&"é".repeat(200)).text().chars().count(), 200);
    assert!(refusal(&"a".repeat(201)).contains("200"));
}

#[test]
fn pin_and_batch_number_do_not_count_towards_the_limit() {
    let item = seed(&"a".repeat(200)).item(12);
    assert_eq!(seed(&item.to_string()), item);
}

#[test]
fn a_stream_depends_on_both_seed_and_path() {
    let first = rolls(&seed("heron"), "room/1");
    assert_eq!(first, rolls(&seed("HERON@1"), "room/1"));
    assert_ne!(first, rolls(&seed("heron"), "room/2"));
    assert_ne!(first, rolls(&seed("egret"), "room/1"));
    assert_ne!(rolls(&seed("ab"), "c"), rolls(&seed("a"), "bc"));
}

#[test]
fn a_shuffle_gives_every_order_evenly() {
    let mut chance = stream("shuffle");
    let orders: Vec<Vec<u32>> = (0..6000).map(|_| chance.shuffled([1, 2, 3])).collect();
    for order in [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]] {
        let hits = orders.iter().filter(|seen| **seen == order).count() as u32;
        assert_share(hits, 6000, 1.0 / 6.0, &format!("{order:?}"));
    }
}

proptest! {
    #![proptest_config(repeatable())]

    #[test]
    fn any_text_is_refused_or_round_trips(text in "(?s).{0,40}|[aßİΣ012@/ _-]{0,10}") {
        match text.parse::<Seed>() {
            Ok(tidy) => prop_assert_eq!(seed(&tidy.to_string()), tidy),
            Err(error) => prop_assert!(error.wrong_call),
        }
    }

    #[test]
    fn any_item_of_a_batch_round_trips(text in "[a-z][a-zA-Z0-9/ ]{0,20}", number in 1..10_000_usize) {
        let item = seed(&text).item(number);
        prop_assert_eq!(seed(&item.to_string()), item);
    }
}
