"""What whoever runs a server sees: routes, accounts, options, and what goes wrong."""

import contextlib
import http.client
import shutil
import socket
import sqlite3

from harness import main, wait_until
from raw_client import Reason, Reply, join
from servers import LOOPBACK, SERVE, Listener, OnlineTest, fetch


class Routes(OnlineTest):
    def test_each_route_answers_with_its_status(self):
        server = self.serve()
        statuses = {"/healthz": 200, "/": 200, "/r/abc": 200, "/r/abc).": 200, "/r/abc%5D,": 200,
                    "/api/leaderboard?game=tanks": 200,
                    "/api/leaderboard?game=chess": 400, "/r/no-code": 404, "/data": 404,
                    "/api/leaderboard?game=" + "x" * 600: 400}
        self.assertEqual({path: server.get(path)[0] for path in statuses}, statuses)
        self.assertEqual(server.get("/healthz", method="HEAD"), (200, ""))
        self.assertEqual(server.get("/healthz", method="POST")[0], 405)

    def test_one_connection_serves_several_requests(self):
        server = self.serve()
        with contextlib.closing(http.client.HTTPConnection(LOOPBACK, server.port, 30)) as link:
            for path, body in [("/healthz", b"ok\n"), ("/api/rooms", b"[]")] * 2:
                link.request("GET", path)
                self.assertEqual(link.getresponse().read(), body)

    def test_an_offer_of_http2_is_declined_and_odd_requests_do_no_harm(self):
        server = self.serve()
        preface = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\4\0\0\0\0\0"
        h2c = (b"GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: Upgrade, HTTP2-Settings\r\n"
               b"Upgrade: h2c\r\nHTTP2-Settings: AAMAAABkAAQAAP__\r\n\r\n")
        page = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"
        for request in (h2c, preface, b"CONNECT x:1 HTTP/1.1\r\n\r\n", b"\xff" * 5000, page * 20,
                        b"GET /" + b"x" * 9000 + b" HTTP/1.1\r\n\r\n",
                        b"GET / HTTP/1.1\r\nUpgrade: websocket\r\n\r\n",
                        b"GET /healthz HTTP/1.1\r\nContent-Length: 5\r\n\r\nhello" + page,
                        b"POST / HTTP/1.1\r\nContent-Length: 5\r\n\r\nhello" + page):
            with socket.create_connection((LOOPBACK, server.port), 30) as connection:
                with contextlib.suppress(ConnectionError):
                    connection.sendall(request)
                    self.assertNotIn(b" 101 ", connection.recv(4096), request)
            self.assertEqual(server.get("/healthz")[0], 200)

    def test_only_public_rooms_are_listed(self):
        server = self.serve()
        for request in (join("hidden"), join("open", listed=True, room_name='Zoë\'s "坦克"'),
                        join("open", seats=0)):
            client = server.connect().log_in()
            client.send(request)
            client.expect(Reply.ROOM)
        self.assertEqual(server.api("rooms"), [
            {"code": "OPEN", "name": 'Zoë\'s "坦克"', "game": "tanks", "seats": 2, "players": 1,
             "spectators": 1, "playing": False}])

    def test_metrics_are_on_their_own_address_and_nothing_else_is(self):
        server = self.serve()
        self.assertEqual(server.metric("clients"), 0)
        self.assertEqual(server.get("/metrics")[0], 404)
        self.assertEqual(server.get("/metrics", headers={"Host": "metrics"})[0], 404)
        self.assertEqual(fetch(LOOPBACK, server.metrics_port, "/api/rooms")[0], 404)
        self.assertFalse(server.connect(port=server.metrics_port).upgraded)


