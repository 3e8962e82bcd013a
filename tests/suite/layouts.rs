//! Imposed layouts, tested by simulating the printer and the fold.

use barrow::document::Kind;
use barrow::print::{Flip, Layout, Options, Paper, Printer};

use crate::pdf::{Page, Pdf, Run};
use crate::shop::{Shop, batch, make, print, words};

/// A document of `count` pages, which read "leaf-1." and so on.
fn numbered(count: usize, layout: Layout, flip: Flip) -> Pdf {
    let templates = [
        ("front.typ", ""),
        ("back.typ", ""),
        ("character.typ", "#for n in range({{ character.name }}) { bare-page[leaf-#(n + 1).] }"),
    ];
    let (shop, mut options) = (Shop::new(), Options::default());
    templates.iter().for_each(|(name, text)| shop.write(name, text));
    (options.layout, options.flip, options.templates) = (layout, flip, Some(shop.path("")));
    let item = make(Kind::Character, "fold", |recipe| recipe.name = Some(count.to_string()));
    Pdf::read(&Printer::new(options).unwrap().pages(&[item]).unwrap().pdf().unwrap())
}

/// The text of some runs as a reader sees it, who must find it upright.
fn read<'a>(runs: impl Iterator<Item = &'a Run>, is_turned: bool) -> String {
    runs.inspect(|run| assert_eq!(run.is_upright, !is_turned, "{run:?}")).map(|run| &*run.text).collect()
}

/// The left and right halves of a side, when it is held as it comes or turned half round.
fn halves(side: &Page, is_turned: bool) -> [String; 2] {
    [true, false].map(|is_left| {
        read(side.runs.iter().filter(|run| ((run.x < side.width / 2.0) != is_turned) == is_left), is_turned)
    })
}

#[test]
fn a_folded_booklet_reads_in_order_with_page_1_on_the_right() {
    for (count, &flip) in (1..=40).flat_map(|count| Flip::ALL.iter().map(move |flip| (count, flip))) {
        let pdf = numbered(count, Layout::Booklet, flip);
        assert_eq!(pdf.pages.len(), 2 * count.div_ceil(4));
        // A reader turns each sheet on its short edge, so a back printed by the long edge comes up turned.
        let sheets: Vec<_> = pdf
            .pages
            .chunks(2)
            .map(|sheet| (halves(&sheet[0], false), halves(&sheet[1], flip == Flip::Long)))
            .collect();
        let inward = sheets.iter().flat_map(|(front, back)| [&front[1], &back[0]]);
        let outward = sheets.iter().rev().flat_map(|(front, back)| [&back[1], &front[0]]);
        let pages: Vec<&String> = inward.chain(outward).collect();
        for (page, number) in pages[..count - 1].iter().zip(1..) {
            assert_eq!(**page, format!("leaf-{number}."));
        }
        assert_eq!(*pages[pages.len() - 1], format!("leaf-{count}."), "the back cover is last");
        assert!(
            pages[count - 1..pages.len() - 1]
                .iter()
                .all(|page| ["NOTES", "MAP", "TURNS"].iter().any(|title| page.starts_with(title)))
        );
    }
}

#[test]
fn a_folded_zine_reads_in_order() {
    let sheet = &numbered(8, Layout::Zine, Flip::Short).pages[0];
    // Cut and folded, the panels are a ring: from the cover at bottom right, up, along the top and back along the bottom.
    let ring = [(3, 1), (3, 0), (2, 0), (1, 0), (0, 0), (0, 1), (1, 1), (2, 1)];
    for ((column, row), number) in ring.into_iter().zip(1..) {
        let is_here = |run: &&Run| {
            ((4.0 * run.x / sheet.width) as u32, (2.0 * run.y / sheet.height) as u32) == (column, row)
                && !run.text.starts_with("cut")
        };
        assert_eq!(read(sheet.runs.iter().filter(is_here), row == 0), format!("leaf-{number}."));
    }
}

#[test]
fn an_anthology_has_one_cover_contents_bookmarks_and_links() {
    let items = batch(Kind::Dungeon, 3, crate::shop::in_edition_1);
    let digest = print(&items, Layout::Digest, Paper::A4);
    assert!(digest.pages[0].has("Three Dungeons") && digest.pages.last().unwrap().has("Adapted from Cairn"));
    assert!((digest.pages[0].width - 420.9).abs() < 1.0 && digest.pages.len() == 10);
    let bookmarks = digest.document.get_toc().unwrap().toc;
    for (item, page) in items.iter().zip([4, 6, 8]) {
        assert!(digest.pages[2].text().replace('.', "").to_lowercase().contains(
            &crate::pdf::squeezed(&format!("{}{page}", item.name())).replace('.', "").to_lowercase()
        ));
        assert!(bookmarks.iter().any(|bookmark| bookmark.title == item.name() && bookmark.page == page));
    }
    assert!(digest.document.get_page_annotations(digest.document.get_pages()[&5]).unwrap().len() > 10);

    let booklet = print(&items, Layout::Booklet, Paper::A4);
    assert!(booklet.pages.len() == 6 && digest.pages.iter().all(|page| booklet.has(&page.text())));
    assert_eq!(booklet.fonts().len(), std::collections::BTreeSet::from_iter(booklet.fonts()).len());
}

#[test]
fn two_up_and_cards_share_sheets_and_the_terminal_says_how_to_print() {
    let shop = Shop::new();
    assert_eq!(
        shop.pdf(&words("character --seed a --count 12 --witchcraft --layout two-up --paper letter"))
            .pages
            .len(),
        6
    );
    assert_eq!(
        shop.pdf(&words("character --seed tu --count 60 --background witch --layout two-up --paper letter"))
            .pages
            .len(),
        30
    );
    assert_eq!(shop.pdf(&words("spellbook --all --layout cards")).pages.len(), 13);
    assert!(
        shop.succeeds(&words("shrine --layout booklet --flip long"))
            .err
            .contains("flipping on the long edge")
    );
}

#[test]
fn a_zine_that_cannot_fit_says_what_would() {
    let message = Shop::new().fails(&words("character --hirelings 20 --layout zine"), 2);
    assert!(message.contains("a zine has 8") && message.contains("--layout booklet"), "{message}");
}

#[test]
fn in_a_digest_nothing_is_on_the_back_of_a_handout() {
    for kit in crate::shop::batch(Kind::Oneshot, 4, |_| {}) {
        let pdf = print(&[kit], Layout::Digest, Paper::A4);
        let page = pdf.page_with("You have heard:").unwrap();
        assert!(page.is_multiple_of(2) && pdf.pages[page + 1].text().is_empty());
        assert!(pdf.pages.iter().filter(|page| page.text().is_empty()).count() <= 3 && pdf.pages.len() <= 24);
    }
}

#[test]
fn cards_carry_their_recipes_unless_they_come_from_a_dungeon() {
    let shop = Shop::new();
    for (kind, has_recipe) in [("shrine", true), ("hireling", true), ("oracle", true), ("dungeon", false)] {
        assert_eq!(
            shop.pdf(&[kind, "--seed", "moth", "--layout", "cards"]).has("--seed moth@2"),
            has_recipe,
            "{kind}"
        );
    }
}
