use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{List, ListState};
use snake_core::snake::{Board, Direction, Medal, Speed};
use snake_core::{named_choices, printable};
use snake_store::{Score, Table};

use super::resume::Resume;
use super::scores::Scores;
use super::{Auto, Frog, Next, PasteScreen, Play, Screen, Shared, direction};
use crate::daily::Daily;
use crate::settings::{BoardSize, cycle};
use crate::widgets::{Hint, centred, footer};

#[rustfmt::skip]
const LOGO: [&str; 3] = [
    "█▀▀▀ █▄  █ ▄▀▀▄ █ ▄▀ █▀▀▀",
    "▀▀▀█ █ ▀▄█ █▀▀█ █▀▄  █▀▀ ",
    "▀▀▀▀ ▀   ▀ ▀  ▀ ▀  ▀ ▀▀▀▀",
];

/// The lines that the menu needs to have room for the logo.
const HEIGHT_WITH_LOGO: u16 = 20;
const LIST_WIDTH: u16 = 27;

named_choices! {
    enum Item {
        Resume = "Resume",
        Play = "Play Snake",
        Size = "  Size",
        Level = "  Level",
        Speed = "  Speed",
        Wrap = "  Wrap",
        DailyBoard = "Daily board",
        Auto = "Autopilot",
        Frog = "Frog crossing",
        DailyRiver = "Daily river",
        Explorer = "Algorithm explorer",
        Replay = "Replay",
        Scores = "Scores",
        Quit = "Quit",
    }
}

impl Item {
    fn line(self, shared: &Shared) -> Line<'static> {
        match self.value(shared) {
            Some(value) => Line::from_iter([
                format!("{:<9}", self.name()).into(),
                format!("◀ {value:^11.11} ▶").cyan(),
            ]),
            None => Line::from(self.name()),
        }
    }

    fn value(self, shared: &Shared) -> Option<String> {
        let settings = &shared.settings;
        Some(match self {
            Self::Size if settings.size == BoardSize::Window && settings.level.is_none() => {
                "fit window".into()
            }
            Self::Size => match shared.board() {
                Ok(board) => format!("{}×{}", board.width(), board.height()),
                Err(_) => String::new(),
            },
            Self::Level => printable(settings.level.as_deref().unwrap_or("none")),
            Self::Speed => settings.speed.to_string(),
            Self::Wrap => if settings.wrap { "on" } else { "off" }.into(),
            _ => return None,
        })
    }

    fn plays_the_board(self) -> bool {
        [Self::Play, Self::Size, Self::Level, Self::Speed, Self::Wrap].contains(&self)
    }
}

pub(crate) struct Menu {
    selected: Item,
    last_left: Option<Score>,
    board_standing: String,
    river_standing: String,
    /// On the board that the chosen item would play, at any speed.
    best: u32,
}

impl Menu {
    pub(crate) fn new(shared: &mut Shared) -> Self {
        let names = shared.level_names();
        // Its file may have gone since it was chosen.
        shared.settings.level.take_if(|name| !names.contains(name));
        let mut menu = Self {
            selected: Item::Play,
            last_left: None,
            board_standing: String::new(),
            river_standing: String::new(),
            best: 0,
        };
        menu.refresh(shared);
        menu
    }

