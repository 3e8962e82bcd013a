//! Things that once went wrong in silence, or only in another program.

use barrow::Recipe;
use serde_json::{Value, json};

use crate::shop::{Shop, strings, words};

fn saved_with(shop: &Shop, command: &str, change: impl FnOnce(&mut Value)) {
    let mut saved = shop.json(&words(command));
    change(&mut saved["items"][0]);
    shop.write("saved.json", format!("{saved:#}"));
}

#[test]
fn a_wrapped_footer_pastes_whole_and_its_first_line_alone_fails() {
    let (shop, seed, name) = (Shop::new(), "long-".repeat(30) + "seed", "Room 101 ".repeat(15) + "end");
    for command in [
        words("dungeon --seed ashen-heron-mile --rooms 6 --theme ship --danger deadly --layout zine"),
        vec!["character", "--seed", &seed, "--name", &name, "--hirelings", "0", "--layout", "two-up"],
        vec![
            "hireling",
            "--seed",
            "a-rather-long-seed-for-a-card",
            "--name",
            "Room 101",
            "--layout",
            "cards",
        ],
    ] {
        let pdf = shop.pdf(&command);
        let runs: Vec<_> = pdf.pages[0]
            .runs
            .iter()
            .skip_while(|run| !run.text.starts_with("barrow "))
            .map(|run| &*run.text)
            .collect();
        let lines = &runs[..=runs.iter().position(|line| !line.ends_with('\\')).unwrap()];
        assert!(lines.len() > 1 && !lines.concat().contains('\u{a0}'), "{lines:?}");
        let made = shop.json(&command[..command.len() - 2]);
        assert_eq!(
            lines.join("\n").parse::<Recipe>(),
            Recipe::from_arguments(&strings(&made["items"][0]["recipe"]))
        );
        assert_ne!(shop.run(&words(lines[0])[1..]).code, 0);
    }
}

#[test]
fn an_edit_that_no_page_shows_is_named() {
    let shop = Shop::new();
    let room_with = |dungeon: &Value, key: &str| {
        dungeon["rooms"].as_array().unwrap().iter().position(|room| room[key].is_object()).unwrap()
    };
    for (seed, part, key, value) in [
        ("a", "foes", "count", json!(17)),
        ("a@1", "trap", "damage", json!("d20")),
        ("a@1", "foes", "temper", json!("talks")),
    ] {
        let mut room = 0;
        saved_with(&shop, &format!("dungeon --seed {seed} --rooms 12"), |dungeon| {
            let is_changed = |index: &usize| {
                dungeon["rooms"][index][part].is_object() && dungeon["rooms"][index][part][key] != value
            };
            room = (room_with(dungeon, part)..12).find(is_changed).unwrap();
            dungeon["rooms"][room][part][key] = value;
        });
        let said = shop.succeeds(&words("print saved.json")).err;
        assert!(said.contains(&format!("`{part}.{key}` was changed in room {}", room + 1)), "{said}");
    }
    saved_with(&shop, "dungeon --seed a", |dungeon| dungeon["rooms"][0]["name"] = "Porch".into());
    assert!(!shop.succeeds(&words("print saved.json")).err.contains("warning"));
}

#[test]
fn nothing_for_players_has_the_seed() {
    let shop = Shop::new();
    for kind in words("party character shrine dungeon") {
        shop.ok(&words(&format!("{kind} --seed quillet -o {kind}.toml")));
    }
    assert!(
        !shop
            .pdf(&words("print party.toml character.toml shrine.toml dungeon.toml --players"))
            .has("quillet")
    );
    assert!(
        !shop
            .ok(&words("oneshot --seed quillet --party character.toml --players --format json"))
            .contains("quillet")
    );
}

#[test]
fn replacing_numbered_files_and_a_reroll_that_does_nothing_are_told_of() {
    let shop = Shop::new();
    shop.write("map-1.png", "mine");
    assert!(shop.succeeds(&words("dungeon -o map.png --dpi 20")).err.contains("replaced map-1.png"));
    assert!(
        shop.succeeds(&words("character --name Bob --reroll name --format text"))
            .err
            .contains("--reroll name changes nothing")
    );
}

