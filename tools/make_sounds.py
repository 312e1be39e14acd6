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
HUM_HARMONICS = (1.0, 0.5, 0.2, 0.06)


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
        "whirl": mix(0.4, (0, hum(330, 990, 0.42)), (0.34, hum(990, 392, 0.42)), (0.74, tock(380)), (0.85, tock(300, 0.6))),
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
