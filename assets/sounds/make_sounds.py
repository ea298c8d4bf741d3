#!/usr/bin/env python3
"""Writes every sound into this folder: an event's under the name that `snowstack trace` prints.

Each recipe is seeded by its name, so changing one leaves the other files as they were. The tunes
keep to the white keys, which the music never strays far from.
"""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

from synth import (BELL, CELESTA, GLASS, MARIMBA, RATE, STRING, WOOD, Sound, airy, boop, folded,
                   glide, hertz, mix, noise_loop, peak, puff, rms, scatter, shaped, steady, strike,
                   struck, swell, tone, tune, whoosh, wobble)

LOUDEST_PEAK = 0.6


def crunch() -> Sound:
    return puff(random.uniform(700, 1900), 600, random.uniform(0.004, 0.009), 2.5)


def pebble() -> Sound:
    return strike(WOOD, random.uniform(280, 750), 0.006)


def tinkle() -> Sound:
    return strike(GLASS, hertz(random.choice("A6 C7 D7 E7 G7 A7".split())), 0.045)


def bubble() -> Sound:
    pitch = random.uniform(450, 1100)
    return boop(pitch, 1.7 * pitch, 0.018, 0)


def snap() -> Sound:
    return puff(random.uniform(1500, 3800), 1500, 0.0018, 3)


def sleigh_bells(seconds: float) -> Sound:
    return scatter(seconds, round(60 * seconds),
                   lambda: strike(GLASS, random.uniform(3100, 4300), 0.025), 0.9)


def ratchet(start: float, end: float) -> Sound:
    pitch = glide(start, end, 6)
    return mix(*((0.04 * i, 1, strike(WOOD, pitch(i), 0.012)) for i in range(7)))


def creak(seconds: float, start: float, end: float, pitch: float) -> Sound:
    """Wood that sticks and slips, from `start` times a second to `end`."""
    rate, loudness = glide(start, end, seconds), swell(seconds, 0.4)
    slips, t = [], 0.0
    while t < seconds:
        slips.append((t, loudness(t), strike(WOOD, pitch * (1 + t), 0.005)))
        t += random.uniform(0.9, 1.1) / rate(t)
    return mix(*slips)


def backwards() -> Sound:
    notes = "E5 C5 G5 D5 A5 E5 C6 G5 D5 A4 E5 G4".split()
    return mix(*((i / 6, 1, shaped(strike(CELESTA, hertz(note), 0.11), struck(9, 0.012))[::-1])
                 for i, note in enumerate(notes)))


# A name, the level of its loudest twentieth of a second in dB, and its recipe.
Recipe = tuple[str, float, Callable[[], Sound]]

