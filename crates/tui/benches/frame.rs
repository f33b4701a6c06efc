//! One tick and one 80×24 frame, through to the escape codes, beside an empty frame.

use std::io;

use clap::Parser;
use criterion::Criterion;
use crossterm::event::{Event, KeyCode};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};
use snake_core::Day;
use snake_tui::{App, Arguments, Surroundings};

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("frame");
    let options = TerminalOptions { viewport: Viewport::Fixed(Rect::new(0, 0, 80, 24)) };
    let mut terminal = Terminal::with_options(CrosstermBackend::new(io::sink()), options).unwrap();
    group.bench_function("baseline", |bencher| {
        bencher.iter(|| terminal.draw(|_| {}).unwrap().count)
    });
    let folder = tempfile::tempdir().unwrap();
    for side in ["20", "65535"] {
        let words =
            ["snake-tui", "play", "--wrap", "--width", side, "--height", side, "--data-dir"];
        let arguments = Arguments::parse_from(words.into_iter().chain(folder.path().to_str()));
        let size = (80, 24).into();
        let surroundings =
            Surroundings { seed: 1, today: Day::at(0), size, has_colour: true, has_unicode: true };
        let mut app = App::new(&arguments, surroundings).unwrap();
        app.handle(Event::Key(KeyCode::Right.into()));
        group.bench_function(side, |bencher| {
            bencher.iter(|| {
                app.tick();
                terminal.draw(|frame| app.draw(frame)).unwrap().count
            });
        });
        assert!(app.tick_interval().is_some(), "the game should still be running");
    }
}
