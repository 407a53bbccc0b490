"""Finds the header of a sheet. The header is a row, and each of its cells is a column's heading."""
