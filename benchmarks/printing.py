"""Times `cardkit build` as a whole process, in turn with any peers. Linux and macOS only.

    python benchmarks/printing.py --peer "protograf=/path/to/python /path/to/deck.py"

A peer is called as COMMAND OUT.pdf for the 110 cards, and with --distinct N for N different ones.
"""

import argparse
import multiprocessing
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def measure(command):
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {shlex.join(map(str, command))}")
    memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Run(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, memory)


def in_turn(commands, rounds):
    """Medians of alternating runs, so that a busy moment costs every command alike."""
    runs = [{name: measure(command) for name, command in commands.items()} for _ in range(rounds)]
    return {
        name: Run(*map(statistics.median, zip(*(each[name] for each in runs), strict=True)))
        for name in commands
    }


def report(title, runs, base):
    print(f"\n{title}")
    for name, run in runs.items():
        ratio = run.seconds / runs[base].seconds
        times = f"{run.seconds:7.2f} s {run.cpu_seconds:7.2f} s CPU"
        print(f"  {name:<16}{times} {run.megabytes:5.0f} MB {ratio:7.2f} x {base}")


def make_decks(folder):
    from decks import distinct_deck, photo_deck

    distinct_deck(folder / "1000", 1_000)
    distinct_deck(folder / "10000", 10_000)
    photo_deck(folder / "photos")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--peer", action="append", default=[], metavar="NAME=COMMAND")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # In a process of its own: a child's peak memory starts from its parent's.
        maker = multiprocessing.get_context("spawn").Process(target=make_decks, args=(folder,))
        maker.start()
        maker.join()

        def build(deck):
            return [sys.executable, "-m", "cardkit", "build", deck, "--out", folder / "out"]

        def peers(*more):
            named = (peer.split("=", 1) for peer in options.peer)
            return {name: [*shlex.split(command), folder / "peer.pdf", *more] for name, command in named}

        deal = {"cardkit": build("monopoly-deal"), **peers()}
        in_turn(deal, 1)  # lets Python compile its modules
        report("The 110 cards", in_turn(deal, options.rounds), "cardkit")
        large = {
            "cardkit": build(folder / "1000"),
            **peers("--distinct", "1000"),
            "cardkit, 10,000": build(folder / "10000"),
        }
        report("1,000 distinct cards", in_turn(large, options.rounds), "cardkit")
        report(
            "28 photos of 12 megapixels",
            in_turn({"cardkit": build(folder / "photos")}, options.rounds),
            "cardkit",
        )
        print(f"  cards.pdf is {(folder / 'out' / 'cards.pdf').stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
