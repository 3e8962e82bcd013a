//! Each kind's options and their choices, declared once for every front end.

use std::ops::RangeInclusive;

use super::{Recipe, USUAL_NIGHTS, USUAL_PARTY, USUAL_ROOMS};
use crate::base::keyword::keywords;
use crate::base::vocabulary::{Danger, Game, Tone};
use crate::content::season::{FEWEST_NIGHTS, MOST_NIGHTS};
use crate::document::{Kind, Question};
use crate::{Content, Diagnostic, Result};

/// The most members, hirelings or scars.
const MOST_PEOPLE: u32 = 20;

keywords! {
    /// An option of a recipe, in the order that a footer gives them. The subject is given with no flag before it.
    Flag, "option" {
        Subject = "subject", Seed = "seed", Game = "game", Theme = "theme", Story = "story", Rooms = "rooms", Danger = "danger",
        Size = "size", Name = "name", Background = "background", Role = "role", Hirelings = "hirelings",
        Scars = "scars", Reroll = "reroll", Needs = "needs", NoSwap = "no-swap", Witchcraft = "witchcraft",
        Forecast = "forecast", Players = "players", Tone = "tone", With = "with", Without = "without",
        Gentle = "gentle", Village = "village", Nights = "nights", Night = "night",
    }
}

/// The value that a [`Flag`] takes.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Takes {
    Nothing,
    Text,
    /// Any number of texts, each after the flag.
    Texts,
    Number(RangeInclusive<u32>),
    Word(Vec<&'static str>),
    /// The id of a record of this kind, which a pack can add to.
    Record(&'static str),
}

impl Kind {
    /// The options that this kind takes, besides [`Flag::COMMON`].
    pub fn flags(self) -> &'static [Flag] {
        use Flag::{
            Background, Danger, Forecast, Gentle, Hirelings, Name, Night, Nights, NoSwap, Players, Role,
            Rooms, Scars, Size, Story, Subject, Theme, Tone, Village, With, Without,
        };
        match self {
            Self::Character => &[Name, Background, Hirelings, NoSwap, Scars],
            Self::Hireling => &[Role, Background, Name, NoSwap],
            Self::Party => &[Size, Name, Background, Hirelings, NoSwap, Scars, Without, Gentle],
            Self::Dungeon | Self::PlayerMap => {
                &[Rooms, Theme, Story, Tone, With, Without, Gentle, Danger, Size, Players, Forecast]
            }
            Self::Oneshot | Self::PlayerKit => &[
                Rooms, Theme, Story, Tone, With, Without, Gentle, Danger, Players, Forecast, Size, Name,
                Background, Hirelings, NoSwap, Scars,
            ],
            Self::Shrine | Self::Oracle | Self::Spellbook | Self::Relic | Self::Monster => &[Subject],
            Self::Campaign | Self::PlayerCampaign => &[
                Nights, Night, Village, Rooms, Theme, Story, Tone, With, Without, Gentle, Danger, Players,
                Forecast, Size, Name, Background, Hirelings, NoSwap, Scars,
            ],
            Self::Rules => &[],
        }
    }

    pub(crate) fn is_a_season(self) -> bool {
        self.flags().contains(&Flag::Nights)
    }

    pub(crate) fn takes(self, flag: Flag) -> bool {
        Flag::COMMON.contains(&flag) || self.flags().contains(&flag)
    }

    /// The kind of record that its subject names, if it does name one.
    pub fn subject_record(self) -> Option<&'static str> {
        match self {
            Self::Shrine => Some("god"),
            Self::Spellbook | Self::Relic | Self::Monster => Some(self.word()),
            Self::Character
            | Self::Hireling
            | Self::Party
            | Self::Dungeon
            | Self::Oneshot
            | Self::Oracle
            | Self::Rules
            | Self::PlayerMap
            | Self::PlayerKit
            | Self::Campaign
            | Self::PlayerCampaign => None,
        }
    }
}

impl Flag {
    /// The options that every kind takes.
    pub const COMMON: &[Self] = &[Self::Seed, Self::Game, Self::Witchcraft, Self::Reroll, Self::Needs];

