#!/usr/bin/env python3
"""Kills the real app at seeded moments while it saves, and checks that each restart finds the last completed save.

It types moves into the window with xdotool, so it needs an X display of its own, such as xvfb-run gives.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# Morphy's Opera Game, without the mate.
LINE = ("e2e4 e7e5 g1f3 d7d6 d2d4 c8g4 d4e5 g4f3 d1f3 d6e5 f1c4 g8f6 f3b3 d8e7 b1c3 c7c6 c1g5 b7b5 c3b5 c6b5 "
        "c4b5 b8d7 e1c1 a8d8 d1d7 d8d7 h1d1 e7e6 b5d7 f6d7 b3b8 d7b8").split()


def wait_until(condition: Callable[[], bool], what: str) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting for {what}.")
        time.sleep(0.0001)


class Folder:
    """The data folder, as it is on disk."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def is_saving(self, pid: int) -> bool:
        """Whether the process has a file of a game open, if only a temporary one."""
        with suppress(FileNotFoundError):
            return any(self.path / "games" in link.readlink().parents for link in Path(f"/proc/{pid}/fd").iterdir())
        return False

    def plies(self) -> int:
        """How much of LINE the current game holds, or -1 before there is one. Anything else there is a failure."""
        if not (self.path / "settings.json").exists():
            return -1
        game = json.loads((self.path / "settings.json").read_bytes())["currentGame"]
        moves = json.loads((self.path / "games" / f"{game}.json").read_bytes())["moves"].split()
        if moves != LINE[:len(moves)]:
            sys.exit(f"The game holds moves that were not played: {moves}")
        return len(moves)

    def check_whole(self, games: int) -> None:
        for file in self.path.rglob("*.json"):
            json.loads(file.read_bytes())
        if any(self.path.rglob("*.damaged*")) or len(list(self.path.glob("games/*.json"))) != games:
            sys.exit("A file was set aside, lost or doubled.")


class Window:
    """Plays with the keyboard, which needs no knowledge of the layout."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self.process = process
        self.cursor = "e2"
        subprocess.run(["xdotool", "search", "--sync", "--all", "--onlyvisible", "--pid", str(process.pid),
                        "--name", "^Rookling$", "windowfocus", "--sync"], check=True, timeout=60)

    def choose(self, square: str) -> subprocess.Popen[bytes]:
        right, up = (ord(square[axis]) - ord(self.cursor[axis]) for axis in (0, 1))
        self.cursor = square
        keys = ["Right"] * right + ["Left"] * -right + ["Up"] * up + ["Down"] * -up + ["Return"]
        return subprocess.Popen(["xdotool", "key", "--delay", "2", *keys])

    def start_move(self, move: str) -> subprocess.Popen[bytes]:
        self.choose(move[:2]).wait()
        return self.choose(move[2:])


@contextmanager
def running(program: str, folder: Folder, *arguments: str) -> Iterator[Window]:
    """The app always ends by SIGKILL."""
    with subprocess.Popen([program, "--data-dir", str(folder.path), *arguments]) as process:
        try:
            yield Window(process)
        finally:
            process.kill()


def play_on(window: Window, folder: Folder) -> int:
    """The next move can only be played, and reach this file, if the app has resumed exactly what is on disk."""
    plies = folder.plies()
    window.start_move(LINE[plies]).wait()
    wait_until(lambda: folder.plies() == plies + 1 and not folder.is_saving(window.process.pid),
               "the restarted app to play on")
    return plies + 1


def kill_round(program: str, folder: Folder, delay: float) -> str:
    """Kills `delay` seconds after a save has begun, and says where in the save that was."""
    with running(program, folder) as window:
        plies = play_on(window, folder)
        with window.start_move(LINE[plies]):
            wait_until(lambda: folder.is_saving(window.process.pid) or folder.plies() > plies, "a save to begin")
            time.sleep(delay)
            completed = folder.plies()
            saving = folder.is_saving(window.process.pid)
            window.process.kill()
    if folder.plies() < completed:
        sys.exit("A completed save was lost.")
    if not saving:
        return "after the save"
    return "in the save, with the new file in place" if folder.plies() > plies else "in the save, with the old file"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of rookling")
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--span", type=float, default=3, help="the latest kill, in ms after a save has begun")
    options = parser.parse_args()

    generator = random.Random(options.seed)
    moments: Counter[str] = Counter()
    games = 0
    with tempfile.TemporaryDirectory() as root:
        folder = Folder(Path(root) / "Zoë and René")
        for rounds_left in reversed(range(options.rounds)):
            if folder.plies() < 0 or folder.plies() == len(LINE):
                games += 1
                with running(options.program, folder, "--rules", "standard"):
                    wait_until(lambda: folder.plies() == 0, "a new game")
                for sibling in list(folder.path.rglob("second.json")):
                    sibling.unlink()  # An only child starts at her game, without "Who is here?".
            moments[kill_round(options.program, folder, generator.uniform(0, options.span / 1000))] += 1
            if rounds_left == 0 or folder.plies() + 3 > len(LINE):
                # No round follows in this game to show that it resumes.
                with running(options.program, folder) as window:
                    while play_on(window, folder) < len(LINE):
                        pass
            folder.check_whole(games)
    print(f"{options.rounds} kills, and every restart found the last completed save.")
    for moment, count in sorted(moments.items()):
        print(f"{count:5} {moment}")


if __name__ == "__main__":
    main()
