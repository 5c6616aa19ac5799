"""A Batch as a VecEnv of Stable-Baselines3."""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import VecEnv
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices

from . import _adapter, _config
from .batch import Batch, Flags, Observations

if TYPE_CHECKING:
    from typing_extensions import Unpack


class BankshotVecEnv(VecEnv):
    """Each agent is one of `num_envs`, so `players=["agent", "agent"]` is self-play.

    It keeps episode statistics as Monitor does. The info of an episode's last step also has
    "result", and "is_success" for a win.
    """

    def __init__(
        self,
        game: str,
        envs: int = 1,
        *,
        opponent: str | Sequence[str] | None = None,
        players: Sequence[str] | None = None,
        render_mode: str | None = None,
        **settings: Unpack[_config.Settings],
    ) -> None:
        self.render_mode = _adapter.check_render_mode(render_mode)
        players = _config.lineup(opponent, players)
        self.batch = Batch(game, envs, players=players, defer_reset=False, **settings)
        self._actions = _adapter.Actions(game)
        count = self.batch.envs * self.batch.agents
        super().__init__(count, _adapter.box(self.batch.observation_format), self._actions.space())
        self.metadata["render_fps"] = _adapter.metadata(self.batch)["render_fps"]

        self._buttons: NDArray[np.uint8] = np.zeros(count, np.uint8)
        self._returns = np.zeros(count)
        self._lengths = np.zeros(count, np.int64)
        self._started = time.monotonic()

    def reset(self) -> Observations:
        for options in self._options:
            _adapter.refuse_options(options)
        for env, seed in enumerate(self._seeds[:: self.batch.agents]):
            self.batch.reset_env(env, seed)
        self._reset_seeds()
        self._returns.fill(0)
        self._lengths.fill(0)
        return self._flat(self.batch.observe())

    def step_async(self, actions: NDArray[Any]) -> None:
        self._buttons = self._actions.buttons("actions", actions, (self.num_envs,))

    def step_wait(self) -> tuple[Observations, NDArray[np.float32], Flags, list[dict[str, Any]]]:
        buttons = self._buttons.reshape(self.batch.envs, self.batch.agents)
        step: tuple[NDArray[Any], ...] = self.batch.step(buttons)
        observations, rewards, terminated, truncated = map(self._flat, step)
        self._returns += rewards
        self._lengths += 1

        ended = terminated | truncated
        infos: list[dict[str, Any]] = [{"TimeLimit.truncated": cut} for cut in truncated.tolist()]
        if ended.any():
            self._report_episodes(ended, infos)
        return observations, rewards, ended, infos

    def get_images(self) -> list[NDArray[np.uint8]]:
        agents = self.batch.agents
        return [self.batch.render(*divmod(index, agents)) for index in range(self.num_envs)]

    def close(self) -> None:
        self.batch.close()

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        raise AttributeError(f"cannot set {attr_name}: a batch has no object for each environment")

    def env_method(
        self, method_name: str, *arguments: Any, indices: VecEnvIndices = None, **keywords: Any
    ) -> list[Any]:
        raise AttributeError(f"cannot call {method_name}: use the methods of `batch`")

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]

    def _flat(self, array: NDArray[Any]) -> NDArray[Any]:
        return array.reshape(self.num_envs, *array.shape[2:])

    def _report_episodes(self, ended: Flags, infos: list[dict[str, Any]]) -> None:
        final = self._flat(self.batch.final_observations)
        results = self._flat(self.batch.results)
        seconds = round(time.monotonic() - self._started, 6)
        for index in np.flatnonzero(ended):
            total, length = float(self._returns[index]), int(self._lengths[index])
            infos[index].update(
                terminal_observation=final[index].copy(),
                episode={"r": total, "l": length, "t": seconds},
                result=int(results[index]),
                is_success=bool(results[index] > 0),
            )
        self._returns[ended] = 0
        self._lengths[ended] = 0
