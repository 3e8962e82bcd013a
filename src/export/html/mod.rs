//! One self-contained page to run a night from. It can be read with no script; web/app/play.js makes it tick.

mod maps;

use std::fmt::Write as _;

use super::outline::{Block, Outline, Runs};
use super::prose::{CREDIT, made_by};
use crate::base::keyword::Id;
use crate::document::{Dungeon, Item, Room, RulesTable};
use crate::key::Run;

const STYLE: &str = include_str!("../../../web/app/play.css");
const SCRIPT: &str = include_str!("../../../web/app/play.js");
const TOOLS: &str = include_str!("tools.html");
/// More of one kind than are worth a box each.
const MOST_TRACKED: u32 = 20;

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace(char::is_control, " ")
}

/// Writes one item.
struct Page<'a> {
    /// What starts its ids, so that a batch's are not confused.
    prefix: String,
    dungeon: Option<&'a Dungeon>,
}

/// Boxes for numbers that go down in play.
fn tracker(name: &str, numbers: &[(&str, u32)]) -> String {
    let name = escaped(name);
    let field = |(label, value): &(&str, u32)| {
        format!(
            "<label>{label} <input type=\"number\" min=\"0\" value=\"{value}\" aria-label=\"{label} of {name}\"></label>"
        )
    };
    format!("<p class=\"tracker\"><span>{name}</span>{}</p>", numbers.iter().map(field).collect::<String>())
}

fn table(RulesTable { name, columns, rows }: &RulesTable) -> String {
    let row = |tag: &str, cells: &[String]| {
        format!(
            "<tr>{}</tr>",
            cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", escaped(cell))).collect::<String>()
        )
    };
    format!(
        "<table><caption>{}</caption>{}{}</table>",
        escaped(name),
        row("th", columns),
        rows.iter().map(|cells| row("td", cells)).collect::<String>()
    )
}

impl Page<'_> {
    fn reference(&self, room: u32) -> String {
        format!("<a class=\"ref\" href=\"#{}room-{room}\" aria-label=\"room {room}\">{room}</a>", self.prefix)
    }

    fn typed(&self, runs: &[Run]) -> String {
        let run = |run: &Run| match run {
            Run::Text { text, bold: true } => format!("<b>{}</b>", escaped(text)),
            Run::Text { text, .. } => escaped(text),
            Run::Room { room } => self.reference(*room),
            Run::Pair { pair } => format!("{}–{}", self.reference(pair[0]), self.reference(pair[1])),
        };
        runs.iter().map(run).collect()
    }

    fn words(&self, runs: &Runs) -> String {
        let run = |(text, is_bold): &(String, bool)| match self.dungeon.filter(|dungeon| dungeon.has_story())
        {
            _ if *is_bold => format!("<b>{}</b>", escaped(text)),
            Some(dungeon) => self.typed(&dungeon.runs(text)),
            None => escaped(text),
        };
        runs.iter().map(run).collect()
    }

    fn foes(dungeon: &Dungeon, room: &Room) -> Option<String> {
        let foes = room.foes.as_ref()?;
        let monster = dungeon.monster(&foes.monster)?;
        let numbers = [("HP", monster.hp?), ("STR", monster.str?)];
        let name = |number: u32| {
            if foes.count > 1 { format!("{} {number}", monster.name) } else { monster.name.clone() }
        };
        let boxes: String =
            (1..=foes.count.min(MOST_TRACKED)).map(|number| tracker(&name(number), &numbers)).collect();
        Some(format!(
            "<div class=\"foes\"><p><b>{}.</b> {}</p>{boxes}</div>",
            escaped(&monster.name),
            escaped(&monster.stat_line())
        ))
    }

    fn room(&self, level: usize, dungeon: &Dungeon, room: &Room) -> String {
        let (key, number) = (dungeon.key_to(room), room.number);
        let mut html = format!(
            "<div class=\"room\" id=\"{}room-{number}\" tabindex=\"-1\"><h{level}><span class=\"disc\">{number}</span> {}</h{level}>\
             <label class=\"reveal\"><input type=\"checkbox\" data-reveals=\"{number}\" aria-label=\"Show players room {number}\"> Show players</label><p>{}</p><ul>",
            self.prefix,
            escaped(&room.name),
            self.typed(&key.runs)
        );
        for bullet in &key.bullets {
            let lead = if bullet.name.is_empty() {
                String::new()
            } else {
                format!("<b>{}:</b> ", escaped(bullet.name))
            };
            let _ = write!(html, "<li>{lead}{}</li>", self.typed(&bullet.runs));
        }
        html += "</ul><p class=\"exits\">";
        for exit in &key.exits {
            let to = exit.to.map_or(String::new(), |room| format!(" {}", self.reference(room)));
            let _ = write!(
                html,
                "{}{to}{} {} ",
                escaped(&exit.lead),
                self.typed(&exit.runs),
                self.typed(&exit.ruling)
            );
        }
        format!(
            "{html}</p>{}<a class=\"back\" href=\"#{}map\">Back to the map</a></div>",
            Self::foes(dungeon, room).unwrap_or_default(),
            self.prefix
        )
    }

    fn block(&self, place: usize, block: &Block) -> String {
        match block {
            Block::Heading(level, text) => format!(
                "<h{0} id=\"{1}part-{place}\" tabindex=\"-1\">{2}</h{0}>",
                level.min(&6),
                self.prefix,
                escaped(text)
            ),
            Block::Paragraph(runs) => format!("<p>{}</p>", self.words(runs)),
            Block::Bullet(runs) => format!("<li>{}</li>", self.words(runs)),
            Block::Table(rows) => table(rows),
            Block::Room(level, number) => self
                .dungeon
                .and_then(|dungeon| Some(self.room(*level, dungeon, dungeon.room(*number)?)))
                .unwrap_or_default(),
            Block::Step(turn, text) => {
                format!(
                    "<p class=\"step\" data-turn=\"{turn}\"><label><input type=\"checkbox\"> <b>Turn {turn}:</b></label> {}</p>",
                    self.words(&vec![(text.clone(), false)])
                )
            }
            Block::Tick(lead, text) => {
                format!(
                    "<p><label><input type=\"checkbox\"> <b>{}:</b></label> {}</p>",
                    escaped(lead),
                    escaped(text)
                )
            }
            Block::Tracker(name, numbers) => tracker(name, numbers),
        }
    }

    fn contents(&self, blocks: &[Block]) -> String {
        let link = |(place, block): (usize, &Block)| match block {
            Block::Heading(2, text) => {
                Some(format!("<a href=\"#{}part-{place}\">{}</a> ", self.prefix, escaped(text)))
            }
            _ => None,
        };
        blocks.iter().enumerate().filter_map(link).collect()
    }

    fn body(&self, blocks: &[Block]) -> String {
        let numbered: Vec<(usize, &Block)> = blocks.iter().enumerate().skip(1).collect();
        let lists = numbered.chunk_by(|a, b| matches!((a.1, b.1), (Block::Bullet(_), Block::Bullet(_))));
        let list = |run: &[(usize, &Block)]| {
            let html: String = run.iter().map(|(place, block)| self.block(*place, block)).collect();
            if matches!(run[0].1, Block::Bullet(_)) { format!("<ul>{html}</ul>\n") } else { html + "\n" }
        };
        lists.map(list).collect()
    }

    /// `onward` has links to other articles, and `origin` says how this one was made.
    fn article(&self, blocks: &[Block], maps: &str, onward: &str, origin: &str) -> String {
        let title = blocks.first().filter(|block| matches!(block, Block::Heading(..)));
        format!(
            "<article>{}<p class=\"contents\">{}{onward}</p><div class=\"spread\">{maps}<div class=\"text\">{}<p class=\"origin\">{origin}</p></div></div></article>\n",
            title.map_or(String::new(), |title| self.block(0, title)),
            self.contents(blocks),
            self.body(blocks),
        )
    }
}

