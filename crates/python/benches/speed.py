"""Real moves a second on one core, as JSON. A step that only restarts a game is not counted.

Each game takes a random move that does not crash, so that games last. Only the steps are timed.
Stable-Baselines3, Jumanji and EnvPool are run too, if they are installed.
"""

import importlib
import importlib.util
import itertools
import json
import os
import statistics
import time
import timeit
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from snake_engine import SnakeEnv, SnakeVectorEnv

GAMES = 4096
SB3_GAMES = 256
SIDE = 12
ROUNDS = 9
ROUND_SECONDS = 0.2
RANDOM = np.random.default_rng(0)

Actions = NDArray[np.int64]


@dataclass
class Subject:
    step: Callable[[Actions], Any]
    # Both are given what the last step returned.
    masks: Callable[[Any], Any]
    ended: Callable[[Any], Any]
    last: Any
    # Whether the step after an ending only starts the next game.
    spends_a_step: bool


def moves_a_second(subject: Subject) -> float:
    rates = []
    for _ in range(ROUNDS):
        seconds, moves = 0.0, 0
        while seconds < ROUND_SECONDS:
            masks = np.asarray(subject.masks(subject.last))
            actions = (RANDOM.random(masks.shape) + masks).argmax(1)
            moves += len(actions) - subject.spends_a_step * int(np.sum(subject.ended(subject.last)))
            started = time.perf_counter()
            subject.last = subject.step(actions)
            seconds += time.perf_counter() - started
        rates.append(moves / seconds)
    return statistics.median(rates)


def ours(observation: str, as_floats: bool = False) -> Subject:
    envs = SnakeVectorEnv(GAMES, SIDE, SIDE, observation=observation)
    envs.reset(seed=0)

    def step(actions: Actions) -> Any:
        result = envs.step(actions)
        if not as_floats:
            return result
        # As large as the other libraries' five planes of floats.
        floats = np.empty((GAMES, 5, SIDE, SIDE), np.float32)
        np.multiply(result[0], np.float32(1 / 255), out=floats[:, :4])
        floats[:, 4] = result[0][:, 3] > 0
        return floats, *result[1:]

    first = step(np.ones(GAMES, np.int64))
    return Subject(
        step, lambda last: last[4]["action_mask"], lambda last: last[2] | last[3], first, True
    )


def sb3(is_native: bool) -> Subject:
    settings = {"width": SIDE, "height": SIDE}
    if is_native:
        envs = importlib.import_module("snake_engine.sb3").SnakeVecEnv(
            SB3_GAMES, seed=0, **settings
        )
    else:
        make = importlib.import_module("stable_baselines3.common.env_util").make_vec_env
        envs = make(SnakeEnv, SB3_GAMES, seed=0, env_kwargs=settings)
    envs.reset()
    return Subject(envs.step, lambda _: envs.env_method("action_masks"), lambda _: 0, None, False)


def jumanji() -> Subject:
    jax = importlib.import_module("jax")
    wrappers = importlib.import_module("jumanji.wrappers")
    env = wrappers.AutoResetWrapper(importlib.import_module("jumanji").make("Snake-v1"))
    first = jax.jit(jax.vmap(env.reset))(jax.random.split(jax.random.PRNGKey(0), GAMES))
    step_all = jax.jit(jax.vmap(env.step))

    def step(actions: Actions) -> Any:
        return jax.block_until_ready(step_all(subject.last[0], actions))

    subject = Subject(step, lambda last: last[1].observation.action_mask, lambda _: 0, first, False)
    return subject


def envpool() -> Subject:
    make = importlib.import_module("envpool").make
    envs = make("Snake-v1", env_type="gymnasium", num_envs=GAMES, num_threads=1)
    first = (envs.reset()[0], 0, False, False)
    return Subject(
        lambda actions: envs.step(actions.astype(np.int32)),
        lambda last: last[0]["action_mask"],
        lambda last: last[2] | last[3],
        first,
        True,
    )


def step_over_copy() -> float:
    """Here any action may be taken, so games are short and starting them is much of the work."""
    envs = SnakeVectorEnv(GAMES, SIDE, SIDE)
    grids, _ = envs.reset(seed=0)
    actions = itertools.cycle(RANDOM.integers(0, 4, (256, GAMES)))
    ratios = []
    for _ in range(ROUNDS):
        step = timeit.timeit(lambda: envs.step(next(actions)), number=1000)
        ratios.append(step / timeit.timeit(grids.copy, number=1000))
    return statistics.median(ratios)


def copies_a_second() -> float:
    """Of one game's grid, when all are copied together."""
    grids, _ = SnakeVectorEnv(GAMES, SIDE, SIDE).reset(seed=0)
    return 1000 * GAMES / statistics.median(timeit.repeat(grids.copy, number=1000, repeat=ROUNDS))


def clone_seconds(turn: int) -> float:
    env = SnakeEnv(30, 30)
    env.reset(seed=0)
    for _ in range(turn):
        env.step(env.expert_action())
    return min(timeit.repeat(env.clone, number=200, repeat=ROUNDS)) / 200


if __name__ == "__main__":
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    figures = {
        "grid": moves_a_second(ours("grid")),
        "planes": moves_a_second(ours("planes")),
        "floats": moves_a_second(ours("planes", as_floats=True)),
        "copies": copies_a_second(),
        "step_over_copy": step_over_copy(),
        "early_clone_us": clone_seconds(10) * 1e6,
        "late_clone_us": clone_seconds(8000) * 1e6,
    }
    if importlib.util.find_spec("stable_baselines3"):
        figures["sb3_native"] = moves_a_second(sb3(is_native=True))
        figures["sb3_usual"] = moves_a_second(sb3(is_native=False))
    for name, make_subject in {"jumanji": jumanji, "envpool": envpool}.items():
        if importlib.util.find_spec(name):
            figures[name] = moves_a_second(make_subject())
    print(json.dumps(figures))
