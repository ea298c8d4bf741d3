"""Measures the game beside SuperTux: one run, one virtual display, 1280 x 720, in software.

Both open straight into a level, with Right held and Space tapped. It prints the median of each
figure and how it stands against its goal. Needs Debian's supertux, xvfb and xdotool.
"""
import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

WARM_UP, MEASURE, PATIENCE = 3, 5, 30  # seconds
KEY_PERIOD = 0.7
SUPERTUX = ["/usr/games/supertux2", "--renderer", "sdl", "-w", "-g", "1280x720",
            "/usr/share/games/supertux2/levels/world1/welcome_antarctica.stl"]
XVFB = "Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset".split()
KEYS = "xdotool mousemove 300 300 keyup Right keydown Right key --delay 150 space".split()

# How many times lower than SuperTux's each figure should be.
GOALS = {"first_frame_ms": 8.0, "cpu_ms_per_frame": 3.0, "peak_rss_mb": 2.5}

Figures = dict[str, float]


def measure(command: list[str], display: str, probe: Path) -> Figures:
    with tempfile.TemporaryDirectory() as home:
        report = Path(home, "probe.json")
        desktop = {**os.environ, "DISPLAY": display}
        environment = {
            **desktop, "HOME": home, "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home,
            "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy", "ALSOFT_DRIVERS": "null",
            "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "LD_PRELOAD": str(probe.resolve()), "PROBE_OUT": str(report),
            "PROBE_WARM_UP_MS": str(WARM_UP * 1000), "PROBE_MEASURE_MS": str(MEASURE * 1000),
            "PROBE_START_MS": str(int(time.monotonic() * 1000))}
        deadline = time.monotonic() + WARM_UP + MEASURE + PATIENCE
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL,
                              stderr=subprocess.DEVNULL) as game:
            try:
                while game.poll() is None and time.monotonic() < deadline:
                    time.sleep(KEY_PERIOD)
                    subprocess.run(KEYS, env=desktop, check=False)
            finally:
                game.kill()
        subprocess.run(["xdotool", "keyup", "Right"], env=desktop, check=False)
        if not report.exists():
            sys.exit(f"{command[0]} ended, or showed no frames, before it had been measured")
        return {name: float(value) for name, value in json.loads(report.read_text()).items()}


def medians(runs: list[Figures]) -> Figures:
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}


def compare(game: list[str], probe: Path, runs: int) -> tuple[Figures, Figures]:
    """Takes turns, so that both meet the same load on the machine."""
    with subprocess.Popen(XVFB, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                          text=True) as server:
        try:
            assert server.stdout
            display = ":" + server.stdout.readline().strip()
            pairs = [(measure(SUPERTUX, display, probe), measure(game, display, probe))
                     for _ in range(runs)]
        finally:
            server.terminate()
    return medians([pair[0] for pair in pairs]), medians([pair[1] for pair in pairs])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--probe", type=Path, required=True, help="the frame_probe library")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("game", nargs="+", help="a command that opens straight into a level")
    arguments = parser.parse_args()
    for tool in (SUPERTUX[0], XVFB[0], KEYS[0]):
        if not shutil.which(tool):
            sys.exit(f"{tool} is not installed")

    theirs, ours = compare(arguments.game, arguments.probe, arguments.runs)
    print(f"{'':18} {'SuperTux':>9} {'Snowstack':>9} {'ratio':>6} {'goal':>5}")
    for name, figure in ours.items():
        row = f"{name:18} {theirs[name]:9.1f} {figure:9.1f}"
        if name in GOALS:
            ratio = theirs[name] / figure
            row += f" {ratio:6.2f} {GOALS[name]:5.1f}{'' if ratio >= GOALS[name] else '  MISSED'}"
        print(row)


if __name__ == "__main__":
    main()
