"""The keys in traces, and the traces of replays."""

import json
import signal

from harness import ROOT, main, players, wait_until
from servers import OnlineTest

MATCHES = [
    ["tanks", *players("smith", "random"), "--rounds", 2],
    ["tanks", "--rules", "party", *players("smith", "random", "cadet")],
    ["tanks", "--rules", "missions", "--set", "mission=3"],
    ["tanks", "--rules", "flag", "--set", "map=yards"],
    ["tanks", "--level", ROOT / "assets" / "maps" / "pillars.map"],
    ["snake", "--rules", "rush", *players("cadet", "random"), "--rounds", 2],
    ["platformer", "--set", "level=2", *players("neo", "random")],
]
SHORT = ["--seed", 5, "--set", "time_limit=4"]

IMITATING_BOT = """
lines = [json.loads(line) for line in open("trace")]
steps = (line for line, after in zip(lines, lines[1:]) if after["type"] == "tick" == line["type"])
for line in sys.stdin:
    message = json.loads(line)
    seat = message.get("seat", 0) if message["type"] == "round" else seat
    if message["type"] == "tick":
        print(json.dumps({"keys": next(steps)["keys"][seat]}), flush=True)
"""

QUITTING_BOT = """
for line in sys.stdin:
    message = json.loads(line)
    number = message.get("round") or number
    if message["type"] == "tick":
        if number == 2 and message["tick"] >= {tick}:
            break
        print('{{"keys": []}}', flush=True)
"""


class Traces(OnlineTest):
    def assert_replay_gives_the_trace(self, *flags):
        self.output("replay", "replay", "--trace", "again", *flags)
        self.assertTrue((self.home / "again").read_bytes() == (self.home / "trace").read_bytes())

    def test_replay_gives_the_bytes_of_its_match(self):
        for match in MATCHES:
            for flags in [], ["--observe", "view"]:
                with self.subTest(match=match, flags=flags):
                    self.output("match", *match, *SHORT, *flags, "--jobs", 2,
                                "--record", "replay", "--trace", "trace")
                    self.assert_replay_gives_the_trace(*flags)

    def test_unfinished_replay_gives_the_bytes_of_its_match(self):
        for game in "tanks", "snake":
            for tick in 1, 35:
                with self.subTest(game=game, tick=tick):
                    seats = players("cadet", self.python_bot(QUITTING_BOT.format(tick=tick)))
                    self.assert_refused(1, "round 2", "match", game, *SHORT, *seats, "--rounds", 2,
                                        "--record", "replay", "--trace", "trace")
                    self.assert_replay_gives_the_trace()
                    last = self.read_lines("trace")[-1]
                    self.assertEqual(last["type"], "end" if tick == 1 else "tick")

    def test_bots_that_press_the_traced_keys_play_the_same_match(self):
        imitator = self.python_bot(IMITATING_BOT)
        for game, bot in ("tanks", "smith"), ("snake", "cadet"), ("platformer", "neo"):
            with self.subTest(game):
                match = ["match", game, *SHORT, "--rounds", 2]
                original = self.result(*match, *players(bot, bot), "--trace", "trace")
                copy = self.result(*match, *players(imitator, imitator))
                self.assertEqual(copy["hash"], original["hash"])
                self.assertEqual(self.read_lines("trace")[-2]["keys"], [[], []])

    def test_stored_replays_of_every_format_are_traced_whole(self):
        for path in sorted((ROOT / "tests" / "replays").glob("*.replay")):
            with self.subTest(path.name):
                result = self.result("replay", path, "--trace", "trace")
                lines = (self.home / "trace").read_text().splitlines()
                ends = [json.loads(line) for line in lines if line.startswith('{"type":"end"')]
                self.assertEqual(len(ends), result["rounds"])
                self.assertEqual([end["winner"] for end in ends].count(0),
                                 result["players"][0]["wins"])

    def test_replay_that_is_refused_replaces_nothing(self):
        self.output("match", "snake", *SHORT, "--record", "replay", "--trace", "trace")
        (self.home / "damaged").write_bytes((self.home / "replay").read_bytes()[:-1])
        self.assert_refused(1, "damaged", "replay", "damaged", "--trace", "trace")
        for cause, flags in [
            ("would write over the replay", ["--trace", "./replay"]),
            ('unknown observation "smell"', ["--trace", "trace", "--observe", "smell"]),
            ("view", ["--trace", "trace", "--observe", "view", "--view", 4]),
            ("--view needs --observe", ["--trace", "trace", "--view", 5]),
            ("--observe needs --trace", ["--observe", "view"]),
        ]:
            self.assert_refused(2, cause, "replay", "replay", *flags)
        self.assert_refused(1, "No space left", "replay", "replay", "--trace", "/dev/full")
        self.assert_replay_gives_the_trace()

    def test_online_replay_follows_a_seat_that_is_taken_in_mid_round(self):
        server = self.serve()
        room = ["join", server.url + "/r/test", "--headless", "--game", "platformer",
                "--set", "time_limit=6", "--rounds", 1]
        stayer = self.start(*room, "--player", self.steady_bot("fire", log="received"),
                            "--record", "replay")
        leaver = self.start(*room, "--player", "idle")
        received = self.home / "received"
        wait_until(lambda: received.exists() and received.read_text().count("\n") > 20, "play")
        leaver.send_signal(signal.SIGINT)
        self.finish(leaver, 1)
        self.finish(self.start(*room, "--player", self.steady_bot("run")))
        self.finish(stayer)

        result = self.result("replay", "replay", "--trace", "trace", "--observe", "state")
        _, *ticks, _, _ = self.read_lines("trace")
        self.assertEqual(len(ticks), result["ticks"])
        self.assertLess(sum(["run"] in tick["keys"] for tick in ticks), len(ticks) - 20)
        self.assertEqual(sorted(ticks[-1]["keys"]), [["fire"], ["run"]])


if __name__ == "__main__":
    main()
