//! Dice notation and odds, and the rollers that the other modules share.

use barrow::dice::{Dice, Roller, Scripted};
use barrow::{Seed, Stream};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Runs `act` on exactly these rolls: one too few or too many fails the test.
#[track_caller]
pub(super) fn rolling<T>(faces: &[u32], act: impl FnOnce(&mut Scripted) -> T) -> T {
    let mut dice = Scripted::new(faces.iter().copied());
    let result = act(&mut dice);
    assert!(dice.is_spent(), "rolls left over: {dice:?}");
    result
}

/// Always rolls 1, and notes each die's sides.
pub(super) struct Ones(Vec<u32>);

impl Roller for Ones {
    fn die(&mut self, sides: u32) -> u32 {
        self.0.push(sides);
        1
    }
}

/// The dice that `act` asks for, by their sides.
pub(super) fn dice_of<T>(act: impl FnOnce(&mut Ones) -> T) -> Vec<u32> {
    let mut dice = Ones(Vec::new());
    act(&mut dice);
    dice.0
}

pub(super) fn stream(path: &str) -> Stream {
    "rules".parse::<Seed>().unwrap().stream(path)
}

/// Allows five standard errors.
#[track_caller]
pub(super) fn assert_share(hits: u32, tries: u32, chance: f64, what: &str) {
    let share = f64::from(hits) / f64::from(tries);
    let error = (chance * (1.0 - chance) / f64::from(tries)).sqrt();
    assert!((share - chance).abs() <= 5.0 * error, "{what}: saw {share}, expected {chance}");
}

pub(super) fn repeatable() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn parsed(text: &str) -> Dice {
    text.parse().unwrap()
}

fn total(text: &str, faces: &[u32]) -> i64 {
    rolling(faces, |dice| parsed(text).throw(dice).total)
}

fn distribution(lowest: i64, ways: impl IntoIterator<Item = i32>, out_of: f64) -> Vec<(i64, f64)> {
    (lowest..).zip(ways).map(|(total, ways)| (total, f64::from(ways) / out_of)).collect()
}

fn distributions() -> [(&'static str, Vec<(i64, f64)>); 4] {
    [
        ("3d6", distribution(3, [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1], 216.0)),
        ("2d20+10", distribution(12, (1..=20).chain((1..20).rev()), 400.0)),
        ("d8+d8", distribution(1, [1, 3, 5, 7, 9, 11, 13, 15], 64.0)),
        ("d6-d4", distribution(-3, [1, 2, 3, 4, 4, 4, 3, 2, 1], 24.0)),
    ]
}

#[test]
fn counted_dice_are_summed_with_their_bonus() {
    assert_eq!(total("3d6", &[1, 4, 6]), 11);
    assert_eq!(total("2d20+10", &[20, 3]), 33);
    assert_eq!(total("d6-2", &[1]), -1);
    assert_eq!(total("1d8+1d8", &[3, 7]), 10);
}

#[test]
fn bare_dice_joined_by_plus_keep_the_highest() {
    assert_eq!(total("d8+d8", &[3, 7]), 7);
    assert_eq!(total("d6+d10", &[6, 2]), 6);
}

#[test]
fn a_throw_shows_every_face() {
    assert_eq!(rolling(&[3, 7], |dice| parsed("d8+d8").throw(dice)).faces, [3, 7]);
}

#[test]
fn case_spaces_and_other_spellings_are_read() {
    for (typed, tidy) in [(" 2 D 20 + 10 ", "2d20+10"), ("1d6", "d6"), ("d%", "d100"), ("d6−1", "d6-1")] {
        assert_eq!(parsed(typed).to_string(), tidy);
    }
}

#[test]
fn odds_are_the_exact_distribution() {
    for (text, expected) in distributions() {
        let odds = parsed(text).odds();
        assert_eq!(odds.len(), expected.len(), "{text}");
        for (got, want) in odds.iter().zip(&expected) {
            assert!(got.0 == want.0 && (got.1 - want.1).abs() < 1e-12, "{text}: {got:?} is not {want:?}");
        }
    }
}

#[test]
fn seeded_throws_follow_the_exact_distribution() {
    for (text, expected) in distributions() {
        let (dice, mut chance) = (parsed(text), stream(text));
        let totals: Vec<i64> = (0..20_000).map(|_| dice.throw(&mut chance).total).collect();
        for (total, share) in expected {
            let hits = totals.iter().filter(|thrown| **thrown == total).count() as u32;
            assert_share(hits, 20_000, share, &format!("{total} on {text}"));
        }
    }
}

#[test]
fn odds_of_many_dice_still_sum_to_one() {
    let odds = parsed("1000d6").odds();
    assert_eq!((odds[0].0, odds.len()), (1000, 5001));
    assert!(odds.iter().all(|row| row.1 >= 0.0));
    assert!((odds.iter().map(|row| row.1).sum::<f64>() - 1.0).abs() < 1e-9);
}

#[test]
fn an_error_points_at_the_wrong_character() {
    let faults = [
        ("", 1),
        ("3x6", 2),
        ("3d", 3),
        ("2d6+", 5),
        ("2d6 + x", 7),
        ("d6 − é", 6),
        ("0d6", 1),
        ("d0", 2),
        ("d1001", 2),
        ("1001d6", 1),
        ("600d6+600d6", 7),
        ("d6+99999999999999999999", 4),
    ];
    for (text, column) in faults {
        let error = text.parse::<Dice>().unwrap_err();
        assert!(error.wrong_call, "{text}");
        assert_eq!(error.place.unwrap().column, column, "{text}");
    }
}

#[test]
fn an_error_is_shown_with_a_caret_and_an_example() {
    let shown = "3x6".parse::<Dice>().unwrap_err().to_string();
    assert!(shown.contains("\n  | 3x6\n  |  ^\n") && shown.contains("2d20+10"), "{shown}");
}

#[test]
#[should_panic(expected = "no roll for a d6")]
fn a_script_refuses_a_face_that_is_not_on_the_die() {
    Scripted::new([7]).die(6);
}

proptest! {
    #![proptest_config(repeatable())]

    #[test]
    fn any_text_is_dice_or_an_error_within_it(text in "(?s).{0,20}|[0-9dD% +−-]{0,12}") {
        match text.parse::<Dice>() {
            Ok(dice) => prop_assert_eq!(parsed(&dice.to_string()), dice),
            Err(error) => prop_assert!(error.place.unwrap().column <= text.chars().count() + 1),
        }
    }

    #[test]
    fn dice_round_trip_and_throw_within_their_odds(
        text in "([1-9]?d[1-9][0-9]?|[0-9]{1,3})([+-]([1-9]?d[1-9][0-9]?|[0-9]{1,3})){0,3}"
    ) {
        let dice = parsed(&text);
        let (odds, thrown) = (dice.odds(), dice.throw(&mut stream(&text)).total);
        prop_assert_eq!((odds[0].0, odds[odds.len() - 1].0), (dice.lowest(), dice.highest()));
        prop_assert!((odds.iter().map(|row| row.1).sum::<f64>() - 1.0).abs() < 1e-9);
        prop_assert!((dice.lowest()..=dice.highest()).contains(&thrown));
        prop_assert_eq!(parsed(&dice.to_string()), dice);
    }
}
