"""Internal. Puts display lists on sheets and rulebook pages, and writes them as PDF."""
