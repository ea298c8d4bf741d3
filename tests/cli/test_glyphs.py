"""The warning for text that no font can draw, with the installed fonts under the test's control."""

import os
import unittest
from pathlib import Path
from unittest import mock

from program import ProgramTest

TOP = Path(__file__).resolve().parents[2]
MAP = "[map]\n.Sh.....G.\nXXXXXXXXXX\n"


def level(title, sign):
    return f'; 눈\n[level]\ntitle = {title}\n{MAP}[legend]\nh = sign text="{sign}"\n'


class Glyphs(ProgramTest):
    def see_fonts(self, configuration):
        self.enterContext(mock.patch.dict(os.environ, FONTCONFIG_FILE=str(configuration)))

    def see_no_fonts(self):
        self.write("none.conf", "<fontconfig><cachedir>/dev/null</cachedir></fontconfig>")
        self.see_fonts(self.folder / "none.conf")

    def warnings(self, text):
        self.write("a.level", text)
        return [(each["line"], each["column"], each["message"])
                for each in self.json_lines("check", "--json", "a.level")]

    def test_each_line_has_one_warning_at_its_first_missing_character(self):
        self.see_fonts(TOP / "tests/view/fonts.conf")
        self.assertEqual(self.warnings(level("é 눈", "雪の道 눈사람 ⛄")), [
            (3, 11, "no font here has '눈' (U+B208), so it is drawn as a box"),
            (8, 20, "no font here has '눈' (U+B208), so it is drawn as a box, "
                    "like 2 more on this line")])

    def test_the_installed_fonts_decide(self):
        text = level("हिम", "雪 👨\u200d👩\u200d👧 ❄\ufe0f")
        self.see_fonts(TOP / "tests/view/fonts.conf")
        self.assertEqual(self.warnings(text), [])
        self.see_no_fonts()
        self.assertEqual([warning[:2] for warning in self.warnings(text)], [(3, 9), (8, 16)])

    def test_the_games_own_fonts_are_enough_for_its_levels_and_for_much_else(self):
        self.see_no_fonts()
        self.assertEqual(self.warnings(level("Привет, Ελλάδα", "אבג ثلج\u200f ❄\u3000→")), [])
        self.assertNotIn("no font", self.call("check", TOP / "levels", TOP / "docs").stderr)

    def test_latin_text_does_not_ask_for_the_installed_fonts(self):
        self.write("broken.conf", "<fontconfig")
        self.see_fonts(self.folder / "broken.conf")
        self.write("a.level", level("Zoë’s", "été"))
        self.assertEqual(self.call("render", "a.level", "-o", "a.png").stderr, "")
        self.write("a.level", level("雪", "été"))
        self.assertIn("Fontconfig", self.call("render", "a.level", "-o", "a.png").stderr)


if __name__ == "__main__":
    unittest.main()
