//! What a set of trials proves. Nothing here runs a program.

use itertools::Itertools;

use super::case::{Case, Topic};
use super::case::{Description, Model};
use super::trial::{Outcome, Proof, Trial, has_failed, smallest_failures};
use crate::run::{Trouble, last_lines};
use crate::verdict::{Finding, Gap, Requirement, Status};

/// The status of each requirement that has one of these topics.
pub fn statuses<C: Case>(trials: &[Trial<C>], topics: &[&Topic]) -> Vec<(Requirement, Status)> {
    let (mut statuses, mut troubles) = (Vec::new(), Vec::<&Trouble>::new());
    for &topic in topics {
        // The same crash at the same line is one fault, however many topics run into it.
        let is_known = |it: &Trouble| it.place.is_some() && troubles.contains(&it);
        let new = smallest_failures(trials, topic).filter(|it| !it.trouble().is_some_and(is_known));
        let new = new.collect_vec();
        troubles.extend(new.iter().filter_map(|trial| trial.trouble()));

        let own = trials.iter().filter(|trial| trial.topic == topic).collect_vec();
        let has_failed = |other: &&&Topic| has_failed(trials, other);
        let unclear = own.iter().find(|trial| trial.outcome == Outcome::Unclear);
        let status = match (topic.needs.iter().find(has_failed), unclear) {
            _ if !new.is_empty() => {
                Status::Fail(new.iter().map(|it| describe(it, trials)).collect())
            }
            _ if !own.is_empty() && own.iter().all(|it| it.proof(trials) == Proof::For) => {
                Status::Pass
            }
            (None, Some(trial)) => {
                let reason = "it is not clear which part of its output is the answer";
                Status::NotJudged(Gap::Open, trial.shows(Finding::new(reason)).into())
            }
            (need, _) => match need.or(topics.iter().find(has_failed)) {
                Some(blocker) => Status::blocked_by(blocker.requirement),
                None => Status::open("its runs do not agree with each other"),
            },
        };
        statuses.push((topic.requirement, status));
    }
    // A requirement's first failing topic speaks for it, or else its first and main topic.
    statuses.sort_by_key(|(_, status)| !matches!(status, Status::Fail(_)));
    statuses.into_iter().unique_by(|(requirement, _)| requirement.id).collect()
}

fn describe<C: Case>(failure: &Trial<C>, trials: &[Trial<C>]) -> Finding {
    if let Some(trouble) = failure.trouble() {
        return failure.shows(trouble.into());
    }
    let Description { headline, steps } = failure.case.describe(&failure.values);
    let printed = if failure.values.is_empty() { &*failure.run.output } else { "" };
    failure
        .shows(Finding { printed: last_lines(printed), steps, ..Finding::new(headline) })
        .with_mistake(mistake(failure.topic, trials))
}

/// A mistake is named only if most of the topic's trials have values, and its model gives them all.
/// Topics that need no other are equals, so each one's trials may refute a model that both have.
fn mistake<C: Case>(topic: &Topic, trials: &[Trial<C>]) -> Option<&'static str> {
    let is_equal = |other: &Topic| other.needs.is_empty() && topic.needs.is_empty();
    let model = C::models(topic).into_iter().find(|Model { mistake, gives }| {
        let has_it = |other: &Topic| C::models(other).iter().any(|model| model.mistake == *mistake);
        let is_about =
            |it: &&Trial<C>| it.topic == topic || (is_equal(it.topic) && has_it(it.topic));
        let (mut calm, crashed): (Vec<_>, Vec<_>) =
            trials.iter().filter(is_about).partition(|it| it.trouble().is_none());
        // Most models fail on a wrong answer, and small cases are quick to work out.
        calm.sort_by_key(|it| (it.is_right(), it.case.size()));
        calm.len() > crashed.len() && calm.iter().all(|it| gives(&it.case, &it.all_values))
    });
    model.map(|model| model.mistake)
}
