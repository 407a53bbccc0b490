"""Internal. A deck that stays open while it is edited, drawn, printed and played."""
