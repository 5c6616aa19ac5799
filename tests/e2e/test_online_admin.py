"""`bankshot admin`, with a server running and without, on a data folder and on PostgreSQL."""

import contextlib
import json
import os
import shutil
import signal
import sqlite3
import stat
import time
import unittest

from harness import ROOT, main, wait_until
from postgres import Postgres
from raw_client import Reason, Reply, join
from servers import OnlineTest

# The promise is 2 s. A test that shares its processor gets more.
SOON = 10
NOBODY = 65534


class AdminTest(OnlineTest):
    def admin(self, *words):
        return self.result("admin", "--data", "data", *words)

    def assert_admin_refuses(self, status, cause, *words):
        self.assert_refused(status, cause, "admin", "--data", "data", *words)

    def use_released_data(self):
        (self.home / "data").mkdir()
        shutil.copyfile(ROOT / "tests/released/server/bankshot.db", self.home / "data/bankshot.db")

    def enter(self, server, code, name=""):
        client = server.connect().log_in(name)
        client.send(join(code, room_name="A room"))
        client.expect(Reply.ROOM)
        return client

    def names(self):
        return [account["name"] for account in self.admin("accounts")]


class Stopped(AdminTest):
    def test_accounts_are_renamed_banned_and_deleted(self):
        self.use_released_data()
        self.assertEqual(self.admin("rename", "neo", "Robert'); --"), {"name": "Robert'); --"})
        self.admin("delete", "ZOŚKA")
        self.admin("ban", "Sam", "--for", "1h30m", "--reason", "100% rude")
        self.assertEqual(self.admin("accounts"), [
            {"name": name, "banned": name == "Sam"}
            for name in ("Aslı", "Robert'); --", "Sam", "S\N{CYRILLIC SMALL LETTER A}m", "小明")])
        self.assertIn("Sam\tbanned\n", self.output("admin", "accounts", "--data", "data"))

        [ban] = self.admin("bans")
        self.assertAlmostEqual(ban.pop("seconds_left"), 5400, delta=60)
        self.assertEqual(ban, {"name": "Sam", "reason": "100% rude"})
        self.admin("unban", "sam")
        self.assertEqual(self.admin("bans"), [])

    def test_an_ipv6_address_is_banned_with_its_network(self):
        self.admin("ban", "2001:db8::1")
        self.admin("ban", "::ffff:192.0.2.7")
        self.assertEqual([(ban["address"], ban["seconds_left"]) for ban in self.admin("bans")],
                         [("192.0.2.7", None), ("2001:db8::/64", None)])
        self.assert_admin_refuses(1, "not banned", "unban", "2001:db8:0:1::1")
        self.admin("unban", "[2001:db8::2]")
        self.assert_admin_refuses(1, "not banned", "unban", "2001:db8::/64")

    def test_bad_input_is_refused_with_its_cause(self):
        self.assert_admin_refuses(1, "name the server's folder with --data", "accounts")
        self.assertFalse((self.home / "data").exists())
        self.use_released_data()
        for status, cause, *words in [
            (2, "admin needs a command: accounts"),
            (2, 'unknown command "kick"', "kick"),
            (2, "bankshot admin rename OLD NEW", "rename", "Sam"),
            (2, "in quotes", "delete", "Big", "Sam"),
            (2, "--for and --reason go with ban", "delete", "Sam", "--for", "1h"),
            *[(2, "--for takes a time", "ban", "Sam", "--for", duration)
              for duration in ("5", "0s", "-1h", "1 month", "1h30", "9999999999d", "")],
            (2, "control", "ban", "Sam", "--reason", "a\nb"),
            (1, 'no account called "Ann"', "ban", "Ann"),
            (1, 'no account called "Ann"', "recover", "Ann"),
            (1, "one IPv4 address or one IPv6 /64", "ban", "192.0.2.0/24"),
            (1, "belongs to someone else", "rename", "Neo", "sam"),
            (1, "rename or delete it first", "reserve", "Sam"),
            (1, "there is no room ABC", "close", "abc"),
            (1, "1 to 200 characters", "say", "x" * 201),
        ]:
            self.assert_admin_refuses(status, cause, *words)
        self.assertEqual(len(self.names()), 6)

    @unittest.skipUnless(os.geteuid() == 0, "it needs root")
    def test_root_leaves_the_files_to_the_folders_owner(self):
        data = self.home / "data"
        data.mkdir()
        os.chown(data, NOBODY, NOBODY)
        self.admin("reserve", "Admin")
        self.serve().kill()
        self.assertEqual(
            {path.name: (path.stat().st_uid, stat.S_IMODE(path.stat().st_mode))
             for path in data.iterdir()},
            {"bankshot.db" + suffix: (NOBODY, 0o600) for suffix in ("", "-wal", "-shm")})


