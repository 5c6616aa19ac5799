"""The platformer from the command line: level files, traces, external bots and online play."""

from harness import OUTSIDE_LEVELS, ROOT, main, players
from servers import OnlineTest

CASES = ROOT / "tests" / "levels"
TILES = "12 4\n" + "0 " * 24 + "\n" + "0 " * 10 + "4 0\n" + "2 " * 12 + "\n"
ENTITIES = ["player 1 1\n", "orb 4 1\n", "orb 5.5 1\n", "mush 11 3\n", "column 0 1\n"]


class Platformer(OnlineTest):
    def write_level(self, name="hill", tiles=TILES, entities=ENTITIES[:3]):
        (self.home / f"{name}.lvl").write_text(tiles)
        (self.home / f"{name}.ents").write_text("".join(entities))
        return f"{name}.lvl"

    def test_level_check_says_what_is_in_a_level(self):
        self.assertEqual(
            self.result("level", "check", self.write_level(entities=ENTITIES)),
            {"width": 12, "height": 4, "solid": 12, "exits": 1, "player": [1, 1],
             "entities": {"mush": 1, "orb": 2, "column": 1}},
        )

    def test_errors_and_warnings_start_with_the_file_and_the_line(self):
        level = self.write_level(entities=["player 1 1\n", "orb 2 0\n"])
        _, err = self.finish(self.start("level", "check", level))
        self.assertRegex(err, r"^hill.ents:2: warning: orb is inside a solid tile")

        self.write_level(entities=["player 1 1\n", "orb 2,5 1\n"])
        for command in (("level", "check"), ("match", "platformer", "--level")):
            err = self.assert_refused(1, "2,5", *command, level)
            self.assertRegex(err, r"^hill.ents:2: ")

    def test_triggers_with_the_direction_in_their_name_load(self):
        out, err = self.finish(self.start("level", "check", CASES / "named-triggers.lvl"))
        self.assertIn("2  arrow_trigger\n", out)
        self.assertEqual(err, "")

    def test_level_is_repaired_with_a_warning_by_every_command_that_loads_it(self):
        cases = {
            "narrowed": (r"narrowed.ents:3: warning: mush is outside the level, and is left out",
                         {"mush": 1}),
            "deadly-savepoint": (r"deadly-savepoint.ents:2: warning: .* moved to X = 6, Y = 1",
                                 {"savepoint": 1}),
        }
        match = ("match", "platformer", "--player", "idle", "--set", "time_limit=1", "--level")
        for name, (warning, entities) in cases.items():
            level = CASES / f"{name}.lvl"
            for command in (("level", "check"), ("level", "check", "--solve"), match):
                self.assertRegex(self.finish(self.start(*command, level, "--json"))[1], warning)
            self.assertEqual(self.result("level", "check", level)["entities"], entities)

    def test_suffixes_of_the_two_files_may_differ_in_case(self):
        expected = self.result("level", "check", self.write_level())
        (self.home / "hill.ents").rename(self.home / "hill.ENTS")
        self.assertEqual(self.result("level", "check", "hill.lvl"), expected)
        (self.home / "hill.ENTS").rename(self.home / "hill.ents")
        (self.home / "hill.lvl").rename(self.home / "hill.LVL")
        self.assertEqual(self.result("level", "check", "hill.LVL"), expected)

    def test_missing_and_oversized_files_are_refused(self):
        level = self.write_level()
        with (self.home / "hill.ents").open("a") as file:
            file.truncate(16 * 2**20 + 1)
        self.assert_refused(1, "hill.ents:1: the file is larger than the limit of 16 MiB",
                            "level", "check", level)
        (self.home / "hill.ents").unlink()
        self.assert_refused(1, "cannot read hill.ents", "level", "check", level)
        self.assert_refused(1, "NAME.lvl", "level", "check", "hill.txt")

    def test_level_is_refused_where_it_has_no_use(self):
        level = self.write_level()
        self.assert_refused(2, "snake has no levels", "match", "snake", "--level", level)
        self.assert_refused(2, "not for tanks", "match", "tanks", "--level", level)
        self.assert_refused(
            2, "not both", "match", "platformer", "--level", level, "--set", "level=2"
        )
        self.assert_refused(2, "not for tanks", "join", "127.0.0.1:1", "--game", "tanks",
                            "--level", level)
        self.assert_refused(2, "level check FILE", "level", level)

    def test_order_of_lines_and_name_of_the_file_do_not_change_the_hash(self):
        def play(name, entities):
            level = self.write_level(name, entities=entities)
            return self.result("match", "platformer", "--level", level, "--player", "idle",
                               "--set", "time_limit=3")["hash"]

        self.assertEqual(play("one", ENTITIES), play("two", ENTITIES[::-1]))
        self.assertNotEqual(play("one", ENTITIES), play("three", ENTITIES[:-1]))

    def test_external_bot_wins_with_its_team_and_the_replay_carries_the_level(self):
        level = self.write_level()
        played = self.result("match", "platformer", "--level", level, "--record", "run.replay",
                             *players("idle", self.steady_bot("right", "run", log="received")))
        first, tick, *_, end = self.read_lines("received")

        self.assertEqual(first["tiles"], ["." * 12, "." * 12, "." * 10 + "E.", "#" * 12])
        self.assertEqual((first["seat"], first["rules"]["time_limit"]), (1, 300))
        self.assertEqual((tick["tick"], tick["camera"]), (1, 0))
        self.assertLessEqual({"seat": 1, "x": 1, "y": 1, "lives": 3, "score": 0}.items(),
                             tick["players"][1].items())
        self.assertEqual(tick["entities"], [{"type": "orb", "x": x, "y": 1} for x in (4, 5.5)])
        self.assertEqual(end, {"type": "end", "winner": 0, "winners": [0, 1]})
        self.assertEqual([player["best_score"] for player in played["players"]], [0, 260])

        (self.home / level).unlink()
        self.assertEqual(self.result("replay", "run.replay", "--verify")["hash"], played["hash"])

    def test_external_bot_is_told_of_ledges_blocks_and_what_moves_on_a_track(self):
        tiles = "6 4\n" + "0 " * 6 + "\n0 6 0 5 0 0\n0 0 0 0 0 4\n" + "2 " * 6 + "\n"
        entities = ["player 1 1\n", "spring 2 1\n", "platform 3 3 DIR 2 0\n",
                    "flyer 4 2 DIR 0 1\n", "spiky 5 1\n"]
        self.result("match", "platformer", "--level", self.write_level("hill", tiles, entities),
                    "--set", "time_limit=1", *players(self.steady_bot("up", log="received")))
        first, tick, *_, last, _ = self.read_lines("received")

        self.assertEqual(first["tiles"], ["......", ".#....", ".....E", "######"])
        self.assertEqual(first["terrain"], ["......", ".B.=..", ".....E", "######"])
        self.assertEqual({entity["type"]: entity.get("track") for entity in tick["entities"]},
                         {"spring": None, "platform": [3, 3, 5, 3], "flyer": [4, 2, 4, 3],
                          "spiky": None})
        self.assertEqual((tick["broken"], last["broken"]), ([], [[1, 2]]))

    def test_built_in_levels_load_without_a_warning(self):
        paths = sorted((ROOT / "assets" / "levels").glob("*.lvl"))
        self.assertEqual(len(paths), 10)
        for path in paths:
            self.assertEqual(self.finish(self.start("level", "check", path))[1], "")

    def test_levels_by_other_people_load_unchanged_and_play(self):
        if not OUTSIDE_LEVELS.is_dir():
            self.skipTest("they are not beside this checkout")
        facts = {"short-1": (50, 181, 3, 12), "long-1": (50, 181, 2, 30),
                 "long-3": (66, 184, 2, 58), "long-5": (393, 822, 1, 66)}
        for name, expected in facts.items():
            path = OUTSIDE_LEVELS / f"{name}.lvl"
            level = self.result("level", "check", path)
            count = sum(level["entities"].values())
            self.assertEqual((level["width"], level["solid"], level["exits"], count), expected)
            played = self.result("match", "platformer", "--level", path, "--player", "random",
                                 "--set", "time_limit=10", "--seed", 1)
            self.assertGreater(played["ticks"], 100)

    def test_two_play_together_online_and_a_third_watches(self):
        server = self.serve()
        join = ("join", server.url + "/r/hill", "--headless", "--json")
        clients = [self.start(*join, "--game", "platformer", "--set", "time_limit=4")]
        server.wait_for_metric("players", 1)
        clients.append(self.start(*join, "--player", "random"))
        server.wait_for_play()
        clients.append(self.start(*join))

        reports = self.agreed_reports(clients)
        self.assertEqual([report["role"] for report in reports], ["player", "player", "spectator"])


if __name__ == "__main__":
    main()
