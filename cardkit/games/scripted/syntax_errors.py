"""Rewords Lua's complaints about a script that does not compile, for someone who has never programmed."""

import re
from collections import Counter

from cardkit.diagnostics import DeckError, Message, Place, SourceFile, closest, deck_error, quoted
from cardkit.files.reading import place_at
from cardkit.games.scripted.blocks import block_without_end
from cardkit.games.scripted.other_words import KEYWORDS_MEANT

_CODE = "game-script-syntax"
_COMPLAINT = re.compile(r"script:(?P<line>\d+): (?P<problem>.*?)(?: near (?P<near>.*))?$", re.DOTALL)
_NEVER_CLOSED = re.compile(
    r"'(?P<closing>[^']+)' expected \(to close '(?P<opening>[^']+)' at line (?P<line>\d+)\)"
)
_EXPECTED = re.compile(r"'(?P<word>[^']+)' expected")
_TEXT_OR_COMMENT = re.compile(r""""[^"]*"|'[^']*'|--.*""")
_MOST_LETTERS = 500  # of a line, in which a slip is looked for
_END_OF_FILE = "<eof>"
_KEYWORDS = (
    "function",
    "local",
    "while",
    "for",
    "repeat",
    "until",
    "return",
    "then",
    "else",
    "elseif",
    "end",
)
# What people write from habit, and Lua's way to say it.
_HABITS = {
    "!=": "~=",
    "<>": "~=",
    "=>": ">=",
    "=<": "<=",
    "&&": "and",
    "||": "or",
    "+=": "total = total + 1",
    "-=": "total = total - 1",
    "++": "total = total + 1",
    "elif ": "elseif",
    "def ": "function",
    "–": "-",
    "—": "--",
}


def line_place(file: SourceFile, line: int, word: str = "") -> Place:
    """Returns the place of a word on a line of a script or, if it is not there, of the whole line."""
    text = file.line(line)
    found = re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text)
    if word and found:
        return Place(file, line, found.start() + 1, len(word))
    if word and word in text:
        return Place(file, line, text.index(word) + 1, len(word))
    indent = len(text) - len(text.lstrip())
    return Place(file, line, indent + 1, len(text.strip()))


def syntax_error(complaint: str, file: SourceFile) -> DeckError:
    """Returns the error for what Lua has said of a script."""
    found = _COMPLAINT.match(complaint)
    if found is None:
        return _not_understood(Place(file, 1), complaint)
    line = int(found["line"])
    near = (found["near"] or "").strip("'")
    return (
        _spanish_keyword(file, line)
        or _foreign_habit(file, line)
        or _misspelt_keyword(file, line)
        or _explained(file, line, found["problem"], near)
        or _not_understood(line_place(file, line, near), found["problem"])
    )


def _code_on(file: SourceFile, line: int) -> str:
    return _TEXT_OR_COMMENT.sub("", file.line(line)[:_MOST_LETTERS])


def _spanish_keyword(file: SourceFile, line: int) -> DeckError | None:
    """A word that is anywhere given a value, or listed, is a variable."""
    for number in (line, line - 1):
        for word in re.findall(r"(?<![\w.:])\w+(?=\s|$)", _code_on(file, number)):
            if word in KEYWORDS_MEANT and not re.search(rf"\b{word}\s*(=[^=]|[,)])", file.text):
                return _not_a_keyword(line_place(file, number, word), word, KEYWORDS_MEANT[word])
    return None


def _foreign_habit(file: SourceFile, line: int) -> DeckError | None:
    code = _code_on(file, line)
    if curly := re.search("[“”‘’«»]", code):
        message = Message("a script cannot have curly quotes")
        hint = Message("use straight ones, as in {example}", example='"draw"')
        return deck_error(_CODE, line_place(file, line, curly[0]), message, hint)
    for habit, in_lua in _HABITS.items():
        if habit in code:
            message = Message("a script cannot have {sign} here", sign=habit.strip())
            hint = Message("write it like this: {example}", example=in_lua)
            return deck_error(_CODE, line_place(file, line, habit.strip()), message, hint)
    if code.lstrip().startswith(("//", "#")):
        message = Message("this line is neither an order nor a comment")
        return deck_error(_CODE, line_place(file, line), message, Message("start a comment with two hyphens"))
    for word in re.findall(r"\w+", code):
        if not word.isascii():
            message = Message(
                "the name {name} has a letter that a script's names cannot have", name=quoted(word)
            )
            hint = Message(
                "use only a to z, digits and _; a field with such a name is written {example}",
                example=f'card["{word}"]',
            )
            return deck_error(_CODE, line_place(file, line, word), message, hint)
    return None


