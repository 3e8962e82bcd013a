use base64::Engine;
use serde_json::{Value, json};

use crate::shop::{Shop, words};

fn file(shop: &Shop, name: &str) -> Value {
    serde_json::from_slice(&shop.read(name)).unwrap()
}

fn png_size(png: &[u8]) -> [u64; 2] {
    [16, 20].map(|at| u32::from_be_bytes(png[at..at + 4].try_into().unwrap()).into())
}

#[test]
fn every_format_agrees_on_a_character_s_numbers() {
    let (shop, command) = (Shop::new(), "character --seed agree --background fighter");
    let who = &shop.json(&words(command))["items"][0];
    let line = format!(
        "{} HP, 2 Armor, STR {}, DEX {}, WIL {}, {} gp",
        who["hp"], who["str"], who["dex"], who["wil"], who["gold"]
    );
    for format in ["text", "markdown"] {
        assert!(shop.ok(&words(&format!("{command} --format {format}"))).contains(&line));
    }
    assert_eq!(
        &toml::from_str::<Value>(&shop.ok(&words(&format!("{command} --format toml")))).unwrap()["items"][0],
        who
    );
    shop.ok(&words(&format!("{command} --format kettlewright -o kept.json")));
    let kept = file(&shop, "kept-1.json");
    for (theirs, ours) in [
        ("strength_max", "str"),
        ("dexterity", "dex"),
        ("willpower", "wil"),
        ("hp_max", "hp"),
        ("gold", "gold"),
    ] {
        assert_eq!(kept[theirs], who[ours]);
    }
    let tags = |name: &str| {
        &kept["items"].as_array().unwrap().iter().find(|item| item["name"] == name).unwrap()["tags"]
    };
    assert_eq!(
        [tags("Shield"), tags("Sword"), tags("Rations")],
        [&json!(["1 Armor", "bonus defense"]), &json!(["d8"]), &json!(["uses"])]
    );
    assert!(
        kept["items"][0]["id"] == "1"
            && kept["items"][0]["location"] == 0
            && kept["containers"] == json!([{ "id": 0, "name": "Main", "slots": 10 }])
    );
    assert_eq!(file(&shop, "kept-2.json")["name"], who["hirelings"][0]["name"]);
}

#[test]
fn text_too_long_for_kettlewright_is_shortened_with_a_warning() {
    let ran = Shop::new().succeeds(&[
        "character",
        "--hirelings",
        "0",
        "--name",
        &"é".repeat(100),
        "--format",
        "kettlewright",
        "-o",
        "-",
    ]);
    assert_eq!(serde_json::from_str::<Value>(&ran.out).unwrap()["name"], "é".repeat(63) + "…");
    assert!(ran.err.contains("warning: a name is shortened to the 64 characters"));
}

#[test]
fn markdown_escapes_a_user_s_text() {
    let text =
        Shop::new().ok(&["character", "--name", "1. *a* [b](http://c) <i>\n# `d`", "--format", "markdown"]);
    assert_eq!(text.lines().next().unwrap(), r"# 1\. \*a\* \[b\](http\://c) \<i\> \# \`d\`");
}

#[test]
fn a_tabletop_file_has_a_picture_of_its_size_and_a_door_in_each_doorway() {
    let shop = Shop::new();
    for theme in ["crypt", "cave", "mansion"] {
        let command = format!("dungeon --seed table@1 --theme {theme}");
        shop.ok(&words(&format!("{command} --dpi 20 -o map.uvtt")));
        let (map, dungeon) = (file(&shop, "map.uvtt"), shop.json(&words(&command)));
        let picture =
            base64::engine::general_purpose::STANDARD.decode(map["image"].as_str().unwrap()).unwrap();
        assert_eq!(
            png_size(&picture),
            ["x", "y"].map(|axis| 20 * map["resolution"]["map_size"][axis].as_u64().unwrap())
        );
        let links = dungeon["items"][0]["links"].as_array().unwrap();
        let portals = map["portals"].as_array().unwrap();
        assert_eq!(
            portals.len(),
            links.iter().filter(|link| link["kind"] != "open" && link["kind"] != "secret").count()
        );
        let point = |point: &Value| ["x", "y"].map(|axis| point[axis].as_f64().unwrap());
        let walls = map["line_of_sight"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|wall| wall.as_array().unwrap().windows(2));
        let legs: Vec<[[f64; 2]; 2]> = walls.map(|leg| [point(&leg[0]), point(&leg[1])]).collect();
        let length = |a: [f64; 2], b: [f64; 2]| (a[0] - b[0]).hypot(a[1] - b[1]);
        assert!(legs.iter().all(|[from, to]| length(*from, *to) >= 0.3), "{theme}");
        for jamb in portals.iter().flat_map(|portal| portal["bounds"].as_array().unwrap()).map(point) {
            assert!(
                legs.iter()
                    .any(|[from, to]| length(*from, jamb) + length(jamb, *to) - length(*from, *to) < 0.03),
                "{theme}: {jamb:?}"
            );
        }
    }
}

#[test]
fn the_map_alone_scales_with_dpi() {
    let shop = Shop::new();
    let width = |dpi: u32| {
        png_size(
            &shop.succeeds(&words(&format!("dungeon --seed a --map --format png --dpi {dpi} -o -"))).bytes,
        )[0]
    };
    assert_eq!(2 * width(40), width(80));
    assert!(shop.ok(&words("dungeon --seed a --map --format svg -o -")).starts_with("<svg"));
}
