//! The words of one room.

use super::treasure::{BULKY_CACHE, is_bulky};
use super::{Brief, Draft, Filling};
use crate::Result;
use crate::base::english::{capitalised, listed, spelled, uncapitalised, with_article};
use crate::base::vocabulary::{Game, RoomKind, Temper};
use crate::chance::Stream;
use crate::content::Phrasebook;
use crate::content::phrase::{self, Token};
use crate::content::records::Monster;
use crate::content::sites::{self, Occupants};
use crate::document::{Entry, Foes, Room, Trap};
use crate::generate::dedicated;

/// Roughly what one of them takes to put down, times how hard it hits.
fn menace(monster: &Monster) -> u32 {
    let blow = |attack: &crate::content::records::Attack| {
        let (die, second) = attack.damage.weapon_dice().unwrap_or((4, None));
        (die + 1 + second.map_or(0, |die| die / 3)) * if attack.blast { 2 } else { 1 }
    };
    (monster.hp + monster.str / 2 + 3 * monster.armor).max(1)
        * monster.attacks.iter().map(blow).max().unwrap_or(5)
}

fn bullet(name: impl Into<String>, text: impl Into<String>) -> Entry {
    Entry { name: name.into(), text: text.into(), house: false }
}

/// `Coffin: it is locked.` as a name and a text.
fn parted(line: &str) -> Entry {
    let line = line.replace("**", "");
    line.split_once(": ").map_or_else(|| bullet("", &line), |(name, text)| bullet(name, text))
}

impl Brief<'_> {
    /// As many as the menace pays for, and their name: `three goblins`.
    pub(super) fn count_foes(
        &self,
        occupants: &Occupants,
        budget: u32,
        range: [u32; 2],
        stream: &mut Stream,
    ) -> Result<(Foes, String)> {
        let monster = self.phrases.content.get::<Monster>(&occupants.monster)?;
        let each = menace(monster);
        let afforded = (budget + stream.below(each as usize) as u32) / each;
        let count = if occupants.lone {
            1
        } else {
            afforded.min(range[1]).min(self.stocking.largest_group).max(range[0])
        };
        let name = match count {
            1 => with_article(&monster.called(false), monster.article.as_deref()).trim().to_owned(),
            _ => format!("{} {}", spelled(count), monster.called(true)),
        };
        Ok((Foes { monster: occupants.monster.clone(), count, temper: occupants.temper }, name))
    }

    fn trap(
        &self,
        phrases: &Phrasebook,
        trap: &sites::Trap,
        room: &mut Room,
        stream: &mut Stream,
    ) -> Result<()> {
        let damage = self.stocking.trap_damage.clone();
        let effect = phrases.say(
            &trap
                .effect
                .replace("{Harm}", "{harm}")
                .replace("{harm}", &format!("{{{damage} {}}}", trap.attribute)),
            stream,
        )?;
        let armor = match (phrases.game, trap.armor) {
            (Game::Wiles, _) => "",
            (_, true) => " Armor helps.",
            (_, false) => " Armor is no help.",
        };
        let tell = room
            .glance
            .split("**")
            .nth(1)
            .map_or("Trap".to_owned(), |tell| format!("{} (trap)", capitalised(tell)));
        room.details = vec![
            bullet(
                tell,
                format!(
                    "{}. {}.{armor}",
                    uncapitalised(&phrases.say(&trap.trigger, stream)?),
                    capitalised(&effect)
                ),
            ),
            bullet("Way round", format!("{}.", uncapitalised(&phrases.say(&trap.way_round, stream)?))),
        ];
        room.trap = (phrases.game == Game::Cairn).then_some(Trap {
            save: trap.save,
            attribute: trap.attribute,
            damage,
            armor: trap.armor,
        });
        Ok(())
    }
}

