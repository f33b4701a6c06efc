//! `snake auto`.

mod arguments;
mod games;
mod report;
mod versus;

use std::io::Write;
use std::path::Path;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Result, ensure};
use snake_core::auto::Outcome;
use snake_core::{count, grouped, printable};
use snake_judge::JudgeError;
use snake_store::write_record;

pub(crate) use self::arguments::Arguments;
use self::arguments::{Setup, players, setups};
use self::games::{MOST_FORFEITS, Played, Series};
use self::report::Summary;
use self::versus::Versus;
use crate::input::progress_bar;
use crate::interrupt::interruption;
use crate::{jobs, output};

const SUITE_GAMES: u32 = 10;
const MOST_CAUSES: usize = 3;

/// One player's games on one board.
struct Run<'a> {
    setup: &'a Setup,
    player: String,
    games: Vec<Played>,
}

impl Run<'_> {
    /// Such as `seed 3`, or in the suite `rooms, seed 3`.
    fn place_of(&self, game: &Played) -> String {
        let board = self.setup.name.as_ref().map(|name| format!("{name}, ")).unwrap_or_default();
        board + &game.seed_name()
    }

    fn has_board_of(&self, other: &Self) -> bool {
        self.setup.name == other.setup.name
    }
}

pub(crate) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let setups = setups(arguments)?;
    let games = arguments.games.unwrap_or(if arguments.suite { SUITE_GAMES } else { 1 });
    let stop = interruption()?;
    let progress = progress_bar(0, "{wide_bar} {pos} of {len} games, {elapsed}");

    let mut runs = Vec::new();
    for setup in &setups {
        let players = players(arguments, &setup.record.board)?;
        progress.set_length(u64::from(games) * (players.len() * setups.len()) as u64);
        progress.enable_steady_tick(Duration::from_millis(200));
        let series = Series {
            setup: &setup.record,
            games,
            jobs: arguments.jobs.map_or(jobs::cores(), usize::from),
            keeps_records: arguments.save.is_some() || arguments.save_worst.is_some(),
            progress: &progress,
            stop: &stop,
        };
        for player in players.iter().take_while(|_| !stop.load(Ordering::Relaxed)) {
            runs.push(Run { setup, player: player.name().into(), games: series.play(player)? });
        }
    }
    progress.finish_and_clear();
    runs.retain(|run| !run.games.is_empty());

    let mut forfeits = Vec::new();
    for run in &runs {
        forfeits
            .extend(run.games.iter().filter(|game| game.outcome.is_err()).map(|game| (run, game)));
    }
    let first = runs.first();
    let worst = worst_of_the_first_player(&runs);
    let worst = forfeits.first().copied().or(worst);
    save(first.map(|run| &run.games[0]), arguments.save.as_deref())?;
    let saved = save(worst.map(|(_, game)| game), arguments.save_worst.as_deref())?;
    print(arguments, games, &runs, out)?;
    if let (Some(path), Some((run, game))) = (saved.filter(|_| !arguments.json), worst) {
        let path = output::shell_word(&path.to_string_lossy());
        writeln!(out, "{}:\n  snake-tui replay {path}", describe_worst(run, game))?;
    }
    out.flush()?;
    for (run, game) in forfeits.iter().take(MOST_CAUSES) {
        let (place, cause) = (run.place_of(game), game.outcome.clone().err().unwrap_or_default());
        output::warning(&format!(
            "the bot `{}` failed on {place}, turn {}: {cause}",
            run.player, game.moves
        ));
    }
    if stop.load(Ordering::Relaxed) {
        return Err(JudgeError::Interrupted.into());
    }
    let forfeited = count(forfeits.len(), "game");
    let is_cut = runs.iter().any(|run| run.games.len() < games as usize);
    ensure!(!is_cut, "{forfeited} forfeited, and {MOST_FORFEITS} in a row end a bot's run");
    ensure!(forfeits.is_empty(), "{forfeited} forfeited");
    Ok(())
}

/// Of several boards, it is the one that the player filled least of.
fn worst_of_the_first_player<'a>(runs: &'a [Run]) -> Option<(&'a Run<'a>, &'a Played)> {
    let mut worst = Vec::new();
    for board in runs.chunk_by(Run::has_board_of) {
        worst.push((&board[0], board[0].games.iter().min_by_key(|game| game.rank())?));
    }
    let filled = |&(run, game): &(&Run, &Played)| {
        f64::from(game.score + 1) / f64::from(run.setup.record.board.open_cells())
    };
    worst.into_iter().min_by(|one, other| {
        filled(one).total_cmp(&filled(other)).then(other.1.moves.cmp(&one.1.moves))
    })
}

fn describe_worst(run: &Run, worst: &Played) -> String {
    let (name, place) = (printable(&run.player), run.place_of(worst));
    match worst.outcome {
        Ok(Outcome::Won) => {
            format!("The slowest win of {name} took {} moves, on {place}", grouped(worst.moves))
        }
        Ok(_) => format!("The worst game of {name} scored {}, on {place}", worst.score),
        Err(_) => format!("The first forfeit, on {place}, is saved up to that move"),
    }
}

/// Returns the path, if there was something to save there.
fn save<'a>(game: Option<&Played>, path: Option<&'a Path>) -> Result<Option<&'a Path>> {
    let (Some(path), Some(record)) = (path, game.and_then(|game| game.record.as_ref())) else {
        return Ok(None);
    };
    write_record(path, record)?;
    Ok(Some(path))
}

fn print(arguments: &Arguments, games: u32, runs: &[Run], out: &mut dyn Write) -> Result<()> {
    let mut summaries = Vec::new();
    for board in runs.chunk_by(Run::has_board_of) {
        for (index, run) in board.iter().enumerate() {
            let stall_moves = run.setup.record.board.stall_moves();
            for game in run.games.iter().filter(|_| arguments.per_game) {
                report::print_game(&run.player, game, stall_moves, arguments.json, out)?;
            }
            let versus =
                (index > 0).then(|| Versus::new(&board[0].player, &board[0].games, &run.games));
            let name = run.setup.name.as_deref();
            summaries.push(Summary::new(&run.player, name, &run.games, versus));
        }
    }
    if arguments.json {
        for summary in &summaries {
            output::json(out, summary)?;
        }
        return Ok(());
    }
    let Some(setup) = runs.first().map(|run| &run.setup.record) else { return Ok(()) };
    let mut start =
        setup.seed.map_or("with listed food".into(), |seed| format!("from seed {seed}"));
    if !setup.moves.is_empty() {
        start += &format!(", after move {}", grouped(setup.moves.len() as u64));
    }
    let board = if arguments.suite { "each board".into() } else { setup.board.to_string() };
    writeln!(out, "{} on {board}, {start}", count(games as usize, "game"))?;
    for run in runs.iter().filter(|run| run.games.len() < games as usize) {
        let board = run.setup.name.as_ref().map(|name| format!(" on {name}")).unwrap_or_default();
        writeln!(out, "{} played only {}{board}", printable(&run.player), run.games.len())?;
    }
    let stall_moves = (!arguments.suite).then(|| setup.board.stall_moves());
    Ok(report::print_summaries(&summaries, stall_moves, out)?)
}
