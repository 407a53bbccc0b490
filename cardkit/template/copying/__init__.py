"""Copies one deck's look, the source's, to another deck, the target. Nothing here writes a file.

`look` reads what is to be copied, and `planning` works out the target's new files from it. Those are opened
for trial, so that `guards` can find the layers that the target's cards cannot fill. The copy is then planned
again, with a `when` on those layers.
"""
