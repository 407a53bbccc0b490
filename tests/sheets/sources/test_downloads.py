"""Links are tried against a server of the test's own, which answers as Google Sheets does."""

import io
import socket
import ssl
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.error import URLError

import pytest
from openpyxl import Workbook

from cardkit.sheets.sources import downloads

from support.commands import done, refused

CSV = "Name,Qty\nÑu,2\nOwl,3\n".encode()
SHEET = "/spreadsheets/d/1aB-c_9"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        status, body, headers = self.server.answers.get(self.path, (404, b"", {}))
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Server(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.answers = {}

    def answer(self, path, body=b"", status=200, headers=()):
        self.answers[path] = (status, body, dict(headers))
        return self.link(path)

    def link(self, path):
        return f"http://127.0.0.1:{self.server_port}{path}"


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def two_tabs():
    book, stream = Workbook(), io.BytesIO()
    for page, copies in ((book.active, 2), (book.create_sheet("Night"), 5)):
        page.append(["Name", "Qty"])
        page.append([f"Card {copies}", copies])
    book.save(stream)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("typed", "download"),
    [
        (f"{SHEET}/edit#gid=77", f"{SHEET}/export?format=csv&gid=77"),
        (f"{SHEET}/edit?gid=0#gid=0", f"{SHEET}/export?format=csv&gid=0"),
        ("/spreadsheets/u/1/d/1aB-c_9/edit#gid=7", f"{SHEET}/export?format=csv&gid=7"),
        ("/spreadsheets/d/e/2PA/pubhtml?gid=7", "/spreadsheets/d/e/2PA/pub?output=csv&gid=7&single=true"),
        (f"{SHEET}/export?format=csv", f"{SHEET}/export?format=csv"),
        (f"{SHEET}/edit?resourcekey=0-k_Y#gid=7", f"{SHEET}/export?format=csv&gid=7&resourcekey=0-k_Y"),
        (f"{SHEET}/edit?resourcekey=0-k_Y", f"{SHEET}/export?format=xlsx&resourcekey=0-k_Y"),
        (f"{SHEET}/edit?gid=1#gid=2", f"{SHEET}/export?format=csv&gid=2"),
        (f"/a/school.example{SHEET}/edit#gid=7", f"{SHEET}/export?format=csv&gid=7"),
        ("/file/d/1aB-c_9/view?usp=sharing", "/uc?export=download&id=1aB-c_9"),
        ("/a/school.example/file/d/1aB/view?resourcekey=0-k", "/uc?export=download&id=1aB&resourcekey=0-k"),
        ("/u/0/uc?id=1aB-c_9", "/uc?export=download&id=1aB-c_9"),
        ("/open?id=1aB-c_9", f"{SHEET}/export?format=xlsx"),
        ("/open?id=another-site", "/open?id=another-site"),
        ("/my cards.csv", "/my%20cards.csv"),
    ],
)
def test_a_link_to_a_tab_gives_that_tab(server, deck, typed, download):
    server.answer(download, CSV)
    assert done("import", server.link(typed), deck)["total"] == 5
    assert deck.values()["cards"][0]["name"] == "Ñu"


def test_a_shared_link_gives_the_whole_workbook_through_a_redirect(server, deck):
    moved = server.answer("/content", two_tabs())
    server.answer(f"{SHEET}/export?format=xlsx", status=307, headers={"Location": moved})
    assert done("import", server.link(f"{SHEET}/edit?usp=sharing"), deck)["total"] == 7


def test_a_named_sheet_wins_over_the_tab_in_the_link(server, deck):
    server.answer(f"{SHEET}/export?format=xlsx", two_tabs())
    assert done("import", server.link(f"{SHEET}/edit#gid=0"), deck, "--sheet", "Night")["total"] == 5