class Accounts(OnlineTest):
    def test_a_second_login_takes_the_seat_and_the_first_is_told_why(self):
        server = self.serve()
        first = self.join(server, "--name", "Ada")
        server.wait_for_metric("players", 1)
        second = self.join(server, "--name", "ADA")
        self.assertIn("logged in from somewhere else", self.finish(first, 1)[1])
        self.assertIn("Ada is in room TEST", second.stderr.readline())
        self.assertEqual((server.metric("clients"), server.metric("players")), (1, 1))

    def test_an_interrupted_client_gives_up_its_seat_at_once(self):
        server = self.serve()
        client = self.join(server)
        self.assertIn("is in room", client.stderr.readline())
        client.terminate()
        self.assertIn("interrupted", self.finish(client, 1)[1])
        server.wait_for_log("room TEST closes")
        self.assertNotIn("keeps its seat", server.log())

    def test_a_name_that_belongs_to_someone_else_is_an_error_in_any_spelling(self):
        server = self.serve()
        owner = server.connect().log_in("Zo\u00eb")
        for name in ("Zo\u00eb", "ZO\u00cb", "Zoe\u0308", "\uff3ao\u00eb"):
            self.assert_refused(1, "belongs to someone else",
                                "join", server.url, "--headless", "--name", name)
        self.assertTrue(owner.is_served())

    def test_a_name_with_a_control_character_is_an_error(self):
        server = self.serve()
        for name in ("a\nb", "a\u202eb"):
            self.assert_refused(1, "control or direction-override",
                                "join", server.url, "--headless", "--name", name)

    def test_a_data_folder_named_like_a_uri_holds_the_database(self):
        folder = "file:data?mode=memory&"
        server = self.start(*SERVE, "--data", folder)
        self.assertIn("listening", server.stdout.readline())
        self.assertTrue((self.home / folder / "bankshot.db").exists())

    def test_a_backup_of_a_running_server_restores_its_accounts(self):
        server = self.serve()
        ada = server.connect().log_in("Ada")
        with contextlib.closing(sqlite3.connect(server.data / "bankshot.db")) as database:
            database.execute("VACUUM INTO ?", [str(self.home / "backup.db")])
        server.stop()
        shutil.rmtree(server.data)
        server.data.mkdir()
        shutil.copy(self.home / "backup.db", server.data / "bankshot.db")
        restored = self.serve()
        self.assertEqual(restored.connect().login_refusal("Ada")[0], Reason.NAME_TAKEN)
        self.assertEqual(restored.connect().log_in("Ada", ada.key).server_key, ada.server_key)


