//! Secret doors, locks and their keys, stuck and blocked ways, and plain doors.

use super::Draft;
use crate::Result;
use crate::base::english::word_count;
use crate::base::vocabulary::Plan;
use crate::chance::Stream;
use crate::document::LinkKind;

/// The words kept for the sign at a door, whichever room comes to lie beyond it.
const SIGN_WORDS: usize = 5;

impl Draft<'_> {
    fn open_links(&self, stream: &mut Stream) -> Vec<usize> {
        stream.shuffled(
            (0..self.dungeon.links.len()).filter(|&link| self.dungeon.links[link].kind == LinkKind::Open),
        )
    }

    fn ends(&self, link: usize) -> [usize; 2] {
        self.brief.layout.passages[link].ends
    }

    /// Makes a link of another kind, if both its rooms have the words for that.
    fn refit(&mut self, link: usize, kind: LinkKind, note: &str) -> bool {
        let (near, far) = match kind {
            LinkKind::Secret => (1, 1),
            LinkKind::Locked => (4 + SIGN_WORDS, 5),
            LinkKind::Stuck => (2 + SIGN_WORDS, 2),
            _ => (1 + SIGN_WORDS, 1),
        };
        let ([from, to], near) = (self.ends(link), near + word_count(note));
        let fits = self.can_afford(from, near) && self.can_afford(to, far);
        if fits {
            self.spend(from, near);
            self.spend(to, far);
            (self.dungeon.links[link].kind, self.dungeon.links[link].note) = (kind, note.to_owned());
        }
        fits
    }

    /// The rooms that could be reached from the front, with no secret door, were this link a wall.
    fn reached_without(&mut self, link: usize) -> Vec<u32> {
        let kind = std::mem::replace(&mut self.dungeon.links[link].kind, LinkKind::Secret);
        let reached = self.dungeon.reachable(&[1], false);
        self.dungeon.links[link].kind = kind;
        reached
    }

    /// A secret door for each hidden room, and now and then for a short cut that nothing depends on.
    pub(super) fn hide_doors(&mut self, stream: &mut Stream) -> Result<()> {
        let brief = self.brief;
        let mut clues = stream.shuffled(&brief.theme.secrets).into_iter().cycle().peekable();
        let hidden = self.dungeon.rooms.iter().filter(|room| room.hidden).count();
        let mut short_cuts = self.dungeon.rooms.len() / 20 + usize::from(hidden == 0 && stream.percent(60));
        for link in self.open_links(stream) {
            let [from, to] = self.ends(link);
            let must = self.dungeon.rooms[to].hidden;
            // On the players' map each level must still hang together, so only a loop within one level will do.
            let may = !must && short_cuts > 0 && self.is_loop_within_level(link, from, to);
            if let Some(clue) = clues.peek().filter(|_| must || may) {
                let is_hidden = self.refit(link, LinkKind::Secret, &brief.phrases.say(clue, stream)?);
                clues.next_if(|_| is_hidden);
                short_cuts -= usize::from(may && is_hidden);
                self.dungeon.rooms[to].hidden &= is_hidden;
            }
        }
        Ok(())
    }

    fn is_loop_within_level(&self, link: usize, from: usize, to: usize) -> bool {
        let mut reached = vec![from as u32 + 1];
        let mut next = 0;
        while let Some(&room) = reached.get(next) {
            let others = self
                .dungeon
                .links
                .iter()
                .enumerate()
                .filter(|(index, other)| *index != link && other.kind == LinkKind::Open);
            let beyond: Vec<u32> = others
                .filter_map(|(_, other)| other.beyond(room))
                .filter(|room| !reached.contains(room))
                .collect();
            reached.extend(beyond);
            next += 1;
        }
        reached.contains(&(to as u32 + 1))
    }

    /// Places each lock with its key, in a room that can be reached without passing it.
    pub(super) fn lock_doors(&mut self, stream: &mut Stream) -> Result<()> {
        let brief = self.brief;
        let mut links = self.open_links(stream);
        links.sort_by_key(|&link| !brief.layout.is_dead_end(self.ends(link)[1]));
        let mut links = links.into_iter();
        for key in stream.shuffled(&brief.theme.keys).into_iter().take((self.dungeon.rooms.len() + 4) / 10) {
            let key = brief.phrases.say(key, stream)?;
            for link in links.by_ref() {
                let [from, to] = self.ends(link);
                let reached = self.reached_without(link);
                // The opening scene tells the party what is going on, so it is never locked away.
                if !reached.contains(&(self.stories[0].rooms[0] as u32 + 1)) {
                    continue;
                }
                let reached = reached.into_iter().map(|number| number as usize - 1);
                let mut places =
                    stream.shuffled(reached.filter(|room| ![from, to, brief.layout.goal].contains(room)));
                places.sort_by_key(|&room| {
                    (brief.layout.levels[room] != brief.layout.levels[from], self.caches[room].things.len())
                });
                let before = (self.dungeon.links[link].clone(), self.spare.clone());
                let thing = format!("the {key} (opens {}–{})", from + 1, to + 1);
                match self
                    .refit(link, LinkKind::Locked, &key)
                    .then(|| self.hide(thing, places.into_iter()))
                    .flatten()
                {
                    Some(room) => {
                        self.dungeon.links[link].key_in = Some(room as u32 + 1);
                        self.caches[room].refers_to.extend([from as u32 + 1, to as u32 + 1]);
                        break;
                    }
                    None => (self.dungeon.links[link], self.spare) = before,
                }
            }
        }
        Ok(())
    }

    pub(super) fn hang_doors(&mut self, stream: &mut Stream) -> Result<()> {
        let brief = self.brief;
        let (doors, jams) = match brief.layout.plan {
            Plan::Caves | Plan::Forest => (15, 20),
            Plan::Tunnels => (35, 40),
            Plan::Halls => (65, 60),
            Plan::House | Plan::Hull | Plan::Tower => (85, 70),
        };
        let (mut stuck, mut blocked) =
            (stream.shuffled(&brief.theme.stuck), stream.shuffled(&brief.theme.blocked));
        let mut obstacles = (self.dungeon.rooms.len() + 2) / 7;
        for link in self.open_links(stream) {
            let wants_water =
                brief.layout.plan == Plan::Caves && !self.dungeon.links.iter().any(|link| link.flooded);
            let (kind, notes) = if stream.percent(jams) {
                (LinkKind::Stuck, &mut stuck)
            } else {
                (LinkKind::Blocked, &mut blocked)
            };
            if let Some(note) = notes.last().filter(|_| obstacles > 0 && !wants_water)
                && self.refit(link, kind, &brief.phrases.say(note, stream)?)
            {
                notes.pop();
                obstacles -= 1;
            } else if !wants_water && stream.percent(doors) {
                self.refit(link, LinkKind::Door, "");
            } else if brief.layout.plan == Plan::Caves
                && (wants_water || stream.percent(30))
                && self.ends(link).iter().all(|&room| self.can_afford(room, 1))
            {
                self.ends(link).into_iter().for_each(|room| self.spend(room, 1));
                self.dungeon.links[link].flooded = true;
            }
        }
        Ok(())
    }
}
