"""What holds at every moment of every game, on any deck, settings and number of players."""

import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardkit.api.games import reopen_game, start_game
from cardkit.games.deal.rules.moves import ACCEPT, END, Move
from cardkit.playing.bots.by_name import make_bot
from cardkit.playing.protocol import IllegalMoveError

from support.tables import all_cards

ALTERNATIVES = {
    "discard": ["draw_pile", "play_pile"],
    "refusal_protects": ["player", "all"],
    "refusal_cancels": ["charge", "doubling"],
    "loose_buildings": ["idle", "bank"],
    "set_needs": ["coloured_card", "property", "nothing"],
    **{
        flag: [False, True]
        for flag in ("refusal_uses_play", "doubles_stack", "double_any_colour", "swap_from_complete_set")
    },
    "starting_hand": [0, 2, 4],
    "draw": [1, 2, 4],
    "plays": [1, 3, 5],
    "hand_limit": [0, 3, 7],
    "sets_to_win": [1, 2, 3],
    "turn_limit": [25],
}


def random_deck(chance):
    pick = chance.randint
    sizes = {f"c{number}": pick(1, 5) for number in range(pick(3, 6))}
    colours = {
        key: {
            "name": key,
            "ink": "#123",
            "symbol": "star",
            "set_size": size,
            "rent": sorted(pick(0, 9) for _ in range(size)),
            "buildings": pick(0, 3) > 0,
        }
        for key, size in sizes.items()
    }
    effects = [{"do": do} for do in ("take_set", "take_property", "swap", "refuse")]
    for _ in range(2):
        effects += [
            {"do": do, key: pick(2, 4)}
            for do, key in [
                ("house", "bonus"),
                ("hotel", "bonus"),
                ("draw", "cards"),
                ("multiply_rent", "factor"),
            ]
        ]
        effects.append({"do": "charge", "target": chance.choice(["one", "all"]), "amount": pick(0, 9)})
    cards = [{"kind": "property", "colour": key, "copies": size + pick(0, 4)} for key, size in sizes.items()]
    cards += [{"kind": "action", "text": "x", "effect": effect} for effect in effects]
    for _ in range(3):
        cards.append({"kind": "wild", "colours": chance.choice(["any", chance.sample(list(sizes), 2)])})
        cards.append(
            {
                "kind": "rent",
                "text": "x",
                "target": chance.choice(["one", "all"]),
                "colours": chance.choice(["any", chance.sample(list(sizes), pick(1, 3))]),
            }
        )
    cards.append({"kind": "money", "copies": 20})
    return {
        "format": 1,
        "language": chance.choice(["en", "es"]),
        "ruleset": "deal",
        "rules": {key: chance.choice(values) for key, values in ALTERNATIVES.items()},
        "colours": colours,
        "cards": [
            {"id": f"k{number}", "name": "Same", "value": pick(0, 5), "copies": pick(0, 4), **card}
            for number, card in enumerate(cards)
        ],
    }


def sit_down(deck, seed):
    chance = Random(seed)
    deck.write(json.dumps(random_deck(chance), indent=1).encode())
    Path("game.yaml").unlink(missing_ok=True)
    return start_game(
        deck,
        [chance.choice(["random", "greedy"]) for _ in range(chance.randint(2, 10))],
        (),
        seed,
        "game.yaml",
    )


def everything(state):
    return (
        [state.view(seat) for seat in range(len(state.hands))],
        list(state.draw_pile),
        state.moves,
        state.winner,
    )


@given(st.integers(0, 10**6))
def test_every_moment_of_a_game_is_sound(deck, seed):
    match, chance = sit_down(deck, seed).match, Random(seed)
    game, state = match.game, match.state
    box, seen = all_cards(state), [END, ACCEPT, Move("bank", game.pack.cards[0])]
    bots = [make_bot(player.bot, game, str(seed)) for player in match.players]
    for _ in range(20_000):
        if not state.moves:
            break
        assert all_cards(state) == box
        assert len(set(map(game.notation, state.moves))) == len(state.moves)

        before, copy = everything(state), state.clone()
        if (wrong := chance.choice(seen)) not in state.moves:
            with pytest.raises(IllegalMoveError):
                state.apply(wrong)
        copy.apply(chance.choice(copy.moves))
        assert everything(state) == before

        viewer = chance.randrange(len(bots))
        guess = game.sampler(state.view(viewer))(chance)
        assert (guess.view(viewer), all_cards(guess)) == (state.view(viewer), box)
        assert viewer != state.decider or guess.moves == state.moves

        seen.append(bots[state.decider].choose(state.view(state.decider), state.moves))
        state.apply(seen[-1])
    assert not state.moves
    assert state.turn == 25 or state.collections[state.winner].complete_colours >= game.rules.sets_to_win


@settings(max_examples=25)
@given(st.integers(0, 10**6))
def test_a_record_replays_to_the_same_end_and_every_move_can_be_offered(deck, seed):
    sitting = sit_down(deck, seed)
    match = sitting.match
    while not match.is_over:
        paths = [move.steps for move in match.offers()]
        assert len(set(paths)) == len(paths)
        assert not {path[:length] for path in paths for length in range(1, len(path))} & set(paths)
        assert match.view(match.state.decider).question
        assert match.play(match.suggestion())
        assert match.tell(match.history[-1])
    sitting.save()
    # Another seed shows that the stored shuffles, not the generator, decide the cards.
    sitting.record.write_bytes(sitting.record.read_bytes().replace(b"\nseed: ", b"\nseed: 1"))
    assert repr(everything(reopen_game("game.yaml", None).match.state)[1:]) == repr(
        everything(match.state)[1:]
    )
    assert reopen_game("game.yaml", None).match.view(0) == match.view(0)
