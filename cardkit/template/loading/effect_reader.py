"""Reads the `opacity`, `shadow`, `outline`, `clip` and `bar` of a layer or a style."""

from dataclasses import replace

from cardkit.diagnostics import Message, quoted
from cardkit.files.yaml.tree import Map
from cardkit.template.bars import Bar, as_amount, no_range
from cardkit.template.expressions import Expression
from cardkit.template.layer_effects import Effects, OutlineSetting, ShadowSetting
from cardkit.template.layers import Clip
from cardkit.template.loading.gradient_reader import read_share
from cardkit.template.loading.value_reader import ValueReader, basic_clip
from cardkit.template.styles import DEFAULT_INK

_USUAL_SHADOW = ShadowSetting(DEFAULT_INK, opacity=0.6, right=0.4, down=0.4, blur=0.8)
_ZERO = Expression(0)


def read_effects(source: Map, base: Effects | None, values: ValueReader) -> Effects:
    """Returns the effects of a style, if there is one, with those that `source` gives in their place."""
    effects = base or Effects()
    if "opacity" in source:
        effects = replace(effects, opacity=read_share(source, "opacity", values))
    if "shadow" in source:
        effects = replace(effects, shadow=_read_shadow(source, values))
    if "outline" in source:
        effects = replace(effects, outline=_read_outline(source, values))
    if "decorative" in source:
        effects = replace(effects, is_decorative=source["decorative"])
    if "clip" in source:
        effects = replace(effects, clip=_read_clip(source, values))
    if "bar" in source:
        effects = replace(effects, bar=_read_bar(source["bar"], values))
    return effects


def _read_shadow(source: Map, values: ValueReader) -> ShadowSetting | None:
    settings = source["shadow"]
    if isinstance(settings, bool):
        return _USUAL_SHADOW if settings else None
    shadow = replace(_USUAL_SHADOW, blur=settings.get("blur", _USUAL_SHADOW.blur))
    if "ink" in settings:
        shadow = replace(shadow, ink=values.expression(settings, "ink"))
    if "opacity" in settings:
        shadow = replace(shadow, opacity=read_share(settings, "opacity", values))
    if "offset" in settings:
        right, down = settings["offset"]
        shadow = replace(shadow, right=right, down=down)
    return shadow


def _read_outline(source: Map, values: ValueReader) -> OutlineSetting | None:
    settings = source["outline"]
    if isinstance(settings, bool):
        return OutlineSetting(DEFAULT_INK, width=None) if settings else None
    if isinstance(settings, str):
        return OutlineSetting(values.expression(source, "outline"), width=None)
    ink = values.expression(settings, "ink") if "ink" in settings else DEFAULT_INK
    return OutlineSetting(ink, settings.get("width"))


def _read_clip(source: Map, values: ValueReader) -> Clip | None:
    settings = source["clip"]
    if isinstance(settings, Map):
        view = None
        if "view" in settings:
            width, height = settings["view"]
            view = (width, height)
        return Clip("path", path=values.outline(settings), view=view)
    if source["type"] == "image":
        return basic_clip(source)
    return None  # a group clips itself to the basic shapes


def _read_bar(source: Map, values: ValueReader) -> Bar:
    amount = _read_amount(source, "field", values)
    least = _read_amount(source, "least", values) if "least" in source else _ZERO
    most = _read_amount(source, "most", values)
    if not least.paths and not most.paths:
        start = as_amount(least.literal)
        end = as_amount(most.literal)
        if start is not None and end is not None and end <= start:
            error = no_range(start, end)
            values.error(source.at("most"), error.message, error.hint)
    return Bar(amount, least, most, starts_at=source.get("from", "left"))


def _read_amount(source: Map, key: str, values: ValueReader) -> Expression:
    """Reads a number, or a field, whose braces may be left out as they may in a condition."""
    written = source[key]
    if isinstance(written, str) and as_amount(written) is None and not written.startswith("{"):
        written = "{" + written + "}"
    amount = values.parsed_expression(written, source.at(key))
    if amount is DEFAULT_INK:  # it was badly written, and has been reported
        return amount
    has_wrong_literal = amount.literal is not None and as_amount(amount.literal) is None
    if amount.filters or has_wrong_literal:
        message = Message("{value} is not a number or a field", value=quoted(source[key]))
        hint = Message("write it like {example}", example='10, attack, "{attack|or 0}"')
        values.error(source.at(key), message, hint)
    return amount
