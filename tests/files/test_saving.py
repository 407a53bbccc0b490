"""Several writers of one deck, links in it, and a kill while it is made."""

import os
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import Image

import cardkit
from cardkit.api.games import reopen_game, start_game
from cardkit.files import limits

from support.commands import done, refused, run
from support.decks import Folder
from support.studio import Studio
from support.translations import harbour, translate

HOLD_THE_LOCK = """
import sys
from pathlib import Path
from cardkit.files.locking import folder_lock

with folder_lock(Path(sys.argv[1])):
    print("held", flush=True)
    sys.stdin.read()
"""


def names(deck):
    return {card["id"]: card["name"] for card in deck.values()["cards"]}


def start(*arguments):
    return subprocess.Popen([sys.executable, "-m", "cardkit", *arguments], stdout=subprocess.DEVNULL)


def editor_saves(monkeypatch, save, times=1):
    """It saves when cardkit has worked out its change and is about to put it in place."""
    fsync, saves = os.fsync, iter(range(times))

    def interrupted(descriptor):
        fsync(descriptor)
        if next(saves, None) is not None:
            save()

    monkeypatch.setattr(os, "fsync", interrupted)


def link(path, target):
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("this system does not let the tests make links")


def test_eight_commands_at_once_each_keep_their_edit(deck):
    deck.cards(*(f"id: c{number}, name: Old" for number in range(8)))
    commands = [start("text", "set", f"c{number}.name", f"New {number}", deck) for number in range(8)]
    assert [command.wait() for command in commands] == [0] * 8
    assert names(deck) == {f"c{number}": f"New {number}" for number in range(8)}
    assert sorted(deck.files()) == [deck / "deck.yaml", deck / "names.json"]


def test_an_import_a_command_and_the_studios_threads_take_turns(deck):
    rows = "".join(f"c{number},1\n" for number in range(6))
    here = Folder(Path()).write(f"name,copies\n{rows}", "cards.csv")
    done("import", "cards.csv", deck)
    here.write(f"name,copies\n{rows}Elk,1\n", "cards.csv")
    commands = [start("import", "cards.csv", deck), start("text", "set", "c0.name", "Fox", deck)]
    studios = {f"c{number}": Studio(deck) for number in range(1, 6)}
    with ThreadPoolExecutor(5) as pool:
        replies = pool.map(lambda key: studios[key].edit(f"cards.{key}.name", key, key.upper()), studios)
    assert [reply.status_code for reply in replies] == [200] * 5
    assert [command.wait() for command in commands] == [0, 0]
    assert list(names(deck).values()) == ["Fox", "C1", "C2", "C3", "C4", "C5", "Elk"]


def test_a_held_lock_is_named_and_a_kill_frees_it(deck, monkeypatch):
    harbour(deck)
    monkeypatch.setattr(limits, "LOCK_WAIT_SECONDS", 0.2)
    command = [sys.executable, "-c", HOLD_THE_LOCK, deck]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as holder:
        assert holder.stdout.readline() == "held\n"
        assert refused("text", "set", "tug.name", "Barge", "deck")["code"] == "busy"
        holder.kill()
    done("text", "set", "tug.name", "Barge", deck)
    assert names(deck)["tug"] == "Barge"


@pytest.mark.parametrize(
    ("line", "file", "new"),
    [
        ("text set tug.name Barge deck", "deck.yaml", "Barge"),
        ("text set tug.name Kahn deck --lang de", "translations/de.yaml", "Kahn"),
        ("text set rulebook.sail Row. deck", "rules.md", "Row."),
        ("text import deck-de.po deck", "translations/de.yaml", "Dunst"),
        ("import cards.csv deck", "deck.yaml", "Elk"),
    ],
)
def test_an_edit_is_made_again_on_what_an_editor_saved_meanwhile(deck, monkeypatch, line, file, new):
    translate(harbour(deck).write("Sail.\n", "rules.md"))
    done("text", "export", deck, "--lang", "de", "--to", "po", "--out", ".")
    Folder(Path()).replace("Nebel", "Dunst", "deck-de.po").write("name,copies\nElk,2\n", "cards.csv")
    editor_saves(monkeypatch, lambda: deck.write(deck.read(file).encode() + b"\n# Mine\n", file))
    done(*line.split())
    assert new in deck.read(file)
    assert deck.read(file).count("# Mine") == 1


def test_the_studio_keeps_an_editors_save_and_refuses_to_overwrite_its_value(deck, monkeypatch):
    studio = Studio(harbour(deck))
    editor_saves(monkeypatch, lambda: deck.replace("name: Fog", "name: Mist"))
    assert studio.edit("cards.tug.name", "Tug", "Barge").status_code == 200
    editor_saves(monkeypatch, lambda: deck.replace("name: Barge", "name: Raft"))
    assert studio.edit("cards.tug.name", "Barge", "Punt").status_code == 409
    assert names(deck) == {"tug": "Raft", "fog": "Mist"}


def test_a_file_that_keeps_changing_is_refused_by_name(deck, monkeypatch):
    harbour(deck)
    editor_saves(monkeypatch, lambda: deck.write(deck.read() + "# Again\n"), times=100)
    error = refused("text", "set", "tug.name", "Barge", deck)
    assert (error["code"], Path(error["file"]).name) == ("changed-meanwhile", "deck.yaml")
    assert names(deck)["tug"] == "Tug"
    assert list(deck.files()) == [deck / "deck.yaml"]


