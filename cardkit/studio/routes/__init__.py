"""Internal. The studio's addresses. Each reads a request and calls a service."""
