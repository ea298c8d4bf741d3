"""In a real window: the frame rate beside a LiveSplit server that fails, and a reload's delay.

    responsiveness.py PROBE_LIBRARY, with the game's path in $SNOWSTACK
"""
import json
import socket
import statistics
import sys
import threading
import time
from pathlib import Path

from window import Desktop, wait_for

SAVES = 20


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


def main():
    probe = str(Path(sys.argv[1]).resolve())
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


if __name__ == "__main__":
    main()
