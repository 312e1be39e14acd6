#!/usr/bin/env python3
"""Counts the words that Whisper mishears in the English recordings, and in the same lines from Flite.

It needs Debian's flite, and faster-whisper, transformers and torch from PyPI. It lists the worst lines first.
"""

import argparse
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel
from transformers import WhisperTokenizer

from desk import row

RECORDINGS = Path(__file__).resolve().parent.parent / "resources/voice/en"


class Heard(NamedTuple):
    errors: int
    words: int
    said: str
    guess: str


def word_errors(said: list[str], heard: list[str]) -> int:
    """The fewest words to add, drop or change."""
    costs = list(range(len(heard) + 1))
    for done, word in enumerate(said, 1):
        before, costs = costs, [done]
        for index, other in enumerate(heard):
            costs.append(min(before[index] + (word != other), before[index + 1] + 1, costs[index] + 1))
    return costs[-1]


class Listener:
    """It hears each line alone, and is told nothing about chess."""

    def __init__(self, name: str, folder: Path, threads: int) -> None:
        converted = TransformersConverter(name, copy_files=["tokenizer.json"]).convert(str(folder / "model"))
        self._model = WhisperModel(converted, device="cpu", compute_type="int8", cpu_threads=threads)
        self._tokenizer: Any = WhisperTokenizer.from_pretrained(name)

    def words(self, text: str) -> list[str]:
        """As Whisper's makers score it: "colour" is "color", and "two" is "2"."""
        return list(self._tokenizer.normalize(re.sub("[“”]", "", text).replace("’", "'")).split())

    def hear(self, path: Path, said: str) -> Heard:
        segments, _ = self._model.transcribe(str(path), language="en", beam_size=1, temperature=0,
                                             without_timestamps=True, max_new_tokens=60)
        guess = "".join(segment.text for segment in segments).strip()
        return Heard(word_errors(self.words(said), self.words(guess)), len(self.words(said)), said, guess)


def report(what: str, lines: list[Heard], target: str) -> None:
    errors, words = sum(line.errors for line in lines), sum(line.words for line in lines)
    row(f"{what}, {len(lines)} lines", f"{errors} of {words} words", f"{errors / words:.1%}", target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="openai/whisper-base")
    parser.add_argument("--threads", type=int, default=0)
    parser.add_argument("--shortest", type=int, default=5, help="leaves out the lines with fewer words")
    parser.add_argument("--matching", default="", help="a regular expression for the rows of lines.tsv")
    parser.add_argument("--flite-every", type=int, default=10, metavar="N", help="Flite says every Nth line")
    options = parser.parse_args()

    rows = [each.split("\t") for each in (RECORDINGS / "lines.tsv").read_text(encoding="utf-8").splitlines()
            if re.search(options.matching, each)]
    lines = [(RECORDINGS / file, text) for file, _, text in rows if len(text.split()) >= options.shortest]
    with tempfile.TemporaryDirectory() as folder:
        listener = Listener(options.model, Path(folder), options.threads)
        ours = [listener.hear(path, text) for path, text in lines]
        flites = []
        for _, text in lines[::options.flite_every]:
            wave = Path(folder, "flite.wav")
            subprocess.run(["flite", "-voice", "rms", "-t", re.sub("[“”]", "", text), "-o", wave], check=True)
            flites.append(listener.hear(wave, text))

    for line in sorted((each for each in ours if each.errors), key=lambda each: -each.errors / max(each.words, 1)):
        print(f"{line.errors}\t{line.said}\t{line.guess}")
    report("The recordings", ours, "at most 4%")
    report("Those that Flite says too", ours[::options.flite_every], "")
    report("Flite", flites, "")


if __name__ == "__main__":
    main()
