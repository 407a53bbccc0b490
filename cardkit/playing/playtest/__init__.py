"""Internal. Many games, their statistics, and reports. It knows no game's rules."""
