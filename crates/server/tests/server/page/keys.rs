//! The keys go where the screen says.

use anyhow::{Result, ensure};
use serde_json::json;

use super::{Check, Visit};
use crate::steer;

pub(super) const CHECKS: &[Check] = &[
    after_a_control_is_used,
    a_button_keeps_the_focus,
    notes_show_what_was_read,
    the_first_turn_and_other_layouts,
    a_watcher,
];

fn a_button_keeps_the_focus(visit: &mut Visit) -> Result<()> {
    const TAB: &str = "\u{e004}";
    visit.go("#explain?text=[1,0] [2,0,0] [1,1,1,1]")?.wait_for("Case 1 of 3")?;
    visit
        .click("#explain-next")?
        .wait_for("Case 2 of 3")?
        .press("⏎")?
        .wait_for("Answer 3")?
        .press("⏎")?;
    ensure!(visit.evaluate("document.activeElement.id")? == "explain-next");

    visit
        .go("#auto?paused=1")?
        .wait_for("planned")?
        .evaluate("document.getElementById('auto-play').focus()")?;
    visit
        .press(TAB)?
        .press("  ")?
        .wait_until("document.getElementById('auto-turn').innerText === '2'")?;
    ensure!(visit.text("auto-play")? == "Play");
    Ok(())
}

fn notes_show_what_was_read(visit: &mut Visit) -> Result<()> {
    let notes = "nums = [1,1,1]%0AEdge case: [0] is done%0A[[3,2,[[0,1]]],['R']]";
    visit.go(&format!("#explain?text={notes}"))?.wait_for("Answer 2")?.wait_for("[0] line 2")?;
    visit.click("#explain-read-list button:last-child")?.wait_for("[null,1]")?;
    visit.click("#explain-passed-list button")?.wait_for("Answer 0")?;
    ensure!(visit.evaluate("document.activeElement.innerText")? == "[0] line 2");
    visit.reload()?.wait_for("Answer 0")?.back()?.wait_for("[null,1]")?;
    Ok(())
}

fn after_a_control_is_used(visit: &mut Visit) -> Result<()> {
    visit.go("#frog?seed=7")?.wait_for("From here")?.choose("#frog-difficulty", "medium")?;
    let seed = visit.in_address("medium", "seed")?;
    visit.evaluate("document.getElementById('frog-difficulty').focus()")?;
    visit.press("h")?.wait_for("Hint:")?;
    ensure!(visit.in_address("medium", "seed")? == seed);

    visit.run_a_long_game()?;
    visit.click("#snake-watch")?.press(" ")?.wait_for("Paused")?;
    visit.evaluate("document.querySelector('[name=speed]').focus()")?;
    visit
        .press("↓")?
        .wait_until("/^[123]$/.test(document.getElementById('snake-title').innerText)")?;
    visit.wait_until("document.getElementById('snake-message').hidden")?;
    ensure!(visit.value("[name=speed]")? == "normal");
    Ok(())
}

fn the_first_turn_and_other_layouts(visit: &mut Visit) -> Result<()> {
    visit
        .go("#snake?width=9&height=3&speed=turbo")?
        .wait_for("Go ↓ or → to start.")?
        .press("↑←")?;
    // The key at S, on a Russian layout with Caps Lock.
    visit.evaluate("dispatchEvent(new KeyboardEvent('keydown', {key: 'Ы', code: 'KeyS'}))")?;
    visit.wait_for("Game over")?;
    ensure!(visit.text("snake-turn")? == "3");
    Ok(())
}

fn a_watcher(visit: &mut Visit) -> Result<()> {
    let game = json!({"width": 9000, "height": 9, "speed": "slow", "player": "Ada"});
    let game = visit.server.post("/v1/games", &game)?;
    let mut player = steer(&visit.server, &game, "R")?;
    player.receive_a("tick")?;
    visit.go(&format!("#snake?watch={}", game["id"].as_str().unwrap()))?;
    visit.wait_for("You are watching Ada’s game.")?;
    ensure!(visit.evaluate("document.getElementById('snake-pad').hidden")? == true);
    visit.wait_for("Play this board with other food")?;
    drop(player);
    visit.wait_for("The player has moved on")?;
    let mut player = crate::watch(&visit.server, &game)?;
    player.send(&json!({"type": "steer", "token": game["token"], "paused": true}))?;
    visit.wait_for("Waiting for the player")?;
    Ok(())
}
