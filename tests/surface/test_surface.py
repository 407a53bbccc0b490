"""What programs may rely on. A line may be added to surface.txt, but none that was released may go."""

import dataclasses
import inspect
from pathlib import Path

import click
import yaml

import cardkit

from support.commands import as_json, every_command
from support.decks import ROOT, Folder
from support.translations import harbour, translate

PINNED = (Path(__file__).parent / "surface.txt").read_text(encoding="utf-8").splitlines()
# Whose keys come from the deck or the run.
BY_NAME = ("by_kind", "wins_by_bot", "scores_by_bot", "games_by_turns", "per_play")


def pinned(section):
    return sorted(line for line in PINNED if line.startswith(f"{section} "))


def options():
    for words, command in every_command():
        for place, each in enumerate(command.params):
            if isinstance(each, click.Argument):
                yield f"option {words} #{place + 1} {each.human_readable_name}{'' if each.required else '?'}"
            else:
                values = [f"={choice}" for choice in getattr(each.type, "choices", ())] or [""]
                yield from (f"option {words} {each.opts[0]}{value}" for value in values)
                yield from (f"option {words} {opposite}" for opposite in each.secondary_opts)


def python_names():
    for name in cardkit.__all__:
        public = getattr(cardkit, name)
        if inspect.isfunction(public):
            for each in inspect.signature(public).parameters.values():
                yield f"python {name}({'*, ' * (each.kind is each.KEYWORD_ONLY)}{each.name}={each.default!r})"
        else:
            fields = (
                [field.name for field in dataclasses.fields(public)]
                if dataclasses.is_dataclass(public)
                else []
            )
            members = {each for each in (*fields, *vars(public)) if each[0] != "_"}
            yield from (f"python {name}.{member}" for member in members) if members else [f"python {name}"]


def key_paths(value, path=""):
    for key, inner in value.items() if isinstance(value, dict) else ():
        yield path + key
        if key not in (*BY_NAME, "diagnostics"):
            for entry in inner if isinstance(inner, list) else [inner]:
                yield from key_paths(entry, f"{path}{key}.")


def json_keys():
    """From runs in which every list has an entry."""
    small = translate(harbour(Folder(Path("small"))), {"title": "Harbour"})
    Path("list.csv").write_text("Name,Qty\nOwl,2\n", encoding="utf-8")
    runs = [
        "new deal --from monopoly-deal",
        "check deal",
        "build small",
        "text add it small",
        "text status small",
    ]
    runs += ["text approve title small --lang de", "text set tug.name Barge small", "build small --changed"]
    runs += [
        "text export small --lang de --to po",
        "text set title Port small --lang de",
        "text proof small --lang de",
    ]
    runs += ["text import it.csv small", "import list.csv small", "export small --to csv", "odds --samples 1"]
    runs += [
        "diff deal small",
        "diff monopoly-deal deal",
        "audit deal",
        "simulate --games 20 --jobs 1 --bots greedy,random",
        "simulate hearts --games 5 --bots random --sweep cards_passed=0,3",
        "simulate --games 5 --sweep cards.hotel.copies=1,2",
    ]
    runs += ["text remove it small"]
    runs += ["compare monopoly-deal deal --games 20 --jobs 1"]
    runs += ["renew-ids small --dry-run", "icons sword", "copy-look starter small"]
    (small / "../it.csv").write_text("key,text (it)\ntitle,Porto\n", encoding="utf-8")
    for run in runs:
        if run.startswith("diff deal"):
            deal = Folder(Path("deal")).replace("value: 4", "value: 5").replace("copies: 6", "copies: 7")
            deal.replace("copies: 10", "copies: 9")
        words = run.split()[: 2 if run.startswith("text") else 1]
        yield from (f"json {' '.join(words)} {path}" for path in key_paths(as_json(*run.split())[1]))
    yield from (f"json diagnostic {key}" for key in as_json("check", "nowhere")[1]["diagnostics"][0])


def test_the_commands_and_their_options():
    assert sorted(options()) == pinned("option")


def test_the_python_api():
    assert sorted(python_names()) == pinned("python")


def test_the_json_keys():
    assert sorted(set(json_keys())) == pinned("json")


def test_a_command_that_fails_gives_the_same_keys():
    for run in (
        "build x",
        "audit x",
        "diff x x",
        "import x y",
        "export x --to png",
        "odds x",
        "simulate x",
        "compare x x",
    ):
        prefix = f"json {run.split()[0]} "
        keys = {line.removeprefix(prefix) for line in PINNED if line.startswith(prefix) and "." not in line}
        assert as_json(*run.split())[1].keys() == keys, run


def test_every_help_has_an_example():
    assert [
        words for words, command in every_command() if f"Example: cardkit {words}" not in command.help
    ] == []


def template_names():
    for path in sorted(ROOT.glob("templates/*/*.yaml")):
        values = yaml.safe_load(path.read_bytes())
        for section in ("palette", "fonts", "styles", "components"):
            yield from (f"{path.parent.name} {section} {name}" for name in values.get(section, ()))


def test_the_names_that_an_adapted_template_may_use():
    names = (Path(__file__).parent / "template-names.txt").read_text(encoding="utf-8").splitlines()
    assert sorted(set(template_names())) == names
