"""A deck's own script: editing it, starting it from an example, and trying it on some games."""
