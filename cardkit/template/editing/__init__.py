"""Changes the layers in a deck's template files, as a person would by hand."""
