"""Internal. Spreadsheets and PO files, in and out."""
