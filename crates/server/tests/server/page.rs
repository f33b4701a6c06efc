//! The page in headless Chromium.

use std::process::Command;

use anyhow::Result;
use serde_json::json;
use snake_testkit::{Browser, Server};
use tempfile::tempdir;

use crate::{PROGRAM, start};

#[test]
fn the_page_plays_explains_and_recovers() -> Result<()> {
    let Some(mut browser) = Browser::start()? else { return Ok(()) };
    let folder = tempdir()?;
    let server = start(folder.path())?;
    let (port, page) = (
        server.address.rsplit(':').next().unwrap().to_owned(),
        format!("http://{}/", server.address),
    );
    play_and_share(&mut browser, &page)?;
    browser
        .open(&format!("{page}#frog?seed=7"))?
        .wait_for("up to 3 stones")?
        .press("1,u,h")?
        .wait_for("Hint: jump +3")?;
    browser.press("3,1,3,1,1")?.wait_for("that's par!")?;
    explain(&mut browser, &page)?;
    browser
        .open(&format!("{page}#auto"))?
        .evaluate("document.getElementById('auto-rate').value = 30000")?;
    browser.wait_for("It filled the board.")?;
    browser.open(&format!("{page}docs"))?.wait_for("Find the fewest jumps")?;
    assert_eq!(browser.errors, [""; 0]);

    browser.open(&format!("{page}#snake?width=9000&height=9000"))?.wait_for("Ready")?;
    swipe_down_until_paused(&mut browser)?;
    drop(server);
    browser.wait_for("The connection to the server is lost")?;
    let _server = Server::spawn(Command::new(PROGRAM).args(["--port", &port]), folder.path())?;
    browser.wait_for("Paused")?.press("ArrowLeft")?.wait_for("The snake ran off the edge.")?;
    Ok(())
}

fn play_and_share(browser: &mut Browser, page: &str) -> Result<()> {
    browser.open(&format!("{page}#scores"))?.wait_for("No finished games")?;
    browser.evaluate("document.querySelector('[name=player]').value = '<img src=x>'")?;
    browser.open(&format!("{page}#snake?width=12&height=10&seed=3"))?.wait_for("Ready")?;
    browser.press("ArrowDown")?.wait_for("Game over")?.wait_for("Seed 3")?;
    browser.evaluate("document.getElementById('snake-replay').click()")?;
    browser.wait_for("ran off the edge at [9,0]")?.wait_for("10 of 10")?;
    browser.open(&format!("{page}#scores"))?.wait_for("<img src=x>").map(drop)
}

fn explain(browser: &mut Browser, page: &str) -> Result<()> {
    browser.open(&format!("{page}#explain"))?.wait_for("Paste a case")?;
    let cases = [
        ("Input: nums = [2,3,1,1,4]", "Answer 2: 0 → 1 → 4", "Index 0 reaches index 2"),
        ("[[3,2,[[0,1]]],['R'],['U']]", "[null,1,-1]", "eats the food at [0,1]"),
    ];
    for (text, answer, first_step) in cases {
        browser.evaluate(&format!("{{ const box = document.querySelector('textarea'); box.value = {}; box.form.requestSubmit(); }}", json!(text)))?;
        browser.wait_for(answer)?.press("ArrowRight")?.wait_for(first_step)?;
    }
    Ok(())
}

fn swipe_down_until_paused(browser: &mut Browser) -> Result<()> {
    browser.emulate(390, 800, "dark")?;
    for (kind, points) in [
        ("touchStart", json!([{"x": 200, "y": 170}])),
        ("touchMove", json!([{"x": 200, "y": 240}])),
        ("touchEnd", json!([])),
    ] {
        browser.call("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": points}))?;
    }
    browser.wait_until("document.getElementById('snake-turn').textContent !== '0'")?;
    browser.press(" ")?.wait_for("Paused").map(drop)
}
