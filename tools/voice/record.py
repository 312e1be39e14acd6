#!/usr/bin/env python3
"""Records the lines that are new or changed, and removes the stale ones. It can be stopped, and run again."""

import argparse
import multiprocessing
import os
from functools import cache, partial
from pathlib import Path

from lines import Line, all_lines, listing
from synthesis import Recorder, is_recorded, recipe_of
from texts import Language


@cache
def studio(code: str, model: str, voices: Path | None) -> tuple[Recorder, Path]:
    """One for each process."""
    language = Language(code)
    return Recorder(model, voices, language.settings), language.folder


def record(options: argparse.Namespace, line: Line) -> str:
    recorder, folder = studio(options.language, options.model, options.voices)
    recorder.record(line, folder / line.file)
    return line.text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", default="en", help="one that has a file CODE.json beside this tool")
    parser.add_argument("--model", default="onnx-community/Kokoro-82M-v1.0-ONNX", help="its name on Hugging Face")
    parser.add_argument("--voices", type=Path, help="a folder of voice files, in place of those on the hub")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()

    language = Language(options.language)
    lines = all_lines(language)
    language.folder.mkdir(parents=True, exist_ok=True)
    wanted = {line.file for line in lines}
    for path in language.folder.iterdir():
        if path.suffix in (".opus", ".part") and path.name not in wanted:
            path.unlink()
    (language.folder / "lines.tsv").write_text(listing(lines), encoding="utf-8", newline="\n")

    due = [line for line in lines if not is_recorded(language.folder / line.file, recipe_of(line, language.settings))]
    # In the order of their files, the first few are a fair sample.
    due.sort(key=lambda line: line.file)
    with multiprocessing.Pool(options.jobs) as pool:
        for number, text in enumerate(pool.imap_unordered(partial(record, options), due), 1):
            print(f"{number} of {len(due)}: {text}", flush=True)


if __name__ == "__main__":
    main()
