use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{List, ListState};
use snake_core::snake::{Direction, Level, SIZES, Speed};
use snake_store::{Store, StoredGame};

use super::scores::Scores;
use super::{Auto, Frog, Next, PasteScreen, Play, Screen, Shared, direction};
use crate::settings::{Settings, cycle};
use crate::widgets::{centred, footer};

#[rustfmt::skip]
const LOGO: [&str; 3] = [
    "█▀▀▀ █▄  █ ▄▀▀▄ █ ▄▀ █▀▀▀",
    "▀▀▀█ █ ▀▄█ █▀▀█ █▀▄  █▀▀ ",
    "▀▀▀▀ ▀   ▀ ▀  ▀ ▀  ▀ ▀▀▀▀",
];

/// The lines that the menu needs to have room for the logo.
const HEIGHT_WITH_LOGO: u16 = 20;
const LIST_WIDTH: u16 = 27;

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
    fn name(self) -> &'static str {
        match self {
            Self::Resume => "Resume",
            Self::Play => "Play Snake",
            Self::Size => "  Size",
            Self::Level => "  Level",
            Self::Speed => "  Speed",
            Self::Wrap => "  Wrap",
            Self::Auto => "Autopilot",
            Self::Frog => "Frog crossing",
            Self::Explorer => "Algorithm explorer",
            Self::Replay => "Replay",
            Self::Scores => "Scores",
            Self::Quit => "Quit",
        }
    }

    fn help(self) -> &'static str {
        match self {
            Self::Resume => "Carry on with the game that you left.",
            Self::Play => "Eat, grow and fill the board.",
            Self::Size => "A board larger than the screen scrolls.",
            Self::Level => "A level has walls and its own size.",
            Self::Speed => "Each board and speed has its own best score.",
            Self::Wrap => "Leave by one edge, return by the other.",
            Self::Auto => "Watch an agent fill the board.",
            Self::Frog => "Cross the river in the fewest jumps.",
            Self::Explorer => "See greedy, BFS and DFS solve Jump Game II.",
            Self::Replay => "Step through a record or a LeetCode 353 case.",
            Self::Scores => "Your finished games, each with its replay.",
            Self::Quit => "",
        }
    }

    fn line(self, settings: Settings) -> Line<'static> {
        match self.value(settings) {
            Some(value) => Line::from_iter([
                format!("{:<9}", self.name()).into(),
                format!("◀ {value:^11} ▶").cyan(),
            ]),
            None => Line::from(self.name()),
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
        let all =
            &[Resume, Play, Size, Level, Speed, Wrap, Auto, Frog, Explorer, Replay, Scores, Quit];
        if self.unfinished.is_some() { all } else { &all[1..] }
    }

    fn change(&self, step: isize, shared: &mut Shared) {
        let settings = &mut shared.settings;
        let mut levels = vec![None];
        levels.extend(Level::ALL.iter().copied().map(Some));
        match self.selected {
            Item::Size if settings.level.is_some() => settings.level = None,
            Item::Size => settings.size = cycle(SIZES, settings.size, step),
            Item::Level => settings.level = cycle(&levels, settings.level, step),
            Item::Speed => settings.speed = cycle(Speed::ALL, settings.speed, step),
            Item::Wrap => settings.wrap = !settings.wrap,
            _ => return,
        }
        shared.saves.remember(shared.settings);
    }

    fn choose(&mut self, shared: &mut Shared) -> Next {
        let settings = shared.settings;
        match self.selected {
            Item::Resume => match self.unfinished.clone() {
                Some(game) => Next::open(Play::resume(game, shared)),
                None => Next::Stay,
            },
            Item::Play | Item::Size | Item::Level | Item::Speed | Item::Wrap => {
                Next::open(Play::new(settings.board(), settings.speed, None, shared))
            }
            Item::Auto => {
                Auto::on_usual_board(None, shared.new_seed(), shared).map_or(Next::Stay, Next::open)
            }
            Item::Frog => Next::open(Frog::new(shared.new_seed(), settings.difficulty)),
            Item::Explorer => Next::open(PasteScreen::for_array()),
            Item::Replay => Next::open(PasteScreen::for_game()),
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
        let body = footer(frame, area, &keys);
        let items = self.items();
        let mut logo = Text::from("Snake and Jump Game II".green().bold());
        if body.height >= HEIGHT_WITH_LOGO {
            logo = Text::from_iter(LOGO.map(|line| Line::from(line).green()));
            logo.push_line("and Jump Game II".dim());
        }
        let heights = [
            Constraint::Length(logo.height() as u16),
            Constraint::Max(items.len() as u16),
            Constraint::Length(1),
        ];
        let [top, list, help] =
            Layout::vertical(heights).flex(ratatui::layout::Flex::SpaceEvenly).areas(body);
        let lines = items.iter().map(|item| item.line(shared.settings));
        let mut state = ListState::default()
            .with_selected(items.iter().position(|&item| item == self.selected));
        let list_widget =
            List::new(lines).highlight_symbol("▶ ").highlight_style(Style::new().bold().reversed());
        frame.render_widget(logo.centered(), top);
        frame.render_stateful_widget(
            list_widget,
            list.centered_horizontally(Constraint::Length(LIST_WIDTH)),
            &mut state,
        );
        frame.render_widget(centred(self.selected.help()).dim(), help);
    }
}
