"""Tuck pays, and pays more when it is timed."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).parent


def ticks(replay):
    said = subprocess.check_output([os.environ["SNOWSTACK"], "verify", "--json", replay,
                                    "--level", HERE / "hills.level"])
    return json.loads(said)["ticks"]


def ticks_holding(buttons):
    with tempfile.NamedTemporaryFile("w", suffix=".replay") as replay:
        print(f"rules = 2\n[inputs]\n9000 {buttons}", file=replay, flush=True)
        return ticks(replay.name)


class Hills(unittest.TestCase):
    def test_a_well_timed_route_beats_doing_without_and_holding_it_throughout(self):
        timed, held = ticks(HERE / "hills.replay"), ticks_holding("R T")
        # Without Tuck no ball passes 8 tiles/s, however it jumps.
        rows = (HERE / "hills.level").read_text().splitlines()
        way = max(row.find("G") for row in rows[2:]) - max(row.find("S") for row in rows[2:]) - 1
        without = way / 8 * 120
        print(f"{timed} ticks, against {held} tucked throughout and at least {without} without")
        self.assertLessEqual(without, ticks_holding("R"))
        self.assertLessEqual(timed, 0.65 * without)
        self.assertLessEqual(timed, 0.85 * held)


if __name__ == "__main__":
    unittest.main()
