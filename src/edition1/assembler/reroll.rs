//! Replacing one room, and keeping its part in the story.

use super::{Draft, Filling, MOST_WORDS};
use crate::content::records::God;
use crate::recipe::Reroll;
use crate::{Diagnostic, Result};

impl<'a> Draft<'a> {
    /// What could stand in a room's place: its scene in another setting, or another entry of its kind.
    fn understudies(&self, room: usize) -> Vec<Filling<'a>> {
        let (brief, now) = (self.brief, self.fillings[room]);
        let stream = &mut brief.recipe.seed.stream(&format!("room/{}/reroll", room + 1));
        match now {
            Filling::Scene { .. } => now.settings().collect(),
            Filling::Shrine(..) => {
                stream.shuffled(brief.phrases.content.all::<God>().map(|(id, god)| Filling::Shrine(id, god)))
            }
            _ => {
                let mut stock = brief.stock(stream);
                stock.retain(|other| {
                    other.kind() == now.kind() && other.is_witchcraft() == now.is_witchcraft()
                });
                stock.sort_by_key(|other| other.is_hostile() != now.is_hostile());
                stock
            }
        }
    }

    /// Applies rerolls in the order given, so that adding one leaves the earlier ones as they were.
    pub(super) fn reroll_rooms(&mut self) -> Result<()> {
        let mut discarded: Vec<&str> = Vec::new();
        for part in self.brief.recipe.rerolled() {
            let Reroll::Room(number) = part else { continue };
            let room = number as usize - 1;
            let mut choices = self.understudies(room);
            choices.retain(|choice| self.fillings.iter().all(|used| used.name() != choice.name()));
            let allowance =
                self.room(room, self.fillings[room])?.own_words() + self.spare[room].max(0) as usize;
            let mut ranked = Vec::new();
            for choice in choices {
                let words = self.room(room, choice)?.own_words();
                let is_too_long =
                    words > allowance.min(MOST_WORDS) && !matches!(choice, Filling::Scene { .. });
                ranked.push((
                    (
                        is_too_long,
                        discarded.iter().rposition(|name| *name == choice.name()),
                        self.brief.is_misplaced(choice, room),
                    ),
                    words,
                    choice,
                ));
            }
            let (_, words, choice) = ranked.into_iter().min_by_key(|entry| entry.0).ok_or_else(|| {
                Diagnostic::wrong_call(format!("no unused entry can stand in for room {}", room + 1))
                    .hint("try another seed, or edit the saved document")
            })?;
            self.spare[room] = allowance as i32 - words as i32;
            discarded.push(std::mem::replace(&mut self.fillings[room], choice).name());
        }
        Ok(())
    }
}