    fn items(&self) -> &'static [Item] {
        if self.last_left.is_some() { Item::ALL } else { &Item::ALL[1..] }
    }

    fn help(&self, shared: &Shared) -> &str {
        match self.selected {
            Item::Resume => "Carry on with a game that you left.",
            Item::Play => "Eat, grow and fill the board.",
            Item::Size => "A board larger than the screen scrolls.",
            Item::Level => "Add your own to the data folder, as .txt files.",
            Item::Speed if shared.settings.speed == Speed::Rising => "It quickens with each food.",
            Item::Speed => "Each board and speed has its own best score.",
            Item::Wrap => "Leave by one edge, return by the other.",
            Item::DailyBoard => &self.board_standing,
            Item::Auto => "Watch an agent fill the board.",
            Item::Frog => "Cross the river in the fewest jumps.",
            Item::DailyRiver => &self.river_standing,
            Item::Explorer => "See four algorithms solve Jump Game II.",
            Item::Replay => "Step through a record or a LeetCode 353 case.",
            Item::Scores => "Your finished games, each with its replay.",
            Item::Quit => "",
        }
    }

    /// Those of the board that the chosen item would play. Any that the best score has earned are lit.
    fn medals(&self, shared: &Shared) -> Line<'static> {
        let mut line = Line::default();
        let Some(board) = self.board(shared) else { return line };
        for &medal in Medal::ALL {
            let score = medal.score_on(&board);
            line.push_span(if self.best >= score {
                format!(" {medal} {score} ✓ ").yellow().bold()
            } else {
                format!(" {medal} {score} ").into()
            });
        }
        line
    }

    fn board(&self, shared: &Shared) -> Option<Board> {
        match self.selected {
            Item::DailyBoard => Some(shared.today.board()),
            item => shared.board().ok().filter(|_| item.plays_the_board()),
        }
    }

    fn find_best(&mut self, shared: &mut Shared) {
        let Some(board) = self.board(shared) else { return };
        let best_at =
            |&speed| shared.saves.best(&Table { board: board.clone(), speed: Some(speed) });
        self.best = Speed::ALL.iter().map(best_at).max().unwrap_or(0);
    }

    fn change(&self, step: isize, shared: &mut Shared) {
        let mut levels = vec![None];
        levels.extend(shared.level_names().into_iter().map(Some));
        let settings = &mut shared.settings;
        match self.selected {
            Item::Size if settings.level.is_some() => settings.level = None,
            Item::Size => settings.size = cycle(&BoardSize::choices(), &settings.size, step),
            Item::Level => settings.level = cycle(&levels, &settings.level, step),
            Item::Speed => settings.speed = cycle(Speed::ALL, &settings.speed, step),
            Item::Wrap => settings.wrap = !settings.wrap,
            _ => return,
        }
        shared.saves.remember(&shared.settings);
    }

    /// A level that can't be read opens nothing, and the menu says why.
    fn choose(&mut self, shared: &mut Shared) -> Next {
        match self.selected {
            Item::Resume => Next::open(Resume::new(shared)),
            Item::Play | Item::Size | Item::Level | Item::Speed | Item::Wrap => {
                match shared.board() {
                    Ok(board) => Next::open(Play::new(board, shared.settings.speed, None, shared)),
                    Err(_) => Next::Stay,
                }
            }
            Item::DailyBoard => Next::open(Play::daily(shared)),
            Item::Auto => {
                Auto::on_usual_board(None, shared.new_seed(), shared).map_or(Next::Stay, Next::open)
            }
            Item::Frog => {
                Next::open(Frog::new(shared.new_seed(), shared.settings.difficulty, shared))
            }
            Item::DailyRiver => Next::open(Frog::daily(shared)),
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
            (Some(Direction::Up), _) => self.selected = cycle(self.items(), &self.selected, -1),
            (Some(Direction::Down), _) => self.selected = cycle(self.items(), &self.selected, 1),
            (Some(Direction::Left), _) => self.change(-1, shared),
            (Some(Direction::Right), _) => self.change(1, shared),
            (_, KeyCode::Enter | KeyCode::Char(' ')) => return self.choose(shared),
            _ => {}
        }
        self.find_best(shared);
        Next::Stay
    }

    fn refresh(&mut self, shared: &mut Shared) {
        let last_left = shared.saves.read(|store| store.left_games(1)).pop();
        if last_left != self.last_left {
            self.selected = if last_left.is_some() { Item::Resume } else { Item::Play };
            self.last_left = last_left;
        }
        self.board_standing = Daily::BOARD.standing(shared.today, shared);
        self.river_standing = Daily::RIVER.standing(shared.today, shared);
        self.find_best(shared);
    }

    fn keys(&self) -> Vec<Hint<'static>> {
        vec![("↑↓", "choose"), ("←→", "change"), ("Enter", "start")]
    }

    fn draw(&self, frame: &mut Frame, area: Rect, shared: &Shared) {
        let keys = [self.keys(), vec![("q", "quit")]].concat();
        let uses_the_board = self.selected.plays_the_board() || self.selected == Item::Auto;
        let fault = shared.board().err().filter(|_| uses_the_board);
        let body = footer(frame, area, &keys);
        let items = self.items();
        let mut logo = Text::from("Snake and Jump Game II".green().bold());
        if body.height >= HEIGHT_WITH_LOGO && !shared.is_ascii {
            logo = Text::from_iter(LOGO.map(|line| Line::from(line).green()));
            logo.push_line("and Jump Game II".dim());
        }
        let heights = [
            Constraint::Length(logo.height() as u16),
            Constraint::Max(items.len() as u16),
            Constraint::Length(if fault.is_some() { 3 } else { 2 }),
        ];
        let [top, list, help] =
            Layout::vertical(heights).flex(ratatui::layout::Flex::SpaceEvenly).areas(body);
        let lines = items.iter().map(|item| item.line(shared));
        let mut state = ListState::default()
            .with_selected(items.iter().position(|&item| item == self.selected));
        let list_widget =
            List::new(lines).highlight_symbol("▶ ").highlight_style(Style::new().bold().reversed());
        frame.render_widget(logo.centered(), top);
        let list = list.centered_horizontally(Constraint::Length(LIST_WIDTH));
        frame.render_stateful_widget(list_widget, list, &mut state);
        match fault {
            Some(fault) => frame.render_widget(centred(printable(&fault.to_string())).red(), help),
            None => {
                let lines = [Line::from(self.help(shared)).dim(), self.medals(shared)];
                frame.render_widget(centred(Text::from_iter(lines)), help);
            }
        }
    }
}
