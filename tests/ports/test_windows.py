"""The Windows zip under Wine, which has no Z: drive and so sees none of this machine's files."""
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path
from urllib.parse import quote

from download import FOLDER, NATIVE, ROLL, DownloadTests, archive_of, unpack
from editor import Editor, framed
from window import PATIENCE, Desktop, Game, wait_for

WINDOWS_OWN = {"advapi32", "gdi32", "imm32", "iphlpapi", "kernel32", "msvcrt", "ole32", "oleaut32",
               "setupapi", "shell32", "user32", "version", "winmm", "ws2_32"}
JAPANESE_FONT = Path("/usr/share/fonts/truetype/motoya-l-cedar/MTLc3m.ttf")


class WineGame(Game):
    def quit(self):
        self.desktop.run("wmctrl", "-i", "-c", self.window)
        return self.process.wait(PATIENCE)


class WindowsTest(DownloadTests, unittest.TestCase):
    target = "windows"

    @classmethod
    def setUpClass(cls):
        cls.desktop = cls.enterClassContext(Desktop(1400, 900, managed=True))
        cls.prefix = cls.desktop.home / "wine"
        env = cls.desktop.env
        del env["SDL_VIDEODRIVER"]
        env.update(WINEPREFIX=str(cls.prefix), WINEDEBUG="-all", LC_ALL="C.UTF-8",
                   WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=")
        cls.prefix.mkdir()
        cls.addClassCleanup(cls.desktop.run, "wineserver", "--kill")
        # Wine's own services outlive a program, and must not inherit a pipe that a test reads.
        for command in (["wineserver", "--persistent"], ["wineboot", "--init"]):
            subprocess.run(command, env=env, check=True, stdout=subprocess.DEVNULL,
                           stderr=subprocess.DEVNULL)
        (cls.prefix / "dosdevices/z:").unlink()
        cls.archive = archive_of(cls.target, ".zip")
        cls.folder = unpack(cls.archive, cls.prefix / "drive_c" / FOLDER)
        [roaming] = cls.prefix.glob("drive_c/users/*/AppData/Roaming")
        cls.saves = roaming / "Snowstack"

    def wine(self, *command):
        return subprocess.run(["wine", *command], env=self.desktop.env, cwd=self.folder,
                              stdin=subprocess.DEVNULL, capture_output=True, check=False,
                              timeout=PATIENCE)

    def command(self, *arguments):
        return self.wine("./snowstack.com", *arguments)

    def start(self, *arguments):
        command = ["env", "-C", self.folder, "wine", "./snowstack.exe", *arguments]
        return WineGame(self.desktop, command, self.saves, {})

    def double_click(self, *arguments):
        """Starts it as Explorer does, with no console and no streams. The process that this returns
        ends with the game's status."""
        launcher = NATIVE.parent / "windows/tests/bin/double_click.exe"
        (self.folder / launcher.name).write_bytes(launcher.read_bytes())
        process = subprocess.Popen(["wine", launcher.name, " ".join(["snowstack.exe", *arguments])],
                                   env=self.desktop.env, cwd=self.folder)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def close_the_only_window(self, title):
        def windows():
            listed = self.desktop.run("wmctrl", "-l").decode()
            return [line.split(maxsplit=3)[-1] for line in listed.splitlines()]
        wait_for(lambda: title in windows(), f"the window '{title}'")
        self.assertEqual(windows(), [title])
        self.desktop.run("wmctrl", "-F", "-c", title)

    def test_a_double_click_opens_the_game_and_no_console(self):
        (self.folder / "roll.level").write_text(ROLL)
        process = self.double_click("play", "roll.level")
        self.close_the_only_window("Short Roll - Snowstack")
        self.assertEqual(process.wait(PATIENCE), 0)

    def test_with_no_console_an_error_is_shown_in_a_box(self):
        process = self.double_click("play", "missing.level")
        self.close_the_only_window("Snowstack cannot go on")
        self.assertEqual(process.wait(PATIENCE), 2)
        self.assertEqual(list(self.prefix.glob("drive_c/users/**/snowstack-*.log")), [])

    def test_cmd_gets_the_output_and_the_status(self):
        (self.folder / "broken.level").write_text("Sq\n")
        (self.folder / "script.bat").write_text(
            "@echo off\n" + "".join(f"snowstack check {level} 2>&1\necho status %errorlevel%\n"
                                    for level in ("broken.level", "missing.level")))
        said = self.wine("cmd", "/c", "script.bat").stdout.decode()
        self.assertRegex(said, r"(?s)broken.level:1:2: error.*status 1.*missing.level.*status 2")

    def test_both_programs_write_utf8_and_no_carriage_returns(self):
        for call in (["--help"], ["trace", "docs/examples/plate.replay"], ["check", "שלג.level"],
                     ["verify", "--jsno"], ["verify", "-q"], ["verify", "--level"],
                     ["verify", "--json=1"]):
            expected = subprocess.run([NATIVE, *call], capture_output=True, check=False)
            for program in ("./snowstack.com", "./snowstack.exe"):
                with self.subTest(call, program=program):
                    found = self.wine(program, *call)
                    self.assertEqual((found.returncode, found.stdout, found.stderr),
                                     (expected.returncode, expected.stdout, expected.stderr))

    def test_the_language_server_takes_bytes_as_they_come_and_finds_a_drive(self):
        (self.folder / "roll é.level").write_text(ROLL)
        path = quote(f"/{FOLDER}/{self.folder.name}/a.replay")
        replay = "[replay]\r\nlevel = roll é.level\r\n[inputs]\r\n20 R\r\n"
        for program in ("./snowstack.com", "./snowstack.exe"):
            editor = Editor(["wine", program], env=self.desktop.env, cwd=self.folder)
            editor.start()
            # A stream in text mode would end at Ctrl+Z, and lose the carriage returns.
            editor.send(framed(b"\r\n\r\n\x1a"))
            self.assertIn("not JSON", editor.receive()["error"]["message"])
            for drive in ("C:", "c%3A"):  # as Neovim writes it, and VS Code
                self.assertEqual(editor.open(replay, f"file:///{drive}{path}"), [])
            [missing] = editor.open(replay, "file:///C:/a.replay")
            self.assertIn("C:/roll é.level", missing["message"])
            self.assertEqual(editor.stop(), 0)

    def test_wildcards_are_expanded(self):
        result = self.command("verify", r"docs\examples\p*.replay")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(re.findall(r"([\w-]+\.replay): finished", result.stdout.decode()),
                         sorted(path.name for path in Path("docs/examples").glob("p*.replay")))

    def test_a_folder_may_end_in_a_backslash(self):
        result = self.command("verify", ".\\docs\\examples\\")
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_the_programs_are_whole(self):
        for name, subsystem in (("snowstack.exe", "Windows GUI"), ("snowstack.com", "Windows CUI")):
            program = self.folder / name
            headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", program],
                                              text=True)
            self.assertIn(subsystem, headers)
            self.assertLessEqual(set(re.findall(r"dll name: (\S+)\.dll", headers.lower())),
                                 WINDOWS_OWN)

            def resource(kind):
                return subprocess.check_output(["wrestool", "-x", "--raw", "-t", kind, program])
            self.assertIn(b"PerMonitorV2", resource("24"))
            self.assertIn(b">UTF-8</activeCodePage>", resource("24"))
            self.assertIn(self.archive.name.split("-")[1].encode("utf-16-le"), resource("version"))
            self.assertIn(b"PNG", resource("icon"))

    def test_a_font_is_found_once_it_is_installed(self):
        (self.folder / "snow.level").write_text(ROLL.replace("Short", "雪"))
        self.assertIn(b"no font here", self.command("check", "snow.level").stderr)
        shutil.copy(JAPANESE_FONT, self.prefix / "drive_c/windows/Fonts")
        self.wine("reg", "add", r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\Fonts",
                  "/v", "Motoya", "/d", JAPANESE_FONT.name)
        self.assertIn(b"all good", self.command("check", "snow.level").stdout)

    def test_the_c_tests_pass(self):
        checkout = self.prefix / "dosdevices/s:"
        checkout.symlink_to(Path.cwd())
        self.addCleanup(checkout.unlink)
        subprocess.run(["ctest", "--test-dir", NATIVE.parent / "windows", "--output-on-failure",
                        "--no-tests=error", "--parallel", str(os.cpu_count())],
                       env=self.desktop.env, check=True)


if __name__ == "__main__":
    unittest.main()
