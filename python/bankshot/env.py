"""One game as a Gymnasium environment: Tanks-v0, Snake-v0 and Platformer-v0."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded

from . import _adapter, _checks, _config
from .batch import Batch, Observations

if TYPE_CHECKING:
    from typing_extensions import Unpack


class BankshotEnv(gymnasium.Env[Observations, np.int64]):
    """One agent against built-in bots. The info of an episode's last step has its "result".

    A copy or a pickle is a new environment with the same arguments, which needs a reset.
    """

    metadata = {"render_modes": _adapter.RENDER_MODES}

    def __init__(
        self,
        game: str,
        *,
        opponent: str | Sequence[str] | None = None,
        players: Sequence[str] | None = None,
        render_mode: str | None = None,
        **settings: Unpack[_config.Settings],
    ) -> None:
        players = _config.lineup(opponent, players)
        self.render_mode = _adapter.check_render_mode(render_mode)
        self.batch = Batch(game, 1, players=players, defer_reset=True, **settings)
        _adapter.check_one_agent(self.batch)

        self._make = partial(type(self), game, players=players, render_mode=render_mode, **settings)
        self._actions = _adapter.Actions(game)
        self._buttons = np.zeros((1, 1), np.uint8)
        self._is_under_way = False
        self.metadata = _adapter.metadata(self.batch)
        self.observation_space = _adapter.box(self.batch.observation_format)
        self.action_space = self._actions.space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        _adapter.refuse_options(options)
        observations = self.batch.reset(seed)
        super().reset(seed=None if seed is None else _checks.seed(seed))
        self._is_under_way = True
        return observations[0, 0], {}

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[Observations, float, bool, bool, dict[str, Any]]:
        if not self._is_under_way:
            raise ResetNeeded("call reset first: this environment is new, a copy, or has ended")
        self._buttons[0, 0] = self._actions.buttons_of_one("action", action)
        observations, rewards, terminated, truncated = self.batch.step(self._buttons)

        self._is_under_way = not (terminated.item() or truncated.item())
        info = {} if self._is_under_way else {"result": self.batch.results.item()}
        return observations[0, 0], rewards.item(), terminated.item(), truncated.item(), info

    def render(self) -> Any:
        return self.batch.render() if self.render_mode else None

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode since the latest reset, whether or not it has ended."""
        self.batch.save_replay(path)

    def close(self) -> None:
        self.batch.close()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._make, (), {"spec": self.spec}
