import numpy as np
import pytest

from snake_engine import SnakeGame, min_jumps


def test_a_game_returns_what_leetcode_does():
    for food in ([[1, 2], [0, 1]], ((1, 2), (0, 1)), np.array([[1, 2], [0, 1]])):
        game = SnakeGame(width=3, height=2, food=food)
        assert [game.move(way) for way in "RDRULUD"] == [0, 0, 1, 1, 2, -1, -1]


def test_food_off_the_board_gets_a_warning():
    with pytest.warns(UserWarning, match="width and height swapped"):
        SnakeGame(3, 2, [[2, 1]])


@pytest.mark.parametrize("kind", [list, tuple, np.uint8, np.int32, np.uint32, np.int64, ">i8"])
def test_jumps_over_a_list_or_any_array_of_integers(kind):
    def given(nums):
        return kind(nums) if kind in (list, tuple) else np.array(nums, kind)

    assert min_jumps(given([2, 3, 1, 1, 4])) == 2
    assert min_jumps(given([3, 2, 1, 0, 4])) == -1
    assert min_jumps(given([0])) == 0
    assert min_jumps(given([2, 9] * 10_000)[::2]) == 5000


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: min_jumps([]), ValueError, "empty"),
        (lambda: min_jumps([1, -1]), ValueError, r"nums\[1\] must be from 0 to 4,294,967,295"),
        (lambda: min_jumps(np.array([1, 2**32])), ValueError, r"nums\[1\].*not 4294967296"),
        (lambda: min_jumps([1, 2**99]), ValueError, r"nums\[1\]"),
        (lambda: min_jumps(np.array([1.5])), TypeError, r"nums\[0\] must be an integer"),
        (lambda: min_jumps(np.ones((2, 2), int)), ValueError, "one dimension"),
        (lambda: min_jumps("231"), TypeError, "a list or an array, not str"),
        (lambda: min_jumps({2, 3}), TypeError, "not set"),
        (lambda: min_jumps(range(10**12)), ValueError, "the limit is"),
        (lambda: SnakeGame(0, 2, []), ValueError, "width must be at least 1"),
        (lambda: SnakeGame(2, -1, []), ValueError, "height must be at least 1"),
        (lambda: SnakeGame(2.0, 2, []), TypeError, "width must be an integer"),
        (lambda: SnakeGame(2, 2, [1, 1]), TypeError, r"food\[0\] must be a list"),
        (lambda: SnakeGame(2, 2, [[1]]), ValueError, "a row and a column"),
        (lambda: SnakeGame(2, 2, [[1, -1]]), ValueError, r"food\[0\]\[1\]"),
        (lambda: SnakeGame(2, 2, []).move("RR"), ValueError, "U, D, L or R, not `RR`"),
        (lambda: SnakeGame(2, 2, []).move(3), TypeError, "a str, not int"),
    ],
)
def test_bad_arguments_name_their_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
