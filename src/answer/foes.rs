//! A fight's foes, as people type them.

use crate::base::english::spelled;
use crate::base::vocabulary::Game;
use crate::content::published::{has_hit_protection, stat_line};
use crate::content::{Content, Phrasebook};
use crate::document::{Kind, Monster};
use crate::{Diagnostic, Recipe, Result, Seed, generate};

const MOST_FOES: u32 = 100;

/// Splits `goblin:3`, `3 goblins`, `3xgoblin`, `goblin 3` or `goblin x3` into a count and a name.
fn counted_name(typed: &str) -> (Option<&str>, &str) {
    let (is_digit, marks) = (|letter: char| letter.is_ascii_digit(), [':', '=', '*', '×']);
    let (after, before) = (typed.trim_start_matches(is_digit), typed.trim_end_matches(is_digit));
    if after.len() < typed.len() {
        (
            Some(&typed[..typed.len() - after.len()]),
            after.strip_prefix('x').unwrap_or(after).trim_start_matches(marks),
        )
    } else if let Some(name) =
        before.strip_suffix(" x").or_else(|| before.strip_suffix(marks)).or_else(|| before.strip_suffix(' '))
    {
        (Some(&typed[before.len()..]), name)
    } else {
        (None, typed)
    }
}

/// A word with any count in it as digits: `three` is `3`.
fn in_digits(word: &str) -> String {
    let word = if ["a", "an"].contains(&&*word.to_lowercase()) { "one" } else { word };
    (1..=12)
        .find(|number| spelled(*number).eq_ignore_ascii_case(word))
        .map_or_else(|| word.to_owned(), |number| number.to_string())
}

fn is_a_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Takes the longest run of `words` that names a monster, and gives its count and id.
fn next_foe(content: &Content, words: &mut &[&str], counts_follow: bool) -> Result<(Option<String>, String)> {
    let before_next_count = 1 + words[1..]
        .iter()
        .take(6)
        .take_while(|word| !in_digits(word).starts_with(|letter: char| letter.is_ascii_digit()))
        .count();
    let longest = (before_next_count + usize::from(counts_follow)).min(words.len());
    let read = |length: usize| {
        let as_typed = words[..length].join(" ");
        let counted = words[..length].iter().map(|word| in_digits(word)).collect::<Vec<_>>().join(" ");
        let mut readings = [as_typed, counted].map(|typed| {
            let (count, name) = counted_name(&typed);
            Ok((length, count.map(str::to_owned), content.look_up("monster", name.trim())?.to_owned()))
        });
        readings.sort_by_key(|reading: &Result<_>| reading.is_ok());
        let [_, best] = readings;
        best
    };
    let (length, count, id) = read(longest)
        .or_else(|fault: Diagnostic| (1..longest).rev().find_map(|length| read(length).ok()).ok_or(fault))?;
    *words = &words[length..];
    Ok((count, id))
}

fn count_of(typed: Option<&str>) -> Result<u32> {
    let count =
        typed.map_or(Some(1), |count| count.parse().ok()).filter(|count| (1..=MOST_FOES).contains(count));
    count.ok_or_else(|| {
        Diagnostic::wrong_call(format!("a count of foes runs from 1 to {MOST_FOES}"))
            .hint("for an army, use --detachment")
    })
}

/// Monsters of the bestiary, each with its count before or after it.
fn named_foes(content: &Content, seed: &Seed, typed: &str) -> Result<Vec<(u32, Monster)>> {
    let mut kinds = Vec::new();
    for group in typed.split(',') {
        let mut words: &[&str] =
            &group.split_whitespace().filter(|word| !["and", "&", "+"].contains(word)).collect::<Vec<_>>();
        let counts_follow = words.last().is_some_and(|last| is_a_number(&in_digits(last)));
        while !words.is_empty() {
            let has_its_count = is_a_number(&in_digits(words[0]));
            let (count, id) = next_foe(content, &mut words, counts_follow && !has_its_count)?;
            let recipe = Recipe { subject: Some(id), ..Recipe::new(Kind::Monster, seed.clone()) };
            kinds.push((count_of(count.as_deref())?, generate::monster(content, &recipe)?));
        }
    }
    Ok(kinds)
}

/// The byte at which a stat line starts, if there is one after any count and name.
fn start_of_numbers(typed: &str) -> Option<usize> {
    let starts =
        || [0].into_iter().chain(typed.match_indices([' ', ':', ',', '(']).map(|(at, _)| at + 1)).take(30);
    let is_a_line = |start: &usize| has_hit_protection(&typed[*start..]);
    // In `3 HP 4, STR 8` the 3 is a count, so the start that leaves every part a number or an attack comes first.
    starts()
        .filter(is_a_line)
        .find(|start| {
            stat_line(&typed[*start..])
                .is_ok_and(|monster| monster.notes.iter().all(|note| !is_a_number(note)))
        })
        .or_else(|| starts().find(is_a_line))
}

/// A monster that is given by its numbers.
fn written_foe(content: &Content, seed: &Seed, typed: &str, start: usize) -> Result<(u32, Monster)> {
    let mut record = stat_line(&typed[start..])
        .map_err(|(at, fault)| Diagnostic { wrong_call: true, ..fault }.at("", typed, start + at))?;
    let lead: Vec<String> = typed[..start]
        .trim_end_matches([' ', ':', ',', '(', '.', '-'])
        .split_whitespace()
        .map(in_digits)
        .collect();
    let lead = lead.join(" ");
    let (count, name) = counted_name(&lead);
    record.name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("foe").to_owned();
    let monster = generate::finds::written_up(
        &Phrasebook::new(content, Game::Cairn),
        &record.name,
        &record,
        &mut seed.stream("words"),
    )?;
    Ok((count_of(count)?, monster))
}

/// Each kind of foe, and how many there are.
pub(super) fn read(arguments: &[String], content: &Content, seed: &Seed) -> Result<Vec<(u32, Monster)>> {
    // A stat line may be one argument among names, or may itself have been typed without quotes.
    let is_quoted = |typed: &String| typed.contains(' ') && start_of_numbers(typed).is_some();
    let (mut kinds, mut loose) = (Vec::new(), String::new());
    for typed in arguments.iter().map(Some).chain([None]) {
        if let Some(word) = typed.filter(|typed| !is_quoted(typed)) {
            loose = format!("{loose} {word}");
            continue;
        }
        let before = std::mem::take(&mut loose);
        let is_a_count = typed.is_some() && is_a_number(&in_digits(before.trim()));
        let stretches = if is_a_count {
            vec![format!("{before} {}", typed.map_or("", |line| line))]
        } else {
            [before].into_iter().chain(typed.cloned()).collect()
        };
        for stretch in stretches.iter().map(|stretch| stretch.trim()) {
            match start_of_numbers(stretch) {
                Some(start) => kinds.push(written_foe(content, seed, stretch, start)?),
                None => kinds.extend(named_foes(content, seed, stretch)?),
            }
        }
    }
    if kinds.is_empty() || kinds.iter().map(|kind| kind.0).sum::<u32>() > MOST_FOES {
        return Err(Diagnostic::wrong_call(format!("a fight needs 1 to {MOST_FOES} foes"))
            .hint("try `barrow fight 3 goblins`"));
    }
    Ok(kinds)
}
