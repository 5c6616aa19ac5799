"""Many matches at once, stepped with NumPy arrays."""

import ctypes
import os
import secrets
import threading
import weakref
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _checks, _config, _library
from ._library import address, call, library

Observations = NDArray[Any]
Flags = NDArray[np.bool_]

_BYTE = np.dtype(np.uint8)


class Format(NamedTuple):
    """Of one agent's observation. No value is outside `low` to `high`."""

    shape: tuple[int, ...]
    dtype: np.dtype[Any]
    low: float
    high: float


class Episode(NamedTuple):
    """`bankshot match --seed` plays this round first.

    `hash` is of its state. Once the round is over, it is the one that `bankshot replay` prints.
    """

    seed: int
    hash: str
    ticks: int


def _format(given: _library.Format) -> Format:
    dtype = np.dtype(np.float32 if given.is_float else np.uint8)
    return Format(tuple(given.shape[: given.rank]), dtype, given.low, given.high)


def _optional(name: str, value: object) -> int:
    """The library takes 0 for a default, and Python takes None."""
    return 0 if value is None else _checks.integer(name, value, 1)


def _seed(value: object) -> ctypes.c_uint64 | None:
    return None if value is None else ctypes.c_uint64(_checks.seed(value))


def _release_with(owner: object, destroy: Any, handle: int) -> Any:
    finalizer: Any = weakref.finalize(owner, destroy, handle)
    finalizer.atexit = False  # a daemon thread may still be inside a call then
    return finalizer


class State:
    """One environment as it was at `Batch.save`. It never changes, and may outlive its batch."""

    def __init__(self) -> None:
        self._handle: int = library.bankshot_state_create()
        _release_with(self, library.bankshot_state_destroy, self._handle)

    def __copy__(self) -> "State":
        return self

    def __deepcopy__(self, memo: object) -> "State":
        return self

    def __reduce__(self) -> NoReturn:
        raise TypeError("cannot pickle a bankshot.State; save a replay to keep an episode")


