"""PettingZoo's parallel interface, held to the rules that its parallel_api_test checks."""

import pickle
import unittest

from gymnasium.error import ResetNeeded

import bankshot
from support import GAMES, PythonTest


def play_round(env):
    """Returns every step of a round of random actions."""
    steps = []
    while env.agents:
        steps.append(env.step({agent: env.action_space(agent).sample() for agent in env.agents}))
    return steps


def seeded(game, players, **settings):
    env = bankshot.parallel_env(game, players=players, **settings)
    env.reset(seed=1, options={"unknown": 1})
    for index, agent in enumerate(env.agents):
        env.action_space(agent).seed(index)
    return env


class ParallelTest(PythonTest):
    def test_every_agent_is_answered_until_it_has_finished(self):
        agents = ["player_0", "player_1", "player_2", "player_3"]
        for game in GAMES:
            env = seeded(game, 4, max_ticks=500)
            self.assertIs(env.unwrapped, env)
            for _ in range(2):
                observations, infos = env.reset()
                self.assertEqual([env.agents, env.possible_agents], [agents] * 2)
                self.assertEqual([list(observations), list(infos)], [agents] * 2)
                self.assertEqual((env.num_agents, env.max_num_agents), (4, 4))
                self.assertIn(env.state(), env.state_space)

                steps = play_round(env)
                for step in steps:
                    self.assertEqual([list(part) for part in step], [agents] * 5)
                    for agent in agents:
                        self.assertIn(step[0][agent], env.observation_space(agent))
                        self.assertEqual(step[2][agent] + step[3][agent], step is steps[-1])
                self.assertEqual(env.num_agents, 0)

    def test_each_agent_has_spaces_of_its_own_that_stay(self):
        env = bankshot.parallel_env("tanks", ["agent", "smith", "agent"])
        self.assertEqual(env.possible_agents, ["player_0", "player_2"])
        for space in (env.observation_space, env.action_space):
            self.assertIs(space("player_0"), space("player_0"))
            self.assertIsNot(space("player_0"), space("player_2"))

    def test_one_that_is_out_needs_no_action_and_loses_at_the_end(self):
        env = seeded("snake", ["agent", "agent", "agent", "neo"])
        playing, counts = env.agents, set()
        while env.agents:
            actions = {agent: env.action_space(agent).sample() for agent in playing}
            _, rewards, _, _, infos = env.step(actions)
            playing = [agent for agent in infos if infos[agent]["playing"]]
            counts.add(len(playing))
        self.assertEqual(playing, [])
        self.assertLess(min(counts - {0}), 3)
        self.assertEqual(list(rewards.values()), [-1, -1, -1])
        self.assertEqual({agent: info["result"] for agent, info in infos.items()}, rewards)

    def test_a_pickled_one_plays_the_same_from_the_same_seed(self):
        env = seeded("snake", 3, view=5, render_mode="rgb_array")
        other = pickle.loads(pickle.dumps(env))
        self.assert_same(other.reset(seed=4), env.reset(seed=4))
        actions = dict.fromkeys(env.agents, 0)
        self.assert_same(other.step(actions), env.step(actions))
        self.assert_same(other.render(), env.batch.render())

    def test_its_replay_verifies(self):
        env = seeded("snake", 4)
        play_round(env)
        env.save_replay(self.home / "round.replay")
        report = self.result("replay", "round.replay", "--verify")
        self.assertEqual((report["rounds"], report["ticks"]), (1, env.batch.episode().ticks))

    def test_it_derives_from_pettingzoos_class_where_there_is_one(self):
        (self.home / "pettingzoo.py").write_text("class ParallelEnv: pass")
        source = (
            "import bankshot, pettingzoo\n"
            "print(isinstance(bankshot.parallel_env('snake'), pettingzoo.ParallelEnv))"
        )
        self.assertEqual(self.run_python(source), "True")

    def test_misuse_is_named(self):
        env = bankshot.parallel_env("snake", players=2)
        self.refused(ResetNeeded, "call reset", env.step, {})
        env.reset()
        for kind, cause, actions in (
            (TypeError, "actions must be a dict", [0, 0]),
            (ValueError, "none for player_1", {"player_0": 0}),
            (ValueError, "unknown agent 'player_2'", {"player_2": 0}),
            (ValueError, "player_1 must be from 0 to 3", {"player_0": 0, "player_1": 4}),
        ):
            self.refused(kind, cause, env.step, actions)
        for kind, players in ((ValueError, 0), (ValueError, 10**12), (TypeError, True)):
            self.refused(kind, "players must be", bankshot.parallel_env, "snake", players)


if __name__ == "__main__":
    unittest.main()
