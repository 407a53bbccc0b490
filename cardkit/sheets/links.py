"""Fetches a list of cards from a link."""

import ssl
import sys
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote, urlsplit
from urllib.request import urlopen

from cardkit.diagnostics import DeckError, deck_error, whole_file
from cardkit.files import limits
from cardkit.files.reading import too_large
from cardkit.sheets.google_links import download_links

_SECONDS = 30
_SHARE = 'in Google Sheets or Drive, choose Share and then "Anyone with the link"; or download it as XLSX'
_LINK = Path("the link")  # what a message blames


def is_link(text: str) -> bool:
    return text.lower().startswith(("http://", "https://"))


def fetch(link: str, whole_workbook: bool) -> tuple[bytes, Path]:
    """Gives what the link holds, and a name to blame."""
    try:
        addresses, path = download_links(link, whole_workbook), urlsplit(link).path
    except ValueError as error:
        raise _unreachable(error) from error
    if "/drive/" in path and "/folders/" in path:
        hint = "open the list itself, and copy its link; or download the folder"
        raise deck_error(
            "link", whole_file(_LINK), "it leads to a folder of Google Drive, not to a list", hint
        )
    content = _first_download(addresses)
    if len(content) > limits.WORKBOOK_BYTES:
        raise too_large(_LINK, limits.WORKBOOK_BYTES)
    ending = Path(path).suffix  # YAML alone is not known by what it holds
    return content, _LINK.with_suffix(ending) if ending in (".yaml", ".yml") else _LINK


def _first_download(addresses: list[str]) -> bytes:
    """Tries each address in turn. If all fail, the first one's refusal is the one to tell of."""
    refusals = []
    for address in addresses:
        try:
            return _download(address)
        except DeckError as error:
            refusals.append(error)
    raise refusals[0]


def _download(address: str) -> bytes:
    try:
        with urlopen(quote(address, safe="%/:?&=#[]@+,;"), timeout=_SECONDS) as response:
            content: bytes = response.read(limits.WORKBOOK_BYTES + 1)
            if response.length and len(content) <= limits.WORKBOOK_BYTES:
                raise HTTPException("the download was cut short")
    except HTTPError as error:
        error.close()
        message = f"the server refused it ({error.code})"
        raise deck_error("link", whole_file(_LINK), message, f"check the link; {_SHARE}") from error
    except (OSError, HTTPException, ValueError) as error:
        raise _unreachable(error) from error
    if content.lstrip()[:9].lower().startswith((b"<!doctype", b"<html")):
        raise deck_error(
            "link", whole_file(_LINK), "it gives a web page, most likely one to sign in on", _SHARE
        )
    return content


def _unreachable(error: Exception) -> DeckError:
    cause = error if isinstance(error, ssl.SSLError) else getattr(error, "reason", error)
    hint = "check the link and the connection"
    if isinstance(cause, ssl.SSLCertVerificationError):
        hint = _certificate_advice(sys.platform)
    return deck_error("link", whole_file(_LINK), f"it cannot be fetched: {cause}", hint)


def _certificate_advice(system: str) -> str:
    if system == "darwin":  # the Python from python.org comes with no certificates
        folder = f"Python {sys.version_info.major}.{sys.version_info.minor}"
        remedy = (
            f'open the folder "{folder}" in Applications, and double-click "Install Certificates.command"'
        )
    elif system == "win32":  # Windows fetches a root certificate when it is first needed
        remedy = "open the link once in Edge, check the computer's date, and try again"
    else:
        remedy = "check the computer's date, and that the package ca-certificates is installed"
    return f"{remedy}; or download the list in a browser, and import that file"
