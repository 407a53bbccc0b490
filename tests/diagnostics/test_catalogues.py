import ast
import shutil

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po
from click.testing import CliRunner

from cardkit.diagnostics import catalogues
from cardkit.diagnostics.catalogues import LOCALES
from tools import messages
from tools.catalogue_checks import FLAG, catalogue_errors, placeholders
from tools.source_messages import PACKAGE, message_template

from support.commands import run


@pytest.fixture(scope="module")
def template():
    return message_template()


@pytest.mark.parametrize("path", sorted(LOCALES.glob("*.po")), ids=lambda path: path.stem)
def test_each_catalogue_translates_every_message(path, template):
    assert catalogue_errors(messages.read_catalogue(path), template) == [], "run: python3 run.py messages"


@pytest.mark.parametrize(
    ("translation", "flags", "error"),
    [
        ("", (), "not translated"),
        ("usa --name con {card}", ["fuzzy"], "marked as fuzzy"),
        ("usa --name con {carta}", (), "its placeholders differ"),
        ("usa --name", (), "its placeholders differ"),
        ("usa --name con {card", (), "its placeholders differ"),
        ("usa --nombre con {card}", (), "its flags differ"),
    ],
)
def test_a_translation_that_is_missing_or_wrong_is_found(translation, flags, error):
    english, spanish = Catalog(), Catalog("es")
    english.add("use --name on {card}")
    spanish.add("use --name on {card}", translation, flags=flags)
    assert catalogue_errors(spanish, english) == [f"{error}: 'use --name on {{card}}'"]


def test_a_missing_plural_and_a_message_that_has_gone_are_found():
    english, spanish = Catalog(), Catalog("es")
    english.add(("{count} card", "{count} cards"))
    spanish.add(("{count} card", "{count} cards"), ("una carta", ""))
    spanish.add("old", "viejo")
    errors = [error.partition(":")[0] for error in catalogue_errors(spanish, english)]
    assert errors == ["not translated", "no longer in the source"]


def test_a_language_is_added_with_one_po_file(tmp_path, monkeypatch, template):
    locales = shutil.copytree(LOCALES, tmp_path / "locales")
    monkeypatch.setattr(messages, "LOCALES", locales)
    monkeypatch.setattr(messages, "message_template", lambda: template)
    started = CliRunner().invoke(messages.main, ["fr"])
    assert started.exit_code == 1
    assert f"{len(template)} to translate" in started.output

    french = messages.read_catalogue(locales / "fr.po")
    french["this folder has no {file}"].string = "ce dossier n'a pas de {file}"
    with (locales / "fr.po").open("wb") as file:
        write_po(file, french)
    monkeypatch.setattr(catalogues, "LOCALES", locales)
    monkeypatch.setenv("CARDKIT_LANG", "fr")
    catalogues.languages.cache_clear()
    try:
        output = run("check", tmp_path).output
    finally:
        catalogues.languages.cache_clear()
        catalogues.catalogue.cache_clear()
    assert "ce dossier n'a pas de deck.yaml" in output
    assert "name the folder that holds it" in output  # what is not yet translated stays English


def message_calls():
    """Each call that makes a message: its file, the call, its ids, and whether only the terminal shows it."""
    for path in sorted(PACKAGE.rglob("*.py")):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        for_the_terminal = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.keyword) and node.arg == "command_line":
                for_the_terminal.update(ast.walk(node))
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ID_POSITIONS:
                ids = [node.args[position] for position in ID_POSITIONS[node.func.id]]
                yield path.relative_to(PACKAGE).as_posix(), node, ids, node in for_the_terminal


ID_POSITIONS = {"Message": [0], "Plural": [0, 1], "InContext": [1]}
CALLS = list(message_calls())


def written_out(ids):
    return all(isinstance(message_id, ast.Constant) for message_id in ids)


def test_every_id_is_written_out_where_babel_finds_it(template):
    known = {message.id[0] if message.pluralizable else message.id for message in template}
    unfound = {file for file, _, ids, _ in CALLS if not written_out(ids) or ids[0].value not in known}
    assert unfound == set()


def test_every_message_is_given_the_arguments_that_it_names():
    wrong = []
    for file, call, ids, _ in CALLS:
        given = {keyword.arg for keyword in call.keywords}
        if not written_out(ids) or None in given:
            continue
        if file.endswith("words.py") or "/words/" in file:
            continue  # these are patterns that Click or the studio's page fills
        named = set().union(*(placeholders(message_id.value) for message_id in ids))
        if call.func.id == "Plural":
            named.add("count")
            given.add("count")
        if named != given:
            wrong.append(f"{file}:{call.lineno}")
    assert wrong == []


def test_only_the_command_line_names_a_flag():
    naming_a_flag = []
    for file, call, ids, is_for_the_terminal in CALLS:
        if file.startswith("cli/") or is_for_the_terminal:
            continue
        if FLAG.search(" ".join(ast.unparse(part) for part in [*ids, *call.keywords])):
            naming_a_flag.append(f"{file}:{call.lineno}")
    assert naming_a_flag == [], "use ByInterface, and name the studio's own control there"


def test_an_edited_catalogue_is_compiled_again_and_one_that_cannot_be_kept_still_serves(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)

    def translated_as(words):
        (tmp_path / "fr.po").write_text(f'msgid "deck"\nmsgstr "{words}"\n', encoding="utf-8")
        return catalogues.catalogue.__wrapped__("fr").gettext("deck")

    assert [translated_as(words) for words in ("jeu", "tas", "jeu")] == ["jeu", "tas", "jeu"]
    shutil.rmtree(tmp_path / "__pycache__")
    (tmp_path / "__pycache__").touch()
    assert translated_as("paquet") == "paquet"
