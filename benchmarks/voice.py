#!/usr/bin/env python3
"""Listens to the English voice through a PulseAudio of its own: how soon it speaks, and how well it is understood.

It needs a finished release build, and Debian's pulseaudio, pocketsphinx, pocketsphinx-en-us, xvfb and xdotool.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import time
import wave
from pathlib import Path

from desk import RATE, Desk, Ear, desk, listening, row, running

# Rookling looks for other computers, so it gets a network of its own with nobody on it.
ALONE = ["unshare", "--net", "--map-root-user"]


def say(where: Desk, programs: Path, text: str, voice: str = "") -> None:
    """Starts rookling-voice as the app does, and waits until it has finished."""
    request = {"kind": 1, "number": 1, "locale": "en", "volume": 1, "voice": voice, "text": text}
    with running([str(programs / "rookling-voice")], env=where.environment, stdin=subprocess.PIPE,
                 stdout=subprocess.PIPE) as process:
        assert process.stdin and process.stdout
        process.stdin.write(json.dumps(request).encode() + b"\n")
        process.stdin.flush()
        if not any(json.loads(reply)["done"] for reply in process.stdout):
            sys.exit("rookling-voice ended before it had finished.")


def sentences(count: int) -> list[str]:
    """So many of the lessons' sentences, evenly spread."""
    files = sorted(Path(__file__).parent.parent.glob("resources/activities/**/*.json"))
    texts = [text for path in files
             for text in re.findall(r'"(?:text|prompt)": "([^"\\]+)"', path.read_text(encoding="utf-8"))]
    unique = list(dict.fromkeys(sentence for text in texts for sentence in re.split(r"(?<=[.!?]) ", text)))
    return [unique[index * len(unique) // count] for index in range(count)]


def words(text: str) -> list[str]:
    return re.findall(r"[a-z']+", text.lower().replace("’", "'"))


def word_errors(said: list[str], heard: list[str]) -> int:
    """The fewest words to add, drop or change."""
    costs = list(range(len(heard) + 1))
    for done, word in enumerate(said, 1):
        before, costs = costs, [done]
        for index, other in enumerate(heard):
            costs.append(min(before[index] + (word != other), before[index + 1] + 1, costs[index] + 1))
    return costs[-1]


def spread(times: list[float]) -> tuple[str, str]:
    return f"{min(times):.0f} to {max(times):.0f} ms", f"{statistics.median(times):.0f} ms"


def report_words(where: Desk, ear: Ear, programs: Path, count: int, voice: str) -> None:
    folder = Path(where.environment["HOME"])
    texts, delays = sentences(count), []
    for number, text in enumerate(texts):
        first, asked = len(ear.chunks), time.perf_counter()
        say(where, programs, text, voice)
        delays.append(ear.milliseconds_since(asked, "a request"))
        time.sleep(0.2)
        with wave.open(str(folder / f"{number}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join(ear.chunks[first:]))
    row("First word after starting rookling-voice", *spread(delays), "under 200 ms")

    Path(folder, "list").write_text("".join(f"{number}\n" for number in range(count)))
    model = Path("/usr/share/pocketsphinx/model/en-us")
    subprocess.run(["pocketsphinx_batch", "-adcin", "yes", "-adchdr", "44", "-cepdir", ".", "-cepext", ".wav",
                    "-ctl", "list", "-hyp", "heard", "-hmm", str(model / "en-us"), "-lm", str(model / "en-us.lm.bin"),
                    "-dict", str(model / "cmudict-en-us.dict")], cwd=folder, check=True, stderr=subprocess.DEVNULL)
    heard = [line.rpartition("(")[0] for line in Path(folder, "heard").read_text().splitlines()]
    errors = sum(word_errors(words(text), words(guess)) for text, guess in zip(texts, heard, strict=True))
    total = sum(len(words(text)) for text in texts)
    row("Words that pocketsphinx gets wrong", f"{errors} of {total}", f"{errors / total:.0%}", "at most 35%")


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
    row(f"First word after `{' '.join(tap)}`", *spread(taps), "at most 200 ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--rounds", type=int, default=7, help="launches of each program")
    parser.add_argument("--sentences", type=int, default=40)
    parser.add_argument("--voice", default="", help="such as flite/slt")
    parser.add_argument("--tap", default="key Tab", help="what xdotool does on the first page, at 1280 × 800")
    parser.add_argument("--only", choices=["words", "first-words"])
    options = parser.parse_args()
    programs = options.build.resolve() / "bin"

    print("| What | Figures | Result | Target |\n|---|---|---|---|")
    with desk("1280x800") as where, listening(where) as ear:
        if options.only in (None, "words"):
            report_words(where, ear, programs, options.sentences, options.voice)
        if options.only in (None, "first-words"):
            report_first_words(where, ear, programs, options.rounds, options.tap.split())


if __name__ == "__main__":
    main()
