"""Turns a link to Google Sheets or Drive into the addresses that download it.

Links are known by their paths alone, since Google serves them from several hosts.
"""

import hashlib
import re
from urllib.parse import parse_qs, urlencode, urlsplit

_ACCOUNT = r"(?:/a/[^/]+)?(?:/u/\d+)?"  # a company's domain, or one of a browser's accounts
_SHEET = re.compile(
    rf"{_ACCOUNT}/spreadsheets{_ACCOUNT}"
    r"(?P<workbook>/d/(?P<published>e/)?[\w-]+)"
    r"(?:/u/\d+)?(?:/(?P<action>\w*).*)?"
)
_DRIVE_FILE = re.compile(rf"{_ACCOUNT}/file{_ACCOUNT}/d/(?P<id>[\w-]+)(?:/.*)?")
_DRIVE_QUERY = re.compile(rf"{_ACCOUNT}/(?:open|uc)")
_DOWNLOADING_ACTIONS = ("export", "pub", "gviz")
_TAB_SIGN = "#"


def link_name(link: str) -> str:
    """Returns a name that is the same for every link to one list, and differs between lists."""
    parts = urlsplit(link)
    if sheet := _SHEET.fullmatch(parts.path):
        workbook = parts.netloc + sheet["workbook"]
        if tab_number := _parameter(link, "gid"):
            return f"{workbook}{_TAB_SIGN}{tab_number}"
        if tab_name := _parameter(link, "sheet"):
            return f"{workbook}{_TAB_SIGN}sheet={tab_name}"
        return workbook
    if file_id := _drive_id(link):
        return f"{parts.netloc}/file/d/{file_id}"
    if parts.query:  # it may choose the list, and it may hold a password, so only its hash is kept
        digest = hashlib.sha256(parts.query.encode()).hexdigest()[:8]
        return f"{parts.netloc}{parts.path}?{digest}"
    return parts.netloc + parts.path


def are_different_tabs(name: str, other_name: str) -> bool:
    """Tells whether two links' names surely stand for two tabs of one workbook."""
    workbook, _, tab = name.partition(_TAB_SIGN)
    other_workbook, _, other_tab = other_name.partition(_TAB_SIGN)
    if workbook != other_workbook or "/d/" not in workbook or not tab or not other_tab:
        return False
    # A tab that goes by its number may be the same as one that goes by its name.
    return tab != other_tab and tab.isdecimal() == other_tab.isdecimal()


def download_addresses(link: str, whole_workbook: bool) -> list[str]:
    """Returns the addresses to try, in order. A link that names a tab gives that tab alone."""
    parts = urlsplit(link)
    site = f"{parts.scheme}://{parts.netloc}"
    if sheet := _SHEET.fullmatch(parts.path):
        if sheet["action"] in _DOWNLOADING_ACTIONS:
            return [link]
        tab = "" if whole_workbook else _parameter(link, "gid")
        if sheet["published"]:
            action = _published_action(link, tab)
        else:
            action = _export_action(link, tab)
        return [f"{site}/spreadsheets{sheet['workbook']}/{action}"]

    file_id = _drive_id(link)
    if not file_id:
        return [link]
    # The link does not say whether the file was uploaded, or is a Google sheet.
    as_uploaded = f"{site}/uc?" + _query(link, export="download", id=file_id)
    sheets_site = site.replace("//drive.google.com", "//docs.google.com")
    as_sheet = f"{sheets_site}/spreadsheets/d/{file_id}/" + _export_action(link, tab="")
    if parts.netloc.endswith(".google.com"):
        return [as_uploaded, as_sheet]
    return [as_uploaded, as_sheet, link]  # another site's own link may have the same shape


def _export_action(link: str, tab: str) -> str:
    if tab:
        return "export?" + _query(link, format="csv", gid=tab)
    return "export?" + _query(link, format="xlsx")


def _published_action(link: str, tab: str) -> str:
    if tab:
        return "pub?" + _query(link, output="csv", gid=tab, single="true")
    return "pub?" + _query(link, output="xlsx")


def _query(link: str, **parameters: str) -> str:
    """Returns a query that keeps the link's resource key, without which Google refuses an older file."""
    if resource_key := _parameter(link, "resourcekey"):
        parameters["resourcekey"] = resource_key
    return urlencode(parameters)


def _drive_id(link: str) -> str:
    path = urlsplit(link).path
    if file := _DRIVE_FILE.fullmatch(path):
        return file["id"]
    file_id = _parameter(link, "id")
    if _DRIVE_QUERY.fullmatch(path) and re.fullmatch(r"[\w-]+", file_id):
        return file_id
    return ""


def _parameter(link: str, name: str) -> str:
    """Returns one of a link's parameters, which is empty if the link lacks it."""
    parts = urlsplit(link)
    # The part after # comes first: a browser changes that one as the user moves between tabs.
    for query in (parts.fragment, parts.query):
        if values := parse_qs(query).get(name):
            return values[0]
    return ""
