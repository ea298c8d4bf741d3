"""LiveSplit's own parser reads what `snowstack splits` writes."""
import json
import os
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from course import TITLES, finish_run, milliseconds, snowstack, write_course
from window import SKIPPED, Desktop

READER = Path(__file__).parent / "livesplit-core" / "read_splits.js"
MODULES = Path(os.environ["SNOWSTACK"]).parent / "livesplit-core" / "node_modules"


class SplitsTest(unittest.TestCase):
    def export(self, course, data):
        file = data / "out.lss"
        result = snowstack("splits", course, "-o", file, "--data-dir", data)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(subprocess.check_output(["node", READER, file],
                                                  env={**os.environ, "NODE_PATH": str(MODULES)}))

    def test_names_and_times(self):
        with Desktop() as desktop:
            course = write_course(desktop.home / "2-tom-&-<jerry>")
            self.assertEqual(self.export(course, desktop.home)["splits"], [None] * len(TITLES))
            with desktop.start("speedrun", course) as game:
                totals = finish_run(game)
            segments = [end - start for start, end in zip([0] + totals, totals)]
            self.assertEqual(self.export(course, game.data), {
                "kind": "LiveSplit", "game": "Snowstack", "category": "Tom & <jerry> Any%",
                "attempts": 1, "names": TITLES, "splits": [milliseconds(t) for t in totals],
                "golds": [milliseconds(t) for t in segments]})


if __name__ == "__main__":
    if not (MODULES / "livesplit-core").exists() or not shutil.which("node"):
        print("skipped: the npm package livesplit-core is not installed; "
              "build the target livesplit-core to get it")
        sys.exit(SKIPPED)
    unittest.main()
