"""The former place of `Captions`, until the studio uses `page_text.base_font`."""

from cardkit.output.print_sheets.captions import Captions

__all__ = ["Captions"]
