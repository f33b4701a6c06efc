//! The usual wrong solutions to Snake, each as the rules with one thing changed.

use snake_core::snake::Direction::{self, Down, Left, Right, Up};

use super::mistake::Kind::{EdgeCase, MissingRule, Slip, WrongIdea};
use super::mistake::Mistake;
use super::model::Model;
use super::snake_model::{Body, Food, Rules, Score, Sides, Steering};
use super::usual_causes::{
    ARRAY_SOUGHT_IN_A_SCRIPT, ARRAYS_COMPARED, OBJECT_SOUGHT_IN_A_COLLECTION, STRINGS_COMPARED,
    TUPLE_COMPARED_WITH_FOOD, TUPLE_SOUGHT_AMONG_LISTS,
};

fn models<T>(choices: impl IntoIterator<Item = T>, change: fn(&mut Rules, T)) -> Vec<Model> {
    let model = |choice| {
        let mut rules = Rules::default();
        change(&mut rules, choice);
        Model::Snake(rules)
    };
    choices.into_iter().map(model).collect()
}

fn bodies<const N: usize>(choices: [Body; N]) -> Vec<Model> {
    models(choices, |rules, body| rules.body = body)
}

/// Wrong food, or food beside a wrong start, may lie under the tail. The order of the checks then
/// matters.
fn in_both_orders(models: Vec<Model>) -> Vec<Model> {
    let eats_first = Model::Snake(Rules { eats_first: true, ..Rules::default() });
    let others: Vec<Model> = models.iter().filter_map(|model| model.and(eats_first)).collect();
    [models, others].concat()
}

fn foods<const N: usize>(choices: [Food; N]) -> Vec<Model> {
    in_both_orders(models(choices, |rules, food| rules.food = food))
}

/// Each set of edges, moved one cell out or one cell in.
fn margins() -> impl Iterator<Item = [i32; 4]> {
    let moved = |set: i32, by: i32| [0, 1, 2, 3].map(|edge| by * (set >> edge & 1));
    let all = (1..16).flat_map(move |set| [moved(set, 1), moved(set, -1)]);
    // With the top and the left both moved in, every game ends at once, which proves nothing.
    all.filter(|[top, _, left, _]| *top >= 0 || *left >= 0)
}

