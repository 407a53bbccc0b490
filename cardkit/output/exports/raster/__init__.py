"""Internal. Makes PNG files of cards, by way of PDFs, so that they look just as a print does.

`card_pages` sets each side of each card aside in scratch PDFs. A format says which of those pages each of its
pictures shows, in `plans`. `workers` then has `rendering` make the pictures, on all cores.
"""
