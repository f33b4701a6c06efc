//! The Scores view.

use anyhow::{Result, ensure};
use snake_testkit::Line;

use super::Visit;

in_both_browsers!(
    a_table_of_scores,
    scores_stay_on_their_board,
    a_change_of_players_keeps_the_board,
    a_players_games_are_shown_across_boards,
    a_filter_searches_the_whole_table,
    a_second_filter_keeps_one_that_is_on_its_way,
);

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
    visit.click("#scores-more")?.wait_until(all_rows)?;
    ensure!(
        visit.evaluate("document.activeElement.offsetParent && document.activeElement.id")?
            == "scores-more"
    );
    visit.click("#scores-rows tr:last-child a")?;
    visit.wait_for("2 of 2")?.back()?.wait_until(all_rows)?.wait_until("scrollY > 0")?;
    visit.click("[type=search]")?.press("nobody")?.wait_for("0 of 25 games")?;
    Ok(())
}

fn scores_stay_on_their_board(visit: &mut Visit) -> Result<()> {
    visit.finish_a_game(5, "Ada")?;
    visit.finish_a_game(6, "Bea")?;
    let tables = visit.server.get("/v1/scores")?;
    let second = &tables["tables"][1];
    let player = second["scores"][0]["player"].as_str().unwrap();
    visit.go("#scores")?.wait_for("Replay")?.choose("[name=table]", &second["id"].to_string())?;
    visit.wait_for(player)?.choose("[name=kind]", "bot")?;
    ensure!(visit.in_address("kind=", "table")? == second["id"].to_string());
    Ok(())
}

fn a_change_of_players_keeps_the_board(visit: &mut Visit) -> Result<()> {
    visit.finish_a_game(5, "Robot")?;
    visit
        .go("#snake?width=5&height=3&speed=turbo")?
        .wait_for("Ready")?
        .press("↓")?
        .wait_for("Game over")?;
    visit.finish_a_game(6, "Other")?;
    visit.go("#scores")?.wait_for("(you)")?.choose("[name=kind]", "bot")?.wait_for("Robot")?;
    visit.choose("[name=kind]", "live")?.wait_for("(you)")?;
    Ok(())
}

fn a_players_games_are_shown_across_boards(visit: &mut Visit) -> Result<()> {
    for (width, player) in [(5, "Ada"), (5, "Bea"), (6, "Ada"), (7, "Cy")] {
        visit.finish_a_game(width, player)?;
    }
    visit.go("#scores?player=ada")?.wait_for("0 of 1 games")?.choose("[name=table]", "all")?;
    visit
        .wait_for("2 of 4 games match.")?
        .reload()?
        .wait_for("Ada\n5×3, bot")?
        .wait_for("Ada\n6×3, bot")?;
    Ok(())
}

fn a_filter_searches_the_whole_table(visit: &mut Visit) -> Result<()> {
    for _ in 0..130 {
        visit.finish_a_game(5, "early")?;
    }
    visit.finish_a_game(5, "Zoë")?;
    visit.go("#scores")?.wait_for("early")?.click("[type=search]")?.press("zo")?;
    visit.wait_for("131\tZoë")?.wait_for("1 of 131 games")?;
    visit
        .choose("[name=kind]", "live")?
        .wait_for("No person has finished a game on this board yet.")?;
    ensure!(visit.evaluate("document.getElementById('scores-empty').hidden")? == true);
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
