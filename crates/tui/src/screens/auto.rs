use std::time::Duration;

use anyhow::Result;
use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Text;
use snake_core::auto::{AgentKind, Autopilot, Autoplay, Outcome};
use snake_core::grouped;
use snake_core::snake::{Board, Record};

use super::{Next, Screen, Shared};
use crate::settings::{BoardSize, cycle};
use crate::widgets::board::BoardView;
use crate::widgets::playback::Playback;
use crate::widgets::{Hint, MORE, facts, miniature, page, panel, warnings};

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
    pub(crate) fn new(
        setup: Record,
        agent: Option<AgentKind>,
        mut warnings: Vec<String>,
    ) -> Result<Self> {
        let autopilot = Autopilot::new(agent.unwrap_or_default(), &setup.board)?;
        let play = Autoplay::new(setup.branch(0), autopilot.agent());
        warnings.extend(autopilot.fallback().map(|why| format!("greedy plays instead: {why}")));
        Ok(Self { play, autopilot, setup, warnings, playback: Playback::playing(MOVES_A_SECOND) })
    }

    /// On the board chosen in the menu, unless that is too large.
    pub(crate) fn on_usual_board(
        agent: Option<AgentKind>,
        seed: u32,
        shared: &Shared,
    ) -> Result<Self> {
        let on = |board| Self::new(Record::seeded(board, seed), agent, Vec::new());
        on(shared.board()?).or_else(|_| on(shared.open_board(BoardSize::default())?))
    }

    /// Starts again at the same speed.
    fn restart(&mut self, setup: Record, agent: AgentKind) {
        if let Ok(fresh) = Self::new(setup, Some(agent), Vec::new()) {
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
                    let seed = self.setup.seed.unwrap_or_default();
                    self.restart(Record::seeded(square, seed), agent);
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
        let shown = [
            ("", self.autopilot.kind().to_string()),
            ("Score", game.score().to_string()),
            ("Moves", moves.clone()),
            ("Speed", self.playback.rate()),
        ];
        let mut header = facts("Autopilot", &shown);
        header.push_span(format!("  {}", game.board()).dim());
        let keys = [self.playback.toggle_hint(), ("→", "step"), ("+ -", "speed"), ("Tab", "agent")];
        let body = page(frame, area, header, &[&keys[..], &MORE].concat());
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
                let hungry = grouped(game.board().stall_moves());
                text.push_line(format!("The last {hungry} were without food."));
            }
            panel(frame, body, title, text);
        }
    }
}
