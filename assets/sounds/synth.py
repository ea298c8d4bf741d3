"""The instruments that make_sounds.py plays. A sound is a list of samples, about -1 to 1."""

import math
import random
from collections.abc import Callable, Iterable

RATE = 22050
Sound = list[float]
Curve = Callable[[float], float]  # of the time in seconds
Partials = Iterable[tuple[float, float, float]]  # ratio to the pitch, gain, share of the decay

CELESTA = ((1, 1, 1), (2, 0.16, 0.5), (4, 0.1, 0.22))
BELL = ((1, 1, 1), (1.003, 0.3, 1), (2, 0.35, 0.7), (3.01, 0.18, 0.45), (4.2, 0.09, 0.25))
GLASS = ((1, 1, 1), (2.32, 0.45, 0.6), (4.25, 0.2, 0.3))
WOOD = ((1, 1, 1), (2.57, 0.4, 0.5), (4.1, 0.18, 0.3))
MARIMBA = ((1, 1, 1), (2, 0.15, 0.6), (4, 0.25, 0.25))
STRING = tuple((n, n ** -1.4, n ** -0.7) for n in range(1, 8))

SILENT_AFTER = 7  # decay times


def times(seconds: float) -> list[float]:
    return [i / RATE for i in range(round(seconds * RATE))]


def hertz(note: str) -> float:
    """The pitch of a white key, such as "A4"."""
    semitone = "C D EF G A B".index(note[0]) + 12 * int(note[1:])
    return 440 * math.pow(2, (semitone - 57) / 12)


def steady(value: float) -> Curve:
    return lambda _: value


def glide(start: float, end: float, seconds: float) -> Curve:
    return lambda t: start * math.pow(end / start, min(t / seconds, 1))


def wobble(curve: Curve, rate: float, depth: float) -> Curve:
    return lambda t: curve(t) * (1 + depth * math.sin(math.tau * rate * t))


def struck(decay: float, attack: float = 0.002) -> Curve:
    return lambda t: (1 - math.exp(-t / attack)) * math.exp(-t / decay)


def swell(seconds: float, top: float = 0.5) -> Curve:
    """Rises and falls, with its top at that share of its length."""
    skew = math.log(0.5) / math.log(top)
    return lambda t: math.sin(math.pi * math.pow(min(t / seconds, 1), skew)) ** 2


def shaped(sound: Sound, envelope: Curve) -> Sound:
    return [sample * envelope(i / RATE) for i, sample in enumerate(sound)]


def mix(*layers: tuple[float, float, Sound]) -> Sound:
    """Each layer is a start in seconds, a gain and a sound."""
    out: Sound = []
    for start, gain, sound in layers:
        first = round(start * RATE)
        out += [0.0] * (first + len(sound) - len(out))
        for i, sample in enumerate(sound, first):
            out[i] += gain * sample
    return out


def tone(seconds: float, pitch: Curve, envelope: Curve, warmth: float = 0.15) -> Sound:
    """A sine, with enough overtones that small speakers can carry a low one."""
    out, phase = [], 0.0
    for t in times(seconds):
        phase += math.tau * pitch(t) / RATE
        overtones = math.sin(2 * phase) + 0.4 * math.sin(3 * phase)
        out.append(envelope(t) * (math.sin(phase) + warmth * overtones))
    return out


def boop(start: float, end: float, decay: float, warmth: float = 0.15) -> Sound:
    return tone(SILENT_AFTER * decay, glide(start, end, 2 * decay), struck(decay, 0.004), warmth)


def strike(partials: Partials, pitch: float, decay: float) -> Sound:
    return mix(*((0, gain, tone(SILENT_AFTER * decay * share, steady(pitch * ratio),
                                struck(decay * share, 0.0015), 0))
                 for ratio, gain, share in partials if pitch * ratio < 0.36 * RATE))


def tune(partials: Partials, notes: str, step: float, decay: float) -> Sound:
    """Notes a step apart. "C5+E5" is a chord and "-" a rest."""
    return mix(*((i * step, 1 / math.sqrt(chord.count("+") + 1), strike(partials, hertz(n), decay))
                 for i, chord in enumerate(notes.split()) if chord != "-"
                 for n in chord.split("+")))


def noise(seconds: float, centre: Curve, sharpness: float = 1) -> Sound:
    """A band of noise, through a state-variable filter, at an RMS of 0.4."""
    out, band_state, low_state, smooth = [], 0.0, 0.0, 0.0
    for t in times(seconds):
        g = math.tan(math.pi * centre(t) / RATE)
        white = random.uniform(-1, 1)
        band = (band_state + g * (white - low_state)) / (1 + g * (g + 1 / sharpness))
        low_state += 2 * g * band
        band_state = 2 * band - band_state
        smooth += (band - smooth) * min(4 * g, 1)  # takes the hiss off the band's upper skirt
        out.append(smooth)
    gain = 0.4 / rms(out)
    return [sample * gain for sample in out]


def puff(start: float, end: float, decay: float, sharpness: float = 1) -> Sound:
    return shaped(noise(SILENT_AFTER * decay, glide(start, end, 3 * decay), sharpness),
                  struck(decay, decay / 8))


def whoosh(seconds: float, start: float, end: float, top: float = 0.5) -> Sound:
    return shaped(noise(seconds, glide(start, end, seconds), 2.2), swell(seconds, top))


def scatter(seconds: float, count: int, grain: Callable[[], Sound], fade: float = 0) -> Sound:
    """Grains at loosely even times. With a `fade` of 1, the last is silent."""
    places = [(i + random.random()) / count for i in range(count)]
    return mix(*((place * seconds, random.uniform(0.35, 1) ** 2 * (1 - fade * place), grain())
                 for place in places))


def airy(sound: Sound, amount: float = 0.2) -> Sound:
    """Adds a few soft echoes, as from a snowy slope."""
    return mix((0, 1, sound), (0.083, amount, sound), (0.149, amount / 2, sound),
               (0.227, amount / 4, sound))


def folded(sound: Sound, seconds: float) -> Sound:
    """A loop: what rings on past the end is added to the start."""
    length = round(seconds * RATE)
    return [sum(sound[i::length]) for i in range(length)]


def noise_loop(seconds: float, centre: Curve, sharpness: float = 1) -> Sound:
    overlap = 0.2

    def window(t: float) -> float:
        return math.sqrt(max(min(t / overlap, 1, (seconds + overlap - t) / overlap), 0))

    return folded(shaped(noise(seconds + overlap, centre, sharpness), window), seconds)


def rms(sound: Sound) -> float:
    return math.sqrt(sum(sample * sample for sample in sound) / len(sound))


def peak(sound: Sound) -> float:
    return max(abs(sample) for sample in sound)
