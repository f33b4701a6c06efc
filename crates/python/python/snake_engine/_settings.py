"""The arguments that both environments take."""

import os
import secrets
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Space

from ._native import Arena
from ._render import BODY, RENDER_MODES

ACTIONS = "UDLR"
FEATURES = 11
USUAL_SIDE = 12
OBSERVATIONS = ("grid", "features")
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
        return Box(0, BODY + len(ACTIONS) - 1, arena.shape, np.uint8)


def random_seed() -> int:
    return secrets.randbits(32)
