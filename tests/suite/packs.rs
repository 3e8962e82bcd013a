//! Packs, as someone with a text editor meets them.

use barrow::answer::Roll;
use barrow::{Content, Game, Seed};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::shop::{Shop, repository};

const EXAMPLE: &str = "docs/examples/lighthouse";

/// A shop with these files in a pack called `p`.
fn pack(files: &[(&str, &str)]) -> Shop {
    let shop = Shop::new();
    shop.write("p/pack.toml", "name = \"p\"\n");
    for (name, text) in files {
        shop.write(&format!("p/{name}"), *text);
    }
    shop
}

/// What `pack check` says against the pack, with forward slashes on any system.
fn complaints(shop: &Shop) -> String {
    shop.fails(&["pack", "check", "p"], 1).replace('\\', "/")
}

fn problems(toml: &str) -> String {
    complaints(&pack(&[("t.toml", toml)]))
}

/// What `pack check` says against the example pack, once `old` has become `new` in one of its theme's files.
fn problems_in_example(file: &str, old: &str, new: &str) -> String {
    let shop = pack(&[("flotsam.txt", "oar\n")]);
    for name in ["theme.toml", "story.toml", "rooms.toml", "monsters.toml"] {
        let mut text = std::fs::read_to_string(repository(&format!("{EXAMPLE}/theme/{name}"))).unwrap();
        if name == file {
            assert!(text.contains(old), "{file} lacks {old}");
            text = text.replacen(old, new, 1);
        }
        shop.write(&format!("p/{name}"), text.as_str());
    }
    complaints(&shop)
}

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

/// Forty rolls on a table of the pack `p`.
fn rolls(shop: &Shop, table: &str) -> Vec<String> {
    let out = shop.ok(&["roll", table, "--seed", "moth", "--count", "40", "--pack", "p"]);
    out.lines().map(str::to_owned).collect()
}

/// `name:fingerprint`.
fn stamp(shop: &Shop, folder: &str) -> String {
    let list = shop.ok(&["list", "--pack", folder]);
    list.lines().find_map(|line| line.strip_prefix("Pack: ")).unwrap().to_owned()
}

/// Tables `t0` to `t{links}`, each of which draws `width` times on the next.
fn chain(links: usize, width: usize) -> String {
    let mut toml = String::new();
    for index in 0..links {
        let row = format!("{{t{}}}", index + 1).repeat(width);
        toml += &format!("[table.t{index}]\nrows = [\"{row}\"]\n");
    }
    toml + &format!("[table.t{links}]\nrows = [\"end\"]\n")
}

#[test]
fn a_new_pack_passes_the_check_and_does_what_its_comments_say() {
    let shop = Shop::new();
    shop.ok(&["pack", "new", "p"]);
    shop.ok(&["pack", "check", "p"]);
    assert!(rolls(&shop, "omen").iter().all(|omen| omen.ends_with('.') && !omen.contains('{')));
    let made = shop.json(&["character", "--background", "rat-catcher", "--pack", "p"]);
    assert_says(&made["items"][0]["items"].to_string(), &["Small but Vicious Dog"]);
}

#[test]
fn a_new_pack_never_overwrites_a_changed_file() {
    let shop = pack(&[("tables.toml", "# mine\n")]);
    assert_ne!(shop.run(&["pack", "new", "p"]).code, 0);
    assert_eq!(shop.read("p/tables.toml"), b"# mine\n");
}

#[test]
fn the_built_in_content_is_sound_and_every_choice_of_every_story_has_a_plan_and_fits_its_pages() {
    assert_says(&Shop::new().run(&["pack", "check"]).err, &["no problems"]);
}

#[test]
fn the_example_pack_makes_a_lamplighter_and_lighthouses_for_both_games() {
    let (shop, example) = (Shop::new(), repository(EXAMPLE));
    shop.ok(&["pack", "check", &example]);
    let made = shop.json(&["character", "--background", "Lamplighter", "--pack", &example]);
    assert_eq!(made["items"][0]["background"], "lamplighter");
    assert_says(&made["items"][0]["items"].to_string(), &["Wick Pole", "Storm Matches"]);

    for game in ["cairn", "wiles"] {
        for rooms in ["4", "6", "8"] {
            let mut call =
                vec!["dungeon", "--theme", "lighthouse", "--seed", "moth", "--pack", example.as_str()];
            call.extend(["--game", game, "--rooms", rooms]);
            let made = shop.json(&call);
            assert_eq!(made["items"][0]["rooms"].as_array().unwrap().len().to_string(), rooms);
            call.extend(["--format", "text"]);
            let text = shop.ok(&call);
            assert_says(&text, &["lovesick serpent", if game == "cairn" { "250 gp" } else { "250 coins" }]);
            assert!(!text.contains(['{', '}', '*']), "{text}");
        }
    }
}

