//! Work on several cores, with the results that one core would give.

use std::collections::BTreeMap;
use std::sync::{Mutex, mpsc};
use std::{iter, panic, thread};

use anyhow::Result;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Does `work` on each item, and hands the results to `take` in order, up to one that `is_last`.
pub fn in_order<Item: Sync, Done: Send>(
    items: &[Item],
    cores: usize,
    work: impl Fn(&Item) -> Done + Sync,
    is_last: impl Fn(&Done) -> bool + Sync,
    mut take: impl FnMut(usize, Done) -> Result<()>,
) -> Result<()> {
    let queue = Mutex::new(items.iter().enumerate());
    let next = &|| {
        let (index, item) = queue.lock().ok()?.next()?;
        let done = work(item);
        if is_last(&done) {
            queue.lock().ok()?.by_ref().for_each(drop);
        }
        Some((index, done))
    };
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for sender in iter::repeat_n(sender, cores.clamp(1, items.len().max(1))) {
            scope.spawn(move || iter::from_fn(next).try_for_each(|it| sender.send(it).ok()));
        }
        let (mut early, mut index) = (BTreeMap::new(), 0);
        for (its_index, done) in receiver {
            early.insert(its_index, done);
            while let Some(done) = early.remove(&index) {
                if is_last(&done) {
                    return take(index, done);
                }
                take(index, done)?;
                index += 1;
            }
        }
        Ok(())
    })
}

/// The same results as a list, or the first error.
pub fn map<Item: Sync, Done: Send>(
    items: &[Item],
    cores: usize,
    work: impl Fn(&Item) -> Result<Done> + Sync,
    is_last: impl Fn(&Done) -> bool + Sync,
) -> Result<Vec<Done>> {
    let mut all = Vec::new();
    let is_last = |done: &Result<Done>| done.as_ref().map_or(true, &is_last);
    in_order(items, cores, work, is_last, |_, done| done.map(|it| all.push(it)))?;
    Ok(all)
}

/// Does both at once.
pub fn both<A: Send, B>(one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let (one, other) = (scope.spawn(one), other());
        (one.join().unwrap_or_else(|it| panic::resume_unwind(it)), other)
    })
}
