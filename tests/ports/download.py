"""What holds for the download of every desktop system."""
import json
import os
import shutil
import subprocess
from pathlib import Path

import editing
import libraries
from course import TITLES, finish_run, milliseconds, verified, write_course
from livesplit import Server, Timer
from window import wait_for

NATIVE = Path(os.environ["SNOWSTACK"])
LARGEST = 15_000_000  # bytes
FOLDER = "Jeux d'été"
ROLL = "[level]\ntitle = Short Roll\n[map]\n.S......G.\nXXXXXXXXXX\n"


def archive_of(target, extension):
    version = subprocess.check_output([NATIVE, "--version"], text=True).split()[1].rstrip(",")
    [archive] = NATIVE.parent.glob(f"packages/snowstack-{version}-{target}-*{extension}")
    return archive


def unpack(archive, into):
    """Returns the one folder that it holds."""
    shutil.unpack_archive(archive, into)
    [folder] = into.iterdir()
    return folder


def verdicts(output):
    return [{**line, "file": line["file"].replace("\\", "/")}
            for line in map(json.loads, output.splitlines())]


class DownloadTests:
    """Mixed into a TestCase that has `target`, `archive`, its unpacked `folder`, and `saves`, the
    game's usual data folder. Its command() runs the game to its end in `folder`, and its start()
    opens the window there."""

    def tearDown(self):
        shutil.rmtree(self.saves, ignore_errors=True)

    def test_it_is_small(self):
        self.assertLessEqual(self.archive.stat().st_size, LARGEST)

    def test_it_holds_a_licence_for_all_that_is_inside(self):
        inside = [row.source for row in libraries.read_table(self.target) if row.name != "cmocka"]
        for name in ["snowstack", "music", "quicksand", "dejavu", *inside]:
            self.assertIn(b"copyright", (self.folder / f"licences/{name}.txt").read_bytes().lower())

    def test_it_holds_its_own_fonts(self):
        for font in NATIVE.with_name("fonts").iterdir():
            carried = self.folder / "fonts" / font.name
            self.assertFalse(carried.is_symlink())
            self.assertEqual(carried.read_bytes(), font.read_bytes())

    def test_every_shipped_replay_verifies_as_in_the_ordinary_build(self):
        call = ["verify", "--json", "levels", "docs/examples"]
        expected = subprocess.check_output([NATIVE, *call])
        result = self.command(*call)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(verdicts(result.stdout), verdicts(expected))
        print(len(verdicts(expected)), "replays", end=" ", flush=True)

    def test_the_files_of_each_release_keep_their_hashes(self):
        for version in ("1.0", "2.0"):
            old = shutil.copytree(f"tests/release/{version}", self.folder / version)
            expected = verdicts((old / "results.jsonl").read_text())
            found = verdicts(self.command("verify", "--json", version).stdout)
            self.assertEqual([line.get("hash") for line in found],
                             [line.get("hash") for line in expected])

    def test_its_physics_are_the_reference(self):
        self.assertEqual(self.command("--version").stdout,
                         subprocess.check_output([NATIVE, "--version"]))

    def test_the_solver_finds_a_route_that_verifies_in_the_ordinary_build(self):
        result = self.command("solve", "docs/examples/plate.level", "-o", "solved é.replay")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertTrue(verified(self.folder / "solved é.replay")[0]["finished"])

    def test_keys_finish_a_level_and_saves_outlast_a_restart(self):
        (self.saves / "levels").mkdir(parents=True)
        (self.saves / "levels/roll é.level").write_text(ROLL)
        (self.saves / "settings.txt").write_text("[keyboard]\nright = l\n")

        def finish(idle_keys):
            with self.start() as game:
                game.press("Down", "Down", "Down", "Return", "Return")
                game.wait_for_title("Short Roll")
                game.xdotool(*idle_keys)
                game.hold("l")
                game.wait_for_title("Finished")
                game.release("l")
                wait_for((self.saves / "last.replay").exists, "the attempt to be saved")
            self.assertNotIn("warning", game.errors())
            [attempt] = verified(self.saves / "last.replay")
            (self.saves / "last.replay").unlink()
            return attempt

        fast = finish(["sleep", "0"])
        slow = finish(["keydown", "space", "sleep", "2", "keyup", "space"])
        self.assertGreater(slow["ticks"], fast["ticks"])
        [best] = verified(next(self.saves.glob("bests/*/*.time.replay")))
        self.assertEqual(best["hash"], fast["hash"])
        self.assertIn("user/roll é", (self.saves / "progress.txt").read_text())

    def test_the_editor_makes_a_level_and_its_replay(self):
        with self.start("edit", "made é.level") as game:
            editing.make_play_and_keep(game)
        self.assertIn(editing.MADE.encode(), (self.folder / "made é.level").read_bytes())
        self.assertTrue(verified(self.folder / "made é.replay")[0]["finished"])

    def test_splits_reach_a_server(self):
        write_course(self.folder / "course")
        server = self.enterContext(Server(Timer(TITLES)).start())
        with self.start("speedrun", "course", "--livesplit", server.address) as game:
            server.settle()
            totals = finish_run(game)
            server.settle()
        self.assertEqual([round(split["game"] * 1000) for split in server.timer.splits],
                         [milliseconds(total) for total in totals])

    def test_what_the_system_has_no_font_for_is_warned_of(self):
        (self.folder / "scripts.level").write_text(ROLL.replace("Short", "ثلج שלג हिम"))
        checked = self.command("check", "scripts.level")
        self.assertEqual(checked.returncode, 0)
        self.assertIn("no font here has 'ह'", checked.stderr.decode())

    def test_with_no_fonts_the_player_is_told_and_plays_on(self):
        hidden = (self.folder / "fonts").rename(self.folder / "hidden")
        self.addCleanup(hidden.rename, self.folder / "fonts")
        (self.folder / "roll.level").write_text(ROLL)
        with self.start("play", "roll.level") as game:
            game.hold("Right")
            game.wait_for_title("Finished")
        self.assertIn("Cannot open fonts/", game.errors())
