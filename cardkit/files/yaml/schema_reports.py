"""Reports where a YAML tree breaks its JSON Schema, and puts right the values that plainly mean one thing."""

from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from cardkit.diagnostics import Diagnostics, Message
from cardkit.files.loose_values import plain_meaning
from cardkit.files.schemas import Schema
from cardkit.files.yaml.schema_errors import explain, is_about_a_key
from cardkit.files.yaml.schema_matching import is_of_type
from cardkit.files.yaml.tree import Map, ValuePath, is_same

# Putting a value right may bring other rules into force, as an effect's type does.
_ROUNDS_OF_CORRECTION = 2


def _is_integer(_checker: object, value: object) -> bool:
    """JSON Schema counts 2.0 as an integer, but it would print as "2.0"."""
    return is_of_type(value, "integer")


_Validator = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator, type_checker=Draft202012Validator.TYPE_CHECKER.redefine("integer", _is_integer)
)


def report_errors(data: Map, schema: Schema, subject: Message, diagnostics: Diagnostics) -> set[ValuePath]:
    """Does the work of `validate` for data that may break its schema."""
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
