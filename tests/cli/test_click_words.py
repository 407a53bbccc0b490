"""Click's own words, and the help, in Spanish. These hold for whichever version of Click is installed."""

import gettext
import re
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from cardkit.cli import click_words

from support.commands import every_command, run

MISTAKES = {
    "biuld": "No existe el comando 'biuld'.",
    "build --pager a4": "¿Querías decir",
    "build --zzz": "No existe la opción",
    "new": "Falta el argumento 'DIR'.",
    "text proof": "Falta la opción '--lang'.",
    "check a b": "Sobra un argumento (b)",
    "check a b c": "Sobran argumentos (b c)",
    "check --lang": "La opción '--lang' necesita un valor.",
    "check --json=1": "La opción '--json' no lleva ningún valor.",
    "studio --port 70000": (
        "Valor no válido para '--port': 70000 está fuera del intervalo permitido (0<=x<=65535)."
    ),
    "studio --port x": "'x' no es un número que se pueda usar aquí.",
    "text export --to doc": "'doc' no es ninguno de estos: 'xlsx', 'csv', 'po'.",
    "export": "Elige entre:",
    "--": "Falta el comando.",
}


@pytest.fixture(autouse=True)
def in_spanish(monkeypatch):
    monkeypatch.setenv("CARDKIT_LANG", "es")


@pytest.mark.parametrize(("line", "sentence"), MISTAKES.items())
def test_wrong_usage_is_explained_in_spanish(line, sentence):
    result = run(*line.split())
    assert result.exit_code == 2 and sentence in result.stderr


def test_click_asks_for_no_words_that_the_catalogue_lacks(monkeypatch):
    asked = set()

    class Listener(gettext.NullTranslations):
        def gettext(self, message):
            asked.add(message)
            return message

        def ngettext(self, singular, plural, count):
            asked.add(singular)
            return super().ngettext(singular, plural, count)

    monkeypatch.setattr(click_words, "catalogue", lambda language: Listener())
    for line in [*MISTAKES, "--help", *(f"{words} --help" for words, _ in every_command())]:
        run(*line.split())
    known = {message.id for message in click_words.CLICK_MESSAGES}
    assert "Usage:" in asked
    assert asked - known <= {"Show this message and exit."}


def test_click_still_gets_its_words_through_the_names_that_are_replaced():
    for module in (click.core, click.exceptions, click.formatting, click.parser, click.types):
        assert "from gettext import gettext as _" in Path(module.__file__).read_text(encoding="utf-8")


def test_the_help_follows_the_language_of_the_moment(monkeypatch):
    spanish = run("text", "proof", "--help").stdout
    assert re.match(r"Uso: \w+ text proof \[OPCIONES\] \[DECK\]", spanish)
    assert "Opciones:" in spanish and "[obligatoria]" in spanish
    assert "Muestra esta ayuda y termina." in spanish
    monkeypatch.setenv("CARDKIT_LANG", "en")
    assert "Show this message and exit." in run("text", "proof", "--help").stdout


def test_the_list_of_commands_cuts_no_sentence_short():
    listed = run("--help").stdout.partition("Comandos:")[2]
    assert "Empieza una baraja tuya." in listed and "..." not in listed


def test_ctrl_c_is_acknowledged_in_spanish():
    @click.command()
    def interrupted():
        raise KeyboardInterrupt

    assert "Cancelado." in CliRunner().invoke(interrupted).stderr
