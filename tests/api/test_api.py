import pytest

import cardkit

from support.commands import done, run
from support.translations import harbour, translate


def test_load_gives_texts_as_they_print_in_the_language_asked_for(deck):
    loaded = cardkit.load(translate(harbour(deck)), lang="de")
    assert (loaded.title, loaded.language, loaded.languages, loaded.total) == ("Hafen", "de", ("en", "de"), 2)
    assert loaded.cards[0] == cardkit.Card("tug", "Schlepper", None, 1, {"text": "Ziehe 2 Karten."})


def test_load_never_falls_back_to_the_source(deck):
    with pytest.raises(cardkit.DeckError, match="is missing"):
        cardkit.load(translate(harbour(deck), {}), lang="de")


def test_play_asks_your_own_bot_repeats_with_its_seed_and_leaves_a_record_that_replays():
    class Passive:
        asked = 0

        def choose(self, view, moves):
            self.asked += 1
            return moves[-1]

    bot = Passive()
    game = cardkit.play(lang="en", bots=["greedy", bot], seed=3, record="game.yaml")
    assert (game.winner, bot.asked > 0) == (0, True)
    assert cardkit.play(lang="en", bots=["greedy", Passive()], seed=3) == game
    assert game.log[-1] in run("replay", "game.yaml").output


def test_a_box_in_another_language_is_counted_and_reprinted_in_it(deck):
    deck = translate(harbour(deck))
    deck.write("id,counted\ntug,1\nfog,0\n", "count.csv")
    output = run("audit", deck, "--lang", "de", "--counted", deck / "count.csv").output
    assert ("Nebel" in output, "--lang de --only fog:1" in output) == (True, True)
    assert "Nebel" in [
        each["name"] for each in done("odds", deck, "--lang", "de", "--hand", "1", "--turn", "0")["chances"]
    ]
