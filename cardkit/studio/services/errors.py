"""The ways in which the studio turns down a change."""


class ConflictError(Exception):
    """The page asked for a change to something that has changed since the page saw it."""
