use std::path::Path;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use snake_core::snake::{Board, Cause, Direction, Game, Record, Speed, Steering};
use snake_core::{grouped, printable};
use snake_store::{StoredGame, Table, record_line, write_file};

use super::{Next, ReplayScreen, Screen, Shared, direction};
use crate::widgets::board::{BoardView, arrow};
use crate::widgets::{Hint, facts, footer, header, hints, panel};

pub(crate) struct Play {
    game: Game,
    moves: Vec<Direction>,
    steering: Steering,
    is_running: bool,
    speed: Speed,
    seed: u32,
    /// A seed that the player chose is kept for a retry.
    is_seed_chosen: bool,
    /// The best score before this game.
    best: u32,
    resumed: Option<String>,
    exported: Option<String>,
}

impl Play {
    pub(crate) fn new(
        board: Board,
        speed: Speed,
        chosen_seed: Option<u32>,
        shared: &mut Shared,
    ) -> Self {
        let table = Table { board, speed: Some(speed) };
        let best = shared.saves.read(|store| store.scores(Some(&table), 0, 1));
        let seed = chosen_seed.unwrap_or_else(|| shared.new_seed());
        let game = Game::with_seed(table.board, seed);
        Self {
            steering: Steering::new(&game),
            game,
            moves: Vec::new(),
            is_running: false,
            speed,
            seed,
            is_seed_chosen: chosen_seed.is_some(),
            best: best.first().map_or(0, |best| best.score),
            resumed: None,
            exported: None,
        }
    }

    pub(super) fn resume(stored: StoredGame, shared: &mut Shared) -> Self {
        let (game, Record { board, moves, seed, .. }) = (stored.record.finish(), stored.record);
        let fresh = Self::new(board, stored.speed.unwrap_or_default(), seed, shared);
        Self {
            steering: Steering::new(&game),
            game,
            moves,
            is_seed_chosen: false,
            resumed: Some(stored.id),
            ..fresh
        }
    }

    fn record(&self) -> Record {
        self.game.record(self.moves.clone())
    }

    fn keep(&self, shared: &mut Shared) {
        shared.saves.keep(self.record(), self.speed, self.resumed.as_deref());
    }

    fn retry(&mut self, shared: &mut Shared) {
        let (seed, best) = (self.is_seed_chosen.then_some(self.seed), self.best());
        *self = Self::new(self.game.board().clone(), self.speed, seed, shared);
        // It would be forgotten otherwise, when nothing can be saved.
        self.best = self.best.max(best);
    }

    fn best(&self) -> u32 {
        self.best.max(self.game.score())
    }

    /// Writes the record into the current folder, under a name that is free.
    fn export(&self) -> String {
        let name = |copy: u32| match copy {
            1 => format!("snake-{}.json", self.seed),
            _ => format!("snake-{}-{copy}.json", self.seed),
        };
        let name = (1..).map(name).find(|name| !Path::new(name).exists()).unwrap_or_default();
        match record_line(&self.record()).and_then(|line| write_file(Path::new(&name), &line)) {
            Ok(()) => format!("Exported to {name}"),
            Err(error) => printable(&error.to_string()),
        }
    }

    fn header(&self, view: &BoardView) -> Line<'static> {
        let mut shown =
            vec![("Score", self.game.score().to_string()), ("Best", self.best().to_string())];
        if let Some(food) = self.game.food().filter(|&food| !view.shows(food)) {
            let head = self.game.head();
            let distance = u64::from(head.row.abs_diff(food.row))
                + u64::from(head.column.abs_diff(food.column));
            shown.push(("Food", format!("{} {}", arrow(head, food), grouped(distance))));
        }
        let mut header = facts("Snake", &shown);
        header.push_span(format!("  {}, {}", self.game.board(), self.speed).dim());
        header
    }

    fn message(&self) -> Option<(Span<'static>, Text<'static>)> {
        let (title, first_line) = match self.game.status().crash().map(|crash| crash.cause) {
            _ if self.is_running => return None,
            Some(Cause::Edge) => ("Game over".red(), "You ran off the edge."),
            Some(Cause::Wall) => ("Game over".red(), "You hit a wall."),
            Some(_) => ("Game over".red(), "You hit your own body."),
            None if self.game.is_over() => ("You win!".green(), "The snake fills the whole board."),
            None if self.moves.is_empty() => return None,
            None => return Some(("Paused".yellow(), "Press Space or a direction.".into())),
        };
        let (score, best) = (self.game.score(), self.best());
        let mut text = Text::from_iter([
            first_line.into(),
            format!("Score {score}   Best {best}   Seed {}", self.seed),
        ]);
        text.extend((score > self.best).then(|| "A new best!".yellow().bold()));
        text.extend(self.exported.clone());
        text.extend(hints(&[("r", "retry"), ("v", "replay"), ("e", "export")], 40));
        Some((title, text))
    }
}

impl Screen for Play {
    fn key(&mut self, key: KeyEvent, shared: &mut Shared) -> Next {
        match (self.game.is_over(), direction(key.code), key.code) {
            (true, _, KeyCode::Char('r') | KeyCode::Enter) => self.retry(shared),
            (true, _, KeyCode::Char('v')) => {
                return Next::open(ReplayScreen::playing(self.record()));
            }
            (true, _, KeyCode::Char('e')) => self.exported = Some(self.export()),
            (false, Some(direction), _) => {
                self.steering.turn(direction, &self.game);
                self.is_running = true;
            }
            (false, _, KeyCode::Char(' ' | 'p')) => {
                self.is_running = !self.is_running && !self.moves.is_empty()
            }
            _ => {}
        }
        Next::Stay
    }

    fn back(&mut self, shared: &mut Shared) -> Next {
        if !self.game.is_over() && !self.moves.is_empty() {
            self.keep(shared);
        }
        Next::Close
    }

    fn pause(&mut self) {
        self.is_running = false;
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.is_running.then(|| self.speed.tick())
    }

    fn tick(&mut self, shared: &mut Shared) {
        let Some(direction) = self.steering.next_move(&self.game) else { return };
        self.moves.push(direction);
        let _ = self.game.step(direction);
        if self.game.is_over() {
            self.is_running = false;
            self.keep(shared);
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Shared) {
        let keys: &[Hint] = match self.game.is_over() {
            true => &[("q", "back")],
            false if self.moves.is_empty() && !self.is_running => {
                &[("Arrows, WASD or hjkl", "to start"), ("q", "back")]
            }
            false => &[("Arrows", "steer"), ("Space", "pause"), ("q", "save and leave")],
        };
        let body = footer(frame, area, keys);
        let view = BoardView::new(&self.game, body);
        header(frame, area, self.header(&view));
        view.draw(frame.buffer_mut());
        if let Some((title, text)) = self.message() {
            // The message keeps clear of the head, which is what the player wants to see.
            let [above, below] = Layout::vertical([Constraint::Fill(1); 2]).areas(body);
            let is_head_above = above.contains(view.position(self.game.head()));
            panel(frame, if is_head_above { below } else { above }, title, text);
        }
    }
}
