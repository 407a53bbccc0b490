"""Times `cardkit import` as a whole process, with its check of every card. Linux and macOS only."""

import csv
import multiprocessing
import statistics
import sys
import tempfile
from pathlib import Path

from printing import measure

ROUNDS = 3
SMALL = 1_000
LARGE = 10_000
HEADER = ["Name", "Type", "Qty", "Cost", "Power", "Text", "Flavour"]
# The first word of every card's text at each step, so that the second import changes them all.
VERBS = {"new": "Draw", "again": "Take"}


def card_row(number, verb):
    """Returns the cells of one invented card."""
    text = f"{verb} {number} cards, then pass one to the left."
    return [f"Card {number}", f"Kind {number % 6}", 1, number % 9, number % 7, text, f"No. {number}."]


def write_list(path, count, verb):
    """Writes a list of cards, as CSV or XLSX by the path's ending."""
    rows = [HEADER, *(card_row(number, verb) for number in range(count))]
    if path.suffix == ".csv":
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
        return
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(path)


def measure_steps(ending, count):
    """Returns the cost of each step: an import into a new deck, and another with every text changed."""
    runs = {}
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"cards.{ending}")
        deck = Path(folder, "deck")
        for step, verb in VERBS.items():
            # The list is written in another process, since a child's peak memory starts from its parent's.
            writer = multiprocessing.Process(target=write_list, args=(file, count, verb))
            writer.start()
            writer.join()
            runs[step] = measure([sys.executable, "-m", "cardkit", "import", file, deck, "--json"])
    return runs


def report(ending):
    """Prints the median times for a small and a large list of one format, and the most memory used."""
    small_rounds = []
    large_rounds = []
    for _ in range(ROUNDS):
        small_rounds.append(measure_steps(ending, SMALL))
        large_rounds.append(measure_steps(ending, LARGE))
    for step in VERBS:
        small = statistics.median(runs[step].seconds for runs in small_rounds)
        large = statistics.median(runs[step].seconds for runs in large_rounds)
        memory = max(runs[step].megabytes for runs in large_rounds)
        times = f"{small:.1f} s, {large:.1f} s: {large / small:.1f} x"
        print(f"{ending}, {step}: {times}, in {memory:.0f} MB", flush=True)


if __name__ == "__main__":
    report("csv")
    report("xlsx")
