"""Wrong arguments, and calls at the wrong time, raise exceptions that name the cause."""

import copy
import os
import pickle
import threading
import unittest

import numpy as np

import bankshot
from bankshot import Batch
from support import PythonTest, play, zeros

WRONG_TYPES = [
    ("envs must be an integer, not float", {"envs": 2.0}),
    ("envs must be an integer, not bool", {"envs": True}),
    ("seed must be an integer", {"seed": "1"}),
    ("game must be a str", {"game": None}),
    ("players must be a list", {"players": "agent"}),
    ("players must be a list", {"players": 2}),
    ("each of the players must be a str", {"players": ["agent", None]}),
    ("options must be a dict", {"options": ["loops=25"]}),
    ("the option loops must be", {"options": {"loops": 2.5}}),
    ("an option's name", {"options": {1: 2}}),
    ("shaping must be a dict", {"shaping": True}),
    ("the shaping for kill must be a number", {"shaping": {"kill": "1"}}),
    ("defer_reset must be True or False", {"defer_reset": "no"}),
    ("frameskip", {"frameskip": 4}),
]

WRONG_VALUES = [
    ("chess", {"game": "chess"}),
    ("game must not hold a NUL", {"game": "tanks\0"}),
    ("rules must not hold a NUL", {"rules": "classic\0"}),
    ("the option loops must not hold a NUL", {"options": {"loops": "2\0"}}),
    ("envs must be at least 1, not 0", {"envs": 0}),
    ("envs must be from 1 to 65536", {"envs": 65537}),
    ("envs is too large", {"envs": 2**32 + 1}),
    ("envs is too large", {"envs": 10**5000}),
    ("threads must be at least 1, not 0", {"threads": 0}),
    ("threads must be from 1 to 256", {"threads": 257}),
    ("frame_skip must be at least 1, not 0", {"frame_skip": 0}),
    ("max_ticks must be at least 1, not 0", {"max_ticks": 0}),
    ("view must be an odd number", {"game": "snake", "view": 4}),
    ("seed must be from 0", {"seed": -1}),
    ("seed must be from 0", {"seed": 2**64}),
    ("gentle", {"rules": "gentle"}),
    ("sound", {"observation": "sound"}),
    ("smyth", {"players": ["agent", "smyth"]}),
    ("must be agent", {"players": ["smith", "smith"]}),
    ("not 0", {"players": []}),
    ("more than 8 players", {"players": ["agent"] * 9}),
    ("lops", {"options": {"lops": 25}}),
    ("loops", {"options": {"loops": 1000}}),
    ("loops", {"options": {"loops": True}}),
    ("the option loops is too large", {"options": {"loops": 2**32 + 25}}),
    ("unknown option 'loops=1'", {"options": {"loops=1": 2}}),
    ("unknown shaping 'kills'", {"shaping": {"kills": 1}}),
    ("kill must be a finite", {"shaping": {"kill": float("nan")}}),
    ("kill must be a finite", {"shaping": {"kill": 1e39}}),
    ("kill must be a finite", {"shaping": {"kill": 10**400}}),
]


