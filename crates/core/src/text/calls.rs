//! Games of Snake in code. A width, a height and a list of cells make a game, and the direction
//! letters that follow are its moves. The names of the class and the method don't matter.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::vec::Vec;

use super::blocks::Blocks;
use super::error::Fault;
use super::game::{Fields, is_direction, is_moves};
use super::games::{Attempt, Certainty};
use super::literals::{Literal, Shape};
use super::prefix::function_of;
use super::records::is_followed_by_more;
use super::tokens::{Token, Tokens};
use super::value::{Item, Value};
use super::whole::{NEAR, computed, is_computed};
use crate::words::quoted;

/// How much longer a text may become when each variable is replaced by its value.
const MAX_REUSED_MIB: usize = 1;
/// These take a direction inside a solution, and move nothing.
const NOT_MOVES: &str =
    "equals equalsIgnoreCase startsWith strcmp compare contains get print println log from";

/// `setups` are the boards that were given by name, in the order of the text.
pub(super) fn in_code<'a>(
    tokens: &'a Tokens,
    literals: &'a [Literal<'a>],
    setups: Vec<Fields<'a>>,
) -> Vec<Attempt> {
    let mut reader = Reader {
        variables: BTreeMap::new(),
        bytes_left: tokens.text.len() + (MAX_REUSED_MIB << 20),
        blocks: Blocks::new(tokens.first()),
        list: None,
        game: None,
        attempts: Vec::new(),
    };
    let mut setups = setups.into_iter().peekable();
    for literal in literals {
        while let Some(setup) = setups.next_if(|it| it.span.end <= literal.value.first.start()) {
            // A constructor's named arguments are no second game.
            if !reader.is_in_a_setup(setup.span.start) {
                reader.begin(Game::of_names(setup));
            }
        }
        reader.visit(literal);
    }
    reader.end_game();
    reader.attempts
}

struct Reader<'a> {
    variables: BTreeMap<&'a str, &'a Literal<'a>>,
    /// How much more text may be read through variables.
    bytes_left: usize,
    blocks: Blocks<'a>,
    /// The latest list of moves that no game has taken.
    list: Option<&'a Literal<'a>>,
    game: Option<Game<'a>>,
    attempts: Vec<Attempt>,
}

struct Game<'a> {
    fields: Fields<'a>,
    /// Its constructor's arguments, or its named values.
    setup: Value<'a>,
    variable: Option<&'a str>,
    /// Whether `variable` is only a guess, which its first move may correct.
    is_unnamed: bool,
    /// What its first move was made with.
    method: Option<&'a str>,
    /// Calls on it that give no direction.
    unclear_calls: Vec<Call<'a>>,
    fault: Option<Fault>,
    /// Whether it is a game even with no moves, since it is made as `SnakeGame(…)`.
    is_called_snake: bool,
}

impl<'a> Reader<'a> {
    fn visit(&mut self, literal: &'a Literal<'a>) {
        if let Some(name) = literal.name.filter(|name| name.is_assigned) {
            self.variables.insert(name.token.text(), literal);
        }
        if self.is_in_a_setup(literal.value.first.start()) {
            return;
        }
        if let Some(game) = self.game_made_by(literal) {
            self.begin(game);
        } else if literal.shape == Shape::Call {
            self.visit_call(Call::new(literal.value));
        } else if is_list_of_moves(literal) {
            self.list = Some(literal);
        }
    }

    fn is_in_a_setup(&self, at: usize) -> bool {
        self.game.as_ref().is_some_and(|game| game.setup.span().contains(&at))
    }

    fn begin(&mut self, game: Game<'a>) {
        self.end_game();
        self.game = Some(game);
    }

    fn end_game(&mut self) {
        let Some(mut game) = self.game.take() else { return };
        let is_waiting = !game.has_moves() && game.unclear_calls.is_empty();
        if let Some(list) = self.list.take_if(|it| is_waiting && it.start > game.setup.last) {
            game.add_list(list);
        }
        self.attempts.extend(game.finish());
    }

