"""Internal. Writes pages as a PDF. Equal pages give equal bytes.

ReportLab keeps the file's structure, fonts and images. The drawing operators are written here,
because its canvas cannot kern and costs several times as much for each shape.
"""
