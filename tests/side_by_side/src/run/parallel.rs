//! Does work on several cores, with the same results, in the same order, as one core would give.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{panic, thread};

use anyhow::Result;

/// How many cores this process may use.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The result of the work on one item, with the index of that item.
struct Finished<Done> {
    index: usize,
    result: Done,
}

/// Does `work` on each item, on up to `cores` threads.
///
/// `take` gets each result with its index, in the order of the items. The work ends early if
/// `take` fails, or once `take` has been given a result that `is_last`.
pub fn in_order<Item: Sync, Done: Send>(
    items: &[Item],
    cores: usize,
    work: impl Fn(&Item) -> Done + Sync,
    is_last: impl Fn(&Done) -> bool + Sync,
    take: impl FnMut(usize, Done) -> Result<()>,
) -> Result<()> {
    let thread_count = cores.min(items.len()).max(1);
    let next_index = AtomicUsize::new(0);

    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for _ in 0..thread_count {
            let sender = sender.clone();
            scope.spawn(|| work_on_items(items, &next_index, &work, &is_last, sender));
        }
        // The receiver waits for results as long as any sender exists.
        drop(sender);

        take_in_order(receiver, &is_last, take)
    })
}

/// What each thread does: it claims the next item that no thread has begun, works on it, and
/// sends the result, until no item is left.
fn work_on_items<Item, Done>(
    items: &[Item],
    next_index: &AtomicUsize,
    work: impl Fn(&Item) -> Done,
    is_last: impl Fn(&Done) -> bool,
    sender: Sender<Finished<Done>>,
) {
    loop {
        let index = next_index.fetch_add(1, Ordering::Relaxed);
        let Some(item) = items.get(index) else { return };

        let result = work(item);
        if is_last(&result) {
            // No later result is wanted, so no thread should begin another item.
            next_index.store(items.len(), Ordering::Relaxed);
        }

        if sender.send(Finished { index, result }).is_err() {
            return; // The receiver has stopped taking results.
        }
    }
}

/// Hands the results to `take` by rising index, in whatever order the threads finish them.
fn take_in_order<Done>(
    receiver: Receiver<Finished<Done>>,
    is_last: impl Fn(&Done) -> bool,
    mut take: impl FnMut(usize, Done) -> Result<()>,
) -> Result<()> {
    // A result waits here until all those before it have been taken.
    let mut waiting = BTreeMap::new();
    let mut next_index = 0;

    for finished in receiver {
        waiting.insert(finished.index, finished.result);

        while let Some(result) = waiting.remove(&next_index) {
            if is_last(&result) {
                return take(next_index, result);
            }
            take(next_index, result)?;
            next_index += 1;
        }
    }
    Ok(())
}

/// Like [`in_order`], but gives the results as a list, or else the first error of `work`.
pub fn map<Item: Sync, Done: Send>(
    items: &[Item],
    cores: usize,
    work: impl Fn(&Item) -> Result<Done> + Sync,
    is_last: impl Fn(&Done) -> bool + Sync,
) -> Result<Vec<Done>> {
    let is_last_or_error = |result: &Result<Done>| match result {
        Ok(done) => is_last(done),
        Err(_) => true,
    };

    let mut results = Vec::new();
    in_order(items, cores, work, is_last_or_error, |_index, result| {
        results.push(result?);
        Ok(())
    })?;
    Ok(results)
}

/// Runs `one` on a new thread and `other` on this thread, at the same time, and gives both results.
pub fn both<A: Send, B>(one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let new_thread = scope.spawn(one);
        let other_result = other();
        match new_thread.join() {
            Ok(one_result) => (one_result, other_result),
            Err(panic_payload) => panic::resume_unwind(panic_payload),
        }
    })
}