/// What comes before the first item.
pub(crate) fn head(first: &Item) -> String {
    // A browser keeps the ticks under this name.
    let name = format!("{} {}", Id::from(first.name()), first.checksum());
    format!(
        "<!doctype html>\n<html lang=\"en\" data-night=\"{}\"><head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <title>{}</title><link rel=\"icon\" href=\"data:,\"><style>{STYLE}</style></head><body>{TOOLS}<main>\n",
        escaped(&name),
        escaped(first.name())
    )
}

/// The item at `index` of a batch.
pub(crate) fn item(item: &Item, index: usize) -> String {
    let prefix = if index == 0 { String::new() } else { format!("item-{}-", index + 1) };
    let nights = if let Item::Campaign(season) = item { &season.nights[..] } else { &[] };
    let link = |number: usize| format!("<a href=\"#{prefix}night-{number}-part-0\">Night {number}</a> ");
    let (onward, origin) = (
        (1..=nights.len()).map(link).collect::<String>(),
        format!("{}<code>{}</code>", made_by(item), escaped(&item.command())),
    );
    let page = Page { prefix: prefix.clone(), dungeon: item.dungeon() };
    let mut html = page.article(&Outline::for_play(item).blocks, &maps::of(item, &prefix), &onward, &origin);
    for (night, number) in nights.iter().zip(1..) {
        let page = Page { prefix: format!("{prefix}night-{number}-"), dungeon: Some(&night.dungeon) };
        let mut outline = Outline { is_for_play: true, ..Outline::default() };
        outline.night(night);
        let home = format!("<a href=\"#{prefix}part-0\">The village</a>");
        html += &page.article(&outline.blocks, &maps::of_a_night(&night.dungeon, &page.prefix), &home, "");
    }
    html
}

pub(crate) fn tail() -> String {
    format!("</main><footer>{CREDIT}</footer><script type=\"module\">{SCRIPT}</script></body></html>\n")
}

/// The items as one page to run them from, which needs no other file.
pub fn html(items: &[Item]) -> String {
    let body = items.iter().enumerate().map(|(index, each)| item(each, index));
    items.first().map(head).into_iter().chain(body).chain([tail()]).collect()
}
