//! `barrow cast`.

use barrow::answer::{self, SpellbookCast, WilesCast};
use barrow::document::Kind;
use barrow::rules::witchcraft::POWDER_USES;
use barrow::{Diagnostic, Game, Recipe, Result, SpellShape};
use clap::Args;

use super::flags::{Chance, choice};
use super::reply::Reply;
use super::terminal::Terminal;

pub const EXAMPLES: &str = "\
Examples:
  barrow cast --extra-damage 1 --sight --pool 4
  barrow cast --trick tripped --harmless --weaken 2
  barrow cast identify --dice 3
  barrow cast --dice 4 --odds
  barrow cast --spellbook shield --wil 11
  barrow cast --game wiles --sign 3";

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "A Fel Energy costs 1 MD, and")]
struct Modifications {
    /// 1 MD each: use another success on a target
    #[arg(long, value_name = "N", default_value_t = 0, num_args = 0..=1, default_missing_value = "1")]
    extra_damage: u32,
    /// 1 MD each: succeed on a face one lower, down to 2
    #[arg(long, value_name = "N", default_value_t = 0, num_args = 0..=1, default_missing_value = "1")]
    powerful: u32,
    /// 1 MD each
    #[arg(long, value_name = "N", default_value_t = 0, num_args = 0..=1, default_missing_value = "1")]
    extra_targets: u32,
    /// 1 MD for a cone or a blast, 2 for a line
    #[arg(long, ignore_case = true, value_parser = choice!(SpellShape))]
    shape: Option<SpellShape>,
    /// 1 MD: fire, ice, or the like
    #[arg(long, value_name = "TEXT")]
    element: Option<String>,
    /// 2 MD: reach anything within sight
    #[arg(long)]
    sight: bool,
    /// 2 MD each: targets save, or are tripped, disarmed or the like. Repeatable
    #[arg(long, value_name = "TEXT")]
    trick: Vec<String>,
    /// Deal no damage, and have the first trick for nothing
    #[arg(long, requires = "trick")]
    harmless: bool,
    /// 1 MD a point: lower the attribute that targets save on
    #[arg(long, value_name = "N", default_value_t = 0, requires = "trick")]
    weaken: u32,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Witchcraft")]
struct Witchcraft {
    /// fel-energy, free-form, detect-magic, identify, cure-malady, open-close or suggestion [default: fel-energy]
    spell: Option<String>,
    /// The MD to invest. Any beyond a Fel Energy's cost strengthen it
    #[arg(long, value_name = "N")]
    dice: Option<u32>,
    /// The witch's MD: 1, and 1 for each accoutrement. A dearer spell is refused
    #[arg(long, value_name = "N")]
    pool: Option<u32>,
    /// Uses of powder left [default: 3]
    #[arg(long, value_name = "N")]
    powder: Option<u32>,
    /// With --odds, the lowest face that succeeds [default: the spell's own, usually 4]
    #[arg(long, value_name = "FACE", requires = "odds", value_parser = clap::value_parser!(u32).range(2..=6))]
    target: Option<u32>,
    /// Open/Close and Suggestion cost powder, and last rounds instead of turns
    #[arg(long)]
    in_combat: bool,
    /// Read it from a scroll: no powder and no mishap
    #[arg(long)]
    scroll: bool,
    /// Decline the extra die that a 6 offers
    #[arg(long, conflicts_with_all = ["odds", "scroll"])]
    no_explode: bool,
    #[command(flatten)]
    modifications: Modifications,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "With --game wiles")]
struct Wiles {
    /// The caster's Sign
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=6))]
    sign: Option<u32>,
    /// Roll at or under the spell's strength, instead of Sign
    #[arg(long, conflicts_with = "sign")]
    by_strength: bool,
    /// Burdens that bear on the test
    #[arg(long, value_name = "N", default_value_t = 0)]
    burdens: u32,
    /// The residue in this place already
    #[arg(long, value_name = "N", default_value_t = 0)]
    residue: u32,
}

#[derive(Args)]
pub struct Cast {
    /// Read from one of Cairn's spellbooks, by name or number
    #[arg(long, value_name = "NAME")]
    spellbook: Option<String>,
    /// The reader's WIL, if they are in danger or Deprived and must save
    #[arg(long, value_name = "N", requires = "spellbook")]
    wil: Option<u32>,
    #[command(flatten)]
    witchcraft: Witchcraft,
    #[command(flatten)]
    wiles: Wiles,
    #[command(flatten)]
    chance: Chance,
    #[command(flatten)]
    reply: Reply,
}

impl Modifications {
    fn asked_for(&self) -> answer::Modifications {
        let mut asked = answer::Modifications::default();
        asked.extra_damage = self.extra_damage;
        asked.powerful = self.powerful;
        asked.extra_targets = self.extra_targets;
        asked.shape = self.shape;
        asked.element.clone_from(&self.element);
        asked.sight = self.sight;
        asked.tricks.clone_from(&self.trick);
        asked.harmless = self.harmless;
        asked.weaken = self.weaken;
        asked
    }
}

impl Witchcraft {
    fn cast(&self) -> Result<answer::Cast> {
        let name = self.spell.as_deref().unwrap_or("fel-energy");
        let mut cast = answer::Cast::named(name, self.dice, self.pool, self.modifications.asked_for())?;
        cast.powder = self.powder.unwrap_or(POWDER_USES);
        cast.in_combat = self.in_combat;
        cast.from_scroll = self.scroll;
        cast.explodes = !self.no_explode;
        Ok(cast)
    }
}

impl Cast {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let Self { spellbook, wil, witchcraft, wiles, chance, reply } = self;
        let content = &chance.packs.load(terminal)?;
        let Recipe { game, seed, .. } = chance.recipe(Kind::Rules, content)?;
        let is_wiles = game == Game::Wiles;
        let kinds = [is_wiles, spellbook.is_some(), witchcraft != Witchcraft::default()];
        if wiles != Wiles::default() && !is_wiles {
            return Err(Diagnostic::wrong_call(
                "Sign, strength, Burdens and residue belong to Will, Wiles, Wits",
            )
            .hint("add --game wiles"));
        } else if reply.odds && (is_wiles || spellbook.is_some()) {
            return Err(Diagnostic::wrong_call("--odds is for a witch's spells")
                .hint("try `barrow roll test 3 --odds` or `barrow roll save 11 --odds`"));
        } else if kinds.into_iter().filter(|is_asked| *is_asked).count() > 1 {
            return Err(Diagnostic::wrong_call("these flags mix kinds of magic")
                .hint("give --game wiles, or --spellbook, or a witch's flags"));
        }
        if is_wiles {
            let mut cast = WilesCast::default();
            (cast.sign, cast.by_strength, cast.burdens, cast.residue) =
                (wiles.sign, wiles.by_strength, wiles.burdens, wiles.residue);
            return reply.roll(&chance, &seed, terminal, |seed| cast.roll(content, seed));
        } else if let Some(book) = spellbook {
            let mut cast = SpellbookCast::default();
            (cast.book, cast.wil_at_risk) = (book, wil);
            return reply.roll(&chance, &seed, terminal, |seed| cast.roll(content, seed));
        }
        let cast = witchcraft.cast()?;
        if reply.odds {
            reply.give(1, |_| cast.odds(witchcraft.target))
        } else {
            reply.roll(&chance, &seed, terminal, |seed| cast.roll(content, seed))
        }
    }
}
