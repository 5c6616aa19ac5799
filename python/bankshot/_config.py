"""Turns the arguments of a Batch into the fields of a BankshotConfig."""

import ctypes
import math
import numbers
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypedDict

import numpy as np

from . import _checks
from ._library import MAX_SEATS, Shaping

Level = str | os.PathLike[str]
Options = Mapping[str, int | bool | str]

LEVEL_SUFFIXES = {"tanks": ".map", "platformer": ".lvl"}
MAX_LEVEL_MIB = 16


class Settings(TypedDict, total=False):
    """The arguments of Batch that every adapter passes on."""

    rules: str | None
    options: Options | None
    level: Level | None
    seed: int | None
    frame_skip: int
    threads: int
    observation: str
    view: int | None
    max_ticks: int | None
    shaping: Mapping[str, float] | None


def _texts(texts: Sequence[bytes]) -> "ctypes.Array[ctypes.c_char_p]":
    return (ctypes.c_char_p * (len(texts) + 1))(*texts)


def players(names: object) -> "ctypes.Array[ctypes.c_char_p]":
    if isinstance(names, str | bytes) or not isinstance(names, Sequence):
        raise _checks.wrong_type("players", 'a list, such as ["agent", "smith"]', names)
    if len(names) > MAX_SEATS:
        raise ValueError(f"no game takes more than {MAX_SEATS} players, and these are {len(names)}")
    return _texts([_checks.text("each of the players", name) for name in names])


def lineup(
    opponent: str | Sequence[str] | None, names: Sequence[str] | None
) -> Sequence[str] | None:
    """The players that an adapter's `opponent` or `players` stands for."""
    if opponent is None:
        return names
    if names is not None:
        raise ValueError("give opponent or players, not both")
    if not isinstance(opponent, Sequence):
        raise _checks.wrong_type("opponent", "a bot's name or a list of them", opponent)
    return ["agent", opponent] if isinstance(opponent, str) else ["agent", *opponent]


def _option(name: str, value: object) -> bytes:
    key = _checks.text("an option's name", name)
    if b"=" in key:
        raise ValueError(f"unknown option {name!r}")

    label = f"the option {name}"
    if isinstance(value, bool | np.bool_):
        return key + (b"=on" if value else b"=off")
    if isinstance(value, int | np.integer):
        return key + b"=%d" % _checks.integer(label, value, -_checks.MAX_INT)
    if isinstance(value, str):
        return key + b"=" + _checks.text(label, value)
    raise _checks.wrong_type(label, "an integer, a bool or a str", value)


def options(values: object) -> "ctypes.Array[ctypes.c_char_p]":
    if not isinstance(values, Mapping):
        raise _checks.wrong_type("options", 'a dict, such as {"loops": 25}', values)
    return _texts([_option(name, value) for name, value in values.items()])


def shaping(weights: object) -> Shaping:
    if not isinstance(weights, Mapping):
        raise _checks.wrong_type("shaping", 'a dict, such as {"kill": 0.5}', weights)

    result = Shaping()
    for term, weight in weights.items():
        if term not in Shaping.TERMS:
            raise ValueError(f"unknown shaping {term!r}; there are: {', '.join(Shaping.TERMS)}")
        if isinstance(weight, bool) or not isinstance(weight, numbers.Real):
            raise _checks.wrong_type(f"the shaping for {term}", "a number", weight)
        try:
            setattr(result, term, float(weight))
        except OverflowError:
            setattr(result, term, math.inf)  # which the library refuses by name
    return result


def _read(path: Path) -> bytes:
    limit = MAX_LEVEL_MIB << 20
    with path.open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise ValueError(f"{path} is larger than any level may be")
    if b"\0" in content:
        raise ValueError(f"{path} holds a NUL byte; save it as UTF-8 text, not as UTF-16")
    return content


def _entities_path(tiles: Path) -> Path:
    """As for the program, its suffix may be in either case."""
    usual, other = (".ENTS", ".ents") if tiles.suffix == ".LVL" else (".ents", ".ENTS")
    path, fallback = tiles.with_suffix(usual), tiles.with_suffix(other)
    return fallback if fallback.exists() and not path.exists() else path


def _is_link(source: str) -> bool:
    start = source.lstrip(" <").lower()
    is_meant = start.startswith(("http://", "https://")) or "#level=" in source
    return is_meant and not os.path.exists(source)


def level(game: str, source: object) -> dict[str, bytes]:
    """The fields that hold a level, from its file or its link."""
    if isinstance(source, os.PathLike):
        source = os.fsdecode(source)
    if not isinstance(source, str):
        raise _checks.wrong_type("level", "a path or a link (a number goes in options)", source)

    encoded = _checks.text("level", source)
    suffix = LEVEL_SUFFIXES.get(game.lower())
    if suffix is None or _is_link(source):
        return {"level": encoded}

    path = Path(source)
    if path.suffix.lower() != suffix:
        raise ValueError(f"a level for {game} is a link or NAME{suffix}, not {source[:300]!r}")
    fields = {"level": _read(path), "level_name": os.fsencode(path.stem)}
    if suffix == ".lvl":
        fields["entities"] = _read(_entities_path(path))
    return fields
