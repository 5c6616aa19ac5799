"""A policy as an exec: bot."""

import base64
import json
import shlex
import subprocess
import sys
import unittest
import zlib

import numpy as np

import bankshot
from harness import players
from servers import OnlineTest
from support import LINEUPS, PythonTest

# Its action depends on every byte that it has seen, and it prints in every way that a library may.
POLICY = """
import bankshot, ctypes, zlib
print("loading")
log = open("seen", "wb", buffering=0)
memory = 0

def policy(observation):
    global memory
    observation *= 1
    print("thinking", flush=True)
    os.write(1, b"thinking\\n")
    ctypes.CDLL(None).puts(b"thinking")
    assert sys.stdin.read() == ""
    log.write(f"{{observation.dtype}}{{observation.shape}}".encode() + observation.tobytes())
    memory = zlib.crc32(observation.tobytes(), memory)
    return memory % {choices}

bankshot.run_bot(policy, **{settings})
print("done")
"""


def logged(observation):
    return f"{observation.dtype}{observation.shape}".encode() + observation.tobytes()


class BotTest(PythonTest, OnlineTest):
    def policy_bot(self, choices, **settings):
        self.env.pop("PYTHONUNBUFFERED", None)
        return self.python_bot(POLICY.format(choices=choices, settings=settings))

    def assert_plays_as_in_a_batch(self, game, lineup, actions, seed, rules=None, **settings):
        table = bankshot.discrete_actions(game) if actions == "discrete" else np.arange(256)
        batch = bankshot.Batch(
            game, players=lineup, rules=rules, options={"time_limit": 8}, seed=seed, **settings
        )
        seen, memory, observations, ended = [], 0, batch.reset(), False
        while not ended:
            seen.append(logged(observations[0, 0]))
            memory = zlib.crc32(observations.tobytes(), memory)
            action = table[memory % len(table)]
            observations, _, terminated, truncated = batch.step([[action]])
            ended = terminated.item() or truncated.item()
        episode = batch.episode(finished=True)

        bot = self.policy_bot(len(table), actions=actions, **settings)
        seats = players(*(bot if name == "agent" else name for name in lineup))
        flags = ("--seed", episode.seed, "--rounds", 1, "--set", "time_limit=8")
        flags += ("--rules", rules) if rules else ()
        report = self.result("match", game, *seats, *flags)

        self.assertGreater(len(set(seen)), 1)
        self.assertEqual((report["ticks"], report["hash"]), (episode.ticks, episode.hash))
        self.assertTrue((self.home / "seen").read_bytes() == b"".join(seen), "it saw other bytes")

    def test_it_sees_and_plays_the_same_as_in_a_batch(self):
        for game, lineup in LINEUPS.items():
            with self.subTest(game):
                self.assert_plays_as_in_a_batch(game, lineup, "discrete", 1)

    def test_the_same_holds_for_other_settings(self):
        for game, lineup, actions, settings in (
            ("tanks", ["smith", "cadet", "cadet", "agent"], "buttons", {"frame_skip": 7}),
            ("tanks", ["agent", "idle"], "discrete", {"observation": "state", "frame_skip": 1}),
            ("snake", ["cadet", "agent"], "buttons", {"view": 7}),
            ("platformer", ["agent"], "buttons", {"observation": "picture", "frame_skip": 20}),
        ):
            with self.subTest(game=game, **settings):
                self.assert_plays_as_in_a_batch(game, lineup, actions, 2, **settings)

    def test_the_same_holds_in_modes(self):
        for rules, lineup in (("flag", ["cadet", "agent"]), ("waves", ["agent"])):
            with self.subTest(rules):
                self.assert_plays_as_in_a_batch("tanks", lineup, "discrete", 3, rules)

    def test_it_plays_in_an_online_room(self):
        server = self.serve()
        bots = (self.policy_bot(9, actions="discrete"), self.steady_bot(log="received"))
        reports = self.agreed_reports([self.join(server, "--player", bot) for bot in bots])

        ticks = [line for line in self.read_lines("received") if line["type"] == "tick"]
        places = {str(line["tanks"][reports[0]["seat"]]) for line in ticks}
        self.assertGreater(len(places), 1)

    def test_through_the_module_a_script_may_print_before_it_plays(self):
        (self.home / "model.py").write_text("print('loading', flush=True)")
        (self.home / "loud.py").write_text(
            "import model, bankshot, sys\n"
            "bankshot.run_bot(lambda _: int(sys.argv[1]), actions='buttons')"
        )
        bot = "exec:" + shlex.join([sys.executable, "-m", "bankshot", "loud.py", "4"])
        match = ("match", "tanks", "--seed", 1, "--rounds", 1, "--set", "time_limit=1")
        self.assertEqual(
            self.result(*match, *players(bot, "idle"))["hash"],
            self.result(*match, *players(self.steady_bot("left"), "idle"))["hash"],
        )

    def test_a_wrong_action_ends_the_match_and_is_named(self):
        for action, cause in (("18", "from 0 to 17, not 18"), ("1.0", "not of float64")):
            source = f"import bankshot\nbankshot.run_bot(lambda _: {action}, actions='discrete')"
            match = ("match", "tanks", *players(self.python_bot(source), "idle"))
            self.assertIn("the policy's action", self.assert_refused(1, cause, *match))

    def test_wrong_arguments_are_refused_before_it_plays(self):
        self.refused(TypeError, "policy must be", bankshot.run_bot, None, actions="buttons")
        self.refused(ValueError, "actions must be", bankshot.run_bot, len, actions="keys")

    def test_it_keeps_its_pace_when_it_joins_late_or_misses_ticks(self):
        def tick(number):
            seen = base64.b64encode(bytes([number])).decode()
            shape = {"dtype": "uint8", "shape": [1]}
            return {"type": "tick", "tick": number, "observation": seen, "format": shape}

        start = {"type": "round", "game": "tanks"}
        lines = [start, *map(tick, (2, 4, 8, 9, 12)), {"type": "end"}, start, tick(12)]
        done = subprocess.run(
            [
                sys.executable,
                "-Bc",
                "import bankshot\n"
                "bankshot.run_bot(lambda seen: seen[0], actions='buttons', on_round=print)",
            ],
            input="".join(json.dumps(line) + "\n" for line in lines),
            capture_output=True,
            text=True,
            check=True,
        )
        self.assertEqual(
            ["+".join(json.loads(answer)["keys"]) for answer in done.stdout.splitlines()],
            ["down", "down", "right", "up+right", "up+right", "left+right"],
        )
        self.assertEqual(done.stderr, f"{start}\n" * 2)


if __name__ == "__main__":
    unittest.main()