#[test]
fn a_text_file_is_a_table_that_is_listed_and_rolled() {
    let shop = pack(&[("deep/Sea Smells.txt", "# a comment\n\n  tar  \n#1 kelp\n")]);
    assert!(shop.ok(&["list", "tables", "--pack", "p"]).lines().any(|id| id == "sea-smells"));
    let mut seen = rolls(&shop, "sea-smells");
    seen.sort();
    seen.dedup();
    assert_eq!(seen, ["#1 kelp", "tar"]);
}

#[test]
fn a_comment_in_a_text_file_may_start_with_any_kind_of_space() {
    let shop = pack(&[("smell.txt", "#\u{a0}pasted\n#\ttabbed\ntar\n")]);
    assert_eq!(rolls(&shop, "smell"), ["tar"; 40]);
}

#[test]
fn phrases_give_articles_plurals_capitals_tags_and_braces() {
    let shop = pack(&[
        ("beast.txt", "wol[f|ves]"),
        ("bird.txt", "owl"),
        ("horse.toml", "[table.horse]\nrows = [{ text = 'unicorn', article = 'a', tags = ['rare'] }, 'nag']"),
        ("scene.txt", "{A bird}, {3 bird}, {1 beast}, {2 beast}, {a horse #rare}, {Beast}, {{it's}}"),
    ]);
    assert_eq!(rolls(&shop, "scene"), ["An owl, 3 owls, 1 wolf, 2 wolves, a unicorn, Wolf, {it’s}"; 40]);
}

#[test]
fn a_plural_reaches_a_row_that_ends_in_another_table() {
    let shop = pack(&[("beast.txt", "wol[f|ves]"), ("grey.txt", "grey {beast}"), ("scene.txt", "{3 grey}")]);
    assert_eq!(rolls(&shop, "scene")[0], "3 grey wolves");
}

#[test]
fn game_terms_follow_the_game() {
    let shop = pack(&[("bite.txt", "{DEX save} or lose {d6 STR} and {60 gp} ({bulky})")]);
    assert_eq!(shop.ok(&["roll", "bite", "--pack", "p"]), "DEX save or lose d6 STR and 60 gp (bulky)\n");
    let wiles = shop.ok(&["roll", "bite", "--game", "wiles", "--pack", "p"]);
    assert_eq!(wiles, "Wiles test or take a Wound and 60 coins (heavy)\n");
}

#[test]
fn game_terms_are_read_in_any_letter_case() {
    let shop = pack(&[("bite.txt", "a {Dex Save} for {60 GP}")]);
    assert_eq!(rolls(&shop, "bite")[0], "a DEX save for 60 gp");
}

#[test]
fn a_tagged_draw_keeps_the_odds_of_a_dice_table() {
    let toml = "[table.find]\nroll = 'd100'\n\
        rows = [{ on = '1-99', text = 'tin', tags = ['ore'] }, { on = 100, text = 'gold', tags = ['ore'] }]";
    let shop = pack(&[("t.toml", toml), ("dig.txt", "{find #ore}")]);
    assert!(rolls(&shop, "dig").iter().filter(|ore| *ore == "gold").count() < 5);
}

#[test]
fn extend_keeps_the_old_rows_and_replace_drops_them() {
    let shop = pack(&[("given-name.txt", "Zebedee-Zork\n")]);
    let odds = ["roll", "given-name", "--odds", "--pack", "p"];
    shop.write("p/pack.toml", "name = 'p'\nextend = ['given-name']\n");
    assert_says(&shop.ok(&odds), &["Zebedee-Zork", "Agnes"]);
    shop.write("p/pack.toml", "name = 'p'\nreplace = ['given-name']\n");
    assert_eq!(shop.ok(&odds).lines().count(), 1);
    let made = shop.json(&["character", "--pack", "p"]);
    assert!(made["items"][0]["name"].as_str().unwrap().starts_with("Zebedee-Zork "));
}