pub(super) fn all() -> Vec<Mistake> {
    let by_length =
        Rules { body: Body::TailStays, score: Score::LengthLessOne, ..Rules::default() };
    let hit_by_either = Rules { body: Body::HitByEither, eats_first: true, ..Rules::default() };
    let mut staying_tails = bodies([Body::TailStays, Body::TailStaysButForTheStart]);
    staying_tails.push(Model::Snake(by_length));
    let sides = [Sides::Swapped, Sides::BothWidth, Sides::BothHeight];
    let starts = [[1, 1], [0, 1], [1, 0], [0, -1], [-1, 0]];
    let swaps = [Steering::UpForDown, Steering::LeftForRight, Steering::RowsForColumns];
    let ignored = [[Up, Up], [Down, Down], [Left, Left], [Right, Right], [Up, Down], [Left, Right]];
    vec![
        Mistake::new("tail_not_freed", EdgeCase)
            .behaviour("calls it a crash when the head takes the cell that the tail is leaving")
            .nudge("Where is the tail by the time that the head arrives?")
            .models(bodies([Body::TailStillCounts])),
        Mistake::new("tail_never_moves", MissingRule)
            .behaviour("never frees the cells that the snake has left")
            .nudge("What happens at the tail on a move that eats nothing?")
            .models(staying_tails),
        Mistake::new("no_self_collision", MissingRule)
            .behaviour("never notices the snake running into itself")
            .nudge("Which cells does the body cover when the head runs into it?")
            .usual_cause(TUPLE_SOUGHT_AMONG_LISTS)
            .usual_cause(ARRAY_SOUGHT_IN_A_SCRIPT)
            .usual_cause(OBJECT_SOUGHT_IN_A_COLLECTION)
            .models(bodies([Body::NeverChecked])),
        Mistake::new("sides_swapped", Slip)
            .behaviour("mixes up the width and the height")
            .nudge("Which of the two limits the row, and which the column?")
            .models(models(sides, |rules, sides| rules.sides = sides)),
        Mistake::new("edge_off_by_one", Slip)
            .behaviour("has an edge of the board one cell out of place, or does not check it")
            .nudge("What are the first and the last row and column that are on the board?")
            .models(models(margins(), |rules, margins| rules.margins = margins)),
        Mistake::new("either_for_both", Slip)
            .behaviour("takes two cells for the same if they share a row or a column")
            .nudge("How many of their numbers must be equal?")
            .models(foods([Food::FoundByEither])),
        // A head that is changed in place, and not copied, gives the very same answers.
        Mistake::new("crashes_on_eating", Slip)
            .behaviour("finds its new head in its body as soon as it has eaten")
            .nudge("The old head and the new one are then two cells. What tells them apart?")
            .models(vec![Model::Snake(hit_by_either)]),
        Mistake::new("skips_food", Slip)
            .behaviour("passes over every second food")
            .nudge("Which food is on the board after the first is eaten?")
            .models(foods([Food::EveryOther])),
        Mistake::new("score_lags", Slip)
            .behaviour("returns the score that it had before the move")
            .nudge("What should the move that eats return?")
            .models(models([Score::BeforeEating], |rules, score| rules.score = score)),
        Mistake::new("food_swapped", Slip)
            .behaviour("reads each food as [column,row]")
            .nudge("Which of a food's two numbers changes when the snake goes down?")
            .models(foods([Food::Swapped])),
        Mistake::new("never_eats", MissingRule)
            .behaviour("never eats")
            .nudge("On the move that reaches the food, what are the head and the food?")
            .usual_cause(TUPLE_COMPARED_WITH_FOOD)
            .usual_cause(ARRAYS_COMPARED)
            .models(foods([Food::NeverFound])),
        Mistake::new("all_food_at_once", MissingRule)
            .behaviour("has all the food on the board from the start")
            .nudge("When does the second food appear?")
            .models(foods([Food::AnyOnce, Food::AnyFromASet, Food::AnyAgainAndAgain])),
        Mistake::new("food_never_advances", MissingRule)
            .behaviour("keeps looking for the first food after eating it")
            .nudge("Which food is on the board after the first is eaten?")
            .models(foods([Food::AlwaysTheFirst])),
        Mistake::new("food_reversed", Slip)
            .behaviour("takes the food from the end of the list")
            .nudge("Which food in the list appears first, and which next?")
            .models(foods([Food::LastFirst])),
        Mistake::new("wrong_start", Slip)
            .behaviour("starts on the wrong cell")
            .nudge("What are the row and the column of the top left cell?")
            .models(in_both_orders(models(starts, |rules, start| rules.start = start))),
        Mistake::new("reads_past_food", EdgeCase)
            .behaviour("reads past the end of the food list, once the last food is eaten")
            .nudge("The game goes on after that. Which food is on the board then?")
            .models(foods([Food::OverrunAtOnce, Food::OverrunAfterEdge, Food::OverrunAfterBody])),
        Mistake::new("length_for_score", Slip)
            .behaviour("returns the snake's length and not its score")
            .nudge("What is the score before it has eaten?")
            .models(models([Score::Length], |rules, score| rules.score = score)),
        Mistake::new("score_one_short", Slip)
            .behaviour("returns one less than its score")
            .nudge("What is the score of a snake that is one cell long?")
            .models(models([Score::OneShort], |rules, score| rules.score = score)),
        Mistake::new("score_never_rises", MissingRule)
            .behaviour("eats and grows, but never adds to its score")
            .nudge("What should the move that eats return?")
            .models(models([Score::Zero], |rules, score| rules.score = score)),
        Mistake::new("directions_swapped", Slip)
            .behaviour("has its directions mixed up")
            .nudge("Row 0 is at the top. Which number does each letter change, and which way?")
            .models(models(swaps, |rules, steering| rules.steering = steering)),
        Mistake::new("misses_a_direction", MissingRule)
            .behaviour("does not move for one or two of the four letters")
            .nudge("Does each of U, D, L and R change the row or the column?")
            .models(models(ignored, |rules, ways| rules.steering = Steering::Ignores(ways))),
        Mistake::new("ignores_direction", WrongIdea)
            .behaviour("always goes the same way")
            .nudge("Where should each of U, D, L and R take the head?")
            .usual_cause(STRINGS_COMPARED)
            .models(models(Direction::ALL, |rules, way| rules.steering = Steering::Always(way))),
    ]
}
