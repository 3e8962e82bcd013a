//! Published tables in packs of either format.

use crate::shop::{Shop, words};

fn pack(format: u32) -> Shop {
    let shop = Shop::new();
    shop.write("p/pack.toml", format!("name = \"p\"\nformat = {format}\n"));
    shop.write("p/haul.txt", "1 awl\n2-5 net\n6 {d66} pearls\n");
    shop.write(
        "p/inn.md",
        "Notes for Friday.\n\n# Soups\n\n- leek\n- eel, with {haul}\n\n# Reaction\n\n1. glad\n2. sour\n",
    );
    shop.write("p/README.md", "- not\n- a table\n");
    shop
}

#[test]
fn the_check_says_what_it_read_and_what_it_passed_over() {
    let said = pack(2).succeeds(&words("pack check p")).err;
    for line in [
        "table haul: 3 rows, d6",
        "table soups: 2 rows, all equal",
        "table inn-reaction: 2 rows, d2",
        "passed over line 1: Notes for Friday.",
        "has no problems",
    ] {
        assert!(said.contains(line), "{line} in {said}");
    }
    assert!(!said.contains("README"));
}

#[test]
fn format_1_reads_as_it_did_and_says_how_to_move_on() {
    let shop = pack(1);
    let ran = shop.succeeds(&words("roll haul --pack p --count 300 --seed a"));
    assert!(ran.out.contains("2-5 net") && ran.out.contains("6 9 pearls"));
    assert!(
        ran.err.contains("haul.txt:1:1: this looks like a published table")
            && ran.err.contains("inn.md is not read; write format = 2")
    );
    shop.write("p/old.toml", "[table.far]\nroll = \"d66\"\nrows = [{ on = \"1-33\", text = \"a\" }, { on = \"34-66\", text = \"b\" }]");
    assert_eq!(
        shop.json(&words("roll far --pack p --odds"))["odds"]["a"]
            .as_f64()
            .map(|chance| (chance * 100.0).round()),
        Some(50.0)
    );
}

#[test]
fn the_form_of_a_file_leaves_the_fingerprint_alone() {
    let stamp = |name: &str, text: &str| {
        let shop = Shop::new();
        shop.write("p/pack.toml", "format = 2");
        shop.write(&format!("p/{name}"), text);
        shop.succeeds(&words("pack check p")).err.lines().last().unwrap().to_owned()
    };
    assert_eq!(stamp("t.txt", "1 awl\r\n2–6 net\r\n"), stamp("t.csv", "d6,Thing\n1,awl\n2-6,net\n"));
    assert_ne!(stamp("t.txt", "1 awl\n2-6 net\n"), stamp("t.txt", "1-2 awl\n3-6 net\n"));
}

#[test]
fn a_file_that_is_not_read_is_named() {
    let shop = pack(2);
    shop.write("p/loot.xlsx", "PK");
    shop.write("look/film.mp4", "");
    shop.write("outside.txt", "a\n");
    assert!(shop.succeeds(&words("roll haul --pack p")).err.contains("loot.xlsx is not read"));
    assert!(shop.succeeds(&words("shrine --templates look")).err.contains("film.mp4 is not read"));
    #[cfg(unix)]
    for (folder, command) in [("p", "pack check p"), ("look", "shrine --templates look")] {
        std::os::unix::fs::symlink(shop.path("outside.txt"), shop.path(&format!("{folder}/link.txt")))
            .unwrap();
        assert!(shop.succeeds(&words(command)).err.contains("link.txt is a link that is not followed"));
    }
}

#[test]
fn a_long_list_of_mistakes_says_that_it_stops() {
    let shop = pack(2);
    shop.write(
        "p/bad.toml",
        (0..600).map(|number| format!("[table.t{number}]\nrows = []\n")).collect::<String>(),
    );
    assert!(
        shop.fails(&words("pack check p"), 1)
            .ends_with("The list stops at 500 problems. Mend these to see the rest.\n")
    );
}

#[test]
fn the_check_finds_mistakes_that_a_pack_has_always_loaded_with() {
    let shop = Shop::new();
    let example = |name: &str| {
        std::fs::read_to_string(crate::shop::repository(&format!("docs/examples/lighthouse/{name}"))).unwrap()
    };
    for entry in std::fs::read_dir(crate::shop::repository("docs/examples/lighthouse/theme")).unwrap() {
        let name = format!("theme/{}", entry.unwrap().file_name().display());
        shop.write(
            &format!("p/{name}"),
            example(&name)
                .replacen("**", "", 1)
                .replace("cast = { ", "cast = { gear = [], ")
                .replace(".cast]\n", ".cast]\ngear = []\n"),
        );
    }
    ["pack.toml", "flotsam.txt", "tables.toml", "lamplighter.toml"]
        .iter()
        .for_each(|name| shop.write(&format!("p/{name}"), example(name)));
    shop.write("p/rules.toml", "[chapter.mine]\nbook = \"carin\"\norder = 1\ntitle = \"Mine\"\n");
    shop.ok(&words("roll flotsam --pack p"));
    let said = shop.fails(&words("pack check p"), 1);
    assert!(
        ["unknown book `carin`", "a ** has no partner", "`gear` is empty"]
            .iter()
            .all(|fault| said.contains(fault)),
        "{said}"
    );
    assert!(
        shop.fails(&words("dungeon --theme lighthouse --pack p --format text"), 1)
            .contains("`gear` has no names")
    );
}
