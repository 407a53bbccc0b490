"""Checks a YAML tree against a JSON Schema, and says what is wrong in the user's terms."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from cardkit.diagnostics import Diagnostics, Message, Place, check_format_version, quoted, suggest
from cardkit.files.loose_values import plain_meaning
from cardkit.files.schemas import SCHEMAS as SCHEMAS
from cardkit.files.schemas import Schema as Schema
from cardkit.files.schemas import read_schema as read_schema
from cardkit.files.yaml.parsing import as_number
from cardkit.files.yaml.syntax_errors import IN_QUOTES
from cardkit.files.yaml.tree import Map, Seq, is_same

_TYPE_NAMES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "a group of settings",
}

# JSON Schema counts 2.0 as an integer, but it would print as "2.0".
_Validator = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator,
    type_checker=Draft202012Validator.TYPE_CHECKER.redefine("integer", lambda _, value: type(value) is int),
)


def check_format(data: Map, schema: Schema) -> None:
    """Refuses a file from a later cardkit before its unknown keys can confuse anyone."""
    version, known = data.get("format"), schema["properties"]["format"]["const"]
    if isinstance(version, str):
        version = as_number(version.strip())
    if type(version) is int:
        check_format_version(version, known, data.at("format"))


def validate(
    data: Map, schema: Schema, subject: Message, diagnostics: Diagnostics
) -> set[tuple[str | int, ...]]:
    """Reports every fault, and returns the path of each value that is wrong, absent or unknown.

    A value that is refused but plainly means one thing, such as "12" for 12, is put right in `data`.
    """
    validator = _Validator(schema)
    errors = list(validator.iter_errors(data))
    # Putting a value right may bring other rules into force, as an effect's type does. So it is done twice.
    for _ in range(2):
        if _put_right(data, errors):
            errors = list(validator.iter_errors(data))

    faulty: set[tuple[str | int, ...]] = set()
    for error in errors:
        path = tuple(error.absolute_path)
        for fault in _explain(error, data, path, subject):
            faulty.add(path if fault.key is None else (*path, fault.key))
            if fault.message:
                diagnostics.error(fault.code, fault.place, fault.message, fault.hint)
    return faulty


def _put_right(data: Map, errors: list[ValidationError]) -> bool:
    """Returns whether any value was changed."""
    has_changed = False
    for error in errors:
        is_about_a_key = "propertyNames" in error.schema_path
        if is_about_a_key or not error.absolute_path or not isinstance(error.schema, dict):
            continue
        *steps, last = error.absolute_path
        holder: Any = data
        for step in steps:
            holder = holder[step]
        meant = plain_meaning(error.instance, error.schema)
        if meant is not None and not is_same(meant, holder[last]):
            holder[last] = meant
            has_changed = True
    return has_changed


@dataclass(frozen=True)
class _Fault:
    code: str
    place: Place
    message: str  # empty when another fault already tells the story
    hint: str
    key: str | None = None


def _explain(
    error: ValidationError, data: Map, path: tuple[str | int, ...], subject: Message
) -> Iterator[_Fault]:
    schema: Any = error.schema
    value: Any = data
    place = data.place
    for step in path:
        place, value = value.places[step], value[step]
    name = ".".join(str(step + 1) if isinstance(step, int) else step for step in path)
    what = f"{quoted(name)} of {subject}" if name else subject

    if "propertyNames" in error.schema_path:
        key = str(error.instance)
        message = f"{quoted(key)} cannot be a name in {what}"
        yield _Fault("invalid-value", value.key_places[key], message, _advice(schema), key)
    elif error.validator == "additionalProperties":
        yield from _unknown_keys(value, schema, what)
    elif error.validator == "required":
        yield from _missing_keys(value, schema, what)
    elif error.validator == "type" or _is_of_wrong_type(value, schema):
        if error.validator == "type":
            yield _wrong_type(value, schema, place, what)
    elif error.validator == "enum":
        hint = suggest(str(value), map(str, schema["enum"]))
        yield _Fault("invalid-value", place, f"{what} cannot be {_shown(value)}", hint)
    else:
        yield _Fault("invalid-value", place, f"{what} {_broken_rule(error)}", _advice(schema, value))


def _is_of_wrong_type(value: Any, schema: Schema) -> bool:
    return "type" in schema and not _Validator({"type": schema["type"]}).is_valid(value)


def _unknown_keys(node: Map, schema: Schema, what: str) -> Iterator[_Fault]:
    known = schema.get("properties", {})
    for key in node:
        if key in known:
            continue
        if node[key] is None and ":" not in _after(node.key_places[key]):
            hint = "inside { }, a comma ends the text before it: put that text in quotes"
        else:
            hint = schema.get("x-hints", {}).get(key.lower()) or suggest(
                key, known, schema.get("x-otherwise", "")
            )
        yield _Fault("unknown-key", node.key_places[key], f"unknown key {quoted(key)} in {what}", hint, key)


def _after(place: Place) -> str:
    return place.file.line(place.line)[place.column - 1 + place.width :].lstrip()[:1]


def _missing_keys(node: Map, schema: Schema, what: str) -> Iterator[_Fault]:
    known = schema.get("properties", {})
    closed = schema.get("additionalProperties") is False
    meant = [suggest(key, known, otherwise="-") for key in node if closed and key not in known]
    for key in schema["required"]:
        if key not in node:
            message = "" if suggest(key, [key]) in meant else f"{what} has no {quoted(key)}"
            about = known.get(key, {})
            hint = f"add it, such as {key}: {_example(about)}" if _example(about) else "add it"
            yield _Fault("missing-key", node.place, message, hint, key)


def _wrong_type(value: Any, schema: Schema, place: Place, what: str) -> _Fault:
    types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    if value is None:
        return _Fault("wrong-type", place, f"{what} has no value", "give it one, or remove it")
    is_text = schema.get("format") == "text"
    wanted = "text" if is_text else " or ".join(_TYPE_NAMES[each] for each in types)
    typed = str(value).strip() if not isinstance(value, Map | Seq) else ""
    if is_text or types == ["string"]:
        reads_as = {Map: "YAML reads { } as a group; ", Seq: "YAML reads [ ] as a list; "}
        hint = reads_as.get(type(value), "") + IN_QUOTES
    elif types == ["boolean"]:
        hint = "write true or false"
    elif "integer" in types or "number" in types:
        hint = _number_hint(typed, whole="number" not in types) or _advice(schema)
    else:
        hint = _advice(schema)
    return _Fault("wrong-type", place, f"{what} must be {wanted}, not {_shown(value)}", hint)


def _number_hint(typed: str, whole: bool) -> str:
    if zeros := re.fullmatch(r"0+([0-9]+)", typed):
        return f"write {zeros[1]}, without the leading zero: other YAML tools would read it as octal"
    if re.fullmatch(r"[0-9]+(:[0-9]+)+", typed):
        return "a number cannot hold a colon: write one plain number"
    if whole and (decimals := re.fullmatch(r"([0-9]+)[.,]([0-9]+)", typed)):
        return "leave out the decimals" if len(decimals[2]) != 3 else "write only digits, with no separator"
    if re.fullmatch(r"-?[0-9]+,[0-9]+", typed):
        return "write decimals with a point, and thousands with no separator"
    if digits := re.search(r"-?[0-9]+(\.[0-9]+)?", typed):
        return f"write the number alone, with no plus sign or unit, such as {digits[0][:15]}"
    return ""


def _broken_rule(error: ValidationError) -> str:
    bound: Any = error.validator_value
    match error.validator:
        case "minimum":
            return f"must be at least {bound:,}, not {error.instance}"
        case "exclusiveMinimum":
            return f"must be more than {bound:,}, not {error.instance}"
        case "maximum":
            return f"is {error.instance}, over the limit of {bound:,}"
        case "minItems" | "minLength" | "minProperties" if bound == 1:
            return "is empty"
        case "minItems":
            return f"must list at least {bound} entries"
        case "maxItems" | "maxProperties":
            return f"may list at most {bound} entries"
        case "uniqueItems":
            return "lists an entry twice"
        case _:
            return f"cannot be {_shown(error.instance)}"


def _advice(schema: Schema, value: Any = None) -> str:
    if isinstance(value, str) and value[:1] in ("“", "‘", "«"):
        return 'replace the curly quotes with straight ones: "'
    description = schema.get("description", "").rstrip(".")
    example = f"For example: {_example(schema)}" if _example(schema) else ""
    return ". ".join(part for part in (description, example) if part) or "correct the value"


def _example(schema: Schema) -> str:
    for keyword in ("examples", "enum"):
        if keyword in schema:
            return _as_yaml(schema[keyword][0])
    return next((_as_yaml(schema[keyword]) for keyword in ("const", "default") if keyword in schema), "")


def _as_yaml(value: Any) -> str:
    return re.sub(r'"([A-Za-z][\w ./-]*)"', r"\1", json.dumps(value, ensure_ascii=False))


def _shown(value: Any) -> str:
    if isinstance(value, Map | Seq):
        return _TYPE_NAMES["object" if isinstance(value, Map) else "array"]
    if value is None:
        return "empty"
    return quoted(value) if isinstance(value, str) else str(value).lower()
