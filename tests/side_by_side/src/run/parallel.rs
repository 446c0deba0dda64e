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
struct Finished<Output> {
    index: usize,
    result: Output,
}

/// Does `work` on each item, on up to `cores` threads.
///
/// `take_result` gets each result with its index, in the order of the items. The work ends early if
/// that fails, or after the first result of which `is_last_wanted` is true.
pub fn in_order<Item: Sync, Output: Send>(
    items: &[Item],
    cores: usize,
    work: impl Fn(&Item) -> Output + Sync,
    is_last_wanted: impl Fn(&Output) -> bool + Sync,
    take_result: impl FnMut(usize, Output) -> Result<()>,
) -> Result<()> {
    let thread_count = cores.min(items.len()).max(1);
    let next_index = AtomicUsize::new(0);

    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for _ in 0..thread_count {
            let sender = sender.clone();
            scope.spawn(|| work_on_items(items, &next_index, &work, &is_last_wanted, sender));
        }
        // The receiver waits for results as long as any sender exists.
        drop(sender);

        take_in_order(receiver, &is_last_wanted, take_result)
    })
}

/// What each thread does: it claims the next item that no thread has begun, works on it, and
/// sends the result, until no item is left or a result `is_last_wanted`.
fn work_on_items<Item, Output>(
    items: &[Item],
    next_index: &AtomicUsize,
    work: impl Fn(&Item) -> Output,
    is_last_wanted: impl Fn(&Output) -> bool,
    sender: Sender<Finished<Output>>,
) {
    loop {
        let index = next_index.fetch_add(1, Ordering::Relaxed);
        let Some(item) = items.get(index) else { return };

        let result = work(item);
        if is_last_wanted(&result) {
            // No later result is wanted, so no thread should begin another item.
            next_index.store(items.len(), Ordering::Relaxed);
        }

        if sender.send(Finished { index, result }).is_err() {
            return; // The receiver has stopped taking results.
        }
    }
}

/// Hands the results to `take_result` by rising index, in whatever order the threads finish them.
/// Stops after the first result of which `is_last_wanted` is true.
fn take_in_order<Output>(
    receiver: Receiver<Finished<Output>>,
    is_last_wanted: impl Fn(&Output) -> bool,
    mut take_result: impl FnMut(usize, Output) -> Result<()>,
) -> Result<()> {
    // A result waits here until all those before it have been taken.
    let mut waiting = BTreeMap::new();
    let mut next_index = 0;

    for finished in receiver {
        waiting.insert(finished.index, finished.result);

        while let Some(result) = waiting.remove(&next_index) {
            if is_last_wanted(&result) {
                return take_result(next_index, result);
            }
            take_result(next_index, result)?;
            next_index += 1;
        }
    }
    Ok(())
}

/// Does `work` on each item, on up to `cores` threads, and lists the outputs in the items' order.
/// The list ends with the first output that `is_last_wanted`. An error of `work` is passed on.
pub fn map<Item: Sync, Output: Send>(
    items: &[Item],
    cores: usize,
    work: impl Fn(&Item) -> Result<Output> + Sync,
    is_last_wanted: impl Fn(&Output) -> bool + Sync,
) -> Result<Vec<Output>> {
    let is_last_or_error = |result: &Result<Output>| match result {
        Ok(output) => is_last_wanted(output),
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
