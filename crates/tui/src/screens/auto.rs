use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Text;
use snake_core::auto::{AgentKind, Autopilot, Autoplay, Outcome, Unsuitable};
use snake_core::grouped;
use snake_core::snake::{Board, Record};

use super::{Next, Screen, Shared};
use crate::settings::{BoardSize, cycle};
use crate::widgets::board::BoardView;
use crate::widgets::playback::Playback;
use crate::widgets::{Hint, facts, miniature, page, panel, warnings};

/// The square boards that `s` goes through.
const SIDES: [u16; 4] = [10, 15, 20, 30];
const MOVES_A_SECOND: usize = 25;

/// Watching an agent. Its games are never stored.
pub(crate) struct Auto {
    play: Autoplay,
    autopilot: Autopilot,
    /// The position that the agent starts from.
    setup: Record,
    warnings: Vec<String>,
    playback: Playback,
}

impl Auto {
    pub(crate) fn new(setup: Record, agent: Option<AgentKind>) -> Result<Self, Unsuitable> {
        let autopilot = Autopilot::new(agent.unwrap_or_default(), &setup.board)?;
        let play = Autoplay::new(setup.branch(0), autopilot.agent());
        let fallback = autopilot.fallback().map(|why| format!("greedy plays instead: {why}"));
        let warnings = Vec::from_iter(fallback);
        Ok(Self { play, autopilot, setup, warnings, playback: Playback::playing(MOVES_A_SECOND) })
    }

    pub(crate) fn with_warnings(mut self, warnings: Vec<String>) -> Self {
        self.warnings.extend(warnings);
        self
    }

    /// On the board chosen in the menu, unless that is too large.
    pub(crate) fn on_usual_board(
        agent: Option<AgentKind>,
        seed: u32,
        shared: &Shared,
    ) -> anyhow::Result<Self> {
        match Self::new(Record::seeded(shared.board()?, seed), agent) {
            Ok(auto) => Ok(auto),
            Err(_) => Ok(Self::new(
                Record::seeded(shared.open_board(BoardSize::default())?, seed),
                agent,
            )?),
        }
    }

    /// Starts again at the same speed.
    fn restart(&mut self, setup: Record, agent: AgentKind) {
        if let Ok(fresh) = Self::new(setup, Some(agent)) {
            *self = Self { playback: self.playback, ..fresh };
        }
    }
}

impl Screen for Auto {
    fn key(&mut self, key: KeyEvent, shared: &mut Shared) -> Next {
        let (board, agent) = (self.play.game().board().clone(), self.autopilot.kind());
        match key.code {
            KeyCode::Right | KeyCode::Char('l' | 'd') => {
                self.playback.is_playing = false;
                self.play.next();
            }
            KeyCode::Tab => self.restart(self.setup.clone(), cycle(AgentKind::ALL, &agent, 1)),
            KeyCode::Char('n') => self.restart(Record::seeded(board, shared.new_seed()), agent),
            KeyCode::Char('s') => {
                let side =
                    SIDES.into_iter().find(|&side| side > board.height()).unwrap_or(SIDES[0]);
                if let Ok(square) = Board::new(side.into(), side.into()) {
                    self.restart(
                        Record::seeded(square, self.setup.seed.unwrap_or_default()),
                        agent,
                    );
                }
            }
            code => self.playback.adjust(code),
        }
        Next::Stay
    }

    fn keys(&self) -> Vec<Hint<'static>> {
        vec![
            ("Space", "play or pause"),
            ("→", "step"),
            ("+ -", "speed"),
            ("Tab", "next agent"),
            ("s", "next size"),
            ("n", "new game"),
        ]
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.playback.interval().filter(|_| self.play.outcome().is_none())
    }

    fn tick(&mut self, _: &mut Shared) {
        for _ in 0..self.playback.steps_a_tick() {
            self.play.next();
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, shared: &Shared) {
        let game = self.play.game();
        let route = self.play.route();
        let moves = grouped(game.turn());
        let mut header = facts(
            "Autopilot",
            &[
                ("", self.autopilot.kind().to_string()),
                ("Score", game.score().to_string()),
                ("Moves", moves.clone()),
                ("Speed", self.playback.rate()),
            ],
        );
        header.push_span(format!("  {}", game.board()).dim());
        let keys = [
            self.playback.toggle_hint(),
            ("→", "step"),
            ("+ -", "speed"),
            ("Tab", "agent"),
            ("?", "keys"),
            ("q", "back"),
        ];
        let body = page(frame, area, header, &keys);
        let body = warnings(frame, body, &self.warnings);
        let view = BoardView::new(game, body, shared.is_ascii);
        if !view.is_whole() && !shared.is_ascii && miniature::fits(game.board(), body) {
            miniature::draw(game, &route, body, frame.buffer_mut());
        } else {
            view.draw(frame.buffer_mut());
            view.draw_route(&route, frame.buffer_mut());
        }
        if let Some(outcome) = self.play.outcome() {
            let title = match outcome {
                Outcome::Won => "The board is full".green(),
                Outcome::Crashed => "It crashed".red(),
                _ => "It can find no safe way to the food".red(),
            };
            let seed = self.setup.seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
            let mut text = Text::from(format!("{moves} moves{seed}"));
            if outcome == Outcome::Stalled {
                text.push_line(format!(
                    "The last {} were without food.",
                    grouped(game.board().stall_moves())
                ));
            }
            panel(frame, body, title, text);
        }
    }
}
