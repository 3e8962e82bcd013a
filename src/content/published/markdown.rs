//! Markdown: tables and lists under their headings, and monsters.

use pulldown_cmark::{Event, OffsetIter, Options, Parser, Tag, TagEnd};

use super::grid::{self, Header};
use super::monsters::{Beast, has_hit_protection};
use super::numbers::{Numbered, split_dice};
use super::{Reading, Scrap, text};

/// What a file is made of, with its emphasis and links reduced to their words.
enum Block {
    Heading(Scrap),
    /// A paragraph or a block of code, line by line.
    Lines(Vec<Scrap>),
    List(Vec<Bullet>),
    Table(Vec<Vec<Scrap>>),
}

struct Bullet {
    /// The number that it was typed with.
    number: Option<String>,
    words: Scrap,
}

/// The words up to the end of the element that is open. Lines are parted by newlines.
fn words(events: &mut OffsetIter, at: usize) -> Scrap {
    let (mut text, mut open) = (String::new(), Vec::new());
    for (event, _) in events {
        let is_shown = !open.iter().any(|tag| matches!(tag, TagEnd::Image | TagEnd::Strikethrough));
        match event {
            Event::Start(tag) => {
                match tag {
                    Tag::List(_) => text = format!("{}: ", text.trim_end().trim_end_matches(':')),
                    Tag::Item if !text.ends_with(": ") => text = format!("{}; ", text.trim_end()),
                    _ => {}
                }
                open.push(tag.to_end());
            }
            Event::End(_) if open.is_empty() => break,
            Event::End(tag) => {
                text.push_str(if tag == TagEnd::Paragraph { " " } else { "" });
                open.pop();
            }
            Event::Text(words) | Event::Code(words) if is_shown => text.push_str(&words),
            Event::SoftBreak | Event::HardBreak => text.push('\n'),
            Event::InlineHtml(tag) if tag.starts_with("<br") => text.push(' '),
            _ => {}
        }
    }
    Scrap { at, text: text.trim().to_owned() }
}

fn list(events: &mut OffsetIter, source: &str) -> Vec<Bullet> {
    let mut bullets = Vec::new();
    while let Some((Event::Start(Tag::Item), range)) = events.next() {
        let number: String =
            source[range.start..].trim_start().chars().take_while(char::is_ascii_digit).collect();
        bullets.push(Bullet {
            number: (!number.is_empty()).then_some(number),
            words: words(events, range.start),
        });
    }
    bullets
}

fn table(events: &mut OffsetIter) -> Vec<Vec<Scrap>> {
    let mut rows = Vec::new();
    while let Some((Event::Start(Tag::TableHead | Tag::TableRow), _)) = events.next() {
        let mut cells = Vec::new();
        while let Some((Event::Start(Tag::TableCell), range)) = events.next() {
            cells.push(words(events, range.start));
        }
        rows.push(cells);
    }
    rows
}

/// A paragraph's lines, each at its own place in the file.
fn placed_lines(paragraph: &Scrap, source: &str) -> Vec<Scrap> {
    let starts = source[paragraph.at..]
        .split_inclusive('\n')
        .scan(paragraph.at, |end, line| Some(std::mem::replace(end, *end + line.len())));
    paragraph
        .text
        .lines()
        .zip(starts.chain(std::iter::repeat(paragraph.at)))
        .map(|(line, at)| Scrap::new(at, line))
        .collect()
}

fn blocks(source: &str) -> Vec<Block> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_WIKILINKS
        | Options::ENABLE_HEADING_ATTRIBUTES;
    // Only at the top of a file do two rules hold front matter.
    let is_fronted = source.trim_start().starts_with("---");
    let front = Parser::new_ext(source, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS).into_offset_iter().next();
    let end = front
        .filter(|(event, _)| is_fronted && matches!(event, Event::Start(Tag::MetadataBlock(_))))
        .map_or(0, |(_, range)| range.end);
    let (events, mut blocks) = (&mut Parser::new_ext(source, options).into_offset_iter(), Vec::new());
    while let Some((event, range)) = events.next() {
        let block = match event {
            Event::Start(Tag::Heading { .. }) => Block::Heading(words(events, range.start)),
            Event::Start(Tag::Paragraph | Tag::CodeBlock(_) | Tag::HtmlBlock) => {
                Block::Lines(placed_lines(&words(events, range.start), source))
            }
            Event::Start(Tag::List(_)) => Block::List(list(events, source)),
            Event::Start(Tag::Table(_)) => Block::Table(table(events)),
            _ => continue,
        };
        if range.start >= end {
            blocks.push(block);
        }
    }
    blocks
}

fn on_one_line(scrap: &Scrap) -> Scrap {
    Scrap { at: scrap.at, text: scrap.text.split_whitespace().collect::<Vec<_>>().join(" ") }
}

