"""Two real windows that find each other through the menus and play."""

import time

from harness import main, wait_until
from ports import spare_port
from windows import OnScreenTest


class TwoWindowsTest(OnScreenTest):
    def type_line(self, text):
        """Text input starts a frame after the field is chosen."""
        self.press("Return")
        time.sleep(1)
        self.x("xdotool", "type", "--delay", "60", text)
        self.press("Return")

    def go_online(self, home, name, *args):
        self.env.update(XDG_CONFIG_HOME=str(self.home / home), XDG_DATA_HOME=str(self.home / home))
        self.open("Bankshot", *args)
        self.x("xdotool", "windowsize", self.window, "640", "480")
        self.press("Down Right Right Right Right Return", then="Online")
        self.type_line(name)
        return self.process, self.window

    def replay_of(self, home):
        (path,) = self.home.glob(f"{home}/bankshot/replays/*")
        return self.result("replay", path, "--verify")

    def test_host_and_friend_play_a_match_through_the_menus(self):
        port = spare_port()
        host, host_window = self.go_online("a", "Ann", "--bind", "127.0.0.1", "--port", port)
        self.press("Down Down Down Down Return", then="Room")
        # Past the seats, the lock, the chat, two cards, My levels and three rules: first to 1.
        self.press("Down " * 13 + "Left " * 9)

        friend, _ = self.go_online("b", "Bo")
        self.press("Down")
        self.type_line(f"127.0.0.1:{port}")
        self.wait_for("Lobby")
        self.press("Return", then="Room")
        self.wait_for("Playing")

        # Bo never turns, so each shell comes straight back unless Ann is in its way.
        wait_until(lambda: self.press("m") or self.title().startswith("Results"), "the results")
        self.focus(host_window)
        self.wait_for("Results")
        for process in friend, host:
            process.terminate()
            self.finish(process)

        replay = self.replay_of("a")
        self.assertEqual(replay, self.replay_of("b"))
        ann, bo = replay["players"]
        self.assertEqual((ann["name"], bo["name"]), ("Ann", "Bo"))
        self.assertEqual(ann["wins"] + bo["wins"], 1)
        self.assertGreater(bo["own_goals"] + bo["kills"], 0)

    def test_a_desktop_hosts_a_level_from_my_levels(self):
        port = spare_port()
        (self.home / "yard.map").write_text(
            "title Back yard\nset time_limit=1\n+---+---+---+\n| 1         |\n+   +---+   +\n"
            "|         2 |\n+---+---+---+\n")
        self.open("Editor", "edit", "yard.map")
        self.press("Right space")
        wait_until(lambda: any(self.home.glob(".local/share/bankshot/levels/*.level")), "a save")
        self.close()

        self.open("Bankshot", "--bind", "127.0.0.1", "--port", port)
        self.press("Up Left Left Left Left Return", then="My levels")
        self.press("Return", then="Back yard")
        self.press("Down Return", then="Online")
        self.type_line("Ann")
        self.press("Down Down Down Down Return", then="Room")
        self.result("join", f"127.0.0.1:{port}", "--headless", "--rounds", 1,
                    "--record", "friend.replay")
        self.assertIn(b"Back yard", (self.home / "friend.replay").read_bytes())


if __name__ == "__main__":
    main()
