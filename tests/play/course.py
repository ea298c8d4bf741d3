"""A small course, and the program's commands, for the tests that play in a window."""
import json
import os
import subprocess

from window import wait_for

TITLES = ["One <b>&amp;</b> ]]> \"two\"", "Schneeflöckchen ☃", "The Pole"]


def corridor(title, length=7):
    """A level that holding Right finishes."""
    return f"[level]\ntitle = {title}\n[map]\n.S{'.' * length}G.\n{'X' * (length + 4)}\n"


def write_course(folder, length=5):
    folder.mkdir()
    for number, title in enumerate(TITLES):
        (folder / f"{number}.level").write_text(corridor(title, length + number), encoding="utf-8")
    return folder


def snowstack(*arguments):
    return subprocess.run([os.environ["SNOWSTACK"], *map(str, arguments)], capture_output=True,
                          encoding="utf-8", check=False)


def verified(path):
    """The lines of `verify --json`, which must pass."""
    result = snowstack("verify", path, "--json")
    assert result.returncode == 0, result.stdout + result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def milliseconds(ticks):
    return (ticks * 1000 + 60) // 120


def finish_run(game, key="Right"):
    """Holds the key to the end of the course, and returns the total in ticks after each level."""
    game.hold(key)
    game.wait_for_title("Run finished")
    game.release(key)
    wait_for((game.data / "last.run").exists, "the run to be saved")
    ticks = [stage["ticks"] for stage in verified(game.data / "last.run")[0]["levels"]]
    return [sum(ticks[:level + 1]) for level in range(len(ticks))]
