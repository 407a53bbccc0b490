"""Checks a YAML tree against a JSON Schema."""

from cardkit.diagnostics import Diagnostics, Message, check_format_version
from cardkit.files.schemas import Schema
from cardkit.files.yaml.schema_matching import is_surely_valid
from cardkit.files.yaml.tree import Map, ValuePath, as_number


def check_format(data: Map, schema: Schema) -> None:
    """Refuses a file from a later cardkit before its unknown keys can confuse anyone."""
    version = data.get("format")
    if isinstance(version, str):
        version = as_number(version.strip())
    if type(version) is int:
        known_version = schema["properties"]["format"]["const"]
        check_format_version(version, known_version, data.at("format"))


def validate(data: Map, schema: Schema, subject: Message, diagnostics: Diagnostics) -> set[ValuePath]:
    """Reports every error, and returns the path of each value that is wrong, absent or unknown.

    `subject` names what `data` is, such as "card fox". A value that the schema refuses but that plainly
    means one thing, such as "12" for 12, is put right in `data`.
    """
    if is_surely_valid(data, schema):
        return set()
    from cardkit.files.yaml.schema_reports import report_errors  # jsonschema is slow to load

    return report_errors(data, schema, subject, diagnostics)
