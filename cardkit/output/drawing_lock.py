"""The lock that lets several threads draw: neither PDFium nor a loaded template is thread-safe."""

import threading

DRAWING = threading.RLock()  # a thread holds this while it uses either
