"""External bots that ask for observations, in lockstep and in real time."""

import base64
import json
import math

from harness import main, players
from servers import OnlineTest

SHORT = ["--seed", 3, "--set", "time_limit=1"]

OBSERVING_BOT = """
log = open("received", "w", buffering=1)
for line in sys.stdin:
    log.write(line)
    message = json.loads(line)
    if message["type"] == "tick":
        asks = "observation" not in message and message["tick"] >= {start}
        print(json.dumps({{"observe": {request}}} if asks else {{"keys": ["left"]}}), flush=True)
"""


def always(answer):
    return f"""exec:sed -un 's/.*"type":"tick".*/{json.dumps(answer)}/p'"""


class BotObservations(OnlineTest):
    def observing_bot(self, start=1, **request):
        return self.python_bot(OBSERVING_BOT.format(start=start, request=request))

    def ticks_by_round(self, name):
        rounds = []
        for line in self.read_lines(name):
            if line["type"] == "round":
                rounds.append([])
            elif line["type"] == "tick":
                rounds[-1].append(line)
        return rounds

    def assert_observed(self, ticks):
        first, *later = ticks
        self.assertFalse([tick for tick in later if "format" in tick])
        width = {"float32": 4, "uint8": 1}[first["format"]["dtype"]]
        sizes = {len(base64.b64decode(tick["observation"], validate=True)) for tick in ticks}
        self.assertEqual(sizes, {math.prod(first["format"]["shape"]) * width})

    def test_tick_comes_again_with_what_a_trace_shows_of_that_seat(self):
        for game, kind in [("tanks", "view"), ("tanks", "picture"), ("snake", "view"),
                           ("snake", "state"), ("platformer", "view")]:
            with self.subTest(game=game, kind=kind):
                seats = players("random", self.observing_bot(kind=kind, view=0, version=1))
                self.output("match", game, *SHORT, *seats, "--rounds", 2,
                            "--trace", "trace", "--observe", kind)
                (plain, *first), second = self.ticks_by_round("received")
                self.assertLess(plain.items(), first[0].items())

                for ticks, traced in zip([first, second], self.ticks_by_round("trace")):
                    self.assert_observed(ticks)
                    self.assertEqual(ticks[0]["format"], traced[0]["format"])
                    self.assertEqual([tick["observation"] for tick in ticks],
                                     [tick["observations"][1] for tick in traced[:-1]])

    def test_request_in_mid_round_changes_no_result(self):
        match = ["match", "tanks", *SHORT, "--player", "smith", "--player"]
        result = self.result(*match, self.observing_bot(start=40))
        (ticks,) = self.ticks_by_round("received")
        self.assertEqual([tick["tick"] for tick in ticks[38:42]], [39, 40, 40, 41])
        self.assert_observed(ticks[40:])
        self.assertEqual(result["hash"], self.result(*match, self.steady_bot("left"))["hash"])

    def test_wrong_request_is_named(self):
        for request, cause in [
            ({"kind": "smell"}, '"smell"; the observations are: view, state, picture'),
            ({"kind": 1}, '"kind" that is not a string'),
            ({"view": 4}, "view"),
            ({"view": "wide"}, '"view" that is not a small whole number'),
            ({"view": 2**32 + 11}, '"view" that is not a small whole number'),
            ({"version": 99}, "version 99, but these are version 1"),
            (True, '"observe" an object'),
            ({}, "asked for observations more than 8 times in a row"),
        ]:
            with self.subTest(request):
                seats = players("idle", always({"observe": request}))
                message = self.assert_refused(1, "(seat 1, round 1, ", "match", "snake", *seats)
                self.assertIn(cause, message.split("tick", 2)[2].split("it printed")[0])

    def test_online_bot_is_shown_pictures_in_every_round(self):
        seats = players(self.observing_bot(kind="picture"), "idle")
        self.output("join", self.serve().url + "/r/test", "--headless", *seats, *SHORT,
                    "--rounds", 2)
        (plain, *first), second = self.ticks_by_round("received")[:2]
        self.assertNotIn("observation", plain)
        self.assert_observed(first)
        self.assert_observed(second)

    def test_online_bot_that_only_ever_asks_is_given_up_on(self):
        seats = players(always({"observe": {}}), "idle")
        self.assert_refused(1, "more than 8 times in a row",
                            "join", self.serve().url + "/r/test", "--headless", *seats)


if __name__ == "__main__":
    main()
