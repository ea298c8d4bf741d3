"""What a release promises: an installed tree that can be moved, and old files that still open."""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import editing
from window import Desktop, wait_for

SNOWSTACK = Path(os.environ["SNOWSTACK"])
HERE = Path(__file__).parent
EXAMPLE_EVENTS = {
    "checkpoint": "checkpoint", "present": "present", "thorns": "pin", "fire": "melt",
    "water": "splash", "plate": "door-open", "brittle": "shatter", "lift": "board", "wind": "gust",
    "planet": "orbit", "crawler": "flatten", "beam": "finish", "tuck": "tuck", "ramp": "finish",
    "drift": "smash", "seesaw": "throw", "bridge": "creak", "swing": "creak", "crate": "door-open",
    "lock": "door-open", "timed": "plate-tick", "switch": "board", "shared": "present",
}


def output(*command, **options):
    return subprocess.run([str(word) for word in command], check=True, text=True,
                          stdout=subprocess.PIPE, **options).stdout


def json_lines(*arguments, **options):
    return [json.loads(line) for line in output(SNOWSTACK, *arguments, **options).splitlines()]


def as_far_as(old, new):
    """`new`, without the fields that it has gained since `old`."""
    if isinstance(old, dict):
        return {key: as_far_as(value, new[key]) for key, value in old.items()}
    if isinstance(old, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, scratch)
        output("cmake", "--install", SNOWSTACK.parent, "--prefix", scratch / "first")
        cls.tree = (scratch / "first").rename(scratch / "moved élsewhere")
        cls.program = cls.tree / "bin/snowstack"

    def test_a_moved_tree_verifies_the_campaign(self):
        campaign = self.tree / "share/snowstack/levels"
        said = output(self.program, "verify", "--json", campaign, cwd="/")
        self.assertEqual(len(said.splitlines()), len(list(Path("levels").rglob("*.replay"))))

    def test_a_moved_tree_draws_what_the_checkout_does(self):
        level = Path("tests/view/everything.level").resolve()
        pictures = self.tree.parent / "installed.png", self.tree.parent / "built.png"
        for program, picture in zip((self.program, SNOWSTACK), pictures):
            output(program, "render", level, "-o", picture, cwd="/")
        self.assertEqual(pictures[0].read_bytes(), pictures[1].read_bytes())

    def test_the_data_leaves_room_for_the_program_within_15_mb(self):
        files = [path for path in (self.tree / "share").rglob("*") if path.is_file()]
        self.assertLess(sum(path.stat().st_size for path in files), 14_000_000)


class Help(unittest.TestCase):
    def complete(self, *words):
        script = ('. assets/package/snowstack.bash; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
                  '_snowstack; printf "%s\\n" "${COMPREPLY[@]}"')
        return output("bash", "-c", script, "bash", SNOWSTACK, *words).split()

    def test_completion_offers_commands_options_and_the_right_files(self):
        self.assertEqual(self.complete("ve"), ["verify"])
        self.assertEqual(self.complete("verify", "--st"), ["--stamp"])
        self.assertEqual(self.complete("watch", "docs/examples/fi"), ["docs/examples/fire.replay"])

    def test_the_man_page_has_every_command_and_option(self):
        page = Path("assets/package/snowstack.6").read_text().replace("\\-", "-")
        commands = self.complete("")
        self.assertIn("play", commands)
        for command in commands:
            self.assertRegex(page, rf"\n\.B[IR]? {command}\s")
            for option in re.findall(r"--[a-z-]+", output(SNOWSTACK, command, "--help")):
                self.assertTrue(option in page, option)


class Examples(unittest.TestCase):
    def test_each_example_is_finished_by_using_its_thing(self):
        self.assertEqual({path.stem for path in Path("docs/examples").glob("*.level")},
                         set(EXAMPLE_EVENTS))
        output(SNOWSTACK, "verify", "docs/examples")
        for name, event in EXAMPLE_EVENTS.items():
            ticks = json_lines("trace", f"docs/examples/{name}.replay")
            self.assertTrue(any(event in tick["events"] for tick in ticks), name)


class Things(unittest.TestCase):
    def test_a_trace_follows_what_moves_and_what_switches(self):
        ticks = json_lines("trace", "docs/examples/crate.replay")
        first, last = ticks[0]["things"], ticks[-1]["things"]
        self.assertEqual([thing["kind"] for thing in first], ["door", "crate", "plate", "crate"])
        self.assertEqual([thing["on"] for thing in first], [False] * 4)
        self.assertAlmostEqual(first[1]["parts"][0]["x"], 5.5)
        self.assertGreater(last[1]["x"], 7)
        ticks = json_lines("trace", "docs/examples/lift.replay")
        self.assertGreater(max(tick["things"][0]["y"] for tick in ticks), 5)


