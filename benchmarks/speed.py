#!/usr/bin/env python3
"""Measures speed and memory beside their yardsticks, on an X server of its own, and prints one table.

It needs a release build with the target developer-programs, and Debian's xvfb, xdotool, pulseaudio, pulseaudio-utils,
gnome-chess, stockfish, pgn-extract and time.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import perft
import reading
from desk import Desk, desk, launch, listening, row, running, status_sum

FRAME = 1000 / 60
LAUNCHES = 21


def family_of(pid: int) -> list[int]:
    """A process and all that it has started."""
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [pid] + [each for path in lists for child in path.read_text().split() for each in family_of(int(child))]


def resident(pid: int) -> float:
    """The MiB of a process and its children. A library that two of them share counts twice."""
    return sum(status_sum(Path(f"/proc/{each}").glob("status"), "VmRSS") for each in family_of(pid)) / 1024


def wake_ups(pid: int, seconds: int) -> int:
    """The context switches of all threads. A thread that ends meanwhile woke once more, to do so."""
    def switches() -> dict[Path, int]:
        threads = [thread for each in family_of(pid) for thread in Path(f"/proc/{each}/task").iterdir()]
        return {thread: status_sum(thread.glob("status"), "ctxt_switches") for thread in threads}

    total, before = 0, switches()
    for _ in range(seconds):
        time.sleep(1)
        after = switches()
        total += sum(after[thread] - before.get(thread, 0) for thread in after) + len(before.keys() - after.keys())
        before = after
    return total


def rest_row(what: str, pid: int) -> None:
    first, second = wake_ups(pid, 60), wake_ups(pid, 60)
    row(f"Wake-ups at rest {what}", "in the first minute, in the second", f"{first}, {second}", "0")


def rookling(where: Desk, programs: Path, folder: str, *arguments: str) -> list[str]:
    return [str(programs / "rookling"), "--data-dir", f"{where.environment['HOME']}/{folder}", *arguments]


def settle_in(where: Desk, programs: Path, folder: str, voice: bool, table: str = "suited") -> None:
    """Makes a family of one child, who is past the welcome and has no game on the board."""
    launch(where, rookling(where, programs, folder, "--rules", "standard"))
    data = Path(where.environment["HOME"], folder)
    for unwanted in [*data.glob("games/*.json"), *data.rglob("second.json")]:
        unwanted.unlink()
    for path in data.glob("players/*.json"):
        player = json.loads(path.read_text())
        player["help"]["readAloud"] = voice
        player["waiting"] = []
        player["table"] = table
        path.write_text(json.dumps(player))
    settings = data / "settings.json"
    settings.write_text(json.dumps(json.loads(settings.read_text()) | {"muted": not voice}))


def ratio_row(what: str, ours: float, theirs: float, unit: str, target: str) -> None:
    row(what, f"{ours:.1f} {unit}, {theirs:.1f} {unit}", f"{ours / theirs:.2f}", target)


def report_launch(programs: Path) -> None:
    with desk("1280x800") as where, listening(where):
        for folder in ("home", "board", "muted"):
            settle_in(where, programs, folder, folder != "muted")
        commands = {"gnome": ["gnome-chess"],
                    "home": rookling(where, programs, "home"),
                    "board": rookling(where, programs, "board", "--rules", "standard"),
                    "muted": rookling(where, programs, "muted", "--rules", "standard")}
        # Taking turns spreads the machine's moods evenly. The first round only fills the caches.
        runs = [{name: launch(where, command) for name, command in commands.items()} for _ in range(LAUNCHES + 1)]
    times, sizes = ({name: statistics.median(run[name][index] for run in runs[1:]) for name in commands}
                    for index in range(2))
    ratio_row("Launch to the journey, beside GNOME Chess", times["home"], times["gnome"], "ms", "at most 0.5")
    ratio_row("Launch to a board, beside GNOME Chess", times["board"], times["gnome"], "ms", "at most 0.5")
    ratio_row("Memory of the window's process alone, muted", sizes["muted"], sizes["gnome"], "MiB", "")


def report_rest(programs: Path) -> None:
    with desk("1280x800") as where, listening(where) as ear:
        with running(["gnome-chess"], env=where.environment) as gnome:
            time.sleep(3)
            yardstick = resident(gnome.pid)
        settle_in(where, programs, "home", True, "picture")
        started = time.perf_counter()
        with running(rookling(where, programs, "home"), env=where.environment) as app:
            ear.milliseconds_since(started, "the launch")
            time.sleep(1)
            speaking = resident(app.pid)
            time.sleep(20)  # The hand points twice.
            ratio_row("Memory after speaking, all our processes, beside GNOME Chess", resident(app.pid), yardstick,
                      "MiB", "at most 0.5")
            ratio_row("The same in the middle of a sentence", speaking, yardstick, "MiB", "at most 0.5")
            rest_row("on the home screen", app.pid)
        with running(rookling(where, programs, "home", "--rules", "standard"), env=where.environment) as app:
            time.sleep(1)
            subprocess.run("xdotool mousemove 400 545 click 1 mousemove 400 385 click 1".split(),
                           env=where.environment, check=True)
            time.sleep(72)  # In a game the hand waits longer.
            saves = Path(where.environment["HOME"]).rglob("games/*.json")
            if not any(json.loads(path.read_text())["moves"] for path in saves):
                sys.exit("The clicks did not make a move.")
            ratio_row("Memory after speaking, at the picture table", resident(app.pid), yardstick, "MiB", "at most 0.5")
            rest_row("after a move", app.pid)


def measure(where: Desk, *command: str | Path) -> Any:
    return json.loads(subprocess.check_output(command, env=where.environment, stderr=subprocess.DEVNULL) or "{}")


def spread_row(what: str, times: dict[str, float], limit: float, target: str) -> None:
    row(what, f"{times['p99']:.1f} ms (median {times['median']:.1f}, slowest {times['worst']:.1f}), {limit:.1f} ms",
        f"{times['p99'] / limit:.2f}", target)


def report_board(programs: Path) -> None:
    with desk("3840x2160") as where:
        times = measure(where, programs / "rookling-board-times", "times")
    frame, repaint = times["drag"]["frame"]["median"], times["drag"]["repaint"]["median"]
    row("A drag's frame at 3840 × 2160, beside a board repaint", f"{frame:.2f} ms, {repaint:.2f} ms",
        f"{frame / repaint:.3f}", "at most 0.1, and under 4 ms")
    spread_row("A drop at the 99th percentile, beside a 60 Hz frame", times["drop"], FRAME, "at most 0.75")
    spread_row("The same while the disk is stalled", times["stalled"], FRAME, "at most 0.75")
    spread_row("The same before the warnings are ready", times["hasty"], FRAME, "at most 0.75")


def report_many_games(programs: Path) -> None:
    with desk("1280x800") as where:
        sizes = measure(where, programs / "rookling-board-times", "memory")
    ratio_row("Memory after 200 games, beside 20", sizes["200"] / 1024, sizes["20"] / 1024, "MiB", "at most 1.1")


def report_pages(programs: Path) -> None:
    with desk("1920x1080") as where:
        def run(what: str, *more: str) -> Any:
            return measure(where, programs / "rookling-page-times", what, where.environment["HOME"] + "/family", *more)

        run("fill", "5000")
        runs, frames, study = [run("open") | run("stickers") for _ in range(5)], run("frames"), run("study")
    openings = {page: statistics.median(each[page] for each in runs) for page in runs[0]}
    slowest = max(openings, key=openings.__getitem__)
    ratio_row(f"Opening the slowest of {len(openings)} pages ({slowest})", openings[slowest], 100, "ms", "at most 1")
    ratio_row("Home with new stickers", openings["Home with new stickers"], 100, "ms", "at most 1")
    spread_row("A story's frame at 1920 × 1080, at the 99th percentile", frames["story"], 8, "under 1")
    spread_row("The map's frame", frames["map"], 8, "under 1")
    spread_row("A step on the study board, in a game of 300 moves", study["step"], 1000 / 60, "at most 1")
    spread_row("Its first evaluation", study["evaluation"], 100, "at most 1")


def report_filter(programs: Path) -> None:
    with desk("1920x1080") as where:
        def run(what: str, *more: str) -> Any:
            return measure(where, programs / "rookling-page-times", what, where.environment["HOME"] + "/family", *more)

        run("fill", "20000")
        first, *later = (run("filter") for _ in range(6))
    usual = {what: statistics.median(each[what] for each in later) for what in first}
    ratio_row("Filtering 20,000 games by player or name", max(usual["player"], usual["name"]), 200, "ms", "at most 1")
    ratio_row("Opening My games on one player's share of them", usual["opening"], 200, "ms", "at most 1")
    ratio_row("The same for the first time, when every file is read", first["opening"], 200, "ms", "")


def report_files(programs: Path) -> None:
    ours, theirs = reading.compare(str(programs / "rookling-cli"))
    ratio_row("Reading 5,000 games, beside pgn-extract", 1000 * ours, 1000 * theirs, "ms", "at most 1")
    jobs = json.loads(subprocess.check_output([programs / "rookling-archive-memory"], stderr=subprocess.DEVNULL))
    peaks = [jobs[job]["peak_mib"] for job in ("export", "backup", "restore")]
    row("Peak memory when exporting, backing up and restoring 50,000 games",
        ", ".join(f"{peak:.0f} MiB" for peak in peaks), f"{max(peaks):.0f} MiB", "at most 150 MiB")
    ratio_row("Restoring 50,000 games over as many", jobs["restore"]["seconds"], 30, "s", "at most 1")


def report_perft(programs: Path) -> None:
    for name, ours, theirs in perft.compare(str(programs / "rookling-cli")):
        row(f"Perft speed, {name}, beside Stockfish", f"{ours:.3f} s, {theirs:.3f} s", f"{theirs / ours:.2f}",
            "at least 3")


def main() -> None:
    reports = {"start-up": report_launch, "rest": report_rest, "board": report_board, "many-games": report_many_games,
               "pages": report_pages, "filter": report_filter, "files": report_files, "perft": report_perft}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--only", choices=reports)
    options = parser.parse_args()

    print("| What | Figures | Result | Target |\n|---|---|---|---|")
    for name, report in reports.items():
        if options.only in (None, name):
            report(options.build.resolve() / "bin")


if __name__ == "__main__":
    main()
