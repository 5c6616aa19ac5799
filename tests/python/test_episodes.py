"""Levels, replays and saved states."""

import copy
import shutil
import unittest

from bankshot import Batch
from harness import ROOT
from support import GAMES, LINEUPS, PythonTest, play, play_out, zeros

MAP = ROOT / "assets" / "maps" / "yards.map"
LEVEL = ROOT / "assets" / "levels" / "2.lvl"


def started(game, **settings):
    return Batch(game, seed=1, observation="picture", **settings).reset()


class LevelTest(PythonTest):
    def test_a_file_and_its_link_give_the_level(self):
        for game, path, option in (
            ("tanks", MAP, {"map": "yards"}),
            ("platformer", LEVEL, {"level": 2}),
        ):
            link = self.output("level", "link", path)
            expected = started(game, options=option)
            self.assertTrue((expected.tobytes() != started(game).tobytes()), game)
            for level in (path, str(path), link, link.strip()):
                self.assert_same(started(game, level=level), expected)

    def test_a_file_from_windows_reads_like_a_clean_one(self):
        for source, name in ((LEVEL, "Żółw.LVL"), (LEVEL.with_suffix(".ents"), "Żółw.ents")):
            (self.home / name).write_text(source.read_text(), "utf-8-sig", newline="\r\n")
        self.assertEqual(
            Batch("platformer", level=self.home / "Żółw.LVL", seed=1).episode(),
            Batch("platformer", level=LEVEL, seed=1).episode(),
        )

    def test_a_bad_level_is_refused_by_its_cause(self):
        (self.home / "wide.map").write_text(MAP.read_text(), "utf-16")
        (self.home / "torn.map").write_text(MAP.read_text().replace("| 1", "| ?"))
        with (self.home / "huge.map").open("wb") as huge:
            huge.truncate(1 << 32)
        shutil.copy(LEVEL, self.home / "alone.lvl")

        for kind, cause, game, level in (
            (FileNotFoundError, "absent.map", "tanks", self.home / "absent.map"),
            (FileNotFoundError, "alone.ents", "platformer", self.home / "alone.lvl"),
            (ValueError, "UTF-16", "tanks", self.home / "wide.map"),
            (ValueError, "torn.map:", "tanks", self.home / "torn.map"),
            (ValueError, "huge.map is larger", "tanks", self.home / "huge.map"),
            (ValueError, "NAME.map", "tanks", LEVEL),
            (ValueError, "snake has no levels", "snake", MAP),
            (ValueError, "link", "tanks", "http://localhost:7777/#level=AAAA"),
            (ValueError, "level must not hold a NUL", "tanks", "a\0.map"),
            (TypeError, "level must be a path", "platformer", 2),
        ):
            self.refused(kind, cause, Batch, game, level=level)


class ReplayTest(PythonTest):
    def assert_verifies(self, batch, env, finished):
        batch.save_replay(self.home / "episode.replay", env, finished=finished)
        return self.result("replay", "episode.replay", "--verify")

    def test_a_finished_episode_verifies_in_the_program(self):
        for game in GAMES:
            batch = Batch(game, 2, players=LINEUPS[game], options={"time_limit": 5}, seed=4)
            play(batch, 150)
            report = self.assert_verifies(batch, 1, finished=True)
            episode = batch.episode(1, finished=True)
            self.assertEqual(
                [report[key] for key in ("game", "rounds", "seed", "ticks", "hash")],
                [game, 1, episode.seed, episode.ticks, episode.hash],
            )

    def test_an_episode_under_way_verifies_with_its_level(self):
        for game, level in (("tanks", MAP), ("platformer", LEVEL)):
            batch = Batch(game, level=level, seed=1)
            for steps in (0, 5):
                for _ in range(steps):
                    batch.step(zeros(batch))
                self.assertEqual(self.assert_verifies(batch, 0, finished=False)["game"], game)

    def test_a_replay_that_cannot_be_made_leaves_the_file(self):
        path = self.home / "kept.replay"
        path.write_text("kept")
        batch = Batch("tanks")
        self.refused(ValueError, "no episode has ended", batch.save_replay, path, finished=True)
        self.refused(FileNotFoundError, "absent", batch.save_replay, self.home / "absent" / "a")
        self.refused(TypeError, "path must be", batch.save_replay, 1)
        self.assertEqual(path.read_text(), "kept")


class StateTest(PythonTest):
    def test_a_restored_env_plays_on_as_it_did(self):
        for game in GAMES:
            batch = Batch(game, players=LINEUPS[game], seed=2, max_ticks=400)
            play(batch, 7)
            state, seen = batch.save(), batch.observe()
            future = play(batch, 120)
            batch.restore(copy.deepcopy(state))
            self.assert_same(batch.observe(), seen)
            self.assert_same(play(batch, 120), future)

    def test_a_state_outlives_its_batch_and_fills_another(self):
        with Batch("tanks", seed=1) as source:
            play(source, 5)
            state, episode = source.save(), source.episode()
        search = Batch("tanks", 3)
        for env in range(3):
            search.restore(state, env)
            self.assertEqual(search.episode(env), episode)

    def test_a_state_is_restored_over_a_deferred_ending(self):
        batch = Batch("snake", players=["agent", "neo"], seed=1, defer_reset=True)
        state = batch.save()
        ending, episode = play_out(batch, zeros(batch)), batch.episode()
        batch.restore(state)
        self.assert_same(play_out(batch, zeros(batch)), ending)
        self.assertEqual(batch.episode(), episode)

    def test_a_state_from_another_kind_of_batch_is_refused(self):
        batch = Batch("tanks", seed=1)
        before = batch.episode()
        for other in (
            Batch("snake"),
            Batch("tanks", options={"width": 20}),
            Batch("tanks", level=MAP),
            Batch("tanks", players=["agent", "agent"]),
        ):
            self.refused(ValueError, "from a batch with another", batch.restore, other.save())
        self.refused(TypeError, "state must be", batch.restore, b"state")
        self.assertEqual(batch.episode(), before)


if __name__ == "__main__":
    unittest.main()
