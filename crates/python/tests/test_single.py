import copy
import json
import pickle
import sys
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from snake_engine import NoGuaranteeWarning, SnakeEnv, SnakeGame, evaluate

UP, DOWN, LEFT, RIGHT = range(4)
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"width": 5, "height": 3, "wrap": True},
        {"level": "rooms", "observation": "features"},
        {"observation": "planes", "opening_moves": 9},
    ],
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


@pytest.mark.parametrize(
    "copier", [SnakeEnv.clone, copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]
)
@pytest.mark.filterwarnings("ignore::snake_engine.NoGuaranteeWarning")
def test_a_copy_has_the_originals_expert_whenever_that_was_asked(copier):
    random = np.random.default_rng(0)
    for seed in range(4):
        env = SnakeEnv(8, 8, opening_moves=seed)
        _, info = env.reset(seed=seed)
        other = env
        while "ending" not in info and info["score"] < 30:
            other = copier(other)
            if random.random() < 0.05 * seed and info["action_mask"].any():
                action = random.choice(np.flatnonzero(info["action_mask"]))
            else:
                action = other.expert_action()
                other = copier(other)
                assert (action, other.expert_is_sure()) == (
                    env.expert_action(),
                    env.expert_is_sure(),
                )
            info = env.step(action)[4]
            other.step(action)
        assert other.record() == env.record()


def test_clones_of_a_long_game_go_their_own_ways():
    env = SnakeEnv(30, 30)
    env.reset(seed=0)
    for _ in range(3071):
        env.step(env.expert_action())
    before = json.loads(env.record())["moves"]
    others = [env.clone() for _ in range(4)]
    for action, other in enumerate(others):
        for _ in range(2):
            other.step(action)
        assert json.loads(other.record())["moves"].startswith(before + "UDLR"[action])
    assert json.loads(env.record())["moves"] == before and len(before) == 3071


def test_a_pickle_of_the_first_format_opens():
    env = pickle.loads((Path(__file__).parent / "fixtures/env-1.pickle").read_bytes())
    assert json.loads(env.record())["moves"] == "RDR" and env.step(DOWN)[0][2, 2] == 3


@pytest.mark.filterwarnings("ignore::snake_engine.NoGuaranteeWarning")
def test_the_expert_is_not_sure_of_a_route_that_truncation_will_cut():
    for idle in range(630, 648):
        env = SnakeEnv(9, 9)
        env.reset(seed=0)
        for move in range(idle):
            info = env.step([RIGHT, LEFT][move % 2])[4]
        was_sure = env.expert_is_sure()
        while info["score"] == 0 and "ending" not in info:
            info = env.step(env.expert_action())[4]
        assert was_sure == (info["score"] == 1)
    assert not was_sure


def test_planes_give_the_order_of_the_body(tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "stable_baselines3", raising=False)
    (tmp_path / "level.txt").write_text("....\n...#\n")
    env = SnakeEnv(level=tmp_path / "level.txt", observation="planes")
    planes, info = env.reset(seed=1)
    heads = [(0, 0)]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        while info["score"] < 2:
            planes, _, _, _, info = env.step(env.expert_action())
            heads.append(tuple(np.argwhere(planes[2] == 255)[0]))
    assert np.argwhere(planes[0]).tolist() == [[1, 3]] and np.count_nonzero(planes) == 6
    assert np.argwhere(planes[1] == 255).tolist() == json.loads(env.record())["food"][-1:]
    assert [planes[3][cell] for cell in heads[-3:]] == [85, 170, 255]


def test_opening_moves_are_safe_and_seeded_and_in_the_record():
    heads = set()
    for seed in range(200):
        env = SnakeEnv(level="rooms", opening_moves=20)
        grid, info = env.reset(seed=seed)
        record = json.loads(env.record())
        game = SnakeGame(24, 16, record["food"])
        assert [game.move(way) for way in record["moves"]] == [0] * 20 and info["score"] == 0
        assert (env.reset(seed=seed)[0] == grid).all()
        heads.add(tuple(np.argwhere(grid == 3)[0]))
    assert len(heads) > 30
    assert begun(width=2, height=1, opening_moves=99).step(RIGHT)[4]["ending"] == "won"


def test_the_rewards_can_be_set_and_the_ending_is_named():
    rewards = {"food": 10, "crash": -5, "step": -0.5, "win": 100}
    for action, reward, ending in [(RIGHT, 109.5, "won"), (UP, -5.5, "edge")]:
        result = begun(width=2, height=1, rewards=rewards).step(action)
        assert (result[1], result[4]["ending"]) == (reward, ending)


def test_seeds_and_options_follow_gymnasiums_contract():
    env = SnakeEnv(99, 99)
    unseeded = env.reset()[0]
    assert (SnakeEnv(99, 99).reset(seed=env.np_random_seed)[0] == unseeded).all()
    assert (env.reset(seed=2**40 + 7)[0] == SnakeEnv(99, 99).reset(seed=7)[0]).all()
    assert env.np_random_seed == 2**40 + 7
    with pytest.warns(UserWarning, match="no option 'width'"):
        env.reset(options={"width": 3})


def test_a_policy_is_scored_on_the_seeds_of_snake_auto():
    results = evaluate(lambda _, action_masks: action_masks.argmax(), 50, width=6, height=6)
    assert list(results) == ["policy", "planner", "cycle", "greedy"]
    assert results["policy"].crashed + results["policy"].stalled == 50
    # The README's table, which the tests of the manual hold to `snake auto`.
    row = next(
        line
        for line in (Path(__file__).parents[3] / "README.md").read_text().splitlines()
        if line.startswith("greedy ")
    )
    assert row.split()[1:5] == str(results).splitlines()[4].split()[1:5]
    assert evaluate(lambda _: UP, 3, compare=False)["policy"].moves == [1, 1, 1]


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
        (lambda: SnakeEnv(rewards={"eat": 1}), ValueError, "not 'eat'"),
        (lambda: SnakeEnv(rewards={"win": float("nan")}), ValueError, "a finite number"),
        (lambda: SnakeEnv(opening_moves=-1), ValueError, "opening_moves must be from 0 to 10,000"),
        (lambda: evaluate(3), TypeError, "a function or have predict"),
        (lambda: evaluate(len, 0), ValueError, "games must be from 1"),
        (lambda: SnakeEnv().step(0), ResetNeeded, "reset"),
        (lambda: SnakeEnv().reset(seed=-1), ValueError, "seed must be from 0"),
        (lambda: begun().step(4), ValueError, "action must be from 0 to 3, not 4"),
        (lambda: begun().step(1.0), TypeError, "action must be an integer"),
        (lambda: begun(width=129).expert_action(), ValueError, "at most 128"),
    ],
)
def test_bad_arguments_name_their_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
