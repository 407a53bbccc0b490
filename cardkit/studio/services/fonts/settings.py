"""Reads and changes the value of `font`, in a deck or in a translation, by what the studio uses fonts for."""

from collections.abc import Mapping
from typing import Literal, get_args

from cardkit.deck.named_fonts import FALLBACK
from cardkit.files.yaml.tree import plain_copy
from cardkit.translate.edition import Edition

Use = Literal["text", "title", "fallback"]
USES: tuple[Use, ...] = get_args(Use)

Setting = dict[str, str | list[str]]  # the value of `font`, as a group

KEYS: dict[Use, tuple[str, ...]] = {
    "text": ("regular", "bold", "italic", "bold_italic"),
    "title": ("title",),
    "fallback": (FALLBACK,),
}


def setting_of(edition: Edition) -> Setting:
    """Returns the fonts that an edition's own file names."""
    if edition.translation is None:
        font = edition.deck.source.get("font")
    else:
        font = edition.translation.settings.get("font")
    if isinstance(font, str):
        return {"regular": font}
    return dict(plain_copy(font or {}))


def names_for(setting: Setting, use: Use) -> list[str]:
    """Returns the fonts for a use. Of those for text, it gives only the plainest."""
    for key in KEYS[use]:
        names = setting.get(key)
        if isinstance(names, list):
            return names
        if names:
            return [names]
    return []


def with_fonts(setting: Setting, use: Use, names: Mapping[str, str]) -> Setting:
    """Returns a setting with new fonts for a use, by their keys. One for other letters joins the rest."""
    if use == "fallback":
        return _with_fallbacks(setting, [*names_for(setting, use), names[FALLBACK]])
    others = {key: value for key, value in setting.items() if key not in KEYS[use]}
    return {**others, **names}


def without_fonts(setting: Setting, use: Use, name: str | None) -> Setting:
    """Returns a setting with no font for a use. Of those for other letters, one may be named to go alone."""
    if use == "fallback" and name:
        return _with_fallbacks(setting, [each for each in names_for(setting, use) if each != name])
    return {key: value for key, value in setting.items() if key not in KEYS[use]}


def shortest(setting: Setting) -> Setting | str | None:
    """Returns a setting as it is saved: a lone regular font needs no group."""
    if list(setting) == ["regular"]:
        return str(setting["regular"])
    return setting or None


def _with_fallbacks(setting: Setting, names: list[str]) -> Setting:
    distinct = list(dict.fromkeys(names))
    if not distinct:
        return {key: value for key, value in setting.items() if key != FALLBACK}
    if len(distinct) == 1:
        return {**setting, FALLBACK: distinct[0]}
    return {**setting, FALLBACK: distinct}
