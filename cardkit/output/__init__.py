"""Internal. Turns display lists into files: print sheets, the rulebook, PDFs and exports.

`building` runs a build, and `exports.exporting` runs an export. Every length is in millimetres.
"""
