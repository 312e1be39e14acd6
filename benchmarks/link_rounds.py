#!/usr/bin/env python3
"""Plays games between two real Rooklings over a bad network, and checks that both end with the same saved game.

Each program runs in a network namespace that this script makes, so nothing reaches any other computer. The script is
the cable between them: it carries each Ethernet frame, and drops some. Every round has a cut and a kill of each side.
It needs Linux with user namespaces, iproute2, and the targets rookling and rookling-remote.
"""

import argparse
import fcntl
import json
import os
import random
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

# Each ends in mate: one by the host, one by the guest, and one with en passant and castling on the way.
LINES = ["e2e4 e7e5 g1f3 d7d6 f1c4 c8g4 b1c3 g7g6 f3e5 g4d1 c4f7 e8e7 c3d5",
         "e2e4 e7e5 g1f3 b8c6 f1c4 c6d4 f3e5 d8g5 e5f7 g5g2 h1f1 g2e4 c4e2 d4f3",
         "e2e4 a7a6 e4e5 b7b5 g1f3 a6a5 f1e2 a5a4 e1g1 f7f5 e5f6 g7g5 f3e5 h7h6 e2h5"]
NUMBERS = "one two three four five six seven eight nine".split()
SHARED = ("rules", "switches", "seed", "start", "moves", "conclusion", "clock")
LONGEST_RECOVERY = 10


class Failure(Exception):
    pass


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + 90
    while not condition():
        if time.monotonic() > deadline:
            raise Failure(f"gave up waiting for {what}")
        time.sleep(0.1)


class Cable(threading.Thread):
    def __init__(self, ends: list[int], loss: float, seed: int) -> None:
        super().__init__()
        self.ends, self.loss, self.generator = ends, loss, random.Random(seed)
        self.is_cut = self.is_done = False
        self.dropped = 0

    def run(self) -> None:
        while not self.is_done:
            for end in select.select(self.ends, [], [], 0.5)[0]:
                frame = os.read(end, 65536)
                if self.is_cut or self.generator.random() < self.loss:
                    self.dropped += 1
                else:
                    os.write(self.ends[1 - self.ends.index(end)], frame)


