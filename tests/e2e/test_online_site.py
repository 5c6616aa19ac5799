"""What a browser gets from a server: the client's files, and the invitations that lead to them."""

import contextlib
import gzip
import http.client
import json
import os
import pty
import re
import socket
import subprocess
import time
from pathlib import Path
from urllib.parse import urljoin

from harness import BANKSHOT, main
from raw_client import Reach, Reason, Reply, join
from servers import LOOPBACK, OnlineTest

BUILT = Path(BANKSHOT).parent / "web"
PUBLIC_URL = "https://arcade.example/fun/games"
TYPES = {
    ".catalog": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
QUIET_ZONE = 4


class SiteTest(OnlineTest):
    def start_site(self, *flags):
        """Starts a server. All of a test's requests then share one connection to it."""
        self.server = self.serve(*flags)
        self.link = self.enterContext(
            contextlib.closing(http.client.HTTPConnection(LOOPBACK, self.server.port, 30)))
        self.link.connect()
        self.link.auto_open = False

    def get(self, path, headers=None, method="GET"):
        self.link.request(method, path, headers=headers or {})
        response = self.link.getresponse()
        response.body = response.read()
        return response

    def assert_serves(self, path, name):
        response = self.get(path)
        self.assertEqual((response.status, response.body), (200, (BUILT / name).read_bytes()), path)

    def assert_redirects(self, path, seen_as, target):
        response = self.get(path)
        self.assertEqual((response.status, urljoin(seen_as, response.headers["Location"])),
                         (301, target))

    def policy(self, headers=None):
        text = self.get("/", headers).headers["Content-Security-Policy"]
        return dict(directive.split(" ", 1) for directive in text.split("; "))


class Files(SiteTest):
    def test_the_page_is_at_the_root_and_at_every_room(self):
        self.start_site()
        for path in ("/", "/?from=a-friend", "/r/abc", "/r/" + "Z" * 16):
            self.assert_serves(path, "index.html")
        self.assert_redirects("/r/abc/", "http://a/games/r/abc/", "http://a/games/r/ABC")

    def test_each_file_is_beside_both_pages_with_its_type_in_each_encoding(self):
        self.start_site()
        files = [file for file in BUILT.iterdir() if file.name != "site.json"]
        self.assertLessEqual({".css", ".js", ".wasm"}, {file.suffix for file in files})
        for file in files:
            self.assert_serves(f"/{file.name}", file.name)
            self.assert_serves(f"/r/{file.name}", file.name)
            response = self.get(f"/{file.name}", {"Accept-Encoding": "gzip"})
            self.assertEqual(response.headers["Content-Type"], TYPES[file.suffix])
            self.assertEqual(gzip.decompress(response.body), file.read_bytes())
            self.assertEqual(response.body[3:8], bytes(5), "a name or a time in the gzip header")
            packed = self.get(f"/{file.name}", {"Accept-Encoding": "br"}).body
            self.assertEqual(subprocess.check_output(["brotli", "-d"], input=packed),
                             file.read_bytes())

    def test_the_page_is_told_that_it_has_a_server(self):
        self.start_site()
        built = json.loads((BUILT / "site.json").read_text())
        self.assertFalse(built["server"])
        packed = self.get("/r/site.json", {"Accept-Encoding": "gzip"}).body
        for body in (self.get("/site.json").body, gzip.decompress(packed)):
            self.assertEqual(json.loads(body), {**built, "server": True})

    def test_a_server_that_is_stopping_gives_the_page_or_is_unavailable(self):
        self.start_site()
        statuses = {self.get("/").status}
        self.server.process.terminate()
        with contextlib.suppress(OSError, http.client.HTTPException):
            while True:
                statuses.add(self.get("/").status)
        self.assertEqual(self.server.process.wait(60), 0)
        self.assertEqual(statuses - {503}, {200})

    def test_the_site_lists_its_files(self):
        listed = json.loads((BUILT / "site.json").read_text())["files"]
        self.assertCountEqual([*listed, "site.json"], [file.name for file in BUILT.iterdir()])

    def test_nothing_else_is_found(self):
        self.start_site()
        for path in ("/r", "/r/", "/r/" + "Z" * 17, "/r/" + "Z" * 17 + "/", "/r/abc/style.css",
                     "/r/r/style.css", "/style.css/", "/style.css.gz", "/STYLE.CSS", "/games/",
                     "/r/a-b/", "/r/healthz/x"):
            self.assertEqual(self.get(path).status, 404, path)

    def test_a_levels_link_with_an_escaped_hash_says_how_to_fix_it(self):
        self.start_site()
        response = self.get("/%23level=" + "1a" * 400)
        self.assertEqual(response.status, 404)
        self.assertIn(b"changed into %23", response.body)

    def test_head_gives_the_headers_of_get_and_no_body(self):
        self.start_site()
        for encoding in ("gzip", "identity"):
            head, get = (self.get("/bankshot.wasm", {"Accept-Encoding": encoding}, method)
                         for method in ("HEAD", "GET"))
            self.assertEqual((head.status, head.getheaders()), (200, get.getheaders()))

    def test_a_client_that_asks_on_without_reading_holds_up_nobody_and_is_cut_off(self):
        self.start_site()
        size = (BUILT / "bankshot.wasm").stat().st_size
        with socket.socket() as stalled:
            stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            stalled.settimeout(30)
            stalled.connect((LOOPBACK, self.server.port))
            # Far more than the system's buffers hold, each after the one before has been answered.
            with self.assertRaises(ConnectionError):
                for _ in range(128 * 2**20 // size):
                    stalled.sendall(b"GET /bankshot.wasm HTTP/1.1\r\nHost: x\r\n\r\n")
                    self.assert_serves("/", "index.html")
                    time.sleep(0.02)
        self.assert_serves("/", "index.html")


class Headers(SiteTest):
    def test_an_encoding_is_sent_only_where_it_is_accepted(self):
        self.start_site()
        choices = {
            "br": ["br", "gzip, deflate, br, zstd", "br, gzip; Q=0.000 , *"],
            "gzip": ["gzip", "deflate, GZIP", "gzip;q=0.001", "gzip ; q=1.0, br;q=0", "*",
                     "*;q=0, gzip"],
            None: ["identity", "brief", "gzipped", "gzip;q=0", "br;q=0, gzip; Q=0.000 , *", "*;q=0",
                   ";,;"],
        }
        for encoding, values in choices.items():
            for value in values:
                headers = self.get("/", {"Accept-Encoding": value}).headers
                self.assertEqual(headers["Content-Encoding"], encoding, value)
                self.assertEqual(headers["Vary"], "Accept-Encoding")

    def test_each_file_and_encoding_has_a_strong_tag_of_its_own(self):
        self.start_site()
        tags = [self.get(f"/{file.name}", {"Accept-Encoding": encoding}).headers["ETag"]
                for file in BUILT.iterdir() for encoding in ("br", "gzip", "identity")]
        self.assertEqual(len(set(tags)), len(tags))
        for tag in tags:
            self.assertRegex(tag, '^"[0-9a-f]+"$')

    def test_a_matching_tag_saves_the_body(self):
        self.start_site()
        fresh = self.get("/")
        tag = fresh.headers["ETag"]
        self.assertEqual(fresh.headers["Cache-Control"], "no-cache")
        for value in (tag, f"W/{tag}", f'"old", W/"older",{tag}', "*"):
            response = self.get("/", {"If-None-Match": value})
            self.assertEqual(response.status, 304, value)
            for name in ("ETag", "Vary", "Cache-Control", "Content-Security-Policy"):
                self.assertEqual(response.headers[name], fresh.headers[name])
        for value in ('"old"', tag[:-1], tag + "x", "W/", ",", '"*"'):
            self.assertEqual(self.get("/", {"If-None-Match": value}).body, fresh.body, value)
        self.assertEqual(self.get("/", {"If-None-Match": tag, "Accept-Encoding": "gzip"}).status,
                         200)

    def test_the_page_may_use_nothing_but_its_own_server(self):
        self.start_site()
        self.assertEqual(self.policy(), {
            "default-src": "'none'", "script-src": "'self' 'wasm-unsafe-eval'",
            "manifest-src": "'self'", "worker-src": "'self'",
            "style-src": "'self'", "img-src": "'self'",
            "connect-src": "'self'", "base-uri": "'none'",
            "form-action": "'none'", "frame-ancestors": "'none'"})
        for path in ("/", "/bankshot.wasm", "/api/rooms", "/missing"):
            headers = self.get(path).headers
            self.assertEqual((headers["X-Content-Type-Options"], headers["Referrer-Policy"]),
                             ("nosniff", "no-referrer"))

    def test_the_host_stays_out_of_the_policy(self):
        self.start_site()
        for host in ("arcade.example", "a; script-src *", "*"):
            self.assertEqual(self.policy({"Host": host})["connect-src"], "'self'", host)


class PublicUrl(SiteTest):
    def test_it_is_printed_first(self):
        self.start_site("--public-url", "HTTPS://Arcade.Example:443/fun/games/")
        self.server.stop()
        self.assertEqual([self.server.url, *self.server.process.stdout.read().split()],
                         [PUBLIC_URL, f"http://{LOOPBACK}:{self.server.port}"])

    def test_routes_answer_with_and_without_its_prefix(self):
        self.start_site("--public-url", PUBLIC_URL)
        for prefix in ("", "/fun/games"):
            self.assert_serves(f"{prefix}/", "index.html")
            self.assert_serves(f"{prefix}/r/abc", "index.html")
            self.assert_serves(f"{prefix}/r/bankshot.wasm", "bankshot.wasm")
            self.assertEqual(self.get(f"{prefix}/api/rooms").body, b"[]")
        self.assert_redirects("/fun/games", PUBLIC_URL, PUBLIC_URL + "/")
        for path in ("/fun/", "/fun/gamesstyle.css", "/fun/games/fun/games/"):
            self.assertEqual(self.get(path).status, 404, path)

    def test_a_prefix_may_look_like_a_route(self):
        self.start_site("--public-url", "https://arcade.example/api")
        for path in ("/api/rooms", "/api/api/rooms"):
            self.assertEqual(self.get(path).body, b"[]")

    def test_its_pages_may_connect_whatever_a_proxy_makes_of_host(self):
        self.start_site("--public-url", PUBLIC_URL)
        self.assertEqual(self.policy({"Host": "upstream:7777"})["connect-src"], "'self'")
        allowed = {"https://arcade.example": True, "http://arcade.example": False,
                   "https://arcade.example:8443": False, "https://arcade.example.org": False}
        self.assertEqual({origin: self.server.connect({"Origin": origin}).upgraded
                          for origin in allowed}, allowed)

    def test_a_bad_one_is_wrong_usage_for_serve_and_for_the_menu(self):
        for cause, url in (
            ("start with http:// or https://", "arcade.example"),
            ("http:// or https://", "ftp://arcade.example"),
            ("an address is HOST", "https://"),
            ("an address is HOST", "https://ann@arcade.example"),
            ("the port", "https://arcade.example:0"),
            ("query", "https://arcade.example/?a=b"),
            ("without a room", "https://arcade.example/r/ABC"),
            ("without a room", "https://arcade.example/r"),
            ("its path", "https://arcade.example/a%20b"),
            ("its path", "https://arcade.example/a/../b"),
            ("at most 120", "https://arcade.example/" + "a" * 100),
        ):
            for command in (["serve"], []):
                err = self.assert_refused(2, cause, *command, "--bind", LOOPBACK,
                                          "--public-url", url)
                self.assertIn("--public-url takes", err)


class Invitations(OnlineTest):
    def scan(self, rows):
        """What a scanner reads from rows of modules, which include the quiet zone."""
        scale = 4
        pixels = b"".join(bytes(0 if dark else 255 for dark in row for _ in range(scale)) * scale
                          for row in rows)
        path = self.home / "code.pgm"
        path.write_bytes(f"P5 {len(rows[0]) * scale} {len(rows) * scale} 255\n".encode() + pixels)
        return subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", path], text=True,
                              capture_output=True, check=True).stdout.strip()

    def assert_invited(self, server, came_by, link, reach):
        client = server.connect().log_in(came_by=came_by)
        client.send(join("den"))
        *words, rows = client.invitation()
        self.assertEqual(words, [link, reach])
        side, blank = [0] * QUIET_ZONE, [[0] * len(rows)] * QUIET_ZONE
        self.assertEqual(self.scan([side + row + side for row in blank + rows + blank]), link)

    def test_the_code_holds_the_link_by_which_the_client_came(self):
        server = self.serve()
        self.assert_invited(server, server.url, server.url + "/r/DEN", Reach.MACHINE)
        self.assert_invited(server, "den.local", "http://den.local:7777/r/DEN", Reach.NETWORK)

    def test_the_code_holds_the_public_url(self):
        server = self.serve("--public-url", PUBLIC_URL)
        self.assert_invited(server, LOOPBACK, PUBLIC_URL + "/r/DEN", Reach.ANYONE)

    def test_a_client_that_gives_no_address_is_sent_none(self):
        client = self.serve().connect().log_in()
        client.expect(Reply.ROOMS)
        client.send(join("den"))
        self.assertEqual(client.receive().int(), Reply.ROOM)

    def test_a_bad_address_is_refused_and_stays_out_of_the_log(self):
        server = self.serve()
        reason, text = server.connect().login_refusal(came_by="http://a:1\nforged")
        self.assertEqual(reason, Reason.MISBEHAVED)
        self.assertIn("bad address for the server", text)
        self.assertNotIn("\nforged", server.log())

    def test_a_terminal_is_shown_the_code_of_the_first_address(self):
        screen, terminal = pty.openpty()
        command = [BANKSHOT, "serve", "--bind", LOOPBACK, "--port", "0", "--public-url", PUBLIC_URL]
        with open(screen, encoding="utf-8") as lines, subprocess.Popen(
                command, env={**self.env, "TERM": "xterm"}, stdout=terminal,
                stderr=subprocess.DEVNULL) as process:
            os.close(terminal)
            try:
                addresses, picture = ("".join(iter(lines.readline, "\n")) for _ in range(2))
            finally:
                process.terminate()

        self.assertIn(f"  {PUBLIC_URL}\n", addresses)
        rows = [[cell in dark for cell in line]
                for line in re.findall("m(.*)\x1b", picture) for dark in ("▀█", "▄█")]
        self.assertEqual(self.scan(rows), PUBLIC_URL)


if __name__ == "__main__":
    main()
