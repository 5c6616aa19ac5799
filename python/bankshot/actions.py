"""The buttons, and each game's numbered combinations of them."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from . import _checks

UP = 1
DOWN = 2
LEFT = 4
RIGHT = 8
FIRE = 16
RUN = 32

# An action takes one choice from each group. Trained policies depend on this order.
_CHOICES = {
    "tanks": ((0, FIRE), (0, UP, DOWN), (0, LEFT, RIGHT)),
    "snake": ((UP, DOWN, LEFT, RIGHT),),
    "platformer": ((0, FIRE), (0, UP), (0, LEFT, RIGHT, LEFT | RUN, RIGHT | RUN)),
}


def discrete_actions(game: str) -> NDArray[np.uint8]:
    """The byte of buttons for each action of the game's Discrete space."""
    _checks.text("game", game)
    if game.lower() not in _CHOICES:
        raise ValueError(f"unknown game {game!r}; the games are: {', '.join(_CHOICES)}")
    return np.array([sum(choice) for choice in product(*_CHOICES[game.lower()])], np.uint8)