#[test]
fn a_crowded_four_scene_page_cuts_nothing() {
    let (shop, command) =
        (Shop::new(), words("dungeon --seed full@1 --count 12 --danger deadly --forecast --paper letter"));
    let pdf = shop.pdf(&command);
    for dungeon in shop.json(&command)["items"].as_array().unwrap() {
        let texts = dungeon["monsters"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|monster| ["look", "trick", "critical"].map(|key| monster[key].as_str().unwrap()));
        assert_eq!(texts.into_iter().find(|text| !pdf.has(text)), None);
    }
}

#[test]
fn long_text_flows_on_and_rooms_cannot_be_stacked_or_strewn() {
    let shop = Shop::new();
    for seed in ["a", "a@1"] {
        saved_with(&shop, &format!("dungeon --seed {seed}"), |dungeon| {
            dungeon["history"] = ("It went on and on. ".repeat(500) + "Then it stopped.").into()
        });
        for layout in ["sheet", "digest"] {
            let ran = shop.succeeds(&["print", "saved.json", "--layout", layout, "-o", "-"]);
            assert!(
                ran.err.is_empty() && crate::pdf::Pdf::read(&ran.bytes).has("stopped."),
                "{seed} {layout}: {}",
                ran.err
            );
        }
    }
    let add_a_room = |area: Option<Value>| {
        saved_with(&shop, "dungeon --seed a@1 --theme crypt", |dungeon| {
            let mut room = dungeon["rooms"][0].clone();
            (room["number"], room["features"], room["area"]) =
                (9.into(), json!([]), area.unwrap_or(room["area"].clone()));
            dungeon["rooms"].as_array_mut().unwrap().push(room);
        })
    };
    add_a_room(None);
    assert!(shop.fails(&words("print saved.json"), 1).contains("room 9 lies on top of room 1"));
    add_a_room(Some(json!({ "x": 200, "y": 200, "width": 4, "height": 4 })));
    assert!(shop.fails(&words("print saved.json --format uvtt"), 1).contains("move its furthest room"));
}

#[test]
fn a_long_toml_document_is_read_in_stretches_and_its_faults_keep_their_lines() {
    let shop = Shop::new();
    let text = shop.ok(&words("character --seed a --count 1200 --format toml"));
    shop.write("many.toml", &text);
    assert!(text.len() > 2 << 20 && shop.ok(&words("print many.toml --format toml")) == text);
    shop.write("many.toml", format!("{text}colour = 1\n"));
    assert!(
        shop.fails(&words("print many.toml --format json"), 1)
            .contains(&format!("many.toml:{}:", text.lines().count() + 1))
    );
}

#[test]
fn what_was_plainly_meant_is_done() {
    let shop = Shop::new();
    assert!(shop.command(&words("shrine")).env("BARROW_PAPER", "").status().unwrap().success());
    let refused = shop.command(&words("shrine")).env("BARROW_PAPER", "foolscap").output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("BARROW_PAPER names an unknown paper"));
    assert_eq!(shop.ok(&words("roll 5 --odds")), shop.ok(&words("roll d5 --odds")));
    assert_eq!(shop.ok(&words("roll 2+3")), "5\n");
    assert!(shop.ok(&words("completions --help")).contains("| Out-String | Invoke-Expression"));
}

#[test]
fn the_rules_have_every_rest_and_ruling_and_the_credit() {
    let (shop, command) = (Shop::new(), words("rules --witchcraft"));
    let (text, pdf) = (shop.ok(&[&command[..], &["--format", "text"]].concat()), shop.pdf(&command));
    for said in [
        "Short rest",
        "sum of their faces",
        "make just one",
        "spends a ration",
        "avoids all the damage",
        "a second Fatigue",
        "Yochai Gal",
    ] {
        assert!(text.contains(said) && pdf.has(said), "{said}");
    }
}

#[test]
fn a_png_says_its_resolution() {
    let picture = Shop::new().succeeds(&words("shrine --format png --dpi 50 -o -")).bytes;
    let chunk = picture.windows(4).position(|name| name == b"pHYs").unwrap();
    assert_eq!(picture[chunk + 4..chunk + 13], [0, 0, 7, 177, 0, 0, 7, 177, 1]);
}

