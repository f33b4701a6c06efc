//! What a person has typed or chosen is still there after their next step.

use anyhow::{Result, ensure};
use serde_json::json;

use super::{Check, Visit};

pub(super) const CHECKS: &[Check] = &[
    a_name_is_kept_and_locks_nobody_out,
    edits_in_explain_are_kept,
    a_lesson_keeps_its_speed_and_focus,
    a_paused_game_and_a_seed_are_kept,
    scores_stay_on_their_board,
];

const NAME: &str = "#snake-settings [name=player]";

/// As a paste does, without leaving the field.
fn paste(visit: &Visit, selector: &str, text: &str) -> Result<()> {
    visit.evaluate(&format!(
        "Object.assign(document.querySelector({}), {{value: {}}}).dispatchEvent(new Event('input', {{bubbles: true}}))",
        json!(selector),
        json!(text)
    ))?;
    Ok(())
}

fn a_name_is_kept_and_locks_nobody_out(visit: &mut Visit) -> Result<()> {
    visit.go("#snake?width=5&height=5")?.wait_for("Ready")?;
    let path = format!("/v1/games/{}", visit.in_address("game=", "game")?);
    paste(visit, NAME, "Ada\tL")?;
    visit.reload()?.wait_for("Ready")?;
    snake_testkit::wait_until("it is named", || Ok(visit.server.get(&path)?["player"] == "Ada L"))?;
    visit.go("#snake?width=6&height=6")?.reload()?.wait_for("Ready")?;
    Ok(())
}

fn edits_in_explain_are_kept(visit: &mut Visit) -> Result<()> {
    visit.go("#explain?text=[1,0]%0A[2,3,1,1,4]")?.wait_for("Case 1 of 2")?;
    paste(visit, "#explain-text", "[9,9")?;
    visit.reload()?.wait_for("Case 1 of 2")?.click("#explain-next")?.wait_for("Case 2 of 2")?;
    ensure!(visit.value("#explain-text")? == "[9,9");
    visit.click("nav [href='#frog']")?.wait_for("From here")?;
    visit.back()?.wait_for("Case 2 of 2")?;
    ensure!(visit.value("#explain-text")? == "[9,9");
    Ok(())
}

fn a_lesson_keeps_its_speed_and_focus(visit: &mut Visit) -> Result<()> {
    visit.go("#explain?text=2,3,1,1,4")?.wait_for("Answer 2")?.choose("#step-rate", "50")?;
    visit.choose("#explain-algorithm", "dp")?.wait_until("location.hash.includes('dp')")?;
    visit.wait_for("Answer 2")?.evaluate("document.getElementById('step-forward').focus()")?;
    visit.press("→")?.wait_until("location.hash.includes('step=1')")?;
    ensure!(visit.value("#step-rate")? == "50");
    ensure!(visit.evaluate("document.activeElement.id")? == "step-forward");
    Ok(())
}

fn a_paused_game_and_a_seed_are_kept(visit: &mut Visit) -> Result<()> {
    visit.run_a_long_game()?;
    visit.press(" ")?.wait_for("Paused")?.choose("[name=speed]", "slow")?;
    visit.wait_for("Back to your paused game")?.reload()?.wait_for("Back to your paused game")?;

    visit
        .go("#snake?width=9000&height=9&seed=7")?
        .wait_for("Ready")?
        .press("→ ")?
        .wait_for("Paused")?;
    visit.click("nav [href='#frog']")?.wait_for("From here")?;
    visit.click("nav [href='#snake']")?.wait_for("Paused")?.press("↑")?.wait_for("Game over")?;
    visit.wait_for("Play again")?.click("#snake-again")?.wait_for("Ready")?;
    ensure!(visit.in_address("game=", "seed")? == "7");
    Ok(())
}

fn scores_stay_on_their_board(visit: &mut Visit) -> Result<()> {
    visit.finish_a_game(5, "Ada")?;
    visit.finish_a_game(6, "Bea")?;
    let tables = visit.server.get("/v1/scores")?;
    let second = &tables["tables"][1];
    let player = second["scores"][0]["player"].as_str().unwrap();
    visit.go("#scores")?.wait_for("Replay")?.choose("[name=table]", &second["id"].to_string())?;
    visit.wait_for(player)?.choose("[name=kind]", "bot")?;
    ensure!(visit.in_address("kind=", "table")? == second["id"].to_string());
    Ok(())
}
