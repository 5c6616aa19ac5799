"""Stepping a Batch: its arrays, seeds, endings and rewards."""

import unittest

import numpy as np

import bankshot
from bankshot import Batch
from support import GAMES, LINEUPS, PythonTest, play, play_out, random_actions, zeros


class BatchTest(PythonTest):
    def test_the_package_needs_only_numpy_and_has_the_programs_version(self):
        version = self.run_python(
            "import sys\n"
            "sys.modules.update(gymnasium=None, typing_extensions=None)\n"
            "import bankshot\n"
            "bankshot.Batch('snake').reset()\n"
            "print(bankshot.__version__)"
        )
        self.assertEqual(version, self.output("--version").split()[-1])

    def test_a_missing_library_is_an_import_error_that_says_what_to_do(self):
        message = self.run_python(
            "import os\n"
            "os.environ['BANKSHOT_LIBRARY'] = 'absent.so'\n"
            "try: import bankshot\n"
            "except ImportError as error: print(error)"
        )
        self.assertRegex(message, "absent.so.*install the package")

    def test_arrays_are_indexed_by_env_and_agent(self):
        players = ["agent", "smith", "agent"]
        batch = Batch("tanks", envs=5, players=players, rules="classic", options={"loops": 25})
        shape = (5, 2, *batch.observation_format.shape)
        self.assertEqual((batch.reset().shape, batch.agent_seats), (shape, (0, 2)))

        observations, *others = batch.step(np.zeros((5, 2), np.uint8))
        self.assertEqual(observations.shape, shape)
        self.assertEqual([array.shape for array in others], [(5, 2)] * 3)
        self.assertEqual([array.dtype for array in others], [np.float32, np.bool_, np.bool_])
        self.assert_same(observations[3, 1], batch.look("view", env=3, agent=1))

    def test_every_kind_of_observation_keeps_to_its_format(self):
        for game in GAMES:
            for kind in ("view", "state", "picture"):
                with self.subTest(game=game, kind=kind):
                    batch = Batch(game, 2, observation=kind, seed=1)
                    shape, dtype, low, high = Batch(game).format_of(kind)
                    seen = play(batch, 30)[0]
                    self.assertEqual((seen.shape[3:], seen.dtype), (shape, dtype))
                    self.assertTrue(low <= seen.min() < seen.max() <= high)

    def test_a_picture_is_rows_of_colours(self):
        for game in GAMES:
            picture = Batch(game).render()
            self.assertEqual((picture.ndim, picture.shape[2], picture.dtype), (3, 3, np.uint8))

    def test_snake_sees_11_by_11_cells_and_a_step_is_a_move(self):
        batch = Batch("snake", options={"speed": 10}, frame_skip=3)
        self.assertEqual(batch.observation_format.shape.count(11), 2)
        self.assertEqual(Batch("snake", view=7).observation_format.shape.count(7), 2)
        batch.step(zeros(batch))
        self.assertEqual((batch.frame_skip, batch.episode().ticks), (None, 10))

    def test_of_several_directions_a_snake_takes_the_first(self):
        batch = Batch("snake", 2, players=["agent"])
        batch.restore(batch.save(0), 1)
        batch.step([[bankshot.UP], [bankshot.UP | bankshot.LEFT]])
        self.assertEqual(batch.episode(0), batch.episode(1))

    def test_results_do_not_depend_on_threads(self):
        for game in GAMES:
            one, *others = (
                play(Batch(game, 9, players=LINEUPS[game], seed=3, threads=n, max_ticks=300), 160)
                for n in (1, 2, 5)
            )
            self.assertTrue((one[2] | one[3]).any(axis=0).all())
            for other in others:
                self.assert_same(one, other)

    def test_a_seed_starts_over_and_none_is_random(self):
        batch = Batch("tanks", 3, seed=2**64 - 1)
        first = batch.reset(), play(batch, 20)
        self.assert_same((batch.reset(seed=2**64 - 1), play(batch, 20)), first)
        self.assertNotEqual(Batch("tanks").episode().seed, Batch("tanks").episode().seed)

    def test_resetting_one_env_leaves_the_others(self):
        batch = Batch("tanks", 2, seed=1)
        before = batch.step(zeros(batch))[0]
        batch.reset_env(1, seed=9)
        self.assert_same(batch.observe(), [before[0], Batch("tanks", seed=9).reset()[0]])

    def test_later_calls_leave_returned_arrays_alone(self):
        batch = Batch("tanks", 4, max_ticks=8, shaping={"approach": 1})
        kept = [batch.reset(), *batch.step(zeros(batch))]
        kept += [batch.results, batch.playing, batch.final_observations]
        copies = [array.copy() for array in kept]
        play(batch, 3)
        self.assert_same(kept, copies)

    def test_observations_go_into_the_callers_array_when_asked(self):
        batch, twin = Batch("tanks", 2, seed=1), Batch("tanks", 2, seed=1)
        rollout = np.zeros((2, *twin.reset().shape), batch.observation_format.dtype)
        batch.reset(out=rollout[0])
        last = rollout[1]
        self.assertIs(batch.step(zeros(batch), out=last)[0], last)
        self.assert_same(rollout, np.stack([twin.observe(), twin.step(zeros(twin))[0]]))

    def test_actions_may_be_any_integers_in_any_order_of_memory(self):
        def after(actions):
            return Batch("tanks", 3, players=["agent"] * 2, seed=1).step(actions)

        actions = np.array([[1, 4], [8, 2], [17, 0]], np.uint8)
        for other in (
            actions.tolist(),
            actions.astype(">i4"),
            np.asfortranarray(actions),
            np.repeat(actions, 2, axis=1)[:, ::2],
        ):
            self.assert_same(after(other), after(actions))

    def test_a_win_is_1_and_a_loss_is_minus_1(self):
        batch = Batch("snake", players=["agent", "agent", "neo"], options={"width": 12}, seed=1)
        _, rewards, terminated, truncated = play_out(batch, zeros(batch))
        self.assert_same([rewards, batch.results], [[[-1, -1]]] * 2)
        self.assertTrue(terminated.all() and not truncated.any())

        duel = Batch("snake", 32, players=["agent", "agent"], seed=1)
        _, rewards, terminated, _ = play(duel, 200)
        self.assertEqual(set(rewards[terminated]) | {0}, {-1, 0, 1})
        self.assertFalse(rewards.sum(axis=2).any() or rewards[~terminated].any())

    def test_a_time_limit_truncates_and_keeps_the_last_observation(self):
        def make(**settings):
            return Batch("tanks", players=["agent", "idle"], seed=1, **settings)

        batch = make(options={"time_limit": 1})
        _, rewards, terminated, truncated = play_out(batch, zeros(batch))
        self.assert_same([rewards, terminated, truncated], [[[0]], [[False]], [[True]]])

        cut, held = make(max_ticks=8), make(max_ticks=8, defer_reset=True)
        following = play_out(cut, [[bankshot.LEFT]])[0]
        self.assert_same(cut.final_observations, play_out(held, [[bankshot.LEFT]])[0])
        self.assertEqual(held.episode(), cut.episode(finished=True))
        self.assert_same(held.step([[bankshot.UP]]), (following, [[0]], [[False]], [[False]]))

    def test_shaping_is_added_to_rewards_and_not_to_results(self):
        batch = Batch("snake", players=["agent", "neo"], seed=1, shaping={"step": -0.25})
        self.assertEqual(batch.step(zeros(batch))[1].item(), -0.25)
        self.assertEqual(play_out(batch, zeros(batch))[1].item(), -1.25)
        self.assertEqual(batch.results.item(), -1)

    def test_a_deferred_ending_shows_who_is_out(self):
        batch = Batch("snake", players=["agent", "neo"], seed=1, defer_reset=True)
        play_out(batch, zeros(batch))
        self.assertFalse(batch.playing.item())
        batch.step(zeros(batch))
        self.assertTrue(batch.playing.item())

    def test_an_agent_that_is_out_is_not_playing_until_the_next_round(self):
        batch = Batch("snake", 8, players=["agent"] * 4, seed=1)
        counts = set()
        for actions in random_actions(batch, 200):
            terminated = batch.step(actions)[2]
            self.assertTrue(batch.playing[terminated].all())
            counts.update(batch.playing.sum(axis=1))
        self.assertLessEqual({2, 3, 4}, counts)

    def test_discrete_actions_keep_their_numbers(self):
        self.assert_same(
            [bankshot.discrete_actions(game) for game in GAMES],
            [
                [0, 4, 8, 1, 5, 9, 2, 6, 10, 16, 20, 24, 17, 21, 25, 18, 22, 26],
                [1, 2, 4, 8],
                [0, 4, 8, 36, 40, 1, 5, 9, 37, 41, 16, 20, 24, 52, 56, 17, 21, 25, 53, 57],
            ],
        )


if __name__ == "__main__":
    unittest.main()