class Computer:
    """A namespace with one network card and no route out, and a Rookling in it."""

    def __init__(self, stack: ExitStack, build: Path, card: str, address: str) -> None:
        self.build = build
        self.home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.data = self.home / "data"
        holder = stack.enter_context(subprocess.Popen(["unshare", "--net", "sh", "-c", "echo; read -r _"],
                                                      stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        assert holder.stdout
        holder.stdout.readline()
        self.inside = ["nsenter", f"--target={holder.pid}", "--net"]
        self.card = os.open("/dev/net/tun", os.O_RDWR)
        stack.callback(os.close, self.card)
        set_interface, tap_without_header = 0x400454CA, 0x1002
        fcntl.ioctl(self.card, set_interface, struct.pack("16sH", card.encode(), tap_without_header))
        subprocess.run(["ip", "link", "set", card, "netns", str(holder.pid)], check=True)
        subprocess.run([*self.inside, "ip", "-batch", "-"], check=True, text=True,
                       input=f"address add {address}/24 brd + dev {card}\nlink set {card} up\nlink set lo up\n")
        # Without motion, many rounds can run side by side.
        self.data.mkdir()
        (self.data / "settings.json").write_text(json.dumps({"version": 2, "motion": False}))
        self.start()
        stack.callback(self.kill)

    def start(self) -> None:
        environment = {"PATH": os.environ["PATH"], "HOME": str(self.home), "XDG_RUNTIME_DIR": str(self.home),
                       "LANG": "C.UTF-8", "DBUS_SESSION_BUS_ADDRESS": "disabled:", "SPEECHD_CMD": "/bin/false",
                       "QT_QPA_PLATFORM": "offscreen", "QT_PLUGIN_PATH": str(self.build / "remote"),
                       "QT_QPA_GENERIC_PLUGINS": "rookling-remote"}
        self.process = subprocess.Popen(
            [*self.inside, str(self.build / "bin/rookling"), "--data-dir", str(self.data), "--lang", "en"],
            env=environment, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)

    def kill(self) -> None:
        with self.process:
            self.process.kill()

    def tell(self, command: str) -> None:
        print(command, file=self.process.stdin, flush=True)

    def hear(self) -> Any:
        assert self.process.stdout
        if not select.select([self.process.stdout], [], [], 90)[0] or not (line := self.process.stdout.readline()):
            raise Failure("a program crashed or stalled")
        return json.loads(line)[0]

    def ask(self, command: str) -> Any:
        self.tell(command)
        return self.hear()

    def showing(self, words: str) -> str:
        return next((name for name in self.ask("names") if words in name), "")

    def press(self, *names: str) -> None:
        for name in names:
            wait_until(lambda: self.ask(f"press {name}"), f"the button {name}")

    def is_seeking(self) -> bool:
        return bool(self.showing("I am looking for"))

    def saved(self) -> dict[str, Any]:
        games = [json.loads(file.read_bytes()) for file in self.data.glob("games/*.json")]
        if len(games) > 1:
            raise Failure("a game was doubled")
        return {key: game[key] for game in games for key in SHARED}

    def moves(self) -> list[str]:
        return str(self.saved().get("moves", "")).split()

    def allow(self) -> None:
        self.press("Skip", "Standard Chess", "On another computer")
        words = self.showing("Enter these numbers: ").split(": ")[1].split(".")[0].split(", ")
        self.press(*(str(NUMBERS.index(word) + 1) for word in words), "Allow")

    def move(self, move: str) -> None:
        def played() -> object:
            if self.showing("Your turn"):
                self.press(f"{move[:2]}, ", f"{move[2:]}, ")
            return self.showing(f"{move[:2]}, empty")
        wait_until(played, f"the chance to play {move}")


@contextmanager
def two_computers(build: Path, seed: int, loss: float, clocks: bool) -> Iterator[tuple[list[Computer], Cable]]:
    with ExitStack() as stack:
        sides = [Computer(stack, build, f"card{seed}-{index}", f"192.0.2.{index}") for index in (1, 2)]
        cable = Cable([side.card for side in sides], loss, seed)
        cable.start()
        stack.callback(cable.join)
        stack.callback(setattr, cable, "is_done", True)
        host, guest = sides
        for side in sides:
            side.allow()
        host.press("Invite")
        guest.press("Join")

        def knocked() -> object:
            if guest.ask("press Table of") and (code := host.showing("Picture code: ")):
                guest.press(*code.split(": ")[1].split(", "))
            return host.showing("Yes, play")
        wait_until(knocked, "the guest to knock")
        if clocks:
            host.press("No clock", "10 minutes")
        host.press("Yes, play")
        wait_until(lambda: all(side.saved() for side in sides), "the game to begin")
        yield sides, cable


@dataclass
class Outcome:
    failure: str = ""
    dropped: int = 0
    # A kill can come before the move has been either sent or saved. Nobody else has then seen it.
    clicks_lost: int = 0
    recoveries: dict[str, float] = field(default_factory=dict)


def play_through_cut(sides: list[Computer], cable: Cable, mover: Computer, move: str, seconds: float) -> None:
    wait_until(lambda: mover.showing("Your turn"), "the turn")
    cable.is_cut = True
    end = time.monotonic() + seconds
    mover.move(move)
    if seconds > 6:
        wait_until(lambda: all(side.is_seeking() for side in sides), "both sides to say that the link is down")
    time.sleep(max(0, end - time.monotonic()))
    cable.is_cut = False


def play_round(build: Path, seed: int) -> Outcome:
    generator = random.Random(seed)
    line = generator.choice(LINES).split()
    events = dict(zip(generator.sample(range(len(line)), 3), ["cut", "kill of the host", "kill of the guest"]))
    outcome = Outcome()
    try:
        with two_computers(build, seed, generator.uniform(0.02, 0.1), generator.random() < 0.5) as (sides, cable):
            for ply, move in enumerate(line):
                mover, other, event = sides[ply % 2], sides[1 - ply % 2], events.get(ply)
                if event == "cut":
                    play_through_cut(sides, cable, mover, move, generator.uniform(2, 12))
                else:
                    mover.move(move)
                if event and event != "cut":
                    victim = sides[0 if "host" in event else 1]
                    time.sleep(generator.choice([0, generator.uniform(0, 0.05)]))
                    victim.kill()
                    time.sleep(generator.uniform(0.5, 2))
                    is_lost = victim is mover and len(mover.moves()) == ply and not other.showing(f"{move[:2]}, empty")
                    victim.start()
                    victim.press("Fox")
                    victim.ask("press Keep playing")  # A game whose end both know is not offered.
                    victim.ask("names")
                    if is_lost:
                        outcome.clicks_lost += 1
                        mover.move(move)
                back = time.monotonic()
                wait_until(lambda: all(side.moves() == line[:ply + 1] and not side.is_seeking() for side in sides),
                           f"both sides to have {move}")
                if event:
                    outcome.recoveries[event] = time.monotonic() - back
            wait_until(lambda: sides[0].saved() == sides[1].saved(), "the two saves to be equal")
            outcome.dropped = cable.dropped
    except Failure as failure:
        outcome.failure = f"{failure}, with events at {events}"
    print(f"Round {seed}: {outcome.failure or 'both saves are equal'}", flush=True)
    return outcome


def play_rounds(build: Path, seeds: range, jobs: int) -> bool:
    with ThreadPoolExecutor(jobs) as pool:
        outcomes = list(pool.map(lambda seed: play_round(build, seed), seeds))
    good = [outcome for outcome in outcomes if not outcome.failure]
    print(f"{len(good)} of {len(outcomes)} rounds ended with both saves equal.")
    print(f"{sum(each.dropped for each in good)} frames were dropped.")
    print(f"{sum(each.clicks_lost for each in good)} moves were killed before they were sent or saved.")
    slow = 0
    for event in sorted({event for each in good for event in each.recoveries}):
        times = [each.recoveries[event] for each in good]
        slow += sum(each > LONGEST_RECOVERY for each in times)
        print(f"Playing again after a {event}: median {statistics.median(times):.1f} s, longest {max(times):.1f} s")
    print(f"{slow} took over {LONGEST_RECOVERY} s.")
    return len(good) == len(outcomes) and slow == 0


def time_moves(build: Path, seeds: range) -> None:
    """From the click on one board to the end of the other's next painting."""
    times = []
    for seed in seeds:
        with two_computers(build, seed, 0, False) as (sides, _):
            for ply, move in enumerate(LINES[seed % len(LINES)].split()):
                mover, other = sides[ply % 2], sides[1 - ply % 2]
                time.sleep(0.5)
                mover.press(f"{move[:2]}, ")
                other.tell(f"painted {move[:2]}, empty")
                time.sleep(0.2)
                clicked = mover.ask(f"press {move[2:]}, ")
                times.append((other.hear() - clicked) / 1e6)
    print(f"{len(times)} moves: median {statistics.median(times):.1f} ms, "
          f"95% within {statistics.quantiles(times, n=20)[-1]:.1f} ms, longest {max(times):.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1, help="that of the first round")
    parser.add_argument("--jobs", type=int, default=6, help="how many rounds run side by side")
    parser.add_argument("--time-moves", action="store_true", help="time the moves on a quiet link instead")
    parser.add_argument("--isolated", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if not options.isolated:
        os.execvp("unshare", ["unshare", "--map-root-user", "--net", sys.executable, *sys.argv, "--isolated"])
    seeds = range(options.seed, options.seed + options.rounds)
    if options.time_moves:
        time_moves(options.build.resolve(), seeds)
    elif not play_rounds(options.build.resolve(), seeds, options.jobs):
        sys.exit(1)


if __name__ == "__main__":
    main()
