//! A game in the Play view on a bad line, and one that is watched.

use anyhow::{Result, ensure};
use serde_json::json;
use snake_testkit::{Line, Turns, wait_until};

use super::{NO_FAILURE, SLOW, Visit};
use crate::steer;

in_both_browsers!(
    a_stall_pauses_the_game,
    turns_land_where_they_are_seen_on_a_slow_line,
    a_banner_goes_when_the_connection_is_back,
    a_game_that_is_gone_is_given_up,
    a_watcher,
    a_watcher_is_shown_each_move_of_a_burst,
);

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

fn turns_land_where_they_are_seen_on_a_slow_line(visit: &mut Visit) -> Result<()> {
    visit.relay.set(SLOW);
    let turns = Turns::play(visit, &visit.relay.address, &visit.server, "fast", 12)?;
    ensure!(turns.landed == 12, "only {} turns landed", turns.landed);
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
    visit.lose_every_game()?;
    visit.wait_for("This game is gone")?.click("#snake-again")?.wait_for("Ready")?;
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
