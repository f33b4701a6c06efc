use std::path::Path;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use snake_core::snake::{Board, Direction, Game, Session, Speed, Status};
use snake_core::{Attempt, Day, Summary, grouped, printable};
use snake_store::{StoredGame, Table, write_record};

use super::{Next, ReplayScreen, Screen, Shared, direction};
use crate::daily::Daily;
use crate::widgets::board::{BoardView, arrow};
use crate::widgets::{Hint, facts, footer, header, hints, panel};

const HINTS_WIDTH: u16 = 40;

pub(crate) struct Play {
    session: Session,
    speed: Speed,
    seed: u32,
    /// A seed that the player chose is kept for a retry.
    is_seed_chosen: bool,
    /// The best score before this game.
    best: u32,
    resumed: Option<String>,
    /// What became of the last export or copy.
    notice: Option<String>,
    /// Once the game has ended.
    summary: Option<Summary>,
    /// The day whose game this is, and at the end how the player stands with it.
    day: Option<Day>,
    standing: Option<String>,
}

impl Play {
    pub(crate) fn new(
        board: Board,
        speed: Speed,
        chosen: Option<u32>,
        shared: &mut Shared,
    ) -> Self {
        let table = Table { board, speed: Some(speed) };
        let best = shared.saves.best(&table);
        let seed = chosen.unwrap_or_else(|| shared.new_seed());
        Self {
            day: Day::of_game(&table.board, seed, speed).filter(|&day| day == shared.today),
            standing: None,
            session: Session::new(Game::with_seed(table.board, seed)),
            speed,
            seed,
            is_seed_chosen: chosen.is_some(),
            best,
            resumed: None,
            notice: None,
            summary: None,
        }
    }

    pub(crate) fn daily(shared: &mut Shared) -> Self {
        Self::new(shared.today.board(), Day::SPEED, Some(shared.today.seed()), shared)
    }

    pub(super) fn resume(stored: StoredGame, shared: &mut Shared) -> Self {
        let session = Session::after(&stored.record);
        let speed = stored.speed.unwrap_or_default();
        let fresh = Self::new(stored.record.board, speed, stored.record.seed, shared);
        // It counts for the day on which it was begun.
        let day = Day::of_game(session.game().board(), fresh.seed, speed)
            .filter(|day| day.is_recent(shared.today));
        Self { session, day, is_seed_chosen: day.is_some(), resumed: Some(stored.id), ..fresh }
    }

    fn game(&self) -> &Game {
        self.session.game()
    }

    fn keep(&self, shared: &mut Shared) {
        shared.saves.keep(self.session.record(), self.speed, self.resumed.as_deref());
    }

    fn finish(&mut self, shared: &mut Shared) {
        self.keep(shared);
        self.summary = Some(Summary::new(&self.session.record()));
        let attempt = Attempt::of_score(self.game().score());
        self.standing = self.day.map(|day| Daily::BOARD.finish(day, attempt, shared));
    }

    fn retry(&mut self, shared: &mut Shared) {
        let seed = if self.is_seed_chosen { Some(self.seed) } else { None };
        let best = self.best();
        *self = Self::new(self.game().board().clone(), self.speed, seed, shared);
        // It would be forgotten otherwise, when nothing can be saved.
        self.best = self.best.max(best);
    }

    fn best(&self) -> u32 {
        self.best.max(self.game().score())
    }

    /// Writes the record into the current folder, under a name that is free.
    fn export(&self) -> String {
        let mut name = format!("snake-{}.json", self.seed);
        let mut copy = 1;
        while Path::new(&name).exists() {
            copy += 1;
            name = format!("snake-{}-{copy}.json", self.seed);
        }
        match write_record(Path::new(&name), &self.session.record()) {
            Ok(()) => format!("Exported to {name}"),
            Err(error) => printable(&error.to_string()),
        }
    }

    fn header(&self, view: &BoardView) -> Line<'static> {
        let mut shown = Vec::new();
        if let Some(food) = self.game().food().filter(|&food| !view.shows(food)) {
            let head = self.game().head();
            let distance = u64::from(head.row.abs_diff(food.row))
                + u64::from(head.column.abs_diff(food.column));
            shown.push(("Food", format!("{} {}", arrow(head, food), grouped(distance))));
        }
        let mut header = facts(if self.day.is_some() { "Daily" } else { "Snake" }, &shown);
        header.push_span(format!("  {}, {}", self.game().board(), self.speed).dim());
        header
    }

    fn message(&self) -> Option<Message> {
        if self.session.is_running() || !self.session.has_begun() {
            return None;
        }
        let status = self.game().status();
        let Some(ending) = status.ending() else {
            let text = "Press Space or a direction.".into();
            return Some(Message { title: "Paused".yellow(), text });
        };
        let score = self.game().score();
        let mut text = Text::from(ending);
        let mut scores =
            Line::from(format!("Score {score}   Best {}   Seed {}", self.best(), self.seed));
        if score > self.best {
            scores = Line::from_iter([
                format!("Score {score}, a new best!").yellow().bold(),
                format!("   Seed {}", self.seed).into(),
            ]);
        }
        text.push_line(scores);
        if let Some(summary) = &self.summary {
            text.push_line(summary.medals().bold());
            text.extend(summary.comparison().map(Line::from));
        }
        text.extend(self.standing.clone().map(|standing| Line::from(standing).yellow()));
        text.extend(self.notice.clone().map(Line::from));
        let mut keys = vec![("r", "retry"), ("v", "replay"), ("e", "export")];
        if self.day.is_some() {
            keys.push(("c", "copy"));
        }
        text.extend(hints(&keys, HINTS_WIDTH));
        let title = if status == Status::Won { "You win!".green() } else { "Game over".red() };
        Some(Message { title, text })
    }

    fn key_after_the_end(&mut self, key: KeyCode, shared: &mut Shared) -> Next {
        match key {
            KeyCode::Char('r') | KeyCode::Enter => self.retry(shared),
            KeyCode::Char('v') => return Next::open(ReplayScreen::playing(self.session.record())),
            KeyCode::Char('e') => self.notice = Some(self.export()),
            KeyCode::Char('c') => {
                if let (Some(summary), Some(day)) = (&self.summary, self.day) {
                    // Not every terminal has a clipboard, so the line is also shown.
                    shared.copied = Some(summary.daily_line(day));
                    self.notice = shared.copied.clone();
                }
            }
            _ => {}
        }
        Next::Stay
    }
}