EVENTS: list[Recipe] = [
    ("spawn", -19, lambda: airy(mix((0, 1, boop(260, 560, 0.03)),
                                    (0.07, 0.5, tune(CELESTA, "G5 C6", 0.07, 0.08))))),
    ("jump", -21, lambda: mix((0, 1, boop(330, 640, 0.04)), (0, 0.3, puff(1100, 2200, 0.025)))),
    ("land", -17, lambda: mix((0, 1, boop(210, 105, 0.035, 0.3)), (0, 0.6, puff(900, 400, 0.035)),
                              (0, 0.6, scatter(0.1, 12, crunch, 0.8)))),
    ("bump", -20, lambda: mix((0, 1, strike(WOOD, 250, 0.028)), (0, 0.4, puff(700, 400, 0.015)))),
    ("grow", -16, lambda: airy(mix((0, 0.9, boop(240, 700, 0.04)), (0, 0.3, puff(700, 1800, 0.04)),
                                   (0.05, 0.7, tune(MARIMBA, "F5 A5 C6", 0.055, 0.08))))),
    ("overgrow", -17, lambda: mix(
        (0, 1, tone(0.7, wobble(glide(220, 110, 0.5), 9, 0.05), struck(0.16, 0.03), 0.5)),
        (0, 0.5, scatter(0.45, 28, crunch, 0.7)))),
    ("freeze", -20, lambda: airy(mix((0, 1, tune(GLASS, "A6 E6 D6 A5", 0.045, 0.08)),
                                     (0, 0.3, whoosh(0.3, 4200, 1600, 0.2))))),
    ("link", -20, lambda: mix((0, 0.6, strike(WOOD, 900, 0.008)),
                              (0.015, 1, tune(STRING, "D5 A5", 0.05, 0.06)))),
    ("burst", -16, lambda: mix((0, 1, boop(420, 110, 0.03, 0.3)), (0, 1, puff(2000, 450, 0.09)),
                               (0.03, 0.6, scatter(0.35, 26, crunch, 1)))),
    ("lost", -22, lambda: airy(tone(0.65, wobble(glide(990, 300, 0.65), 11, 0.015),
                                    swell(0.65, 0.15)))),
    ("out-of-balls", -19, lambda: airy(tune(MARIMBA, "E5 D5 C5 A4+E4+A3", 0.17, 0.17))),
    ("finish", -14, lambda: airy(mix(
        (0, 1, tune(BELL, "G5 C6 E6 G6 - E6 G6+C7+E6", 0.1, 0.24)),
        (0, 0.8, tune(STRING, "C4 - G4 - - - C4+G4+E5", 0.1, 0.3)),
        (0.6, 0.2, sleigh_bells(0.7))))),
    ("pin", -18, lambda: mix(
        (0, 0.7, puff(2600, 1200, 0.012, 2)),
        (0, 1, tone(0.35, wobble(glide(480, 390, 0.2), 27, 0.08), struck(0.065), 0.5)))),
    ("melt", -21, lambda: mix((0, 0.7, whoosh(0.5, 4200, 2200, 0.15)),
                              (0.03, 1, boop(760, 430, 0.04)), (0.17, 0.6, boop(600, 340, 0.04)))),
    ("splash", -17, lambda: mix((0, 1, boop(170, 430, 0.04)), (0, 0.8, puff(1000, 2400, 0.075)),
                                (0.07, 0.7, scatter(0.4, 9, bubble, 0.8)))),
    ("checkpoint", -17, lambda: airy(tune(BELL, "G5 D6+G6", 0.13, 0.2))),
    ("present", -16, lambda: airy(mix((0, 1, tune(CELESTA, "C6 D6 E6 G6 A6 C7", 0.05, 0.14)),
                                      (0.1, 0.3, sleigh_bells(0.45))))),
    ("plate-down", -19, lambda: mix((0, 0.6, strike(WOOD, 620, 0.012)),
                                    (0.05, 1, strike(MARIMBA, hertz("G3"), 0.07)))),
    ("plate-up", -22, lambda: mix((0, 0.8, strike(WOOD, 330, 0.014)),
                                  (0.05, 1, strike(WOOD, hertz("D5"), 0.03)))),
    ("plate-tick", -25, lambda: mix((0, 1, strike(WOOD, hertz("A5"), 0.012)),
                                    (0.07, 0.4, strike(WOOD, hertz("E5"), 0.014)))),
    ("door-open", -20, lambda: mix((0, 1, ratchet(300, 520)), (0, 0.3, whoosh(0.32, 300, 800)),
                                   (0.28, 0.6, tune(CELESTA, "E5+A5", 0, 0.11)))),
    ("door-close", -19, lambda: mix((0, 0.7, ratchet(520, 300)), (0, 0.2, whoosh(0.3, 800, 300)),
                                    (0.28, 1, boop(170, 100, 0.045, 0.4)))),
    ("crack", -22, lambda: mix((0, 1, scatter(0.2, 11, snap, 0.5)),
                               (0, 0.2, boop(1900, 800, 0.025)),
                               (0.1, 0.15, boop(2300, 900, 0.02)))),
    ("shatter", -18, lambda: airy(mix((0, 0.9, puff(3000, 1300, 0.04)),
                                      (0, 0.5, boop(300, 150, 0.025)),
                                      (0, 0.8, scatter(0.42, 22, tinkle, 0.9))))),
    ("board", -23, lambda: mix((0, 1, strike(WOOD, 350, 0.025)),
                               (0.03, 0.4, strike(BELL, hertz("E5"), 0.06)))),
    ("gust", -24, lambda: whoosh(0.6, 400, 1400, 0.35)),
    ("orbit", -22, lambda: airy(mix(
        (0, 1, tone(0.5, wobble(glide(392, 587, 0.16), 7, 0.008), swell(0.5, 0.2))),
        (0.12, 0.35, strike(GLASS, hertz("D6"), 0.09))), 0.35)),
    ("crawler-turn", -31, lambda: mix((0, 1, boop(900, 1250, 0.009)),
                                      (0.06, 0.8, boop(1150, 850, 0.009)))),
    ("flatten", -18, lambda: mix(
        (0, 0.8, puff(900, 300, 0.03)), (0, 0.8, boop(260, 130, 0.025)),
        (0.03, 0.7, tone(0.25, wobble(glide(1100, 380, 0.2), 32, 0.07), struck(0.06, 0.008))))),
    ("tuck", -25, lambda: mix((0, 0.8, boop(440, 290, 0.016)), (0, 0.4, scatter(0.05, 5, crunch)),
                              (0.02, 1, whoosh(0.24, 520, 1900, 0.3)))),
    ("bowl", -16, lambda: airy(mix(
        (0, 1, strike(WOOD, hertz("A4"), 0.03)), (0, 0.9, boop(200, 110, 0.04, 0.3)),
        (0, 0.5, puff(1800, 600, 0.025)), (0.045, 0.45, strike(MARIMBA, hertz("E5"), 0.05)),
        (0.05, 0.3, whoosh(0.25, 1500, 600, 0.2))), 0.14)),
    ("smash", -14, lambda: airy(mix(
        (0, 1, boop(170, 55, 0.085, 0.5)), (0, 0.7, puff(2600, 900, 0.025)),
        (0.01, 1, puff(1100, 260, 0.13)), (0.04, 0.7, scatter(0.7, 60, crunch, 1)),
        (0.12, 0.2, tune(CELESTA, "G6 E6 C7 A6", 0.07, 0.1))))),
    ("creak", -26, lambda: mix((0, 1, creak(0.26, 42, 85, 480)),
                               (0.2, 0.5, creak(0.14, 70, 48, 400)))),
    ("knock", -17, lambda: mix((0, 1, strike(WOOD, 196, 0.04)), (0, 0.6, strike(WOOD, 470, 0.02)),
                               (0, 0.5, boop(140, 80, 0.03, 0.4)),
                               (0.075, 0.22, strike(WOOD, 220, 0.02)))),
    ("throw", -18, lambda: mix(
        (0, 0.6, strike(WOOD, 294, 0.015)), (0, 0.4, whoosh(0.35, 600, 2000, 0.3)),
        (0, 1, tone(0.45, wobble(glide(196, 659, 0.3), 22, 0.07), struck(0.11), 0.4)))),
    ("crate-splash", -16, lambda: mix((0, 1, boop(110, 300, 0.06)), (0, 0.9, puff(700, 1900, 0.11)),
                                      (0, 0.4, strike(WOOD, 180, 0.02)),
                                      (0.09, 0.7, scatter(0.5, 12, bubble, 0.8)))),
    ("crate-lost", -25, lambda: airy(tone(0.6, glide(520, 170, 0.6), swell(0.6, 0.15)))),
]

