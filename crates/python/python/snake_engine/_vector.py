"""Many games as one Gymnasium vector environment."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._native import Batch
from ._render import RENDER_MODES, render
from ._settings import ACTIONS, Level, Settings, random_seed

if TYPE_CHECKING:
    from ._native import Arrays

Observations = NDArray[np.uint8]
Flags = NDArray[np.bool_]


class SnakeVectorEnv(VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    """Many games of `SnakeEnv`. One that has ended starts again on the next step."""

    metadata = {  # noqa: RUF012
        "render_modes": list(RENDER_MODES),
        "render_fps": 10,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        width: int | None = None,
        height: int | None = None,
        wrap: bool = False,
        level: Level | None = None,
        observation: str = "grid",
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        settings = Settings(width, height, wrap, level, observation, render_mode)
        arena = settings.arena()
        self._games = Batch(arena, num_envs, observation == "features", max_episode_steps)
        self._grid_shape = arena.shape
        self._has_begun = False
        self.num_envs = int(num_envs)
        self.render_mode = render_mode
        space = settings.observation_space(arena)
        self._shape = (self.num_envs, *(space.shape or ()))
        self.single_observation_space = space
        self.single_action_space = Discrete(len(ACTIONS))
        self.observation_space = batch_space(space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observations, dict[str, Any]]:
        """Game i gets `seed + i`. `options["reset_mask"]` restarts only some of the games."""
        seeds: Sequence[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, (int, np.integer)):
            seeds = range(int(seed), int(seed) + self.num_envs)
        elif isinstance(seed, (list, tuple, np.ndarray)):
            seeds = seed
        else:
            raise TypeError(f"seed must be an integer or a list, not {type(seed).__name__}")
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if chosen.dtype != np.bool_ or chosen.ndim != 1:
            raise TypeError("reset_mask must be an array of one bool for each game")
        if not self._has_begun:
            if not chosen.all():
                raise ResetNeeded("the first reset() must start every game")
            seeds = [random_seed() if given is None else given for given in seeds]
        arrays = self._games.reset(list(seeds), chosen.tolist())
        self._has_begun = True
        return arrays["observations"].reshape(self._shape), self._info(arrays, chosen)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observations, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        if not self._has_begun:
            raise ResetNeeded("there are no games yet; call reset()")
        given = np.asarray(actions)
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {given.dtype}")
        if given.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {given.shape}")
        arrays = self._games.step(given.astype(np.int64))
        return (
            arrays["observations"].reshape(self._shape),
            arrays["rewards"],
            arrays["terminated"],
            arrays["truncated"],
            self._info(arrays, np.ones(self.num_envs, np.bool_)),
        )

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        grids = self._games.grids().reshape(self.num_envs, *self._grid_shape)
        return tuple(render(grid, self.render_mode) for grid in grids)

    def _info(self, arrays: "Arrays", has_info: Flags) -> dict[str, Any]:
        return {
            "score": arrays["scores"],
            "_score": has_info.copy(),
            "action_mask": arrays["masks"].reshape(self.num_envs, len(ACTIONS)),
            "_action_mask": has_info.copy(),
        }
