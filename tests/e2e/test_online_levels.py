"""Rooms on a host's own level, with the real server and real clients."""

import json
import shutil

import harness
from harness import OUTSIDE_LEVELS, ROOT, wait_until
from ports import spare_port
from postgres import Postgres
from servers import OnlineTest

postgres = Postgres()

TITLE = '<b>"a"&amp;\\n%s\'</b>'
DRAWING = """
+---+---+---+
| 1       3 |
+   +---+   +
| 4       2 |
+---+---+---+
"""
TILES = "40 4\n" + "0 " * 80 + "\n" + "0 " * 38 + "4 0\n" + "2 " * 40 + "\n"


class LevelTest(OnlineTest):
    def write_map(self, title="\x1b\a\x9b" + TITLE):
        """The control characters are dropped as the file is read."""
        (self.home / "yard.map").write_text(f"title {title}\nset time_limit=3 aftermath=0{DRAWING}",
                                            encoding="utf-8")
        return "yard.map"

    def write_level(self):
        (self.home / "hill.lvl").write_text(TILES)
        (self.home / "hill.ents").write_text("player 1 1\norb 4 1\n")
        return "hill.lvl"

    def enter(self, server, *flags, rounds=1):
        return self.start("join", server.url + "/r/test", "--headless", "--json",
                          "--rounds", rounds, "--player", "idle", *flags)

    def host(self, server, level, *flags, rounds=1):
        client = self.enter(server, "--level", level, *flags, rounds=rounds)
        server.wait_for_log("has 1 level from its host")
        return client

    def assert_replays_have(self, words, *names):
        """A replay carries its level, and verifies only on that."""
        results = [self.result("replay", name, "--verify") for name in names]
        self.assertEqual({result["hash"] for result in results}, {results[0]["hash"]})
        for name in names:
            self.assertIn(words.encode(), (self.home / name).read_bytes())


class Playing(LevelTest):
    def test_a_map_reaches_a_player_and_a_late_spectator_and_its_title_stays_text(self):
        server = self.serve()
        clients = [self.host(server, self.write_map(), "--seats", 2, "--record", "host.replay",
                             rounds=2),
                   self.enter(server, "--no-udp", rounds=2)]
        server.wait_for_play()
        clients.append(self.enter(server, "--record", "late.replay", rounds=2))

        admin = ("admin", "--data", server.data, "rooms")
        self.assertEqual([room["level"] for room in self.result(*admin)], [TITLE])
        self.assertIn(f"(level: {TITLE})\n", self.output(*admin))
        self.assertNotIn("<b>", server.get("/r/TEST")[1] + server.log())

        reports = self.agreed_reports(clients)
        self.assertEqual([report["role"] for report in reports], ["player", "player", "spectator"])
        self.assert_replays_have(TITLE, "host.replay", "late.replay")

    def test_a_level_file_reaches_a_latecomer_who_drops_in(self):
        server = self.serve()
        clients = [self.host(server, self.write_level(), "--seats", 2, "--set", "time_limit=4")]
        early = self.enter(server)
        server.wait_for_metric("matches", 1)
        early.terminate()
        server.wait_for_log("leaves")
        clients.append(self.enter(server, "--record", "late.replay"))
        self.assertEqual(self.agreed_reports(clients)[1]["role"], "player")
        self.assertEqual(self.result("replay", "late.replay", "--verify")["game"], "platformer")

    def test_a_link_with_no_room_code_makes_a_listed_room_that_names_its_level(self):
        server = self.serve()
        link = self.output("level", "link", self.write_map()).strip()
        host = self.start("join", server.url, "--headless", "--json", "--rounds", 1,
                          "--level", link, "--record", "link.replay")
        wait_until(lambda: any("level" in room for room in server.api("rooms")), "the listing")
        self.assertEqual([room["level"] for room in server.api("rooms")], [TITLE])
        self.agreed_reports([host])
        self.assert_replays_have(TITLE, "link.replay")

    def test_the_largest_level_of_the_original_game_is_played(self):
        if not OUTSIDE_LEVELS.exists():
            self.skipTest("the original game's levels are not here")
        largest = max(OUTSIDE_LEVELS.glob("*.lvl"), key=lambda path: path.stat().st_size)
        server = self.serve()
        self.agreed_reports([self.host(server, largest, "--seats", 2, "--set", "time_limit=1"),
                             self.enter(server)])


class Refusals(LevelTest):
    def assert_join_refused(self, server, level, cause):
        err = self.assert_refused(1, cause, "join", server.url + "/r/test", "--headless",
                                  "--level", level)
        self.assertNotIn("\u202e", err + server.log())
        self.assertEqual(server.metric("matches"), 0)

    def test_a_title_that_turns_the_text_round_is_refused_and_never_shown(self):
        self.assert_join_refused(self.serve(), self.write_map("a\u202eb"), "direction")

    def test_a_level_past_the_limit_is_refused_with_the_limit(self):
        (self.home / "huge.lvl").write_text("10000 21\n" + "0 " * 199999 + "4 " + "2 " * 10000)
        (self.home / "huge.ents").write_text("player 1 1\n")
        self.assert_join_refused(self.serve(), "huge.lvl", "up to 200000 tiles")

    def test_a_server_may_keep_to_the_built_in_levels(self):
        self.assert_join_refused(self.serve("--limit", "levels=0"), self.write_map(),
                                 "only the built-in levels")


class Restarts(LevelTest):
    def play_through_a_stop_and_a_kill(self, *flags):
        """The spectator's level can only have come from the store, as no host sends it twice."""
        port = spare_port()
        server = self.serve(*flags, port=port)
        clients = [self.host(server, self.write_map(), "--seats", 2, "--record", "host.replay",
                             rounds=2),
                   self.enter(server, "--no-udp", rounds=2)]
        server.wait_for_play()
        server.stop()
        server = self.serve(*flags, port=port)
        server.wait_for_log("plays on from")
        server.kill()
        server = self.serve(*flags, port=port)
        server.wait_for_log("plays on from")
        clients.append(self.enter(server, "--record", "late.replay", rounds=2))

        reports = self.agreed_reports(clients)
        self.assertEqual([report["reconnects"] for report in reports], [2, 2, 0])
        self.assertNotIn("from its host", server.log())
        self.assert_replays_have(TITLE, "host.replay", "late.replay")
        return server

    def test_a_match_goes_on_in_an_upgraded_database_of_the_release(self):
        released = ROOT / "tests/released/server"
        (self.home / "data").mkdir()
        shutil.copyfile(released / "bankshot.db", self.home / "data/bankshot.db")
        server = self.play_through_a_stop_and_a_kill()
        board = json.loads((released / "leaderboard-tanks.json").read_text(encoding="utf-8"))
        self.assertCountEqual([row["name"] for row in server.api("leaderboard?game=tanks")],
                              [row["name"] for row in board])
        with server.database() as database:
            wait_until(lambda: not database.execute("SELECT * FROM room_levels").fetchall(),
                       "the level to go with its room")

    def test_a_match_goes_on_with_postgres(self):
        url = postgres.new_database()
        self.play_through_a_stop_and_a_kill("--database", url, "--node-url", "/n/1")
        wait_until(lambda: not postgres.sql("SELECT code FROM room_levels", url),
                   "the level to go with its room")


if __name__ == "__main__":
    with postgres:
        harness.main()
