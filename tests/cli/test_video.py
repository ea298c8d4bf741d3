"""What is in the videos that `snowstack render` makes, as ffmpeg reads them back."""
import array
import json
import subprocess
import unittest

from program import ProgramTest

TICKS_PER_SECOND, HOLD_SECONDS, RATE = 120, 2, 8000
WIDTH, HEIGHT = 256, 144
JUMP_KEY = (34, 133)  # a pixel of it, clear of its label
MAP = "[map]\n" + "..........\n" * 3 + ".S......G.\nXXXXXXXXXX\n"


def replay(inputs, level="theme = night\n" + MAP):
    return f"[replay]\n[level]\n{level}[inputs]\n{inputs}\n"


def pixel(frame, x, y):
    return frame[3 * (y * WIDTH + x):][:3]


def unlikeness(first, second):
    return sum(abs(a - b) for a, b in zip(first, second, strict=True)) / len(first)


class Video(ProgramTest):
    def render(self, source, name, *options):
        result = self.call("render", source, "-o", name, "--width", str(WIDTH), *options)
        self.assertEqual((result.stdout, result.stderr), ("", ""))
        return name

    def tool(self, program, *arguments):
        return subprocess.check_output([program, "-v", "error", *arguments], cwd=self.folder)

    def probe(self, name, *arguments):
        return json.loads(self.tool("ffprobe", "-of", "json", *arguments, name))

    def frames(self, name):
        raw = self.tool("ffmpeg", "-i", name, "-vsync", "passthrough", "-pix_fmt", "rgb24",
                        "-f", "rawvideo", "-")
        size = 3 * WIDTH * HEIGHT
        return [raw[at:at + size] for at in range(0, len(raw), size)]

    def sound(self, name):
        """It starts at the file's own time 0."""
        return array.array("f", self.tool("ffmpeg", "-copyts", "-i", name, "-ac", "1", "-af",
                                          f"aresample={RATE}:async=1:min_hard_comp=0:first_pts=0",
                                          "-f", "f32le", "-"))

    def seconds_of(self, name):
        return self.json_lines("verify", name, "--json")[0]["ticks"] / TICKS_PER_SECOND

    def test_an_mp4_is_what_players_and_sites_take_and_ends_soon_after_the_finish(self):
        self.write("a.replay", replay("5000 R"))
        self.render("a.replay", "a.mp4", "--width", "201", "--height", "115")
        picture, sound = self.probe("a.mp4", "-show_streams")["streams"]
        self.assertEqual([picture[key] for key in ("codec_name", "pix_fmt", "color_space", "width",
                                                   "height", "avg_frame_rate")],
                         ["h264", "yuv420p", "bt709", 200, 114, "60/1"])
        self.assertEqual((sound["codec_name"], sound["channels"]), ("aac", 2))
        for stream in (picture, sound):
            self.assertAlmostEqual(float(stream["duration"]),
                                   self.seconds_of("a.replay") + HOLD_SECONDS, delta=1 / 60)
        file = (self.folder / "a.mp4").read_bytes()
        self.assertLess(file.index(b"moov"), file.index(b"mdat"), "it plays while it downloads")

    def test_a_jump_is_heard_within_a_frame_of_being_seen(self):
        self.write("still.replay", replay("900"))
        self.write("jump.replay", replay("721\n30 J\n149"))
        part = ["--from", "601", "--to", "781", "--buttons"]
        music = self.sound(self.render("still.replay", "still.mp4", *part))
        self.assertGreater(max(music), 0.02)
        for name in ("jump.mp4", "jump.webm"):
            with self.subTest(name):
                self.render("jump.replay", name, *part)
                times = self.probe(name, "-select_streams", "v", "-show_entries", "frame=pts_time")
                seen = next(float(time["pts_time"])
                            for time, frame in zip(times["frames"], self.frames(name), strict=True)
                            if pixel(frame, *JUMP_KEY)[0] > 200)
                jump = [abs(a - b) for a, b in zip(self.sound(name), music)]
                threshold = max(jump) / 3
                heard = next(i for i, level in enumerate(jump) if level > threshold) / RATE
                self.assertAlmostEqual(seen, 1, delta=2 / 60)
                self.assertAlmostEqual(heard, seen, delta=1 / 60)

    def test_a_gif_has_the_true_colours_of_each_level_of_a_run(self):
        stages = replay("60 L") + "[replay]\n[inputs]\n900 R\n" + replay("900 R", MAP)
        self.write("a.run", "[run]\ncategory = any%\nlevels = 2\n" + stages)
        frames = self.frames(self.render("a.run", "a.gif", "--fps", "10"))
        self.assertAlmostEqual(len(frames) / 10, self.seconds_of("a.run") + HOLD_SECONDS, delta=0.1)
        for frame, level in ((frames[0], "theme = night\n" + MAP), (frames[-22], MAP)):
            self.write("a.replay", replay("900 R", level))
            tick = "0" if frame is frames[0] else "120"
            [true] = self.frames(self.render("a.replay", "a.png", "--tick", tick))
            self.assertLess(unlikeness(frame, true), 6)

    def test_a_part_shows_what_the_whole_does_and_a_ghost_is_added_to_it(self):
        self.write("a.replay", replay("100\n60 R"))
        self.write("b.replay", replay("900 R"))
        whole = self.frames(self.render("a.replay", "whole.gif", "--fps", "4"))
        part = ["--fps", "4", "--from", "60", "--to", "90"]
        [alone] = self.frames(self.render("a.replay", "part.gif", *part))
        [raced] = self.frames(self.render("a.replay", "raced.gif", *part, "--ghost", "b.replay"))
        self.assertEqual(len(whole), 6, "no finish, so nothing is held")
        self.assertEqual(min(whole, key=lambda frame: unlikeness(frame, alone)), whole[2])
        self.assertGreater(sum(abs(a - b) > 40 for a, b in zip(alone, raced)), 30)


if __name__ == "__main__":
    unittest.main()