    /// Any brackets that open with a width, a height and a list of cells make one.
    fn game_made_by(&mut self, literal: &'a Literal<'a>) -> Option<Game<'a>> {
        let is_clean_list = matches!(literal.shape, Shape::Numbers { has_slip: false, .. });
        if !literal.value.is_list() || is_clean_list || literal.shape == Shape::Arguments {
            return None;
        }
        let mut game = Game::of_call(literal);
        // A definition's parameters look like variables, but it is assigned to nothing.
        let is_made = literal.value.first.next().is_number() || !game.is_unnamed;
        let is_meant = game.is_called_snake && is_made && literal.value.own_tokens().count() > 1;
        if !is_meant && !self.has_shape_of_a_game(&literal.value) {
            return None;
        }
        match self.fields_of(&literal.value) {
            Ok(fields) => game.fields = fields,
            Err(fault) => game.fault = Some(fault),
        }
        Some(game)
    }

    fn has_shape_of_a_game(&self, arguments: &Value<'a>) -> bool {
        let Ok(items) = arguments.items() else { return false };
        let [width, height, food, ..] = &items[..] else { return false };
        if width.name.is_some() {
            return arguments.first.is("(") && Fields::names_a_setup(&items);
        }
        let value = |item: &Item<'a>| self.variable(&item.value).map_or(item.value, |it| it.value);
        let holds_lists = |list: Value| {
            let first = list.own_tokens().next();
            list.is_list() && first.is_none_or(|token| !token.is_number() && !token.is_quote())
        };
        value(width).first.is_number()
            && value(height).first.is_number()
            && holds_lists(value(food))
    }

    fn variable(&self, value: &Value) -> Option<&'a Literal<'a>> {
        let is_name = !value.is_list() && value.last.is_word() && value.first.next() >= value.last;
        self.variables.get(value.last.text()).copied().filter(|_| is_name)
    }

    fn fields_of(&mut self, arguments: &Value<'a>) -> Result<Fields<'a>, Fault> {
        let mut items = arguments.items()?;
        // A test's helper goes on to take the moves and the scores, and C takes sizes.
        let unnamed = items.iter().take_while(|item| item.name.is_none()).count();
        let more: Vec<Item> = items.drain(unnamed.min(3)..unnamed).collect();
        for item in &mut items {
            item.value = self.resolve(item.value)?;
        }
        let mut fields = Fields::of_arguments(arguments, items)?;
        if let Some(moves) = more.first().and_then(|item| self.resolve(item.value).ok())
            && is_moves(&moves)
        {
            fields.add("moves", moves);
        }
        Ok(fields)
    }

    /// The value that a variable was last given. Any other value is itself.
    fn resolve(&mut self, value: Value<'a>) -> Result<Value<'a>, Fault> {
        if value.is_list() || !value.last.is_word() || value.first.is_one_of("true false") {
            return Ok(value);
        }
        let unknown = || value.fault(format!("{} has no plain value", quoted(value.written())));
        let given = self.variable(&value).ok_or_else(unknown)?;
        if given.shape == Shape::Call || given.value.first.is_word() {
            return Err(unknown());
        }
        if is_computed(given) || is_followed_by_more(&given.value) && !given.value.is_list() {
            return Err(if given.value.is_list() { computed(given.value) } else { unknown() });
        }
        let Some(left) = self.bytes_left.checked_sub(given.value.span().len()) else {
            return Err(value.fault(format!(
                "the games use their variables too often: written out, they may add \
                 {MAX_REUSED_MIB} MiB to twice the text"
            )));
        };
        self.bytes_left = left;
        Ok(given.value)
    }

    fn visit_call(&mut self, call: Call<'a>) {
        let Some(game) = self.game.as_mut().filter(|game| game.fault.is_none()) else { return };
        let (bracket, setup) = (call.arguments.first, game.setup.first);
        let is_commented_apart = bracket.is_comment_to(setup) || setup.is_comment_to(bracket);
        if is_commented_apart || call.function.is_one_of(NOT_MOVES) {
            return;
        }
        let block = self.blocks.round(bracket).filter(|&keyword| keyword > game.setup.last);
        let is_own = game.variable.is_some_and(|variable| call.is_on(variable));
        if let Some(direction) = call.direction() {
            game.add_move(call, direction, block);
        } else if !is_own && (!game.is_unnamed || block.is_none()) {
            // It has nothing to do with the game.
        } else if let Some(list) = self.list.take_if(|list| is_gone_through(list, block, &call)) {
            game.add_list(list);
        } else if is_own {
            game.unclear_calls.push(call);
        }
    }
}

/// `["R", "D"]`, or a string of moves that has a name or is looped over.
fn is_list_of_moves(literal: &Literal) -> bool {
    let is_string = literal.shape == Shape::Single && literal.value.first.is_quote();
    let is_one_direction = is_string && literal.value.word().is_some_and(is_direction);
    let is_list = literal.shape == Shape::Brackets;
    (is_list || is_string && !is_one_direction) && is_moves(&literal.value)
}

/// Whether the loop round a call, or the call itself, goes through `list`.
fn is_gone_through(list: &Literal, block: Option<Token>, call: &Call) -> bool {
    let from = block.unwrap_or(call.arguments.first);
    let is_list = |token: Token| {
        let is_whole = !token.next().is("[*") || block.is_some() && token.next().is("[");
        token == list.value.first || Some(token.text()) == list.name() && is_whole
    };
    from.rest_of_line().take(NEAR).chain(from.earlier_on_line().take(NEAR)).any(is_list)
}

impl<'a> Game<'a> {
    fn of_names(fields: Fields<'a>) -> Self {
        let (first, last) = (fields.named[0].1.first, fields.named[fields.named.len() - 1].1.last);
        Self::new(fields, Value { first, last })
    }

    fn of_call(literal: &Literal<'a>) -> Self {
        let mut game = Self::new(Fields::default(), literal.value);
        game.variable = literal.name();
        game.is_unnamed = literal.name.is_none_or(|name| !name.is_assigned);
        // The class is the function, or stands before `::new` or C++'s variable.
        let mut before = literal.value.first.earlier_on_line().take(4);
        game.is_called_snake = literal.shape == Shape::Call
            && before.any(|token| token >= literal.start.previous() && is_snake_class(token));
        game
    }

    fn new(fields: Fields<'a>, setup: Value<'a>) -> Self {
        Self {
            fields: Fields { span: setup.span(), ..fields },
            setup,
            variable: None,
            is_unnamed: true,
            method: None,
            unclear_calls: Vec::new(),
            fault: None,
            is_called_snake: false,
        }
    }

    fn has_moves(&self) -> bool {
        !self.fields.moves.is_empty() || self.fields.get("moves").is_some()
    }

    fn add_move(&mut self, call: Call<'a>, direction: Value, block: Option<Token>) {
        let is_own = self.variable.is_some_and(|variable| call.is_on(variable));
        let is_same_method = self.method == Some(call.function.text());
        let is_first = self.method.is_none();
        let is_adopted = self.is_unnamed && block.is_none() && (is_first || is_same_method);
        let added = if !is_own && !is_adopted {
            let is_a_move = is_same_method || is_first && call.function.is_one_of("move");
            if !is_a_move {
                return;
            }
            Err(call.arguments.fault("this moves another game; finish one before making the next"))
        } else if block.is_some() {
            let cause = "a loop or a condition can't be followed here; write out each move";
            Err(call.arguments.fault(cause))
        } else {
            self.fields.add_move(&direction)
        };
        self.fault = added.err();
        self.method = Some(call.function.text());
        self.fields.span.end = call.arguments.last.end();
        if is_adopted && let Some(receiver) = call.receiver {
            (self.variable, self.is_unnamed) = (Some(receiver), false);
        }
    }

    fn add_list(&mut self, list: &Literal) {
        let is_looped_over = list.start.previous().text() == "in" || list.value.last.next().is(".");
        let added = if is_computed(list) && !is_looped_over {
            Err(list.value.fault("these moves are worked out by code; write out each move"))
        } else {
            self.fields.add_moves(&list.value)
        };
        self.fault = self.fault.take().or(added.err());
        self.fields.span.end = self.fields.span.end.max(list.value.last.end());
    }

    /// `None` if nothing but its shape suggests a game, as with `search(0, 0, [])`.
    fn finish(self) -> Option<Attempt> {
        let has_moves = self.has_moves() || self.method.is_some();
        if !has_moves && !self.is_called_snake && self.unclear_calls.is_empty() {
            return None;
        }
        // LeetCode's files end with a comment that shows a game with no values.
        let has_values = self.setup.own_tokens().any(Token::is_number);
        if !has_moves && !has_values && self.setup.first.is_in_a_comment() {
            return None;
        }
        let certainty =
            if has_moves || has_values { Certainty::Likely } else { Certainty::Unlikely };
        let is_a_move = |call: &&Call| !has_moves || self.method == Some(call.function.text());
        let read = match (&self.fault, self.unclear_calls.iter().find(is_a_move)) {
            (Some(fault), _) => Err(fault.clone()),
            (None, Some(call)) => Err(call
                .arguments
                .fault("this is not a direction; write each move in quotes, as in move(\"R\")")),
            (None, None) => self.fields.finish(self.setup.first.start()),
        };
        Some(Attempt { certainty, ..Attempt::new(self.setup.span(), read) })
    }
}

fn is_snake_class(token: Token) -> bool {
    token.is_one_of("SnakeGame Snake Constructor")
}

struct Call<'a> {
    function: Token<'a>,
    /// The `game` of `game.move(…)`, `game->move(…)` and `(&game).Move(…)`.
    receiver: Option<&'a str>,
    arguments: Value<'a>,
}

