//! What a problem is.

use anyhow::Result;

use super::case::Example;
use super::{Evidence, Subject};
use crate::submission::{Signs, StarterFile};
use crate::toolchain::c::Harness;
use crate::verdict::{Requirement, Verdict};

/// Makes the examples in an input file or, with none, those of the suite.
type Examples = fn(Option<&[u8]>) -> Result<Vec<Example>>;

pub struct Problem {
    pub name: &'static str,
    /// What the handout calls the file, without its extension.
    pub handout_name: &'static str,
    /// Our C version, built in so that the checker needs no checkout.
    pub c_source: &'static str,
    /// The name and text of each file in its `starter/`, with those to fill in first.
    pub starters: &'static [StarterFile],
    /// The checklist between `builds` and `memory`.
    pub requirements: &'static [Requirement],
    /// The requirement without which there is no judgement.
    pub behaviour: Requirement,
    /// The requirements without which the handout gives no marks.
    pub essential: &'static [Requirement],
    pub harness: Harness,
    /// What a whole program is started with.
    pub arguments: &'static [&'static str],
    /// Ends "This input is", for a student who has no checker.
    pub input_is: &'static str,
    pub cases: fn() -> usize,
    /// What our C and our Rust are compared on.
    pub examples: Examples,
    /// Fills in the checklist.
    pub judge: fn(&Subject, &mut Verdict) -> Result<Evidence>,
}

impl Problem {
    pub fn signs(&self) -> Signs {
        let function = self.harness.function.as_ref().map(|it| (it.name, it.parameters()));
        Signs { names: [self.name, self.handout_name], function, starters: self.starters }
    }
}
