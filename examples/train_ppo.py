#!/usr/bin/env python3
"""Trains a tank against `cadet` with Stable-Baselines3's PPO, and plays it as a bot.

    python examples/train_ppo.py tank.zip
    bankshot match tanks --player 'exec:python examples/train_ppo.py --play tank.zip' \\
        --player cadet --rounds 100

Training stops when its time is up, or on Ctrl-C. Either way it saves the model, and its learning
curve beside it as a PNG.
"""

import argparse
import math
import os
import signal
import sys
import time
from collections import Counter, deque
from pathlib import Path
from typing import NamedTuple

import torch
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from stable_baselines3 import PPO
from stable_baselines3.common.callbacks import BaseCallback

import bankshot
from bankshot.sb3 import BankshotVecEnv

FRAME_SKIP = 4
LEARNING_RATE = 2e-3
RECENT_ROUNDS = 1000


class Point(NamedTuple):
    """The shares of the recent rounds that were won and lost, at one time."""

    minutes: float
    steps: int
    won: float
    lost: float


class Progress(BaseCallback):
    """Prints how training goes, keeps its curve, and stops it."""

    def __init__(self, minutes: float) -> None:
        super().__init__()
        self.minutes = minutes
        self.interrupted = False
        self.curve: list[Point] = []
        self._results: deque[int] = deque(maxlen=RECENT_ROUNDS)
        self._started = time.monotonic()
        self._printed = -math.inf

    def minutes_used(self) -> float:
        return (time.monotonic() - self._started) / 60

    def learning_rate(self, _: float) -> float:
        """Falls to zero with the time that is left."""
        return LEARNING_RATE * max(1 - self.minutes_used() / self.minutes, 0)

    def interrupt(self, *_: object) -> None:
        self.interrupted = True

    def _on_training_start(self) -> None:
        self._started = time.monotonic()

    def _on_step(self) -> bool:
        self._results.extend(info["result"] for info in self.locals["infos"] if "result" in info)
        return not self.interrupted and self.minutes_used() < self.minutes

    def _on_rollout_end(self) -> None:
        if self._results:
            counts, rounds = Counter(self._results), len(self._results)
            self.curve.append(
                Point(
                    self.minutes_used(), self.num_timesteps, counts[1] / rounds, counts[-1] / rounds
                )
            )
            if sys.stdout.isatty():
                print(self._describe(self.curve[-1]), end="\r", flush=True)
            elif time.monotonic() - self._printed > 10:
                print(self._describe(self.curve[-1]), flush=True)
                self._printed = time.monotonic()

    def _on_training_end(self) -> None:
        if self.curve:
            print("\r" * sys.stdout.isatty() + self._describe(self.curve[-1]))

    def _describe(self, point: Point) -> str:
        bar = "#" * round(20 * point.minutes / self.minutes)
        return (
            f"[{bar:<20}] {point.minutes:4.1f} min {point.steps:>11,} steps"
            f"   won {point.won:4.0%}   lost {point.lost:4.0%}"
        )


def plot(curve: list[Point], opponent: str, path: Path) -> None:
    figure = Figure(figsize=(6.4, 3.2), layout="constrained")
    axes = figure.subplots()
    millions = [point.steps / 1e6 for point in curve]
    axes.plot(millions, [point.won for point in curve], label="won")
    axes.plot(millions, [point.lost for point in curve], label="lost", linestyle="--")
    axes.set(title=f"PPO against {opponent}", xlabel="million steps", ylim=(0, 1))
    axes.set_ylabel(f"of the latest {RECENT_ROUNDS:,} rounds")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path)


def train(path: Path, minutes: float, opponent: str, seed: int) -> None:
    env = BankshotVecEnv(
        "tanks",
        envs=128,
        opponent=opponent,
        seed=seed,
        frame_skip=FRAME_SKIP,
        shaping={"approach": 0.05, "kill": 1, "death": -0.5},
    )
    progress = Progress(minutes)
    model = PPO(
        "MlpPolicy",
        env,
        learning_rate=progress.learning_rate,
        n_steps=64,
        batch_size=1024,
        n_epochs=3,
        gamma=0.99,
        ent_coef=0.003,
        seed=seed,
        device="cpu",
    )

    signal.signal(signal.SIGINT, progress.interrupt)
    model.learn(sys.maxsize, callback=progress)
    # The schedule belongs to this run, and would be pickled with the model.
    model.learning_rate = LEARNING_RATE
    with path.open("wb") as file:
        model.save(file, exclude=["lr_schedule"])
    plot(progress.curve, opponent, path.with_suffix(".png"))
    print(f"Saved {path} and {path.with_suffix('.png')}")


def play(path: Path) -> None:
    model = PPO.load(path, device="cpu")
    bankshot.run_bot(lambda seen: model.predict(seen)[0], actions="discrete", frame_skip=FRAME_SKIP)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("model", type=Path, nargs="?", default="tank.zip", help="default: tank.zip")
    parser.add_argument("--play", action="store_true", help="play that model as an exec: bot")
    parser.add_argument("--minutes", type=float, default=2, help="to train for; default: 2")
    parser.add_argument("--opponent", default="cadet", help="default: cadet")
    parser.add_argument("--seed", type=int, default=1, help="default: 1")
    arguments = parser.parse_args()
    model: Path = arguments.model

    # The network is too small to gain from more threads.
    torch.set_num_threads(1)
    if model.suffix != ".zip":
        parser.error(f"{model} must end in .zip")
    if arguments.play:
        if not model.is_file():
            sys.exit(f"There is no model at {model}. Train one first.")
        play(model)
        return

    if not arguments.minutes > 0:
        parser.error("--minutes must be more than 0")
    for path in (model, model.with_suffix(".png")):
        if path.exists():
            sys.exit(f"{path} exists already. Remove it, or give the model another name.")
    if not (model.parent.is_dir() and os.access(model.parent, os.W_OK)):
        sys.exit(f"Cannot write in the folder {model.parent}.")
    try:
        train(model, arguments.minutes, arguments.opponent, arguments.seed)
    except ValueError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