    pub fn takes(self, kind: Kind) -> Takes {
        match self {
            Self::Subject => match kind.subject_record() {
                Some(record) => Takes::Record(record),
                None => Takes::Word(Question::ALL.iter().map(|question| question.word()).collect()),
            },
            Self::Seed | Self::Name => Takes::Text,
            Self::Reroll | Self::Needs | Self::With | Self::Without => Takes::Texts,
            Self::Tone => Takes::Word(Tone::ALL.iter().map(|tone| tone.word()).collect()),
            Self::Game => Takes::Word(Game::ALL.iter().map(|game| game.word()).collect()),
            Self::Danger => Takes::Word(Danger::ALL.iter().map(|danger| danger.word()).collect()),
            Self::Theme | Self::Story | Self::Village | Self::Background | Self::Role => {
                Takes::Record(self.word())
            }
            Self::Nights => Takes::Number(FEWEST_NIGHTS..=MOST_NIGHTS),
            Self::Night => Takes::Number(1..=MOST_NIGHTS),
            Self::Rooms if kind.is_a_season() => Takes::Number(4..=12),
            Self::Rooms => Takes::Number(4..=60),
            Self::Size => Takes::Number(1..=MOST_PEOPLE),
            Self::Hirelings | Self::Scars => Takes::Number(0..=MOST_PEOPLE),
            Self::NoSwap | Self::Witchcraft | Self::Forecast | Self::Players | Self::Gentle => Takes::Nothing,
        }
    }

    /// Its choices with this content loaded. One that takes any text or number has none.
    pub fn choices(self, kind: Kind, content: &Content) -> Vec<&str> {
        match self.takes(kind) {
            _ if self == Self::Theme => content.themes(),
            _ if matches!(self, Self::With | Self::Without) => content.ids("tag").collect(),
            Takes::Word(words) => words,
            Takes::Record(record) => content.ids(record).collect(),
            Takes::Nothing | Takes::Text | Takes::Texts | Takes::Number(_) => Vec::new(),
        }
    }

    /// What it does, in a line.
    pub fn help(self, kind: Kind) -> &'static str {
        match self {
            Self::Story if kind.is_a_season() => "The first night's story. `barrow list stories` names them",
            Self::Rooms if kind.is_a_season() => "In each night, from 4 to 12 [default: 8]",
            Self::Danger if kind.is_a_season() => {
                "Danger rises from mild to deadly. With mild it stops at fair, and with deadly it starts there"
            }
            Self::Reroll if kind.is_a_season() => {
                "Roll one part again and keep the rest: night-3 for its story, night-3-twist, night-3-room-4, member-2. Repeatable"
            }
            Self::Village => "That village, instead of a drawn one. `barrow list villages` names them",
            Self::Nights => "From 2 to 12, of which the last is the village's own [default: 6]",
            Self::Night => "Just this night, as a whole kit",
            Self::Subject if kind == Kind::Oracle => "What to ask [default: a page of each]",
            Self::Subject => "Look this one up instead of rolling",
            Self::Seed => "Any text. The same seed gives the same result [default: three fresh words]",
            Self::Game => "Cairn, or Will, Wiles, Wits [default: cairn]",
            Self::Theme => {
                "cave, crypt, farmhouse, forest, mansion, mine, ruin, ship, temple, tower, or one from a pack"
            }
            Self::Tone => "A story in that tone",
            Self::With => "A story with this tag. `barrow list tags` names them. Repeatable",
            Self::Without => "Nothing with this tag, or not this story. Repeatable",
            Self::Gentle => "Fit for ten-year-olds",
            Self::Story => "That story, instead of a drawn one. `barrow list stories` names them",
            Self::Rooms => "From 4 to 60 [default: 8]",
            Self::Danger => {
                "A careful party of four loses someone in about 10%, 30% or 60% of simulated delves [default: fair]"
            }
            Self::Size if kind == Kind::Dungeon => {
                "Scale its foes for a party of so many characters [default: 4]"
            }
            Self::Size => "How many characters [default: 4]",
            Self::Name if kind.takes(Self::Size) => "The first member's name, instead of a rolled one",
            Self::Name => "Instead of a rolled name",
            Self::Background if kind == Kind::Hireling => "A character's background, instead of a trade",
            Self::Background => "fighter, thief, magic-user, cleric or witch. In a party, the first member's",
            Self::Role => "A trade, such as torchbearer. `barrow list roles` names them",
            Self::Hirelings => "How many hirelings come along [default: 1 with a character, 2 with a party]",
            Self::Scars => "Make veterans, with this many healed scars each",
            Self::Reroll => {
                "Roll one part again and keep the rest: name, stats, traits, spellbook, hook, events, twist, map, shrine, oracle, room-4, member-2. Repeatable"
            }
            Self::Needs => "Stop unless this very pack is loaded. A recipe that used packs has one for each",
            Self::NoSwap => "Keep the attributes in the order rolled",
            Self::Witchcraft => "Witches and their powder join Cairn's tables, and their stories come first",
            Self::Forecast => "Simulate delves, and print how they went. A one-shot always does",
            Self::Players => "Only what players may see",
        }
    }
}

