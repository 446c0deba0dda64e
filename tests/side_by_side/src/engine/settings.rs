//! The choices that the command line makes about how to judge.

use std::time::Duration;

/// The time for one run, unless `--timeout` gives another.
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Settings {
    /// Whether to fail what would otherwise be only a note, such as other spacing.
    pub exact: bool,
    /// Whether to run a starter's own tests. Only some reports have room for what they find.
    pub tests_starters: bool,
    /// How to make the first call of `find_operations`, if the user has said so.
    pub first_call: Option<String>,
    /// What to type at the 100 game's menu, if the user has said so.
    pub keys: Option<String>,
    /// The time for one run, if the user has set it.
    pub time_limit: Option<Duration>,
    /// How many runs of one program may be made at once.
    pub cores: usize,
    /// The one input to try, in place of the suite.
    pub input: Option<Vec<u8>>,
}

impl Settings {
    /// How long one run may take.
    pub fn time_limit(&self) -> Duration {
        self.time_limit.unwrap_or(DEFAULT_TIME_LIMIT)
    }
}
