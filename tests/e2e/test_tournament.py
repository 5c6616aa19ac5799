"""bankshot tournament, among bots that behave and bots that do not."""

import json
import os
import pty
import signal
import subprocess
from pathlib import Path

from harness import HUNTER, BankshotTest, main, players, wait_until

SNAKE = ["tournament", "snake", "--seed", 1, "--set", "time_limit=1"]
TANKS = ["tournament", "tanks", "--seed", 1, "--set", "time_limit=10"]
STILL_BOT = """exec:sed -un 's/.*"type":"tick".*/{"keys":[]}/p'"""

# It notes each start, and does something on the lines of its pairs' second round.
FAULTY_BOT = """
print(os.getpid(), file=open("starts", "a"), flush=True)
for line in sys.stdin:
    message = json.loads(line)
    number = message.get("round") or number
    if number == 2 and message["type"] == {line!r} and message.get("tick", 99) > 30:
        {fault}
    if message["type"] == "tick":
        print('{{"keys": []}}', flush=True)
"""


def has_ended(pid):
    status = Path(f"/proc/{pid}/stat")
    return not status.exists() or ") Z " in status.read_text()


def record(result, entry):
    (player,) = [player for player in result["players"] if player["entry"] == entry]
    return [player[count] for count in ("wins", "losses", "draws", "forfeits")]


