//! A program written against edition 1's library. It names every public item with its type, and must always compile.

#![allow(clippy::type_complexity, clippy::redundant_closure, clippy::let_unit_value, unused_imports)]

use std::path::Path;

use barrow::{Attribute, Cell, Content, Danger, Diagnostic, Direction, Game, Id, Place, Plan, Practical, Recipe, Rect};
use barrow::{Result, RoomKind, Seed, SpellShape, Stream, Temper, in_order};

macro_rules! fields {
    ($owner:ident { $($field:ident: $type:ty),* }) => { let _ = |owner: &$owner| { $(let _: &$type = &owner.$field;)* }; };
}

macro_rules! variants {
    ($owner:ident { $($variant:ident $(($($type:ty),*))?),* }) => { $(let _ = $owner::$variant$(as fn($($type),*) -> _)?;)* };
}

macro_rules! keywords {
    ($owner:ident { $($variant:ident = $word:literal),* }) => {$(
        assert_eq!(($owner::$variant.word(), $word.parse()), ($word, Ok($owner::$variant)));
        assert!($owner::ALL.contains(&$owner::$variant) && $owner::$variant.to_string() == $word);
    )*};
}

#[test]
fn answer_is_as_it_was() {
    use barrow::answer::*;
    use barrow::document::Character;
    use barrow::rules::witchcraft::Spell;
    use serde_json::Value;
    let _ = (Fight::default(), SpellbookCast::default(), WilesCast::default());
    fields!(Cast { spell: Spell, pool: Option<u32>, powder: u32, element: Option<String>, tricks: Vec<String>, in_combat: bool, from_scroll: bool, explodes: bool });
    fields!(SpellbookCast { book: String, wil_at_risk: Option<u32> });
    fields!(WilesCast { sign: Option<u32>, by_strength: bool, burdens: u32, residue: u32 });
    let _ = |a: Spell| { let _: Cast = Cast::new(a); };
    let _ = |a: &Cast, b: &Content, c: &Seed| { let _: Result<Answer> = Cast::roll(a, b, c); };
    let _ = |a: &Cast, b: Option<u32>| { let _: Result<Answer> = Cast::odds(a, b); };
    let _ = |a: &SpellbookCast, b: &Content, c: &Seed| { let _: Result<Answer> = SpellbookCast::roll(a, b, c); };
    let _ = |a: &WilesCast, b: &Content, c: &Seed| { let _: Result<Answer> = WilesCast::roll(a, b, c); };
    fields!(Fight { party: Vec<Character>, foes: Vec<String>, detachment: bool, leader: bool, may_retreat: bool, distant: bool, ambush: bool });
    let _ = |a: &Fight, b: &Content, c: &Seed| { let _: Result<Answer> = Fight::tell(a, b, c); };
    let _ = |a: &Fight, b: &Content, c: &Seed| { let _: Result<Answer> = Fight::odds(a, b, c); };
    fields!(Answer { text: String, data: Value });
    let _ = |a: &Content, b: Game, c: &str| { let _: Result<Roll> = Roll::read(a, b, c); };
    let _ = |a: &Roll, b: &Seed| { let _: Result<Answer> = Roll::roll(a, b); };
    let _ = |a: &Roll| { let _: Answer = Roll::odds(a); };
}

