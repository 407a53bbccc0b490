"""The studio's own words, with those that each ruleset has for its fields and settings."""

from pathlib import Path

from cardkit.games import RULESETS
from cardkit.source.diagnostics import Problems
from cardkit.source.strict_yaml import read_yaml


def studio_words(studio: Path, language: str) -> dict[str, str]:
    folders = (*(ruleset.folder for ruleset in RULESETS.values()), studio)
    files = (read_yaml(folder / "words" / f"{language}.yaml", Problems()) for folder in folders)
    return {key: words for file in files for key, words in file.items()}
