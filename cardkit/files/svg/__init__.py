"""Reads SVG files as files: their XML, their size, and the pictures that they link to. It draws nothing."""
