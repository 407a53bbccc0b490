"""Internal. Fonts, words, line breaking, and fitting a text into its box."""
