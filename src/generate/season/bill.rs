//! What a season is made of: its village, the story of each night, and who asks for it.

use crate::base::english::{counted, curled, mid_sentence};
use crate::content::Content;
use crate::content::season::{CAST, INN, Joins, Resident, Village};
use crate::content::story::{Request, Story};
use crate::generate::dealt;
use crate::generate::dungeon::{Wish, asked_for, running_order, written};
use crate::recipe::Reroll;
use crate::{Diagnostic, Recipe, Result};

/// A patron comes back once in about so many nights.
const NIGHTS_A_RETURN: usize = 3;

/// A story that has a place for a season to join it.
#[derive(Clone, Copy)]
pub(super) struct Billed<'a> {
    pub id: &'a str,
    pub story: &'a Story,
    pub joins: &'a Joins,
}

#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub id: &'a str,
    pub story: &'a Story,
    pub joins: &'a Joins,
    pub patron: &'a Resident,
    pub hook: &'a Request,
}

pub(super) struct Bill<'a> {
    pub village_id: &'a str,
    pub village: &'a Village,
    /// The last is the village's own.
    pub nights: Vec<Job<'a>>,
    /// What the last night's lead points to, if any story is left.
    pub sequel: Option<Billed<'a>>,
}

impl<'a> Billed<'a> {
    fn of(id: &'a str, story: &'a Story) -> Option<Self> {
        Some(Self { id, story, joins: story.season.as_ref()? })
    }

    fn brought_by(self, (patron, hook): (&'a Resident, &'a Request)) -> Job<'a> {
        Job { id: self.id, story: self.story, joins: self.joins, patron, hook }
    }
}

impl<'a> Job<'a> {
    pub fn billed(self) -> Billed<'a> {
        Billed { id: self.id, story: self.story, joins: self.joins }
    }

    pub fn is_from(&self, who: &Resident) -> bool {
        std::ptr::eq(self.patron, who)
    }
}

/// The village that keeps to every limit, and whose last night meets the most wishes.
fn village<'a>(content: &'a Content, recipe: &Recipe) -> Result<(&'a str, &'a Village)> {
    let wishes = Wish::all_of(recipe);
    let misses = |id: &str| -> Vec<Wish> {
        let is_met =
            |wish: &Wish| content.get::<Village>(id).is_ok_and(|own| wish.is_met_by(id, &own.last_night));
        wishes.iter().copied().filter(|wish| !is_met(wish)).collect()
    };
    let broken_limit = |id: &str| misses(id).into_iter().find(|wish| wish.is_a_limit());
    if let Some(id) = &recipe.village {
        return match broken_limit(id) {
            Some(limit) => Err(Diagnostic::wrong_call(format!("the village {id} does not meet {limit}"))
                .hint("drop that, or drop --village")),
            None => content.find(id),
        };
    }
    let distance = |id: &str| {
        let missed = misses(id);
        (missed.iter().any(|wish| matches!(wish, Wish::Tone(_))), missed.len())
    };
    let allowed: Vec<&str> = content.ids("village").filter(|id| broken_limit(id).is_none()).collect();
    let least = allowed.iter().map(|id| distance(id)).min();
    match dealt(&recipe.seed, "season/village", allowed.into_iter().filter(|id| Some(distance(id)) == least))
    {
        Some(id) => content.find(id),
        None => {
            let limits: Vec<Wish> = wishes.iter().copied().filter(|wish| wish.is_a_limit()).collect();
            Err(Diagnostic::wrong_call(format!("no village meets {}", written(&limits)))
                .hint("drop one of them. `barrow list villages` gives each one's tags"))
        }
    }
}

fn too_few(recipe: &Recipe, found: usize) -> Diagnostic {
    let wishes = written(&Wish::all_of(recipe));
    let fault = Diagnostic::wrong_call(format!(
        "{} nights take {} besides the village's own, and there {} {found}{}{wishes}",
        recipe.nights,
        counted(recipe.nights - 1, "stor[y|ies]"),
        if found == 1 { "is" } else { "are" },
        if wishes.is_empty() { "" } else { " for " },
    ));
    fault.hint(if found == 0 {
        "drop one of those".to_owned()
    } else {
        format!("ask for --nights {}", found + 1)
    })
}

fn first_story<'a>(content: &'a Content, recipe: &Recipe) -> Result<Option<Billed<'a>>> {
    let Some(typed) = &recipe.story else { return Ok(None) };
    let id = asked_for(content, recipe, typed)?;
    let unjoined = || {
        Diagnostic::wrong_call(format!(
            "the story {id} has no `season`, so no village can send a party to it"
        ))
        .hint("docs/villages.md says how to give it one")
    };
    Billed::of(id, content.get(id)?).ok_or_else(unjoined).map(Some)
}

/// Those that suit the village come first.
fn suited_to<'a>(
    village: &'a Village,
    content: &'a Content,
    ids: Vec<&'a str>,
) -> impl Iterator<Item = Billed<'a>> {
    let billed = ids.into_iter().filter_map(|id| Billed::of(id, content.get(id).ok()?));
    let suits = |drawn: &Billed| village.can_lie_near(drawn.joins);
    billed.clone().filter(suits).chain(billed.filter(move |drawn| !suits(drawn)))
}

/// Every story that a season could have. Those that its batch has had, in this round of the villages, come last.
fn deck<'a>(content: &'a Content, recipe: &Recipe) -> Result<Vec<&'a str>> {
    let (batch, place) = recipe.seed.place_in_batch();
    let at = |place: usize| Recipe { seed: batch.item(place + 1), ..recipe.clone() };
    let start = place - place % content.ids("village").count().max(1);
    let mut ids = running_order(content, &at(start));
    for earlier in start..place {
        let drawn = suited_to(village(content, &at(earlier))?.1, content, ids.clone());
        let had: Vec<&str> = drawn.take(recipe.nights as usize).map(|drawn| drawn.id).collect();
        ids.sort_by_key(|id| had.contains(id));
    }
    Ok(ids)
}