impl Recipe {
    /// Sets an option from its text, or adds to one that is repeatable. One that takes nothing is turned on.
    pub fn set(&mut self, flag: Flag, value: &str) -> Result<()> {
        if !self.kind.takes(flag) {
            return Err(Diagnostic::wrong_call(format!("`barrow {}` takes no {flag}", self.kind)));
        }
        let text = value.to_owned();
        let number = || {
            let fault = |_| {
                Diagnostic::wrong_call(format!(
                    "--{flag} takes a whole number, not `{}`",
                    value.escape_debug()
                ))
            };
            value.trim().parse::<u32>().map_err(fault)
        };
        match flag {
            Flag::Subject => self.subject = Some(text),
            Flag::Seed => self.seed = value.parse()?,
            Flag::Game => self.game = value.parse()?,
            Flag::Theme => self.theme = Some(text),
            Flag::Story => self.story = Some(text),
            Flag::Rooms => self.rooms = number()?,
            Flag::Danger => self.danger = value.parse()?,
            Flag::Size => self.size = number()?,
            Flag::Name => self.name = Some(text),
            Flag::Background => self.background = Some(text),
            Flag::Role => self.role = Some(text),
            Flag::Hirelings => self.hirelings = Some(number()?),
            Flag::Scars => self.scars = number()?,
            Flag::Reroll => self.rerolls.push(text),
            Flag::Needs => self.needs.push(text),
            Flag::NoSwap => self.no_swap = true,
            Flag::Witchcraft => self.witchcraft = true,
            Flag::Forecast => self.forecast = true,
            Flag::Players => self.players = true,
            Flag::Tone => self.tone = Some(value.parse()?),
            Flag::With => self.with.push(text),
            Flag::Without => self.without.push(text),
            Flag::Gentle => self.gentle = true,
            Flag::Village => self.village = Some(text),
            Flag::Nights => self.nights = number()?,
            Flag::Night => self.night = Some(number()?),
        }
        Ok(())
    }

    /// What a footer gives for an option: nothing unless it affects the result, and for a switch an empty text.
    pub(super) fn values(&self, flag: Flag, content: &Content) -> Vec<String> {
        if flag == Flag::Needs {
            content.packs().iter().map(ToString::to_string).collect()
        } else {
            self.given(flag)
        }
    }

    /// The same, with the packs that it asks for in place of those that are loaded.
    pub(crate) fn given(&self, flag: Flag) -> Vec<String> {
        fn when(is_given: bool, value: impl ToString) -> Vec<String> {
            if is_given { vec![value.to_string()] } else { Vec::new() }
        }
        let ignores_witches =
            matches!(self.kind, Kind::Shrine | Kind::Oracle | Kind::Spellbook | Kind::Relic);
        match flag {
            Flag::Subject => Vec::from_iter(self.subject.clone()),
            Flag::Seed => when(self.is_rolled(), &self.seed),
            Flag::Game => when(self.game != Game::Cairn && self.kind != Kind::Oracle, self.game),
            Flag::Theme => Vec::from_iter(self.theme.clone()),
            Flag::Story => Vec::from_iter(self.story.clone()),
            Flag::Rooms => when(self.rooms != USUAL_ROOMS, self.rooms),
            Flag::Danger => when(self.danger != Danger::Fair, self.danger),
            Flag::Size => when(
                self.size != USUAL_PARTY && !self.ignores_size() && !self.is_built_round_its_party(),
                self.size,
            ),
            Flag::Tone => Vec::from_iter(self.tone.map(|tone| tone.to_string())),
            Flag::With => self.with.clone(),
            Flag::Without => self.without.clone(),
            Flag::Gentle => when(self.gentle, ""),
            Flag::Village => Vec::from_iter(self.village.clone()),
            Flag::Nights => when(self.nights != USUAL_NIGHTS, self.nights),
            Flag::Night => Vec::from_iter(self.night.map(|night| night.to_string())),
            Flag::Name => Vec::from_iter(self.name.clone()),
            Flag::Background => Vec::from_iter(self.background.clone()),
            Flag::Role => Vec::from_iter(self.role.clone()),
            Flag::Hirelings => when(self.hireling_count() != self.usual_hirelings(), self.hireling_count()),
            Flag::Scars => when(self.scars > 0, self.scars),
            Flag::Reroll => self.rerolls.clone(),
            Flag::Needs => self.needs.clone(),
            Flag::NoSwap => when(self.no_swap, ""),
            Flag::Witchcraft => when(self.witchcraft && !ignores_witches, ""),
            Flag::Forecast if self.kind == Kind::Campaign => when(self.forecast && self.night.is_none(), ""),
            Flag::Forecast => when(self.kind == Kind::Dungeon && self.forecast && self.party.is_empty(), ""),
            // What players are given carries no recipe.
            Flag::Players => Vec::new(),
        }
    }
}
