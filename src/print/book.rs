//! A maker's own title, name and introduction.

use std::path::Path;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde::Serialize;

use crate::input::Source;
use crate::{Diagnostic, Result};

const LARGEST_INTRO_MB: u64 = 1;
const LONGEST_LINE: usize = 200;

/// What a book says of itself. Start from `Book::default()`.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Book {
    pub title: Option<String>,
    pub author: Option<String>,
    pub intro: Option<Intro>,
}

impl Book {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn check(&self) -> Result<()> {
        for (flag, text) in [("title", &self.title), ("author", &self.author)] {
            if text.as_ref().is_some_and(|text| text.trim().is_empty() || text.chars().count() > LONGEST_LINE)
            {
                return Err(Diagnostic::wrong_call(format!(
                    "--{flag} has from 1 to {LONGEST_LINE} characters"
                )));
            }
        }
        Ok(())
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
struct Span {
    text: String,
    bold: bool,
    italic: bool,
    /// A new line follows it.
    ends_line: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
struct Block {
    /// 1 to 6 for a heading.
    heading: usize,
    /// A list item's bullet or number.
    mark: String,
    /// How many lists and quotations it is inside.
    depth: usize,
    is_quoted: bool,
    is_a_rule: bool,
    spans: Vec<Span>,
}

/// An introduction, read from Markdown. All of it is printed as text, and none is run.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Intro {
    blocks: Vec<Block>,
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    open: Block,
    /// The next number of each list that is open, if it has numbers.
    lists: Vec<Option<u64>>,
    quotes: usize,
    bold: usize,
    italic: usize,
    /// The address of the link that is open, and its text so far.
    link: Option<(String, String)>,
    is_in_front_matter: bool,
}

impl Reader {
    fn write(&mut self, text: &str) {
        if self.is_in_front_matter {
            return;
        }
        self.link.iter_mut().for_each(|(_, words)| words.push_str(text));
        for line in text.split_inclusive('\n') {
            let (text, ends_line) = line.strip_suffix('\n').map_or((line, false), |text| (text, true));
            self.open.spans.push(Span {
                text: text.to_owned(),
                bold: self.bold > 0,
                italic: self.italic > 0,
                ends_line,
            });
        }
    }

    fn close(&mut self) {
        if !self.open.spans.is_empty() || self.open.is_a_rule {
            let block = std::mem::take(&mut self.open);
            self.blocks.push(Block {
                depth: self.lists.len() + self.quotes,
                is_quoted: self.quotes > 0,
                ..block
            });
        }
    }

    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Strong => self.bold += 1,
            Tag::Emphasis => self.italic += 1,
            Tag::Link { dest_url, .. } => self.link = Some((dest_url.into_string(), String::new())),
            Tag::MetadataBlock(_) => self.is_in_front_matter = true,
            _ => {
                self.close();
                self.start_block(&tag);
            }
        }
    }

    fn start_block(&mut self, tag: &Tag) {
        match tag {
            Tag::Heading { level, .. } => self.open.heading = *level as usize,
            Tag::BlockQuote(_) => self.quotes += 1,
            Tag::List(first) => self.lists.push(*first),
            Tag::Item => {
                let number = self
                    .lists
                    .last_mut()
                    .and_then(Option::as_mut)
                    .map(|next| std::mem::replace(next, *next + 1));
                self.open.mark = number.map_or("•".to_owned(), |number| format!("{number}."));
            }
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.bold -= 1,
            TagEnd::Emphasis => self.italic -= 1,
            // Paper cannot be clicked, so the address is printed.
            TagEnd::Link => match self.link.take() {
                Some((address, words)) if address != words => self.write(&format!(" ({address})")),
                _ => {}
            },
            TagEnd::MetadataBlock(_) => self.is_in_front_matter = false,
            _ => {
                self.close();
                self.open = Block::default();
                self.quotes -= usize::from(matches!(tag, TagEnd::BlockQuote(_)));
                self.lists.truncate(self.lists.len() - usize::from(matches!(tag, TagEnd::List(_))));
            }
        }
    }
}

impl Intro {
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::of(&Source::read(path.as_ref(), LARGEST_INTRO_MB)?)
    }

    /// From a file that is in memory. `name` is for messages.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        Self::of(&Source::decode(name.to_owned(), bytes, LARGEST_INTRO_MB)?)
    }

    fn of(source: &Source) -> Result<Self> {
        let mut reader = Reader::default();
        let options = Options::ENABLE_SMART_PUNCTUATION
            | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
            | Options::ENABLE_TABLES;
        for (event, bytes) in Parser::new_ext(&source.text, options).into_offset_iter() {
            let refuse = |what: &str, hint: &str| {
                Err(source.point(
                    Diagnostic::new(format!("an introduction cannot hold {what}")).hint(hint),
                    bytes.start,
                ))
            };
            match event {
                Event::Start(Tag::Image { .. }) => {
                    return refuse("a picture", "remove it, or add it to a template of your own");
                }
                Event::Start(Tag::Table(_)) => return refuse("a table", "write it as a list"),
                Event::Start(tag) => reader.start(tag),
                Event::End(tag) => reader.end(tag),
                Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                    reader.write(&text)
                }
                Event::SoftBreak => reader.write(" "),
                Event::HardBreak => reader.write("\n"),
                Event::Rule => {
                    reader.open.is_a_rule = true;
                    reader.close();
                }
                _ => {}
            }
        }
        if reader.blocks.is_empty() {
            return Err(
                Diagnostic::new(format!("{} has no text", source.name)).hint("write some, or drop --intro")
            );
        }
        Ok(Self { blocks: reader.blocks })
    }
}
