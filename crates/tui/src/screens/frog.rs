use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use snake_core::jump::{Crossing, Difficulty, FrogAction};
use snake_core::{Attempt, Day};

use super::{Next, Screen, Shared};
use crate::daily::{Daily, DailyRiver};
use crate::settings::cycle;
use crate::widgets::{Hint, MORE, centred, facts, page};

const RULE: &str =
    "Reach the end in the fewest jumps. A stone's number is the longest jump from it.";
const STONE_WIDTH: usize = 3;
/// The most water between two stones. There is always some.
const WIDEST_GAP: usize = 3;
/// On a river that scrolls, the stones shown behind the frog.
const STONES_BEHIND: usize = 2;

/// The three lines of one stone.
struct Stone {
    above: Span<'static>,
    face: Span<'static>,
    below: Span<'static>,
}

pub(crate) struct Frog {
    crossing: Crossing,
    seed: u32,
    difficulty: Difficulty,
    /// The stone that Enter jumps to, when it is in reach.
    aim: usize,
    advice: Option<&'static str>,
    /// The day whose river this is, and how the player stands with it.
    day: Option<Day>,
    standing: Option<String>,
}

impl Frog {
    pub(crate) fn new(seed: u32, difficulty: Difficulty, shared: &mut Shared) -> Self {
        let day =
            Some(shared.today).filter(|day| seed == day.seed() && difficulty == Day::DIFFICULTY);
        let stored = day.and_then(|day| stored_crossing(day, shared));
        let crossing = stored.unwrap_or_else(|| Crossing::new(seed, difficulty));
        let standing = day.map(|day| Daily::RIVER.standing(day, shared));
        Self {
            aim: crossing.position() + 1,
            crossing,
            seed,
            difficulty,
            advice: None,
            day,
            standing,
        }
    }

    pub(crate) fn daily(shared: &mut Shared) -> Self {
        Self::new(shared.today.seed(), Day::DIFFICULTY, shared)
    }

    fn act(&mut self, action: FrogAction, shared: &mut Shared) {
        if self.catch_up(shared) {
            return;
        }
        if self.crossing.act(action).is_err() {
            let can_jump = !self.crossing.in_reach().is_empty();
            self.advice = can_jump.then_some("That stone is out of reach.");
            return;
        }
        if action == FrogAction::Hint {
            self.show_hint();
        } else {
            self.aim = self.crossing.position() + 1;
        }
        let Some(day) = self.day else { return };
        DailyRiver::keep(day, self.crossing.record(), &mut shared.saves);
        if self.crossing.is_across() {
            let attempt = Attempt::of_crossing(&self.crossing);
            self.standing = Some(Daily::RIVER.finish(day, attempt, shared));
        }
    }

    /// Follows a new day, or another terminal. Returns whether the frog is then somewhere else.
    fn catch_up(&mut self, shared: &mut Shared) -> bool {
        let Some(day) = self.day else { return false };
        if day.of_attempt(self.crossing.record().is_begun(), shared.today) != day {
            *self = Self::daily(shared);
            return true;
        }
        let Some(stored) = stored_crossing(day, shared) else { return false };
        let has_moved = stored.route() != self.crossing.route();
        self.crossing = stored;
        if has_moved {
            self.aim = self.crossing.position() + 1;
        }
        has_moved
    }

    fn show_hint(&mut self) {
        if let Some(stone) = self.crossing.hint() {
            self.aim = stone;
            self.advice = Some("Hint: the arrow is on a best jump from here.");
        } else if !self.crossing.is_across() {
            self.advice = Some("There is no way on from here. Undo.");
        }
    }

    fn stone(&self, stone: usize) -> Stone {
        let crossing = &self.crossing;
        let length = crossing.nums()[stone];
        let is_bank = stone + 1 == crossing.nums().len();
        let is_trap = length == 0 && !is_bank;
        let is_in_reach = crossing.in_reach().contains(&stone);
        let above = if stone == crossing.position() {
            if is_trap { "x_x".red().bold() } else { "@_@".green().bold() }
        } else if crossing.route().contains(&stone) {
            " • ".green()
        } else if stone == self.aim && is_in_reach {
            " ↓ ".bold()
        } else {
            "   ".into()
        };
        let face = if is_bank {
            "END".green().bold()
        } else if is_trap {
            "<0>".red()
        } else {
            format!("({length})").bold()
        };
        let below = if is_in_reach {
            format!("+{} ", stone - crossing.position()).dim()
        } else if crossing.is_across() && crossing.best_route().contains(&stone) {
            " ▲ ".cyan()
        } else {
            "   ".into()
        };
        Stone { above, face: if is_in_reach { face.reversed() } else { face }, below }
    }

