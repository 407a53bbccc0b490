"""How a language is written, as far as its code says, and which scripts cardkit cannot print."""

from dataclasses import dataclass
from functools import lru_cache

from cardkit.diagnostics import Message, Place, deck_error

# These follow the Unicode CLDR. Asking Babel would make every build load its data.
_RIGHT_TO_LEFT_SCRIPTS = "adlm arab aran hebr mand nkoo rohg samr syrc thaa yezi"
_RIGHT_TO_LEFT_LANGUAGES = (
    "acm aeb afb aii ajp apc ar arb arc arq ars ary arz azb bal bgn bqi brh ckb dv fa glk hbo he iw ji ks "
    "lrc mzn nqo pes pnb prs ps rhg sd sdh skr syr trw ug ur yi"
)
_RIGHT_TO_LEFT_IN_A_REGION = "az-iq az-ir ku-iq ku-ir pa-pk uz-af"

_IS_VERTICAL = Message("its lines run from top to bottom")
_HAS_NO_SPACES = Message("it has no spaces, and cardkit does not know where its words end")


@dataclass(frozen=True)
class UnprintableScript:
    """A script that cardkit cannot set correctly, whatever the font."""

    code: str  # in ISO 15924
    name: Message
    reason: Message
    blocks: tuple[range, ...]  # the numbers of its letters in Unicode


def _rare_script(name: str) -> Message:
    return Message("{name} script", name=name)


UNPRINTABLE_SCRIPTS = (
    UnprintableScript("Khmr", Message("Khmer script"), _HAS_NO_SPACES, (range(0x1780, 0x17D4),)),
    UnprintableScript("Laoo", Message("Lao script"), _HAS_NO_SPACES, (range(0x0E80, 0x0F00),)),
    UnprintableScript(
        "Mymr",
        Message("Burmese script"),
        _HAS_NO_SPACES,
        (range(0x1000, 0x10A0), range(0xA9E0, 0xAA00), range(0xAA60, 0xAA80)),
    ),
    UnprintableScript(
        "Mong", Message("traditional Mongolian script"), _IS_VERTICAL, (range(0x1800, 0x18B0),)
    ),
    UnprintableScript("Ahom", _rare_script("Ahom"), _HAS_NO_SPACES, (range(0x11700, 0x11750),)),
    UnprintableScript("Bali", Message("Balinese script"), _HAS_NO_SPACES, (range(0x1B00, 0x1B80),)),
    UnprintableScript("Java", Message("Javanese script"), _HAS_NO_SPACES, (range(0xA980, 0xA9E0),)),
    UnprintableScript("Lana", _rare_script("Tai Tham"), _HAS_NO_SPACES, (range(0x1A20, 0x1AB0),)),
    UnprintableScript("Tale", _rare_script("Tai Le"), _HAS_NO_SPACES, (range(0x1950, 0x1980),)),
    UnprintableScript("Talu", _rare_script("Tai Lue"), _HAS_NO_SPACES, (range(0x1980, 0x19E0),)),
    UnprintableScript("Tavt", _rare_script("Tai Viet"), _HAS_NO_SPACES, (range(0xAA80, 0xAAE0),)),
    UnprintableScript("Phag", _rare_script("Phags-pa"), _IS_VERTICAL, (range(0xA840, 0xA880),)),
    UnprintableScript("Sgnw", _rare_script("SignWriting"), _IS_VERTICAL, (range(0x1D800, 0x1DAB0),)),
)


@lru_cache(maxsize=256)
def is_right_to_left(language: str) -> bool:
    """Tells whether a language, such as "ar" or "pa-Arab", is written from right to left."""
    if script := _stated_script(language):
        return script.lower() in _RIGHT_TO_LEFT_SCRIPTS.split()
    code = language.lower()
    base = code.partition("-")[0]
    return base in _RIGHT_TO_LEFT_LANGUAGES.split() or code in _RIGHT_TO_LEFT_IN_A_REGION.split()


def script_of_language(language: str) -> str | None:
    """Returns the code of the script that a language is usually written in, such as "Arab" for "fa"."""
    from babel.core import get_global

    if script := _stated_script(language):
        return script
    usual_forms = get_global("likely_subtags")  # such as ja_Jpan_JP for ja
    for code in (language.replace("-", "_"), language.partition("-")[0]):
        if code in usual_forms:
            return str(usual_forms[code]).split("_")[1]
    return None


def unprintable_script_of(language: str) -> UnprintableScript | None:
    """Returns a language's script if it is one that cardkit cannot set."""
    code = script_of_language(language)
    for script in UNPRINTABLE_SCRIPTS:
        if script.code == code:
            return script
    return None


def require_printable(language: str, place: Place) -> None:
    """Raises DeckError for a language that cardkit cannot print, before anyone translates into it."""
    script = unprintable_script_of(language)
    if script is None:
        return
    message = Message(
        "the language {language} is written in {script}, which cardkit cannot set correctly: {reason}",
        language=language,
        script=script.name,
        reason=script.reason,
    )
    hint = Message(
        "put its texts in pictures; or, to write it in Latin letters, use the code {code}",
        code=f"{language.partition('-')[0]}-Latn",
    )
    raise deck_error("script", place, message, hint)


def _stated_script(language: str) -> str | None:
    """A script's code has four letters and follows the language's, as in sr-Latn."""
    _base, *subtags = language.split("-")
    if subtags and len(subtags[0]) == 4 and subtags[0].isalpha():
        return subtags[0]
    return None
