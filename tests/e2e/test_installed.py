"""What `cmake --install` leaves, used from a folder that is not the checkout."""

import configparser
import gzip
import re
import shlex
import subprocess
import unittest
import urllib.request
from pathlib import Path

from harness import BANKSHOT, ROOT, BankshotTest

BUILD = Path(BANKSHOT).parent


def words(text):
    return " ".join(text.split())


class InstalledTest(BankshotTest):
    def setUp(self):
        super().setUp()
        self.prefix = self.home / "a prefix"
        # From the top folder, it would overwrite the manifest of a real installation.
        subprocess.run(["cmake", "--install", BUILD / "packaging", "--prefix", self.prefix],
                       check=True, stdout=subprocess.DEVNULL)
        self.program = self.prefix / "bin/bankshot"

    def section(self, path, name):
        parser = configparser.ConfigParser(strict=False, interpolation=None)
        parser.read_string((self.prefix / path).read_text())
        return parser[name]

    def trace_files(self):
        """From now on, notes each path that the program gives to the system."""
        trace = self.home / "trace"
        self.launcher = ["strace", "-D", "-fqq", "--seccomp-bpf", "-e", "%file", "-A", "-o", trace]
        # LeakSanitizer cannot work under a tracer.
        self.env["ASAN_OPTIONS"] = "detect_leaks=0"
        return trace

    def assert_left_the_checkout_alone(self, trace):
        paths = [Path(path) for path in re.findall(r'"(/[^"]*)"', trace.read_text())]
        self.assertIn(self.program, paths)
        self.assertEqual([path for path in paths if {ROOT, BUILD} & {*path.parents}], [])

    def test_every_game_plays_without_the_checkout(self):
        games = re.findall(r"^  (\w+)", self.output("match", "--help").split("Games")[1], re.M)
        self.assertIn("platformer", games)

        trace = self.trace_files()
        for game in games:
            played = self.result("match", game, "--seed", 1, "--record", "game.replay")
            self.assertGreater(played["ticks"], 0)
            self.assertEqual(self.result("replay", "game.replay")["hash"], played["hash"])
        self.assert_left_the_checkout_alone(trace)

    def test_the_units_command_serves_the_browser_client_without_the_checkout(self):
        unit = self.section("lib/systemd/system/bankshot.service", "Service")
        command = unit["ExecStart"].replace("$BANKSHOT_FLAGS", "--bind 127.0.0.1 --port 0")
        name, *arguments = shlex.split(command.replace("%S", "state").replace("%t", "run"))
        (self.home / "run/bankshot").mkdir(parents=True)
        example = (self.prefix / "share/doc/bankshot/server.ini").read_text()
        every_key = re.sub(r"^# ([\w-]+ = )", r"\1", example, flags=re.M)
        (self.home / "run/bankshot/server.ini").write_text(
            re.sub(r"^(public-url|metrics|database) = .*", "", every_key, flags=re.M))
        self.assertEqual(name, self.program.name)

        trace = self.trace_files()
        server = self.start(*arguments)
        self.assertIn("listening", server.stdout.readline())
        url = server.stdout.readline().strip().rstrip("/")
        browser = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        for path, name in [("", "index.html"), ("bankshot.wasm",) * 2, ("main.js",) * 2]:
            with browser.open(f"{url}/{path}", timeout=30) as response:
                self.assertEqual(response.read(), (BUILD / "web" / name).read_bytes())

        server.terminate()
        self.finish(server)
        self.assertTrue((self.home / "state/bankshot/bankshot.db").exists())
        self.assert_left_the_checkout_alone(trace)

    def test_the_example_builds_on_the_library_by_its_pkg_config_file(self):
        prefix = self.home / "library"
        subprocess.run(["cmake", "--install", BUILD / "src", "--prefix", prefix],
                       check=True, stdout=subprocess.DEVNULL)
        library = next(prefix.rglob("libbankshot.so"))
        exported = subprocess.check_output(["nm", "-Dj", "--defined-only", library], text=True)
        if "__asan" in subprocess.check_output(["nm", "-Dj", library], text=True):
            self.skipTest("only a sanitized program can load this build of it")
        header = (prefix / "include/bankshot.h").read_text()
        declared = re.findall(r"API .*\b(bankshot_\w+)\(", header)
        self.assertEqual(set(exported.split()), set(declared))

        self.env["PKG_CONFIG_PATH"] = str(library.parent / "pkgconfig")
        self.env["LD_LIBRARY_PATH"] = str(library.parent)
        build = 'cc "$0" $(pkg-config --cflags --libs bankshot) -o lookahead && ./lookahead'
        example = self.prefix / "share/doc/bankshot/examples/lookahead.c"
        said = subprocess.check_output(["sh", "-c", build, example], cwd=self.home, env=self.env,
                                       text=True)
        self.assertRegex(said, "Round 3: (won|lost|drawn)")
        self.assertEqual(self.result("replay", "lookahead.replay", "--verify")["rounds"], 1)

    def test_the_desktop_entry_names_a_program_and_an_icon_that_are_installed(self):
        entry = self.section("share/applications/bankshot.desktop", "Desktop Entry")
        self.assertEqual(entry["Exec"], self.program.name)
        icon = self.prefix / f"share/icons/hicolor/scalable/apps/{entry['Icon']}.svg"
        self.assertIn("<svg", icon.read_text())

    def test_the_man_page_holds_the_whole_help_of_every_command(self):
        source = gzip.decompress((self.prefix / "share/man/man6/bankshot.6.gz").read_bytes())
        page = subprocess.run(["groff", "-man", "-Tascii", "-P-cbou", "-rLL=1000n", "-ww"],
                              input=source, capture_output=True, check=True)
        self.assertEqual(page.stderr, b"")

        refusal = self.assert_refused(2, "the commands are: ", "nothing")
        commands = re.search("the commands are: (.*)", refusal)[1].split(", ")
        for command in [[], *([name] for name in commands)]:
            self.assertIn(words(self.output(*command, "--help")), words(page.stdout.decode()))


if __name__ == "__main__":
    unittest.main()
