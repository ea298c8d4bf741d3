#!/usr/bin/env python3
"""Draws the manual's pictures with the game itself: make.py PATH_TO_SNOWSTACK

The animation is a campaign replay, frame by frame. It needs ffmpeg and gifsicle.
"""
import re
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
FILM = HERE.parent.parent / "levels/1-first-snow/7-three-two-one.replay"
FIRST_TICK, LAST_TICK, TICKS_A_FRAME = 0, 960, 6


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
    for frame, tick in enumerate(range(FIRST_TICK, LAST_TICK, TICKS_A_FRAME)):
        run(game, "render", FILM, "--tick", tick, "--width", 800, "--height", 450,
            "-o", scratch / f"{frame}.png")
    run("ffmpeg", "-v", "error", "-framerate", 120 / TICKS_A_FRAME, "-i", scratch / "%d.png",
        "-lavfi", "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none", scratch / "film.gif")
    run("gifsicle", "-O3", "--lossy=30", scratch / "film.gif", "-o", HERE / "play.gif")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        draw_tutorial(sys.argv[1], Path(folder))
        draw_film(sys.argv[1], Path(folder))