#[test]
fn tagged_pages_meet_pdf_ua() {
    let shop = Shop::new();
    let kinds = [
        "oneshot",
        "oneshot --seed a@1",
        "oneshot --game wiles",
        "oneshot --players",
        "dungeon --seed a@1 --rooms 30",
        "dungeon --rooms 24",
        "dungeon --map",
        "party --witchcraft",
        "shrine",
        "oracle",
        "relic --count 3",
        "rules",
    ];
    for (kind, layout) in kinds
        .iter()
        .flat_map(|kind| ["sheet", "digest"].map(|layout| (kind, layout)))
        .filter(|(kind, layout)| !kind.ends_with("map") || *layout == "sheet")
    {
        let seed = if kind.contains("--seed") { "" } else { "--seed a" };
        let pdf = shop.succeeds(&words(&format!("{kind} {seed} --layout {layout} -o -"))).bytes;
        assert!(pdf.windows(12).any(|bytes| bytes == b"pdfuaid:part"), "{kind} {layout}");
    }
}

fn points(line: &Value) -> Vec<[f64; 2]> {
    line.as_array()
        .unwrap()
        .iter()
        .map(|point| ["x", "y"].map(|axis| point[axis].as_f64().unwrap()))
        .collect()
}

fn distance([x, y]: [f64; 2], from: [f64; 2], to: [f64; 2]) -> f64 {
    let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
    let share = (((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
    (x - from[0] - share * dx).hypot(y - from[1] - share * dy)
}

#[test]
fn a_tabletop_s_doors_meet_their_walls_and_its_picture_can_be_had_alone() {
    let shop = Shop::new();
    for (index, command) in ["vtt8@1 --theme crypt", "vtt --count 10"].iter().enumerate() {
        shop.ok(&words(&format!("dungeon --seed {command} --format uvtt --dpi 10 -o {index}/")));
        for name in shop.list(&index.to_string()) {
            let file: Value = serde_json::from_slice(&shop.read(&format!("{index}/{name}"))).unwrap();
            let walls: Vec<Vec<[f64; 2]>> =
                file["line_of_sight"].as_array().unwrap().iter().map(points).collect();
            for door in file["portals"].as_array().unwrap().iter().map(|door| points(&door["bounds"])) {
                // Each end runs a fiftieth of the door's width into its wall.
                for (end, other) in [(door[0], door[1]), (door[1], door[0])] {
                    let jamb = [0, 1].map(|axis| end[axis] + (other[axis] - end[axis]) * 0.02 / 1.04);
                    assert!(
                        walls
                            .iter()
                            .flat_map(|wall| wall.windows(2))
                            .any(|wall| distance(jamb, wall[0], wall[1]) < 0.005),
                        "{name}: {jamb:?}"
                    );
                }
            }
            assert!(
                file["objects_line_of_sight"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .all(|pillar| walls.contains(&points(pillar)))
            );
        }
    }
    let file: Value = serde_json::from_str(
        &shop.ok(&words("dungeon --seed a@1 --theme cave --rooms 4 --format uvtt -o -")),
    )
    .unwrap();
    let picture =
        shop.succeeds(&words("dungeon --seed a@1 --theme cave --rooms 4 --format png --tabletop -o -")).bytes;
    assert!(
        file["resolution"]["pixels_per_grid"] == 100
            && file["image"] == base64::Engine::encode(&base64::engine::general_purpose::STANDARD, picture)
    );
}

#[cfg(unix)]
#[test]
fn a_signal_that_was_ignored_stays_ignored() {
    let shop = Shop::new();
    let script = "trap '' HUP INT; \"$0\" character --count 20000 -o a.json & until ls -A | grep -q .; do :; done; kill -HUP $!; kill -INT $!; wait $!";
    let mut shell = std::process::Command::new("sh");
    assert!(
        shell
            .args(["-c", script, env!("CARGO_BIN_EXE_barrow")])
            .current_dir(shop.path(""))
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(shop.list(""), ["a.json"]);
}
