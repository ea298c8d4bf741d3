#!/usr/bin/env python3
"""Renders scores to Ogg files that loop: those named as arguments, or all in this folder."""

import re
import struct
import subprocess
import sys
import tempfile
from array import array
from pathlib import Path

SOUND_FONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
RATE = 44100
CHANNELS = 2
TAIL_BEATS = 16  # for the last notes and the reverb to die away
LEAD_INS = range(1800, 4400, 37)  # frames from the seam to the first beat, clear of its attack
LOUDNESS = -22  # LUFS, which leaves room for the sounds
QUALITY = "1.5"  # about 650 kB a piece
SEAM_FRAMES = 500  # before the seam, to compare it with
SEAM_TOLERANCE = 1.25  # how many times more sharply than those it may bend
REVERB = {"room-size": 0.72, "damp": 0.35, "width": 0.9, "level": 0.7}


def run(*command: str | Path) -> str:
    done = subprocess.run(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode != 0:
        sys.exit(f"{command[0]} failed:\n{done.stdout}")
    return done.stdout


def make_midi(score: Path, midi: Path) -> float:
    """Writes the score with silence after it, and returns the seconds that it lasts without."""
    report = run("abc2midi", score, "-o", midi)
    if re.search("Error|Warning", report):
        sys.exit(f"{score}:\n{report}")
    data = midi.read_bytes()
    tracks, ticks_per_beat = struct.unpack(">HH", data[10:14])
    events = run("mftext", midi)
    ends = re.findall(r"Time=(\d+) +Meta event, end of track", events)[1:]  # after the tempo's
    lengths: list[int] = [round(int(end) / ticks_per_beat) for end in ends]
    if len(set(lengths)) != 1:
        sys.exit(f"{score}: the voices must be equally long, but have {lengths} beats")

    # FluidSynth stops with the longest track, so an empty one is added that ends later.
    # It holds a delay, at seven bits a byte, and the event "end of track".
    end = (lengths[0] + TAIL_BEATS) * ticks_per_beat
    track = bytes([0x80 | end >> 14, 0x80 | end >> 7 & 0x7f, end & 0x7f]) + b"\xff\x2f\x00"
    midi.write_bytes(data[:10] + struct.pack(">H", tracks + 1) + data[12:] +
                     b"MTrk" + struct.pack(">I", len(track)) + track)
    return lengths[0] * int(re.findall(r"quarter-note=(\d+)", events)[0]) / 1e6


def synthesize(midi: Path, raw: Path) -> "array[float]":
    reverb = [f"-osynth.reverb.{key}={value}" for key, value in REVERB.items()]
    run("fluidsynth", "-niq", "--chorus=no", "--gain=0.5", f"-r{RATE}", *reverb,
        "-osynth.dynamic-sample-loading=1", "-Traw", "-Ofloat", "-F", raw, SOUND_FONT, midi)
    return array("f", raw.read_bytes())


def fold(samples: "array[float]", seconds: float) -> "array[float]":
    """Adds what rings on past the end to the start, as it would sound the second time round."""
    length = round(seconds * RATE) * CHANNELS
    loop = samples[:length]
    for i, sample in enumerate(samples[length:]):
        loop[i] += sample
    return loop


def level(loop: "array[float]", raw: Path) -> bytes:
    """The loop at the common loudness, in samples of 16 bits."""
    raw.write_bytes(loop.tobytes())
    ffmpeg = ["ffmpeg", "-y", "-f", "f32le", "-ar", str(RATE), "-ac", str(CHANNELS), "-i", str(raw)]
    report = run(*ffmpeg, "-af", "ebur128", "-f", "null", "-")
    gain = LOUDNESS - float(re.findall(r"I: +(\S+) LUFS", report)[-1])
    levelled = raw.with_suffix(".s16")
    run(*ffmpeg, "-af", f"volume={gain}dB", "-f", "s16le", levelled)
    return levelled.read_bytes()


def seam_is_smooth(ogg: Path, raw: Path) -> bool:
    """Whether the wave bends no more sharply where its ends meet than it does nearby."""
    run("oggdec", "--raw", "--output", raw, ogg)
    samples = array("h", raw.read_bytes())

    def bend(frame: int) -> int:
        return sum(abs(samples[i - CHANNELS] - 2 * samples[i] + samples[i + CHANNELS])
                   for i in range(frame * CHANNELS, (frame + 1) * CHANNELS))

    nearby = max(bend(frame) for frame in range(-SEAM_FRAMES, -1))
    return max(bend(-1), bend(0)) <= SEAM_TOLERANCE * nearby


def encode(loop: bytes, ogg: Path, raw: Path) -> None:
    """Compression bends each end a little, so this tries seams until the two ends agree."""
    for lead_in in LEAD_INS:
        cut = -lead_in * CHANNELS * 2
        raw.write_bytes(loop[cut:] + loop[:cut])
        run("oggenc", "--raw", "--raw-rate", str(RATE), "--quality", QUALITY, "--serial", "1",
            "--output", ogg, raw)
        if seam_is_smooth(ogg, raw):
            return
    sys.exit(f"{ogg}: every seam that was tried clicks")


def render(score: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "piece.mid"), Path(folder, "piece.raw")
        seconds = make_midi(score, midi)
        loop = fold(synthesize(midi, raw), seconds)
        encode(level(loop, raw), score.with_suffix(".ogg"), raw)
    print(f"{score.stem}: {seconds:.1f} s")


if __name__ == "__main__":
    for path in sys.argv[1:] or sorted(map(str, Path(__file__).parent.glob("*.abc"))):
        render(Path(path))
