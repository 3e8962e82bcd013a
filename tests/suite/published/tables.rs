//! `barrow roll FILE`.

use std::collections::BTreeSet;

use barrow::answer::Roll;
use barrow::content::TableFile;
use barrow::{Content, Game};
use proptest::prelude::*;

use crate::shop::{Shop, seeded, words};

/// Each row and its chance in hundredths of a percent, or the message.
fn odds(name: &str, text: &str, table: Option<&str>) -> Result<Vec<(String, u32)>, String> {
    let mut content = Content::built_in();
    let file = TableFile::from_bytes(name, text.as_bytes()).map_err(|fault| fault.to_string())?;
    let (id, _) = file.load(&mut content, table).map_err(|fault| fault.to_string())?;
    let roll = Roll::read(&content, Game::Cairn, &id).map_err(|fault| fault.to_string())?;
    roll.roll(&"a".parse().unwrap()).map_err(|fault| fault.to_string())?;
    let odds = roll.odds().data["odds"].as_object().unwrap().clone();
    Ok(odds.into_iter().map(|(row, chance)| (row, (chance.as_f64().unwrap() * 1e4).round() as u32)).collect())
}

#[track_caller]
fn reads(name: &str, text: &str, table: Option<&str>, expected: &[(&str, u32)]) {
    let expected = expected.iter().map(|(row, chance)| (row.to_string(), *chance)).collect();
    assert_eq!(odds(name, text, table), Ok(expected), "{text}");
}

#[track_caller]
fn refuses(name: &str, text: &str, line: usize, cause: &str) {
    let message = odds(name, text, None).unwrap_err();
    assert!(message.contains(&format!("{name}:{line}:")) && message.contains(cause), "{message}");
}

const HAUL: [(&str, u32); 3] = [("awl", 1667), ("old net", 6667), ("pearl", 1667)];

#[test]
fn one_table_reads_the_same_in_every_form() {
    for (name, text) in [
        ("t.txt", "1 awl\n2-5 old net\n6 pearl\n"),
        ("t.txt", "1. awl\r\n2–5. old net\r\n6. pearl"),
        ("t.txt", "\u{feff}The Haul\n========\n\nd6  Catch\n1\tawl\n2 - 5\told net\n6\tpearl\n"),
        ("t.txt", "Haul (d6)\n1) awl\n2—5) old\nnet\n6) pearl\n"),
        ("t.txt", "Roll a d6:\n1: awl\n2-5: old net\n6+: pearl\n"),
        (
            "t.md",
            "---\ntags: [sea]\n---\n# Haul\n\n| d6 | Catch |\n|---|---|\n| 1 | **awl** |\n| 2-5 | [old net](n.md) |\n| 6 | _pearl_ |\n",
        ),
        ("t.md", "## Haul\n\n1. awl\n2-5. old net\n6. pearl\n"),
        ("t.csv", "Roll,Result\n1,awl\n2-5,old net\n6,pearl\n"),
        ("t.csv", "sep=;\nFrom;To;Catch\n1;1;awl\n2;5;\"old net\"\n6;6;pearl\n;;\n"),
        ("t.csv", "Catch,Weight\nawl,1\nold net,4\npearl,1\n"),
        ("t.csv", "\"Catch\",\"\"\n\"awl\",\"1\"\n\"old net\",\"2-5\"\n\"pearl\",\"6\"\n"),
        ("t.tsv", "1\tawl\n2-5\told net\n6\tpearl\n"),
    ] {
        reads(name, text, None, &HAUL);
    }
}

#[test]
fn numbers_imply_their_dice() {
    reads(
        "t.txt",
        "01-60 dry\n61-90 damp\n91-99 wet\n00 flood\n",
        None,
        &[("dry", 6000), ("damp", 3000), ("wet", 900), ("flood", 100)],
    );
    reads("t.txt", "2-6 low\n7 seven\n8-12 high\n", None, &[("low", 4167), ("seven", 1667), ("high", 4167)]);
    reads("t.txt", "11-36 near\n41-65 far\n66 gone\n", None, &[("near", 5000), ("far", 4722), ("gone", 278)]);
    reads("t.txt", "d66\n1-33 near\n34-66 far\n", None, &[("near", 5000), ("far", 5000)]);
    reads(
        "t.txt",
        "1 a 4 d\n2 b 5 e\n3 c 6 f\n",
        None,
        &["a", "b", "c", "d", "e", "f"].map(|row| (row, 1667)),
    );
}

#[test]
fn counts_bullets_and_brackets_are_not_taken_for_anything_else() {
    reads(
        "t.txt",
        "3 rats\n12 nails\na cat\n7 spoons\n",
        None,
        &["3 rats", "12 nails", "a cat", "7 spoons"].map(|row| (row, 2500)),
    );
    reads("t.txt", "• a long\nrope\n• a peg\n", None, &[("a long rope", 5000), ("a peg", 5000)]);
    reads(
        "t.txt",
        "Ask [[Old Meg|the miller]].\n[left | right]\n",
        None,
        &[("Ask the miller.", 5000), ("[left | right]", 5000)],
    );
    reads(
        "t.csv",
        "d2,Thing\n1,\"pin, bent\"\n2,\"a \"\"good\"\" egg\"\n",
        None,
        &[("pin, bent", 5000), ("a \"good\" egg", 5000)],
    );
}

