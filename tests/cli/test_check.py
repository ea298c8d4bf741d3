"""`check`: JSON, standard input, the replays beside a level, and what a terminal shows."""

import ctypes
import io
import json
import locale
import os
import unittest
import zipfile

from program import ProgramTest

FLAT = "[map]\n.S...$..G.\nXXXXXXXXXX\n"
WALLED = "[map]\n...X......\n.S.X.$..G.\nXXXXXXXXXX\n"
ROLL = "[replay]\nlevel = a.level\n[inputs]\n200 R\n"
FAULTY = '[level]\ntitel = "Zoë"\n[map]\nS.G\n###\n[legend]\nh = sign text="été"\n'


class Json(ProgramTest):
    def test_each_message_is_a_line_and_nothing_else_is_printed(self):
        self.write('a "é".level', FAULTY)
        result = self.call("check", "--json", 'a "é".level', status=1)
        error, warning = map(json.loads, result.stdout.splitlines())
        self.assertEqual(error, {
            "file": 'a "é".level', "line": 2, "column": 1, "length": 5, "severity": "error",
            "message": "unknown key 'titel'", "help": "did you mean 'title'?"})
        self.assertEqual((warning["line"], warning["severity"]), (7, "warning"))
        self.assertEqual(result.stderr, "")

    def test_a_sound_level_prints_nothing(self):
        self.write("a.level", FLAT)
        self.assertEqual(self.json_lines("check", "--json", "."), [])

    def test_a_missing_file_is_a_message_too(self):
        [error] = self.json_lines("check", "--json", "none.level", status=2)
        self.assertEqual((error["file"], error["line"], error["help"]), ("none.level", 0, None))


class StandardInput(ProgramTest):
    def test_it_gives_the_messages_of_a_file(self):
        self.write("a.level", FAULTY)
        self.assertEqual(self.call("check", "-", input=FAULTY, status=1).stderr,
                         self.call("check", "a.level", status=1).stderr.replace("a.level",
                                                                                "<stdin>"))

    def test_a_replay_is_known_by_its_sections(self):
        self.write("a.level", FLAT)
        self.assertIn("all good", self.call("check", "-", input=ROLL).stdout)
        self.assertIn("<stdin>:5:", self.call("check", "-", input=ROLL + "5 Q\n", status=1).stderr)

    def test_endless_input_is_refused(self):
        with open("/dev/zero", "rb") as zeros:
            self.assertIn("limit of 4 MiB", self.call("check", "-", stdin=zeros, status=1).stderr)


class ReplaysBeside(ProgramTest):
    def warnings(self):
        return [line["message"] for line in self.json_lines("check", "--json", "a.level")]

    def test_each_that_no_longer_finishes_is_named(self):
        names = ["a.replay", "a.present.replay", "a.author.replay"]
        for name in names:
            self.write(name, ROLL)
        self.write("a.level", FLAT)
        self.assertEqual(self.warnings(), [])
        self.write("a.level", WALLED)
        self.assertEqual(self.warnings(), [f"{name} no longer finishes this level"
                                           for name in names])

    def test_one_that_carries_an_older_copy_is_played_on_the_file(self):
        self.write("a.replay", FLAT + "[inputs]\n200 R\n")
        self.write("a.level", WALLED)
        self.assertEqual(self.warnings(), ["a.replay no longer finishes this level"])

    def test_only_the_present_replay_needs_the_present(self):
        self.write("a.replay", ROLL)
        self.write("a.present.replay", ROLL)
        self.write("a.level", "[map]\n.....$....\n..........\n.S......G.\nXXXXXXXXXX\n")
        self.assertEqual(self.warnings(),
                         ["a.present.replay no longer collects every present of this level"])

    def test_a_faulty_one_is_a_warning_and_a_pipe_is_passed_over(self):
        self.write("a.level", FLAT)
        self.write("a.replay", "[inputs]\nsoon\n")
        os.mkfifo(self.folder / "a.author.replay")
        self.assertEqual(self.warnings(), ["a.replay cannot be played on this level"])


class Messages(ProgramTest):
    def test_a_zip_file_is_named_as_one(self):
        for names in ["a.level"], []:
            archive = io.BytesIO()
            with zipfile.ZipFile(archive, "w") as packed:
                for name in names:
                    packed.writestr(name, FLAT)
            self.write("levels.zip", archive.getvalue())
            message = self.call("check", "levels.zip", status=1).stderr
            self.assertIn("this is a zip file", message)
            self.assertNotIn("UTF-16", message)

    def test_the_caret_stands_where_a_terminal_puts_the_fault(self):
        locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
        columns = ctypes.CDLL(None).wcswidth
        for words in ["★ ⭐ ✨", "हिमपात की रात", "பனி", "雪だるま，눈", "\u1102\u116e\u11ab",
                      "⛄🎁 ❄\ufe0f 👍🏽", "e\u0301"]:
            level = f'[map]\nShG\n###\n[legend]\nh = sign text="{words}" oops\n'
            _, line, caret, *_ = self.call("check", "-", input=level, status=1).stderr.split("\n")
            before = line[:line.index(" oops")]
            self.assertEqual(caret.index("^"), columns(before, len(before)), words)


if __name__ == "__main__":
    unittest.main()
