"""Plays a policy as an exec: bot, over the protocol of docs/bots.md."""

import base64
import functools
import json
import os
import sys
from collections.abc import Callable
from typing import Any, Literal, TextIO

import numpy as np

from . import _checks
from .actions import DOWN, FIRE, LEFT, RIGHT, RUN, UP, discrete_actions
from .batch import Batch, Observations

KEYS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT, "fire": FIRE, "run": RUN}
DTYPES = {"float32": "<f4", "uint8": "u1"}

Policy = Callable[[Observations], Any]


class _Player:
    """Answers the tick lines of one round."""

    def __init__(self, game: str, policy: Policy, actions: str, **settings: Any) -> None:
        # A batch checks the settings, and knows the game's pace and the observations' version.
        with Batch(game, **settings) as batch:
            self._frame_skip = batch.frame_skip or 1
            self._most_keys = len(KEYS) if batch.frame_skip else 1  # a move takes one direction
            self._request = {
                "kind": batch.observation,
                "view": settings["view"] or 0,
                "version": batch.observation_version,
            }
        self._policy = policy
        self._buttons = discrete_actions(game) if actions == "discrete" else np.arange(256)
        self._format: dict[str, Any] = {}
        self._step: int | None = None
        self._keys: list[str] = []

    def answer(self, line: dict[str, Any]) -> dict[str, Any]:
        if "observation" not in line:
            return {"observe": self._request}
        self._format = line.get("format", self._format)

        # In real time a bot may join late, or miss the tick on which a step begins.
        step = (line["tick"] - 1) // self._frame_skip
        if step != self._step:
            self._step = step
            self._keys = self._decide(line["observation"]) if line.get("playing", True) else []
        return {"keys": self._keys}

    def _decide(self, encoded: str) -> list[str]:
        values = np.frombuffer(base64.b64decode(encoded), DTYPES[self._format["dtype"]])
        observation = values.astype(self._format["dtype"]).reshape(self._format["shape"])
        action = self._policy(observation)
        index = _checks.integers("the policy's action", action, (), len(self._buttons) - 1)
        keys = [key for key, button in KEYS.items() if self._buttons[index] & button]
        return keys[: self._most_keys]


@functools.cache
def take_pipes() -> tuple[TextIO, TextIO]:
    """Leaves the rest of the process an empty input, and standard error for its output.

    What has been printed but not yet flushed goes there too, as does what C code prints.
    """
    if os.isatty(0):
        sys.exit(f"This is a bot. Give it to bankshot, as --player 'exec:python {sys.argv[0]}'")

    lines = os.fdopen(os.dup(0), encoding="utf-8")
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return lines, answers


def run_bot(
    policy: Policy,
    *,
    actions: Literal["discrete", "buttons"],
    frame_skip: int = 4,
    observation: str = "view",
    view: int | None = None,
    on_round: Callable[[dict[str, Any]], object] | None = None,
) -> None:
    """Plays on standard input and output until the match is over.

    `policy` takes one agent's observation. It returns a number of the game's Discrete space if
    `actions` is "discrete", or a byte as for Batch if that is "buttons". The next three arguments
    must be as in training. `on_round` is given each round line, to clear a policy's memory.
    """
    if not callable(policy):
        raise _checks.wrong_type("policy", "a function of an observation", policy)
    if not (on_round is None or callable(on_round)):
        raise _checks.wrong_type("on_round", "a function of a round line", on_round)
    if actions not in ("discrete", "buttons"):
        raise ValueError(f'actions must be "discrete" or "buttons", not {actions!r}')

    settings = {"frame_skip": frame_skip, "observation": observation, "view": view}
    lines, answers = take_pipes()
    with lines, answers:
        for line in map(json.loads, lines):
            if line["type"] == "round":
                player = _Player(line["game"], policy, actions, **settings)
                if on_round:
                    on_round(line)
            elif line["type"] == "tick":
                print(json.dumps(player.answer(line)), file=answers, flush=True)
