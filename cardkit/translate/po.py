"""Texts as a gettext PO file. Each text's key is its msgctxt."""

import codecs
import re
from collections.abc import Iterable
from pathlib import Path

import polib

from cardkit.diagnostics import Diagnostics, Place, SourceFile, check_format_version, deck_error
from cardkit.files.reading import as_text
from cardkit.files.tables.sheet import clean
from cardkit.translate.exchange import ADVICE, FORMAT, Delivery, Incoming, Outgoing

_FORMAT_HEADER = "X-Cardkit-Format"
_CHARSET = re.compile(rb"charset=([\w-]+)")
_KEYWORD = re.compile(r'^msgid\s+"', re.MULTILINE)
# polib takes a line's last letter for its closing quote.
_SOUND_LINE = re.compile(r'\s*(#.*|(msg[a-z_]+(\[\d+\])?\s+)?"([^"\\]|\\[^x]|\\x[0-9a-fA-F])*")?\s*')
_ESCAPE = re.compile(r"\\(?:(?P<octal>[0-7]{1,3})|x(?P<hex>[0-9a-fA-F]{1,2})|.)")
_ESCAPED_BYTES = re.compile("[\udc80-\udcff]+")


def write_po(title: str, source_language: str, language: str, messages: Iterable[Outgoing]) -> bytes:
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.header = ADVICE
    catalogue.metadata = {
        "Project-Id-Version": title,
        "PO-Revision-Date": "",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "X-Source-Language": source_language.replace("-", "_"),
        _FORMAT_HEADER: str(FORMAT),
    }
    for each in messages:
        notes = [each.context, f"Room for about {each.room} letters." if each.room else "", each.stamp]
        catalogue.append(
            polib.POEntry(
                msgctxt=each.key,
                msgid=clean(each.source),
                msgstr=clean(each.text),
                comment="\n".join(filter(None, notes)),
                flags=["fuzzy"] if each.is_stale else [],
            )
        )
    return str(catalogue).encode()


def is_po(content: bytes, path: Path) -> bool:
    sample = content[:20_000].replace(b"\0", b"").decode("latin-1")
    return path.suffix.lower() in (".po", ".pot") or bool(_KEYWORD.search(sample))


def read_po(content: bytes, path: Path, diagnostics: Diagnostics) -> Delivery:
    charset = _declared_charset(content)
    # An editor may have saved the file in another encoding than its header says, most often UTF-8.
    is_utf8 = content.decode("utf-8", "ignore").encode() == content
    source = as_text(content, path, diagnostics, None if is_utf8 else charset)
    catalogue = _parsed(source)
    version = catalogue.metadata.get(_FORMAT_HEADER, "")
    if version.isdecimal():
        check_format_version(int(version[:6]), FORMAT, Place(source, 1))
    messages = []
    for entry in catalogue:
        place = Place(source, max(1, (entry.linenum or 0) - 1))
        if entry.msgid_plural:
            hint = "keep one msgstr, and write the forms as {number|plural # card/# cards}"
            diagnostics.error("syntax", place, "this entry has gettext's plural forms", hint)
        elif not entry.obsolete:
            key, original, text = (
                _with_escaped_letters(each, charset, place)
                for each in (entry.msgctxt or "", entry.msgid, entry.msgstr)
            )
            messages.append(Incoming(key, original, text, entry.fuzzy, entry.comment, place))
    language = catalogue.metadata.get("Language", "").partition(".")[0].removesuffix("@euro")  # de_DE.UTF-8
    return Delivery(language or None, messages, Place(source, 1))


def _declared_charset(content: bytes) -> str | None:
    """Gives the encoding that the header names, if that is known and is not UTF-8."""
    declared = _CHARSET.search(content[:5000])
    if declared is None:
        return None
    try:
        name = codecs.lookup(declared[1].decode()).name
        "".encode(name)
    except LookupError:
        return None
    return None if name in ("utf-8", "ascii") else name


def _as_byte(escape: re.Match[str]) -> str:
    """Resolves the escapes that polib would leave as text.

    An octal or hexadecimal one is a byte, and a letter may take several, even on different lines. So a byte
    beyond ASCII goes through polib as a lone surrogate, and `_with_escaped_letters` decodes each run of them.
    """
    if escape[0] in ("\\'", "\\?"):
        return escape[0][1]
    if not escape["octal"] and not escape["hex"]:
        return escape[0]
    byte = int(escape["octal"], 8) % 256 if escape["octal"] else int(escape["hex"], 16)
    return polib.escape(bytes([byte]).decode("ascii", "surrogateescape"))


def _with_escaped_letters(text: str, charset: str | None, place: Place) -> str:
    def letters(found: re.Match[str]) -> str:
        return found[0].encode("ascii", "surrogateescape").decode(charset or "utf-8")

    try:
        return clean(_ESCAPED_BYTES.sub(letters, text))
    except UnicodeError as error:
        message = f"the escapes in this entry spell no letter in the file's encoding, {charset or 'UTF-8'}"
        raise deck_error("encoding", place, message, "type the letters themselves") from error


def _parsed(source: SourceFile) -> polib.POFile:
    hint = 'put each text between straight quotes, with \\" for a quote inside it; or use a PO editor'
    lines = []
    for number, line in enumerate(source.text.split("\n"), 1):
        if not _SOUND_LINE.fullmatch(line):
            raise deck_error("syntax", Place(source, number, 1, len(line)), "this line is not valid PO", hint)
        is_comment = line.lstrip().startswith("#")
        lines.append(line if is_comment else _ESCAPE.sub(_as_byte, line))
    try:
        # With the line break it cannot be taken for a file's name.
        return polib.pofile("\n" + clean("\n".join(lines)), encoding="utf-8")
    except (OSError, ValueError, IndexError) as error:
        line_number = int(found[1]) - 1 if (found := re.search(r"line (\d+)", str(error))) else 1
        raise deck_error("syntax", Place(source, line_number), "this line is not valid PO", hint) from error
