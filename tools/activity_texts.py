#!/usr/bin/env python3
"""Writes the activities' texts as a C++ file that lupdate can read, since it does not read JSON."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

TEXT_KEYS = {"title", "text", "prompt"}


def texts_in(value: object, keys: set[str]) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from texts_in(item, keys)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in keys and isinstance(item, str):
                yield item
            else:
                yield from texts_in(item, keys)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("activities", type=Path, help="the folder of JSON files")
    parser.add_argument("output", type=Path)
    options = parser.parse_args()

    texts: dict[str, None] = {}
    for path in sorted(options.activities.rglob("*.json")):
        keys = TEXT_KEYS | {"name"} if path.name == "games.json" else TEXT_KEYS
        texts |= dict.fromkeys(texts_in(json.loads(path.read_text(encoding="utf-8")), keys))
    lines = [f'QT_TRANSLATE_NOOP("Activities", {json.dumps(text, ensure_ascii=False)});\n' for text in texts]
    options.output.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
