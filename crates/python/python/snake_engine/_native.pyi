from collections.abc import Sequence
from typing import Any, SupportsIndex, TypedDict, final, type_check_only

import numpy as np
from numpy.typing import NDArray

__all__ = ["Arena", "Batch", "Single", "SnakeGame", "min_jumps"]

@final
class SnakeGame:
    """LeetCode 353. `food` is a list of `[row, column]`, which shows one at a time."""

    def __new__(
        cls, width: int, height: int, food: Sequence[Sequence[int]] | NDArray[np.integer[Any]]
    ) -> SnakeGame: ...
    def move(self, direction: str) -> int:
        """Moves "U", "D", "L" or "R". Returns the score, or -1 from the crash on."""

def min_jumps(nums: Sequence[int] | NDArray[np.integer[Any]]) -> int:
    """LeetCode 45: the fewest jumps to the last cell, or -1 if there is no way."""
@final
class Arena:
    @staticmethod
    def open(width: int, height: int, wrap: bool) -> Arena: ...
    @staticmethod
    def named(name: str, wrap: bool) -> Arena: ...
    @staticmethod
    def drawn(picture: bytes, wrap: bool) -> Arena: ...
    @property
    def shape(self) -> tuple[int, int]: ...

@type_check_only
class Advice(TypedDict):
    action: int
    is_sure: bool

@final
class Single:
    def __new__(cls, arena: Arena) -> Single: ...
    def reset(self, seed: int | None) -> None: ...
    def step(self, action: SupportsIndex) -> tuple[float, bool, bool]: ...
    def grid(self) -> NDArray[np.uint8]: ...
    def features(self) -> NDArray[np.uint8]: ...
    def mask(self) -> NDArray[np.int8]: ...
    def score(self) -> int: ...
    def record(self) -> str: ...
    def advice(self) -> Advice: ...

@type_check_only
class Arrays(TypedDict):
    observations: NDArray[np.uint8]
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    scores: NDArray[np.int64]
    masks: NDArray[np.int8]

@final
class Batch:
    def __new__(
        cls, arena: Arena, games: int, wants_features: bool, most_moves: int | None
    ) -> Batch: ...
    def reset(self, seeds: Sequence[int | None], chosen: Sequence[bool]) -> Arrays: ...
    def step(self, actions: NDArray[np.int64]) -> Arrays: ...
    def grids(self) -> NDArray[np.uint8]: ...
