"""Full runs against a model of LiveSplit: only a clean one that it saw whole sets a record."""
import os
import socket
import subprocess
import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from course import TITLES, milliseconds, write_course
from livesplit import Server, Timer
from window import PATIENCE, wait_for

RUNNER = Path(os.environ["SNOWSTACK"]).parent / "tests" / "bin" / "runner"
LONGER_THAN_LATE = 0.6  # seconds


class Runner:
    def __init__(self, folder, address, category):
        self.process = subprocess.Popen(
            [RUNNER, write_course(folder / "course"), folder / "data", address, category],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        self.status, self.ticks, self.warnings = None, 0, []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate(timeout=PATIENCE)
        assert self.process.returncode == 0

    def do(self, line):
        print(line, file=self.process.stdin, flush=True)
        answer = next(line for line in self.process.stdout if "|" in line)  # Chipmunk talks too
        self.status, ticks, warning = answer.rstrip("\n").split("|", 2)
        self.ticks = int(ticks)
        self.warnings += [warning] if warning else []
        return self.status


class LiveSplitTest(unittest.TestCase):
    def open(self, timer=None, category="any", serving=True, connect=True, **options):
        self.timer = timer or Timer(TITLES)
        self.before = self.timer.records()
        self.server = self.enterContext(Server(self.timer, **options))
        if serving:
            self.server.start()
        self.open_runner(self.server.address, category)
        if connect:
            self.runner.do("connect")
        if serving and connect:
            self.server.settle()

    def open_runner(self, address, category="any"):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.runner = self.enterContext(Runner(folder, address, category))

    def play(self, *lines):
        """Returns the game's total in seconds after each line."""
        totals = []
        for line in lines:
            self.runner.do(line)
            self.server.settle()
            totals.append(milliseconds(self.runner.ticks) / 1000)
        self.runner.do("look")
        return totals

    def lose_server(self):
        self.server.stop()
        wait_for(lambda: self.runner.do("look") == "waiting", "the game to notice")

    def regain_server(self):
        self.server.start()
        self.play("look")
        self.assertEqual(self.server.heard[-1][0], "getsplitindex")

    def assert_nothing_is_saved(self):
        self.server.press("reset")
        self.assertEqual(self.timer.records(), self.before)

    def assert_a_clean_run_is_saved(self):
        totals = self.play("start", "finish", "finish", "finish")[1:]
        self.assertEqual((self.timer.phase, self.runner.status), ("Ended", "connected"))
        self.server.press("reset")
        self.assert_best_is(totals)

    def assert_best_is(self, totals):
        for level, (start, end) in enumerate(zip([0] + totals, totals)):
            self.assertAlmostEqual(self.timer.best[level]["game"], end)
            self.assertAlmostEqual(self.timer.golds[level]["game"], end - start)
            self.assertGreater(self.timer.golds[level]["real"], 0)

    def test_a_clean_run_sets_golds_and_a_best_and_an_assisted_one_does_not(self):
        self.open()
        slow = self.play("start", "finish 90", "finish 90", "finish 90", "start")[1:4]
        self.assert_best_is(slow)
        self.before = self.timer.records()

        self.play("finish", "rewind", "finish", "finish")
        self.assertEqual((self.timer.phase, self.timer.index), ("Running", 2))
        self.assertAlmostEqual(self.timer.now()["game"], milliseconds(self.runner.ticks) / 1000)
        self.assertEqual(self.runner.status, "assisted, so skipping")
        self.play("start")
        self.assertEqual(self.timer.records(), self.before)
        self.assert_a_clean_run_is_saved()
        self.assertEqual((self.timer.attempts, self.runner.warnings), (4, []))

    def test_an_assist_in_the_last_moment_leaves_empty_splits_empty(self):
        self.open(Timer(TITLES, method="real"))
        self.play("start", "finish", "finish")
        self.runner.do("rewind")
        self.play("finish")
        self.assertEqual(self.server.lines().count("split"), 2)
        self.assert_nothing_is_saved()

    def test_other_splits_are_noticed_and_left_as_they_were(self):
        for timer, fault in [
                (Timer(TITLES[:2]), "it has 2 splits, not 3"),
                (Timer(TITLES + ["More"]), "more splits than the 3 here"),
                (Timer(TITLES[:2] + ["The Polecat"]), '3 is "The Polecat", not "The Pole"'),
                (Timer(["", "1", "Running"]), 'split 1 is ""'),
                (Timer(TITLES, category="Course All presents"), "for All presents, not Any%")]:
            with self.subTest(fault):
                self.open(timer)
                self.play("start")
                for _ in TITLES:
                    self.runner.do("finish")
                self.play("look")
                self.assertEqual(self.runner.status, "other splits are open")
                [warning] = self.runner.warnings
                self.assertIn(fault, warning)
                self.assertEqual((timer.phase, timer.records()), ("NotRunning", self.before))

    def test_splits_that_a_runner_has_dressed_up_still_match(self):
        names = ["-" + TITLES[0], "2. " + TITLES[1], "{World 1} the pole!"]
        self.open(Timer(names, category="All Presents (NG)"), "all-presents", line_end="\r\n")
        self.assert_a_clean_run_is_saved()

    def test_the_attempt_of_another_game_is_not_reset(self):
        self.open(Timer(["Forest", "Castle"]))
        self.server.press("starttimer", "split")
        self.play("start", "finish")
        self.assertEqual((self.timer.index, self.timer.records()), (1, self.before))
        self.assertIn('split 1 is "Forest"', self.runner.warnings[0])

    def test_a_run_that_ended_before_the_game_was_opened_again_is_saved_by_the_next(self):
        self.open()
        self.server.press("starttimer", "setgametime 100", "split", "split", "split")
        self.play("start")
        self.assertAlmostEqual(self.timer.best[-1]["game"], 100, places=0)
        self.assertEqual((self.timer.index, self.runner.status), (0, "connected"))

    def test_a_late_server_catches_up_by_skipping(self):
        for levels, how in [(0, "server"), (2, "server"), (0, "option"), (1, "option")]:
            with self.subTest(levels=levels, how=how):
                self.open(serving=how == "option", connect=how == "server")
                for line in ["start"] + levels * ["finish"]:
                    self.runner.do(line)
                if how == "option":
                    self.runner.do("connect")
                else:
                    time.sleep(LONGER_THAN_LATE)
                self.regain_server()
                self.assertEqual((self.timer.index, self.runner.status),
                                 (levels, "late, so skipping"))
                self.play(*(len(TITLES) - levels) * ["finish"])
                self.assertIn("missed part of this run", *self.runner.warnings)
                self.assert_nothing_is_saved()
        self.assert_a_clean_run_is_saved()

    def test_a_run_that_is_over_is_not_told_at_all(self):
        self.open(serving=False)
        for line in "start", "finish", "finish", "finish":
            self.runner.do(line)
        self.regain_server()
        self.assertEqual(self.timer.attempts, 0)

    def test_a_run_goes_on_over_a_lost_connection_that_missed_nothing(self):
        self.open()
        totals = self.play("start", "finish")[1:]
        self.lose_server()
        self.regain_server()
        totals += self.play("finish", "finish")
        self.lose_server()
        self.regain_server()
        self.assertEqual((self.timer.phase, self.timer.attempts), ("Ended", 1))
        self.server.press("reset")
        self.assert_best_is(totals)

    def test_a_split_that_was_missed_is_skipped_and_so_are_the_rest(self):
        self.open()
        self.play("start")
        self.lose_server()
        self.runner.do("finish")
        time.sleep(LONGER_THAN_LATE)
        self.regain_server()
        self.assertEqual((self.timer.index, self.timer.attempts), (1, 1))
        self.play("finish", "finish")
        self.assert_nothing_is_saved()

    def test_a_livesplit_that_was_opened_again_and_started_by_hand_is_left_alone(self):
        self.open()
        self.play("start")
        self.lose_server()
        time.sleep(LONGER_THAN_LATE)
        self.timer = self.server.timer = Timer(TITLES)
        self.server.press("starttimer")
        self.regain_server()
        self.play("finish", "finish", "finish")
        self.assertEqual((self.timer.index, self.runner.status), (0, "worked by hand"))
        self.assert_nothing_is_saved()

    def test_a_server_that_freezes_over_the_start_is_late(self):
        self.open()
        with self.server.lock:
            self.runner.do("start")
            time.sleep(LONGER_THAN_LATE)
        self.play("look", "finish", "finish", "finish")
        self.assert_nothing_is_saved()

    def test_a_runner_who_splits_by_hand_keeps_the_clock_and_gets_no_second_split(self):
        self.open()
        self.play("start")
        self.server.press("split")
        [total] = self.play("look", "finish")[1:]
        self.assertEqual((self.timer.index, self.runner.status), (1, "worked by hand"))
        self.assertAlmostEqual(self.timer.now()["game"], total)

    def test_a_server_that_never_answers_holds_up_neither_the_game_nor_its_exit(self):
        server = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        server.settimeout(PATIENCE)
        self.open_runner(f"127.0.0.1:{server.getsockname()[1]}")
        self.runner.do("connect")
        connection = self.enterContext(server.accept()[0])
        for line in "start", "finish", "finish", "finish":
            self.assertEqual(self.runner.do(line), "waiting")
        self.assertEqual(connection.recv(100), b"getsplitindex\r\n")


class SideBySide(unittest.TestSuite):
    """These tests do little but wait."""

    def run(self, result, debug=False):
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda test: test.run(result), self))
        return result


if __name__ == "__main__":
    unittest.defaultTestLoader.suiteClass = SideBySide
    unittest.main()
