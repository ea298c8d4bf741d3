"""Playing with real keys in a real window."""
import unittest

from course import TITLES, corridor, finish_run, milliseconds, snowstack, verified, write_course
from livesplit import Server, Timer
from window import Desktop, wait_for


class WindowTest(unittest.TestCase):
    def setUp(self):
        self.desktop = self.enterContext(Desktop())

    def start_run(self, server):
        return self.desktop.start("speedrun", write_course(self.desktop.home / "c"),
                                  "--livesplit", server.address)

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
        with Server(Timer(TITLES)).start() as server, self.start_run(server) as game:
            totals = finish_run(game)
            server.settle()
        self.assertEqual([round(split["game"] * 1000) for split in server.timer.splits],
                         [milliseconds(total) for total in totals])
        seconds, fraction = divmod(milliseconds(totals[-1]), 1000)
        self.assertIn(f"{seconds // 60}:{seconds % 60:02}.{fraction:03}",
                      snowstack("verify", game.data / "last.run").stdout)

    def test_the_player_is_told_of_other_splits_and_runs_on_when_livesplit_goes_away(self):
        with Server(Timer(["Forest"])).start() as server, self.start_run(server) as game:
            game.hold("Right")
            wait_for(lambda: "LiveSplit has other splits open" in game.errors(), "the warning")
            server.stop()
            finish_run(game)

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
