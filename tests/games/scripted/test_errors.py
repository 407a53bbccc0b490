"""A beginner's mistake gets its line, its game and a remedy, in either language."""

import re
import shlex

import pytest

import cardkit
from cardkit.diagnostics import Audience, speaking_to

from support.commands import refused, run
from support.scripts import CARDS, error_of, scripted, with_turn

MISTAKES = [
    ("shufle(deck)", 'nothing is called "shufle"', 'did you mean "shuffle"?'),
    ("move(deck:top(), hnad[player])", 'nothing is called "hnad"', 'did you mean "hand"?'),
    ("local x = deck:top().atack", 'no field "atack"', 'did you mean "attack"?'),
    ('deck:sum("valeu")', 'no field "valeu"', 'did you mean "value"?'),
    ('deck:where{color = "red"}', 'no field "color"', 'did you mean "colour"?'),
    ('deck:where{kind = "Insect"}', 'the id "Insect"', 'did you mean "insect"?'),
    ("deck:cads()", 'has no "cads"', 'did you mean "cards"?'),
    ("local x = rules.handsize", 'no rule "handsize"', 'did you mean "hand_size"?'),
    ("game.round = 1 game.round = game.roudn + 1", "game.roudn has never", 'did you mean "round"?'),
    ("local x = math.flor(1)", 'nothing is called "flor"', 'did you mean "floor"?'),
    ("local x = math.random(6)", 'nothing is called "random"', 'did you mean "roll"?'),
    ('print("hello")', 'nothing is called "print"', 'did you mean "say"?'),
    ('finish({1, 2}, "lowets")', '"lowets" has no meaning', 'did you mean "lowest"?'),
    ("deck.top()", "needs a colon", "deck:top("),
    ("move(pile:top(), deck)", "move needs a card, and was given nothing", "empty zone"),
    ("move(deck:top(), hand)", "needs a zone, and was given a zone for each player", "hand[player]"),
    ("hand:top()", "a zone for each player", "hand[player]"),
    ("local x = hand[player + 2]", "a player's number, and was given 3", "left_of"),
    ("deal(deck, pile, 1.5)", "a whole number", "deal(deck"),
    ("choose(player, pile)", "nothing to choose from", "#hand[player] > 0"),
    ('choose(player, "draw", "pass")', "choose needs a zone, or a list", '{"draw", "pass"}'),
    ("deck:top().value = 9", "cannot be changed", "game.score"),
    ("table.insert(pile, deck:top())", "needs a list, and was given a zone", "brackets"),
    ('zone("public")', "cannot be made during a turn", "setup()"),
    ("local x = deck:top().attack + 1", 'needs a number, and has "attack", which is nothing', "or 0"),
    ("local card = pile:top() say(card.value)", 'has "card", which is nothing', "empty zone"),
    ("if deck:top() > 3 then end", "cannot be compared", "card.value"),
    ("local x = deck:top().home + 1", "needs a number, and has a text", "on every card"),
    ('local pick = "draw" say(pick.value)', 'a text, which has no "value"', "test for the words first"),
    ("local x = 1 % 0", "divided by zero", "zero"),
    ("finish({1})", "player 2 has no score", "each_player(0)"),
    ("finish({1, 0 / 0})", "player 2 has no score", "each_player(0)"),
    ("finish(owner_of(deck:top()))", "finish needs a player's number", "nil"),
    ('return deck:sum("valeu")', 'no field "valeu"', 'did you mean "value"?'),
    ("for _, card in deck do end", "needs ipairs", "in ipairs(deck)"),
    ('say(name_of(player) + "wins")', "needs a number, and has a text", "two dots"),
    ("barajar(deck)", 'nothing is called "barajar"', 'did you mean "shuffle"?'),
    ("local x = falso", 'nothing is called "falso"', 'did you mean "false"?'),
    ('deal(deck, pile, "six")', 'needs a number, and was given "six"', "deal(deck"),
    ('assert(#pile > 0, "No cards")', '"No cards"', "this line"),
]

