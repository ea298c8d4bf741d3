"""Times `snowstack render` on a minute of the campaign: a full run of a level from each world."""
import json
import os
import resource
import subprocess
import tempfile
import time
from pathlib import Path

PROGRAM = os.environ["SNOWSTACK"]
SECONDS, TICKS_PER_SECOND = 60, 120


def write_run(path):
    """Of each world's quickest level, with its last as well in case those are over too soon."""
    said = subprocess.check_output([PROGRAM, "verify", "levels", "--json"], text=True)
    replays = [Path(line["file"]) for line in sorted(map(json.loads, said.splitlines()),
                                                     key=lambda line: line["ticks"])]
    worlds = sorted({replay.parent for replay in replays})
    chosen = [next(replay for replay in replays if replay.parent == world) for world in worlds]
    stages = []
    for replay in [*chosen, replays[-1]]:
        head, inputs = replay.read_text().split("[inputs]")
        keys = head.split("[replay]")[1].splitlines()
        [named] = [key for key in keys if key.startswith("level")]
        level = (replay.parent / named.split("=")[1].strip()).read_text()
        keys.remove(named)
        stages += ["[replay]", *keys, level, "[inputs]" + inputs]
    path.write_text("\n".join(["[run]", f"levels = {len(chosen) + 1}", *stages]))


def cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main():
    with tempfile.TemporaryDirectory() as folder:
        run = Path(folder, "minute.run")
        write_run(run)
        for extension in (".mp4", ".webm", ".gif"):
            video = run.with_suffix(extension)
            started, used = time.monotonic(), cpu_seconds()
            subprocess.run([PROGRAM, "render", run, "-o", video,
                            "--to", str(SECONDS * TICKS_PER_SECOND)], check=True)
            waited, used = time.monotonic() - started, cpu_seconds() - used
            found = json.loads(subprocess.check_output(
                ["ffprobe", "-v", "error", "-of", "json", "-count_packets", "-show_format",
                 "-show_streams", video]))
            picture, length = found["streams"][0], float(found["format"]["duration"])
            print(f"{extension:5} {picture['width']} x {picture['height']}, "
                  f"{picture['nb_read_packets']} frames, {length:.3f} s long, "
                  f"{video.stat().st_size / 1e6:.0f} MB: made in {waited:.0f} s, with "
                  f"{used:.0f} s of CPU time in the game and ffmpeg", flush=True)


if __name__ == "__main__":
    main()
