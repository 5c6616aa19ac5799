"""The party rules of tanks, as the command line, traces and external bots show them."""

import unittest

from harness import HUNTER, ROOT, BankshotTest, players

MATCH = ["match", "tanks", "--seed", 3]
PARTY = [*MATCH, "--rules", "party"]
WEAPONS = ["laser", "frag", "gatling", "shotgun", "homing", "remote", "death_ray", "mines",
           "shield"]

TICK_FIELDS = {"type", "tick", "tanks", "shells", "keys"}
TANK_FIELDS = {"seat", "alive", "x", "y", "angle", "ammo"}
SHELL_FIELDS = {"id", "owner", "x", "y", "angle", "bounces"}

# Drives to a crate, fires what was in it once, and then stands still. It logs what it receives.
COLLECTOR = f"""
sys.path.insert(0, {str(ROOT / "examples")!r})
sys.dont_write_bytecode = True
from hunter import Hunter
log = open("received", "w")
for line in sys.stdin:
    log.write(line)
    message = json.loads(line)
    if message["type"] == "round":
        hunter, fired = Hunter(message), False
    elif message["type"] == "tick":
        me, keys = message["tanks"][0], []
        if me["weapon"] != "cannon":
            keys, fired = [] if fired else ["fire"], True
        elif message["crates"] and not fired:
            keys = hunter.decide(message)
        print(json.dumps({{"keys": keys}}), flush=True)
log.close()
"""


def settings(**values):
    return [word for name, value in values.items() for word in ("--set", f"{name}={value}")]


def fields_of(items):
    return {frozenset(item) for item in items}


class PartyTest(BankshotTest):
    def trace(self, *args):
        self.output(*args, "--trace", "trace")
        return self.read_lines("trace")

    def collect(self, weapon):
        """The tick lines of a round in which seat 0 fetches that weapon, and fires it."""
        switches = {name: "on" if name == weapon else "off" for name in WEAPONS}
        rules = settings(**switches, loops=100, time_limit=22, aftermath=0)
        header, *ticks, _, end = self.trace(
            *PARTY, *rules, *players(self.python_bot(COLLECTOR), "idle"))
        shown = [{name: tick[name] for name in tick.keys() - {"keys"}} for tick in ticks]
        self.assertEqual(self.read_lines("received"), [{**header, "seat": 0}, *shown, end])
        self.assertEqual({crate["weapon"] for tick in ticks for crate in tick["crates"]}, {weapon})
        return ticks

    def test_classic_lines_have_no_added_field(self):
        _, *ticks, end = self.trace(*MATCH, *players("smith", "random"))
        self.assertEqual(fields_of(ticks), fields_of([TICK_FIELDS]))
        for name, fields in ("tanks", TANK_FIELDS), ("shells", SHELL_FIELDS):
            self.assertEqual(fields_of(item for tick in ticks for item in tick[name]),
                             fields_of([fields]))
        self.assertEqual(set(end), {"type", "winner"})

    def test_bot_sees_crates_weapons_and_whom_a_missile_chases(self):
        ticks = self.collect("homing")
        self.assertEqual(fields_of(ticks), fields_of([TICK_FIELDS | {"crates", "mines", "zone"}]))
        self.assertEqual(set(ticks[0]["tanks"][0]),
                         TANK_FIELDS | {"weapon", "charges", "busy", "shield", "in_zone"})
        self.assertIn(("homing", 1), {(tick["tanks"][0]["weapon"], tick["tanks"][0]["charges"])
                                      for tick in ticks})

        first, *_, last = [shot for tick in ticks for shot in tick["shells"]]
        self.assertEqual(set(first), SHELL_FIELDS | {"kind", "weapon", "radius", "speed", "age"})
        self.assertEqual((first["kind"], first["weapon"], first["age"]), ("missile", "homing", 0))
        self.assertIn(last["target"], (0, 1))

    def test_hidden_mine_is_in_no_line(self):
        ticks = self.collect("mines")
        shown = [tick for tick in ticks if tick["mines"]]
        (first,), (last,) = shown[0]["mines"], shown[-1]["mines"]
        self.assertEqual(set(first), {"id", "owner", "x", "y", "armed", "tripped"})
        self.assertEqual((first["armed"], last["armed"]), (False, True))

        later = ticks[shown[-1]["tick"]:]
        self.assertGreater(len(later), 100)
        self.assertFalse(any(tick["shells"] for tick in ticks))
        self.assertEqual(fields_of(later), fields_of([TICK_FIELDS | {"crates", "mines", "zone"}]))

    def test_trace_shows_the_zone_closing(self):
        rules = settings(zone=1, time_limit=6, width=3, height=4)
        _, *ticks, _ = self.trace(*MATCH, *players("idle", "idle"), *rules)
        self.assertEqual(set(ticks[0]), TICK_FIELDS | {"zone"})
        self.assertEqual(ticks[100]["zone"], {"left": 0, "top": 0, "right": 180, "bottom": 240})
        zone = ticks[-1]["zone"]
        self.assertGreater(zone["left"], 0)
        self.assertAlmostEqual(zone["left"] + zone["right"], 180)

    def test_end_names_the_whole_team_and_the_match_ends_with_its_win(self):
        match = [*MATCH, *players("smith", "idle", "smith"), "--first-to", 2,
                 *settings(teams=2, width=4, height=4, aftermath=0)]
        lines = self.trace(*match)
        self.assertEqual([tank["team"] for tank in lines[1]["tanks"]], [0, 1, 0])
        self.assertEqual(lines[-1], {"type": "end", "winner": 0, "winners": [0, 2]})
        wins = [player["wins"] for player in self.result(*match)["players"]]
        self.assertEqual(wins[::2], [2, 2])

    def test_example_wins_under_party_rules_with_a_team_mate(self):
        match = [*PARTY, *players(HUNTER, "idle", "idle"), *settings(teams=2), "--rounds", 4]
        result = self.result(*match, "--record", "replay")
        self.assertGreaterEqual(result["players"][0]["kills"], 2)
        self.assertEqual(self.result("replay", "replay", "--verify")["hash"], result["hash"])

    def test_hash_does_not_depend_on_the_jobs(self):
        match = [*PARTY, *players(*["smith", "cadet"] * 4), "--rounds", 10]
        self.assertEqual(self.result(*match)["hash"], self.result(*match, "--jobs", 3)["hash"])

    def test_help_spells_out_the_preset_and_lists_the_crates(self):
        text = self.output(*MATCH, "--help")
        self.assertIn("shell_speed=2 aftermath=3 zone=45 crates=on\n", text)
        crates = text.split("With crates=on:\n")[1].split("\n\n")[0]
        self.assertEqual([line.split()[0] for line in crates.splitlines()],
                         [*WEAPONS, "early_crates"])

    def test_number_in_a_gap_is_refused_with_all_that_is_allowed(self):
        self.assert_refused(2, "0, or a whole number from 2 to 4", *MATCH, *settings(teams=1))
        self.assert_refused(2, "0, or a whole number from 3 to 32", *MATCH, *settings(width=2))


if __name__ == "__main__":
    unittest.main()
