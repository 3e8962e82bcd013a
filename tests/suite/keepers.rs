//! Players' own characters, to and from Kettlewright.

use barrow::document::Document;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::shop::{Shop, seeded, strings, words};

fn export(name: &str) -> Value {
    json!({
        "id": 7, "name": "Custom", "custom_name": name, "background": "Eel Wife", "armor": "1", "gold": null, "deprived": true, "omens": null,
        "strength": 9, "strength_max": 11, "dexterity": "14", "dexterity_max": 14, "willpower": 8, "willpower_max": 8, "hp": 9, "hp_max": 9,
        "containers": [{ "id": 0, "name": "Main", "slots": 10 }, { "id": 1, "name": "Donkey", "slots": 4 }],
        "items": [
            { "id": 1, "name": "Gaff", "tags": ["d8", "bulky"], "location": 0 },
            { "id": "2", "name": "Oilskin", "tags": ["1 Armor"], "location": 0 },
            { "id": 3, "name": "Plate", "tags": ["3 Armor", "bulky"], "location": 1 },
        ],
        "notes": "Owes #Meg $5.",
    })
}

fn shop() -> Shop {
    let shop = Shop::new();
    shop.write("ann.json", export("Ann Reed").to_string());
    shop.write("bo.json", export("Bo Sedge").to_string());
    shop
}

#[test]
fn an_export_prints_with_gear_and_a_background_that_we_do_not_know() {
    let shop = shop();
    let ran = shop.succeeds(&words("print ann.json --format text"));
    assert!(
        ran.out.contains("9 HP, 1 Armor, STR 9 of 11, DEX 14, WIL 8, 0 gp, 3 of 10 slots")
            && ran.err.is_empty(),
        "{}{}",
        ran.out,
        ran.err
    );
    let pdf = shop.pdf(&words("print ann.json"));
    assert!(
        ["Ann Reed", "Eel Wife", "now 9", "Gaff d8", "stowed: Donkey", "Owes #Meg $5.", "Deprived."]
            .iter()
            .all(|text| pdf.has(text))
            && !pdf.has("aged")
    );
}

#[test]
fn every_party_file_counts_and_the_footer_names_them() {
    let shop = shop();
    let both = " --party ann.json --party bo.json";
    let fight = shop.ok(&words(&format!("fight goblin{both}")));
    assert!(fight.contains("Ann Reed") && fight.contains("Bo Sedge"));
    let dungeon = &shop.json(&words(&format!("dungeon --seed a{both}")))["items"][0];
    assert_eq!(strings(&dungeon["forecast"]["party"]), ["Ann Reed", "Bo Sedge"]);
    assert!(strings(&dungeon["recipe"]).join(" ").ends_with(both));
    let pasted: barrow::Recipe = format!("barrow dungeon --seed a{both}").parse().unwrap();
    assert!(
        pasted.make(&crate::shop::CONTENT).unwrap_err().message.contains("needs the characters in ann.json")
    );
}

#[test]
fn a_kit_is_built_round_them() {
    let shop = shop();
    let kit = &shop.json(&words("oneshot --seed a --party ann.json --party bo.json"))["items"][0];
    for (list, key) in
        [(&kit["party"]["members"], "name"), (&kit["stakes"], "name"), (&kit["rumours"], "heard_by")]
    {
        assert_eq!(
            list.as_array().unwrap().iter().map(|one| &one[key]).collect::<Vec<_>>(),
            ["Ann Reed", "Bo Sedge"]
        );
    }
    assert_eq!(kit["dungeon"]["rooms"], shop.json(&words("dungeon --seed a --size 2"))["items"][0]["rooms"]);
    assert_eq!(*kit, shop.json(&strings(&kit["recipe"]))["items"][0]);
    assert!(shop.fails(&words("oneshot --party ann.json --scars 1"), 2).contains("--party brings its own"));
    shop.ok(&words("party --game wiles --size 3 -o three.toml"));
    assert_eq!(
        shop.json(&words("oneshot --game wiles --party three.toml"))["items"][0]["stakes"]
            .as_array()
            .unwrap()
            .len(),
        3
    );
}

#[test]
fn what_is_exported_loses_nothing_and_comes_back() {
    let shop = Shop::new();
    let mut saved = shop.json(&words("party --seed a --size 2 --background witch --hirelings 0"));
    let witch = &mut saved["items"][0]["members"][0];
    let gear = [
        json!({ "name": "Mule", "slots": 0, "carries": 6 }),
        json!({ "name": "Dart", "damage": "d4", "ranged": true }),
    ];
    witch["items"].as_array_mut().unwrap().extend(gear);
    witch["gold"] = 120.into();
    shop.write("party.json", saved.to_string());
    shop.ok(&words("print party.json --format kettlewright -o k.json"));
    let sheet: Value = serde_json::from_slice(&shop.read("k-1.json")).unwrap();
    assert_eq!(sheet["containers"][1], json!({ "id": 1, "name": "Mule", "slots": 6 }));
    assert!(sheet["description"].as_str().unwrap().starts_with("Magic Dice: "));
    assert!(
        sheet["bonds"].as_str().unwrap().contains(saved["items"][0]["ties"][0]["text"].as_str().unwrap())
    );
    let [before, after] = ["party.json", "k-1.json"]
        .map(|name| Document::read(shop.path(name)).unwrap().0.party(name).unwrap().remove(0));
    assert_eq!(
        (before.slots(), before.magic_dice(), before.age),
        (after.slots(), after.magic_dice(), after.age)
    );
    assert!(after.items.iter().any(|item| item.name == "Dart" && item.ranged));
    let entries =
        sheet["items"].as_array().unwrap().iter().filter(|item| !strings(&item["tags"]).contains(&"petty"));
    assert_eq!(entries.count() as u32, before.slots());
    assert!(
        shop.ok(&words("character --name ??? --hirelings 0 --format kettlewright -o -"))
            .contains("??? the adventurer")
    );
}

#[test]
fn a_file_that_cannot_be_exported_is_refused_before_any_is_written() {
    let shop = shop();
    shop.ok(&words("dungeon -o d.toml"));
    shop.fails(&words("print ann.json bo.json d.toml --format kettlewright"), 2);
    assert_eq!(shop.list("output"), [""; 0]);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_spoiled_export_is_read_or_refused_with_its_place(
        at in prop::sample::select(&["/strength", "/hp_max", "/name", "/custom_name", "/gold", "/items", "/items/0", "/items/0/tags", "/items/1/tags/0", "/items/2/location", "/containers/1", "/notes"][..]),
        value in prop::sample::select(vec![json!(null), json!(-1), json!(1e30), json!(""), json!("4000000000 Armor"), json!("1000d1000"), json!([]), json!({}), json!([[]]), json!(true)]),
    ) {
        let mut spoiled = export("Ann");
        *spoiled.pointer_mut(at).unwrap() = value;
        match Document::from_bytes("k.json", spoiled.to_string().as_bytes()) {
            Ok((document, _)) => prop_assert!(barrow::export::text(&document.items[0]).contains(" HP, ")),
            Err(fault) => prop_assert!(fault.place.is_some(), "{fault}"),
        }
    }
}
