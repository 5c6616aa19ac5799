"""What the adapters for Gymnasium, PettingZoo and Stable-Baselines3 have in common."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from . import _checks
from .actions import discrete_actions
from .batch import Batch, Format

RENDER_MODES = ["rgb_array"]
TICKS_PER_SECOND = 100
USUAL_MOVES_PER_SECOND = 10


def box(observation: Format) -> Box:
    return Box(observation.low, observation.high, observation.shape, observation.dtype.type)


class Actions:
    """A game's Discrete actions."""

    def __init__(self, game: str) -> None:
        self._buttons = discrete_actions(game)

    def space(self) -> "Discrete[np.int64]":
        return Discrete(len(self._buttons))

    def buttons(self, name: str, actions: object, shape: tuple[int, ...]) -> NDArray[np.uint8]:
        indices = _checks.integers(name, actions, shape, len(self._buttons) - 1)
        return np.asarray(self._buttons[indices])

    def buttons_of_one(self, name: str, action: object) -> int:
        if not isinstance(action, int | float | np.generic):
            return int(self.buttons(name, action, ()))
        return int(self._buttons[_checks.integer(name, action, 0, len(self._buttons) - 1)])


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f'render_mode must be "rgb_array" or None, not {mode!r}')
    return mode


def check_one_agent(batch: Batch) -> None:
    if batch.agents != 1:
        raise ValueError(
            f'players must have one "agent", not {batch.agents}; parallel_env and Batch take more'
        )


def refuse_options(options: Mapping[str, Any] | None) -> None:
    if options:
        raise ValueError(
            f"reset takes no option {next(iter(options))!r}; a game's options go to the constructor"
        )


def metadata(batch: Batch) -> dict[str, Any]:
    skip = batch.frame_skip
    rate = max(round(TICKS_PER_SECOND / skip), 1) if skip else USUAL_MOVES_PER_SECOND
    return {"render_modes": RENDER_MODES, "render_fps": rate}
