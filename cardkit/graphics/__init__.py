"""Internal. Geometry, inks, outlines, pictures, and the shapes of a display list."""
