"""What `snowstack render` does to files and says to its user, as a video goes well or badly."""
import os
import pty
import re
import resource
import signal
import subprocess
import unittest

from program import PROGRAM, ProgramTest

LEVEL = "[map]\n.S......G.\nXXXXXXXXXX\n"
SHORT = ["--width", "128", "--to", "4"]


class VideoFiles(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("a.level", LEVEL)
        self.write("a.replay", "[replay]\nlevel = a.level\n[inputs]\n400000 L\n")
        self.write("old.gif", "precious")

    def names(self):
        return {path.name for path in self.folder.iterdir()}

    def assert_untouched(self):
        self.assertEqual(self.names(), {"a.level", "a.replay", "old.gif"})
        self.assertEqual((self.folder / "old.gif").read_text(), "precious")

    def test_a_name_is_only_a_name(self):
        for name in ("-y.mp4", "a:b %d 'é\" $(x);.gif", "pipe:1/-i %03d.GIF"):
            with self.subTest(name):
                path = self.folder / name
                path.parent.mkdir(exist_ok=True)
                before = set(self.folder.rglob("*"))
                self.assertEqual(self.call("render", "a.replay", "-o", name, *SHORT).stdout, "")
                self.assertEqual(set(self.folder.rglob("*")) - before, {path})
                self.assertRegex(path.read_bytes()[:8], b"GIF89a|ftyp")

    def test_a_link_is_followed_and_permissions_are_kept(self):
        (self.folder / "link.gif").symlink_to("old.gif")
        (self.folder / "old.gif").chmod(0o640)
        self.call("render", "a.replay", "-o", "link.gif", *SHORT)
        self.assertEqual((self.folder / "old.gif").read_bytes()[:3], b"GIF")
        self.assertEqual((self.folder / "old.gif").stat().st_mode & 0o777, 0o640)

    def test_no_input_is_replaced(self):
        self.write("b.replay", "[replay]\nlevel = b.level\n[inputs]\n9 R\n")
        self.write("b.level", LEVEL)
        for name in ("a.replay", "a.level", "b.replay", "b.level"):
            with self.subTest(name):
                os.link(self.folder / name, self.folder / f"{name}.mp4")
                said = self.call("render", "a.replay", "--ghost", "b.replay", "-o", f"{name}.mp4",
                                 *SHORT, status=2).stderr
                self.assertIn(f"would replace '{name}'", said)

    def test_what_cannot_be_done_gets_one_refusal(self):
        self.write("a.run", "[run]\nlevels = 1\n[replay]\n" + LEVEL + "[inputs]\n900 R\n")
        os.mkfifo(self.folder / "pipe.mp4")
        (self.folder / "folder.mp4").mkdir()
        before = self.names()
        for call, words in (("a.run -o v.png", "a full run makes a video"),
                            ("a.level -o v.gif", "needs a replay or a run"),
                            ("a.replay -o v.mkv", "writes .png, .mp4, .webm and .gif"),
                            ("a.replay -o v.png --fps 30", "--fps is for a video"),
                            ("a.replay -o v.mp4 --tick 3", "--tick is for a picture"),
                            ("a.replay -o v.gif --fps 60", "from 1 to 50"),
                            ("a.replay -o v.mp4 --from 9 --to 9", "--to must be"),
                            ("a.run -o v.mp4 --from 800", "before the end, which is at tick"),
                            ("a.replay -o pipe.mp4", "needs a plain file"),
                            ("a.replay -o folder.mp4", "Is a directory"),
                            ("a.replay -o missing/v.mp4", "No such file")):
            with self.subTest(call):
                said = self.call("render", *call.split(), status=2).stderr
                self.assertIn(words, said)
                self.assertEqual(said.count("snowstack:"), 1)
        self.assertEqual(self.names(), before)

    def test_a_check_that_fails_and_a_ghost_of_another_level_are_told(self):
        self.write("b.replay", "[replay]\n[map]\nS.G\n###\n[inputs]\n9 R\ncheck 0123456789abcdef\n")
        said = self.call("render", "b.replay", "--ghost", "a.replay", "-o", "v.gif", *SHORT).stderr
        self.assertRegex(said, r"warning: .*a\.replay.*\n.*warning: the check at tick 9 ")

    def test_without_ffmpeg_it_says_how_to_get_it(self):
        said = self.call("render", "a.replay", "-o", "old.gif", *SHORT, status=2,
                         env={**os.environ, "PATH": str(self.folder)}).stderr
        self.assertRegex(said, "ffmpeg.* is not installed. To get it: .*ffmpeg")
        self.assert_untouched()

    def test_a_disk_that_fills_up_loses_nothing(self):
        def limit_files():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

        for name in ("old.gif", "new.mp4"):
            said = self.call("render", "a.replay", "-o", name, *SHORT, status=2,
                             preexec_fn=limit_files).stderr
            self.assertRegex(said, f"cannot write {name}: ffmpeg failed: .*File too large")
        self.assert_untouched()

    def test_a_terminal_sees_progress_and_an_interruption_loses_nothing(self):
        self.write("a.replay", "[replay]\nlevel = a.level\n[inputs]\n12000 L\n")
        for stop, number in ((os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)):
            screen, terminal = pty.openpty()
            self.addCleanup(os.close, screen)
            with subprocess.Popen([PROGRAM, "render", "a.replay", "-o", "old.gif"], cwd=self.folder,
                                  stderr=terminal, start_new_session=True) as process:
                os.close(terminal)
                shown = b""
                while not re.search(rb"\[#*\.+\] +[1-9]", shown):
                    shown += os.read(screen, 100)
                stop(process.pid, number)
                while b"interrupted; old.gif was not written" not in shown:
                    shown += os.read(screen, 100)
            self.assertEqual(process.returncode, 1)
            with self.assertRaises(ProcessLookupError, msg="ffmpeg has ended too"):
                os.killpg(process.pid, 0)
            self.assert_untouched()


if __name__ == "__main__":
    unittest.main()
