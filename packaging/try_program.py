#!/usr/bin/env python3
"""Starts an installed Rookling on a chess file, and checks that it saves the game and keeps running."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def saved_moves(folder: Path) -> list[str]:
    return [json.loads(path.read_text(encoding="utf-8"))["moves"] for path in folder.glob("games/*.json")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("camera", nargs=argparse.REMAINDER, help="a command to run while the board is showing")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        game, folder = Path(scratch, "Zoë's 棋.pgn"), Path(scratch, "données 棋")
        game.write_text("1. e4 e5 2. Nf3", encoding="utf-8")
        with subprocess.Popen([options.program.resolve(), "--lang", "de", "--data-dir", folder, game]) as app:
            try:
                deadline = time.monotonic() + 60
                while not saved_moves(folder) and app.poll() is None and time.monotonic() < deadline:
                    time.sleep(0.2)
                time.sleep(1)
                if app.poll() is not None or saved_moves(folder) != ["e2e4 e7e5 g1f3"]:
                    sys.exit(f"{options.program} failed: status {app.poll()}, saved games {saved_moves(folder)}.")
                if options.camera:
                    subprocess.run(options.camera, check=True)
            finally:
                app.kill()
    print(f"{options.program} opened and saved a game.")


if __name__ == "__main__":
    main()
