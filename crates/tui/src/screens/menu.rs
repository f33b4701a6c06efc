use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{List, ListState};
use snake_core::snake::{Direction, Level, SIZES, Speed};
use snake_store::{Store, StoredGame};

use super::replay::ReplayPrompt;
use super::scores::Scores;
use super::{Auto, Explorer, Frog, Next, Play, Screen, Shared, direction};
use crate::settings::{Settings, cycle};
use crate::widgets::{centred, footer};

#[rustfmt::skip]
const LOGO: [&str; 3] = [
    "█▀▀▀ █▄  █ ▄▀▀▄ █ ▄▀ █▀▀▀",
    "▀▀▀█ █ ▀▄█ █▀▀█ █▀▄  █▀▀ ",
    "▀▀▀▀ ▀   ▀ ▀  ▀ ▀  ▀ ▀▀▀▀",
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Resume,
    Play,
    Size,
    Level,
    Speed,
    Wrap,
    Auto,
    Frog,
    Explorer,
    Replay,
    Scores,
    Quit,
}

impl Item {
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Resume => ("Resume", "Carry on with the game that you left."),
            Self::Play => ("Play Snake", "Eat, grow and fill the board."),
            Self::Size => ("  Size", "A board larger than the screen scrolls."),
            Self::Level => ("  Level", "A level has walls and its own size."),
            Self::Speed => ("  Speed", "Each board and speed has its own best score."),
            Self::Wrap => ("  Wrap", "Leave by one edge, return by the other."),
            Self::Auto => ("Autopilot", "Watch an agent fill the board."),
            Self::Frog => ("Frog crossing", "Cross the river in the fewest jumps."),
            Self::Explorer => ("Algorithm explorer", "See greedy, BFS and DFS solve Jump Game II."),
            Self::Replay => ("Replay", "Step through a record or a LeetCode 353 case."),
            Self::Scores => ("Scores", "Your finished games, each with its replay."),
            Self::Quit => ("Quit", ""),
        }
    }

    fn value(self, settings: Settings) -> Option<String> {
        let board = || settings.board();
        Some(match self {
            Self::Size => format!("{}×{}", board().width(), board().height()),
            Self::Level => settings.level.map_or("none", Level::name).into(),
            Self::Speed => settings.speed.to_string(),
            Self::Wrap => if settings.wrap { "on" } else { "off" }.into(),
            _ => return None,
        })
    }
}

pub(crate) struct Menu {
    selected: Item,
    unfinished: Option<StoredGame>,
}

impl Menu {
    pub(crate) fn new(shared: &mut Shared) -> Self {
        let mut menu = Self { selected: Item::Play, unfinished: None };
        menu.refresh(shared);
        menu
    }

    fn items(&self) -> &'static [Item] {
        use Item::*;
        &[Resume, Play, Size, Level, Speed, Wrap, Auto, Frog, Explorer, Replay, Scores, Quit]
            [usize::from(self.unfinished.is_none())..]
    }

    fn change(&self, step: isize, shared: &mut Shared) {
        let settings = &mut shared.settings;
        let levels: Vec<_> =
            [None].into_iter().chain(Level::ALL.iter().copied().map(Some)).collect();
        match self.selected {
            Item::Size if settings.level.is_some() => settings.level = None,
            Item::Size => settings.size = cycle(SIZES, settings.size, step),
            Item::Level => settings.level = cycle(&levels, settings.level, step),
            Item::Speed => settings.speed = cycle(Speed::ALL, settings.speed, step),
            Item::Wrap => settings.wrap ^= true,
            _ => return,
        }
        shared.saves.remember(shared.settings);
    }

    fn choose(&mut self, shared: &mut Shared) -> Next {
        let settings = shared.settings;
        match self.selected {
            Item::Resume => self
                .unfinished
                .clone()
                .map_or(Next::Stay, |game| Next::open(Play::resume(game, shared))),
            Item::Play | Item::Size | Item::Level | Item::Speed | Item::Wrap => {
                Next::open(Play::new(settings.board(), settings.speed, None, shared))
            }
            Item::Auto => {
                Auto::on_usual_board(None, shared.new_seed(), shared).map_or(Next::Stay, Next::open)
            }
            Item::Frog => Next::open(Frog::new(shared.new_seed(), settings.difficulty)),
            Item::Explorer => Next::open(Explorer::asking()),
            Item::Replay => Next::open(ReplayPrompt::default()),
            Item::Scores => Next::open(Scores::new(shared)),
            Item::Quit => Next::Close,
        }
    }
}

impl Screen for Menu {
    fn key(&mut self, key: KeyEvent, shared: &mut Shared) -> Next {
        match (direction(key.code), key.code) {
            (Some(Direction::Up), _) => self.selected = cycle(self.items(), self.selected, -1),
            (Some(Direction::Down), _) => self.selected = cycle(self.items(), self.selected, 1),
            (Some(Direction::Left), _) => self.change(-1, shared),
            (Some(Direction::Right), _) => self.change(1, shared),
            (_, KeyCode::Enter | KeyCode::Char(' ')) => return self.choose(shared),
            _ => {}
        }
        Next::Stay
    }

    fn refresh(&mut self, shared: &mut Shared) {
        let unfinished = shared.saves.read(Store::left_unfinished);
        if unfinished != self.unfinished {
            self.selected = if unfinished.is_some() { Item::Resume } else { Item::Play };
            self.unfinished = unfinished;
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, shared: &Shared) {
        let keys = [("↑↓", "choose"), ("←→", "change"), ("Enter", "start"), ("q", "quit")];
        let (body, items) = (footer(frame, area, &keys), self.items());
        let logo = match body.height >= 20 {
            true => Text::from_iter(
                LOGO.map(|line| Line::from(line).green())
                    .into_iter()
                    .chain(["and Jump Game II".dim().into()]),
            ),
            false => Text::from("Snake and Jump Game II".green().bold()),
        };
        let heights = [
            Constraint::Length(logo.height() as u16),
            Constraint::Max(items.len() as u16),
            Constraint::Length(1),
        ];
        let [top, list, help] =
            Layout::vertical(heights).flex(ratatui::layout::Flex::SpaceEvenly).areas(body);
        let lines = items.iter().map(|item| match (item.words().0, item.value(shared.settings)) {
            (name, Some(value)) => {
                Line::from_iter([format!("{name:<9}").into(), format!("◀ {value:^11} ▶").cyan()])
            }
            (name, None) => Line::from(name),
        });
        let mut state = ListState::default()
            .with_selected(items.iter().position(|&item| item == self.selected));
        let list_widget =
            List::new(lines).highlight_symbol("▶ ").highlight_style(Style::new().bold().reversed());
        frame.render_widget(logo.centered(), top);
        frame.render_stateful_widget(
            list_widget,
            list.centered_horizontally(Constraint::Length(27)),
            &mut state,
        );
        frame.render_widget(centred(self.selected.words().1).dim(), help);
    }
}
