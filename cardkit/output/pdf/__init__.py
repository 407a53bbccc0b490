"""Internal. Writes pages as a PDF. Equal pages give equal bytes.

pydyf numbers the file's objects and writes them out, and HarfBuzz cuts each font down to the glyphs that are
used. The drawing operators are written here as plain text, which is faster than a call for each.
"""
