"""`snowstack render`, run as a user runs it, with no display."""
import os
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

LEVEL = "[map]\n" + "." * 20 + "\n..S..............G..\n" + "X" * 20 + "\n"


class Render(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "a.level").write_text(LEVEL)
        (self.folder / "a.replay").write_text("[replay]\nlevel = a.level\n[inputs]\n400 R\n")

    def render(self, *arguments):
        blind = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
        return subprocess.run([os.environ["SNOWSTACK"], "render", *arguments], cwd=self.folder,
                              env=blind, capture_output=True, text=True, check=False)

    def picture(self, *arguments):
        result = self.render(*arguments, "-o", "out.png")
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "", ""))
        png = (self.folder / "out.png").read_bytes()
        self.assertEqual(png[:4], b"\x89PNG")
        return png

    def size(self, *arguments):
        return struct.unpack(">II", self.picture(*arguments)[16:24])

    def test_a_level_is_drawn_whole_and_always_alike(self):
        self.assertEqual(self.size("a.level"), (20 * 48, 5 * 48))
        self.assertEqual(self.size("a.level", "--width", "400"), (400, 100))
        self.assertEqual(self.picture("a.level"), self.picture("a.level"))

    def test_a_route_and_each_option_change_the_picture(self):
        calls = [["a.level"], ["a.replay"], ["a.level", "--overlay"],
                 ["a.level", "--high-contrast"]]
        self.assertEqual(len({self.picture(*call) for call in calls}), len(calls))

    def test_a_tick_is_drawn_as_the_game_shows_it(self):
        self.assertEqual(self.size("a.replay", "--tick", "0"), (1280, 720))
        early, late, later = (self.picture("a.replay", "--tick", tick, "--width", "320")
                              for tick in ("30", "400", "100000"))
        self.assertNotEqual(early, late)
        self.assertEqual(late, later, "both are past the finish")

    def test_the_largest_map_takes_little_more_memory_than_its_picture(self):
        program = os.environ["SNOWSTACK"]
        if b"__asan_init" in Path(program).read_bytes():
            self.skipTest("the sanitizer holds on to what is freed")
        rows = ["#" * 2048 if row % 16 > 11 else "." * 2048 for row in range(512)]
        rows[11] = "S.G"
        (self.folder / "big.level").write_text("theme = night\n[map]\n" + "\n".join(rows))
        with subprocess.Popen([program, "render", "big.level", "-o", "out.png"],
                              cwd=self.folder) as process:
            _, status, usage = os.wait4(process.pid, 0)
        self.assertEqual(status, 0)
        width, height = struct.unpack(">II", (self.folder / "out.png").read_bytes()[16:24])
        self.assertEqual(width, 8192)
        self.assertLess(usage.ru_maxrss * 1024, 4 * width * height + 50e6)

    def test_a_faulty_level_is_reported_and_nothing_is_written(self):
        (self.folder / "bad.level").write_text("S.q.G\n#####\n")
        result = self.render("bad.level", "-o", "out.png")
        self.assertEqual(result.returncode, 1)
        self.assertIn("bad.level:1:3: error", result.stderr)
        self.assertFalse((self.folder / "out.png").exists())

    def test_wrong_calls_are_refused(self):
        for call in (["a.level"], ["missing.level", "-o", "out.png"],
                     ["a.level", "-o", "missing/out.png"], ["a.level", "-o", "a.level"],
                     ["a.replay", "-o", "out.png", "--tick", "-1"],
                     ["a.level", "-o", "out.png", "--width", "99999"]):
            with self.subTest(call=call):
                result = self.render(*call)
                self.assertEqual(result.returncode, 2)
                self.assertTrue(result.stderr)
        self.assertEqual((self.folder / "a.level").read_text(), LEVEL)


if __name__ == "__main__":
    unittest.main()
