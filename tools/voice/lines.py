#!/usr/bin/env python3
"""Checks that every line that the app can speak has a recording, and that no other has. It needs no model."""

import ctypes
import ctypes.util
import hashlib
import itertools
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from forms import spoken_texts
from texts import ROOT, Language, Text, activities

COACH = "coach"
MOST_BYTES = 25_000_000
# As Unicode's rules, which the app follows: a full stop before a small letter ends nothing.
SENTENCE = re.compile(r".+?(?:[!?][.!?]*[”’\")]*(?= )|\.[”’\")]*(?= (?![^A-Za-z]*[a-z]))|[。！？]|$)")


class Passage(NamedTuple):
    speaker: str
    words: str


class Line(NamedTuple):
    """The app asks for it by `role` and `text`. In a story, the coach's line may quote somebody else."""

    role: str
    text: str
    passages: tuple[Passage, ...]

    @property
    def file(self) -> str:
        # As in app/voice/recordings.cpp.
        return hashlib.sha1(f"{self.role}\t{self.text}".encode()).hexdigest()[:12] + ".opus"

    @property
    def speaker(self) -> str:
        return next((each.speaker for each in self.passages if each.speaker != COACH), COACH)


def speakers_of(words: str, voices: list[str]) -> list[str]:
    """For each character. The quotations take the voices in turn, and words without any are all the first one's."""
    quotations = list(re.finditer("[“„«「].*?[”“»」]", words))
    speakers = [COACH if quotations else voices[0]] * len(words)
    for found, voice in zip(quotations, itertools.chain(voices, itertools.repeat(voices[-1]))):
        speakers[found.start():found.end()] = [voice] * len(found[0])
    return speakers


def lines_in(words: str, role: str, voices: list[str]) -> Iterator[Line]:
    speakers = speakers_of(words, voices)
    for paragraph in re.finditer(".+", words):
        for sentence in SENTENCE.finditer(words, paragraph.start(), paragraph.end()):
            runs = itertools.groupby(range(*sentence.span()), speakers.__getitem__)
            passages = (Passage(who, "".join(words[at] for at in run).strip()) for who, run in runs)
            if heard := tuple(each for each in passages if re.search(r"\w", each.words)):
                yield Line(role, sentence[0].strip(), heard)


def voices_in(value: Any) -> Iterator[tuple[Text, list[str]]]:
    if isinstance(value, dict) and "voices" in value:
        yield Text("Activities", value["text"]), value["voices"]
    elif isinstance(value, (dict, list)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from voices_in(item)


def all_lines(language: Language) -> list[Line]:
    voices = dict(voices_in([activities("tale"), activities("castle")]))
    lines: list[Line] = []
    of_friends = set()
    for friend in activities("friends")["friends"]:
        role = f"friend-{friend['level']}"
        for each in friend["lines"].values():
            of_friends.add(Text("Activities", each["text"]))
            lines += lines_in(language.translated("Activities", each["text"]), role, [role])
    for text, words in spoken_texts(language):
        if text not in of_friends:
            lines += lines_in(words, COACH, voices.get(text, [COACH]))
    # A sentence that the coach says herself anywhere is hers everywhere.
    by_file = {line.file: line for line in sorted(lines, key=lambda line: line.speaker == COACH)}
    return sorted(by_file.values(), key=lambda line: (line.speaker, line.text))


def listing(lines: list[Line]) -> str:
    return "".join(f"{line.file}\t{line.speaker}\t{line.text}\n" for line in lines)


def unreadable(paths: list[Path]) -> Iterator[Path]:
    """To libsndfile, the app's decoder on Linux. Elsewhere nothing is checked."""
    if name := ctypes.util.find_library("sndfile") if sys.platform == "linux" else None:
        sndfile = ctypes.CDLL(name)
        sndfile.sf_open.restype = ctypes.c_void_p
        for_reading = 0x10
        for path in paths:
            if file := sndfile.sf_open(bytes(path), for_reading, ctypes.create_string_buffer(32)):
                sndfile.sf_close(ctypes.c_void_p(file))
            else:
                yield path


def faults(language: Language) -> Iterator[str]:
    lines = all_lines(language)
    sizes = {path.name: path.stat().st_size for path in language.folder.glob("*.opus")}
    yield from (f"“{line.text}” has no recording." for line in lines if not sizes.get(line.file))
    yield from (f"{name} is the recording of no line." for name in sizes.keys() - {line.file for line in lines})
    yield from (f"{path.name} cannot be played." for path in unreadable([language.folder / name for name in sizes]))
    path = language.folder / "lines.tsv"
    if not path.exists() or path.read_text(encoding="utf-8") != listing(lines):
        yield "lines.tsv is out of date."
    elif sum(sizes.values()) + path.stat().st_size > MOST_BYTES:
        yield f"The recordings take more than {MOST_BYTES} bytes."


def main() -> None:
    codes = [path.stem for path in (ROOT / "tools/voice").glob("*.json")]
    if found := [f"{code}: {fault}" for code in codes for fault in faults(Language(code))]:
        sys.exit("\n".join([*found, "Run tools/voice/record.py, as CONTRIBUTING.md tells."]))


if __name__ == "__main__":
    main()