class Options(OnlineTest):
    def test_a_trusted_proxy_names_the_client_by_the_last_forwarded_address(self):
        server = self.serve("--trusted-proxy", LOOPBACK, "--limit", "connections=1")
        for forwarded in ("192.0.2.1", "192.0.2.1, 192.0.2.2", "2001:db8::1"):
            server.connect({"X-Forwarded-For": forwarded}).log_in()
        for forwarded in ("192.0.2.9, 192.0.2.2", "2001:db8::2"):
            self.assertEqual(server.connect({"X-Forwarded-For": forwarded}).refusal()[0],
                             Reason.LIMIT)
        server.wait_for_log("connects from 192.0.2.2")

    def test_a_forwarded_address_may_have_a_port_and_brackets(self):
        server = self.serve("--trusted-proxy", LOOPBACK, "--limit", "connections=1")
        for forwarded in ("192.0.2.7:5123", "192.0.2.8:5123", "[2001:db8::1]:443",
                          "[2001:db8:1::1]"):
            server.connect({"X-Forwarded-For": forwarded}).log_in()
        self.assertEqual(server.connect({"X-Forwarded-For": "192.0.2.7:6000"}).refusal()[0],
                         Reason.LIMIT)

    def test_a_client_cannot_hide_the_address_that_the_proxy_adds(self):
        server = self.serve("--trusted-proxy", LOOPBACK)
        server.connect({"X-Forwarded-For": "192.0.2.9\0, 192.0.2.1"}).log_in()
        server.wait_for_log("client 1 connects from 127.0.0.1")
        server.connect({"X-Forwarded-For": "192.0.2.9", "x-forwarded-for": "192.0.2.1:80"}).log_in()
        server.wait_for_log("client 2 connects from 192.0.2.1")

    def test_the_log_says_when_a_proxy_makes_players_share_limits(self):
        for flags, forwarded, remedy in (
            ((), "192.0.2.1", "if it is your proxy, give it as --trusted-proxy"),
            (("--trusted-proxy", LOOPBACK), "unknown", "have it append their address"),
        ):
            server = self.serve(*flags)
            for _ in range(2):
                server.connect({"X-Forwarded-For": forwarded}).log_in()
            server.stop()
            self.assertEqual(server.log().count(f"127.0.0.1 share its limits; {remedy}"), 1)

    def test_a_forwarded_address_from_anyone_else_is_ignored(self):
        server = self.serve("--trusted-proxy", "127.0.0.2")
        server.connect({"X-Forwarded-For": "192.0.2.1"}).log_in()
        server.wait_for_log("connects from 127.0.0.1")

    def test_only_its_own_pages_and_allowed_origins_may_connect(self):
        server = self.serve("--allow-origin", "https://friend.example")
        allowed = {server.url: True, "https://friend.example": True, "null": False,
                   "http://friend.example": False, "https://friend.example.evil.example": False,
                   f"http://{LOOPBACK}": False}
        self.assertEqual({origin: server.connect({"Origin": origin}).upgraded
                          for origin in allowed}, allowed)
        server.wait_for_log("see --allow-origin")

    def test_each_limit_is_named_when_it_is_reached(self):
        server = self.serve("--limit", "clients=2", "--limit", "rooms=0", "--limit", "accounts=1")
        first = server.connect().log_in("Ada")
        first.send(join("one"))
        self.assertEqual(first.refusal(Reply.REFUSED),
                         (Reason.LIMIT, "this server allows 0 rooms from one address"))
        with server.connect() as second:
            self.assertIn("1 new account an hour", second.login_refusal("Bo")[1])
        server.wait_for_log("is gone")
        server.connect().log_in()
        self.assert_refused(1, "the server is full", "join", server.url, "--headless")

    def test_one_address_cannot_use_up_the_sockets_but_a_proxy_is_not_counted(self):
        server = self.serve("--limit", "connections=1", "--trusted-proxy", "127.0.0.3")

        def call(source):
            return self.enterContext(
                socket.create_connection((LOOPBACK, server.port), 30, (source, 0)))

        def is_answered(connection):
            with connection, contextlib.suppress(ConnectionError):
                connection.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
                return b" 200 " in connection.recv(4096)

        held = [call(source) for source in ("127.0.0.2", "127.0.0.3") for _ in range(129)]
        self.assertFalse(is_answered(call("127.0.0.2")))
        self.assertTrue(is_answered(call("127.0.0.3")))
        self.assertTrue(is_answered(call(LOOPBACK)))
        held[0].close()
        wait_until(lambda: is_answered(call("127.0.0.2")), "the socket to be given back", 5)

    def test_sigterm_says_goodbye_and_exits_with_zero(self):
        server = self.serve()
        seated, nameless = server.connect().log_in("Ada"), server.connect()
        seated.send(join("one"))
        seated.expect(Reply.ROOM)
        with socket.create_connection((LOOPBACK, server.port)) as unfinished:
            unfinished.sendall(b"GET /hea")
            server.wait_for_metric("clients", 2)
            server.stop()
        self.assertEqual([seated.refusal()[0], nameless.refusal()[0]], [Reason.RESTARTING] * 2)

    def test_a_proxy_may_put_the_server_under_a_path(self):
        server = self.serve()
        paths = []

        def serve(connection):
            paths.append(connection.recv(4096).split()[1])

        self.assert_refused(1, "cannot reach",
                            "join", Listener(self, serve).url + "/games/r/abc", "--headless")
        self.assertEqual(paths, [b"/games/r/ABC"])
        server.url += "/games"
        self.assertIn("is in room TEST", self.join(server).stderr.readline())

    def test_the_client_ignores_proxies_in_the_environment(self):
        server = self.serve()
        proxy = Listener(self, lambda connection: None)
        for value in (proxy.url, f"{LOOPBACK}:{proxy.port}"):
            for name in ("http_proxy", "https_proxy", "all_proxy"):
                self.env[name] = self.env[name.upper()] = value
            self.env["no_proxy"] = self.env["NO_PROXY"] = ""
            self.assertIn("is in room", self.join(server).stderr.readline())
        self.assertEqual(proxy.accepted, [])


