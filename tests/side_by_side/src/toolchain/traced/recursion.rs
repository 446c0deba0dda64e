//! Finds the recursions in what `tracer.c` has logged about one run.
//!
//! Work is counted in *steps*. A program takes one whenever it starts a function or a branch of the
//! student's own code, so every round of a loop takes at least one.

use std::collections::BTreeMap;

use itertools::Itertools;

/// One call of a function, with all the calls that it leads to.
#[derive(Clone, Copy)]
pub struct Recursion {
    /// The most calls of that function that were running at the same time.
    pub depth: usize,
    /// How many steps the program had taken before the call.
    pub steps_before: usize,
    /// How many it took from the call to its return.
    pub steps_inside: usize,
}

/// What one run has shown.
pub struct Trace {
    /// The deepest recursion of each function that called itself, by the function's number. Of
    /// equally deep ones, it is the first.
    pub recursions: BTreeMap<usize, Recursion>,
    /// Each thread has a stack of its own, so a recursion that leads through threads is not seen.
    pub has_threads: bool,
}

/// A line of the log.
struct Step {
    thread: usize,
    /// How many calls of the student's functions are running, this one included.
    level: usize,
    function: usize,
    address: usize,
}

impl Step {
    fn from_line(line: &str) -> Option<Self> {
        let numbers = line.split(' ').filter_map(|word| word.parse().ok());
        let [thread, level, function, address] = numbers.collect_array()?;
        Some(Self { thread, level, function, address })
    }
}

/// A call that has not returned yet.
struct RunningCall {
    function: usize,
    level: usize,
    depth: usize,
    steps_before: usize,
}

impl Trace {
    /// Replays the logged steps, to find each function's deepest recursion.
    ///
    /// Gives `None` for an empty log, which means that the tracing does not work on this machine.
    pub fn from_log(log: &str) -> Option<Self> {
        let mut steps = log.lines().filter_map(Step::from_line).collect_vec();
        // The threads are replayed one after another. Each keeps the order of its own steps.
        steps.sort_by_key(|step| step.thread);
        let has_threads = steps.first()?.thread != steps.last()?.thread;

        let mut trace = Self { recursions: BTreeMap::new(), has_threads };
        let mut start_addresses = BTreeMap::new();
        let mut running: Vec<RunningCall> = Vec::new();
        for (steps_before, step) in steps.iter().enumerate() {
            // The first step that is ever seen in a function is the one at its start.
            let start_address = *start_addresses.entry(step.function).or_insert(step.address);
            let is_call = step.address == start_address;

            // Returns are not logged, but show in the level, which counts the running calls. All
            // calls deeper than this step have ended. If it is a new call, so has the one that was
            // at its level.
            let lowest_ended_level = if is_call { step.level } else { step.level + 1 };
            let running_count = running.partition_point(|call| call.level < lowest_ended_level);
            trace.record_returns(&running.split_off(running_count), steps_before);

            if is_call {
                let &Step { function, level, .. } = step;
                running.push(RunningCall { function, level, depth: 1, steps_before });
                update_depth(&mut running, function);
            }
        }
        // The calls that are still running end with the log.
        trace.record_returns(&running, steps.len());
        Some(trace)
    }

    /// Keeps each of the `calls` that is its function's deepest recursion so far.
    fn record_returns(&mut self, calls: &[RunningCall], step_count: usize) {
        for &RunningCall { function, depth, steps_before, .. } in calls {
            let deepest_so_far = self.recursions.get(&function).map_or(1, |known| known.depth);
            if depth > deepest_so_far {
                let steps_inside = step_count - steps_before;
                self.recursions.insert(function, Recursion { depth, steps_before, steps_inside });
            }
        }
    }
}

/// Notes in the outermost call of `function` how many calls of it are running.
fn update_depth(running: &mut [RunningCall], function: usize) {
    let mut calls = running.iter_mut().filter(|call| call.function == function);
    if let Some(outermost) = calls.next() {
        outermost.depth = outermost.depth.max(1 + calls.count());
    }
}