impl<'a> Bill<'a> {
    pub fn draw(content: &'a Content, recipe: &Recipe) -> Result<Self> {
        let (village_id, village) = village(content, recipe)?;
        let first = first_story(content, recipe)?;
        let mut others = deck(content, recipe)?;
        others.retain(|id| first.is_none_or(|first| first.id != *id));
        let mut deck = first.into_iter().chain(suited_to(village, content, others));
        let mut stories: Vec<Billed> = deck.by_ref().take(recipe.nights as usize).collect();
        if stories.len() + 1 < recipe.nights as usize {
            return Err(too_few(recipe, stories.len()));
        }
        // One more is drawn than is played, and it is best if that one has the last night's theme.
        let is_its_like = |drawn: &Billed| {
            drawn.story.theme == village.last_night.theme && first.is_none_or(|first| first.id != drawn.id)
        };
        let spare = stories.iter().position(is_its_like).unwrap_or(stories.len() - 1);
        let sequel = (stories.len() == recipe.nights as usize).then(|| stories.remove(spare));
        stories.extend(Billed::of(village_id, &village.last_night));
        let mut bill = Self { village_id, village, nights: Vec::new(), sequel };
        for story in stories {
            let job = bill.next_job(story, recipe)?;
            bill.nights.push(job);
        }
        if recipe.rerolled().any(|part| matches!(part, Reroll::Night(_))) {
            bill.swap_stories(recipe, deck.collect())?;
        }
        bill.swap_patrons(recipe);
        Ok(bill)
    }

    /// How many jobs the patron of this night has brought before it.
    pub fn earlier_jobs(&self, index: usize) -> usize {
        self.nights[..index].iter().filter(|job| job.is_from(self.nights[index].patron)).count()
    }

    fn next_job(&self, story: Billed<'a>, recipe: &Recipe) -> Result<Job<'a>> {
        let returns = (0..self.nights.len()).filter(|index| self.earlier_jobs(*index) > 0).count();
        let wants_a_return = returns < (self.nights.len() + 1) / NIGHTS_A_RETURN;
        let reluctance = |(who, _): &(&Resident, &Request)| {
            let jobs = self.nights.iter().filter(|job| job.is_from(who)).count();
            let came_last_week = self.nights.last().is_some_and(|job| job.is_from(who));
            (jobs > 1, came_last_week, (jobs == 1) != wants_a_return)
        };
        let stream = &mut recipe.seed.stream(&format!("season/patron/{}", story.id));
        let patron = stream.shuffled(self.village.patrons(story.joins)).into_iter().min_by_key(reluctance);
        let nobody = || {
            Diagnostic::new(format!("nobody in {} has a trade that {} calls for", self.village_id, story.id))
        };
        patron.map(|patron| story.brought_by(patron)).ok_or_else(nobody)
    }

    /// A new story keeps the old one's place on the map and its patron if any can, so that the rest of the book holds.
    fn swap_stories(&mut self, recipe: &Recipe, mut spare: Vec<Billed<'a>>) -> Result<()> {
        for part in recipe.rerolled() {
            let Reroll::Night(number) = part else { continue };
            let Some(old) = self.nights.get(number as usize - 1).copied().filter(|_| number < recipe.nights)
            else {
                continue;
            };
            let same_patron =
                |new: &Billed<'a>| self.village.patrons(new.joins).find(|(who, _)| old.is_from(who));
            let upset = |place: &usize| {
                let new = &spare[*place];
                (
                    !self.village.can_lie_near(new.joins),
                    new.joins.lies != old.joins.lies,
                    new.joins.near != old.joins.near,
                    same_patron(new).is_none(),
                )
            };
            let Some(best) = (0..spare.len()).min_by_key(upset) else {
                let fault = Diagnostic::wrong_call(format!("no other story is left for night {number}"));
                return Err(
                    fault.hint(format!("--reroll night-{number}-twist changes what is going on in it"))
                );
            };
            let new = spare.remove(best);
            self.nights[number as usize - 1] = match same_patron(&new) {
                Some(patron) => new.brought_by(patron),
                None => self.next_job(new, recipe)?,
            };
        }
        Ok(())
    }

    fn swap_patrons(&mut self, recipe: &Recipe) {
        for (job, number) in self.nights.iter_mut().zip(1..) {
            let patrons: Vec<_> = self.village.patrons(job.joins).collect();
            let own = patrons.iter().position(|(who, _)| job.is_from(who)).unwrap_or(0);
            let times = recipe.for_night(number, recipe.kind).times(Reroll::Hook);
            *job = job.billed().brought_by(patrons[(own + times) % patrons.len()]);
        }
    }

    /// What stands for each of [`CAST`] in a night's text.
    pub fn cast(&self, job: &Job) -> Vec<(&'static str, String)> {
        let [he, him, his] = job.patron.pronoun.forms();
        let inn = mid_sentence(self.village.place(INN).map_or("", |inn| &inn.name));
        CAST.into_iter()
            .zip([&job.patron.called, he, him, his, &self.village.name, &inn].map(curled))
            .collect()
    }

    /// The site that a night's lead points to.
    pub fn onward(&self, index: usize) -> Option<Billed<'a>> {
        self.nights.get(index + 1).map(|job| job.billed()).or(self.sequel)
    }
}
