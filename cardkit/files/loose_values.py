"""Reads a value that was typed loosely, where it can mean only one thing."""

import re
from collections.abc import Collection
from typing import Any

from cardkit.files.yaml.parsing import as_number
from cardkit.files.yaml.tree import Written

_TRUTHS = {
    **dict.fromkeys(("true", "yes", "on", "sí", "si", "verdadero"), True),
    **dict.fromkeys(("false", "no", "off", "falso"), False),
}
_LANGUAGE = re.compile(r"([A-Za-z]{2,3})((?:[-_][A-Za-z0-9]{2,8}){0,3})")
# Before three digits, a comma may as well part the thousands.
_DECIMAL_COMMA = re.compile(r"-?(0,\d{1,15}|[1-9]\d{0,14},(\d{1,2}|\d{4,15}))")
_WORDS_FOR_COPIES = (
    "copy|copies|cards?|pcs?|pieces?|units?|times"
    "|c[oóò]pi[aei]s?|cart[ae]s?|unidad(es)?|uds?|vez|veces|ejemplar(es)?"
    "|exemplaires?|kopien?|karten?|stück|stk|mal|stuks?|kaart(en)?|szt|sztuk[ai]?"
)
_COPIES = re.compile(rf"[x×]?\s*(?P<count>\d{{1,6}})\s*([x×]|({_WORDS_FOR_COPIES})\.?)?", re.IGNORECASE)


def as_decimal(text: str) -> int | Written | None:
    """Reads a plain number, with a decimal point or a decimal comma. It prints as it was typed."""
    return Written(text) if _DECIMAL_COMMA.fullmatch(text) else as_number(text)


def with_comma_of(old: Any, new: Any) -> Any:
    """A form sends a plain number. Where the file has a decimal comma, gives the new number with one too."""
    if isinstance(new, float) and isinstance(old, str | Written) and _DECIMAL_COMMA.fullmatch(str(old)):
        text = repr(new).replace(".", ",")
        if _DECIMAL_COMMA.fullmatch(text):
            return text
    return new


def as_copies(text: str) -> int | None:
    """Reads a quantity such as "2 copies". Use it only where a quantity is expected."""
    found = _COPIES.fullmatch(text)
    return int(found["count"]) if found else None


def language_code(typed: str) -> str | None:
    """As it is usually written: pt_br is pt-BR."""
    parts = _LANGUAGE.fullmatch(typed.strip())
    if parts is None:
        return None
    tags = [tag.title() if len(tag) == 4 else tag.upper() for tag in re.split("[-_]", parts[2])[1:]]
    return "-".join([parts[1].lower(), *tags])


def known_name(name: str, known: Collection[str]) -> str:
    """Gives the one known name that differs from `name` only in letter case, or else `name` itself."""
    if name in known:
        return name
    alike = [each for each in known if each.casefold() == name.casefold()]
    return alike[0] if len(alike) == 1 else name


def plain_meaning(value: Any, schema: dict[str, Any]) -> Any:
    """Gives what was surely meant by a value that the schema refuses, or None if that is not plain."""
    wanted = schema.get("type", [])
    if isinstance(value, float):
        # 1.000 may be a thousand.
        is_whole = value.is_integer() and len(repr(value).partition(".")[2]) < 3
        return int(value) if is_whole and "integer" in wanted else None
    if not isinstance(value, str):
        return None
    text = value.strip()
    choices = [schema["const"]] if "const" in schema else schema.get("enum")
    if choices:
        return next((each for each in choices if str(each).lower() == text.lower()), None)
    if schema.get("x-holds") == "language":
        return language_code(text)
    if schema.get("x-holds") == "copies" and not text.isdecimal():
        return as_copies(text)
    if "boolean" in wanted and text.lower() in _TRUTHS:
        return _TRUTHS[text.lower()]
    if "number" in wanted:
        return as_decimal(text)
    if "integer" in wanted:
        number = as_decimal(text)
        return plain_meaning(number, schema) if isinstance(number, float) else number
    return None
