"""Internal. Users' files: strict YAML with positions, diagnostics, and safe reads and writes."""
