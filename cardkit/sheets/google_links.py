"""Turns a link to Google Sheets or Drive into the addresses that download it.

Links are known by their paths alone, since Google serves them from several hosts.
"""

import hashlib
import re
from urllib.parse import parse_qs, urlencode, urlsplit

_ACCOUNT = r"(?:/a/[^/]+)?(?:/u/\d+)?"  # a company's domain, or one of a browser's accounts
_SHEET = re.compile(
    rf"{_ACCOUNT}/spreadsheets{_ACCOUNT}(?P<book>/d/(?P<published>e/)?[\w-]+)(?:/u/\d+)?(?:/(?P<action>\w*).*)?"
)
_DRIVE_FILE = re.compile(rf"{_ACCOUNT}/file{_ACCOUNT}/d/(?P<id>[\w-]+)(?:/.*)?")
_DRIVE_QUERY = re.compile(rf"{_ACCOUNT}/(?:open|uc)")
_TAB_SIGN = "#"


def link_name(link: str) -> str:
    """Gives a name that is the same for every link to one list, and differs between lists."""
    parts = urlsplit(link)
    if sheet := _SHEET.fullmatch(parts.path):
        tab = _setting(link, "gid")
        if not tab and (tab_name := _setting(link, "sheet")):
            tab = f"sheet={tab_name}"
        return parts.netloc + sheet["book"] + (_TAB_SIGN + tab if tab else "")
    if file := _drive_id(link):
        return f"{parts.netloc}/file/d/{file}"
    if parts.query:  # it may choose the list, and it may hold a password, so only its hash is kept
        return f"{parts.netloc}{parts.path}?{hashlib.sha256(parts.query.encode()).hexdigest()[:8]}"
    return parts.netloc + parts.path


def are_other_tabs(name: str, other: str) -> bool:
    """Whether two names surely stand for two tabs of one sheet: both go by number, or both by name."""
    book, _, tab = name.partition(_TAB_SIGN)
    other_book, _, other_tab = other.partition(_TAB_SIGN)
    if book != other_book or "/d/" not in book or not tab or not other_tab:
        return False
    return tab != other_tab and tab.isdecimal() == other_tab.isdecimal()


def download_links(link: str, whole_workbook: bool) -> list[str]:
    """Gives the addresses to try, in order. A link that names a tab gives that tab alone."""
    parts = urlsplit(link)
    site = f"{parts.scheme}://{parts.netloc}"
    if sheet := _SHEET.fullmatch(parts.path):
        if sheet["action"] in ("export", "pub", "gviz"):
            return [link]
        tab = "" if whole_workbook else _setting(link, "gid")
        return [f"{site}/spreadsheets{sheet['book']}/{_export(link, tab, bool(sheet['published']))}"]
    file = _drive_id(link)
    if not file:
        return [link]
    # The link does not say whether the file was uploaded, or is a Google sheet.
    uploaded = f"{site}/uc?{_query(link, {'export': 'download', 'id': file})}"
    sheets_site = site.replace("//drive.google.com", "//docs.google.com")
    links = [uploaded, f"{sheets_site}/spreadsheets/d/{file}/{_export(link, '', is_published=False)}"]
    if not parts.netloc.endswith(".google.com"):  # another site's own link may have the same shape
        links.append(link)
    return links


def _export(link: str, tab: str, is_published: bool) -> str:
    action, format_key = ("pub", "output") if is_published else ("export", "format")
    settings = {format_key: "csv", "gid": tab} if tab else {format_key: "xlsx"}
    if tab and is_published:
        settings["single"] = "true"
    return f"{action}?{_query(link, settings)}"


def _query(link: str, settings: dict[str, str]) -> str:
    """Without its resource key, Google refuses a link to an older file."""
    if key := _setting(link, "resourcekey"):
        settings = {**settings, "resourcekey": key}
    return urlencode(settings)


def _drive_id(link: str) -> str:
    path = urlsplit(link).path
    if file := _DRIVE_FILE.fullmatch(path):
        return file["id"]
    if _DRIVE_QUERY.fullmatch(path) and re.fullmatch(r"[\w-]+", file_id := _setting(link, "id")):
        return file_id
    return ""


def _setting(link: str, name: str) -> str:
    """The part after # comes first: a browser changes that one as the user moves between tabs."""
    parts = urlsplit(link)
    values = parse_qs(parts.fragment).get(name) or parse_qs(parts.query).get(name) or [""]
    return values[0]
