"""Times rookling-cli's perft against Stockfish's, one thread each, taking turns in one run."""

import shutil
import subprocess
import sys
import time
from collections.abc import Iterator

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


def compare(cli: str, rounds: int = 5) -> Iterator[tuple[str, float, float]]:
    """For each position, its name and the seconds of each program's fastest round."""
    stockfish = shutil.which("stockfish") or shutil.which("/usr/games/stockfish")
    if not stockfish:
        sys.exit("Stockfish was not found.")
    for name, fen, depth in POSITIONS:
        runs = [(time_rookling(cli, fen, depth), time_stockfish(stockfish, fen, depth)) for _ in range(rounds)]
        ours, nodes = min(own for own, _ in runs)
        theirs, their_nodes = min(peer for _, peer in runs)
        if nodes != their_nodes:
            sys.exit(f"{name}: the counts differ, {nodes} against {their_nodes}.")
        yield f"{name} to depth {depth}", ours, theirs
