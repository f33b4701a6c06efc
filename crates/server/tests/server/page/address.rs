//! Reload, Back and a copied address give the same screen.

use anyhow::{Result, ensure};
use serde_json::json;

use super::{Check, Visit};

pub(super) const CHECKS: &[Check] = &[
    a_pasted_case,
    a_lesson_with_several_cases,
    a_crossing,
    the_daily_games,
    a_table_of_scores,
    an_autopilot,
    a_finished_game,
    a_game_in_progress,
    own_settings,
    bad_addresses,
    a_stalled_game_is_marked_and_records_download,
];

fn a_pasted_case(visit: &mut Visit) -> Result<()> {
    visit
        .go("#explain")?
        .wait_for("Paste a case")?
        .click("textarea")?
        .press("nums = [2,3,1,1,4]")?;
    visit.click("#explain-form .primary")?.wait_for("Answer 2: 0 → 1 → 4")?;
    visit.press("→")?.wait_for("1 cell read")?;
    visit.choose("#explain-algorithm", "bfs")?.wait_for("0 jumps tried")?.press("→→")?;
    visit.in_address("step=2", "step")?;
    visit.reload()?.wait_for("2 of ")?.wait_for("jumps tried")?.wait_for("Share")?;
    ensure!(visit.value("textarea")? == "nums = [2,3,1,1,4]");
    visit.click("[data-example*=R]")?.wait_for("[null,0,0,1,1,2,-1]")?.wait_for("Download")?;
    visit.back()?.wait_for("Answer 2")?.wait_for("2 of ")?;
    Ok(())
}

fn a_lesson_with_several_cases(visit: &mut Visit) -> Result<()> {
    let lit = "document.querySelector('#code-listing [aria-current]').textContent.trim()";
    let arcs = |id| {
        format!("document.querySelector('#{id} path').getAttribute('d').split('Q').length - 1")
    };
    let text = format!("[1,0] [2,3,1,1,4] [{}0]", "5,".repeat(60));
    visit.go(&format!("#explain?algorithm=dp&text={text}"))?.wait_for("Case 1 of 3")?;
    visit.click("#explain-next")?.wait_for("Answer 2")?.press("→→")?.wait_for("reach = 4")?;
    ensure!(visit.evaluate(lit)? == "dp[to] = min(dp[to], dp[i] + 1)");
    ensure!(visit.evaluate(&arcs("cells-arcs"))? == 3);
    visit.wait_for("3 of 3 cells read ✓")?.wait_for("5 of 7 jumps tried")?;
    visit.in_address("step=2", "step")?;
    visit.reload()?.wait_for("Case 2 of 3")?.wait_for("reach = 4")?;

    visit.evaluate(
        "(URL.createObjectURL = (blob) => (blob.text().then((text) => (window.sheet = text)), '#'),
          HTMLAnchorElement.prototype.click = () => {}, 0)",
    )?;
    visit.click("#explain-sheet")?.wait_until("window.sheet?.includes('dp: [2, 3, 1, 1, 4]')")?;
    visit.go(&format!("#explain?case=3&step=999&text={text}"))?.wait_for("reached in 12 jumps")?;
    ensure!(visit.evaluate(&arcs("cells-all-arcs"))? == 12);
    Ok(())
}

