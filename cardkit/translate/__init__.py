"""Internal. Changes to a deck's texts and translations, and the files that translators work on."""