#[test]
fn the_top_is_as_it_was() {
    use barrow::document::{Character, Item, Kind};
    assert_eq!(in_order(3, 2, |index| index, |index| if index < 2 { Ok(()) } else { Err(index) }), Err(2));
    let seed: Seed = "Moth Lamp@1".parse().unwrap();
    assert_eq!((seed.to_string(), seed.stream("a").shuffled([1]), Cell(1, 2).1), ("moth-lamp@1".into(), vec![1], 2));
    assert_eq!((&*Id::from("Magic User"), Rect { x: 0, y: 0, width: 1, height: 1 }.x), ("magic-user", 0));
    fn shared<T: Send + Sync + std::fmt::Debug>() {}
    fn plain<T: Clone + PartialEq + Send + Sync + std::fmt::Debug>() {}
    let _ = (shared::<Content>, plain::<Recipe>, plain::<Seed>, plain::<Diagnostic>);
    let _: Box<dyn std::error::Error> = Box::new(Diagnostic::new("a cause"));
    fields!(Diagnostic { message: String, place: Option<Box<Place>>, hint: Option<String>, wrong_call: bool, others: Vec<Diagnostic> });
    fields!(Place { file: String, line: usize, column: usize });
    let _ = |a: &str| { let _: Diagnostic = Diagnostic::new(a); };
    let _ = |a: &str| { let _: Diagnostic = Diagnostic::wrong_call(a); };
    let _ = |a: &str, b: &Path, c: &std::io::Error| { let _: Diagnostic = Diagnostic::io(a, b, c); };
    let _ = |a: &str, b: &str, c: Vec<&str>| { let _: Diagnostic = Diagnostic::unknown(a, b, c); };
    let _ = |a: Diagnostic, b: &str| { let _: Diagnostic = Diagnostic::hint(a, b); };
    let _ = |a: Diagnostic, b: &str, c: &str, d: usize| { let _: Diagnostic = Diagnostic::at(a, b, c, d); };
    fields!(Rect { x: i32, y: i32, width: i32, height: i32 });
    keywords!(Direction { North = "north", East = "east", South = "south", West = "west" });
    let _ = |a: &Content| { let _: Result<Seed> = Seed::fresh(a); };
    let _ = |a: &Recipe, b: &Content| { let _: Result<Item> = Recipe::make(a, b); };
    let _ = |a: &Recipe, b: &Content| { let _: Vec<Recipe> = Recipe::each(a, b); };
    fields!(Recipe { kind: Kind, seed: Seed, game: Game, witchcraft: bool, subject: Option<String>, name: Option<String>, background: Option<String>, role: Option<String>, hirelings: Option<u32>, no_swap: bool, scars: u32, size: u32, rooms: u32, theme: Option<String>, danger: Danger, forecast: bool, party: Vec<Character>, players: bool, rerolls: Vec<String> });
    let _ = |a: Kind, b: Seed| { let _: Recipe = Recipe::new(a, b); };
    let _ = |a: &Recipe, b: usize| { let _: Recipe = Recipe::item(a, b); };
    let _ = |a: &Seed| { let _: &str = Seed::text(a); };
    let _ = |a: &Seed| { let _: u32 = Seed::edition(a); };
    let _ = |a: &Seed, b: usize| { let _: Seed = Seed::item(a, b); };
    let _ = |a: &Seed, b: &str| { let _: Stream = Seed::stream(a, b); };
    keywords!(Game { Cairn = "cairn", Wiles = "wiles" });
    keywords!(Attribute { Str = "STR", Dex = "DEX", Wil = "WIL" });
    keywords!(Danger { Mild = "mild", Fair = "fair", Deadly = "deadly" });
    keywords!(Temper { Hostile = "hostile", Wary = "wary", Talks = "talks" });
    keywords!(Plan { Halls = "halls", Tunnels = "tunnels", Caves = "caves", House = "house", Hull = "hull" });
    keywords!(RoomKind { Creatures = "creatures", Trap = "trap", Meddle = "meddle", Lore = "lore", Breather = "breather", Vault = "vault" });
    keywords!(SpellShape { Line = "line", Cone = "cone", Blast = "blast" });
    keywords!(Practical { DetectMagic = "detect-magic", Identify = "identify", CureMalady = "cure-malady", OpenClose = "open-close", Suggestion = "suggestion" });
}

#[test]
fn content_is_as_it_was() {
    use barrow::content::*;
    let _ = || { let _: Content = Content::built_in(); };
    let _ = |a: &Content| { let _: &[PackStamp] = Content::packs(a); };
    let _ = || { let _: &'static [&'static str] = Content::kinds(); };
    let _ = |a: &Content, b: &str| { let _: Vec<&str> = Content::ids(a, b).collect(); };
    let _ = |a: &Content| { let _: String = Content::digest(a); };
    let _ = || { let _: serde_json::Value = Content::schema(); };
    fields!(PackStamp { name: String, fingerprint: String });
    let _: &[(&str, &str)] = EXAMPLE_PACK;
    let _ = |a: &[&str]| { let _: Result<Content> = Content::with_packs(a); };
    let _ = || { let _: Result<()> = Content::check_built_in(); };
}

#[test]
fn dice_is_as_it_was() {
    use barrow::dice::*;
    let mut script = Scripted::new([1, 2, 3]);
    assert_eq!((script.die(6), script.sum(2, 6), "2d6".parse::<Dice>().unwrap().to_string()), (1, 5, "2d6".into()));
    fields!(Throw { faces: Vec<i64>, total: i64 });
    let _ = |a: Vec<u32>| { let _: Scripted = Scripted::new(a); };
    let _ = |a: &Scripted| { let _: bool = Scripted::is_spent(a); };
    let _ = |a: &Dice, b: &mut Stream| { let _: Throw = Dice::throw(a, b); };
    let _ = |a: &Dice| { let _: i64 = Dice::lowest(a); };
    let _ = |a: &Dice| { let _: i64 = Dice::highest(a); };
    let _ = |a: &Dice| { let _: Vec<(i64, f64)> = Dice::odds(a); };
}