class Running(AdminTest):
    def test_rooms_are_listed_told_and_closed_and_go_with_their_server(self):
        servers = [self.serve(), self.serve()]
        ann, bo = self.enter(servers[0], "ONE", "Ann"), self.enter(servers[1], "TWO")
        self.assertEqual(sorted(self.admin("rooms"), key=lambda room: room["code"]), [
            {"code": code, "name": "A room", "game": "tanks", "seats": 2, "players": 1,
             "spectators": 0, "playing": False, "private": True} for code in ("ONE", "TWO")])

        self.assertEqual(self.admin("say", "Back at", "9%s"), {"clients": 2})
        for client in (ann, bo):
            self.assertEqual(client.expect(Reply.ANNOUNCEMENT).string(), "Back at 9%s")
        self.admin("close", "one")
        self.assertEqual(ann.refusal(Reply.LEFT)[0], Reason.CLOSED)
        self.assertTrue(ann.is_served())

        servers[1].kill()
        self.assertEqual(self.admin("rooms"), [])
        servers[0].kill()
        self.assertEqual(self.admin("rooms"), [])

    def test_an_account_that_is_online_is_renamed_banned_or_deleted(self):
        server = self.serve()
        ann, bo, cy = (self.enter(server, name, name) for name in ("Ann", "Bo", "Cy"))
        self.admin("rename", "Ann", "Annabel")
        self.admin("ban", "Bo", "--reason", "spam", "--for", "2d")
        self.admin("delete", "Cy")

        self.assertEqual(bo.refusal(), (
            Reason.BANNED, "this account is banned from this server for another 2 days: spam"))
        self.assertEqual(cy.refusal(), (Reason.SIGNED_OUT, "this account has been deleted"))
        self.assertEqual(ann.expect(Reply.ACCOUNT).string(), "Annabel")
        watcher = server.connect().log_in()
        watcher.send(join("Ann", seats=0))
        self.assertIn(b"Annabel", watcher.expect(Reply.ROOM).rest)

    def test_a_banned_address_is_sent_away_and_kept_out_until_the_ban_ends(self):
        server = self.serve()
        guest = server.connect().log_in()
        self.admin("ban", "127.0.0.1", "--reason", "too loud")
        self.assertEqual(guest.refusal()[0], Reason.BANNED)
        self.assert_refused(1, "this address is banned from this server: too loud",
                            "join", server.url, "--headless")

        self.admin("ban", "127.0.0.1", "--for", "1s")
        time.sleep(1)
        self.admin("rooms")
        self.assertTrue(server.connect().log_in().is_served())

    def test_a_recovered_account_and_a_backup_work_for_a_new_device(self):
        self.use_released_data()
        server = self.serve()
        code = self.admin("recover", "Zośka")["code"]
        self.admin("reserve", "Admin")
        self.admin("backup", "file:backup.db")
        self.assert_admin_refuses(1, "File exists", "backup", "file:backup.db")
        server.stop()

        backup = self.home / "file:backup.db"
        self.assertEqual(stat.S_IMODE(backup.stat().st_mode), 0o600)
        backup.replace(server.data / "bankshot.db")
        server = self.serve()
        self.start("join", server.url, "--headless", "--name", "Zośka", "--code", code)
        server.wait_for_log("logs in as the account Zośka")
        self.assert_refused(1, "reserved", "join", server.url, "--headless", "--name", "Adrnin")

    def test_the_leaderboard_follows_any_process(self):
        self.use_released_data()
        server = self.serve()
        self.assertEqual(server.api("leaderboard")[0], {
            "name": "Zośka", "wins": 3, "rounds": 3, "rating": 1000, "rated": False,
            "program": False})
        self.admin("delete", "Zośka")
        with server.database() as database:
            database.execute("UPDATE scores SET wins = 1 WHERE wins = 2")
        wait_until(lambda: [row["wins"] for row in server.api("leaderboard")] == [1, 0, 0],
                   "the changes", SOON)

    def test_a_frozen_server_is_reported_and_does_not_obey_late(self):
        server = self.serve()
        client = self.enter(server, "ONE")
        # The lock keeps it from being frozen in the middle of a save, which is another error.
        with server.database() as database:
            database.execute("BEGIN IMMEDIATE")
            server.process.send_signal(signal.SIGSTOP)
            os.waitpid(server.process.pid, os.WUNTRACED)
        try:
            self.assert_admin_refuses(1, "has not answered", "close", "ONE")
        finally:
            server.process.send_signal(signal.SIGCONT)
        self.assertEqual(len(self.admin("rooms")), 1)
        self.assertTrue(client.is_served())


