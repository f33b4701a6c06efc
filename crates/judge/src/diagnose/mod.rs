//! Why a solution fails, told from how it behaves. Its source is never searched.
//!
//! `survey` runs it on more cases. `fit` looks in the `catalogue` for wrong solutions that give the
//! same answers. Failing that, `errors` and `conditions` say what its failures share. `causes` reads
//! what one failure says by itself, and `slow` looks into a timeout.

mod catalogue;
mod causes;
mod conditions;
mod diagnosis;
mod errors;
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

use snake_core::{Problem, grouped};

pub use self::catalogue::mistakes;
pub(crate) use self::causes::cause_of;
use self::conditions::Condition;
use self::diagnosis::Claim;
pub use self::diagnosis::Diagnosis;
pub use self::mistake::{Kind, Mistake};
pub(crate) use self::observation::Observation;
use self::observation::Outcome;
pub(crate) use self::survey::Survey;
use crate::build::Failure;
use crate::case::{Case, Group};
use crate::error::JudgeError;
use crate::language::Language;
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
    language: Language,
) -> Result<Diagnosis, JudgeError> {
    let observations = &survey.observations;
    let is_right_so_far = observations.iter().all(Observation::is_right);
    if survey.reads_prints {
        let opening = "It printed the answer, but the judge looks only at what it returns.";
        let mut diagnosis = Diagnosis::new(Some("prints_answer"), opening);
        let Some(wrong) = observations.iter().find(|seen| !seen.is_right()) else {
            return Ok(diagnosis.complete());
        };
        if let Some(also) = named_by_answers(&wrong.case, observations, language) {
            diagnosis.mistakes.extend(also.mistakes);
            diagnosis.hint += &format!(" What it prints is wrong too. {}", also.hint);
            return Ok(Diagnosis { is_complete: also.is_complete, ..diagnosis });
        }
    }
    if failure.verdict == Verdict::TimeLimit && !case.is_tiny() && is_right_so_far {
        return Ok(slow::diagnose(executor, case, failure, observations)?.complete());
    }
    let cause = cause_of(Some(case), failure, &executor.program.warnings);
    if let Some(value) = only_answer(observations).filter(|_| cause.is_none()) {
        return Ok(same_answer(case, value, language));
    }
    if let Some(mut named) = named_by_answers(case, observations, language) {
        if let Some(cause) = cause.filter(|_| failure.verdict == Verdict::TimeLimit) {
            named.hint += &format!(" {}", cause.hint);
        }
        return Ok(named);
    }
    let mut diagnosis = cause.unwrap_or_else(|| Diagnosis::new(None, ""));
    let mut sentences = errors::describe(observations);
    // To confirm a condition, a solution that is stuck would need its whole time on each large case.
    if let Some(condition) = conditions::simplest(observations).filter(|_| !failure.is_costly())
        && holds_for_large_cases(executor, condition, case.problem())?
    {
        sentences.push(format!("In the cases tried, it fails only when {condition}."));
        diagnosis.claim = Some(Claim::FailsOnlyWhen(condition));
    } else if diagnosis.hint.is_empty() && sentences.is_empty() {
        sentences.push(group_counts(observations));
    }
    diagnosis.hint = format!("{} {}", diagnosis.hint, sentences.join(" ")).trim().into();
    Ok(diagnosis)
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

fn named_by_answers(case: &Case, seen: &[Observation], language: Language) -> Option<Diagnosis> {
    let fit = fit::best_fit(case, seen)?;
    let mut sentences = Vec::new();
    for (mistake, opening) in
        fit.mistakes.iter().zip(["It answers like a solution that", "It also"])
    {
        sentences.push(format!("{opening} {}. {}", mistake.behaviour, mistake.advice(language)));
    }
    if !fit.is_whole {
        sentences.push("Something else is wrong too.".into());
    }
    let (hint, claim) = (sentences.join(" "), Some(Claim::AnswersLike(fit.model)));
    Some(Diagnosis { mistakes: fit.mistakes, is_complete: fit.is_whole, hint, claim })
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

fn same_answer(case: &Case, value: String, language: Language) -> Diagnosis {
    let is_snake = matches!(case, Case::Snake(_));
    let (mistake, nudge) = match &*value {
        "-1" if is_snake => (
            "empty_board",
            "A board of size 0 does that. Does the constructor store the width and the height? \
             `width = width` stores nothing. Or is the new head taken for part of the body?",
        ),
        _ => (
            "constant_answer",
            "Does the result depend on the input, and can its first value change?",
        ),
    };
    let mut hint = format!("It returned {value} on every call that was tried. {nudge}");
    if is_snake && language == Language::Java {
        hint += " In Java, `==` does not compare the letters of two strings, so the head may never move.";
    }
    let claim = Some(Claim::AlwaysReturns(value));
    Diagnosis { claim, ..Diagnosis::new(Some(mistake), hint).complete() }
}

fn group_counts(observations: &[Observation]) -> String {
    let mut counts = Vec::new();
    for &group in Group::ALL {
        let tried = observations.iter().filter(|seen| seen.group == Some(group));
        let passed = tried.clone().filter(|seen| seen.is_right()).count() as u64;
        let tried = tried.count() as u64;
        if tried > 0 {
            counts.push(format!("{} of {} {group}", grouped(passed), grouped(tried)));
        }
    }
    let opening = if observations.iter().all(|seen| seen.outcome == Outcome::NoAnswer) {
        "It gave no answer to any case, so start from the error."
    } else {
        "Its failures have no one thing in common that the judge can see."
    };
    if counts.is_empty() {
        return opening.into();
    }
    format!("{opening} Of the cases tried, it passes {}.", counts.join(", "))
}
