//! The library as a front end with no disk would drive it.

use barrow::document::{Document, Kind};
use barrow::print::Layout;
use barrow::request::{FileName, Format, OpenFile, Order, Request, Sink};
use barrow::{Content, Diagnostic, Flag, Folder, Recipe, Takes};
use proptest::prelude::*;

use crate::shop::{CONTENT, Shop, make, seeded, words};

fn folder(name: &str, files: &[(&str, &str)]) -> Folder {
    let mut folder = Folder::new(name);
    files.iter().for_each(|(name, text)| folder.add(name, text));
    folder
}

fn request(command: &str, count: usize, format: Format) -> Request {
    let mut request = Request::new(Order::Batch(command.parse().unwrap(), count));
    request.output.format = format;
    request
}

#[test]
fn a_request_gives_the_files_that_the_command_line_writes() {
    for (command, count, format) in [
        ("oneshot --seed moth", 1, Format::Pdf),
        ("party --seed moth --size 2", 1, Format::Svg),
        ("dungeon --seed moth", 3, Format::Markdown),
        ("party --seed moth", 1, Format::Kettlewright),
    ] {
        let shop = Shop::new();
        shop.ok(&words(&format!("{command} --count {count} --format {format} -o made/")));
        let files = request(command, count, format).run(&CONTENT).unwrap().files;
        assert_eq!(files.iter().map(|file| file.name.clone()).collect::<Vec<_>>(), shop.list("made"));
        assert!(
            files.iter().all(|file| file.bytes == shop.read(&format!("made/{}", file.name))),
            "{command}"
        );
    }
}

#[test]
fn a_request_is_refused_as_the_command_line_would_refuse_it() {
    let mut booklet = request("dungeon --seed a", 1, Format::Json);
    booklet.output.layout = Layout::Booklet;
    assert_eq!(booklet.run(&CONTENT).unwrap_err().message, "this format has no pages to lay out");
    let needy = request("dungeon --seed a --needs mine:00000000", 1, Format::Json);
    assert_eq!(
        needy.run(&CONTENT).unwrap_err().message,
        "this recipe needs the pack mine:00000000, which is missing"
    );
}

#[test]
fn a_sink_can_cancel_a_batch() {
    struct Impatient;
    impl Sink for Impatient {
        fn begin(&self, name: &FileName) -> barrow::Result<Box<dyn OpenFile + '_>> {
            panic!("{name} was begun")
        }
        fn warn(&self, _: &[Diagnostic]) {}
        fn progress(&self, _: usize, _: usize) -> barrow::Result<()> {
            Err(Diagnostic::new("enough"))
        }
    }
    let stopped = request("character --seed a", 500, Format::Pdf).deliver(&CONTENT, &Impatient);
    assert_eq!(stopped.unwrap_err().message, "enough");
}

#[test]
fn a_pack_in_memory_is_the_same_as_on_disk_and_its_faults_have_places() {
    let shop = Shop::new();
    shop.ok(&words("pack new mine"));
    let mut pack = folder("mine", barrow::content::EXAMPLE_PACK);
    pack.add("__MACOSX/._tables.toml", [0xff]);
    let on_disk = Content::with_packs(&[shop.path("mine")]).unwrap();
    assert_eq!(Content::with_folders(&[pack.clone()]).unwrap().packs(), on_disk.packs());
    pack.add("more/bad.toml", "[table.x]\nrows = [\"{nothing}\"]");
    let place = Content::with_folders(&[pack]).unwrap_err().place.unwrap();
    assert_eq!((place.file.replace('\\', "/").as_str(), place.line), ("mine/more/bad.toml", 2));
}

#[test]
fn documents_and_templates_come_from_memory_and_warnings_come_back() {
    let saved =
        request("character --seed a --name Ann", 1, Format::Toml).run(&CONTENT).unwrap().files.remove(0);
    let (document, _) = Document::from_bytes(&saved.name, &saved.bytes).unwrap();
    let mut again = Request::new(Order::Saved(document.items));
    again.output.templates =
        Some(folder("look", &[("character.typ", "Hail, {{ character.name }}"), ("dungoen.typ", "")]));
    let delivery = again.run(&CONTENT).unwrap();
    assert!(crate::pdf::Pdf::read(&delivery.files[0].bytes).has("Hail, Ann"));
    assert!(
        delivery.warnings.len() == 1
            && delivery.warnings[0].message.ends_with("dungoen.typ replaces no template")
    );
}

#[test]
fn every_choice_of_every_option_can_be_set_and_is_read_back() {
    for &kind in Kind::ALL {
        for &flag in kind.flags() {
            let values = match flag.takes(kind) {
                Takes::Number(_) if flag == Flag::Night => vec!["1".into(), "2".into()],
                Takes::Number(range) => vec![range.start().to_string(), range.end().to_string()],
                Takes::Text | Takes::Nothing => vec!["Ann Lee".into()],
                _ => flag.choices(kind, &CONTENT).into_iter().take(8).map(String::from).collect(),
            };
            assert!(!values.is_empty(), "{kind} --{flag}");
            for value in values {
                let item = make(kind, "a", |recipe| {
                    if kind.flags().contains(&Flag::Nights) && flag != Flag::Reroll {
                        recipe.nights = 2;
                    }
                    recipe.set(flag, &value).unwrap()
                });
                if !item.recipe().is_empty() {
                    assert_eq!(
                        item.command().parse::<Recipe>().unwrap().make(&CONTENT).unwrap(),
                        item,
                        "{kind} --{flag} {value}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_footer_is_read_as_it_is_copied_and_a_broken_one_names_its_fault() {
    let recipe = |line: &str| line.parse::<Recipe>();
    let plain = recipe("dungeon --seed barrow@1 --rooms 6");
    assert_eq!(recipe("Edited since it was made by barrow dungeon --seed\n barrow@1\u{a0}--rooms=6 "), plain);
    assert_eq!(Recipe::from_arguments(&words("dungeon --seed barrow@1 --rooms 6")), plain);
    for (line, cause) in [
        ("", "the recipe is empty"),
        ("barrow dungoen --seed a", "did you mean `dungeon`"),
        ("barrow dungeon --rooms 6", "no --seed"),
        ("barrow dungeon --seed", "--seed needs a value"),
        ("barrow dungeon --seed a --room 6", "did you mean `rooms`"),
        ("barrow dungeon --seed a --rooms six", "--rooms takes a whole number"),
        ("barrow shrine --seed a --rooms 6", "takes no rooms"),
        ("barrow character --name 'Ann", "never closed"),
    ] {
        let fault = recipe(line).unwrap_err().to_string();
        assert!(fault.contains(cause), "{line}: {fault}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_name_survives_its_footer(name in "[a-z][ -~’é\n\u{a0}]{0,12}") {
        let item = make(Kind::Hireling, "a", |recipe| recipe.set(Flag::Name, &name).unwrap());
        prop_assert_eq!(item.command().parse::<Recipe>().unwrap().name, Some(name));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn one_job_starts_no_thread() {
    let shop = Shop::new();
    let most_threads = |jobs: u32| {
        let mut child = shop
            .command(&words(&format!("oneshot --seed a -q --layout booklet --jobs {jobs}")))
            .spawn()
            .unwrap();
        let mut most = 0;
        while child.try_wait().unwrap().is_none() {
            most =
                most.max(std::fs::read_dir(format!("/proc/{}/task", child.id())).map_or(0, Iterator::count));
            std::thread::sleep(std::time::Duration::from_micros(200));
        }
        most
    };
    assert_eq!(most_threads(1), 1);
    assert!(most_threads(2) > 1);
}
