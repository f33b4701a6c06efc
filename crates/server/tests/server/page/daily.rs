//! The daily board and river, and what counts for a streak.

use anyhow::{Result, ensure};
use serde_json::json;
use snake_testkit::Line;

use super::{IS_IDLE, Visit};

in_both_browsers!(
    the_daily_games,
    a_daily_game_counts_however_it_is_come_back_to,
    only_an_own_crossing_counts_with_all_its_hints,
    a_ready_card_of_an_earlier_day_is_replaced,
    a_watched_daily_game_can_be_played_for_credit,
    a_river_begun_before_midnight_counts_for_its_own_day,
    a_daily_river_goes_on_and_counts_only_what_succeeded,
    what_earlier_releases_stored_of_a_river_carries_over,
    a_daily_that_stays_open_overnight_gives_way_to_todays,
    an_earlier_days_game_shows_todays_streak,
    a_result_outlasts_a_failure_and_another_tab,
    the_daily_board_leaves_a_way_back_and_no_settings_behind,
);

fn the_daily_games(visit: &mut Visit) -> Result<()> {
    let played = |kind, date| {
        let tally = format!("{{date: '{date}', streak: 4, best: {{rank: 9, text: '9'}}}}");
        format!("localStorage.setItem('daily-{kind}', JSON.stringify({tally}))")
    };
    visit.go("#frog")?.wait_for("From here")?.evaluate(&played("river", "2026-01-30"))?;
    visit.click("#frog-daily")?.wait_for("Not finished yet. Streak: 4 days.")?;
    visit.cross_by_hints()?;
    visit.wait_for("hints. Par is")?.wait_for("hints. Streak: 5 days.")?;
    visit.reload()?.wait_for("hints. Streak: 5 days.")?;
    visit.go("#snake")?.wait_for("Ready")?.evaluate(&played("board", "2026-01-30"))?;
    visit.click("#snake-daily")?.wait_for("Not finished yet. Streak: 4 days.")?;
    visit.in_address("seed=20260131", "seed")?;
    visit.reload()?.wait_for("Streak: 4 days.")?.wait_for("Ready")?.press("↓")?;
    visit.wait_for("Your best: 0. Streak: 5 days.")?;

    // Another tab has since finished the next day's board.
    visit.click("#snake-daily")?.wait_for("Ready")?.evaluate(&played("board", "2026-02-01"))?;
    visit.press("↓")?.wait_for("Game over")?.wait_for("Your best: 0. Streak: 3 days.")?;
    ensure!(visit.evaluate("JSON.parse(localStorage['daily-board']).date")? == "2026-02-01");
    Ok(())
}

