"""The native vector form of the Gymnasium environments, which `gymnasium.make_vec` gives."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _adapter, _checks, _config
from .batch import Batch, Flags, Observations

if TYPE_CHECKING:
    from typing_extensions import Unpack


def _autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        names = ", ".join(known.value for known in AutoresetMode)
        raise ValueError(f"unknown autoreset_mode {mode!r}; there are: {names}") from None


class BankshotVectorEnv(VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    """Gives what a SyncVectorEnv of BankshotEnv would, in any autoreset mode, from one Batch."""

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        opponent: str | Sequence[str] | None = None,
        players: Sequence[str] | None = None,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **settings: Unpack[_config.Settings],
    ) -> None:
        self.num_envs = _checks.integer("num_envs", num_envs, 1)
        self.render_mode = _adapter.check_render_mode(render_mode)
        self.autoreset_mode = _autoreset_mode(autoreset_mode)
        self.batch = Batch(
            game, num_envs, players=_config.lineup(opponent, players), defer_reset=True, **settings
        )
        _adapter.check_one_agent(self.batch)

        self._actions = _adapter.Actions(game)
        self._needs_reset: Flags = np.ones(self.num_envs, np.bool_)
        self.metadata = {**_adapter.metadata(self.batch), "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = _adapter.box(self.batch.observation_format)
        self.single_action_space = self._actions.space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observations, dict[str, Any]]:
        """Environment i gets `seed + i`, or `seed[i]`. The one option is "reset_mask"."""
        others = dict(options or {})
        mask = self._mask(others.pop("reset_mask", np.ones(self.num_envs, np.bool_)))
        _adapter.refuse_options(others)
        seeds = self._seeds(seed)

        super().reset(seed=seeds[0])
        for env in np.flatnonzero(mask).tolist():
            self.batch.reset_env(env, seeds[env])
        self._needs_reset &= ~mask
        return self.batch.observe()[:, 0], {}

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observations, NDArray[np.float32], Flags, Flags, dict[str, Any]]:
        if self._needs_reset.any():
            raise ResetNeeded(f"call reset first for env {self._needs_reset.argmax()}")
        buttons = self._actions.buttons("actions", actions, (self.num_envs,))
        step: tuple[NDArray[Any], ...] = self.batch.step(buttons[:, None])
        observations, rewards, terminated, truncated = (array[:, 0] for array in step)

        infos: dict[str, Any] = {}
        ended = terminated | truncated
        if ended.any():
            infos = {"result": self.batch.results[:, 0].astype(int), "_result": ended}
            if self.autoreset_mode is AutoresetMode.SAME_STEP:
                infos = self._reset_at_once(observations, ended, infos)
            elif self.autoreset_mode is AutoresetMode.DISABLED:
                self._needs_reset = ended.copy()
        return observations, rewards, terminated, truncated, infos

    def render(self) -> Any:
        return tuple(map(self.batch.render, range(self.num_envs))) if self.render_mode else None

    def close_extras(self, **kwargs: Any) -> None:
        self.batch.close()

    def __del__(self) -> None:
        """The batch frees itself, and may still be in use, or never have been made."""

    def _reset_at_once(
        self, observations: Observations, ended: Flags, infos: dict[str, Any]
    ) -> dict[str, Any]:
        final = np.full(self.num_envs, None, object)
        for env in np.flatnonzero(ended).tolist():
            final[env] = observations[env].copy()
            self.batch.reset_env(env)
            observations[env] = self.batch.look(self.batch.observation, env)
        return {
            "final_obs": final,
            "_final_obs": ended.copy(),
            "final_info": infos,
            "_final_info": ended.copy(),
        }

    def _mask(self, mask: object) -> Flags:
        if not isinstance(mask, np.ndarray) or mask.dtype != np.bool_:
            raise TypeError("reset_mask must be a NumPy array of bool")
        if mask.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must have the shape ({self.num_envs},), not {mask.shape}")
        return mask

    def _seeds(self, seed: object) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, list | tuple | np.ndarray):
            return [_checks.seed(_checks.seed(seed) + env) for env in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"a list for seed must have {self.num_envs} items, not {len(seed)}")
        return [None if one is None else _checks.seed(one) for one in seed]
