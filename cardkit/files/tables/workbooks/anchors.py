"""Decides which row or column a picture belongs to, when it floats over the cells."""


def anchored_at(index: int, cell_size: float, offset: float, length: float) -> int:
    """Returns the row or column of a picture that starts `offset` into the one at `index`.

    A picture that was dropped a little too high or too far left starts at the far end of the cell before
    its own. `length` is its height or width.
    """
    starts_late = offset > cell_size / 2
    is_mostly_beyond = offset + length / 2 > cell_size
    if starts_late and is_mostly_beyond:
        return index + 1
    return index
