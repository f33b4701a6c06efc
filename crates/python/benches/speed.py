"""A step of 4,096 games on 12×12 with random actions, beside a copy of its observations, as JSON.

Jumanji's and EnvPool's Snake-v1 are run too, if they are installed.
"""

import importlib
import importlib.util
import json
import os
import statistics
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

GAMES = 4096
ROUNDS = 15
ROUND_SECONDS = 0.2
ACTIONS = np.random.default_rng(0).integers(0, 4, (256, GAMES))


def seconds(work: Callable[[int], object]) -> float:
    """The mean time of one call, over a round."""
    started = time.perf_counter()
    calls = 0
    while (elapsed := time.perf_counter() - started) < ROUND_SECONDS:
        work(calls % len(ACTIONS))
        calls += 1
    return elapsed / calls


def steps_a_second(step: Callable[[int], object]) -> float:
    step(0)
    return GAMES / statistics.median(seconds(step) for _ in range(ROUNDS))


def ours() -> dict[str, float]:
    envs = gymnasium.make_vec("snake_engine:Snake-v0", num_envs=GAMES, width=12, height=12)
    observations, _ = envs.reset(seed=0)
    steps, copies = [], []
    for _ in range(ROUNDS):
        steps.append(seconds(lambda call: envs.step(ACTIONS[call])))
        copies.append(seconds(lambda _: observations.copy()))
    step, copy = statistics.median(steps), statistics.median(copies)
    return {"steps_a_second": GAMES / step, "copy_us": copy * 1e6, "step_over_copy": step / copy}


def jumanji() -> float:
    jax = importlib.import_module("jax")
    wrappers = importlib.import_module("jumanji.wrappers")
    env = wrappers.AutoResetWrapper(importlib.import_module("jumanji").make("Snake-v1"))
    states: Any = jax.jit(jax.vmap(env.reset))(jax.random.split(jax.random.PRNGKey(0), GAMES))[0]
    step_all = jax.jit(jax.vmap(env.step))

    def step(call: int) -> None:
        nonlocal states
        states, _ = jax.block_until_ready(step_all(states, ACTIONS[call]))

    return steps_a_second(step)


def envpool() -> float:
    make = importlib.import_module("envpool").make
    envs = make("Snake-v1", env_type="gymnasium", num_envs=GAMES, num_threads=1)
    envs.reset()
    return steps_a_second(lambda call: envs.step(ACTIONS[call].astype(np.int32)))


if __name__ == "__main__":
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    figures = ours()
    for name, measure in {"jumanji": jumanji, "envpool": envpool}.items():
        if importlib.util.find_spec(name):
            figures[name] = measure()
    print(json.dumps(figures))
