"""LiveSplit's own parser reads what `snowstack splits` writes."""
import json
import os
import re
import shutil
import subprocess
import sys
import unittest
from datetime import datetime
from pathlib import Path

from course import TITLES, finish_run, milliseconds, snowstack, write_course
from window import SKIPPED, Desktop

READER = Path(__file__).parent / "livesplit-core" / "read_splits.js"
MODULES = Path(os.environ["SNOWSTACK"]).parent / "livesplit-core" / "node_modules"
NO_TIME = {"game": None, "real": None}


def reach_the_last_level(game):
    game.hold("Right")
    game.wait_for_title(TITLES[-1])
    game.release("Right")


class SplitsTest(unittest.TestCase):
    def export(self, course, data):
        file = data / "out.lss"
        result = snowstack("splits", course, "-o", file, "--data-dir", data)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(subprocess.check_output(["node", READER, file],
                                                  env={**os.environ, "NODE_PATH": str(MODULES)}))

    def test_names_times_and_history(self):
        with Desktop() as desktop:
            course = write_course(desktop.home / "2-tom-&-<jerry>")
            (course / "2.level").write_text(f"title = {TITLES[2]}\n[map]\nG..S\nXXXX\n")
            self.assertEqual(self.export(course, desktop.home)["splits"], [NO_TIME] * len(TITLES))
            with desktop.start("speedrun", course) as game:
                reach_the_last_level(game)
                totals = finish_run(game, "Left")
            run = (game.data / "last.run").read_text()
            with desktop.start("speedrun", course, data=game.data) as game:
                reach_the_last_level(game)
            found = self.export(course, game.data)

        date = re.search(r"date = (.*)", run)[1]
        real_time = sum(float(re.findall(key + " = (.*)", run)[-1])
                        for key in ("began-at", "real-time"))
        segments = [milliseconds(end - start) for start, end in zip([0] + totals, totals)]
        self.assertEqual([found[key] for key in ("kind", "game", "category", "attempts", "names")],
                         ["LiveSplit", "Snowstack", "Tom & <jerry> Any%", 2, TITLES])
        self.assertEqual([split["game"] for split in found["splits"]],
                         [milliseconds(total) for total in totals])
        self.assertAlmostEqual(found["splits"][-1]["real"], real_time * 1000, delta=2)

        finished, given_up = found["log"]
        self.assertEqual(datetime.fromisoformat(finished["started"]), datetime.fromisoformat(date))
        self.assertEqual(finished["time"]["game"], milliseconds(totals[-1]))
        self.assertEqual((given_up["id"], given_up["time"]), (2, NO_TIME))
        self.assertEqual([history["1"]["game"] for history in found["histories"]], segments)
        self.assertIn("2", found["histories"][0])
        self.assertNotIn("2", found["histories"][-1])
        for gold, history in zip(found["golds"], found["histories"]):
            self.assertEqual(gold["game"], min(time["game"] for time in history.values()))
            self.assertAlmostEqual(gold["real"], min(time["real"] for time in history.values()),
                                   delta=3)


if __name__ == "__main__":
    if not (MODULES / "livesplit-core").exists() or not shutil.which("node"):
        print("skipped: the npm package livesplit-core is not installed; "
              "build the target livesplit-core to get it")
        sys.exit(SKIPPED)
    unittest.main()
