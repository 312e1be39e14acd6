#!/usr/bin/env python3
"""Synthesise Rookling's sound effects as 16-bit mono WAV files.

Every sound is a sum of sine waves, with no randomness, so each run writes the same files.
"""

import argparse
import math
import struct
import wave
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

RATE = 22050
FULL_SCALE = 32767
FADE_SECONDS = 0.02
DEFAULT_FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"

Samples = list[float]


class Overtone(NamedTuple):
    """One sine wave of a struck note."""

    ratio: float  # Frequency, as a multiple of the note's pitch.
    level: float
    decay: float  # Seconds to fall to 1/e of its level.


WOOD = (Overtone(0.46, 0.45, 0.018), Overtone(1, 1, 0.022), Overtone(2.32, 0.45, 0.011), Overtone(3.9, 0.2, 0.005))
CHIME = (Overtone(1, 1, 0.15), Overtone(2, 0.2, 0.09), Overtone(3.01, 0.07, 0.05))
MALLET = (Overtone(1, 1, 0.2), Overtone(2, 0.35, 0.13), Overtone(3, 0.14, 0.08), Overtone(4, 0.08, 0.04))
HOOF = (Overtone(1, 1, 0.016), Overtone(1.58, 0.5, 0.011), Overtone(2.7, 0.15, 0.006))
HUM_HARMONICS = (1.0, 0.5, 0.2, 0.06)
WHISTLE_HARMONICS = (1.0, 0.12)
# Small speakers cannot play a low note itself, but the ear finds it from strong harmonics.
LOW_HARMONICS = (0.5, 0.9, 1.0, 0.7, 0.4, 0.2)
HORN_HARMONICS = (1.0, 0.6, 0.35, 0.18, 0.08)
CHIRP_DELAY_SECONDS = 0.35  # A friend's chirp waits for the sound of the move.


def pitch(note: int) -> float:
    """Return the frequency in hertz of a MIDI note (60 is middle C)."""
    return 440 * math.pow(2, (note - 69) / 12)


def ramp(position: float) -> float:
    """Rise smoothly from 0 to 1 as position does, and stay there. Sudden edges would click."""
    return 0.5 - 0.5 * math.cos(math.pi * min(position, 1))


def strike(
    hertz: float, timbre: Sequence[Overtone], seconds: float, level: float = 1, attack: float = 0.004
) -> Samples:
    """Return a struck note that dies away to silence."""
    count = round(seconds * RATE)
    samples: Samples = []
    for index in range(count):
        time = index / RATE
        value = sum(
            tone.level * math.exp(-time / tone.decay) * math.sin(math.tau * hertz * tone.ratio * time)
            for tone in timbre
        )
        samples.append(level * value * ramp(time / attack) * ramp((count - 1 - index) / (FADE_SECONDS * RATE)))
    return samples


def tock(hertz: float, level: float = 1) -> Samples:
    """Return a wooden piece set down on a board."""
    return strike(hertz, WOOD, 0.15, level, attack=0.0015)


def hum(start_hertz: float, end_hertz: float, seconds: float) -> Samples:
    """Return a closed-mouth hum that glides between two pitches."""
    count = round(seconds * RATE)
    samples: Samples = []
    phase = 0.0
    for index in range(count):
        position = index / (count - 1)
        phase += math.tau * (start_hertz + (end_hertz - start_hertz) * ramp(position)) / RATE
        value = sum(level * math.sin(number * phase) for number, level in enumerate(HUM_HARMONICS, start=1))
        samples.append(value * ramp(position / 0.25) * ramp((1 - position) / 0.5))
    return samples


def glide(
    path: Sequence[float], seconds: float, harmonics: Sequence[float] = WHISTLE_HARMONICS, wobble: float = 0
) -> Samples:
    """Return a voice that slides through two or more pitches in hertz, wavering by the fraction wobble."""
    count = round(seconds * RATE)
    samples: Samples = []
    phase = 0.0
    for index in range(count):
        position = index / (count - 1)
        along = position * (len(path) - 1)
        leg = min(int(along), len(path) - 2)
        hertz = path[leg] + (path[leg + 1] - path[leg]) * ramp(along - leg)
        phase += math.tau * hertz * (1 + wobble * math.sin(math.tau * 16 * index / RATE)) / RATE
        value = sum(level * math.sin(number * phase) for number, level in enumerate(harmonics, start=1))
        samples.append(value * ramp(position / 0.12) * ramp((1 - position) / 0.55))
    return samples


