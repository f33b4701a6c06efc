//! The Frog view.

use anyhow::{Result, ensure};

use super::Visit;

in_both_browsers!(a_crossing, a_trap_makes_a_splash_and_a_river_can_be_started_again,);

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

fn a_trap_makes_a_splash_and_a_river_can_be_started_again(visit: &mut Visit) -> Result<()> {
    visit.go("#frog?seed=7")?.wait_for("From here")?.press("3")?.wait_for("Jumps\n1")?;
    visit.click("#frog-restart")?;
    visit.in_address("restarts=1", "restarts")?;
    visit.press("3r")?.wait_until("location.hash.includes('restarts=2')")?.wait_for("Jumps\n0")?;
    visit.go("#frog?seed=7&difficulty=marathon")?.wait_for("From here")?;
    while visit.evaluate("document.querySelector('.trap:enabled') === null")? == true {
        visit.jump_as_hinted()?;
    }
    visit.click(".trap:enabled")?.wait_for("A trap!")?;
    let ring = "getComputedStyle(document.querySelector('.frog'), '::after').animationName";
    ensure!(visit.evaluate(ring)? == "splash");
    Ok(())
}
