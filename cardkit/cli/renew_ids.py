"""The command `renew-ids`, which makes the cards' ids match their names again."""

from dataclasses import asdict

from cardkit.api import renewing
from cardkit.cli.declarations import command
from cardkit.cli.options import deck_argument, dry_run_option, json_option
from cardkit.cli.results import NOTHING_CHANGED, finish, reporting
from cardkit.cli.terminal import say, show
from cardkit.diagnostics import Message, Plural


@command(
    "renew-ids",
    help=Message("Make the cards' ids match their names again.\n\nExample: cardkit renew-ids my-deck"),
)
@deck_argument
@dry_run_option
@json_option
def renew_ids(deck: str | None, dry_run: bool, as_json: bool) -> None:
    """Renews a deck's ids, and lists them."""
    with reporting(as_json, {"renewed": []}, NOTHING_CHANGED):
        renewal = renewing.renew_ids(deck, dry_run=dry_run)
    if as_json:
        finish(renewal.diagnostics, {"renewed": [asdict(card) for card in renewal.cards]})
    show(renewal.diagnostics)
    for card in renewal.cards:
        say(Message("{old} becomes {new}", old=card.old, new=card.new))
    if not renewal.cards:
        say(Message("Every id matches its card's name."))
    elif dry_run:
        say(NOTHING_CHANGED)
    else:
        say(Plural("Renewed {count} id.", "Renewed {count} ids.", count=len(renewal.cards)))
