"""`snowstack solve` as an author calls it."""
import json
import os
import shutil
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

SNOWSTACK = os.environ["SNOWSTACK"]
LEVELS = Path(__file__).parent / "levels"
LONG = ("--seconds", "100")
SLIP = """[map]
.......X....
.....-.X....
a.b.S..A..G.
XXXXXXXXXXXX
[legend]
a = plate weight=20 opens=A
b = plate weight=30 opens=A
A = door
"""


class SolveCommand(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="snowstack solve "))
        self.addCleanup(shutil.rmtree, self.folder)
        for name in ("wall.level", "presents.level"):
            shutil.copy(LEVELS / name, self.folder)

    def run_program(self, *arguments):
        return subprocess.run([SNOWSTACK, *arguments], cwd=self.folder, text=True,
                              capture_output=True)

    def verify(self, name):
        return json.loads(self.run_program("verify", "--json", name).stdout)

    def test_writes_a_short_replay_that_verifies(self):
        (self.folder / "out").mkdir()
        result = self.run_program("solve", "wall.level", "-o", "out/a.replay", "--threads", "1",
                                  *LONG)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(self.run_program("verify", "out/a.replay").returncode, 0)
        self.assertIn(self.verify("out/a.replay")["time"], result.stdout)
        self.assertRegex(result.stdout, r"; \d input lines")

    def test_collects_presents_after_an_opening(self):
        (self.folder / "opening.replay").write_text("[inputs]\n7 D\n")
        result = self.run_program("solve", "presents.level", "-o", "a.replay", "--presents",
                                  "--from", "opening.replay", *LONG)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(self.verify("a.replay")["presents"], 2)
        self.assertIn("[inputs]\n7 D\n", (self.folder / "a.replay").read_text())

    def test_running_out_of_time_claims_no_proof_and_keeps_the_old_replay(self):
        (self.folder / "a.replay").write_text("precious")
        result = self.run_program("solve", "wall.level", "-o", "a.replay", "--balls", "1",
                                  "--seconds", "0.2", "--nearest", "near.replay")
        self.assertEqual(result.returncode, 1)
        self.assertIn("there may still be one", result.stdout)
        self.assertRegex(result.stdout, r"as far as line \d+, column \d+")
        self.assertEqual((self.folder / "a.replay").read_text(), "precious")
        self.assertFalse(self.verify("near.replay")["finished"])

    def test_ctrl_c_keeps_the_nearest_route(self):
        leader, follower = os.openpty()
        self.addCleanup(os.close, leader)
        with subprocess.Popen(
                [SNOWSTACK, "solve", "wall.level", "-o", "a.replay", "--balls", "1", *LONG],
                cwd=self.folder, text=True, stdout=subprocess.PIPE, stderr=follower) as process:
            os.close(follower)
            progress = b""
            while b"column 23" not in progress:
                progress += os.read(leader, 1024)
            process.send_signal(signal.SIGINT)
            output = process.communicate(timeout=100)[0]
        self.assertEqual(process.returncode, 1)
        self.assertIn("a.nearest.replay", output)
        self.assertGreater(self.verify("a.nearest.replay")["ticks"], 100)
        self.assertFalse((self.folder / "a.replay").exists())

    def test_an_opening_that_spends_every_ball_is_explained(self):
        (self.folder / "opening.replay").write_text("[inputs]\n" + "1 F\n100\n" * 3)
        result = self.run_program("solve", "wall.level", "-o", "a.replay", "--from",
                                  "opening.replay", *LONG)
        self.assertEqual(result.returncode, 1)
        self.assertIn("the opening leaves no ball", result.stdout)

    def test_what_is_walled_in_is_reported_without_waiting_for_the_time_to_run_out(self):
        (self.folder / "cell.level").write_text("......XXX\nS.....XGX\nXXXXXXXXX\n")
        (self.folder / "safe.level").write_text("....XXX\nS.G.X$X\nXXXXXXX\n")
        week = ("--seconds", "604800")
        result = self.run_program("solve", "cell.level", "-o", "a.replay", "--nearest",
                                  "near.replay", *week)
        self.assertEqual((result.returncode, result.stdout.splitlines()[0]),
                         (1, "Found no route: the pole (line 2, column 8) is walled in."))
        self.assertFalse(self.verify("near.replay")["finished"])
        self.assertEqual(self.run_program("solve", "safe.level", "-o", "a.replay").returncode, 0)
        self.assertRegex(self.run_program("solve", ".", "--presents", *week).stdout,
                         r"safe.level +unsolved .* the present \(line 2, column 6\) is walled in")

    def test_a_route_is_followed_by_what_it_did_without(self):
        (self.folder / "slip.level").write_text(SLIP)
        lines = self.run_program("solve", "slip.level", "-o", "a.replay", *LONG).stdout.splitlines()
        self.assertRegex(lines[0], r"^a.replay: finishes in \S+ with \d balls? and 0 presents; "
                                   r"\d+ input lines?, found in [\d.]+ s$")
        self.assertRegex(lines[1], "plates a and b were never pressed; .* went above the map")

    def test_a_route_without_some_marks_is_a_replay_of_the_changed_level(self):
        (self.folder / "shut.level").write_text("[level]\ntop = wall\n[map]\nS.A.#.G\nXXXXXXX\n"
                                                "[legend]\nA = rock\n")
        call = ("solve", "shut.level", "-o", "a.replay", "--without", "#")
        result = self.run_program(*call, "--seconds", "0.1")
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertIn("That is the level without '#'.", result.stdout)
        result = self.run_program(*call, "--without", "A", "--without", "#", *LONG)
        self.assertIn("without '#' and 'A', which the replay carries", result.stdout)
        self.assertTrue(self.verify("a.replay")["finished"])
        self.assertNotIn("level = ", (self.folder / "a.replay").read_text())
        self.assertEqual(
            self.run_program("verify", "a.replay", "--level", "shut.level").returncode, 1)

    def test_a_mark_that_cannot_be_left_out_is_named(self):
        for mark, message in (("q", "wall.level: the map has no mark 'q'"),
                              ("XS", "no mark 'XS'"), ("", "no mark ''"), ("G", "without 'G', ")):
            with self.subTest(mark):
                result = self.run_program("solve", "wall.level", "-o", "a.replay",
                                          "--without", mark)
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                self.assertIn(message, result.stderr)

    def write_slow_route(self, inputs="100\n900 R\n"):
        (self.folder / "flat.level").write_text("$..S....G\nXXXXXXXXX\n")
        (self.folder / "slow.replay").write_text(
            f"[replay]\nlevel = flat.level\n[inputs]\n{inputs}")
        return ("solve", "flat.level", "--improve", "slow.replay")

    def test_ctrl_c_keeps_the_best_improvement(self):
        call = self.write_slow_route()
        before = self.verify("slow.replay")
        leader, follower = os.openpty()
        self.addCleanup(os.close, leader)
        with subprocess.Popen([SNOWSTACK, *call, "-o", "a.replay", "--no-tuck", *LONG],
                              cwd=self.folder, text=True, stdout=subprocess.PIPE,
                              stderr=follower) as process:
            os.close(follower)
            progress = ""
            while f"from {before['time']}" not in progress or " s: 0:00." not in progress:
                progress += os.read(leader, 1024).decode()
            process.send_signal(signal.SIGINT)
            output = process.communicate(timeout=100)[0]
        self.assertEqual(process.returncode, 0)
        self.assertIn(f"faster than {before['time']}, under rules 2 in place of 1.", output)
        self.assertEqual(self.run_program("verify", "a.replay").returncode, 0)
        self.assertLess(self.verify("a.replay")["ticks"], before["ticks"])
        again = self.run_program("solve", "flat.level", "--improve", "a.replay", "-o", "a.replay",
                                 "--seconds", "0.05")
        self.assertEqual(again.returncode, 0, again.stderr)

    def test_a_replay_that_cannot_be_improved_is_refused_with_the_reason(self):
        for inputs, more, status, reason in (
                ("9 R\n", [], 1, "slow.replay: it does not finish flat.level"),
                ("900 R T\n", ["--no-tuck"], 1, "it holds Tuck"),
                ("900 R\n", ["--presents"], 1, "it takes 0 of 1 presents"),
                ("1 F\n900 R\n", ["--balls", "1"], 1, "it uses 2 balls"),
                ("72000\n900 R\n", [], 1, "the limit is 10:00.000"),
                ("900 R\n", ["-o", "slow.replay"], 2, "would replace 'slow.replay'"),
                ("900 R\n", ["--from", "slow.replay"], 2, "takes no --from")):
            with self.subTest(reason):
                result = self.run_program(*self.write_slow_route(inputs), "-o", "a.replay", *more)
                self.assertEqual((result.returncode, result.stdout), (status, ""))
                self.assertIn(reason, result.stderr)
                self.assertFalse((self.folder / "a.replay").exists())

    def test_a_folder_gets_a_row_for_each_level_and_only_its_missing_replays(self):
        (self.folder / "bad.level").write_text("S.q\n")
        (self.folder / "more").mkdir()
        (self.folder / "more" / "flat.level").write_text("S.G\nXXX\n")
        (self.folder / "wall.replay").write_text("precious")
        before = set(self.folder.rglob("*"))
        result = self.run_program("solve", ".", *LONG)
        self.assertEqual(result.returncode, 1)
        self.assertIn("bad.level:1:3: error", result.stderr)
        self.assertEqual([row.split()[:2] for row in result.stdout.splitlines()[1:5]],
                         [["bad.level", "faulty"], ["more/flat.level", "solved"],
                          ["presents.level", "solved"], ["wall.level", "solved"]])
        self.assertEqual(set(self.folder.rglob("*")), before)

        (self.folder / "bad.level").unlink()
        result = self.run_program("solve", ".", "-o", ".", *LONG)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("wrote 2 replays, and kept the 1 already there", result.stdout)
        self.assertEqual((self.folder / "wall.replay").read_text(), "precious")
        self.assertTrue(self.verify("more/flat.replay")["finished"])

    def test_an_unsolved_level_fails_its_folder(self):
        (self.folder / "presents.level").unlink()
        result = self.run_program("solve", ".", "-o", "out", "--balls", "1", "--seconds", "0.2")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stdout, r"wall.level +unsolved .* as far as line")
        self.assertFalse((self.folder / "out").exists())

    def test_wrong_calls_are_refused_before_searching(self):
        for arguments in (["wall.level"],
                          [".", "-o", "a.replay"],
                          [".", "-o", "wall.level"],
                          [".", "--from", "a.replay"],
                          [".", "--without", "X"],
                          [".", "--improve", "a.replay"],
                          ["wall.level", "-o", "a.replay", "--no-tuck"],
                          ["absent.level", "-o", "a.replay"],
                          ["wall.level", "-o", "absent/a.replay"],
                          ["wall.level", "-o", "./wall.level"],
                          ["wall.level", "-o", "a.replay", "--from", "absent.replay"],
                          ["wall.level", "-o", "a.replay", "--balls", "0"],
                          ["wall.level", "-o", "a.replay", "--seconds", "soon"]):
            with self.subTest(arguments):
                result = self.run_program("solve", *arguments)
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                self.assertTrue(result.stderr)
        self.assertEqual(self.run_program("check", "wall.level").returncode, 0)


if __name__ == "__main__":
    unittest.main()
