"""Internal. The words of the studio's page, one module for each screen.

The page asks for a word by its key, as in t("home.where", { folder }), and fills the placeholders itself.
So these messages have no arguments, and a Plural's count is only a stand-in for the page's.
"""

from cardkit.api.games import ruleset_words
from cardkit.studio.words import (
    audit,
    cards,
    design,
    design_settings,
    effects,
    fonts,
    forms,
    free_table,
    game,
    general,
    headlines,
    home,
    icons,
    importing,
    looks,
    play,
    playtest,
    printing,
    rulebook,
    sets,
    translate,
)

PAGE_WORDS = {
    **general.WORDS,
    **home.WORDS,
    **importing.WORDS,
    **cards.WORDS,
    **design.WORDS,
    **design_settings.WORDS,
    **effects.WORDS,
    **fonts.WORDS,
    **forms.WORDS,
    **looks.WORDS,
    **icons.WORDS,
    **headlines.WORDS,
    **translate.WORDS,
    **audit.WORDS,
    **printing.WORDS,
    **rulebook.WORDS,
    **sets.WORDS,
    **play.WORDS,
    **playtest.WORDS,
    **game.WORDS,
    **free_table.WORDS,
}
ALL_WORDS = {**ruleset_words(), **PAGE_WORDS}  # with those that each game has for its own fields
