"""Print, check, audit and test-play card decks from a YAML catalogue.

The names in `__all__` are the public API. Every submodule is internal and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardkit.api.public import *  # noqa: F403
else:
    # The names are imported on first use, so that each command loads only what it needs.
    def __getattr__(name: str) -> object:
        public = import_module("cardkit.api.public")
        if name != "__all__" and name not in public.__all__:
            raise AttributeError(f"module 'cardkit' has no attribute {name!r}")
        return getattr(public, name)

    def __dir__() -> list[str]:
        return __getattr__("__all__")
