"""Calls, exit statuses and output of new, check, verify and trace."""

import os
import pty
import unittest

from program import ProgramTest

LEVEL = "[map]\n....1.....\n.S..2...G.\nXXXXXXXXXX\n"
FLAT = "[map]\n.S......G.\nXXXXXXXXXX\n"
FINISHES = FLAT + "[inputs]\n; wait\n120\n200 R\n"


class Calls(ProgramTest):
    def test_wrong_calls_give_2_and_say_why(self):
        for arguments, words in [
            (["chek"], "did you mean 'check'"),
            (["a.level"], "snowstack play a.level"),
            (["--data-dir", "d", "check"], "options follow"),
            (["check"], "needs PATH"),
            (["check", "absent.level"], "absent.level"),
            (["check", "."], "no .level files"),
            (["new", "a", "b"], "unexpected 'b'"),
            (["new", "absent/a.level"], "cannot write"),
            (["verify", "--jsn", "a"], "did you mean '--json'"),
            (["verify", "--json=1", "a"], "takes no value"),
            (["verify", "-x", "a"], "'-x'"),
            (["verify", "a", "--level"], "needs a value"),
            (["verify", "a", "--level", "absent.level"], "absent.level"),
            (["trace", "a", "--every", "0"], "whole number"),
            (["solve", "a"], "needs -o"),
        ]:
            with self.subTest(arguments):
                result = self.call(*arguments, status=2)
                self.assertIn(words, result.stderr)
                self.assertEqual(result.stdout, "")

    def test_ghosts_are_counted_and_read_before_a_window_opens(self):
        self.write("a.level", FLAT)
        self.write("a.replay", FINISHES)
        self.write("bad.replay", FINISHES + "5 Q\n")
        for call in ["play", "a.level"], ["watch", "a.replay"], ["speedrun", "."]:
            with self.subTest(call):
                nine = 9 * ["--ghost", "a.replay"]
                self.assertIn("the most is 8", self.call(*call, *nine, status=2).stderr)
                said = self.call(*call, "--ghost", "bad.replay", *nine[:2], status=1).stderr
                self.assertIn("'Q' is not a button", said)

    def test_help_and_version(self):
        self.assertIn("verify PATH...", self.call("--help").stdout)
        self.assertIn("--every N", self.call("trace", "-h").stdout)
        self.assertEqual(self.call("help", "trace").stdout, self.call("trace", "--help").stdout)
        self.assertRegex(self.call("--version").stdout, r"\Asnowstack \d.*\nPhysics: .*\n\Z")

    def test_a_result_that_cannot_be_written_is_a_failure(self):
        with open("/dev/full", "w") as full:
            result = self.call("trace", self.write("a.replay", FINISHES), stdout=full, status=2)
        self.assertEqual(result.stderr, "snowstack: cannot write the result to standard output\n")

    def test_an_output_never_replaces_a_file_of_another_kind(self):
        self.write("a.level", FLAT)
        for *arguments, name in [
            ["solve", "a.level", "-o", "b.level"],
            ["solve", "a.level", "-o", "a.replay", "--nearest", "b.level"],
            ["render", "a.level", "-o", "b.level"],
            ["render", "a.level", "-o", "b.replay"],
            ["render", "a.level", "-o", "b.run"],
            ["splits", ".", "-o", "b.level"],
            ["splits", ".", "-o", "b.replay"],
            ["splits", ".", "-o", "b.run"],
        ]:
            with self.subTest([*arguments, name]):
                path = self.write(name, FLAT)
                result = self.call(*arguments, name, "--data-dir", "data", status=2)
                self.assertIn(f"would replace '{name}'", result.stderr)
                self.assertEqual(path.read_text(), FLAT)