#[test]
fn a_later_pack_goes_over_an_earlier_one() {
    let shop = pack(&[("smell.txt", "tar\n")]);
    shop.write("q/pack.toml", "name = 'q'\n");
    shop.write("q/t.toml", "[table.smell]\nmode = 'replace'\nrows = ['kelp']\n");
    assert_eq!(shop.ok(&["roll", "smell", "--pack", "p", "--pack", "q"]), "kelp\n");
    assert_says(&shop.fails(&["pack", "check", "q"], 1), &["no table `smell` to replace"]);
}

#[test]
fn a_name_is_never_redefined_silently() {
    assert_says(&problems("[table.bond]\nrows = ['x']"), &["already", "`bond`", "mode = \"extend\""]);
    assert_says(&complaints(&pack(&[("bond.txt", "x")])), &["p/bond.txt:1:1", "pack.toml"]);
    let twice = pack(&[("smell.txt", "tar"), ("t.toml", "[table.Smell]\nrows = ['kelp']")]);
    assert_says(&complaints(&twice), &["p/smell.txt", "p/t.toml", "also defined"]);
}

#[test]
fn a_table_cannot_be_both_extended_and_replaced() {
    let manifest = "name = 'p'\nextend = ['bond']\nreplace = ['bond']";
    assert_says(&complaints(&pack(&[("pack.toml", manifest), ("bond.txt", "x")])), &["p/pack.toml:", "bond"]);
}

#[test]
fn a_recipe_remakes_its_result_only_with_the_same_pack() {
    let shop = pack(&[("smell.txt", "tar\n")]);
    let made = shop.json(&["character", "--seed", "moth", "--pack", "p"]);
    let recipe = made["items"][0]["recipe"].as_array().unwrap();
    let mut call: Vec<&str> = recipe.iter().map(|word| word.as_str().unwrap()).collect();
    let needed = stamp(&shop, "p");
    assert!(call.contains(&needed.as_str()));
    assert_says(&shop.fails(&call, 1), &[needed.as_str(), "missing"]);
    call.extend(["--pack", "p"]);
    assert_eq!(shop.json(&call), made);
    shop.write("p/smell.txt", "kelp\n");
    assert_says(&shop.fails(&call, 1), &[needed.as_str(), "different"]);
}

