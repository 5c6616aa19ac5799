"""bankshot level check --solve."""

import json
import os
import pty
import subprocess
import unittest

from harness import BANKSHOT, OUTSIDE_LEVELS, ROOT, BankshotTest

BUILT_IN = ROOT / "assets" / "levels" / "1.lvl"
CODES = {" ": "0", "#": "2", "E": "4"}


class Solver(BankshotTest):
    def write_level(self, *rows):
        tiles = "\n".join(" ".join(CODES[tile] for tile in row) for row in rows)
        (self.home / "hill.lvl").write_text(f"{len(rows[0])} {len(rows)}\n{tiles}\n")
        (self.home / "hill.ents").write_text("player 0 1\n")
        return "hill.lvl"

    def give_up(self, level, *flags):
        """Returns its JSON and its message."""
        command = ("level", "check", level, "--solve", "--json", "--record", "run", *flags)
        out, err = self.finish(self.start(*command), 1)
        result = json.loads(out)
        self.assertIs(result["solved"], False)
        self.assertIn(f"x = {result['farthest_x']} of {result['width']}", err)
        self.assertFalse((self.home / "run").exists())
        return result, err

    def assert_solved(self, level):
        result = self.result("level", "check", level, "--solve", "--record", "run")
        self.assertIs(result["solved"], True)
        self.assertEqual(self.result("replay", "run", "--verify")["ticks"], result["ticks"])
        self.assertRegex(self.output("replay", "run", "--verify"), r"Solver +1 +100.0 %")

    def test_run_is_recorded_as_a_replay_that_wins(self):
        self.assert_solved(BUILT_IN)

    @unittest.skipUnless(OUTSIDE_LEVELS.is_dir(), "no levels made by others")
    def test_levels_made_by_others_are_solved(self):
        for name in ("short-1", "long-1", "long-3", "long-5"):
            with self.subTest(name):
                self.assert_solved(OUTSIDE_LEVELS / f"{name}.lvl")

    def test_result_is_in_words_without_json_and_a_pipe_gets_no_progress(self):
        level = self.write_level("     E", "######")
        out, err = self.finish(self.start("level", "check", level, "--solve"))
        self.assertRegex(out, r"Solved in \d+ steps")
        self.assertEqual(err, "")

    def test_terminal_is_shown_progress(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        command = [BANKSHOT, "level", "check", self.write_level("     E", "######"), "--solve"]
        subprocess.run(command, cwd=self.home, stdout=subprocess.DEVNULL, stderr=theirs, check=True)
        self.assertRegex(os.read(ours, 4096).decode(), r"^\r\[#+ *\] x = \d of 6")

    def test_walled_off_or_missing_exit_takes_no_search(self):
        result, err = self.give_up(self.write_level("   ###", "   #E#", "######"))
        self.assertEqual((result["verdict"], result["steps"]), ("walled_off", 0))
        self.assertIn("walled off", err)

        result, err = self.give_up(self.write_level("      ", "######"))
        self.assertEqual((result["verdict"], result["steps"]), ("no_exit", 0))
        self.assertIn("no exit", err)

    def test_giving_up_says_whether_more_steps_could_help(self):
        result, err = self.give_up(BUILT_IN, "--steps", 1000)
        self.assertEqual(result["verdict"], "bound")
        self.assertIn("--steps", err)

        result, err = self.give_up(self.write_level(" " * 15 + "E", "#" + " " * 14 + "#"))
        self.assertEqual(result["verdict"], "exhausted")
        self.assertIn("ran out of things to try", err)

    def test_wrong_usage_and_an_unwritable_replay_are_refused(self):
        check = ("level", "check", BUILT_IN)
        self.assert_refused(2, "--record needs --solve", *check, "--record", "run")
        self.assert_refused(2, "--steps needs --solve", *check, "--steps", 5)
        self.assert_refused(2, "--steps", *check, "--solve", "--steps", 0)
        self.assert_refused(1, "nowhere/run", *check, "--solve", "--record", "nowhere/run")


if __name__ == "__main__":
    unittest.main()
