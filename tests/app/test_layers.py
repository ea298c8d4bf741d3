"""What CMake cannot hold: no screen knows another, and store/ runs with no SDL."""
import os
import re
import subprocess
import unittest
from pathlib import Path

SCREENS = Path("src/screens")
SHARED = {"parts", "routes", "screens"}


def owner(path):
    """The screen that a file within screens/ belongs to."""
    return Path(Path(path).parts[0]).stem


class Layers(unittest.TestCase):
    def test_a_screen_reaches_another_only_by_a_route(self):
        constructors = set(re.findall(r"Screen \*(\w+)\(", (SCREENS / "screens.h").read_text()))
        self.assertIn("play_screen", constructors)
        for path in SCREENS.rglob("*.[ch]"):
            own, text = owner(path.relative_to(SCREENS)), path.read_text()
            with self.subTest(str(path)):
                included = set(map(owner, re.findall(r'#include "screens/(.*)"', text)))
                self.assertLessEqual(included, {own} if own == "parts" else {own} | SHARED)
                if own not in ("routes", "screens"):
                    called = constructors & set(re.findall(r"(\w+)\(", text))
                    self.assertLessEqual(called, {f"{own}_screen"})

    def test_the_store_is_tested_without_sdl(self):
        program = Path(os.environ["SNOWSTACK"])
        tests = list(program.parent.glob("tests/bin/test_store_*"))
        self.assertTrue(tests)
        for path in [program, *tests]:
            libraries = subprocess.check_output(["ldd", path], text=True)
            self.assertEqual("libSDL" in libraries, path == program, path)


if __name__ == "__main__":
    unittest.main()
