//! Work shared among threads, with its results taken in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

const STACK_BYTES: usize = 8 << 20;

/// Runs `work` for each index under `count` on up to `jobs` threads, and hands the results to `take` in order.
/// Workers wait for `take`, so memory does not grow with `count`. Its first error stops them.
pub fn in_order<T: Send, E>(
    count: usize,
    jobs: usize,
    work: impl Fn(usize) -> T + Sync,
    mut take: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    if count.min(jobs) <= 1 {
        return (0..count).map(work).try_for_each(take);
    }
    let next = AtomicUsize::new(0);
    // Not one rayon pool: Typst's PDF exporter yields to rayon, and nested jobs overflow the stack. A pool to each
    // worker keeps Typst's own parallel steps on that worker's thread.
    thread::scope(|scope| {
        let (finished, results) = mpsc::sync_channel(2 * jobs);
        for _ in 0..count.min(jobs) {
            let (finished, next, work) = (finished.clone(), &next, &work);
            let toil = move || {
                let mut indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                    .take_while(|index| *index < count);
                indices.try_for_each(|index| finished.send((index, work(index))).map_err(drop))
            };
            scope.spawn(move || {
                match rayon::ThreadPoolBuilder::new().num_threads(1).stack_size(STACK_BYTES).build() {
                    Ok(pool) => pool.install(toil),
                    Err(_) => toil(),
                }
            });
        }
        drop(finished);
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                take(result)?;
                due += 1;
            }
        }
        Ok(())
    })
}

/// Runs two pieces of work, side by side if `jobs` allows it.
pub(crate) fn both<A, B: Send>(
    jobs: usize,
    first: impl FnOnce() -> A,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    if jobs <= 1 {
        return (first(), second());
    }
    thread::scope(|scope| {
        let second = scope.spawn(second);
        (first(), second.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

/// Makes this thread a rayon pool of one, so that Typst starts no threads. It does nothing to one that is in a pool.
pub(crate) fn keep_typst_on_this_thread() {
    // The thread stays in the pool for good, so the pool must outlive this call.
    std::mem::forget(rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build());
}
