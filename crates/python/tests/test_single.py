import copy
import json
import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from snake_engine import NoGuaranteeWarning, SnakeEnv, SnakeGame

UP, DOWN, LEFT, RIGHT = range(4)
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


@pytest.mark.parametrize(
    "settings",
    [{}, {"width": 5, "height": 3, "wrap": True}, {"level": "rooms", "observation": "features"}],
)
@pytest.mark.filterwarnings("error")
def test_it_passes_the_checker(settings):
    check_env(gymnasium.make("snake_engine:Snake-v0", **settings).unwrapped)


def test_a_seed_gives_the_food_that_it_does_everywhere():
    grid, _ = SnakeEnv(1000, 1000).reset(seed=353)
    assert np.argwhere(grid == 2).tolist() == [[82, 772]]


def test_the_expert_fills_a_level_and_the_grid_always_tells_the_order(tmp_path):
    level = tmp_path / "level.txt"
    level.write_text("......\n..##..\n......\n......\n")
    env = SnakeEnv(level=level)
    grid, info = env.reset(seed=1)
    heads, rewards, terminated = [(0, 0)], [], False
    while not terminated:
        assert env.expert_is_sure() and info["action_mask"][env.expert_action()] == 1
        grid, reward, terminated, truncated, info = env.step(env.expert_action())
        rewards.append(reward)
        heads.append(tuple(np.argwhere(grid == 3)[0]))
        body = heads[-info["score"] - 1 :]
        assert not truncated and (grid >= 3).sum() == len(body) and (grid == 1).sum() == 2
        for cell, onward in zip(body, body[1:], strict=False):
            assert tuple(np.add(cell, STEPS[grid[cell] - 4])) == onward
    assert sum(rewards) == 21 and set(rewards) == {0, 1}
    record = json.loads(env.record())
    assert (record["seed"], len(record["moves"]), len(record["food"])) == (1, len(rewards), 21)


def test_the_record_plays_the_same_by_leetcodes_rules():
    env = SnakeEnv(4, 4)
    env.reset(seed=5)
    scores = [env.step(env.expert_action())[4]["score"] for _ in range(20)]
    record = json.loads(env.record())
    game = SnakeGame(4, 4, record["food"])
    assert [game.move(way) for way in record["moves"]] == scores


def test_an_expert_that_is_sure_wins_wherever_the_learner_has_left_it():
    random = np.random.default_rng(0)
    sure = 0
    for seed in range(300):
        env = SnakeEnv(5, 4 + seed % 2, wrap=seed % 3 == 0)
        _, info = env.reset(seed=seed)
        ended = False
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            for _ in range(seed % 40):
                action = env.expert_action()
                if random.random() < 0.2 and info["action_mask"].any():
                    action = random.choice(np.flatnonzero(info["action_mask"]))
                _, _, ended, _, info = env.step(action)
                if ended:
                    break
            if ended:
                continue
            caught.clear()
            env.expert_action()
        assert [w.category for w in caught] == (
            [] if env.expert_is_sure() else [NoGuaranteeWarning]
        )
        if env.expert_is_sure():
            sure += 1
            while not ended:
                _, reward, ended, truncated, _ = env.step(env.expert_action())
                assert reward >= 0 and not truncated
    assert 50 < sure < 280


def test_a_crash_terminates_and_hunger_truncates():
    env = SnakeEnv(3, 3)
    _, info = env.reset(seed=353)
    assert info["action_mask"].tolist() == [0, 1, 0, 1]
    assert env.step(UP)[1:4] == (-1, True, False)
    assert env.step(DOWN)[1:4] == (0, True, False)
    env = SnakeEnv(9, 9)
    assert env.reset(seed=0)[0][0, 1] == 0
    endings = [env.step([RIGHT, LEFT][move % 2])[2:4] for move in range(8 * 81)]
    assert endings == [(False, False)] * (8 * 81 - 1) + [(False, True)]


def test_features():
    env = SnakeEnv(9, 9, observation="features")
    assert env.reset(seed=0)[0].tolist() == [0, 0, 1, 0, 1, 0, 0, 0, 1, 0, 1]
    assert env.step(DOWN)[0].tolist() == [0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 1]


def test_rendering():
    text, picture = SnakeEnv(3, 1, render_mode="ansi"), SnakeEnv(3, 1, render_mode="rgb_array")
    for env in (text, picture):
        env.reset(seed=1)
        while env.step(RIGHT)[2] is False:
            pass
    assert text.render() == "> > @\n"
    pixels = picture.render()
    assert pixels.shape == (24, 72, 3) and (pixels[12, 4:48] == pixels[12, 12]).all()
    assert (pixels[12, 60] != pixels[12, 12]).any() and (pixels[0] != pixels[12, 12]).any()


def test_a_copy_goes_on_as_the_original_does():
    env = SnakeEnv(6, 6)
    env.reset(seed=3)
    for _ in range(30):
        env.step(env.expert_action())
    copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    assert all(other.record() == env.record() for other in copies)
    following = env.reset()[0]
    assert all((other.reset()[0] == following).all() for other in copies)


def test_a_copy_of_the_experts_own_game_is_as_sure_as_the_original():
    for seed in range(30):
        env = SnakeEnv(8, 8)
        _, info = env.reset(seed=seed)
        while info["score"] < 24:
            assert copy.deepcopy(env).expert_is_sure()
            info = env.step(env.expert_action())[4]


def begun(**settings):
    env = SnakeEnv(**settings)
    env.reset()
    return env


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: SnakeEnv(1, 1), ValueError, "a free cell"),
        (lambda: SnakeEnv(65_535, 65_535), ValueError, "the limit on num_envs"),
        (lambda: SnakeEnv("9"), TypeError, "width must be an integer"),
        (lambda: SnakeEnv(wrap="no"), TypeError, "wrap must be a bool"),
        (lambda: SnakeEnv(level="moon"), ValueError, "`moon` is not one of pillars"),
        (lambda: SnakeEnv(9, level="rooms"), ValueError, "its own width"),
        (lambda: SnakeEnv(observation="pixels"), ValueError, "observation must be"),
        (lambda: SnakeEnv(render_mode="human"), ValueError, "render_mode must be"),
        (lambda: SnakeEnv().step(0), ResetNeeded, "reset"),
        (lambda: SnakeEnv().reset(seed=2**32), ValueError, "seed must be from 0"),
        (lambda: begun().step(4), ValueError, "action must be from 0 to 3, not 4"),
        (lambda: begun().step(1.0), TypeError, "action must be an integer"),
        (lambda: begun(width=129).expert_action(), ValueError, "at most 128"),
    ],
)
def test_bad_arguments_name_their_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