fn a_daily_game_counts_however_it_is_come_back_to(visit: &mut Visit) -> Result<()> {
    visit.go("#snake?daily")?.wait_for("Ready")?.press("→ ")?.wait_for("Paused")?;
    visit.click("nav [href='#frog']")?.wait_for("From here")?;
    // As if it had been begun before midnight.
    visit.evaluate("[localStorage.games, sessionStorage.game] = Array(2).fill(sessionStorage.game.replace('01-31', '01-30'))")?;
    visit.reload()?.wait_for("From here")?.click("nav [href='#snake']")?.wait_for("Paused")?;
    visit
        .wait_for("The board of 2026-01-30. Not finished yet.")?
        .press("↑")?
        .wait_for("The board of 2026-01-30. Your best: 0. Streak: 1 day.")?;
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
    visit.wait_for("Hint: jump")?;
    visit
        .reload()?
        .wait_for("Hint: jump")?
        .press("h")?
        .click("#frog-daily")?
        .wait_for("Hint: jump")?;
    ensure!(visit.text("frog-hints")? == "1");

    visit.go("#frog?seed=7")?.wait_for("up to 3 stones")?.press("h")?;
    visit.in_address("hinted=0", "hinted")?;
    visit.reload()?.wait_for("Hint: jump")?.press("h")?;
    ensure!(visit.text("frog-hints")? == "1");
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

fn a_river_begun_before_midnight_counts_for_its_own_day(visit: &mut Visit) -> Result<()> {
    visit.go("#frog?daily")?.wait_for("Not finished yet.")?;
    visit.jump_as_hinted()?;
    ensure!(visit.text("frog-jumps")? == "1");
    visit.restart("2026-02-01")?;
    visit.reload()?.wait_for("The river of 2026-01-31. Not finished yet.")?;
    visit.cross_by_hints()?;
    visit.wait_for("The river of 2026-01-31. Your best:")?.click("#frog-daily")?;
    visit.wait_for("The river of 2026-02-01. Not finished yet. Streak: 1 day.")?;
    Ok(())
}

fn a_daily_river_goes_on_and_counts_only_what_succeeded(visit: &mut Visit) -> Result<()> {
    visit.go("#frog?daily")?.wait_for("Not finished yet.")?;
    visit.jump_as_hinted()?;
    visit.click("#frog-daily")?.wait_for("Jumps\n1")?;
    visit.jump_as_hinted()?;
    visit
        .go("#frog?seed=7")?
        .wait_for("up to 3 stones")?
        .click("#frog-daily")?
        .wait_for("Jumps\n2")?;
    visit.relay.set(Line::Cut);
    visit.relay.wait_until_closed()?;
    for _ in 0..2 {
        visit.press("u")?.wait_for("Try again")?.wait_until(IS_IDLE)?.click("#failure-close")?;
    }
    visit.relay.set(Line::Clear);
    visit
        .reload()?
        .wait_for("Jumps\n2")?
        .press("u")?
        .wait_for("Jumps\n1")?
        .press("r")?
        .wait_for("Jumps\n0")?;
    visit.cross_by_hints()?;
    visit.wait_for("hints, 1 undo, 1 restart. Streak: 1 day.")?;
    Ok(())
}

fn what_earlier_releases_stored_of_a_river_carries_over(visit: &mut Visit) -> Result<()> {
    let oldest = json!({"date": "2026-01-31", "hinted": [0], "routes": ["1"]});
    let later = json!([{"date": "2026-01-31", "hinted": [0, 1], "routes": ["1"], "seed": 20260131, "route": "1", "undos": 2, "restarts": 3}]);
    for (stored, shown) in [(oldest, "Hints\n1"), (later, "Hints\n2")] {
        visit.go("#scores")?.wait_for("No finished games")?;
        visit.evaluate(&format!("localStorage['daily-river-progress'] = '{stored}'"))?;
        visit.go("#frog?daily")?.wait_for(shown)?;
    }
    visit.wait_for("Jumps\n1")?.press("r")?.wait_for("Jumps\n0")?;
    visit.cross_by_hints()?;
    visit.wait_for("2 undos, 4 restarts. Streak: 1 day.")?;
    Ok(())
}

fn a_daily_that_stays_open_overnight_gives_way_to_todays(visit: &mut Visit) -> Result<()> {
    visit.go("#snake?daily")?.wait_for("The board of 2026-01-31")?;
    let game = visit.in_address("game=", "game")?;
    visit.restart("2026-02-01")?;
    visit
        .wait_for("Reconnecting")?
        .wait_for("Ready")?
        .press("↓→")?
        .wait_for("The board of 2026-02-01")?;
    ensure!(visit.server.get(&format!("/v1/games/{game}"))?["turn"] == 0);

    visit.go("#frog?daily")?.wait_for("The river of 2026-02-01")?;
    visit.restart("2026-02-02")?;
    visit.press("1")?.wait_for("The river of 2026-02-02")?.wait_for("Jumps\n0")?;
    Ok(())
}

fn an_earlier_days_game_shows_todays_streak(visit: &mut Visit) -> Result<()> {
    visit.go("#snake?daily")?.wait_for("Ready")?.press("→ ")?.wait_for("Paused")?;
    visit.restart("2026-02-02")?;
    let streak = json!({"date": "2026-02-02", "streak": 7, "best": {"rank": 9, "text": "9"}});
    visit.evaluate(&format!("localStorage['daily-board'] = '{streak}'"))?;
    visit.reload()?.wait_for("Paused")?.press("↑")?;
    visit.wait_for("The board of 2026-01-31. Your best: 0. Streak: 7 days.")?;
    Ok(())
}

/// The next request for a streak first runs `meanwhile`, which may throw.
const INTERRUPT_THE_STREAK: &str = "((real) => window.fetch = async (url, options) => {
    if (url.includes('streak')) meanwhile();
    return real(url, options);
})(fetch), 0";

fn a_result_outlasts_a_failure_and_another_tab(visit: &mut Visit) -> Result<()> {
    visit.go("#snake?daily")?.wait_for("Ready")?.evaluate(INTERRUPT_THE_STREAK)?;
    visit.evaluate("window.meanwhile = () => { throw new Error('down'); }, 0")?;
    visit.press("↓")?.wait_for("Game over")?.wait_for("Try again")?;
    visit
        .go("#scores")?
        .reload()?
        .wait_for("Replay")?
        .evaluate("sessionStorage.removeItem('game')")?;
    visit.go("#snake?daily")?.wait_for("Your best: 0. Streak: 1 day.")?;

    let better = json!({"date": "2026-01-31", "streak": 1, "best": {"rank": 9, "text": "9"}});
    visit.evaluate(INTERRUPT_THE_STREAK)?;
    visit.evaluate(&format!("window.meanwhile = () => {{ localStorage['daily-board'] = '{better}'; meanwhile = () => {{}}; }}, 0"))?;
    visit.press("↓")?.wait_for("Game over")?.wait_for("Your best: 9.")?;
    Ok(())
}

fn the_daily_board_leaves_a_way_back_and_no_settings_behind(visit: &mut Visit) -> Result<()> {
    let paused = visit.run_a_long_game()?;
    visit
        .press(" ")?
        .wait_for("Paused")?
        .click("#snake-daily")?
        .wait_for("The board of 2026-01-31")?;
    visit.click("#snake-left")?.wait_for("Paused")?;
    visit.in_address(&paused, "game")?;

    visit.click("#snake-daily")?.wait_for("Ready")?.press("→ ")?.wait_for("Paused")?;
    let daily = visit.in_address("daily=", "game")?;
    visit.click("#snake-daily")?.wait_for("Paused")?;
    visit.in_address(&daily, "game")?;
    visit.click("#snake-new")?.wait_for("Back to your paused game")?.wait_for("on 20×15.")?;
    Ok(())
}
