//! The Play view.

use anyhow::{Result, ensure};
use serde_json::Value;
use snake_testkit::{Line, wait_until};

use super::{IS_IDLE, Visit};

in_both_browsers!(
    a_finished_game,
    a_game_in_progress,
    own_settings,
    two_quick_changes_are_both_kept,
    a_bookmark_outlives_its_game,
    a_name_is_kept_and_locks_nobody_out,
    a_cleared_name_is_not_published_and_a_paused_game_keeps_its_own,
    a_paused_game_and_a_seed_are_kept,
    the_end_card_and_the_seed,
    the_first_turn_and_other_layouts,
    a_best_is_checked_with_the_server,
    a_medal_is_cheered_and_a_mute_is_remembered,
);

const NAME: &str = "#snake-settings [name=player]";

fn a_finished_game(visit: &mut Visit) -> Result<()> {
    visit.go("#snake?width=12&height=10&seed=3")?.wait_for("Ready")?;
    visit.click("#snake-settings [name=player]")?.press("<img src=x>⏎")?;
    visit.wait_until("localStorage.player === '<img src=x>'")?.press("↓")?.wait_for("Seed 3")?;
    visit.click("#snake-replay")?.wait_for("ran off the edge at [9,0]")?;
    visit.back()?.wait_for("Game over")?.wait_for("Seed 3")?;
    visit.go("#scores")?.wait_for("<img src=x> (you)")?;
    Ok(())
}

fn a_game_in_progress(visit: &mut Visit) -> Result<()> {
    let id = visit.run_a_long_game()?;
    let turn = visit.press(" ")?.wait_for("Paused").and_then(|_| visit.text("snake-turn"))?;
    visit.click("#snake-settings [name=player]")?.press("Ada⏎")?;
    visit.wait_until("localStorage.player === 'Ada'")?.reload()?.wait_for("Paused")?;
    ensure!(visit.server.get(&format!("/v1/games/{id}"))?["player"] == "Ada");
    visit.choose("[name=speed]", "slow")?.wait_for("Back to your paused game")?;
    visit.click("#snake-left")?.wait_for("Paused")?;
    ensure!(visit.text("snake-turn")? == turn && visit.in_address(&id, "seed")? == "3");
    Ok(())
}

fn own_settings(visit: &mut Visit) -> Result<()> {
    let (size, level) = ("#snake-settings [name=size]", "#snake-settings [name=level]");
    visit.go("")?.wait_for("Ready")?.choose(size, "32×20")?;
    visit.in_address("width=32", "width")?;
    visit.choose(level, "rooms")?;
    visit.in_address("rooms", "level")?;
    visit.reload()?.wait_for("Ready")?.choose(level, "none")?;
    visit.in_address("width=32", "width")?;
    visit.go("#snake?width=7&height=7&speed=turbo")?.wait_for("Ready")?;
    visit.go("")?.wait_for("Ready")?;
    ensure!(visit.value(size)? == "32×20" && visit.value("[name=speed]")? == "normal");
    // An earlier page could store this.
    visit.evaluate("localStorage.settings = 'width=20&height=0'")?;
    visit.go("")?.wait_for("Ready")?;
    Ok(())
}

fn two_quick_changes_are_both_kept(visit: &mut Visit) -> Result<()> {
    visit.go("")?.wait_for("Ready")?;
    visit.relay.set(Line::Stalled);
    visit.choose("[name=speed]", "fast")?.choose("#snake-settings [name=level]", "rooms")?;
    visit.relay.set(Line::Clear);
    visit.wait_until("/level=rooms.*speed=fast/.test(localStorage.settings)")?;
    Ok(())
}

fn a_bookmark_outlives_its_game(visit: &mut Visit) -> Result<()> {
    let mut bookmarks = Vec::new();
    for place in ["#snake?width=7&height=9&speed=fast", "#snake?daily"] {
        visit.go(place)?.wait_for("Ready")?;
        visit.in_address("game=", "game")?;
        bookmarks.push(visit.evaluate("location.hash")?);
    }
    visit.go("#scores")?.wait_for("No finished games")?;
    visit.lose_every_game()?;
    visit.restart("2026-02-09")?;
    visit
        .go(bookmarks[0].as_str().unwrap())?
        .wait_for("no longer kept")?
        .wait_for("fast speed on 7×9")?;
    visit.go(bookmarks[1].as_str().unwrap())?.wait_for("The board of 2026-02-09")?;
    Ok(())
}

