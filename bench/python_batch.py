"""Steps a Batch from Python: agents in both seats, random buttons, one tick or move to a step."""

import time

import numpy as np

import bankshot

RUNS = 5
AGENTS = 2


def rate(game: str, envs: int, threads: int, steps: int) -> float:
    """Agent-steps a second, in the fastest of the runs. Each step returns new arrays."""
    batch = bankshot.Batch(game, envs, players=["agent"] * AGENTS, rules="classic", seed=1,
                           frame_skip=1, threads=threads)
    choices = np.arange(32, dtype=np.uint8) if game == "tanks" else bankshot.discrete_actions(game)
    actions = list(np.random.default_rng(1).choice(choices, (steps, envs, AGENTS)))

    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        for pressed in actions:
            batch.step(pressed)
        times.append(time.perf_counter() - start)
    return steps * envs * AGENTS / min(times)


def main() -> None:
    for game, steps in (("tanks", 3000), ("snake", 10000)):
        one, two = (rate(game, 256, threads, steps) for threads in (1, 2))
        call = 1e6 * AGENTS / rate(game, 1, 1, 20000)
        print(f"  {game}: {one:.0f} on one thread, and {two:.0f} on two ({100 * two / one:.0f} %);"
              f" a call for one env takes {call:.1f} µs")


if __name__ == "__main__":
    main()
