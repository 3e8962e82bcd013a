//! Slips of English, sought in every row of the content rather than in a sample of results.

use barrow::Game;
use barrow::answer::Roll;
use barrow::document::Kind;
use barrow::{Content, Recipe};

use crate::shop::{CONTENT, batch, repository, strings};

/// Words that start with a vowel and take "a", and those that start with a consonant and take "an".
const A_BEFORE: &[&str] = &["uni", "use", "usu", "one", "once", "ewe", "eu", "uri", "uten"];
const AN_BEFORE: &[&str] = &["hour", "heir", "honest", "hono", "npc", "hp", "md", "x", "8", "11", "18"];
const UNITS: &[&str] =
    &["uses", "slots", "turns", "coins", "rounds", "days", "hours", "successes", "foes", "wounds"];
const CAIRN_ONLY: &[&str] =
    &["HP", "STR", "DEX", "WIL", "Armor", "gp", "Fatigue", "MD", "d4", "d8", "d10", "d12", "Deprived"];

pub fn slips(text: &str, game: Game) -> impl Iterator<Item = String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let bare = |word: &str| word.trim_matches(|letter: char| !letter.is_alphanumeric()).to_owned();
    let pairs = words.windows(2).filter(|pair| {
        let (first, next) =
            (pair[0].trim_start_matches(['(', '“']).to_lowercase(), bare(pair[1]).to_lowercase());
        let starts = |starts: &[&str]| starts.iter().any(|start| next.starts_with(start));
        let is_unsounded = next.starts_with("unin") || next.starts_with("unid") || next.starts_with("unim");
        let wants_an = (next.starts_with(['a', 'e', 'i', 'o', 'u']) && (!starts(A_BEFORE) || is_unsounded))
            || starts(AN_BEFORE)
            || (next.len() == 1 && "fhlmnrs".contains(&next));
        let is_article = |word: &str| ["a", "an", "the"].contains(&word);
        (is_article(&first) && (is_article(&next) || (first != "the" && wants_an != (first == "an"))))
            || (first == "1" && UNITS.contains(&&*next))
    });
    let marks = ["{", "}", "[", "]", "|", "**", " ,", " .", ",,", ".,", "..", "  ", "(?)", "'", "\""]
        .into_iter()
        .filter(|mark| text.contains(mark));
    let leaks = words
        .iter()
        .map(|word| bare(word))
        .filter(|word| game == Game::Wiles && CAIRN_ONLY.contains(&&**word));
    let found: Vec<String> =
        pairs.map(|pair| pair.join(" ")).chain(marks.map(str::to_owned)).chain(leaks).collect();
    found.into_iter().map(move |slip| format!("`{slip}`"))
}

fn slips_in(text: &str, game: Game) -> Vec<String> {
    slips(text, game).map(|slip| format!("{slip} in {text}")).collect()
}

#[test]
fn the_check_finds_what_it_is_for() {
    let found: Vec<String> =
        slips("A owl, an unicorn, a hour, the the 1 uses {x} 2 HP. An heir, a ewe.", Game::Wiles).collect();
    assert_eq!(
        found,
        ["`A owl,`", "`an unicorn,`", "`a hour,`", "`the the`", "`1 uses`", "`{`", "`}`", "`HP`"]
    );
}

#[test]
fn the_built_in_content_passes_the_pack_check() {
    Content::check_built_in().unwrap();
    let as_a_pack = Content::with_packs(&[repository("content")]).unwrap();
    let roster = std::fs::read_to_string(repository("editions/1/roster")).unwrap();
    for kind in Content::kinds() {
        let retired = roster.lines().filter_map(|line| line.strip_prefix(kind)?.strip_prefix('.'));
        let on_disk: std::collections::BTreeSet<&str> = as_a_pack.ids(kind).chain(retired).collect();
        assert_eq!(on_disk, CONTENT.ids(kind).collect(), "{kind}");
    }
}

