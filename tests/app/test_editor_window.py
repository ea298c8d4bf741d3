"""The editor in a real window."""
import os
import subprocess
import unittest
from pathlib import Path

import editing
from window import Desktop, wait_for

SNOWSTACK = os.environ["SNOWSTACK"]


def command(*arguments):
    return subprocess.run([SNOWSTACK, *arguments], capture_output=True, text=True, check=False,
                          env={**os.environ, "SDL_VIDEODRIVER": "none"})


class EditorWindow(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desktop = cls.enterClassContext(Desktop())

    def test_mouse_and_keys_make_a_level_and_its_replay(self):
        level = self.desktop.home / "hill.level"
        with self.desktop.start("edit", level) as game:
            editing.make_play_and_keep(game)
        self.assertEqual(game.errors(), "")
        text = level.read_text()
        self.assertIn(editing.MADE, text)
        self.assertIn(editing.LEGEND, text)
        self.assertRegex(text, r"\nsnowman = 1\npar = \d+\n")
        for call in (["check", level], ["verify", level.with_suffix(".replay")]):
            result = command(*call)
            self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_unsaved_work_outlasts_a_kill(self):
        level = self.desktop.home / "killed.level"
        with self.desktop.start("edit", level) as game:
            game.wait_for_title("Editing")
            editing.drag(game, (0, 8), (3, 8))
            wait_for(lambda: list(game.data.glob("unsaved/*.txt")), "the backup")
            game.kill()
        with self.desktop.start("edit", level, data=game.data) as game:
            game.wait_for_title("unsaved")
            editing.save(game)
        self.assertIn("\n####....", level.read_text())

    def test_the_games_own_level_is_saved_as_a_copy_even_through_a_link(self):
        original = next(Path("levels").glob("1-*/1-*.level")).resolve()
        before = original.stat().st_mtime_ns
        link = self.desktop.home / "link.level"
        link.symlink_to(original)
        with self.desktop.start("edit", link) as game:
            game.wait_for_title("Editing")
            copy = game.data / "levels/link.level"
            first = copy.stat().st_mtime_ns
            editing.save(game, lambda: copy.stat().st_mtime_ns != first)
        self.assertEqual(copy.read_bytes(), original.read_bytes())
        self.assertEqual(original.stat().st_mtime_ns, before)

    def test_what_cannot_be_edited_is_refused_before_a_window_opens(self):
        home = self.desktop.home
        (home / "picture.level").write_bytes(b"\x89PNG\0")
        (home / "newer.level").write_text("[level]\nformat = 2\n[map]\nSG\n")
        for path, status, words in ((home, 2, "folder"), (home / "no/a.level", 2, "cannot write"),
                                    ("docs/examples/plate.replay", 2, "no level"),
                                    (home / "picture.level", 1, "not text"),
                                    (home / "newer.level", 1, "newer")):
            result = command("edit", path)
            self.assertEqual(result.returncode, status, result.stderr)
            self.assertIn(words, result.stderr)


if __name__ == "__main__":
    unittest.main()
