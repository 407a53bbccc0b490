"""Internal. Makes a deck's files for other hands: pictures, print shops, Tabletop Simulator, a box.

A new format is named in `options.Format`, gets a module of its own, and is called from `exporting`.
"""
