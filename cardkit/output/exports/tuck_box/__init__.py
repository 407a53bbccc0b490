"""Internal. Makes a tuck box for a deck: its flat shape, its artwork, and the pages to print."""
