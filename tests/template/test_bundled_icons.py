"""A bundled icon is read only when it is drawn, so a fault in one would wait for the deck that uses it."""

import pytest

from cardkit.files.bundled import bundled
from cardkit.template.loading.icon_sets import read_icon_set

FILES = sorted(path for folder in bundled("templates").values() for path in folder.rglob("*.yaml"))


@pytest.mark.parametrize("path", [path for path in FILES if read_icon_set(path)], ids=lambda path: path.name)
def test_every_bundled_icon_can_be_read(path):
    for name, icon in read_icon_set(path).items():
        assert any(part.outline for part in icon.parts), name