fn a_name_is_kept_and_locks_nobody_out(visit: &mut Visit) -> Result<()> {
    visit.go("#snake?width=5&height=5")?.wait_for("Ready")?;
    let path = format!("/v1/games/{}", visit.in_address("game=", "game")?);
    visit.paste(NAME, "Ada\tL")?;
    visit.reload()?.wait_for("Ready")?;
    snake_testkit::wait_until("it is named", || Ok(visit.server.get(&path)?["player"] == "Ada L"))?;
    visit.go("#snake?width=6&height=6")?.reload()?.wait_for("Ready")?;
    Ok(())
}

fn a_cleared_name_is_not_published_and_a_paused_game_keeps_its_own(
    visit: &mut Visit,
) -> Result<()> {
    let first = visit.run_a_long_game()?;
    let is_named = |visit: &Visit, id: &str, name: Value| {
        wait_until("it is named", || {
            Ok(visit.server.get(&format!("/v1/games/{id}"))?["player"] == name)
        })
    };
    visit.click(NAME)?.press("Ada⏎")?;
    is_named(visit, &first, "Ada".into())?;
    visit
        .click("#snake-new")?
        .wait_for("Ready")?
        .wait_until(&format!("!location.hash.includes('{first}')"))?;
    let second = visit.in_address("game=", "game")?;
    visit.paste(NAME, "")?;
    visit.reload()?.wait_for("Ready")?;
    is_named(visit, &second, Value::Null)?;
    visit.click("#snake-left")?.wait_for("Paused")?.wait_until(IS_IDLE)?;
    ensure!(visit.value(NAME)? == "Ada");
    is_named(visit, &first, "Ada".into())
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

fn the_end_card_and_the_seed(visit: &mut Visit) -> Result<()> {
    visit.finish_a_game(5, "early")?;
    visit.go("#scores")?.wait_for("early")?;
    visit.go("#snake?width=2&height=1&seed=3&speed=rising")?.wait_for("Ready")?.press("→")?;
    visit.wait_for("That earns gold!\nIt took 1 move; the autopilot needs 1.")?;
    visit.finish_a_game(6, "late")?;
    visit.click("nav [href='#scores']")?.wait_for("no name (you)")?.back()?.wait_for("You win!")?;
    visit.click("#snake-new")?.wait_for("Ready")?.wait_until("!location.hash.includes('seed')")?;
    visit.choose("#snake-settings [name=level]", "rooms")?.wait_for("Silver 36")?;
    ensure!(visit.value("#snake-settings [name=size]")? == "24×16");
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

/// On a board of one row, going right eats the first food wherever it is.
fn a_best_is_checked_with_the_server(visit: &mut Visit) -> Result<()> {
    visit.go("#snake?width=2&height=1&speed=turbo")?.wait_for("Ready")?;
    visit.press("→")?.wait_for("a new record!")?.press("r")?.wait_for("Ready")?;
    visit
        .press("→")?
        .wait_for("Score 1.")?
        .wait_until("document.getElementById('loading').hidden")?;
    visit.wait_for("Score 1.")?;
    Ok(())
}

/// It counts the tones that are started, and keeps the words that are drawn on the board.
const WATCH_EFFECTS: &str = "(() => {
    Object.assign(window, {tones: 0, words: new Set()});
    const {start} = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { window.tones++; start.call(this, when); };
    CanvasRenderingContext2D.prototype.fillText = (text) => words.add(text);
})()";

fn a_medal_is_cheered_and_a_mute_is_remembered(visit: &mut Visit) -> Result<()> {
    visit.go("#snake?width=2&height=1")?.wait_for("Ready")?.evaluate(WATCH_EFFECTS)?;
    visit
        .press("→")?
        .wait_for("You win!")?
        .wait_until("tones > 0")?
        .wait_until("words.has('Gold!')")?;
    visit.press("mr")?.wait_for("Ready")?.reload()?.wait_for("Unmute")?.evaluate(WATCH_EFFECTS)?;
    visit.wait_for("Ready")?.press("→")?.wait_until("words.has('Gold!')")?;
    ensure!(visit.evaluate("tones")? == 0);
    Ok(())
}