class MisuseTest(PythonTest):
    def test_wrong_settings(self):
        for kind, cases in ((TypeError, WRONG_TYPES), (ValueError, WRONG_VALUES)):
            for cause, settings in cases:
                self.refused(kind, cause, Batch, **{"game": "tanks", **settings})

    def test_numpys_scalars_are_taken_as_pythons(self):
        plain = Batch("tanks", 2, seed=5, options={"slide": "off", "loops": 9})
        options = {"slide": np.False_, "loops": np.int8(9)}
        batch = Batch("tanks", np.int64(2), seed=np.uint64(5), options=options)
        self.assertEqual(batch.episode(np.intp(1)), plain.episode(1))

    def test_wrong_actions_take_no_step(self):
        batch = Batch("tanks", 2)
        for kind, cause, actions in (
            (ValueError, "actions must have the shape (2, 1), not (2,)", np.zeros(2, np.uint8)),
            (ValueError, "not (1, 2)", np.zeros((1, 2), np.uint8)),
            (ValueError, "not ()", 0),
            (ValueError, "rows that differ", [[1], [1, 2]]),
            (ValueError, "actions must be from 0 to 255, not -1", [[0], [-1]]),
            (ValueError, "not -1", np.full((2, 1), -1, np.int8)),
            (ValueError, "not 256", [[256], [0]]),
            (TypeError, "actions must be of integers", [[2**70], [0]]),
            (TypeError, "not of float64", np.zeros((2, 1))),
            (TypeError, "not of bool", np.zeros((2, 1), bool)),
            (TypeError, "not of object", None),
        ):
            self.refused(kind, cause, batch.step, actions)
        self.assertEqual(batch.episode().ticks, 0)

    def test_an_array_that_cannot_take_the_observations_takes_no_step(self):
        batch = Batch("tanks", 2)
        good = batch.reset()
        frozen = good.copy()
        frozen.flags.writeable = False
        for kind, cause, out in (
            (TypeError, "out must be a NumPy array", good.tolist()),
            (TypeError, "not of float64", good.astype(float)),
            (ValueError, "out must have the shape", good[:1]),
            (ValueError, "contiguous", good[::-1]),
            (ValueError, "writable", frozen),
        ):
            self.refused(kind, cause, batch.step, zeros(batch), out=out)
        self.assertEqual(batch.episode().ticks, 0)

    def test_wrong_indices(self):
        batch = Batch("tanks", 2)
        for method in (batch.render, batch.save, batch.episode, batch.reset_env):
            for env in (-1, 2, 2**32):
                self.refused(ValueError, f"env must be from 0 to 1, not {env}", method, env)
            self.refused(TypeError, "env must be an integer", method, True)
        self.refused(ValueError, "agent must be from 0 to 0", batch.render, 0, 1)
        self.refused(ValueError, "sound", batch.look, "sound")
        self.refused(ValueError, "nothing has been saved", batch.restore, bankshot.State())

    def test_a_closed_batch_refuses_every_call(self):
        with Batch("tanks", 2, threads=2) as batch:
            state = batch.save()
        batch.close()
        for method, *arguments in (
            (batch.reset,),
            (batch.reset_env, 0),
            (batch.step, zeros(batch)),
            (batch.observe,),
            (batch.render,),
            (batch.save,),
            (batch.restore, state),
            (batch.episode,),
            (batch.save_replay, self.home / "never.replay"),
        ):
            self.refused(ValueError, "the batch is closed", method, *arguments)

    def test_a_batch_is_neither_pickled_nor_copied(self):
        batch = Batch("tanks")
        for function in (pickle.dumps, copy.copy, copy.deepcopy):
            self.refused(TypeError, "cannot pickle or copy a bankshot.Batch", function, batch)
        self.refused(TypeError, "cannot pickle a bankshot.State", pickle.dumps, batch.save())

    def test_a_step_lets_other_threads_run_and_keeps_them_out_of_its_batch(self):
        batch = Batch("tanks", 16, frame_skip=1000)
        done = threading.Event()

        def keep_stepping():
            while not done.is_set():
                try:
                    batch.step(zeros(batch))
                except RuntimeError:
                    continue

        stepper = threading.Thread(target=keep_stepping)
        stepper.start()
        self.addCleanup(stepper.join)
        self.addCleanup(done.set)
        with self.assertRaisesRegex(RuntimeError, "in use by another thread"):
            for _ in range(10_000):
                done.wait(0.001)
                batch.observe()

    def test_a_forked_child_has_a_copy_that_plays_the_same(self):
        batch = Batch("tanks", 4, seed=1, threads=2)
        play(batch, 3)
        source = self.home / "child"
        child = os.fork()
        if child == 0:
            try:
                play(batch, 10)
                source.write_text(batch.episode(3).hash)
                batch.close()
            finally:
                os._exit(0)

        self.assertEqual(os.waitpid(child, 0)[1], 0)
        play(batch, 10)
        self.assertEqual(source.read_text(), batch.episode(3).hash)

    def test_python_can_exit_during_a_daemon_threads_step(self):
        self.run_python(
            "import bankshot, threading, time\n"
            "batch = bankshot.Batch('tanks', 64, frame_skip=1000, threads=2)\n"
            "def run():\n"
            "    while True: batch.step([[0]] * 64)\n"
            "threading.Thread(target=run, daemon=True).start()\n"
            "time.sleep(0.05)"
        )


if __name__ == "__main__":
    unittest.main()