def scaled(level: float, samples: Samples) -> Samples:
    """Return samples made louder or softer."""
    return [level * value for value in samples]


def swish(seconds: float) -> Samples:
    """Return a breath of air: many sine waves, out of tune with each other, that rise and swell together."""
    count = round(seconds * RATE)
    voices = [(500 * math.pow(4, number * math.sqrt(2) % 1), number * number) for number in range(60)]
    samples: Samples = []
    clock = 0.0
    for index in range(count):
        position = index / (count - 1)
        clock += (0.6 + 0.8 * ramp(position)) / RATE
        value = sum(math.sin(math.tau * hertz * clock + phase) * 500 / hertz for hertz, phase in voices)
        samples.append(value * math.sin(math.pi * position) ** 2 / math.sqrt(len(voices)))
    return samples


def rumble(seconds: float) -> Samples:
    """Return stone wheels rolling over cobbles."""
    roll = glide((104, 124, 110), seconds, LOW_HARMONICS)
    return [value * (0.65 + 0.35 * math.sin(math.tau * 19 * index / RATE)) for index, value in enumerate(roll)]


def plod(hertz: float) -> Samples:
    """Return one heavy, soft footstep."""
    thud = strike(hertz * 2.5, WOOD, 0.12, 1.6)
    return mix(1, (0, glide((hertz * 1.25, hertz, hertz * 0.9), 0.12, LOW_HARMONICS)), (0, thud))


def twinkle(notes: Sequence[int], gap: float, seconds: float) -> Samples:
    """Return chimes struck gap seconds apart, each ringing for seconds."""
    ring = [
        [value * ramp(2 * (1 - index / (seconds * RATE))) for index, value in enumerate(chime)]
        for chime in (strike(pitch(note), CHIME, seconds) for note in notes)
    ]
    return mix(1, *((gap * step, chime) for step, chime in enumerate(ring)))


def horn(note: int, seconds: float, level: float = 1) -> Samples:
    """Return a note on a soft toy trumpet."""
    return scaled(level, glide((pitch(note), pitch(note)), seconds, HORN_HARMONICS, 0.002))


def chirp(*parts: tuple[float, Samples]) -> Samples:
    """Return a friend's quiet, wordless remark, after a silence."""
    return mix(0.22, *((CHIRP_DELAY_SECONDS + start, samples) for start, samples in parts))


def mix(peak: float, *parts: tuple[float, Samples]) -> Samples:
    """Add up (start in seconds, samples) parts, and scale the loudest sample to peak."""
    total = [0.0] * max(round(start * RATE) + len(samples) for start, samples in parts)
    for start, samples in parts:
        for index, value in enumerate(samples, start=round(start * RATE)):
            total[index] += value
    gain = peak / max(abs(value) for value in total)
    return [value * gain for value in total]


def fanfare() -> Samples:
    """Return a run up the C major chord, a skip, and the whole chord."""
    run = ((0.0, 67), (0.11, 72), (0.22, 76), (0.33, 79), (0.5, 76))
    chord = ((60, 0.45), (72, 0.4), (76, 0.4), (79, 0.5), (84, 0.6))
    return mix(
        0.55,
        *((start, strike(pitch(note), MALLET, 0.8)) for start, note in run),
        *((0.61 + 0.008 * step, strike(pitch(note), MALLET, 0.8, level)) for step, (note, level) in enumerate(chord)),
    )


def crowning() -> Samples:
    """Return a trumpet call in two parts, a long chord and a shower of chimes."""
    call = (  # Start, upper note, lower note and length.
        (0.0, 67, 64, 0.13),
        (0.13, 67, 64, 0.13),
        (0.26, 67, 64, 0.13),
        (0.39, 72, 64, 0.36),
        (0.75, 74, 67, 0.18),
        (0.93, 76, 72, 0.18),
    )
    return mix(
        0.48,
        *((start, horn(upper, seconds)) for start, upper, _, seconds in call),
        *((start, horn(lower, seconds, 0.5)) for start, _, lower, seconds in call),
        *((1.09, horn(note, 1.05, level)) for note, level in ((60, 0.4), (72, 0.4), (76, 0.4), (79, 0.8))),
        *((start, strike(pitch(48), MALLET, 0.7, 0.9)) for start in (0.39, 1.12)),
        (1.12, strike(pitch(79), MALLET, 0.8)),
        (1.3, twinkle((84, 88, 91, 96, 91, 96), 0.08, 0.45)),
    )


