"""Checks arguments before they reach C, where ctypes would wrap a number or cut a text short."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

MAX_INT = 2**31 - 1
MAX_SEED = 2**64 - 1


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def integer(name: str, value: object, low: int, high: int = MAX_INT) -> int:
    if isinstance(value, bool) or not isinstance(value, int | np.integer):
        raise wrong_type(name, "an integer", value)

    number = int(value)
    if low <= number <= high:
        return number
    shown = number if number.bit_length() <= 128 else "so long a number"
    if high != MAX_INT:
        raise ValueError(f"{name} must be from {low} to {high}, not {shown}")
    if number < low:
        raise ValueError(f"{name} must be at least {low}, not {shown}")
    raise ValueError(f"{name} is too large: {shown}")


def seed(value: object) -> int:
    return integer("seed", value, 0, MAX_SEED)


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise wrong_type(name, "True or False", value)
    return bool(value)


def text(name: str, value: object) -> bytes:
    if not isinstance(value, str):
        raise wrong_type(name, "a str", value)
    if "\0" in value:
        raise ValueError(f"{name} must not hold a NUL character")
    return value.encode(errors="replace")


def integers(name: str, values: object, shape: tuple[int, ...], high: int) -> NDArray[Any]:
    """An array of that shape, with elements from 0 to `high`."""
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} must have the shape {shape}, not rows that differ") from None

    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must be of integers from 0 to {high}, not of {array.dtype}")
    if array.shape != shape:
        raise ValueError(f"{name} must have the shape {shape}, not {array.shape}")
    for extreme in (int(array.min()), int(array.max())):
        if not 0 <= extreme <= high:
            raise ValueError(f"{name} must be from 0 to {high}, not {extreme}")
    return array


def output(array: object, shape: tuple[int, ...], dtype: np.dtype[Any]) -> NDArray[Any]:
    """An array of the caller's that C can write into."""
    if not isinstance(array, np.ndarray):
        raise wrong_type("out", "a NumPy array", array)
    if array.dtype != dtype:
        raise TypeError(f"out must be of {dtype}, not of {array.dtype}")
    if array.shape != shape:
        raise ValueError(f"out must have the shape {shape}, not {array.shape}")
    if not array.flags.carray:
        raise ValueError("out must be writable, aligned and contiguous in C order")
    return array
