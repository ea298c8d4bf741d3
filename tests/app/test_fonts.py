"""A game whose fonts are gone or damaged."""
import os
import shutil
import subprocess
import unittest
from pathlib import Path

from window import Desktop

BUILT = Path(os.environ["SNOWSTACK"])
LEVEL = "[level]\ntitle = Short Roll\n[map]\n.S......G.\nXXXXXXXXXX\n"


class FontTest(unittest.TestCase):
    def setUp(self):
        self.desktop = self.enterContext(Desktop())
        self.home = self.desktop.home
        self.program = self.home / "game/snowstack"
        self.program.parent.mkdir()
        shutil.copy(BUILT, self.program)
        for folder in ("assets", "levels"):
            self.program.with_name(folder).symlink_to(BUILT.with_name(folder))
        self.level = self.home / "roll.level"
        self.level.write_text(LEVEL)

    def test_with_no_font_the_player_is_told_and_plays_on(self):
        with self.desktop.start("play", self.level, program=self.program) as game:
            game.hold("Right")
            game.wait_for_title("Finished")
        self.assertIn("warning: Cannot open fonts/Quicksand-Medium.ttf", game.errors())

    def test_a_program_that_was_unpacked_alone_says_so(self):
        self.program.with_name("assets").unlink()
        with self.desktop.start("play", self.level, program=self.program) as game:
            game.wait_for_title("Short Roll")
        self.assertIn("Unpack the whole download", game.errors())

    def test_with_its_fonts_nothing_is_said(self):
        with self.desktop.start("play", self.level) as game:
            game.wait_for_title("Short Roll")
        self.assertNotIn("fonts/", game.errors())

    def test_a_save_with_a_character_that_no_font_has_is_warned_of(self):
        fonts = {"FONTCONFIG_FILE": str(Path("tests/view/fonts.conf").resolve())}
        with self.desktop.start("play", self.level, env=fonts) as game:
            game.wait_for_title("Short Roll")
            self.level.write_text(LEVEL.replace("Short", "雪 눈 Long"))
            game.wait_for_title("Long Roll")
        self.assertIn("roll.level:2:11: warning: no font here has '눈'", game.errors())

    def test_the_built_in_font_draws_what_a_damaged_one_would_have(self):
        fonts = shutil.copytree(BUILT.with_name("fonts"), self.program.with_name("fonts"))
        (fonts / "Quicksand-Medium.ttf").write_text("no font")
        pictures = self.home / "damaged.png", self.home / "whole.png"
        for program, picture in zip((self.program, BUILT), pictures):
            subprocess.run([program, "render", "tests/view/everything.level", "-o", picture],
                           check=True)
        self.assertEqual(pictures[0].read_bytes(), pictures[1].read_bytes())


if __name__ == "__main__":
    unittest.main()
