use crate::shop::{Shop, words};

const LOGO: &str = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='4'/></svg>";

#[test]
fn the_templates_as_written_out_print_the_same_bytes() {
    let shop = Shop::new();
    shop.ok(&words("templates mine"));
    assert!(
        shop.succeeds(&words("oneshot --seed a --templates mine -o -")).bytes
            == shop.succeeds(&words("oneshot --seed a -o -")).bytes
    );
    shop.write("mine/character.typ", "changed");
    assert!(shop.fails(&words("templates mine"), 1).contains("character.typ is there already"));
}

#[test]
fn a_template_can_extend_the_one_it_replaces_and_bring_a_picture() {
    let shop = Shop::new();
    shop.write("mine/art/logo.svg", LOGO);
    shop.write("mine/character.typ", "{% extends \"built-in/character.typ\" %}{% block rules %}Hail, {{ character.name }}! #image(\"art/logo.svg\", width: 9pt){% endblock %}");
    let pdf = shop.pdf(&words("character --name Ann --templates mine"));
    assert!(pdf.has("Hail, Ann!") && pdf.has("Inventory") && !pdf.has("How to Play"));
    let source = shop.ok(&words("character --templates mine --format typst -o -"));
    assert!(source.contains("#image(bytes((60,115,118,103,") && !source.contains("logo.svg"));
}

#[test]
fn every_picture_reaches_a_user_s_template_as_a_string() {
    let shop = Shop::new();
    let in_red = "#let picture(svg, alt: none, ..size) = image(bytes(svg.replace(\"#000\", \"#800\")), alt: alt, ..size)";
    shop.write("mine/look/type.typ", format!("{{% include \"built-in/look/type.typ\" %}}\n{in_red}\n"));
    assert!(shop.ok(&words("dungeon --seed a --templates mine --format typst -o -")).contains(in_red));
    assert!(shop.pdf(&words("oneshot --seed a --templates mine")).has("1 square is 5"));
}

#[test]
fn a_mistake_is_reported_against_the_user_s_own_line() {
    for (name, text, place, cause) in [
        ("character.typ", "fine\n{{ character.nmae }}", "character.typ:2:", "nmae"),
        ("character.typ", "\n{% extends \"character.typ\" %}", "character.typ:2:", "built-in/character.typ"),
        ("character.typ", "fine\n{% if %}", "character.typ:2:", ""),
        (
            "character.typ",
            "{% for item in character.items %}\n{{ item.name }}\n{% endfor %}\n{{ character.name }} #oops()",
            "character.typ:4:23",
            "oops",
        ),
        ("character.typ", "\n\n#banner([a], \"wide\")", "character.typ:3:", ""),
        ("look/type.typ", "// mine\n#let body-font = (", "type.typ:2:", "unclosed"),
    ] {
        let shop = Shop::new();
        shop.write(&format!("mine/{name}"), text);
        let message = shop.fails(&words("character --templates mine"), 1);
        assert!(
            message.starts_with("error: mine") && message.contains(place) && message.contains(cause),
            "{text}: {message}"
        );
    }
}

#[test]
fn a_template_reads_nothing_outside_its_folder_and_fetches_nothing() {
    let shop = Shop::new();
    shop.write("outside.txt", "private");
    for attempt in [
        "#read(\"../outside.txt\")",
        &format!("#read({:?})", shop.path("outside.txt")),
        "#import \"@preview/any:0.1.0\"",
        "{% include \"../outside.txt\" %}",
    ] {
        shop.write("mine/character.typ", attempt);
        assert!(
            shop.fails(&words("character --templates mine"), 1).contains("character.typ:1:"),
            "{attempt}"
        );
    }
}

#[test]
fn a_font_in_the_folder_is_loaded_and_a_broken_one_is_named() {
    let shop = Shop::new();
    // One of Typst's own fonts, with its family renamed.
    let mut font = typst_assets::fonts().next().unwrap().to_vec();
    let [old, new] = ["Libertinus", "Barrowfont"]
        .map(|name| name.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>());
    while let Some(at) = font.windows(old.len()).position(|bytes| bytes == old) {
        font[at..at + old.len()].copy_from_slice(&new);
    }
    shop.write("mine/character.typ", "#text(font: \"Barrowfont Serif\")[Hail]");
    assert!(shop.succeeds(&words("character --templates mine")).err.contains("unknown font family"));
    shop.write("mine/fonts/Mine.OTF", font);
    assert!(!shop.succeeds(&words("character --templates mine")).err.contains("warning"));
    shop.write("mine/broken.ttf", "not a font");
    assert!(shop.fails(&words("character --templates mine"), 1).contains("broken.ttf is not a font"));
}

#[test]
fn a_misspelt_template_gets_a_warning() {
    let shop = Shop::new();
    shop.write("mine/charactr.typ", "Hail");
    assert!(shop.succeeds(&words("character --templates mine")).err.contains("did you mean `character.typ`"));
}

#[test]
fn one_layout_of_the_built_in_pages_gives_what_typst_s_own_several_would() {
    let shop = Shop::new();
    // Any template of a user's makes Typst run until it settles.
    shop.write("same/spare.typ", "{% extends \"built-in/spare.typ\" %}");
    for command in [
        "oneshot --witchcraft",
        "campaign --nights 2",
        "dungeon --rooms 6 --layout zine",
        "rules",
        "party --layout cards",
    ] {
        let pdf =
            |more: &str| shop.succeeds(&crate::shop::words(&format!("{command} --seed a -o - {more}"))).bytes;
        assert!(pdf("") == pdf("--templates same"), "{command}");
    }
}
