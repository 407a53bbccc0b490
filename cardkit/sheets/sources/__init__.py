"""Opens what is imported (a file, a link or a folder of faces), and selects its sheets of cards."""
