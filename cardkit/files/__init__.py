"""Internal. Reads and writes users' files: strict YAML, tables, limits, locks and safe writes."""
