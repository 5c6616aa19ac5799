"""External bots that take long to load."""

from harness import main, players
from servers import OnlineTest

SHORT = ["--seed", 1, "--set", "time_limit=1"]

LOADING_BOT = """
time.sleep(3)
open("loaded", "w")
log = open("received", "w", buffering=1)
for line in sys.stdin:
    log.write(line)
    if json.loads(line)["type"] == "tick":
        print('{"keys": ["left"]}', flush=True)
"""

STALLING_BOT = """exec:head -2 >/dev/null; echo '{"keys":[]}'; sleep 100"""


class BotStartup(OnlineTest):
    def join_room(self, server, bot, *flags):
        return ["join", server.url + "/r/test", "--headless", *players(bot, "idle"), *flags]

    def test_only_the_first_answer_has_the_start_up_allowance(self):
        match = ["match", "tanks", *SHORT, "--think", 1500, "--player", "idle", "--player"]
        self.assertEqual(self.result(*match, self.python_bot(LOADING_BOT))["ticks"], 100)
        self.assert_refused(1, "tick 2) was silent for 1.5 s (--think)", *match, STALLING_BOT)

    def test_join_enters_the_room_only_once_its_bot_has_loaded(self):
        server = self.serve()
        bot = self.python_bot(LOADING_BOT)
        client = self.start(*self.join_room(server, bot, *SHORT, "--rounds", 1))
        server.wait_for_log("starts a match")
        self.assertTrue((self.home / "loaded").exists())
        self.assertIn("waiting for the bot", self.finish(client)[1])
        self.assertTrue((self.home / "received").read_text().startswith('{"type":"round"'))

    def test_join_gives_up_on_a_bot_before_it_can_spoil_a_match(self):
        server = self.serve()
        for bot, cause in [("exec:sleep 100", "was silent for 1 s (--startup)"),
                           ("exec:exit 3", "exited with status 3")]:
            message = self.assert_refused(1, cause, *self.join_room(server, bot, "--startup", 1000))
            self.assertNotIn("is in room", message)

    def test_think_limits_silence_in_real_time(self):
        command = self.join_room(self.serve(), STALLING_BOT, "--think", 500)
        self.assert_refused(1, "was silent for 0.5 s (--think)", *command)

    def test_bot_that_never_gets_a_round_sees_no_broken_line(self):
        command = self.join_room(self.serve("--password", "secret"), self.steady_bot())
        self.assertNotIn("Traceback", self.assert_refused(1, "password", *command))


if __name__ == "__main__":
    main()
