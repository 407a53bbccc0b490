"""Internal. What a deck is made of: audits against a box, differences from another deck, and odds."""
