//! What counts for a streak, and what the scores and the end card say.

use anyhow::{Result, ensure};

use super::{Check, Visit};

pub(super) const CHECKS: &[Check] = &[
    the_end_card_and_the_seed,
    a_daily_game_counts_however_it_is_come_back_to,
    only_an_own_crossing_counts_with_all_its_hints,
    an_undo_shows_in_the_result,
    a_ready_card_of_an_earlier_day_is_replaced,
    a_watched_daily_game_can_be_played_for_credit,
    a_filter_searches_the_whole_table,
    a_river_begun_before_midnight_counts_for_its_own_day,
];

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

fn a_daily_game_counts_however_it_is_come_back_to(visit: &mut Visit) -> Result<()> {
    visit.go("#snake?daily")?.wait_for("Ready")?.press("→ ")?.wait_for("Paused")?;
    visit.click("nav [href='#frog']")?.wait_for("From here")?;
    // As if it had been begun before midnight.
    visit.evaluate("[localStorage.games, sessionStorage.game] = Array(2).fill(sessionStorage.game.replace('01-31', '01-30'))")?;
    visit.reload()?.wait_for("From here")?.click("nav [href='#snake']")?.wait_for("Paused")?;
    visit.press("↑")?.wait_for("The board of 2026-01-30. Your best: 0. Streak: 1 day.")?;
    visit.evaluate("navigator.clipboard.writeText = async (text) => (window.copied = text), 0")?;
    visit.wait_for("Copy result")?.click("#snake-copy")?;
    visit.wait_until("window.copied === 'Snake 2026-01-31: 0 in 0 moves'")?;
    Ok(())
}

fn only_an_own_crossing_counts_with_all_its_hints(visit: &mut Visit) -> Result<()> {
    let river = "seed=20260131&difficulty=hard";
    let mut route = String::new();
    while let Some(stone) =
        visit.server.get(&format!("/v1/jump/puzzle?{river}&route={route}"))?["frog"]["hint"]
            .as_u64()
    {
        route = format!("{route},{stone}").trim_start_matches(',').into();
    }
    let (all_but_one, _) = route.rsplit_once(',').unwrap();
    visit
        .go(&format!("#frog?{river}&route={route}"))?
        .wait_for("that's par")?
        .wait_for("does not count")?;
    visit.go(&format!("#frog?{river}&route={all_but_one}"))?.wait_for("From here")?;
    visit.click(".stone.bank")?.wait_for("that's par")?.wait_for("does not count")?;

    visit.click("#frog-daily")?.wait_for("Not finished yet.")?.press("h")?;
    visit.in_address("hints=1", "hints")?;
    visit
        .reload()?
        .wait_for("Hint: jump")?
        .press("h")?
        .click("#frog-daily")?
        .wait_for("Hint: jump")?;
    ensure!(visit.text("frog-hints")? == "1");

    visit.go("#frog?seed=7")?.wait_for("up to 3 stones")?.press("h")?;
    visit.in_address("hinted=0", "hints")?;
    visit.reload()?.wait_for("Hint: jump")?.press("h")?;
    ensure!(visit.text("frog-hints")? == "1");
    Ok(())
}

fn an_undo_shows_in_the_result(visit: &mut Visit) -> Result<()> {
    visit.go("#frog?daily")?.wait_for("Not finished yet.")?.press("1")?;
    visit.in_address("route=1", "route")?;
    visit.press("u")?.wait_until("location.hash.includes('undos=1')")?;
    let mut route = String::new();
    let river = "/v1/jump/puzzle?seed=20260131&difficulty=hard";
    while let Some(stone) =
        visit.server.get(&format!("{river}&route={route}"))?["frog"]["hint"].as_u64()
    {
        route = format!("{route},{stone}").trim_start_matches(',').into();
        visit.click(&format!(".stone:nth-child({})", stone + 1))?;
        visit
            .wait_until(&format!("decodeURIComponent(location.hash).includes('route={route}')"))?;
    }
    visit.wait_for("jumps, 1 undo. Streak: 1 day.")?;
    Ok(())
}

fn a_ready_card_of_an_earlier_day_is_replaced(visit: &mut Visit) -> Result<()> {
    visit.go("#snake?daily")?.wait_for("The board of 2026-01-31")?;
    let game = visit.in_address("game=", "game")?;
    visit.evaluate("[localStorage.games, sessionStorage.game] = Array(2).fill(sessionStorage.game.replace('01-31', '01-29'))")?;
    visit.reload()?.wait_for("The board of 2026-01-31")?;
    ensure!(visit.in_address("game=", "game")? != game);
    Ok(())
}

fn a_watched_daily_game_can_be_played_for_credit(visit: &mut Visit) -> Result<()> {
    visit.go("#snake?daily")?.wait_for("Ready")?.press("↓")?.wait_for("Game over")?;
    let game = visit.in_address("game=", "game")?;
    visit.wait_for("Streak: 1 day.")?.evaluate("localStorage.clear(), sessionStorage.clear()")?;
    visit.go(&format!("#snake?watch={game}"))?.reload()?.wait_for("Play this game yourself")?;
    visit.click("#snake-same")?.wait_for("Ready")?.press("↓")?.wait_for("Streak: 1 day.")?;
    Ok(())
}

fn a_filter_searches_the_whole_table(visit: &mut Visit) -> Result<()> {
    for _ in 0..130 {
        visit.finish_a_game(5, "early")?;
    }
    visit.finish_a_game(5, "Zoë")?;
    visit.go("#scores")?.wait_for("early")?.click("[type=search]")?.press("zo")?;
    visit.wait_for("131\tZoë")?.wait_for("1 of 131 games")?;
    visit.choose("[name=kind]", "live")?.wait_for("No person has finished a game yet.")?;
    ensure!(visit.evaluate("document.getElementById('scores-empty').hidden")? == true);
    Ok(())
}

fn a_river_begun_before_midnight_counts_for_its_own_day(visit: &mut Visit) -> Result<()> {
    visit.go("#frog?daily")?.wait_for("Not finished yet.")?;
    visit.jump_as_hinted()?;
    ensure!(visit.text("frog-jumps")? == "1");
    visit.in_address("route=", "route")?;
    visit.restart("2026-02-01")?;
    visit.reload()?.wait_for("The river of 2026-01-31. Not finished yet.")?;
    visit.cross_by_hints()?;
    visit.wait_for("The river of 2026-01-31. Your best:")?.click("#frog-daily")?;
    visit.wait_for("The river of 2026-02-01. Not finished yet. Streak: 1 day.")?;
    Ok(())
}
