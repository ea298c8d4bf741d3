"""`snowstack pack`, and the commands that take its file in place of a folder."""

import unittest

from program import ProgramTest


def corridor(length):
    return f"[level]\npar = 5\n[map]\n.S{'.' * length}G.\n{'X' * (length + 4)}\n"


def replay(level, inputs="300 R"):
    return f"[replay]\nlevel = {level}\n[inputs]\n{inputs}\n"


class Packs(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("hills/pack.txt", "\ufefftitle = Hills\r\nauthor = Me\r\n")
        for name, length in ("1-up", 4), ("far/2-down", 5):
            self.write(f"hills/{name}.level", corridor(length))
            self.write(f"hills/{name}.replay", replay(name.split("/")[-1] + ".level"))

    def pack(self, status=0):
        return self.call("pack", "hills", "-o", "hills.snowpack", status=status)

    def packed(self):
        return (self.folder / "hills.snowpack").read_text()

    def test_the_file_does_what_its_folder_does(self):
        self.assertEqual(self.pack().stdout, "hills.snowpack: Hills by Me, 2 levels\n")
        self.assertIn("=== file far/2-down.level ===\n" + corridor(5), self.packed())
        for command in ["check"], ["verify", "--json"]:
            self.assertEqual(self.call(*command, "hills.snowpack").stdout.replace(".snowpack", ""),
                             self.call(*command, "hills").stdout)
        for name in "hills", "hills.snowpack":
            self.call("splits", name, "-o", f"{name}.lss", "--data-dir", "data")
        self.assertEqual((self.folder / "hills.lss").read_text(),
                         (self.folder / "hills.snowpack.lss").read_text())
        self.call("pack", "hills.snowpack", "-o", "again.snowpack")
        self.assertEqual((self.folder / "again.snowpack").read_text(), self.packed())

    def test_each_level_that_no_replay_finishes_is_named(self):
        self.write("hills/3-none.level", corridor(6))
        self.write("hills/1-up.replay", replay("1-up.level", "3 R"))
        self.write("hills/4-cheat.level", corridor(7))
        self.write("hills/4-cheat.replay", replay("4-cheat.level\nassists = unlimited-balls"))
        errors = self.pack(status=1).stderr
        for name in "1-up", "3-none", "4-cheat":
            self.assertIn(f"hills/{name}.level: error: no replay finishes", errors)
        self.assertNotIn("2-down", errors)
        self.assertFalse((self.folder / "hills.snowpack").exists())

    def test_a_replay_of_any_name_or_link_proves_its_level_and_becomes_the_hint(self):
        (self.folder / "hills/1-up.replay").unlink()
        self.write("hills/routes/fast.replay", replay(self.folder / "hills/1-up.level"))
        self.write("hills/far/2-down.old.replay", replay("2-down.level", "3 R"))
        self.assertIn("2-down.old.replay: warning: left out", self.pack().stderr)
        self.assertIn("=== file 1-up.replay ===", self.packed())
        self.assertNotIn(str(self.folder), self.packed())
        (self.folder / "hills").rename(self.folder / "gone")
        self.assertEqual(len(self.json_lines("verify", "--json", "hills.snowpack")), 3)

    def test_files_from_notepad_are_found(self):
        for name in "1-up.level", "1-up.replay", "pack.txt":
            (self.folder / "hills" / name).rename(self.folder / "hills" / f"{name}.txt")
        self.write("hills/far/2-down.level.txt", "a spare copy, beside the level itself")
        self.assertIn("2 files checked: all good", self.call("check", "hills").stdout)
        self.assertEqual(len(self.json_lines("verify", "--json", "hills")), 2)
        self.assertIn("Hills by Me, 2 levels", self.pack().stdout)
        self.assertIn("=== file 1-up.level ===", self.packed())
        self.call("verify", "hills.snowpack")

    def test_messages_count_the_lines_of_the_pack(self):
        self.pack()
        lines = self.packed().replace("par = 5\n", "par = 5\npar = 6\n", 1).split("\n")
        self.write("hills.snowpack", "\r\n".join(lines).encode("utf-16"))
        line = lines.index("par = 6") + 1
        errors = self.call("check", "hills.snowpack", status=1).stderr
        self.assertIn(f"hills.snowpack:{line}:1: error", errors)
        self.assertIn(f"on line {line - 1}", errors)

        self.write("hills.snowpack", "\n".join(lines[:line]))
        [message] = self.json_lines("check", "--json", "hills.snowpack", status=1)
        self.assertEqual((message["file"], message["line"]), ("hills.snowpack", line))
        for command in "play", "speedrun", "verify":
            self.assertIn("cut short", self.call(command, "hills.snowpack", status=1).stderr)

    def test_a_slip_in_pack_txt_is_a_warning(self):
        self.write("hills/pack.txt", "titel = Hills\n")
        self.assertIn("did you mean 'title'", self.call("check", "hills").stderr)
        self.write("hills/pack.txt", "ending = 2-down\n")
        self.assertIn("is no level of this pack", self.call("check", "hills").stderr)
        self.write("hills/pack.txt", "ending = far\\2-down.level\n")
        self.assertEqual(self.call("check", "hills").stderr, "")

    def test_a_name_that_windows_refuses_is_not_packed(self):
        self.write("hills/why?.level", corridor(4))
        self.write("hills/why?.replay", replay("why?.level"))
        self.assertIn("hills/why?.level: error: its name", self.pack(status=1).stderr)

    def test_nothing_that_is_read_is_replaced(self):
        self.pack()
        before = self.packed()
        self.call("pack", "hills", "-o", "hills/1-up.level", status=2)
        self.call("pack", "hills.snowpack", "-o", "./hills.snowpack", status=2)
        self.call("splits", "hills.snowpack", "-o", "./hills.snowpack", status=2)
        self.call("verify", "--stamp", "hills.snowpack", status=2)
        self.assertEqual(self.packed(), before)

    def test_a_file_past_the_limit_is_not_read(self):
        with self.write("huge.snowpack", "").open("wb") as file:
            file.truncate(1 << 30)
        self.assertIn("limit of 32 MiB", self.call("check", "huge.snowpack", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