class Failures(OnlineTest):
    def bound(self, kind):
        taken = self.enterContext(socket.socket(type=kind))
        taken.bind((LOOPBACK, 0))
        return taken.getsockname()[1]

    def test_a_port_in_use_is_named(self):
        tcp, udp = self.serve().port, self.bound(socket.SOCK_DGRAM)
        for port, flags in ((tcp, ("--port", tcp)), (udp, ("--port", udp)),
                            (tcp, ("--port", 0, "--metrics", f"{LOOPBACK}:{tcp}"))):
            self.assert_refused(1, f"port {port} of 127.0.0.1: the port is in use",
                                "serve", "--bind", LOOPBACK, *flags)

    def test_an_unreachable_server_is_named(self):
        address = f"{LOOPBACK}:{self.bound(socket.SOCK_STREAM)}"
        for scheme in ("", "https://"):
            self.assert_refused(1, f"cannot reach {address}: nothing accepts the connection",
                                "join", scheme + address, "--headless")

    def test_a_server_that_is_not_bankshot_is_named(self):
        for answer in (b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n",
                       b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi", b"SSH-2.0-Mock\r\n", b""):
            def serve(connection, answer=answer):
                connection.recv(4096)
                connection.sendall(answer)

            self.assert_refused(1, "not a Bankshot server",
                                "join", Listener(self, serve).url, "--headless")

    def test_a_redirect_is_not_followed(self):
        elsewhere = Listener(self, lambda connection: None)

        def serve(connection):
            connection.recv(4096)
            connection.sendall(f"HTTP/1.1 302 Found\r\nLocation: {elsewhere.url}/\r\n"
                               "Content-Length: 0\r\n\r\n".encode())
            connection.recv(1)

        err = self.assert_refused(1, "cannot reach", "join", Listener(self, serve).url,
                                  "--headless")
        self.assertEqual(elsewhere.accepted, [])
        self.assertIn("not a Bankshot server", err)

    def test_a_data_folder_that_cannot_be_written_is_named(self):
        (self.home / "file").touch()
        err = self.assert_refused(1, "the data folder cannot be written",
                                  *SERVE, "--data", "file/data")
        self.assertIn("file/data", err)

    def test_a_newer_or_damaged_database_is_refused_and_untouched(self):
        self.serve().stop()
        path = self.home / "data" / "bankshot.db"
        with contextlib.closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version = 99")
        for contents, cause in ((path.read_bytes(), "format 99; get a newer Bankshot"),
                                (b"junk" * 1024, "not a database")):
            path.write_bytes(contents)
            self.assert_refused(1, cause, *SERVE, "--data", "data")
            self.assertEqual(list(path.parent.iterdir()), [path])
            self.assertEqual(path.read_bytes(), contents)

    def test_bad_flags_for_serve_are_wrong_usage(self):
        for cause, *flags in (
            ("--port", "--port", 65536),
            ("numeric", "--bind", "nowhere"),
            ("ADDR:PORT", "--metrics", "9100"),
            ("ADDR:PORT", "--metrics", "[::1]"),
            ("go together", "--cert", "x"),
            ("numeric", "--trusted-proxy", "proxy"),
            ("at most 16", *("--trusted-proxy", LOOPBACK) * 17),
            ("SCHEME://HOST", "--allow-origin", "friend.example"),
            ("SCHEME://HOST", "--allow-origin", "https://friend.example/"),
            ("clients", "--limit", "clients=0"),
            ("unknown", "--limit", "tanks=1"),
        ):
            self.assert_refused(2, cause, *SERVE, *flags)

    def test_bad_urls_and_flags_for_join_are_wrong_usage(self):
        address = f"{LOOPBACK}:{self.bound(socket.SOCK_STREAM)}"
        for cause, *words in (
            ("name a server",),
            ("http:// or https://", f"ftp://{address}"),
            ("the port", f"{LOOPBACK}:0"),
            ("room code", f"http://{address}/r/no-code"),
            ("--seats", address, "--seats", 9),
            ("not both", address, "--watch", "--player", "smith"),
            ("no window", address, "--player", "human"),
            ("snake has no levels", address, "--game", "snake", "--level", "x.lvl"),
        ):
            self.assert_refused(2, cause, "join", "--headless", *words)


if __name__ == "__main__":
    main()