class Batch:
    """Environments that each play one round after another. docs/python.md has the arguments.

    Arrays are indexed [env, agent], where the agents are the "agent" seats in order. Each one that
    is returned is the caller's to keep. A batch takes one call at a time.
    """

    def __init__(
        self,
        game: str,
        envs: int = 1,
        *,
        players: Sequence[str] | None = None,
        rules: str | None = None,
        options: _config.Options | None = None,
        level: _config.Level | None = None,
        seed: int | None = None,
        frame_skip: int = 4,
        threads: int = 1,
        observation: str = "view",
        view: int | None = None,
        max_ticks: int | None = None,
        shaping: Mapping[str, float] | None = None,
        defer_reset: bool = False,
    ) -> None:
        config = _library.Config(
            game=_checks.text("game", game),
            envs=_checks.integer("envs", envs, 1),
            players=None if players is None else _config.players(players),
            rules=None if rules is None else _checks.text("rules", rules),
            options=None if options is None else _config.options(options),
            seed=secrets.randbits(63) if seed is None else _checks.seed(seed),
            frame_skip=_checks.integer("frame_skip", frame_skip, 1),
            threads=_checks.integer("threads", threads, 1),
            observation=_checks.text("observation", observation),
            view=_optional("view", view),
            max_ticks=_optional("max_ticks", max_ticks),
            shaping=_config.shaping({} if shaping is None else shaping),
            defer_reset=_checks.flag("defer_reset", defer_reset),
            **({} if level is None else _config.level(game, level)),
        )
        self._handle: int = call(library.bankshot_create, config)
        self._destroy = _release_with(self, library.bankshot_destroy, self._handle)
        self._lock = threading.Lock()
        self._game = game.lower()
        self._observation = observation
        self._layout = library.bankshot_layout(self._handle)
        self._format = _format(self._layout.observation)

        self._shape = (self.envs, self.agents)
        self._observations_shape = self._shape + self._format.shape
        self._rewards = np.zeros(self._shape, np.float32)
        self._terminated = np.zeros(self._shape, np.bool_)
        self._truncated = np.zeros(self._shape, np.bool_)
        self._results = np.zeros(self._shape, np.int8)
        self._playing = np.ones(self._shape, np.bool_)
        self._final = np.zeros(self._observations_shape, self._format.dtype)
        self._step = _library.Step(
            rewards=address(self._rewards),
            terminated=address(self._terminated),
            truncated=address(self._truncated),
            results=address(self._results),
            playing=address(self._playing),
            final_observations=address(self._final),
        )
        self._step_address = ctypes.addressof(self._step)

    @property
    def game(self) -> str:
        return self._game

    @property
    def envs(self) -> int:
        return int(self._layout.envs)

    @property
    def agents(self) -> int:
        """How many each environment has."""
        return int(self._layout.agents)

    @property
    def agent_seats(self) -> tuple[int, ...]:
        return tuple(self._layout.agent_seats[: self.agents])

    @property
    def frame_skip(self) -> int | None:
        """The ticks in a step, or None where a step is a move."""
        return int(self._layout.frame_skip) or None

    @property
    def observation(self) -> str:
        """The kind that `reset` and `step` return."""
        return self._observation

    @property
    def observation_version(self) -> int:
        """It goes up when a release changes a layout, which a trained policy cannot then read."""
        return int(self._layout.observation_version)

    @property
    def observation_format(self) -> Format:
        return self._format

    @property
    def results(self) -> NDArray[np.int8]:
        """Of the latest step: 1 for a win and -1 for a loss, otherwise 0. It has no shaping."""
        return self._results.copy()

    @property
    def playing(self) -> Flags:
        """Of the latest step: False for an agent that is out until its round ends."""
        return self._playing.copy()

    @property
    def final_observations(self) -> Observations:
        """How the latest episode to end in each environment did; zeros until one has."""
        return self._final.copy()

    def reset(self, seed: int | None = None, *, out: Observations | None = None) -> Observations:
        """Starts new episodes where a step has been taken. With a seed, it starts over from it."""
        given = _seed(seed)
        observations = self._observations(out)
        with self._turn():
            library.bankshot_reset(self._open(), given)
            library.bankshot_observe(self._handle, address(observations))
            self._results.fill(0)
            self._playing.fill(True)
        return observations

    def reset_env(self, env: int, seed: int | None = None) -> None:
        """Resets one. With a seed, it goes on as the first environment of such a batch would."""
        self._call(library.bankshot_reset_env, self._env(env), _seed(seed))
        self._results[env] = 0
        self._playing[env] = True

    def step(
        self, actions: ArrayLike, *, out: Observations | None = None
    ) -> tuple[Observations, NDArray[np.float32], Flags, Flags]:
        """Takes a byte of buttons for each agent.

        Returns observations, rewards, terminated and truncated. Where an episode has ended, the
        observations are of the next. They are written into `out` if it is given.
        """
        if type(actions) is np.ndarray and actions.dtype is _BYTE and actions.shape == self._shape:
            buttons = actions.tobytes()
        else:
            buttons = _checks.integers("actions", actions, self._shape, 255).astype(_BYTE).tobytes()

        observations = self._observations(out)
        with self._turn():
            self._step.observations = address(observations)
            library.bankshot_step(self._open(), buttons, self._step_address)
            return (
                observations,
                self._rewards.copy(),
                self._terminated.copy(),
                self._truncated.copy(),
            )

    def observe(self, *, out: Observations | None = None) -> Observations:
        """What every agent sees now, such as after `restore`."""
        observations = self._observations(out)
        with self._turn():
            library.bankshot_observe(self._open(), address(observations))
        return observations

    def format_of(self, observation: str) -> Format:
        """Of any kind of observation: "view", "state" or "picture"."""
        found = _library.Format()
        self._call(library.bankshot_format, _checks.text("observation", observation), found)
        return _format(found)

    def look(self, observation: str, env: int = 0, agent: int = 0) -> Observations:
        """One agent's observation of any kind."""
        agent = _checks.integer("agent", agent, 0, self.agents - 1)
        shape, dtype, _, _ = self.format_of(observation)
        seen = np.empty(shape, dtype)
        self._call(
            library.bankshot_look, self._env(env), agent, observation.encode(), address(seen)
        )
        return seen

    def render(self, env: int = 0, agent: int = 0) -> NDArray[np.uint8]:
        """A picture, as rows of red, green and blue bytes."""
        return self.look("picture", env, agent)

    def save(self, env: int = 0) -> State:
        state = State()
        self._call(library.bankshot_save, self._env(env), state._handle)
        return state

    def restore(self, state: State, env: int = 0) -> None:
        """Into any environment of a batch with the same game, rules, level and players."""
        if not isinstance(state, State):
            raise _checks.wrong_type("state", "a bankshot.State, from Batch.save", state)
        self._call(library.bankshot_restore, self._env(env), state._handle)

    def episode(self, env: int = 0, *, finished: bool = False) -> Episode:
        """The one under way or, with `finished`, the latest that has ended."""
        found = _library.Episode()
        finished = _checks.flag("finished", finished)
        self._call(library.bankshot_episode, self._env(env), finished, found)
        return Episode(found.seed, f"{found.hash:016x}", found.ticks)

    def save_replay(
        self, path: str | os.PathLike[str], env: int = 0, *, finished: bool = False
    ) -> None:
        """Writes that same episode as a file for `bankshot replay`."""
        if not isinstance(path, str | os.PathLike):
            raise _checks.wrong_type("path", "a str or a Path", path)
        size = ctypes.c_size_t()
        finished = _checks.flag("finished", finished)
        replay = self._call(library.bankshot_replay, self._env(env), finished, size)
        try:
            Path(path).write_bytes(ctypes.string_at(replay, size.value))
        finally:
            library.bankshot_free(replay)

    def close(self) -> None:
        """Frees its memory and threads, as dropping it also does. It may be called again."""
        with self._turn():
            self._handle = 0
            self._destroy()

    def __enter__(self) -> "Batch":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            "cannot pickle or copy a bankshot.Batch; make another with the same arguments, "
            "and use save and restore to copy an environment"
        )

    def __repr__(self) -> str:
        return f"<bankshot.Batch {self.game!r}, envs={self.envs}, agents={self.agents}>"

    def _turn(self) -> threading.Lock:
        """The lock to hold during a call. Unlike `acquire`, `with` cannot lose it to Ctrl-C."""
        if self._lock.locked():
            raise RuntimeError(
                "the batch is in use by another thread, or was when this process forked; "
                "give each thread a batch of its own"
            )
        return self._lock

    def _open(self) -> int:
        if not self._handle:
            raise ValueError("the batch is closed")
        return self._handle

    def _call(self, function: Any, *arguments: object) -> Any:
        with self._turn():
            return call(function, self._open(), *arguments)

    def _env(self, env: object) -> int:
        return _checks.integer("env", env, 0, self.envs - 1)

    def _observations(self, out: object) -> Observations:
        if out is None:
            return np.empty(self._observations_shape, self._format.dtype)
        return _checks.output(out, self._observations_shape, self._format.dtype)
