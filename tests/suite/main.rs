//! The one integration-test binary. Each further one would link Typst again.

mod answers;
mod books;
mod command_line;
mod documents;
mod dungeons;
mod editions;
mod exports;
mod faults;
mod files;
mod front_end;
mod keepers;
mod layouts;
mod manual;
mod packs;
mod pages;
mod pdf;
mod people;
mod pregens;
#[path = "../edition-1/program.rs"]
#[rustfmt::skip]
mod program;
#[path = "../edition-2/program.rs"]
#[rustfmt::skip]
mod program_2;
mod prompts;
mod prose;
mod published;
mod rules;
mod seasons;
mod serving;
mod shop;
mod stories;
mod surprises;
mod templates;