class Levels(ProgramTest):
    def test_new_writes_a_clean_level_and_never_overwrites(self):
        self.call("new", "a.level", "--data-dir", "unused")
        self.assertEqual(self.call("check", "a.level").stderr, "")
        path = self.write("a.level", "mine")
        self.assertIn("already exists", self.call("new", "a.level", status=2).stderr)
        self.assertEqual(path.read_text(), "mine")
        self.assertEqual(os.listdir(self.folder), ["a.level"])

    def test_check_goes_through_folders_and_past_faults(self):
        self.write("w/1/a.level", "S?G")
        self.write("w/2/b.level", "S!G")
        self.write("w/2/c.replay", "not looked at")
        result = self.call("check", "w", status=1)
        self.assertRegex(result.stderr, r"(?s)\Aw/1/a.level:1:2: error.*\nw/2/b.level:1:2: error")
        self.assertEqual(result.stdout, "")
        self.assertIn("b.level", self.call("check", "absent", "w", status=2).stderr)

    def test_a_warning_is_not_a_failure_and_is_for_check_alone(self):
        self.write("a.level", FLAT + "[legend]\ne = crawler\n")
        self.write("a.replay", "level = a.level\n[inputs]\n200 R\n")
        self.assertIn("a.level:5:1: warning:", self.call("check", "a.level").stderr)
        self.assertEqual(self.call("verify", "a.replay").stderr, "")

    def test_control_characters_never_come_out_raw(self):
        self.write("\x1b[2J.level", "\x1b]0;x\x07 = 1\n[map]\nS\x9b\x08G\n[a\x1b]\n[ab\x1b]\n")
        self.write("\x1b[2J.replay", FINISHES)
        output = self.call("check", ".", status=1).stderr + self.call("verify", ".").stdout
        self.assertIn("<U+001B>", output)
        self.assertNotRegex(output, "[\x00-\x09\x0b-\x1f\x7f-\x9f]")

    def test_a_terminal_gets_colour_unless_it_is_turned_off(self):
        self.write("a.level", "S?G")
        for no_colour in ["", "1"]:
            ours, theirs = pty.openpty()
            self.call("check", "a.level", status=1, stderr=theirs,
                      env={**os.environ, "NO_COLOR": no_colour})
            self.assertEqual(b"\x1b[" in os.read(ours, 4096), not no_colour)
            os.close(ours)
            os.close(theirs)

    def test_a_file_past_its_size_is_refused_and_one_at_it_is_not(self):
        self.write("a.level", FLAT.ljust(4 << 20, "\n"))
        self.call("check", "a.level")
        for command, name, mebibytes in [("check", "a.level", 4), ("verify", "a.replay", 64)]:
            os.truncate(self.write(name, ""), (mebibytes << 20) + 1)
            self.assertIn(f"limit of {mebibytes} MiB", self.call(command, name, status=1).stderr)


