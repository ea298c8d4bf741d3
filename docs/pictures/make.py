#!/usr/bin/env python3
"""Draws the manual's pictures with the game itself: make.py PATH_TO_SNOWSTACK

The animation is cut from campaign replays, frame by frame. It needs ffmpeg and gifsicle.
"""
import re
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
LEVELS = HERE.parent.parent / "levels"
CLIPS = [("1-first-snow/9-the-sledging-hill", 720, 1020),
         ("6-winter-fair/3-try-your-strength", 1840, 2110),
         ("1-first-snow/8-special-delivery", 6140, 6440)]  # with their first and last ticks
TICKS_A_FRAME = 6


def run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True, stdout=subprocess.DEVNULL)


def draw_tutorial(game: str, scratch: Path) -> None:
    page = (HERE.parent / "making-levels.md").read_text()
    for name, text in re.findall(r"^```ini (\S+)\n(.*?)^```", page, flags=re.M | re.S):
        (scratch / name).write_text(text)
    run(game, "solve", scratch / "door.level", "-o", scratch / "door.replay", "--threads", 1)
    run(game, "render", scratch / "hill.level", "-o", HERE / "hill.png", "--width", 840)
    run(game, "render", scratch / "door.replay", "-o", HERE / "door.png", "--width", 840)


def draw_film(game: str, scratch: Path) -> None:
    frames = [(LEVELS / f"{name}.replay", tick)
              for name, first, last in CLIPS for tick in range(first, last, TICKS_A_FRAME)]
    for frame, (replay, tick) in enumerate(frames):
        run(game, "render", replay, "--tick", tick, "--width", 704, "--height", 396,
            "-o", scratch / f"{frame}.png")
    run("ffmpeg", "-v", "error", "-framerate", 120 / TICKS_A_FRAME, "-i", scratch / "%d.png",
        "-lavfi", "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none", scratch / "film.gif")
    run("gifsicle", "-O3", "--lossy=50", scratch / "film.gif", "-o", HERE / "play.gif")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        draw_tutorial(sys.argv[1], Path(folder))
        draw_film(sys.argv[1], Path(folder))
