"""Turns an SVG into a bitmap, with resvg. All of this runs in a worker process; `rendering` is the start."""
