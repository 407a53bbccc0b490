"""Makes a script count its own steps, so that the host can stop one that never ends.

Lua's own hook would do, but it slows every instruction, the host's too: a game takes half as long again.
Whatever runs for ever must go round a loop, call a function or jump, so only those are counted.
"""

from cardkit.games.scripted.source import Script
from cardkit.games.scripted.tokens import tokens_in


def with_steps_counted(script: Script) -> str:
    """Returns the script's text with counting added. Every line keeps its number.

    The result takes one argument: the function to call when the steps run out, which returns how many more
    may be made.
    """
    text = script.file.text
    steps = _unused_name("steps", script)
    more = _unused_name("more_steps", script)
    count = f" {steps} = {steps} - 1 if {steps} < 0 then {steps} = {more}() end; "
    # Lua forgets the line of "return f()" as it calls f, unless it has a variable to close afterwards.
    keep_line = f"local {_unused_name('kept', script)} <close> = nil; "

    pieces = [f"local {steps}, {more} = 0, ... return (function(...) "]  # so that the script's ... is empty
    copied_to = 0
    is_in_heading = False  # of a function
    for token in tokens_in(text):
        word = token[0]
        if word == "goto":
            pieces += [text[copied_to : token.start()], count]
            copied_to = token.start()
        elif word in ("do", "repeat"):
            pieces += [text[copied_to : token.end()], count]
            copied_to = token.end()
        elif word == ")" and is_in_heading:
            pieces += [text[copied_to : token.end()], count, keep_line]
            copied_to = token.end()
        if word in ("function", ")"):
            is_in_heading = word == "function"
    return "".join([*pieces, text[copied_to:], "\nend)()"])


def _unused_name(name: str, script: Script) -> str:
    number = 1
    while f"{name}_{number}" in script.words:
        number += 1
    return f"{name}_{number}"
