"""verify as a moderator uses it: official levels, --course and --rank."""

import re
import unittest
from pathlib import Path

from program import ProgramTest

# Saved by 1.0, and without its checks, as a cheat would have stamped them anew.
MORNING = re.sub(r"check .*\n", "", Path("tests/release/1.0/data/last.replay").read_text())
MORNING_ID = "1-first-snow/1-good-morning"
MOVED_POLE = MORNING.replace("G.......\n", "........\n").replace("..S.a..", "..S.a.G")
STEPPING = "".join(f"pause = {tick} 0.2\n" for tick in range(300, 340, 8))

WORLD = min(path for path in Path("levels").iterdir() if path.is_dir())
LEVELS = sorted(level for level in WORLD.glob("*.level") if "\nunlock" not in level.read_text())


def saying(keys, replay=MORNING):
    return replay.replace("[replay]\n", f"[replay]\n{keys}\n")


def with_rules(lines):
    return MORNING.replace("[inputs]", f"[rules]\n{lines}\n[inputs]")


def attempt(level, keys="", kind=".replay"):
    """The level's own route, carrying the level."""
    route = re.sub(r"(?m)^level *=.*\n", "", level.with_suffix(kind).read_text())
    route = re.sub(r"(?m)^assists *=.*\n", "", route)
    return saying(keys, route[route.index("[replay]"):]) + "\n" + level.read_text()


def run_of(levels, keys=""):
    return "[run]\n" + "".join(attempt(level, keys) for level in levels)


class Official(ProgramTest):
    def judge(self, text):
        self.write("good-morning.replay", text)
        return self.json_lines("verify", "--json", "good-morning.replay")[0]

    def test_a_level_is_official_by_what_it_is_and_not_by_its_name(self):
        retitled = self.judge(MORNING.replace("Good Morning", "Mine").replace("Somebody", "You"))
        self.assertEqual((retitled["title"], retitled["official"]), ("Mine", MORNING_ID))
        self.assertEqual((retitled["pauses"], retitled["real_time"]), (0, None))
        self.assertRegex(self.call("verify", "good-morning.replay").stdout,
                         r"; official level( of 1\.0)?: Good Morning\n")

        corridor = "[level]\ntitle = {}\n[map]\n.S...G\nXXXXXX\n[inputs]\n200 R\n"
        impostor = self.judge(corridor.format("Good Morning"))
        self.assertEqual((impostor["official"], impostor["modified"]), (None, MORNING_ID))
        stranger = self.judge(corridor.format("Cave"))
        self.assertEqual((stranger["official"], stranger["modified"]), (None, None))

    def test_a_modified_level_is_known_under_another_title_and_its_changes_are_named(self):
        found = self.judge(MOVED_POLE.replace("Good Morning", "Mine").replace("balls = 2", ""))
        self.assertEqual((found["official"], found["modified"]), (None, MORNING_ID))
        self.assertEqual(found["changes"], ["settings: balls = unlimited, not 2",
                                            "map: pole moved from (81, 13) to (9, 4)"])

    def test_a_name_stays_text(self):
        name = 'A"\\ %s\x1b[2J\u202e日本'
        self.assertEqual(self.judge(saying(f"player = {name}"))["player"], name)
        for options in [], ["--rank"]:
            said = self.call("verify", *options, "good-morning.replay").stdout
            self.assertIn('A"\\ %s<U+001B>[2J<U+202E>日本', said)

    def test_a_run_adds_up_the_pauses_and_real_time_of_its_attempts(self):
        self.write("a.run", "[run]\ntitle = Two\n"
                   + saying("player = Ada\nreal-time = 14\npause = 9 2")
                   + saying("began-at = 20\nreal-time = 15\npause = 9 1\npause = 99 2"))
        run, = self.json_lines("verify", "--json", "a.run")
        fields = "title", "official", "player", "pauses", "real_time"
        self.assertEqual([run[field] for field in fields], ["Two", None, "Ada", 3, 35])
        self.assertEqual([(level["official"], level["pauses"], level["real_time"])
                          for level in run["levels"]], [(MORNING_ID, 1, 14), (MORNING_ID, 2, 15)])


