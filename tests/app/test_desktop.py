"""The window among its neighbours: a window manager, keyboard layouts and the screen saver."""
import ctypes
import os
import subprocess
import time
import unittest
from pathlib import Path

from window import Desktop, wait_for

SCREEN = (1024, 600)
CAPS_LOCK_PLACE = "66"  # X's number for that key, whatever the layout

LEVEL = """[level]
title = Short Roll
[map]
.S......G.
XXXXXXXXXX
"""


class SaverInfo(ctypes.Structure):
    _fields_ = [("window", ctypes.c_ulong), ("state", ctypes.c_int), ("kind", ctypes.c_int),
                ("rest", ctypes.c_ulong * 3)]


class ScreenSaver:
    """The X server's own, set to start after a second."""

    def __init__(self, desktop):
        self.x11, self.xss = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.server = ctypes.c_void_p(self.x11.XOpenDisplay(desktop.env["DISPLAY"].encode()))
        self.start_after(1)

    def start_after(self, seconds):
        self.x11.XSetScreenSaver(self.server, seconds, 0, 1, 1)
        self.x11.XSync(self.server, 0)

    def is_on(self):
        info, root = SaverInfo(), ctypes.c_ulong(self.x11.XDefaultRootWindow(self.server))
        self.xss.XScreenSaverQueryInfo(self.server, root, ctypes.byref(info))
        return info.state == 1

    def close(self):
        self.start_after(0)
        self.x11.XCloseDisplay(self.server)


def setting(game, key):
    path = game.data / "settings.txt"
    lines = path.read_text().splitlines() if path.exists() else []
    return next((line.split(" = ")[1] for line in lines if line.startswith(f"{key} = ")), None)


def saved_size(game):
    return tuple(int(setting(game, f"window-{side}") or 0) for side in ("width", "height"))


def fits(game):
    left, top, right, bottom = game.outline()
    return left >= 0 and top >= 0 and right <= SCREEN[0] and bottom <= SCREEN[1]


class DesktopTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desktop = Desktop(*SCREEN, managed=True)
        cls.addClassCleanup(cls.desktop.close)
        cls.level = cls.desktop.home / "roll.level"
        cls.level.write_text(LEVEL)

    def set_layout(self, *options):
        self.desktop.run("setxkbmap", "-option", "", *options)
        self.addCleanup(self.desktop.run, "setxkbmap", "-option", "", "us")

    def wait_for_fullscreen(self, game, on):
        wait_for(lambda: ("FULLSCREEN" in game.property("_NET_WM_STATE")) == on, "the window")
        wait_for(lambda: setting(game, "fullscreen") == ("on" if on else "off"), "the setting")

    def test_escape_pauses_from_wherever_the_layout_puts_it(self):
        self.desktop.run("xdotool", "key", "shift")  # or its first key would reset the layout
        self.set_layout("-option", "caps:swapescape")
        with self.desktop.start("play", self.level) as game:
            game.press(CAPS_LOCK_PLACE)
            game.wait_for_title("Paused")

    def test_a_layout_may_change_while_the_game_runs_and_letters_keep_their_places(self):
        with self.desktop.start("play", self.level) as game:
            game.press("Escape")
            game.wait_for_title("Paused")
            self.set_layout("dvorak", "-option", "caps:swapescape")
            game.press(CAPS_LOCK_PLACE)
            wait_for(lambda: "Paused" not in game.title(), "the level")
            game.hold("e")  # where D was
            game.wait_for_title("Finished")

    def test_the_window_fits_a_small_screen_and_that_is_not_remembered(self):
        with self.desktop.start() as game:
            wait_for(lambda: fits(game), "the title bar to be on the screen")
            self.assertGreater(game.size()[0], 0.9 * SCREEN[0])
        self.assertIsNone(setting(game, "window-width"))

    def test_a_remembered_size_that_is_too_large_is_fitted(self):
        data = self.desktop.home / "large"
        data.mkdir()
        (data / "settings.txt").write_text("window-width = 900\nwindow-height = 2000\n")
        with self.desktop.start(data=data) as game:
            wait_for(lambda: fits(game), "the window to fit")
            self.assertEqual(game.errors(), "")

    def test_the_size_is_remembered_but_not_while_maximised(self):
        with self.desktop.start() as game:
            wait_for(lambda: fits(game), "the window to settle")
            game.resize(700, 400)
            wait_for(lambda: saved_size(game) == (700, 400), "the size to be saved")
            game.manage("add,maximized_vert,maximized_horz")
            wait_for(lambda: game.size()[0] == SCREEN[0], "the window to be maximised")
            game.press("Down", "Return")
            game.wait_for_title("Map")
        with self.desktop.start(data=game.data) as game:
            self.assertEqual(game.size(), (700, 400))

    def test_fullscreen_follows_the_window_manager(self):
        with self.desktop.start() as game:
            wait_for(lambda: fits(game), "the window to settle")
            size = game.size()
            game.manage("add,fullscreen")
            self.wait_for_fullscreen(game, True)
            game.press("F11")
            self.wait_for_fullscreen(game, False)

            game.press("F11")
            self.wait_for_fullscreen(game, True)
            game.manage("remove,fullscreen")
            self.wait_for_fullscreen(game, False)

            # Sooner than the game would notice by itself.
            game.manage("add,fullscreen")
            wait_for(lambda: game.size() == SCREEN, "fullscreen")
            game.press("F11")
            wait_for(lambda: game.size() == size, "the window as it was")
        self.assertEqual(saved_size(game), (1280, 720))

    def test_fullscreen_lasts_through_a_restart_and_a_spell_minimised(self):
        data = self.desktop.home / "fullscreen"
        data.mkdir()
        (data / "settings.txt").write_text("[settings]\nfullscreen = on\n")
        with self.desktop.start(data=data) as game:
            self.wait_for_fullscreen(game, True)
            game.xdotool("windowminimize", "--sync", game.window)
            time.sleep(0.7)  # for the game to look at its window
            game.xdotool("windowactivate", "--sync", game.window)
            wait_for(lambda: game.size() == SCREEN, "fullscreen again")
            self.assertEqual(setting(game, "fullscreen"), "on")
            game.press("F11")
            self.wait_for_fullscreen(game, False)
            wait_for(lambda: fits(game), "the title bar to be on the screen")

    def test_an_installed_game_has_its_icon(self):
        prefix = self.desktop.home / "installed"
        subprocess.run(["cmake", "--install", Path(os.environ["SNOWSTACK"]).parent,
                        "--prefix", prefix], check=True, stdout=subprocess.DEVNULL)
        with self.desktop.start(program=prefix / "bin/snowstack") as game:
            self.assertRegex(game.property("-f", "_NET_WM_ICON", "32c", "_NET_WM_ICON"),
                             "= 128, 128, ")

    def test_the_screen_saver_waits_for_play_and_not_for_a_pause(self):
        with self.desktop.start("play", self.level) as game:
            game.press("Escape")
            game.wait_for_title("Paused")
            saver = ScreenSaver(self.desktop)
            self.addCleanup(saver.close)
            wait_for(saver.is_on, "the screen saver")
            game.press("Escape")
            wait_for(lambda: "Paused" not in game.title() and not saver.is_on(), "the level")
            time.sleep(1.5)
            self.assertFalse(saver.is_on())


if __name__ == "__main__":
    unittest.main()
