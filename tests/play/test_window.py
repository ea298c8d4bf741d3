"""Playing with real keys in a real window."""
import socket
import struct
import unittest

from course import corridor, finish_run, milliseconds, snowstack, verified, write_course
from window import PATIENCE, Desktop, wait_for

START = ["reset", "starttimer", "pausegametime"]


def set_time(ticks):
    seconds, fraction = divmod(milliseconds(ticks), 1000)
    return f"setgametime {seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}.{fraction:03}"


class WindowTest(unittest.TestCase):
    def setUp(self):
        self.desktop = self.enterContext(Desktop())

    def open_server(self):
        """A stand-in for LiveSplit on a free port of the loopback, and the option that names it."""
        server = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        server.settimeout(PATIENCE)
        return server, ("--livesplit", f"127.0.0.1:{server.getsockname()[1]}")

    def assert_tells_the_run(self, connection, totals):
        connection.settimeout(PATIENCE)
        with connection, connection.makefile("rb") as stream:
            *lines, rest = stream.read().decode().split("\r\n")
        self.assertEqual(rest, "")
        self.assertEqual(lines[:3], START)
        for line in lines[3:]:
            self.assertRegex(line, r"^(split|setgametime \d:\d\d:\d\d\.\d{3})\Z")
        before_splits = [lines[i - 1] for i, line in enumerate(lines) if line == "split"]
        self.assertEqual(before_splits, [set_time(total) for total in totals])
        self.assertEqual(lines[-1], "split")
        clock = [line for line in lines[3:] if line != "split"]
        self.assertEqual(clock, sorted(clock))

    def test_keys_finish_a_level_and_the_attempt_verifies(self):
        level = self.desktop.home / "step.level"
        level.write_text("[level]\ntitle = A Step\n[map]\n........G\n.S...XXXX\nXXXXXXXXX\n")
        with self.desktop.start("play", level) as game:
            game.wait_for_title("A Step")
            game.hold("Right")

            def hop_to_the_pole():
                game.xdotool("keydown", "space", "sleep", "0.2", "keyup", "space")
                return (game.data / "last.replay").exists()
            wait_for(hop_to_the_pole, "the finish")
            game.wait_for_title("Finished")
        [attempt] = verified(game.data / "last.replay")
        self.assertTrue(attempt["finished"])
        [best] = verified(next(game.data.glob("bests/step/*.time.replay")))
        self.assertEqual(best["hash"], attempt["hash"])

    def test_a_save_is_reloaded_and_a_broken_one_is_survived(self):
        level = self.desktop.home / "cave.level"
        level.write_text(corridor("First"))
        with self.desktop.start("play", level) as game:
            game.wait_for_title("First")
            level.with_suffix(".new").write_text(corridor("Second"))
            level.with_suffix(".new").replace(level)
            game.wait_for_title("Second")
            level.write_text(corridor("Third").replace(".S.", ".Sq"))
            wait_for(lambda: "cave.level:4:3: error" in game.errors(), "the message")
            game.hold("Right")
            game.wait_for_title("Finished: Second")

    def test_a_full_run_is_told_to_livesplit(self):
        server, option = self.open_server()
        with self.desktop.start("speedrun", write_course(self.desktop.home / "c"), *option) as game:
            connection, _ = server.accept()
            totals = finish_run(game)
        self.assert_tells_the_run(connection, totals)
        seconds, fraction = divmod(milliseconds(totals[-1]), 1000)
        self.assertIn(f"{seconds // 60}:{seconds % 60:02}.{fraction:03}",
                      snowstack("verify", game.data / "last.run").stdout)

    def test_a_run_goes_on_when_livesplit_goes_away(self):
        server, option = self.open_server()
        with self.desktop.start("speedrun", write_course(self.desktop.home / "c"), *option) as game:
            first, _ = server.accept()
            game.hold("Right")
            first.settimeout(PATIENCE)
            self.assertEqual(first.recv(1), b"r")
            first.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            first.close()
            totals = finish_run(game)
            second, _ = server.accept()
            second.settimeout(PATIENCE)
            wait_for(lambda: second.recv(1 << 16, socket.MSG_PEEK).count(b"split") == len(totals),
                     "the run to be told again")
        self.assert_tells_the_run(second, totals)

    def test_a_run_that_a_signal_ends_is_written_as_unfinished(self):
        course = write_course(self.desktop.home / "c")
        (course / "2.level").write_text("title = Walled\n[map]\nG...S.\nXXXXXX\n")
        with self.desktop.start("speedrun", course) as game:
            game.hold("Right")
            game.wait_for_title("Walled")
        result = snowstack("verify", game.data / "unfinished.run")
        self.assertEqual(result.returncode, 1)
        self.assertIn("2. Schneeflöckchen ☃: finished", result.stdout)

    def test_a_course_too_long_for_a_run_file_is_refused_before_the_start(self):
        for number in range(1001):
            (self.desktop.home / f"{number}.level").write_text(corridor("One of many"))
        result = snowstack("speedrun", self.desktop.home, "--data-dir", self.desktop.home / "data")
        self.assertEqual(result.returncode, 1)
        self.assertIn("more than 1000 levels", result.stderr)

    def test_wrong_calls_end_before_any_window(self):
        broken = self.desktop.home / "broken.level"
        broken.write_text("Sq\n")
        missing = self.desktop.home / "missing"
        for status, call in [(1, ["play", broken]), (2, ["play", missing]), (2, ["play"]),
                             (2, ["watch", missing]), (2, ["speedrun", missing]),
                             (1, ["speedrun", self.desktop.home]),
                             (2, ["speedrun", "--livesplit", "localhost:port"]),
                             (2, ["splits", self.desktop.home])]:
            with self.subTest(call):
                result = snowstack(*call, "--data-dir", self.desktop.home / "data")
                self.assertEqual((result.returncode, result.stdout), (status, ""))
                self.assertNotIn("window", result.stderr.replace(str(self.desktop.home), ""))
                self.assertTrue(result.stderr)


if __name__ == "__main__":
    unittest.main()
