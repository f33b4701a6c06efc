use std::collections::BTreeMap;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType, Paragraph, Wrap};
use snake_bot::Times;
use snake_core::auto::Outcome;
use snake_core::snake::{Game, Record};
use snake_core::{grouped, printable};

use super::{Next, Screen, Shared};
use crate::bot_game::{Answer, BotGame};
use crate::widgets::board::BoardView;
use crate::widgets::playback::Playback;
use crate::widgets::{Hint, MORE, facts, page, warnings};

const MOVES_A_SECOND: usize = 10;
/// Between looks for a move that the bot has yet to make.
const WAITING: Duration = Duration::from_millis(20);
/// Past this much standard error, that of the earliest moves is forgotten.
const MOST_ERROR_BYTES: usize = 64 << 20;
const NARROWEST_PANE: u16 = 24;
const SCROLL_LINES: u16 = 5;

/// Watching the user's own bot. Each position is shown with what the bot did when it saw it.
pub(crate) struct BotScreen {
    command: String,
    times: Times,
    /// The position that the bot starts from.
    setup: Record,
    warnings: Vec<String>,
    bot: BotGame,
    /// The moves that have come so far.
    record: Record,
    /// How the bot's last turn went, once it has had it.
    last: Option<Answer>,
    /// By the number of moves made.
    errors: BTreeMap<usize, String>,
    error_bytes: usize,
    game: Game,
    /// The position to show, which may be one that the bot has not reached.
    wanted: usize,
    playback: Playback,
    scroll: u16,
}

impl BotScreen {
    pub(crate) fn new(command: String, times: Times, setup: Record, warnings: Vec<String>) -> Self {
        Self {
            bot: BotGame::start(command.clone(), times, setup.finish()),
            game: setup.finish(),
            command,
            times,
            record: setup.clone(),
            last: None,
            errors: BTreeMap::new(),
            error_bytes: 0,
            wanted: setup.moves.len(),
            setup,
            warnings,
            playback: Playback::playing(MOVES_A_SECOND),
            scroll: 0,
        }
    }

    /// Starts the command again, which picks up any change to its code.
    fn restart(&mut self, setup: Record, wanted: usize) {
        let fresh = Self::new(self.command.clone(), self.times, setup, Vec::new());
        *self = Self { playback: self.playback, wanted, ..fresh };
    }

    fn position(&self) -> usize {
        self.game.turn() as usize
    }

    fn is_waiting(&self) -> bool {
        self.last.is_none() && self.record.moves.len() <= self.wanted
    }

    fn seek(&mut self, wanted: usize) {
        self.wanted = wanted;
        while self.is_waiting()
            && let Some(turn) = self.bot.next_turn()
        {
            self.keep_errors(turn.errors);
            match turn.answer {
                Answer::Move(direction) => self.record.moves.push(direction),
                last => self.last = Some(last),
            }
        }
        let target = wanted.min(self.record.moves.len());
        if self.last.is_some() && target == self.record.moves.len() {
            // A bot that has failed may get further once it is mended and started again.
            if !matches!(self.last, Some(Answer::Failed(_))) || wanted == Record::MAX_MOVES {
                self.wanted = target;
            }
            self.playback.is_playing = false;
        }
        if target != self.position() {
            self.scroll = 0;
        }
        if target < self.position() {
            self.game = self.record.start();
        }
        self.game.play(&self.record.moves[self.position()..target]);
    }

    fn keep_errors(&mut self, errors: String) {
        self.error_bytes += errors.len();
        if !errors.is_empty() {
            self.errors.insert(self.record.moves.len(), errors);
        }
        while self.error_bytes > MOST_ERROR_BYTES
            && let Some((_, earliest)) = self.errors.pop_first()
        {
            self.error_bytes -= earliest.len();
        }
    }

