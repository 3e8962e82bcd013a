//! The theme, the threads that run through a site, and the words that frame them.

use super::{Brief, Draft};
use crate::base::english::capitalised;
use crate::content::records::Monster;
use crate::content::sites::{Theme, Thread};
use crate::content::{Content, Phrasebook};
use crate::document::{Faction, Handout};
use crate::generate::{Tale, dealt};
use crate::recipe::Reroll;
use crate::{Diagnostic, Recipe, Result};

/// The sizes from which a second, a third and a fourth thread run through a site.
const MORE_THREADS: [u32; 3] = [14, 30, 45];

/// A thread with its roles cast.
#[derive(Clone)]
pub(super) struct Strand<'a> {
    pub id: &'a str,
    pub thread: &'a Thread,
    /// It knows the cast, and once they are placed, the scenes' rooms.
    pub phrases: Phrasebook<'a>,
    pub rooms: [usize; 4],
}

pub(super) fn theme<'a>(content: &'a Content, recipe: &Recipe) -> Result<(&'a str, &'a Theme)> {
    let rooms = recipe.rooms;
    let Some(name) = &recipe.theme else {
        let fitting = content.all::<Theme>().filter(|(_, theme)| theme.holds(rooms));
        return dealt(&recipe.seed, "dungeon/theme", fitting)
            .ok_or_else(|| Diagnostic::wrong_call(format!("no theme holds {rooms} rooms")));
    };
    let (id, theme) = content.find::<Theme>(name)?;
    if theme.holds(rooms) {
        return Ok((id, theme));
    }
    let fault = Diagnostic::wrong_call(format!(
        "the {id} theme holds {} to {} rooms, not {rooms}",
        theme.rooms[0], theme.rooms[1]
    ));
    Err(fault.hint("change --rooms, or leave --theme out"))
}

fn creatures(thread: &Thread) -> [&str; 3] {
    [&thread.factions[0].monster, &thread.factions[1].monster, &thread.threat]
}

impl<'a> Brief<'a> {
    pub(super) fn stories(&self, lead: Option<&str>) -> Result<Vec<Strand<'a>>> {
        let (content, seed) = (self.phrases.content, &self.recipe.seed);
        let (batch, place) = seed.place_in_batch();
        let threads =
            content.near_theme::<Thread>(self.theme_id).filter(|(_, thread)| *thread.theme == *self.theme_id);
        let mut deck = batch.stream(&format!("dungeon/threads/{}", self.theme_id)).shuffled(threads);
        // The extra step each time round stops a batch's themes and threads from coming round together.
        let first = (place + place / deck.len().max(1)) % deck.len().max(1);
        let first = deck.iter().position(|(id, _)| Some(*id) == lead).unwrap_or(first);
        deck.rotate_left(first);
        let wanted =
            deck.len().min(1 + MORE_THREADS.iter().filter(|rooms| self.recipe.rooms >= **rooms).count());
        // A faction cannot want two things, so further threads bring their own where there is a choice.
        for next in 1..wanted {
            let taken: Vec<_> = deck[..next].iter().flat_map(|(_, thread)| creatures(thread)).collect();
            deck[next..]
                .sort_by_key(|(_, thread)| creatures(thread).iter().any(|monster| taken.contains(monster)));
        }
        deck.truncate(wanted);
        let mut named: Vec<String> = Vec::new();
        let cast = |(id, thread): (&'a str, &'a Thread)| {
            let (mut phrases, stream) =
                (self.phrases.clone(), &mut seed.stream(&format!("dungeon/cast/{id}")));
            for (role, names) in &thread.cast {
                let names = stream.shuffled(names);
                let nameless = || {
                    self.phrases.content.point_at(
                        "thread",
                        id,
                        crate::Diagnostic::new(format!("`{role}` has no names")),
                    )
                };
                let name =
                    names.iter().find(|name| !named.contains(name)).or(names.first()).ok_or_else(nameless)?;
                named.push((*name).clone());
                phrases.bind(role.to_string(), self.phrases.say(name, stream)?);
            }
            Ok(Strand { id, thread, phrases, rooms: [0; 4] })
        };
        deck.into_iter().map(cast).collect()
    }

    /// `the goblins`, or `the goblin`.
    pub(super) fn the(&self, monster: &str, plural: bool) -> Result<String> {
        Ok(format!("the {}", self.phrases.content.get::<Monster>(monster)?.called(plural)))
    }

    /// One of `choices` for a part that can be rerolled: the next in a shuffled deck each time.
    pub(super) fn turn_up<'b, T>(&self, part: Reroll, path: &str, choices: &'b [T]) -> &'b T {
        self.recipe.seed.stream(&format!("dungeon/{part}/{path}")).shuffled(choices)
            [self.recipe.times(part) % choices.len()]
    }
}

