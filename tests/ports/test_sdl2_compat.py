"""The ordinary build on sdl2-compat, which is SDL2 made of SDL3, as Fedora and Arch ship it."""
import os
import subprocess
import sys
import unittest
from pathlib import Path

from libraries import cache_folder
from window import Desktop

WINDOW_TESTS = ["tests/app/test_window.py", "tests/app/test_desktop.py",
                "tests/play/test_window.py"]
PREFIX = cache_folder() / "sdl2-compat"


class CompatTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        if not PREFIX.exists():
            subprocess.run(["micromamba", "create", "--yes", "--quiet", "--prefix", PREFIX,
                            "--override-channels", "--channel", "conda-forge", "sdl2>=2.32.50"],
                           check=True)
        cls.env = {"LD_PRELOAD": str(PREFIX / "lib/libSDL2-2.0.so.0")}

    def test_it_is_sdl3_that_runs(self):
        with Desktop() as desktop, desktop.start(env=self.env) as game:
            self.assertIn("libSDL3", Path(f"/proc/{game.process.pid}/maps").read_text())

    def test_the_window_tests_pass(self):
        for test in WINDOW_TESTS:
            with self.subTest(test):
                subprocess.run([sys.executable, "-B", test], env={**os.environ, **self.env},
                               check=True)


if __name__ == "__main__":
    unittest.main()
