"""The files that translators work on: PO, XLSX and CSV, written out and read back."""