def _misspelt_keyword(file: SourceFile, line: int) -> DeckError | None:
    """Lua takes such a word for a name, and complains of what follows it, perhaps a line further."""
    uses = Counter(re.findall(r"\w+", file.text))
    for number in (line, line - 1):
        for word in re.findall(r"(?<![\w.:])([A-Za-z]+)(?=\s+\w|\s*$)", _code_on(file, number)):
            meant = closest(word, (*_KEYWORDS, "if", "do", "and", "or", "not"))
            if meant and meant != word and (uses[word] == 1 or meant == word.lower()):
                return _not_a_keyword(line_place(file, number, word), word, meant)
    return None


def _not_a_keyword(place: Place, word: str, meant: str) -> DeckError:
    message = Message("{word} is not one of Lua's words", word=quoted(word))
    return deck_error(_CODE, place, message, Message("did you mean {name}?", name=quoted(meant)))


def _explained(file: SourceFile, line: int, problem: str, near: str) -> DeckError | None:
    place = line_place(file, line, near)
    if unclosed := _NEVER_CLOSED.match(problem):
        return _never_closed(file, unclosed, line, near)
    if problem.startswith("unfinished"):
        message = Message("a text or a comment is never closed")
        return deck_error(
            _CODE, line_place(file, line), message, Message("add the quote or bracket that ends it")
        )
    if near == "=" and re.search(r"\bwhere\s*\(\s*\w+\s*=[^=]", _code_on(file, line)):
        hint = Message("write it like this: {example}", example='deck:where{colour = "red"}')
        return deck_error(_CODE, place, Message("where takes its fields in braces"), hint)
    if near == "=" and re.search(r"\b(if|elseif|while|until|return)\b", _code_on(file, line)):
        message = Message("a single = gives a value; it does not compare")
        hint = Message("write it like this: {example}", example="if a == b then")
        return deck_error(_CODE, place, message, hint)
    if problem == f"{_END_OF_FILE} expected" and near == "end":
        message = Message('this "end" has nothing to close')
        hint = Message('remove it, or an "end" above that closes something too soon')
        return deck_error(_CODE, place, message, hint)
    if expected := _EXPECTED.match(problem):
        message = Message("{word} is missing before {near}", word=quoted(expected["word"]), near=_near(near))
        return deck_error(_CODE, place, message, Message("add it, here or at the end of the line above"))
    return None


def _never_closed(file: SourceFile, unclosed: re.Match[str], line: int, near: str) -> DeckError:
    opening = unclosed["opening"]
    closing = unclosed["closing"]
    place = line_place(file, int(unclosed["line"]), opening)
    if closing != "end":
        hint = Message("add it before line {line}, or the comma that is missing there", line=line)
    elif near != _END_OF_FILE:
        hint = Message('add "end" before line {line}', line=line)
    else:
        hint = Message('each "function", "if", "for" and "while" from here on needs an "end" of its own')
        if word := block_without_end(file.text):
            opening = word.text
            place = place_at(file, word.start)._replace(width=len(opening))
            if opening == "if" and word.follows_else:
                hint = Message('write "elseif" as one word')
    message = Message(
        "this {opening} is never closed with {closing}", opening=quoted(opening), closing=quoted(closing)
    )
    return deck_error(_CODE, place, message, hint)


def _near(near: str) -> Message | str:
    if near == _END_OF_FILE:
        return Message("the end of the script")
    return quoted(near)


def _not_understood(place: Place, problem: str) -> DeckError:
    message = Message("the script cannot be understood here (Lua says: {problem})", problem=quoted(problem))
    hint = Message("look for a missing word, comma or bracket, on this line or the one above")
    return deck_error(_CODE, place, message, hint)
