//! Plain text for a terminal, and Markdown for a notes app or a chat.

use super::outline::{Block, Outline, Runs};
use crate::document::{Item, RulesTable};

pub(super) const CREDIT: &str = "Unofficial. Adapted from Cairn by Yochai Gal, cairnrpg.com. CC BY-SA 4.0.";

/// One line with no control characters, which would let a name move a terminal's cursor or start a block.
fn flat(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Blocks with a blank line between them, except within a list.
fn joined(blocks: &[Block], write: impl Fn(&Block) -> String) -> String {
    let runs = blocks.chunk_by(|a, b| matches!((a, b), (Block::Bullet(_), Block::Bullet(_))));
    runs.map(|run| run.iter().map(|block| write(block) + "\n").collect::<String>() + "\n").collect()
}

pub(super) fn made_by(item: &Item) -> &'static str {
    if item.is_edited() { "Edited since it was made by " } else { "" }
}

fn aligned(table: &RulesTable) -> String {
    let rows = || [&table.columns].into_iter().chain(&table.rows);
    let width = |column: usize| {
        rows().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max().unwrap_or(0).min(60)
    };
    let widths: Vec<usize> = (0..table.columns.len()).map(width).collect();
    let line = |row: &Vec<String>| {
        row.iter().zip(&widths).map(|(cell, width)| format!("  {:width$}", flat(cell))).collect::<String>()
    };
    rows().fold(flat(&table.name), |text, row| text + "\n" + line(row).trim_end())
}

/// The item as plain text, ending with its recipe.
pub fn text(item: &Item) -> String {
    let plain = |runs: &Runs| runs.iter().map(|(text, _)| flat(text)).collect::<String>();
    let body = joined(&Outline::of(item).blocks, |block| match block {
        Block::Heading(level @ 1..=2, text) => {
            format!("{}\n{}", flat(text), ["=", "-"][level - 1].repeat(text.chars().count()))
        }
        Block::Heading(_, text) => flat(text),
        Block::Paragraph(runs) => plain(runs),
        Block::Bullet(runs) => format!("- {}", plain(runs)),
        Block::Table(table) => aligned(table),
        Block::Room(..) | Block::Step(..) | Block::Tick(..) | Block::Tracker(..) => String::new(),
    });
    let credit = if matches!(item, Item::Rules(_) | Item::Oneshot(_) | Item::Campaign(_)) {
        format!("{CREDIT}\n\n")
    } else {
        String::new()
    };
    format!("{body}{credit}{}{}", made_by(item), item.command()).trim_end().to_owned() + "\n"
}

/// Text that no Markdown reader takes for markup, a link or a mention, wherever in a line it stands.
fn escaped(text: &str) -> String {
    let (text, mut out) = (flat(text), String::new());
    for (at, letter) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + letter.len_utf8()..]);
        let opens_block = before.trim_start().bytes().all(|byte| byte.is_ascii_digit())
            && (after.is_empty() || after.starts_with([' ', '-', '=']));
        let makes_link =
            (letter == ':' && after.starts_with("//")) || (letter == '.' && before.ends_with("www"));
        if "\\`*_[]<>#|~&$@{}^%=".contains(letter) || (".)-+".contains(letter) && opens_block) || makes_link {
            out.push('\\');
        }
        out.push(letter);
    }
    out
}

fn marked_up(runs: &Runs) -> String {
    let run = |(text, is_bold): &(String, bool)| {
        if *is_bold { format!("**{}**", escaped(text.trim())) } else { escaped(text) }
    };
    runs.iter().map(run).collect::<String>().trim().to_owned()
}

/// The item as Markdown, ending with its recipe and the credit.
pub fn markdown(item: &Item) -> String {
    let line = |cells: &Vec<String>| {
        format!("\n| {} |", cells.iter().map(|cell| escaped(cell)).collect::<Vec<_>>().join(" | "))
    };
    let body = joined(&Outline::of(item).blocks, |block| match block {
        Block::Heading(level, text) => format!("{} {}", "#".repeat(*level.min(&6)), escaped(text)),
        Block::Room(..) | Block::Step(..) | Block::Tick(..) | Block::Tracker(..) => String::new(),
        Block::Paragraph(runs) => marked_up(runs),
        Block::Bullet(runs) => format!("- {}", marked_up(runs)),
        Block::Table(RulesTable { name, columns, rows }) => {
            format!(
                "{}\n{}\n|{}{}",
                escaped(name),
                line(columns),
                " --- |".repeat(columns.len()),
                rows.iter().map(line).collect::<String>()
            )
        }
    });
    let command = item.command();
    let fence = "`".repeat(1 + command.split(|letter| letter != '`').map(str::len).max().unwrap_or(0));
    let recipe = if command.is_empty() {
        String::new()
    } else {
        format!("{}{fence}{command}{fence}\n\n", made_by(item))
    };
    format!("{body}{recipe}*{CREDIT}*\n")
}
