//! The Explain view.

use anyhow::{Result, ensure};
use serde_json::json;

use super::Visit;

in_both_browsers!(
    a_pasted_case,
    a_lesson_with_several_cases,
    notes_show_what_was_read,
    edits_in_explain_are_kept,
    an_example_spares_edits_and_an_emptied_box_follows_the_algorithm,
    a_lesson_keeps_its_speed_and_focus,
    a_stalled_game_is_marked_and_records_download,
    a_late_reply_replaces_nothing,
    a_very_long_game_is_replayed_in_parts,
    a_very_long_record_is_explained_in_parts,
    a_long_array_scrolls,
);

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

fn notes_show_what_was_read(visit: &mut Visit) -> Result<()> {
    let notes = "nums = [1,1,1]%0AEdge case: [0] is done%0A[[3,2,[[0,1]]],['R']]";
    visit.go(&format!("#explain?text={notes}"))?.wait_for("Answer 2")?.wait_for("[0] line 2")?;
    visit.click("#explain-read-list button:last-child")?.wait_for("[null,1]")?;
    visit.click("#explain-passed-list button")?.wait_for("Answer 0")?;
    ensure!(visit.evaluate("document.activeElement.innerText")? == "[0] line 2");
    visit.reload()?.wait_for("Answer 0")?.back()?.wait_for("[null,1]")?;
    Ok(())
}

fn edits_in_explain_are_kept(visit: &mut Visit) -> Result<()> {
    visit.go("#explain?text=[1,0]%0A[2,3,1,1,4]")?.wait_for("Case 1 of 2")?;
    visit.paste("#explain-text", "[9,9")?;
    visit.reload()?.wait_for("Case 1 of 2")?.click("#explain-next")?.wait_for("Case 2 of 2")?;
    ensure!(visit.value("#explain-text")? == "[9,9");
    visit.click("nav [href='#frog']")?.wait_for("From here")?;
    visit.back()?.wait_for("Case 2 of 2")?;
    ensure!(visit.value("#explain-text")? == "[9,9");
    Ok(())
}

fn an_example_spares_edits_and_an_emptied_box_follows_the_algorithm(
    visit: &mut Visit,
) -> Result<()> {
    visit.go("#explain")?.wait_for("Paste a case")?;
    visit.paste("#explain-text", "[9,9")?;
    visit.click("[data-example^='[2']")?.wait_for("Answer 2")?;
    ensure!(visit.value("#explain-text")? == "[9,9");
    visit.paste("#explain-text", "")?;
    visit.choose("#explain-algorithm", "dp")?.wait_for("dp[to]")?;
    Ok(())
}

fn a_lesson_keeps_its_speed_and_focus(visit: &mut Visit) -> Result<()> {
    visit.go("#explain?text=2,3,1,1,4")?.wait_for("Answer 2")?.choose("#step-rate", "50")?;
    visit.choose("#explain-algorithm", "dp")?.wait_until("location.hash.includes('dp')")?;
    visit.wait_for("Answer 2")?.evaluate("document.getElementById('step-forward').focus()")?;
    visit.press("→")?.wait_until("location.hash.includes('step=1')")?;
    ensure!(visit.value("#step-rate")? == "50");
    ensure!(visit.evaluate("document.activeElement.id")? == "step-forward");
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

fn a_long_array_scrolls(visit: &mut Visit) -> Result<()> {
    let controls = "document.getElementById('step-forward').offsetTop";
    visit.browser.resize(320, 568)?;
    visit.go("#explain?text=2,3,1,1,4,1,2,1,1,0")?.wait_for("of 10 cells")?;
    let place = visit.evaluate(controls)?;
    let scroll_to_the_end = "document.getElementById('cells-scroller').scrollLeft = 9999";
    visit.evaluate(scroll_to_the_end)?;
    visit.wait_for("to 9, of 10")?.press("→→→")?.wait_for("3 of ")?;
    ensure!(visit.evaluate(controls)? == place);

    // A change of height leaves it where it is.
    visit.evaluate(scroll_to_the_end)?;
    visit.wait_for("to 9, of 10")?.evaluate(
        "(document.getElementById('cells-scroller').style.height = '300px',
          new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))",
    )?;
    visit.wait_for("to 9, of 10")?;
    visit.browser.resize(1100, 680)?.wait_until("document.getElementById('cells-whole').hidden")?;
    Ok(())
}