struct Message {
    title: Span<'static>,
    text: Text<'static>,
}

impl Screen for Play {
    fn key(&mut self, key: KeyEvent, shared: &mut Shared) -> Next {
        if self.game().is_over() {
            return self.key_after_the_end(key.code, shared);
        }
        let is_begun = self.session.has_begun();
        if self.day.is_some_and(|day| day.of_attempt(is_begun, shared.today) != day) {
            *self = Self::daily(shared);
        } else if let Some(direction) = direction(key.code) {
            self.session.turn(direction);
        } else if matches!(key.code, KeyCode::Char(' ' | 'p')) {
            if self.session.is_running() {
                self.session.pause();
            } else {
                self.session.resume();
            }
        }
        Next::Stay
    }

    fn back(&mut self, shared: &mut Shared) -> Next {
        if self.session.has_begun() && !self.game().is_over() {
            self.keep(shared);
        }
        Next::Close
    }

    fn pause(&mut self) {
        self.session.pause();
    }

    fn tick_interval(&self) -> Option<Duration> {
        if self.session.is_running() { Some(self.speed.tick_at(self.game().score())) } else { None }
    }

    fn tick(&mut self, shared: &mut Shared) {
        if self.session.tick().is_some() && self.game().is_over() {
            self.finish(shared);
        }
    }

    fn keys(&self) -> Vec<Hint<'static>> {
        vec![
            ("Arrows, WASD, hjkl", "steer"),
            ("Space, p", "pause"),
            ("r, Enter", "at the end: retry"),
            ("v", "at the end: replay"),
            ("e", "at the end: export"),
            ("c", "at the end: copy a daily result"),
        ]
    }

    fn draw(&self, frame: &mut Frame, area: Rect, shared: &Shared) {
        let first_moves = self.session.first_moves();
        let ways: Vec<&str> = first_moves.into_iter().map(Direction::word).collect();
        let start = format!("to start: {}", ways.join(" or "));
        let is_waiting = !self.session.has_begun() && !self.session.is_running();
        let keys: &[Hint] = if self.game().is_over() {
            &[("q", "back")]
        } else if !is_waiting {
            &[("Space", "pause"), ("?", "keys"), ("q", "save and leave")]
        } else if ways.len() > 2 {
            &[("Arrows", "to start"), ("?", "keys"), ("q", "back")]
        } else {
            &[("Arrows", &start), ("?", "keys"), ("q", "back")]
        };
        let body = area.inner(Margin::new(0, 1));
        let mut view = BoardView::new(self.game(), body, shared.is_ascii);
        // Rather than scroll, give up the header and the hints.
        let all_room = Rect { height: area.height - 1, ..area }.inner(Margin::new(1, 0));
        let bare = BoardView::within(self.game(), all_room, shared.is_ascii);
        let mut status = format!(" Score {}  Best {} ", self.game().score(), self.best());
        if !view.is_whole() && bare.is_whole() {
            view = bare;
            if is_waiting {
                status = " Arrows to start  ? keys ".into();
            }
        } else {
            footer(frame, area, keys);
            let above_frame = view.title_row().saturating_sub(1);
            header(frame, Rect { y: above_frame, height: 1, ..area }, self.header(&view));
        }
        view.draw(frame.buffer_mut());
        let title_row = Rect { y: view.title_row(), height: 1, ..area };
        frame.render_widget(Line::from(status.bold()).centered(), title_row);
        if let Some(Message { title, text }) = self.message() {
            // The message keeps clear of the head, which is what the player wants to see.
            let height = text.height() as u16 + 2;
            let on_board = Rect { y: view.area.y, height: view.area.height, ..body };
            let room = if 2 * height <= on_board.height + 2 { on_board } else { body };
            let is_head_above = view.position(self.game().head()).y < body.y + body.height / 2;
            let flex = if is_head_above { Flex::End } else { Flex::Start };
            let [place] = Layout::vertical([Constraint::Length(height)]).flex(flex).areas(room);
            panel(frame, place, title, text);
        }
    }
}