/// A list as the lines of a text file, since `2-5. boot` is no list item to Markdown.
fn list_lines(bullets: &[Bullet], source: &str) -> Vec<Scrap> {
    // An author may number every item 1, and leave the counting to Markdown.
    let is_counted = bullets.iter().any(|bullet| bullet.number != bullets[0].number);
    let has_ranges = bullets.iter().any(|bullet| {
        bullet.words.text.lines().skip(1).any(|line| Numbered::of(line).is_some_and(|row| row.is_marked))
    });
    let lines = |bullet: &Bullet| match &bullet.number {
        Some(number) if is_counted || has_ranges => {
            placed_lines(&Scrap { text: format!("{number}. {}", bullet.words.text), ..bullet.words }, source)
        }
        _ => vec![Scrap { text: format!("- {}", on_one_line(&bullet.words).text), ..bullet.words }],
    };
    bullets.iter().flat_map(lines).collect()
}

/// The blocks under one heading.
fn section(heading: &Scrap, blocks: &[Block], source: &str, reading: &mut Reading) {
    if let Some(Block::Lines(lines)) = blocks.iter().find(|block| matches!(block, Block::Lines(lines) if lines.first().is_some_and(|line| has_hit_protection(&line.text)))) {
        return monster(heading, lines, blocks, reading);
    }
    let mut title = heading.text.clone();
    for (index, block) in blocks.iter().enumerate() {
        let is_before_rows = matches!(blocks.get(index + 1), Some(Block::List(_) | Block::Table(_)));
        match block {
            Block::Table(rows) => {
                // Markdown demands a header, so an author who wants none leaves it empty, or puts a bold one under it.
                let is_blank = rows[0].iter().all(|cell| cell.text.is_empty());
                let is_bold = |row: &Vec<Scrap>| {
                    row.iter()
                        .filter(|cell| !cell.text.is_empty())
                        .all(|cell| source[cell.at..].trim_start().starts_with("**"))
                };
                let has_header = !is_blank
                    || rows.get(1).is_some_and(|row| {
                        is_bold(row) || rows.get(2).is_some_and(|next| grid::is_numbered(next))
                    });
                grid::read(
                    &rows[usize::from(is_blank)..],
                    if has_header { Header::Present } else { Header::Absent },
                    &title,
                    "",
                    reading,
                );
            }
            Block::List(bullets) => text::read_one(&list_lines(bullets, source), &title, reading),
            Block::Lines(lines) if text::has_numbered_rows(lines) => text::read_one(lines, &title, reading),
            Block::Lines(lines) => match &lines[..] {
                [line] if is_before_rows && source[line.at..].starts_with("**") && line.text.len() < 60 => {
                    title.clone_from(&line.text)
                }
                [line]
                    if is_before_rows
                        && let (Some(dice), rest) = split_dice(&line.text)
                        && rest.len() < 2 =>
                {
                    title = format!("{} {dice}", split_dice(&title).1)
                }
                lines => reading.passed_over.extend(lines.first().cloned()),
            },
            Block::Heading(_) => {}
        }
    }
}

/// Everything else under a monster's heading is a note on it.
fn monster(heading: &Scrap, paragraph: &[Scrap], blocks: &[Block], reading: &mut Reading) {
    // A long line may have been wrapped, after a comma or inside an attack.
    let goes_on = |pair: &[Scrap]| {
        pair[0].text.ends_with([',', '+']) || pair[0].text.ends_with(" or") || pair[1].text.starts_with('(')
    };
    let wrapped = &paragraph[..=paragraph.windows(2).take_while(|pair| goes_on(pair)).count()];
    let numbers = &Scrap {
        at: wrapped[0].at,
        text: wrapped.iter().map(|line| &*line.text).collect::<Vec<_>>().join(" "),
    };
    let mut notes = Vec::new();
    for block in blocks {
        match block {
            Block::List(bullets) => {
                notes.extend(bullets.iter().map(|bullet| on_one_line(&bullet.words).text))
            }
            Block::Lines(lines) => {
                let rest: Vec<&str> = lines
                    .iter()
                    .filter(|line| wrapped.iter().all(|own| own.at != line.at))
                    .map(|line| &*line.text)
                    .collect();
                notes.push(rest.join(" "));
            }
            Block::Table(rows) => notes.extend(rows.iter().map(|row| {
                row.iter().map(|cell| &*cell.text).collect::<Vec<_>>().join(" ").trim().to_owned()
            })),
            Block::Heading(_) => {}
        }
    }
    notes.retain(|note| !note.is_empty());
    match Beast::of(&on_one_line(heading), numbers, notes) {
        Ok(beast) => reading.beasts.push(beast),
        Err(snag) => reading.snags.push(snag),
    }
}

pub(super) fn read(source: &str, reading: &mut Reading) {
    let blocks = blocks(source);
    for blocks in blocks.chunk_by(|_, next| !matches!(next, Block::Heading(_))) {
        match blocks {
            [Block::Heading(heading), under @ ..] => section(heading, under, source, reading),
            _ => section(&Scrap::default(), blocks, source, reading),
        }
    }
}