CUES: list[Recipe] = [
    ("move", -27, lambda: strike(MARIMBA, hertz("A5"), 0.022)),
    ("confirm", -21, lambda: tune(CELESTA, "G5 D6", 0.06, 0.075)),
    ("back", -23, lambda: tune(MARIMBA, "D5 G4", 0.06, 0.05)),
    ("refuse", -21, lambda: tune(WOOD, "A3 A3", 0.1, 0.03)),
    ("medal", -17, lambda: airy(mix((0, 1, tune(BELL, "E6 G6+C6", 0.09, 0.22)),
                                    (0.09, 0.15, sleigh_bells(0.3))))),
    ("new-best", -16, lambda: airy(mix(
        (0, 1, tune(CELESTA, "C6 C6 C6 G6 - E6 G6 C7+E6", 0.085, 0.17)),
        (0, 0.7, tune(STRING, "C4 - - G4 - - - C5+E5", 0.085, 0.22))))),
    ("gold-split", -19, lambda: airy(tune(GLASS, "G6 A6 D7", 0.05, 0.11))),
    ("restart", -24, lambda: mix((0, 1, whoosh(0.18, 500, 1900, 0.6)),
                                 (0.1, 0.7, boop(390, 520, 0.02)))),
    ("save-state", -23, lambda: mix((0, 0.7, strike(WOOD, 1200, 0.006)),
                                    (0.05, 1, strike(STRING, hertz("E5"), 0.06)))),
    ("reload-ok", -22, lambda: tune(STRING, "C5 E5 G5", 0.045, 0.07)),
    ("reload-error", -20, lambda: tune(STRING, "F4+B4 E4+A3", 0.13, 0.09)),
]

