"""A server whose standard output and log go to something that does not take them."""

import contextlib
import fcntl
import os
import pty
import re
import resource
import socket
import subprocess
import termios
import threading

from harness import BANKSHOT, main, wait_until
from ports import spare_port
from raw_client import RawClient
from servers import LOOPBACK, OnlineTest, fetch

REFUSED = "another site's page is refused"
DROPPED = r"the log could not be written; lines dropped: (\d+)"
LINE = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ [a-z][^:]*(: \d+)?"
# At some 115 bytes each, they are more than a small pipe and the server's queue hold.
MANY_LINES = 3000


def log_one_line(port):
    RawClient(LOOPBACK, port, {"Origin": "https://elsewhere.example"}).close()


def fill(descriptor):
    os.set_blocking(descriptor, False)
    with contextlib.suppress(BlockingIOError):
        while True:
            os.write(descriptor, b"\n" * 512)
    os.set_blocking(descriptor, True)


class LogTest(OnlineTest):
    def launch(self, output, *flags, launcher=()):
        """Starts a server with both its streams on `output`, where its port cannot be read."""
        self.port = spare_port()
        command = [*launcher, BANKSHOT, "serve", "--bind", LOOPBACK, "--port", self.port, *flags]
        process = subprocess.Popen(list(map(str, command)), env=self.env, cwd=self.home,
                                   stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        # Reading a pipe has no timeout of its own.
        watchdog = threading.Timer(240, process.kill)
        watchdog.start()
        self.addCleanup(watchdog.cancel)
        return process

    def pipe(self):
        reader, writer = os.pipe()
        fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 4096)
        return self.enterContext(open(reader)), self.enterContext(open(writer, "w"))

    def wait_for_start(self):
        def is_listening():
            with socket.socket() as probe:
                return probe.connect_ex((LOOPBACK, self.port)) == 0

        wait_until(is_listening, "the server to listen")

    def assert_serves_and_stops(self, process):
        self.wait_for_start()
        with RawClient(LOOPBACK, self.port, {}) as client:
            self.assertTrue(client.log_in("Ada").is_served())
        process.terminate()
        self.assertEqual(process.wait(30), 0)


class StalledOutput(LogTest):
    def test_a_full_pipe_holds_up_neither_clients_nor_sigterm(self):
        _, writer = self.pipe()
        fill(writer.fileno())
        self.assert_serves_and_stops(self.launch(writer))
        self.assertTrue(os.get_blocking(writer.fileno()))

    def test_nor_does_a_full_socket(self):
        _, journal = map(self.enterContext, socket.socketpair())
        fill(journal.fileno())
        self.assert_serves_and_stops(self.launch(journal))

    def test_nor_does_a_stopped_terminal(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        termios.tcflow(terminal, termios.TCOOFF)
        self.assert_serves_and_stops(self.launch(terminal))

    def test_nor_does_a_pipe_whose_reader_has_gone(self):
        reader, writer = self.pipe()
        reader.close()
        self.assert_serves_and_stops(self.launch(writer))

    def test_nor_do_closed_streams(self):
        closing = ("sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh")
        self.assert_serves_and_stops(self.launch(subprocess.DEVNULL, launcher=closing))

    def test_sigterm_ends_a_server_that_cannot_say_why_it_did_not_start(self):
        _, writer = self.pipe()
        fill(writer.fileno())
        (self.home / "junk").write_text("not PEM\n")
        process = self.launch(writer, "--data", "data", "--cert", "junk", "--key", "junk")
        wait_until((self.home / "data" / "bankshot.db").exists, "the server to begin")
        process.terminate()
        self.assertNotEqual(process.wait(30), 0)


class DroppedLines(LogTest):
    def assert_each_line_is_written_or_counted(self, blocking):
        reader, writer = self.pipe()
        os.set_blocking(writer.fileno(), blocking)
        process = self.launch(writer, "--metrics", f"{LOOPBACK}:0")
        writer.close()
        metrics_port = next(int(line.split()[-1]) for line in reader if "metrics are on" in line)
        self.assertIn("listening", reader.readline())
        self.assertIn("http://", reader.readline())

        for _ in range(MANY_LINES):
            log_one_line(self.port)
        metrics = fetch(LOOPBACK, metrics_port, "/metrics")[1]

        written = 0
        while REFUSED in (line := reader.readline()):
            self.assertRegex(line, f"^{LINE}$")
            written += 1
        dropped = int(re.search(DROPPED, line)[1])
        self.assertEqual(written + dropped, MANY_LINES)
        self.assertIn(f"\nbankshot_log_dropped_lines_total {dropped}\n", metrics)

        process.terminate()
        self.assertRegex(reader.read(), r"^\S+ the server stops\n$")

    def test_a_reader_that_comes_back_is_told_how_many_lines_it_missed(self):
        self.assert_each_line_is_written_or_counted(blocking=True)

    def test_a_pipe_that_was_made_non_blocking_is_waited_for_all_the_same(self):
        self.assert_each_line_is_written_or_counted(blocking=False)

    def test_lines_that_a_full_disk_refused_are_counted_on_a_line_of_their_own(self):
        server = self.serve()
        limit = resource.RLIMIT_FSIZE
        before = resource.prlimit(server.process.pid, limit)
        resource.prlimit(server.process.pid, limit, (len(server.log()) + 10, before[1]))
        for _ in range(3):
            log_one_line(server.port)
        server.wait_for_metric("log_dropped_lines_total", 3)

        resource.prlimit(server.process.pid, limit, before)
        server.stop()
        self.assertRegex(server.log(), r"\n\S{20} the log could not be written; lines dropped: 3\n"
                                       r"\S{20} the server stops\n$")


if __name__ == "__main__":
    main()
