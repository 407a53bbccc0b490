"""Audits a catalogue, or a physical count of its cards."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from cardkit.auditing.box import Box
from cardkit.auditing.catalogue_audit import card_name, compare_copies, compare_values, copies_text
from cardkit.auditing.counting_sheet import Tally, read_counts
from cardkit.auditing.results import AuditResult, Count, WrongValue
from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostics, whole_file


def expected_copies(deck: Deck, box: Box | None, packs: int) -> dict[str, int]:
    """What a full box holds: the box's own list if there is one, else the catalogue."""
    if box:
        return {key: packs * box.copies(key) for key in box.cards if box.copies(key)}
    return {card.id: packs * card.copies for card in deck.printed}


def audit_deck(
    deck: Deck, box: Box | None, counted: Path | None, packs: int, diagnostics: Diagnostics
) -> AuditResult:
    missing: list[Count] = []
    surplus: list[Count] = []
    wrong: list[WrongValue] = []
    held = expected_copies(deck, None, packs)
    if counted:
        expected = dict.fromkeys(deck.cards, 0) | expected_copies(deck, box, packs)
        tallies = read_counts(counted, expected, diagnostics)
        held = {key: tallies[key].copies for key in expected if key in tallies and tallies[key].copies}
        missing, surplus = _compare_count(deck, expected, tallies, diagnostics)
    elif box:
        missing, surplus = compare_copies(deck, box, packs, diagnostics)
    else:
        hint = "type the contents list into box.yaml, or name another file with --against"
        diagnostics.warn(
            "nothing-compared", whole_file(deck.folder), "there is no box.yaml, so nothing was compared", hint
        )
    if box:  # also for a count: a reprint from a wrong catalogue would be wrong too
        wrong = compare_values(deck, box, diagnostics)

    by_kind: Counter[str] = Counter()
    for key, copies in held.items():
        by_kind[deck.cards[key].kind if key in deck.cards else ""] += copies
    reprint = ",".join(f"{each.id}:{each.copies}" for each in missing if counted and each.id in deck.cards)
    return AuditResult(
        total=sum(held.values()),
        distinct=len(held),
        by_kind=dict(by_kind),
        cards=tuple(Count(key, card_name(deck, key), copies) for key, copies in held.items()),
        packs=packs,
        compared=bool(box or counted),
        missing=tuple(missing),
        surplus=tuple(surplus),
        wrong=tuple(wrong),
        reprint=reprint or None,
        diagnostics=diagnostics.found,
    )


def _compare_count(
    deck: Deck, expected: Mapping[str, int], tallies: Mapping[str, Tally], diagnostics: Diagnostics
) -> tuple[list[Count], list[Count]]:
    missing: list[Count] = []
    surplus: list[Count] = []
    for key in expected:
        tally = tallies.get(key)
        if tally is None or tally.copies == expected[key]:
            continue
        if tally.copies > expected[key]:
            word, counts = "surplus", surplus
            hint = "take the extra ones out; they may belong to another pack"
        else:
            word, counts = "missing", missing
            hint = (
                "reprint it"
                if key in deck.cards
                else "the deck has no such card to reprint: add it to deck.yaml"
            )
        counts.append(Count(key, card_name(deck, key), abs(tally.copies - expected[key])))
        message = (
            f"{word}: you counted {copies_text(tally.copies)} of {key}, and there should be {expected[key]}"
        )
        diagnostics.error(word, tally.place, message, hint)
    return missing, surplus
