"""The game in a real window."""
import json
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from window import Desktop, wait_for

LEVEL = """[level]
title = Short Roll
[map]
..........
.S......G.
XXXXXXXXXX
"""


class WindowTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desktop = Desktop()
        cls.addClassCleanup(cls.desktop.close)

    def assert_saved(self, path, line):
        wait_for(lambda: path.exists() and line in path.read_text(), f"'{line}' in {path.name}")

    def test_tapping_escape_again_and_again_saves_no_best(self):
        level = self.desktop.home / "far.level"
        level.write_text(LEVEL)
        with self.desktop.start("play", level) as game:
            game.hold("Left")  # against the wall, so that the clock runs and the pole stays far

            def tap_twice():
                game.press("Escape")
                game.wait_for_title("Paused")
                game.press("Escape")
                wait_for(lambda: "Paused" not in game.title(), "play to go on")
                return "now assisted" in game.errors()

            wait_for(tap_twice, "the warning")
            game.release("Left")
            game.hold("Right")
            game.wait_for_title("Finished")
        self.assertIn("assists = pause-stepping", (game.data / "last.replay").read_text())
        self.assertFalse((game.data / "bests").exists())

    def test_from_the_title_through_a_level_and_the_options_to_a_restart(self):
        data = self.desktop.home / "שלום עולם"
        (data / "levels").mkdir(parents=True)
        (data / "levels/roll.level").write_text(LEVEL)
        open_level = ["Down"] * 3 + ["Return"] * 2

        with self.desktop.start(data=data) as game:
            self.assertIn("Geometry: 1280x720", game.xdotool("getwindowgeometry", game.window))
            game.press(*open_level)
            game.wait_for_title("Short Roll")
            game.hold("Right")
            game.wait_for_title("Finished")
            game.release("Right")
            self.assert_saved(data / "progress.txt", "user/roll")

            # The results take a moment before they listen.
            wait_for(lambda: game.press("x") or "Finished" not in game.title(), "the list")
            game.press("Escape", "Escape", "Up", "Up", "Return")
            game.wait_for_title("Options")
            game.press("Up", "Up", "Return", "Down", "Return", "l")
            self.assert_saved(data / "settings.txt", "right = l right d")

        with self.desktop.start(data=data) as game:
            game.press(*open_level)
            game.hold("l")
            game.wait_for_title("Finished")
            self.assertEqual(game.errors(), "")

    def test_a_packed_folder_is_played_through_with_next_and_its_progress_outlasts_a_restart(self):
        folder, file = self.desktop.home / "hills", self.desktop.home / "sent.snowpack"
        folder.mkdir()
        (folder / "pack.txt").write_text("title = Home Hills\n")
        titles = ["Up", "Over", "Down"]
        for number, title in enumerate(titles, 1):
            level = LEVEL.replace("Short Roll", title) + "X" * number + "\n"
            (folder / f"{number}.level").write_text(level)
            (folder / f"{number}.replay").write_text(f"level = {number}.level\n200 R\n")
        subprocess.run([os.environ["SNOWSTACK"], "pack", folder, "-o", file], check=True)
        shutil.rmtree(folder)

        def finish(game, title):
            game.wait_for_title(f"{title} - ")
            game.hold("Right")
            game.wait_for_title(f"Finished: {title}")
            game.release("Right")

        def finish_and_go_on(game, title):
            finish(game, title)
            # The results take a moment before they listen.
            wait_for(lambda: "Finished" not in game.title() or game.press("Return"), "Next")

        with self.desktop.start("play", file) as game:
            game.wait_for_title("Map: Home Hills")
            game.press("Return")
            finish_and_go_on(game, "Up")
            finish_and_go_on(game, "Over")
        file.unlink()

        with self.desktop.start(data=game.data) as game:
            game.press("Return")
            finish(game, "Down")
            self.assertEqual(game.errors(), "")
        self.assertEqual(re.findall("finished.* = (.*)", (game.data / "progress.txt").read_text()),
                         [f"pack/home-hills/{number}" for number in (1, 2, 3)])

    def test_one_press_starts_the_campaign_and_losing_the_focus_pauses_it(self):
        with self.desktop.start() as game:
            game.press("Return")
            self.assert_saved(game.data / "progress.txt", "current = 1-")
            game.wait_for_title("The Letter")
            wait_for(lambda: game.press("Return") or "Good Morning" in game.title(),
                     "the opening to be skipped")
            with self.desktop.start():
                game.wait_for_title("Paused")

    def test_keys_tuck_a_ball_off_a_ramp_through_a_drift_and_on_to_a_seesaw(self):
        with self.desktop.start("play", Path(__file__).with_name("chain.level")) as game:
            game.hold("c")
            game.hold("Right")
            game.wait_for_title("Finished")
            replay = game.data / "last.replay"
            wait_for(replay.exists, "the attempt to be saved")
        subprocess.run([os.environ["SNOWSTACK"], "verify", replay], check=True)
        trace = subprocess.check_output([os.environ["SNOWSTACK"], "trace", replay], text=True)
        events = [event for line in trace.splitlines() for event in json.loads(line)["events"]]
        story = ["tuck", "smash", "throw", "finish"]
        self.assertEqual([event for event in events if event in story], story)

    def test_the_mouse_follows_a_resized_window(self):
        with self.desktop.start() as game:
            game.resize(640, 720)
            wait_for(lambda: game.click(80, 428) or "Options" in game.title(), "the options")

    def test_no_sound_device_gives_one_warning(self):
        with self.desktop.start(env={"SDL_AUDIODRIVER": "no-such-driver"}) as game:
            wait_for(game.errors, "the warning")
            game.press("Down", "Return")
            game.wait_for_title("Map")
            self.assertEqual(len(game.errors().splitlines()), 1)

    def test_no_display_is_an_error(self):
        bare = {"HOME": str(self.desktop.home), "XDG_RUNTIME_DIR": str(self.desktop.home)}
        result = subprocess.run([os.environ["SNOWSTACK"]], env=bare, capture_output=True,
                                text=True, timeout=60, check=False)
        self.assertEqual(result.returncode, 2)
        self.assertIn("cannot open the window", result.stderr)


if __name__ == "__main__":
    unittest.main()