def test_the_same_link_brings_the_deck_up_to_date(server, deck):
    done("import", server.answer("/cards.csv", CSV), deck)
    done("import", server.answer("/cards.csv", CSV.replace(b"3", b"4")), deck)
    assert [card["copies"] for card in deck.values()["cards"]] == [2, 4]


@pytest.mark.parametrize(("status", "body"), [(401, b""), (200, b"<!DOCTYPE html><title>Sign in</title>")])
def test_a_private_sheet_is_refused_with_how_to_share_it(server, deck, status, body):
    server.answer(f"{SHEET}/export?format=xlsx", body, status)
    assert "Anyone with the link" in refused("import", server.link(f"{SHEET}/edit"), deck)["hint"]


@pytest.mark.parametrize("start", [f"{SHEET}/gviz/tq?tqx=out:csv&sheet=", "/download?list="])
def test_two_tabs_fetched_by_name_are_two_lists(server, deck, start):
    day = server.answer(f"{start}Day", b"Name,Qty\nLark,1\n")
    night = server.answer(f"{start}Night", b"Name,Qty\nOwl,1\n")
    for link in (day, night, day):
        assert done("import", link, deck)["diagnostics"] == []
    assert [card["name"] for card in deck.values()["cards"]] == ["Lark", "Owl"]


def test_a_tab_with_the_same_names_does_not_overwrite_another(server, deck):
    for tab, count in (("Base", 2), ("Expansion", 5)):
        answer = f"Name,Qty\nOwl,{count}\n".encode()
        done("import", server.answer(f"{SHEET}/gviz/tq?tqx=out:csv&sheet={tab}", answer), deck)
    assert [card["copies"] for card in deck.values()["cards"]] == [2, 5]


def test_a_key_in_a_link_is_not_stored_in_the_deck(server, deck):
    done("import", server.answer("/cards.csv?token=s3cret", CSV), deck)
    done("import", server.answer("/cards.csv?token=other", CSV), deck)
    assert len(deck.values()["cards"]) == 2
    assert "s3cret" not in deck.read("imports.json")


def test_a_link_to_a_drive_folder_is_refused_as_one(server, deck):
    assert "folder" in refused("import", server.link("/drive/u/0/folders/1aB"), deck)["message"]


@pytest.mark.parametrize(
    ("system", "advice"),
    [("darwin", "Install Certificates.command"), ("win32", "Edge"), ("linux", "ca-certificates")],
)
def test_missing_certificates_get_their_own_systems_advice(server, deck, monkeypatch, system, advice):
    def untrusted(*_, **__):
        raise URLError(ssl.SSLCertVerificationError(1, "certificate verify failed"))

    monkeypatch.setattr(downloads, "urlopen", untrusted)
    monkeypatch.setattr(downloads, "sys", SimpleNamespace(platform=system, version_info=sys.version_info))
    assert advice in refused("import", server.link("/cards.csv"), deck)["hint"]


def test_a_download_cut_short_imports_nothing(server, deck):
    link = server.answer("/cards.csv", CSV, headers={"Content-Length": 500})
    assert refused("import", link, deck)["code"] == "link"
    assert deck.files() == {}


def test_a_malformed_link_is_refused(deck):
    assert refused("import", "http://[", deck)["code"] == "link"


@pytest.mark.parametrize(
    ("failure", "reason"),
    [
        (socket.gaierror(-2, "Name or service not known"), "no se ha encontrado su servidor"),
        (ssl.SSLError(1, "wrong version number"), "no se ha podido establecer una conexión segura"),
        ("no host given", "el enlace está mal escrito"),
    ],
)
def test_a_failed_download_is_explained_in_spanish(server, deck, monkeypatch, failure, reason):
    def failing(*_, **__):
        raise URLError(failure)

    monkeypatch.setattr(downloads, "urlopen", failing)
    monkeypatch.setenv("CARDKIT_LANG", "es")
    assert refused("import", server.link("/cards.csv"), deck)["message"] == f"no se puede descargar: {reason}"
