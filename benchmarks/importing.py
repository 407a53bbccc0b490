"""Times `cardkit import` as a whole process, with its check of every card. Linux and macOS only."""

import csv
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from printing import measure

ROUNDS = 3
HEADER = ["Name", "Type", "Qty", "Cost", "Power", "Text", "Flavour"]


def write_list(path, count, word="Draw"):
    rows = [
        [
            f"Card {n}",
            f"Kind {n % 6}",
            1,
            n % 9,
            n % 7,
            f"{word} {n} cards, then pass one to the left.",
            f"No. {n}.",
        ]
        for n in range(count)
    ]
    if path.suffix == ".csv":
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([HEADER, *rows])
        return
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    page = book.create_sheet()
    for row in [HEADER, *rows]:
        page.append(row)
    book.save(path)


def imports(ending, count):
    """Into a new deck, and again with every text changed."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"cards.{ending}")
        for word in ("Draw", "Take"):
            # In another process: a child's peak memory starts from its parent's.
            subprocess.run([sys.executable, __file__, file, str(count), word], check=True)
            yield measure([sys.executable, "-m", "cardkit", "import", file, Path(folder, "deck"), "--json"])


if __name__ == "__main__" and sys.argv[1:]:
    write_list(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3])
elif __name__ == "__main__":
    for ending in ("csv", "xlsx"):
        rounds = [{count: list(imports(ending, count)) for count in (1_000, 10_000)} for _ in range(ROUNDS)]
        for step, name in enumerate(("new", "again")):
            small, large = (
                statistics.median(each[n][step].seconds for each in rounds) for n in (1_000, 10_000)
            )
            memory = max(each[10_000][step].megabytes for each in rounds)
            print(
                f"{ending}, {name}: {small:.1f} s, {large:.1f} s: {large / small:.1f} x, in {memory:.0f} MB",
                flush=True,
            )
