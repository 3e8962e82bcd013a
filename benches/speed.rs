//! Times whole processes, side by side with stock Typst on Barrow's own `--format typst` output.
//! docs/performance.md has the method. Words on the command line choose jobs by name.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

const BARROW: &str = env!("CARGO_BIN_EXE_barrow");

#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    /// Peak resident memory, where the system tells it.
    megabytes: f64,
}

struct Bench {
    folder: PathBuf,
    typst: String,
}

/// Linux keeps a running process's peak memory in a file.
fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1024.0)
}

fn run(mut command: Command) -> io::Result<Cost> {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::null()).spawn()?;
    let process = child.id();
    let watcher = thread::spawn(move || {
        let samples = std::iter::from_fn(|| {
            thread::sleep(Duration::from_millis(20));
            peak_megabytes(process)
        });
        samples.last().unwrap_or(f64::NAN)
    });
    let (status, seconds) = (child.wait()?, start.elapsed().as_secs_f64());
    if !status.success() {
        return Err(io::Error::other(format!("{command:?} failed")));
    }
    Ok(Cost { seconds, megabytes: watcher.join().unwrap_or(f64::NAN) })
}

fn median(mut costs: Vec<Cost>) -> Cost {
    costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    costs[costs.len() / 2]
}

/// The median of each of two jobs, run by turns so that a busy moment falls on both.
fn by_turns(rounds: usize, mut pair: impl FnMut(usize) -> io::Result<[Cost; 2]>) -> io::Result<[Cost; 2]> {
    let costs = (0..rounds).map(&mut pair).collect::<io::Result<Vec<_>>>()?;
    Ok([0, 1].map(|side| median(costs.iter().map(|pair| pair[side]).collect())))
}

fn report(job: &str, against: &str, [ours, other]: [Cost; 2]) {
    let show = |cost: Cost| {
        let memory = if cost.seconds > 0.3 && cost.megabytes.is_finite() {
            format!(", {:.0} MB", cost.megabytes)
        } else {
            String::new()
        };
        format!("{:.1} ms{memory}", cost.seconds * 1000.0)
    };
    println!("| {job} | {} | {against}: {} | {:.2} |", show(ours), show(other), other.seconds / ours.seconds);
}

/// What `barrow serve` at this address answers.
fn ask(address: &str, question: &Value) -> io::Result<Value> {
    let (mut server, question, mut reply) =
        (TcpStream::connect(address)?, question.to_string(), String::new());
    let length = question.len();
    server.write_all(
        format!("POST /answer HTTP/1.0\r\nHost: {address}\r\nContent-Length: {length}\r\n\r\n{question}")
            .as_bytes(),
    )?;
    server.read_to_string(&mut reply)?;
    let mut reply: Value = serde_json::from_str(reply.lines().last().unwrap_or_default())?;
    reply.get_mut("answer").map(Value::take).ok_or_else(|| io::Error::other(reply.to_string()))
}

/// Asks what the app does to show a kit's key: the kit, and then that page.
fn show_the_key(address: &str, options: &[[&str; 2]]) -> io::Result<Cost> {
    let start = Instant::now();
    let made = ask(
        address,
        &json!({ "ask": "make", "order": { "kind": "oneshot", "options": options }, "count": 1 }),
    )?;
    let bytes = BASE64_STANDARD.encode(json!({ "format": 1, "items": [made["item"]] }).to_string());
    let document = json!({ "name": "kit.json", "bytes": bytes });
    ask(address, &json!({ "ask": "preview", "document": document, "settings": {}, "leaf": [2, 2] }))?;
    Ok(Cost { seconds: start.elapsed().as_secs_f64(), megabytes: f64::NAN })
}

impl Bench {
    fn barrow(&self, arguments: &str) -> io::Result<Cost> {
        self.program(BARROW, arguments)
    }

