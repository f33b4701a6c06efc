//! Slow, stalled and cut connections.

use std::time::Duration;

use anyhow::{Result, ensure};
use serde_json::json;
use snake_testkit::{Line, Turns, wait_until};

use super::{Check, Visit};

pub(super) const CHECKS: &[Check] = &[
    a_late_reply_replaces_nothing,
    a_failure_lasts_and_can_be_retried,
    a_stall_pauses_the_game,
    the_autopilot_carries_on_after_a_cut,
    a_best_is_checked_with_the_server,
    a_very_long_game_is_replayed_in_parts,
    a_very_long_record_is_explained_in_parts,
    turns_land_where_they_are_seen_on_a_slow_line,
    a_save_and_a_download_outlast_what_follows,
    a_banner_goes_when_the_connection_is_back,
    a_game_that_is_gone_is_given_up,
    an_autopilot_gets_back_on_a_slow_line,
    the_autopilot_carries_on_after_a_restart,
    a_second_filter_keeps_one_that_is_on_its_way,
    a_watcher_is_shown_each_move_of_a_burst,
];

const NO_FAILURE: &str = "document.getElementById('failure').hidden";
const SLOW: Line = Line::Slow(Duration::from_millis(150));

/// `release` lets the request go, and returns once the page has had the whole of its reply.
const HOLD_THE_SNAKE_REQUEST: &str = "(() => {
    const real = fetch;
    window.fetch = (url, options) => !url.includes('snake/run') ? real(url, options) : new Promise((give) => {
        window.release = async () => {
            const json = await real(url, {...options, signal: undefined}).then((reply) => reply.json());
            give({ok: true, json: async () => json});
            await new Promise((done) => setTimeout(done));
        };
    });
})()";

fn a_late_reply_replaces_nothing(visit: &mut Visit) -> Result<()> {
    visit.go("#explain")?.wait_for("Paste a case")?;
    visit.evaluate(HOLD_THE_SNAKE_REQUEST)?;
    visit.click("[data-example*=R]")?.wait_for("Loading…")?.wait_until("'release' in window")?;
    visit.click("[data-example^='[2']")?.wait_for("Answer 2")?;
    visit.evaluate("release()")?;
    ensure!(visit.text("explain-answer")? == "Answer 2: 0 → 1 → 4");
    Ok(())
}

fn a_failure_lasts_and_can_be_retried(visit: &mut Visit) -> Result<()> {
    visit.finish_a_game(5, "Ada")?;
    visit.go("")?.wait_for("Ready")?;
    visit.relay.set(Line::Cut);
    visit.choose("[name=speed]", "turbo")?.wait_for("Try again")?;
    ensure!(visit.value("[name=speed]")? == "normal");
    visit.click("nav [href='#scores']")?.wait_for("Try again")?;
    ensure!(visit.text("scores-view")? == "Scores");
    visit.click("#failure-retry")?.wait_for("Try again")?;
    visit.relay.set(Line::Clear);
    visit.wait_for("Ada")?.wait_until(NO_FAILURE)?;
    Ok(())
}

fn a_stall_pauses_the_game(visit: &mut Visit) -> Result<()> {
    let id = visit.run_a_long_game()?;
    let mut watcher = visit.server.socket(&format!("/v1/games/{id}/live"))?;
    watcher.receive_a("tick")?;
    visit.relay.set(Line::Stalled);
    wait_until("the server pauses", || Ok(watcher.receive()?["type"] == "paused"))?;
    visit.wait_for("The connection to the server is lost.")?;
    visit.relay.set(Line::Clear);
    visit.wait_for("Paused")?.press("←")?.wait_for("The snake ran off the edge.")?;
    Ok(())
}