impl Draft<'_> {
    /// The entry that `filling` makes in this room, less its furniture.
    pub(super) fn room(&self, index: usize, filling: Filling) -> Result<Room> {
        let (brief, space) = (self.brief, &self.brief.layout.spaces[index]);
        let (entry, occupants, mut phrases) = match filling {
            Filling::Scene { story, scene, setting } => {
                let story = &self.stories[story];
                (
                    format!("{}/{}/{}", story.id, scene.id, setting + 1),
                    scene.foes.as_ref(),
                    story.phrases.clone(),
                )
            }
            Filling::Room(id, room) => (id.to_owned(), room.foes.as_ref(), brief.phrases.clone()),
            Filling::Trap(id, _) | Filling::Shrine(id, _) => (id.to_owned(), None, brief.phrases.clone()),
        };
        let stream = &mut brief.recipe.seed.stream(&format!("room/{}", index + 1));
        let mut room = Room {
            name: phrases.say(filling.name(), &mut stream.clone())?,
            kind: filling.kind(),
            entry,
            treasure: filling.kind() == RoomKind::Vault
                || index == brief.layout.goal
                || self.caches[index].has_treasure,
            refers_to: self.caches[index].refers_to.clone(),
            ..Room::bare(index as u32 + 1, brief.layout.levels[index] as u32 + 1, space)
        };
        if let Some(occupants) = occupants {
            let budget = if occupants.temper == Temper::Hostile {
                brief.stocking.hostile
            } else {
                brief.stocking.peaceable
            };
            let (foes, name) =
                brief.count_foes(occupants, budget, [2, space.area.squares() as u32 / 3], stream)?;
            let is_the_threat =
                foes.count == 1 && self.stories.iter().any(|story| story.thread.threat == foes.monster);
            phrases.bind("foes", if is_the_threat { brief.the(&foes.monster, false)? } else { name });
            room.foes = Some(foes);
        }
        let mut say = |phrase: &String| phrases.say(phrase, stream);
        match filling {
            Filling::Scene { story, scene, setting } => {
                let (story, setting) = (&self.stories[story], &scene.settings[setting]);
                room.glance = format!("{} {}", say(&scene.glance)?, say(&setting.glance)?);
                room.sign = say(scene.sign.as_ref().unwrap_or(&setting.sign))?;
                room.history = scene.history;
                for line in scene.bullets.iter().chain([&setting.bullet]) {
                    room.details.push(parted(&say(line)?));
                }
                let texts = scene.bullets.iter().chain([&scene.glance, &setting.glance, &setting.bullet]);
                for (_, part) in texts.flat_map(|text| phrase::parse(text)) {
                    let Ok(Token::Scene(id)) = part else { continue };
                    let staged =
                        story.thread.scenes.iter().zip(story.rooms).find(|(scene, _)| scene.id == id);
                    room.refers_to.extend(staged.map(|(_, other)| other as u32 + 1));
                }
            }
            Filling::Room(_, record) => {
                (room.glance, room.sign) = (say(&record.glance)?, say(&record.sign)?);
                room.details =
                    record.bullets.iter().map(|line| Ok(parted(&say(line)?))).collect::<Result<_>>()?;
                room.history = record.kind == RoomKind::Lore;
            }
            Filling::Trap(_, trap) => {
                (room.glance, room.sign) = (say(&trap.glance)?, say(&trap.sign)?);
                brief.trap(&phrases, trap, &mut room, stream)?;
            }
            Filling::Shrine(_, god) => {
                let shrine = dedicated(&phrases, god, stream)?;
                let idol = capitalised(shrine.idol.split("**").nth(1).unwrap_or("idol"));
                (room.glance, room.sign) = (shrine.idol, phrases.draw("shrine-sign", stream)?);
                room.details = vec![
                    bullet(
                        idol,
                        format!(
                            "offer {}. The blessing: {}",
                            shrine.offering,
                            uncapitalised(&shrine.blessing.text)
                        ),
                    ),
                    bullet(
                        "Taboo",
                        format!("never {}, or else: {}", shrine.taboo, uncapitalised(&shrine.displeasure)),
                    ),
                ];
                room.name = shrine.name;
            }
        }
        if !self.caches[index].things.is_empty() {
            let things = listed(&self.caches[index].things);
            let place = if is_bulky(&things) { BULKY_CACHE } else { filling.cache() };
            room.details.push(bullet(phrases.say(place, stream)?, format!("{things}.")));
        }
        room.bold = room.glance.split("**").skip(1).step_by(2).map(str::to_owned).collect();
        room.glance = room.glance.replace("**", "");
        room.refers_to.sort_unstable();
        room.refers_to.dedup();
        Ok(room)
    }
}
