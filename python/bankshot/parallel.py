"""Several agents in one match, through PettingZoo's parallel interface."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from . import _adapter, _checks, _config
from ._library import MAX_SEATS
from .batch import Batch, Observations

if TYPE_CHECKING:
    from typing_extensions import Unpack

if TYPE_CHECKING or find_spec("pettingzoo") is None:

    class ParallelEnv:
        """Stands in for PettingZoo's where that is not installed."""

else:
    from pettingzoo import ParallelEnv

Infos = dict[str, dict[str, Any]]


class BankshotParallelEnv(ParallelEnv):
    """The agents are "player_0" and so on, by seat.

    All stay until the round ends, since only then is it known whether one that is out has lost,
    drawn, or won with its team. Meanwhile its info has "playing": False, and it needs no action.
    A copy or a pickle is a new environment with the same arguments, which needs a reset.
    """

    def __init__(
        self,
        game: str,
        players: int | Sequence[str] = 2,
        *,
        render_mode: str | None = None,
        **settings: Unpack[_config.Settings],
    ) -> None:
        if not isinstance(players, Sequence):
            players = ["agent"] * _checks.integer("players", players, 1, MAX_SEATS)
        self.render_mode = _adapter.check_render_mode(render_mode)
        self.batch = Batch(game, 1, players=players, defer_reset=True, **settings)
        self._make = partial(type(self), game, players, render_mode=render_mode, **settings)
        self._actions = _adapter.Actions(game)

        self.metadata = {
            **_adapter.metadata(self.batch),
            "name": f"bankshot_{self.batch.game}_v0",
            "is_parallelizable": True,
        }
        self.possible_agents = [f"player_{seat}" for seat in self.batch.agent_seats]
        self.agents: list[str] = []
        view = self.batch.observation_format
        self.observation_spaces = {agent: _adapter.box(view) for agent in self.possible_agents}
        self.action_spaces = {agent: self._actions.space() for agent in self.possible_agents}
        self.state_space = _adapter.box(self.batch.format_of("state"))

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> BankshotParallelEnv:
        return self

    def observation_space(self, agent: str) -> Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observations], Infos]:
        """PettingZoo requires that unknown `options` are accepted, and there are no others."""
        observations = self.batch.reset(seed)
        self.agents = list(self.possible_agents)
        return self._by_agent(observations[0]), self._infos()

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Observations], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        if not self.agents:
            raise ResetNeeded("call reset first: this environment is new, a copy, or has ended")
        observations, rewards, terminated, truncated = self.batch.step(self._buttons(actions))

        infos = self._infos()
        if terminated[0, 0] or truncated[0, 0]:
            self.agents = []
            for agent, result in self._by_agent(self.batch.results[0].tolist()).items():
                infos[agent]["result"] = result
        return (
            self._by_agent(observations[0]),
            self._by_agent(rewards[0].tolist()),
            self._by_agent(terminated[0].tolist()),
            self._by_agent(truncated[0].tolist()),
            infos,
        )

    def state(self) -> Observations:
        """The first agent's "state" observation."""
        return self.batch.look("state")

    def render(self) -> NDArray[np.uint8] | None:
        return self.batch.render() if self.render_mode else None

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode since the latest reset, whether or not it has ended."""
        self.batch.save_replay(path)

    def close(self) -> None:
        self.batch.close()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._make, ()

    def _by_agent(self, values: Any) -> dict[str, Any]:
        return dict(zip(self.possible_agents, values, strict=True))

    def _infos(self) -> Infos:
        return self._by_agent({"playing": playing} for playing in self.batch.playing[0].tolist())

    def _buttons(self, actions: object) -> NDArray[np.uint8]:
        if not isinstance(actions, Mapping):
            raise _checks.wrong_type("actions", "a dict with a key for each agent", actions)
        for agent in actions:
            if agent not in self.action_spaces:
                raise ValueError(f"unknown agent {agent!r}; there are: {', '.join(self.agents)}")

        buttons = np.zeros((1, self.max_num_agents), np.uint8)
        for index, agent in enumerate(self.possible_agents):
            if agent in actions:
                name = f"the action of {agent}"
                buttons[0, index] = self._actions.buttons_of_one(name, actions[agent])
            elif self.batch.playing[0, index]:
                raise ValueError(f"actions has none for {agent}")
        return buttons