#[test]
fn document_is_as_it_was() {
    use barrow::document::*;
    use barrow::dice::Dice;
    use serde_json::Value;
    fields!(Feature { kind: Id, at: Cell, large: bool });
    fields!(Space { area: Rect, shape: Shape, facing: Direction, number: Option<u32>, features: Vec<Feature> });
    fields!(Way { kind: LinkKind, path: Vec<Cell>, entrance: bool, flooded: bool });
    fields!(Stair { at: Cell, up: bool });
    fields!(Floor { name: String, spaces: Vec<Space>, ways: Vec<Way>, stairs: Vec<Stair> });
    fields!(Chart { plan: Plan, floors: Vec<Floor> });
    keywords!(Shape { Plain = "plain", Pillared = "pillared", Apse = "apse", Round = "round", Octagon = "octagon", Cross = "cross", Cavern = "cavern", Bow = "bow", Stern = "stern" });
    let _ = |a: &Dungeon| { let _: Chart = Dungeon::chart(a); };
    fields!(Foes { monster: Id, count: u32, temper: Temper });
    fields!(Trap { save: Attribute, attribute: Attribute, damage: Dice, armor: bool });
    fields!(Room { number: u32, name: String, kind: RoomKind, glance: String, bold: Vec<String>, details: Vec<Entry>, level: u32, area: Rect, shape: Shape, facing: Direction, sign: String, entry: String, hidden: bool, history: bool, treasure: bool, refers_to: Vec<u32>, foes: Option<Foes>, trap: Option<Trap>, features: Vec<Feature> });
    fields!(Link { from: u32, to: u32, kind: LinkKind, path: Vec<Cell>, key_in: Option<u32>, note: String, sign: String, back_sign: String, flooded: bool });
    fields!(WayIn { room: u32, text: String, path: Vec<Cell> });
    fields!(Faction { name: String, want: String });
    fields!(Encounter { on: [u32; 2], text: String, foes: Foes });
    fields!(Event { roll: u32, name: String, text: String });
    fields!(Prospects { any_death: f64, all_die: f64, reach_goal: f64, turns: u32, torches: u32, deadliest_room: Option<u32> });
    fields!(Forecast { delves: u32, party: Vec<String>, careful: Prospects, reckless: Prospects });
    fields!(Dungeon { kind: Kind, seed: Option<Seed>, recipe: Vec<String>, checksum: String, game: Game, name: String, theme: Id, plan: Plan, danger: Danger, door: String, history: String, hook: String, factions: Vec<Faction>, talker: String, threat: Id, prize: String, entrances: Vec<u32>, goal: u32, levels: Vec<String>, rooms: Vec<Room>, links: Vec<Link>, ways_in: Vec<WayIn>, events: Vec<Event>, encounters: Vec<Encounter>, monsters: Vec<Monster>, relics: Vec<Relic>, spellbooks: Vec<Spellbook>, asides: Vec<String>, forecast: Option<Forecast> });
    keywords!(LinkKind { Open = "open", Door = "door", Stuck = "stuck", Locked = "locked", Blocked = "blocked", Secret = "secret", Stairs = "stairs" });
    let _ = |a: &Link, b: u32| { let _: Option<u32> = Link::beyond(a, b); };
    let _ = |a: &Dungeon, b: u32| { let _: Option<&Room> = Dungeon::room(a, b); };
    fields!(Document { format: u32, items: Vec<Item> });
    let _: u32 = FORMAT;
    let _ = |a: Vec<Item>| { let _: Document = Document::new(a); };
    let _ = |a: &str| { let _: Result<(Document, Vec<Diagnostic>)> = Document::read(a); };
    let _ = || { let _: Value = Document::schema(); };
    fields!(Attack { name: String, damage: Dice, blast: bool, ranged: bool });
    fields!(Spellbook { kind: Kind, seed: Option<Seed>, recipe: Vec<String>, checksum: String, number: u32, name: String, effect: String, quirk: String, armor: u32 });
    fields!(Relic { kind: Kind, seed: Option<Seed>, recipe: Vec<String>, checksum: String, name: String, look: String, effect: String, uses: u32, recharge: String, value: u32, slots: Option<u32>, game: Game });
    fields!(Monster { kind: Kind, seed: Option<Seed>, recipe: Vec<String>, checksum: String, id: Id, name: String, hp: Option<u32>, armor: Option<u32>, str: Option<u32>, dex: Option<u32>, wil: Option<u32>, attacks: Vec<Attack>, magic_dice: u32, talks: bool, look: String, want: String, trick: String, sign: String, critical: String });
    let _ = |a: &Monster| { let _: String = Monster::stat_line(a); };
    let _ = |a: &Dungeon, b: &Room| { let _: usize = Dungeon::words_in(a, b); };
    fields!(Handout { title: String, text: String, signed: String, found_in: Option<u32> });
    fields!(Rumour { heard_by: String, text: String, is_true: Option<bool> });
    fields!(Inn { name: String, look: String, keeper: String, fare: String, gossip: Vec<String>, leads: Vec<String> });
    fields!(Threat { name: String, impact: String, segments: u32, portents: String, end: String });
    fields!(Oneshot { kind: Kind, seed: Option<Seed>, recipe: Vec<String>, checksum: String, game: Game, name: String, notice: Handout, writing: Handout, rumours: Vec<Rumour>, objectives: Vec<String>, dungeon: Dungeon, party: Party, shrine: Shrine, oracle: Oracle, rules: Vec<Chapter>, inn: Option<Inn>, threat: Option<Threat>, residue: Vec<Entry> });
    fields!(PlayerMap { kind: Kind, seed: Option<Seed>, recipe: Vec<String>, checksum: String, name: String, chart: Chart });
    fields!(PlayerKit { kind: Kind, seed: Option<Seed>, recipe: Vec<String>, checksum: String, game: Game, name: String, notice: Handout, rumours: Vec<Rumour>, map: PlayerMap, party: Party });
    let _ = |a: &Dungeon| { let _: PlayerMap = Dungeon::for_players(a); };
    let _ = |a: &Oneshot| { let _: PlayerKit = Oneshot::for_players(a); };
    keywords!(Kind { Character = "character", Hireling = "hireling", Party = "party", Dungeon = "dungeon", Oneshot = "oneshot", Shrine = "shrine", Oracle = "oracle", Spellbook = "spellbook", Relic = "relic", Monster = "monster", Rules = "rules", PlayerMap = "player-map", PlayerKit = "player-kit" });
    variants!(Item { Character(Box<Character>), Wanderer(Box<Wanderer>), Party(Box<Party>), Dungeon(Box<Dungeon>), Oneshot(Box<Oneshot>), Shrine(Box<Shrine>), Oracle(Box<Oracle>), Spellbook(Box<Spellbook>), Relic(Box<Relic>), Monster(Box<Monster>), Rules(Box<Rules>), PlayerMap(Box<PlayerMap>), PlayerKit(Box<PlayerKit>) });
    let _ = |a: &Item| { let _: Kind = Item::kind(a); };
    let _ = |a: &Item| { let _: &str = Item::name(a); };
    let _ = |a: &Item| { let _: Option<&Seed> = Item::seed(a); };
    let _ = |a: &Item| { let _: &[String] = Item::recipe(a); };
    let _ = |a: &Item| { let _: String = Item::command(a); };
    let _ = |a: &Item| { let _: Game = Item::game(a); };
    let _ = |a: &Item| { let _: bool = Item::is_edited(a); };
    let _ = |a: &Item| { let _: Vec<&Character> = Item::characters(a); };
    let _ = |a: &Item| { let _: Option<Chart> = Item::chart(a); };
    fields!(Gear { name: String, slots: u32, damage: Option<Dice>, ranged: bool, blast: bool, armor: u32, bonus: bool, uses: Option<u32>, carries: Option<u32>, accoutrement: bool, ready: bool, note: String });
    fields!(Traits { physique: String, skin: String, hair: String, face: String, speech: String, clothing: String, virtue: String, vice: String });
    fields!(Crest { field: Id, charge: Id });
    fields!(Scar { number: u32, name: String, story: String, effect: String });
    fields!(Service { wage: u32, motive: String, line: String, skill: String });
    fields!(Signature { name: String, dice: u32, needs: u32, effect: String, look: String });
    fields!(Tie { between: [u32; 2], text: String });
    fields!(Character { kind: Kind, seed: Option<Seed>, recipe: Vec<String>, checksum: String, name: String, title: String, background: Option<Id>, role: Option<Id>, age: u32, str: u32, dex: u32, wil: u32, hp: u32, armor: u32, gold: u32, portrait: String, items: Vec<Gear>, spellbooks: Vec<Spellbook>, scars: Vec<Scar>, hirelings: Vec<Character>, bond: String, traits: Traits, crest: Crest, service: Option<Service>, spells: Vec<Signature> });
    fields!(Wanderer { kind: Kind, seed: Option<Seed>, recipe: Vec<String>, checksum: String, game: Game, name: String, will: u32, wiles: u32, wits: u32, sign: u32, omen: String, backstory: String, items: Vec<String>, burden: String, objective: String, wounds: u32, stories: Vec<String>, portrait: String, crest: Crest });
    fields!(Party { kind: Kind, seed: Option<Seed>, recipe: Vec<String>, checksum: String, game: Game, name: String, members: Vec<Member>, ties: Vec<Tie> });
    variants!(Member { Cairn(Box<Character>), Wiles(Box<Wanderer>) });
    let _ = |a: &Member| { let _: &str = Member::name(a); };
    let _ = |a: &Party| { let _: Vec<&Character> = Party::characters(a).collect(); };
    let _ = |a: &Party| { let _: Vec<&Wanderer> = Party::wanderers(a).collect(); };
    let _ = |a: &Character| { let _: u32 = Character::slots(a); };
    let _ = |a: &Character| { let _: Option<u32> = Character::magic_dice(a); };
    fields!(Entry { name: String, text: String, house: bool });
    fields!(Prompt { question: Question, dice: Vec<u32>, words: String, text: String });
    fields!(RulesTable { name: String, columns: Vec<String>, rows: Vec<Vec<String>> });
    fields!(Chapter { title: String, entries: Vec<Entry>, tables: Vec<RulesTable> });
    fields!(Shrine { kind: Kind, seed: Option<Seed>, recipe: Vec<String>, checksum: String, game: Game, name: String, deity: String, title: String, domain: String, symbol: String, emblem: Id, place: String, idol: String, state: String, scene: String, offering: String, taboo: String, blessing: Entry, displeasure: String, bold: String, creative: String, moral: String, keeper: String });
    fields!(Oracle { kind: Kind, seed: Option<Seed>, recipe: Vec<String>, checksum: String, name: String, prompts: Vec<Prompt> });
    fields!(Rules { kind: Kind, seed: Option<Seed>, recipe: Vec<String>, checksum: String, game: Game, name: String, chapters: Vec<Chapter>, brief: Vec<Chapter> });
    keywords!(Question { Complication = "complication", Impact = "impact", Goal = "goal", Reaction = "reaction", Spell = "spell", Npc = "npc" });
}