impl<'a> Call<'a> {
    fn new(arguments: Value<'a>) -> Self {
        let function = function_of(arguments.first).unwrap_or(arguments.first);
        // Rust writes `r#move`, since `move` is a keyword.
        let start =
            if function.previous().is("#") { function.previous().previous() } else { function };
        let has_receiver = start.previous().is(".>") && start.touches_previous();
        let receiver = start.previous().skip_back(|token| token.is(".->)!?"));
        let receiver = (has_receiver && receiver.is_word()).then(|| receiver.text());
        Self { function, receiver, arguments }
    }

    /// C passes the game as the first argument.
    fn is_on(&self, variable: &str) -> bool {
        let first = self.arguments.first.next().skip(|token| token.is("&"));
        self.receiver == Some(variable) || first.text() == variable && first.next().is(",")
    }

    /// Its last argument, if that is `"R"`, `'r'`, `R` or `Direction.RIGHT`, and at most the game
    /// comes before it.
    fn direction(&self) -> Option<Value<'a>> {
        let items = self.arguments.items().ok()?;
        let mut value = match &items[..] {
            [only] => only.value,
            [game, last] if game.value.last.is_word() => last.value,
            _ => return None,
        };
        // `String::from("R")` is a list of one.
        if value.first.is("(") {
            value = Value::at(value.first.next());
        }
        if value.first.is_quote() {
            // Any other string is blamed, once it is known to be meant as a move.
            let is_meant =
                self.function.is_one_of("move") || value.word().is_some_and(is_direction);
            return is_meant.then_some(value);
        }
        let name = value.last.text();
        let is_constant = name.starts_with(char::is_uppercase) && is_direction(name);
        is_constant.then_some(Value::at(value.last))
    }
}