# Each is a whole number of seconds long, so that what repeats within it comes round in step.
LOOPS: list[Recipe] = [
    ("snow", -27, lambda: mix((0, 1, folded(scatter(2, 240, crunch), 2)),
                              (0, 0.1, noise_loop(2, steady(450))))),
    ("rock", -30, lambda: mix((0, 1, folded(scatter(2, 70, pebble), 2)),
                              (0, 0.25, noise_loop(2, steady(260), 1.5)))),
    ("ice", -33, lambda: mix((0, 1, noise_loop(2, wobble(steady(3000), 1.5, 0.06), 5)),
                             (0, 0.5, noise_loop(2, steady(1320), 30)),
                             (0, 0.4, folded(scatter(2, 9, tinkle), 2)))),
    ("wind", -27, lambda: mix((0, 1, noise_loop(4, wobble(steady(480), 0.25, 0.3), 2.5)),
                              (0, 0.4, noise_loop(4, wobble(steady(900), 0.5, 0.15), 14)))),
    ("fire", -29, lambda: mix((0, 0.11, shaped(noise_loop(3, steady(230)),
                                               wobble(steady(1), 7 / 3, 0.3))),
                              (0, 1, folded(scatter(3, 23, snap), 3)),
                              (0, 0.3, folded(scatter(3, 50, crunch), 3)))),
    ("lift", -31, lambda: mix((0, 1, folded(tune(WOOD, "A5 E5 " * 4, 1 / 8, 0.008), 1)),
                              (0, 0.14, tone(1, steady(110), wobble(steady(1), 4, 0.3), 0.6)))),
    ("rewind", -24, lambda: mix((0, 1, folded(backwards(), 2)),
                                (0, 0.25, noise_loop(2, wobble(steady(900), 6, 0.3), 3)))),
    ("rush", -20, lambda: mix((0, 1, noise_loop(3, wobble(steady(620), 2 / 3, 0.08), 1.3)),
                              (0, 0.55, shaped(noise_loop(3, steady(150), 1.5),
                                               wobble(steady(1), 13, 0.35))))),
    ("whistle", -29, lambda: mix((0, 1, noise_loop(2, wobble(steady(1320), 1.5, 0.015), 40)),
                                 (0, 0.5, noise_loop(2, wobble(steady(1980), 1, 0.015), 40)))),
    ("slide", -27, lambda: mix((0, 1, shaped(noise_loop(2, steady(340), 3),
                                             wobble(steady(1), 19, 0.4))),
                               (0, 0.3, noise_loop(2, steady(1100), 2)),
                               (0, 0.8, folded(scatter(2, 36, pebble), 2)))),
]


def levelled(sound: Sound, decibels: float) -> Sound:
    window = RATE // 20
    loudest = max(rms(sound[i:i + window]) for i in range(0, len(sound) - window, window // 4))
    gain = min(math.pow(10, decibels / 20) / loudest, LOUDEST_PEAK / peak(sound))
    return [sample * gain for sample in sound]


def trimmed(sound: Sound) -> Sound:
    """Drops the tail that nobody would hear, and brings both ends to zero."""
    floor = peak(sound) / 300
    last = max(i for i, sample in enumerate(sound) if abs(sample) > floor)
    return shaped(sound[:last + 1], lambda t: min(t / 0.001, 1, (last / RATE - t) / 0.03))


def write(prefix: str, recipes: list[Recipe], looped: bool = False) -> None:
    for name, decibels, recipe in recipes:
        random.seed(name)
        sound = levelled(recipe() if looped else trimmed(recipe()), decibels)
        with wave.open(str(Path(__file__).with_name(f"{prefix}{name}.wav")), "wb") as file:
            file.setparams((1, 2, RATE, len(sound), "NONE", ""))
            file.writeframes(struct.pack(f"={len(sound)}h", *(round(s * 32767) for s in sound)))


if __name__ == "__main__":
    write("", EVENTS)
    write("cue-", CUES)
    write("loop-", LOOPS, looped=True)
