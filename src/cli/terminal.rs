//! Messages and progress, on standard error.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::Write;
use std::num::NonZero;
use std::sync::{Mutex, PoisonError};

use barrow::Diagnostic;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::{files, interrupt};

pub struct Terminal {
    quiet: bool,
    pub jobs: usize,
    bar: ProgressBar,
    warned: Mutex<BTreeSet<String>>,
}

impl Terminal {
    pub fn new(quiet: bool, jobs: Option<u16>) -> Self {
        let jobs =
            jobs.map_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get), usize::from);
        Self {
            quiet,
            jobs,
            bar: ProgressBar::hidden().with_finish(ProgressFinish::AndClear),
            warned: Mutex::default(),
        }
    }

    /// A message that nobody can be shown is no reason to stop.
    fn line(&self, message: impl Display) {
        self.bar.suspend(|| _ = writeln!(std::io::stderr(), "{message}"));
    }

    pub fn say(&self, message: impl Display) {
        if !self.quiet {
            self.line(message);
        }
    }

    /// Each warning is given once, however many pages earn it.
    pub fn warn(&self, warnings: &[Diagnostic]) {
        for warning in warnings.iter().map(|warning| format!("warning: {warning}")) {
            if self.warned.lock().unwrap_or_else(PoisonError::into_inner).insert(warning.clone()) {
                self.line(warning);
            }
        }
    }

    pub fn fail(&self, fault: &Diagnostic) {
        self.end_progress();
        if interrupt::has_come() {
            let summary = files::written_so_far().unwrap_or("No file was written".into());
            return self.line(format!("\nerror: interrupted. {summary}"));
        }
        [fault].into_iter().chain(&fault.others).for_each(|fault| self.line(format!("error: {fault}")));
        if fault.is_cut_short {
            self.line(format!(
                "The list stops at {} problems. Mend these to see the rest.",
                1 + fault.others.len()
            ));
        } else if !fault.others.is_empty() {
            self.line(format!("{} problems in all.", 1 + fault.others.len()));
        }
        files::written_so_far().into_iter().for_each(|summary| self.line(summary));
    }

    /// Shows a bar for a batch, if standard error is a terminal.
    pub fn progress(&self, done: usize, count: usize) {
        if self.bar.length().is_none() && !self.quiet {
            self.bar.set_length(count as u64);
            self.bar.set_style(
                ProgressStyle::with_template("{bar:40} {pos}/{len}, {eta} left")
                    .unwrap_or(ProgressStyle::default_bar()),
            );
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.set_position(done as u64);
    }

    pub fn end_progress(&self) {
        self.bar.finish_and_clear();
    }
}