POSTGRES = Postgres()

# Each column that the copy could miss has a value that is not its default.
EVERY_KIND_OF_ROW = """
INSERT INTO accounts (id, name, name_key) VALUES (40, 'Gone', 'gone');
INSERT INTO credentials VALUES (70, 40, 'device', x'01', '', 0, 1, 1);
DELETE FROM accounts WHERE id = 40;
INSERT INTO credentials VALUES (50, 1, 'device', x'00ff27', 'Zoś''s phone', 1, 1000, 2000);
UPDATE scores SET program = 1, rating = 1234, mean = 1500.125, deviation = 0.1, first_beaten = 2,
    proven = 3 WHERE wins = 3;
INSERT INTO rivalries VALUES (1, 'tanks', 2, 3, -0.3);
INSERT INTO rounds VALUES (-9223372036854775807, 5);
INSERT INTO nodes VALUES (9, '/n/1', 'host:1', 1, 2, 3, 4, 5, 1);
INSERT INTO rooms VALUES ('ABC', 9, 8, 1, 2, 3, 4, -5, 6, 'Ann', 'tanks', 7, 8, 9, 10, x'000102',
    'Yard');
INSERT INTO room_levels VALUES ('ABC', x'030004');
INSERT INTO places VALUES (1, 'ABC');
"""
ONLY_FOR_RUNNING_SERVERS = {"orders", "answers", "logins"}


def as_in_postgres(value):
    return "\\x" + value.hex() if isinstance(value, bytes) else value


