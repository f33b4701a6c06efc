//! Phones, and people who don't see the page as it is drawn.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::json;
use snake_testkit::skip;

use super::Visit;

in_both_browsers!(
    a_game_fits_a_phone,
    what_matters_is_in_sight,
    nothing_overlaps_on_a_small_phone,
    every_screen_fits_and_is_accessible,
);

const FITS_ACROSS: &str = "document.documentElement.scrollWidth <= innerWidth";

fn a_game_fits_a_phone(visit: &mut Visit) -> Result<()> {
    let all_on_screen = "['canvas', 'pad', 'pause', 'message'].every((name) => {
        const box = document.getElementById('snake-' + name).getBoundingClientRect();
        return box.width > 40 && box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
    })";
    visit.browser.resize(320, 480)?;
    visit.go("#snake?width=20&height=15&seed=3&speed=turbo")?.wait_for("Ready")?;
    visit.swipe_down(160.0, 120.0)?.wait_for("Game over")?;
    for (width, height) in [(320, 480), (568, 320), (390, 660), (844, 330)] {
        visit.browser.resize(width, height)?.wait_until(all_on_screen)?.wait_until(FITS_ACROSS)?;
    }
    Ok(())
}

fn what_matters_is_in_sight(visit: &mut Visit) -> Result<()> {
    let in_sight = |selectors: &str| {
        format!(
            "[...document.querySelectorAll('{selectors}')].map((found) => found.getBoundingClientRect())
                .every((box) => box.height > 0 && box.top >= -1 && box.bottom <= innerHeight + 1)"
        )
    };
    visit.browser.resize(360, 640)?;
    visit.go("#snake")?.wait_for("Ready")?.wait_until(&in_sight("#snake-show-settings"))?;
    visit.click("#snake-show-settings")?.wait_until(&in_sight("#snake-settings"))?;
    visit.go("#frog?seed=7&difficulty=marathon")?.wait_for("From here")?;
    visit.wait_until(&in_sight(".frog, #frog-caption, #frog-hint, #frog-undo"))?;
    visit
        .go("#explain?step=2&text=Input: [2,3,1,1,4] Output: 3%0AInput: [1,0]")?
        .wait_for("[1,0] line 2")?;
    visit.wait_until(&in_sight("#explain-problem, #explain-read, #explain-line, #step-play"))?;

    visit.go("#frog?seed=7")?.wait_for("From here")?.evaluate("scrollTo(0, 0)")?;
    let top_of =
        |selector: &str| format!("document.querySelector('{selector}').getBoundingClientRect()");
    visit.wait_until(&format!(
        "{}.bottom <= {}.top",
        top_of(".stone.bank"),
        top_of("#frog-bar")
    ))?;
    visit.go("#auto?paused=1")?.wait_for("planned")?.click("#auto-new")?;
    visit.wait_until(&in_sight("#auto-canvas"))?;

    visit.browser.resize(640, 360)?;
    visit.go("#explain?step=2&text=2,3,1,1,4,1,2,1,1,3,1,2,1,1,1,0")?.wait_for("Answer")?;
    visit.wait_until(&in_sight("#cells-rows, #step-forward"))?;

    visit.browser.resize(1366, 650)?;
    visit.go("#snake?width=20&height=15&seed=64")?.wait_for("Ready")?;
    let game = visit.server.get(&format!("/v1/games/{}", visit.in_address("game=", "game")?))?;
    visit.wait_until(&format!(
        "(([row, column], box) => document.elementFromPoint(box.left + box.width * (column + 0.5) / 20,
            box.top + box.height * (row + 0.5) / 15).id === 'snake-canvas')
            ({}, document.getElementById('snake-canvas').getBoundingClientRect())",
        game["food"]
    ))?;
    Ok(())
}

fn nothing_overlaps_on_a_small_phone(visit: &mut Visit) -> Result<()> {
    let is_uncut = |selector: &str| {
        format!(
            "[...document.querySelectorAll('{selector}')].every((it) => it.scrollWidth <= it.clientWidth + 1)"
        )
    };
    visit.browser.resize(320, 568)?;
    visit.go("#auto?width=40&height=40&seed=1&turn=100000&paused=1")?.wait_for("Moves\n100,000")?;
    visit.wait_until(&is_uncut("#auto-stage .facts, #auto-stage .facts p"))?;
    visit.finish_a_game(5, "Bartholomew")?;
    visit.go("#scores")?.wait_for("Bartholomew")?;
    ensure!(
        visit.evaluate("document.querySelector('#scores-rows bdi').getClientRects().length")? == 1
    );

    visit.browser.resize(568, 320)?;
    visit
        .go("#snake?level=rooms&speed=turbo")?
        .wait_for("Ready")?
        .press("↓")?
        .wait_for("Bronze")?
        .wait_for("Game over")?;
    visit.wait_until(
        "document.getElementById('snake-message').getBoundingClientRect().left
            >= document.getElementById('snake-canvas').getBoundingClientRect().right",
    )?;
    Ok(())
}

/// Node knows where it is installed.
fn axe_core() -> Result<Option<String>> {
    let found =
        Command::new("node").args(["-p", "require.resolve('axe-core/axe.min.js')"]).output();
    match found {
        Ok(found) if found.status.success() => {
            Ok(Some(fs::read_to_string(String::from_utf8(found.stdout)?.trim())?))
        }
        _ => skip("checking names, roles and contrast", "axe-core (on NODE_PATH)").map(|()| None),
    }
}

fn every_screen_fits_and_is_accessible(visit: &mut Visit) -> Result<()> {
    let axe = axe_core()?;
    let game = visit.finish_a_game(5, &"W".repeat(32))?;
    let id = game["id"].as_str().unwrap();
    let screens = [
        ("#snake", "Ready", "Play Snake"),
        ("#auto?paused=1", "planned", "Autopilot"),
        ("#frog?seed=7&difficulty=hard", "From here", "Frog crossing"),
        ("#explain?text=2,3,1,1,4,1,2,1,1,0&step=2", "Answer", "Explain a case"),
        (&format!("#explain?game={id}&step=1"), "Replay", "Replay"),
        (&format!("#snake?watch={id}"), "WWW", "Watching Snake"),
        ("#scores", "WWW", "Scores"),
        ("#nope", "no such page", "No such page"),
        ("nope", "no such page", "No such page"),
        ("docs", "Find the fewest jumps", "The API"),
    ];
    for (address, sign, title) in screens {
        visit
            .go(address)?
            .wait_for(sign)?
            .wait_until(&format!("document.title.startsWith('{title} ·')"))?;
        for (width, height) in [(320, 568), (1100, 680)] {
            visit.browser.resize(width, height)?.wait_until(FITS_ACROSS)?;
            let Some(axe) = &axe else { continue };
            // Swagger UI's markup is not ours to mend.
            let faults = visit.evaluate(&format!(
                "(() => {{ if (!window.axe) {{ {axe}\n }} return axe.run({{exclude: ['#swagger-ui']}},
                    {{runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'], preload: false}}); }})()
                 .then((found) => found.violations.map((fault) => fault.id + ' ' + fault.nodes[0].html))"
            ))?;
            ensure!(faults == json!([]), "{address}, {width} wide: {faults}");
        }
    }
    Ok(())
}
