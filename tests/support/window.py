"""Runs the real game in a real window, on a virtual display of its own.

    with Desktop() as desktop, desktop.start("play", level) as game:
        game.hold("Right")
        wait_for(lambda: (game.data / "last.replay").exists(), "the attempt to be saved")
        game.screenshot("finish.png")

Nothing here waits for a fixed time, so tests stay sound on a loaded machine.
"""
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PATIENCE = 60  # seconds
SKIPPED = 77
LEAKS = Path(__file__).resolve().with_name("leaks.supp")


def wait_for(condition, what, patience=PATIENCE):
    """Returns the first true result of condition(), or fails the test."""
    deadline = time.monotonic() + patience
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return result


class Desktop:
    """An X server, with no window manager unless it is `managed`."""

    def __init__(self, width=1280, height=720, managed=False):
        for tool in ["Xvfb", "xdotool"] + managed * ["openbox", "wmctrl", "xprop", "setxkbmap"]:
            if not shutil.which(tool):
                print(f"skipped: {tool} is not installed")
                sys.exit(SKIPPED)
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24",
             "-nolisten", "tcp", "-noreset"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        display = ":" + self.server.stdout.readline().strip()
        self.home = Path(tempfile.mkdtemp(prefix="snowstack-"))
        self.env = {**os.environ, "DISPLAY": display, "HOME": str(self.home),
                    "XDG_DATA_HOME": str(self.home), "SDL_VIDEODRIVER": "x11",
                    "SDL_AUDIODRIVER": "dummy", "XDG_CONFIG_HOME": str(self.home),
                    "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.home}/no-bus",
                    "LSAN_OPTIONS": f'suppressions="{LEAKS}":print_suppressions=0'}
        self.manager = None
        if managed:
            ready = self.home / "managed"
            self.manager = subprocess.Popen(
                ["openbox", "--sm-disable", "--startup", f"touch '{ready}'"], env=self.env,
                stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            wait_for(ready.exists, "the window manager")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        if self.manager:
            self.manager.kill()
            self.manager.wait()
        self.server.terminate()
        self.server.communicate()
        shutil.rmtree(self.home, ignore_errors=True)

    def run(self, *command):
        """Runs a tool on this display, and returns its output."""
        return subprocess.run([str(word) for word in command], env=self.env, check=False,
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL).stdout

    def start(self, *arguments, data=None, env=None, program=None):
        """Starts `program`, or $SNOWSTACK, with `data`, or a new folder, as its --data-dir."""
        data = Path(data or tempfile.mkdtemp(dir=self.home))
        command = [program or os.environ["SNOWSTACK"], *arguments, "--data-dir", data]
        return Game(self, command, data, env or {})


class Game:
    """One run of the program, whose window is open and has the focus. Keys have X's names."""

    def __init__(self, desktop, arguments, data, env):
        self.desktop = desktop
        self.data = data
        self.held = set()
        self.log = Path(tempfile.mkdtemp(dir=desktop.home), "stderr")
        command = list(map(str, arguments))
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(command, env={**desktop.env, **env}, stderr=log)
        try:
            self.window = wait_for(self._find_window, "the window")
            self.xdotool("windowfocus", "--sync", self.window)
        except BaseException:
            self.kill()
            raise

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        try:
            if not failure and self.process.poll() is None:
                status = self.quit()
                assert status == 0, f"the game ended with {status}:\n{self.errors()}"
        finally:
            self.kill()

    def _find_window(self):
        assert self.process.poll() is None, f"the game ended early:\n{self.errors()}"
        found = self.xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid,
                             "--name", "Snowstack").split()
        return found[0] if found else None

    def xdotool(self, *arguments):
        return self.desktop.run("xdotool", *arguments).decode()

    def press(self, *keys):
        # One at a time: a busy server stamps a burst alike, and SDL takes that for key repeat.
        for key in keys:
            self.xdotool("key", key)

    def hold(self, key):
        self.held.add(key)
        self.xdotool("keydown", key)

    def release(self, key):
        self.held.discard(key)
        self.xdotool("keyup", key)

    def point(self, x, y):
        self.xdotool("mousemove", "--window", self.window, x, y)

    def click(self, x, y, button=1):
        self.xdotool("mousemove", "--window", self.window, x, y, "click", button)

    def resize(self, width, height):
        self.xdotool("windowmove", self.window, 0, 0, "windowsize", "--sync", self.window,
                     width, height)

    def manage(self, change):
        """Asks the window manager for a change of state, such as "add,fullscreen"."""
        self.desktop.run("wmctrl", "-i", "-r", self.window, "-b", change)

    def property(self, *arguments):
        return self.desktop.run("xprop", "-id", self.window, *arguments).decode()

    def _geometry(self):
        """X, Y, width and height, without the title bar and borders."""
        report = self.desktop.run("xwininfo", "-id", self.window).decode()
        return [int(number) for number in re.findall(r"(?:Absolute.*|Width|Height): +(.+)", report)]

    def size(self):
        return tuple(self._geometry()[2:])

    def outline(self):
        """The left, top, right and bottom of the window manager's frame."""
        x, y, width, height = self._geometry()
        left, right, top, bottom = map(int, re.findall(r"\d+", self.property("_NET_FRAME_EXTENTS")))
        return x - left, y - top, x + width + right, y + height + bottom

    def title(self):
        """The title bar, which names the level or the menu."""
        return self.xdotool("getwindowname", self.window).strip()

    def wait_for_title(self, text):
        wait_for(lambda: text in self.title(), f"'{text}' in the title bar")

    def screenshot(self, path):
        """Needs ImageMagick."""
        self.desktop.run("import", "-silent", "-window", self.window, path)

    def errors(self):
        """All that it has written to standard error."""
        return self.log.read_text(errors="replace")

    def quit(self):
        """Asks it to end, as closing the window does, and returns its exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()
        for key in list(self.held):
            self.release(key)
