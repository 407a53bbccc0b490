"""Internal. The studio: requests in, plain data out, and no logic of its own."""
