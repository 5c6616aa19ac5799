"""The Gymnasium environments, single and vector."""

import copy
import pickle
import unittest
import warnings

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import bankshot
from support import PythonTest, play_out

IDS = ("bankshot:Tanks-v0", "bankshot:Snake-v0", "bankshot:Platformer-v0")
TANKS, SNAKE, _ = IDS


def finish(env, action):
    while True:
        step = env.step(action)
        if step[2] or step[3]:
            return step


class EnvTest(PythonTest):
    def test_check_env_passes_with_no_warning(self):
        for name in IDS:
            for kind in ("view", "state", "picture"):
                with self.subTest(name=name, kind=kind), warnings.catch_warnings():
                    warnings.simplefilter("error")
                    env = gymnasium.make(name, observation=kind, render_mode="rgb_array")
                    check_env(env.unwrapped)

    def test_either_module_may_be_imported_first(self):
        for modules in ("gymnasium", "gymnasium, bankshot", "bankshot, gymnasium"):
            source = f"import {modules}\nprint(gymnasium.make('{TANKS}').action_space)"
            self.assertEqual(self.run_python(source), "Discrete(18)")

    def test_it_plays_a_batchs_episode_and_ends_on_its_last_observation(self):
        env = gymnasium.make(TANKS, opponent="cadet", options={"loops": 25})
        batch = bankshot.Batch("tanks", players=["agent", "cadet"], options={"loops": 25}, seed=7)
        self.assert_same(env.reset(seed=7), (batch.reset()[0, 0], {}))

        following = play_out(batch, [[bankshot.LEFT]])[0]
        result = batch.results.item()
        last = batch.final_observations[0, 0]
        self.assert_same(finish(env, 1), (last, result, True, False, {"result": result}))
        self.refused(ResetNeeded, "call reset", env.step, 0)
        self.assert_same(env.reset()[0], following[0, 0])

    def test_the_last_frame_and_the_replay_are_of_the_episode_that_ended(self):
        env = gymnasium.make(SNAKE, observation="picture", render_mode="rgb_array")
        env.reset(seed=1)
        self.assert_same(finish(env, 0)[0], env.render())
        env.unwrapped.save_replay(self.home / "last.replay")
        report = self.result("replay", "last.replay", "--verify")
        episode = env.unwrapped.batch.episode()
        self.assertEqual((report["rounds"], report["ticks"]), (1, episode.ticks))

    def test_a_time_limit_truncates(self):
        env = gymnasium.make(TANKS, opponent="idle", options={"time_limit": 1})
        env.reset()
        self.assertEqual(finish(env, 0)[1:], (0, False, True, {"result": 0}))

    def test_every_reset_starts_another_episode(self):
        env = gymnasium.make(TANKS)
        self.assertEqual(len({env.reset()[0].tobytes() for _ in range(3)}), 3)

    def test_a_copy_has_the_arguments_and_needs_a_reset(self):
        env = gymnasium.make(SNAKE, view=5).unwrapped
        first = env.reset(seed=1)
        for other in (copy.deepcopy(env), pickle.loads(pickle.dumps(env))):
            self.refused(ResetNeeded, "a copy", other.step, 0)
            self.assert_same(other.reset(seed=1), first)

    def test_misuse_is_named(self):
        env = gymnasium.make(TANKS).unwrapped
        env.reset()
        env.step(np.array(17))
        for kind, action in (
            (ValueError, 18),
            (ValueError, -1),
            (ValueError, [1]),
            (TypeError, 1.0),
            (TypeError, True),
        ):
            self.refused(kind, "action must", env.step, action)
        self.refused(ValueError, "no option 'loops'", env.reset, options={"loops": 1})
        self.refused(ValueError, "seed must be", env.reset, seed=-1)
        self.refused(ValueError, "smyth", gymnasium.make, TANKS, opponent="smyth")
        self.refused(ValueError, 'one "agent"', gymnasium.make, TANKS, opponent="agent")
        self.refused(ValueError, "not both", gymnasium.make, TANKS, opponent="neo", players=[])
        self.refused(ValueError, "render_mode", type(env), "tanks", render_mode="ansi")


class VectorTest(PythonTest):
    def test_it_gives_what_gymnasiums_own_vector_does_in_every_mode(self):
        for name in IDS:
            for mode in AutoresetMode:
                with self.subTest(name=name, mode=mode):
                    self.assert_agrees_with_sync(name, mode)

    def assert_agrees_with_sync(self, name, mode):
        settings = {"max_ticks": 250, "render_mode": "rgb_array", "shaping": {"step": 0.5}}
        native = gymnasium.make_vec(name, 3, autoreset_mode=mode, threads=2, **settings)
        sync = gymnasium.make_vec(name, 3, "sync", {"autoreset_mode": mode}, **settings)
        self.assertIsInstance(native.batch, bankshot.Batch)
        self.assertEqual(native.metadata["autoreset_mode"], mode)
        self.assertEqual(native.observation_space, sync.observation_space)
        self.assertEqual(native.action_space, sync.action_space)

        native.action_space.seed(1)
        for seed in (5, [9, None, 2]):
            self.assert_same(native.reset(seed=seed), sync.reset(seed=seed))
            endings = 0
            for _ in range(70):
                actions = native.action_space.sample()
                step = native.step(actions)
                self.assert_same(step, sync.step(actions))
                ended = step[2] | step[3]
                endings += ended.sum()
                if mode is AutoresetMode.DISABLED and ended.any():
                    self.refused(ResetNeeded, "call reset", native.step, actions)
                    resets = [env.reset(options={"reset_mask": ended}) for env in (native, sync)]
                    self.assert_same(*resets)
            self.assertGreaterEqual(endings, 3)
            self.assert_same(native.render(), sync.render())

    def test_the_default_mode_suits_gymnasiums_wrappers(self):
        envs = gymnasium.make_vec(TANKS, 2, opponent="idle", max_ticks=12, shaping={"step": 1})
        envs = RecordEpisodeStatistics(envs)
        envs.reset()
        for _ in range(8):
            envs.step([0, 0])
        self.assertEqual((list(envs.length_queue), list(envs.return_queue)), ([3] * 4, [3] * 4))

    def test_workers_in_other_processes_agree(self):
        native = gymnasium.make_vec(TANKS, 2)
        workers = gymnasium.make_vec(TANKS, 2, "async")
        self.addCleanup(workers.close)
        self.assert_same(native.reset(seed=1), workers.reset(seed=1))
        self.assert_same(native.step([3, 4]), workers.step([3, 4]))

    def test_misuse_is_named(self):
        envs = gymnasium.make_vec(SNAKE, 2)
        self.refused(ResetNeeded, "call reset", envs.step, [0, 0])
        envs.reset()
        self.refused(ValueError, "actions must be from 0 to 3, not -1", envs.step, [0, -1])
        self.refused(ValueError, "the shape (2,)", envs.step, [0])
        self.refused(ValueError, "must have 2 items", envs.reset, seed=[1])
        self.refused(TypeError, "reset_mask", envs.reset, options={"reset_mask": [0, 1]})
        self.refused(ValueError, "num_envs", gymnasium.make_vec, SNAKE, 0)
        self.refused(ValueError, "autoreset_mode", gymnasium.make_vec, SNAKE, autoreset_mode="x")
        envs.close()
        self.refused(ValueError, "closed", envs.step, [0, 0])


if __name__ == "__main__":
    unittest.main()
