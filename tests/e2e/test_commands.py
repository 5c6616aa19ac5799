"""The commands that need no window: their output, their files and their errors."""

import os
import signal
import unittest

from harness import BankshotTest, players, wait_until

MATCH = ["match", "tanks"]
FOUR = players("smith", "cadet", "random", "smith")


def without_times(result):
    for player in result["players"]:
        del player["think_us_mean"], player["think_us_p99"]
    return result


class MatchTest(BankshotTest):
    def test_json_has_the_documented_fields_and_adds_up(self):
        result = self.result(*MATCH, *players("smith", "idle"), "--rounds", 50, "--seed", 1)
        smith, idle = result["players"]
        self.assertEqual((result["game"], result["seed"], result["rounds"]), ("tanks", 1, 50))
        self.assertRegex(result["hash"], "^[0-9a-f]{16}$")
        self.assertEqual((smith["name"], idle["name"]), ("smith", "idle"))
        self.assertEqual(smith["wins"] + idle["wins"] + result["draws"], 50)
        self.assertEqual(smith["deaths"], smith["own_goals"])
        self.assertEqual(smith["kills"], idle["deaths"])
        self.assertGreater(smith["think_us_p99"], 0)
        self.assertGreater(smith["think_us_mean"], 0)

    def test_default_is_one_round_with_a_reported_seed_that_repeats_it(self):
        first = self.result(*MATCH)
        self.assertEqual(first["rounds"], 1)
        self.assertEqual(self.result(*MATCH, "--seed", first["seed"])["hash"], first["hash"])
        self.assertIn(first["hash"], self.output(*MATCH, "--seed", first["seed"]))

    def test_round_out_of_time_is_a_draw_and_a_timeout(self):
        idle = players("idle", "idle")
        result = self.result(*MATCH, *idle, "--set", "time_limit=2", "--rules", "classic")
        self.assertEqual((result["draws"], result["timeouts"], result["ticks"]), (1, 1, 200))

    def test_jobs_change_no_result_trace_or_replay(self):
        for goal in ("--rounds", 12), ("--first-to", 4):
            outputs = []
            for jobs in 1, 5:
                files = ["--trace", "trace", "--record", "replay"]
                result = self.result(*MATCH, *FOUR, *goal, "--seed", 9, "--jobs", jobs, *files)
                written = [(self.home / name).read_bytes() for name in ("trace", "replay")]
                outputs.append((without_times(result), written))
            self.assertTrue(outputs[0] == outputs[1])
        self.assertEqual(max(player["wins"] for player in result["players"]), 4)

    def test_trace_has_every_state_of_every_round(self):
        result = self.result(*MATCH, "--rounds", 2, "--set", "slide=off", "--trace", "trace")
        lines = self.read_lines("trace")
        kinds = "".join(line["type"][0] for line in lines)
        self.assertRegex(kinds, "^(rt+e){2}$")
        self.assertEqual(kinds.count("t"), result["ticks"] + 2)

        header, *ticks, end = lines[: kinds.index("e") + 1]
        self.assertNotIn("seat", header)
        self.assertEqual((header["round"], header["width"], header["height"]), (1, 660, 420))
        self.assertIn([0, 0, 660, 0], header["walls"])
        self.assertEqual(len(header["rules"]), 28)
        self.assertEqual((header["rules"]["slide"], header["rules"]["shells"]), (False, 5))
        self.assertEqual([tick["tick"] for tick in ticks], list(range(1, len(ticks) + 1)))
        self.assertEqual(set(ticks[0]["tanks"][0]), {"seat", "alive", "x", "y", "angle", "ammo"})
        alive = [tank["seat"] for tank in ticks[-1]["tanks"] if tank["alive"]]
        self.assertEqual(end, {"type": "end", "winner": alive[0] if alive else None})

    def test_interrupt_keeps_the_rounds_that_were_played(self):
        files = ["--trace", "trace", "--record", "replay"]
        process = self.start(*MATCH, "--rounds", 1000000, "--jobs", 2, *files)
        trace = self.home / "trace"
        wait_until(lambda: trace.exists() and trace.stat().st_size > 0, "a round")
        process.send_signal(signal.SIGINT)
        self.assertIn("interrupted", self.finish(process, 1)[1])
        self.assertGreater(self.result("replay", "replay", "--verify")["rounds"], 0)

    def test_match_that_can_never_end_says_so(self):
        idle = [*MATCH, *players("idle", "idle")]
        self.assert_refused(1, "nobody has won", *idle, "--first-to", 1, "--set", "time_limit=1")
        self.assert_refused(1, "set a time limit", *idle, "--set", "time_limit=0")


