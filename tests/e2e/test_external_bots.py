"""The bot protocol, with programs that keep to it and programs that do not."""

from pathlib import Path

from harness import HUNTER, BankshotTest, main, players, wait_until

MATCH = ["match", "tanks", "--seed", 3]

LOGGING_BOT = """
log = open("received", "w")
for line in sys.stdin:
    log.write(line)
    if json.loads(line)["type"] == "tick":
        sys.stdout.write('{"keys": ["left", "fire", "run"], "note": 1}\\r\\n')
        sys.stdout.flush()
log.close()
"""

EXITING_BOT = """
for line in sys.stdin:
    message = json.loads(line)
    if message.get("round") == 3:
        sys.exit(4)
    if message["type"] == "tick":
        print('{"keys": []}', flush=True)
"""

SILENT_BOT = """
open("pid", "w").write(str(os.getpid()))
time.sleep(100)
"""


def has_ended(pid):
    status = Path(f"/proc/{pid}/stat")
    return not status.exists() or ") Z " in status.read_text()


class ExternalBotTest(BankshotTest):
    def test_example_beats_idle_from_either_seat_with_any_number_of_jobs(self):
        for seat, specs in enumerate([(HUNTER, "idle"), ("idle", HUNTER)]):
            match = [*MATCH, *players(*specs), "--rounds", 6]
            result = self.result(*match, "--record", "replay")
            self.assertEqual(result["players"][seat]["name"], HUNTER)
            self.assertGreaterEqual(result["players"][seat]["wins"], 5)
            self.assertEqual(self.result(*match, "--jobs", 3)["hash"], result["hash"])
            self.assertEqual(self.result("replay", "replay", "--verify")["hash"], result["hash"])

    def test_bot_receives_the_trace_with_its_seat_and_is_obeyed_on_the_next_step(self):
        rules = ["--set", "time_limit=1", "--set", "loops=100", "--set", "bounces=0"]
        seats = players("idle", self.python_bot(LOGGING_BOT))
        self.output(*MATCH, *seats, *rules, "--trace", "trace")
        received = self.read_lines("received")
        header, *ticks, final, end = self.read_lines("trace")
        keys = [tick.pop("keys") for tick in ticks]
        self.assertEqual(keys, [[[], ["left", "fire"]]] * 100)
        self.assertEqual(received, [{**header, "seat": 1}, *ticks, end])

        angles = [tick["tanks"][1]["angle"] for tick in ticks]
        self.assertEqual(angles, [(angles[0] + 3 * step) % 360 for step in range(100)])
        self.assertEqual({shell["id"] for tick in ticks for shell in tick["shells"]}, {1})
        self.assertEqual(set(ticks[1]["shells"][0]), {"id", "owner", "x", "y", "angle", "bounces"})
        self.assertEqual(final["tick"], 101)

    def test_nonsense_ends_the_match_with_the_bots_name_and_its_words(self):
        for command, cause in [
            ("echo hello", "did not answer with {\"keys\":[...]}; it printed 'hello'"),
            ("echo", "did not answer with"),
            ("echo '[1]'", "did not answer with"),
            ("""echo '{"keys": "up"}'""", "did not answer with"),
            ("""echo '{"keys": ["jump"]}'""", "not one of: up, down, left, right, fire, run"),
            ("""echo '{"keys": [1]}'""", "not one of"),
            ("""yes '{"keys": []}'""", "printed more than it was asked for"),
            ("cat /dev/zero", "longer than the limit of 64 KiB"),
            ("true", "exited with status 0"),
            ("no-such-program", "exited with status 127"),
            ("kill -9 $$", "exited on a signal"),
        ]:
            with self.subTest(command):
                seats = players("smith", f"exec:{command}")
                message = self.assert_refused(1, cause, *MATCH, *seats, "--json")
                self.assertIn(f'"{command}" (seat 1, round 1, tick 1)', message)

    def test_bot_that_exits_midway_loses_no_finished_round(self):
        match = [*MATCH, *players(self.python_bot(EXITING_BOT), "smith"), "--rounds", 9]
        self.assert_refused(1, "exited with status 4", *match, "--jobs", 2, "--record", "replay")
        self.assertEqual(self.result("replay", "replay", "--verify")["rounds"], 2)

    def test_silent_bot_is_given_up_on_and_does_not_linger(self):
        seats = players(self.python_bot(SILENT_BOT) + "; true", "smith")
        cause = "was silent for 2 s (--startup), and has not read its input"
        self.assert_refused(1, cause, *MATCH, *seats, "--startup", 2000)
        pid = int((self.home / "pid").read_text())
        wait_until(lambda: has_ended(pid), "the bot to be killed", 5)


if __name__ == "__main__":
    main()
