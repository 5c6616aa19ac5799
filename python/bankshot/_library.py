"""Loads libbankshot, and declares what bankshot.h does. A call through ctypes releases the GIL."""

import ctypes
import os
from ctypes import (
    POINTER,
    c_bool,
    c_char,
    c_char_p,
    c_float,
    c_int,
    c_size_t,
    c_uint64,
    c_void_p,
)
from pathlib import Path
from typing import Any

MAX_SEATS = 8


class Error(ctypes.Structure):
    _fields_ = (("text", c_char * 512),)


class Shaping(ctypes.Structure):
    TERMS = ("kill", "death", "score", "approach", "step")
    _fields_ = tuple((term, c_float) for term in TERMS)


class Config(ctypes.Structure):
    _fields_ = (
        ("game", c_char_p),
        ("envs", c_int),
        ("players", POINTER(c_char_p)),
        ("rules", c_char_p),
        ("options", POINTER(c_char_p)),
        ("level", c_char_p),
        ("entities", c_char_p),
        ("level_name", c_char_p),
        ("seed", c_uint64),
        ("frame_skip", c_int),
        ("threads", c_int),
        ("observation", c_char_p),
        ("view", c_int),
        ("max_ticks", c_int),
        ("shaping", Shaping),
        ("defer_reset", c_bool),
    )


class Format(ctypes.Structure):
    _fields_ = (
        ("is_float", c_bool),
        ("rank", c_int),
        ("shape", c_int * 3),
        ("low", c_float),
        ("high", c_float),
        ("size", c_size_t),
    )


class Layout(ctypes.Structure):
    _fields_ = (
        ("envs", c_int),
        ("agents", c_int),
        ("seats", c_int),
        ("agent_seats", c_int * MAX_SEATS),
        ("buttons", c_int),
        ("frame_skip", c_int),
        ("view", c_int),
        ("observation_version", c_int),
        ("observation", Format),
    )


class Step(ctypes.Structure):
    _fields_ = (
        ("observations", c_void_p),
        ("rewards", c_void_p),
        ("terminated", c_void_p),
        ("truncated", c_void_p),
        ("results", c_void_p),
        ("playing", c_void_p),
        ("final_observations", c_void_p),
    )


class Episode(ctypes.Structure):
    _fields_ = (("seed", c_uint64), ("hash", c_uint64), ("ticks", c_int))


_ERROR = POINTER(Error)

# The type of each function's result, and then of its arguments.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "version": (c_char_p,),
    "create": (c_void_p, POINTER(Config), _ERROR),
    "destroy": (None, c_void_p),
    "layout": (Layout, c_void_p),
    "reset": (None, c_void_p, POINTER(c_uint64)),
    "reset_env": (c_bool, c_void_p, c_int, POINTER(c_uint64), _ERROR),
    "step": (None, c_void_p, c_char_p, c_void_p),
    "observe": (None, c_void_p, c_void_p),
    "format": (c_bool, c_void_p, c_char_p, POINTER(Format), _ERROR),
    "look": (c_bool, c_void_p, c_int, c_int, c_char_p, c_void_p, _ERROR),
    "episode": (c_bool, c_void_p, c_int, c_bool, POINTER(Episode), _ERROR),
    "replay": (c_void_p, c_void_p, c_int, c_bool, POINTER(c_size_t), _ERROR),
    "free": (None, c_void_p),
    "state_create": (c_void_p,),
    "state_destroy": (None, c_void_p),
    "save": (c_bool, c_void_p, c_int, c_void_p, _ERROR),
    "restore": (c_bool, c_void_p, c_int, c_void_p, _ERROR),
}


def _load() -> ctypes.CDLL:
    path = os.environ.get("BANKSHOT_LIBRARY") or Path(__file__).with_name("libbankshot.so")
    try:
        loaded = ctypes.CDLL(os.path.abspath(path))
    except OSError as error:
        raise ImportError(
            f"cannot load Bankshot's library ({error}); install the package with pip, "
            "or set BANKSHOT_LIBRARY to the libbankshot.so of a build"
        ) from None

    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(loaded, f"bankshot_{name}")
        function.restype = result
        function.argtypes = arguments
    return loaded


library = _load()


def call(function: Any, *arguments: object) -> Any:
    """Calls a function whose last argument is a BankshotError, and raises what it reports."""
    error = Error()
    result = function(*arguments, error)
    if not result:
        raise ValueError(error.text.decode(errors="replace"))
    return result


def address(array: Any) -> int:
    """Of a writable array in C order. This takes a third of the time of `array.ctypes.data`."""
    return ctypes.addressof(c_char.from_buffer(array))
