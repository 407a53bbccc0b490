"""Fetches a sheet from a link. A Google Sheets link is turned into the one that downloads it."""

import re
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote, urlsplit
from urllib.request import urlopen

from cardkit.source import limits
from cardkit.source.diagnostics import refusal, whole_file
from cardkit.source.reading import too_large

_GOOGLE = re.compile(r"/spreadsheets(/u/\d+)?(?P<book>/d/(?P<published>e/)?[\w-]+)(/(?P<action>\w*).*)?")
_SECONDS = 30
_SHARE = 'in Google Sheets, choose Share and then "Anyone with the link"; or download it as XLSX'


def is_link(text: str) -> bool:
    return text.lower().startswith(("http://", "https://"))


def link_name(link: str) -> str:
    """The same for every link to one tab."""
    parts = urlsplit(link)
    google = _GOOGLE.fullmatch(parts.path)
    return f"{parts.netloc}{google['book'] if google else parts.path}" + (
        f"#{tab}" if (tab := _tab(link)) else ""
    )


def download_link(link: str, whole_workbook: bool) -> str:
    """A link that names a tab gives that tab alone."""
    parts = urlsplit(link)
    google = _GOOGLE.fullmatch(parts.path)
    if google is None or google["action"] in ("export", "pub", "gviz"):
        return link
    tab = None if whole_workbook else _tab(link)
    action = "pub?output=" if google["published"] else "export?format="
    query = f"csv&gid={tab}" + "&single=true" * bool(google["published"]) if tab else "xlsx"
    return f"{parts.scheme}://{parts.netloc}/spreadsheets{google['book']}/{action}{query}"


def fetch(link: str, whole_workbook: bool) -> tuple[bytes, Path]:
    """What it holds, and a name to blame."""
    path = Path("the link")
    try:
        address = quote(download_link(link, whole_workbook), safe="%/:?&=#[]@+,;")
        with urlopen(address, timeout=_SECONDS) as response:
            content: bytes = response.read(limits.WORKBOOK_BYTES + 1)
            if response.length and len(content) <= limits.WORKBOOK_BYTES:
                raise HTTPException("the download was cut short")
    except HTTPError as error:
        error.close()
        raise refusal(
            "link", whole_file(path), f"the server refused it ({error.code})", f"check the link; {_SHARE}"
        ) from error
    except (OSError, HTTPException, ValueError) as error:
        message = f"it cannot be fetched: {getattr(error, 'reason', error)}"
        raise refusal("link", whole_file(path), message, "check the link and the connection") from error
    if len(content) > limits.WORKBOOK_BYTES:
        raise too_large(path, limits.WORKBOOK_BYTES)
    if content.lstrip()[:9].lower().startswith((b"<!doctype", b"<html")):
        raise refusal("link", whole_file(path), "it gives a web page, most likely one to sign in on", _SHARE)
    ending = Path(urlsplit(link).path).suffix  # YAML alone is not known by what it holds
    return content, path.with_suffix(ending) if ending in (".yaml", ".yml") else path


def _tab(link: str) -> str | None:
    return found[1] if (found := re.search(r"[#?&]gid=(\d+)", link)) else None
