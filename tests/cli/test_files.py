"""Commands among links, pipes and files that are not theirs: nothing is lost, and nothing hangs."""

import os
import threading
import unittest

from program import ProgramTest

FLAT = "[map]\n.S......G.\nXXXXXXXXXX\n"
INPUTS = "[inputs]\n200 R\n"


class Outputs(ProgramTest):
    def other_names(self, path):
        """The file by its own name, by a roundabout one, by a link and by a hard link."""
        link, hard = self.folder / f"link-{path.stem}", self.folder / f"hard-{path.stem}"
        link.symlink_to(path)
        os.link(path, hard)
        return [path, f"{path.parent}/./{path.name}", link, hard]

    def assert_kept(self, path, *calls):
        before = path.read_bytes()
        for name in self.other_names(path):
            for arguments in calls:
                with self.subTest([*arguments, name]):
                    result = self.call(*arguments, name, "--data-dir", "data", status=2)
                    self.assertIn("would replace", result.stderr)
                    self.assertEqual(path.read_bytes(), before)

    def test_no_output_replaces_the_level(self):
        self.write("a.replay", "level = a.txt\n" + INPUTS)
        self.assert_kept(self.write("a.txt", FLAT),
                         ["render", "a.txt", "-o"],
                         ["render", "a.replay", "-o"],
                         ["solve", "a.txt", "-o"],
                         ["solve", "a.txt", "-o", "b.replay", "--nearest"])

    def test_no_output_replaces_the_replay(self):
        self.assert_kept(self.write("a.replay", FLAT + INPUTS), ["render", "a.replay", "-o"])

    def test_no_output_replaces_a_pack(self):
        self.write("a.level", FLAT)
        pack = self.write("a.snowpack", "[pack]\n")
        for command in ("render", "solve"):
            self.call(command, "a.level", "-o", pack, status=2)
        self.assertEqual(pack.read_text(), "[pack]\n")

    def test_no_output_replaces_a_level_of_the_folder(self):
        self.assert_kept(self.write("w/deep/a.level", FLAT), ["splits", "w", "-o"])

    def test_stamping_never_writes_to_the_level(self):
        for text in [FLAT, FLAT + INPUTS, "level = a.replay\n" + INPUTS]:
            path = self.write("a.replay", text)
            self.call("verify", "--stamp", path, "--level", path, status=1)
            self.assertEqual(path.read_text(), text)

    def test_a_route_takes_its_openings_place_only_where_nothing_is_lost(self):
        self.write("a.level", FLAT)
        copy = "[level]\ntitle = a\n\n" + FLAT
        for text in ["[inputs]\n7 L\n", copy + "[inputs]\n7 L\n"]:
            path = self.write("a.replay", text)
            self.call("solve", "a.level", "--from", path, "-o", path, "--threads", "1")
            self.assertIn("[inputs]\n7 L\n", path.read_text())
            self.call("verify", path)
        for number, text in enumerate(["[inputs]\n7 L ; a feint\n", "; mine\n" + copy + INPUTS,
                                       "[map]\nS.G\nXXX\n[inputs]\n7 L\n"]):
            path = self.write(f"{number}.replay", text)
            self.assert_kept(path, ["solve", "a.level", "--from", path, "-o"])

    def test_standard_output_is_added_to(self):
        self.write("w/a.level", FLAT)
        for command, start in [(["splits", "w"], b"<?xml"), (["render", "w/a.level"], b"\x89PNG"),
                               (["solve", "w/a.level"], b"[replay]")]:
            log = self.write("log", "earlier\n")
            with open(log, "a") as stream:
                self.call(*command, "-o", "/dev/stdout", "--data-dir", "data", stdout=stream)
            self.assertTrue(log.read_bytes().startswith(b"earlier\n" + start), command)


class Folders(ProgramTest):
    def test_links_in_circles_give_each_file_once(self):
        self.write("w/a.level", FLAT)
        self.write("w/deep/b.level", FLAT)
        self.write("elsewhere/c.level", FLAT)
        for name, target in [("x", "."), ("y", "."), ("z", "."), ("deep/up", ".."),
                             ("one", "../elsewhere"), ("two", "../elsewhere")]:
            (self.folder / "w" / name).symlink_to(target)
        self.assertEqual(self.call("check", "w").stdout, "3 files checked: all good\n")


class Pipes(ProgramTest):
    def setUp(self):
        super().setUp()
        self.pipe = self.folder / "pipe.level"
        os.mkfifo(self.pipe)

    def test_one_in_a_folder_is_passed_over(self):
        self.write("a.level", FLAT)
        self.assertEqual(self.call("check", ".").stdout, "1 file checked: all good\n")

    def test_one_that_a_replay_names_is_refused(self):
        self.write("a.replay", "level = pipe.level\n" + INPUTS)
        self.assertIn("a pipe", self.call("verify", "a.replay", status=2).stderr)

    def test_one_on_the_command_line_is_read(self):
        self.write("a.level", FLAT)
        self.write("a.replay", INPUTS)
        for text, *arguments in [
            [FLAT, "check"],
            [FLAT, "render", "-o", "a.png"],
            [FLAT, "solve", "-o", "b.replay"],
            [FLAT, "verify", "a.replay", "--level"],
            [INPUTS, "solve", "a.level", "-o", "b.replay", "--from"],
            [FLAT + INPUTS, "verify"],
            [FLAT + INPUTS, "trace"],
        ]:
            with self.subTest(arguments):
                self.call(*arguments, "/dev/stdin", input=text)
        threading.Thread(target=self.pipe.write_text, args=[FLAT], daemon=True).start()
        self.call("check", self.pipe)

    def test_one_on_the_command_line_is_written(self):
        self.write("w/a.level", FLAT)
        os.mkfifo(self.folder / "out")
        for command, start in [(["splits", "w"], b"<?xml"), (["render", "w/a.level"], b"\x89PNG"),
                               (["solve", "w/a.level"], b"[replay]")]:
            read = []
            reader = threading.Thread(
                target=lambda: read.append((self.folder / "out").read_bytes()), daemon=True)
            reader.start()
            self.call(*command, "-o", "out", "--data-dir", "data")
            reader.join()
            self.assertTrue(read[0].startswith(start), command)


class NamedLevels(ProgramTest):
    def test_a_file_that_is_no_level_is_never_quoted(self):
        self.write("a.replay", "level = notes.level\n" + INPUTS)
        for text in ["hunter2 is the word\n", "title = a\nword = hunter2\n", "format = hunter2\n",
                     "[hunter2]\n", "[map]\nkey = hunter2\n[login]\n", "[level]\nformat = hunter2"]:
            self.write("notes.level", text)
            for command in [["verify"], ["check"], ["trace"], ["render", "-o", "a.png"]]:
                with self.subTest([text, *command]):
                    result = self.call(*command, "a.replay", status=1)
                    self.assertRegex(result.stderr, r"\Aa.replay:1:9: .*notes.level is not a level")
                    self.assertNotIn("hunter", result.stderr + result.stdout)

    def test_a_level_still_shows_its_faults_and_needs_no_headers(self):
        self.write("a.replay", "level = a.txt\n" + INPUTS)
        for text, words in [("[map]\nS?G\n", "S?G"), (FLAT + "[legnd]\n", "did you mean 'legend'"),
                            ("[level]\nformat = 99\n[novelty]\n", "newer version")]:
            self.write("a.txt", text)
            self.assertIn(words, self.call("verify", "a.replay", status=1).stderr)
        self.write("a.txt", "S.G\nXXX\n")
        self.call("verify", "a.replay")


if __name__ == "__main__":
    unittest.main()
