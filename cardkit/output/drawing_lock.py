"""The lock that lets several threads draw: neither ReportLab nor PDFium is thread-safe."""

import threading

DRAWING = threading.RLock()  # a thread holds this while it calls either library
