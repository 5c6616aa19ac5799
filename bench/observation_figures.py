"""Draws the pictures of docs/observations.md from real observations. It needs the bankshot package
and Matplotlib.

    python bench/observation_figures.py [GAME...]
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from numpy.typing import NDArray

import bankshot
from bankshot.actions import RIGHT, RUN, UP, discrete_actions

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "observations"

SNAKE_COLORS = ListedColormap(
    ["#232b3b", "#ff5d6c", "#c9d3e6", "#3a7ca3", "#b85a35", "#8f9bb3", "#ffc247", "#b79cff"]
    + ["#ff7a45"] * 4
    + ["#56b4e9"] * 4
)
PLATFORMER_PLANES = ["region", "ground", "gifts", "team", "dangers"]
PLATFORMER_PLANES += ["x", "y", "speed x", "speed y", "status"]


def show(axes: Axes, title: str, values: NDArray[Any], **style: Any) -> None:
    axes.imshow(values, interpolation="nearest", **style)
    axes.set_title(title, fontsize=10)
    axes.set_axis_off()


def snake_moment() -> bankshot.Batch:
    """Steers for food and around obstacles, until the view has every kind of code."""
    batch = bankshot.Batch("snake", players=["agent", "neo", "neo", "neo"], rules="rush", seed=1)
    steps = np.array([(-1, 0), (1, 0), (0, -1), (0, 1)])
    view = batch.reset()[0, 0]
    while not ({2, 3, 5, 6} <= set(view.flat) and view.max() >= 12 and (view == 4).sum() > 4):
        goals = np.argwhere(np.isin(view, (1, 6)))
        costs = [
            np.abs(goals - cell).sum(axis=1).min(initial=20)
            + 100 * (view[tuple(cell)] not in (0, 1, 6, 7))
            for cell in 5 + steps
        ]
        view = batch.step([[discrete_actions("snake")[np.argmin(costs)]]])[0][0, 0]
    return batch


def snake() -> Figure:
    batch = snake_moment()
    figure, panels = plt.subplot_mosaic(
        "VVPC;VVOL", figsize=(10, 4.2), width_ratios=(0.7, 0.7, 1, 1), layout="constrained"
    )
    view, state = batch.look("view"), batch.look("state")
    show(panels["V"], "view", view, cmap=SNAKE_COLORS, vmin=0, vmax=15)
    for (y, x), code in np.ndenumerate(view):
        panels["V"].text(x, y, str(code), ha="center", va="center", color="k" if code else "gray")
    show(panels["P"], "picture", batch.look("picture"))
    show(panels["C"], "state 0: codes", state[0], cmap=SNAKE_COLORS, vmin=0, vmax=15)
    show(panels["O"], "state 1: owners", state[1], cmap="magma")
    show(panels["L"], "state 2: links", state[2], cmap="magma")
    return figure


def platformer_moment() -> bankshot.Batch:
    """Runs and jumps at random, until it is among gifts and dangers."""
    batch = bankshot.Batch("platformer", players=["agent", "neo"], options={"level": 6}, seed=1)
    random = np.random.default_rng(1)
    view = batch.reset()[0, 0]
    while not (np.count_nonzero(view[2:5], axis=(1, 2)) >= (3, 2, 2)).all():
        view = batch.step([[RIGHT | RUN | (UP if random.random() < 0.8 else 0)]])[0][0, 0]
    return batch


def platformer() -> Figure:
    batch = platformer_moment()
    figure = plt.figure(figsize=(10, 7), layout="constrained")
    rows = figure.add_gridspec(2, height_ratios=(3, 4))
    top, bottom = figure.add_subfigure(rows[0]), figure.add_subfigure(rows[1])
    left, right = top.subplots(1, 2)
    show(left, "picture", batch.look("picture"))
    show(right, "state: the highest of planes 0 to 4", batch.look("state")[:5].max(0), cmap="magma")
    view = batch.look("view")
    for plane, axes in enumerate(bottom.subplots(2, 5).flat):
        title = f"view {plane}: {PLATFORMER_PLANES[plane]}"
        show(axes, title, view[plane], cmap="magma", vmin=0, vmax=255)
    return figure


FIGURES: dict[str, Callable[[], Figure]] = {"snake": snake, "platformer": platformer}

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for game in sys.argv[1:] or FIGURES:
        FIGURES[game]().savefig(FOLDER / f"{game}.png", dpi=90)