class Tournament(BankshotTest):
    def faulty_bot(self, fault, line="tick"):
        return self.python_bot(FAULTY_BOT.format(fault=fault, line=line))

    def starts(self):
        path = self.home / "starts"
        return path.read_text().split() if path.exists() else []

    def result_and_messages(self, *args):
        out, err = self.finish(self.start(*args, "--json"))
        return json.loads(out), err

    def replays(self, folder):
        return {path.name: path.read_bytes() for path in (self.home / folder).iterdir()}

    def test_jobs_change_no_result_or_replay(self):
        field = [*TANKS, *players("idle", "Smith", HUNTER, "exec:true"), "--rounds", 5]
        result = self.result(*field, "--replays", "one")
        self.assertEqual(self.result(*field, "--replays", "a/b", "--jobs", 4), result)
        self.assertEqual(self.replays("a/b"), self.replays("one"))

        names = [player["name"] for player in result["players"]]
        self.assertEqual((set(names[:2]), names[2:]), ({"Smith", HUNTER}, ["idle", "exec:true"]))
        self.assertEqual([sum(pair["wins"]) + pair["draws"] for pair in result["pairs"]], [5] * 6)
        self.assertEqual((result["game"], result["seed"], result["complete"]), ("tanks", 1, True))

    def test_replays_are_each_seed_from_both_seats_and_add_up_to_the_result(self):
        result = self.result(*TANKS, *players("smith", "random"), "--rounds", 5, "--replays", "r")
        files = sorted(self.replays("r"))
        self.assertEqual(files[:2], ["seed1-round1-1-smith-vs-2-random.replay",
                                     "seed1-round2-2-random-vs-1-smith.replay"])
        rounds = [self.result("replay", "r/" + name) for name in files]
        seeds = [one["seed"] for one in rounds]
        self.assertEqual([seeds.index(seed) for seed in seeds], [0, 0, 2, 2, 4])
        wins = [sum(one["players"][(number + entry) % 2]["wins"]
                    for number, one in enumerate(rounds)) for entry in (0, 1)]
        self.assertEqual(result["pairs"][0]["wins"], wins)

        again = self.result("match", "tanks", *players("random", "smith"), *TANKS[4:],
                            "--seed", seeds[1])
        self.assertEqual(again["hash"], rounds[1]["hash"])

    def test_fault_costs_one_round_and_one_restart(self):
        for fault, cause in [
            ("sys.exit(3)", "exited with status 3"),
            ("time.sleep(100)", "was silent for 1.5 s (--think)"),
            ("print('hello', flush=True)", "it printed 'hello'"),
            ("""print('{"keys":[]}\\n' * 99999)""", "printed more than it was asked for"),
            ("print('x' * 999999)", "longer than the limit"),
        ]:
            with self.subTest(fault):
                field = players(self.faulty_bot(fault), self.steady_bot(log="received"))
                result, messages = self.result_and_messages(
                    *SNAKE, *field, "--rounds", 4, "--think", 1500)
                self.assertEqual([record(result, 1), record(result, 2)],
                                 [[0, 1, 3, 1], [1, 0, 3, 0]])
                self.assertRegex(messages, r"forfeit: .*\(seat 1, round 2, tick 31\)")
                self.assertIn(cause, messages)
                self.assertEqual([has_ended(pid) for pid in self.starts()], [True, True])
                (self.home / "starts").unlink()

                ends = [line for line in self.read_lines("received") if line["type"] == "end"]
                self.assertEqual([end["winner"] for end in ends], [None, 0, None, None])

    def test_bot_that_fails_between_rounds_keeps_the_last_and_forfeits_the_next(self):
        field = players(self.faulty_bot("sys.exit(3)", line="end"), "idle")
        result, messages = self.result_and_messages(*SNAKE, *field, "--rounds", 4)
        self.assertEqual(record(result, 1), [0, 1, 3, 1])
        self.assertIn("round 3, tick 1) exited with status 3", messages)

    def test_bots_that_fail_on_one_tick_both_lose(self):
        bot = self.faulty_bot("sys.exit(3)")
        result = self.result(*SNAKE, *players(bot, bot), "--rounds", 4, "--replays", "r")
        self.assertEqual([record(result, 1), record(result, 2)], [[0, 1, 3, 1]] * 2)
        self.assertEqual(result["pairs"], [{"players": [bot, bot], "wins": [0, 0], "draws": 3,
                                            "both_forfeited": 1, "entries": [1, 2]}])
        self.assertEqual([player["rating"] for player in result["players"]], [1500, 1500])
        forfeited = "r/" + sorted(self.replays("r"))[1]
        self.assertIn("its 30 ticks", self.finish(self.start("replay", forfeited, "--verify"))[1])

    def test_bot_that_never_starts_is_tried_three_times(self):
        field = players("idle", "exec:echo $$ >>starts; sleep 100")
        result, messages = self.result_and_messages(
            *SNAKE, *field, "--rounds", 1000, "--startup", 1000, "--jobs", 8)
        self.assertEqual(record(result, 2), [0, 1000, 0, 1000])
        self.assertEqual(len(self.starts()), 3)
        self.assertIn("was silent for 1 s (--startup)", messages)
        self.assertIn("forfeits all the rest", messages)

    def test_slow_start_is_not_held_to_the_time_for_thinking(self):
        slow = STILL_BOT.replace("exec:", "exec:sleep 2; ")
        result = self.result(*SNAKE, *players("idle", slow), "--rounds", 2, "--think", 1000)
        self.assertEqual(record(result, 2), [0, 0, 2, 0])

    def test_interrupt_prints_the_standings_and_leaves_no_process(self):
        stalls = self.faulty_bot("open('stalled', 'w'); time.sleep(100)")
        lingers = STILL_BOT.replace("exec:", "exec:sleep 100 & echo $! >>starts; ") + "; wait"
        process = self.start(*SNAKE, *players(stalls, lingers), "--json")
        wait_until((self.home / "stalled").exists, "the second round")
        process.send_signal(signal.SIGINT)
        out, err = self.finish(process, 1)

        self.assertIn("interrupted", err)
        result = json.loads(out)
        self.assertEqual((record(result, 1), result["complete"]), ([0, 0, 1, 0], False))
        self.assertEqual(len(self.starts()), 2)
        wait_until(lambda: all(map(has_ended, self.starts())), "the bots to end", 5)

    def test_bot_holds_no_pipe_but_its_own(self):
        bot = STILL_BOT.replace("exec:", "exec:ls /proc/self/fd | xargs >>descriptors; ")
        self.output(*SNAKE, *players(bot, bot, bot), "--rounds", 8, "--jobs", 4, "--replays", "r")
        # The last is the folder that ls is reading.
        self.assertEqual(set((self.home / "descriptors").read_text().splitlines()), {"0 1 2 3"})

    def test_names_are_harmless_in_files_and_on_a_terminal(self):
        bot = STILL_BOT + " # ../\x1b[2J\n#/$(a)*\\é.py"
        table = self.output(*SNAKE, *players(bot, bot), "--rounds", 1, "--replays", "r")
        self.assertEqual(list(self.replays("r")),
                         ["seed1-round1-1-__a_____.py-vs-2-__a_____.py.replay"])
        self.assertNotIn("\x1b", table)
        self.assertRegex(table, r"\n   1  ….*\.py \(1\) +1500 .*\n   2  ….*\.py \(2\) .*\n$")

    def test_games_without_rivals_compare_runs_on_the_same_seeds(self):
        for game, best in (["platformer"], "neo"), (["tanks", "--rules", "waves"], "smith"):
            result = self.result("tournament", *game, *players("idle", best, best), "--seed", 1,
                                 "--rounds", 2, "--set", "time_limit=60")
            self.assertEqual([record(result, entry) for entry in (1, 2, 3)],
                             [[0, 4, 0, 0], [2, 0, 2, 0], [2, 0, 2, 0]])

    def test_replay_that_cannot_be_saved_stops_play_and_loses_no_result(self):
        (self.home / "r" / "seed1-round2-2-idle-vs-1-idle.replay").mkdir(parents=True)
        field = [*players("idle", "idle"), "--rounds", 4, "--replays", "r", "--json"]
        out, err = self.finish(self.start(*SNAKE, *field), 1)
        self.assertIn("cannot write r/seed1-round2", err)
        self.assertEqual(record(json.loads(out), 1), [0, 0, 2, 0])

    def test_progress_shows_on_a_terminal_only(self):
        command = [*SNAKE, *players("idle", STILL_BOT.replace("exec:", "exec:sleep 1; "))]
        self.assertEqual(self.finish(self.start(*command))[1], "")
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        subprocess.run([self.program, *map(str, command)], env=self.env, check=True, timeout=120,
                       stdout=subprocess.DEVNULL, stderr=theirs)
        self.assertIn(b"] 0 of 100", os.read(ours, 4096))

    def test_its_help_says_what_the_flags_mean_here(self):
        text = self.output("tournament", "--help")
        self.assertRegex(text, "--rounds N +play N rounds for each pair")
        self.assertRegex(text, "--jobs N +play N rounds at a time")
        self.assertNotIn("human", text)

    def test_wrong_usage_is_refused(self):
        two = players("idle", "idle")
        for cause, flags in [
            ("2 to 32 players, not 1", players("idle")),
            ("2 to 32 players, not 33", players(*["idle"] * 33)),
            ("human", players("idle", "human")),
            ("nobody", players("idle", "nobody")),
            ("--think", [*two, "--think", 0]),
            ("at most 333333", [*two, *players("idle"), "--rounds", 1000000]),
            ("--jobs can be at most 56", [*players(*["exec:true"] * 9), "--jobs", 64]),
            ("takes no --level", [*two, "--level", "a.map"]),
        ]:
            with self.subTest(cause):
                self.assert_refused(2, cause, *SNAKE, *flags)
        (self.home / "file").touch()
        self.assert_refused(1, "Not a directory", *SNAKE, *two, "--replays", "file")


if __name__ == "__main__":
    main()