#[test]
fn export_is_as_it_was() {
    use barrow::export::*;
    use barrow::document::{Chart, Item};
    use barrow::print::Printer;
    variants!(Data { Json, CompactJson, Toml });
    let _ = |a: Data| { let _: String = Data::head(a); };
    let _ = |a: Data, b: &Item, c: usize| { let _: Result<String> = Data::item(a, b, c); };
    let _ = |a: Data| { let _: &'static str = Data::tail(a); };
    let _ = |a: Data, b: &[Item]| { let _: Result<String> = Data::document(a, b); };
    fields!(Keepsheet { name: String, json: String, warnings: Vec<Diagnostic> });
    let _ = |a: &Item| { let _: Result<Vec<Keepsheet>> = kettlewright(a); };
    let _ = |a: &Item| { let _: String = text(a); };
    let _ = |a: &Item| { let _: String = markdown(a); };
    fields!(Walls { walls: Vec<Vec<[f64; 2]>>, doors: Vec<[[f64; 2]; 2]>, entrances: Vec<[[f64; 2]; 2]> });
    let _ = |a: &Printer, b: &Item, c: u32| { let _: Result<Vec<String>> = uvtt(a, b, c); };
    let _ = |a: &Chart, b: usize| { let _: Option<Walls> = Walls::of(a, b); };
}

#[test]
fn print_is_as_it_was() {
    use barrow::print::*;
    use barrow::document::Item;
    fn shared<T: Send + Sync>() {}
    let _ = (shared::<Printer>, Options::default().clone());
    let _ = |a: Options| { let _: Result<Printer> = Printer::new(a); };
    let _ = |a: &Printer| { let _: Vec<Diagnostic> = Printer::warnings(a); };
    let _ = |a: &Printer, b: &[Item]| { let _: Result<String> = Printer::source(a, b); };
    let _ = |a: &Printer, b: &[Item]| { let _: Result<Pages> = Printer::pages(a, b); };
    let _ = |a: &Printer, b: &[Item], c: &mut dyn FnMut(f64)| { let _: Result<Pages> = Printer::pages_with_progress(a, b, c); };
    fields!(Options { paper: Paper, layout: Layout, flip: Flip, map: Option<MapSize>, templates: Option<std::path::PathBuf>, jobs: usize });
    keywords!(Paper { A4 = "a4", Letter = "letter" });
    keywords!(Layout { Sheet = "sheet", TwoUp = "two-up", Digest = "digest", Booklet = "booklet", Zine = "zine", Cards = "cards" });
    keywords!(Flip { Short = "short", Long = "long" });
    keywords!(MapSize { Paper = "paper", Trimmed = "trimmed" });
    let _ = |a: Layout| { let _: bool = Layout::is_imposed(a); };
    let _ = |a: &Pages| { let _: usize = Pages::count(a); };
    let _ = |a: &Pages| { let _: &[Diagnostic] = Pages::warnings(a); };
    let _ = |a: &Pages| { let _: Result<Vec<u8>> = Pages::pdf(a); };
    let _ = |a: &Pages, b: usize| { let _: Result<String> = Pages::svg(a, b); };
    let _ = |a: &Pages, b: usize, c: u32| { let _: Result<Vec<u8>> = Pages::png(a, b, c); };
    let _: &[(&str, &str)] = TEMPLATES;
}

#[test]
fn rules_cairn_is_as_it_was() {
    use barrow::rules::cairn::*;
    use barrow::rules::witchcraft::{Casting, FelEnergy, Witch};
    let _ = |fight: &mut Fight, dice: &mut Stream| -> Outcome { fight.play(dice, &mut |_: &Fight, _: Beat| {}) };
    assert_eq!((read_scroll(&mut Some(1)), Scores::new(1, 2, 3)[Attribute::Dex]), (Some(1), 2));
    fields!(Body { scores: Scores, max_scores: Scores, hp: u32, max_hp: u32, armor: u32, load: Load, condition: Condition, deprived: bool, panicked: bool, doomed: bool });
    variants!(Condition { Standing, Dying, Paralyzed, Delirious, Dead });
    variants!(Blow { Glancing(u32), ToZero(u32), Wounding(u32, Save), Critical(u32, Save), Fatal });
    let _ = |a: u32, b: u32, c: u32| { let _: Scores = Scores::new(a, b, c); };
    let _ = |a: Scores, b: u32, c: u32| { let _: Body = Body::new(a, b, c); };
    let _ = |a: &Body| { let _: bool = Body::is_standing(a); };
    let _ = |a: &Body| { let _: u32 = Body::hit_protection(a); };
    let _ = |a: &Body, b: Attribute, c: &mut Stream| { let _: Save = Body::save(a, b, c); };
    let _ = |a: &mut Body, b: u32, c: &mut Stream| { let _: Blow = Body::take_damage(a, b, c); };
    let _ = |a: &mut Body, b: Attribute, c: u32| { let _: () = Body::lose(a, b, c); };
    let _ = |a: &mut Body| { let _: () = Body::bandage(a); };
    let _ = |a: &mut Body| { let _: () = Body::hour_without_aid(a); };
    let _ = |a: &mut Body| { let _: () = Body::short_rest(a); };
    let _ = |a: &mut Body| { let _: () = Body::nights_rest(a); };
    let _ = |a: &mut Body| { let _: () = Body::weeks_rest(a); };
    let _ = |a: &mut Body| { let _: () = Body::day_deprived(a); };
    let _ = |a: &mut Body, b: &mut Stream| { let _: Save = Body::save_against_panic(a, b); };
    fields!(Weapon { die: u32, second: Option<u32>, blast: bool, ranged: bool });
    fields!(Edge { impaired: bool, enhanced: bool });
    fields!(Combatant { part: Part, body: Body, weapon: Weapon, edge: Edge, detachment: bool, leader: bool, witch: Option<Witch>, fled: bool, scars: u32 });
    variants!(Part { Player, Hireling, Foe });
    let _ = |a: Weapon, b: Edge, c: &mut Stream| { let _: u32 = damage(a, b, c); };
    let _ = |a: usize, b: usize, c: usize| { let _: bool = morale_is_due(a, b, c); };
    let _ = |a: u32| { let _: Weapon = Weapon::new(a); };
    let _ = |a: Weapon, b: &mut Stream| { let _: u32 = Weapon::blast_count(a, b); };
    let _: Weapon = Weapon::UNARMED;
    let _ = |a: Part, b: Body, c: Weapon| { let _: Combatant = Combatant::new(a, b, c); };
    let _ = |a: &Combatant| { let _: bool = Combatant::is_fighting(a); };
    let _ = |a: &Combatant, b: &Combatant| { let _: bool = Combatant::blasts(a, b); };
    let _ = |a: &Combatant, b: &Combatant, c: bool| { let _: Edge = Combatant::edge_against(a, b, c); };
    let _ = |a: &mut Stream| { let _: Scores = roll_attributes(a); };
    let _ = |a: Scores, b: Attribute| { let _: Scores = swap(a, b); };
    let _ = |a: &mut Stream| { let _: u32 = roll_hit_protection(a); };
    let _ = |a: &mut Stream| { let _: u32 = roll_age(a); };
    let _ = |a: &mut Stream| { let _: u32 = roll_gold(a); };
    fields!(Turn { lingers: bool, hurries: bool, new_area: bool, loud: bool });
    fields!(Light { lightings: u32, turns_left: u32, needed: u32 });
    fields!(Trap { save: Attribute, harms: Attribute, armor_helps: bool });
    variants!(Event { Encounter, Sign, Environment, Loss, Exhaustion, Quiet });
    variants!(Exhaustion { Rest, Fatigue, Ration });
    let _ = |a: Exhaustion, b: std::slice::IterMut<Body>, c: &mut u32, d: &mut Stream| { let _: Option<Event> = exhaustion(a, b, c, d); };
    let _ = |a: bool, b: bool| { let _: bool = can_rest(a, b); };
    let _ = |a: Vec<&Body>, b: &mut Stream| { let _: Save = force_door(a, b); };
    let _ = |a: &mut Stream| { let _: Event = Event::roll(a); };
    let _ = |a: Turn| { let _: u32 = Turn::feet(a); };
    let _ = |a: Turn, b: &mut Stream| { let _: Option<Event> = Turn::event(a, b); };
    let _ = |a: u32| { let _: Light = Light::new(a); };
    let _ = |a: &mut Light| { let _: bool = Light::burn(a); };
    let _ = |a: &mut Light| { let _: () = Light::blow_out(a); };
    let _: u32 = Light::TURNS_A_LIGHTING;
    let _: u32 = Light::LIGHTINGS_A_TORCH;
    let _ = |a: bool, b: &mut Stream| { let _: bool = Trap::is_sprung(a, b); };
    let _ = |a: Trap, b: &mut Body, c: u32, d: &mut Stream| { let _: u32 = Trap::spring(a, b, c, d); };
    fields!(Fight { party: &mut [Combatant], foes: &mut [Combatant], may_retreat: bool, distant: bool, ambush: bool });
    variants!(Side { Party, Foes });
    variants!(Beat { Round(u32), Hesitates(Who, Option<Save>), Strikes(&'static [(usize, u32)], Who, Blow), Scarred(Who, Scar), Closes(Who), Casts(Who, &'static FelEnergy, &'static Casting), Resists(Who, Save), Steadies(Who, Save), Morale(Who, Save), Retreats(Who, Save) });
    variants!(Outcome { Won, Routed, Retreated, Lost, Stalemate });
    let _ = |a: &mut [Combatant], b: &mut [Combatant]| { let _: Fight = Fight::new(a, b); };
    let _ = |a: &Fight, b: Who| { let _: &Combatant = Fight::combatant(a, b); };
    fields!(Load { slots: u32, gear: u32, fatigue: u32 });
    let _: u32 = SLOTS;
    let _: u32 = BACKPACK_SLOTS;
    let _: u32 = MOST_ARMOR;
    let _ = |a: u32| { let _: u32 = coin_slots(a); };
    let _ = |a: Vec<u32>| { let _: u32 = armor(a); };
    let _ = |a: u32| { let _: Load = Load::carrying(a); };
    let _ = |a: u32| { let _: Load = Load::carrier(a); };
    let _ = |a: Load| { let _: u32 = Load::free(a); };
    let _ = |a: Load| { let _: bool = Load::is_full(a); };
    let _ = |a: &mut Load, b: u32| { let _: bool = Load::take(a, b); };
    let _ = |a: &mut Load| { let _: bool = Load::drop_item(a); };
    let _ = |a: &mut Load| { let _: bool = Load::add_fatigue(a); };
    fields!(SpellbookCast { save: Option<Save>, may_enhance: bool, dropped_item: bool });
    fields!(Relic { uses: u32, max_uses: u32 });
    let _ = |a: &mut Body, b: bool, c: &mut Stream| { let _: SpellbookCast = cast_spellbook(a, b, c); };
    let _ = |a: u32| { let _: Relic = Relic::new(a); };
    let _ = |a: &mut Relic| { let _: bool = Relic::invoke(a); };
    let _ = |a: &mut Relic| { let _: () = Relic::recharge(a); };
    fields!(Save { roll: u32, score: u32, passed: bool });
    variants!(Reaction { Hostile, Wary, Curious, Kind, Helpful });
    let _ = |a: u32, b: &mut Stream| { let _: Save = save(a, b); };
    let _ = |a: u32, b: &mut Stream| { let _: Save = opposed_save(a, b); };
    let _ = |a: Vec<u32>, b: &mut Stream| { let _: Save = joint_save(a, b); };
    let _ = |a: &mut Stream| { let _: Reaction = reaction(a); };
    let _ = |a: &mut Stream| { let _: bool = die_of_fate(a); };
    fields!(Scar { row: u32, place: Option<u32> });
    let _ = |a: &mut Body, b: u32, c: &mut Stream| { let _: Scar = Scar::suffer(a, b, c); };
    let _ = |a: Scar, b: &mut Body, c: &mut Stream| { let _: () = Scar::heal(a, b, c); };
    let _ = |a: &mut Body, b: &mut Stream| { let _: Scar = Scar::of_veteran(a, b); };
}

#[test]
fn rules_wiles_is_as_it_was() {
    use barrow::rules::wiles::*;
    fields!(Spell { verb: u32, target: u32, strength: u32 });
    fields!(Attempt { test: Test, changes_place: Option<u32> });
    let _: [u32; 3] = RESIDUE_THRESHOLDS;
    let _ = |a: Spell, b: Option<u32>, c: u32, d: &mut Residue, e: &mut Stream| { let _: Attempt = cast(a, b, c, d, e); };
    let _ = |a: &mut Stream| { let _: Spell = Spell::roll(a); };
    let _ = |a: u32| { let _: Residue = Residue::of(a); };
    let _ = |a: Residue| { let _: u32 = Residue::amount(a); };
    variants!(Impact { Minor, Average, Huge });
    let _ = |a: &mut Stream| { let _: (u32, Option<u32>) = complication(a); };
    let _ = |a: u32| { let _: Impact = Impact::of(a); };
    let _ = |a: Impact| { let _: &'static str = Impact::word(a); };
    let _ = |a: Impact| { let _: u32 = Impact::segments(a); };
    fields!(Qualities { will: u32, wiles: u32, wits: u32, sign: u32 });
    fields!(Test { roll: u32, total: u32, target: u32, passed: bool });
    let _: u32 = WOUND_BOXES;
    let _ = |a: u32, b: u32, c: &mut Stream| { let _: Test = test(a, b, c); };
    let _ = |a: &mut Stream| { let _: Qualities = Qualities::roll(a); };
    let _ = |a: &mut Wounds| { let _: () = Wounds::take(a); };
    let _ = |a: &mut Wounds| { let _: () = Wounds::tend(a); };
    let _ = |a: Wounds| { let _: bool = Wounds::is_out_of_the_story(a); };
}

#[test]
fn rules_witchcraft_is_as_it_was() {
    use barrow::rules::witchcraft::*;
    fields!(Casting { faces: Vec<u32>, successes: u32, powder_spent: u32, mishap: Mishap });
    fields!(Witch { accoutrements: u32, powder: u32, exhausted: u32, silenced: bool, explodes: bool });
    fields!(Scroll { spell: Spell });
    variants!(Mishap { None, Doubles, Triples, Quadruples, Quintuples });
    let _: u32 = POWDER_USES;
    let _ = |a: Mishap, b: &mut barrow::rules::cairn::Body| { let _: () = Mishap::afflict(a, b); };
    let _ = |a: Spell| { let _: Scroll = Scroll::of(a); };
    let _ = |a: &Scroll| { let _: u32 = Scroll::days_to_scribe(a); };
    let _ = |a: Scroll, b: &mut Stream| { let _: Casting = Scroll::read(a, b); };
    let _ = |a: u32, b: u32| { let _: Witch = Witch::new(a, b); };
    let _ = |a: &Witch| { let _: u32 = Witch::pool(a); };
    let _ = |a: &Witch, b: &Spell| { let _: Result<()> = Witch::can_cast(a, b); };
    let _ = |a: &mut Witch, b: &Spell, c: bool, d: &mut Stream| { let _: Result<Casting> = Witch::cast(a, b, c, d); };
    let _ = |a: &mut Witch, b: Spell| { let _: Result<Scroll> = Witch::scribe(a, b); };
    let _ = |a: &mut Witch| { let _: () = Witch::short_rest(a); };
    let _ = |a: &mut Witch| { let _: () = Witch::long_rest(a); };
    fields!(Odds { success: f64, powder: f64, doubles: f64, triples: f64, quadruples: f64, quintuples: f64 });
    let _: u32 = MOST_DICE;
    let _ = |a: u32, b: u32| { let _: Odds = odds(a, b); };
    fields!(FelEnergy { extra_damage: u32, powerful: u32, extra_targets: u32, shape: Option<SpellShape>, elemental: bool, sight: bool, tricks: u32, harmless: bool, weaken: u32 });
    variants!(Spell { Fel(FelEnergy), Practical(Practical, u32), FreeForm(u32) });
    let _ = |a: u32| { let _: u32 = hit_dice(a); };
    let _ = |a: &FelEnergy| { let _: Vec<(&'static str, u32)> = FelEnergy::costs(a); };
    let _ = |a: &FelEnergy, b: u32| { let _: u32 = FelEnergy::damage_each(a, b); };
    let _ = |a: &FelEnergy, b: u32| { let _: u32 = FelEnergy::damage_in_all(a, b); };
    let _ = |a: &Spell| { let _: Vec<(&'static str, u32)> = Spell::costs(a); };
    let _ = |a: &Spell| { let _: u32 = Spell::cost(a); };
    let _ = |a: &Spell| { let _: String = Spell::sum(a); };
    let _ = |a: &Spell| { let _: u32 = Spell::needs(a); };
}