fn the_autopilot_carries_on_after_a_cut(visit: &mut Visit) -> Result<()> {
    visit.go("#auto?seed=5&width=6&height=6&turn=20&rate=5")?.wait_for("Pause")?;
    visit.relay.set(Line::Cut);
    visit.relay.wait_until_closed()?;
    visit.wait_for("Try again")?;
    visit.choose("#auto-rate", "300")?;
    visit.relay.set(Line::Clear);
    visit.wait_for("It filled the board.")?.wait_until(NO_FAILURE)?;
    ensure!(visit.in_address("seed", "seed")? == "5");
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

fn a_very_long_game_is_replayed_in_parts(visit: &mut Visit) -> Result<()> {
    let game = json!({"width": 9, "height": 2, "wrap": true, "food": [[0, 1], [0, 2]]});
    let game = visit.server.post("/v1/games", &game)?;
    for moves in ["R".repeat(100_000), "R".repeat(50_000), "L".into()] {
        visit.server.play(&game, &json!({"moves": moves}))?;
    }
    visit.go(&format!("#explain?game={}&step=149999", game["id"].as_str().unwrap()))?;
    visit.wait_for("149,999 of 150,001")?.wait_for("Download")?.press("→→")?;
    visit.wait_for("150,001 of 150,001")?.wait_for("its own body")?;
    Ok(())
}

fn a_very_long_record_is_explained_in_parts(visit: &mut Visit) -> Result<()> {
    visit.go("#explain")?.wait_for("Paste a case")?.evaluate(
        "document.querySelector('textarea').value =
            JSON.stringify({width: 9, height: 2, wrap: true, food: [[0, 1]], moves: 'R'.repeat(120000)}), 0",
    )?;
    visit.click("#explain-form .primary")?.wait_for("0 of 120,000")?.evaluate(
        "((bar) => (bar.value = 110001, bar.dispatchEvent(new Event('input'))))(document.getElementById('step-seek'))",
    )?;
    visit.wait_for("110,001 of 120,000")?.wait_for("self.body = [(0,2), (0,3)]")?;
    Ok(())
}

fn turns_land_where_they_are_seen_on_a_slow_line(visit: &mut Visit) -> Result<()> {
    visit.relay.set(SLOW);
    let turns = Turns::play(visit, &visit.relay.address, &visit.server, "fast", 12)?;
    ensure!(turns.landed == 12, "only {} turns landed", turns.landed);
    Ok(())
}

fn a_save_and_a_download_outlast_what_follows(visit: &mut Visit) -> Result<()> {
    let id = visit.run_a_long_game()?;
    visit.relay.set(SLOW);
    visit.click("#snake-settings [name=player]")?.press("Ada")?.click("nav [href='#explain']")?;
    wait_until("it is named", || {
        Ok(visit.server.get(&format!("/v1/games/{id}"))?["player"] == "Ada")
    })?;

    visit.wait_for("Paste a case")?.click("[data-example^='[2']")?.wait_for("Answer 2")?;
    visit.evaluate(
        "HTMLAnchorElement.prototype.click = function () { window.saved = this.download; }, 0",
    )?;
    visit.click("#step-play")?.click("#explain-sheet")?.press("→")?.click("nav [href='#frog']")?;
    visit.wait_until("window.saved === 'jump-greedy-2-3-1-1-4.svg'")?;
    Ok(())
}

fn a_banner_goes_when_the_connection_is_back(visit: &mut Visit) -> Result<()> {
    let id = visit.run_a_long_game()?;
    visit.relay.set(Line::Cut);
    visit.click("#snake-new")?.wait_for("Try again")?;
    visit.relay.set(Line::Clear);
    visit.wait_until(NO_FAILURE)?.wait_for("Paused")?;
    ensure!(visit.in_address("game=", "game")? == id);
    Ok(())
}

fn a_game_that_is_gone_is_given_up(visit: &mut Visit) -> Result<()> {
    visit.run_a_long_game()?;
    let port = visit.server.address.rsplit(':').next().unwrap().to_owned();
    visit.server.child.kill()?;
    visit.server.child.wait()?;
    let empty = tempfile::tempdir()?;
    let mut command = std::process::Command::new(crate::PROGRAM);
    let _other = snake_testkit::Server::spawn(command.args(["--port", &port]), empty.path())?;
    visit.wait_for("This game is gone")?.click("#snake-again")?.wait_for("Ready")?;
    Ok(())
}

fn an_autopilot_gets_back_on_a_slow_line(visit: &mut Visit) -> Result<()> {
    let is_at = |turn| format!("document.getElementById('auto-turn').innerText === '{turn}'");
    visit.relay.set(SLOW);
    visit
        .go("#auto?width=40&height=40&seed=1&turn=60000&paused=1")?
        .wait_until(&is_at("60,000"))?;
    visit.press(&"→".repeat(15))?.wait_until(&is_at("60,015"))?;
    Ok(())
}

fn the_autopilot_carries_on_after_a_restart(visit: &mut Visit) -> Result<()> {
    visit.go("#auto?seed=5&width=8&height=8&turn=20&rate=5")?.wait_for("Pause")?;
    visit.restart("2026-01-31")?;
    visit.choose("#auto-rate", "300")?.wait_for("It filled the board.")?.wait_until(NO_FAILURE)?;
    ensure!(visit.in_address("seed", "seed")? == "5");
    Ok(())
}

fn a_second_filter_keeps_one_that_is_on_its_way(visit: &mut Visit) -> Result<()> {
    visit.finish_a_game(5, "Ada")?;
    visit.finish_a_game(5, "Grace")?;
    visit.go("#scores")?.wait_for("Grace")?;
    visit.relay.set(Line::Stalled);
    visit.choose("[name=kind]", "bot")?.click("[type=search]")?.press("gr")?;
    visit.relay.set(Line::Clear);
    visit.wait_for("1 of 2 games")?;
    ensure!(visit.in_address("player=gr", "kind")? == "bot");
    ensure!(visit.value("[name=kind]")? == "bot");
    Ok(())
}

const KEEP_THE_SOCKET: &str = "window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        this.addEventListener('message', () => (window.socket = this));
    }
}, 0";

/// Five moves arrive together. It gives the turns that are shown, the first of them straight away.
const BURST: &str = "new Promise((give) => {
    const turn = document.getElementById('snake-turn');
    for (const move of [1, 2, 3, 4, 5]) {
        const tick = {type: 'tick', turn: move, head: [0, move], length: 1};
        socket.dispatchEvent(new MessageEvent('message', {data: JSON.stringify(tick)}));
    }
    const shown = [turn.innerText];
    new MutationObserver(() => {
        shown.push(turn.innerText);
        if (turn.innerText === '5') give([...new Set(shown)].join());
    }).observe(turn, {childList: true});
    if (shown[0] === '5') give('5');
})";

fn a_watcher_is_shown_each_move_of_a_burst(visit: &mut Visit) -> Result<()> {
    let game = json!({"width": 9, "height": 9, "seed": 1, "speed": "normal"});
    let game = visit.server.post("/v1/games", &game)?;
    visit.go("#frog")?.wait_for("From here")?.evaluate(KEEP_THE_SOCKET)?;
    visit.evaluate(&format!("location.hash = 'snake?watch=' + {}", game["id"]))?;
    let shown = visit.wait_until("'socket' in window")?.evaluate(BURST)?;
    ensure!(shown == "1,2,3,4,5", "it showed {shown}");
    Ok(())
}
