"""Bankshot's games, for learning and for search. docs/python.md is the manual."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ._library import library
from .actions import DOWN, FIRE, LEFT, RIGHT, RUN, UP, discrete_actions
from .batch import Batch, Episode, Format, State
from .bot import run_bot

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._config import Settings
    from .parallel import BankshotParallelEnv

__all__ = [
    "DOWN",
    "FIRE",
    "LEFT",
    "RIGHT",
    "RUN",
    "UP",
    "Batch",
    "Episode",
    "Format",
    "State",
    "discrete_actions",
    "parallel_env",
    "run_bot",
]
__version__: str = library.bankshot_version().decode()


def parallel_env(
    game: str,
    players: int | Sequence[str] = 2,
    *,
    render_mode: str | None = None,
    **settings: Unpack[Settings],
) -> BankshotParallelEnv:
    """PettingZoo's parallel interface, for a number of agents or a list as Batch takes.

    It needs Gymnasium, for its spaces.
    """
    from .parallel import BankshotParallelEnv

    return BankshotParallelEnv(game, players, render_mode=render_mode, **settings)


def _register_environments() -> None:
    """`gymnasium.make("bankshot:...")` only imports this module, so it cannot be left for later."""
    try:
        import gymnasium
    except ImportError:
        return

    for game in ("tanks", "snake", "platformer"):
        name = f"{game.capitalize()}-v0"
        if name not in gymnasium.registry:
            gymnasium.register(
                name,
                entry_point="bankshot.env:BankshotEnv",
                vector_entry_point="bankshot.vector:BankshotVectorEnv",
                kwargs={"game": game},
            )


_register_environments()
