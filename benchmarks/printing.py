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
    """What one run of a command cost."""

    seconds: float
    cpu_seconds: float
    megabytes: float


def measure(command):
    """Runs a command, and returns what it cost."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"failed: {shlex.join(map(str, command))}")
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * bytes_per_unit / 1e6)


def measure_in_turn(commands, rounds):
    """Returns each command's median cost. The runs alternate, so that a busy moment costs them all alike."""
    runs = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            runs[name].append(measure(command))
    return {name: median_run(its_runs) for name, its_runs in runs.items()}


def median_run(runs):
    """Returns the median of each of the runs' figures."""
    return Run(
        seconds=statistics.median(run.seconds for run in runs),
        cpu_seconds=statistics.median(run.cpu_seconds for run in runs),
        megabytes=statistics.median(run.megabytes for run in runs),
    )


def report(title, runs):
    """Prints each command's cost, and its CPU time as a multiple of cardkit's."""
    print(f"\n{title}")
    for name, run in runs.items():
        ratio = run.cpu_seconds / runs["cardkit"].cpu_seconds
        times = f"{run.seconds:7.2f} s {run.cpu_seconds:7.2f} s CPU"
        print(f"  {name:<16}{times} {run.megabytes:5.0f} MB {ratio:7.2f} x cardkit's CPU")


def make_decks(folder):
    """Makes the large decks in a folder."""
    from decks import distinct_deck, general_deck, photo_deck, svg_deck

    distinct_deck(folder / "1000", 1_000)
    distinct_deck(folder / "10000", 10_000)
    general_deck(folder / "general", 1_000)
    photo_deck(folder / "photos")
    svg_deck(folder / "svg", 200)


def build_command(deck, folder):
    """Returns the command that builds a deck into the folder "out" within `folder`."""
    return [sys.executable, "-m", "cardkit", "build", deck, "--out", folder / "out"]


def report_cores(title, command, rounds):
    """Prints a command's cost on one core and on all, and how many times sooner it ends on all."""
    on_one_core = ["env", "LOKY_MAX_CPU_COUNT=1", *command]  # joblib counts cardkit's cores
    runs = measure_in_turn({"cardkit": command, "on one core": on_one_core}, rounds)
    report(title, runs)
    ratio = runs["on one core"].seconds / runs["cardkit"].seconds
    print(f"  {os.cpu_count()} cores are {ratio:.2f} x as fast as one; memory is of the largest process")


def peer_commands(peers, folder, *arguments):
    """Returns the command of each NAME=COMMAND, by name."""
    commands = {}
    for peer in peers:
        name, command = peer.split("=", 1)
        commands[name] = [*shlex.split(command), folder / "peer.pdf", *arguments]
    return commands


def main():
    """Times the 110 cards, three large decks, a deck of photos and one of SVG art."""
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

        small = {"cardkit": build_command("monopoly-deal", folder), **peer_commands(options.peer, folder)}
        measure_in_turn(small, 1)  # lets Python compile its modules
        report("The 110 cards", measure_in_turn(small, options.rounds))

        general = {
            "cardkit": build_command(folder / "general", folder),
            **peer_commands(options.peer, folder, "--distinct", "1000"),
        }
        report("1,000 cards, each with its own words, on general", measure_in_turn(general, options.rounds))

        large = {
            "cardkit": build_command(folder / "1000", folder),
            **peer_commands(options.peer, folder, "--distinct", "1000"),
            "cardkit, 10,000": build_command(folder / "10000", folder),
        }
        report("1,000 distinct cards", measure_in_turn(large, options.rounds))

        titles = {"photos": "28 photos of 12 megapixels", "svg": "200 cards with distinct SVG art"}
        for deck, title in titles.items():
            report_cores(title, build_command(folder / deck, folder), options.rounds)
            print(f"  cards.pdf is {(folder / 'out' / 'cards.pdf').stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