class OnPostgres(AdminTest):
    def setUp(self):
        super().setUp()
        self.url = POSTGRES.new_database()

    def fleet_admin(self, *words):
        return self.result("admin", "--database", self.url, *words)

    def assert_fleet_refuses(self, status, cause, *words, url=None):
        return self.assert_refused(status, cause, "admin", "--database", url or self.url, *words)

    def node(self):
        return self.serve("--database", self.url)

    def open_data(self):
        return contextlib.closing(sqlite3.connect(self.home / "data/bankshot.db"))

    def assert_same_rows(self, source, table):
        rows = source.execute(f"SELECT * FROM {table}")
        columns = [column[0] for column in rows.description]
        expected = [dict(zip(columns, map(as_in_postgres, row))) for row in rows]
        found = [json.loads(row) for [row] in
                 POSTGRES.sql(f"SELECT to_json(t) FROM {table} t", self.url)]
        self.assertTrue(expected, table)
        self.assertCountEqual(found, expected, table)

    def test_every_table_and_column_is_imported_and_ids_go_on(self):
        self.use_released_data()
        self.admin("reserve", "Admin")
        self.admin("ban", "Sam", "--for", "1d", "--reason", "rude")
        self.admin("ban", "192.0.2.7")
        with self.open_data() as source:
            source.executescript(EVERY_KIND_OF_ROW)
            before = list(source.iterdump())
        self.assertEqual(self.fleet_admin("import", "data"), {"accounts": 6})

        with self.open_data() as source:
            self.assertEqual(list(source.iterdump()), before)
            tables = {name for [name] in source.execute(
                "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")}
            for table in tables - ONLY_FOR_RUNNING_SERVERS:
                self.assert_same_rows(source, table)
        self.assertEqual(
            POSTGRES.sql("SELECT nextval('accounts_id_seq'), nextval('credentials_id_seq')",
                         self.url), [["41", "71"]])
        self.assert_fleet_refuses(1, "already has accounts", "import", "data")

    def test_a_released_folder_is_imported_and_managed(self):
        self.use_released_data()
        self.assertEqual(self.fleet_admin("import", "data"), {"accounts": 6})
        self.assertEqual(self.fleet_admin("accounts"), self.admin("accounts"))
        self.fleet_admin("rename", "neo", "Robert'); --")
        self.fleet_admin("delete", "Aslı")
        self.fleet_admin("reserve", "Admin")
        self.fleet_admin("ban", "Sam", "--for", "1h")
        self.assertEqual(self.fleet_admin("reserved"), [{"name": "Admin"}])
        self.assertEqual([ban["name"] for ban in self.fleet_admin("bans")], ["Sam"])
        self.fleet_admin("unban", "Sam")
        self.assertEqual([row["name"] for row in self.fleet_admin("accounts") if not row["banned"]],
                         ["Robert'); --", "Sam", "S\N{CYRILLIC SMALL LETTER A}m", "Zośka", "小明"])

        node = self.node()
        self.assertEqual(node.api("leaderboard")[0]["wins"], 3)
        code = self.fleet_admin("recover", "Zośka")["code"]
        self.start("join", node.url, "--headless", "--name", "Zośka", "--code", code)
        node.wait_for_log("logs in as the account Zośka")

    def test_import_waits_for_servers_on_either_side_to_stop(self):
        self.assert_fleet_refuses(1, "cannot read", "import", "data")
        self.assertFalse((self.home / "data").exists())
        self.use_released_data()
        with self.open_data() as older_server:
            older_server.execute("SELECT * FROM accounts").fetchall()
            self.assert_fleet_refuses(1, "stop it first", "import", "data")
            self.assertEqual(older_server.execute("PRAGMA user_version").fetchone(), (1,))
        server = self.serve()
        self.assert_fleet_refuses(1, "stop it first", "import", "data")
        server.stop()

        node = self.node()
        self.assert_fleet_refuses(1, "another key; stop them first", "import", "data")
        self.assertEqual(self.fleet_admin("accounts"), [])
        node.stop()
        self.assertEqual(self.fleet_admin("import", "data"), {"accounts": 6})

    def test_orders_and_bans_reach_every_node(self):
        nodes = [self.node(), self.node()]
        ann, bo = self.enter(nodes[0], "ONE", "Ann"), self.enter(nodes[1], "TWO", "Bo")
        self.assertCountEqual([room["code"] for room in self.fleet_admin("rooms")], ["ONE", "TWO"])
        self.assertTrue(ann.is_served() and bo.is_served())
        self.assertEqual(self.fleet_admin("say", "Hello"), {"clients": 2})
        for client in (ann, bo):
            self.assertEqual(client.expect(Reply.ANNOUNCEMENT).string(), "Hello")
            self.assertTrue(client.is_served())
        self.fleet_admin("close", "one")
        self.assertEqual(ann.refusal(Reply.LEFT)[0], Reason.CLOSED)
        self.assertTrue(bo.is_served())
        self.fleet_admin("ban", "Bo")
        self.assertEqual(bo.refusal()[0], Reason.BANNED)

    def test_bad_input_is_refused_with_its_cause_and_never_the_password(self):
        place = f"127.0.0.1:{POSTGRES.port}"
        for status, cause, url, *words in [
            (1, "pg_dump", self.url, "backup", "file"),
            (2, "not both", self.url, "accounts", "--data", "data"),
            (2, "import takes a data folder", self.url, "import", self.url),
            (2, "takes a postgresql:// URL", "postgresql:/bankshot:hunter2@", "accounts"),
            (1, 'database "absent" does not exist', POSTGRES.url("absent"), "accounts"),
            (1, "authentication failed", f"postgres://bankshot:hunter2@{place}/x", "accounts"),
            (1, "No such file", "postgresql://a:hunter2@/x?host=" + str(self.home), "accounts"),
            (1, "its encoding is LATIN1",
             POSTGRES.new_database("TEMPLATE template0 ENCODING 'LATIN1'"), "accounts"),
            *[(1, "its URL is not of the form", "postgresql://" + rest, "accounts") for rest in (
                f"bankshot:hunter2%zz@{place}/x", f"127.0.0.1:hunter2/2@{place}/x",
                f"bankshot:x@hunter2@{place}/x", "127.0.0.1:hunter2/x",
                f"{place}/x&password=hunter2", f"{place}/x?password=a&hunter2")],
        ]:
            message = self.assert_fleet_refuses(status, cause, *words, url=url)
            self.assertNotRegex(message, f"hunter2|{POSTGRES.password}")
            self.assertEqual(len(message.splitlines()), status, message)
        self.assert_admin_refuses(2, "import needs the --database", "import", "data")

    def test_the_databases_notices_are_not_printed(self):
        name = self.url.rsplit("/", 1)[1]
        POSTGRES.sql(f"ALTER DATABASE {name} SET client_min_messages = debug5")
        self.assertEqual(self.finish(self.start("admin", "--database", self.url, "bans", "--json")),
                         ("[]\n", ""))

    def test_a_node_outlasts_a_restart_of_the_database(self):
        with Postgres() as own:
            self.url = own.new_database()
            node = self.node()
            ann = self.enter(node, "ONE", "Ann")
            own.stop("immediate")
            self.assert_fleet_refuses(1, "Connection refused", "accounts")
            node.wait_for_log("not being saved")
            self.assertTrue(ann.is_served())
            own.start()
            self.assertTrue(ann.is_served())
            node.wait_for_log("saving works again")
            self.assertTrue(ann.is_served())
            self.fleet_admin("ban", "Ann")
            self.assertEqual(ann.refusal()[0], Reason.BANNED)
            node.stop()
            self.assertNotIn(own.password, node.log())


if __name__ == "__main__":
    with POSTGRES:
        main()