def sounds() -> dict[str, Samples]:
    """Return every sound by name. The refusal is the quietest, as it must never feel like a telling-off."""
    return {
        "move": mix(0.5, (0, tock(520))),
        "capture": mix(0.55, (0, tock(700, 0.8)), (0.085, tock(460))),
        "refusal": mix(0.16, (0, hum(311, 330, 0.16)), (0.19, hum(277, 256, 0.25))),
        "danger": mix(
            0.36,
            (0, strike(pitch(74), CHIME, 0.6, 0.7)),
            (0.11, strike(pitch(79), CHIME, 0.6, 0.8)),
            (0.25, strike(pitch(81), CHIME, 0.6)),
        ),
        "win": fanfare(),
        # A slide whistle up and down, and the board landing.
        "whirl": mix(
            0.4, (0, hum(330, 990, 0.42)), (0.34, hum(990, 392, 0.42)), (0.74, tock(380)), (0.85, tock(300, 0.6))
        ),
        "pawn": mix(0.32, (0, glide((520, 760), 0.08)), (0.13, glide((620, 920), 0.09))),
        "knight": mix(
            0.45,
            *(
                (start, strike(hertz, HOOF, 0.07, level, attack=0.002))
                for start, hertz, level in ((0, 900, 0.8), (0.06, 640, 0.9), (0.16, 940, 0.8), (0.22, 600, 1))
            ),
        ),
        "bishop": mix(0.3, (0, swish(0.29)), (0.05, scaled(0.2, hum(520, 880, 0.24)))),
        "rook": mix(0.38, (0, rumble(0.29))),
        "queen": mix(0.32, (0, scaled(0.5, hum(523, 1047, 0.26))), (0.01, twinkle((84, 88, 91, 96), 0.045, 0.15))),
        "king": mix(0.42, (0, plod(165)), (0.175, plod(139))),
        # A pop and a giggle.
        "cheer": mix(
            0.4,
            (0, glide((300, 950), 0.05)),
            *(
                (0.09 + 0.08 * step, scaled(0.5, glide((pitch(n), pitch(n + 2), pitch(n - 1)), 0.075, HUM_HARMONICS)))
                for step, n in enumerate((74, 76, 78, 81, 83))
            ),
        ),
        # The king's two steps, and the rook's leap over him.
        "castle": mix(
            0.4,
            (0, tock(400)),
            (0.12, tock(460)),
            (0.24, scaled(0.6, glide((200, 440, 500, 520), 0.35, HUM_HARMONICS, 0.1))),
        ),
        "promote": mix(
            0.4,
            (0, scaled(0.25, glide((392, 1568), 0.6, wobble=0.015))),
            (0, twinkle((72, 76, 79, 81, 84, 88, 91, 93, 96), 0.05, 0.39)),
        ),
        "pleased": chirp((0, glide((660, 830), 0.1)), (0.12, glide((830, 1100, 1050), 0.16))),
        "surprised": chirp((0, glide((480, 560, 1250), 0.22))),
        "worried": chirp((0, glide((640, 600), 0.1)), (0.12, glide((540, 450, 470), 0.2, wobble=0.03))),
        "crowning": crowning(),
    }


def write_wav(path: Path, samples: Samples) -> None:
    """Write samples between -1 and 1 as 16-bit mono PCM."""
    # QSoundEffect on PulseAudio swallows the start of a sound, and all of one that is shorter than its buffer.
    samples = [0.0] * (RATE // 20) + samples + [0.0] * (RATE // 4)
    with wave.open(str(path), "wb") as output:
        output.setnchannels(1)
        output.setsampwidth(2)
        output.setframerate(RATE)
        # The wave module takes frames in the machine's own byte order.
        output.writeframes(struct.pack(f"={len(samples)}h", *(round(value * FULL_SCALE) for value in samples)))


def main() -> None:
    """Write every sound into the folder named on the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=DEFAULT_FOLDER, help="default: resources/sounds")
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in sounds().items():
        write_wav(folder / f"{name}.wav", samples)


if __name__ == "__main__":
    main()
