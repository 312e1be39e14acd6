#!/usr/bin/env python3
"""Times rookling-cli's perft against Stockfish's, one thread each, taking turns in one run."""

import argparse
import shutil
import subprocess
import sys
import time

POSITIONS = [
    ("start position", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    ("Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
]


def time_rookling(program: str, fen: str, depth: int) -> tuple[float, int]:
    """The whole process is timed, start-up included."""
    started = time.perf_counter()
    output = subprocess.check_output([program, "perft", str(depth), "--fen", fen], text=True)
    return time.perf_counter() - started, int(output.split()[-1])


def time_stockfish(program: str, fen: str, depth: int) -> tuple[float, int]:
    """Only the count is timed: Stockfish's start-up, which loads its network, is left out."""
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        def ask(commands: str, answer: str) -> str:
            assert process.stdin and process.stdout
            print(commands, file=process.stdin, flush=True)
            return next(line for line in process.stdout if line.startswith(answer))

        ask(f"position fen {fen}\nisready", "readyok")
        started = time.perf_counter()
        line = ask(f"go perft {depth}", "Nodes searched")
        return time.perf_counter() - started, int(line.split()[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of rookling-cli")
    parser.add_argument("--stockfish", default=shutil.which("stockfish") or shutil.which("/usr/games/stockfish"))
    parser.add_argument("--rounds", type=int, default=5, help="the fastest round of each program counts")
    options = parser.parse_args()
    if not options.stockfish:
        sys.exit("Stockfish was not found. Install it, or name it with --stockfish.")

    for name, fen, depth in POSITIONS:
        rounds = [(time_rookling(options.cli, fen, depth), time_stockfish(options.stockfish, fen, depth))
                  for _ in range(options.rounds)]
        ours, nodes = min(own for own, _ in rounds)
        theirs, their_nodes = min(peer for _, peer in rounds)
        if nodes != their_nodes:
            sys.exit(f"{name}: the counts differ, {nodes} against {their_nodes}.")
        print(f"{name}, depth {depth}: Rookling {ours:.3f} s, Stockfish {theirs:.3f} s, ratio {theirs / ours:.2f}")


if __name__ == "__main__":
    main()