    fn river(&self, width: u16) -> Text<'static> {
        let total = self.crossing.nums().len();
        let gap = (usize::from(width) / total).saturating_sub(STONE_WIDTH).clamp(1, WIDEST_GAP);
        let shown = total.min(usize::from(width - 2) / (STONE_WIDTH + 1));
        let first = self.crossing.position().saturating_sub(STONES_BEHIND).min(total - shown);
        let mut above = Line::default();
        let mut faces = Line::default();
        let mut below = Line::default();
        for index in first..first + shown {
            if index > first {
                above.push_span(" ".repeat(gap));
                faces.push_span("~".repeat(gap).blue());
                below.push_span(" ".repeat(gap));
            }
            let stone = self.stone(index);
            above.push_span(stone.above);
            faces.push_span(stone.face);
            below.push_span(stone.below);
        }
        let length = faces.width();
        let waves = |pattern: &str| {
            Line::from(pattern.chars().cycle().take(length).collect::<String>()).blue()
        };
        let mut river =
            Text::from_iter([waves("~~   ~    "), above, faces, below, waves("   ~    ~~ ")]);
        if first + shown < total {
            river.push_line(format!("{} more to the right", total - first - shown).dim());
        }
        river.centered()
    }
}

fn stored_crossing(day: Day, shared: &mut Shared) -> Option<Crossing> {
    Crossing::resume(day.seed(), Day::DIFFICULTY, &DailyRiver::record(day, &mut shared.saves)?).ok()
}

impl Screen for Frog {
    fn key(&mut self, key: KeyEvent, shared: &mut Shared) -> Next {
        let in_reach = self.crossing.in_reach();
        self.advice = None;
        match key.code {
            KeyCode::Left | KeyCode::Char('a') if self.aim > in_reach.start => self.aim -= 1,
            KeyCode::Right | KeyCode::Char('d') if self.aim + 1 < in_reach.end => self.aim += 1,
            KeyCode::Enter | KeyCode::Char(' ') => self.act(FrogAction::Jump(self.aim), shared),
            KeyCode::Char(digit @ '1'..='9') => {
                let stone = self.crossing.position() + (digit as usize - '0' as usize);
                self.act(FrogAction::Jump(stone), shared);
            }
            KeyCode::Char('u') | KeyCode::Backspace => self.act(FrogAction::Undo, shared),
            KeyCode::Char('h') => self.act(FrogAction::Hint, shared),
            KeyCode::Char('r') => self.act(FrogAction::Restart, shared),
            KeyCode::Char('n') => *self = Self::new(shared.new_seed(), self.difficulty, shared),
            KeyCode::Tab => {
                shared.settings.difficulty = cycle(Difficulty::ALL, &self.difficulty, 1);
                shared.saves.remember(&shared.settings);
                *self = Self::new(self.seed, shared.settings.difficulty, shared);
            }
            _ => {}
        }
        Next::Stay
    }

    fn keys(&self) -> Vec<Hint<'static>> {
        vec![
            ("← →", "aim"),
            ("Enter", "jump"),
            ("1-5", "jump that far"),
            ("u", "undo"),
            ("r", "back to the start"),
            ("h", "hint, which is counted"),
            ("n", "new river"),
            ("Tab", "next difficulty"),
        ]
    }

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Shared) {
        let crossing = &self.crossing;
        let shown = [
            ("Jumps", crossing.jumps().to_string()),
            ("Par", crossing.par().to_string()),
            ("Hints", crossing.help.hints.to_string()),
        ];
        let mut header = facts("Frog crossing", &shown);
        header.push_span(format!("  {}, seed {}", self.difficulty, self.seed).dim());
        let keys = [
            ("←→", "aim"),
            ("Enter 1-5", "jump"),
            ("u", "undo"),
            ("h", "hint"),
            ("Tab", "difficulty"),
        ];
        let body = page(frame, area, header, &[&keys[..], &MORE].concat());
        let [rule, river, caption] =
            Layout::vertical([2, 6, 4].map(Constraint::Length)).flex(Flex::SpaceEvenly).areas(body);
        frame.render_widget(centred(RULE).dim(), rule);
        frame.render_widget(self.river(river.width), river);
        let mut text =
            Text::from(self.advice.map_or_else(|| crossing.caption(), String::from).bold());
        if crossing.is_across() {
            let hops = crossing.best_route().windows(2);
            let jumps: Vec<String> = hops.map(|hop| format!("+{}", hop[1] - hop[0])).collect();
            text.push_line(format!("▲ marks a best route: {}", jumps.join(" ")).cyan());
        }
        if let Some(standing) = &self.standing {
            text.push_line(format!("Daily {standing}").yellow());
        }
        frame.render_widget(centred(text), caption);
    }
}