fn the_daily_games(visit: &mut Visit) -> Result<()> {
    let played = |kind, date| {
        let tally = format!("{{date: '{date}', streak: 4, best: {{rank: 9, text: '9'}}}}");
        format!("localStorage.setItem('daily-{kind}', JSON.stringify({tally}))")
    };
    visit.go("#frog")?.wait_for("From here")?.evaluate(&played("river", "2026-01-30"))?;
    visit.click("#frog-daily")?.wait_for("Not finished yet. Streak: 4 days.")?;
    visit.cross_by_hints()?;
    visit.wait_for("hints. Par is")?.wait_for("hints. Streak: 5 days.")?;
    visit.in_address("hints=", "hints")?;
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

fn a_crossing(visit: &mut Visit) -> Result<()> {
    visit
        .go("#frog?seed=7")?
        .wait_for("up to 3 stones")?
        .press("1uh")?
        .wait_for("Hint: jump +3")?;
    visit
        .press("31311")?
        .wait_for("with 1 hint and 1 undo. Par is 5.")?
        .choose("#frog-difficulty", "hard")?;
    let seed = visit.in_address("hard", "seed")?;
    visit.press("1")?;
    visit.in_address("route=1", "route")?;
    visit.reload()?.wait_for(&seed)?;
    ensure!(visit.text("frog-jumps")? == "1" && visit.value("#frog-difficulty")? == "hard");
    visit.click("nav [href='#scores']")?.wait_for("No finished games")?;
    visit.click("nav [href='#frog']")?.wait_for(&seed)?;
    Ok(())
}

fn a_table_of_scores(visit: &mut Visit) -> Result<()> {
    for _ in 0..25 {
        visit.finish_a_game(5, "early")?;
    }
    visit.finish_a_game(6, "late")?;
    visit.go("#scores")?.wait_for("late")?;
    let other = visit.evaluate("document.querySelector('[name=table]').options[1].value")?;
    visit.choose("[name=table]", other.as_str().unwrap())?.wait_for("early")?;
    let all_rows =
        "new Set([...document.querySelectorAll('#scores-rows a')].map((a) => a.href)).size === 25";
    visit.click("#scores-more")?.wait_until(all_rows)?.click("#scores-rows tr:last-child a")?;
    visit.wait_for("2 of 2")?.back()?.wait_until(all_rows)?.wait_until("scrollY > 0")?;
    visit.click("[type=search]")?.press("nobody")?.wait_for("0 of 25 games")?;
    Ok(())
}

fn an_autopilot(visit: &mut Visit) -> Result<()> {
    let picture = "document.getElementById('auto-canvas').toDataURL()";
    visit
        .go("#auto?seed=5&agent=cycle&turn=700&paused=1")?
        .wait_for("700")?
        .wait_for("fixed tour")?;
    visit
        .press("→")?
        .wait_for("701")?
        .click("nav [href='#scores']")?
        .wait_for("No finished games")?;
    let at_701 = visit.back()?.wait_for("701")?.evaluate(picture)?;
    // A step glides to the same picture.
    visit.go("#auto?seed=5&agent=cycle&turn=700&paused=1")?.wait_for("700")?.press("→")?;
    visit.wait_until(&format!("{picture} === {at_701}"))?;
    visit.choose("#auto-rate", "30000")?.press(" ")?.wait_for("It filled the board.")?;
    visit.choose("#auto-rate", "5")?.click("#auto-play")?.wait_for("Pause")?;
    visit.wait_until(r"/seed=5&turn=\d\d?&rate=5/.test(location.hash)")?;
    Ok(())
}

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

fn bad_addresses(visit: &mut Visit) -> Result<()> {
    let addresses = [
        ("#snake?width=20&height=", "The height in this link is empty", "Ready"),
        ("#nope", "There is no such page here.", "Ready"),
        ("#frog?seed=abc", "The seed in this link is “abc”", "From here"),
        ("#snake?watch=nope", "There is no game with this id", "Ready"),
        ("#auto?width=9&height=1&agent=cycle", "needs both sides", "planned"),
        ("#explain?game=nope", "There is no game with this id", "Paste a case"),
    ];
    for (address, message, next) in addresses {
        visit.go(address)?.wait_for(message)?.click("#failure-link")?;
        visit.wait_until("document.getElementById('failure').hidden")?.wait_for(next)?;
    }
    visit
        .go("scores")?
        .wait_for("There is no such page here.")?
        .click("main a")?
        .wait_for("Ready")?;
    Ok(())
}

/// The page's policy lets no script fetch a blob, so each is kept as it is made.
const KEEP_BLOBS: &str = "((create) => URL.createObjectURL = (blob) => {
    const address = create(blob);
    window[address] = blob;
    return address;
})(URL.createObjectURL), 0";

fn a_stalled_game_is_marked_and_records_download(visit: &mut Visit) -> Result<()> {
    let link = "document.getElementById('explain-download').href";
    let game = visit.finish_a_game(5, "Ada")?;
    visit.go(&format!("#explain?game={}", game["id"].as_str().unwrap()))?.wait_for("Download")?;
    let record = visit.evaluate(&format!("fetch({link}).then((reply) => reply.json())"))?;
    ensure!(record["moves"] == "RU" && record["width"] == 5, "{record}");

    let moves = "RR".to_owned() + &"LR".repeat(400);
    let stalled = json!({"width": 9, "height": 9, "seed": 1, "moves": moves});
    visit.go("#explain")?.wait_for("Paste a case")?.evaluate(KEEP_BLOBS)?;
    visit.evaluate(&format!("document.querySelector('textarea').value = '{stalled}'"))?;
    visit.click("#explain-form .primary")?.wait_for("Stalled from move 1")?;
    visit.click("#explain-sealed")?.wait_for("only goes round")?;
    let record = visit.evaluate(&format!("window[{link}].text().then(JSON.parse)"))?;
    ensure!(record["moves"] == moves && record["seed"] == 1, "{record}");
    Ok(())
}
