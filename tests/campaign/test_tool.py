"""The campaign's measures must be able to fail, so they are tried on levels with known faults."""
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SNOWSTACK = Path(os.environ["SNOWSTACK"])
FLAT = "[level]\npar = 9\n[map]\n..........\n.S..$...G.\nXXXXXXXXXX\n"
WALL = (Path(__file__).parent.parent / "solve/levels/wall.level").read_text()
# It finishes, but the single tick of Freeze is often lost.
FRAGILE = "330 R\n1 F\n360 R\n20\n45 R J\n200 R\n"
GAP = (Path(__file__).parent.parent / "solve/levels/gap.level").read_text()
# It finishes, but a moment later the jump would come too late.
LATE_JUMP = "29 R\n114 R T\n200 R J T\n"


class CampaignTool(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, level, route, present=None):
        (self.folder / "a.level").write_text(level)
        for name, inputs in (("a.replay", route), ("a.present.replay", present)):
            if inputs:
                (self.folder / name).write_text(f"[replay]\nlevel = a.level\n[inputs]\n{inputs}")

    def campaign(self, *arguments):
        return subprocess.run([SNOWSTACK.with_name("campaign"), *arguments], cwd=self.folder,
                              text=True, capture_output=True)

    def row(self, *options):
        head, row = self.campaign(*options, ".").stdout.splitlines()[:2]
        return dict(zip(head.split(), row.replace("no present", "no-present").split()))

    def test_a_corridor_falls_to_hopping_and_its_wait_is_idle(self):
        self.write(FLAT, "240\n200 R\n", "200 R\n")
        row = self.row()
        self.assertEqual([row[key] for key in ("replay", "present", "hops", "idle", "sloppy")],
                         ["ok", "ok", "YES", "2.0", "100%"])
        self.assertEqual(self.campaign(".").returncode, 0)

    def test_faulty_replays_are_named(self):
        self.write(FLAT, "20 R\n", "20 R\n44 R J\n200 R\n")
        row = self.row()
        self.assertEqual((row["replay"], row["present"]), ("unfinished", "no-present"))
        self.assertEqual(self.campaign(".").returncode, 1)

    def test_steadying_makes_a_fragile_route_forgiving(self):
        self.write(WALL, FRAGILE)
        before = self.row()
        self.assertEqual((before["hops"], before["present"]), ("no", "missing"))
        self.assertLess(int(before["sloppy"][:-1]), 70)
        self.assertEqual(self.campaign("steady", "--effort", "0.1", "a.replay").returncode, 0)
        after = self.row()
        self.assertEqual((after["replay"], after["balls"]), ("ok", "2"))
        self.assertGreater(int(after["sloppy"][:-1]), 80)
        self.assertIn("rules = 1", (self.folder / "a.replay").read_text())

    def test_a_tucked_route_is_measured_and_steadied(self):
        self.write(GAP, LATE_JUMP)
        before = self.row()
        self.assertEqual((before["replay"], before["hops"]), ("ok", "no"))
        self.assertLess(int(before["sloppy"][:-1]), 70)
        self.assertEqual(self.campaign("steady", "--effort", "0.1", "a.replay").returncode, 0)
        self.assertGreater(int(self.row()["sloppy"][:-1]), 80)
        self.assertIn("rules = 2", (self.folder / "a.replay").read_text())


if __name__ == "__main__":
    unittest.main()
