"""level link, edit, and a link wherever a level's file is taken."""

import random

from harness import ROOT, BankshotTest, main, wait_until
from windows import OnScreenTest

MAP = ("# Drawn on a train\r\ntitle Yard\r\n+---+---+---+\r\n| 1       2 |\r\n+   +   +   +\r\n"
       "|           |\r\n+---+---+---+\r\n")
FIRST_STEPS = ROOT / "assets" / "levels" / "1.lvl"


def write_noise(path, width, height):
    """A level that hardly compresses."""
    dice = random.Random(1)
    rows = [" ".join(["0", *dice.choices("02", k=width - 2), "4"]) for _ in range(height)]
    path.write_text(f"{width} {height}\n" + "\n".join(rows) + "\n")
    path.with_suffix(".ents").write_text("player 0 1\n")


class LinkTest(BankshotTest):
    def setUp(self):
        super().setUp()
        (self.home / "yard.map").write_bytes(MAP.encode())

    def link(self, *args):
        return self.output("level", "link", *args).removesuffix("\n")

    def test_link_is_one_line_under_its_base(self):
        link = self.link("yard.map")
        self.assertRegex(link, r"\Ahttp://localhost:7777/#level=[0-9A-Za-z]+\Z")
        fragment = link[link.index("#"):]
        page = "https://example.org/arcade/"
        for base in page, page.rstrip("/"):
            self.assertEqual(self.link(link, "--base", base), page + fragment)
        self.assertEqual(self.result("level", "link", "yard.map"), {"link": link})

    def test_link_checks_and_plays_as_its_file_does(self):
        for game, file in ("tanks", "yard.map"), ("platformer", FIRST_STEPS):
            link = self.link(file, "--base", "https://nowhere.invalid")
            self.assertEqual(*[self.result("level", "check", level) for level in (file, link)])
            match = "match", game, "--seed", 1, "--record", "a.replay", "--level"
            played = [self.result(*match, level) for level in (file, link)]
            self.assertEqual(played[0]["hash"], played[1]["hash"])
            self.assertEqual(self.result("replay", "a.replay")["hash"], played[0]["hash"])

    def test_every_command_says_that_a_link_is_cut_short(self):
        cut = self.link("yard.map")[:-5]
        for command in ("level check", "level link", "edit", "match tanks --level",
                        "match platformer --level", "play tanks --level"):
            with self.subTest(command):
                self.assert_refused(1, "the link is cut short", *command.split(), cut)

    def test_wrong_usage_and_bad_files_are_told_apart(self):
        self.assert_refused(2, "level link FILE", "level", "link")
        for base in "example.org", "javascript://x", "https://a/#b", "https://", "https://a b":
            self.assert_refused(2, "--base", "level", "link", "yard.map", "--base", base)
        self.assert_refused(2, "not for platformer",
                            "match", "platformer", "--level", self.link("yard.map"))

        (self.home / "bad.map").write_text("what\n")
        for command in ["level", "link"], ["edit"]:
            self.assert_refused(1, "bad.map:1", *command, "bad.map")
            self.assert_refused(1, ".map", *command, "notes.txt")
        self.assert_refused(1, "missing.map", "level", "link", "missing.map")
        self.assert_refused(1, "nowhere", "edit", "nowhere/new.map")

    def test_level_too_large_for_a_link_is_to_be_sent_as_a_file(self):
        write_noise(self.home / "vast.lvl", 5000, 100)
        self.assert_refused(1, "for a link; send it as a file", "level", "link", "vast.lvl")

    def test_title_reaches_the_terminal_as_text(self):
        (self.home / "markup.map").write_text(MAP.replace("Yard", "<b>%s%n</b> $(x)"))
        self.assertIn("<b>%s%n</b> $(x): ", self.output("level", "check", self.link("markup.map")))

        (self.home / "escape.map").write_text(MAP.replace("Yard", "a\x1b]0;b\x07\x9b"), "utf-8")
        for verb in "check", "link":
            printed = "".join(self.start("level", verb, "escape.map").communicate(timeout=60))
            self.assertRegex(printed, r"\A[ -~\n]+\Z")


class EditTest(OnScreenTest):
    def setUp(self):
        super().setUp()
        self.file = self.home / "yard.map"
        self.file.write_bytes(MAP.encode())

    def kept(self):
        return list(self.home.glob(".local/share/bankshot/levels/*.level"))

    def draw(self, keys, then_kept):
        self.press(keys)
        wait_until(lambda: len(self.kept()) == then_kept, f"{then_kept} kept levels")

    def test_stroke_outlasts_a_kill_and_leaves_the_file_alone(self):
        self.open("Editor", "edit", "yard.map")
        self.draw("Right space", then_kept=1)
        wait_until(self.kept()[0].with_suffix(".origin").exists, "the file's text to be kept")
        self.process.kill()
        self.process.wait()
        self.assertEqual(self.file.read_bytes(), MAP.encode())

        self.open("Editor", "edit")
        self.press("Escape", then="My levels")
        self.press("Return", then="Yard")
        self.press("Down Down Down Down Return")
        wait_until(lambda: self.file.read_bytes() != MAP.encode(), "the file to be written")
        self.assertTrue(self.file.read_bytes().startswith(b"# Drawn on a train\r\n"))
        self.assertEqual(self.result("level", "check", "yard.map")["spawns"], 2)

    def test_play_takes_a_link_longer_than_any_path(self):
        write_noise(self.home / "long.lvl", 1000, 50)
        link = self.output("level", "link", "long.lvl").strip()
        self.assertGreater(len(link), 5000)
        self.assertEqual(self.result("level", "check", link)["width"], 1000)
        self.open("Playing", "play", "platformer", "--level", link, "--record", "a.replay")
        self.close()
        self.assertEqual(self.kept(), [])

    def test_new_file_is_written_by_ctrl_s(self):
        self.open("Editor", "edit", "new.lvl")
        self.press("ctrl+s")
        wait_until((self.home / "new.ents").exists, "the files")
        self.assertNotIn("not saved", self.close())
        self.assertGreater(self.result("level", "check", "new.lvl")["exits"], 0)

    def test_two_copies_that_edit_one_level_keep_both(self):
        link = self.output("level", "link", "yard.map").strip()
        self.open("Editor", "edit", link)
        self.draw("Right space", then_kept=1)
        first = self.window
        (record,) = self.kept()
        before = record.read_bytes()

        self.open("Editor", "edit")
        self.press("Escape", then="My levels")
        self.press("Return", then="Yard")
        self.press("Down Down Return", then="Editor")
        self.press("Left space")
        wait_until(lambda: record.read_bytes() != before, "the second copy's stroke")
        seconds = record.read_bytes()

        self.focus(first)
        self.draw("z", then_kept=2)
        self.assertEqual(record.read_bytes(), seconds)


if __name__ == "__main__":
    main()