/// Every string in every record, with every row of every table that it names, in both numbers.
#[test]
fn every_expansion_of_every_row_has_the_right_articles() {
    let mut folders =
        Vec::from(["content", "editions/1"].map(|folder| std::path::PathBuf::from(repository(folder))));
    let mut files: Vec<serde_json::Value> = Vec::new();
    while let Some(path) = folders.pop() {
        match std::fs::read_dir(&path) {
            Ok(entries) => folders.extend(entries.map(|entry| entry.unwrap().path())),
            // The sweep reads stories, which have no tables.
            Err(_)
                if path.ends_with("roster")
                    || path.ends_with("site.toml")
                    || ["stories", "villages"]
                        .iter()
                        .any(|folder| path.parent().unwrap().ends_with(folder)) => {}
            Err(_) => files.push(toml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()),
        }
    }
    let singular = |noun: &str| {
        noun.split(['[', ']'])
            .enumerate()
            .map(|(index, part)| if index % 2 == 1 { part.split('|').next().unwrap() } else { part })
            .collect::<String>()
    };
    let with_article = |noun: &str, declared: Option<&str>| {
        let usual =
            if noun.starts_with(['a', 'e', 'i', 'o', 'u', 'A', 'E', 'I', 'O', 'U']) { "an" } else { "a" };
        format!("{} {noun}", declared.unwrap_or(usual))
    };
    let rows = |name: &str| -> Vec<(String, Option<&str>)> {
        let tables = [name.to_owned(), format!("trait-{name}")]
            .into_iter()
            .flat_map(|name| files.iter().filter_map(move |file| file["table"][&name]["rows"].as_array()));
        tables
            .flatten()
            .map(|row| (singular(row.as_str().or(row["text"].as_str()).unwrap()), row["article"].as_str()))
            .collect()
    };
    let mut expansions: Vec<String> =
        rows("npc-trade").iter().map(|(trade, _)| with_article(trade, None)).collect();
    for file in &files {
        for phrase in strings(file).into_iter().map(|phrase| singular(phrase).replace("**", "")) {
            for (at, _) in phrase.match_indices('{') {
                let (inside, after) = phrase[at + 1..].split_once('}').unwrap();
                let name = inside.split(" #").next().unwrap().rsplit(' ').next().unwrap().to_lowercase();
                let cast = file["thread"]
                    .as_object()
                    .into_iter()
                    .flat_map(|threads| threads.values())
                    .flat_map(|thread| strings(&thread["cast"][&name]));
                for (row, article) in rows(&name).into_iter().chain(cast.map(|name| (name.to_owned(), None)))
                {
                    let row = if inside.to_lowercase().starts_with("a ") {
                        with_article(&row, article)
                    } else {
                        row
                    };
                    expansions.push(format!("{}{row}{after}", &phrase[..at]));
                }
            }
            expansions.push(phrase);
        }
        for monster in file["monster"].as_object().into_iter().flat_map(|monsters| monsters.values()) {
            let name = monster["name"].as_str().unwrap();
            let needs_declaring = name.contains(" of ")
                || ["s", "x", "ch", "sh", "man", "lf", "ife", "child", "ouse", "ry", "dy", "ly", "ty"]
                    .iter()
                    .any(|end| name.ends_with(end));
            assert!(
                name.contains('|') || !needs_declaring || name.ends_with("house"),
                "{name} needs its plural declared"
            );
            expansions.push(with_article(&singular(name), monster["article"].as_str()));
        }
    }
    assert!(expansions.len() > 20_000);
    // What is still in braces is replaced in another expansion. Quotes are curled later.
    let is_of_words = |slip: &String| {
        slip.split(" in ")
            .next()
            .is_some_and(|slip| slip.contains(char::is_alphanumeric) && !slip.contains('{'))
    };
    let mut found: Vec<String> =
        expansions.iter().flat_map(|text| slips_in(text, Game::Cairn)).filter(is_of_words).collect();
    found.dedup();
    assert!(found.is_empty(), "{}", found[..found.len().min(40)].join("\n"));
}

#[test]
fn every_table_can_be_rolled_and_leaves_no_placeholder() {
    for table in CONTENT.ids("table") {
        let roll = Roll::read(&CONTENT, Game::Cairn, table).unwrap();
        for seed in ["a", "b", "c"] {
            let answer = roll.roll(&seed.parse().unwrap()).unwrap();
            assert!(!answer.text.contains(['{', '}']), "{table}: {}", answer.text);
        }
    }
}

#[test]
fn whole_results_have_no_slips_and_wiles_has_no_cairn_statistic() {
    let mut found = Vec::new();
    for game in [Game::Cairn, Game::Wiles] {
        let mut items = batch(Kind::Shrine, 300, |recipe| recipe.game = game);
        items.extend(batch(Kind::Oneshot, if game == Game::Wiles { 128 } else { 16 }, |recipe| {
            recipe.game = game
        }));
        for kind in [Kind::Monster, Kind::Relic] {
            let mut recipe = Recipe::new(kind, "all".parse().unwrap());
            recipe.game = game;
            items.extend(recipe.each(&CONTENT).iter().map(|recipe| recipe.make(&CONTENT).unwrap()));
        }
        for item in items {
            found.extend(
                strings(&serde_json::to_value(item).unwrap())
                    .into_iter()
                    .flat_map(|text| slips_in(&crate::stories::references(text).1, game)),
            );
        }
    }
    found.sort();
    found.dedup();
    assert!(found.is_empty(), "{}", found[..found.len().min(40)].join("\n"));
}