class Verify(ProgramTest):
    def test_json_has_a_line_for_each_replay_that_could_be_played(self):
        self.write("a.replay", FINISHES)
        self.write("b.replay", "[replay]\nassists = rewind\n" + FLAT + "[inputs]\n1489\n")
        self.write("c.replay", "[inputs]\nnonsense\n")
        done, idle = self.json_lines("verify", "--json", ".", status=1)
        self.assertEqual(list(done)[:8], ["file", "finished", "ticks", "time", "hash",
                                          "level_hash", "balls_used", "presents"])
        self.assertEqual((done["finished"], done["assisted"], done["balls_used"]), (True, False, 1))
        self.assertEqual((idle["finished"], idle["ticks"], idle["time"]), (False, 1489, "0:12.408"))
        self.assertEqual((idle["assisted"], idle["assists"]), (True, ["rewind"]))
        self.assertEqual(done["level_hash"], idle["level_hash"])

    def test_the_level_is_found_from_the_replays_folder(self):
        self.write("w/maps/a b.level", FLAT)
        for key in ["maps/a b.level", '"maps\\a b.level"']:
            self.call("verify", self.write("w/a.replay", f"level = {key}\n[inputs]\n200 R\n"))
        self.write("w/a.replay", "level = a b.level\n[inputs]\n200 R\n")
        self.assertIn("a.replay:1:9", self.call("verify", "w/a.replay", status=2).stderr)

    def test_level_replaces_a_replays_own(self):
        self.write("near.level", "SG\nXX")
        self.write("own.replay", FINISHES)
        self.write("lost.replay", "[replay]\nlevel = absent.level\n[inputs]\n200 R\n")
        self.write("bare.replay", "200,R\n")
        lines = self.json_lines("verify", ".", "--json", "--level", "near.level")
        self.assertEqual(len(lines), 3)
        self.assertEqual(len({line["level_hash"] for line in lines}), 1)

    def test_an_edit_diverges_until_it_is_stamped(self):
        path = self.write("a.replay", FINISHES)
        self.call("verify", "--stamp", path)
        path.write_text(path.read_text().replace("120\n", "120 L\n", 1))
        self.assertRegex(self.call("verify", path, status=1).stderr, r"replay:7:1: .* tick 120 ")
        self.assertEqual(self.json_lines("verify", "--json", path, status=1)[0]["diverged_at"], 120)
        self.call("verify", "--stamp", path)
        self.call("verify", path)
        kept = [line for line in path.read_text().splitlines() if not line.startswith("check")]
        self.assertEqual(kept, FINISHES.replace("120", "120 L").splitlines())

    def test_stamp_leaves_a_newer_or_faulty_file_alone(self):
        for start in ["[replay]\nrules = 3\n", "[replay]\nformat = 2\n", "[level]\nformat = 2\n",
                      "[replay]\nrulez = 1\n"]:
            path = self.write("a.replay", start + FINISHES)
            self.call("verify", "--stamp", path, status=1)
            self.assertEqual(path.read_text(), start + FINISHES)

    def test_a_run_is_totalled_with_its_restarts(self):
        one = self.json_lines("verify", "--json", self.write("a.replay", FINISHES))[0]
        start = f"[run]\n[replay]\n{FINISHES}[replay]\n{FLAT}[inputs]\n30 L\n"
        again = "[replay]\nassists = slow-speed\n[inputs]\n120\n200 R\n"
        run = self.json_lines("verify", "--json", self.write("a.run", start + again))[0]
        self.assertEqual(run["ticks"], 2 * one["ticks"] + 30)
        self.assertEqual([level["attempts"] for level in run["levels"]], [1, 2])
        self.assertEqual(run["assists"], ["slow-speed"])

        self.assertIn("level 2", self.call("verify", self.write("a.run", start), status=1).stderr)
        self.write("a.run", start + again + "check 0123456789abcdef\n")
        run = self.json_lines("verify", "--json", "a.run", status=1)[0]
        self.assertEqual(run["diverged_at"], one["ticks"] + 30 + 320)

    def test_a_run_that_was_given_up_never_passes(self):
        for inputs in [FINISHES, FLAT + "[inputs]\n5 R\n"]:
            self.write("a.run", f"[run]\nlevels = 1\nfinished = no\n[replay]\n{inputs}")
            result = self.call("verify", "a.run", status=1)
            self.assertRegex(result.stderr, r"\Aa.run: error: the run is unfinished.*\n\Z")
            self.assertIn("a.run: not finished after", result.stdout)
            self.assertFalse(self.json_lines("verify", "--json", "a.run", status=1)[0]["finished"])


class Trace(ProgramTest):
    def test_it_prints_tick_0_and_each_tick(self):
        ticks = self.json_lines("trace", self.write("a.replay", LEVEL + "[inputs]\n6\n3 J\n"))
        self.assertEqual([tick["tick"] for tick in ticks], list(range(10)))
        self.assertEqual(ticks[7]["events"], ["jump"])
        top, player, base = ticks[6]["balls"]
        self.assertEqual((top["id"], top["on"], base["id"], base["on"]), (1, 3, 3, None))
        self.assertEqual((player["active"], player["grounded"], player["up"]), (True, True, [0, 1]))
        self.assertAlmostEqual(player["y"], 1.4, places=2)

    def test_every_still_prints_the_last_tick(self):
        self.write("a.replay", FINISHES)
        last = self.json_lines("verify", "--json", "a.replay")[0]["ticks"]
        ticks = self.json_lines("trace", "a.replay", "--every", "150")
        self.assertEqual([(tick["tick"], tick["finished"]) for tick in ticks],
                         [(0, False), (150, False), (last, True)])


if __name__ == "__main__":
    unittest.main()