    fn caption(&self) -> Line<'static> {
        if let Some(&direction) = self.record.moves.get(self.position()) {
            return format!("From here it moves {}.", direction.word()).bold().into();
        }
        let ending = match &self.last {
            Some(Answer::Failed(cause)) => format!("The bot failed: {}", printable(cause)).red(),
            Some(Answer::Ended(Outcome::Stalled)) => {
                let moves = grouped(self.game.board().stall_moves());
                format!("It stalled after {moves} moves without food.").red()
            }
            Some(Answer::Ended(Outcome::Won)) => {
                self.game.status().ending().unwrap_or_default().green()
            }
            Some(_) => self.game.status().ending().unwrap_or_default().red(),
            None => "Waiting for the bot…".dim(),
        };
        ending.into()
    }

    fn draw_pane(&self, frame: &mut Frame, area: Rect) {
        let mut text = Text::from(self.caption());
        text.push_line("");
        match self.errors.get(&self.position()) {
            Some(errors) => text.extend(errors.lines().map(printable)),
            None => text.push_line("No standard error here.".dim()),
        }
        let title = format!(" {} ", printable(&self.command));
        let block = Block::bordered().border_type(BorderType::Rounded).title(title);
        let pane = Paragraph::new(text).wrap(Wrap { trim: false }).scroll((self.scroll, 0));
        frame.render_widget(pane.block(block), area);
    }
}

impl Screen for BotScreen {
    fn key(&mut self, key: KeyEvent, shared: &mut Shared) -> Next {
        match key.code {
            KeyCode::Char('r') => self.restart(self.setup.clone(), self.wanted),
            KeyCode::Char('n') => {
                self.restart(Record::seeded(self.record.board.clone(), shared.new_seed()), 0)
            }
            KeyCode::Char('j') => self.scroll = self.scroll.saturating_add(SCROLL_LINES),
            KeyCode::Char('k') => self.scroll = self.scroll.saturating_sub(SCROLL_LINES),
            KeyCode::End => self.seek(Record::MAX_MOVES),
            code => {
                // Until the game has ended, there is always a later position.
                let known = self.record.moves.len();
                let end = if self.last.is_some() { known } else { known.max(self.wanted) + 1 };
                let is_forward = matches!(code, KeyCode::Right | KeyCode::Char('l' | 'd'));
                let from = if is_forward { self.wanted } else { self.position() };
                let wanted = self.playback.seek(code, from, end);
                self.seek(wanted);
            }
        }
        Next::Stay
    }

    fn keys(&self) -> Vec<Hint<'static>> {
        let own = [
            ("j k", "scroll its standard error"),
            ("r", "run the bot again, up to this move"),
            ("n", "new game"),
        ];
        [&Playback::KEYS[..], &own].concat()
    }

    fn tick_interval(&self) -> Option<Duration> {
        if self.is_waiting() { Some(WAITING) } else { self.playback.interval() }
    }

    fn tick(&mut self, _: &mut Shared) {
        let steps = if self.is_waiting() { 0 } else { self.playback.steps_a_tick() };
        self.seek(Record::MAX_MOVES.min(self.wanted + steps));
    }

    fn draw(&self, frame: &mut Frame, area: Rect, shared: &Shared) {
        let shown = [
            ("Score", self.game.score().to_string()),
            ("Moves", grouped(self.game.turn())),
            ("Speed", self.playback.rate()),
        ];
        let mut header = facts("Bot", &shown);
        let seed = self.setup.seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
        header.push_span(format!("  {}{seed}", self.game.board()).dim());
        let keys = [self.playback.toggle_hint(), ("←→", "step"), ("r", "run again")];
        let body = page(frame, area, header, &[&keys[..], &MORE].concat());
        let body = warnings(frame, body, &self.warnings);
        let cells_wide = self.game.board().width().saturating_mul(2).saturating_add(2);
        let board_width = cells_wide.max(body.width / 2).min(body.width - NARROWEST_PANE);
        let [board, pane] =
            Layout::horizontal([Constraint::Length(board_width), Constraint::Fill(1)]).areas(body);
        BoardView::new(&self.game, board, shared.is_ascii).draw(frame.buffer_mut());
        self.draw_pane(frame, pane);
    }
}
