#!/usr/bin/env python3
"""Listens through a PulseAudio of its own to how soon the English voice speaks.

It needs a finished release build, and Debian's pulseaudio, xvfb and xdotool.
"""

import argparse
import statistics
import subprocess
import time
from pathlib import Path

from desk import Desk, Ear, desk, listening, row, running

# Rookling looks for other computers, so it gets a network of its own with nobody on it.
ALONE = ["unshare", "--net", "--map-root-user"]


def spread(times: list[float]) -> tuple[str, str]:
    return f"{min(times):.0f} to {max(times):.0f} ms", f"{statistics.median(times):.0f} ms"


def fresh_start(where: Desk, program: Path) -> list[str]:
    return [*ALONE, str(program), "--lang", "en", "--data-dir", f"{where.environment['HOME']}/{time.time_ns()}"]


def report_first_words(where: Desk, ear: Ear, programs: Path, rounds: int, tap: list[str]) -> None:
    launches, taps = [], []
    for _ in range(rounds):
        ear.wait_for_rest()
        started = time.perf_counter()
        with running(fresh_start(where, programs / "rookling"), env=where.environment):
            launches.append(ear.milliseconds_since(started, "the launch"))
            # There is no window manager to give the window the keyboard.
            subprocess.run("xdotool search --sync --onlyvisible --name Rookling windowfocus".split(),
                           env=where.environment, check=True)
            ear.wait_for_rest()
            tapped = time.perf_counter()
            subprocess.run(["xdotool", *tap], env=where.environment, check=True)
            taps.append(ear.milliseconds_since(tapped, "the tap"))
    row("First word after launch", *spread(launches), "at most 1000 ms")
    row(f"First word after `{' '.join(tap)}`", *spread(taps), "at most 60 ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--rounds", type=int, default=7, help="launches of each program")
    parser.add_argument("--tap", default="key Tab", help="what xdotool does on the first page, at 1280 × 800")
    options = parser.parse_args()
    programs = options.build.resolve() / "bin"

    print("| What | Figures | Result | Target |\n|---|---|---|---|")
    with desk("1280x800") as where, listening(where) as ear:
        report_first_words(where, ear, programs, options.rounds, options.tap.split())


if __name__ == "__main__":
    main()
