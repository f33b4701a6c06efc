//! What holds in every view: bad addresses, failures, and where the keys go.

use anyhow::{Result, ensure};
use snake_testkit::{Line, wait_until};

use super::{NO_FAILURE, SLOW, Visit};

in_both_browsers!(
    bad_addresses,
    a_failure_lasts_and_can_be_retried,
    a_save_and_a_download_outlast_what_follows,
    after_a_control_is_used,
    a_button_keeps_the_focus,
);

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
