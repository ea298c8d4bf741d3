"""Looks for the shortcuts in shortcuts.txt, and fails on finding one that is not kept."""
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SECONDS = 60
FOUND, NOT_FOUND = 0, 1


def is_sound(line: str) -> bool:
    search, _, reason = line.partition(" ; ")
    level, *options = shlex.split(search)
    with tempfile.TemporaryDirectory() as folder:
        status = subprocess.run(
            [os.environ["SNOWSTACK"], "solve", f"levels/{level}.level", *options, "--threads", "1",
             "--seconds", str(SECONDS), "-o", f"{folder}/found.replay"],
            capture_output=True, check=False).returncode
    outcome = {FOUND: "kept" if reason else "FOUND", NOT_FOUND: "none"}.get(status, "FAILED")
    print(f"{outcome:6} {search}", flush=True)
    return outcome in ("kept", "none")


def main() -> None:
    lines = Path(__file__).with_suffix(".txt").read_text().splitlines()
    wanted = [line for line in lines if line and not line.startswith(";")
              and all(word in line for word in sys.argv[1:])]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        sound = list(pool.map(is_sound, wanted))
    sys.exit(0 if sound and all(sound) else 1)


if __name__ == "__main__":
    main()
