"""One game as a Gymnasium environment."""

import json
import warnings
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from ._native import Single
from ._render import RENDER_MODES, render
from ._settings import ACTIONS, Level, Settings, random_seed

Observation = NDArray[np.uint8]


class NoGuaranteeWarning(UserWarning):
    """The expert's move is only greedy's, and following it may lose."""


class SnakeEnv(gymnasium.Env[Observation, SupportsIndex]):
    """Snake. Actions 0 to 3 are up, down, left and right. Food gives +1, and a crash -1."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 10}  # noqa: RUF012

    def __init__(
        self,
        width: int | None = None,
        height: int | None = None,
        wrap: bool = False,
        level: Level | None = None,
        observation: str = "grid",
        render_mode: str | None = None,
    ) -> None:
        self._settings = Settings(width, height, wrap, level, observation, render_mode)
        arena = self._settings.arena()
        self._game = Single(arena)
        self._shape = arena.shape
        self._has_begun = False
        self.observation_space = self._settings.observation_space(arena)
        self.action_space = Discrete(len(ACTIONS))  # type: ignore[assignment, unused-ignore]
        self.render_mode = render_mode

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts a game with the food of `snake run --seed SEED`."""
        self._game.reset(random_seed() if seed is None and not self._has_begun else seed)
        super().reset(seed=None if seed is None else int(seed))
        self._has_begun = True
        return self._observe(), self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        reward, terminated, truncated = self._begun().step(action)
        return self._observe(), reward, terminated, truncated, self._info()

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return render(self._begun().grid().reshape(self._shape), self.render_mode)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions would not crash, under the name that sb3-contrib looks for."""
        return self._begun().mask().astype(np.bool_)

    def record(self) -> str:
        """The episode so far, as the line of JSON that `snake-tui replay` and the page read."""
        return self._begun().record()

    def expert_action(self) -> int:
        """The planner's move. It warns with `NoGuaranteeWarning` unless `expert_is_sure()`."""
        advice = self._begun().advice()
        if not advice["is_sure"]:
            warnings.warn(
                "the snake has left the planner's lanes, or the board has none, "
                "so this move is greedy's and has no guarantee",
                NoGuaranteeWarning,
                stacklevel=2,
            )
        return advice["action"]

    def expert_is_sure(self) -> bool:
        """Whether following `expert_action()` from here is certain to fill the board."""
        return self._begun().advice()["is_sure"]

    def _begun(self) -> Single:
        if not self._has_begun:
            raise ResetNeeded("there is no game yet; call reset()")
        return self._game

    def _observe(self) -> Observation:
        if self._settings.observation == "features":
            return self._game.features()
        return self._game.grid().reshape(self._shape)

    def _info(self) -> dict[str, Any]:
        return {"score": self._game.score(), "action_mask": self._game.mask()}

    # A copy or a pickle holds the game as its record, and plays that again.
    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_game": self._game.record()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        record = json.loads(state["_game"])
        self._game = Single(self._settings.arena())
        self._game.reset(record["seed"])
        for letter in record["moves"]:
            self._game.step(ACTIONS.index(letter))
