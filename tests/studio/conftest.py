import pytest

from support.studio import Studio

# Each player keeps one card, and the higher value wins.
SCRIPT = """\
-- format: 1
function setup()
  hand = zones("owner")
  kept = zones("public")
  shuffle(deck)
  deal(deck, hand, rules.hand_size)
end

function turn(player)
  move(choose(player, hand[player], "Keep which card?"), kept[player])
  if player == players then
    finish(each_player(function(seat) return kept[seat]:sum("value") end))
  end
end
"""


@pytest.fixture
def studio(deal):
    return Studio(deal)


@pytest.fixture
def scripted(deck):
    """A deck for two or three players, all of whose games are ties."""
    settings = "ruleset: script\nrules: {hand_size: 2, most_players: 3}"
    deck.cards("id: fox, name: Fox, value: 3, copies: 20", settings=settings)
    return deck.write(SCRIPT, "game.lua")
