"""Checks a YAML tree against a JSON Schema, and puts right the values that plainly mean one thing."""

from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from cardkit.diagnostics import Diagnostics, Message, check_format_version
from cardkit.files.loose_values import plain_meaning
from cardkit.files.schemas import Schema
from cardkit.files.yaml.schema_errors import explain, is_about_a_key
from cardkit.files.yaml.tree import Map, as_number, is_same

ValuePath = tuple[str | int, ...]  # keys, and positions in lists

# Putting a value right may bring other rules into force, as an effect's type does.
_ROUNDS_OF_CORRECTION = 2


def _is_integer(_checker: object, value: object) -> bool:
    """JSON Schema counts 2.0 as an integer, but it would print as "2.0"."""
    return type(value) is int


_Validator = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator, type_checker=Draft202012Validator.TYPE_CHECKER.redefine("integer", _is_integer)
)


def check_format(data: Map, schema: Schema) -> None:
    """Refuses a file from a later cardkit before its unknown keys can confuse anyone."""
    version = data.get("format")
    if isinstance(version, str):
        version = as_number(version.strip())
    if type(version) is int:
        known_version = schema["properties"]["format"]["const"]
        check_format_version(version, known_version, data.at("format"))


def is_valid(data: object, schema: Schema) -> bool:
    """Tells whether some values meet a schema just as they are."""
    return bool(_Validator(schema).is_valid(data))


def validate(data: Map, schema: Schema, subject: Message, diagnostics: Diagnostics) -> set[ValuePath]:
    """Reports every error, and returns the path of each value that is wrong, absent or unknown.

    `subject` names what `data` is, such as "card fox". A value that the schema refuses but that plainly
    means one thing, such as "12" for 12, is put right in `data`.
    """
    validator = _Validator(schema)
    errors = list(validator.iter_errors(data))
    for _ in range(_ROUNDS_OF_CORRECTION):
        if _correct_loose_values(data, errors):
            errors = list(validator.iter_errors(data))

    wrong_paths: set[ValuePath] = set()
    for error in errors:
        if _follows_from_wrong_type(error):
            continue
        explanation = explain(error, data, subject)
        diagnostics.add(explanation.diagnostics)
        path = tuple(error.absolute_path)
        if explanation.keys:
            wrong_paths.update((*path, key) for key in explanation.keys)
        else:
            wrong_paths.add(path)
    return wrong_paths


def _correct_loose_values(data: Map, errors: list[ValidationError]) -> bool:
    """Returns whether any value was changed."""
    has_changed = False
    for error in errors:
        if is_about_a_key(error) or not error.absolute_path or not isinstance(error.schema, dict):
            continue
        *steps, last_step = error.absolute_path
        holder: Any = data
        for step in steps:
            holder = holder[step]
        meant = plain_meaning(error.instance, error.schema)
        if meant is not None and not is_same(meant, holder[last_step]):
            holder[last_step] = meant
            has_changed = True
    return has_changed


def _follows_from_wrong_type(error: ValidationError) -> bool:
    """Returns whether a value breaks a rule while it is also of the wrong type, which says enough."""
    if error.validator in ("type", "required", "additionalProperties") or is_about_a_key(error):
        return False
    if not isinstance(error.schema, dict) or "type" not in error.schema:
        return False
    return not _Validator({"type": error.schema["type"]}).is_valid(error.instance)
