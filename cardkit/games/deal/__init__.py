"""Internal. Monopoly Deal: the only package that knows what a rent is."""
