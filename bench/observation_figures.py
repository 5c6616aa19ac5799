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
from bankshot.actions import FIRE, LEFT, RIGHT, RUN, UP, discrete_actions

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


def tanks_moment() -> bankshot.Batch:
    """Drives and fires at random, until a shell is coming and the enemy is near."""
    batch = bankshot.Batch(
        "tanks", players=["agent", "cadet"], options={"width": 6, "height": 5, "loops": 30}, seed=3
    )
    random = np.random.default_rng(1)
    view = batch.reset()[0, 0]
    while not (view[28] == 1 and view[29] < 0.5 and view[36] > 0 and 0.25 < view[79] < 0.35):
        fire = FIRE if random.random() < 0.02 else 0
        turn = LEFT if view[76] > 0.2 else RIGHT if view[76] < -0.2 else 0
        view = batch.step([[UP | turn | fire]])[0][0, 0]
    return batch


def draw_tanks_view(axes: Axes, view: NDArray[Any]) -> None:
    """Ahead is up. Every point is worked out from the view alone."""

    def turned(ahead: Any, left: Any) -> NDArray[Any]:
        return np.array([-left, ahead])

    def place(nearness: Any, ahead: Any, left: Any) -> NDArray[Any]:
        return np.asarray(turned(ahead, left) * (60 / nearness - 60))

    def arrow(start: Any, move: Any, color: str) -> None:
        axes.annotate("", start + move, start, arrowprops={"arrowstyle": "->", "color": color})

    angles = np.radians(22.5 * np.arange(16))
    ends = place(view[7:23], np.cos(angles), np.sin(angles))
    axes.plot([0 * ends[0], ends[0]], [0 * ends[1], ends[1]], color="lightgray", zorder=0)
    axes.plot(*ends, "s", color="gray", markersize=3, label="rays")
    axes.plot(0, 0, "^", color="#ff7a45", markersize=12, label="the tank")
    axes.plot(*place(*view[79:82]), "o", color="#56b4e9", markersize=12, label="enemy")
    arrow(place(*view[79:82]), 35 * turned(*view[82:84]), "#56b4e9")

    shots = view[34:74].reshape(10, 4)
    shots = shots[:, shots[0] > 0]
    axes.plot(*place(*shots[:3]), "k.", label="shots")
    for shot in shots.T:
        arrow(place(*shot[:3]), 25 * turned(*shot[3:5]), "black")
    axes.plot(*40 * turned(*view[30:32]), "x", color="red", label="threat")
    axes.plot([], [], color="green", label="way")
    arrow(np.zeros(2), 50 * turned(*view[75:77]), "green")
    arrow(np.zeros(2), 50 * turned(*view[77:79]), "lightgreen")
    axes.set_aspect("equal", adjustable="datalim")
    axes.set_title("view, with ahead up", fontsize=10)
    axes.legend(fontsize=8)


def draw_tanks_state(axes: Axes, state: NDArray[Any], width: int, height: int) -> None:
    tanks, edges, shots = np.split(state[31:], [2 * 16, 2 * 16 + 2 * width * height])
    for row, column, is_south in np.argwhere(edges.reshape(height, width, 2)):
        start = (column, row + 1) if is_south else (column + 1, row)
        axes.plot([start[0], column + 1], [start[1], row + 1], color="gray")
    for tank, color in zip(tanks.reshape(2, 16), ("#ff7a45", "#56b4e9"), strict=True):
        x, y = tank[3:5] * (width, height)
        axes.plot(x, y, "o", color=color, markersize=10)
        axes.plot([x, x + tank[5] / 2], [y, y + tank[6] / 2], color=color)
    shots = shots.reshape(-1, 12)
    axes.plot(*(shots[shots[:, 0] != 0, 2:4] * (width, height)).T, "k.")
    axes.set(xlim=(0, width), ylim=(height, 0), aspect="equal", xticks=[], yticks=[])
    axes.set_title("state", fontsize=10)


def tanks() -> Figure:
    batch = tanks_moment()
    figure, panels = plt.subplot_mosaic(
        "VP;VS", figsize=(10, 5.6), width_ratios=(1.8, 1), layout="constrained"
    )
    draw_tanks_view(panels["V"], batch.look("view"))
    show(panels["P"], "picture", batch.look("picture"))
    draw_tanks_state(panels["S"], batch.look("state"), 6, 5)
    return figure


FIGURES: dict[str, Callable[[], Figure]] = {
    "tanks": tanks,
    "snake": snake,
    "platformer": platformer,
}

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for game in sys.argv[1:] or FIGURES:
        FIGURES[game]().savefig(FOLDER / f"{game}.png", dpi=90)