    fn program(&self, program: &str, arguments: &str) -> io::Result<Cost> {
        let _ = fs::remove_dir_all(self.folder.join("output"));
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).arg("--quiet").current_dir(&self.folder);
        run(command)
    }

    fn stock(&self, source: &Path) -> io::Result<Cost> {
        let mut command = Command::new(&self.typst);
        command
            .args(["compile", "--ignore-system-fonts"])
            .arg(source)
            .arg("stock.pdf")
            .current_dir(&self.folder);
        run(command)
    }

    fn against_stock(&self, job: &str, arguments: &str, rounds: usize) -> io::Result<()> {
        let costs = by_turns(rounds, |round| {
            self.barrow(&format!("{arguments} --seed bench-{round} -o source.typ"))?;
            Ok([
                self.barrow(&format!("{arguments} --seed bench-{round}"))?,
                self.stock(Path::new("source.typ"))?,
            ])
        })?;
        report(job, "stock Typst", costs);
        Ok(())
    }

    fn a_file_each(&self, kind: &str, count: usize) -> io::Result<()> {
        let arguments = format!("{kind} --seed bench --count {count} --split");
        self.barrow(&format!("{arguments} --format typst -o {kind}"))?;
        let each = fs::read_dir(self.folder.join(kind))?
            .map(|source| self.stock(&source?.path()))
            .collect::<io::Result<Vec<_>>>()?;
        let stock = Cost { seconds: each.iter().map(|cost| cost.seconds).sum(), megabytes: f64::NAN };
        let ours = median((0..3).map(|_| self.barrow(&arguments)).collect::<io::Result<_>>()?);
        report(&format!("{count} {kind}s, a file each"), "stock Typst, one after another", [ours, stock]);
        Ok(())
    }

    fn compare(&self, job: &str, ours: &str, against: &str, other: &str, rounds: usize) -> io::Result<()> {
        let pair = |round: usize| {
            Ok([
                self.barrow(&format!("{ours} --seed bench-{round}"))?,
                self.barrow(&format!("{other} --seed bench-{round}"))?,
            ])
        };
        report(job, against, by_turns(rounds, pair)?);
        Ok(())
    }

    fn against_edition_1(&self) -> io::Result<()> {
        let Ok(released) = env::var("EDITION_1") else { return Ok(()) };
        for (job, arguments, rounds) in [
            ("100000 characters as JSON", "character --count 100000 --format json", 7),
            ("`roll 3d6`", "roll 3d6", 201),
        ] {
            let pair = |round: usize| {
                let arguments = format!("{arguments} --seed bench-{round}");
                Ok([self.barrow(&arguments)?, self.program(&released, &arguments)?])
            };
            report(job, "edition 1's release", by_turns(rounds, pair)?);
        }
        Ok(())
    }

    fn served_reroll(&self) -> io::Result<()> {
        let mut server =
            Command::new(BARROW).args(["serve", "--port", "0", "--quiet"]).stdout(Stdio::piped()).spawn()?;
        let link = server
            .stdout
            .take()
            .and_then(|said| BufReader::new(said).lines().next()?.ok())
            .unwrap_or_default();
        let address = link.trim_start_matches("http://").trim_end_matches('/');
        let costs = by_turns(21, |round| {
            let seed = format!("bench-{round}");
            show_the_key(address, &[["seed", &seed]])?;
            Ok([
                show_the_key(address, &[["seed", &seed], ["reroll", "room-5"]])?,
                self.barrow(&format!("oneshot --seed {seed} --reroll room-5"))?,
            ])
        });
        server.kill()?;
        server.wait()?;
        report("A room's reroll through `serve`", "a fresh run", costs?);
        Ok(())
    }

    /// Packs of about one and ten times the built-in content.
    fn packs(&self) -> io::Result<()> {
        for (pack, tables) in [("small", 500), ("large", 5000)] {
            fs::create_dir_all(self.folder.join(pack))?;
            fs::write(self.folder.join(pack).join("pack.toml"), "name = 'bench'")?;
            for file in 0..tables / 50 {
                let rows = "  'A row of about the usual length, in which {given-name} loses {d6 STR}.',\n"
                    .repeat(30);
                let text: String = (0..50)
                    .map(|table| format!("[table.bench-{file}-{table}]\nrows = [\n{rows}]\n"))
                    .collect();
                fs::write(self.folder.join(pack).join(format!("{file}.toml")), text)?;
            }
        }
        self.compare("Loading a pack of 1.1 MB", "roll d6 --pack small", "11 MB", "roll d6 --pack large", 5)
    }

    fn job(&self, name: &str) -> io::Result<()> {
        let sheets = "character --count 400 --split --jobs";
        match name {
            "sheet" => self.against_stock("One character sheet", "character", 41),
            "kit" => self.against_stock("One whole kit, forecast included", "oneshot", 21),
            "season" => self.against_stock("A season of six", "campaign", 11),
            "files" => self.a_file_each("character", 1000).and_then(|()| self.a_file_each("dungeon", 200)),
            "one-pdf" => self.against_stock("1000 characters in one PDF", "character --count 1000", 3),
            "volumes" => self.compare(
                "10000 pages, in volumes",
                "character --count 10000",
                "1000 pages",
                "character --count 1000",
                1,
            ),
            "json" => self.compare(
                "100000 characters as JSON",
                "character --count 100000 --format json",
                "10000",
                "character --count 10000 --format json",
                3,
            ),
            "answers" => {
                ["roll 3d6", "cast --dice 20 --odds", "oracle --format text"].iter().try_for_each(|answer| {
                    self.compare(&format!("`{answer}`"), answer, "one sheet", "character", 21)
                })
            }
            "threads" => self.compare(
                "400 sheets on two threads",
                &format!("{sheets} 2"),
                "one thread",
                &format!("{sheets} 1"),
                3,
            ),
            "generating" => self.compare(
                "Generating 200 dungeons",
                "dungeon --count 200 --jobs 1 --format json",
                "printing them too",
                "dungeon --count 200 --jobs 1",
                1,
            ),
            "imposing" => self.compare(
                "12 dungeons as a booklet",
                "dungeon --count 12 --layout booklet",
                "as a digest",
                "dungeon --count 12 --layout digest",
                5,
            ),
            "serve" => self.served_reroll(),
            "edition-1" => self.against_edition_1(),
            _ => self.packs(),
        }
    }
}

fn main() -> io::Result<()> {
    let bench = Bench {
        folder: Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed"),
        typst: env::var("TYPST").unwrap_or("typst".into()),
    };
    if Command::new(&bench.typst).arg("--version").output().is_err() {
        return Err(io::Error::other("this needs Typst 0.15 on the PATH, or its path in TYPST"));
    }
    let _ = fs::remove_dir_all(&bench.folder);
    fs::create_dir_all(&bench.folder)?;
    let chosen: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let jobs = [
        "sheet",
        "kit",
        "season",
        "files",
        "one-pdf",
        "volumes",
        "json",
        "answers",
        "threads",
        "generating",
        "imposing",
        "packs",
        "serve",
        "edition-1",
    ];
    println!("| Job | Barrow | Against | Times as fast |\n| --- | --- | --- | --- |");
    jobs.iter()
        .filter(|job| chosen.is_empty() || chosen.iter().any(|word| word == *job))
        .try_for_each(|job| bench.job(job))?;
    fs::remove_dir_all(&bench.folder)
}