@pytest.mark.parametrize(
    ("line", "file"),
    [
        ("text add de deck", "deck/translations/de.yaml"),
        ("export deck --to csv --out .", "deck.csv"),
        ("text export deck --to po --out .", "deck-en.po"),
        ("audit deck --counting-sheet count.csv", "count.csv"),
    ],
)
def test_a_file_that_appears_meanwhile_is_not_replaced(deck, monkeypatch, line, file):
    harbour(deck)
    editor_saves(monkeypatch, lambda: Path(file).write_bytes(b"mine"))
    assert Path(refused(*line.split())["file"]) == Path(file)
    assert Path(file).read_bytes() == b"mine"


def test_a_picture_retouched_during_an_import_is_kept(deck, monkeypatch):
    Folder(Path()).write("name,picture\nFox,fox.png\n", "cards.csv")
    Image.new("RGB", (900, 900), "red").save("fox.png")
    done("import", "cards.csv", deck)
    Image.new("RGB", (900, 900), "blue").save("fox.png")
    editor_saves(monkeypatch, lambda: Image.new("RGB", (900, 900), "lime").save(deck / "art/fox.png"))
    done("import", "cards.csv", deck)
    with Image.open(deck / "art/fox.png") as kept:
        assert kept.getpixel((0, 0)) == (0, 255, 0)


def test_two_games_never_share_a_record():
    first, second = (start_game(None, ["greedy", "greedy"], (), seed, None) for seed in (1, 2))
    first.save()
    second.save()
    first.save()
    records = sorted(Path("output").rglob("*.yaml"))
    assert [reopen_game(record, None).match.seed for record in records] == [1, 2]


def test_a_resumed_game_goes_on_in_its_own_record():
    start_game(None, ["greedy", "greedy"], (), 1, "game.yaml").save()
    resumed = reopen_game("game.yaml", None)
    resumed.match.play(resumed.match.suggestion())
    resumed.save()
    assert len(reopen_game("game.yaml", None).match.history) == 1


@pytest.mark.parametrize(
    ("name", "flags"), [("deck.yaml", ()), ("translations/de.yaml", ("--lang", "de"))], ids=["deck", "de"]
)
def test_a_linked_file_stays_a_link(deck, name, flags):
    translate(harbour(deck))
    link(deck / "moved", (deck / name).rename(deck / "versions/2.yaml"))
    (deck / "moved").rename(deck / name)
    done("text", "set", "tug.name", "Barge", deck, *flags)
    assert (deck / name).is_symlink()
    assert "Barge" in deck.read("versions/2.yaml")


@pytest.mark.parametrize(
    ("name", "target", "line"),
    [
        ("art", "outside", "import cards.csv deck"),
        ("art/fox.png", "outside/absent.png", "import cards.csv deck"),
        ("translations", "outside", "text add de deck"),
    ],
)
def test_nothing_is_written_through_a_link_that_leaves_the_deck(deck, name, target, line):
    Folder(Path()).write("name,picture\nFox,fox.png\n", "cards.csv")
    Image.new("RGB", (900, 900)).save("fox.png")
    outside, before = Folder(Path("outside")), harbour(deck).read()
    link(deck / name, Path(target).absolute())
    error = refused(*line.split())
    assert (error["code"], Path(error["file"])) == ("outside-deck", Path("deck", name))
    assert (outside.files(), deck.read()) == ({}, before)


@pytest.mark.parametrize("name", ["output", "output/deck/en"])
def test_a_build_within_a_deck_follows_no_link_out_of_it(deck, monkeypatch, name):
    outside = Folder(Path("outside").absolute())
    link(harbour(deck) / name, outside.path)
    monkeypatch.chdir(deck)
    assert refused("build")["code"] == "outside-deck"
    assert outside.files() == {}


def visible_files(folder):
    files = {path.relative_to(folder): content for path, content in Folder(Path(folder)).files().items()}
    return {path: content for path, content in files.items() if "cardkit-partial" not in str(path)}


def states_while_filling(line, monkeypatch):
    """The folder `gift` as a kill after each rename would leave it."""
    Path("gift").mkdir()
    states, rename = [], os.rename

    def watched(*paths):
        rename(*paths)
        states.append(shutil.copytree("gift", f"killed-{len(states)}"))

    with monkeypatch.context() as patch:
        patch.setattr(os, "rename", watched)
        done(*shlex.split(line))
    return states


@pytest.mark.parametrize("line", ["new gift --from far-lights", "import cards.csv gift"])
def test_a_kill_while_an_empty_folder_is_filled_leaves_no_deck_and_stops_no_second_try(monkeypatch, line):
    Folder(Path()).write("name,copies\nFox,2\n", "cards.csv")
    *unfinished, finished = states_while_filling(line, monkeypatch)
    whole = visible_files("gift")
    assert visible_files(finished) == whole
    assert len(unfinished) > 1
    for state in unfinished:
        shutil.rmtree("gift")
        shutil.copytree(state, "gift")
        assert "cut short" in cardkit.check("gift").diagnostics[0].message
        done(*shlex.split(line))
        assert visible_files("gift") == whole


def test_what_someone_changed_after_such_a_kill_is_not_cleared_away(monkeypatch):
    state = states_while_filling("new gift --from far-lights", monkeypatch)[-2]
    Folder(Path(state)).write("My own rules.", "rules.md")
    before = visible_files(state)
    assert run("new", state).exit_code == 1
    assert visible_files(state) == before
