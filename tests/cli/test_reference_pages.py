"""The examples in the reference pages are real.

A fenced block with a file name is written to that file. A console block is run, and must print
what it shows; one that shows no error must succeed.
"""

import re
import shlex
import subprocess
import unittest
from pathlib import Path

from program import ProgramTest


def shape(output):
    """Without the figures that follow from the tuning."""
    return re.sub(r"[0-9a-f]{16}|-?\d+(\.\d+)?", "N", output)


class ReferencePages(ProgramTest):
    def check_page(self, name):
        page = Path("docs", name).read_text()
        files = dict(re.findall(r"^```ini (\S+)\n(.*?)^```", page, flags=re.M | re.S))
        sessions = "".join(re.findall(r"^```console\n(.*?)^```", page, flags=re.M | re.S))
        self.assertTrue(files and sessions)
        for file, text in files.items():
            self.write(file, text)
        for command, shown in re.findall(r"^\$ snowstack (.*)\n((?:[^$].*\n)*)", sessions, re.M):
            printed = self.call(*shlex.split(command), status=int(": error: " in shown),
                                stderr=subprocess.STDOUT).stdout
            exact = command.startswith("check")
            self.assertEqual(printed if exact else shape(printed), shown if exact else shape(shown))
        for file in files:
            if f"{file}:" not in sessions and not file.endswith(".txt"):
                result = self.call("check" if file.endswith(".level") else "verify", file)
                self.assertEqual(result.stderr, "")

    def test_level_format(self):
        self.check_page("level-format.md")

    def test_replay_format(self):
        self.check_page("replay-format.md")

    def test_tutorial(self):
        self.check_page("making-levels.md")
        page = Path("docs/making-levels.md").read_text()
        for command in re.findall(r"^snowstack ((?:solve|render) .*)", page, flags=re.M):
            if "shortcut" in command:
                self.call(*shlex.split(command), "--seconds", "1", status=1)
            else:
                self.call(*shlex.split(command))
        self.call("verify", "door.replay", "present.replay")

    def test_packs(self):
        self.check_page("packs.md")

    def test_moderating(self):
        self.check_page("moderating.md")

    def test_commands(self):
        self.check_page("commands.md")

    def test_every_command_and_option_is_listed(self):
        page = Path("docs/commands.md").read_text()
        listing = self.call("--help").stdout.split("Commands:")[1].split("Options:")[0]
        commands = re.findall(r"^  ([a-z]+) ", listing, flags=re.M)
        self.assertIn("verify", commands)
        for command in commands:
            self.assertTrue(f"| `snowstack {command} " in page, command)
            for option in re.findall(r"--[a-z-]+", self.call(command, "--help").stdout):
                self.assertTrue(f"`{option}" in page, f"docs/commands.md lacks {command} {option}")


if __name__ == "__main__":
    unittest.main()
