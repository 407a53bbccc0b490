"""Internal. Strict YAML: parsing with positions, schema checks, and edits that keep a file's comments."""
