"""In a real window: the frame rate beside a LiveSplit server that fails, a reload's delay, and the
ticks that presses land on with vsync.

    responsiveness.py FRAME_PROBE VSYNC_PROBE, with the game's path in $SNOWSTACK
"""
import ctypes
import json
import random
import re
import socket
import statistics
import sys
import threading
import time
from pathlib import Path

from window import Desktop, wait_for

SAVES = 20
PRESSES = 400
TICKS_PER_SECOND = 120
DOWN_KEY = 116  # X's number for it


def corridor(title):
    return f"[level]\ntitle = {title}\n[map]\n.S..X.G\nXXXXXXX\n"


def hang_up_on_all(server):
    try:
        while True:
            server.accept()[0].close()
    except OSError:
        pass


def frame_rate(desktop, course, probe, server=None):
    report = desktop.home / "probe.json"
    environment = {"LD_PRELOAD": probe, "PROBE_OUT": str(report), "PROBE_START_MS": "0",
                   "PROBE_WARM_UP_MS": "2000", "PROBE_MEASURE_MS": "5000"}
    option = ["--livesplit", f"127.0.0.1:{server.getsockname()[1]}"] if server else []
    with desktop.start("speedrun", course, *option, env=environment) as game:
        game.hold("Right")
        game.process.wait(60)
    figures = json.loads(report.read_text())
    return f"{figures['fps']:.1f} frames a second, 99% within {figures['frame_p99_ms']:.1f} ms"


def reload_delays(desktop, level):
    """From the rename to the new title, which is read by polling and so is seen late."""
    with desktop.start("play", level) as game:
        for save in range(SAVES):
            time.sleep(0.3 + save / 100)
            level.with_suffix(".new").write_text(corridor(f"Save {save}."))
            start = time.monotonic()
            level.with_suffix(".new").replace(level)
            wait_for(lambda: f"Save {save}." in game.title(), "the reload")
            yield (time.monotonic() - start) * 1000


def tap_at_random(desktop):
    """Yields the time of each press. Starting xdotool for each would blur it."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    server = ctypes.c_void_p(x11.XOpenDisplay(desktop.env["DISPLAY"].encode()))
    chance = random.Random(1)
    for down in [True, False] * PRESSES:
        time.sleep(chance.uniform(0.025, 0.025 + 1 / 60))
        xtest.XTestFakeKeyEvent(server, DOWN_KEY, down, ctypes.c_ulong(0))
        x11.XFlush(server)
        if down:
            yield time.monotonic()
    x11.XCloseDisplay(server)


def press_ticks(replay):
    tick, held = 0, False
    for count, buttons in re.findall(r"^(\d+)(.*)$", replay.split("[inputs]")[1], re.MULTILINE):
        if "D" in buttons and not held:
            yield tick
        tick, held = tick + int(count), "D" in buttons


def presses_with_vsync(desktop, level, probe):
    report = desktop.home / "refreshes.txt"
    with desktop.start("play", level, env={"LD_PRELOAD": probe, "PROBE_OUT": str(report)}) as game:
        game.resize(640, 360)  # where software draws about as quickly as a GPU would
        time.sleep(4)
        times = list(tap_at_random(desktop))
        time.sleep(0.1)
    ticks = list(press_ticks((game.data / "last.replay").read_text()))
    assert len(ticks) == PRESSES, f"{len(ticks)} presses were recorded"
    odd = statistics.mean(tick % 2 for tick in ticks)

    # A press that has its own tick is within half a tick of the usual distance from it.
    offsets = [moment * TICKS_PER_SECOND - tick for moment, tick in zip(times, ticks)]
    usual = statistics.median(offsets)
    own = statistics.mean(abs(offset - usual) <= 0.5 for offset in offsets)
    shown = [n for n in map(int, report.read_text().split()) if times[0] < n / 60 < times[-1]]
    refreshes = shown[-1] - shown[0] + 1
    return (f"{odd:.0%} on odd ticks, {1 - odd:.0%} on even, {own:.0%} on their own; "
            f"{refreshes - len(shown)} of {refreshes} refreshes missed")


def main():
    probe, vsync_probe = (str(Path(path).resolve()) for path in sys.argv[1:])
    with Desktop() as desktop:
        level = desktop.home / "course/1.level"
        level.parent.mkdir()
        level.write_text(corridor("Wall"))
        print("LiveSplit off:          ", frame_rate(desktop, level.parent, probe))
        with socket.create_server(("127.0.0.1", 0)) as server:
            print("a server that is deaf:  ", frame_rate(desktop, level.parent, probe, server))
            threading.Thread(target=hang_up_on_all, args=[server], daemon=True).start()
            print("a server that hangs up: ", frame_rate(desktop, level.parent, probe, server))
        delays = list(reload_delays(desktop, level))
        print(f"save to reload: median {statistics.median(delays):.0f} ms, "
              f"slowest {max(delays):.0f} ms")
        print("presses with vsync:", presses_with_vsync(desktop, level, vsync_probe))


if __name__ == "__main__":
    main()
