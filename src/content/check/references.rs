//! The proof that a story's text names nothing that could be absent.
//!
//! Each text is read once for each twist, knowing only the further rooms that its place and its `[[…]]` guarantee.
//! That covers every choice of rooms without trying any.

use super::Checker;
use crate::Diagnostic;
use crate::base::keyword::Id;
use crate::content::story::{Condition, Passage, Prose, Story, Twist};

/// What is certain at one place in a story.
#[derive(Clone, Default)]
pub(super) struct Scope<'a> {
    /// A site's text has none.
    pub story: Option<(&'a Story, &'a Twist)>,
    pub further_rooms: Vec<&'a Id>,
    /// Names that stand for people who are not yet known.
    pub stand_ins: &'a [&'a str],
    pub has_foes: bool,
    pub has_trap: bool,
    pub is_glance: bool,
    pub is_in_a_slot: bool,
    /// It is read away from the story's own pages.
    pub has_no_key: bool,
}

impl<'a> Scope<'a> {
    /// The scope of what comes only `with` a room or a twist. It has none under another twist.
    pub fn with(&self, id: Option<&'a Id>) -> Option<Self> {
        let (Some(id), Some((story, twist))) = (id, self.story) else { return Some(self.clone()) };
        if story.twists.iter().any(|other| other.id == *id) {
            return (twist.id == *id).then(|| self.clone());
        }
        let mut inner = self.clone();
        inner.further_rooms.push(id);
        Some(inner)
    }

    /// Whether this room or twist is sure to have been drawn.
    pub fn has(&self, id: &Id) -> bool {
        let Some((story, twist)) = self.story else { return false };
        twist.id == *id
            || self.further_rooms.contains(&id)
            || story.room(id).is_some_and(|room| room.essential)
    }

    fn room_ids(&self) -> impl Iterator<Item = &'a str> {
        self.story.into_iter().flat_map(|(story, _)| &story.rooms).map(|room| &*room.id)
    }

    pub fn room(&self, id: &Id) -> Result<(), Diagnostic> {
        if !self.room_ids().any(|known| *known == **id) {
            return Err(Diagnostic::unknown_or(
                "room",
                id,
                &Vec::from_iter(self.room_ids()),
                "only a story's text can name a room",
            ));
        }
        self.is_sure(&format!("the room `{id}`"), Some(id)).map_err(|fault| fault.about(id))
    }

    /// Checks something that comes only `with` a room or a twist.
    pub fn is_sure(&self, what: &str, with: Option<&Id>) -> Result<(), Diagnostic> {
        match with.filter(|id| !self.has(id)) {
            Some(id) => Err(Diagnostic::new(format!("{what} may be absent here"))
                .hint(format!("name it only inside [[{id}|…]], or with `{id}`"))),
            None => Ok(()),
        }
    }

    pub fn person(&self, id: &Id) -> Result<(), Diagnostic> {
        let people = || self.story.into_iter().flat_map(|(story, _)| &story.people);
        match people().find(|person| person.id == *id) {
            Some(person) => {
                self.is_sure(&format!("`{id}`"), person.with.as_ref()).map_err(|fault| fault.about(id))
            }
            None if self.stand_ins.contains(&&**id) => Ok(()),
            None => {
                let known: Vec<&str> =
                    people().map(|person| &*person.id).chain(self.stand_ins.iter().copied()).collect();
                Err(Diagnostic::unknown_or(
                    "person",
                    id,
                    &known,
                    "nothing here draws on a table or rolls dice",
                ))
            }
        }
    }
}

impl Checker<'_> {
    pub(super) fn prose<'s>(&mut self, path: &str, prose: &'s Prose, scope: &Scope<'s>) {
        self.passages(path, &prose.passages, scope);
    }

    pub(super) fn all_prose<'s>(&mut self, path: &str, texts: &'s [Prose], scope: &Scope<'s>) {
        for (index, prose) in texts.iter().enumerate() {
            self.prose(&format!("{path}.{index}"), prose, scope);
        }
    }

    /// Reports a fault once, though each twist may meet it.
    pub(super) fn once(&mut self, path: &str, checked: Result<(), Diagnostic>) {
        if let Err(fault) = checked
            && !self.found.iter().any(|found| found.0 == path && found.1 == fault)
        {
            self.found.push((path.to_owned(), fault));
        }
    }

    fn passages<'s>(&mut self, path: &str, passages: &'s [Passage], scope: &Scope<'s>) {
        let refuse = |message: &str, hint: &str| Err(Diagnostic::new(message).hint(hint));
        if passages.iter().filter(|passage| matches!(passage, Passage::Bold)).count() % 2 == 1 {
            self.once(path, refuse("a ** has no partner", "put one on each side of the bold words"));
        }
        for passage in passages {
            let checked = match passage {
                Passage::Bold if !scope.is_glance => refuse("only a glance has bold words", "remove the **"),
                Passage::Foes { .. } if !scope.has_foes => {
                    refuse("{foes} has no `foes` here", "give its room or encounter some")
                }
                Passage::Trap if !scope.has_trap => refuse("{trap} has no `trap` here", "give its room one"),
                Passage::Room(_) if scope.has_no_key => {
                    refuse("this is printed away from the key", "name the room in words, with no number")
                }
                Passage::Room(id) => scope.room(id),
                Passage::Person { id, .. } => scope.person(id),
                Passage::Slot(id) => self.slot(path, id, scope),
                Passage::Only { condition, wanted, passages } => {
                    self.conditional(path, condition, *wanted, passages, scope)
                }
                Passage::Words(_)
                | Passage::Term(_)
                | Passage::Bold
                | Passage::Foes { .. }
                | Passage::Trap => Ok(()),
            };
            self.once(path, checked);
        }
    }

    fn slot(&mut self, path: &str, id: &Id, scope: &Scope) -> Result<(), Diagnostic> {
        let Some((_, twist)) = scope.story.filter(|_| !scope.is_in_a_slot) else {
            return Err(Diagnostic::new(format!("the slot `{id}` cannot be used here"))
                .hint("a twist's or a site's text has no slots"));
        };
        let Some(prose) = twist.slots.get(id) else {
            let fault = Diagnostic::new(format!("the twist `{}` has no text for `{id}`", twist.id)).about(id);
            return Err(fault.hint(format!("give it some, if only {id} = \"\"")));
        };
        self.prose(path, prose, &Scope { is_in_a_slot: true, ..scope.clone() });
        Ok(())
    }

    fn conditional<'s>(
        &mut self,
        path: &str,
        condition: &'s Condition,
        wanted: bool,
        passages: &'s [Passage],
        scope: &Scope<'s>,
    ) -> Result<(), Diagnostic> {
        let Condition::Drawn(id) = condition else {
            self.passages(path, passages, scope);
            return Ok(());
        };
        let twists = scope.story.into_iter().flat_map(|(story, _)| &story.twists).map(|twist| &*twist.id);
        let known: Vec<&str> =
            scope.room_ids().chain(twists).chain(["cairn", "wiles", "witchcraft"]).collect();
        if !known.contains(&&**id) {
            return Err(Diagnostic::unknown_or("room or twist", id, &known, "check its spelling"));
        }
        let inner = if wanted { scope.with(Some(id)) } else { (!scope.has(id)).then(|| scope.clone()) };
        if let Some(inner) = inner {
            self.passages(path, passages, &inner);
        }
        Ok(())
    }
}
