"""The import screen's work: keeping the uploaded files and the choices, and showing what they would give."""