class Courses(ProgramTest):
    def test_a_run_must_have_every_level_once_and_in_order(self):
        self.call("pack", WORLD.resolve(), "-o", "world.snowpack")
        self.write("whole.run", run_of(LEVELS))
        self.write("one.replay", attempt(LEVELS[1]))
        for course in WORLD.resolve(), "world.snowpack":
            self.call("verify", "--course", course, "whole.run", "one.replay")
        for levels, reason in [(LEVELS[:2], "only 2 of the course"),
                               (LEVELS[::-1], "level 1, .*, stands in the place of"),
                               (LEVELS + LEVELS[:1], "repeats level 1")]:
            self.write("odd.run", run_of(levels))
            self.call("verify", "odd.run")
            refusal = self.call("verify", "--course", "world.snowpack", "odd.run", status=1)
            self.assertRegex(refusal.stderr, reason)

    def test_a_replay_must_be_of_one_of_its_levels(self):
        self.write("moved.replay", MOVED_POLE)
        course = Path("assets/released/1.0").resolve()
        self.assertIn("pole moved",
                      self.call("verify", "--course", course, "moved.replay", status=1).stderr)
        self.assertEqual(self.call("verify", "--course", "no", "moved.replay", status=2).stdout, "")

    def test_a_pack_with_more_than_its_main_road_is_two_courses(self):
        levels = [f"[level]\n{keys}\n[map]\n.S{'.' * gap}G\n{'X' * 9}\n"
                  for gap, keys in enumerate(["", "unlock = 1", "", ""], 2)]
        for number, level in enumerate(levels):
            self.write(f"pack/{number}.level", level)
        self.write("pack/pack.txt", "ending = 2\n")
        for name, numbers in {"all": (0, 1, 2, 3), "road": (0, 2), "some": (0, 1, 2)}.items():
            self.write(f"in/{name}.run", "[run]\n" + "".join(
                f"[replay]\n{levels[number]}[inputs]\n200 R\n" for number in numbers))
        rows = self.json_lines("verify", "--rank", "--json", "--course", "pack", "in", status=1)
        self.assertEqual({row["file"]: row["board"] for row in rows},
                         {"in/road.run": "pack", "in/all.run": "pack:all", "in/some.run": None})

    def test_a_pack_s_own_levels_are_the_ones_that_rank_on_its_course(self):
        level = "[map]\n.S...G\nXXXXXX\n"
        self.write("contest/cave.level", level)
        self.write("in/cave.replay", level + "[inputs]\n200 R\n")
        self.write("in/morning.replay", MORNING)
        rows = self.json_lines("verify", "--rank", "--json", "--course", "contest", "in", status=1)
        self.assertEqual([(row["file"], row["group"], row["board"]) for row in rows],
                         [("in/cave.replay", "ranked", "cave"),
                          ("in/morning.replay", "unofficial", None)])


class Ranking(ProgramTest):
    def setUp(self):
        super().setUp()
        slower = MORNING.replace("[inputs]\n", "[inputs]\n60\n")
        for name, text in {
            "a-slower.replay": saying("player = Ada\nreal-time = 20\npause = 200 7.5", slower),
            "b-tied.replay": saying("player = 雪だるま\ndate = 2026-12-02"),
            "c-first.replay": saying("player = Cy\ndate = 2026-12-01"),
            "new-rules.replay": MORNING.replace("rules = 1", "rules = 2"),
            "moved-pole.replay": MOVED_POLE,
            "changed-rules.replay": with_rules("jump-buffer = 0.1001"),
            "rewound.replay": saying("assists = rewind"),
            "stepped.replay": saying(STEPPING),
            "short.replay": MORNING[:MORNING.index("[inputs]")] + "[inputs]\n5 R\n",
            "torn.replay": "[replay]\n",
            "world.run": run_of(LEVELS),
            "repeated.run": run_of(LEVELS[:1] * 2 + LEVELS[2:]),
            "stepped.run": run_of(LEVELS, STEPPING),
        }.items():
            self.write(f"in/{name}", text)

    def test_each_submission_lands_where_it_should(self):
        rows = self.json_lines("verify", "--rank", "--json", "in", status=1)
        expected = [
            ("world.run", "ranked", WORLD.name, 1, ""),
            ("new-rules.replay", "ranked", MORNING_ID, 1, ""),
            ("c-first.replay", "ranked", MORNING_ID, 1, ""),
            ("b-tied.replay", "ranked", MORNING_ID, 1, ""),
            ("a-slower.replay", "ranked", MORNING_ID, 3, ""),
            ("stepped.run", "assisted", WORLD.name, None, "(pause-stepping)"),
            ("rewound.replay", "assisted", MORNING_ID, None, "(rewind)"),
            ("stepped.replay", "assisted", MORNING_ID, None, "(pause-stepping)"),
            ("changed-rules.replay", "unofficial", None, None, "jump-buffer = 0.1001, not 0.1"),
            ("moved-pole.replay", "unofficial", None, None, "map: pole moved"),
            ("repeated.run", "unofficial", None, None, "repeats level 1"),
            ("short.replay", "failed", None, None, "not finished"),
            ("torn.replay", "failed", None, None, "cannot be read"),
        ]
        self.assertEqual([(row["file"], row["group"], row["board"], row["place"]) for row in rows],
                         [(f"in/{name}", *rest) for name, *rest, _ in expected])
        for row, (*_, note) in zip(rows, expected):
            self.assertIn(note, row["note"] or "")
        self.assertEqual([row["rules"] for row in rows[1:3]], [2, 1])

    def test_the_table_lines_up(self):
        self.assertIn(
            ", rules 1, any%\n"
            "  #      Time  Real time  Pauses  Date        Player    File\n"
            "  1  0:11.933          -       -  2026-12-01  Cy        in/c-first.replay\n"
            "  1  0:11.933          -       -  2026-12-02  雪だるま  in/b-tied.replay\n"
            "  3  0:12.433   0:20.000       1  -           Ada       in/a-slower.replay\n",
            self.call("verify", "--rank", "in", status=1).stdout)

    def test_a_replay_with_every_present_enters_both_categories(self):
        self.write("gift.replay", attempt(LEVELS[0], kind=".present.replay"))
        rows = self.json_lines("verify", "--rank", "--json", "gift.replay")
        self.assertEqual([row["category"] for row in rows], ["any%", "all-presents"])


if __name__ == "__main__":
    unittest.main()