#[test]
fn a_file_holds_several_tables_and_a_table_several_columns() {
    let inn = "# Guests\n\n1. Ada\n2. Bram\n\n# Soups\n\n- leek\n- eel\n";
    reads("inn.md", inn, Some("Soups"), &[("leek", 5000), ("eel", 5000)]);
    assert!(odds("inn.md", inn, None).unwrap_err().contains("guests, soups"));
    let sheet = "d2;Cut;Dye\n1;cape;woad\n2;hood;madder\n";
    reads("c.csv", sheet, Some("dye"), &[("woad", 5000), ("madder", 5000)]);
    reads("c.csv", sheet, Some("row"), &[("Cut: cape | Dye: woad", 5000), ("Cut: hood | Dye: madder", 5000)]);
}

#[test]
fn what_could_be_read_two_ways_is_refused_at_its_line() {
    refuses("t.txt", "1. a\n2. b\n4. c\n", 3, "no row covers 3");
    refuses("t.txt", "1-3 Ash\n3-6 Elm\n", 2, "overlap on 3");
    refuses("t.txt", "Trees\n\nAsh\nElm\n", 1, "a title or a row");
    refuses("t.csv", "Roll,Result\n1,a\n2-Mar,b\n4,c\n", 3, "turned it into a date");
    refuses("t.csv", "Roll,Result\n1,\n2,\n", 1, "numbers and no text");
    refuses("t.csv", "Roll,Result\n1,a\n2,\"b\n3,c\n", 3, "never closed");
}

#[test]
fn dice_in_a_row_are_rolled_where_they_count_something() {
    let shop = Shop::new();
    shop.write("t.txt", "1. 2d6 wolves, and a knife (d6) that deals d4 damage\n");
    let rolled = shop.ok(&words("roll t.txt --count 200 --seed a"));
    let count = |line: &str| {
        line.strip_suffix(" wolves, and a knife (d6) that deals d4 damage")
            .unwrap()
            .rsplit(' ')
            .next()
            .unwrap()
            .parse()
            .unwrap()
    };
    assert_eq!(BTreeSet::<u32>::from_iter(rolled.lines().map(count)), BTreeSet::from_iter(2..=12));
}

#[test]
fn unique_draws_repeat_nothing_and_stop_at_the_size_of_the_table() {
    let shop = Shop::new();
    shop.write("t.txt", "01-98 dry\n99 wet\n00 flood\n");
    let rolled = shop.ok(&words("roll t.txt --count 3 --unique"));
    assert!(["dry", "wet", "flood"].iter().all(|row| rolled.contains(row)), "{rolled}");
    assert!(shop.fails(&words("roll t.txt --count 4 --unique"), 2).contains("just 3 different"));
    assert_eq!(BTreeSet::from_iter(shop.ok(&words("roll d66 --count 36 --unique")).lines()).len(), 36);
}

#[test]
fn a_d66_takes_a_digit_from_each_die() {
    let results = |dice: &str| {
        Shop::new().json(&["roll", dice, "--odds"])["odds"]
            .as_object()
            .unwrap()
            .keys()
            .cloned()
            .collect::<Vec<_>>()
    };
    assert_eq!(results("d66")[..8], words("11 12 13 14 15 16 21 22"));
    assert_eq!(["d66", "d666", "1d66"].map(|dice| results(dice).len()), [36, 216, 66]);
}

#[test]
fn a_file_past_the_limit_is_refused() {
    assert!(odds("t.csv", &"a\n".repeat(6 << 20), None).unwrap_err().contains("over the limit of 10 MB"));
}

fn scraps() -> impl Strategy<Value = String> {
    const SCRAPS: &[&str] = &[
        "\n",
        "\n",
        "\n",
        "\n\n",
        " ",
        "  ",
        "\t",
        ",",
        ";",
        "|",
        "\"",
        "-",
        "–",
        "1",
        "2",
        "3",
        "6",
        "00",
        "11",
        "66",
        "999999",
        "+",
        ". ",
        ")",
        "(",
        "d6",
        "d66",
        "2d6",
        "d1000",
        "# ",
        "---",
        "===",
        "**",
        "- ",
        "•",
        "[[",
        "]]",
        "{",
        "}",
        "{t}",
        "Roll",
        "Weight",
        "é",
        "İ",
        "owl",
        " HP",
        " STR",
        " or ",
        "|---|---|\n",
        "sep=",
        "≤",
    ];
    prop::collection::vec(prop::sample::select(SCRAPS), 0..60).prop_map(|scraps| scraps.concat())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_gives_a_whole_table_or_a_message(text in scraps(), name in prop::sample::select(&["t.txt", "t.md", "t.csv"][..])) {
        match odds(name, &text, None) {
            Ok(rows) => prop_assert!(rows.iter().map(|row| row.1).sum::<u32>().abs_diff(10_000) <= rows.len() as u32),
            Err(message) => prop_assert!(!message.is_empty()),
        }
    }

    #[test]
    fn any_stat_line_gives_a_fight_or_a_message(start in scraps(), end in scraps()) {
        let mut fight = barrow::answer::Fight::default();
        fight.party = super::monsters::PARTY.clone();
        fight.foes = vec![format!("{start} 3 HP, {end}")];
        let told = fight.tell(&crate::shop::CONTENT, &"a".parse().unwrap());
        prop_assert!(told.map_or_else(|fault| !fault.message.is_empty(), |answer| answer.text.contains("Against")));
    }
}
