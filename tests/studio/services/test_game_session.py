import pytest

from cardkit.api.games import start_game
from cardkit.diagnostics import Audience, speaking_to
from cardkit.playing.match import Match
from cardkit.studio.services.errors import ConflictError
from cardkit.studio.services.game_session import GameSession

WILDS = """
format: 1
language: en
ruleset: deal
colours:
  red: {name: Red, ink: "#f00", symbol: star, set_size: 2, rent: [1, 2]}
  blue: {name: Blue, ink: "#00f", symbol: drop, set_size: 2, rent: [1, 2]}
rules: {sets_to_win: 2}
cards: [{id: wild, kind: wild, name: Wild, colours: [red, blue], copies: 20}]
"""


@pytest.fixture
def session(deck):
    deck.write(WILDS)
    return GameSession(start_game(deck, [None, "greedy"], (), 1, None))


def test_the_page_is_sent_its_menu_in_the_language_of_each_request(session):
    wild, end = session.page().menu
    assert (wild.in_hand, end.label, end.move) == (7, "End the turn", "end")
    assert [option.move for option in wild.options] == ["lay wild to red", "lay wild to blue"]
    with speaking_to(Audience("es", "studio")):
        assert [option.label for option in session.page().menu[0].options] == [
            "Ponerlo como Red",
            "Ponerlo como Blue",
        ]


def test_only_the_move_of_a_wild_is_undone_and_no_view_is_built_for_that(session, monkeypatch):
    session.play(0, "lay wild to red")
    with pytest.raises(ConflictError):
        session.undo()
    session.play(1, "move wild from red to blue")
    with monkeypatch.context() as patch:
        patch.delattr(Match, "view")
        session.undo()
    assert session.page().step == 1


def test_no_bot_moves_for_the_person_and_the_person_moves_for_no_bot(session):
    with pytest.raises(ConflictError):
        session.let_bot_play(0)
    session.play(0, "end")
    assert session.page().menu == ()
    with pytest.raises(ConflictError):
        session.play(1, "end")
    session.let_bot_play(1)
    assert session.page().step == 2
