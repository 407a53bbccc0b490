"""The studio's own words, with those that each ruleset has for its fields and settings."""

from pathlib import Path

from cardkit.diagnostics import Diagnostics
from cardkit.files.yaml.parsing import read_yaml
from cardkit.games import RULESETS


def studio_words(studio: Path, language: str) -> dict[str, str]:
    folders = (*(ruleset.folder for ruleset in RULESETS.values()), studio)
    files = (read_yaml(folder / "words" / f"{language}.yaml", Diagnostics()) for folder in folders)
    return {key: words for file in files for key, words in file.items()}
