"""Internal. The work behind the Translate screen: its rows, its previews and its saves."""
