"""What the tests of the Python package share. They need tests/e2e on the path, for its harness."""

import subprocess
import sys

import numpy as np

from harness import BankshotTest

GAMES = ("tanks", "snake", "platformer")
LINEUPS = {
    "tanks": ["agent", "cadet"],
    "snake": ["agent", "cadet"],
    "platformer": ["agent"],
}


def random_actions(batch, steps, seed=0):
    shape = (steps, batch.envs, batch.agents)
    return np.random.default_rng(seed).integers(0, 64, shape, np.uint8)


def zeros(batch):
    return np.zeros((batch.envs, batch.agents), np.uint8)


def play(batch, steps, seed=0):
    """Returns the observations, rewards, terminated and truncated of every step, stacked."""
    taken = [batch.step(actions) for actions in random_actions(batch, steps, seed)]
    return [np.stack(column) for column in zip(*taken, strict=True)]


def play_out(batch, actions):
    """Holds those actions until the first environment's episode ends, and returns that step."""
    while True:
        step = batch.step(actions)
        if step[2][0, 0] or step[3][0, 0]:
            return step


class PythonTest(BankshotTest):
    def assert_same(self, first, second):
        """Compares arrays, and any dicts and sequences of them."""
        if isinstance(first, dict):
            self.assertEqual(first.keys(), second.keys())
            for key in first:
                self.assert_same(first[key], second[key])
        elif (
            isinstance(first, list | tuple) or np.asarray(first).dtype == object and np.ndim(first)
        ):
            for pair in zip(first, second, strict=True):
                self.assert_same(*pair)
        else:
            self.assertEqual(np.shape(first), np.shape(second))
            np.testing.assert_array_equal(first, second)

    def refused(self, kind, cause, function, *arguments, **keywords):
        with self.subTest(cause):
            with self.assertRaises(kind) as caught:
                function(*arguments, **keywords)
            self.assertIn(cause, str(caught.exception))

    def run_python(self, source):
        """Returns what it prints in a new interpreter, where a warning is an error."""
        done = subprocess.run(
            [sys.executable, "-B", "-W", "error", "-c", source],
            cwd=self.home,
            capture_output=True,
            text=True,
            timeout=120,
        )
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout.strip()