class AnyMathsLibrary(unittest.TestCase):
    @unittest.skipUnless(sys.platform == "linux", "it preloads a library")
    def test_no_hash_depends_on_the_last_digits_of_sin_cos_exp_or_pow(self):
        command = [SNOWSTACK.parent / "tests/bin/hashes", "--machines", "docs"]
        bent = {**os.environ, "LD_PRELOAD": SNOWSTACK.parent / "tests/release/libbent_maths.so",
                "ASAN_OPTIONS": "verify_asan_link_order=0"}
        sine = [sys.executable, "-c", "import math; print(math.sin(1))"]
        self.assertNotEqual(output(*sine, env=bent), output(*sine))
        hashes = output(*command)
        self.assertIn(" machines ", hashes)
        self.assertEqual(output(*command, env=bent), hashes)


class Released:
    """The files in a version's folder were written by that version. Never change them."""

    def folder(self):
        return HERE / self.VERSION

    def test_random_play_has_the_same_hashes(self):
        hashes = output(SNOWSTACK.parent / "tests/bin/hashes", *self.HASH_OPTIONS)
        self.assertIn((self.folder() / "hashes.txt").read_text(), hashes)

    def test_levels_replays_and_runs_give_the_same_results(self):
        expected = (self.folder() / "results.jsonl").read_text().splitlines()
        found = json_lines("verify", "--json", ".", cwd=self.folder())
        self.assertEqual(len(found), len(expected))
        for old, new in zip(map(json.loads, expected), found):
            old.pop("release", None)  # the newest that has the level
            self.assertEqual(old, as_far_as(old, new))

    def test_the_replays_of_its_campaign_keep_their_hashes(self):
        verdicts = json_lines("verify", "--json", HERE / f"replays-{self.VERSION}")
        self.assertEqual([verdict["rules"] for verdict in verdicts], [self.RULES] * self.REPLAYS)

    def test_a_replay_that_names_a_level_of_the_campaign_plays_on_the_map_that_it_had(self):
        campaign = str(Path("levels").resolve())
        with tempfile.TemporaryDirectory() as scratch:
            for old in (HERE / f"replays-{self.VERSION}").iterdir():
                text = old.read_text().replace(f"../../../assets/released/{self.VERSION}", campaign)
                Path(scratch, old.name).write_text(text)
            self.assertEqual(len(json_lines("verify", "--json", scratch)), self.REPLAYS)

    def test_the_data_folder_gives_the_same_splits(self):
        with tempfile.TemporaryDirectory() as scratch:
            data = shutil.copytree(self.folder() / "data", Path(scratch, "data"))
            output(SNOWSTACK, "splits", data / "levels", "-o", data / "out.lss", "--data-dir", data)
            expected = (self.folder() / "splits.lss").read_text()
            self.assertEqual((data / "out.lss").read_text(), expected)

    def test_the_data_folder_opens_whole(self):
        with Desktop() as desktop:
            data = shutil.copytree(self.folder() / "data", desktop.home / "data")
            (data / "last.replay").unlink()
            with desktop.start("play", min(data.glob("levels/*.level")), data=data) as game:
                game.hold("l")  # Right, by this folder's settings
                wait_for((data / "last.replay").exists, "the finish")
            self.assertNotIn("warning", game.errors())
            for old in (self.folder() / "data").rglob("*"):
                self.assertTrue((data / old.relative_to(self.folder() / "data")).exists(), old)


class Version1(Released, unittest.TestCase):
    VERSION, RULES, REPLAYS, HASH_OPTIONS = "1.0", 1, 80, []


class Version2(Released, unittest.TestCase):
    VERSION, RULES, REPLAYS, HASH_OPTIONS = "2.0", 2, 144, ["--machines"]

    def test_its_pack_verifies(self):
        self.assertEqual(len(json_lines("verify", "--json", self.folder() / "hills.snowpack")), 2)

    def test_its_installed_pack_its_story_and_its_unsaved_work_are_as_they_were_left(self):
        with Desktop() as desktop:
            data = shutil.copytree(self.folder() / "data", desktop.home / "data")
            with desktop.start(data=data) as game:
                game.press("Down", "Return", "Left", "Return")
                game.wait_for_title("Good Morning")  # with no opening scene
                self.assertEqual(game.errors(), "")
            with desktop.start("play", self.folder() / "hills.snowpack", data=data) as game:
                game.wait_for_title("Home Hills")
                game.press("Return")
                game.wait_for_title("Down")
                self.assertEqual(game.errors(), "")
            level = data / "levels/2-long.level"
            with desktop.start("edit", level, data=data) as game:
                game.wait_for_title("unsaved")
                editing.save(game)
            self.assertIn("....#....", level.read_text())


if __name__ == "__main__":
    unittest.main()
