"""The adapter for Stable-Baselines3. scripts/check-python runs these on an installed package."""

import unittest
import warnings

import gymnasium
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize

from bankshot.sb3 import BankshotVecEnv
from support import GAMES, PythonTest


def essentials(info):
    episode = info.get("episode", {})
    return {
        "last": info.get("terminal_observation"),
        "truncated": info["TimeLimit.truncated"],
        "result": info.get("result"),
        "episode": (episode.get("r"), episode.get("l")),
    }


class VecEnvTest(PythonTest):
    def setUp(self):
        super().setUp()
        torch.set_num_threads(1)

    def test_it_gives_what_a_dummy_vec_env_of_monitors_does(self):
        settings = {"opponent": "smith", "max_ticks": 400, "shaping": {"step": 0.5}}
        native = BankshotVecEnv("tanks", 4, **settings)
        dummy = DummyVecEnv([lambda: Monitor(gymnasium.make("bankshot:Tanks-v0", **settings))] * 4)
        self.assertEqual(native.seed(3), dummy.seed(3))
        self.assert_same(native.reset(), dummy.reset())

        endings = set()
        for actions in np.random.default_rng(1).integers(0, 18, (400, 4)):
            *arrays, infos = native.step(actions)
            *expected_arrays, expected_infos = dummy.step(actions)
            self.assert_same(arrays, expected_arrays)
            self.assert_same([*map(essentials, infos)], [*map(essentials, expected_infos)])
            endings.update(info["TimeLimit.truncated"] for info in infos if "episode" in info)
        self.assertEqual(endings, {False, True})

    def test_in_self_play_each_seat_is_an_environment(self):
        envs = BankshotVecEnv("snake", 3, players=["agent"] * 2, seed=1, render_mode="rgb_array")
        self.assert_same(envs.reset()[3], envs.batch.look("view", env=1, agent=1))
        self.assertEqual((envs.num_envs, envs.render().ndim), (6, 3))

        outcomes = set()
        for actions in np.random.default_rng(1).integers(0, 4, (300, 6)):
            infos = envs.step(actions)[3]
            outcomes.update((info["result"], info["is_success"]) for info in infos if len(info) > 1)
        self.assertLessEqual({(1, True), (-1, False)}, outcomes)

    def test_ppo_trains_and_evaluates_in_every_game_with_no_warning(self):
        for game in GAMES:
            with self.subTest(game), warnings.catch_warnings():
                warnings.simplefilter("error")
                envs = BankshotVecEnv(game, 8, max_ticks=200)
                envs = VecNormalize(envs, norm_obs=game == "tanks")
                model = PPO("MlpPolicy", envs, n_steps=32, n_epochs=2, seed=1, device="cpu")
                before = model.policy.parameters_to_vector()
                model.learn(3 * 8 * 32)

                after = model.policy.parameters_to_vector()
                self.assertTrue(np.isfinite(after).all() and (after != before).any())
                self.assertGreaterEqual(len(model.ep_info_buffer), 8)
                lengths = evaluate_policy(model, envs, 8, return_episode_rewards=True)[1]
                self.assertEqual(len(lengths), 8)
                model.save(self.home / game)


if __name__ == "__main__":
    unittest.main()