impl Draft<'_> {
    /// Writes the dungeon's title, history, hook and factions.
    pub(super) fn tell(&mut self) -> Result<Tale> {
        let (brief, dungeon) = (self.brief, &mut self.dungeon);
        let Strand { thread, phrases, rooms, .. } = &self.stories[0];
        let say = |phrase: &str| {
            phrases.say(phrase, &mut brief.recipe.seed.stream(&format!("dungeon/words/{phrase}")))
        };
        let hook = brief.turn_up(Reroll::Hook, "", &thread.hooks);
        let role = format!("{{{}}}", thread.talker);
        let talker = say(&role)?;
        let is_here = |text: &String| text.to_lowercase().contains(&role);
        let scenes = || thread.scenes.iter().zip(rooms);
        let met_in = scenes()
            .find(|(scene, _)| is_here(&scene.glance))
            .or_else(|| scenes().find(|(scene, _)| scene.bullets.iter().any(is_here)));

        dungeon.name = say(brief.turn_up::<String>(Reroll::Name, "", &thread.titles))?;
        dungeon.history = say(&thread.history)?;
        dungeon.hook = say(&hook.text)?;
        dungeon.prize = say(&thread.prize)?;
        dungeon.talker = met_in.map_or(talker.clone(), |(_, room)| format!("{talker} ({})", room + 1));
        dungeon.threat = thread.threat.clone();
        let stream = &mut brief.recipe.seed.stream("dungeon/tale");
        let mut crossings = stream.shuffled(&brief.theme.crossings).into_iter();
        for (index, Strand { thread, phrases, rooms, .. }) in self.stories.iter().enumerate() {
            for faction in &thread.factions {
                dungeon.factions.push(Faction {
                    name: brief.the(&faction.monster, true)?,
                    want: phrases.say(&faction.want, stream)?,
                });
            }
            if index > 0 {
                let mut numbers = rooms.map(|room| room + 1);
                numbers.sort_unstable();
                let [a, b, c, d] = numbers;
                let mut aside =
                    format!("{} (Rooms {a}, {b}, {c} and {d}.)", phrases.say(&thread.aside, stream)?);
                // Only those who can talk have dealings.
                let mut speaker = |thread: &Thread| {
                    let talks = |monster: &str| {
                        brief.phrases.content.get::<Monster>(monster).is_ok_and(|monster| monster.talks)
                    };
                    let found =
                        stream.shuffled(&thread.factions).into_iter().find(|faction| talks(&faction.monster));
                    found.map(|faction| brief.the(&faction.monster, true)).transpose()
                };
                let pair = speaker(self.stories[0].thread)?
                    .zip(speaker(thread)?)
                    .filter(|(first, second)| first != second);
                if let Some(((first, second), crossing)) = pair.zip(crossings.next()) {
                    aside = format!(
                        "{aside} {}",
                        capitalised(
                            &brief
                                .phrases
                                .clone()
                                .with("first", first)
                                .with("second", second)
                                .say(crossing, stream)?
                        )
                    );
                }
                dungeon.asides.push(aside);
            }
        }

        let own = stream.shuffled(&thread.rumours).into_iter().map(|rumour| (&rumour.text, rumour.is_true));
        let rumours = own.chain(stream.shuffled(&brief.theme.rumours).into_iter().map(|text| (text, false)));
        let found_in = scenes().find(|(scene, _)| scene.writing).map(|(_, room)| *room as u32 + 1);
        Ok(Tale {
            notice: Handout {
                title: say(&hook.title)?,
                text: say(&hook.notice)?,
                signed: say(&hook.signed)?,
                found_in: None,
            },
            writing: Handout {
                title: say(&thread.writing.title)?,
                text: say(&thread.writing.text)?,
                signed: String::new(),
                found_in,
            },
            rumours: rumours.map(|(text, truth)| Ok((say(text)?, truth))).collect::<Result<_>>()?,
            objectives: thread.objectives.iter().map(|objective| say(objective)).collect::<Result<_>>()?,
            extras: None,
            clock: say(&thread.clock)?,
            talker,
            threat: brief.the(&thread.threat, false)?,
            // A thread's rooms are named as places. Others may be named for the oddity in them.
            places: dungeon
                .rooms
                .iter()
                .filter(|room| room.entry.contains('/'))
                .map(|room| room.name.clone())
                .collect(),
        })
    }
}
