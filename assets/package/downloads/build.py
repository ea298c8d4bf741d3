"""Makes one download in build/packages/: the libraries, then the game, in build/TARGET/."""
import argparse
import subprocess
import sys
from pathlib import Path

import libraries
from sources import Failure

TOP = Path(__file__).resolve().parents[3]


def build(target: str, goals: list[str]) -> None:
    folder = TOP / "build" / target
    options = [*libraries.build_all(target), f"SNOWSTACK_DOWNLOAD={target}",
               f"SNOWSTACK_PACKAGES={TOP / 'build/packages'}"]
    # CMake remembers where it found each library, so with new libraries it must look again.
    record, wanted = folder / "options.txt", "\n".join(options)
    if not record.exists() or record.read_text() != wanted:
        (folder / "CMakeCache.txt").unlink(missing_ok=True)
    subprocess.run(libraries.configure_command(target, TOP, folder, options), check=True,
                   stdout=subprocess.DEVNULL)
    record.write_text(wanted)
    subprocess.run(["cmake", "--build", folder, "--target", *goals], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=libraries.TARGETS)
    parser.add_argument("goals", nargs="*", default=["download"], help="CMake targets to build")
    arguments = parser.parse_args()
    try:
        build(arguments.target, arguments.goals)
    except (Failure, FileNotFoundError, subprocess.CalledProcessError) as failure:
        sys.exit(f"package {arguments.target}: {failure}")


if __name__ == "__main__":
    main()
