"""Writes the objects that describe an embedded font, and that say what letters its glyphs stand for."""

import hashlib
from collections.abc import Mapping
from string import ascii_uppercase

import uharfbuzz
from pydyf import Array, Dictionary, Stream, String

from cardkit.output.pdf.font_files import FontFile
from cardkit.output.pdf.resources import Resources, compressed_stream
from cardkit.text.fonts import Font

GLYPH_UNITS = 1000  # PDF measures glyphs in thousandths of an em

_SYMBOLIC = 4  # the flag of a font whose glyphs are not just those of the Latin alphabet
_USUAL_STEM = 80  # required, but only of use to a reader that has to imitate a missing font
_SUBSET_TAG_LETTERS = 6
_MOST_CODES_IN_A_BLOCK = 100

_TO_UNICODE = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <ffff>
endcodespacerange
{blocks}
endcmap
CMapName currentdict /CMap defineresource pop
end
end"""


class EmbeddedFont:
    """A font file in a PDF. The code that draws a glyph is its number in that file, in two bytes."""

    def __init__(
        self, resources: Resources, original: Font, file: FontFile, widths: Mapping[int, int]
    ) -> None:
        self._resources = resources
        self._name = _subset_name(original, file)
        system = {"Registry": String("Adobe"), "Ordering": String("Identity"), "Supplement": 0}
        entries = {
            "Type": "/Font",
            "BaseFont": self._name,
            "CIDSystemInfo": Dictionary(system),
            "W": Array(f"{code} [{width}]" for code, width in widths.items()),
        }
        descriptor = _descriptor(original.harfbuzz, self._name)
        if file.is_cff:
            entries["Subtype"] = "/CIDFontType0"
            stream = compressed_stream(file.content, {"Subtype": "/CIDFontType0C"})
            descriptor["FontFile3"] = resources.store(stream)
        else:
            entries["Subtype"] = "/CIDFontType2"
            entries["CIDToGIDMap"] = "/Identity"
            stream = compressed_stream(file.content, {"Length1": len(file.content)})
            descriptor["FontFile2"] = resources.store(stream)
        entries["FontDescriptor"] = resources.store(descriptor)
        self._reference = resources.store(Dictionary(entries))

    def add_reading(self, letters_by_code: Mapping[int, str]) -> str:
        """Returns the name of a font that draws these glyphs, and in which a search finds those letters."""
        entries = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": self._name,
            "Encoding": "/Identity-H",
            "DescendantFonts": Array([self._reference]),
            "ToUnicode": self._resources.store(_to_unicode(letters_by_code)),
        }
        return self._resources.add("Font", Dictionary(entries))


def _subset_name(font: Font, file: FontFile) -> str:
    """A subset is named after its font, behind six capitals that tell it from any other subset."""
    digest = hashlib.sha256(file.content).digest()[:_SUBSET_TAG_LETTERS]
    tag = "".join(ascii_uppercase[byte % len(ascii_uppercase)] for byte in digest)
    return f"/{tag}+{font.postscript_name}"


def _descriptor(font: uharfbuzz.Font, name: str) -> Dictionary:
    scale = GLYPH_UNITS / font.face.upem
    extents = font.get_font_extents("ltr")
    ascent = round(extents.ascender * scale)
    descent = round(extents.descender * scale)
    cap_height = font.get_metric_position_with_fallback(uharfbuzz.OTMetricsTag.CAP_HEIGHT)
    entries = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": _SYMBOLIC,
        "FontBBox": Array([-GLYPH_UNITS, descent, 2 * GLYPH_UNITS, ascent]),
        "ItalicAngle": round(font.get_style_value(uharfbuzz.StyleTag.SLANT_ANGLE)),
        "Ascent": ascent,
        "Descent": descent,
        "CapHeight": round(cap_height * scale),
        "StemV": _USUAL_STEM,
    }
    return Dictionary(entries)


def _to_unicode(letters_by_code: Mapping[int, str]) -> Stream:
    lines = [
        f"<{code:04x}> <{letters.encode('utf-16-be').hex()}>" for code, letters in letters_by_code.items()
    ]
    blocks = []
    for start in range(0, len(lines), _MOST_CODES_IN_A_BLOCK):
        block = lines[start : start + _MOST_CODES_IN_A_BLOCK]
        blocks += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    return compressed_stream(_TO_UNICODE.format(blocks="\n".join(blocks)).encode())
