use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use snake_core::jump::{Crossing, Difficulty};

use super::{Next, Screen, Shared};
use crate::settings::cycle;
use crate::widgets::{centred, facts, page};

pub(crate) struct Frog {
    crossing: Crossing,
    seed: u32,
    difficulty: Difficulty,
    /// The stone that Enter jumps to, when it is in reach.
    aim: usize,
    advice: Option<&'static str>,
}

impl Frog {
    pub(crate) fn new(seed: u32, difficulty: Difficulty) -> Self {
        Self { crossing: Crossing::new(seed, difficulty), seed, difficulty, aim: 1, advice: None }
    }

    fn jump(&mut self, to: usize) {
        match self.crossing.jump(to) {
            Ok(()) => self.aim = to + 1,
            Err(_) if self.crossing.in_reach().is_empty() => {}
            Err(_) => self.advice = Some("That stone is out of reach."),
        }
    }

    fn hint(&mut self) {
        self.aim = self.crossing.hint().unwrap_or(self.aim);
        self.advice = match self.crossing.hint() {
            Some(_) => Some("Hint: the arrow is on a best jump from here."),
            None if self.crossing.is_across() => None,
            None => Some("There is no way on from here. Undo."),
        };
    }

    /// What is over a stone, its face and what is under it, each three characters wide.
    fn stone(&self, stone: usize) -> [Span<'static>; 3] {
        let (crossing, length) = (&self.crossing, self.crossing.nums()[stone]);
        let is_in_reach = crossing.in_reach().contains(&stone);
        let above = match stone {
            _ if stone == crossing.position() && length == 0 && !crossing.is_across() => {
                "x_x".red().bold()
            }
            _ if stone == crossing.position() => "@_@".green().bold(),
            _ if crossing.route().contains(&stone) => " • ".green(),
            _ if stone == self.aim && is_in_reach => " ↓ ".bold(),
            _ => "   ".into(),
        };
        let face = match length {
            _ if stone + 1 == crossing.nums().len() => "END".green().bold(),
            0 => "<0>".red(),
            _ => format!("({length})").bold(),
        };
        let below = match stone {
            _ if is_in_reach => format!("+{} ", stone - crossing.position()).dim(),
            _ if crossing.is_across() && crossing.best_route().contains(&stone) => " ▲ ".cyan(),
            _ => "   ".into(),
        };
        [above, if is_in_reach { face.reversed() } else { face }, below]
    }

    fn river(&self, width: u16) -> Text<'static> {
        let total = self.crossing.nums().len();
        let gap = (usize::from(width) / total).clamp(4, 6) - 3;
        let shown = total.min(usize::from(width - 2) / (3 + gap).min(4));
        let first = self.crossing.position().saturating_sub(2).min(total - shown);
        let mut lines: [Line; 3] = Default::default();
        for stone in first..first + shown {
            for (index, (line, span)) in lines.iter_mut().zip(self.stone(stone)).enumerate() {
                let water = if index == 1 { "~" } else { " " };
                line.extend(
                    (stone > first).then(|| water.repeat(gap).blue()).into_iter().chain([span]),
                );
            }
        }
        let waves = |pattern: &str| {
            Line::from(pattern.chars().cycle().take(lines[1].width()).collect::<String>()).blue()
        };
        let (upstream, downstream) = (waves("~~   ~    "), waves("   ~    ~~ "));
        let more = (first + shown < total)
            .then(|| Line::from(format!("{} more to the right", total - first - shown)).dim());
        let [above, stones, below] = lines;
        Text::from_iter([upstream, above, stones, below, downstream].into_iter().chain(more))
            .centered()
    }
}

impl Screen for Frog {
    fn key(&mut self, key: KeyEvent, shared: &mut Shared) -> Next {
        let in_reach = self.crossing.in_reach();
        self.advice = None;
        match key.code {
            KeyCode::Left | KeyCode::Char('a') if self.aim > in_reach.start => self.aim -= 1,
            KeyCode::Right | KeyCode::Char('d') if self.aim + 1 < in_reach.end => self.aim += 1,
            KeyCode::Enter | KeyCode::Char(' ') => self.jump(self.aim),
            KeyCode::Char(digit @ '1'..='9') => {
                self.jump(self.crossing.position() + (digit as usize - '0' as usize))
            }
            KeyCode::Char('u') | KeyCode::Backspace => {
                self.crossing.undo();
                self.aim = self.crossing.position() + 1;
            }
            KeyCode::Char('h' | '?') => self.hint(),
            KeyCode::Char('r') => *self = Self::new(self.seed, self.difficulty),
            KeyCode::Char('n') => *self = Self::new(shared.new_seed(), self.difficulty),
            KeyCode::Tab => {
                shared.settings.difficulty = cycle(Difficulty::ALL, self.difficulty, 1);
                shared.saves.remember(shared.settings);
                *self = Self::new(self.seed, shared.settings.difficulty);
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Shared) {
        let crossing = &self.crossing;
        let mut header = facts(
            "Frog crossing",
            &[("Jumps", crossing.jumps().to_string()), ("Par", crossing.par().to_string())],
        );
        header.push_span(format!("  {}, seed {}", self.difficulty, self.seed).dim());
        let keys = [
            ("←→", "aim"),
            ("Enter 1-5", "jump"),
            ("u", "undo"),
            ("h", "hint"),
            ("n", "new"),
            ("Tab", "difficulty"),
            ("q", "back"),
        ];
        let body = page(frame, area, header, &keys);
        let [rule, river, caption] =
            Layout::vertical([2, 6, 3].map(Constraint::Length)).flex(Flex::SpaceEvenly).areas(body);
        frame.render_widget(
            centred(
                "Reach the end in the fewest jumps. A stone's number is the longest jump from it.",
            )
            .dim(),
            rule,
        );
        frame.render_widget(self.river(river.width), river);
        let mut text =
            Text::from(self.advice.map_or_else(|| crossing.caption(), String::from).bold());
        if crossing.is_across() {
            let jumps: Vec<String> = crossing
                .best_route()
                .windows(2)
                .map(|hop| format!("+{}", hop[1] - hop[0]))
                .collect();
            text.push_line(format!("▲ marks a best route: {}", jumps.join(" ")).cyan());
        }
        frame.render_widget(centred(text), caption);
    }
}
