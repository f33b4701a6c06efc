//! Why a solution fails, told from how it behaves.
//!
//! `survey` runs it on more cases. `fit` looks in the `catalogue` for wrong solutions that give the
//! same answers. Failing that, `wrong_move` or `conditions` says what its failures share. `causes` reads
//! what one failure says by itself, and `slow` looks into a timeout.

mod catalogue;
mod causes;
mod conditions;
mod diagnosis;
mod features;
mod fit;
mod jump_mistakes;
mod jump_model;
mod mistake;
mod model;
mod observation;
mod slow;
mod snake_mistakes;
mod snake_model;
mod survey;
mod usual_causes;
mod wrong_move;

use snake_core::Problem;

pub use self::catalogue::mistakes;
pub(crate) use self::causes::cause_of;
use self::conditions::Condition;
use self::diagnosis::Claim;
pub use self::diagnosis::Diagnosis;
pub use self::mistake::{Kind, Mistake};
pub(crate) use self::observation::Observation;
pub(crate) use self::survey::Survey;
use self::wrong_move::WrongMove;
use crate::build::Failure;
use crate::case::{Case, Group};
use crate::error::JudgeError;
use crate::find::SourceFile;
use crate::problems;
use crate::run::Executor;
use crate::verdict::Verdict;

pub(crate) const LEAK: &str = "This case passes alone and fails after others, so state leaks between \
    calls: look for a global, static or class-level variable, or a default argument.";

/// For a case that fails only after others.
pub(crate) fn diagnose_leak(executor: &mut Executor, case: &Case) -> Result<Diagnosis, JudgeError> {
    let mut diagnosis = Diagnosis::new(Some("leaks_state"), LEAK).complete();
    // Each needs a process of its own, so only a few are tried.
    for case in problems::sample(case.problem()).iter().step_by(11) {
        diagnosis.is_complete = diagnosis.is_complete && executor.test_alone(case)?.is_none();
    }
    Ok(diagnosis)
}

/// `failure` is that of `case`, the smallest failing case that was found.
pub(crate) fn diagnose(
    executor: &mut Executor,
    case: &Case,
    failure: &Failure,
    survey: &Survey,
    source: &SourceFile,
) -> Result<Option<Diagnosis>, JudgeError> {
    let observations = &survey.observations;
    let is_right_so_far = observations.iter().all(Observation::is_right);
    if survey.reads_prints {
        let opening = "It printed the answer, but the judge looks only at what it returns.";
        let mut diagnosis = Diagnosis::new(Some("prints_answer"), opening);
        let Some(wrong) = observations.iter().find(|seen| !seen.is_right()) else {
            return Ok(Some(diagnosis.complete()));
        };
        if only_answer(observations).is_none()
            && let Some(also) = named_by_answers(&wrong.case, observations, source)
        {
            diagnosis.mistakes.extend(also.mistakes);
            diagnosis.hint += &format!(" What it prints is wrong too. {}", also.hint);
            return Ok(Some(diagnosis.complete()));
        }
    }
    if failure.verdict == Verdict::TimeLimit && !case.is_tiny() && is_right_so_far {
        return Ok(Some(slow::diagnose(executor, case, failure, observations)?.complete()));
    }
    let cause = cause_of(Some(case), failure, &executor.program.warnings);
    if let Some(value) = only_answer(observations).filter(|_| cause.is_none()) {
        return Ok(Some(same_answer(case, value, source)));
    }
    // An error that names its own cause says more than the cases on which it comes.
    if cause.as_ref().is_some_and(|cause| cause.ids() == ["undefined_name"]) {
        return Ok(cause);
    }
    if let Some(mut named) = named_by_answers(case, observations, source) {
        if let Some(cause) = cause.filter(|_| failure.verdict == Verdict::TimeLimit) {
            named.hint += &format!(" {}", cause.hint);
        }
        return Ok(Some(named));
    }
    let Some(shared) = shared_by_failures(executor, case, failure, observations)? else {
        return Ok(cause);
    };
    Ok(Some(match cause {
        Some(cause) => Diagnosis {
            hint: format!("{} {}", cause.hint, shared.hint),
            claim: shared.claim,
            ..cause
        },
        None => shared,
    }))
}

/// The one fact that is true of every failure, and of the fewest cases that pass.
fn shared_by_failures(
    executor: &mut Executor,
    case: &Case,
    failure: &Failure,
    observations: &[Observation],
) -> Result<Option<Diagnosis>, JudgeError> {
    let passes = || observations.iter().filter(|seen| seen.is_right()).map(|seen| &seen.case);
    let wrong_move =
        WrongMove::shared_by(observations).filter(|_| failure.verdict == Verdict::WrongAnswer);
    let to_beat =
        wrong_move.map_or(usize::MAX, |kind| passes().filter(|case| kind.is_made_in(case)).count());
    // To confirm a condition, a solution that is stuck would need its whole time on each large case.
    if let Some(condition) = conditions::simplest(observations).filter(|_| !failure.is_costly())
        && passes().filter(|case| condition.is_met_by(case)).count() < to_beat
        && holds_for_large_cases(executor, condition, case.problem())?
    {
        let hint = format!("In the cases tried, it fails only when {condition}.");
        return Ok(Some(Diagnosis::new(None, hint).claiming(Claim::FailsOnlyWhen(condition))));
    }
    Ok(wrong_move.map(|kind| {
        let hint =
            format!("In the cases tried, its first wrong answer is always on a move that {kind}.");
        Diagnosis::new(None, hint).claiming(Claim::FirstGoesWrongOn(kind))
    }))
}

/// The survey leaves them out, and they can fail in a way that no small case does.
fn holds_for_large_cases(
    executor: &mut Executor,
    condition: Condition,
    problem: Problem,
) -> Result<bool, JudgeError> {
    for (group, case) in problems::all_cases(problem, 0).iter() {
        if *group == Group::Large
            && !condition.is_met_by(case)
            && let Some(failure) = executor.test(case)?
        {
            // A slow solution is not a wrong one.
            return Ok(failure.is_costly());
        }
    }
    Ok(true)
}

fn named_by_answers(case: &Case, seen: &[Observation], source: &SourceFile) -> Option<Diagnosis> {
    let fit = fit::best_fit(case, seen)?;
    let mut sentences = Vec::new();
    for (mistake, opening) in
        fit.mistakes.iter().zip(["It answers like a solution that", "It also"])
    {
        sentences.push(format!("{opening} {}. {}", mistake.behaviour, mistake.advice(source)));
    }
    let (hint, claim) = (sentences.join(" "), Some(Claim::AnswersLike(fit.model)));
    Some(Diagnosis { mistakes: fit.mistakes, is_complete: true, hint, claim })
}

/// The one value that it returned on every call, if there were enough calls to tell.
fn only_answer(observations: &[Observation]) -> Option<String> {
    const FEWEST_CASES: usize = 100;
    let mut only = None;
    for seen in observations {
        let answer = seen.answer()?;
        for value in seen.case.values_in(answer) {
            if *only.get_or_insert_with(|| value.to_owned()) != value {
                return None;
            }
        }
    }
    only.filter(|_| observations.len() >= FEWEST_CASES)
}

fn same_answer(case: &Case, value: String, source: &SourceFile) -> Diagnosis {
    let ends_every_game = case.problem() == Problem::Snake && value == "-1";
    let id = if ends_every_game { "empty_board" } else { "constant_answer" };
    let advice = catalogue::named(id).advice(source);
    let hint = format!("It returned {value} on every call that was tried. {advice}");
    Diagnosis::new(Some(id), hint).claiming(Claim::AlwaysReturns(value)).complete()
}