#[test]
fn files_as_people_save_them_have_the_fingerprint_of_clean_ones() {
    let clean = "[table.luck]\nroll = 'd100'\nrows = [{ on = '1-50', text = 'bad' }, { on = '51-100', text = 'good' }]\n\
        [background.cook]\nname = 'Cook'\nkey = 'STR'\ngear = ['oil-can']\n";
    let typed = "# Mine\r\n\r\n[background.Cook]  \r\nkey = 'str'\r\nname = ' Cook '\r\ngear = ['Oil Can']\r\n\
        [table.luck]\r\nroll = 'D100'\r\nrows = [{ on = '01–50', text = 'bad' }, { on = '51 - 00', text = 'good' }]";
    let shop = pack(&[("t.toml", clean), ("smell.txt", "tar\ncafé\n")]);
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.as_bytes().to_vec(),
        |text| format!("\u{feff}{text}").into_bytes(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for (index, encode) in encodings.iter().enumerate() {
        let folder = format!("Zoë's pack {index}");
        shop.write(&format!("{folder}/pack.toml"), encode("name = 'P'\r\n").as_slice());
        shop.write(&format!("{folder}/more/Other.TOML"), encode(typed).as_slice());
        shop.write(&format!("{folder}/Smell.txt"), encode("\r\n tar \r\n\r\ncafé").as_slice());
        assert_eq!(stamp(&shop, &folder), stamp(&shop, "p"), "{folder}");
    }
}

#[test]
fn hidden_and_backup_files_are_passed_over() {
    let shop = pack(&[("smell.txt", "tar\n")]);
    let before = stamp(&shop, "p");
    for name in ["smell.txt~", "smell.txt.bak", "._smell.txt", "~$smell.txt", "#smell.txt#", ".git/x.toml"] {
        shop.write(&format!("p/{name}"), "{ not content");
    }
    assert_eq!(stamp(&shop, "p"), before);
}

#[test]
fn a_toml_file_that_notepad_saved_as_text_is_not_taken_for_a_list() {
    let shop = pack(&[("smells.toml.txt", "[table.smell]\nrows = ['tar']\n")]);
    assert_says(&complaints(&shop), &["smells.toml.txt"]);
}

#[test]
fn undecodable_bytes_and_curly_quotes_are_named() {
    let shop = pack(&[("t.toml", "[table.smell]\nrows = [“tar”]\n")]);
    shop.write("p/drink.txt", b"tea\ncaf\xe9\n".as_slice());
    let said = complaints(&shop);
    assert_says(&said, &["p/drink.txt:2:4: ", "UTF-8", "p/t.toml:2:9: curly quotes"]);
}

#[test]
fn a_folder_that_is_no_pack_and_a_later_format_are_refused() {
    let shop = pack(&[("pack.toml", "name = 'p'\nformat = 3\n")]);
    assert_says(&complaints(&shop), &["p/pack.toml:2:", "format 3"]);
    shop.write("loose/smell.txt", "tar\n");
    assert_says(&shop.fails(&["pack", "check", "loose"], 1), &["no pack.toml"]);
    assert_says(&shop.fails(&["pack", "check", "nowhere"], 1), &["nowhere"]);
}

#[test]
fn every_problem_is_reported_at_once_with_its_place_its_line_and_a_hint() {
    let lines = [
        "[table.smell]",
        "rows = [{ text = 'ash', tags = ['crypt'] },",
        "  { text = 'tar', wieght = 2 },",
        "  { text = 'fog', weight = 0 }]",
        "[table.scene]",
        "rows = ['{smel}',",
        "  '{smell #crpyt}']",
        "[table.luck]",
        "roll = 'd6'",
        "rows = [{ on = '1-2', text = 'a' },",
        "  { on = '4-5', text = 'b' },",
        "  { on = '5-6', text = 'c' }]",
        "[table.hen]",
        "rows = ['{egg}']",
        "[table.egg]",
        "rows = ['{hen}']",
        "[table.tie]",
        "mode = 'replace'",
        "rows = ['They are cousins.']",
    ];
    let shop = pack(&[
        ("t.toml", lines.join("\n").as_str()),
        ("u.toml", "[background.cook]\nname = 'Cook'\nkey = 'STR'\ngear = ['swrod']"),
    ]);
    let said = complaints(&shop);
    let reports: Vec<&str> = said.split("error: ").skip(1).collect();
    let expected = [
        ("p/t.toml:3:19: ", lines[2], "did you mean `weight`?"),
        ("p/t.toml:4:28: ", lines[3], "weight 0"),
        ("p/t.toml:6:11: ", lines[5], "did you mean `smell`?"),
        ("p/t.toml:7:12: ", lines[6], "did you mean `crypt`?"),
        ("p/t.toml:11:10: ", lines[10], "no row covers 3"),
        ("p/t.toml:12:10: ", lines[11], "overlap on 5"),
        ("p/t.toml:13:1: ", lines[12], "cycle"),
        ("p/t.toml:17:1: ", lines[16], "too small"),
        ("p/u.toml:4:10: ", "gear = ['swrod']", "did you mean `sword`?"),
    ];
    assert_eq!(reports.len(), expected.len(), "{said}");
    for (place, line, cause) in expected {
        let report = reports.iter().find(|report| report.starts_with(place));
        assert_says(
            report.unwrap_or_else(|| panic!("nothing at {place} in:\n{said}")),
            &[line, cause, "hint: "],
        );
    }
}

#[test]
fn a_broken_pack_stops_any_command_that_loads_it() {
    let shop = pack(&[("scene.txt", "fine\n\n{nowhere}\n")]);
    assert_says(&shop.fails(&["character", "--pack", "p"], 1), &["scene.txt:3:2: unknown table `nowhere`"]);
}

#[test]
fn every_missing_key_is_named() {
    assert_says(&problems("[monster.newt]\nname = 'newt'\nhp = 1"), &["`str`", "`dex`", "`wil`"]);
}

#[test]
fn a_value_of_the_wrong_type_does_not_hide_the_other_problems_of_its_table() {
    assert_says(&problems("[table.a]\nrows = ['{nowhere}', 3]"), &["`3`", "unknown table `nowhere`"]);
}

#[test]
fn a_theme_is_checked_for_names_that_lead_nowhere() {
    assert_says(&problems_in_example("story.toml", "({@tryst})", "({@trist})"), &["did you mean `tryst`?"]);
    assert_says(&problems_in_example("story.toml", "[\"boat\"]", "[\"baot\"]"), &["did you mean `boat`?"]);
    assert_says(&problems_in_example("theme.toml", "oil-fed-gull", "oil-fed-gul"), &["`oil-fed-gull`?"]);
    assert_says(&problems_in_example("theme.toml", "[4, 8]", "[4, 61]"), &["4 to 60 rooms"]);
}

#[test]
fn a_variable_is_refused_where_nothing_binds_it() {
    for (file, old, new, name) in [
        ("story.toml", "For thirty years", "{Foes}", "foes"),
        ("story.toml", "A spare **lens**", "{Foes}", "foes"),
        ("story.toml", "\"Morwenna\"", "\"Morwenna of {rock}\"", "rock"),
        ("theme.toml", "A crab goes by", "{First} goes by", "first"),
        ("rooms.toml", "Treading on it", "{harm}", "harm"),
    ] {
        assert_says(&problems_in_example(file, old, new), &[format!("p/{file}:").as_str(), name]);
    }
}

#[test]
fn a_third_faction_is_refused_rather_than_dropped() {
    let three = "factions = [{ monster = \"oil-fed-gull\", want = \"chips\" },";
    assert_says(&problems_in_example("story.toml", "factions = [", three), &["p/story.toml:"]);
}

#[test]
fn a_background_whose_extras_can_fill_every_slot_is_refused() {
    let toml = "[item.anvil]\nname = 'Anvil'\nslots = 9\n\
        [background.smith]\nname = 'Smith'\nkey = 'STR'\ngear = ['sword']\nsome_of = ['anvil']";
    assert_says(&problems(toml), &["ten slots"]);
}

#[test]
fn tables_may_nest_32_deep_and_not_much_more() {
    assert_eq!(rolls(&pack(&[("t.toml", chain(31, 1).as_str())]), "t0")[0], "end");
    assert_says(&problems(&chain(40, 1)), &["more than 32 deep"]);
    assert_says(&problems(&chain(3000, 1)), &["more than 32 deep"]);
}

#[test]
fn tables_that_each_expand_the_next_ten_times_are_refused() {
    assert_says(&problems(&chain(12, 10)), &["64 KB"]);
}

#[test]
fn a_file_over_ten_megabytes_is_refused() {
    let shop = pack(&[("big.txt", "abcdefghi\n".repeat(1_100_000).as_str())]);
    assert_says(&complaints(&shop), &["big.txt", "10 MB"]);
}

#[test]
fn too_many_dice_are_refused_with_the_limit() {
    assert_says(&problems("[table.a]\nroll = '1001d6'\nrows = ['x']"), &["1000"]);
    assert_says(&problems("[table.a]\nrows = ['{1001d6}']"), &["1000"]);
}

/// Any text at all, or a jumble of the pieces that phrases are made of.
fn row() -> impl Strategy<Value = String> {
    let pieces = vec![
        "{",
        "}",
        "[",
        "|",
        "]",
        "#",
        "@",
        " ",
        "a ",
        "A ",
        "2d6",
        "d",
        "0",
        "-",
        "gp",
        "STR",
        "save",
        "beast",
        "own",
        "é",
        "ß",
        "'",
        "\"",
        "\n",
        "{beast}",
        "{A beast}",
        "{d4-4 beast}",
        "lose {d6 STR}",
    ];
    prop_oneof![
        any::<String>(),
        prop::collection::vec(prop::sample::select(pieces), 0..10).prop_map(|parts| parts.concat()),
    ]
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 64, ..Config::default() })]

    #[test]
    fn any_text_as_a_row_is_rolled_or_refused_and_never_panics(text in row()) {
        let shop = pack(&[("beast.txt", "wol[f|ves]"), ("own.txt", text.as_str())]);
        match Content::with_packs(&[shop.path("p")]) {
            Err(fault) => prop_assert!(fault.place.is_some(), "{}", fault),
            Ok(content) => {
                let seed: Seed = "moth".parse().unwrap();
                for game in [Game::Cairn, Game::Wiles] {
                    let roll = Roll::read(&content, game, "own").unwrap();
                    match roll.roll(&seed) {
                        Ok(answer) => prop_assert!(answer.data["result"].is_string()),
                        Err(fault) => prop_assert!(!fault.message.is_empty()),
                    }
                    prop_assert!(!roll.odds().text.is_empty());
                }
            }
        }
    }
}
