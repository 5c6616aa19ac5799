"""The real window, on an X server of its own, worked with real key presses."""

import array
import re
import subprocess
import time
from pathlib import Path

from harness import HUNTER, main, players, wait_until
from replay_files import read_set_up
from windows import SEED_FACING_THE_ENEMY, OnScreenTest

COUNTDOWN_SECONDS = 3

# It loads its model only once it has been shown an observation.
LOADING_BOT = """
for line in sys.stdin:
    message = json.loads(line)
    if "format" in message:
        time.sleep(3)
    if message["type"] == "tick":
        answer = {"keys": ["down"]} if "observation" in message else {"observe": {}}
        print(json.dumps(answer), flush=True)
"""


class WindowTest(OnScreenTest):
    def test_menu_to_results_by_keyboard(self):
        sound = self.home / "sound.raw"
        self.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(sound))
        del self.env["LP_NO_RAST"]  # so that one test draws every screen in full
        self.open("Bankshot", "--seed", SEED_FACING_THE_ENEMY)
        self.press("Down Right Right Right Return", then="Set-up")
        self.press("Down Down Down Left Left Left")  # the opponent: Smith to Idle
        self.press("Down Down Down Down" + " Left" * 9)  # past the two cards, to first to 1
        self.press("Up " * 7 + "Return", then="Playing")

        # The enemy is straight ahead, so the first shell after the countdown wins.
        wait_until(lambda: self.press("m") or self.title().startswith("Results"), "the results")
        time.sleep(1)
        self.press("Right Return", then="Replay -")
        self.press("Escape", then="Results")
        wait_until(lambda: self.press("Escape") or self.title().startswith("Bankshot"), "home")
        self.press("Up Right Right Right Return")
        self.finish(self.process)

        replay = self.kept_replay()
        self.assertEqual(replay["rounds"], 1)
        self.assertEqual(self.tallies(replay), [("You", 1, 1, 0, 0), ("Idle", 0, 0, 1, 0)])
        self.assertIn("seats = keys1, idle\nfirst_to = 1\n", self.settings.read_text())
        self.assertGreater(max(array.array("f", sound.read_bytes())), 0.1)

    def test_system_chooses_the_language_and_a_flag_overrides_it(self):
        self.env.update(LANG="pl_PL.UTF-8", LANGUAGE="de:zh_TW")
        for flags, title in [([], "編輯器"), (["--language", "pl"], "Edytor"),
                             (["--language=en"], "Editor")]:
            self.open(".*Bankshot", "edit", *flags)
            self.wait_for(title)
            self.assertEqual(self.close(), "")
        self.assert_refused(2, "it can be: en, pl, zh_CN, zh_TW", "--language", "tlh")
        self.assert_refused(1, "cannot read missing: No such file", "replay", "missing")

    def test_enter_starts_a_duel_that_losing_focus_pauses(self):
        self.open("Bankshot")
        self.press("Return", then="Playing")
        time.sleep(COUNTDOWN_SECONDS + 2)
        root = self.x("xdotool", "search", "--maxdepth", "0", "--name", "").split()[0]
        self.x("xdotool", "windowfocus", root)
        self.wait_for("Paused")
        self.close()
        self.assertEqual([name for name, *_ in self.tallies(self.kept_replay())], ["You", "Peep"])

    def test_killed_window_leaves_its_replays(self):
        self.open("Playing", "play", "tanks", *players("human", "idle"), "--record", "replay")
        kept = ".local/share/bankshot/replays/*.replay"
        wait_until(lambda: (self.home / "replay").exists() and any(self.home.glob(kept)), "replays")
        self.process.kill()
        self.process.wait()
        for path in self.home / "replay", *self.home.glob(kept):
            self.assertEqual(self.result("replay", path)["players"][1]["name"], "Idle")

    def test_mode_with_long_rounds_is_first_to_two_unless_told_otherwise(self):
        for count, flags in (2, []), (7, ["--first-to", 7]):
            replay = self.home / f"{count}.replay"
            self.open("Playing", "play", "tanks", "--rules", "flag", *flags, "--record", replay)
            wait_until(replay.exists, "the replay")
            self.close()
            self.assertEqual(read_set_up(replay)[1], (0, count))

    def geometry(self):
        return self.x("xdotool", "getwindowgeometry", "--shell", self.window).split()[1:5]

    def test_window_draws_only_while_seen_and_comes_back_where_it_was(self):
        self.open("Bankshot")
        self.press("Return", then="Playing")
        self.x("xdotool", "windowsize", "--sync", self.window, "660", "500")
        self.x("xdotool", "windowmove", "--sync", self.window, "70", "40")

        self.x("xdotool", "windowunmap", "--sync", self.window)
        wait_until(self.is_quiet_for_a_second, "the drawing to stop")
        before = self.bytes_written()
        self.x("xdotool", "windowmap", "--sync", self.window)
        self.wait_for("Paused")
        wait_until(lambda: self.bytes_written() > before, "a frame")
        self.x("xdotool", "windowmove", "--sync", self.window, "90", "60")
        wait_until(lambda: "x = 90" in self.placement(), "the place to be saved")
        self.process.kill()

        self.open("Bankshot")
        self.assertEqual(self.geometry(), ["X=90", "Y=60", "WIDTH=660", "HEIGHT=500"])
        self.close()

        (self.settings.parent / "window.ini").write_text("[window]\nx = 3000\nwidth = 700\n")
        self.open("Bankshot")
        self.assertEqual(self.geometry(), ["X=50", "Y=0", "WIDTH=700", "HEIGHT=600"])

    def test_window_with_a_frame_does_not_drift(self):
        manager = subprocess.Popen(["openbox", "--startup", "touch managed"], env=self.env,
                                   cwd=self.home, stdout=subprocess.DEVNULL)
        self.addCleanup(manager.wait)
        self.addCleanup(manager.terminate)
        wait_until((self.home / "managed").exists, "the window manager")
        self.settings.parent.mkdir(parents=True)
        place = "[window]\nx = 50\ny = 60\nwidth = 640\nheight = 480\n"
        (self.settings.parent / "window.ini").write_text(place)
        self.open("Bankshot")
        self.press("Return", then="Playing")
        self.close()
        self.assertEqual(self.placement(), place)

    def placement(self):
        path = self.settings.parent / "window.ini"
        return path.read_text() if path.exists() else ""

    def is_quiet_for_a_second(self):
        before = self.bytes_written()
        time.sleep(1)
        return self.bytes_written() == before

    def bytes_written(self):
        """Those to the X server among them."""
        lines = Path(f"/proc/{self.process.pid}/io").read_text().splitlines()
        return int(dict(line.split(": ") for line in lines)["wchar"])

    def test_keys_go_by_position_on_azerty(self):
        self.x("setxkbmap", "fr")
        seats = players("human", "idle")
        match = [*seats, "--rounds", 1, "--seed", SEED_FACING_THE_ENEMY, "--record", "replay"]
        self.open("Playing", "play", "tanks", *match)
        # A is printed on the key that is Q, and fires, on a US keyboard.
        wait_until(lambda: self.press("a") or self.title().startswith("Results"), "the results")
        self.close()
        self.assertEqual(self.result("replay", "replay", "--verify")["players"][0]["kills"], 1)

    def test_name_can_be_typed_and_pasted(self):
        clipboard = subprocess.Popen(
            ["xclip", "-selection", "clipboard", "-quiet"],
            env=self.env,
            stdin=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(clipboard.wait)
        self.addCleanup(clipboard.terminate)
        with clipboard.stdin:
            clipboard.stdin.write("小明".encode())

        self.open("Bankshot")
        self.press("Down Right Right Right Return", then="Set-up")
        self.press("Down Return")
        time.sleep(1)
        self.press("h i space ctrl+v Return Escape", then="Bankshot")
        self.close()
        self.assertIn("seat1 = hi 小明\n", self.settings.read_text())

    def test_bad_settings_line_is_reported_and_everything_else_is_kept(self):
        self.settings.parent.mkdir(parents=True)
        self.settings.write_text("[general]\nwhat?\nvolume = 30\n[tanks]\nwidth = 99\n")
        self.open("Bankshot")
        self.press("Up Right Right Return", then="Settings")
        self.press("Down Down Down Down Right Escape", then="Bankshot")

        messages = self.close()
        self.assertIn("settings.ini:2: expected [section] or key = value", messages)
        self.assertIn("settings.ini:5: width must be 0, or a whole number from 3 to 32", messages)
        expected = "[general]\nwhat?\nvolume = 40\n[tanks]\nwidth = 99\n"
        self.assertEqual(self.settings.read_text(), expected)

    def test_external_bot_plays_in_real_time_with_no_sound_device(self):
        self.env["SDL_AUDIODRIVER"] = "none"
        match = [*players(HUNTER, "idle"), "--rounds", 1, "--seed", SEED_FACING_THE_ENEMY]
        self.open("Playing", "play", "tanks", *match)
        self.wait_for("Results")
        self.assertIn("no sound device", self.close())
        self.assertEqual(self.tallies(self.kept_replay())[0], ("hunter.py", 1, 1, 0, 0))

    def test_countdown_waits_for_an_external_bot_that_is_loading(self):
        match = [*players(self.python_bot(LOADING_BOT), "idle"), "--rounds", 1]
        self.open("Playing", "play", "snake", *match, "--set", "time_limit=1", "--record", "replay")
        self.wait_for("Results")
        self.assertIn("waiting for the bot", self.close())
        self.output("replay", "replay", "--trace", "trace")
        self.assertEqual(self.read_lines("trace")[1]["keys"], [["down"], []])

    def test_external_bot_that_exits_stops_the_match_and_sets_the_status(self):
        (self.home / "replay").write_text("older")
        self.open("Playing", "play", "tanks", *players("human", "exec:true"), "--record", "replay")
        self.wait_for("Bankshot")
        self.assertIn('"true" (seat 1, round 1, tick 1) exited with status 0', self.close(1))
        self.assertEqual((self.home / "replay").read_text(), "older")

    def test_level_reloads_when_saved_and_shows_its_error(self):
        (self.home / "hill.lvl").write_text("8 2\n0 0 0 0 0 0 4 0\n2 2 2 2 2 2 2 2\n")
        entities = self.home / "hill.ents"
        entities.write_text("player 1 1,5\n")
        self.open("Level error", "play", "platformer", "--level", "hill.lvl")

        entities.write_text("player 1 1\n")
        self.wait_for("Playing")
        (self.home / "hill.lvl").write_text("8 2\n")
        self.wait_for("Level error")
        (self.home / "hill.lvl").write_text("8 2\n0 0 0 4 0 0 0 0\n2 2 2 2 2 2 2 2\n")
        self.wait_for("Playing")

        self.x("xdotool", "keydown", "Right")
        self.wait_for("Results")
        self.x("xdotool", "keyup", "Right")
        self.assertRegex(self.close(), r"(?s)hill.ents:1: Y must be.*hill.lvl:1: too few tiles")

    def test_map_shows_its_error_and_plays_as_a_mission_once_it_is_fixed(self):
        drawing = ("enemy 3 turret\n"
                   "+---+---+---+\n"
                   "| 1       3 |\n"
                   "+   +   +   +\n"
                   "|           {}\n"
                   "+---+---+---+\n")
        (self.home / "own.map").write_text(drawing.format(""))
        self.open("Level error", "play", "tanks", "--level", "own.map")
        (self.home / "own.map").write_text(drawing.format("|"))
        self.wait_for("Playing")

        # One player and one round, whichever way it goes.
        wait_until(lambda: self.press("m") or self.title().startswith("Results"), "the results")
        self.assertIn("own.map:5", self.close())
        replay = self.kept_replay()
        self.assertEqual([name for name, *_ in self.tallies(replay)][:2], ["You", "enemy"])
        self.assertEqual(replay["rounds"], 1)

        # A win leaves the map's own best time, and neither a star nor a setting.
        stored = self.settings.read_text() if self.settings.exists() else ""
        keys = re.findall(r"^(\w+) *=", stored, re.MULTILINE)
        self.assertEqual([key[:4] for key in keys], ["own_"] * replay["players"][0]["wins"])


if __name__ == "__main__":
    main()
