"""Decides which row or column a picture belongs to, when it floats over the cells."""


def anchored_at(index: int, size: float, offset: float, length: float) -> int:
    """The picture starts `offset` into the row or column `index`, which is `size` across.

    One that was dropped a little too high or too far left starts at the far end of the cell before its own.
    """
    starts_late = offset > size / 2
    is_mostly_beyond = offset + length / 2 > size
    return index + 1 if starts_late and is_mostly_beyond else index