SYNTAX = [
    ("if player == 1\nfinish(1) end", 4, '"then" is missing'),
    ("if player = 1 then finish(1) end", 3, "does not compare"),
    ("if player != 1 then finish(1) end", 3, "~="),
    ("game.score += 1", 3, "total = total + 1"),
    ("if player == 1 then\nfinish(1)", 2, 'never closed with "end"'),
    ("local a\n  for _ = 1, 2 do\n    if a then\n      finish(1)\n  end", 5, '"if" is never closed'),
    ("local a\n  for _ = 1, 2 do\n    say(a)\n  finish(1)", 4, '"for" is never closed'),
    ("local a\n  if a then\n    say(1)\n  else if a then\n    say(2)\n  end", 6, '"elseif" as one word'),
    ("si player == 1 then finish(1) end", 3, 'did you mean "if"?'),
    ("if player == 1 o player == 2 then finish(1) end", 3, 'did you mean "or"?'),
    ("local y = 1 if y == y finish(1) end", 3, '"then" is missing'),
    ('deck:where(id = "ant")', 3, "in braces"),
    ("finish(1) end", 4, "nothing to close"),
    ("say(“hello”)", 3, "curly quotes"),
    ('say("hello)', 3, "never closed"),
    ("local puntuación = 1", 3, "only a to z"),
    ("If player == 1 then finish(1) end", 3, 'did you mean "if"?'),
    ("locl card = 1", 3, 'did you mean "local"?'),
    ("// a note", 3, "two hyphens"),
    ("move(deck:top() pile)", 3, '")" is missing'),
    ("local x = = 1", 3, "cannot be understood"),
]


def in_spanish(error):
    with speaking_to(Audience("es")):
        return error.message, error.hint


@pytest.mark.parametrize(("line", "message", "hint"), MISTAKES)
def test_a_mistake_names_its_line_its_game_and_its_remedy(deck, line, message, hint):
    error = error_of(with_turn(deck, f"local unused = 1\n{line}"))
    assert (error.file.endswith("game.lua"), error.line) == (True, 4)
    assert message in error.message
    assert hint in error.hint
    assert re.search(r"\(seed \d+, turn 1\)$", error.message)
    spanish_message, spanish_hint = in_spanish(error)
    assert re.search(r"\(semilla \d+, turno 1\)$", spanish_message)
    assert message not in spanish_message or message.startswith('"No')
    assert "para ver esta partida" in spanish_hint


@pytest.mark.parametrize(("lines", "line", "words"), SYNTAX)
def test_check_explains_a_script_that_does_not_compile(deck, lines, line, words):
    error = with_turn(deck, lines).problem()
    assert (error.code, error.line) == ("game-script-syntax", line)
    assert words in f"{error.message} {error.hint}"
    assert in_spanish(error)[0] != error.message


def test_a_misspelt_name_is_underlined(deck):
    error = error_of(with_turn(deck, "move(deck:top(), pyle)"))
    assert (error.line, error.column) == (3, 18)
    assert error_of(with_turn(deck, "say(game.round, rules.round)", "game.round = 1")).column == 17


def test_a_missing_function_and_a_choice_in_setup_are_explained(deck):
    assert (
        'no function "turn"' in error_of(scripted(deck, "function setup() end function trun() end")).message
    )
    error = error_of(with_turn(deck, "finish()", 'choose(1, {"a"})'))
    assert "during setup()" in error.message and "before the first turn" in error.message


@pytest.mark.parametrize("bots", ["random", "greedy", "search:8,random"])
def test_the_hints_command_plays_the_very_game_that_went_wrong(deck, bots):
    turn = """
        game.total = game.total + choose(player, {1, 2, 3}) + roll(4)
        if game.total == 30 then oops() end
        if game.total > 30 then finish(player) end
    """
    with_turn(deck, turn, "game.total = 0")
    error = refused("simulate", deck, "--bots", bots, "--jobs", "1", "--games", "60")
    command = error["hint"].partition("to watch this game: cardkit ")[2]

    watched = run(*shlex.split(command))
    assert watched.exit_code == 1
    assert error["message"] in " ".join(watched.output.split())
    assert "Rolled:" in watched.output


def test_the_hint_says_so_if_the_game_had_values_that_are_not_saved(deck):
    error = error_of(with_turn(deck, "oops(rules.hand_size)"), rules={"hand_size": 3})
    assert "put the values that were tried in deck.yaml" in error.hint


@pytest.mark.parametrize("bot", ["greedy", "search:8"])
def test_bots_do_not_steer_clear_of_a_mistake(deck, bot):
    with_turn(deck, 'if choose(player, {"safe", "wrong"}) == "wrong" then oops() end finish(player)')
    assert '"oops"' in error_of(deck, [bot], games=20).message


def test_a_wrong_standing_is_reported(deck):
    with_turn(deck, 'choose(player, {"a", "b"})')
    deck.write(deck.read("game.lua") + "function standing(player) end\n", "game.lua")
    error = error_of(deck, ["greedy"])
    assert ("must give a number" in error.message, error.line) == (True, 5)


