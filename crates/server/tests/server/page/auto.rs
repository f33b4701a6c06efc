//! The Autopilot view.

use anyhow::{Result, ensure};
use snake_testkit::Line;

use super::{NO_FAILURE, SLOW, Visit};

in_both_browsers!(
    an_autopilot,
    the_autopilot_carries_on_after_a_cut,
    the_autopilot_carries_on_after_its_banner_is_closed,
    an_autopilot_gets_back_on_a_slow_line,
    the_autopilot_carries_on_after_a_restart,
);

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

fn the_autopilot_carries_on_after_its_banner_is_closed(visit: &mut Visit) -> Result<()> {
    visit.go("#auto?seed=5&width=8&height=8&rate=5")?.wait_for("Pause")?;
    visit.relay.set(Line::Cut);
    visit
        .wait_for("Try again")?
        .click("#failure-close")?
        .wait_until(NO_FAILURE)?
        .choose("#auto-rate", "3000")?;
    visit.relay.set(Line::Clear);
    visit.wait_for("It filled the board.")?;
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