class ReplayTest(BankshotTest):
    def setUp(self):
        super().setUp()
        self.played = self.result(*MATCH, *FOUR, "--rounds", 5, "--record", "good")
        self.file = (self.home / "good").read_bytes()

    def test_verify_gives_the_hash_of_the_match(self):
        verified = self.result("replay", "good", "--verify")
        for field in "game", "rounds", "ticks", "hash":
            self.assertEqual(verified[field], self.played[field])

    def test_bad_file_is_refused_with_its_name_and_the_cause(self):
        flipped = self.file[:-20] + bytes([self.file[-20] ^ 4]) + self.file[-19:]
        for contents, cause in [
            (b"", "the file is empty"),
            (b"hello, world", "it is not a Bankshot replay"),
            (self.file[:-1], "the replay is truncated"),
            (flipped, "the replay is corrupted"),
            (self.file + b"\n", "the replay is corrupted"),
        ]:
            (self.home / "bad").write_bytes(contents)
            self.assert_refused(1, f"bad: {cause}", "replay", "bad", "--verify")
            self.assert_refused(1, f"bad: {cause}", "replay", "bad")

    def test_missing_or_oversized_file_is_refused(self):
        self.assert_refused(1, "cannot read nothing: No such file", "replay", "nothing")
        os.truncate(self.home / "good", 64 * 1024 * 1024 + 1)
        self.assert_refused(1, "limit of 64 MiB", "replay", "good", "--verify")


class UsageTest(BankshotTest):
    def test_every_command_has_help(self):
        for command in ([], ["play"], ["match"], ["replay"], ["tournament"], ["level"], ["serve"],
                        ["join"]):
            self.assertIn("Usage:", self.output(*command, "--help"))
        for word in "classic", "shell_speed", "1 to 4", "cadet", "--jobs":
            self.assertIn(word, self.output(*MATCH, "--help"))

    def test_wrong_usage_names_the_cause_and_the_choices(self):
        for cause, args in [
            ("play, match, replay", ["dance"]),
            ("the games are: tanks", ["match", "chess"]),
            ("name a game", ["play"]),
            ("name a replay file", ["replay"]),
            ('unexpected "more"', [*MATCH, "more"]),
            ('unknown flag "--fast"; the flags are: --player', [*MATCH, "--fast"]),
            ('unknown flag "--jobs"', ["play", "tanks", "--jobs", "2"]),
            ("--seed needs a value", [*MATCH, "--seed"]),
            ("idle, random, cadet, smith, neo", [*MATCH, *players("smith", "bob")]),
            ("2 to 8 players, not 1", [*MATCH, *players("smith")]),
            ("2 to 8 players, not 9", [*MATCH, *players(*["idle"] * 9)]),
            ("no window for a human", [*MATCH, *players("human", "smith")]),
            ("needs a command", [*MATCH, *players("exec:", "smith")]),
            ("the presets are: classic", [*MATCH, "--rules", "wild"]),
            ("the options are: mode, points, mission, map", [*MATCH, "--set", "colour=red"]),
            ("KEY=VALUE", [*MATCH, "--set", "width"]),
            ('0, or a whole number from 3 to 32, not "33"', [*MATCH, "--set", "width=33"]),
            ("slide must be on or off", [*MATCH, "--set", "slide=2"]),
            ("--rounds must be a whole number from 1", [*MATCH, "--rounds", "0"]),
            ("--seed must be a whole number from 0", [*MATCH, "--seed", "-1"]),
            ("--jobs must be a whole number from 1 to 64", [*MATCH, "--jobs", "65"]),
            ("not both", [*MATCH, "--rounds", "2", "--first-to", "2"]),
        ]:
            with self.subTest(args):
                self.assert_refused(2, cause, *args)

    def test_message_carries_no_terminal_control_codes(self):
        self.assertNotIn("\033", self.assert_refused(2, "unknown game", "match", "\033[2J"))

    def test_output_that_cannot_be_written_fails(self):
        self.assert_refused(1, "cannot write no/such: No such", *MATCH, "--record", "no/such")
        self.assert_refused(1, "cannot write no/such: No such", *MATCH, "--trace", "no/such")
        self.assert_refused(1, "No space left", *MATCH, "--trace", "/dev/full")

    def test_without_a_display_the_window_commands_say_so(self):
        self.output(*MATCH, "--record", "replay")
        self.env["DISPLAY"] = ""
        for args in [], ["play", "tanks"], ["replay", "replay"]:
            self.assert_refused(1, "no display", *args)


if __name__ == "__main__":
    unittest.main()
