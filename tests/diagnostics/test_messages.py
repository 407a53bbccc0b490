import dataclasses
import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cardkit
from cardkit.diagnostics import (
    Audience,
    ByInterface,
    Diagnostics,
    Message,
    Plural,
    Verbatim,
    all_of,
    diagnose,
    in_words,
    speaking_to,
    whole_file,
)

SPANISH = Audience("es")
ENGLISH = Audience("en")


def test_one_diagnostic_reads_in_the_language_of_whoever_asks():
    diagnostic = diagnose("limit", whole_file(Path("deck.yaml")), Message("the deck"), Message("shorten it"))
    with speaking_to(SPANISH):
        assert str(diagnostic) == "deck.yaml: error: la baraja\n  sugerencia: acórtalo"
    assert (diagnostic.code, diagnostic.message, diagnostic.hint) == ("limit", "the deck", "shorten it")


def test_each_thread_has_its_own_audience():
    with speaking_to(SPANISH), ThreadPoolExecutor() as pool:
        assert pool.submit(in_words, Message("the deck")).result() == "the deck"
        assert in_words(Message("the deck")) == "la baraja"


def test_numbers_take_the_readers_separators():
    message = Message("that is over the limit of {limit:,} cards", limit=20_000)
    assert message.words_for(ENGLISH) == "that is over the limit of 20,000 cards"
    assert message.words_for(SPANISH) == "eso supera el límite de 20.000 cartas"


def test_a_plural_follows_its_count():
    def entries(count):
        singular = "the list has {count} entry, counted from 1"
        return Plural(singular, "the list has {count} entries, counted from 1", count=count)

    assert entries(1).words_for(SPANISH).startswith("la lista tiene 1 elemento;")
    assert entries(0).words_for(SPANISH).startswith("la lista tiene 0 elementos;")


def test_de_and_el_merge_in_spanish_but_not_in_a_users_text():
    def back_of(subject):
        return Message("the back of {subject}", subject=subject).words_for(SPANISH)

    assert back_of(Message("kind {id}", id="money")) == "el dorso del tipo money"
    assert back_of(Message("the deck")) == "el dorso de la baraja"
    assert back_of("el Retiro") == back_of(Verbatim("el Retiro")) == "el dorso de el Retiro"


def test_braces_in_a_users_text_stay_as_they_are():
    assert in_words(Message("kind {id}", id="{id.__class__}")) == "kind {id.__class__}"


def test_a_list_ends_with_the_readers_and():
    assert all_of(["a", "b", "c"]).words_for(SPANISH) == "a, b y c"


def test_a_hint_differs_by_where_it_is_shown():
    hint = ByInterface(command_line=Verbatim("use --draft"), studio=Verbatim("tick Draft"))
    assert hint.words_for(Audience("en", "command_line")) == "use --draft"
    assert hint.words_for(Audience("en", "studio")) == "tick Draft"


def test_a_diagnostic_is_kept_once_and_can_come_from_another_process():
    diagnostics = Diagnostics()
    diagnostics.warn("x", whole_file(Path("a")), Message("kind {id}", id="k"), Message("shorten it"))
    diagnostics.add(pickle.loads(pickle.dumps(diagnostics.found)))
    assert [diagnostic.message for diagnostic in diagnostics.found] == ["kind k"]


def test_a_program_can_still_make_and_copy_a_diagnostic_with_strings():
    made = cardkit.Diagnostic("mine", "warning", "deck.yaml", 3, 1, "too {dull}", "liven it up")
    copied = dataclasses.replace(made, severity="error")
    assert str(copied) == "deck.yaml:3:1: error: too {dull}\n  hint: liven it up"
    assert dataclasses.asdict(copied)["message"] == "too {dull}"
