"""The arguments that the environments take."""

import math
import numbers
import os
import sys
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium.spaces import Box, Space

from ._native import Arena
from ._render import BODY, RENDER_MODES

if TYPE_CHECKING:
    from ._native import Rules

ACTIONS = "UDLR"
FEATURES = 11
PLANES = 4
USUAL_SIDE = 12
OBSERVATIONS = ("grid", "features", "planes")
REWARDS = {"food": 1.0, "crash": -1.0, "step": 0.0, "win": 0.0}
# By the engine's number for each.
ENDINGS = (None, "won", "edge", "wall", "body", "stalled", "time_limit")
SEEDS = 1 << 32
# One byte more than the reader takes, so that it can refuse a longer file.
MOST_LEVEL_BYTES = (4 << 20) + 1

Level = str | os.PathLike[str]


@dataclass(frozen=True)
class Settings:
    width: int | None
    height: int | None
    wrap: bool
    level: Level | None
    observation: str
    render_mode: str | None
    rewards: Mapping[str, float] | None = None
    opening_moves: int = 0
    max_episode_steps: int | None = None

    def __post_init__(self) -> None:
        if self.observation not in OBSERVATIONS:
            raise ValueError(f"observation must be one of {OBSERVATIONS}, not {self.observation!r}")
        if self.render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be one of {RENDER_MODES}, not {self.render_mode!r}")
        if not isinstance(self.wrap, (bool, np.bool_)):
            raise TypeError(f"wrap must be a bool, not {type(self.wrap).__name__}")
        if not isinstance(self.level, (str, os.PathLike, type(None))):
            raise TypeError(f"level must be a name or a path, not {type(self.level).__name__}")
        if self.level is not None and (self.width, self.height) != (None, None):
            raise ValueError("a level has its own width and height; leave those out")
        if not isinstance(self.rewards, (Mapping, type(None))):
            raise TypeError(f"rewards must be a dict, not {type(self.rewards).__name__}")
        for name, reward in (self.rewards or {}).items():
            if name not in REWARDS:
                raise ValueError(f"rewards may have {tuple(REWARDS)}, not {name!r}")
            if not isinstance(reward, numbers.Real) or not math.isfinite(reward):
                raise ValueError(f"the reward for {name} must be a finite number, not {reward!r}")

    def rules(self) -> "Rules":
        return {
            "arena": self.arena(),
            "observation": self.observation,
            "rewards": {**REWARDS, **(self.rewards or {})},
            "opening_moves": self.opening_moves,
            "max_episode_steps": self.max_episode_steps,
        }

    def arena(self) -> Arena:
        if self.level is None:
            width, height = (
                USUAL_SIDE if side is None else side for side in (self.width, self.height)
            )
            return Arena.open(width, height, self.wrap)
        if isinstance(self.level, str):
            try:
                return Arena.named(self.level, self.wrap)
            except ValueError as unknown:
                if not os.path.isfile(self.level):
                    raise ValueError(f"level {unknown}, nor a file") from None
        with open(self.level, "rb") as file:
            return Arena.drawn(file.read(MOST_LEVEL_BYTES), self.wrap)

    def observation_space(self, arena: Arena) -> "Space[Any]":
        if self.observation == "features":
            return Box(0, 1, (FEATURES,), np.uint8)
        if self.observation == "planes":
            if min(arena.shape) < PLANES and "stable_baselines3" in sys.modules:
                raise ValueError(
                    f"Stable-Baselines3 takes a side under {PLANES} for the planes, and would "
                    "transpose them; use a larger board, or another observation"
                )
            return Box(0, 255, (PLANES, *arena.shape), np.uint8)
        return Box(0, BODY + len(ACTIONS) - 1, arena.shape, np.uint8)


def checked_seed(seed: object) -> int:
    if not isinstance(seed, numbers.Integral):
        raise TypeError(f"seed must be an integer, not {type(seed).__name__}")
    if int(seed) < 0:
        raise ValueError(f"seed must be from 0 up, not {seed}")
    return int(seed)


def first_seed(env: Any) -> int:
    """For an environment that was given none. It is `np_random_seed`, if that is known."""
    seed: int = env.np_random_seed
    return seed if seed >= 0 else int(env.np_random.integers(SEEDS))


def warn_of_options(names: Iterable[str]) -> None:
    if ignored := sorted(map(repr, names)):
        warnings.warn(f"Snake has no option {', '.join(ignored)}, so it is ignored", stacklevel=3)
