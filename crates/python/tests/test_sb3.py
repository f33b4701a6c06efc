import importlib.util
import os
import subprocess
import sys

import numpy as np
import pytest
from gymnasium.wrappers import TimeLimit

from snake_engine import SnakeEnv, evaluate

if not importlib.util.find_spec("sb3_contrib") and os.environ.get("CI") != "true":
    pytest.skip("these need stable-baselines3 and sb3-contrib", allow_module_level=True)

from sb3_contrib import MaskablePPO
from stable_baselines3 import PPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.evaluation import evaluate_policy

from snake_engine.sb3 import SnakeCnn, SnakeVecEnv


@pytest.mark.parametrize("observation", ["grid", "features", "planes"])
@pytest.mark.filterwarnings("error", "ignore:.*(unconventional shape|minimal resolution)")
def test_a_single_game_passes_the_checker(observation):
    check_env(SnakeEnv(observation=observation))


@pytest.mark.parametrize("observation", ["grid", "planes"])
def test_it_agrees_with_make_vec_env(observation):
    settings = {"width": 4, "height": 4, "observation": observation, "opening_moves": 2}
    ours = SnakeVecEnv(6, max_episode_steps=15, seed=3, **settings)
    theirs = make_vec_env(lambda: TimeLimit(SnakeEnv(**settings), 15), 6, seed=3)
    assert (ours.reset() == theirs.reset()).all()
    random = np.random.default_rng(0)
    truncations = set()
    for _ in range(500):
        masks = np.stack(ours.env_method("action_masks"))
        assert (masks == theirs.env_method("action_masks")).all()
        actions = (random.random((6, 4)) + 0.7 * masks).argmax(1)
        (*arrays, infos), (*expected, expected_infos) = ours.step(actions), theirs.step(actions)
        for array, other in zip(arrays, expected, strict=True):
            assert array.dtype == other.dtype and (array == other).all()
        for info, other in zip(infos, expected_infos, strict=True):
            assert set(info) - {"ending"} == set(other) - {"ending", "action_mask"}
            assert all(info[key] == other[key] for key in ("score", "TimeLimit.truncated"))
            if "episode" in info:
                assert (info["terminal_observation"] == other["terminal_observation"]).all()
                assert all(info["episode"][key] == other["episode"][key] for key in "rl")
                assert info["ending"] == other.get("ending", "time_limit")
                truncations.add(info["TimeLimit.truncated"])
    assert truncations == {False, True}


@pytest.mark.filterwarnings("error::UserWarning")
def test_the_algorithms_take_it():
    settings = {"width": 5, "height": 5, "observation": "planes"}
    envs = SnakeVecEnv(4, **settings)
    network = {"features_extractor_class": SnakeCnn}
    for algorithm in (PPO, MaskablePPO):
        model = algorithm("CnnPolicy", envs, n_steps=32, n_epochs=1, policy_kwargs=network, seed=0)
        assert model.learn(1).num_timesteps == 128
        assert len(evaluate_policy(model, envs, 4, return_episode_rewards=True)[0]) == 4
    # With its masks, a snake this short can't crash.
    results = evaluate(model, 3, compare=False, **settings)["policy"]
    assert results.stalled + sum(score > 3 for score in results.scores) >= 3


@pytest.mark.parametrize("width, height", [(3, 8), (8, 2)])
def test_planes_that_it_would_transpose_are_refused(width, height):
    for make in (SnakeEnv, lambda **settings: SnakeVecEnv(2, **settings)):
        with pytest.raises(ValueError, match="transpose"):
            make(width=width, height=height, observation="planes")


def test_the_rest_of_the_module_needs_no_torch():
    code = "import snake_engine, sys; assert 'torch' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