def test_a_misspelt_rule_is_not_tried_in_silence(deck):
    error = error_of(with_turn(deck, "finish(rules.hand_size)"), rules={"hand_sise": 1})
    assert error.hint == 'did you mean "hand_size"?'
    assert 'does not use the rule "hand"' in error_of(deck, rules={"hand": 1}).message  # the name of a zone


@pytest.mark.parametrize(
    ("turn", "code", "hint"),
    [
        ('choose(player, {"a"})', "never-finishes", "finish(player)"),
        ("deal(deck, pile) finish()", "never-shuffles", "shuffle(deck)"),
        ('finish(#deck:where{home = "Hil"})', "never-matches", '"Hill"'),
        ('if deck:top().id == "Bee" then finish() end', "never-matches", '"bee"'),
        ('if deck:top().kind ~= "insects" then finish() end', "never-matches", '"insect"'),
        ('finish({deck:sum("colour"), 0})', "empty-field", "attack, id"),
        ("if deck:top().value == 2 then finish() end", "empty-field", "attack, id"),
        ("finish() end function Standing()", "never-called", '"standing"'),
        ("local total = 1 + 1,5 finish()", "script-pitfall", "1.5"),
        ('if deck:top().id == "ant" or "bee" then finish() end', "script-pitfall", 'or a == "bee"'),
        ('local it = deck:top() if it.id and it == "ant" then finish() end', "script-pitfall", "it.id =="),
        ("for card in ipairs(deck) do finish() end", "script-pitfall", "for _, card in"),
        ('finish(#deck:where{id == "ant"})', "script-pitfall", 'where{id = "ant"}'),
    ],
)
def test_check_warns_of_slips(deck, turn, code, hint):
    cards = ["id: ant, name: Ant, attack: 1"] if code == "empty-field" else CARDS
    warning = with_turn(deck, turn, cards=cards).problem()
    assert (warning.severity, warning.code) == ("warning", code)
    assert hint in warning.hint


@pytest.mark.parametrize(
    "turn",
    [
        "for i = 1,5 do say(i) end",
        "local a, b = 1,5",
        "local list = {1,5} say(math.max(1,5))",
        "local bonus = player == 1 and 2 or 3",
        "local worth = deck:top().value or 0",
        "local own = {value = 1} say(own.value)",
        'local pick = choose(player, {deck, "ant"}) if pick == "ant" then return end say(pick.id)',
        'local id = deck:top().id if id == "ant" then return end',
        "local function turns() end turns()",
    ],
)
def test_check_lets_be_what_only_looks_like_a_slip(deck, turn):
    assert with_turn(deck, f"{turn}\nfinish()", cards=["id: ant, name: Ant"]).diagnostics() == []


def test_only_the_first_of_very_many_slips_are_listed(deck):
    assert len(with_turn(deck, "a = 1,5\n" * 1000 + "finish()").diagnostics()) == 50


@pytest.mark.parametrize("command", [("simulate", "--games", "1"), ("play", "--people", "0")])
def test_the_commands_that_play_give_the_warnings_too(deck, command):
    with_turn(deck, 'if deck:top().id == "Bee" then return end finish(player)')
    assert run(*command, deck).output.count('did you mean "bee"?') == 1


def test_a_script_that_the_deck_does_not_name_is_pointed_out(deck):
    with_turn(deck, "finish()").replace("ruleset: script", "")
    assert error_of(deck).hint == 'to play it by its game.lua, add the line "ruleset: script"'


def test_a_missing_misnamed_or_newer_script_is_explained(deck):
    with_turn(deck, "finish()")
    deck.write("-- format: 2\n" + deck.read("game.lua"), "game.lua")
    assert deck.problem().code == "newer-format"
    (deck / "game.lua").rename(deck / "game.lua.txt")
    assert deck.problem().hint == "rename it game.lua"
    (deck / "game.lua.txt").unlink()
    assert (deck.problem().code, deck.problem().line) == ("no-game-script", 3)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_script_may_be_saved_as_notepad_saves_it(deck, encoding):
    with_turn(deck, 'say("Se acabó la canción, señoría") choose(player, {"Adiós"}) finish(player)')
    deck.write(deck.read("game.lua").replace("\n", "\r\n").encode(encoding), "game.lua")
    assert cardkit.play(deck).log == ("Bot 1 chooses: Adiós.",)


@pytest.mark.parametrize("rule", ["turn_limit: 0", "fewest_players: many", "most_players: 2.5"])
def test_a_wrong_value_of_one_of_cardkits_own_rules_is_an_error(deck, rule):
    with_turn(deck, "finish()").replace("hand_size: 2", rule)
    assert (deck.problem().code, error_of(deck).line) == ("game-rule", 4)
