"""Internal. Measures text: fonts, shaping, line breaking and fitting. Nothing here draws."""
