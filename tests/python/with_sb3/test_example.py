"""examples/train_ppo.py, run as a person runs it."""

import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from stable_baselines3 import PPO

EXAMPLE = Path(__file__).resolve().parents[3] / "examples" / "train_ppo.py"


class ExampleTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.model = Path(folder.name) / "tank.zip"

    def start(self, *flags):
        process = subprocess.Popen(
            [sys.executable, EXAMPLE, self.model, *flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.addCleanup(process.kill)
        return process

    def assert_saved(self, process):
        output, _ = process.communicate(timeout=120)
        self.assertEqual(process.returncode, 0, output)
        self.assertEqual(self.model.with_suffix(".png").read_bytes()[1:4], b"PNG")
        self.assertGreater(PPO.load(self.model).num_timesteps, 0)

    def test_it_stops_when_its_time_is_up(self):
        self.assert_saved(self.start("--minutes", "0.02"))

    def test_ctrl_c_saves_the_model_and_the_curve(self):
        process = self.start("--minutes", "10")
        self.assertTrue(any("steps" in line for line in process.stdout))
        process.send_signal(signal.SIGINT)
        self.assert_saved(process)

    def test_it_leaves_an_earlier_model_alone(self):
        self.model.write_text("hours of training")
        process = self.start()
        self.assertIn("tank.zip exists already", process.communicate(timeout=120)[0])
        self.assertEqual(process.returncode, 1)
        self.assertEqual(self.model.read_text(), "hours of training")
