#!/usr/bin/env python3
"""Writes the texts of the activities and of the desktop files as C++, since lupdate reads neither kind of file."""

import argparse
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

TEXT_KEYS = {"title", "text", "prompt", "teaser", "recap"}
# In a desktop file's template, a key or an element whose name begins with "_" is translated.
MARKED_TEXT = re.compile(r"^_\w+=(.+)$|<_\w+>(.+)</_\w+>", re.MULTILINE)


class Text(NamedTuple):
    english: str
    comment: str = ""


def texts_in(value: object, keys: set[str]) -> Iterator[Text]:
    """A "comment" beside a text is for its translator."""
    if isinstance(value, list):
        for item in value:
            yield from texts_in(item, keys)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in keys and isinstance(item, str):
                yield Text(item, value.get("comment", ""))
            else:
                yield from texts_in(item, keys)


def activity_texts(folder: Path) -> Iterator[Text]:
    for path in sorted(folder.rglob("*.json")):
        keys = TEXT_KEYS | {"name"} if path.name in ("games.json", "friends.json") else TEXT_KEYS
        yield from texts_in(json.loads(path.read_text(encoding="utf-8")), keys)


def desktop_texts(folder: Path) -> Iterator[Text]:
    for path in sorted(folder.glob("*.in")):
        for match in MARKED_TEXT.finditer(path.read_text(encoding="utf-8")):
            yield Text(match[1] or match[2])


def source_for(context: str, text: Text) -> str:
    comment = f"//: {text.comment}\n" if text.comment else ""
    return f'{comment}QT_TRANSLATE_NOOP("{context}", {json.dumps(text.english, ensure_ascii=False)});\n'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    options = parser.parse_args()

    root = Path(__file__).resolve().parent.parent
    contexts = {
        "Activities": activity_texts(root / "resources/activities"),
        "Desktop": desktop_texts(root / "packaging/linux"),
    }
    lines = [source_for(context, text) for context, texts in contexts.items() for text in dict.fromkeys(texts)]
    options.output.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
